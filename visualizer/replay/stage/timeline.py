"""Maps playback positions to steps. With two searches, a position gives one step of each.

After the search come the positions of the walk back, one a link, and then the finished route.

The walk back is part of the timeline and not of the trace, so a saved position counts only steps.
"""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from visualizer.replay.arrays import as_array
from visualizer.replay.explainers import EXPLAINERS, Explainer
from visualizer.replay.explainers.bands import Bands
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun
from visualizer.scene import Unit
from visualizer.words import round_up

KEPT_EXPLAINERS = 4  # Positions.
WALK_SHARE = 0.1  # The part of the bar that the walk back takes.
MOST_FIRST_HOPS = 8  # A start with more edges is expanded at the pace of any other layer.


class Stops(NamedTuple):
    """The positions at which stepping stops, in order, worked out only when asked for."""

    total: int
    at: Callable[[int], int]  # The position of a stop, from its number.

    def last_until(self, position: int) -> int:
        """The number of the last stop at or before `position`, or -1 if there is none."""
        return bisect_right(range(self.total), position, key=self.at) - 1


class Ending(NamedTuple):
    position: int  # Of the search's last step.
    walkers: list[SearchRun]
    links: int


class Timeline(ABC):
    def __init__(self, runs: Sequence[SearchRun]) -> None:
        self.runs = runs
        self.explainer_classes = [EXPLAINERS[run.search.frontier] for run in runs]
        self._ending: Ending | None = None
        self._bands: list[Bands] = []
        self._explainers: dict[int, list[Explainer]] = {}  # For the last few positions.
        self._slices_seen: list[int] = []  # How far each run had come when those were made.

    def explainers_at(self, position: int) -> list[Explainer]:
        """An explainer for each run. They are kept, since new ones would be drawn again."""
        wanted = list(zip(self._shared_bands(), self.steps_at(position), strict=True))
        explainers = self._explainers.pop(position, [])
        if wanted != [(explainer.bands, explainer.moment.step) for explainer in explainers]:
            explainers = [
                EXPLAINERS[run.search.frontier](Moment(run, step), bands)
                for run, (bands, step) in zip(self.runs, wanted, strict=True)
            ]
        latest = [*self._explainers.items(), (position, explainers)]
        self._explainers = dict(latest[-KEPT_EXPLAINERS:])
        return explainers

    def forget_stale_explainers(self) -> None:
        """Further recording may tell more of the same moment, such as the true route."""
        slices = [run.slices_worked for run in self.runs]
        if slices != self._slices_seen:
            self._slices_seen = slices
            self._explainers = {}

    def _shared_bands(self) -> list[Bands]:
        """The bands of each run, all on one scale, so that a shade means the same in both panes."""
        highest_cost = max(run.highest_cost for run in self.runs)
        wanted = [(run.trace, highest_cost) for run in self.runs]
        if wanted != [(bands.trace, bands.highest_cost) for bands in self._bands]:
            self._bands = [Bands(run.trace, highest_cost) for run in self.runs]
        return self._bands

    @property
    def is_complete(self) -> bool:
        return self._end is not None

    @property
    def _end(self) -> Ending | None:
        """The ending, once it is known. It is kept, for it is asked for many times a frame."""
        if self._ending is None and all(run.trace.is_complete for run in self.runs):
            self._ending = self._find_ending()
        return self._ending

    def _find_ending(self) -> Ending:
        last = self._recorded()
        walkers = []
        if last > 0:
            for run, step_before in zip(self.runs, self._steps_at(last - 1), strict=True):
                if (
                    run.trace.route
                    and run.search is run.method.search
                    and step_before < len(run.trace) - 1
                ):
                    walkers.append(run)
        links = max((run.hops or 0 for run in walkers), default=0)
        return Ending(position=last, walkers=walkers, links=links)

    @property
    def search_last(self) -> int:
        end = self._end
        return end.position if end else self._recorded()

    @abstractmethod
    def _recorded(self) -> int:
        """Work out `search_last` from the traces."""

    @abstractmethod
    def _steps_at(self, position: int) -> list[int]:
        """Like `steps_at`, for a position within the search."""

    def steps_at(self, position: int) -> list[int]:
        return self._steps_at(min(position, self.search_last))

    @property
    def walkers(self) -> list[SearchRun]:
        """The runs that walk back: those that find a route at the very end.

        One that was quicker shows its route at once, and so does a learner's.
        """
        end = self._end
        return end.walkers if end else []

    @property
    def links(self) -> int:
        end = self._end
        return end.links if end else 0

    @property
    def last(self) -> int:
        """The last position so far. After a walk back, that is the finished route."""
        links = self.links
        if links:
            return self.search_last + links + 1
        return self.search_last

    def walked(self, position: int) -> int | None:
        return position - self.search_last if self.search_last <= position < self.last else None

    def position_of(self, saved: int, walk_back: int | None) -> int:
        """The position that a file means by a saved step and walk back.

        A file counts the search's steps alone: any number past them is the finished route.
        """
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
        """Where stepping by `unit` stops: the start, within the search, and all through its end."""
        last = self.last
        if unit is Unit.HOP:
            return Stops(total=last + 1, at=lambda number: number)
        inner = self._inner_stops(unit)
        search_last = self.search_last
        inner_count = inner.last_until(search_last - 1) + 1
        ending_count = last - search_last + 1 if self.is_complete and last else 0

        def at(number: int) -> int:
            if number == 0:
                return 0
            if number <= inner_count:
                return inner.at(number - 1)
            return search_last + number - inner_count - 1

        return Stops(total=1 + inner_count + ending_count, at=at)

    @property
    def search_share(self) -> float:
        return 1 if self.is_complete and not self.links else 1 - WALK_SHARE

    @property
    def first_hops(self) -> range:
        pads = self._inner_stops(Unit.PAD)
        if not pads.total or not self.explainer_classes[0].sees_expansions:
            return range(0)
        hops = max(max(run.trace.hop_counts[:1], default=0) for run in self.runs)
        last = pads.at(0)
        return range(last - hops, last) if hops <= MOST_FIRST_HOPS else range(0)

    @property
    def expected_layers(self) -> int:
        """How many layers there will be. Breadth first, that is known before they are recorded."""
        recorded = self._inner_stops(Unit.LAYER).last_until(self.search_last - 1) + 2
        if self.is_complete or not self.explainer_classes[0].rounds_are_layers:
            return recorded
        return max(recorded, self.runs[0].fewest or 0)

    def fraction(self, place: float) -> float:
        """How far along the bar a position lies, or a place between two positions."""
        if place <= self.search_last:
            return self._fraction(place) * self.search_share
        return 1 - WALK_SHARE * (self.last - place) / (self.last - self.search_last)

    def place_at(self, fraction: float) -> float | None:
        """The inverse of `fraction`, or None if that part is not recorded yet."""
        if fraction <= self.search_share:
            return self._place_at(fraction / self.search_share)
        left = (1 - fraction) / WALK_SHARE * (self.last - self.search_last)
        return self.last - left if self.is_complete else None

    def ticks(self, most: int) -> list[tuple[float, str]]:
        return [(fraction * self.search_share, label) for fraction, label in self._ticks(most)]

    def _fraction(self, position: float) -> float:
        """Like `fraction`, as if the search took the whole bar."""
        return position / max(self.search_last, 1)

    def _place_at(self, fraction: float) -> float | None:
        """Like `place_at`, as if the search took the whole bar."""
        return fraction * self.search_last

    @abstractmethod
    def _ticks(self, most: int) -> list[tuple[float, str]]:
        """Like `ticks`, as if the search took the whole bar."""


