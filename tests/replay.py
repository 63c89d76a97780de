"""What is true at each step of a search, from its raw generator alone.

It shares no code with the recording, the explainers or the drawing, which are held against it.
"""

import inspect
from collections import Counter, deque
from copy import copy
from types import SimpleNamespace

from solver.board import Problem
from solver.method import Method
from solver.priority_queue import PriorityQueue
from solver.steps import (
    AGAIN,
    BACK,
    BETTER,
    BLOCKED,
    CUT,
    ENTER,
    EXPAND,
    NEW,
    OUTSIDE,
    ROUND,
    STALE,
)


def full_steps(problem, method):
    """Each step as (kind, pad, number, generator), with the refused hops, rounds and costs put in."""
    area, search, board = method.area(problem), method.search, problem.board
    refused, cost, copies, rounds = [], {}, deque(), []

    def neighbours(pad):
        for dx, dy in board.hops:
            landing = pad[0] + dx, pad[1] + dy
            if area.allows(landing):
                yield landing
            else:
                refused.append((OUTSIDE if board.is_free(landing) else BLOCKED, landing))

    graph = SimpleNamespace(
        neighbours=neighbours, cost=area.cost, vertices=area.vertices, estimate_to=area.estimate_to
    )
    graph.backward = lambda: graph
    h = search.estimate(area, problem.target) if search.estimate else lambda pad: 0
    steps, here, hops_left, has_ended = (
        search.run(graph, problem.start, problem.target),
        0,
        0,
        False,
    )
    # A twin runs one report behind, since a refusal is known only once the next report is made.
    twin = search.run(area, problem.start, problem.target)
    while not has_ended:
        try:
            reports = [next(steps)]
        except StopIteration as stop:
            reports, has_ended, route = [], True, stop.value
        for kind, pad in refused:
            hops_left -= 1
            yield kind, pad, here + (board.cost(pad) if search.uses_costs else 1), twin
        refused.clear()
        for kind, pad in reports:
            next(twin)
            if kind is STALE:  # It is no step on the grid.
                continue
            if kind is ROUND:
                number = {"bidirectional": len(rounds) // 2, "deepening": len(rounds)}.get(
                    search.name, len(rounds) + 1
                )
                rounds.append(number)
            elif kind in (ENTER, BACK):
                here, hops_left, number = cost[pad] - (kind is BACK), len(board.hops), cost[pad]
            elif kind in (EXPAND, CUT):
                here = number = copies.popleft() if search.queues_copies else cost[pad]
                hops_left = len(board.hops) if kind is EXPAND else 0
                priority = h(pad) + (0 if search.name == "greedy" else here)
                if not search.round_number and rounds[-1:] != [priority]:
                    rounds.append(priority)
                    yield ROUND, pad, rounds[-1], twin
            else:
                number = here + (board.cost(pad) if search.uses_costs else 1) if hops_left else 0
                hops_left = max(hops_left - 1, 0)
                if kind in (NEW, BETTER, AGAIN):
                    cost[pad] = number
                    copies.append(number)
            yield kind, pad, number, twin
    return route


def replay(name, target, board, prune=None, until=None):
    """One set of facts for each step, and the route. It stops early at a step of kind `until`."""
    problem, method = Problem(target, board=board), Method(name, prune)
    steps, area = full_steps(problem, method), method.area(problem)
    now = SimpleNamespace(
        cost={}, parent={}, history={}, side={}, waiting={}, tried=[], counts=Counter()
    )
    now.current, now.round, now.rounds, now.name, now.target, now.area = (
        None,
        0,
        [],
        name,
        target,
        area,
    )
    moments, now.expanded_at = [], 0
    while True:
        try:
            kind, pad, number, search = next(steps)
        except StopIteration as stop:
            return moments, stop.value
        now = SimpleNamespace(**{key: copy(value) for key, value in vars(now).items()})
        now.kind, now.pad, now.number, now.line = kind.name, pad, number, search.gi_frame.f_lineno
        now.variables = {
            key: _copied(value) for key, value in inspect.getgeneratorlocals(search).items()
        }
        _advance(now, len(board.hops))
        moments.append(now)
        if now.kind == until:
            return moments, None


class Heap(list):
    """The entries of a priority queue, lowest first."""


def _copied(value):
    if isinstance(value, PriorityQueue):
        return Heap(sorted(value.heap))
    return copy(value) if isinstance(value, dict | set | list | deque) else value


def _advance(now, hops):
    kind, pad = now.kind, now.pad
    now.counts[kind] += 1
    if (len(now.tried) == hops and now.name != "dfs") or kind == "ROUND":
        now.current, now.tried = None, []
    if kind == "ROUND":
        now.round = now.number
        now.rounds = [
            *now.rounds,
            SimpleNamespace(number=now.number, before=copy(now.counts), history=copy(now.history)),
        ]
    elif kind in ("EXPAND", "CUT"):
        now.current, now.tried = pad, []
        now.expanded_at = now.number if kind == "EXPAND" else now.expanded_at
        now.waiting.pop(pad, None)
    elif kind == "ENTER":
        now.current, now.tried = pad, []
    elif kind == "BACK":
        now.current, now.tried = now.parent[pad], []
        del now.waiting[pad]
    elif now.current:
        now.tried = [*now.tried, (pad, kind)]
    if kind in ("NEW", "BETTER", "AGAIN"):
        parent = now.current if now.tried else None
        now.waiting[pad] = True
        if (now.name, kind) != ("no-reached-set", "AGAIN"):  # Its pads keep their first links.
            now.cost[pad], now.parent[pad] = now.number, parent
        now.history[pad] = [*now.history.get(pad, []), now.number]
        now.side[pad] = now.side[parent] if parent else "start" if pad == (0, 0) else "target"


def estimate(now, pad):
    """h, from its definition."""
    dx, dy = abs(now.target[0] - pad[0]), abs(now.target[1] - pad[1])
    if now.name == "manhattan":
        return dx + dy
    return next(
        n for n in range(99) if 2 * n >= max(dx, dy) and 3 * n >= dx + dy and (n + dx + dy) % 2 == 0
    )


def label(now, pad):
    """The number that belongs on a pad."""
    if now.name == "no-reached-set":
        return len(now.history[pad])
    if now.name == "greedy":
        return estimate(now, pad)
    return now.cost[pad] + (estimate(now, pad) if now.name in ("astar", "manhattan") else 0)


def in_round(now, *kinds):
    return sum(now.counts[kind] - now.rounds[-1].before[kind] for kind in kinds)


def frontier(now):
    """The pads that the panel should list, from the search's own containers where it has them."""
    own = now.variables
    if now.name in ("layers", "clipped"):
        return [pad for pad in [*own["layer"], *own["next_layer"]] if pad in now.waiting]
    if now.name == "bidirectional":
        return [pad for side in ("start", "target") for pad in now.waiting if now.side[pad] == side]
    if now.name in ("dijkstra", "greedy"):
        return [pad for *_, pad in own["frontier"]]
    if now.name in ("astar", "manhattan"):
        return [pad for _, minus_g, _, pad in own["frontier"] if -minus_g == now.cost[pad]]
    if now.name in ("queue", "late-marking", "no-reached-set"):
        return list(own["frontier"])
    if now.name == "stack":
        return list(reversed(own["frontier"]))
    return [pad for pad, _ in reversed(own["stack"])]
