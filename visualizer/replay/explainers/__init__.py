"""For each kind of frontier: the colours, lists and sentences that explain its search."""

from enum import Enum

from solver.search import Frontier
from visualizer.replay.explainers.base import Explainer
from visualizer.replay.explainers.both_ends import BothEnds
from visualizer.replay.explainers.heap import GuidedHeap, Heap
from visualizer.replay.explainers.layered import Layered, Queue, QueueOfCopies
from visualizer.replay.explainers.stack import Backtracking, LimitedStack, Stack
from visualizer.replay.explainers.sweeps import Sweeps

__all__ = ["EXPLAINERS", "Explainer"]

EXPLAINERS: dict[Enum, type[Explainer]] = {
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
}
