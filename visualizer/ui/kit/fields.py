"""Text fields: a line that slides along to its caret, or a box that wraps."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from visualizer.controls.text_field import TextField, cell_edges
from visualizer.ui.kit import fonts, widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.colours import blend
from visualizer.ui.kit.fonts import Style

TYPE = Style(fonts.MONO, 15)
PADDING = 10
ROW = 20
CARET_WIDTH = 1.5
SELECTION_TINT = 0.25  # The share of the accent colour behind selected text.


def height_of(field: TextField) -> float:
    return widgets.HEIGHT + ROW * (field.rows - 1)


def draw(
    canvas: Canvas, box: Box, field: TextField, idle_text: str | None = None, prompt: str = ""
) -> None:
    """Draw a field, and make it clickable.

    `idle_text` stands in for the field's text while it does not have the keyboard. `prompt` is
    shown when there is no text.
    """
    theme = canvas.theme
    is_active = canvas.focus == field.name
    if is_active:
        canvas.rounded(box, theme.background, edge=theme.accent, edge_width=2)
    else:
        canvas.rounded(box, theme.background, edge=theme.line)
    hint = "" if is_active else field.hint
    canvas.hotspots.append(Hotspot(name=field.name, box=box, hint=hint))
    text = field.text if is_active or idle_text is None else idle_text
    rows = _rows_in_view(canvas, box, field, text)
    inner = box.centred(box.width - 2 * PADDING, ROW * field.rows)
    for row in rows:
        line = inner.take_top(ROW)
        if is_active:
            _draw_selection_or_caret(canvas, line, field, row, last_stop=rows[-1].stop)
        words = text[row.start : row.stop]
        if words:
            canvas.text(words, line, TYPE, theme.ink)
        else:
            canvas.text("" if text else prompt, line, TYPE, theme.muted)
    if field.rows > 1:
        starts = field.row_starts(columns_of(canvas, box))
        track = Box(x=box.right - 7, y=box.y + 6, width=4, height=box.height - 12)
        widgets.scrollbar(canvas, track, starts.index(rows[0].start), field.rows, len(starts))


def _draw_selection_or_caret(
    canvas: Canvas, line: Box, field: TextField, row: range, last_stop: int
) -> None:
    theme = canvas.theme

    def width_up_to(stop: int) -> float:
        return min(canvas.width_of(field.text[row.start : stop], TYPE), line.width)

    if field.is_selected:
        selection = Box(line.x, line.y, width_up_to(row.stop), line.height)
        canvas.fill(selection, blend(theme.background, theme.accent, SELECTION_TINT))
    elif field.caret in row or field.caret == row.stop == last_stop:
        x = line.x + width_up_to(field.caret)
        canvas.fill(Box(x - 1, line.y, CARET_WIDTH, line.height), theme.ink)


def columns_of(canvas: Canvas, box: Box) -> int:
    columns = (box.width - 2 * PADDING) / canvas.letter_width(TYPE)
    return max(int(columns + 0.01), 1)  # A rounding error must not cost a column.


def caret_at(canvas: Canvas, box: Box, field: TextField, point: tuple[float, float]) -> int:
    rows = _rows_in_view(canvas, box, field, field.text)
    row_number = int((point[1] - box.centre[1]) / ROW + field.rows / 2)
    row = rows[min(max(row_number, 0), len(rows) - 1)]
    places = list(row)
    if row is rows[-1]:  # The end of any other row is the start of the next.
        places.append(row.stop)

    def distance(caret: int) -> float:
        x = box.x + PADDING + canvas.width_of(field.text[row.start : caret], TYPE)
        return abs(x - point[0])

    return min(places, key=distance)


def _rows_in_view(canvas: Canvas, box: Box, field: TextField, text: str) -> list[range]:
    """The indices in `text` of each visible row. An active field is scrolled to its caret."""
    caret = field.caret if canvas.focus == field.name else 0
    columns = columns_of(canvas, box)
    if field.rows == 1:
        edges = cell_edges(text)
        first = bisect_left(edges, edges[min(caret, len(text))] - columns)
        return [range(first, bisect_right(edges, edges[first] + columns) - 1)]
    rows = [range(start, stop) for start, stop in pairwise([*field.row_starts(columns), len(text)])]
    rows_up_to_caret = [row for row in rows if row.start <= caret]
    first = max(len(rows_up_to_caret) - field.rows, 0)
    return rows[first : first + field.rows]
