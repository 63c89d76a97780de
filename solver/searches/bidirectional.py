from solver.area import Area, Pruning
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, MEET, NEW, ROUND, SEEN, Steps


def bidirectional(problem: Problem, area: Area) -> Steps:
    """Grow whole layers from each end in turn."""
    start, target = problem.start, problem.target
    # Each side has a came_from: also its reached set.
    ours, theirs = {start: start}, {target: target}
    layer, their_layer, turn = [start], [target], 0
    yield NEW, start, 0
    if start == target:
        return [start]
    yield NEW, target, 0
    while layer and their_layer:
        hops, next_layer = turn // 2, []
        yield ROUND, layer[0], hops
        for pad in layer:
            yield EXPAND, pad, hops
            x, y = pad
            for dx, dy in problem.board.hops:
                neighbour = x + dx, y + dy
                if neighbour in ours:
                    yield SEEN, neighbour, hops + 1
                    continue
                if neighbour in theirs:
                    yield MEET, neighbour, hops + 1
                    route = route_to(pad, ours)
                    route += route_to(neighbour, theirs)[::-1]
                    return route[::-1] if turn % 2 else route
                if not area.allows(neighbour):
                    yield area.why_not(neighbour), neighbour, hops + 1
                    continue
                ours[neighbour] = pad
                next_layer.append(neighbour)
                yield NEW, neighbour, hops + 1
        layer, their_layer = their_layer, next_layer
        ours, theirs, turn = theirs, ours, turn + 1
    return None


SEARCH = Search(
    name="bidirectional",
    title="Both ends",
    run=bidirectional,
    frontier=Frontier.BOTH_ENDS,
    prune=Pruning.NONE,
)
