from collections import deque

from solver.area import Area, Pruning
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import AGAIN, EXPAND, NEW, SEEN, Rounds, Steps


def late_marking(problem: Problem, area: Area) -> Steps:
    """Mark a pad only when it leaves the queue."""
    start, target = problem.start, problem.target
    came_from, marked = {start: start}, set()
    frontier = deque([(start, 0)])
    rounds = Rounds()
    yield NEW, start, 0
    while frontier:
        pad, hops = frontier.popleft()
        marked.add(pad)  # Wrong
        if pad == target:
            return route_to(target, came_from)
        yield from rounds.report(pad, hops)
        yield EXPAND, pad, hops
        x, y = pad
        for dx, dy in problem.board.hops:
            neighbour = x + dx, y + dy
            if neighbour in marked:
                yield SEEN, neighbour, hops + 1
                continue
            if not area.allows(neighbour):
                yield area.why_not(neighbour), neighbour, hops + 1
                continue
            kind = AGAIN if neighbour in came_from else NEW
            came_from[neighbour] = pad
            frontier.append((neighbour, hops + 1))
            yield kind, neighbour, hops + 1
    return None


SEARCH = Search(
    name="late-marking",
    title="Late marking",
    run=late_marking,
    frontier=Frontier.QUEUE,
    prune=Pruning.NONE,
    revisits=True,
    near_only=True,
    fault="A waiting pad is not marked yet, so it joins the queue once for every route to it.",
    instead_of="queue",
    shows_on=(10, 10),
)
