"""Positions in time. Alone, a position is a step of the search; side by side, it is shared work.

After the search come the positions of the walk back, one a link, and then the finished route.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from visualizer.model.lenses import LENSES
from visualizer.model.recording.run import Run
from visualizer.scene import Unit
from visualizer.words import round_up

WALK_SHARE = 0.1  # Of the bar.


@dataclass(frozen=True)
class Stops:
    """The positions at which stepping stops, in order, worked out only when asked for."""

    count: int
    at: Callable[[int], int]

    def last_until(self, position: int) -> int:
        return bisect_right(range(self.count), position, key=self.at) - 1


class Ending(NamedTuple):
    position: int  # Of the search's last step.
    walkers: list[Run]
    links: int


class Timeline(ABC):
    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self.kinds = [LENSES[run.search.frontier] for run in runs]
        self._ending: Ending | None = None

    @property
    def is_complete(self) -> bool:
        return self._end is not None

    @property
    def _end(self) -> Ending | None:
        """Asked for many times a frame, and never changed once it is known."""
        if self._ending is None and all(run.trace.is_complete for run in self.runs):
            last = self._recorded()
            before = zip(self.runs, self._steps_at(last - 1), strict=True) if last else ()
            walkers = [run for run, step in before if run.trace.route and step < len(run.trace) - 1]
            self._ending = Ending(last, walkers, max((run.hops or 0 for run in walkers), default=0))
        return self._ending

    @property
    def search_last(self) -> int:
        """The last position of the search that is recorded so far."""
        return end.position if (end := self._end) else self._recorded()

    @abstractmethod
    def _recorded(self) -> int: ...

    @abstractmethod
    def _steps_at(self, position: int) -> list[int]: ...

    def steps_at(self, position: int) -> list[int]:
        """The step of each run."""
        return self._steps_at(min(position, self.search_last))

    @property
    def walkers(self) -> list[Run]:
        """Those that find a route at the very end. One that was quicker shows its own at once."""
        return end.walkers if (end := self._end) else []

    @property
    def links(self) -> int:
        return end.links if (end := self._end) else 0

    @property
    def last(self) -> int:
        links = self.links
        return self.search_last + (links + 1 if links else 0)

    def walked(self, position: int) -> int | None:
        """The links followed by `position`, if it is part of the walk back."""
        return position - self.search_last if self.search_last <= position < self.last else None

    def position_of(self, saved: int, walk_back: int | None) -> int:
        """A file counts the search's steps alone: any number past them is the finished route."""
        if not self.is_complete or saved < self.search_last:
            return saved
        return self.last if walk_back is None else self.search_last + min(walk_back, self.links)

    @abstractmethod
    def _inner_stops(self, unit: Unit) -> Stops:
        """The stops for a pad or a layer, without the timeline's two ends."""

    @property
    @abstractmethod
    def explanation(self) -> str:
        """What the bar measures."""

    def stops(self, unit: Unit) -> Stops:
        last = self.last
        if unit is Unit.HOP:
            return Stops(last + 1, int)
        inner = self._inner_stops(unit)
        searched = self.search_last
        kept = inner.last_until(searched - 1) + 1
        ending = last - searched + 1 if self.is_complete and last else 0

        def at(number: int) -> int:
            if number == 0:
                return 0
            return inner.at(number - 1) if number <= kept else searched + number - kept - 1

        return Stops(1 + kept + ending, at)

    @property
    def search_share(self) -> float:
        return 1 if self.is_complete and not self.links else 1 - WALK_SHARE

    def fraction(self, position: int) -> float:
        """How far along the bar a position lies."""
        if position <= self.search_last:
            return self._fraction(position) * self.search_share
        return 1 - WALK_SHARE * (self.last - position) / (self.last - self.search_last)

    def position_at(self, fraction: float) -> int | None:
        """The inverse of `fraction`, or None if that part is not recorded yet."""
        if fraction <= self.search_share:
            return self._position_at(fraction / self.search_share)
        left = (1 - fraction) / WALK_SHARE * (self.last - self.search_last)
        return self.last - round(left) if self.is_complete else None

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """At most `most` labelled places on the bar."""
        return [(fraction * self.search_share, label) for fraction, label in self._ticks(most)]

    def _fraction(self, position: int) -> float:
        return position / max(self.search_last, 1)

    def _position_at(self, fraction: float) -> int | None:
        return round(fraction * self.search_last)

    @abstractmethod
    def _ticks(self, most: int) -> list[tuple[float, str]]: ...


