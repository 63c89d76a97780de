"""The playhead: playing, stepping and jumping along a timeline that may still be growing."""

from collections.abc import Callable
from math import log

from visualizer.model.stage.timeline import Timeline
from visualizer.scene import THE_END, Unit

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
FIRST_PACE = {Unit.HOP: 2.0, Unit.PAD: 1.0, Unit.LAYER: 0.7}  # Stops a second.
SLOW_SECONDS, GATHERING_SECONDS, FULL_PACE_SECONDS = 5.0, 8.0, 5.0
FAR_PACE_FACTOR = 25  # From far out, play begins at least this many times faster,
FAR_SHARE = 0.002  # and with at least this share of the search in its first second.
WALK_PACE, LONGEST_WALK = 1.7, 2.8  # Links a second at the least, and seconds at the most.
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
    def __init__(self) -> None:
        self.timeline: Timeline | None = None
        self.position = 0
        self.unit = Unit.HOP
        self.speed: float = 1
        self.is_playing = False
        self._owed = 0.0  # The part of a stop that playing has earned but not yet moved.
        self._pace = 0.0
        self._wish: Callable[[], int | None] | None = None  # A jump that awaits the recording.

    def load(self, timeline: Timeline | None) -> None:
        self.timeline = timeline
        self.go_to(0)

    @property
    def is_waiting(self) -> bool:
        return self._wish is not None

    @property
    def at_end(self) -> bool:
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
        return (self._wish and self._wish()) or self.position

    @property
    def is_hurried(self) -> bool:
        return self.is_playing and self._pace > READABLE_PACE

    @property
    def grain(self) -> Unit:
        """The step size, or a coarser one while steps pass too fast to read."""
        if not self.is_hurried:
            return Unit.LAYER if self.is_waiting else self.unit
        pads_a_second = self._pace / 9 if self.unit is Unit.HOP else self._pace
        readable = self.unit is not Unit.LAYER and pads_a_second <= READABLE_PACE
        return Unit.PAD if readable else Unit.LAYER

    def toggle(self) -> None:
        if self.is_playing or self.is_waiting:
            self.pause()
        else:
            self.play()

    def play(self) -> None:
        if self.at_end:
            self.position = 0
        self.is_playing, self._wish, self._owed, self._pace = self.timeline is not None, None, 0, 0

    def play_at_once(self) -> None:
        """With no wait for the first step, which would make a clicker seem dead."""
        self.play()
        self._owed = 1

    def pause(self) -> None:
        self.is_playing, self._wish = False, None

    def step(self, direction: int) -> None:
        if self.timeline is None:
            return
        self.pause()
        stops = self.timeline.stops(self.unit)
        here, before = stops.last_until(self.position), stops.last_until(self.position - 1)
        stop = here + 1 if direction > 0 else before
        if 0 <= stop < stops.count:
            self.position = stops.at(stop)

    def go_to(self, position: int) -> None:
        self.jump(lambda: position)

    def go_to_saved(self, position: int, walk_back: int | None) -> None:
        if timeline := self.timeline:
            self.jump(lambda: timeline.position_of(position, walk_back))

    def stop_playing(self) -> None:
        """Unlike a pause, this lets a jump go on."""
        self.is_playing = False

    def go_to_end(self) -> None:
        self.go_to(THE_END)

    def go_to_fraction(self, fraction: float) -> None:
        if timeline := self.timeline:
            self.jump(lambda: timeline.position_at(min(max(fraction, 0), 1)))

    def set_unit(self, unit: Unit) -> None:
        self.unit = unit

    def next_unit(self) -> None:
        units = list(Unit)
        self.unit = units[(units.index(self.unit) + 1) % len(units)]

    def set_speed(self, speed: float) -> None:
        self.speed = speed

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def tick(self, seconds: float, can_see_hops: bool) -> None:
        if not self.is_playing or self.timeline is None:
            return
        timeline, is_walking = self.timeline, self.walked is not None
        stops = timeline.stops(self.unit)
        stop = stops.last_until(self.position)
        if is_walking:
            own_pace = max(WALK_PACE, (timeline.links + 1) / LONGEST_WALK)
        else:
            own_pace = pace(self.unit, stop, stops.count - timeline.links, can_see_hops)
        self._pace = own_pace * self.speed
        whole, self._owed = divmod(self._owed + self._pace * seconds, 1)
        if whole:
            self.position = max(self.position, stops.at(min(stop + int(whole), stops.count - 1)))
        if not is_walking and self.position >= timeline.search_last:  # Never rush past the walk.
            self.position, self._owed, self._pace = timeline.search_last, 0, 0
        self.is_playing = not self.at_end

    def jump(self, wish: Callable[[], int | None]) -> None:
        """To a position that may not be known until more is recorded."""
        self.is_playing, self._wish = False, wish
        self.catch_up()

    def catch_up(self, follow: bool = True) -> None:
        """Finish a jump if it is recorded by now. Until then, `follow` the recording."""
        timeline = self.timeline
        if timeline is None:
            self.position, self._wish = 0, None
        elif self._wish:
            wanted, last = self._wish(), timeline.last
            if timeline.is_complete or (wanted is not None and wanted <= last):
                self.position, self._wish = last if wanted is None else min(wanted, last), None
            elif follow:
                self.position = last
