from collections import deque

from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, ROUND, SEEN, Steps


def stack(problem: Problem, area: Area) -> Steps:
    """Take the newest pad instead of the oldest."""
    start, target = problem.start, problem.target
    came_from = {start: start}  # Also the reached set.
    frontier = deque([(start, 0)])
    yield NEW, start, 0
    yield ROUND, start, 1
    while frontier:
        pad, hops = frontier.pop()  # Wrong
        if pad == target:
            return route_to(target, came_from)
        yield EXPAND, pad, hops
        x, y = pad
        for dx, dy in problem.board.hops:
            neighbour = x + dx, y + dy
            if neighbour in came_from:
                yield SEEN, neighbour, hops + 1
                continue
            if not area.allows(neighbour):
                yield area.why_not(neighbour), neighbour, hops + 1
                continue
            came_from[neighbour] = pad
            frontier.append((neighbour, hops + 1))
            yield NEW, neighbour, hops + 1
    return None


SEARCH = Search(
    name="stack",
    title="Plain DFS",
    run=stack,
    frontier=Frontier.STACK,
    dives=True,
    fault="A stack takes the newest pad first, so the first arrival need not be the shortest.",
    instead_of="queue",
    shows_on=(5, 5),
)
