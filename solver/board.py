"""The problem: pads, hops, the board, a start and a target."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise, starmap
from math import atan2, tau
from typing import ClassVar, NamedTuple

from solver.cost import Cost, simplest
from solver.errors import BadInput
from solver.formula import lower_bound
from solver.graph import Estimate

Pad = tuple[int, int]
Route = list[Pad]

ORIGIN = (0, 0)
NOWHERE = (-1, -1)  # As a target: a pad that no bounded board has, so that a search visits all.
KNIGHT = (1, 2)
LEAPERS = {"knight": KNIGHT, "camel": (1, 3), "zebra": (2, 3), "giraffe": (1, 4), "grid": (0, 1)}

CLASSIC_RANGE = 300  # The exercise as usually set: |x| + |y| is at most this.
REACH = 2_000  # Searches run between pads within this distance of (0, 0) on each axis.
LONGEST_LEG = 10
MOST_BLOCKED = 50_000  # And as many storms.
STORM_COSTS = range(2, 100)  # To land on any other pad costs 1.


def symmetries(pad: Pad) -> set[Pad]:
    x, y = pad
    return {(x, y), (x, -y), (-x, y), (-x, -y), (y, x), (y, -x), (-y, x), (-y, -x)}


def within_reach(pad: Pad) -> bool:
    return -REACH <= pad[0] <= REACH and -REACH <= pad[1] <= REACH


class Nouns(NamedTuple):
    pad: str
    pads: str
    hop: str
    hops: str
    try_verb: str
    first_panel: str

    def fill(self, template: str) -> str:
        """Put the nouns into one of our own texts, in place of {pad}, {hops} and the like."""
        return template.format_map(self._asdict()) if "{" in template else template

    def count_pads(self, number: int) -> str:
        return f"{number:,} {self.pad if number == 1 else self.pads}"

    def count_hops(self, number: Cost) -> str:
        return f"{number:,} {self.hop if number == 1 else self.hops}"


@dataclass(frozen=True)
class Board:
    """Where the drone may land, and the shape of its hop. With no `size` there are no edges."""

    leaper: Pad = KNIGHT
    size: Pad | None = None
    blocked: frozenset[Pad] = frozenset()
    storms: frozenset[tuple[Pad, int]] = frozenset()  # Each is a pad, and the cost to land on it.

    is_graph: ClassVar[bool] = False
    is_directed = False
    nouns: ClassVar[Nouns] = Nouns("pad", "pads", "hop", "hops", "hop to", "Frontier")

    def __post_init__(self) -> None:
        if not all(0 <= leg <= LONGEST_LEG for leg in self.leaper):
            raise BadInput(f"Each leg of a leaper must be from 0 to {LONGEST_LEG}.")
        if self.leaper == (0, 0):
            raise BadInput("The leaper (0, 0) never moves. Make one leg at least 1.")
        if self.size and not all(1 <= side <= REACH for side in self.size):
            raise BadInput(f"A board's width and height must each be from 1 to {REACH:,}.")
        if len(self.blocked) > MOST_BLOCKED:
            raise BadInput(f"At most {MOST_BLOCKED:,} pads can be walls.")
        if not all(map(within_reach, self.blocked)):
            raise BadInput(f"Walls must lie within ±{REACH:,} on each axis.")
        self._check_storms()

    def _check_storms(self) -> None:
        if len(self.storms) > MOST_BLOCKED:
            raise BadInput(f"At most {MOST_BLOCKED:,} pads can have a cost.")
        for pad, cost in self.storms:
            if not within_reach(pad):
                raise BadInput(f"Pads with a cost must lie within ±{REACH:,} on each axis.")
            if cost not in STORM_COSTS:
                raise BadInput(f"The cost of {pad} must be from 2 to 99. Any other pad costs 1.")
            if cost != self.costs[pad]:
                raise BadInput(f"The pad {pad} is given two different costs.")
            if pad in self.blocked:
                raise BadInput(f"The pad {pad} is a wall, so it cannot have a cost.")

    @cached_property
    def costs(self) -> dict[Pad, int]:
        return dict(self.storms)

    def cost(self, pad: Pad) -> int:
        return self.costs.get(pad, 1)

    def hop_cost(self, here: Pad, there: Pad) -> Cost:
        return self.costs.get(there, 1)

    @property
    def has_costs(self) -> bool:
        return bool(self.storms)

    def without_costs(self) -> "Board":
        return replace(self, storms=frozenset())

    def cost_of(self, route: Route) -> Cost:
        return self.costs_along(route)[-1]

    def costs_along(self, route: Route) -> list[Cost]:
        sums = accumulate(starmap(self.hop_cost, pairwise(route)), initial=0)
        return list(map(simplest, sums))

    def without(self, pads: Collection[Pad]) -> "Board":
        storms = frozenset((pad, cost) for pad, cost in self.storms if pad not in pads)
        return replace(self, blocked=self.blocked.difference(pads), storms=storms)

    def with_walls(self, pads: Collection[Pad]) -> "Board":
        return replace(self.without(pads), blocked=self.blocked.union(pads))

    def with_storms(self, pads: Collection[Pad], cost: int) -> "Board":
        cleared = self.without(pads)
        return replace(cleared, storms=cleared.storms | {(pad, cost) for pad in pads})

    @cached_property
    def hops(self) -> tuple[Pad, ...]:
        """Every hop, clockwise from straight up.

        >>> Board().hops
        ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
        """
        return tuple(sorted(symmetries(self.leaper), key=lambda hop: atan2(*hop) % tau))

    def landings(self, pad: Pad) -> list[Pad]:
        """Every pad that is one hop from `pad`, including walls and pads off the board."""
        x, y = pad
        return [(x + dx, y + dy) for dx, dy in self.hops]

    def hop_count(self, pad: Pad) -> int:
        return len(self.hops)

    @property
    def backward(self) -> "Board":
        """This board with every hop turned round. A leaper can make each of its hops both ways."""
        return self

    def lower_bound_to(self, target: Pad) -> Estimate:
        """A function that never overestimates the hops from a pad to `target`."""
        return lower_bound(self.leaper, target)

    def estimate_to(self, target: Pad) -> Estimate:
        return self.lower_bound_to(target)

    def name_of(self, pad: Pad) -> str:
        return str(pad)

    @property
    def edits(self) -> object:
        """The part of the board that a user makes by hand, and that is therefore worth saving."""
        return self.blocked, self.storms

    @property
    def is_open(self) -> bool:
        return self.size is None and not self.blocked and not self.storms

    @property
    def is_classic(self) -> bool:
        """Whether this is the knight on the open board, where alone the shortcuts are safe."""
        return self.is_open and sorted(self.leaper) == [1, 2]

    def holds(self, pad: Pad) -> bool:
        """Whether `pad` is within the board's edges. The pad may be a wall."""
        return self.size is None or (0 <= pad[0] < self.size[0] and 0 <= pad[1] < self.size[1])

    def is_free(self, pad: Pad) -> bool:
        return pad not in self.blocked and self.holds(pad)

    def require_free(self, pad: Pad, role: str) -> None:
        if self.size and not self.holds(pad):
            width, height = self.size
            raise BadInput(
                f"The {role} {pad} is off the {width}×{height} board, "
                f"whose pads run from (0, 0) to {(width - 1, height - 1)}."
            )
        if pad in self.blocked:
            raise BadInput(f"The {role} {pad} is on a wall.")


@dataclass(frozen=True)
class Problem:
    """Get from `start` to `target` at the least cost. With no storms, that is the fewest hops."""

    target: Pad
    start: Pad = ORIGIN
    board: Board = Board()
    has_target: bool = True

    def __post_init__(self) -> None:
        self.board.require_free(self.start, "start")
        if self.has_target:
            self.board.require_free(self.target, "target")
        if not self.board.is_classic and not self.is_within_reach:
            raise BadInput(
                "Only the knight on the open board has a closed form. On this board, "
                f"the start and the target must lie within ±{REACH:,} on each axis."
            )

    def without_costs(self) -> "Problem":
        return replace(self, board=self.board.without_costs())

    @property
    def offset(self) -> Pad:
        return self.target[0] - self.start[0], self.target[1] - self.start[1]

    @property
    def is_within_reach(self) -> bool:
        return within_reach(self.start) and within_reach(self.target)

    @property
    def is_in_classic_range(self) -> bool:
        return sum(map(abs, self.offset)) <= CLASSIC_RANGE
