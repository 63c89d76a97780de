from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, OUTSIDE, ROUND, SEEN, Steps


def clipped(problem: Problem, area: Area) -> Steps:
    """Layered BFS that keeps to x, y ≥ 0."""
    start, target = problem.start, problem.target
    came_from = {start: start}
    layer, hops = [start], 0
    yield NEW, start, 0
    if start == target:
        return [start]
    while layer:
        yield ROUND, layer[0], hops
        next_layer = []
        for pad in layer:
            yield EXPAND, pad, hops
            x, y = pad
            for dx, dy in problem.board.hops:
                to = x + dx, y + dy
                if to in came_from:
                    yield SEEN, to, hops + 1
                elif to[0] < 0 or to[1] < 0:  # Wrong
                    yield OUTSIDE, to, hops + 1
                elif verdict := area.refuses(to):
                    yield verdict, to, hops + 1
                else:
                    came_from[to] = pad
                    next_layer.append(to)
                    yield NEW, to, hops + 1
                    if to == target:
                        return route_to(to, came_from)
        layer, hops = next_layer, hops + 1
    return None


SEARCH = Search(
    "clipped",
    "Clipped BFS",
    clipped,
    Frontier.LAYERS,
    fault="A shortest route may first have to dip below zero, and clipping forbids that.",
    instead_of="layers",
)
