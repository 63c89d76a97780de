"""Cards that float over the board: standing notes at its foot, and a notice at its head."""

from visualizer.controls.command import Command
from visualizer.model.view import Note
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BUTTON
from visualizer.ui.kit.theme import Colour
from visualizer.ui.layout import Layout


def _room(layout: Layout) -> Box:
    """The boards hold no controls, so a card there covers none."""
    first, last = layout.panes[0].board, layout.panes[-1].board
    return Box(first.x, first.y, last.right - first.x, first.height).inset(10, 8)


def draw_notes(canvas: Canvas, layout: Layout, notes: list[Note]) -> None:
    room = _room(layout)
    for note in notes:
        card = _card(canvas, note, room)
        card.y = room.take_bottom(card.height, 6).y
        _draw_card(canvas, card, note, canvas.theme.panel, canvas.theme.line)


def draw_notice(canvas: Canvas, layout: Layout, notice: Note) -> None:
    theme, room = canvas.theme, _room(layout)
    colours = (theme.danger_tint, theme.danger) if notice.is_error else (theme.tint, theme.accent)
    _draw_card(canvas, _card(canvas, notice, room), notice, *colours)


def _button_room(canvas: Canvas, command: Command | None) -> float:
    return widgets.width_for(canvas, command.label, 10) + 6 if command else 0


def _card(canvas: Canvas, note: Note, room: Box) -> Box:
    """A card just large enough for `note`, centred at the top of `room`."""
    text, command, _ = note
    trim = 28 + _button_room(canvas, command)
    width = min(canvas.width_of(text, BUTTON) + trim + 2, room.width)
    height = min(max(canvas.height_of(text, BUTTON, width - trim), 26 if command else 0), 160) + 14
    return Box(room.centre[0] - width / 2, room.y, width, height)


def _draw_card(canvas: Canvas, card: Box, note: Note, fill: Colour, edge: Colour) -> None:
    text, command, _ = note
    canvas.card(card, fill, 10, edge)
    canvas.covered.append(card)
    inner = card.inset(14, 7)
    if command:
        width = _button_room(canvas, command) - 6
        place = inner.take_right(width + 6).centred(width, 28)
        place.x += 9
        widgets.button(canvas, place, command)
    canvas.paragraph(text, inner, BUTTON)
