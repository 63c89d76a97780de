"""The side panel before there is a target."""

from solver.board import Board
from visualizer.model.view import Controls
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, SMALL, Style


def draw(canvas: Canvas, box: Box, board: Board, controls: Controls) -> None:
    theme, commands, examples = canvas.theme, controls.commands, controls.examples
    short, long = sorted(board.leaper)
    gap = 18 if box.height > 420 else 6
    canvas.text("How few hops?", box.take_top(40, 2), Style(BOLD, 26))
    knights = "like a chess knight: two pads one way, then one pad sideways"
    moves = knights if (short, long) == (1, 2) else f"{long} one way and {short} sideways"
    story = f"The drone hops {moves}. Breadth-first search finds its shortest route to any pad."
    canvas.paragraph(story, box.take_top(canvas.height_of(story, BODY, box.width), gap), BODY)
    canvas.text("Click any pad, or try one of these", box.take_top(26), SMALL, theme.muted)
    places = box.take_top(widgets.HEIGHT, gap).columns(len(examples), 6)
    for example, place in zip(examples, places, strict=True):
        widgets.button(canvas, place, example)
    canvas.text("New to it, or teaching it?", box.take_top(26), SMALL, theme.muted)
    widgets.button(canvas, box.take_top(widgets.HEIGHT + 4, 8), commands["course"], primary=True)
