from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, ROUND, SEEN, Steps


def layers(problem: Problem, area: Area) -> Steps:
    """Finish one layer before starting the next."""
    start, target = problem.start, problem.target
    came_from = {start: start}  # Also the reached set.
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
                neighbour = x + dx, y + dy
                if neighbour in came_from:
                    yield SEEN, neighbour, hops + 1
                    continue
                if not area.allows(neighbour):
                    yield area.why_not(neighbour), neighbour, hops + 1
                    continue
                came_from[neighbour] = pad
                next_layer.append(neighbour)
                yield NEW, neighbour, hops + 1
                if neighbour == target:
                    return route_to(target, came_from)
        layer, hops = next_layer, hops + 1
    return None


SEARCH = Search(name="layers", title="Layered BFS", run=layers, frontier=Frontier.LAYERS)
