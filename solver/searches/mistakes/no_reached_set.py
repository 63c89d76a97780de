from collections import deque

from solver.area import Pruning
from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import AGAIN, EXPAND, NEW, Steps


def no_reached_set(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Queue every neighbour, with no reached set."""
    came_from = {start: start}
    frontier = deque([start])
    yield NEW, start
    while frontier:
        here = frontier.popleft()
        if here == target:
            return route_to(target, came_from)
        yield EXPAND, here
        for there in graph.neighbours(here):
            kind = AGAIN if there in came_from else NEW  # Only for the report.
            came_from.setdefault(there, here)  # Wrong
            frontier.append(there)
            yield kind, there
    return None


SEARCH = Search(
    name="no-reached-set",
    title="No reached set",
    run=no_reached_set,
    frontier=Frontier.QUEUE_OF_COPIES,
    prune=Pruning.NONE,
    revisits=True,
    near_only=True,
    step_limit=1_000_000,  # Each further hop takes eight times as long, so more would not help.
    fault="It never checks whether a {pad} was reached before, so it tries every route.",
    instead_of="queue",
    mistake_target=(4, 4),
)
