"""Buttons and fields. Drawing one also tells the canvas where it is."""

from collections.abc import Sequence

from visualizer.controls.command import Command, key_name
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.fonts import BUTTON
from visualizer.ui.kit.theme import blend, ink_on

HEIGHT = 34
ICON = 14


def register(
    canvas: Canvas, box: Box, command: Command, hint: str = "", closes_menu: bool = True
) -> bool:
    """Make `box` run `command`, if it is enabled. Say whether the pointer is on it."""
    if not command.enabled:
        canvas.covered.append(box)
        return False
    if canvas.focus == command.name:
        canvas.rounded(box.inset(-2.5, -2.5), canvas.theme.panel, 10, canvas.theme.ink, 2)
    canvas.hotspots.append(Hotspot(command.name, box, command, None, hint, closes_menu))
    return canvas.hovered == command.name


def width_for(canvas: Canvas, label: str, padding: float = 14, arrow: bool = False) -> float:
    return canvas.width_of(label, BUTTON) + 2 * padding + 16 * arrow


def button(
    canvas: Canvas,
    box: Box,
    command: Command,
    label: str | None = None,
    icon: str = "",
    primary: bool = False,
    closes_menu: bool = True,
) -> None:
    """With an `icon` and no `label`, the command's label moves to the tooltip."""
    theme = canvas.theme
    label = ("" if icon else command.label) if label is None else label
    key = f"  ·  {key_name(command.keys[0])}" if command.keys else ""
    about = command.hint or (command.label if key or label != command.label else "")
    is_hovered = register(canvas, box, command, about + key, closes_menu)
    is_on, arrow = command.checked, command.opens_menu
    if command.enabled and (primary or command.is_primary):
        fill = blend(theme.accent, theme.ink, 0.2) if is_hovered else theme.accent
        canvas.rounded(box, fill)
        ink = ink_on(fill)
    elif command.enabled and is_on and not arrow:
        canvas.rounded(box, theme.tint, edge=theme.accent, edge_width=1.5)
        ink = theme.accent
    else:
        canvas.rounded(box, theme.tint if is_hovered or is_on else theme.panel, edge=theme.line)
        ink = theme.ink if command.enabled else theme.disabled
    if not label:
        canvas.icon(icon, box, ICON, ink)
        return
    width = canvas.width_of(label, BUTTON) + (ICON + 6) * bool(icon) + 16 * bool(arrow)
    content = box.centred(min(width, box.width - 8), box.height)
    if icon:
        canvas.icon(icon, content.take_left(ICON, 6), ICON, ink)
    if arrow:
        way = "up" if box.y > canvas.bounds.height * 0.7 else "down"
        canvas.icon(way, content.take_right(11, 5), 11, ink)
    canvas.text(label, content, BUTTON, ink, "centre")


def button_row(
    canvas: Canvas, strip: Box, commands: Sequence[Command], widths: list[float], gap: float
) -> None:
    for command, width in zip(commands, widths, strict=True):
        button(canvas, strip.take_left(width, gap), command)


def scrollbar(canvas: Canvas, track: Box, first: int, shown: int, total: int) -> None:
    """Shows that there is more, and where the `shown` of `total` rows lie."""
    if shown < total:
        length = max(track.height * shown / total, min(14, track.height / 2))
        top = track.y + (track.height - length) * min(first / (total - shown), 1)
        canvas.rounded(track, canvas.theme.line, 2)
        canvas.rounded(Box(track.x, top, track.width, length), canvas.theme.muted, 2)


def progress_bar(canvas: Canvas, box: Box, fraction: float) -> None:
    canvas.rounded(box, canvas.theme.line, 3)
    canvas.rounded(Box(box.x, box.y, box.width * fraction, box.height), canvas.theme.accent, 3)
