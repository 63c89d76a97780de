from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.area import Area
from solver.board import Problem, route_to
from solver.formula import lower_bound
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, ROUND, SEEN, Steps


def astar(problem: Problem, area: Area) -> Steps:
    """Expand the pad with the lowest f = g + h."""
    start, target = problem.start, problem.target
    h = lower_bound(problem)
    came_from, g = {start: start}, {start: 0}
    # Ties go to the deeper pad, then to the older.
    heap = [(h(start), 0, 0, start)]
    age, last_f = count(1), -1
    yield NEW, start, 0
    while heap:
        f, minus_g, _, pad = heappop(heap)
        if -minus_g > g[pad]:
            continue  # A cheaper entry came first.
        if pad == target:
            return route_to(pad, came_from)
        if f != last_f:
            last_f = f
            yield ROUND, pad, f
        yield EXPAND, pad, g[pad]
        (x, y), hops = pad, g[pad] + 1
        for dx, dy in problem.board.hops:
            to = x + dx, y + dy
            if g.get(to, inf) <= hops:
                yield SEEN, to, hops
            elif verdict := area.refuses(to):
                yield verdict, to, hops
            else:
                kind = BETTER if to in g else NEW
                g[to], came_from[to] = hops, pad
                entry = hops + h(to), -hops, next(age), to
                heappush(heap, entry)
                yield kind, to, hops
    return None


SEARCH = Search("astar", "A*", astar, Frontier.HEAP, prune="none", estimate=lower_bound)