class Solo(Timeline):
    """One search. Every round gets the same width, so that the first ones stay within reach."""

    @property
    def explanation(self) -> str:
        return f"Each {self.kinds[0].round_word} has the same width."

    def _recorded(self) -> int:
        return len(self.runs[0].trace) - 1

    def _steps_at(self, position: int) -> list[int]:
        return [position]

    def _inner_stops(self, unit: Unit) -> Stops:
        trace = self.runs[0].trace
        if not self.kinds[0].sees_expansions:
            return Stops(self.search_last, lambda n: n + 1)
        if unit is Unit.PAD:
            starts, hops = trace.expansion_steps, len(trace.problem.board.hops)
            return Stops(len(starts), lambda n: starts[n] + hops)
        return Stops(max(len(trace.round_steps) - 1, 0), lambda n: trace.round_steps[n + 1] - 1)

    @property
    def _recorded_rounds(self) -> int:
        return max(len(self.runs[0].trace.round_steps), 1)

    @property
    def _rounds(self) -> int:
        """How many rounds the bar spans. Breadth first, that is known before they are recorded."""
        if self.is_complete or not self.kinds[0].a_round_a_hop:
            return self._recorded_rounds
        return max(self._recorded_rounds, self.runs[0].fewest or 0)

    def _span(self, index: int) -> tuple[int, int]:
        """The positions at which a round begins and ends. The first takes in the set-up."""
        starts = self.runs[0].trace.round_steps
        is_last_round = index + 1 >= len(starts)
        return starts[index] if index else 0, self.search_last if is_last_round else starts[
            index + 1
        ]

    def _fraction(self, position: int) -> float:
        index = max(self.runs[0].trace.rounds_by(position) - 1, 0)
        first, last = self._span(index)
        within = (position - first) / (last - first) if last > first else float(self.is_complete)
        return (index + within) / self._rounds

    def _position_at(self, fraction: float) -> int | None:
        place = fraction * self._rounds
        if place > self._recorded_rounds - 1 and not self.is_complete:
            return None
        index = min(int(place), self._recorded_rounds - 1)
        first, last = self._span(index)
        return first + round((place - index) * (last - first))

    def _ticks(self, most: int) -> list[tuple[float, str]]:
        trace, rounds = self.runs[0].trace, self._rounds
        if not self.kinds[0].has_rounds:
            return []
        numbers = trace.round_numbers
        every = round_up(rounds / most)
        return [(index / rounds, str(numbers[index])) for index in range(0, len(numbers), every)]


class Shared(Timeline):
    """Two searches in lockstep: a pad for a pad, and within it a hop for a hop."""

    def __init__(self, runs: Sequence[Run]) -> None:
        super().__init__(runs)
        # A learner's expansions cannot be seen, so beside one the measure is pads reached.
        self.by_reached = not all(kind.sees_expansions for kind in self.kinds)
        self._slots = 1 if self.by_reached else len(runs[0].problem.board.hops) + 1

    @property
    def explanation(self) -> str:
        return f"The marks count pads {'reached' if self.by_reached else 'expanded'}."

    def _work(self, run: Run) -> Sequence[int]:
        """The step at which each unit of work begins."""
        return run.trace.marks.step if self.by_reached else run.trace.expansion_steps

    def _recorded(self) -> int:
        unfinished = [len(self._work(run)) - 1 for run in self.runs if not run.trace.is_complete]
        if unfinished:
            return max(min(unfinished), 0) * self._slots
        return max(map(self._end_of, self.runs))

    def _end_of(self, run: Run) -> int:
        """The first position at which a finished run shows its end."""
        work, end = self._work(run), len(run.trace) - 1
        return (len(work) - 1) * self._slots + 1 + min(end - work[-1], self._slots) if work else 1

    def _steps_at(self, position: int) -> list[int]:
        return [self._step_of(run, position) if position else 0 for run in self.runs]

    def _step_of(self, run: Run, position: int) -> int:
        done, slot = divmod(position - 1, self._slots)
        work, end = self._work(run), len(run.trace) - 1
        return min(work[done] + slot, end) if done < len(work) else end

    def _inner_stops(self, unit: Unit) -> Stops:
        if unit is Unit.PAD:
            return Stops(self.search_last // self._slots, lambda n: (n + 1) * self._slots)
        # The rounds of the first search that has any, then the other's once it has finished.
        ends: list[int] = []
        for run in self.runs:
            work, passed = self._work(run), ends[-1] if ends else 0
            own = {bisect_right(work, step) for step in [*run.trace.round_steps, len(run.trace)]}
            if run.trace.round_steps:
                ends += sorted(done for done in own if done > passed)
        return Stops(len(ends), lambda n: ends[n] * self._slots)

    def _ticks(self, most: int) -> list[tuple[float, str]]:
        pads = self.search_last // self._slots
        every = round_up(pads / max(most * 2 // 3, 1))
        return [(self._fraction(n * self._slots), f"{n:,}") for n in range(0, pads + 1, every)]


def timeline_of(runs: Sequence[Run]) -> Timeline | None:
    if not runs:
        return None
    return Solo(runs) if len(runs) == 1 else Shared(runs)
