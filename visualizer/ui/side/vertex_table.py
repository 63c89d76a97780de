"""The table that a lecturer writes beside a graph: each vertex, its distance and its parent."""

from visualizer.replay.explainers import Explainer
from visualizer.replay.recording.trace import NO_MARK
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, SMALL
from visualizer.words import short_name

ROW = 27


def draw(canvas: Canvas, box: Box, explainer: Explainer) -> None:
    theme = canvas.theme
    heading = box.take_top(ROW)
    canvas.underline(heading)
    for words, place in zip(("Vertex", "Distance", "Parent"), heading.columns(3), strict=True):
        canvas.text(words, place, SMALL, theme.muted)
    marks = list(explainer.newest_marks.values())
    room = max(int(box.height / ROW), 1)
    hidden = max(len(marks) - room, 0)
    first = hidden + canvas.scroll("table", lowest=-hidden, highest=0)
    widgets.scrollbar(canvas, Box(box.right + 3, box.y, 4, room * ROW), first, room, len(marks))
    for mark in marks[first : first + room]:
        parent = explainer.marks.parent[mark]
        cells = (
            short_name(explainer.board, explainer.marks.pad(mark)),
            f"{explainer.marks.cost[mark]:,}",
            "–" if parent == NO_MARK else short_name(explainer.board, explainer.marks.pad(parent)),
        )
        for words, place in zip(cells, box.take_top(ROW).columns(3), strict=True):
            canvas.text(words, place, BODY)
