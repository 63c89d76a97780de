"""Random graphs, and the same graphs in networkx, which the tests take as the truth."""

import json
from pathlib import Path

import networkx

from solver.board import Problem
from solver.named_graph import GraphBuilder


def reference(edges, is_directed, names=()):
    graph = networkx.DiGraph() if is_directed else networkx.Graph()
    graph.add_nodes_from(names)
    for source, end, *cost in edges:
        graph.add_edge(source, end, weight=cost[0] if cost else 1)
    return graph


def built(edges, is_directed=False, **more):
    builder = GraphBuilder(is_directed)
    for edge in edges:
        builder.add_edge(*edge)
    return builder.graph(**more)


def random_edges(random, is_directed, vertices=None, edges=None, dearest=None):
    """Its names are numbers. It may have loops, and parts that are cut off."""
    vertices = vertices or random.randint(2, 14)
    dearest = dearest or random.choice([1, 4, 20, 1_000_000])
    costs = {}
    for _ in range(edges or random.randint(1, 3 * vertices)):
        ends = random.randrange(vertices), random.randrange(vertices)
        costs[ends if is_directed else tuple(sorted(ends))] = random.randint(1, dearest)
    return [(str(one), str(end), cost) for (one, end), cost in costs.items()]


def random_problems(random, count):
    """Each problem, with its graph in networkx, and the names of its start and its target."""
    for number in range(count):
        edges = random_edges(random, is_directed := number % 2 == 1)
        board = built(edges, is_directed)
        start, target = random.choice(board.names), random.choice(board.names)
        problem = Problem(board.pads[target], board.pads[start], board)
        yield problem, reference(edges, is_directed), start, target


def scene_text(edges, graph="", **keys):
    lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
    return "\n".join([*lines, "[graph]", f"edges = {json.dumps(edges)}", graph, ""])


def show(window, edges, graph="", **keys):
    """Open a scene with a graph, as a file."""
    Path("graph.toml").write_text(scene_text(edges, graph, **keys), encoding="utf-8")
    with window.unwatched():
        window.drop("graph.toml")
    window.settle()
