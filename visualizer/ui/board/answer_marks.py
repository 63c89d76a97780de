"""A learner's answer on the board, and its marking."""

from visualizer.model.activities.base import Overlay
from visualizer.ui.board import drone, route_marks
from visualizer.ui.board.pen import Pen


def draw(pen: Pen, overlay: Overlay) -> None:
    theme = pen.theme
    if overlay.path:
        route_marks.draw_route(pen, overlay.path)
        if overlay.is_flying:
            drone.draw_at(pen, overlay.path[-1])
    for pad in overlay.missed:
        pen.mark("frame", pad, theme.danger, 1.2, least=12)
    for pad in overlay.picked:
        pen.mark("frame", pad, theme.accent, 1.14, least=12)
        pen.mark("plus", pad, theme.accent, 0.5)
    for icon, colour, judged in (
        ("tick", theme.success, overlay.right),
        ("cross", theme.danger, overlay.wrong),
    ):
        for x, y in judged:
            pen.mark("disc", (x + 0.36, y + 0.36), colour, 0.52, least=14)
            pen.mark(icon, (x + 0.36, y + 0.36), theme.panel, 0.36, least=10)
