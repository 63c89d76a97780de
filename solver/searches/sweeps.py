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
            yield EXPAND, pad, cost[pad]
            x, y = pad
            for dx, dy in problem.board.hops:
                neighbour = x + dx, y + dy
                offer = cost[pad] + problem.board.cost(neighbour)
                best = cost.get(neighbour, inf)
                if best <= offer:
                    yield SEEN, neighbour, offer
                    continue
                if not area.allows(neighbour):
                    yield area.why_not(neighbour), neighbour, offer
                    continue
                cost[neighbour] = offer
                came_from[neighbour] = pad
                changed = True
                yield (NEW if best == inf else BETTER), neighbour, offer
    if target not in cost:
        return None
    return route_to(target, came_from)


SEARCH = Search(
    name="sweeps",
    title="Sweeps",
    run=sweeps,
    frontier=Frontier.NONE,
    box_margin=5,
    heeds_costs=True,
    revisits=True,
)
