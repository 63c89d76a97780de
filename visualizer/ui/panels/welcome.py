"""The side panel before there is a target."""

from dataclasses import replace

from solver.board import Pad
from visualizer.model.command import Command
from visualizer.model.commands import COMMANDS
from visualizer.model.session import Session
from visualizer.model.words import at
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, SMALL, Style

EXAMPLES = ((1, 0), (7, 4), (150, 90))


def draw(canvas: Canvas, session: Session, box: Box) -> None:
    if not session.activity.allows_editing:
        return
    theme, board = canvas.theme, session.stage.scene.board
    short, long = sorted(board.leaper)
    gap = 18 if box.height > 420 else 6
    canvas.text("How few hops?", box.take_top(40, 2), Style(BOLD, 26))
    moves = (
        "like a chess knight: two pads one way, then one pad sideways"
        if (short, long) == (1, 2)
        else f"{long} one way and {short} sideways"
    )
    story = f"The drone hops {moves}. Breadth-first search finds its shortest route to any pad."
    canvas.paragraph(story, box.take_top(canvas.height_of(story, BODY, box.width), gap), BODY)
    canvas.text("Click any pad, or try one of these", box.take_top(26), SMALL, theme.muted)
    for pad, place in zip(
        EXAMPLES, box.take_top(widgets.HEIGHT, gap).columns(len(EXAMPLES), 6), strict=True
    ):
        widgets.button(canvas, session, place, _example(pad))
    canvas.text("New to it, or teaching it?", box.take_top(26), SMALL, theme.muted)
    widgets.button(
        canvas, session, box.take_top(widgets.HEIGHT + 4, 8), COMMANDS["course"], primary=True
    )
    practice = replace(COMMANDS["practice"], name="welcome-practice", label="Test yourself")
    widgets.button(canvas, session, box.take_top(widgets.HEIGHT + 4), practice)


def _example(pad: Pad) -> Command:
    return Command(
        f"example-{pad[0]}",
        at(pad),
        lambda session: session.activity.choose(pad),
        enabled=lambda session: session.stage.scene.board.is_free(pad),
    )
