"""An open menu."""

from visualizer.controls.command import Column, Command, Stepper, key_name
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BUTTON, SMALL, SMALL_BOLD

ROW = 32
PADDING = 8
TICK_WIDTH = 28  # The room for the tick before a switch.
ARROW = 20  # The room for the arrow after an item that opens another menu.


def draw(canvas: Canvas, opener_name: str, columns: list[Column]) -> None:
    opener = canvas.hotspot(opener_name)
    if opener is None or not all(columns):
        return
    widths = [_column_width(canvas, column) for column in columns]
    height = max(len(column) for column in columns) * ROW + 2 * PADDING
    opens_upward = opener.box.y > canvas.bounds.height * widgets.OPENS_UPWARD
    y = opener.box.y - 6 - height if opens_upward else opener.box.bottom + 6
    box = Box(opener.box.x, y, sum(widths) + PADDING * (len(columns) + 1), height)
    box = box.kept_within(canvas.bounds.inset(8, 8))
    canvas.card(box, canvas.theme.panel, 12, canvas.theme.disabled)
    canvas.open_popup(box)
    inner = box.inset(PADDING, PADDING)
    for column, width in zip(columns, widths, strict=True):
        _draw_column(canvas, column, inner.take_left(width, PADDING))


def _draw_column(canvas: Canvas, column: Column, box: Box) -> None:
    has_ticks = any(_is_switch(item) for item in column)
    for item in column:
        row = box.take_top(ROW)
        if isinstance(item, str):  # A heading.
            canvas.text(item, row.inset(10), SMALL_BOLD, canvas.theme.muted)
        elif isinstance(item, Stepper):
            _draw_stepper(canvas, item, row)
        else:
            _draw_item(canvas, item, row, has_ticks=has_ticks)


def _is_switch(item: str | Command | Stepper) -> bool:
    return isinstance(item, Command) and item.checked is not None and not item.opens_menu


def _column_width(canvas: Canvas, column: Column) -> float:
    return max(_item_width(canvas, item) for item in column)


def _item_width(canvas: Canvas, item: str | Command | Stepper) -> float:
    if isinstance(item, str):
        return canvas.width_of(item, SMALL_BOLD) + 20
    if isinstance(item, Stepper):
        return canvas.width_of(item.label, BUTTON) + TICK_WIDTH + 112
    return canvas.width_of(item.label, BUTTON) + TICK_WIDTH + 14 + _key_room(canvas, item)


def _key_room(canvas: Canvas, command: Command) -> float:
    if command.keys:
        return max(canvas.width_of(key_name(command.keys[0]), SMALL) + 12, 50)
    return ARROW if command.opens_menu else 0


def _draw_item(canvas: Canvas, command: Command, row: Box, has_ticks: bool) -> None:
    theme = canvas.theme
    is_hovered = widgets.register(canvas, row.inset(0, 2), command, command.hint)
    if is_hovered or (command.enabled and canvas.focus == command.name):
        canvas.rounded(row.inset(0, 2), theme.tint, 7)
    tick = row.take_left(TICK_WIDTH if has_ticks else 10)
    if command.checked:
        canvas.icon("tick", tick, 13, theme.accent)
    row.take_right(8)
    if command.opens_menu:
        canvas.icon("right", row.take_right(ARROW), 11, theme.muted)
    if command.keys:
        key = key_name(command.keys[0])
        ink = theme.muted if command.enabled else theme.disabled
        canvas.text(key, row.take_right(_key_room(canvas, command)), SMALL, ink, "right")
    canvas.text(command.label, row, BUTTON, theme.ink if command.enabled else theme.disabled)


def _draw_stepper(canvas: Canvas, stepper: Stepper, row: Box) -> None:
    row.take_left(TICK_WIDTH)
    controls = row.take_right(102).inset(2, 3)
    canvas.text(stepper.label, row, BUTTON)
    widgets.button(canvas, controls.take_left(26), stepper.less, icon="minus", closes_menu=False)
    widgets.button(canvas, controls.take_right(26), stepper.more, icon="plus", closes_menu=False)
    canvas.text(str(stepper.value), controls, BUTTON, align="centre")
