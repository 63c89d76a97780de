"""A search's counters on one line. Those of compared searches are set alike."""

import re
from itertools import takewhile
from typing import NamedTuple

from visualizer.replay.lenses import Lens
from visualizer.replay.stage.picture import Picture
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, Style
from visualizer.ui.kit.theme import Colour
from visualizer.words import in_terms_of

NUMBER_SIZE = 18
WORDS_SIZE = 14
SPACE = 4  # After a number, and after its words.
GAP = 14  # Between two counters.
BESIDE_A_LEGEND = 0.5  # The share of a line that they may take, if they share it.
LINE_SCALES = (1, 0.9)
# Failing those, the counters of work stand two high, and the last are left out if they must be.
STACKED_NUMBER = 0.75
STACKED_WORDS = 0.9
STACK_HEIGHT = 30


class CounterText(NamedTuple):
    """What one counter says, such as "12" and "expanded"."""

    number: str
    words: str


def draw(canvas: Canvas, lines: list[Box], pictures: list[Picture], share: float = 1) -> None:
    """Draws each picture's counters, taking up to `share` of its line from the left."""
    searches = []
    for line, picture in zip(lines, pictures, strict=True):
        if picture.lens:
            searches.append((line, picture.lens, _texts_of(picture.lens)))
    for scale in LINE_SCALES:
        if all(_width(canvas, texts, scale) <= share * line.width for line, _, texts in searches):
            for line, lens, texts in searches:
                _draw_line(canvas, line, lens, texts, scale)
            return
    for line, lens, texts in searches:
        _draw_stacked(canvas, line, lens, texts)


def _draw_stacked(canvas: Canvas, line: Box, lens: Lens, counters: list[CounterText]) -> None:
    """Draws the depth or the result, and after it the counters of work in columns of two."""
    leading = list(takewhile(lambda counter: counter.words != "expanded", counters[:2]))
    _draw_line(canvas, line, lens, leading, min(line.width / _width(canvas, leading, 1), 1))
    for first in range(len(leading), len(counters), 2):
        pair = counters[first : first + 2]
        width = 2 * SPACE + max(
            _number_width(canvas, number, STACKED_NUMBER)
            + _words_width(canvas, words, STACKED_WORDS)
            for number, words in pair
        )
        if width + GAP > line.width:
            return
        _draw_rule(canvas, line)
        column = line.take_left(width).centred(width, min(STACK_HEIGHT, line.height))
        height = column.height / len(pair)
        for number, words in pair:
            row = column.take_top(height)
            _draw_number(canvas, row, number, STACKED_NUMBER, canvas.theme.ink)
            _draw_words(canvas, row, words, STACKED_WORDS)


def _draw_rule(canvas: Canvas, line: Box) -> None:
    gap = line.take_left(GAP)
    canvas.fill(Box(gap.x + 5, gap.centre[1] - 8, 1, 16), canvas.theme.disabled)


def _texts_of(lens: Lens) -> list[CounterText]:
    return [
        CounterText(
            number="–" if value is None else f"{value:,}", words=in_terms_of(lens.board, words)
        )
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
            _draw_rule(canvas, line)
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
