"""A separate, simple BFS that shares no code with the solver."""

from collections import deque
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).parent.parent


def moves(leaper):
    m, n = leaper
    return {(m, n), (m, -n), (-m, n), (-m, -n), (n, m), (n, -m), (-n, m), (-n, -m)}


def distances(start=(0, 0), leaper=(1, 2), allowed=lambda pad: True, depth=10**9, until=None):
    found, queue, hops = {start: 0}, deque([start]), moves(leaper)
    while queue and until not in found:
        x, y = pad = queue.popleft()
        for dx, dy in hops if found[pad] < depth else ():
            to = x + dx, y + dy
            if to not in found and allowed(to):
                found[to] = found[pad] + 1
                queue.append(to)
    return found


def free(board=None, blocked=(), rim=None):
    """Whether a pad can be landed on. `rim` closes an unbounded board far from anything."""
    blocked = set(blocked)

    def allowed(pad):
        if board:
            return pad not in blocked and 0 <= pad[0] < board[0] and 0 <= pad[1] < board[1]
        return pad not in blocked and (rim is None or max(map(abs, pad)) <= rim)

    return allowed


def fewest(target, start=(0, 0), leaper=(1, 2), board=None, blocked=(), rim=40):
    return distances(start, leaper, free(board, blocked, rim), until=target).get(target)


def count_routes(target, hops, start=(0, 0), leaper=(1, 2), allowed=lambda pad: True):
    """Walks of exactly `hops` hops, which at the fewest are the shortest routes."""
    walks = {start: 1}
    for _ in range(hops):
        previous, walks = walks, {}
        for (x, y), count in previous.items():
            for dx, dy in moves(leaper):
                if allowed(to := (x + dx, y + dy)):
                    walks[to] = walks.get(to, 0) + count
    return walks.get(target, 0)


def assert_legal(route, target, start=(0, 0), leaper=(1, 2), board=None, blocked=()):
    route = [tuple(pad) for pad in route]
    assert (route[0], route[-1]) == (start, target)
    assert all(map(free(board, blocked), route))
    assert all((b[0] - a[0], b[1] - a[1]) in moves(leaper) for a, b in pairwise(route))


def random_problem(random):
    """Keyword arguments for `solve`, with the target."""
    leaper = random.choice(
        [(1, 2)] * 4 + [(2, 1), (1, 3), (2, 3), (1, 4), (0, 1), (1, 1), (0, 2), (2, 4)]
    )
    board = random.choice([None, (random.randint(1, 10), random.randint(1, 10))])
    xs, ys = (range(side) for side in board) if board else (range(-5, 6), range(-5, 6))
    pads = [(x, y) for x in xs for y in ys]
    start, target = random.choice(pads), random.choice(pads)
    density = random.choice([0, 0.1, 0.3, 0.6, 0.85])
    blocked = [pad for pad in pads if random.random() < density and pad not in (start, target)]
    return target, {"start": start, "leaper": leaper, "board": board, "blocked": blocked}


def cheapest(target, costs, start=(0, 0), leaper=(1, 2), board=None, blocked=(), rim=30):
    return least_costs(costs, start, leaper, free(board, blocked, rim), until=target).get(target)


def least_costs(costs, start=(0, 0), leaper=(1, 2), allowed=lambda pad: True, until=None):
    """Dijkstra's algorithm with a bucket for each cost, where the solver's has a heap."""
    settled, buckets, hops = {}, {0: [start]}, moves(leaper)
    while buckets and until not in settled:
        cost = min(buckets)
        for x, y in set(buckets.pop(cost)) - settled.keys():
            settled[x, y] = cost
            for dx, dy in hops:
                if (to := (x + dx, y + dy)) not in settled and allowed(to):
                    buckets.setdefault(cost + costs.get(to, 1), []).append(to)
    return settled


def random_costs(random, options):
    """Storms for a problem from `random_problem`."""
    board = options["board"]
    xs, ys = (range(side) for side in board) if board else (range(-5, 6), range(-5, 6))
    density, dearest = random.choice([0.2, 0.5, 0.9]), 99 if board else 6
    pads = [(x, y) for x in xs for y in ys if (x, y) not in options["blocked"]]
    return {pad: random.randint(2, dearest) for pad in pads if random.random() < density}
