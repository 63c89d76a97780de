"""The line under the board: the counters and the legend."""

from collections.abc import Mapping

from visualizer.controls.command import Command
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas

ZOOMS = {"zoom-out": "minus", "zoom-in": "plus", "fit": "fit"}


def draw_strip(canvas: Canvas, box: Box, has_top_edge: bool) -> Box:
    """Draws the empty strip, and returns the room on it."""
    canvas.fill(box, canvas.theme.panel)
    if has_top_edge:
        canvas.fill(box.inset().take_top(1), canvas.theme.line)
    line = box.inset(18, 1)
    line.take_top(1)
    return line


def draw_zoom_buttons(canvas: Canvas, line: Box, commands: Mapping[str, Command]) -> None:
    """Takes their room from the right of `line`."""
    strip = line.take_right(len(ZOOMS) * 34 - 4, 12)
    for name, icon in ZOOMS.items():
        place = strip.take_left(30, 4).centred(30, min(line.height, widgets.HEIGHT))
        widgets.button(canvas, place, commands[name], icon=icon)
