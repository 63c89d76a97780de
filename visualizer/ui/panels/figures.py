"""The counters and the legend, which the side panel and the compared panes share."""

from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.stage.picture import Entry
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import FIGURE, SMALL, Style
from visualizer.ui.themes import SHAPES

LEGEND_ROW = 20
SWATCH = 22


def draw_counters(canvas: Canvas, lens: Lens, box: Box) -> None:
    theme, moment, counters = canvas.theme, lens.moment, lens.counters()
    box = box.inset()
    gap = 10
    if box.width < 270:
        counters = [(value, label.removeprefix("pads ")) for value, label in counters]
    label_width = min(canvas.width_of(counters[0][1], SMALL), box.width * 0.3)
    first = box.take_left(max(box.width * 0.23, label_width), gap)
    boxes = [first, *box.columns(len(counters) - 1, gap)]
    numbers = ["–" if value is None else f"{value:,}" for value, _ in counters]
    size = min(FIGURE.size, (box.height - 18) * 0.85)
    for number, place in zip(numbers, boxes, strict=True):
        size = min(size, int(FIGURE.size * 0.88 * place.width / canvas.width_of(number, FIGURE)))
    for number, (_, label), place in zip(numbers, counters, boxes, strict=True):
        is_result = place is first and moment.is_end and moment.run.hops is not None
        canvas.text(label, place.take_bottom(18), SMALL, theme.muted)
        ink = theme.route if is_result else theme.ink
        canvas.text(number, place, Style(FIGURE.face, size), ink)


def legend_rows(
    canvas: Canvas, entries: list[Entry], width: float
) -> list[list[tuple[Entry, float]]]:
    """Entries with their widths: in even columns in a panel, and flowing in a wide strip."""
    rows: list[list[tuple[Entry, float]]] = [[]]
    for entry in entries:
        own = SWATCH + canvas.width_of(entry[1], SMALL) + 14
        own = min(own, width) if width > 340 else width / 2 if own - 22 <= width / 2 else width
        if sum(taken for _, taken in rows[-1]) + own > width + 0.1:
            rows.append([])
        rows[-1].append((entry, own))
    return rows


def draw_legend(canvas: Canvas, entries: list[Entry], box: Box) -> None:
    rows = legend_rows(canvas, entries, box.width)[: int(box.height / LEGEND_ROW + 0.01)]
    box = box.centred(box.width, len(rows) * LEGEND_ROW)
    for entries_in_row in rows:
        row = box.take_top(LEGEND_ROW)
        for (sign, label), width in entries_in_row:
            place = row.take_left(width)
            _draw_sign(canvas, sign, place.take_left(SWATCH - 6, 6))
            canvas.text(label, place, SMALL, canvas.theme.muted)


def _draw_sign(canvas: Canvas, sign: Look | str, box: Box) -> None:
    theme = canvas.theme
    if isinstance(sign, Look):
        if sign is Look.EMPTY:
            canvas.text("#", box, SMALL, theme.ink, "centre")
        else:
            canvas.icon(SHAPES.get(sign, "square"), box, 15, theme.fills[sign])
    else:
        colour = {"thick-ring": theme.route, "solid-hop": theme.ink}.get(sign, theme.muted)
        canvas.icon(sign, box, 15, colour)
