"""The legend: what each colour and mark on the board means. It is gathered as they are drawn."""

from math import ceil
from typing import NamedTuple

from visualizer.model.looks import Look
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import REGULAR, Style
from visualizer.ui.kit.theme import Colour
from visualizer.ui.themes import shape_of

USUAL, SMALLER = Style(REGULAR, 13.5), Style(REGULAR, 12)
SHADE_WIDTH = 8
SPACE = 4  # Between a sign and its words.
GAP = 11  # Between entries.
LETTERS = ("#", "f=", "h=")  # Written, not drawn.
ICONS = {"start": "square", "target": "thick-ring", "mirror-image": "ring", "edge": "line"}

# Those that stay come first, so that those that come and go move nothing.
ORDER: list[Look | str] = [
    "start",
    "target",
    "route",
    "true-route",
    *Look,
]
# For a look that two compared searches each explain in their own terms.
PLAIN_WORDS: dict[Look | str, str] = {
    Look.NOW: "next to be expanded",
    Look.NEXT: "waiting",
    Look.DONE: "expanded",
    "edge": "edge of the pruning",
}


class Entry(NamedTuple):
    subject: Look | str  # A pad's look, or the name of a mark.
    colours: tuple[Colour, ...]  # Several for the shades of a band.
    words: str


def gathered(entries: list[Entry]) -> list[Entry]:
    """One entry for each subject, with all its colours."""
    merged: dict[Look | str, Entry] = {}
    for entry in entries:
        earlier = merged.setdefault(entry.subject, entry)
        colours = tuple(dict.fromkeys(earlier.colours + entry.colours))
        words = earlier.words
        if entry.words != words and entry.subject == "#":
            words = f"left: {words}; right: {entry.words}"
        elif entry.words != words:
            words = PLAIN_WORDS.get(entry.subject, words)
        merged[entry.subject] = Entry(entry.subject, colours, words)
    known = [merged.pop(subject) for subject in ORDER if subject in merged]
    return [*known, *merged.values()]


def draw(canvas: Canvas, box: Box, entries: list[Entry]) -> None:
    """Draws it from the right, in smaller type if it must, and then on two lines.

    That is so that the first entries stand still while the last come and go.
    """
    style = USUAL if _fit_on_a_line(canvas, entries, USUAL, box.width) else SMALLER
    if _fit_on_a_line(canvas, entries, style, box.width):
        _draw_line(canvas, box.inset(), entries, style)
        return
    lines = box.centred(box.width, min(box.height, 30))
    half = ceil(len(entries) / 2)
    _draw_line(canvas, lines.take_top(lines.height / 2), entries[:half], style)
    _draw_line(canvas, lines, entries[half:], style)


def _draw_line(canvas: Canvas, line: Box, entries: list[Entry], style: Style) -> None:
    for entry in entries:
        width = _width(canvas, entry, style)
        if width <= line.width + 0.5:
            place = line.take_right(width, GAP)
            _draw_sign(canvas, place.take_left(_sign_width(entry, style), SPACE), entry, style)
            canvas.text(entry.words, place, style, canvas.theme.muted)


def _fit_on_a_line(canvas: Canvas, entries: list[Entry], style: Style, width: float) -> bool:
    return sum(_width(canvas, entry, style) + GAP for entry in entries) - GAP <= width


def _width(canvas: Canvas, entry: Entry, style: Style) -> float:
    return _sign_width(entry, style) + SPACE + canvas.width_of(entry.words, style)


def _sign_width(entry: Entry, style: Style) -> float:
    if _is_ramp(entry):
        return SHADE_WIDTH * len(entry.colours)
    return style.size + (5 if entry.subject == "h=" else 1)


def _is_ramp(entry: Entry) -> bool:
    return entry.subject in (Look.DONE, Look.FAR_DONE) and len(entry.colours) > 1


def _draw_sign(canvas: Canvas, box: Box, entry: Entry, style: Style) -> None:
    subject, colour, size = entry.subject, entry.colours[0], style.size + 1
    if _is_ramp(entry):
        places = box.centred(box.width, size).columns(len(entry.colours))
        for shade, place in zip(entry.colours, places, strict=True):
            canvas.fill(place, shade)
    elif isinstance(subject, Look):
        canvas.icon(shape_of(subject), box, size, colour)
    elif subject in LETTERS:
        canvas.text(subject, box, style, colour, "centre")
    elif subject.endswith("-badge"):
        canvas.icon("disc", box, size, colour)
        canvas.icon(subject.removesuffix("-badge"), box, 0.7 * size, canvas.theme.panel)
    else:
        canvas.icon(ICONS.get(subject, subject), box, size, colour)
