"""The default panel: the frontier or the route, and the chart."""

from visualizer.model.lenses import Lens
from visualizer.model.lenses.base import MarkList
from visualizer.model.scene import Show
from visualizer.model.view import Pointed, View
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.side import Panel, chart, chips, route

LEAST_LISTS, LEAST_CHART = 2 * (chips.TITLE + chips.ROW) + 20, 88


def draw(canvas: Canvas, box: Box, view: View, pointed: Pointed) -> None:
    """When room is short, the chart gives way."""
    picture = view.pictures[0]
    if (lens := picture.lens) is None:
        return
    least = route.least_height(picture.shortest) if lens.moment.route else LEAST_LISTS
    if box.height >= least + LEAST_CHART and (bars := lens.chart()):
        height = min(max(box.height * 0.36, LEAST_CHART), box.height - least, 190)
        chart.draw(canvas, bars, box.take_bottom(height, 4), pointed.bars)
    if lens.moment.route:
        route.draw(canvas, box, picture, lens, view.controls and view.controls.commands)
        return
    lists = lens.lists()
    if lens.joins_lists:
        canvas.rounded(box, canvas.theme.panel, 10, canvas.theme.disabled, 1.5)
        box = box.inset(9, 4)
    rows = int((box.height - len(lists) * chips.TITLE - 8 * lens.joins_lists) / chips.ROW)
    shares = _shares(rows, [marks.total for marks in lists])
    for number, marks in enumerate(lists):
        if number and lens.joins_lists:
            _draw_boundary(canvas, box.take_top(8))
        place = box.take_top(chips.TITLE + shares[number] * chips.ROW)
        # While a jump waits, the pads would only flicker past, and drawing them slows it down.
        _draw_list(canvas, place, lens, marks, 0 if view.is_waiting else len(marks.marks))


def _shares(rows: int, totals: list[int]) -> list[int]:
    """Rows for each list: equal shares, unless one is short and the other needs more."""
    if len(totals) == 1 or rows < 2:
        return [rows] * len(totals)
    first, second = (max(-(-total // 3), 1) for total in totals)  # Three chips always fit a row.
    own = (
        min(max(first, rows // 2), rows - second) if second <= rows // 2 else min(first, rows // 2)
    )
    return [own, rows - own]


def _draw_boundary(canvas: Canvas, strip: Box) -> None:
    for dash in strip.centred(strip.width, 2).columns(int(strip.width / 12), 5):
        canvas.fill(dash, canvas.theme.ink)


def _draw_list(canvas: Canvas, box: Box, lens: Lens, marks: MarkList, known: int) -> None:
    def chip(number: int) -> chips.Chip:
        mark = int(marks.marks[number])
        return chips.Chip(lens.marks.pad(mark), int(lens.mark_looks[mark]), lens.chip_note(mark))

    chips.draw(canvas, box, (marks.title, f"{marks.total:,}"), chip, known, marks.total)


def _width(window: float, is_split: bool) -> float:
    return 0 if is_split else 304 if window < 1100 else 360


PANEL = Panel(Show.FRONTIER, lambda lens: "Route" if lens.moment.route else lens.tab, _width, draw)
