from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.area import Pruning
from solver.graph import Estimate, Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, STALE, Steps


def manhattan(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """A* that takes |dx| + |dy| for its h."""
    h = manhattan_distance(target)  # Wrong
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


def manhattan_distance(target: Vertex) -> Estimate:
    return lambda pad: abs(target[0] - pad[0]) + abs(target[1] - pad[1])


SEARCH = Search(
    name="manhattan",
    title="Manhattan A*",
    run=manhattan,
    frontier=Frontier.GUIDED_HEAP,
    prune=Pruning.NONE,
    estimate=lambda graph, target: manhattan_distance(target),
    uses_costs=True,
    needs_grid=True,
    fault="One hop can cover several units of Manhattan distance, so h overestimates and misleads.",
    instead_of="astar",
    shows_on=(8, 4),
)
