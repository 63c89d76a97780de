"""A lens for each kind of frontier: how a search of that kind is coloured, listed and told."""

from solver.search import Frontier
from visualizer.replay.lenses.base import Lens
from visualizer.replay.lenses.both_ends import BothEnds
from visualizer.replay.lenses.heap import GuidedHeap, Heap
from visualizer.replay.lenses.layered import Layered, Queue, QueueOfCopies
from visualizer.replay.lenses.own import Observed, Visits
from visualizer.replay.lenses.stack import Backtracking, LimitedStack, Stack
from visualizer.replay.lenses.sweeps import Sweeps

__all__ = ["LENSES", "Lens"]

LENSES: dict[Frontier, type[Lens]] = {
    Frontier.LAYERS: Layered,
    Frontier.QUEUE: Queue,
    Frontier.QUEUE_OF_COPIES: QueueOfCopies,
    Frontier.BOTH_ENDS: BothEnds,
    Frontier.HEAP: Heap,
    Frontier.GUIDED_HEAP: GuidedHeap,
    Frontier.STACK: Stack,
    Frontier.PATH: Backtracking,
    Frontier.LIMITED_STACK: LimitedStack,
    Frontier.NONE: Sweeps,
    Frontier.OBSERVED: Observed,
    Frontier.UNKNOWN: Visits,
}
