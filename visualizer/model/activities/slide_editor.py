"""Changes to the slide on show, in a lesson of the user's own."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.scene import Scene, Slide

if TYPE_CHECKING:  # The reader and the writer are kept out of start-up.
    from visualizer.files.lesson_file import LessonFile


class SlideEditor:
    def __init__(self, file: "LessonFile", number: int, show: Callable[[int, bool], None]) -> None:
        """After a change, `show` is given the slide to show, and whether to put its scene on."""
        self._file, self._number, self._show = file, number, show
        self.path: Path = file.path
        self.slide: Slide = file.lesson.slides[number]
        self.can_undo, self.can_delete = file.can_undo, len(file.lesson.slides) > 1

    def can_move(self, by: int) -> bool:
        return 0 <= self._number + by < len(self._file.lesson.slides)

    def set_words(self, title: str, text: str, answer: str) -> None:
        self._file.replace(self._number, self.slide._replace(title=title, text=text, answer=answer))
        self._show(self._number, False)

    def set_scene(self, scene: Scene) -> None:
        self._file.replace(self._number, self.slide._replace(scene=scene))
        self._show(self._number, True)

    def append(self, slide: Slide) -> int:
        self._file.append(slide)
        self._show(len(self._file.lesson.slides) - 1, True)
        return len(self._file.lesson.slides)

    def copy_to(self, path: Path) -> None:
        self._file.copy_to(path)

    def move(self, by: int) -> None:
        self._file.swap(self._number, self._number + by)
        self._show(self._number + by, False)

    def delete(self) -> None:
        self._file.delete(self._number)
        self._show(min(self._number, len(self._file.lesson.slides) - 1), True)

    def undo(self) -> None:
        self._show(self._file.undo(), True)
