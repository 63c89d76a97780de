"""A search together with its pruning, and the rules that keep the default exact."""

from dataclasses import dataclass
from math import inf

from solver.area import Area, Pruning, margin_to_hold, pruned
from solver.board import Board, Problem, Route
from solver.errors import BadInput, known_name
from solver.search import Frontier, Search
from solver.searches import PROVED, SEARCHES
from solver.steps import Steps

SAFE_MARGIN = 2  # With this margin, an area is proved to hold a shortest route of the knight's.
WIDEST_MARGIN = 500
OTHER_NAMES = {"bfs": "queue"}


@dataclass(frozen=True)
class Method:
    """A search and its pruning. A `prune` or `margin` of None leaves the choice to the search."""

    algorithm: str = "layers"
    prune: str | None = None  # The name of a Pruning.
    margin: int | None = None

    def __post_init__(self) -> None:
        name = known_name(self.algorithm, [*SEARCHES, *OTHER_NAMES], "algorithm")
        object.__setattr__(self, "algorithm", OTHER_NAMES.get(name, name))
        if self.prune is not None:
            object.__setattr__(self, "prune", known_name(self.prune, list(Pruning), "pruning"))
        if self.margin is not None and self.margin < 0:
            raise BadInput("The margin cannot be negative.")
        if self.margin is not None and self.margin > WIDEST_MARGIN:
            raise BadInput(f"The margin can be at most {WIDEST_MARGIN}.")

    @property
    def search(self) -> Search:
        return SEARCHES[self.algorithm]

    @property
    def is_proved(self) -> bool:
        """Whether the search, if it prunes nothing, is sure to find a best route."""
        return self.search.run in PROVED

    @property
    def needs_rectangle(self) -> bool:
        return self.search.frontier is Frontier.NONE

    @property
    def is_automatic(self) -> bool:
        return self.prune is None and self.margin is None

    def why_cannot_run(self, board: Board) -> str:
        """A sentence, or "" if the method can run on `board`."""
        if not board.is_graph:
            return ""
        if self.search.needs_grid:
            return f"'{self.algorithm}' looks at coordinates, so it cannot run on a graph."
        if self.pruning(board)[0] is not Pruning.NONE:
            return "Pruning needs coordinates, so a graph cannot have any."
        return ""

    def pruning(self, board: Board) -> tuple[Pruning, int]:
        usual_prune = self.search.prune
        if self.prune is not None:
            prune = Pruning(self.prune)
        elif self.margin is not None:
            prune = Pruning.BOX if usual_prune is Pruning.NONE else usual_prune
        else:
            prune = usual_prune if board.is_classic else Pruning.NONE
        usual_margin = SAFE_MARGIN if prune is Pruning.QUADRANT else self.search.box_margin
        margin = usual_margin if self.margin is None else self.margin
        return prune, margin

    def with_pruning_of(self, other: "Method", board: Board) -> "Method":
        """This method with the pruning of `other`, unless it has its own or that is not safe."""
        prune, margin = other.pruning(board)
        is_safe = board.is_classic and (prune is Pruning.NONE or margin >= SAFE_MARGIN)
        needs_box = self.needs_rectangle or self.search.may_run_forever
        may_follow = self.is_automatic and is_safe and (prune is Pruning.BOX or not needs_box)
        if not may_follow or self.pruning(board) == (prune, margin):
            return self
        return Method(self.algorithm, prune, None if prune is Pruning.NONE else margin)

    def prunes_safely(self, board: Board) -> bool:
        return self.is_automatic or self.pruning(board)[0] is Pruning.NONE

    def is_exact(self, board: Board) -> bool:
        """Whether the result is sure to be a best route, by the search's own measure."""
        trusts_the_user = board.is_graph and self.search.estimate is not None  # For its h.
        return self.prunes_safely(board) and self.is_proved and not trusts_the_user

    def needs_target(self, board: Board) -> bool:
        search = self.search
        aims = search.estimate or search.needs_grid or search.frontier is Frontier.BOTH_ENDS
        return bool(aims) or board.size is None or self.pruning(board)[0] is not Pruning.NONE

    def needs_true_route(self, board: Board) -> bool:
        has_open_edge = self.pruning(board)[0] is not Pruning.BOX
        return (
            self.needs_rectangle and has_open_edge and not board.is_classic and not board.is_graph
        )

    def steps(self, problem: Problem, true_route: Route | None = None) -> Steps:
        return self.search.run(self.area(problem, true_route), problem.start, problem.target)

    def area(self, problem: Problem, true_route: Route | None = None) -> Area:
        """Where the search may look.

        Sweeps cannot cover an open edge. Theirs is closed at the usual margin, widened if need be
        to hold `true_route`: off the classic board, no small fixed margin is safe.
        """
        area = pruned(problem, *self.pruning(problem.board))
        if not self.needs_rectangle or problem.board.is_graph:
            return area
        if not problem.has_target:
            return area.on_board()
        margin = max(self.search.box_margin, margin_to_hold(problem, true_route or []))
        box = pruned(problem, Pruning.BOX, margin)
        return Area(
            problem.board,
            left=box.left if area.left == -inf else area.left,
            right=box.right if area.right == inf else area.right,
            bottom=box.bottom if area.bottom == -inf else area.bottom,
            top=box.top if area.top == inf else area.top,
        )
