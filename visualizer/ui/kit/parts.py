"""Spares a frame from drawing again what the last one left on the surface."""

from typing import Any, NamedTuple

from pygame import Rect, Surface


class Part(NamedTuple):
    key: object  # All that it depends on, of what can change while its `Parts` lasts.
    result: Any
    records: list[list[Any]]  # The controls and the text that it told the canvas of.


class Parts:
    """What lies where. A new one knows of nothing, so that everything is drawn."""

    def __init__(self) -> None:
        self._parts: dict[tuple[int, ...], Part] = {}
        self._hidden: list[tuple[Surface, Rect]] = []

    def at(self, rect: Rect) -> Part | None:
        return self._parts.get(tuple(rect))

    def keep(self, rect: Rect, part: Part) -> None:
        self._parts[tuple(rect)] = part

    def cover(self, surface: Surface, rect: Rect) -> None:
        """Call before drawing something that floats over `rect` for one frame."""
        if rect := rect.clip(surface.get_rect()):
            self._hidden.append((surface.subsurface(rect).copy(), rect))

    def uncover(self, surface: Surface) -> None:
        while self._hidden:
            surface.blit(*self._hidden.pop())
