"""A learner's answer on the board, and its marking."""

from itertools import pairwise

from visualizer.model.exercises.base import Overlay
from visualizer.model.looks import Look
from visualizer.ui.board import drone, route_marks
from visualizer.ui.board.pen import Pen
from visualizer.ui.themes import SHAPES

BY_HAND = 0.56  # Pads of a search run by hand are small, so that its links show between them.


def draw(pen: Pen, overlay: Overlay) -> None:
    theme, size = pen.theme, BY_HAND if overlay.links else 1
    for start, _, _ in overlay.pads[:1]:  # The board draws it at full size.
        pen.mark("square", start, theme.line, 1)
        pen.mark("square", start, theme.inside, 0.98)
    for pad, parent in overlay.links:
        gap = 0.55 if parent == overlay.pads[0][0] else size / 2 + 0.03
        pen.arrow(pad, parent, theme.muted, 0.7, gap=gap)
    for pad, look, number in overlay.pads:
        colour = theme.fills[look] if number else theme.ink
        pen.badge(SHAPES.get(look, "square"), pad, colour, str(number), pads=size)
    if overlay.best:
        is_shared = bool(overlay.path) and overlay.path[-1] == overlay.best[-1]
        route_marks.draw_route(pen, list(overlay.path or overlay.best[:1]))
        route_marks.draw_true_route(pen, list(overlay.best), spare_target=is_shared)
    elif overlay.path:
        route_marks.draw_route(pen, list(overlay.path))
    for (pad, _), (parent, _) in pairwise(overlay.way_back):
        pen.arrow(pad, parent, theme.well, 3.6, head=False, gap=size / 2)
        pen.arrow(pad, parent, theme.route, 2, gap=size / 2)
    for pad, number in overlay.way_back:
        pen.mark("square", pad, theme.well, 1.04 * size)
        pen.badge("disc", pad, theme.fills[Look.ROUTE], str(number), pads=size)
    if overlay.is_flying:
        drone.draw_perched(pen, overlay.path[-1])
    if overlay.current:
        pen.mark("frame", overlay.current, theme.ink, size + 0.2, least=9)
    for pad in (*overlay.right, *overlay.missed):
        pen.mark("frame", pad, theme.success, 1.2, least=12)
    for pad in overlay.wrong:
        pen.mark("frame", pad, theme.danger, 1.14, least=12)
    for pad in overlay.picked:
        pen.mark("frame", pad, theme.accent, 1.14, least=12)
    signs = [("plus", theme.accent, overlay.picked), ("plus", theme.success, overlay.missed)]
    signs += ("tick", theme.success, overlay.right), ("cross", theme.danger, overlay.wrong)
    for icon, colour, pads in signs:
        for x, y in pads:  # On a corner, clear of the pad's number.
            pen.mark("disc", (x - 0.38, y + 0.38), colour, 0.44, least=14)
            pen.mark(icon, (x - 0.38, y + 0.38), theme.panel, 0.3, least=10)
