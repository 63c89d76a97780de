"""Changes to the slide on show, in a lesson of the user's own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from visualizer.controls.history import Change, EditHistory
from visualizer.course.lessons.lesson_file import LessonFile, Version
from visualizer.files.document import Document
from visualizer.replay.stage.stage import Stage, snapshot_of
from visualizer.scene import Scene, Slide


class SlideShow(Protocol):
    stage: Stage
    page: int

    def show_edited(self, page: int, scene: Scene | None) -> None:
        """Show the slide at index `page`. With no `scene`, the one on show stays."""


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
        """The scene on show stays, if it is still that of the slide and the edit left it alone."""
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
    """Edits the slide on show. Each change is saved at once, and goes into the history."""

    def __init__(self, file: LessonFile, show: SlideShow, history: EditHistory) -> None:
        self._file = file
        self._show = show
        self._history = history
        self._number = show.page
        self.slide: Slide = file.lesson.slides[show.page]
        self.can_delete = len(file.lesson.slides) > 1

    @property
    def document(self) -> Document:
        return self._file.document

    def can_move(self, by: int) -> bool:
        return 0 <= self._number + by < len(self._file.lesson.slides)

    def set_words(self, title: str, text: str, answer: str) -> None:
        slide = self.slide._replace(title=title, text=text, answer=answer)
        self._edit(lambda: self._file.replace(self._number, slide), self._number, keeps_scene=True)

    def set_scene(self, scene: Scene) -> None:
        """Change the slide's scene. Whether it opens in Present is no part of the picture."""
        scene = replace(scene, present=self.slide.scene.present)
        slide = self.slide.with_scene(scene)
        self._edit(lambda: self._file.replace(self._number, slide), self._number)

    def set_clicks(self, clicks: int, plays: bool) -> None:
        """Change how many presses step, and whether one more then plays. The slide opens afresh."""
        slide = self.slide._replace(clicks=clicks, plays=plays)
        self._edit(lambda: self._file.replace(self._number, slide), self._number)

    def append(self, slide: Slide) -> None:
        self._edit(lambda: self._file.append(slide), len(self._file.lesson.slides))

    def move(self, by: int) -> None:
        other = self._number + by
        self._edit(lambda: self._file.swap(self._number, other), other, keeps_scene=True)

    def delete(self) -> None:
        following = min(self._number, len(self._file.lesson.slides) - 2)
        self._edit(lambda: self._file.delete(self._number), following)

    def _edit(self, edit: Callable[[], Version], page: int, keeps_scene: bool = False) -> None:
        """Make an edit, which returns the file as it was, and then show `page`."""
        change = SlideChange(
            file=self._file,
            show=self._show,
            before=edit(),
            page_before=self._number,
            scene_before=snapshot_of(self._show.stage),
            page_after=page,
            keeps_scene=keeps_scene,
        )
        self._history.add(change)
        self._show.show_edited(page, None if keeps_scene else self._file.lesson.slides[page].scene)

    def copy_to(self, path: Path) -> Document:
        return self._file.copy_to(path)

    def save_as(self, path: Path) -> None:
        self._file.save_as(path)
