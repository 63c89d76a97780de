"""Text fields: a line that slides along to its caret, or a box that wraps."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from visualizer.controls.text_field import TextField, cell_edges
from visualizer.ui.kit import fonts, widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.fonts import Style
from visualizer.ui.kit.theme import blend

TYPE = Style(fonts.MONO, 15)
PADDING, ROW = 10, 20


def height_of(field: TextField) -> float:
    return widgets.HEIGHT + ROW * (field.rows - 1)


def draw(
    canvas: Canvas, box: Box, field: TextField, idle_text: str | None = None, prompt: str = ""
) -> None:
    """`idle_text` stands in for the field's own while it does not have the keyboard."""
    theme, is_active = canvas.theme, canvas.focus == field.name
    canvas.rounded(box, theme.well, 8, theme.accent if is_active else theme.line, 1 + is_active)
    canvas.hotspots.append(Hotspot(field.name, box, None, field, "" if is_active else field.hint))
    text = field.text if is_active or idle_text is None else idle_text
    rows = _rows_in_view(canvas, box, field, text, field.caret if is_active else 0)
    inner = box.centred(box.width - 2 * PADDING, ROW * field.rows)
    for shown in rows:
        line, words = inner.take_top(ROW), text[shown.start : shown.stop]
        if is_active and field.is_selected:
            selection = line.inset().take_left(min(canvas.width_of(words, TYPE), line.width))
            canvas.fill(selection, blend(theme.well, theme.accent, 0.25))
        elif is_active and (field.caret in shown or field.caret == shown.stop == rows[-1].stop):
            x = line.x + min(canvas.width_of(text[shown.start : field.caret], TYPE), line.width)
            canvas.fill(Box(x - 1, line.y, 1.5, line.height), theme.ink)
        canvas.text(words or prompt * (not text), line, TYPE, theme.ink if words else theme.muted)
    if field.rows > 1:
        starts = field.row_starts(columns_of(canvas, box))
        track = Box(box.right - 7, box.y + 6, 4, box.height - 12)
        widgets.scrollbar(canvas, track, starts.index(rows[0].start), field.rows, len(starts))


def columns_of(canvas: Canvas, box: Box) -> int:
    return max(int((box.width - 2 * PADDING) / _pitch(canvas) + 0.01), 1)


def caret_at(canvas: Canvas, box: Box, field: TextField, point: tuple[float, float]) -> int:
    rows = _rows_in_view(canvas, box, field, field.text, field.caret * (canvas.focus == field.name))
    row = int((point[1] - box.centre[1]) / ROW + field.rows / 2)
    shown = rows[min(max(row, 0), len(rows) - 1)]

    def distance(caret: int) -> float:
        x = box.x + PADDING + canvas.width_of(field.text[shown.start : caret], TYPE)
        return abs(x - point[0])

    return min(range(shown.start, shown.stop + (shown is rows[-1])), key=distance)


def _pitch(canvas: Canvas) -> float:
    return canvas.width_of("0" * 20, TYPE) / 20


def _rows_in_view(canvas: Canvas, box: Box, field: TextField, text: str, caret: int) -> list[range]:
    """The characters of each row, such that the caret is among them."""
    columns = columns_of(canvas, box)
    if field.rows == 1:
        edges = cell_edges(text)
        first = bisect_left(edges, edges[min(caret, len(text))] - columns)
        return [range(first, bisect_right(edges, edges[first] + columns) - 1)]
    rows = [range(start, stop) for start, stop in pairwise([*field.row_starts(columns), len(text)])]
    first = max(sum(row.start <= caret for row in rows) - field.rows, 0)
    return rows[first : first + field.rows]
