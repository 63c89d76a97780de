"""Edits a user's lesson as text, so that the comments and the layout of its file survive."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput
from visualizer.course.lessons.catalogue import as_lesson
from visualizer.files import lenient_toml
from visualizer.files.disk import write_bytes
from visualizer.files.document import ChangedElsewhere, Document
from visualizer.files.key_editing import Block, begins_slide, change_keys, dumps
from visualizer.files.scene_reader import (
    MOST_MEGABYTES,
    SLIDE_LISTS,
    is_empty_lesson,
    read_document,
)
from visualizer.files.scene_writer import (
    is_changed_elsewhere,
    lesson_text,
    read_back,
    save_lesson,
    slide_table,
    write_checked,
)
from visualizer.files.text import decode, error_prefix, read_bytes, read_text
from visualizer.scene import LONGEST_TITLE, Lesson, Slide


class Version(NamedTuple):
    """The bytes of a file before an edit, and its text after the edit."""

    data: bytes
    edited_text: str


class LessonFile:
    """A lesson and its file. Each edit is saved at once, and returns a `Version` for undo.

    Slides are numbered from 0.
    """

    def __init__(self, document: Document) -> None:
        self._take(document)

    def _take(self, document: Document) -> None:
        self.lesson = as_lesson(document)
        self.document = document
        self.path = document.path

    def replace(self, number: int, slide: Slide) -> Version:
        slides = list(self.lesson.slides)
        old = slide_table(slides[number])
        new = slide_table(slide)
        slides[number] = slide
        return self._edit(lambda blocks: change_keys(blocks[number], old, new), slides)

    def copy_to(self, path: Path) -> Document:
        if is_changed_elsewhere(self.document):
            return write_checked(path, self.document.text)
        return write_checked(path, read_text(self.path, MOST_MEGABYTES))

    def save_as(self, path: Path) -> None:
        self._take(self.copy_to(path))

    def swap(self, number: int, other: int) -> Version:
        slides = list(self.lesson.slides)
        slides[number], slides[other] = slides[other], slides[number]

        def change(blocks: list[Block]) -> None:
            # A blank line after a slide, and any comments after that line, do not move.
            lines, gap = _split_off_gap(blocks[number])
            other_lines, other_gap = _split_off_gap(blocks[other])
            blocks[number] = other_lines + gap
            blocks[other] = lines + other_gap

        return self._edit(change, slides)

    def delete(self, number: int) -> Version:
        """Remove slide `number`, from its header to its last key. Comments around it stay."""
        slides = list(self.lesson.slides)
        del slides[number]

        def change(blocks: list[Block]) -> None:
            block = blocks[number]
            keys = _key_indexes(block)
            del block[keys[0] : keys[-1] + 1]
            if block and not block[0].strip():  # The gap before the slide is enough.
                del block[0]

        return self._edit(change, slides)

    def append(self, slide: Slide) -> Version:
        def change(blocks: list[Block]) -> None:
            place = _key_indexes(blocks[0])[0]
            header = blocks[0][place]
            if not begins_slide(header):
                raise BadInput(
                    f"{self.path.name} holds a single scene, not a lesson. Choose another name."
                )
            [(spelling, value)] = lenient_toml.parse(header).items()
            if isinstance(value, dict):  # A lone [slide] cannot be followed by another.
                blocks[0][place] = re.sub(r"\[.*?\]", r"[\g<0>]", header, count=1)
            while not blocks[-1][-1].strip():
                blocks[-1].pop()
            # Every header in a file must be spelt alike.
            blocks.append([f"\n[[{spelling}]]\n{dumps(slide_table(slide))}"])

        return self._edit(change, [*self.lesson.slides, slide])

    def go_back_to(self, version: Version) -> Version:
        before = read_bytes(self.path, MOST_MEGABYTES)
        # Undo restores the whole file, so it would lose even a comment that was added since.
        if decode(before) != version.edited_text:
            raise BadInput(f"{self.path.name} has been changed elsewhere, so it was left as it is.")
        write_bytes(self.path, version.data)
        self._take(read_document(self.path))
        return Version(data=before, edited_text=self.document.text)

    def _edit(self, change: Callable[[list[Block]], object], expected: list[Slide]) -> Version:
        """Let `change` edit the slides' text, and save it only if it then reads as `expected`."""
        if is_changed_elsewhere(self.document):
            raise ChangedElsewhere(f"{self.path.name} has been changed elsewhere.")
        before = read_bytes(self.path, MOST_MEGABYTES)
        head, blocks = _blocks(_with_headers(decode(before), self.path))
        change(blocks)
        text = "".join(line for block in [head, *blocks] for line in block)
        if list(_lesson_in(text, self.path).slides) != expected:
            name = self.path.name
            raise BadInput(f"Nothing was saved: this change to {name} needs a text editor.")
        self._take(write_checked(self.path, text))
        return Version(data=before, edited_text=text)


def add_slide(path: Path, slide: Slide) -> Document:
    if not os.path.exists(path):
        return save_lesson(path, Lesson(title=path.stem[:LONGEST_TITLE], slides=(slide,)))
    with error_prefix(f"{path.name}: "):
        text = read_text(path, MOST_MEGABYTES)
        is_empty = is_empty_lesson(lenient_toml.parse(text))
    if is_empty:
        text = f"{text.rstrip()}\n\n[[slide]]\n{dumps(slide_table(slide))}".lstrip("\n")
        return write_checked(path, text)
    file = LessonFile(read_document(path))
    file.append(slide)
    return file.document


def _with_headers(text: str, path: Path) -> str:
    """`text`, with a header for each slide if it lists them as in `slide = [{…}, {…}]`.

    Such a lesson is written again in the usual layout, with all its comments at the top.
    """
    statements = list(lenient_toml.statements(text))
    if any(map(begins_slide, statements)):
        return text
    if not any(key.lower() in SLIDE_LISTS for key in lenient_toml.parse(text)):
        return text  # It is a lone scene.
    return "\n".join([*lenient_toml.comments(text), lesson_text(_lesson_in(text, path))])


def _lesson_in(text: str, path: Path) -> Lesson:
    return as_lesson(Document(path, text, read_back(path, text)))


def _blocks(text: str) -> tuple[Block, list[Block]]:
    """Split a lesson into its head and its slides. A lone scene is one slide with no head."""
    if not text.endswith("\n"):
        text += "\n"
    blocks: list[Block] = [[]]
    for statement in lenient_toml.statements(text):
        if begins_slide(statement):
            # The comments right above a header belong to the slide that it begins.
            blocks[-1], comments = _split_off_comments(blocks[-1])
            blocks.append(comments)
        blocks[-1].append(statement)
    if len(blocks) == 1:
        return [], blocks
    return blocks[0], blocks[1:]


def _split_off_comments(block: Block) -> tuple[Block, Block]:
    first = len(block)
    while first > 0 and block[first - 1].lstrip().startswith("#"):
        first -= 1
    return block[:first], block[first:]


def _split_off_gap(block: Block) -> tuple[Block, Block]:
    end = _key_indexes(block)[-1] + 1
    while end < len(block) and block[end].strip():
        end += 1
    return block[:end], block[end:]


def _key_indexes(block: Block) -> list[int]:
    return [place for place, statement in enumerate(block) if lenient_toml.names_in(statement)]
