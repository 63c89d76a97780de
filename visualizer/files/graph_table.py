"""The `graph` table of a scene or a lesson: reading it, and writing it."""

from collections.abc import Callable
from math import isfinite
from typing import Any, TypeVar

from solver.cost import Cost
from solver.errors import BadInput, known_name, quoted
from solver.named_graph import GraphBuilder, NamedGraph, Place, plain_name
from visualizer.files.lenient_toml import Table
from visualizer.files.numbers import read_cost
from visualizer.files.text import error_prefix

KEYS = ("edges", "directed", "vertices", "places", "h")
EDGES = 'Give a list of edges, such as [["A", "B"], ["B", "C", 4]].'

Value = TypeVar("Value")


def read_graph(table: Any) -> NamedGraph:
    if not isinstance(table, dict):
        raise BadInput(f"Under the line [graph], write edges = …. {EDGES}")
    if stray := [key for key in table if key.lower() in ("start", "target", "algorithm", "title")]:
        raise BadInput(f"{quoted(stray[0])} belongs above the line [graph].")
    values = {known_name(key, KEYS, "key"): value for key, value in table.items()}
    is_directed = known_name(values.get("directed", False), ("true", "false"), "value") == "true"
    builder = GraphBuilder(is_directed)
    edges, vertices = values.get("edges", []), values.get("vertices", [])
    if not isinstance(edges, list):
        raise BadInput(f"edges: {EDGES}")
    if not isinstance(vertices, list):
        raise BadInput('vertices: Give a list of names, such as ["A", "B"].')
    for number, edge in enumerate(edges, 1):
        with error_prefix(f"edge {number}: "):
            if not isinstance(edge, list) or len(edge) not in (2, 3):
                raise BadInput(EDGES)
            source, end, *cost = edge
            builder.add_edge(read_name(source), read_name(end), *map(_cost, cost))
    for name in vertices:
        builder.add_vertex(read_name(name))
    bare = builder.graph()
    places = _by_vertex(bare, values, "places", _place)
    return builder.graph(places, _by_vertex(bare, values, "h", _cost))


def read_name(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadInput('Give a vertex by its name, in quotes, such as "A".')
    return plain_name(str(value))


def _cost(value: Any) -> Cost:
    return read_cost(str(value))


def _place(value: Any) -> Place:
    is_pair = isinstance(value, list) and len(value) == 2
    if not is_pair or not all(map(_is_finite, value)):
        raise BadInput("Give a place as two numbers, such as [3, 1.5].")
    return value[0], value[1]


def _is_finite(value: Any) -> bool:
    return type(value) is int or (isinstance(value, float) and isfinite(value))


def _by_vertex(
    graph: NamedGraph, values: Table, key: str, read: Callable[[Any], Value]
) -> dict[str, Value]:
    table = values.get(key, {})
    with error_prefix(f"{key}: "):
        if not isinstance(table, dict):
            raise BadInput("Give a value for each name, as in { A = …, B = … }.")
        return {graph.name_of(graph.pad_named(name)): read(table[name]) for name in table}


def table_of(graph: NamedGraph) -> Table:
    joined = {name for source, end, _ in graph.edges for name in (source, end)}
    places = zip(graph.names, graph.places, strict=True)
    table = {
        "edges": [[*ends, _number(cost)] if cost != 1 else ends for *ends, cost in graph.edges],
        "directed": graph.is_directed,
        "vertices": [name for name in graph.names if name not in joined],
        "places": {name: [_number(one) for one in place] for name, place in places if place},
        "h": {name: _number(h) for name, h in zip(graph.names, graph.h, strict=True) if h},
    }
    return {key: value for key, value in table.items() if value}


def _number(number: float | Cost) -> float:
    """Return `number` as an int if it is whole, so that a file shows 4 and not 4.0."""
    return int(number) if number == int(number) else float(number)
