"""Changes to the slide on show, in a lesson of the user's own."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from visualizer.files.document import Document
from visualizer.scene import Scene, Slide

if TYPE_CHECKING:  # The reader and the writer are kept out of start-up.
    from visualizer.files.lesson_file import LessonFile


class ShowSlide(Protocol):
    """What a `SlideEditor` calls after each change."""

    def __call__(self, page: int, *, loads_scene: bool) -> None:
        """Show the slide at index `page`, and load its scene if asked to."""


class SlideEditor:
    """Edits slide `number` of a lesson file, counted from 0. Each change is saved at once."""

    def __init__(self, file: "LessonFile", number: int, show: ShowSlide) -> None:
        self._file = file
        self._number = number
        self._show = show
        self.slide: Slide = file.lesson.slides[number]
        self.can_undo = file.can_undo
        self.can_delete = len(file.lesson.slides) > 1

    @property
    def document(self) -> Document:
        """The lesson's file, as it was last read or written."""
        return self._file.document

    def can_move(self, by: int) -> bool:
        """Whether the slide can move that many places later, or earlier if `by` is negative."""
        return 0 <= self._number + by < len(self._file.lesson.slides)

    def set_words(self, title: str, text: str, answer: str) -> None:
        """Change the slide's title, text and answer."""
        self._file.replace(self._number, self.slide._replace(title=title, text=text, answer=answer))
        self._show(self._number, loads_scene=False)

    def set_scene(self, scene: Scene) -> None:
        """Change the slide's scene. Whether it opens in Present is no part of the picture."""
        scene = replace(scene, present=self.slide.scene.present)
        # A table is on show, in place of the board, until the user asks for another search.
        table = self.slide.table if scene.has_searches_of(self.slide.scene) else ()
        self._file.replace(self._number, self.slide._replace(scene=scene, table=table))
        self._show(self._number, loads_scene=True)

    def append(self, slide: Slide) -> None:
        """Add a slide at the end, and show it."""
        self._file.append(slide)
        self._show(len(self._file.lesson.slides) - 1, loads_scene=True)

    def copy_to(self, path: Path) -> Document:
        """Save a copy of the lesson as `path`."""
        return self._file.copy_to(path)

    def save_as(self, path: Path) -> None:
        """Save a copy of the lesson as `path`, and make every later change there."""
        self._file.save_as(path)

    def move(self, by: int) -> None:
        """Swap the slide with the one `by` places later, and follow it there."""
        self._file.swap(self._number, self._number + by)
        self._show(self._number + by, loads_scene=False)

    def delete(self) -> None:
        """Remove the slide, and show the next one, or else the last."""
        self._file.delete(self._number)
        self._show(min(self._number, len(self._file.lesson.slides) - 1), loads_scene=True)

    def undo(self) -> None:
        """Take back the last change, and show the slide that it was made on."""
        self._show(self._file.undo(), loads_scene=True)
