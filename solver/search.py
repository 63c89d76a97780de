"""A search's generator, and the facts that are needed to run, record and explain it."""

from collections.abc import Callable
from enum import Enum, auto
from math import inf
from typing import Any, Literal, NamedTuple

from solver.area import Pruning
from solver.graph import Estimate, Graph, Vertex
from solver.steps import STEP_LIMIT, Steps


class Frontier(Enum):
    LAYERS = auto()
    QUEUE = auto()
    QUEUE_OF_COPIES = auto()  # A pad joins once for each route to it, and keeps its first link.
    BOTH_ENDS = auto()
    HEAP = auto()  # Ordered by cost.
    GUIDED_HEAP = auto()  # Ordered by a priority that uses an estimate.
    STACK = auto()
    PATH = auto()  # A stack that holds the way from the start to the current pad.
    LIMITED_STACK = auto()
    NONE = auto()  # It sweeps over a rectangle instead.


class Search(NamedTuple):
    name: str
    title: str
    run: Callable[[Graph, Vertex, Vertex], Steps]
    frontier: Enum  # A `Frontier`, or a kind that an add-on defines.
    prune: Pruning = Pruning.BOX  # Its own pruning, used only for the knight on the open board.
    box_margin: int = 3
    estimate: Callable[[Graph, Vertex], Estimate] | None = None  # The h that orders its heap.
    priority: Literal["g", "h", "g + h"] = "g"  # What orders its frontier. g is the cost so far.
    # For a search that reports its rounds: the number of one, given how many came before it.
    round_number: Callable[[int], int] | None = None
    uses_costs: bool = False  # If not, it counts every hop as 1, even onto a storm.
    revisits: bool = False  # It may come back to a pad that it has expanded.
    near_only: bool = False  # It cannot finish every classic target within the step limit.
    step_limit: int = STEP_LIMIT
    may_run_forever: bool = False  # With no edge to stop it, it may never arrive.
    needs_grid: bool = False  # It looks at coordinates, so it cannot run on a graph.
    own_bounds: tuple[float, ...] = (-inf, inf, -inf, inf)  # Edges that its own code sets.
    fault: str = ""  # For a classic mistake: why it fails. Its source marks the line "# Wrong".
    instead_of: str = ""  # For a classic mistake: the correct search that it spoils.
    mistake_target: Vertex | None = None  # For a classic mistake: a target on which it goes wrong.

    def priority_of(self, g: Any, h: Any) -> Any:
        """Works for one cost and one estimate, or for arrays of them."""
        if self.priority == "g + h":
            return g + h
        return g if self.priority == "g" else h

    @property
    def queues_copies(self) -> bool:
        """Whether a pad may be in its queue several times over, at different numbers of hops."""
        return self.frontier is Frontier.QUEUE_OF_COPIES

    @property
    def has_one_queue(self) -> bool:
        return self.frontier in (Frontier.QUEUE, Frontier.QUEUE_OF_COPIES)

    @property
    def backtracks(self) -> bool:
        """Whether it breaks off from a pad's hops, and comes back to them later."""
        return self.frontier is Frontier.PATH

    @property
    def summary(self) -> str:
        return (self.run.__doc__ or "").strip()
