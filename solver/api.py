"""The public functions that find a route."""

from collections.abc import Iterable, Sequence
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
    if (hops := min_knight_moves(x, y)) > LONGEST_ROUTE:
        raise BadInput(
            f"That target is too far: a route can have {LONGEST_ROUTE:,} hops. "
            "min_knight_moves gives its hops at once."
        )
    problem, route = Problem((x, y)), [ORIGIN]
    box = Method().area(problem)
    for to_go in reversed(range(hops)):
        a, b = route[-1]
        for da, db in problem.board.hops:
            if (
                box.allows(pad := (a + da, b + db))
                and min_knight_moves(x - a - da, y - b - db) == to_go
            ):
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
    count: bool = False,
) -> Answer:
    """Search for (x, y) on any board. Input that cannot be used raises ValueError.

    >>> solve(4, 2, blocked=[(2, 1)]).hops
    4
    """
    size = None if board is None else _pair(board, "board")
    try:
        walls = frozenset(_pair(pad, "each pad in blocked") for pad in blocked)
    except TypeError:
        raise BadInput(f"Give a list of pads for blocked, not {quoted(blocked)}.") from None
    ends = _pair((x, y), "the target"), _pair(start, "start")
    problem = Problem(*ends, Board(_pair(leaper, "leaper"), size, walls))
    try:
        margin = None if margin is None else index(margin)
    except TypeError:
        raise BadInput(f"The margin must be a whole number, not {quoted(margin)}.") from None
    answer = answer_promptly(problem, Method(algorithm, prune, margin))
    return with_count(problem, answer) if count else answer


def _pair(value: Sequence[int], name: str) -> Pad:
    try:
        first, second = map(index, value)
    except (TypeError, ValueError):
        raise BadInput(f"Give two whole numbers for {name}, not {quoted(value)}.") from None
    return first, second
