from math import inf

from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, OUTSIDE, SEEN, Steps


def clipped(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Layered BFS that keeps to x, y ≥ 0."""
    came_from = {start: start}  # The reached set.
    layer = [start]
    yield NEW, start
    if start == target:
        return [start]
    while layer:
        next_layer = []
        for here in layer:
            yield EXPAND, here
            for there in graph.neighbours(here):
                if min(there) < 0:  # Wrong
                    yield (SEEN if there in came_from else OUTSIDE), there
                    continue
                if there not in came_from:
                    came_from[there] = here
                    next_layer.append(there)
                    yield NEW, there
                    if there == target:
                        return route_to(target, came_from)
                else:
                    yield SEEN, there
        layer = next_layer
    return None


SEARCH = Search(
    name="clipped",
    title="Clipped BFS",
    run=clipped,
    frontier=Frontier.LAYERS,
    needs_grid=True,
    own_bounds=(0, inf, 0, inf),
    fault="A shortest route may have to go below zero, but this search does not allow that.",
    instead_of="layers",
    mistake_target=(1, 1),
)
