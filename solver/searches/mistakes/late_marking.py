from collections import deque

from solver.area import Pruning
from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import AGAIN, EXPAND, NEW, SEEN, Steps


def late_marking(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Mark a vertex only when it leaves the queue."""
    came_from, marked = {start: start}, set()
    frontier = deque([start])
    yield NEW, start
    while frontier:
        here = frontier.popleft()
        marked.add(here)  # Wrong
        if here == target:
            return route_to(target, came_from)
        yield EXPAND, here
        for there in graph.neighbours(here):
            if there not in marked:
                kind = AGAIN if there in came_from else NEW
                came_from[there] = here
                frontier.append(there)
                yield kind, there
            else:
                yield SEEN, there
    return None


SEARCH = Search(
    name="late-marking",
    title="Late marking",
    run=late_marking,
    frontier=Frontier.QUEUE,
    prune=Pruning.NONE,
    revisits=True,
    near_only=True,
    fault="A {pad} in the queue is not marked yet, so it is added again for every route to it.",
    instead_of="queue",
    mistake_target=(10, 10),
)
