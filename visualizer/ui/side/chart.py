"""A bar chart that stays legible from two bars to thousands."""

import numpy as np

from visualizer.replay.explainers.base import Chart
from visualizer.replay.looks import Look
from visualizer.session.view import Pointed
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, SMALL, Style

VALUE = Style(BOLD, 12)
LABEL = Style(REGULAR, 11.5)
TEXT_HEIGHT = 16
# A slot is the room for one bar and the gap after it.
WIDEST_SLOT = 46
NARROWEST_SLOT = 5
LOWEST_BAR = 1.5


def draw(canvas: Canvas, chart: Chart, box: Box, lit: tuple[int, int] | None) -> None:
    """Draws the chart, or an even sample of its bars if there are too many to fit.

    `lit` is the first and the last of the bars that are pointed at.
    """
    muted = canvas.theme.muted
    box = box.inset()
    canvas.text(chart.title, box.take_top(20), SMALL, muted)
    count = len(chart.values)
    if not count:
        return
    notes = box.take_bottom(2 * TEXT_HEIGHT if chart.finished is not None else 0)
    for note in chart.note.splitlines():
        canvas.text(note, notes.take_top(TEXT_HEIGHT), LABEL, muted)
    foot = box.take_bottom(TEXT_HEIGHT, 2)
    headroom = box.take_top(TEXT_HEIGHT)
    tallest = max(int(chart.values.max()), 1)
    slots = min(count, int(box.width / NARROWEST_SLOT))
    shown = np.linspace(0, count - 1, slots).round().astype(int).tolist()
    slot = min(box.width / slots, WIDEST_SLOT)
    gap = min(slot * 0.18, 7) if slot > 8 else 0
    widest_label = canvas.width_of(str(chart.labels.max()), LABEL)
    widest_text = max(canvas.width_of(f"{tallest:,}*", VALUE), widest_label)
    labels_each_bar = slot >= widest_text + 4

    area = Box(box.x, headroom.y, slot * slots, foot.bottom - headroom.y)
    _make_pointable(canvas, area, slot, starts=[*shown, count])
    lit_index = lit[0] if lit else None
    for place, index in enumerate(shown):
        value = int(chart.values[index])
        height = max(box.height * value / tallest, LOWEST_BAR)
        bar = Box(box.x + place * slot, box.bottom - height, slot - gap, height)
        _draw_bar(canvas, bar, chart, index, value, is_lit=index == lit_index)
        if labels_each_bar:
            x = bar.x - gap / 2
            above = Box(x, bar.y - TEXT_HEIGHT, slot, TEXT_HEIGHT)
            below = Box(x, foot.y, slot, TEXT_HEIGHT)
            canvas.text(f"{value:,}{_suffix(chart, index)}", above.inset(-6), VALUE, align="centre")
            canvas.text(str(chart.labels[index]), below, LABEL, muted, "centre")
    if not labels_each_bar:
        canvas.text(_caption(chart, tallest, lit_index), headroom, LABEL, muted)
        canvas.text(str(chart.labels[0]), foot, LABEL, muted)
        canvas.text(f"{chart.labels[-1]}{_suffix(chart, count - 1)}", foot, LABEL, muted, "right")


def _suffix(chart: Chart, index: int) -> str:
    is_clipped = chart.first_clipped is not None and index >= chart.first_clipped
    is_unfinished = chart.is_unfinished and index == len(chart.values) - 1
    return ("+" if is_unfinished else "") + ("*" if is_clipped else "")


def _make_pointable(canvas: Canvas, area: Box, slot: float, starts: list[int]) -> None:
    """Lets the mouse point at bars. Slot n covers the bars from `starts[n]` to `starts[n + 1]`."""
    last_place = len(starts) - 2

    def bars_at(x: float, y: float) -> Pointed:
        place = min(int((x - area.x) / slot), last_place)
        return Pointed(bars=(starts[place], starts[place + 1] - 1))

    canvas.pointables.append((area, bars_at))


def _draw_bar(canvas: Canvas, bar: Box, chart: Chart, index: int, value: int, is_lit: bool) -> None:
    fills = canvas.theme.fills
    canvas.fill(bar, fills[int(chart.looks[index])])
    if chart.finished is not None and chart.finished_looks is not None:
        done = int(chart.finished[index])
        if 0 < done < value:
            finished_part = bar.inset().take_bottom(bar.height * done / value)
            canvas.fill(finished_part, fills[int(chart.finished_looks[index])])
    if is_lit:
        canvas.fill(bar, fills[Look.LIT])


def _caption(chart: Chart, tallest: int, lit_index: int | None) -> str:
    """The caption over bars too narrow to label: the highlighted value, or else the largest."""
    if lit_index is not None and lit_index < len(chart.values):
        return f"{chart.labels[lit_index]}: {chart.values[lit_index]:,}"
    return f"largest: {tallest:,}"
