"""Edits a user's lesson as text, so that the comments and the layout of its file survive."""

import os
import re
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

from solver.errors import BadInput
from visualizer.files import lenient_toml
from visualizer.files.course import as_lesson, read_lesson
from visualizer.files.disk import atomic, encoded_like
from visualizer.files.key_editing import Block, change_keys, dumps
from visualizer.files.scene_reader import MOST_MEGABYTES, SLIDE_LISTS, is_empty_lesson
from visualizer.files.scene_writer import checked, save_lesson, slide_table, write_checked
from visualizer.files.text import read_text
from visualizer.scene import LONGEST_TITLE, Lesson, Slide

HEADER = re.compile(rf"\s*\[\[\s*({'|'.join(SLIDE_LISTS)})\s*\]\]", re.IGNORECASE)


class LessonFile:
    """Every change is saved at once, and can be undone."""

    def __init__(self, path: Path, lesson: Lesson) -> None:
        self.path, self.lesson = path.absolute(), lesson
        self._history: list[tuple[bytes, bytes, int]] = []  # Before, after, and the slide.

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def reread(self) -> None:
        self.lesson = read_lesson(self.path)

    def replace(self, number: int, slide: Slide) -> None:
        old, new = slide_table(self.lesson.slides[number]), slide_table(slide)
        slides = [*self.lesson.slides[:number], slide, *self.lesson.slides[number + 1 :]]
        self._edit(number, lambda blocks: change_keys(blocks[number], old, new), slides)

    def copy_to(self, path: Path) -> None:
        write_checked(path, read_text(self.path, MOST_MEGABYTES))

    def swap(self, number: int, other: int) -> None:
        slides = list(self.lesson.slides)
        slides[number], slides[other] = slides[other], slides[number]

        def change(blocks: list[Block]) -> None:
            # The blank lines after a slide belong to the place, not to the slide.
            (one, gap), (two, other_gap) = _without_gap(blocks[number]), _without_gap(blocks[other])
            blocks[number], blocks[other] = two + gap, one + other_gap

        self._edit(number, change, slides)

    def delete(self, number: int) -> None:
        slides = [slide for own, slide in enumerate(self.lesson.slides) if own != number]
        self._edit(number, lambda blocks: blocks.pop(number), slides)

    def append(self, slide: Slide) -> None:
        def change(blocks: list[Block]) -> None:
            if not any(map(HEADER.match, blocks[0])):
                raise BadInput(
                    f"{self.path.name} holds a single scene, not a lesson. Choose another name."
                )
            name = next(found[1] for line in blocks[0] if (found := HEADER.match(line)))
            blocks[-1] = _without_gap(blocks[-1])[0]
            blocks.append([f"\n[[{name}]]\n{dumps(slide_table(slide))}"])

        self._edit(len(self.lesson.slides) - 1, change, [*self.lesson.slides, slide])

    def undo(self) -> int:
        """Returns the number of the slide that was changed."""
        before, after, number = self._history.pop()
        if self._bytes() != after:
            self._history.clear()
            raise BadInput(f"{self.path.name} has been changed elsewhere, so nothing was undone.")
        self._write(before)
        self.reread()
        return number

    def _edit(
        self, number: int, change: Callable[[list[Block]], object], expected: list[Slide]
    ) -> None:
        if read_lesson(self.path).slides != self.lesson.slides:
            raise BadInput(f"{self.path.name} has been changed elsewhere. Open it again first.")
        head, blocks = _blocks(read_text(self.path, MOST_MEGABYTES))
        if len(blocks) != len(self.lesson.slides):
            raise BadInput(
                f"Only slides that begin with a [[slide]] line can be edited in {self.path.name}."
            )
        change(blocks)
        text = "".join(line for block in [head, *blocks] for line in block)
        lesson, before = as_lesson(checked(self.path, text), self.path), self._bytes()
        if list(lesson.slides) != expected:
            raise BadInput(
                f"Nothing was saved: this change to {self.path.name} needs a text editor."
            )
        after = encoded_like(before, text)
        self._write(after)
        self.lesson = lesson
        self._history.append((before, after, number))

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
        save_lesson(path, Lesson(path.stem[:LONGEST_TITLE], (slide,)))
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
    """The head, and each slide with the comments right above it. A lone scene is its one slide."""
    blocks: list[Block] = [[]]
    for statement in lenient_toml.statements(text if text.endswith("\n") else text + "\n"):
        if HEADER.match(statement):
            above = len(
                list(takewhile(lambda line: line.lstrip().startswith("#"), blocks[-1][::-1]))
            )
            first = len(blocks[-1]) - above
            blocks[-1:] = blocks[-1][:first], blocks[-1][first:]
        blocks[-1].append(statement)
    return (blocks[0], blocks[1:]) if blocks[1:] else ([], blocks)


def _without_gap(block: Block) -> tuple[Block, Block]:
    last = max(place for place, line in enumerate(block) if line.strip())
    return block[: last + 1], block[last + 1 :]
