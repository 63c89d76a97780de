"""Text fields: a line that slides along to its caret, or a box that wraps."""

from itertools import pairwise

from visualizer.controls.text_field import TextField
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
    text, pitch = field.text if is_active or idle_text is None else idle_text, _pitch(canvas)
    rows = _rows_in_view(canvas, box, field, len(text), field.caret if is_active else 0)
    inner = box.centred(box.width - 2 * PADDING, ROW * field.rows)
    for shown in rows:
        line, words = inner.take_top(ROW), text[shown.start : shown.stop]
        if is_active and field.is_selected:
            selection = line.inset().take_left(len(words) * pitch)
            canvas.fill(selection, blend(theme.well, theme.accent, 0.25))
        elif is_active and (field.caret in shown or field.caret == shown.stop == rows[-1].stop):
            x = line.x + (field.caret - shown.start) * pitch
            canvas.fill(Box(x - 1, line.y, 1.5, line.height), theme.ink)
        canvas.text(words or prompt * (not text), line, TYPE, theme.ink if words else theme.muted)
    if field.rows > 1:
        starts = field.row_starts(columns_of(canvas, box))
        track = Box(box.right - 7, box.y + 6, 4, box.height - 12)
        widgets.scrollbar(canvas, track, starts.index(rows[0].start), field.rows, len(starts))


def columns_of(canvas: Canvas, box: Box) -> int:
    return max(int((box.width - 2 * PADDING) / _pitch(canvas) + 0.01), 1)


def caret_at(canvas: Canvas, box: Box, field: TextField, point: tuple[float, float]) -> int:
    rows = _rows_in_view(
        canvas, box, field, len(field.text), field.caret * (canvas.focus == field.name)
    )
    row = int((point[1] - box.centre[1]) / ROW + field.rows / 2)
    shown = rows[min(max(row, 0), len(rows) - 1)]
    column = max(round((point[0] - box.x - PADDING) / _pitch(canvas)), 0)
    return min(shown.start + column, shown.stop - (shown is not rows[-1]))


def _pitch(canvas: Canvas) -> float:
    return canvas.width_of("0" * 20, TYPE) / 20


def _rows_in_view(
    canvas: Canvas, box: Box, field: TextField, length: int, caret: int
) -> list[range]:
    """The characters of each row, such that the caret is among them."""
    columns = columns_of(canvas, box)
    if field.rows == 1:
        first = max(caret - columns, 0)
        return [range(first, min(first + columns, length))]
    rows = [range(start, stop) for start, stop in pairwise([*field.row_starts(columns), length])]
    first = max(sum(row.start <= caret for row in rows) - field.rows, 0)
    return rows[first : first + field.rows]
