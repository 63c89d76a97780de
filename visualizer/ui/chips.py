"""Lists of pads as rows of chips, in the colours that they have on the board."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from solver.board import Board, Pad
from visualizer.replay.looks import Look
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import blend
from visualizer.ui.kit.fonts import MEDIUM, MONO, SMALL, SMALL_BOLD, Style
from visualizer.ui.themes import shape_of
from visualizer.words import short_name

TITLE_HEIGHT = 24  # The height of a list's heading.
ROW = 29  # The height of a row of chips, with the gap under it.
GAP = 5
PADDING = 12  # Beside a chip's text, both sides together.
LEAST_LETTERS = 5  # Every chip has room for so many.
CHIP = Style(MONO, 14)


class Chip(NamedTuple):
    place: str
    look: int
    note: str = ""

    @property
    def text(self) -> str:
        return f"{self.place} · {self.note}" if self.note else self.place


def place_of(board: Board, pad: Pad) -> str:
    return short_name(board, pad).replace("−", "-")


class Chips(NamedTuple):
    """A list with a heading. The first `known` of its `total` chips can be asked for."""

    title: str
    size: str  # As it is written beside the title.
    at: Callable[[int], Chip]
    known: int
    total: int

    def columns(self, canvas: Canvas, width: float) -> int:
        # Sized for the widest of a sample, with a sign to spare, so that columns rarely change.
        longest = LEAST_LETTERS
        if self.known:
            first_few = range(min(self.known, 8))
            for number in {*first_few, self.known // 2, self.known - 1}:
                longest = max(longest, len(self.at(number).text))
        chip_width = canvas.width_of("0" * longest, CHIP) + PADDING
        return max(int((width + GAP) / (chip_width + GAP)), 1)

    def rows(self, canvas: Canvas, width: float) -> int:
        return max(ceil(self.total / self.columns(canvas, width)), 1)


def draw(canvas: Canvas, box: Box, chips: Chips) -> None:
    box = box.inset()
    _draw_heading(canvas, box.take_top(TITLE_HEIGHT), chips)
    rows = int((box.height + GAP) / ROW)
    if not rows or not chips.known:
        return
    columns = chips.columns(canvas, box.width)
    if rows <= 2 and chips.total > rows * columns:  # There must be room for both ends and the gap.
        columns = max(columns, 3)
    all_rows = ceil(chips.known / columns)
    first_row = canvas.scroll(chips.title, lowest=0, highest=max(all_rows - rows, 0))
    track = Box(box.right + 3, box.y, 4, rows * ROW - GAP)
    widgets.scrollbar(canvas, track, first_row, rows, all_rows)
    places = []
    for _ in range(rows):
        places += box.take_top(ROW - GAP, GAP).columns(columns, GAP)
    numbers = _numbers_to_show(first_row * columns, chips.known, chips.total, len(places))
    for place, number in zip(places, numbers, strict=False):
        if number < 0:
            canvas.text(f"… {-number:,} …", place, SMALL, canvas.theme.muted, "centre")
        else:
            draw_chip(canvas, place, chips.at(number))


def _draw_heading(canvas: Canvas, row: Box, chips: Chips) -> None:
    size_place = row.take_right(canvas.width_of(chips.size, SMALL_BOLD), 8)
    canvas.text(chips.size, size_place, SMALL_BOLD)
    canvas.text(chips.title, row, Style(MEDIUM, 14), canvas.theme.muted)


def draw_chip(canvas: Canvas, place: Box, chip: Chip) -> None:
    theme = canvas.theme
    fill = blend(theme.fills[chip.look], theme.panel, 0.84)  # The board should stand out.
    ink = theme.route if chip.look == Look.ROUTE else theme.ink
    canvas.rounded(place, fill, 12 if shape_of(chip.look) == "disc" else 5)
    canvas.text(chip.text, place.inset(2), CHIP, ink, "centre")


def _numbers_to_show(first: int, known: int, total: int, room: int) -> list[int]:
    """Which chips go in `room` places: those from `first` on, and the last few if they are known.

    A negative number stands for so many that are left out.
    """
    if known == total and total - first <= room:
        return list(range(first, total))
    tail = max(room // 3, 1) if known == total else 0
    head = range(first, min(first + room - tail - 1, known))
    left_out = total - tail - head.stop
    return [*head, -left_out, *range(total - tail, total)]
