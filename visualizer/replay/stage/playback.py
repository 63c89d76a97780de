"""The playhead: playing, stepping and jumping along a timeline that may still be growing."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, floor
from typing import TYPE_CHECKING

from visualizer.replay.stage.pace import EVEN_PERIODS, Move, beat_move, even_move, move_between
from visualizer.replay.stage.playhead import Playhead
from visualizer.scene import THE_END, Unit

if TYPE_CHECKING:
    from visualizer.replay.stage.timeline import Timeline

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
STEP_SECONDS = 0.25  # For a step by key or clicker.
READING_SECONDS = 0.2  # If a step is shorter than this, the text describes a larger unit.


class Playback:
    """The playhead's position on a timeline, and how it is moving.

    `position` is always a whole step, and a press changes it at once. The words follow `position`.
    The boards follow `playhead`, which takes a moment to get there.
    """

    def __init__(self) -> None:
        self.timeline: Timeline | None = None
        self.position = 0
        self.unit = Unit.HOP
        self.speed: float = 1
        self.is_playing = False
        self.plays_by_step = False  # By `unit` at an even pace, and not a layer at a time.
        self._move: Move | None = None
        self._elapsed = 0.0  # Seconds of that move.
        self._direction = 1  # Of time in that move: -1 for a step back, and 0 while it is dragged.
        self._is_on_show = False  # Until a timeline has been seen, a jump has nothing to move from.
        # A jump that awaits the recording. It gives its position, or None until that is known.
        self._pending_jump: Callable[[], int | None] | None = None

    def load(self, timeline: Timeline | None) -> None:
        self.timeline = timeline
        self._is_on_show = False
        self._move = None
        self.go_to(0)

    @property
    def playhead(self) -> Playhead:
        move = self._move
        if move is None:
            return Playhead(self.position, self.position)
        share = min(self._elapsed / move.seconds, 1)
        return Playhead(move.before, move.after, share, move.spread)

    @property
    def is_waiting(self) -> bool:
        return self._pending_jump is not None

    @property
    def at_end(self) -> bool:
        timeline = self.timeline
        return timeline is not None and timeline.is_complete and self.position == timeline.last

    @property
    def walked(self) -> int | None:
        """The parent links followed back so far, or None outside the walk back."""
        return self.timeline.walked(self.position) if self.timeline else None

    @property
    def destination(self) -> int:
        """Where the playhead is, or will be once the recording has caught up, as a file has it."""
        if self.at_end or self.walked is not None:
            return THE_END
        if self._pending_jump:
            return self._pending_jump() or self.position
        return self.position

    @property
    def is_too_fast(self) -> bool:
        """Whether steps pass too fast for a sentence about each step to be read."""
        is_brief = EVEN_PERIODS[self.unit] / self.speed < READING_SECONDS
        return self.is_playing and (is_brief or not self.plays_by_step)

    @property
    def shown_unit(self) -> Unit:
        """The step size, or a coarser one while steps pass too fast to read."""
        if self.is_too_fast and self.plays_by_step and self.unit is Unit.HOP:
            return Unit.PAD
        return Unit.LAYER if self.is_too_fast or self.is_waiting else self.unit

    def toggle(self) -> None:
        if self.is_playing or self.is_waiting:
            self.pause()
        else:
            self.play()

    def play(self) -> None:
        self.finish_moving()
        if self.at_end:
            self.position = 0
        self.is_playing = self.timeline is not None
        self._pending_jump = None

    def pause(self) -> None:
        self.stop_playing()
        self._pending_jump = None

    def stop_playing(self) -> None:
        """Let the steps that are in flight land. Unlike `pause`, let a waiting jump go on."""
        if self._move and (self.is_playing or self._direction == 0):
            playhead = self.playhead.cut_short()
            self.position = playhead.after
            seconds = STEP_SECONDS / max(1 - playhead.share, 0.01)  # So that the rest takes a step.
            seconds = min(seconds, self._move.seconds)
            self._move = Move(playhead.before, playhead.after, seconds, spread=playhead.spread)
            self._elapsed = playhead.share * seconds
            self._direction = 1
        self.is_playing = False

    def finish_moving(self) -> None:
        self._move = None

    def step(self, direction: int) -> None:
        if self.timeline is None:
            return
        self.pause()
        stops = self.timeline.stops(self.unit)
        if direction > 0:
            stop = stops.last_until(self.position) + 1
        else:
            stop = stops.last_until(self.position - 1)
        if 0 <= stop < stops.total:
            self._ease_to(stops.at(stop))

    def _ease_to(self, position: int) -> None:
        if position == self.position:
            return
        first, last = sorted((self.position, position))
        move = move_between(first, last, STEP_SECONDS)
        self._direction = 1 if position == last else -1
        if move != self._move:  # If it is the same, it turns round from where it is.
            self._elapsed = 0 if position == last else STEP_SECONDS
        self._move = move if self._is_on_show else None
        self.position = position

    def go_to(self, position: int) -> None:
        self.jump(lambda: position)

    def go_to_saved(self, position: int, walk_back: int | None) -> None:
        """Jump to a position as a file has it: a step, and the links walked back after it."""
        if timeline := self.timeline:
            self.jump(lambda: timeline.position_of(position, walk_back))

    def stop_after(self, steps: int, saved: int, walk_back: int | None) -> int | None:
        """Where `steps` steps lead from a position as a file has it. None if that is unrecorded."""
        if self.timeline is None:
            return None
        position = self.timeline.position_of(saved, walk_back)
        if steps == 0:
            return position
        stops = self.timeline.stops(self.unit)
        stop = stops.last_until(position) + steps
        if stop >= stops.total:
            return self.timeline.last if self.timeline.is_complete else None
        return stops.at(stop)

    def go_to_end(self) -> None:
        self.go_to(THE_END)

    def go_to_fraction(self, fraction: float) -> None:
        """Hold the playhead at a place on the bar, from 0 to 1, until `stop_playing` lets it go."""
        timeline = self.timeline
        if timeline is None:
            return

        def place() -> float | None:
            return timeline.place_at(min(max(fraction, 0), 1))

        self.jump(lambda: None if (found := place()) is None else ceil(found))
        self.finish_moving()
        if (held := place()) and not self.is_waiting:
            self._move = Move(floor(held), self.position, STEP_SECONDS)
            self._elapsed = held % 1 * STEP_SECONDS
            self._direction = 0

    def set_pace(self, unit: Unit, plays_by_step: bool) -> None:
        if self.is_playing:
            self.finish_moving()
        self.unit = unit
        self.plays_by_step = plays_by_step

    def next_unit(self) -> None:
        units = list(Unit)
        self.set_pace(units[(units.index(self.unit) + 1) % len(units)], plays_by_step=True)

    def set_speed(self, speed: float) -> None:
        self.speed = speed

    def change_speed(self, notches: int) -> None:
        """Move up or down SPEEDS by some notches, but not past either end."""
        index = SPEEDS.index(self.speed) + notches
        self.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    def tick(self, seconds: float, can_see_hops: bool = True) -> None:
        self._is_on_show = True
        if self.is_playing and self.timeline:
            self._play_on(self.timeline, seconds * self.speed, can_see_hops)
        elif self._move:
            self._elapsed += self._direction * seconds
            if not 0 <= self._elapsed < self._move.seconds and seconds:
                self._move = None

    def _play_on(self, timeline: Timeline, seconds: float, can_see_hops: bool) -> None:
        self._elapsed = self._elapsed + seconds if self._move else seconds
        while self._move is None or self._elapsed >= self._move.seconds + self._move.rest:
            if self._move:
                self._elapsed -= self._move.seconds + self._move.rest
                self.position = self._move.after
            if self.plays_by_step:
                self._move = even_move(timeline, self.position, self.unit)
            else:
                self._move = beat_move(timeline, self.position, can_see_hops)
            if self._move is None:  # It has ended, or must wait for the recording.
                self.is_playing = not self.at_end
                return
        if self.plays_by_step and self._elapsed:
            self.position = self._move.after
        elif not self._move.is_silent:
            self.position = ceil(self.playhead.place)

    def jump(self, find_position: Callable[[], int | None]) -> None:
        """Stop playing, and go to a position that may not be known until more is recorded."""
        self.stop_playing()
        before = self.position
        self._pending_jump = find_position
        self.finish_jump()
        if not self.is_waiting:
            after, self.position = self.position, before
            self._ease_to(after)

    def finish_jump(self, follow: bool = True) -> None:
        """Finish a jump if it is recorded by now. Until then, `follow` the recording."""
        timeline = self.timeline
        if timeline is None:
            self.position = 0
            self._pending_jump = None
        elif self._pending_jump:
            wanted = self._pending_jump()
            last = timeline.last
            if timeline.is_complete or (wanted is not None and wanted <= last):
                self.position = last if wanted is None else min(wanted, last)
                self._pending_jump = None
            elif follow:
                self.position = last
                self._move = None
