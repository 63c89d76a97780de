"""The state of a search at one step, looked up in its trace by the step number alone."""

from bisect import bisect_right
from functools import cached_property

import numpy as np

from solver.board import Pad, Route
from solver.steps import BACK, CUT, END, STALE, Kind
from visualizer.replay.arrays import NO_MARK, WORLD, Indices, Ints, as_array
from visualizer.replay.recording.run import SearchRun
from visualizer.scene import Unit

LONGEST_WAY_BACK = 3_000  # Pads.

Extent = tuple[int, int, int, int]  # Left, right, bottom, top.


class Moment:
    def __init__(self, run: SearchRun, step: int) -> None:
        trace = run.trace
        run.index.add_new_marks()
        self.run = run
        self.trace = trace
        self.marks = trace.marks
        self.step = step
        self.problem = run.problem
        self.board = run.problem.board
        self.kind = trace.kind(step)
        self.is_end = self.kind is END
        self.route = trace.route if self.is_end else None
        # How many marks, distinct pads, expansions and rounds there have been so far.
        self.marked = trace.marked_by(step)
        self.reached = trace.reached_by(step)
        self.expanded = trace.expanded_by(step)
        self.turns = trace.turns_by(step)  # More than `expanded` only if the search backtracks.
        self.rounds = trace.rounds_by(step)
        # The step at which the round under way began, and the number that the search gave it.
        self.round_step = trace.round_steps[self.rounds - 1] if self.rounds else 0
        self.round_number = trace.round_numbers[self.rounds - 1] if self.rounds else 0

    def at(self, step: int) -> "Moment":
        return Moment(self.run, step)

    @cached_property
    def current(self) -> int | None:
        """The mark whose hops are being tried, or that has just been cut."""
        trace = self.trace
        if self.kind is CUT:
            return self.dropped
        if self.is_end or not self.turns:
            return None
        if self.step > trace.last_hop_of(self.turns - 1):
            return None
        return trace.expansion_marks[self.turns - 1]

    @property
    def dropped(self) -> int | None:
        """The mark that has just left the frontier with no hops to try, if one has."""
        trace = self.trace
        if self.kind is STALE:
            return next(mark for mark, step in trace.skipped_at.items() if step == self.step)
        if self.kind in (CUT, BACK):
            return trace.cut_marks[bisect_right(trace.cut_steps, self.step) - 1]
        return None

    @cached_property
    def tried(self) -> list[tuple[Pad, Kind]]:
        """The hops tried so far from the current pad: where each lands, and its verdict."""
        if self.current is None or self.kind is CUT:
            return []
        steps = range(self.trace.expansion_steps[self.turns - 1] + 1, self.step + 1)
        landings = self.trace.landings(self.turns - 1)
        return list(zip(landings, map(self.trace.kind, steps), strict=False))

    def first_step(self, shown_unit: Unit) -> int:
        """Where the hop, the pad or the round that leads up to this moment began."""
        if shown_unit is Unit.LAYER and self.rounds and not self.is_end:
            return self.round_step
        if shown_unit is Unit.PAD and self.tried:
            return 1 if self.turns == 1 else self.trace.last_hop_of(self.turns - 2) + 1
        return self.step

    @property
    def subject(self) -> Pad | None:
        if self.tried:
            return self.tried[-1][0]
        return None if self.current is None else self.marks.pad(self.current)

    @cached_property
    def waiting(self) -> Indices:
        """The marks that are in the frontier at this step, oldest first."""
        return np.flatnonzero(as_array(self.marks.left_at)[: self.marked] > self.step)

    @property
    def round_marks(self) -> range:
        return range(self.trace.marked_by(self.round_step), self.marked)

    @property
    def round_expansions(self) -> int:
        return self.expanded - self.trace.expanded_by(self.round_step)

    @property
    def next_round_step(self) -> int | None:
        starts = self.trace.round_steps
        return starts[self.rounds] if self.rounds < len(starts) else None

    @property
    def round_is_over(self) -> bool:
        return self.next_round_step == self.step + 1

    @cached_property
    def revisions(self) -> Indices:
        """The marks that replaced an earlier one, oldest first."""
        return as_array(self.trace.revisions)[: self.marked - self.reached].astype(np.intp)

    @cached_property
    def latest(self) -> Ints:
        """An array that maps the first mark of each pad to that pad's newest mark."""
        latest = np.arange(self.marked, dtype=np.int32)
        latest[as_array(self.marks.first)[self.revisions]] = self.revisions  # The last one wins.
        return latest

    def mark_at(self, pad: Pad) -> int | None:
        """The newest mark of `pad`, or None if it is not reached yet."""
        first = self.run.index.first_mark(pad)
        if not 0 <= first < self.marked:
            return None
        if self.marked == self.reached:  # No pad has a second mark.
            return first
        return int(self.latest[first])

    def marks_of(self, first: int) -> list[int]:
        later = self.revisions[as_array(self.marks.first)[self.revisions] == first]
        return [first, *later.tolist()]

    def way_from(self, pad: Pad) -> Route:
        mark = self.mark_at(pad)
        return [] if mark is None else self.way_back(mark)

    def way_back(self, mark: int) -> Route:
        """The pads from `mark` back to where its search began, by each pad's newest link."""
        way: Route = []
        while mark != NO_MARK and len(way) < LONGEST_WAY_BACK:
            way.append(self.marks.pad(mark))
            mark = self.marks.parent[mark]
            if mark != NO_MARK and self.marked > self.reached:
                mark = int(self.latest[self.marks.first[mark]])
        return way

    @cached_property
    def extent(self) -> Extent:
        """The smallest rectangle round the reached pads, as far as the camera can go."""
        if not self.marked:
            x, y = self.problem.start
            return x, x, y, y
        xs, ys = as_array(self.marks.x)[: self.marked], as_array(self.marks.y)[: self.marked]
        edges = xs.min(), xs.max(), ys.min(), ys.max()
        left, right, bottom, top = (min(max(int(edge), -WORLD), WORLD) for edge in edges)
        return left, right, bottom, top

    def marks_per_round(self) -> Indices:
        return self._per_round(as_array(self.marks.step)[: self.marked])

    def expansions_per_round(self) -> Indices:
        return self._per_round(as_array(self.trace.expansion_steps)[: self.expanded])

    def _per_round(self, steps: Ints) -> Indices:
        starts = np.searchsorted(steps, as_array(self.trace.round_steps)[: self.rounds])
        return np.diff(starts, append=len(steps))
