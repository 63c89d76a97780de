"""Turns a problem and a method into an answer that is held against the truth."""

from dataclasses import dataclass, replace
from typing import Literal

from solver.area import Pruning
from solver.board import Problem, Route
from solver.formula import min_knight_moves
from solver.method import Method
from solver.reachability import obstacle
from solver.routes import AllRoutes
from solver.search import Frontier
from solver.steps import STEP_LIMIT
from solver.tally import Tally, limit_met, referee

Outcome = Literal["found", "unreachable", "gave-up"]

PROMPT_STEPS = 5_000_000  # A second or two of searching.


@dataclass(frozen=True)
class Answer:
    """What a search found, and what is true."""

    outcome: Outcome
    hops: int | None = None
    route: Route | None = None
    expanded: int = 0
    reached: int = 0
    largest_frontier: int | None = None
    fewest: int | None = None  # The true answer, which the user's own pruning can miss.
    routes: int | None = None
    reason: str | None = None  # Why there is no route.
    cost: int | None = None  # Of `route`. With no storms, that is its hops.
    cheapest: int | None = None  # The least that any route costs.


def search_for(problem: Problem, method: Method, step_limit: int = STEP_LIMIT) -> Answer:
    """Run the search, unless it is known that it can never arrive."""
    if reason := obstacle(problem):
        return Answer("unreachable", reason=reason)
    board = problem.board
    true_route = None
    if method.needs_true_route(board):
        true_route = referee(problem, by_cost=True).finish().route
    own_limit = min(step_limit, method.search.step_limit)
    tally = Tally(method.search.run(problem, method.area(problem, true_route)), own_limit).finish()
    largest = None if method.needs_rectangle else tally.most_waiting
    counts = Answer(
        "found", expanded=tally.expanded, reached=tally.reached, largest_frontier=largest
    )
    if tally.route:
        hops = len(tally.route) - 1
        cost = board.cost_of(tally.route)
        fewest = hops if method.finds_fewest(board) else _fewest(problem, step_limit)
        cheapest = cost if method.finds_cheapest(board) else _cheapest(problem, fewest, step_limit)
        return replace(
            counts, hops=hops, route=tally.route, fewest=fewest, cost=cost, cheapest=cheapest
        )
    patience = min(step_limit, PROMPT_STEPS)
    fewest = _fewest(problem, patience)
    counts = replace(counts, fewest=fewest, cheapest=_cheapest(problem, fewest, patience))
    if tally.returned:
        return replace(counts, outcome="unreachable", reason="every route was pruned away")
    reason = limit_met(own_limit - tally.steps_left, own_limit)
    return replace(counts, outcome="gave-up", reason=reason)


def answer_promptly(problem: Problem, method: Method) -> Answer:
    """Like `search_for`, but the closed form answers for targets that would take too long."""
    if not problem.board.is_classic or problem.is_in_classic_range or method.search.fault:
        return search_for(problem, method)
    if not is_too_far(problem, method, PROMPT_STEPS):
        answer = search_for(problem, method, PROMPT_STEPS)
        if answer.outcome != "gave-up":
            return answer
    hops = min_knight_moves(*problem.offset)
    return Answer("found", hops=hops, fewest=hops, cost=hops, cheapest=hops)


def is_too_far(problem: Problem, method: Method, step_limit: int) -> bool:
    """Whether a search on the classic board is sure, or nearly, to take over `step_limit`."""
    steps_per_pad = 1 + len(problem.board.hops)
    return steps_per_pad * _pads_to_expand(problem, method) > step_limit


def _pads_to_expand(problem: Problem, method: Method) -> int:
    """Roughly how many pads the search will expand, for the knight on the open board."""
    dx, dy = problem.offset
    hops = min_knight_moves(dx, dy)
    prune, margin = method.pruning(problem.board)
    if method.search.estimate:
        return 3 * hops  # A good estimate keeps it close to one route.
    if prune is Pruning.BOX or method.needs_rectangle:
        return (abs(dx) + 2 * margin + 1) * (abs(dy) + 2 * margin + 1)
    all_round = 14 * hops**2  # Layer d holds about 28 d pads.
    if prune is Pruning.QUADRANT:
        return all_round // 4
    if method.search.frontier is Frontier.BOTH_ENDS:
        return all_round // 2
    return all_round


def with_count(problem: Problem, answer: Answer) -> Answer:
    """Add the number of shortest routes, pruned or not, if it can be had."""
    if answer.fewest is None:
        return replace(answer, routes=0) if answer.outcome == "unreachable" else answer
    if not problem.is_within_reach:
        return answer
    routes = AllRoutes(problem, answer.fewest)
    for _ in routes.work():
        pass
    return replace(answer, routes=routes.count)


def _fewest(problem: Problem, step_limit: int) -> int | None:
    """The true fewest hops, or None if no route is found within `step_limit`."""
    if problem.board.is_classic:
        return min_knight_moves(*problem.offset)
    route = referee(problem, step_limit).finish().route
    return len(route) - 1 if route else None


def _cheapest(problem: Problem, fewest: int | None, step_limit: int) -> int | None:
    """The true least cost, or None if no route is found within `step_limit`."""
    if not problem.board.storms:
        return fewest
    route = referee(problem, step_limit, by_cost=True).finish().route
    return problem.board.cost_of(route) if route else None
