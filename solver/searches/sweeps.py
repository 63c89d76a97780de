from math import inf

from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, ROUND, SEEN, Steps


def sweeps(problem: Problem, area: Area) -> Steps:
    """Relax every pad until nothing changes."""
    start, target = problem.start, problem.target
    came_from = {start: start}
    cost = {start: 0}  # Every other cost is infinite.
    passes, changed = 0, True
    yield NEW, start, 0
    while changed:
        passes, changed = passes + 1, False
        yield ROUND, start, passes
        for pad in area.pads():
            if pad not in cost:
                continue  # Infinity + 1 lowers nothing.
            hops = cost[pad]
            yield EXPAND, pad, hops
            x, y = pad
            for dx, dy in problem.board.hops:
                to = x + dx, y + dy
                if cost.get(to, inf) <= hops + 1:
                    yield SEEN, to, hops + 1
                elif verdict := area.refuses(to):
                    yield verdict, to, hops + 1
                else:
                    kind = BETTER if to in cost else NEW
                    cost[to], came_from[to] = hops + 1, pad
                    changed = True
                    yield kind, to, hops + 1
    if target in cost:
        return route_to(target, came_from)
    return None


SEARCH = Search("sweeps", "Sweeps", sweeps, Frontier.NONE, box_margin=5, revisits=True)
