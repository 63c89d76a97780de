from collections import deque

from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, ROUND, SEEN, Steps


def stack(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Take the newest instead of the oldest."""
    came_from = {start: start}  # The reached set.
    frontier = deque([start])
    yield NEW, start
    yield ROUND, start
    while frontier:
        here = frontier.pop()  # Wrong
        if here == target:
            return route_to(target, came_from)
        yield EXPAND, here
        for there in graph.neighbours(here):
            if there not in came_from:
                came_from[there] = here
                frontier.append(there)
                yield NEW, there
            else:
                yield SEEN, there
    return None


SEARCH = Search(
    name="stack",
    title="Stack for queue",
    run=stack,
    frontier=Frontier.STACK,
    round_number=lambda rounds: 1,
    may_run_forever=True,
    fault="A stack gives the newest {pad} first, so the first route may not be the shortest.",
    instead_of="queue",
    mistake_target=(5, 5),
)
