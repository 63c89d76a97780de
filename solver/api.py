"""The public functions that run a search."""

from collections.abc import Iterable, Sequence
from operator import index

from solver.answer import Answer, answer_promptly, is_too_far, search_for, with_count
from solver.board import KNIGHT, ORIGIN, Board, Pad, Problem, Route
from solver.errors import BadInput, quoted
from solver.limits import STEP_LIMIT
from solver.method import Method


def shortest_route(x: int, y: int) -> Route:
    """The pads from (0, 0) to (x, y), found by the layered BFS that the window shows.

    >>> shortest_route(3, 3)
    [(0, 0), (1, 2), (3, 3)]
    """
    problem, method = Problem((index(x), index(y))), Method()
    if not is_too_far(problem, method, STEP_LIMIT) and (route := search_for(problem, method).route):
        return route
    raise BadInput(
        f"That target is too far to search in {STEP_LIMIT:,} steps. "
        "min_knight_moves gives its hops at once."
    )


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
    walls = frozenset(_pair(pad, "each blocked pad") for pad in blocked)
    ends = _pair((x, y), "the target"), _pair(start, "start")
    problem = Problem(*ends, Board(_pair(leaper, "leaper"), size, walls))
    if margin is not None and not isinstance(margin, int):
        raise BadInput(f"The margin must be a whole number, not {quoted(margin)}.")
    answer = answer_promptly(problem, Method(algorithm, prune, margin))
    return with_count(problem, answer) if count else answer


def _pair(value: Sequence[int], name: str) -> Pad:
    try:
        first, second = map(index, value)
    except (TypeError, ValueError):
        raise BadInput(f"Give two whole numbers for {name}, not {quoted(value)}.") from None
    return first, second
