"""Draws the table of a search on a graph. Its rows stay in place, and are filled in."""

from visualizer.replay.explainers import Explainer
from visualizer.replay.explainers.table import VertexRow, table_at
from visualizer.scene import Unit
from visualizer.ui.graph.numbers import draw_struck_out
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, Style
from visualizer.words import short_name

TALLEST_ROW, SHORTEST_ROW = 34, 17
TYPE_SIZE = 0.66  # Of the height of a row.
LARGEST_TYPE = 18
GAP = 12


def draw(canvas: Canvas, box: Box, explainer: Explainer, shown_unit: Unit) -> None:
    theme, moment = canvas.theme, explainer.moment
    rows = table_at(moment)
    height = min(max(box.height / (len(rows) + 1), SHORTEST_ROW), TALLEST_ROW)
    style = Style(REGULAR, min(max(TYPE_SIZE * height, 12), LARGEST_TYPE))
    has_times = explainer.run.search.backtracks
    number_headings = ["Discovered", "Finished"] if has_times else ["Distance"]
    longest = max((short_name(explainer.board, row.pad) for row in rows), key=len)
    name_width = max(canvas.width_of(longest, style), canvas.width_of("Vertex", style)) + GAP
    name_width = min(max(name_width, box.width / 4), box.width * (0.3 if has_times else 0.36))
    number_width = (box.width - 2 * name_width) / len(number_headings)
    widths = [name_width, *[number_width] * len(number_headings), name_width]

    line = box.take_top(height)
    canvas.underline(line)
    heading_style = Style(BOLD, min(style.size, 14))
    for heading, width in zip(["Vertex", *number_headings, "Parent"], widths, strict=True):
        canvas.text(heading, line.take_left(width).inset(4), heading_style, theme.muted)
    room = max(int(box.height / height + 0.01), 1)
    newest = max(rows, key=lambda row: row.changed_at).pad[0]
    hidden = max(len(rows) - room, 0)
    first = min(newest // room * room, hidden)  # The page that has the latest change.
    first += canvas.scroll("table", lowest=-first, highest=hidden - first)
    widgets.scrollbar(canvas, Box(box.right + 3, box.y, 4, room * height), first, room, len(rows))
    for row in rows[first : first + room]:
        line = box.take_top(height)
        if row.changed_at >= moment.first_step(shown_unit) and shown_unit is not Unit.LAYER:
            canvas.rounded(line, theme.tint, 5)
        cells = [line.take_left(width).inset(4) for width in widths]
        _draw_row(canvas, cells, row, explainer, style)


def _draw_row(
    canvas: Canvas, cells: list[Box], row: VertexRow, explainer: Explainer, style: Style
) -> None:
    ink = canvas.theme.ink if row.distances else canvas.theme.muted
    if explainer.run.search.backtracks:
        numbers = [str(time or "") for time in (row.discovered, row.finished)]
    else:
        numbers = [f"{row.distances[-1]:,}" if row.distances else "∞"]
        if len(row.distances) > 1:
            old = f"{row.distances[-2]:,}"
            place = cells[1].take_left(canvas.width_of(old, style) + 2, 8)
            draw_struck_out(canvas, place, old, style, canvas.theme.muted)
    name = short_name(explainer.board, row.pad)
    parent = short_name(explainer.board, row.parent) if row.parent else "–"
    for text, cell in zip([name, *numbers, parent], cells, strict=True):
        canvas.text(text, cell, style, ink)
