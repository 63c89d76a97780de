"""The largest graph, at 1920×1080, through the real loop."""

import sys
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from solver.named_graph import MOST_EDGES, MOST_VERTICES
from tests.benchmarks.frames import budget
from tests.benchmarks.measure import at_most, seconds, shown
from tests.driver import Driver


def edge_list(folder, vertices=MOST_VERTICES, edges=MOST_EDGES):
    random = Random(1)
    pairs = random.sample(list(combinations(range(vertices), 2)), edges)
    path = Path(folder, "largest.csv")
    path.write_text("\n".join(f"v{one},v{end},{random.randint(1, 99)}" for one, end in pairs))
    return path, pairs


def playing(window, name):
    window.click("menu-search", f"search-{name}")
    times = []
    while window.playback.is_playing:
        canvas, time = window.canvas, seconds(window.frame)
        if window.canvas is not canvas:  # Frames that draw nothing would flatter the figure.
            times.append(time)
    return times


def rows():
    window = Driver((1920, 1080))
    window.wait_until(lambda: window.canvas.surface.get_size() == (1920, 1080))
    with TemporaryDirectory() as folder:
        path, pairs = edge_list(folder)
        note = "" if "networkx" in sys.modules else ", loading networkx"
        opening = seconds(lambda: window.drop(path))
    assert len(window.stage.scene.board.edges) == MOST_EDGES
    yield (f"Opening and laying out 500 vertices{note}", shown(opening), "", "", "2 s", opening < 2)
    import networkx

    springs = networkx.Graph(pair for pair in pairs if MOST_VERTICES - 1 not in pair)
    theirs = seconds(lambda: networkx.spring_layout(springs, seed=1))
    yield at_most("The same", opening, "networkx's layout alone", theirs, 3)
    window.press("T")
    window.enter("v499")
    for panel in ("frontier", "code", "tree"):
        window.choose(panel)
        times = [time for name in ("queue", "dijkstra", "dfs") for time in playing(window, name)]
        yield budget(f"Playing 500 vertices, with the {panel} panel", times, 0.95)
    with TemporaryDirectory() as folder:
        window.drop(edge_list(folder, vertices=50, edges=100)[0])
    window.press("T")
    window.enter("v49")
    times = [time for name in ("queue", "dijkstra", "dfs") for time in playing(window, name)]
    yield budget("Playing 50 vertices", times, 0.99)
    window.close()