class SingleTimeline(Timeline):
    """One search. Every round gets the same width, so that the first ones stay within reach."""

    @property
    def explanation(self) -> str:
        return f"Each {self.explainer_classes[0].round_word} has the same width."

    def _recorded(self) -> int:
        return len(self.runs[0].trace) - 1

    def _steps_at(self, position: int) -> list[int]:
        return [position]

    def _inner_stops(self, unit: Unit) -> Stops:
        trace = self.runs[0].trace
        if not self.explainer_classes[0].sees_expansions:
            return Stops(total=self.search_last, at=lambda n: n + 1)
        if unit is Unit.PAD:  # On the last hop of each expansion.
            return Stops(total=len(trace.expansion_steps), at=trace.last_hop_of)
        rounds = trace.round_steps  # On the last step of each round that has another after it.
        return Stops(total=max(len(rounds) - 1, 0), at=lambda n: rounds[n + 1] - 1)

    @property
    def _recorded_rounds(self) -> int:
        return max(len(self.runs[0].trace.round_steps), 1)

    @property
    def _rounds(self) -> int:
        """How many rounds the bar spans. Breadth first, that is known before they are recorded."""
        if self.is_complete or not self.explainer_classes[0].rounds_are_layers:
            return self._recorded_rounds
        return max(self._recorded_rounds, self.runs[0].fewest or 0)

    def _span(self, index: int) -> tuple[int, int]:
        """The positions at which a round begins and ends. The first takes in the set-up."""
        starts = self.runs[0].trace.round_steps
        is_last_round = index + 1 >= len(starts)
        first = 0 if index == 0 else starts[index]
        last = self.search_last if is_last_round else starts[index + 1]
        return first, last

    def _fraction(self, position: float) -> float:
        index = max(self.runs[0].trace.rounds_by(int(position)) - 1, 0)
        first, last = self._span(index)
        if last > first:
            within = (position - first) / (last - first)
        elif self.is_complete:
            within = 1.0
        else:
            within = 0.0
        return (index + within) / self._rounds

    def _place_at(self, fraction: float) -> float | None:
        place = fraction * self._rounds
        if place > self._recorded_rounds - 1 and not self.is_complete:
            return None
        index = min(int(place), self._recorded_rounds - 1)
        first, last = self._span(index)
        return first + (place - index) * (last - first)

    def _ticks(self, most: int) -> list[tuple[float, str]]:
        trace = self.runs[0].trace
        rounds = self._rounds
        if not self.explainer_classes[0].has_rounds:
            return []
        numbers = trace.round_numbers
        every = round_up(rounds / most)
        return [(index / rounds, str(numbers[index])) for index in range(0, len(numbers), every)]


