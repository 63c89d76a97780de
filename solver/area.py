"""Pruning: the part of the board in which a search is allowed to look."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import inf

from solver.board import Board, Pad, Problem
from solver.cost import Cost
from solver.graph import Estimate
from solver.steps import BLOCKED, OUTSIDE, Kind


class Pruning(StrEnum):
    BOX = "box"
    QUADRANT = "quadrant"
    NONE = "none"


@dataclass(frozen=True)
class Area:
    """A rectangle of the board, edges included, which a search sees as a `Graph`.

    An infinite edge is an open one.
    """

    board: Board
    left: float = -inf
    right: float = inf
    bottom: float = -inf
    top: float = inf

    def neighbours(self, here: Pad) -> list[Pad]:
        x, y = here
        landings = self.board.landings(here)
        left, right, bottom, top = self._middle
        # Most pads are well inside the area, and then no landing needs a look of its own.
        if left <= x <= right and bottom <= y <= top and self.board.blocked.isdisjoint(landings):
            return landings
        return list(filter(self.allows, landings))

    @cached_property
    def _middle(self) -> tuple[float, float, float, float]:
        """The edges of the part from which no hop can leave the area, or the board."""
        left, right, bottom, top = self.on_board().edges
        reach = max(self.board.leaper)
        return left + reach, right - reach, bottom + reach, top - reach

    def cost(self, here: Pad, there: Pad) -> Cost:
        return self.board.hop_cost(here, there)

    def backward(self) -> "Area":
        backward = self.board.backward
        return self if backward is self.board else replace(self, board=backward)

    def estimate_to(self, target: Pad) -> Estimate:
        return self.board.estimate_to(target)

    def allows(self, pad: Pad) -> bool:
        x, y = pad
        board = self.board
        if (board.blocked or board.size) and not board.is_free(pad):
            return False
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def why_not(self, pad: Pad) -> Kind:
        return OUTSIDE if self.board.is_free(pad) else BLOCKED

    @property
    def edges(self) -> tuple[float, float, float, float]:
        return self.left, self.right, self.bottom, self.top

    @property
    def is_closed(self) -> bool:
        return not any(edge in (inf, -inf) for edge in self.edges)

    def on_board(self) -> "Area":
        if self.board.size is None:
            return self
        width, height = self.board.size
        return Area(
            self.board,
            left=max(self.left, 0),
            right=min(self.right, width - 1),
            bottom=max(self.bottom, 0),
            top=min(self.top, height - 1),
        )

    def vertices(self) -> Iterable[Pad]:
        """Every pad of a closed area, column by column from the left, each from the bottom."""
        left, right, bottom, top = map(int, self.on_board().edges)
        return ((x, y) for x in range(left, right + 1) for y in range(bottom, top + 1))


def pruned(problem: Problem, prune: Pruning, margin: int) -> Area:
    """The box round the start and the target, or the quadrant that opens toward the target."""
    if prune is Pruning.NONE:
        return Area(problem.board)
    edges: list[float] = []
    for start, target in zip(problem.start, problem.target, strict=True):
        if prune is Pruning.BOX:
            edges += min(start, target) - margin, max(start, target) + margin
        elif target >= start:
            edges += start - margin, inf
        else:
            edges += -inf, start + margin
    left, right, bottom, top = edges
    return Area(problem.board, left=left, right=right, bottom=bottom, top=top)


def margin_to_hold(problem: Problem, pads: Iterable[Pad]) -> int:
    left, right, bottom, top = pruned(problem, Pruning.BOX, 0).edges
    margin = 0.0
    for x, y in pads:
        margin = max(margin, left - x, x - right, bottom - y, y - top)
    return int(margin)
