"""The body of a dialog that lists things to choose from."""

from functools import partial

from visualizer.controls.command import Command
from visualizer.controls.list_dialog import COLUMNS, ListColumn, ListDialog, ListItem
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BUTTON, SMALL, SMALL_BOLD

ROW = 24
WIDTHS = {1: 460, 2: 700, 3: 1000}  # By the number of columns.
GAP = 10  # Between columns, and under them.
INDENT = 8
NUMBER_WIDTH = 24


def size_of(dialog: ListDialog) -> tuple[float, float]:
    """The dialog's width, and the height of its list. Both are the same on every page."""
    rows = max(len(column) for column in dialog.columns)
    return WIDTHS[_column_count(dialog)], rows * ROW + GAP


def _column_count(dialog: ListDialog) -> int:
    return min(len(dialog.columns), COLUMNS)


def draw(canvas: Canvas, box: Box, dialog: ListDialog, foot: Box) -> None:
    places = box.inset(-INDENT).columns(_column_count(dialog), GAP)
    for column, place in zip(dialog.columns_on_show, places, strict=False):
        _draw_column(canvas, place, column, dialog)
    if dialog.page_count > 1:
        _draw_pager(canvas, foot, dialog)


def _draw_column(canvas: Canvas, box: Box, column: ListColumn, dialog: ListDialog) -> None:
    for item in column:
        row = box.take_top(ROW)
        if isinstance(item, str):  # A heading, which stands nearer to what is under it.
            row.take_top(4)
            canvas.text(item, row.inset(INDENT), SMALL_BOLD, canvas.theme.muted)
        else:
            _draw_item(canvas, row, item, dialog)


def _draw_item(canvas: Canvas, row: Box, item: ListItem, dialog: ListDialog) -> None:
    theme = canvas.theme
    label = row.inset(INDENT)
    number = label.take_left(NUMBER_WIDTH, INDENT)
    is_too_long = canvas.width_of(item.label, BUTTON) > label.width
    command = Command(name=item.name, label=item.label, run=partial(dialog.choose, item))
    is_hovered = widgets.register(canvas, row, command, hint=item.label if is_too_long else "")
    if item is dialog.selected:
        canvas.rounded(row, theme.tint, 6, edge=theme.accent, edge_width=1.5)
    elif is_hovered:
        canvas.rounded(row, theme.tint, 6)
    canvas.text(item.number, number, SMALL, theme.muted, "right")
    words = item.label
    if is_too_long:  # Cut here, or the canvas would shrink it, and the list would be ragged.
        words = canvas.lines(words, BUTTON, label.width - canvas.width_of("…", BUTTON))[0] + "…"
    canvas.text(words, label, BUTTON)


def _draw_pager(canvas: Canvas, row: Box, dialog: ListDialog) -> None:
    earlier = Command(
        name="list-earlier",
        label="Earlier",
        run=partial(dialog.move_across, -COLUMNS),
        enabled=dialog.page > 0,
    )
    later = Command(
        name="list-later",
        label="Later",
        run=partial(dialog.move_across, COLUMNS),
        enabled=dialog.page < dialog.page_count - 1,
    )
    for command in (earlier, later):
        widgets.button(canvas, row.take_left(84, INDENT), command)
    words = f"Page {dialog.page + 1} of {dialog.page_count}"
    canvas.text(words, row.inset(INDENT), SMALL, canvas.theme.muted)
