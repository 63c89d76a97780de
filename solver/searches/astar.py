from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.area import Area, Pruning
from solver.board import Problem, route_to
from solver.formula import lower_bound
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, Rounds, Steps


def astar(problem: Problem, area: Area) -> Steps:
    """Expand the pad with the lowest f = g + h."""
    start, target = problem.start, problem.target
    h = lower_bound(problem)
    came_from, g, done = {start: start}, {start: 0}, set()
    # Ties go to the deeper pad, then to the older.
    heap, age = [(h(start), 0, 0, start)], count(1)
    rounds = Rounds()
    yield NEW, start, 0
    while heap:
        f, _, _, pad = heappop(heap)
        if pad in done:
            continue  # A cheaper entry came first.
        if pad == target:
            return route_to(target, came_from)
        done.add(pad)
        yield from rounds.report(pad, f)
        yield EXPAND, pad, g[pad]
        x, y = pad
        for dx, dy in problem.board.hops:
            neighbour = x + dx, y + dy
            cost = g[pad] + problem.board.cost(neighbour)
            best = g.get(neighbour, inf)
            if neighbour in done or best <= cost:
                yield SEEN, neighbour, cost
                continue
            if not area.allows(neighbour):
                yield area.why_not(neighbour), neighbour, cost
                continue
            g[neighbour], came_from[neighbour] = cost, pad
            f = cost + h(neighbour)
            heappush(heap, (f, -cost, next(age), neighbour))
            yield (NEW if best == inf else BETTER), neighbour, cost
    return None


SEARCH = Search(
    name="astar",
    title="A*",
    run=astar,
    frontier=Frontier.GUIDED_HEAP,
    prune=Pruning.NONE,
    estimate=lower_bound,
    heeds_costs=True,
)
