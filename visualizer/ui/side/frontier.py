"""The default panel: the frontier or the route, and the chart. On a graph, the vertex table."""

from visualizer.replay.explainers import Explainer
from visualizer.replay.explainers.base import MarkList
from visualizer.replay.explainers.table import VertexRow, table_at
from visualizer.scene import Scene, Unit
from visualizer.session.view import View
from visualizer.ui import chips
from visualizer.ui.graph.numbers import draw_struck_out
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, Style
from visualizer.ui.side import Panel, chart, route, usual_width
from visualizer.words import short_name

# Heights.
LEAST_LISTS = 2 * (chips.TITLE_HEIGHT + chips.ROW) + 20
LEAST_CHART = 120
TALLEST_CHART = 260
MOST_ROWS = 4  # Rows of chips, for all the lists together.
BOUNDARY = 8  # The gap between two lists that are parts of one queue.

# The vertex table. Its rows stay in place, and are filled in.
TALLEST_ROW, SHORTEST_ROW = 34, 17
TYPE_SIZE = 0.66  # Of the height of a row.
LARGEST_TYPE = 18
GAP = 12


def draw(canvas: Canvas, box: Box, view: View) -> None:
    picture = view.pictures[0]
    explainer = picture.explainer
    assert explainer
    commands = view.controls.commands if view.controls else None
    if explainer.board.is_graph:  # The row under the graph shows the frontier.
        if explainer.moment.route and commands and commands["all-routes"].enabled:
            place = box.take_bottom(route.least_height(picture.shortest), 6)
            route.draw(canvas, place, picture, explainer, commands)
        _draw_table(canvas, box, explainer, picture.shown_unit)
        return
    least = route.least_height(picture.shortest) if explainer.moment.route else LEAST_LISTS
    if box.height >= least + LEAST_CHART and (bars := explainer.chart()):
        height = min(max(box.height * 0.45, LEAST_CHART), box.height - least, TALLEST_CHART)
        chart.draw(canvas, bars, box.take_bottom(height, 4), view.pointed.bars)
    if explainer.moment.route:
        route.draw(canvas, box, picture, explainer, commands)
    elif explainer.problem.has_target or not explainer.moment.is_end:
        # While a jump waits, the pads would only flicker, and drawing them slows the jump.
        _draw_lists(canvas, box, explainer, shows_pads=not view.is_waiting)


def _draw_lists(canvas: Canvas, box: Box, explainer: Explainer, shows_pads: bool) -> None:
    lists = [_chips(explainer, marks, shows_pads=shows_pads) for marks in explainer.lists()]
    boundary = BOUNDARY if explainer.joins_lists else 0
    headings = len(lists) * chips.TITLE_HEIGHT + boundary + 8
    rows = min(int((box.height - headings) / chips.ROW), MOST_ROWS) // len(lists)
    box = box.take_top(headings + len(lists) * rows * chips.ROW)
    if explainer.joins_lists:
        canvas.rounded(box, canvas.theme.panel, 10, canvas.theme.line, 1.5)
        box = box.inset(9, 4)
    for number, listed in enumerate(lists):
        if number > 0 and explainer.joins_lists:
            _draw_boundary(canvas, box.take_top(BOUNDARY))
        chips.draw(canvas, box.take_top(chips.TITLE_HEIGHT + rows * chips.ROW), listed)


def _draw_boundary(canvas: Canvas, strip: Box) -> None:
    for dash in strip.centred(strip.width, 2).columns(int(strip.width / 12), 5):
        canvas.fill(dash, canvas.theme.disabled)


def _chips(explainer: Explainer, marks: MarkList, shows_pads: bool) -> chips.Chips:
    def chip(number: int) -> chips.Chip:
        mark = int(marks.marks[number])
        return chips.Chip(
            place=chips.place_of(explainer.board, explainer.marks.pad(mark)),
            look=int(explainer.mark_looks[mark]),
            note=explainer.chip_note(mark),
        )

    known = len(marks.marks) if shows_pads else 0
    return chips.Chips(marks.title, f"{marks.total:,}", at=chip, known=known, total=marks.total)


def _width(window: float, scene: Scene) -> float:
    return 0 if scene.rival else usual_width(window, scene)


def _label(explainer: Explainer) -> str:
    if explainer.board.is_graph:
        return explainer.nouns.first_panel
    if explainer.moment.route:
        return "Route"
    return explainer.tab if explainer.names_frontier else "Frontier"


def _draw_table(canvas: Canvas, box: Box, explainer: Explainer, shown_unit: Unit) -> None:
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


PANEL = Panel(draw, width=_width, label=_label)
