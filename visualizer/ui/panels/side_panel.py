"""The panel beside the board: counters, the frontier or the route, the chart and the legend."""

from dataclasses import replace

from visualizer.model.command import Command
from visualizer.model.commands import COMMANDS
from visualizer.model.legend import legend
from visualizer.model.lenses import Lens
from visualizer.model.lenses.base import MarkList
from visualizer.model.session import Session
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, Style
from visualizer.ui.layout import Layout
from visualizer.ui.panels import chart, chips, code, figures, route_panel, welcome

TAB = Style(BOLD, 14.5)
LEAST_LISTS, LEAST_CHART = 2 * (chips.TITLE + chips.ROW), 88


def draw(canvas: Canvas, session: Session, layout: Layout) -> None:
    box, stage = layout.side.inset(), session.stage
    canvas.fill(box, canvas.theme.panel)
    canvas.fill(box.take_left(1), canvas.theme.line)
    is_low = box.height < 470
    box = box.inset(16 if layout.is_narrow else 22, 8 if is_low else 14)
    if not stage.lenses:
        welcome.draw(canvas, session, box)
        return
    lens = stage.lenses[0]
    if layout.is_split:
        # A mistake's code is the one to read, whichever pane it is in.
        code.draw(
            canvas,
            session,
            next((one for one in stage.lenses if one.moment.run.search.fault), lens),
            box,
            titled=True,
        )
        return
    figures.draw_counters(canvas, lens, box.take_top(52 if is_low else 60, 2 if is_low else 8))
    if canvas.has_controls:
        _draw_tabs(canvas, session, lens, box.take_top(34, 6))
    if stage.scene.code:
        code.draw(canvas, session, lens, box, titled=False)
    else:
        _draw_state(canvas, session, lens, box)


def _draw_tabs(canvas: Canvas, session: Session, lens: Lens, box: Box) -> None:
    theme, toggle = canvas.theme, COMMANDS["code"]
    canvas.fill(Box(box.x, box.bottom - 1, box.width, 1), theme.line)
    for is_code, label in enumerate(("Route" if lens.moment.route else lens.tab, "Code")):
        place = box.take_left(canvas.width_of(label, TAB) + 8, 18)
        is_shown = session.stage.scene.code == is_code
        command: Command = replace(
            toggle, name=f"tab-{is_code}", verb=(lambda s: None) if is_shown else toggle.verb
        )
        _, is_hovered = widgets.register(
            canvas, session, place, command, "" if is_shown else "Switch tabs  ·  K"
        )
        canvas.text(
            label,
            place,
            TAB,
            theme.accent if is_shown else theme.ink if is_hovered else theme.muted,
            "centre",
        )
        if is_shown:
            canvas.fill(place.inset().take_bottom(3), theme.accent)


def _draw_state(canvas: Canvas, session: Session, lens: Lens, box: Box) -> None:
    """When room is short, the legend gives way first, and then the chart."""
    entries, bars = legend(session, lens), lens.chart()
    least = route_panel.least_height(session) if lens.moment.route else LEAST_LISTS
    has_chart = bars is not None and box.height >= least + LEAST_CHART
    spare_rows = int((box.height - least - LEAST_CHART * has_chart - 8) / figures.LEGEND_ROW)
    if (rows := min(len(figures.legend_rows(canvas, entries, box.width)), spare_rows)) > 0:
        figures.draw_legend(canvas, entries, box.take_bottom(rows * figures.LEGEND_ROW, 8))
    if bars and has_chart:
        height = min(max(box.height * 0.42, LEAST_CHART), box.height - least, 170)
        chart.draw(canvas, bars, box.take_bottom(height))
    if lens.moment.route:
        route_panel.draw(canvas, session, lens, box)
        return
    lists = lens.lists()
    rows = int((box.height - len(lists) * chips.TITLE) / chips.ROW)
    for number, marks in enumerate(lists):
        own_rows = (rows + number) // len(lists)
        _draw_list(canvas, session, lens, marks, box.take_top(chips.TITLE + own_rows * chips.ROW))


def _draw_list(canvas: Canvas, session: Session, lens: Lens, marks: MarkList, box: Box) -> None:
    def chip(number: int) -> chips.Chip:
        mark = int(marks.marks[number])
        return chips.Chip(lens.marks.pad(mark), int(lens.mark_looks[mark]), lens.chip_note(mark))

    # While a jump waits, the pads would only flicker past, and drawing them slows the recording.
    known = 0 if session.stage.playback.is_waiting else len(marks.marks)
    chips.draw(canvas, box, marks.title, marks.total, chip, known, session.list_scroll)
