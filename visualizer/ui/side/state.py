"""The default panel: the frontier or the route, the chart and the legend."""

from visualizer.model.lenses import Lens
from visualizer.model.lenses.base import MarkList
from visualizer.model.view import View
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.panels import figures
from visualizer.ui.side import Panel, chart, chips, route

LEAST_LISTS, LEAST_CHART = 2 * (chips.TITLE + chips.ROW), 88


def draw(canvas: Canvas, box: Box, view: View, lens: Lens) -> None:
    """When room is short, the legend gives way first, and then the chart."""
    picture = view.pictures[0]
    entries, bars = picture.legend(), lens.chart()
    least = route.least_height(picture.shortest) if lens.moment.route else LEAST_LISTS
    has_chart = bars is not None and box.height >= least + LEAST_CHART
    spare_rows = int((box.height - least - LEAST_CHART * has_chart - 8) / figures.LEGEND_ROW)
    if (rows := min(len(figures.legend_rows(canvas, entries, box.width)), spare_rows)) > 0:
        figures.draw_legend(canvas, entries, box.take_bottom(rows * figures.LEGEND_ROW, 8))
    if bars and has_chart:
        height = min(max(box.height * 0.42, LEAST_CHART), box.height - least, 170)
        chart.draw(canvas, bars, box.take_bottom(height))
    if lens.moment.route:
        route.draw(canvas, box, picture, lens.run.missed, view.controls and view.controls.commands)
        return
    lists = lens.lists()
    rows = int((box.height - len(lists) * chips.TITLE) / chips.ROW)
    for number, marks in enumerate(lists):
        place = box.take_top(chips.TITLE + (rows + number) // len(lists) * chips.ROW)
        # While a jump waits, the pads would only flicker past, and drawing them slows it down.
        _draw_list(canvas, place, lens, marks, 0 if view.is_waiting else len(marks.marks))


def _draw_list(canvas: Canvas, box: Box, lens: Lens, marks: MarkList, known: int) -> None:
    def chip(number: int) -> chips.Chip:
        mark = int(marks.marks[number])
        return chips.Chip(lens.marks.pad(mark), int(lens.mark_looks[mark]), lens.chip_note(mark))

    chips.draw(canvas, box, (marks.title, f"{marks.total:,}"), chip, known, marks.total)


def _width(window: float, is_split: bool) -> float:
    return 0 if is_split else 304 if window < 1100 else 360


PANEL = Panel(None, lambda lens: "Route" if lens.moment.route else lens.tab, _width, draw)
