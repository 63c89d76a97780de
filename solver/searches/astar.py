from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.area import Pruning
from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, STALE, Steps


def astar(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Expand whatever has the lowest f = g + h."""
    h = graph.estimate_to(target)
    came_from, g, done = {start: start}, {start: 0}, set()
    # Ties go to the deeper, then to the older.
    heap, age = [(h(start), 0, 0, start)], count(1)
    yield NEW, start
    while heap:
        f, _, _, here = heappop(heap)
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
            if cost < best and there not in done:
                g[there], came_from[there] = cost, here
                f = cost + h(there)
                heappush(heap, (f, -cost, next(age), there))
                yield (NEW if best == inf else BETTER), there
            else:
                yield SEEN, there
    return None


SEARCH = Search(
    name="astar",
    title="A*",
    run=astar,
    frontier=Frontier.GUIDED_HEAP,
    prune=Pruning.NONE,
    estimate=lambda graph, target: graph.estimate_to(target),
    uses_costs=True,
)
