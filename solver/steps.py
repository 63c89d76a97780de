"""What a search can report.

A search is a generator of steps, each a plain tuple `(kind, vertex)`, and it returns its route or
None. After EXPAND it reports one verdict for each neighbour, in their order. A trace adds what the
search need not know: costs, the hops that were refused, and a ROUND wherever the cost changes.

Steps are plain tuples, because named tuples would double the time of a search.
"""

from collections.abc import Generator
from enum import IntEnum

from solver.board import Pad, Route


class Kind(IntEnum):
    ROUND = 1  # A layer begins; or a pass, an f value, a depth limit.
    STALE = 2  # An entry leaves the heap and is skipped, since a cheaper one came first.
    EXPAND = 3  # A pad leaves the frontier, and its hops are about to be tried.
    ENTER = 4  # Like EXPAND, but the pad stays on the stack while its hops are tried.
    BACK = 5  # It leaves the stack, and the pad under it goes on with its own hops.
    CUT = 6  # A pad leaves the frontier with its hops untried. The kinds below are verdicts.
    NEW = 7  # A pad is reached for the first time.
    BETTER = 8  # A reached pad's cost falls.
    AGAIN = 9  # A reached pad joins the frontier once more.
    SEEN = 10  # The hop lands on a reached pad, and is no improvement.
    OUTSIDE = 11  # The hop is pruned.
    BLOCKED = 12  # The hop lands on a wall, or off the board.
    MEET = 13  # The hop lands on a pad reached from the other end.
    END = 14  # The search is over. A trace adds this; no search yields it.


ROUND, STALE, EXPAND, ENTER, BACK, CUT, NEW, BETTER, AGAIN, SEEN, OUTSIDE, BLOCKED, MEET, END = Kind

STEP_LIMIT = 20_000_000  # After so many, a search is stopped.

Step = tuple[Kind, Pad]
Steps = Generator[Step, None, Route | None]


class Runner:
    """Iterates over a search's steps and keeps the route, which a `for` loop would drop."""

    def __init__(self, search: Steps) -> None:
        self._result: list[Route | None] = []
        self.steps = _keeping_result(search, self._result)

    @property
    def returned(self) -> bool:
        return bool(self._result)

    @property
    def route(self) -> Route | None:
        """The route that the search returned. None if it found none, or has not ended."""
        return self._result[0] if self._result else None


def _keeping_result(search: Steps, result: list[Route | None]) -> Generator[Step, None, None]:
    """Yield the steps of `search`, and then append what it returns to `result`."""
    # Not a method: a cycle through `self` would keep an abandoned search's memory alive.
    result.append((yield from search))
