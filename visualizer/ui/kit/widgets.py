"""Buttons and fields. Drawing one also tells the canvas where it is.

They are our own, because the pygame toolkits could not give this look, or a timeline that seeks.
"""

from collections.abc import Sequence

from visualizer.controls.command import Command, key_name
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.colours import Colour, blend, ink_on
from visualizer.ui.kit.fonts import BUTTON

HEIGHT = 34
ICON = 14
ICON_GAP = 6
ARROW = 11  # The size of the arrow on a button that opens a menu.
ARROW_GAP = 5
OPENS_UPWARD = 0.7  # Below this share of the window's height, a menu opens upward.
SHORTEST_THUMB = 14  # Of a scrollbar.


def register(
    canvas: Canvas, box: Box, command: Command, hint: str = "", closes_menu: bool = True
) -> bool:
    """Make `box` run `command`, if it is enabled. Say whether the pointer is on it."""
    if not command.enabled:
        canvas.covered.append(box)
        return False
    if canvas.focus == command.name:
        ring = box.inset(-2.5, -2.5)
        canvas.rounded(ring, canvas.theme.panel, radius=10, edge=canvas.theme.ink, edge_width=2)
    hotspot = Hotspot(
        name=command.name, box=box, command=command, hint=hint, closes_menu=closes_menu
    )
    canvas.hotspots.append(hotspot)
    return canvas.hovered == command.name


def width_for(canvas: Canvas, label: str, padding: float = 14, arrow: bool = False) -> float:
    width = canvas.width_of(label, BUTTON) + 2 * padding
    if arrow:
        width += ARROW + ARROW_GAP
    return width


def button(
    canvas: Canvas,
    box: Box,
    command: Command,
    label: str | None = None,
    icon: str = "",
    primary: bool = False,
    closes_menu: bool = True,
) -> None:
    """Draw a button. With an `icon` and no `label`, the command's label moves to the tooltip."""
    if label is None:
        label = "" if icon else command.label
    is_hovered = register(canvas, box, command, _tooltip(command, label), closes_menu=closes_menu)
    is_primary = primary or command.is_primary
    ink = _draw_face(canvas, box, command, is_primary=is_primary, is_hovered=is_hovered)
    if label:
        has_arrow = command.opens_menu and box.width >= width_for(canvas, label, 2, arrow=True)
        _draw_label(canvas, box, label, icon, ink, has_arrow)
    else:
        canvas.icon(icon, box, ICON, ink)


def _tooltip(command: Command, label: str) -> str:
    """The tooltip of a button that shows `label`. It is empty if it would only repeat that."""
    if command.keys:
        return f"{command.hint or command.label}  ·  {key_name(command.keys[0])}"
    if label != command.label:
        return command.hint or command.label
    return command.hint


def _draw_face(
    canvas: Canvas, box: Box, command: Command, is_primary: bool, is_hovered: bool
) -> Colour:
    theme = canvas.theme
    if command.enabled and is_primary:
        fill = blend(theme.accent, theme.ink, 0.2) if is_hovered else theme.accent
        canvas.rounded(box, fill)
        return ink_on(fill)
    if command.enabled and command.checked and not command.opens_menu:
        canvas.rounded(box, theme.tint, edge=theme.accent, edge_width=1.5)
        return theme.accent
    fill = theme.tint if is_hovered or command.checked else theme.panel
    canvas.rounded(box, fill, edge=theme.line)
    return theme.ink if command.enabled else theme.disabled


def _draw_label(
    canvas: Canvas, box: Box, label: str, icon: str, ink: Colour, has_arrow: bool
) -> None:
    width = canvas.width_of(label, BUTTON)
    if icon:
        width += ICON + ICON_GAP
    if has_arrow:
        width += ARROW + ARROW_GAP
    content = box.centred(min(width, box.width - 8), box.height)
    if icon:
        canvas.icon(icon, content.take_left(ICON, ICON_GAP), ICON, ink)
    if has_arrow:
        direction = "up" if box.y > canvas.bounds.height * OPENS_UPWARD else "down"
        canvas.icon(direction, content.take_right(ARROW, ARROW_GAP), ARROW, ink)
    canvas.text(label, content, BUTTON, ink, "centre")


def button_row(
    canvas: Canvas, strip: Box, commands: Sequence[Command], widths: list[float], gap: float
) -> None:
    for command, width in zip(commands, widths, strict=True):
        button(canvas, strip.take_left(width, gap), command)


def scrollbar(canvas: Canvas, track: Box, first: int, shown: int, total: int) -> None:
    """Draw where the `shown` rows from `first` lie among `total`, unless all are shown."""
    if shown < total:
        length = max(track.height * shown / total, min(SHORTEST_THUMB, track.height / 2))
        top = track.y + (track.height - length) * min(first / (total - shown), 1)
        canvas.rounded(track, canvas.theme.line, radius=2)
        canvas.rounded(Box(track.x, top, track.width, length), canvas.theme.muted, radius=2)


def progress_bar(canvas: Canvas, box: Box, fraction: float) -> None:
    canvas.rounded(box, canvas.theme.line, radius=3)
    canvas.rounded(
        Box(box.x, box.y, box.width * fraction, box.height), canvas.theme.accent, radius=3
    )
