"""The default panel: the frontier or the route, and the chart."""

from visualizer.model.lenses import Lens
from visualizer.model.lenses.base import MarkList
from visualizer.model.view import View
from visualizer.ui import chips
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.side import Panel, chart, route, usual_width

LEAST_LISTS, LEAST_CHART = 2 * (chips.TITLE + chips.ROW) + 20, 88


def draw(canvas: Canvas, box: Box, view: View) -> None:
    """When room is short, the chart gives way."""
    picture = view.pictures[0]
    if (lens := picture.lens) is None:
        return
    least = route.least_height(picture.shortest) if lens.moment.route else LEAST_LISTS
    if box.height >= least + LEAST_CHART and (bars := lens.chart()):
        height = min(max(box.height * 0.36, LEAST_CHART), box.height - least, 190)
        chart.draw(canvas, bars, box.take_bottom(height, 4), view.pointed.bars)
    if lens.moment.route:
        route.draw(canvas, box, picture, lens, view.controls and view.controls.commands)
        return
    # While a jump waits, the pads would only flicker past, and drawing them slows it down.
    lists = [_chips(lens, marks, not view.is_waiting) for marks in lens.lists()]
    if lens.joins_lists:
        canvas.rounded(box, canvas.theme.panel, 10, canvas.theme.disabled, 1.5)
        box = box.inset(9, 4)
    rows = int((box.height - len(lists) * chips.TITLE - 8 * lens.joins_lists) / chips.ROW)
    shares = _shares(rows, [listed.rows(canvas, box.width) for listed in lists])
    for number, listed in enumerate(lists):
        if number and lens.joins_lists:
            _draw_boundary(canvas, box.take_top(8))
        chips.draw(canvas, box.take_top(chips.TITLE + shares[number] * chips.ROW), listed)


def _shares(rows: int, needed: list[int]) -> list[int]:
    """Rows for each list: equal shares, unless one is short and the other needs more."""
    if len(needed) == 1 or rows < 2:
        return [rows] * len(needed)
    first, second = needed
    own = (
        min(max(first, rows // 2), rows - second) if second <= rows // 2 else min(first, rows // 2)
    )
    return [own, rows - own]


def _draw_boundary(canvas: Canvas, strip: Box) -> None:
    for dash in strip.centred(strip.width, 2).columns(int(strip.width / 12), 5):
        canvas.fill(dash, canvas.theme.ink)


def _chips(lens: Lens, marks: MarkList, shows_pads: bool) -> chips.Chips:
    def chip(number: int) -> chips.Chip:
        mark = int(marks.marks[number])
        return chips.Chip(lens.marks.pad(mark), int(lens.mark_looks[mark]), lens.chip_note(mark))

    known = len(marks.marks) if shows_pads else 0
    return chips.Chips(marks.title, f"{marks.total:,}", chip, known, marks.total)


def _width(window: float, is_split: bool) -> float:
    """Two panes need all the room."""
    return 0 if is_split else usual_width(window, is_split)


def _label(lens: Lens) -> str:
    return "Route" if lens.moment.route else lens.tab


PANEL = Panel(draw, width=_width, label=_label)
