"""Cards that float over the window: notes under the board, a notice over it, and the tooltip."""

from math import inf

from visualizer.controls.command import Command, Note
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.fonts import BUTTON, SMALL
from visualizer.ui.layout import Layout

PADDING_ACROSS = 14
PADDING_DOWN = 7
BUTTON_GAP = 6
TALLEST_TEXT = 160

TOOLTIP_DELAY = 0.5  # Seconds.


def _room(layout: Layout) -> Box:
    """Where cards may go: over the boards, which hold no controls for a card to cover."""
    first = layout.panes[0].board
    last = layout.panes[-1].board
    return Box(first.x, first.y, last.right - first.x, first.height).inset(10, 8)


def draw_notes(canvas: Canvas, layout: Layout, notes: list[Note]) -> None:
    room = _room(layout)
    for note in notes:
        card = _card(canvas, note, room)
        card.y = room.take_bottom(card.height, 6).y
        _draw_card(canvas, card, note, canvas.theme.panel, canvas.theme.line)


def draw_notice(canvas: Canvas, layout: Layout, notice: Note) -> None:
    theme = canvas.theme
    card = _card(canvas, notice, _room(layout))
    if notice.is_error:
        _draw_card(canvas, card, notice, fill=theme.danger_tint, edge=theme.danger)
    else:
        _draw_card(canvas, card, notice, fill=theme.tint, edge=theme.accent)


def _button_width(canvas: Canvas, command: Command) -> float:
    return widgets.width_for(canvas, command.label, padding=10)


def _card(canvas: Canvas, note: Note, room: Box) -> Box:
    beside_text: float = 2 * PADDING_ACROSS
    least_height = 0
    if note.command:
        beside_text += _button_width(canvas, note.command) + BUTTON_GAP
        least_height = 26
    width = min(canvas.width_of(note.text, BUTTON) + beside_text + 2, room.width)
    text_height = canvas.height_of(note.text, BUTTON, width - beside_text)
    height = min(max(text_height, least_height), TALLEST_TEXT) + 2 * PADDING_DOWN
    return Box(room.centre[0] - width / 2, room.y, width, height)


def _draw_card(canvas: Canvas, card: Box, note: Note, fill: Colour, edge: Colour) -> None:
    canvas.card(card, fill, 10, edge)
    canvas.covered.append(card)
    inner = card.inset(PADDING_ACROSS, PADDING_DOWN)
    if note.command:
        width = _button_width(canvas, note.command)
        place = inner.take_right(width + BUTTON_GAP).centred(width, 28)
        place.x += 9  # A button stands nearer to the card's edge than text does.
        widgets.button(canvas, place, note.command)
    canvas.paragraph(note.text, inner, BUTTON)


class Tooltip:
    def __init__(self) -> None:
        self._name: str | None = None
        self._seconds = 0.0

    def rest_on(self, name: str | None) -> None:
        """Note which control the pointer is on. The wait begins again if it is another."""
        if name != self._name:
            self._name = name
            self._seconds = 0

    def dismiss(self) -> None:
        self._seconds = -inf

    def tick(self, seconds: float) -> None:
        self._seconds += seconds

    @property
    def due_for(self) -> str | None:
        return self._name if self._seconds >= TOOLTIP_DELAY else None

    def draw(self, canvas: Canvas) -> None:
        """Draws the hint of the control that is due one, or else of that with the keyboard."""
        hotspot = canvas.hotspot(self.due_for or canvas.focus)
        if hotspot and hotspot.hint:
            _draw_tooltip(canvas, hotspot)


def _draw_tooltip(canvas: Canvas, hotspot: Hotspot) -> None:
    box = hotspot.box
    width = canvas.width_of(hotspot.hint, SMALL) + 20
    if canvas.popup and canvas.popup.holds(box.centre):
        y = canvas.popup.bottom + 6  # Clear of the other choices.
    elif box.bottom + 60 < canvas.bounds.bottom:
        y = box.bottom + 6
    else:
        y = box.y - 34  # Above a control at the foot of the window.
    card = Box(box.centre[0] - width / 2, y, width, 28).kept_within(canvas.bounds.inset(6, 6))
    canvas.card(card, canvas.theme.ink, 6)
    canvas.text(hotspot.hint, card, SMALL, canvas.theme.panel, "centre")
