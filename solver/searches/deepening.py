from math import inf

from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import AGAIN, CUT, EXPAND, NEW, ROUND, SEEN, Steps


def deepening(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Repeat DFS with a growing depth limit."""
    came_from = {start: start}
    limit, was_cut = 0, True
    while was_cut:
        yield ROUND, start
        stack, cost, was_cut = [(start, 0)], {start: 0}, False
        yield (AGAIN if limit else NEW), start
        while stack:
            here, depth = stack.pop()
            if here == target:
                return route_to(target, came_from)
            if depth == limit:
                was_cut = True
                yield CUT, here
                continue
            yield EXPAND, here
            for there in graph.neighbours(here):
                if depth + 1 < cost.get(there, inf):
                    kind = AGAIN if there in came_from else NEW
                    cost[there], came_from[there] = depth + 1, here
                    stack.append((there, depth + 1))
                    yield kind, there
                else:
                    yield SEEN, there
        limit += 1
    return None


SEARCH = Search(
    name="deepening",
    title="Deepening",
    run=deepening,
    frontier=Frontier.LIMITED_STACK,
    round_number=lambda rounds: rounds,
    revisits=True,
    near_only=True,
)
