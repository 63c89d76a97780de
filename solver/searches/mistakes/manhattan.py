from heapq import heappop, heappush
from itertools import count
from math import inf

from solver.area import Area, Pruning
from solver.board import Problem, route_to
from solver.formula import Estimate
from solver.search import Frontier, Search
from solver.steps import BETTER, EXPAND, NEW, SEEN, Rounds, Steps


def manhattan(problem: Problem, area: Area) -> Steps:
    """A* that takes |dx| + |dy| for its h."""
    start, target = problem.start, problem.target
    h = manhattan_distance(problem)  # Wrong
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


def manhattan_distance(problem: Problem) -> Estimate:
    x, y = problem.target
    return lambda pad: abs(x - pad[0]) + abs(y - pad[1])


SEARCH = Search(
    name="manhattan",
    title="Manhattan A*",
    run=manhattan,
    frontier=Frontier.GUIDED_HEAP,
    prune=Pruning.NONE,
    estimate=manhattan_distance,
    heeds_costs=True,
    fault="One hop can cover several units of Manhattan distance, so h overestimates and misleads.",
    instead_of="astar",
    shows_on=(8, 4),
)
