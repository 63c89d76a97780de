"""Positions in time. Alone, a position is a step of the search; side by side, it is shared work."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solver.search import Frontier
from visualizer.model.run import Run
from visualizer.model.scene import Unit


@dataclass(frozen=True)
class Stops:
    """The positions at which stepping stops, in order, worked out only when asked for."""

    count: int
    at: Callable[[int], int]

    def last_until(self, position: int) -> int:
        return bisect_right(range(self.count), position, key=self.at) - 1


class Timeline(ABC):
    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs

    @property
    def is_complete(self) -> bool:
        return all(run.trace.is_complete for run in self.runs)

    @property
    @abstractmethod
    def last(self) -> int:
        """The last position recorded so far."""

    @abstractmethod
    def steps_at(self, position: int) -> list[int]:
        """The step of each run."""

    @abstractmethod
    def _inner_stops(self, unit: Unit) -> Stops:
        """The stops for a pad or a layer, without the timeline's two ends."""

    def stops(self, unit: Unit) -> Stops:
        last = self.last
        if unit is Unit.HOP:
            return Stops(last + 1, int)
        inner = self._inner_stops(unit)
        kept = inner.last_until(last - 1) + 1
        ends = 2 if self.is_complete and last else 1
        return Stops(kept + ends, lambda n: 0 if n == 0 else inner.at(n - 1) if n <= kept else last)

    def fraction(self, position: int) -> float:
        """How far along the bar a position lies."""
        return position / max(self.last, 1)

    def position_at(self, fraction: float) -> int | None:
        """The inverse of `fraction`, or None if that part is not recorded yet."""
        return round(fraction * self.last)

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """At most `most` labelled places on the bar."""
        return []


class Solo(Timeline):
    """One search. Every round gets the same width, so that the first ones stay within reach."""

    @property
    def last(self) -> int:
        return len(self.runs[0].trace) - 1

    def steps_at(self, position: int) -> list[int]:
        return [position]

    def _inner_stops(self, unit: Unit) -> Stops:
        trace = self.runs[0].trace
        if trace.search.frontier is Frontier.UNKNOWN:
            return Stops(self.last, lambda n: n + 1)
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
        run = self.runs[0]
        one_a_hop = run.search.frontier in (Frontier.LAYERS, Frontier.QUEUE, Frontier.BOTH_ENDS)
        expected = run.fewest if one_a_hop and not self.is_complete else None
        return max(self._recorded_rounds, expected or 0)

    def _span(self, index: int) -> tuple[int, int]:
        starts = self.runs[0].trace.round_steps
        return starts[index] if index else 0, starts[index + 1] if index + 1 < len(
            starts
        ) else self.last

    def fraction(self, position: int) -> float:
        index = max(self.runs[0].trace.rounds_by(position) - 1, 0)
        first, last = self._span(index)
        within = (position - first) / (last - first) if last > first else float(self.is_complete)
        return (index + within) / self._rounds

    def position_at(self, fraction: float) -> int | None:
        place = fraction * self._rounds
        if place > self._recorded_rounds - 1 and not self.is_complete:
            return None
        index = min(int(place), self._recorded_rounds - 1)
        first, last = self._span(index)
        return first + round((place - index) * (last - first))

    def ticks(self, most: int) -> list[tuple[float, str]]:
        trace, rounds = self.runs[0].trace, self._rounds
        if trace.search.frontier is Frontier.STACK:
            return []
        numbers = trace.round_numbers
        every = round_up(rounds / most)
        return [(index / rounds, str(numbers[index])) for index in range(0, len(numbers), every)]


class Shared(Timeline):
    """Two searches in lockstep: a pad for a pad, and within it a hop for a hop."""

    def __init__(self, runs: Sequence[Run]) -> None:
        super().__init__(runs)
        # A learner's expansions cannot be seen, so beside one the measure is pads reached.
        self.by_reached = any(run.search.frontier is Frontier.UNKNOWN for run in runs)
        self._slots = 1 if self.by_reached else len(runs[0].problem.board.hops) + 1

    def _work(self, run: Run) -> Sequence[int]:
        """The step at which each unit of work begins."""
        return run.trace.marks.step if self.by_reached else run.trace.expansion_steps

    @property
    def last(self) -> int:
        unfinished = [len(self._work(run)) - 1 for run in self.runs if not run.trace.is_complete]
        if unfinished:
            return max(min(unfinished), 0) * self._slots
        return max(len(self._work(run)) for run in self.runs) * self._slots + 1

    def steps_at(self, position: int) -> list[int]:
        done, slot = divmod(position - 1, self._slots)
        steps = []
        for run in self.runs:
            work, last = self._work(run), len(run.trace) - 1
            steps.append(
                min(work[done] + slot, last) if 0 <= done < len(work) else last if position else 0
            )
        return steps

    def _inner_stops(self, unit: Unit) -> Stops:
        if unit is Unit.PAD:
            return Stops(self.last // self._slots, lambda n: (n + 1) * self._slots)
        # The rounds of the first search that has any, then the other's once it has finished.
        ends: list[int] = []
        for run in self.runs:
            work, passed = self._work(run), ends[-1] if ends else 0
            own = {bisect_right(work, step) for step in [*run.trace.round_steps, len(run.trace)]}
            if run.trace.round_steps:
                ends += sorted(done for done in own if done > passed)
        return Stops(len(ends), lambda n: ends[n] * self._slots)

    def ticks(self, most: int) -> list[tuple[float, str]]:
        pads = self.last // self._slots
        every = round_up(pads / max(most * 2 // 3, 1))
        return [(self.fraction(n * self._slots), f"{n:,}") for n in range(0, pads + 1, every)]


def timeline_of(runs: Sequence[Run]) -> Timeline | None:
    if not runs:
        return None
    return Solo(runs) if len(runs) == 1 else Shared(runs)


def round_up(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50, … that is at least `least`."""
    power = 1
    while 5 * power < least:
        power *= 10
    return next(nice * power for nice in (1, 2, 5) if nice * power >= least)
