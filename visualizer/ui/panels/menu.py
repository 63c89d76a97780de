"""An open menu."""

from visualizer.model.command import Command
from visualizer.model.menus import MENUS, Column, Stepper
from visualizer.model.session import Session
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BUTTON, SMALL, SMALL_BOLD

ROW, PADDING, TICK = 32, 8, 28


def draw(canvas: Canvas, session: Session, name: str) -> None:
    theme, opener = canvas.theme, canvas.hotspot(f"menu-{name}")
    if opener is None:
        return
    columns = MENUS[name](session)
    widths = [_width(canvas, column) for column in columns]
    height = max(map(len, columns)) * ROW + 2 * PADDING
    below = opener.box.bottom + 6
    y = (
        below
        if below + height < canvas.bounds.bottom or name != "speed"
        else opener.box.y - 6 - height
    )
    box = Box(opener.box.x, y, sum(widths) + PADDING * (len(columns) + 1), height)
    box = box.kept_within(canvas.bounds.inset(8, 8))
    canvas.rounded(box, theme.panel, 12, theme.disabled)
    canvas.open_popup(box)
    inner = box.inset(PADDING, PADDING)
    for column, width in zip(columns, widths, strict=True):
        strip = inner.take_left(width, PADDING)
        for item in column:
            row = strip.take_top(ROW)
            if isinstance(item, str):
                canvas.text(item, row.inset(10), SMALL_BOLD, theme.muted)
            elif isinstance(item, Stepper):
                _draw_stepper(canvas, session, item, row)
            else:
                _draw_item(
                    canvas,
                    session,
                    item,
                    row,
                    any(isinstance(one, Command) and one.checked for one in column),
                )


def _width(canvas: Canvas, column: Column) -> float:
    def own(item: str | Command | Stepper) -> float:
        if isinstance(item, str):
            return canvas.width_of(item, SMALL_BOLD) + 20
        if isinstance(item, Stepper):
            return canvas.width_of(item.label, BUTTON) + TICK + 112
        return canvas.width_of(item.label, BUTTON) + TICK + 14 + (54 if item.keys else 0)

    return max(map(own, column))


def _draw_item(
    canvas: Canvas, session: Session, command: Command, row: Box, has_ticks: bool
) -> None:
    theme = canvas.theme
    is_enabled, is_hovered = widgets.register(
        canvas, session, row.inset(0, 2), command, command.hint
    )
    if is_hovered or (is_enabled and session.focus == command.name):
        canvas.rounded(row.inset(0, 2), theme.tint, 7)
    tick = row.take_left(TICK if has_ticks else 10)
    if command.checked and command.checked(session):
        canvas.icon("tick", tick, 13, theme.accent)
    row.take_right(8)
    if command.keys:
        key = widgets.key_name(command.keys[0])
        canvas.text(
            key, row.take_right(50), SMALL, theme.muted if is_enabled else theme.disabled, "right"
        )
    canvas.text(command.label, row, BUTTON, theme.ink if is_enabled else theme.disabled)


def _draw_stepper(canvas: Canvas, session: Session, stepper: Stepper, row: Box) -> None:
    ink = canvas.theme.disabled if stepper.value is None else canvas.theme.ink
    row.take_left(TICK)
    controls = row.take_right(102).inset(2, 3)
    canvas.text(stepper.label, row, BUTTON, ink)
    first = len(canvas.hotspots)
    widgets.button(canvas, session, controls.take_left(26), stepper.less, icon="minus")
    widgets.button(canvas, session, controls.take_right(26), stepper.more, icon="plus")
    canvas.text(
        "–" if stepper.value is None else str(stepper.value), controls, BUTTON, ink, "centre"
    )
    for hotspot in canvas.hotspots[first:]:
        hotspot.closes_menu = False
