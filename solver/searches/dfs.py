from solver.graph import Graph, Vertex, route_to
from solver.search import Frontier, Search
from solver.steps import BACK, ENTER, NEW, ROUND, SEEN, Steps


def dfs(graph: Graph, start: Vertex, target: Vertex) -> Steps:
    """Go deeper while you can, then backtrack."""
    came_from = {start: start}  # The reached set.
    stack, untried = [start], {}
    yield NEW, start
    yield ROUND, start
    while stack:
        here = stack[-1]
        if here == target:
            return route_to(target, came_from)
        if here not in untried:
            untried[here] = iter(graph.neighbours(here))
            yield ENTER, here
        there = next(untried[here], None)
        if there is None:
            stack.pop()  # Back up.
            yield BACK, here
        elif there not in came_from:
            came_from[there] = here
            stack.append(there)
            yield NEW, there
        else:
            yield SEEN, there
    return None


SEARCH = Search(
    name="dfs",
    title="DFS",
    run=dfs,
    frontier=Frontier.PATH,
    round_number=lambda rounds: 1,
    may_run_forever=True,
)
