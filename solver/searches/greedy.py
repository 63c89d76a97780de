from solver.area import Pruning
from solver.graph import Graph, Vertex, route_to
from solver.priority_queue import PriorityQueue
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, SEEN, Steps


def greedy(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Expand the vertex with the lowest h."""
    h = graph.estimate_to(target)
    came_from = {start: start}  # The reached set.
    frontier = PriorityQueue()
    frontier.push(start, h(start))
    yield NEW, start
    while frontier:
        here = frontier.pop()
        if here == target:
            return route_to(target, came_from)
        yield EXPAND, here
        for there in graph.neighbours(here):
            if there not in came_from:
                came_from[there] = here
                frontier.push(there, h(there))
                yield NEW, there
            else:
                yield SEEN, there
    return None


SEARCH = Search(
    name="greedy",
    title="Greedy best-first",
    run=greedy,
    frontier=Frontier.GUIDED_HEAP,
    prune=Pruning.NONE,
    estimate=lambda graph, target: graph.estimate_to(target),
    priority="h",
    uses_costs=True,
)
