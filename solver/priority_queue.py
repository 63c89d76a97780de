"""The frontier of Dijkstra, A* and greedy search."""

from heapq import heappop, heappush
from itertools import count

from solver.cost import Cost
from solver.graph import Vertex


class PriorityQueue:
    """Gives the lowest priority first. Among equals, the lowest `tie`, and then the oldest."""

    def __init__(self) -> None:
        self.heap: list[tuple[Cost, Cost, int, Vertex]] = []
        self._ages = count()

    def __bool__(self) -> bool:
        return bool(self.heap)

    def push(self, vertex: Vertex, priority: Cost, tie: Cost = 0) -> None:
        heappush(self.heap, (priority, tie, next(self._ages), vertex))

    def pop(self) -> Vertex:
        return heappop(self.heap)[-1]
