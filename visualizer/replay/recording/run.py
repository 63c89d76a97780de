"""One search on one problem: its recording, and the truth to hold it against."""

from collections.abc import Generator
from functools import cached_property

import numpy as np

from solver.area import Area
from solver.board import Problem, Route
from solver.formula import lower_bound, min_knight_moves
from solver.method import Method
from solver.reachability import obstacle
from solver.search import Search
from solver.tally import referee
from visualizer.replay.recording.pad_index import Indices, PadIndex, as_array
from visualizer.replay.recording.replay import Replay, Stretch, Values
from visualizer.replay.recording.source import FAULT, Source, line_of, reporting_lines, source_of
from visualizer.replay.recording.trace import CopiesTrace, Trace

BATCH = 800  # Steps recorded between looks at the clock: under a millisecond.
INDEX_BATCH = 2_000  # The fewest marks worth indexing at once: numpy is slow on a handful.


class Run:
    """One search, recorded a little at each call of `work` and at no other time."""

    def __init__(self, problem: Problem, method: Method) -> None:
        self.problem = problem
        self.method = method
        self.obstacle = obstacle(problem)  # Why there is no route, if there is none.
        # These two are sought only where the search's own route may not do.
        self.true_route: Route | None = None  # A cheapest: with no storms, a shortest.
        self._shortest_route: Route | None = None
        self.is_done = False
        self._begin(self._area())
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
    def cost(self) -> int | None:
        """What the route that this search found costs. With no storms, that is its hops."""
        board = self.problem.board
        if board.storms and self.trace.route:
            return board.cost_of(self.trace.route)
        return self.hops

    @property
    def highest_cost(self) -> int:
        """The highest cost that it gives any pad. Until it is recorded to its end, an estimate."""
        if self.trace.is_complete and len(self.trace.marks):
            return self._highest_cost
        return lower_bound(self.problem)(self.problem.start)

    @cached_property
    def _highest_cost(self) -> int:
        costs = as_array(self.trace.marks.cost)
        if not self.trace.counts_hops:  # One dear pad that still waits must not flatten the bands.
            costs = costs[as_array(self.trace.expansion_marks)]
        return int(costs.max(initial=0))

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
        board = self.problem.board
        if board.is_classic:
            return min_knight_moves(*self.problem.offset)
        shortest = self._shortest_route if board.storms else self.true_route
        if shortest:
            return len(shortest) - 1
        return self.hops if self.method.finds_fewest(board) else None

    @property
    def cheapest(self) -> int | None:
        """The least cost of any route, as soon as that is known."""
        board = self.problem.board
        if not board.storms:
            return self.fewest
        if self.true_route:
            return board.cost_of(self.true_route)
        return self.cost if self.method.finds_cheapest(board) else None

    @property
    def missed(self) -> bool:
        """Whether the search ended without a cheapest route, though there is one."""
        return self.trace.is_complete and self.cheapest not in (None, self.cost)

    @property
    def may_never_end(self) -> bool:
        """Whether the search could go on for ever."""
        wanders = self.obstacle is not None or self.search.dives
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

    def _area(self) -> Area:
        return self.method.area(self.problem, self.true_route)

    def _new_trace(self, area: Area) -> Trace:
        if self.search.queues_copies:
            return CopiesTrace(self.search, self.problem, area)
        return Trace(self.search, self.problem, area)

    def _begin(self, area: Area) -> None:
        """Start a new recording of the search within `area`."""
        self.trace = self._new_trace(area)
        self.index = PadIndex(self.trace)
        self._replay = Replay(self.trace)
        self.trace.record(1)

    def _all_tasks(self) -> Generator[None, None, None]:
        """Record the search and, where needed, find the true route. Yields after each slice."""
        if self.method.needs_true_route(self.problem.board):
            self.true_route = yield from self._best_route(by_cost=True)
            self._begin(self._area())
        while not self.trace.is_complete:
            self.trace.record(BATCH)
            self.index.catch_up(unless_fewer_than=INDEX_BATCH)
            yield
        if not self.true_route and (self.cheapest is None or self.missed):
            self.true_route = yield from self._best_route(by_cost=True)
        if self.fewest is None and self.problem.board.storms:
            self._shortest_route = yield from self._best_route(by_cost=False)

    def _best_route(self, by_cost: bool) -> Generator[None, None, Route | None]:
        """Have the referee find a route, if it can. Yields after each slice."""
        if self.obstacle:
            return None
        tally = referee(self.problem, by_cost=by_cost)
        while not tally.is_over:
            tally.advance(BATCH // 2)
            yield
        return tally.route
