"""The tooltip: for the control that the pointer rests on, or that has the keyboard."""

from math import inf

from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, Hotspot
from visualizer.ui.kit.fonts import SMALL

DELAY = 0.5  # Seconds.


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
        return self._name if self._seconds >= DELAY else None

    def draw(self, canvas: Canvas) -> None:
        """Draws the hint of the control that is due one, or else of that with the keyboard."""
        hotspot = canvas.hotspot(self.due_for or canvas.focus)
        if hotspot and hotspot.hint:
            _draw_card(canvas, hotspot)


def _draw_card(canvas: Canvas, hotspot: Hotspot) -> None:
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
