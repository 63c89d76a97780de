from math import inf

from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import AGAIN, CUT, EXPAND, NEW, ROUND, SEEN, Steps


def deepening(problem: Problem, area: Area) -> Steps:
    """Go depth first, under a rising limit."""
    start, target = problem.start, problem.target
    came_from = {start: start}
    limit, was_cut = 0, True
    while was_cut:
        yield ROUND, start, limit
        stack, cost, was_cut = [(start, 0)], {start: 0}, False
        yield (AGAIN if limit else NEW), start, 0
        while stack:
            pad, hops = stack.pop()
            if pad == target:
                return route_to(pad, came_from)
            if hops == limit:
                was_cut = True
                yield CUT, pad, hops
                continue
            yield EXPAND, pad, hops
            x, y = pad
            for dx, dy in problem.board.hops:
                to = x + dx, y + dy
                if cost.get(to, inf) <= hops + 1:
                    yield SEEN, to, hops + 1
                elif verdict := area.refuses(to):
                    yield verdict, to, hops + 1
                else:
                    kind = AGAIN if to in came_from else NEW
                    cost[to], came_from[to] = hops + 1, pad
                    stack.append((to, hops + 1))
                    yield kind, to, hops + 1
        limit += 1
    return None


SEARCH = Search(
    "deepening", "Deepening", deepening, Frontier.LIMITED_STACK, revisits=True, near_only=True
)
