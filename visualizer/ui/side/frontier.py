"""The default panel: the frontier or the route, and the chart."""

from visualizer.replay.explainers import Explainer
from visualizer.replay.explainers.base import MarkList
from visualizer.scene import Scene
from visualizer.session.view import View
from visualizer.ui import chips
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.side import Panel, chart, route, usual_width, vertex_table

# Heights.
LEAST_LISTS = 2 * (chips.TITLE_HEIGHT + chips.ROW) + 20
LEAST_CHART = 120
TALLEST_CHART = 260
MOST_ROWS = 4  # Rows of chips, for all the lists together.
BOUNDARY = 8  # The gap between two lists that are parts of one queue.


def draw(canvas: Canvas, box: Box, view: View) -> None:
    picture = view.pictures[0]
    explainer = picture.explainer
    assert explainer
    commands = view.controls.commands if view.controls else None
    if explainer.board.is_graph:  # The row under the graph shows the frontier.
        if explainer.moment.route and commands and commands["all-routes"].enabled:
            place = box.take_bottom(route.least_height(picture.shortest), 6)
            route.draw(canvas, place, picture, explainer, commands)
        vertex_table.draw(canvas, box, explainer, picture.shown_unit)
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


PANEL = Panel(draw, width=_width, label=_label)
