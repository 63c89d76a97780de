from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, Rounds, Steps


def dijkstra(problem: Problem, area: Area) -> Steps:
    """Expand the pad with the lowest cost, g."""
    start, target = problem.start, problem.target
    came_from, g, done = {start: start}, {start: 0}, set()
    # Ties go to the older pad.
    heap, age = [(0, 0, start)], count(1)
    rounds = Rounds()
    yield NEW, start, 0
    while heap:
        _, _, pad = heappop(heap)
        if pad in done:
            continue  # Needed if edges differ in cost.
        if pad == target:
            return route_to(target, came_from)
        done.add(pad)
        yield from rounds.report(pad, g[pad])
        yield EXPAND, pad, g[pad]
        x, y = pad
        for dx, dy in problem.board.hops:
            neighbour = x + dx, y + dy
            cost = g[pad] + problem.board.cost(neighbour)
            best = g.get(neighbour, inf)
            if best <= cost:
                yield SEEN, neighbour, cost
                continue
            if not area.allows(neighbour):
                yield area.why_not(neighbour), neighbour, cost
                continue
            g[neighbour], came_from[neighbour] = cost, pad
            heappush(heap, (cost, next(age), neighbour))
            yield (NEW if best == inf else BETTER), neighbour, cost
    return None


SEARCH = Search(
    name="dijkstra", title="Dijkstra", run=dijkstra, frontier=Frontier.HEAP, heeds_costs=True
)