class ComparisonTimeline(Timeline):
    """Two searches in lockstep: a pad for a pad, and within it a hop for a hop."""

    def __init__(self, runs: Sequence[SearchRun]) -> None:
        super().__init__(runs)
        # A learner's expansions cannot be seen, so beside one the measure is pads reached.
        self.by_reached = not all(
            explainer_class.sees_expansions for explainer_class in self.explainer_classes
        )
        self._unit_ends = array("i", [0])  # The position by which so many units of work are done.

    @property
    def explanation(self) -> str:
        pads = self.runs[0].problem.board.nouns.pads
        return f"The marks count {pads} {'reached' if self.by_reached else 'expanded'}."

    def _work(self, run: SearchRun) -> Sequence[int]:
        """The step at which each unit of work begins."""
        return run.trace.marks.step if self.by_reached else run.trace.expansion_steps

    def _position_after(self, units: int) -> int:
        """The position by which so many units of work are done. They must all be recorded.

        An expansion takes a position for itself, and one for each hop of the pad that has more.
        """
        known = len(self._unit_ends) - 1
        if units > known:
            hops = np.zeros(units - known, np.int32)
            for run in [] if self.by_reached else self.runs:
                counts = as_array(run.trace.hop_counts)[known:units]
                hops[: len(counts)] = np.maximum(hops[: len(counts)], counts)
            ends = self._unit_ends[-1] + np.cumsum(hops + 1)
            self._unit_ends.frombytes(ends.astype(np.int32).tobytes())
        return self._unit_ends[units]

    @property
    def _units(self) -> int:
        """How many whole units of work lie within the search, as far as that is recorded."""
        last = self.search_last
        return bisect_right(self._unit_ends, last) - 1

    def _recorded(self) -> int:
        unfinished = [len(self._work(run)) - 1 for run in self.runs if not run.trace.is_complete]
        if unfinished:
            return self._position_after(max(min(unfinished), 0))
        return max(map(self._end_of, self.runs))

    def _end_of(self, run: SearchRun) -> int:
        work = self._work(run)
        if not work:
            return 1
        steps_after = len(run.trace) - 1 - work[-1]
        last_unit_begins = self._position_after(len(work) - 1) + 1
        return min(last_unit_begins + steps_after, self._position_after(len(work)) + 1)

    def _steps_at(self, position: int) -> list[int]:
        return [self._step_of(run, position) if position else 0 for run in self.runs]

    def _step_of(self, run: SearchRun, position: int) -> int:
        done = bisect_left(self._unit_ends, position) - 1
        slot = position - 1 - self._unit_ends[done]
        work = self._work(run)
        end = len(run.trace) - 1
        if done >= len(work):
            return end
        if slot and done < len(work) - 1:  # It waits on its last hop, if the other has more.
            slot = min(slot, run.trace.hop_counts[done])
        return min(work[done] + slot, end)

    def _inner_stops(self, unit: Unit) -> Stops:
        if unit is Unit.PAD:
            return Stops(total=self._units, at=lambda n: self._unit_ends[n + 1])
        # The rounds of the first search that has any, then the other's once it has finished.
        ends: list[int] = []  # The work done by the end of each.
        for run in self.runs:
            if not run.trace.round_steps:
                continue
            work = self._work(run)
            passed = ends[-1] if ends else 0
            boundaries = [*run.trace.round_steps, len(run.trace)]
            round_ends = {bisect_right(work, step) for step in boundaries}
            ends += sorted(done for done in round_ends if done > passed)
        count = bisect_right(ends, self._units)
        return Stops(total=count, at=lambda n: self._unit_ends[ends[n]])

    def _ticks(self, most: int) -> list[tuple[float, str]]:
        pads = self._units
        most_ticks = max(most * 2 // 3, 1)  # Counts of pads are longer than numbers of rounds.
        every = round_up(pads / most_ticks)
        return [(self._fraction(self._unit_ends[n]), f"{n:,}") for n in range(0, pads + 1, every)]


def timeline_of(runs: Sequence[SearchRun]) -> Timeline | None:
    if not runs:
        return None
    return SingleTimeline(runs) if len(runs) == 1 else ComparisonTimeline(runs)
