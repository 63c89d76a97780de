"""The tooltip: for the control that the pointer rests on, or that has the keyboard."""

from math import inf

from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.fonts import SMALL

DELAY = 0.5


class Tooltip:
    def __init__(self) -> None:
        self._name: str | None = None
        self._seconds = 0.0

    def rest_on(self, name: str | None) -> None:
        if name != self._name:
            self._name, self._seconds = name, 0

    def dismiss(self) -> None:
        """Until the pointer moves to another control."""
        self._seconds = -inf

    def tick(self, seconds: float) -> None:
        """Let time pass."""
        self._seconds += seconds

    @property
    def due_for(self) -> str | None:
        """The control that the pointer has rested on for long enough."""
        return self._name if self._seconds >= DELAY else None

    def draw(self, canvas: Canvas) -> None:
        """Draws the hint of that control, or else of the one that has the keyboard."""
        hotspot = canvas.hotspot(self.due_for or canvas.focus)
        if hotspot and hotspot.hint:
            _draw_card(canvas, hotspot)


def _draw_card(canvas: Canvas, hotspot: Hotspot) -> None:
    box, width = hotspot.box, canvas.width_of(hotspot.hint, SMALL) + 20
    y = box.bottom + 6 if box.bottom + 60 < canvas.bounds.bottom else box.y - 34
    if canvas.popup and canvas.popup.holds(box.centre):
        y = canvas.popup.bottom + 6  # Clear of the other choices.
    card = Box(box.centre[0] - width / 2, y, width, 28).kept_within(canvas.bounds.inset(6, 6))
    canvas.card(card, canvas.theme.ink, 6)
    canvas.text(hotspot.hint, card, SMALL, canvas.theme.panel, "centre")
