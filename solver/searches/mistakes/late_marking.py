from collections import deque

from solver.area import Area
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import AGAIN, EXPAND, NEW, ROUND, SEEN, Steps


def late_marking(problem: Problem, area: Area) -> Steps:
    """Mark a pad only when it leaves the queue."""
    start, target = problem.start, problem.target
    came_from, marked = {start: start}, set()
    frontier, layer = deque([(start, 0)]), -1
    yield NEW, start, 0
    while frontier:
        pad, hops = frontier.popleft()
        marked.add(pad)  # Wrong
        if pad == target:
            return route_to(pad, came_from)
        if hops > layer:
            layer = hops
            yield ROUND, pad, layer
        yield EXPAND, pad, hops
        x, y = pad
        for dx, dy in problem.board.hops:
            to = x + dx, y + dy
            if to in marked:
                yield SEEN, to, hops + 1
            elif verdict := area.refuses(to):
                yield verdict, to, hops + 1
            else:
                kind = AGAIN if to in came_from else NEW
                came_from[to] = pad
                frontier.append((to, hops + 1))
                yield kind, to, hops + 1
    return None


SEARCH = Search(
    "late-marking",
    "Late marking",
    late_marking,
    Frontier.QUEUE,
    prune="none",
    revisits=True,
    near_only=True,
    fault="A waiting pad is not marked yet, so it joins the queue once for every route to it.",
    instead_of="queue",
)
