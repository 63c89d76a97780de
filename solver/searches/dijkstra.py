from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, STALE, Steps


def dijkstra(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Expand whatever has the lowest cost, g."""
    came_from, g, done = {start: start}, {start: 0}, set()
    heap, age = [(0, 0, start)], count(1)  # Ties go to the older.
    yield NEW, start
    while heap:
        _, _, here = heappop(heap)
        if here in done:
            yield STALE, here
            continue  # A cheaper entry came first.
        if here == target:
            return route_to(target, came_from)
        done.add(here)
        yield EXPAND, here
        for there in graph.neighbours(here):
            cost = g[here] + graph.cost(here, there)
            best = g.get(there, inf)
            if cost < best:
                g[there], came_from[there] = cost, here
                heappush(heap, (cost, next(age), there))
                yield (NEW if best == inf else BETTER), there
            else:
                yield SEEN, there
    return None


SEARCH = Search(
    name="dijkstra", title="Dijkstra", run=dijkstra, frontier=Frontier.HEAP, uses_costs=True
)
