"""The solver against a textbook BFS and networkx."""

import tracemalloc
from collections import deque

import networkx

from solver import min_knight_moves, shortest_route, solve
from solver.board import Board, Problem
from solver.method import Method
from tests.benchmarks.measure import at_most, faster, side_by_side
from visualizer.replay.recording.run import SearchRun

HOPS = Board().hops
TENFOLD = (489, 489)  # Its box holds ten times the pads of (150, 150)'s.


def textbook(x, y):
    queue, seen = deque([(0, 0, 0)]), {(0, 0)}
    while queue:
        a, b, hops = queue.popleft()
        if a == x and b == y:
            return hops
        for da, db in HOPS:
            c, d = a + da, b + db
            if -3 <= c <= x + 3 and -3 <= d <= y + 3 and (c, d) not in seen:
                seen.add((c, d))
                queue.append((c, d, hops + 1))
    return None


def record(target):
    """As the window records it, index and all."""
    run = SearchRun(Problem(target), Method())
    while not run.is_done:
        run.work()
    return len(run.trace)


def peak_bytes_a_step(target):
    tracemalloc.start()
    steps = record(target)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / steps


def astar_row(x, y):
    pads = {(a, b) for a in range(-3, x + 4) for b in range(-3, y + 4)}
    graph = networkx.Graph(
        ((a, b), to) for a, b in sorted(pads) for da, db in HOPS if (to := (a + da, b + db)) in pads
    )
    ours, theirs = side_by_side(
        lambda: solve(x, y, algorithm="astar"),
        lambda: networkx.shortest_path(graph, (0, 0), (x, y)),
        rounds=61,
    )
    return faster(f"`solve` by A* to {(x, y)}", ours, "networkx, graph prebuilt", theirs, 1)


def rows():
    base, formula, route, recording = side_by_side(
        lambda: textbook(150, 150),
        lambda: [min_knight_moves(150, 150) for _ in range(1000)],
        lambda: shortest_route(150, 150),
        lambda: record((150, 150)),
    )
    yield faster("`min_knight_moves(150, 150)`", formula / 1000, "textbook BFS", base, 5000)
    yield faster("`shortest_route(150, 150)`", route, "textbook BFS", base, 100)
    yield at_most("Recording that search", recording, "textbook BFS", base, 5)
    yield astar_row(150, 150)
    yield astar_row(299, 0)
    small, large = side_by_side(lambda: record((150, 150)), lambda: record(TENFOLD), rounds=5)
    yield at_most(
        "Time a step, ten times the pads",
        large / record(TENFOLD),
        "(150, 150)",
        small / record((150, 150)),
        1.5,
    )
    small, large = peak_bytes_a_step((150, 150)), peak_bytes_a_step(TENFOLD)
    ratio = large / small
    yield (
        "Memory a step, ten times the pads",
        f"{large:.1f} B",
        f"(150, 150): {small:.1f} B",
        f"{ratio:.2f}×",
        "at most 1.5×",
        ratio <= 1.5,
    )
