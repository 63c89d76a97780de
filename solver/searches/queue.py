from collections import deque

from solver.area import Pruning
from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, SEEN, Steps


def queue(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Keep one queue: first in, first out."""
    came_from = {start: start}  # The reached set.
    frontier = deque([start])
    yield NEW, start
    while frontier:
        here = frontier.popleft()
        if here == target:
            return route_to(target, came_from)
        yield EXPAND, here
        for there in graph.neighbours(here):
            if there not in came_from:
                came_from[there] = here
                frontier.append(there)
                yield NEW, there
            else:
                yield SEEN, there
    return None


SEARCH = Search(
    name="queue", title="Queue BFS", run=queue, frontier=Frontier.QUEUE, prune=Pruning.QUADRANT
)
