"""The ways in which a solution may be called, and the cases that each is tried on."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from typing import Any, NamedTuple

from solver.api import solve
from solver.board import ORIGIN, Pad, Route
from solver.formula import min_knight_moves
from visualizer.homework.languages.child.pads import is_hop
from visualizer.homework.languages.process import Reply, SolutionRunner

NO_ROUTE = -1  # The right answer where the goal cannot be reached.
CHESSBOARD_SIDE = 8
LARGEST_SIDE = 500  # The largest board on which a file's own example is examined.


class Case(NamedTuple):
    goal: Pad
    start: Pad = ORIGIN
    size: int | None = None  # The side of a square board, or None for the unbounded one.

    @property
    def route(self) -> Route | None:
        return _shortest_route(self)

    @property
    def want(self) -> int:
        """The right answer: the fewest hops, or NO_ROUTE."""
        if self.size is None:
            return min_knight_moves(*self.goal)
        return len(self.route) - 1 if self.route else NO_ROUTE


@cache
def _shortest_route(case: Case) -> Route | None:
    board = (case.size, case.size) if case.size else None
    return solve(*case.goal, start=case.start, board=board, algorithm="astar").route


def _start_and_goal(start: Any, goal: Any, size: int | None) -> tuple[Any, ...]:
    return start, goal


def _goal_as_numbers(start: Pad, goal: Pad, size: int | None) -> tuple[int, ...]:
    return goal


def _four_numbers(start: Pad, goal: Pad, size: int | None) -> tuple[int, ...]:
    return *start, *goal


def _two_lists_and_size(start: Pad, goal: Pad, size: int | None) -> tuple[Any, ...]:
    return list(start), list(goal), size


class Shape(NamedTuple):
    """One way to call a solution: how pads are written, and which arguments it is given."""

    name: str
    example: str
    write: Callable[[Pad], Any]  # Writes a pad in this shape's notation.
    pack: Callable[[Any, Any, int | None], tuple[Any, ...]] = _start_and_goal
    # A conversion for each argument, such as `list` or `tuple`.
    styles: tuple[Callable[[Any], Any], ...] = ()

    def arguments(self, case: Case) -> tuple[Any, ...]:
        arguments = self.pack(self.write(case.start), self.write(case.goal), case.size)
        if not self.styles:
            return arguments
        return tuple(style(value) for style, value in zip(self.styles, arguments, strict=True))

    @property
    def _sample_arguments(self) -> tuple[Any, ...]:
        return self.arguments(Case(ORIGIN, size=CHESSBOARD_SIDE))

    def styled_like(self, example: tuple[Any, ...]) -> "Shape | None":
        """Return this shape with the argument types of `example`, or None if it does not match."""
        usual = self._sample_arguments
        given = example[: len(usual)]  # Any others have defaults.
        if list(map(_kind_of, given)) != list(map(_kind_of, usual)):
            return None
        if self is TARGET:
            return self
        side = given[2] if self.name == "sized" else CHESSBOARD_SIDE
        pads = [given[:2], given[2:]] if self.pack is _four_numbers else given[:2]
        board = Case(ORIGIN, size=min(side, LARGEST_SIDE))
        if any(self._read_pad(pad, board) is None for pad in pads):
            return None
        return self._replace(styles=tuple(map(_style_of, given)))

    def with_other_brackets(self) -> "Shape | None":
        usual = self._sample_arguments
        if _kind_of(usual[0]) != "pair":
            return None
        other = list if isinstance(usual[0], tuple) else tuple
        return self._replace(styles=(other, other, int)[: len(usual)])

    @property
    def takes_only_numbers(self) -> bool:
        """Whether the arguments are plain numbers, which could mean anything."""
        return isinstance(self._sample_arguments[0], int)

    @property
    def arity(self) -> int:
        return len(self._sample_arguments)

    def call(self, runner: SolutionRunner, case: Case, timeout: float | None = None) -> Reply:
        return self.judged(runner.call(self.arguments(case), timeout), case)

    def judged(self, reply: Reply, case: Case) -> Reply:
        """The reply with a legal route's hops as its answer, or with what is wrong with its route.

        A route may leave out the start, or run backward.
        """
        if reply.route is None:
            return reply
        if not reply.route and case.want == NO_ROUTE:
            return replace(reply, answer=NO_ROUTE)
        pads = list(filter(None, (self._read_pad(item, case) for item in reply.route)))
        if len(pads) < len(reply.route):
            return replace(reply, message="which is neither an integer nor a route on this board")
        route = from_the_start(pads, case)
        for here, there in pairwise(route):
            if not is_hop(here, there):
                step = f"{self.write(here)} to {self.write(there)}"
                return replace(reply, message=f"a route in which {step} is not a hop")
        if route[-1] != case.goal:
            return replace(reply, message=f"a route that ends on {self.write(route[-1])}")
        return replace(reply, answer=len(route) - 1)

    def _read_pad(self, item: Any, case: Case) -> Pad | None:
        if case.size is None:
            return (item[0], item[1]) if isinstance(item, list) else None
        pad_by_spelling = {_spelling(self.write(pad)): pad for pad in _all_pads(case.size)}
        return pad_by_spelling.get(_spelling(item))


def _kind_of(value: Any) -> str:
    if isinstance(value, list | tuple) and [type(part) for part in value] == [int, int]:
        return "pair"
    return type(value).__name__


def _style_of(value: Any) -> Callable[[Any], Any]:
    """Return the function that converts an argument to the type or the case of `value`."""
    if isinstance(value, str):
        return str.upper if value.isupper() else str.lower
    return type(value)


def _spelling(written_pad: Any) -> str:
    """A written pad as text, so that (1, 2) matches [1, 2], and "A1" matches "a1"."""
    return str(written_pad).strip("[]()").lower()


def from_the_start(pads: list[Pad], case: Case) -> list[Pad]:
    """The route turned round if it runs backward, and with the start added if that is left out."""
    if pads and pads[0] == case.goal and pads[-1] != case.goal:
        pads = pads[::-1]
    if pads and pads[0] == case.start:
        return pads
    return [case.start, *pads]


def _all_pads(size: int) -> list[Pad]:
    return list(product(range(size), range(size)))


def _from_one(pad: Pad) -> Pad:
    return pad[0] + 1, pad[1] + 1


def _square_name(pad: Pad) -> str:
    return f"{'abcdefgh'[pad[0]]}{pad[1] + 1}"


def _cell_number(pad: Pad) -> int:
    return pad[0] * CHESSBOARD_SIDE + pad[1]


TARGET = Shape("target", "f(x, y)", write=tuple, pack=_goal_as_numbers)
SHAPES = [
    TARGET,
    Shape("squares", 'f("a1", "c2")', write=_square_name),
    Shape("cells", "f(0, 63)", write=_cell_number),
    Shape("pads", "f((r, c), (r, c))", write=tuple),
    Shape("pads", "f((r, c), (r, c)), from 1", write=_from_one),
    Shape("pads", "f(r, c, r, c)", write=tuple, pack=_four_numbers),
    Shape("pads", "f(r, c, r, c), from 1", write=_from_one, pack=_four_numbers),
    Shape("sized", "f([r, c], [r, c], n)", write=tuple, pack=_two_lists_and_size),
    Shape("sized", "f([r, c], [r, c], n), from 1", write=_from_one, pack=_two_lists_and_size),
]
NAMES = list(dict.fromkeys(shape.name for shape in SHAPES))


TRIAL_TARGETS = [(2, 1), (3, 3), (1, 2), (4, 3), (5, 5), (0, 4)]
TRIAL_TARGETS += [(1, 0), (7, 6), (8, 0), (9, 9), (6, 3), (-1, 2)]
TRIAL_STARTS_AND_GOALS = [
    ((3, 3), (4, 5)),
    ((0, 0), (1, 2)),
    ((7, 7), (5, 6)),
    ((2, 2), (3, 1)),
    ((4, 4), (4, 6)),
    ((0, 0), (1, 0)),
    ((3, 3), (3, 4)),
    ((1, 1), (5, 5)),
    ((0, 0), (7, 7)),
    ((7, 0), (0, 7)),
    ((0, 0), (7, 6)),
    ((0, 7), (7, 1)),
]
CHESSBOARD_STARTS = [(0, 0), (0, 7), (7, 0), (7, 7), (0, 1), (1, 1), (6, 6), (3, 3), (4, 2), (2, 7)]
SMALL_SIDES = (1, 2, 3, 4)  # Boards on which every pair of pads is tried.
LARGER_SIDES = (5, 6, 15, 30)  # Boards on which three goals are tried, from a corner.


def trial_cases(shape: Shape) -> list[Case]:
    """A dozen cases that tell the shapes apart. No one answer is right for half of them."""
    if shape is TARGET:
        return [Case(target) for target in TRIAL_TARGETS]
    return [
        Case(goal=goal, start=start, size=CHESSBOARD_SIDE) for start, goal in TRIAL_STARTS_AND_GOALS
    ]


@cache
def board_cases(is_sized: bool) -> list[Case]:
    pairs = product(CHESSBOARD_STARTS, _all_pads(CHESSBOARD_SIDE))
    cases = [Case(goal=goal, start=start, size=CHESSBOARD_SIDE) for start, goal in pairs]
    if is_sized:
        for side in SMALL_SIDES:
            for start, goal in product(_all_pads(side), repeat=2):
                cases.append(Case(goal=goal, start=start, size=side))
        for side in LARGER_SIDES:
            for goal in ((side - 1, side - 1), (0, side - 1), (1, 1)):
                cases.append(Case(goal=goal, start=ORIGIN, size=side))
    return sorted(cases, key=lambda case: (case.size, case.want, case.start, case.goal))
