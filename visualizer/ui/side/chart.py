"""A bar chart that stays legible from two bars to thousands."""

import numpy as np

from visualizer.model.lenses.base import Chart
from visualizer.model.looks import Look
from visualizer.model.view import Pointed
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, REGULAR, SMALL, Style

VALUE, LABEL = Style(BOLD, 12), Style(REGULAR, 11.5)
WIDEST_SLOT, NARROWEST_SLOT = 46, 5


def draw(canvas: Canvas, chart: Chart, box: Box, lit: tuple[int, int] | None) -> None:
    theme, box = canvas.theme, box.inset()
    canvas.text(chart.title, box.take_top(20), SMALL, theme.muted)
    count = len(chart.values)
    if not count:
        return
    labels, headroom = box.take_bottom(16, 2), box.take_top(16)
    tallest = max(int(chart.values.max()), 1)
    bars = min(count, int(box.width / NARROWEST_SLOT))
    shown = np.linspace(0, count - 1, bars).round().astype(int)
    slot = min(box.width / len(shown), WIDEST_SLOT)
    widest_label = canvas.width_of(str(chart.labels.max()), LABEL)
    widest_text = max(canvas.width_of(f"{tallest:,}", VALUE), widest_label)
    is_roomy = slot >= widest_text + 4
    gap = min(slot * 0.18, 7) if slot > 8 else 0
    starts = [*shown.tolist(), count]

    def bars_at(x: float, y: float) -> Pointed:
        place = min(int((x - box.x) / slot), len(shown) - 1)
        return Pointed(bars=(starts[place], starts[place + 1] - 1))

    canvas.pointables.append(
        (Box(box.x, headroom.y, slot * len(shown), labels.bottom - headroom.y), bars_at)
    )
    for place, index in enumerate(shown.tolist()):
        value = int(chart.values[index])
        height = max(box.height * value / tallest, 1.5)
        bar = Box(box.x + place * slot, box.bottom - height, slot - gap, height)
        canvas.fill(bar, theme.fills[int(chart.looks[index])])
        if chart.finished is not None and chart.finished_looks is not None:
            done, look = int(chart.finished[index]), int(chart.finished_looks[index])
            if 0 < done < value:
                canvas.fill(bar.inset().take_bottom(height * done / value), theme.fills[look])
        if lit and lit[0] == index:
            canvas.fill(bar, theme.fills[Look.LIT])
        if is_roomy:
            column = bar.inset(-gap / 2)
            canvas.text(f"{value:,}", Box(column.x, bar.y - 16, slot, 16), VALUE, align="centre")
            foot = Box(column.x, labels.y, slot, 16)
            canvas.text(str(chart.labels[index]), foot, LABEL, theme.muted, "centre")
    if not is_roomy:
        pointed = lit and lit[0] < count and f"{chart.labels[lit[0]]}: {chart.values[lit[0]]:,}"
        canvas.text(pointed or f"largest: {tallest:,}", headroom, LABEL, theme.muted)
        canvas.text(str(chart.labels[0]), labels, LABEL, theme.muted)
        canvas.text(str(chart.labels[-1]), labels, LABEL, theme.muted, "right")
