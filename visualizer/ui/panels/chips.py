"""Lists of pads as rows of chips, in the colours that they have on the board."""

from collections.abc import Callable
from typing import NamedTuple

from solver.board import Pad
from visualizer.model.words import count
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MONO, SMALL, SMALL_BOLD, Style
from visualizer.ui.kit.theme import SHAPES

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


def draw(
    canvas: Canvas,
    box: Box,
    title: str,
    total: int,
    chip: Callable[[int], Chip],
    known: int,
    scroll: int,
    says_pads: bool = False,
) -> None:
    """The first `known` of `total` chips can be asked for; `scroll` skips rows."""
    theme, box = canvas.theme, box.inset()
    heading = box.take_top(TITLE)
    size = count(total, "pad") if says_pads else f"{total:,}"
    canvas.text(size, heading.take_right(canvas.width_of(size, SMALL_BOLD), 8), SMALL_BOLD)
    canvas.text(title, heading, SMALL, theme.muted)
    rows = int((box.height + GAP) / ROW)
    if not rows or not known:
        return
    # Sized for the widest of a sample, with a sign to spare, so that columns rarely change.
    longest = max(len(chip(n).text) for n in {0, known // 2, known - 1, *range(min(known, 8))})
    columns = max(
        int((box.width + GAP) / (canvas.width_of("0" * max(longest, 5), CHIP) + 16 + GAP)), 1
    )
    first = min(scroll, max(-(-known // columns) - rows, 0)) * columns
    places = [
        place for _ in range(rows) for place in box.take_top(ROW - GAP, GAP).columns(columns, GAP)
    ]
    last = min(first + len(places), known)
    if last < total and len(places) > 1:
        last = min(last, first + len(places) - 1)
        canvas.text(f"+{total - last:,}", places[last - first], SMALL, theme.muted, "centre")
    for place, item in zip(places, map(chip, range(first, last)), strict=False):
        look = item.look
        canvas.rounded(place, theme.fills[look], 12 if SHAPES.get(look) == "disc" else 5)
        canvas.text(item.text, place.inset(2), CHIP, theme.inks[look], "centre")
