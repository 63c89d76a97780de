from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, MEET, NEW, ROUND, SEEN, Steps


def bidirectional(problem: Problem, area: Area) -> Steps:
    """Grow whole layers from each end in turn."""
    start, target = problem.start, problem.target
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
                to = x + dx, y + dy
                if to in ours:
                    yield SEEN, to, hops + 1
                elif to in theirs:
                    # Shorter routes would have met sooner.
                    yield MEET, to, hops + 1
                    route = route_to(pad, ours)
                    route += route_to(to, theirs)[::-1]
                    return route[::-1] if turn % 2 else route
                elif verdict := area.refuses(to):
                    yield verdict, to, hops + 1
                else:
                    ours[to] = pad
                    next_layer.append(to)
                    yield NEW, to, hops + 1
        layer, their_layer = their_layer, next_layer
        ours, theirs, turn = theirs, ours, turn + 1
    return None


SEARCH = Search("bidirectional", "Both ends", bidirectional, Frontier.BOTH_ENDS, prune="none")
