"""Plays back what a learner's solution was seen to do. All of it is read from the record."""

from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING, Any

from solver.area import Area, Pruning
from solver.board import Pad, Problem
from solver.graph import Graph
from solver.method import Method
from solver.search import Frontier, Search
from solver.steps import Steps
from visualizer.replay.recording.own_steps import OwnTrace, steps_by_hop, steps_by_line
from visualizer.replay.recording.replay import Stretch, Values, Variable
from visualizer.replay.recording.run import Run
from visualizer.replay.recording.source import Source
from visualizer.replay.recording.trace import Trace
from visualizer.scene import THE_END

if TYPE_CHECKING:  # Grading is kept out of start-up.
    from visualizer.grading.following.follower import Sighting
    from visualizer.grading.languages.child.recorder import RecordNote

LINES_PRINTED = 3  # The latest, which are shown under the code.


class WatchedRun(Run):
    """A run whose code is the learner's. It steps by hops if it can, and otherwise by lines."""

    def __init__(self, source: Source, sighting: "Sighting") -> None:
        history = sighting.history
        is_drawable = history and not (history.is_backward or history.has_two_ends or history.folds)
        self.history = (
            history if is_drawable and not sighting.record.reply.seen["is_capped"] else None
        )
        self.steps = list(steps_by_hop(self.history) if self.history else steps_by_line(sighting))
        self.notes = sighting.record.notes
        self.sighting = sighting
        self._source = source
        self._search = Search(
            name="yours",
            title=source.name,
            run=self._replay_steps,
            frontier=Frontier.OBSERVED if self.history else Frontier.UNKNOWN,
            round_number=int,
        )
        super().__init__(Problem(sighting.record.target), Method(prune=Pruning.NONE))

    def take_up(self, sighting: "Sighting") -> None:
        """Take a sighting of the same call, of whose cause more is known."""
        self.sighting = sighting

    def _replay_steps(self, graph: Graph, start: Pad, target: Pad) -> Steps:
        """The steps, as a search of ours would yield them."""
        for step in self.steps:
            yield step.kind, step.pad
        return self.sighting.route

    def _new_trace(self, area: Area) -> Trace:
        return OwnTrace(self.search, self.problem, self.steps)

    @property
    def search(self) -> Search:
        return self._search

    @property
    def source(self) -> Source:
        return self._source

    @property
    def hops(self) -> int | None:
        """The answer that the learner's solution gave, right or wrong."""
        return self.sighting.record.reply.answer

    @property
    def faulty_line(self) -> int | None:
        return self.sighting.cause.line_to_change if self.sighting.cause else None

    @property
    def reporting_lines(self) -> frozenset[int]:
        return frozenset()

    @cached_property
    def cause_step(self) -> int | None:
        """The step at which the cause of its failure shows, if it does."""
        cause = self.sighting.cause
        if cause is None or cause.time is None:
            return THE_END if cause else None
        later = (number for number, step in enumerate(self.steps) if step.time >= cause.time)
        return next(later, THE_END)

    def _time_of(self, step: int) -> int:
        return self.steps[step].time if step < len(self.steps) else len(self.notes) - 1

    def note_at(self, step: int) -> "RecordNote | None":
        """The last note that a step takes in, if the record goes so far."""
        time = self._time_of(step)
        return self.notes[time] if 0 <= time < len(self.notes) else None

    def line(self, step: int) -> int | None:
        if step < len(self.steps):
            return self.steps[step].line or None
        last = self.notes[self.sighting.record.ending or -1] if self.notes else None
        return last.line if last and last.kind in ("return", "raise") else None

    def values(self, stretch: Stretch) -> Values:
        lines = frozenset(filter(None, map(self.line, range(stretch.first, stretch.last + 1))))
        near = next((step.line for step in self.steps[2:] if step.line), None)
        time = self._time_of(stretch.last)
        printed = self._prints[: bisect_right(self._prints, time)][-LINES_PRINTED:]
        output = tuple(self.notes[one].texts[0] for one in printed)
        is_at_a_raise = stretch.last >= len(self.steps) and bool(
            self.notes and self.notes[-1].variables
        )
        if time > self._last_with_variables and not is_at_a_raise:
            limit = sum(step.time <= self._last_with_variables for step in self.steps)
            return Values(lines=lines, near=near, limit=limit or None, output=output)
        now = self._variables_at(time)
        before = self._variables_at(self._time_of(stretch.first - 1)) if stretch.first else {}
        variables = (
            _variable(name, value, value != before.get(name)) for name, value in now.items()
        )
        return Values(lines=lines, variables=tuple(variables), near=near, output=output)

    @cached_property
    def _prints(self) -> list[int]:
        return self.sighting.record.times_of("print")

    @cached_property
    def _last_with_variables(self) -> int:
        """The time up to which variables were recorded."""
        times = [
            time
            for time, note in enumerate(self.notes)
            if note.variables is not None and note.kind != "raise"
        ]
        return times[-1] + 2 if times else -1

    def _variables_at(self, time: int) -> dict[str, Any]:
        variables: dict[str, Any] = {}
        for note in self.notes[: time + 1]:
            variables.update(note.variables or ())
        return {name: value for name, value in variables.items() if value is not None}


def _variable(name: str, value: Any, has_changed: bool) -> Variable:
    """A variable, from its text or else from its container's kind, size and two ends."""
    if isinstance(value, str):
        return Variable(name, value, has_changed, is_left_over=False)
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
