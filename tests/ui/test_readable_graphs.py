"""A graph from a textbook can be read from the back row."""

from itertools import combinations
from pathlib import Path
from random import Random

import networkx
import pytest

from tests import graphs

TOWNS = [
    first + last
    for first in ("Ash", "Brack", "Cold", "Dun", "Elder")
    for last in ("ford", "bury", "minster", "ton", "wick")
]


def roads(seed):
    """25 towns, each joined to an earlier town nearby, with a few more roads."""
    random = Random(seed)
    pairs = {(max(n - random.randint(1, 4), 0), n) for n in [*range(1, 25), 5, 12, 20]}
    return [[TOWNS[one], TOWNS[other], 100 + 3 * n] for n, (one, other) in enumerate(sorted(pairs))]


@pytest.mark.parametrize("seed", range(3))
def test_every_name_and_cost_is_large_on_a_projector(window, seed):
    window.resize((1280, 720))
    edges = roads(seed)
    graphs.show(window, edges, target=TOWNS[-1], algorithm="dijkstra", present=True, position=0)
    written = {one.text: one for one in window.canvas.written if window.board().contains(one.rect)}
    labels = [written[text] for text in (*TOWNS, *(str(cost) for *_, cost in edges))]
    assert min(label.pixels for label in labels) >= 14
    assert not any(
        one.rect.inflate(0, -6).colliderect(other.rect.inflate(0, -6))
        for one, other in combinations(labels, 2)
    )
    assert labels[0].rect.unionall([one.rect for one in labels]).width > 0.75 * window.board().width


def test_a_crowded_graph_names_its_route(window):
    graph = networkx.relabel_nodes(
        networkx.barabasi_albert_graph(200, 3, seed=1), "Person {}".format
    )
    Path("g.csv").write_text("\n".join(map(",".join, graph.edges)))
    window.drop("g.csv")
    window.click_pad("Person 88")
    window.press("End")
    window.settle()
    named = {one.text for one in window.canvas.written if window.board().contains(one.rect)}
    routes = networkx.all_shortest_paths(graph, "Person 0", "Person 88")
    assert {name for name in named if name in graph} in map(set, routes)
