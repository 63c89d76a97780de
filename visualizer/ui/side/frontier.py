"""The default panel: the frontier or the route, and the chart."""

from visualizer.replay.lenses import Lens
from visualizer.replay.lenses.base import MarkList
from visualizer.scene import Scene
from visualizer.session.view import View
from visualizer.ui import chips
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.side import Panel, chart, route, usual_width, vertex_table
from visualizer.words import in_terms_of

# Heights.
LEAST_LISTS = 2 * (chips.TITLE_HEIGHT + chips.ROW) + 20
LEAST_CHART = 120
TALLEST_CHART = 260
MOST_ROWS = 4  # Of chips, for all the lists together.
BOUNDARY = 8  # Between two lists that are parts of one.


def draw(canvas: Canvas, box: Box, view: View) -> None:
    """Draws the frontier, or the route once there is one, and the chart if there is room."""
    picture = view.pictures[0]
    lens = picture.lens
    if lens is None:
        return
    least = route.least_height(picture.shortest) if lens.moment.route else LEAST_LISTS
    if box.height >= least + LEAST_CHART and (bars := lens.chart()):
        height = min(max(box.height * 0.45, LEAST_CHART), box.height - least, TALLEST_CHART)
        bars = bars._replace(title=in_terms_of(lens.board, bars.title))
        chart.draw(canvas, bars, box.take_bottom(height, 4), view.pointed.bars)
    if lens.moment.route:
        commands = view.controls.commands if view.controls else None
        route.draw(canvas, box, picture, lens, commands)
    elif lens.board.is_graph:  # The row under the graph shows the frontier.
        vertex_table.draw(canvas, box, lens)
    else:
        # While a jump waits, the pads would only flicker past, and drawing them slows it down.
        _draw_lists(canvas, box, lens, shows_pads=not view.is_waiting)


def _draw_lists(canvas: Canvas, box: Box, lens: Lens, shows_pads: bool) -> None:
    """Draws the frontier's lists, within one frame if they are parts of one list."""
    lists = [_chips(lens, marks, shows_pads=shows_pads) for marks in lens.lists()]
    boundary = BOUNDARY if lens.joins_lists else 0
    headings = len(lists) * chips.TITLE_HEIGHT + boundary + 8
    rows = min(int((box.height - headings) / chips.ROW), MOST_ROWS) // len(lists)
    box = box.take_top(headings + len(lists) * rows * chips.ROW)
    if lens.joins_lists:
        canvas.rounded(box, canvas.theme.panel, 10, canvas.theme.line, 1.5)
        box = box.inset(9, 4)
    for number, listed in enumerate(lists):
        if number > 0 and lens.joins_lists:
            _draw_boundary(canvas, box.take_top(BOUNDARY))
        chips.draw(canvas, box.take_top(chips.TITLE_HEIGHT + rows * chips.ROW), listed)


def _draw_boundary(canvas: Canvas, strip: Box) -> None:
    for dash in strip.centred(strip.width, 2).columns(int(strip.width / 12), 5):
        canvas.fill(dash, canvas.theme.disabled)


def _chips(lens: Lens, marks: MarkList, shows_pads: bool) -> chips.Chips:
    def chip(number: int) -> chips.Chip:
        mark = int(marks.marks[number])
        return chips.Chip(
            place=chips.place_of(lens.board, lens.marks.pad(mark)),
            look=int(lens.mark_looks[mark]),
            note=lens.chip_note(mark),
        )

    known = len(marks.marks) if shows_pads else 0
    return chips.Chips(
        title=in_terms_of(lens.board, marks.title),
        size=f"{marks.total:,}",
        at=chip,
        known=known,
        total=marks.total,
    )


def _width(window: float, scene: Scene) -> float:
    """The usual width, or none beside two panes, which need all the room."""
    return 0 if scene.rival else usual_width(window, scene)


def _label(lens: Lens) -> str:
    if lens.moment.route:
        return "Route"
    return "Table" if lens.board.is_graph else lens.tab


PANEL = Panel(draw, width=_width, label=_label)
