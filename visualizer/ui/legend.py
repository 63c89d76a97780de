"""The legend: what each colour and mark on the board means."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from visualizer.replay.looks import Look, unshaded
from visualizer.replay.stage.picture import Picture
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour, Theme
from visualizer.ui.kit.fonts import REGULAR, Style
from visualizer.ui.themes import shape_of

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer

USUAL = Style(REGULAR, 13.5)
SMALLER = Style(REGULAR, 12)
TWO_LINES_HEIGHT = 30
SHADE_WIDTH = 6  # Of each colour in a ramp.
SPACE = 4  # Between a sign and its words.
GAP = 11  # Between entries.
LETTERS = ("#", "×", "f=", "h=")  # Written, not drawn.
# The icon for each mark that has none of its own name.
ICONS = {"start": "square", "target": "thick-ring", "mirror-image": "ring", "edge": "line"}

# Entries that stay come first, so that those that come and go move nothing.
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


class LegendWriter:
    """The base of both pens. The code that draws a mark also adds the mark to the legend."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.legend: list[Entry] = []

    def add_to_legend(self, subject: Look | str, colour: Colour, words: str) -> None:
        self.legend.append(Entry(subject=subject, colours=(colour,), words=words))

    def add_look_to_legend(self, look: int, words: str) -> None:
        self.add_to_legend(unshaded(look), self.theme.fills[look], words)


def of_search(
    picture: Picture, explainer: Explainer, theme: Theme, in_view: Iterable[int]
) -> list[Entry]:
    """The entries for a search's pads. They change only as it ends, so the legend keeps still."""
    on_show = set(map(unshaded, in_view))
    entries = []
    for look, words in explainer.legend().items():
        shades = explainer.bands.all_shades if look >= Look.DONE else [0]
        colours = tuple(theme.fills[look + shade] for shade in shades)
        if look in on_show or (picture.lists_every_look and not explainer.moment.is_end):
            entries.append(Entry(look, colours, words))
    return entries


def gathered(entries: list[Entry]) -> list[Entry]:
    merged: dict[Look | str, Entry] = {}
    for entry in entries:
        earlier = merged.get(entry.subject, entry)
        colours = tuple(dict.fromkeys(earlier.colours + entry.colours))  # Each only once.
        words = _words_for_both(earlier, entry)
        merged[entry.subject] = Entry(subject=entry.subject, colours=colours, words=words)
    ordered = []
    for subject in ORDER:
        if subject in merged:
            ordered.append(merged.pop(subject))
    return [*ordered, *merged.values()]


def _words_for_both(earlier: Entry, later: Entry) -> str:
    if earlier.words == later.words:
        return earlier.words
    if earlier.subject == "#":
        return f"left: {earlier.words}; right: {later.words}"
    return PLAIN_WORDS.get(earlier.subject, earlier.words)


def draw(canvas: Canvas, box: Box, entries: list[Entry]) -> None:
    """Draws the legend on one line, in smaller type if it must, or failing that on two lines.

    It starts from the right, so that the first entries stand still while the last come and go.
    """
    style = USUAL if _fit_on_a_line(canvas, entries, USUAL, box.width) else SMALLER
    if _fit_on_a_line(canvas, entries, style, box.width):
        _draw_line(canvas, box.inset(), entries, style)
        return
    lines = box.centred(box.width, min(box.height, TWO_LINES_HEIGHT))
    half = ceil(len(entries) / 2)
    while half > 1 and not _fit_on_a_line(canvas, entries[:half], style, box.width):
        half -= 1  # If any entry has to be left out, let it be one of the last.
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
    if entry.subject == "h=":  # It is wider than the other signs.
        return style.size + 5
    return style.size + 1


def _is_ramp(entry: Entry) -> bool:
    """Whether its sign is a strip of shades, and not one shape."""
    return entry.subject in (Look.DONE, Look.FAR_DONE, Look.QUEUED_OFTEN) and len(entry.colours) > 1


def _draw_sign(canvas: Canvas, box: Box, entry: Entry, style: Style) -> None:
    subject = entry.subject
    colour = entry.colours[0]
    size = style.size + 1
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
