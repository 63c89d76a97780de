"""Finds the optimal answer to a problem, and explains why a search did not find it."""

from collections.abc import Generator, Iterator
from typing import NamedTuple, Protocol

from solver.area import Area
from solver.board import Board, Problem, Route
from solver.cost import Cost
from solver.formula import min_knight_moves
from solver.heuristic_check import heuristic_fault
from solver.method import Method
from solver.reachability import obstacle
from solver.searches.astar import astar
from solver.searches.dijkstra import dijkstra
from solver.step_counter import StepCounter
from solver.steps import STEP_LIMIT

SLICE = 400  # Steps between two pauses, in which a window can draw.


def reference_search(problem: Problem, step_limit: int = STEP_LIMIT) -> StepCounter:
    """The search that checks the others: unpruned A*, or Dijkstra where h is the user's."""
    search = dijkstra if problem.board.is_graph else astar
    return StepCounter(search(Area(problem.board), problem.start, problem.target), step_limit)


class BetterAnswer(NamedTuple):
    """The better answer that a search did not find."""

    best: str  # "fewest", or where edges differ in cost, "cheapest".
    figure: Cost
    cause: str  # A clause, or nothing if the cause is not known.

    @property
    def claim(self) -> str:
        return f"the {self.best} is {self.figure}"

    @property
    def sentence(self) -> str:
        ending = f": {self.cause}" if self.cause else ", which this search missed"
        return f"The {self.best} is {self.figure}{ending}."

    def after(self, found: str) -> str:
        because = f": {self.cause}" if self.cause else ""
        return f"{found}, but {self.figure} is the {self.best}{because}."


class Figures(Protocol):
    """What a search found, beside what is true. Each is None where it is not known."""

    @property
    def hops(self) -> int | None: ...
    @property
    def cost(self) -> Cost | None: ...
    @property
    def fewest(self) -> int | None: ...
    @property
    def cheapest(self) -> Cost | None: ...


def best_on(board: Board) -> str:
    return "cheapest" if board.has_costs else "fewest"


def better_answer_than(figures: Figures, problem: Problem, method: Method) -> BetterAnswer | None:
    if figures.cheapest is None or figures.cheapest == figures.cost:
        return None
    board = problem.board
    cause = ""
    if method.search.backtracks:
        cause = "DFS takes the first route that it finds"
    elif method.search.priority == "h":
        cause = "greedy search ignores the cost so far"
    elif board.has_costs and not method.search.uses_costs and figures.hops == figures.fewest:
        cause = f"it counts {board.nouns.hops}, not costs"
    elif fault := heuristic_fault(problem, method.search):
        cause = fault.clause
    elif method.is_proved and not method.prunes_safely(board):
        cause = "the best route was pruned away"
    return BetterAnswer(best=best_on(board), figure=figures.cheapest, cause=cause)


class Truth:
    """The fewest hops and the least cost. Each is None until it is known."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.obstacle = obstacle(problem) if problem.has_target else None  # Why there is no route.
        self.fewest = min_knight_moves(*problem.offset) if problem.board.is_classic else None
        self.cheapest: Cost | None = self.fewest
        self.route: Route | None = None  # A cheapest. It is sought only if it is needed.

    def take_on_trust(self, method: Method, route: Route | None) -> None:
        """Learn from the route of a search, if that is proved to be a best one."""
        if route and method.is_exact(self._problem.board):
            self._learn(route, by_cost=method.search.uses_costs)

    def seek_route(self, step_limit: int = STEP_LIMIT) -> Iterator[None]:
        """Find a cheapest route, unless one is known. Yields after each slice."""
        if not self.route:
            self.route = yield from self._reference_search(step_limit, by_cost=True)

    def settle(self, step_limit: int = STEP_LIMIT) -> Iterator[None]:
        """Have the reference search find whatever is still unknown. Yields after each slice."""
        if self.cheapest is None:
            yield from self.seek_route(step_limit)
        if self.fewest is None and self._problem.board.has_costs:
            yield from self._reference_search(step_limit, by_cost=False)

    def _reference_search(
        self, step_limit: int, by_cost: bool
    ) -> Generator[None, None, Route | None]:
        if self.obstacle or not self._problem.has_target:
            return None
        counter = reference_search(
            self._problem if by_cost else self._problem.without_costs(), step_limit
        )
        while not counter.is_over:
            counter.advance(SLICE)
            yield
        if counter.route:
            self._learn(counter.route, by_cost=by_cost)
        return counter.route

    def _learn(self, route: Route, by_cost: bool) -> None:
        """Note a route that has the least cost, or else the fewest hops. With no storms, both."""
        board = self._problem.board
        if not board.has_costs:
            self.fewest = self.cheapest = len(route) - 1
        elif by_cost:
            self.cheapest = board.cost_of(route)
        else:
            self.fewest = len(route) - 1
