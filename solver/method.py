"""A search together with its pruning, and the rules that keep the default exact."""

from dataclasses import dataclass
from math import inf

from solver.area import PRUNINGS, Area, margin_to_hold, pruned
from solver.board import Board, Problem, Route
from solver.errors import BadInput, known_name
from solver.search import Frontier, Search
from solver.searches import SEARCHES

QUADRANT_MARGIN = 2
WIDEST_MARGIN = 500


@dataclass(frozen=True)
class Method:
    """`prune` and `margin` are the user's own choices; None leaves them to the search."""

    algorithm: str = "layers"
    prune: str | None = None
    margin: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "algorithm", known_name(self.algorithm, SEARCHES, "algorithm"))
        if self.prune is not None:
            object.__setattr__(self, "prune", known_name(self.prune, PRUNINGS, "pruning"))
        if self.margin is not None and self.margin < 0:
            raise BadInput("The margin cannot be negative.")
        if self.margin is not None and self.margin > WIDEST_MARGIN:
            raise BadInput(f"The margin can be at most {WIDEST_MARGIN}.")

    @property
    def search(self) -> Search:
        return SEARCHES[self.algorithm]

    @property
    def needs_rectangle(self) -> bool:
        return self.search.frontier is Frontier.NONE

    def pruning(self, board: Board) -> tuple[str, int]:
        """The pruning and margin in force on `board`."""
        own = self.search.prune
        if self.prune is not None:
            prune = self.prune
        elif self.margin is not None:
            prune = "box" if own == "none" else own
        else:
            prune = own if board.is_classic else "none"
        usual_margin = QUADRANT_MARGIN if prune == "quadrant" else self.search.box_margin
        return prune, usual_margin if self.margin is None else self.margin

    def is_exact(self, board: Board) -> bool:
        """Whether the result is sure to be a shortest route."""
        by_default = self.prune is None and self.margin is None
        return not self.search.fault and (by_default or self.pruning(board)[0] == "none")

    def needs_true_route(self, board: Board) -> bool:
        """Whether `area` depends on a shortest route."""
        return self.needs_rectangle and not board.is_classic and self.pruning(board)[0] != "box"

    def area(self, problem: Problem, true_route: Route | None = None) -> Area:
        """Where the search may look.

        Sweeps cannot cover an open edge. Theirs is closed at the usual margin, widened if need be
        to hold `true_route`: off the classic board, no small fixed margin is safe.
        """
        area = pruned(problem, *self.pruning(problem.board))
        if not self.needs_rectangle:
            return area
        margin = max(self.search.box_margin, margin_to_hold(problem, true_route or []))
        edges = zip(area.edges, pruned(problem, "box", margin).edges, strict=True)
        return Area(problem.board, *(safe if abs(own) == inf else own for own, safe in edges))
