"""A search's counters, on one line. Those of compared searches are set alike."""

import re

from visualizer.model.lenses import Lens
from visualizer.model.stage.picture import Picture
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, Style

NUMBER, WORDS = 18, 14
SPACE, GAP = 4, 14
# How many are shown, and at what size. The last is left out before the rest grow too small to read.
FITS = [(3, 1), (3, 0.9), (3, 0.8), (2, 1), (2, 0.9), (2, 0.8), (2, 0.7), (2, 0.6)]

Counter = tuple[str, str]


def draw(canvas: Canvas, lines: list[Box], pictures: list[Picture]) -> None:
    """Takes their room from the left of each picture's line."""
    own = [
        (line, one.lens, _counters(one.lens))
        for line, one in zip(lines, pictures, strict=True)
        if one.lens
    ]
    for count, size in FITS:
        if all(_width(canvas, counters[:count], size) <= line.width for line, _, counters in own):
            break
    for line, lens, counters in own:
        _draw_line(canvas, line, lens, counters[:count], size)


def _counters(lens: Lens) -> list[Counter]:
    return [("–" if value is None else f"{value:,}", words) for value, words in lens.counters()]


def _widths(canvas: Canvas, counter: Counter, size: float) -> tuple[float, float]:
    """Digits differ in width, so each gets the widest's, and running counters stand still."""
    number, words = counter
    return (
        canvas.width_of(re.sub(r"\d", "0", number), Style(BOLD, NUMBER * size)),
        canvas.width_of(words, Style(REGULAR, WORDS * size)),
    )


def _width(canvas: Canvas, counters: list[Counter], size: float) -> float:
    between = 2 * SPACE + GAP
    return sum(sum(_widths(canvas, one, size)) + between for one in counters) - SPACE - GAP


def _draw_line(canvas: Canvas, line: Box, lens: Lens, counters: list[Counter], size: float) -> None:
    theme = canvas.theme
    for place, (number, words) in enumerate(counters):
        if place:
            gap = line.take_left(GAP)
            canvas.fill(Box(gap.x + 5, gap.centre[1] - 8, 1, 16), theme.disabled)
        is_result = not place and lens.moment.is_end and lens.run.hops is not None
        across, label = _widths(canvas, (number, words), size)
        parts = [
            (number, across, Style(BOLD, NUMBER * size), theme.route if is_result else theme.ink),
            (words, label, Style(REGULAR, WORDS * size), theme.muted),
        ]
        # A round is named before its number, as in "layer 3", and a count after.
        for text, width, style, colour in parts[::-1] if words == lens.round_word else parts:
            canvas.text(text, line.take_left(width, SPACE), style, colour, "centre")
