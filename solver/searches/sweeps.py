from math import inf

from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, ROUND, SEEN, Steps


def sweeps(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Update costs along every edge until none falls."""
    came_from = {start: start}
    cost = {start: 0}  # Every other cost is infinite.
    changed = True
    yield NEW, start
    while changed:
        changed = False
        yield ROUND, start
        for here in graph.vertices():
            if here not in cost:
                continue  # Infinity + 1 lowers nothing.
            yield EXPAND, here
            for there in graph.neighbours(here):
                offer = cost[here] + graph.cost(here, there)
                best = cost.get(there, inf)
                if offer < best:
                    cost[there], came_from[there] = offer, here
                    changed = True
                    yield (NEW if best == inf else BETTER), there
                else:
                    yield SEEN, there
    if target not in cost:
        return None
    return route_to(target, came_from)


SEARCH = Search(
    name="sweeps",
    title="Sweeps",
    run=sweeps,
    frontier=Frontier.NONE,
    round_number=lambda rounds: rounds + 1,
    box_margin=5,
    uses_costs=True,
    revisits=True,
)
