"""What is true at each step of a search, from its raw generator alone.

It shares no code with the recording, the lenses or the drawing, which are held against it.
"""

import inspect
from collections import Counter, deque
from copy import copy
from types import SimpleNamespace

from solver.board import Problem
from solver.method import Method


def replay(name, target, board, prune=None, until=None):
    """One set of facts for each step, and the route. It stops early at a step of kind `until`."""
    problem, method = Problem(target, board=board), Method(name, prune)
    search = method.search.run(problem, area := method.area(problem))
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
            kind, pad, number = next(search)
        except StopIteration as stop:
            return moments, stop.value
        now = SimpleNamespace(**{key: copy(value) for key, value in vars(now).items()})
        now.kind, now.pad, now.number, now.line = kind.name, pad, number, search.gi_frame.f_lineno
        now.variables = {
            key: copy(value) if isinstance(value, dict | set | list | deque) else value
            for key, value in inspect.getgeneratorlocals(search).items()
        }
        _advance(now, len(board.hops))
        moments.append(now)
        if now.kind == until:
            return moments, None


def _advance(now, hops):
    kind, pad = now.kind, now.pad
    now.counts[kind] += 1
    if len(now.tried) == hops or kind == "ROUND":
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
    if now.name == "dijkstra":
        return [pad for _, _, pad in sorted(own["heap"])]
    if "heap" in own:
        return [pad for _, minus_g, _, pad in sorted(own["heap"]) if -minus_g == now.cost[pad]]
    if now.name in ("queue", "late-marking", "no-reached-set"):
        return [pad for pad, _ in own["frontier"]]
    return [pad for pad, _ in reversed(own.get("frontier", own.get("stack")))]
