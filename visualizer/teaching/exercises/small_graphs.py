"""Random small graphs, laid out so that no two edges cross."""

from random import Random

from solver.method import Method
from solver.named_graph import GraphBuilder
from visualizer.scene import Scene, Unit
from visualizer.teaching.exercises.base import pick, shuffled

# The start is the first place, and the target one of the last two.
PLACES = [(0, 0), (17, 15), (17, -15), (35, 0), (45, 19), (50, -18), (66, 3)]
# The edges that a graph may have, as pairs of places.
WAYS = [
    (0, 1),
    (0, 2),
    (1, 2),
    (1, 3),
    (2, 3),
    (1, 4),
    (2, 5),
    (3, 4),
    (3, 5),
    (3, 6),
    (4, 6),
    (5, 6),
]
EDGES = 10
COSTS = range(1, 10)


def small_scene(random: Random, method: Method) -> Scene:
    """A search that is yet to begin on a random graph, which has costs if the search heeds them."""
    names = ["A", *shuffled(random, "BCDEFG")]
    builder = GraphBuilder(is_directed=False)
    for name in names:
        builder.add_vertex(name)
    for one, other in shuffled(random, WAYS)[:EDGES]:
        cost = pick(random, COSTS) if method.search.heeds_costs else 1
        builder.add_edge(names[one], names[other], cost)
    graph = builder.graph(places=dict(zip(names, PLACES, strict=True)))
    return Scene(
        graph.pads[pick(random, names[-2:])],
        start=graph.pads["A"],
        board=graph,
        method=method,
        position=0,
        step=Unit.LAYER,  # Which draws no arrows over the graph.
    )
