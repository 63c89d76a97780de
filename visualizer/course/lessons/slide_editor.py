"""Edits the current slide of a user's own lesson, with undo."""

from dataclasses import dataclass, replace
from typing import Protocol

from visualizer.controls.history import Change, EditHistory
from visualizer.course.lessons.lesson_file import LessonFile, Version
from visualizer.replay.stage.stage import Stage, snapshot_of
from visualizer.scene import Scene, Slide


class SlideShow(Protocol):
    stage: Stage
    page: int

    def show_edited(self, page: int, scene: Scene | None) -> None:
        """Show the slide at index `page`. With no `scene`, keep the current scene."""


@dataclass(frozen=True)
class SlideChange(Change):
    file: LessonFile
    show: SlideShow
    before: Version
    page_before: int
    scene_before: Scene
    page_after: int
    keeps_scene: bool

    def take_back(self) -> Change:
        """Undo the edit. Keep the current scene if the edit kept it and the page is the same."""
        keeps_scene = self.keeps_scene and self.show.page == self.page_after
        reverse = replace(
            self,
            before=self.file.go_back_to(self.before),
            page_before=self.show.page,
            scene_before=snapshot_of(self.show.stage),
            page_after=self.page_before,
            keeps_scene=keeps_scene,
        )
        self.show.show_edited(self.page_before, None if keeps_scene else self.scene_before)
        return reverse


class SlideEditor:
    """Edits the current slide. Each change is saved at once, and goes into the history."""

    def __init__(self, file: LessonFile, show: SlideShow, history: EditHistory) -> None:
        self.file = file
        self._show = show
        self._history = history
        self._number = show.page
        self.slide: Slide = file.lesson.slides[show.page]
        self.can_delete = len(file.lesson.slides) > 1

    def can_move(self, by: int) -> bool:
        return 0 <= self._number + by < len(self.file.lesson.slides)

    def set_words(self, title: str, text: str, answer: str) -> None:
        self._save(self.slide._replace(title=title, text=text, answer=answer), keeps_scene=True)

    def set_scene(self, scene: Scene) -> None:
        """Change the slide's scene, but not whether the slide opens in Present."""
        self._save(self.slide.with_scene(replace(scene, present=self.slide.scene.present)))

    def set_clicks(self, clicks: int, plays: bool) -> None:
        """Set how many presses step, and whether one more then plays. The slide opens again."""
        self._save(self.slide._replace(clicks=clicks, plays=plays))

    def _save(self, slide: Slide, keeps_scene: bool = False) -> None:
        self._record(self.file.replace(self._number, slide), self._number, keeps_scene)

    def append(self, slide: Slide) -> None:
        page = len(self.file.lesson.slides)
        self._record(self.file.append(slide), page)

    def move(self, by: int) -> None:
        other = self._number + by
        self._record(self.file.swap(self._number, other), other, keeps_scene=True)

    def delete(self) -> None:
        following = min(self._number, len(self.file.lesson.slides) - 2)
        self._record(self.file.delete(self._number), following)

    def _record(self, before: Version, page: int, keeps_scene: bool = False) -> None:
        """Add an edit to the history, and show `page`. `before` is the file before the edit."""
        change = SlideChange(
            file=self.file,
            show=self._show,
            before=before,
            page_before=self._number,
            scene_before=snapshot_of(self._show.stage),
            page_after=page,
            keeps_scene=keeps_scene,
        )
        self._history.add(change)
        self._show.show_edited(page, None if keeps_scene else self.file.lesson.slides[page].scene)
