from math import inf

from solver.area import Pruning
from solver.graph import Estimate, Graph, Vertex, route_to
from solver.priority_queue import PriorityQueue
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, STALE, Steps


def manhattan(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """A* that takes |dx| + |dy| for its h."""
    h = manhattan_distance(target)  # Wrong
    came_from = {start: start}
    g = {start: 0}
    done = set()
    frontier = PriorityQueue()
    frontier.push(start, h(start))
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
            if there not in done and cost < g.get(there, inf):
                kind = BETTER if there in g else NEW
                g[there] = cost
                came_from[there] = here
                f = cost + h(there)
                frontier.push(there, f, tie=-cost)  # Deeper first.
                yield kind, there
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
    priority="g + h",
    uses_costs=True,
    needs_grid=True,
    fault="One hop can cover several units of Manhattan distance, so this h overestimates.",
    instead_of="astar",
    mistake_target=(8, 4),
)
