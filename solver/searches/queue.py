from collections import deque

from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, ROUND, SEEN, Steps


def queue(problem: Problem, area: Area) -> Steps:
    """Keep one queue: first in, first out."""
    start, target = problem.start, problem.target
    came_from = {start: start}
    frontier, layer = deque([(start, 0)]), -1
    yield NEW, start, 0
    while frontier:
        pad, hops = frontier.popleft()
        if pad == target:
            return route_to(pad, came_from)
        if hops > layer:
            layer = hops
            yield ROUND, pad, layer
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


SEARCH = Search("queue", "Queue BFS", queue, Frontier.QUEUE, prune="quadrant")
