from collections import deque

from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, ROUND, SEEN, Steps


def stack(problem: Problem, area: Area) -> Steps:
    """Take the newest pad instead of the oldest."""
    start, target = problem.start, problem.target
    came_from = {start: start}
    frontier = deque([(start, 0)])
    yield NEW, start, 0
    yield ROUND, start, 1
    while frontier:
        pad, hops = frontier.pop()  # Wrong
        if pad == target:
            return route_to(pad, came_from)
        yield EXPAND, pad, hops
        x, y = pad
        for dx, dy in problem.board.hops:
            to = x + dx, y + dy
            if to in came_from:
                yield SEEN, to, hops + 1
            elif verdict := area.refuses(to):
                yield verdict, to, hops + 1
            else:
                came_from[to] = pad
                frontier.append((to, hops + 1))
                yield NEW, to, hops + 1
    return None


SEARCH = Search(
    "stack",
    "Plain DFS",
    stack,
    Frontier.STACK,
    fault="A stack takes the newest pad first, so the first arrival need not be the shortest.",
    instead_of="queue",
)
