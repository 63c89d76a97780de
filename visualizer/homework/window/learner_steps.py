"""Turns the record of a learner's call into the steps that our own searches report."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.area import Area
from solver.board import Pad, Problem
from solver.cost import Cost
from solver.search import Search
from solver.steps import AGAIN, BETTER, CUT, EXPAND, NEW, OUTSIDE, ROUND, SEEN, Kind
from visualizer.homework.diagnosis.frontier_history import FrontierEntry, FrontierHistory
from visualizer.homework.diagnosis.observation import Observation
from visualizer.replay.recording.trace_kinds import CopiesTrace

MOST_LINE_STEPS = 5_000


class LearnerStep(NamedTuple):
    kind: Kind
    pad: Pad
    number: int
    time: int  # The index of the last note in this step.
    line: int = 0  # The line that takes, adds or rejects the pad.
    entry: int | None = None  # The number of the frontier entry that joins or is taken.


def steps_by_line(observation: Observation) -> Iterator[LearnerStep]:
    """Yield a step for each note and for each pad. A note's step has the kind SEEN."""
    notes = observation.record.notes[:MOST_LINE_STEPS]
    steps = [LearnerStep(NEW, pad, 0, time) for pad, time in observation.visits.items()]
    with_pads = set(observation.visits.values())
    for time, note in enumerate(notes):
        is_told_by_the_next = note.kind in ("turn", "ended", "take", "join", "store")
        if time not in with_pads and not is_told_by_the_next:
            steps.append(LearnerStep(SEEN, (0, 0), 0, time))
    for step in sorted(steps, key=lambda step: step.time):
        yield step._replace(line=notes[step.time].line if step.time < len(notes) else 0)


def steps_by_hop(history: FrontierHistory) -> Iterator[LearnerStep]:
    """Yield the start's join, and then each take with the hops that were tried from it."""
    record = history.record
    fewest: dict[Pad, int] = {}  # The fewest hops to each pad reached so far.

    def joining(entry: FrontierEntry) -> LearnerStep:
        kind = AGAIN
        if entry.hops < fewest.get(entry.pad, entry.hops + 1):
            kind = BETTER if entry.pad in fewest else NEW
            fewest[entry.pad] = entry.hops
        time = entry.time + 1 if entry.line else entry.time - 1  # Once its statement has run.
        return LearnerStep(kind, entry.pad, entry.hops, time, entry.line, entry.number)

    yield joining(history.entries[0])
    layer = -1
    for turn in history.turns:
        entry, time = turn.entry, turn.times.start
        if layer < 0 or (history.is_breadth_first and entry.hops != layer):
            layer = entry.hops
            yield LearnerStep(ROUND, entry.pad, layer, time - 1)
        tries = history.attempts_in(turn)
        kind = EXPAND if tries else CUT
        yield LearnerStep(kind, entry.pad, entry.hops, time + 1, turn.line, entry.number)
        for landing, times, joined in tries:
            if joined:
                yield joining(joined)
                continue
            tests = record.times_of("test", "bound", within=times)
            time = tests[-1] if tests else times.stop - 1
            line = record.notes[time].line if tests else 0
            yield LearnerStep(SEEN if landing in fewest else OUTSIDE, landing, 0, time, line)


class LearnerTrace(CopiesTrace):
    """A trace in which any copy of a pad may be taken, and any hops tried: the steps say which."""

    def __init__(self, search: Search, problem: Problem, steps: list[LearnerStep]) -> None:
        self._learner_steps = steps
        self._mark_of: dict[int | None, int] = {}  # For each entry.
        super().__init__(search, problem, Area(problem.board))

    def landings(self, turn: int) -> list[Pad]:
        return self._landings_after(self.expansion_steps[turn])

    def _landings_after(self, step: int) -> list[Pad]:
        landings = []
        for later in range(step + 1, len(self._learner_steps)):
            if self._learner_steps[later].kind <= CUT:
                break
            landings.append(self._learner_steps[later].pad)
        return landings

    def _hop_count(self, mark: int, pad: Pad) -> int:
        return len(self._graph.expect(self._landings_after(len(self))))

    def _begin_round(self, number: Cost) -> None:
        super()._begin_round(self._learner_steps[len(self)].number)

    def _add_mark(self, kind: Kind, pad: Pad, cost: Cost, parent: int) -> None:
        step = self._learner_steps[len(self)]
        self._mark_of[step.entry] = len(self.marks)
        super()._add_mark(kind, pad, step.number, parent)

    def _mark_taken(self, pad: Pad) -> int:
        return self._mark_of[self._learner_steps[len(self)].entry]
