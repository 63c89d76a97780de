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
                return route_to(target, came_from)
            if hops == limit:
                was_cut = True
                yield CUT, pad, hops
                continue
            yield EXPAND, pad, hops
            x, y = pad
            for dx, dy in problem.board.hops:
                neighbour = x + dx, y + dy
                if cost.get(neighbour, inf) <= hops + 1:
                    yield SEEN, neighbour, hops + 1
                    continue
                if not area.allows(neighbour):
                    yield area.why_not(neighbour), neighbour, hops + 1
                    continue
                kind = AGAIN if neighbour in came_from else NEW
                cost[neighbour] = hops + 1
                came_from[neighbour] = pad
                stack.append((neighbour, hops + 1))
                yield kind, neighbour, hops + 1
        limit += 1
    return None


SEARCH = Search(
    name="deepening",
    title="Deepening",
    run=deepening,
    frontier=Frontier.LIMITED_STACK,
    revisits=True,
    near_only=True,
)
