"""The public functions that find a route."""

from collections.abc import Iterable, Mapping, Sequence
from operator import index

from solver.answer import Answer, answer_promptly, with_count
from solver.board import KNIGHT, ORIGIN, Board, Pad, Problem, Route
from solver.errors import BadInput, quoted
from solver.formula import min_knight_moves
from solver.method import Method

LONGEST_ROUTE = 1_000_000  # Hops.


def shortest_route(x: int, y: int) -> Route:
    """The pads from (0, 0) to (x, y): the route that layered BFS finds, but with no search.

    Of the shortest routes in its box, that search finds the first in the order of the hops. So at
    each pad, take the first hop that stays in the box and leaves one hop fewer to go.

    >>> shortest_route(3, 3)
    [(0, 0), (1, 2), (3, 3)]
    """
    x, y = index(x), index(y)
    hops = min_knight_moves(x, y)
    if hops > LONGEST_ROUTE:
        raise BadInput(
            f"That target is too far: a route can have {LONGEST_ROUTE:,} hops. "
            "min_knight_moves gives its hops at once."
        )
    problem = Problem((x, y))
    box = Method().area(problem)
    route = [ORIGIN]
    for to_go in reversed(range(hops)):
        from_x, from_y = route[-1]
        for dx, dy in problem.board.hops:
            pad = from_x + dx, from_y + dy
            if box.allows(pad) and min_knight_moves(x - pad[0], y - pad[1]) == to_go:
                route.append(pad)
                break
    return route


def solve(
    x: int,
    y: int,
    *,
    start: Sequence[int] = ORIGIN,
    algorithm: str = "layers",
    prune: str | None = None,
    margin: int | None = None,
    leaper: Sequence[int] = KNIGHT,
    board: Sequence[int] | None = None,
    blocked: Iterable[Sequence[int]] = (),
    costs: Mapping[Pad, int] | None = None,
    count: bool = False,
) -> Answer:
    """Search for (x, y) on any board. Input that cannot be used raises ValueError.

    >>> solve(4, 2, blocked=[(2, 1)]).hops
    4
    >>> solve(4, 2, costs={(2, 1): 10}, algorithm="dijkstra").cost
    4
    """
    size = None if board is None else _pair(board, "board")
    try:
        walls = frozenset(_pair(pad, "each pad in blocked") for pad in blocked)
    except TypeError:
        raise BadInput(f"Give a list of pads for blocked, not {quoted(blocked)}.") from None
    problem = Problem(
        target=_pair((x, y), "the target"),
        start=_pair(start, "start"),
        board=Board(
            leaper=_pair(leaper, "leaper"), size=size, blocked=walls, storms=_storms(costs)
        ),
    )
    try:
        margin = None if margin is None else index(margin)
    except TypeError:
        raise BadInput(f"The margin must be a whole number, not {quoted(margin)}.") from None
    answer = answer_promptly(problem, Method(algorithm, prune=prune, margin=margin))
    return with_count(problem, answer) if count else answer


def _storms(costs: Mapping[Pad, int] | None) -> frozenset[tuple[Pad, int]]:
    if costs is None:
        return frozenset()
    if not isinstance(costs, Mapping):
        raise BadInput(f"Give a dict such as {{(2, 1): 10}} for costs, not {quoted(costs)}.")
    storms = set()
    for key, cost in costs.items():
        pad = _pair(key, "each pad in costs")
        try:
            storms.add((pad, index(cost)))
        except TypeError:
            raise BadInput(
                f"The cost of {quoted(pad)} must be a whole number, not {quoted(cost)}."
            ) from None
    return frozenset(storms)


def _pair(value: Sequence[int], name: str) -> Pad:
    """`value` as two whole numbers. `name` says in the message what it was given for."""
    try:
        first, second = map(index, value)
    except (TypeError, ValueError):
        raise BadInput(f"Give two whole numbers for {name}, not {quoted(value)}.") from None
    return first, second
