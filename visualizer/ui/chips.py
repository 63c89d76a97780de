"""Lists of pads as rows of chips, in the colours that they have on the board."""

from collections.abc import Callable
from typing import NamedTuple

from solver.board import Pad
from visualizer.model.looks import Look
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MEDIUM, MONO, SMALL, SMALL_BOLD, Style
from visualizer.ui.kit.theme import blend
from visualizer.ui.themes import shape_of

TITLE, ROW, GAP = 24, 29, 5
CHIP = Style(MONO, 14)


class Chip(NamedTuple):
    pad: Pad
    look: int
    note: str = ""

    @property
    def text(self) -> str:
        place = f"{self.pad[0]},{self.pad[1]}"
        return f"{place} · {self.note}" if self.note else place


class Chips(NamedTuple):
    """A list with a heading. The first `known` of its `total` chips can be asked for."""

    title: str
    size: str
    at: Callable[[int], Chip]
    known: int
    total: int

    def columns(self, canvas: Canvas, width: float) -> int:
        # Sized for the widest of a sample, with a sign to spare, so that columns rarely change.
        sample = {self.known // 2, self.known - 1, *range(min(self.known, 8))} if self.known else ()
        longest = max([5, *(len(self.at(number).text) for number in sample)])
        return max(int((width + GAP) / (canvas.width_of("0" * longest, CHIP) + 12 + GAP)), 1)

    def rows(self, canvas: Canvas, width: float) -> int:
        """How many it takes to show them all."""
        return max(-(-self.total // self.columns(canvas, width)), 1)


def draw(canvas: Canvas, box: Box, chips: Chips) -> None:
    theme, box, (title, size, chip, known, total) = canvas.theme, box.inset(), chips
    heading = box.take_top(TITLE)
    canvas.text(size, heading.take_right(canvas.width_of(size, SMALL_BOLD), 8), SMALL_BOLD)
    canvas.text(title, heading, Style(MEDIUM, 14), theme.muted)
    rows = int((box.height + GAP) / ROW)
    if not rows or not known:
        return
    columns = chips.columns(canvas, box.width)
    if rows <= 2 and total > rows * columns:  # There must be room for both ends and the gap.
        columns = max(columns, 3)
    all_rows = -(-known // columns)
    first_row = canvas.scroll(title, 0, max(all_rows - rows, 0))
    widgets.scrollbar(
        canvas, Box(box.right + 3, box.y, 4, rows * ROW - GAP), first_row, rows, all_rows
    )
    strips = (box.take_top(ROW - GAP, GAP) for _ in range(rows))
    places = [place for strip in strips for place in strip.columns(columns, GAP)]
    for place, number in zip(
        places, _elided(first_row * columns, known, total, len(places)), strict=False
    ):
        if number < 0:
            canvas.text(f"… {-number:,} …", place, SMALL, theme.muted, "centre")
            continue
        draw_chip(canvas, place, chip(number))


def draw_chip(canvas: Canvas, place: Box, chip: Chip) -> None:
    theme = canvas.theme
    fill, ink = theme.fills[chip.look], theme.inks[chip.look]
    if chip.look == Look.ROUTE:  # The route on the board is the loud one.
        fill, ink = blend(theme.route, theme.panel, 0.9), theme.route
    canvas.rounded(place, fill, 12 if shape_of(chip.look) == "disc" else 5)
    canvas.text(chip.text, place.inset(2), CHIP, ink, "centre")


def _elided(first: int, known: int, total: int, room: int) -> list[int]:
    """Which items to show: both ends if they are known. A negative number is so many left out."""
    if known == total and total - first <= room:
        return list(range(first, total))
    tail = max(room // 3, 1) if known == total else 0
    head = range(first, min(first + room - tail - 1, known))
    return [*head, head.stop + tail - total, *range(total - tail, total)]
