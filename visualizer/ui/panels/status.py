"""The line under the board: the counters, the legend and the zoom buttons."""

from collections.abc import Mapping

from visualizer.controls.command import Command
from visualizer.model.lenses.base import Legend, Sign
from visualizer.model.looks import Look
from visualizer.model.stage.picture import Picture, shared_legend
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import REGULAR, Style
from visualizer.ui.panels import counters
from visualizer.ui.themes import pad_sprite

WORDS = Style(REGULAR, 14)
SIGN, SHADE, GAP = 15, 9, 13
ZOOMS = {"zoom-out": "minus", "zoom-in": "plus", "fit": "fit"}


def draw_strip(
    canvas: Canvas, box: Box, commands: Mapping[str, Command] | None, is_last: bool
) -> Box:
    """Draws the strip with its buttons, and returns the room that is left on it."""
    canvas.fill(box, canvas.theme.panel)
    if not is_last:
        canvas.fill(box.inset().take_top(1), canvas.theme.line)
    line = box.inset(14, 1)
    line.take_top(1)
    if commands:
        strip = line.take_right(len(ZOOMS) * 34 - 4, 12)
        for name, icon in ZOOMS.items():
            place = strip.take_left(30, 4).centred(30, min(line.height, 26))
            widgets.button(canvas, place, commands[name], icon=icon)
    return line


def draw(canvas: Canvas, line: Box, pictures: list[Picture], lit: str) -> None:
    """While some pads are lit, the usual colours are gone, and so is their legend."""
    line.take_left(4)
    if len(pictures) == 1:
        counters.draw(canvas, [line], pictures)
        line.take_left(24)
    lit_legend: Legend = [(Look.LIT, lit), (Look.FADED, "other pads")]
    draw_legend(canvas, line, lit_legend if lit else shared_legend(pictures))


def draw_legend(canvas: Canvas, line: Box, entries: Legend) -> None:
    """The entries that there is room for, the most needed first, set against the right."""
    placed, room = [], line.width + GAP
    for sign, words in entries:
        across = SHADE * len(sign) if isinstance(sign, tuple) and len(sign) > 1 else SIGN
        width = canvas.width_of(words, WORDS)
        if (room := room - across - 5 - width - GAP) < 0:
            break
        placed.append((sign, words, across, width))
    line = line.take_right(sum(across + 5 + width + GAP for *_, across, width in placed) - GAP)
    for sign, words, across, width in placed:
        _draw_sign(canvas, sign, line.take_left(across, 5))
        canvas.text(words, line.take_left(width, GAP), WORDS, canvas.theme.muted)


def _draw_sign(canvas: Canvas, sign: Sign, box: Box) -> None:
    theme = canvas.theme
    if isinstance(sign, tuple):
        for look, place in zip(sign, box.centred(box.width, SIGN).columns(len(sign)), strict=True):
            canvas.fill(place, theme.fills[look])
    elif sign is Look.EMPTY:
        canvas.text("#", box, WORDS, theme.ink, "centre")
    elif isinstance(sign, Look):
        canvas.stamp(pad_sprite(theme, sign, canvas.pixels(SIGN)), box)
    else:
        colour = {"thick-ring": theme.route, "solid-hop": theme.ink, "ring": theme.ink}.get(
            sign, theme.muted
        )
        canvas.icon(sign, box, SIGN, colour)
