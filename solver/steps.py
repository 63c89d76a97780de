"""What a search can report.

A search is a generator of steps, each a plain tuple `(kind, vertex)`, and it returns its route or
None. After EXPAND it reports one verdict for each neighbour, in their order. A trace adds what the
search need not know: costs, the hops that were refused, and a ROUND wherever the cost changes.
"""

from collections.abc import Generator
from enum import IntEnum

from solver.board import Pad, Route


class Kind(IntEnum):
    """What happens in a step."""

    ROUND = 1  # A layer begins; or a pass, an f value, a depth limit.
    EXPAND = 2  # A pad leaves the frontier, and its hops are about to be tried.
    CUT = 3  # A pad leaves the frontier with its hops untried.
    NEW = 4  # A pad is reached for the first time.
    BETTER = 5  # A reached pad's cost falls.
    AGAIN = 6  # A reached pad joins the frontier once more.
    SEEN = 7  # The hop lands on a reached pad, and is no improvement.
    OUTSIDE = 8  # The hop is pruned.
    BLOCKED = 9  # The hop lands on a wall, or off the board.
    MEET = 10  # The hop lands on a pad reached from the other end.
    END = 11  # The search is over. A trace adds this; no search yields it.


ROUND, EXPAND, CUT, NEW, BETTER, AGAIN, SEEN, OUTSIDE, BLOCKED, MEET, END = Kind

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
        """Whether the search has run to its end."""
        return bool(self._result)

    @property
    def route(self) -> Route | None:
        """The route that the search returned. None if it found none, or has not ended."""
        return self._result[0] if self._result else None


def _keeping_result(search: Steps, result: list[Route | None]) -> Generator[Step, None, None]:
    """Yield the steps of `search`, and then append what it returns to `result`."""
    # Not a method: a cycle through `self` would keep an abandoned search's memory alive.
    result.append((yield from search))
