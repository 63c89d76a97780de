from math import inf

from solver.graph import Graph, Vertex, route_to
from solver.priority_queue import PriorityQueue
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, STALE, Steps


def dijkstra(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Expand the vertex with the lowest cost, g."""
    came_from = {start: start}
    g = {start: 0}
    done = set()
    frontier = PriorityQueue()
    frontier.push(start, 0)
    yield NEW, start
    while frontier:
        here = frontier.pop()
        if here in done:
            yield STALE, here
            continue  # A cheaper entry came first.
        if here == target:
            return route_to(target, came_from)
        done.add(here)
        yield EXPAND, here
        for there in graph.neighbours(here):
            cost = g[here] + graph.cost(here, there)
            if cost < g.get(there, inf):
                kind = BETTER if there in g else NEW
                g[there] = cost
                came_from[there] = here
                frontier.push(there, cost)
                yield kind, there
            else:
                yield SEEN, there
    return None


SEARCH = Search(
    name="dijkstra", title="Dijkstra", run=dijkstra, frontier=Frontier.HEAP, uses_costs=True
)
