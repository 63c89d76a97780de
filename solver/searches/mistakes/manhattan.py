from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.area import Area
from solver.board import Problem, route_to
from solver.formula import Estimate
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, ROUND, SEEN, Steps


def manhattan(problem: Problem, area: Area) -> Steps:
    """A* that takes |dx| + |dy| for its h."""
    start, target = problem.start, problem.target
    h = manhattan_distance(problem)  # Wrong
    came_from, g, done = {start: start}, {start: 0}, set()
    # Ties go to the deeper pad, then to the older.
    heap = [(h(start), 0, 0, start)]
    age, last_f = count(1), -1
    yield NEW, start, 0
    while heap:
        f, _, _, pad = heappop(heap)
        if pad in done:
            continue
        if pad == target:
            return route_to(pad, came_from)
        if f != last_f:
            last_f = f
            yield ROUND, pad, f
        done.add(pad)
        yield EXPAND, pad, g[pad]
        (x, y), hops = pad, g[pad] + 1
        for dx, dy in problem.board.hops:
            to = x + dx, y + dy
            if to in done or g.get(to, inf) <= hops:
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


def manhattan_distance(problem: Problem) -> Estimate:
    x, y = problem.target
    return lambda pad: abs(x - pad[0]) + abs(y - pad[1])


SEARCH = Search(
    "manhattan",
    "Manhattan A*",
    manhattan,
    Frontier.HEAP,
    prune="none",
    estimate=manhattan_distance,
    fault="One hop can cover several units of Manhattan distance, so h overestimates and misleads.",
    instead_of="astar",
)
