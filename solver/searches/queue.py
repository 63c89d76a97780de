from collections import deque

from solver.area import Area, Pruning
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import EXPAND, NEW, SEEN, Rounds, Steps


def queue(problem: Problem, area: Area) -> Steps:
    """Keep one queue: first in, first out."""
    start, target = problem.start, problem.target
    came_from = {start: start}  # Also the reached set.
    frontier = deque([(start, 0)])
    rounds = Rounds()
    yield NEW, start, 0
    while frontier:
        pad, hops = frontier.popleft()
        if pad == target:
            return route_to(target, came_from)
        yield from rounds.report(pad, hops)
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
    name="queue", title="Queue BFS", run=queue, frontier=Frontier.QUEUE, prune=Pruning.QUADRANT
)
