"""The playhead: playing, stepping and jumping along a timeline that may still be growing."""

from collections.abc import Callable
from math import log

from visualizer.replay.stage.timeline import Timeline
from visualizer.scene import THE_END, Unit

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
FIRST_PACE = {Unit.HOP: 2.0, Unit.PAD: 1.0, Unit.LAYER: 0.7}  # Stops a second.
SLOW_SECONDS = 5.0  # Play keeps its first pace for this long,
GATHERING_SECONDS = 8.0  # then gathers speed for this long,
FULL_PACE_SECONDS = 5.0  # up to a pace that would play the whole search in this long.
FAR_PACE_FACTOR = 25  # From far out, play begins at least this many times faster,
FAR_SHARE = 0.002  # and with at least this share of the search in its first second.
WALK_PACE = 1.7  # Links a second, at the least.
LONGEST_WALK = 2.8  # Seconds.
STEPS_A_PAD = 9  # For the knight: the expansion, and its eight hops.
READABLE_PACE = 5.0  # Sentences a second, beyond which a coarser one is told.


def pace(unit: Unit, stop: int, stops: int, can_see_hops: bool = True) -> float:
    """Stops a second: slow for the first few, then gathering speed so as to end in about 18 s.

    From too far out to see single hops, a slow start would show nothing, so there is none.
    """
    first = FIRST_PACE[unit]
    slow_stops = first * SLOW_SECONDS
    if not can_see_hops and unit is not Unit.LAYER:
        first = max(FAR_PACE_FACTOR * first, FAR_SHARE * stops)
        slow_stops = 0
    full = max(stops / FULL_PACE_SECONDS, first)
    growth = log(full / first) / GATHERING_SECONDS
    # A pace that rises in step with the position rises exponentially in time.
    return min(first + growth * max(stop - slow_stops, 0), full)


class Playback:
    """The playhead's position on a timeline, and how it is moving."""

    def __init__(self) -> None:
        self.timeline: Timeline | None = None
        self.position = 0
        self.unit = Unit.HOP
        self.speed: float = 1
        self.is_playing = False
        self._owed = 0.0  # The part of a stop that playing has earned but not yet moved.
        self._pace = 0.0  # Stops a second.
        # A jump that awaits the recording. It gives its position, or None until that is known.
        self._pending_jump: Callable[[], int | None] | None = None

    def load(self, timeline: Timeline | None) -> None:
        """Move to the start of another timeline."""
        self.timeline = timeline
        self.go_to(0)

    @property
    def is_waiting(self) -> bool:
        """Whether a jump is waiting for more of the search to be recorded."""
        return self._pending_jump is not None

    @property
    def at_end(self) -> bool:
        """Whether the playhead is on the last position of a finished timeline."""
        timeline = self.timeline
        return timeline is not None and timeline.is_complete and self.position == timeline.last

    @property
    def walked(self) -> int | None:
        """The links followed so far, during the walk back."""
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
    def is_hurried(self) -> bool:
        """Whether it is playing too fast for each sentence to be read."""
        return self.is_playing and self._pace > READABLE_PACE

    @property
    def grain(self) -> Unit:
        """The step size, or a coarser one while steps pass too fast to read."""
        if not self.is_hurried:
            return Unit.LAYER if self.is_waiting else self.unit
        if self.unit is Unit.HOP and self._pace / STEPS_A_PAD <= READABLE_PACE:
            return Unit.PAD
        return Unit.LAYER

    def toggle(self) -> None:
        """Pause if it is playing or waiting, and otherwise play."""
        if self.is_playing or self.is_waiting:
            self.pause()
        else:
            self.play()

    def play(self) -> None:
        """Play on from here, or from the start if the playhead is at the end."""
        if self.at_end:
            self.position = 0
        self.is_playing = self.timeline is not None
        self._pending_jump = None
        self._owed = 0
        self._pace = 0

    def play_at_once(self) -> None:
        """Play with no wait before the first step, which would make a clicker seem dead."""
        self.play()
        self._owed = 1

    def pause(self) -> None:
        """Stop playing, and drop any jump that is waiting."""
        self.is_playing = False
        self._pending_jump = None

    def step(self, direction: int) -> None:
        """Pause, and move to the next stop if `direction` is positive, or else the one before."""
        if self.timeline is None:
            return
        self.pause()
        stops = self.timeline.stops(self.unit)
        if direction > 0:
            stop = stops.last_until(self.position) + 1
        else:
            stop = stops.last_until(self.position - 1)
        if 0 <= stop < stops.count:
            self.position = stops.at(stop)

    def go_to(self, position: int) -> None:
        """Jump to a position, as soon as it is recorded."""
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
        return stops.at(stop) if stop < stops.count else None

    def stop_playing(self) -> None:
        """Stop playing but, unlike `pause`, let a waiting jump go on."""
        self.is_playing = False

    def go_to_end(self) -> None:
        """Jump to the finished route."""
        self.go_to(THE_END)

    def go_to_fraction(self, fraction: float) -> None:
        """Jump to a place on the bar, from 0 at its left to 1 at its right."""
        if timeline := self.timeline:
            self.jump(lambda: timeline.position_at(min(max(fraction, 0), 1)))

    def set_unit(self, unit: Unit) -> None:
        """Choose the size of a step."""
        self.unit = unit

    def next_unit(self) -> None:
        """Change to the next size of step, and from the last to the first."""
        units = list(Unit)
        self.unit = units[(units.index(self.unit) + 1) % len(units)]

    def set_speed(self, speed: float) -> None:
        """Choose one of SPEEDS."""
        self.speed = speed

    def change_speed(self, notches: int) -> None:
        """Move up or down SPEEDS by some notches, but not past either end."""
        index = SPEEDS.index(self.speed) + notches
        self.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    def tick(self, seconds: float, can_see_hops: bool) -> None:
        """If playing, move on by as many stops as `seconds` have earned."""
        if not self.is_playing or self.timeline is None:
            return
        timeline = self.timeline
        is_walking = self.walked is not None
        stops = timeline.stops(self.unit)
        stop = stops.last_until(self.position)
        if is_walking:
            normal_pace = max(WALK_PACE, (timeline.links + 1) / LONGEST_WALK)
        else:
            normal_pace = pace(self.unit, stop, stops.count - timeline.links, can_see_hops)
        self._pace = normal_pace * self.speed
        whole_stops, self._owed = divmod(self._owed + self._pace * seconds, 1)
        if whole_stops:
            stop = min(stop + int(whole_stops), stops.count - 1)
            self.position = max(self.position, stops.at(stop))
        if not is_walking and self.position >= timeline.search_last:  # Never rush past the walk.
            self.position = timeline.search_last
            self._owed = 0
            self._pace = 0
        self.is_playing = not self.at_end

    def jump(self, find_position: Callable[[], int | None]) -> None:
        """Stop playing, and go to a position that may not be known until more is recorded."""
        self.is_playing = False
        self._pending_jump = find_position
        self.catch_up()

    def catch_up(self, follow: bool = True) -> None:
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
