"""Plays back what a learner's solution was seen to do. All of it is read from the record."""

from bisect import bisect_right
from enum import Enum, auto
from functools import cached_property
from typing import Any

from solver.area import Area, Pruning
from solver.board import Pad, Problem
from solver.graph import Graph
from solver.method import Method
from solver.search import Search
from solver.steps import Steps
from visualizer.homework.diagnosis.observation import Observation
from visualizer.homework.languages.child.call_logger import LogEntry
from visualizer.homework.window.learner_steps import LearnerTrace, steps_by_hop, steps_by_line
from visualizer.replay.recording.run import SearchRun
from visualizer.replay.recording.source import Source
from visualizer.replay.recording.trace import Trace
from visualizer.replay.recording.variables import StepRange, Values, Variable
from visualizer.scene import THE_END

LINES_PRINTED = 3  # The latest, which are shown under the code.


class LearnerFrontier(Enum):
    OBSERVED = auto()  # The frontier was recorded as the solution ran.
    UNKNOWN = auto()  # Only the order of the visits is known.


class LearnerRun(SearchRun):
    """A run whose code is the learner's. It steps by hops if it can, and otherwise by lines."""

    def __init__(self, source: Source, observation: Observation) -> None:
        history = observation.history
        is_drawable = history and not (history.is_backward or history.has_two_ends or history.folds)
        is_capped = observation.record.reply.seen.get("is_capped")
        self.history = history if is_drawable and not is_capped else None
        steps = steps_by_hop(self.history) if self.history else steps_by_line(observation)
        self.steps = list(steps)
        self.notes = observation.record.notes
        self.observation = observation
        self._source = source
        self._search = Search(
            name="yours",
            title=source.name,
            run=self._replay_steps,
            frontier=LearnerFrontier.OBSERVED if self.history else LearnerFrontier.UNKNOWN,
            round_number=int,
        )
        super().__init__(Problem(observation.record.target), Method(prune=Pruning.NONE))

    def set_observation(self, observation: Observation) -> None:
        self.observation = observation

    def _replay_steps(self, graph: Graph, start: Pad, target: Pad) -> Steps:
        for step in self.steps:
            yield step.kind, step.pad
        return self.observation.route

    def _new_trace(self, area: Area) -> Trace:
        return LearnerTrace(self.search, self.problem, self.steps)

    @property
    def search(self) -> Search:
        return self._search

    @property
    def source(self) -> Source:
        return self._source

    @property
    def hops(self) -> int | None:
        return self.observation.record.reply.answer

    @property
    def faulty_line(self) -> int | None:
        return self.observation.cause.line_to_change if self.observation.cause else None

    @property
    def reporting_lines(self) -> frozenset[int]:
        return frozenset()

    @cached_property
    def cause_step(self) -> int | None:
        cause = self.observation.cause
        if cause is None or cause.time is None:
            return THE_END if cause else None
        later = (number for number, step in enumerate(self.steps) if step.time >= cause.time)
        return next(later, THE_END)

    def _time_of(self, step: int) -> int:
        return self.steps[step].time if step < len(self.steps) else len(self.notes) - 1

    def note_at(self, step: int) -> LogEntry | None:
        time = self._time_of(step)
        return self.notes[time] if 0 <= time < len(self.notes) else None

    def line(self, step: int) -> int | None:
        if step < len(self.steps):
            return self.steps[step].line or None
        last = self.notes[self.observation.record.return_time or -1] if self.notes else None
        return last.line if last and last.kind in ("return", "raise") else None

    def values(self, span: StepRange) -> Values:
        lines = frozenset(filter(None, map(self.line, range(span.first, span.last + 1))))
        near = next((step.line for step in self.steps[2:] if step.line), None)
        time = self._time_of(span.last)
        printed = self._prints[: bisect_right(self._prints, time)][-LINES_PRINTED:]
        output = tuple(self.notes[one].texts[0] for one in printed)
        ends_with_variables = self.notes and self.notes[-1].variables
        is_at_a_raise = span.last >= len(self.steps) and ends_with_variables
        if time > self._last_with_variables and not is_at_a_raise:
            limit = sum(step.time <= self._last_with_variables for step in self.steps)
            return Values(lines=lines, near=near, limit=limit or None, output=output)
        record = self.observation.record
        now = record.variables_at(time)
        before = record.variables_at(self._time_of(span.first - 1)) if span.first else {}
        variables = (
            _variable(name, value, value != before.get(name)) for name, value in now.items()
        )
        return Values(lines=lines, variables=tuple(variables), near=near, output=output)

    @cached_property
    def _prints(self) -> list[int]:
        return self.observation.record.times_of("print")

    @cached_property
    def _last_with_variables(self) -> int:
        times = [
            time
            for time, note in enumerate(self.notes)
            if note.variables is not None and note.kind != "raise"
        ]
        return times[-1] + 2 if times else -1


def _variable(name: str, value: Any, has_changed: bool) -> Variable:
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
