"""A search's counters on one line. Those of compared searches are set alike."""

import re
from collections.abc import Callable
from typing import NamedTuple

from solver.cost import Cost
from visualizer.replay.explainers import Explainer
from visualizer.replay.stage.picture import Picture
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, Style
from visualizer.ui.kit.theme import Colour

NUMBER_SIZE = 18
WORDS_SIZE = 14
SPACE = 4  # After a number, and after its words.
GAP = 14  # Between two counters.
BESIDE_A_LEGEND = 0.56  # The share of a line that they may take, if they share it.
# Each is a scale and a number of counters. The first that fits is used, or else the last.
FITS = [(1, 3), (0.9, 3), (0.8, 3), (1, 2), (0.9, 2), (0.8, 2), (0.7, 2), (0.6, 2)]
QUIET_FITS = [(1.25, 2), *FITS[3:]]


class CounterText(NamedTuple):
    number: str
    words: str


def draw(
    canvas: Canvas,
    lines: list[Box],
    pictures: list[Picture],
    share: float = 1,
    is_quiet: bool = False,
    counters: Callable[[Explainer], list[tuple[Cost | None, str]]] = lambda explainer: (
        explainer.counters()
    ),
) -> None:
    searches = [
        (line, explainer, _texts_of(explainer, counters(explainer)))
        for line, picture in zip(lines, pictures, strict=True)
        if (explainer := picture.explainer)
    ]
    for scale, kept in QUIET_FITS if is_quiet else FITS:
        widths = [
            _width(canvas, texts[:kept], scale) / (line.width or 1) for line, _, texts in searches
        ]
        if max(widths, default=0) <= share:
            break
    for line, explainer, texts in searches:
        _draw_line(canvas, line, explainer, texts[:kept], scale)


def _draw_rule(canvas: Canvas, line: Box) -> None:
    gap = line.take_left(GAP)
    canvas.fill(Box(gap.x + 5, gap.centre[1] - 8, 1, 16), canvas.theme.disabled)


def _texts_of(explainer: Explainer, counters: list[tuple[Cost | None, str]]) -> list[CounterText]:
    return [
        CounterText(number="–" if value is None else f"{value:,}", words=words)
        for value, words in counters
    ]


def _number_width(canvas: Canvas, number: str, scale: float) -> float:
    """The room for a number. Each digit gets the widest's, so that running counters stand still."""
    return canvas.width_of(re.sub(r"\d", "0", number), Style(BOLD, NUMBER_SIZE * scale))


def _words_width(canvas: Canvas, words: str, scale: float) -> float:
    return canvas.width_of(words, Style(REGULAR, WORDS_SIZE * scale))


def _width(canvas: Canvas, counters: list[CounterText], scale: float) -> float:
    widths = [
        _number_width(canvas, number, scale) + _words_width(canvas, words, scale)
        for number, words in counters
    ]
    between = 2 * SPACE + GAP
    return sum(width + between for width in widths) - SPACE - GAP


def _draw_line(
    canvas: Canvas, line: Box, explainer: Explainer, counters: list[CounterText], scale: float
) -> None:
    theme = canvas.theme
    for index, (number, words) in enumerate(counters):
        if index > 0:
            _draw_rule(canvas, line)
        is_result = (
            index == 0 and explainer.moment.is_end and number == f"{explainer.run.hops or 0:,}"
        )
        ink = theme.route if is_result else theme.ink
        # A round or a cost is named before its number, as in "layer 3", and a count after.
        if words in (explainer.round_word, "cost", "f value", "h value"):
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
