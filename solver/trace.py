"""Records a search compactly, so that any moment of it can be shown without a replay.

Each time a pad is given a cost, the trace adds a *mark* that says when it was made and when it
left the frontier. What held at a step is then a comparison of those two with the step.
"""

from array import array
from bisect import bisect_right
from itertools import islice
from types import GeneratorType
from typing import Any

from solver.area import Area
from solver.board import Pad, Problem, Route
from solver.search import Search
from solver.steps import (
    AGAIN,
    BETTER,
    CUT,
    END,
    EXPAND,
    NEW,
    PAD_LIMIT,
    ROUND,
    SEEN,
    STEP_LIMIT,
    Kind,
    Runner,
)

NEVER = 2**31 - 1
NO_MARK = -1


class Marks:
    """One row for each cost given to a pad, in columns: tuples would take ten times the memory."""

    def __init__(self) -> None:
        self.step, self.left_at = array("i"), array("i")
        self.x, self.y, self.hops = array("i"), array("i"), array("i")
        self.parent = array("i")  # The mark that was being expanded, or NO_MARK.
        self.first = array("i")  # The first mark of the same pad.
        self.estimate = array("i")  # Filled only for a search that has an h.

    def __len__(self) -> int:
        return len(self.step)

    def pad(self, mark: int) -> Pad:
        return self.x[mark], self.y[mark]


class Trace:
    """The steps of one search, recorded a batch at a time."""

    def __init__(self, search: Search, problem: Problem, area: Area) -> None:
        self.search, self.problem, self.area = search, problem, area
        self.kinds = bytearray()
        self.marks = Marks()
        self.revisions = array("i")  # The marks that are not their pad's first.
        self.expansion_steps, self.expansion_marks = array("i"), array("i")
        self.cut_steps, self.cut_marks = array("i"), array("i")
        self.round_steps, self.round_numbers = array("i"), array("i")
        self.is_complete = False

        generator = search.run(problem, area)
        assert isinstance(generator, GeneratorType) and generator.gi_frame
        self._runner = Runner(generator)
        self._frame = generator.gi_frame
        self._code = generator.gi_code
        self._offsets = array("H")  # Of each yield in the bytecode: far cheaper to read than lines.
        self._latest: dict[Pad, int] = {}
        self._leftovers: list[dict[Pad, Any]] = []
        self._estimate = search.estimate(problem) if search.estimate else None

    def __len__(self) -> int:
        return len(self.kinds)

    @property
    def route(self) -> Route | None:
        return self._runner.route

    @property
    def gave_up(self) -> bool:
        return self.is_complete and not self._runner.returned

    def record(self, count: int) -> None:
        """Record up to `count` more steps, and END when the search is over."""
        if self.is_complete:
            return
        kinds, offsets, frame = self.kinds, self._offsets, self._frame
        for kind, pad, number in islice(self._runner.steps, min(count, STEP_LIMIT - len(kinds))):
            if kind is SEEN:
                pass  # Most steps. Their pad follows from the expansion that they belong to.
            elif kind is NEW or kind is BETTER or kind is AGAIN:
                self._add_mark(kind, pad, number)
            elif kind is EXPAND:
                self.expansion_steps.append(len(kinds))
                self.expansion_marks.append(self._leave_frontier(pad))
            elif kind is CUT:
                self.cut_steps.append(len(kinds))
                self.cut_marks.append(self._leave_frontier(pad))
            elif kind is ROUND:
                self.round_steps.append(len(kinds))
                self.round_numbers.append(number)
            kinds.append(kind)
            offsets.append(frame.f_lasti)
        if self._runner.returned or len(kinds) >= STEP_LIMIT or self._pads_held() > PAD_LIMIT:
            kinds.append(END)
            offsets.append(frame.f_lasti)
            self.is_complete = True
            dicts = (one for one in frame.f_locals.values() if isinstance(one, dict))
            self._leftovers = [self._latest, *dicts]
            self._runner.steps.close()
            frame.clear()

    def release(self, count: int) -> bool:
        """Free `count` entries of a finished search's dicts. Say whether any are left.

        They dwarf the trace, and freeing them all at once would stall a window.
        """
        while self._leftovers and len(self._leftovers[-1]) <= count:
            self._leftovers.pop().clear()
        for _ in range(count if self._leftovers else 0):
            self._leftovers[-1].popitem()
        return bool(self._leftovers)

    def _pads_held(self) -> int:
        left = len(self.expansion_steps) + len(self.cut_steps)
        return max(len(self.marks) - len(self.revisions), len(self.marks) - left)

    def _add_mark(self, kind: Kind, pad: Pad, hops: int) -> None:
        marks, step = self.marks, len(self.kinds)
        mark = first = len(marks.step)
        if kind is not NEW:
            replaced = self._latest[pad]
            first = marks.first[replaced]
            marks.left_at[replaced] = min(marks.left_at[replaced], step)
            self.revisions.append(mark)
        self._latest[pad] = mark
        expansions = self.expansion_steps
        by_a_hop = expansions and step - expansions[-1] <= len(self.problem.board.hops)
        marks.parent.append(self.expansion_marks[-1] if by_a_hop else NO_MARK)
        marks.step.append(step)
        marks.left_at.append(NEVER)
        marks.x.append(pad[0])
        marks.y.append(pad[1])
        marks.hops.append(hops)
        marks.first.append(first)
        if self._estimate:
            marks.estimate.append(self._estimate(pad))

    def _leave_frontier(self, pad: Pad) -> int:
        mark = self._latest[pad] if self.search.revisits else self._latest.pop(pad)
        if self.marks.left_at[mark] == NEVER:
            self.marks.left_at[mark] = len(self.kinds)
        return mark

    def kind(self, step: int) -> Kind:
        return Kind(self.kinds[step])

    def marked_by(self, step: int) -> int:
        return bisect_right(self.marks.step, step)

    def reached_by(self, step: int) -> int:
        marked = self.marked_by(step)
        return marked - bisect_right(self.revisions, marked - 1)

    def expanded_by(self, step: int) -> int:
        return bisect_right(self.expansion_steps, step)

    def rounds_by(self, step: int) -> int:
        return bisect_right(self.round_steps, step)

    def line(self, step: int) -> int | None:
        """The line of the search's source file that reported `step`."""
        offset = self._offsets[step]
        return next(
            (line for low, high, line in self._code.co_lines() if low <= offset < high), None
        )
