"""Edits a user's lesson as text, so that the comments and the layout of its file survive."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput
from visualizer.files import lenient_toml
from visualizer.files.course import as_lesson, read_lesson
from visualizer.files.disk import atomic, encoded_like
from visualizer.files.key_editing import Block, change_keys, dumps
from visualizer.files.scene_reader import MOST_MEGABYTES, SLIDE_LISTS, is_empty_lesson
from visualizer.files.scene_writer import checked, save_lesson, slide_table, write_checked
from visualizer.files.text import read_text
from visualizer.scene import LONGEST_TITLE, Lesson, Slide

SLIDE_HEADER = re.compile(rf"\s*\[\[\s*({'|'.join(SLIDE_LISTS)})\s*\]\]", re.IGNORECASE)


class SavedEdit(NamedTuple):
    """What is needed to undo one change to a file."""

    before: bytes
    after: bytes
    slide_number: int


class LessonFile:
    """A lesson and its file. Every change is saved at once, and can be undone.

    Slides are numbered from 0.
    """

    def __init__(self, path: Path, lesson: Lesson) -> None:
        self.path = path.absolute()
        self.lesson = lesson
        self._history: list[SavedEdit] = []

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to undo."""
        return bool(self._history)

    def reread(self) -> None:
        """Read the lesson from its file again."""
        self.lesson = read_lesson(self.path)

    def replace(self, number: int, slide: Slide) -> None:
        """Put `slide` in place of slide `number`, rewriting only the keys that differ."""
        slides = list(self.lesson.slides)
        old = slide_table(slides[number])
        new = slide_table(slide)
        slides[number] = slide
        self._edit(number, lambda blocks: change_keys(blocks[number], old, new), slides)

    def copy_to(self, path: Path) -> None:
        """Save a copy of the file, with its comments, as `path`."""
        write_checked(path, read_text(self.path, MOST_MEGABYTES))

    def swap(self, number: int, other: int) -> None:
        """Exchange two slides, each with its comments."""
        slides = list(self.lesson.slides)
        slides[number], slides[other] = slides[other], slides[number]

        def change(blocks: list[Block]) -> None:
            # The blank lines after a slide belong to the place, not to the slide.
            lines, gap = _split_off_gap(blocks[number])
            other_lines, other_gap = _split_off_gap(blocks[other])
            blocks[number] = other_lines + gap
            blocks[other] = lines + other_gap

        self._edit(number, change, slides)

    def delete(self, number: int) -> None:
        """Remove slide `number`, with its comments."""
        slides = list(self.lesson.slides)
        del slides[number]
        self._edit(number, lambda blocks: blocks.pop(number), slides)

    def append(self, slide: Slide) -> None:
        """Add `slide` after the last one."""

        def change(blocks: list[Block]) -> None:
            headers = [found for line in blocks[0] if (found := SLIDE_HEADER.match(line))]
            if not headers:
                raise BadInput(
                    f"{self.path.name} holds a single scene, not a lesson. Choose another name."
                )
            spelling = headers[0][1]  # Every header in a file must be spelt alike.
            blocks[-1], _ = _split_off_gap(blocks[-1])
            blocks.append([f"\n[[{spelling}]]\n{dumps(slide_table(slide))}"])

        self._edit(len(self.lesson.slides) - 1, change, [*self.lesson.slides, slide])

    def undo(self) -> int:
        """Take back the last change. Return the number of the slide that it was made on."""
        edit = self._history.pop()
        if self._bytes() != edit.after:
            self._history.clear()
            raise BadInput(f"{self.path.name} has been changed elsewhere, so nothing was undone.")
        self._write(edit.before)
        self.reread()
        return edit.slide_number

    def _edit(
        self, number: int, change: Callable[[list[Block]], object], expected: list[Slide]
    ) -> None:
        """Let `change` edit the slides' text, and save it only if it then reads as `expected`.

        `number` is the slide to go back to if the change is undone.
        """
        if read_lesson(self.path).slides != self.lesson.slides:
            raise BadInput(f"{self.path.name} has been changed elsewhere. Open it again first.")
        head, blocks = _blocks(read_text(self.path, MOST_MEGABYTES))
        if len(blocks) != len(self.lesson.slides):
            raise BadInput(
                f"Only slides that begin with a [[slide]] line can be edited in {self.path.name}."
            )
        change(blocks)
        text = "".join(line for block in [head, *blocks] for line in block)
        lesson = as_lesson(checked(self.path, text), self.path)
        before = self._bytes()
        if list(lesson.slides) != expected:
            raise BadInput(
                f"Nothing was saved: this change to {self.path.name} needs a text editor."
            )
        after = encoded_like(before, text)
        self._write(after)
        self.lesson = lesson
        self._history.append(SavedEdit(before=before, after=after, slide_number=number))

    def _bytes(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise BadInput(f"Cannot read {self.path}: {error.strerror}.") from None

    def _write(self, content: bytes) -> None:
        with atomic(self.path) as file:
            file.write(content)


def add_slide(path: Path, slide: Slide) -> int:
    """Append a slide to a lesson, or begin one. Return how many slides it then has."""
    if not os.path.exists(path):
        save_lesson(path, Lesson(title=path.stem[:LONGEST_TITLE], slides=(slide,)))
        return 1
    try:
        text = read_text(path, MOST_MEGABYTES)
        is_empty = is_empty_lesson(lenient_toml.parse(text))
    except BadInput as error:
        raise BadInput(f"{path.name}: {error}") from None
    if is_empty:
        text = f"{text.rstrip()}\n\n[[slide]]\n{dumps(slide_table(slide))}".lstrip("\n")
        write_checked(path, text)
        return 1
    file = LessonFile(path, read_lesson(path))
    file.append(slide)
    return len(file.lesson.slides)


def _blocks(text: str) -> tuple[Block, list[Block]]:
    """Split a lesson into its head and its slides. A lone scene is one slide with no head."""
    if not text.endswith("\n"):
        text += "\n"
    blocks: list[Block] = [[]]
    for statement in lenient_toml.statements(text):
        if SLIDE_HEADER.match(statement):
            # The comments right above a header belong to the slide that it begins.
            blocks[-1], comments = _split_off_comments(blocks[-1])
            blocks.append(comments)
        blocks[-1].append(statement)
    if len(blocks) == 1:
        return [], blocks
    return blocks[0], blocks[1:]


def _split_off_comments(block: Block) -> tuple[Block, Block]:
    """Split `block` before the comment lines at its end."""
    first = len(block)
    while first > 0 and block[first - 1].lstrip().startswith("#"):
        first -= 1
    return block[:first], block[first:]


def _split_off_gap(block: Block) -> tuple[Block, Block]:
    """Split `block` before the blank lines at its end."""
    last = max(place for place, line in enumerate(block) if line.strip())
    return block[: last + 1], block[last + 1 :]
