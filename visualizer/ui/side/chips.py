"""Lists of pads as rows of chips, in the colours that they have on the board."""

from collections.abc import Callable
from typing import NamedTuple

from solver.board import Pad
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MONO, SMALL, SMALL_BOLD, Style
from visualizer.ui.themes import SHAPES

TITLE, ROW, GAP = 24, 29, 5
CHIP = Style(MONO, 13)


class Chip(NamedTuple):
    pad: Pad
    look: int
    note: str = ""

    @property
    def text(self) -> str:
        place = f"{self.pad[0]},{self.pad[1]}"
        return f"{place} · {self.note}" if self.note else place


ChipAt = Callable[[int], Chip]


def draw(
    canvas: Canvas, box: Box, words: tuple[str, str], chip: ChipAt, known: int, total: int
) -> None:
    """`words` are a title and a size. The first `known` of `total` chips can be asked for."""
    theme, box, (title, size) = canvas.theme, box.inset(), words
    heading = box.take_top(TITLE)
    canvas.text(size, heading.take_right(canvas.width_of(size, SMALL_BOLD), 8), SMALL_BOLD)
    canvas.text(title, heading, SMALL, theme.muted)
    rows = int((box.height + GAP) / ROW)
    if not rows or not known:
        return
    # Sized for the widest of a sample, with a sign to spare, so that columns rarely change.
    longest = max(len(chip(n).text) for n in {0, known // 2, known - 1, *range(min(known, 8))})
    pitch = canvas.width_of("0" * max(longest, 5), CHIP) + 16 + GAP
    columns = max(int((box.width + GAP) / pitch), 1)
    first = canvas.scroll(title, 0, max(-(-known // columns) - rows, 0)) * columns
    strips = (box.take_top(ROW - GAP, GAP) for _ in range(rows))
    places = [place for strip in strips for place in strip.columns(columns, GAP)]
    last = min(first + len(places), known)
    if last < total and len(places) > 1:
        last = min(last, first + len(places) - 1)
        canvas.text(f"+{total - last:,}", places[last - first], SMALL, theme.muted, "centre")
    for place, item in zip(places, map(chip, range(first, last)), strict=False):
        look = item.look
        canvas.rounded(place, theme.fills[look], 12 if SHAPES.get(look) == "disc" else 5)
        canvas.text(item.text, place.inset(2), CHIP, theme.inks[look], "centre")
