"""Plays back what a learner's solution was seen to do."""

from abc import abstractmethod
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from solver.area import Area, Pruning
from solver.board import Pad, Problem
from solver.graph import Graph
from solver.method import Method
from solver.search import Frontier, Search
from solver.steps import CUT, NEW, Steps
from visualizer.replay.recording.own_steps import MOST_HOPS, OwnTrace, StepMaker, hops_in
from visualizer.replay.recording.replay import Stretch, Values, Variable
from visualizer.replay.recording.run import Run
from visualizer.replay.recording.source import Source
from visualizer.replay.recording.trace import Trace
from visualizer.scene import THE_END

if TYPE_CHECKING:  # Grading is kept out of start-up.
    from visualizer.grading.following.follower import Sighting
    from visualizer.grading.following.history import History


def run_of(source: Source, sighting: "Sighting") -> "WatchedRun":
    """The run that shows the most of a sighting."""
    if sighting.history and len(hops_in(sighting.history)) <= MOST_HOPS:
        return FrontierRun(source, sighting, sighting.history)
    return VisitsRun(source, sighting)


class WatchedRun(Run):
    """A run whose steps come from a sighting, and whose code is the learner's."""

    frontier: Frontier

    def __init__(self, source: Source, sighting: "Sighting") -> None:
        self._search = Search(
            name="yours",
            title=source.name,
            run=self._replay_steps,
            frontier=self.frontier,
            round_number=int,
        )
        self._source = source
        self.sighting = sighting
        super().__init__(Problem(sighting.target), Method(prune=Pruning.NONE))

    @abstractmethod
    def _replay_steps(self, graph: Graph, start: Pad, target: Pad) -> Steps:
        """The steps, as a search of ours would yield them."""

    @property
    @abstractmethod
    def cause_step(self) -> int | None:
        """The step at which the cause of its failure shows, if it does."""

    @property
    def search(self) -> Search:
        return self._search

    @property
    def source(self) -> Source:
        return self._source

    @property
    def hops(self) -> int | None:
        """The answer that the learner's solution gave, right or wrong."""
        return self.sighting.answer

    @property
    def faulty_line(self) -> int | None:
        return self.sighting.cause.line if self.sighting.cause else None

    @property
    def reporting_lines(self) -> frozenset[int]:
        return frozenset()


class VisitsRun(WatchedRun):
    """A solution whose frontier cannot be told. Each step is a pad that it reaches."""

    frontier = Frontier.UNKNOWN

    def _replay_steps(self, graph: Graph, start: Pad, target: Pad) -> Steps:
        for pad in self.sighting.pads:
            yield NEW, pad
        return None

    @property
    def cause_step(self) -> int | None:
        cause = self.sighting.cause
        if cause is None:
            return None
        is_on_a_pad = cause.event is not None and cause.pad in self.sighting.pads
        return self.sighting.pads.index(cause.pad) if is_on_a_pad else THE_END

    def values(self, stretch: Stretch) -> Values:
        return Values(lines=frozenset({self.line(stretch.last) or 0}))

    def line(self, step: int) -> int | None:
        lines = self.sighting.lines
        return lines[step] if step < len(lines) else self.sighting.last_line


class FrontierRun(WatchedRun):
    """A solution whose frontier was recorded, with the same steps as a search of ours."""

    frontier = Frontier.OBSERVED

    def __init__(self, source: Source, sighting: "Sighting", history: "History") -> None:
        maker = StepMaker(history)
        self.history = history
        self.steps = list(maker.steps())
        self._maker = maker
        super().__init__(source, sighting)

    def _replay_steps(self, graph: Graph, start: Pad, target: Pad) -> Steps:
        for step in self.steps:
            yield step.kind, step.pad
        return None

    def _new_trace(self, area: Area) -> Trace:
        return OwnTrace(self.search, self.problem, self._maker, self.steps)

    @cached_property
    def cause_step(self) -> int | None:
        cause = self.sighting.cause
        if cause is None:
            return None
        if cause.event is None:
            return THE_END
        steps = self.steps
        at = next(
            n for n, one in enumerate(steps) if one.event == cause.event and one.entry is not None
        )
        if cause.is_hop_not_taken:
            return next((n for n in range(at, len(steps)) if steps[n].pad == cause.pad), at)
        return at

    def line(self, step: int) -> int | None:
        if step >= len(self.steps):
            return self.sighting.last_line
        own = self.steps[step]
        return None if own.entry is None else self.history.events[own.event].line or None

    def values(self, stretch: Stretch) -> Values:
        lines = frozenset(filter(None, map(self.line, range(stretch.first, stretch.last + 1))))
        near = max(event.line for event in self.history.events[:3])  # The first take and join.
        now = self._variables_after(stretch.last)
        if now is None:
            limit = self._limit if stretch.last >= self._limit else None
            return Values(lines=lines, near=near, limit=limit)
        before = self._variables_after(stretch.first - 1) or {}
        last = self.steps[min(stretch.last, len(self.steps) - 1)]
        is_joining = last.kind > CUT and last.entry is not None and stretch.last < len(self.steps)
        left_over = set() if is_joining else self._hop_variables
        variables = (
            _variable(name, value, value != before.get(name), name in left_over)
            for name, value in now.items()
        )
        return Values(lines=lines, variables=tuple(variables), near=near)

    def _variables_after(self, step: int) -> dict[str, Any] | None:
        if step < 0:
            return None
        return self.history.events[self.steps[min(step, len(self.steps) - 1)].event].variables

    @cached_property
    def _limit(self) -> int:
        """How many steps have their variables recorded."""
        events = self.history.events
        return max(
            (n + 1 for n, one in enumerate(self.steps) if events[one.event].variables), default=0
        )

    @cached_property
    def _hop_variables(self) -> set[str]:
        """The numbers that change from hop to hop. They are known only when a pad joins."""
        names = set()
        for earlier, later in pairwise(self.history.events):
            if earlier.variables and later.variables and not earlier.is_take and not later.is_take:
                for name, value in later.variables.items():
                    if isinstance(value, str) and value != earlier.variables.get(name):
                        names.add(name)
        return names


def _variable(name: str, value: Any, has_changed: bool, is_left_over: bool) -> Variable:
    """A variable, from its text or else from its container's kind, size and two ends."""
    if isinstance(value, str):
        return Variable(name, value, has_changed and not is_left_over, is_left_over)
    kind, size, first_items, last_items = value
    return Variable(
        name=name,
        text=kind,
        has_changed=has_changed,
        is_left_over=False,
        size=size,
        first_items=tuple(first_items),
        last_items=tuple(last_items),
    )
