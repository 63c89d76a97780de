"""A search's counters, on one line. Those of compared searches are set alike."""

import re
from typing import NamedTuple

from visualizer.replay.lenses import Lens
from visualizer.replay.stage.picture import Picture
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, Style
from visualizer.ui.kit.theme import Colour

NUMBER_SIZE = 18
WORDS_SIZE = 14
SPACE = 4  # After a number, and after its words.
GAP = 14  # Between two counters.
# How many counters to show and at what scale, best first.
# The last counter is left out before the rest grow too small to read.
FITS = [(3, 1), (3, 0.9), (3, 0.8), (2, 1), (2, 0.9), (2, 0.8), (2, 0.7), (2, 0.6)]


class CounterText(NamedTuple):
    """What one counter says, such as "12" and "expanded"."""

    number: str
    words: str


def draw(canvas: Canvas, lines: list[Box], pictures: list[Picture]) -> None:
    """Draws each picture's counters, taking their room from the left of its line."""
    searches = []
    for line, picture in zip(lines, pictures, strict=True):
        if picture.lens:
            searches.append((line, picture.lens, _texts_of(picture.lens)))
    for count, scale in FITS:  # If none fits, the last is used.
        if all(
            _width(canvas, counters[:count], scale) <= line.width for line, _, counters in searches
        ):
            break
    for line, lens, counters in searches:
        _draw_line(canvas, line, lens, counters[:count], scale)


def _texts_of(lens: Lens) -> list[CounterText]:
    return [
        CounterText(number="–" if value is None else f"{value:,}", words=words)
        for value, words in lens.counters()
    ]


def _number_width(canvas: Canvas, number: str, scale: float) -> float:
    """The room for a number. Each digit gets the widest's, so that running counters stand still."""
    return canvas.width_of(re.sub(r"\d", "0", number), Style(BOLD, NUMBER_SIZE * scale))


def _words_width(canvas: Canvas, words: str, scale: float) -> float:
    return canvas.width_of(words, Style(REGULAR, WORDS_SIZE * scale))


def _width(canvas: Canvas, counters: list[CounterText], scale: float) -> float:
    """The room that these counters take on one line."""
    widths = [
        _number_width(canvas, number, scale) + _words_width(canvas, words, scale)
        for number, words in counters
    ]
    between = 2 * SPACE + GAP
    return sum(width + between for width in widths) - SPACE - GAP


def _draw_line(
    canvas: Canvas, line: Box, lens: Lens, counters: list[CounterText], scale: float
) -> None:
    theme = canvas.theme
    for index, (number, words) in enumerate(counters):
        if index > 0:
            gap = line.take_left(GAP)
            canvas.fill(Box(gap.x + 5, gap.centre[1] - 8, 1, 16), theme.disabled)
        is_result = index == 0 and lens.moment.is_end and lens.run.hops is not None
        ink = theme.route if is_result else theme.ink
        # A round or a cost is named before its number, as in "layer 3", and a count after.
        if words in (lens.round_word, "cost"):
            _draw_words(canvas, line, words, scale)
            _draw_number(canvas, line, number, scale, ink)
        else:
            _draw_number(canvas, line, number, scale, ink)
            _draw_words(canvas, line, words, scale)


def _draw_number(canvas: Canvas, line: Box, number: str, scale: float, ink: Colour) -> None:
    place = line.take_left(_number_width(canvas, number, scale), SPACE)
    canvas.text(number, place, Style(BOLD, NUMBER_SIZE * scale), ink, "centre")


def _draw_words(canvas: Canvas, line: Box, words: str, scale: float) -> None:
    place = line.take_left(_words_width(canvas, words, scale), SPACE)
    canvas.text(words, place, Style(REGULAR, WORDS_SIZE * scale), canvas.theme.muted, "centre")
