"""Spares a frame from drawing again what the last one left on the surface."""

from math import floor, inf
from typing import Any, NamedTuple

from pygame import Rect, Surface

BEAT = 1 / 15  # Seconds. Words and figures that change more often than this cannot be read anyway.


class Part(NamedTuple):
    key: object  # All that it depends on, of what can change while its `Parts` lasts.
    progress: object  # Likewise, but it may lag a beat behind this.
    next_beat: float
    result: Any
    records: list[list[Any]]  # The controls and the text that it told the canvas of.


class Parts:
    """What lies where. A new one knows of nothing, so that everything is drawn."""

    def __init__(self) -> None:
        self._parts: dict[tuple[int, ...], Part] = {}
        self._hidden: list[tuple[Surface, Rect]] = []
        self._now, self._is_patient = 0.0, False
        self._due_at = inf  # When the first of those that wait has waited enough.

    @property
    def is_behind(self) -> bool:
        return self._due_at < inf

    def tick(self, seconds: float) -> bool:
        """Say whether some part is due. In a frame in which no time passes, none waits."""
        self._now, self._is_patient = self._now + seconds, seconds > 0
        return self._now >= self._due_at or (self.is_behind and not seconds)

    def begin_frame(self, surface: Surface) -> None:
        """Takes away what floated over the last."""
        self._due_at = inf
        while self._hidden:
            surface.blit(*self._hidden.pop())

    def at(self, rect: Rect) -> Part | None:
        return self._parts.get(tuple(rect))

    def will_do(self, part: Part, key: object, progress: object) -> bool:
        if part.key != key or part.progress == progress:
            return part.key == key
        if can_wait := self._is_patient and self._now < part.next_beat:
            self._due_at = min(self._due_at, part.next_beat)
        return can_wait

    def keep(self, rect: Rect, part: Part) -> None:
        self._parts[tuple(rect)] = part

    def next_beat(self, is_offbeat: bool) -> float:
        """Parts share their beats, so that their figures agree. The slowest takes the offbeat."""
        return (floor(self._now / BEAT + is_offbeat / 2) + 1 - is_offbeat / 2) * BEAT

    def cover(self, surface: Surface, rect: Rect) -> None:
        """Call before drawing something that floats over `rect` for one frame."""
        if rect := rect.clip(surface.get_rect()):
            self._hidden.append((surface.subsurface(rect).copy(), rect))
