"""A search's counters on one line. Those of compared searches are set alike."""

import re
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
BESIDE_A_LEGEND = 0.56  # The share of a line that they may take, if they share it.
STACKED_SIZE = 12  # Of the type, where two counters stand one above the other.
STACK_HEIGHT = 30


class Arrangement(NamedTuple):
    """The scale of a search's counters, and how many of the last to leave out or to stack."""

    scale: float
    left_out: int = 0
    stacked: int = 0


# Best first. The last counters are left out before the first grow too small to read.
FITS = [
    Arrangement(1),
    Arrangement(0.9),
    Arrangement(1, stacked=2),
    Arrangement(0.9, stacked=2),
    Arrangement(0.8, stacked=2),
]
FITS += [Arrangement(scale, left_out=1, stacked=2) for scale in (1, 0.9, 0.8)]
FITS += [Arrangement(scale, left_out) for left_out in (1, 2, 3) for scale in (1, 0.9, 0.8)]
FITS += [Arrangement(0.7, left_out=3), Arrangement(0.6, left_out=3)]
BRIEF = [Arrangement(scale, left_out=3) for scale in (1.25, 1, 0.8, 0.6)]  # For a quiet slide.


class CounterText(NamedTuple):
    """What one counter says, such as "12" and "expanded"."""

    number: str
    words: str


def draw(
    canvas: Canvas,
    lines: list[Box],
    pictures: list[Picture],
    share: float = 1,
    fits: list[Arrangement] = FITS,
) -> None:
    """Draws each picture's counters, taking up to `share` of its line from the left."""
    searches = []
    for line, picture in zip(lines, pictures, strict=True):
        if picture.lens:
            searches.append((line, picture.lens, _texts_of(picture.lens)))
    has_height = all(line.height >= STACK_HEIGHT for line in lines)
    for fit in (fit for fit in fits if has_height or not fit.stacked):
        if all(
            _fitted_width(canvas, texts, fit) <= share * line.width for line, _, texts in searches
        ):
            break  # If none fits, the last is used.
    for line, lens, texts in searches:
        in_line, stacked = _split(texts, fit)
        _draw_line(canvas, line, lens, in_line, fit.scale)
        if stacked:
            _draw_rule(canvas, line)
            _draw_stack(canvas, line.take_left(_stack_width(canvas, stacked)), stacked)


def _split(
    counters: list[CounterText], fit: Arrangement
) -> tuple[list[CounterText], list[CounterText]]:
    """The counters that go on the line, which are two at least, and those that are stacked."""
    kept = counters[: max(len(counters) - fit.left_out, 2)]
    on_line = max(len(kept) - fit.stacked, 2)
    return kept[:on_line], kept[on_line:]


def _fitted_width(canvas: Canvas, counters: list[CounterText], fit: Arrangement) -> float:
    in_line, stacked = _split(counters, fit)
    width = _width(canvas, in_line, fit.scale)
    return width + SPACE + GAP + _stack_width(canvas, stacked) if stacked else width


def _stack_width(canvas: Canvas, counters: list[CounterText]) -> float:
    return max(
        _number_width(canvas, number, STACKED_SIZE / NUMBER_SIZE)
        + SPACE
        + _words_width(canvas, words, STACKED_SIZE / WORDS_SIZE)
        for number, words in counters
    )


def _draw_stack(canvas: Canvas, box: Box, counters: list[CounterText]) -> None:
    column = box.centred(box.width, STACK_HEIGHT)
    for number, words in counters:
        row = column.take_top(STACK_HEIGHT / len(counters))
        _draw_number(canvas, row, number, STACKED_SIZE / NUMBER_SIZE, canvas.theme.ink)
        _draw_words(canvas, row, words, STACKED_SIZE / WORDS_SIZE)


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
