"""Spares a frame from drawing again what the last one left on the surface."""

from typing import Any, NamedTuple

from pygame import Rect, Surface


class Part(NamedTuple):
    drawer: object  # The function that drew it, and the look of the canvas that it drew on.
    given: object  # All that the function was given.
    result: Any
    records: list[list[Any]]  # The controls and the text that it told the canvas of.


class DrawCache:
    """What the last frame left where. A new one knows of nothing, so that everything is drawn."""

    def __init__(self) -> None:
        self._last: dict[tuple[int, ...], Part] = {}
        self._kept: dict[tuple[int, ...], Part] = {}
        self._hidden: list[tuple[Surface, Rect]] = []

    def begin_frame(self, surface: Surface) -> None:
        """Takes away what floated over the last frame."""
        while self._hidden:
            surface.blit(*self._hidden.pop())

    def end_frame(self) -> None:
        """Forgets the frame before, with whatever old recordings its parts were given."""
        self._last = self._kept
        self._kept = {}

    def left_at(self, rect: Rect, drawer: object) -> Part | None:
        """The part that the last frame left on `rect`, if the same `drawer` drew it."""
        part = self._last.get(tuple(rect))
        return part if part and part.drawer == drawer else None

    def keep(self, rect: Rect, part: Part) -> None:
        self._kept[tuple(rect)] = part

    def cover(self, surface: Surface, rect: Rect) -> None:
        """Call before drawing something that floats over `rect` for one frame."""
        rect = rect.clip(surface.get_rect())
        if rect:
            self._hidden.append((surface.subsurface(rect).copy(), rect))
