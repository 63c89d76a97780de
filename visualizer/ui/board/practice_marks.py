"""A learner's answer on the board, and its marking."""

from visualizer.model.exercises import Exercise
from visualizer.ui.board import route_marks, search_marks
from visualizer.ui.board.pen import Pen


def draw(pen: Pen, exercise: Exercise) -> None:
    theme = pen.theme
    if exercise.path:
        route_marks.draw_route(pen, exercise.path)
        if exercise.is_right is None:
            search_marks.draw_drone(pen, exercise.path[-1])
    for pad in exercise.missed:
        pen.mark("frame", pad, theme.danger, 1.2, least=12)
    for pad in exercise.picked:
        pen.mark("frame", pad, theme.accent, 1.14, least=12)
        pen.mark("plus", pad, theme.accent, 0.5)
    for icon, colour, judged in (
        ("tick", theme.success, exercise.right),
        ("cross", theme.danger, exercise.wrong),
    ):
        for x, y in judged:
            pen.mark("disc", (x + 0.36, y + 0.36), colour, 0.52, least=14)
            pen.mark(icon, (x + 0.36, y + 0.36), theme.panel, 0.36, least=10)
