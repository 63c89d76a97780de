"""One search on one problem: its trace, and the correct answer to compare it with."""

from array import array
from collections.abc import Generator
from functools import cached_property

import numpy as np

from solver.area import Area
from solver.board import ORIGIN, Problem
from solver.cost import Cost, simplest
from solver.heuristic_check import HeuristicFault, heuristic_fault
from solver.method import Method
from solver.search import Search
from solver.steps import END
from solver.truth import BetterAnswer, Truth, better_answer_than
from visualizer.replay.arrays import Indices, as_array
from visualizer.replay.recording.pad_index import PadIndex
from visualizer.replay.recording.source import FAULT, Source, line_of, reporting_lines, source_of
from visualizer.replay.recording.trace import Trace
from visualizer.replay.recording.trace_kinds import trace_of
from visualizer.replay.recording.variables import StepRange, Values, VariableReader

BATCH = 800  # Steps recorded between looks at the clock: under a millisecond.
INDEX_BATCH = 2_000  # The fewest marks worth indexing at once: numpy is slow on a handful.


class WorkCounter:
    """Computes from a trace the number of hops tried and the largest frontier size."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._largest = array("i")  # The largest frontier so far, as each mark was made.

    def hops_tried(self, step: int) -> int:
        trace = self._trace
        turns = trace.turns_by(step)
        if not turns:
            return 0
        if trace.kind(step) is END:
            step -= 1
        still_to_try = max(trace.last_hop_of(turns - 1) - step, 0)
        return int(as_array(trace.hop_counts)[:turns].sum()) - still_to_try

    def largest_frontier(self, step: int) -> int:
        marked = self._trace.marked_by(step)
        if len(self._largest) < marked:
            self._catch_up(marked)
        return self._largest[marked - 1] if marked else 0

    def _catch_up(self, marked: int) -> None:
        """The frontier grows only as a mark is made, so its size is needed at no other step."""
        trace = self._trace
        marks = np.arange(len(self._largest), marked, dtype=np.int32)
        steps = as_array(trace.marks.step)[marks]
        sizes = marks + 1 - np.searchsorted(as_array(trace.cut_steps), steps)
        if not trace.search.backtracks:
            sizes -= np.searchsorted(as_array(trace.expansion_steps), steps)
        if trace.search.uses_costs:  # A cheaper entry takes the place of the old one.
            sizes -= np.searchsorted(as_array(trace.revisions), marks, side="right")
        sizes[0] = max(sizes[0], self._largest[-1] if self._largest else 0)
        self._largest.frombytes(np.maximum.accumulate(sizes).astype(np.int32).tobytes())


class SearchRun:
    def __init__(self, problem: Problem, method: Method) -> None:
        self.problem = problem
        self.method = method
        self.truth = Truth(problem)
        self.is_done = False
        self._begin()
        self.slices_worked = 0
        self._tasks = self._all_tasks()

    @property
    def search(self) -> Search:
        return self.method.search

    @property
    def source(self) -> Source:
        return source_of(self.search.run)

    def line(self, step: int) -> int | None:
        return self.trace.line(step)

    @property
    def faulty_line(self) -> int | None:
        return line_of(self.source, FAULT) if self.search.fault else None

    @property
    def reporting_lines(self) -> frozenset[int]:
        return reporting_lines(self.source)

    def values(self, span: StepRange) -> Values:
        return self._variables.values(span)

    @property
    def hops(self) -> int | None:
        return len(self.trace.route) - 1 if self.trace.route else None

    @property
    def cost(self) -> Cost | None:
        """What the route that this search found costs. With no storms, that is its hops."""
        return self._cost if self.problem.board.has_costs and self.trace.route else self.hops

    @cached_property
    def _cost(self) -> Cost:
        return self.problem.board.cost_of(self.trace.route or [])

    @property
    def highest_cost(self) -> Cost:
        """The highest cost that it gives any pad. Until it is recorded to its end, an estimate."""
        if self.trace.is_complete and len(self.trace.marks):
            return self._highest_cost
        far_end = self.problem.target if self.problem.has_target else self.problem.board.size
        return int(self.problem.board.lower_bound_to(far_end or ORIGIN)(self.problem.start))

    @cached_property
    def _highest_cost(self) -> Cost:
        costs = as_array(self.trace.marks.cost)
        if not self.trace.counts_hops:  # Ignore waiting pads: a high cost would distort the shades.
            costs = costs[as_array(self.trace.expansion_marks)]
        return simplest(costs.max(initial=0))

    @property
    def area_name(self) -> str:
        if self.method.needs_rectangle:
            return "rectangle"
        pruning, _ = self.method.pruning(self.problem.board)
        return pruning.value

    @cached_property
    def route_array(self) -> Indices:
        """The route as an array, a row a pad. Ask only once the search has found it."""
        return np.array(self.trace.route, np.intp)

    @property
    def fewest(self) -> int | None:
        return self.truth.fewest

    @property
    def cheapest(self) -> Cost | None:
        return self.truth.cheapest

    @property
    def better_answer(self) -> BetterAnswer | None:
        """The better route's figure, if the search ended without a cheapest one."""
        if not self.trace.is_complete:
            return None
        return better_answer_than(self, self.problem, self.method)

    @cached_property
    def heuristic_fault(self) -> HeuristicFault | None:
        return heuristic_fault(self.problem, self.search)

    @property
    def may_never_end(self) -> bool:
        cannot_arrive = bool(self.truth.obstacle) or not self.problem.has_target
        wanders = cannot_arrive or self.search.may_run_forever
        runs_out_of_pads = self.trace.area.on_board().is_closed and not self.search.queues_copies
        return wanders and not runs_out_of_pads and not self.trace.is_complete

    def work(self) -> None:
        """Do about a millisecond of whatever is left."""
        self.slices_worked += 1
        try:
            next(self._tasks)
        except StopIteration:
            self.is_done = True

    def finish(self) -> "SearchRun":
        while not self.is_done:
            self.work()
        return self

    def close(self) -> None:
        """Free the recording now, rather than at some later garbage collection."""
        self._tasks.close()

    def _new_trace(self, area: Area) -> Trace:
        return trace_of(self.search, self.problem, area)

    def _begin(self) -> None:
        self.trace = self._new_trace(self.method.area(self.problem, self.truth.route))
        self.index = PadIndex(self.trace)
        self.effort = WorkCounter(self.trace)
        self._variables = VariableReader(self.trace)
        # The first frame may be drawn before any further recording, and needs the start's mark.
        while not len(self.trace.marks) and not self.trace.is_complete:
            self.trace.record(1)

    def _all_tasks(self) -> Generator[None, None, None]:
        """Record the search, and compare it with the optimal answer. Yields after each slice."""
        truth = self.truth
        if self.method.needs_true_route(self.problem.board):
            yield from truth.seek_route()
            self._begin()
        while not self.trace.is_complete:
            self.trace.record(BATCH)
            self.index.add_new_marks(unless_fewer_than=INDEX_BATCH)
            if self.search is self.method.search:  # A learner's search has no proof.
                truth.take_on_trust(self.method, self.trace.route)
            yield
        yield from truth.settle()
        if self.better_answer:
            yield from truth.seek_route()
