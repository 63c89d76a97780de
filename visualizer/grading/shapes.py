"""The ways in which a solution may be called, and the cases that each is tried on."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from typing import Any, NamedTuple

from solver.api import solve
from solver.board import ORIGIN, Board, Pad, Route
from solver.formula import min_knight_moves
from visualizer.grading.process import Reply

NO_ROUTE, CHESS = -1, 8
HOPS = Board().hops


class Case(NamedTuple):
    goal: Pad
    start: Pad = ORIGIN
    size: int | None = None  # Of a square board.

    @property
    def route(self) -> Route | None:
        return _route(self)

    @property
    def want(self) -> int:
        if self.size is None:
            return min_knight_moves(*self.goal)
        return len(self.route) - 1 if self.route else NO_ROUTE

    def holds(self, pad: Pad) -> bool:
        return self.size is None or all(0 <= one < self.size for one in pad)


@cache
def _route(case: Case) -> Route | None:
    board = (case.size, case.size) if case.size else None
    return solve(*case.goal, start=case.start, board=board, algorithm="astar").route


class Shape(NamedTuple):
    name: str
    example: str
    write: Callable[[Pad], Any]  # A pad in its notation.
    pack: Callable[[Any, Any, int | None], tuple[Any, ...]] = lambda start, goal, _: (start, goal)
    is_plain: bool = False  # Takes only numbers, which could mean anything.

    def arguments(self, case: Case) -> tuple[Any, ...]:
        return self.pack(self.write(case.start), self.write(case.goal), case.size)

    @property
    def arity(self) -> int:
        return len(self.arguments(Case(ORIGIN)))

    def judged(self, reply: Reply, case: Case) -> Reply:
        """A legal route counts as its hops. It may leave out the start, or run backward."""
        if reply.route is None:
            return reply
        if not reply.route and case.want == NO_ROUTE:
            return replace(reply, answer=NO_ROUTE)
        pads = [self._read(item, case) for item in reply.route]
        if None in pads:
            return replace(reply, message="which is neither an integer nor a route on this board")
        route = [pad for pad in pads if pad]
        route = route[::-1] if route[:1] == [case.goal] != route[-1:] else route
        route = route if route[:1] == [case.start] else [case.start, *route]
        for one, other in pairwise(route):
            if (other[0] - one[0], other[1] - one[1]) not in HOPS:
                step = f"{self.write(one)} to {self.write(other)}"
                return replace(reply, message=f"a route in which {step} is not a hop")
        if route[-1] != case.goal:
            return replace(reply, message=f"a route that ends on {self.write(route[-1])}")
        return replace(reply, answer=len(route) - 1)

    def _read(self, item: Any, case: Case) -> Pad | None:
        if case.size is None:
            return (item[0], item[1]) if isinstance(item, list) else None
        written = {str(self.write(pad)).strip("[]()"): pad for pad in _pads(case.size)}
        return written.get(str(item).strip("[]()").lower())


def _pads(size: int) -> list[Pad]:
    return list(product(range(size), range(size)))


def _from_one(pad: Pad) -> Pad:
    return pad[0] + 1, pad[1] + 1


def _flat(start: Pad, goal: Pad, _: int | None) -> tuple[int, ...]:
    return *start, *goal


def _sized(start: Pad, goal: Pad, size: int | None) -> tuple[Any, ...]:
    return list(start), list(goal), size


TARGET = Shape("target", "f(x, y)", tuple, lambda _, goal, __: goal, is_plain=True)
SHAPES = [
    TARGET,
    Shape("squares", 'f("a1", "c2")', lambda pad: f"{'abcdefgh'[pad[0]]}{pad[1] + 1}"),
    Shape("cells", "f(0, 63)", lambda pad: pad[0] * CHESS + pad[1], is_plain=True),
    Shape("pads", "f((r, c), (r, c))", tuple),
    Shape("pads", "f((r, c), (r, c)), from 1", _from_one),
    Shape("pads", "f(r, c, r, c)", tuple, _flat, is_plain=True),
    Shape("pads", "f(r, c, r, c), from 1", _from_one, _flat, is_plain=True),
    Shape("sized", "f([r, c], [r, c], n)", tuple, _sized),
    Shape("sized", "f([r, c], [r, c], n), from 1", _from_one, _sized),
]
EXAMPLES = {shape.name: shape.example for shape in reversed(SHAPES)}
NAMES = list(dict.fromkeys(shape.name for shape in SHAPES))


def trial_cases(shape: Shape) -> list[Case]:
    """A dozen that tell the shapes apart. No one answer is right for half of them."""
    if shape is TARGET:
        near = [(2, 1), (3, 3), (1, 2), (4, 3), (5, 5), (0, 4), (1, 0), (7, 6), (8, 0), (9, 9)]
        return [Case(pad) for pad in (*near, (6, 3), (-1, 2))]
    ends = "3345 0012 7756 2231 4446 0010 3334 1155 0077 7007 0076 0771"
    digits = (list(map(int, word)) for word in ends.split())
    return [Case((c, d), (a, b), CHESS) for a, b, c, d in digits]


@cache
def board_cases(is_sized: bool) -> list[Case]:
    """Smallest first: by the board, and then by the hops."""
    starts = [(0, 0), (0, 7), (7, 0), (7, 7), (0, 1), (1, 1), (6, 6), (3, 3), (4, 2), (2, 7)]
    cases = [Case(goal, start, CHESS) for start in starts for goal in _pads(CHESS)]
    if is_sized:
        cases += [Case(a, b, n) for n in range(1, 5) for a in _pads(n) for b in _pads(n)]
        far = ((n, goal) for n in (5, 6, 15, 30) for goal in ((n - 1, n - 1), (0, n - 1), (1, 1)))
        cases += [Case(goal, ORIGIN, n) for n, goal in far]
    return sorted(cases, key=lambda case: (case.size, case.want, case.start, case.goal))
