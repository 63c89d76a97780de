"""Runs a search on a problem, and compares its result with the optimal answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from solver.area import Pruning
from solver.board import Problem, Route
from solver.cost import Cost
from solver.formula import min_knight_moves
from solver.method import Method
from solver.routes import AllRoutes
from solver.search import Frontier
from solver.step_counter import StepCounter, limit_met
from solver.steps import STEP_LIMIT
from solver.truth import Truth

Outcome = Literal["found", "unreachable", "gave-up"]

PROMPT_STEPS = 5_000_000  # A second or two of searching.


@dataclass(frozen=True)
class Answer:
    """What one search found, how much work it did, and what is true of the problem."""

    outcome: Outcome
    hops: int | None = None
    route: Route | None = None
    expanded: int = 0
    reached: int = 0
    largest_frontier: int | None = None
    fewest: int | None = None  # The true answer, which the user's own pruning can miss.
    routes: int | None = None
    reason: str | None = None  # Why there is no route.
    cost: Cost | None = None  # Of `route`. With no storms, that is its hops.
    cheapest: Cost | None = None  # The least that any route costs.


def search_for(problem: Problem, method: Method, step_limit: int = STEP_LIMIT) -> Answer:
    """Run the search, unless it is known that it can never arrive."""
    truth = Truth(problem)
    if truth.obstacle:
        return Answer("unreachable", reason=truth.obstacle)
    if method.needs_true_route(problem.board):
        _finish(truth.seek_route())
    own_limit = min(step_limit, method.search.step_limit)
    counter = StepCounter(method.steps(problem, truth.route), own_limit).finish()
    route = counter.route
    truth.take_on_trust(method, route)
    _finish(truth.settle(step_limit if route else min(step_limit, PROMPT_STEPS)))
    answer = Answer(
        "found",
        hops=len(route) - 1 if route else None,
        route=route,
        expanded=counter.expanded,
        reached=counter.reached,
        largest_frontier=None if method.needs_rectangle else counter.most_waiting,
        fewest=truth.fewest,
        cost=problem.board.cost_of(route) if route else None,
        cheapest=truth.cheapest,
    )
    if route:
        return answer
    if counter.returned:
        return replace(answer, outcome="unreachable", reason="every route was pruned away")
    reason = limit_met(own_limit - counter.steps_left, own_limit)
    return replace(answer, outcome="gave-up", reason=reason)


def _finish(work: Iterator[None]) -> None:
    for _ in work:
        pass


def answer_promptly(problem: Problem, method: Method) -> Answer:
    """Like `search_for`, but the closed form answers for targets that would take too long."""
    if not problem.board.is_classic or problem.is_in_classic_range or not method.is_proved:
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
    _finish(routes.work())
    return replace(answer, routes=routes.count)
