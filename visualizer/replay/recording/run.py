"""One search on one problem: its recording, and the truth to hold it against."""

from collections.abc import Generator
from functools import cached_property

import numpy as np

from solver.area import Area
from solver.board import Problem
from solver.cost import Cost, simplest
from solver.method import Method
from solver.promise import BrokenPromise, broken_promise
from solver.search import Search
from solver.truth import Shortfall, Truth, miss_in
from visualizer.replay.recording.effort import Effort
from visualizer.replay.recording.pad_index import Indices, PadIndex, as_array
from visualizer.replay.recording.replay import Replay, Stretch, Values
from visualizer.replay.recording.source import FAULT, Source, line_of, reporting_lines, source_of
from visualizer.replay.recording.trace import Trace
from visualizer.replay.recording.trace_kinds import trace_of

BATCH = 800  # Steps recorded between looks at the clock: under a millisecond.
INDEX_BATCH = 2_000  # The fewest marks worth indexing at once: numpy is slow on a handful.


class Run:
    """One search, recorded a little at each call of `work` and at no other time."""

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
        """The search that is being run."""
        return self.method.search

    @property
    def source(self) -> Source:
        """The search's code, as the Code tab shows it."""
        return source_of(self.search.run)

    def line(self, step: int) -> int | None:
        """The line of the source that reported `step`."""
        return self.trace.line(step)

    @property
    def faulty_line(self) -> int | None:
        """The line of the source that is to blame, if the search is known to be wrong."""
        return line_of(self.source, FAULT) if self.search.fault else None

    @property
    def reporting_lines(self) -> frozenset[int]:
        """The lines of the source that only report steps, and do none of the work."""
        return reporting_lines(self.source)

    def values(self, stretch: Stretch) -> Values:
        """What the search's code did in some steps."""
        return self._replay.values(stretch)

    @property
    def hops(self) -> int | None:
        """The length of the route that this search found."""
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
        return int(self.problem.board.lower_bound_to(self.problem.target)(self.problem.start))

    @cached_property
    def _highest_cost(self) -> Cost:
        costs = as_array(self.trace.marks.cost)
        if not self.trace.counts_hops:  # One dear pad that still waits must not flatten the bands.
            costs = costs[as_array(self.trace.expansion_marks)]
        return simplest(costs.max(initial=0))

    @property
    def area_name(self) -> str:
        """What the area that it keeps to is called."""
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
        """The fewest hops of any route, as soon as that is known."""
        return self.truth.fewest

    @property
    def cheapest(self) -> Cost | None:
        """The least cost of any route, as soon as that is known."""
        return self.truth.cheapest

    @property
    def missed(self) -> Shortfall | None:
        """The better route's figure, if the search ended without a cheapest one."""
        return miss_in(self, self.problem, self.method) if self.trace.is_complete else None

    @cached_property
    def broken_promise(self) -> BrokenPromise | None:
        """What is wrong with the h that this search was given, if it is the user's own."""
        is_users_own = self.problem.board.is_graph and self.search.estimate
        return broken_promise(self.problem) if is_users_own else None

    @property
    def may_never_end(self) -> bool:
        """Whether the search could go on for ever."""
        wanders = self.truth.obstacle is not None or self.search.dives
        runs_out_of_pads = self.trace.area.on_board().is_closed and not self.search.queues_copies
        return wanders and not runs_out_of_pads and not self.trace.is_complete

    def work(self) -> None:
        """Do about a millisecond of whatever is left."""
        self.slices_worked += 1
        try:
            next(self._tasks)
        except StopIteration:
            self.is_done = True

    def close(self) -> None:
        """Free the recording now, rather than at some later garbage collection."""
        self._tasks.close()

    def _new_trace(self, area: Area) -> Trace:
        return trace_of(self.search, self.problem, area)

    def _begin(self) -> None:
        """Start a new recording of the search."""
        self.trace = self._new_trace(self.method.area(self.problem, self.truth.route))
        self.index = PadIndex(self.trace)
        self.effort = Effort(self.trace)
        self._replay = Replay(self.trace)
        self.trace.record(1)

    def _all_tasks(self) -> Generator[None, None, None]:
        """Record the search, and hold it against the truth. Yields after each slice."""
        truth = self.truth
        if self.method.needs_true_route(self.problem.board):
            yield from truth.seek_route()
            self._begin()
        while not self.trace.is_complete:
            self.trace.record(BATCH)
            self.index.catch_up(unless_fewer_than=INDEX_BATCH)
            if self.search is self.method.search:  # A learner's search has no proof.
                truth.take_on_trust(self.method, self.trace.route)
            yield
        yield from truth.settle()
        if self.missed:
            yield from truth.seek_route()
