from collections import deque

from solver.area import Area, Pruning
from solver.board import Problem, route_to
from solver.search import Frontier, Search
from solver.steps import AGAIN, EXPAND, NEW, Rounds, Steps


def no_reached_set(problem: Problem, area: Area) -> Steps:
    """Queue every hop, with no reached set."""
    start, target = problem.start, problem.target
    came_from = {start: start}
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
            if not area.allows(neighbour):
                yield area.why_not(neighbour), neighbour, hops + 1
                continue
            kind = AGAIN if neighbour in came_from else NEW  # Only for the report.
            came_from.setdefault(neighbour, pad)  # Wrong
            frontier.append((neighbour, hops + 1))
            yield kind, neighbour, hops + 1
    return None


SEARCH = Search(
    name="no-reached-set",
    title="No reached set",
    run=no_reached_set,
    frontier=Frontier.QUEUE_OF_COPIES,
    prune=Pruning.NONE,
    revisits=True,
    near_only=True,
    step_limit=1_000_000,  # Each further hop takes eight times as long, so more would not help.
    fault="It never asks if a pad was reached before, so it explores routes, not pads.",
    instead_of="queue",
    shows_on=(4, 4),
)
