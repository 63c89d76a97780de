"""The second kind of board: a small graph, whose vertices have names.

Vertex number n, in order of name, is the pad (n, 0). So all that records and replays a search on
the grid does the same for a graph.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from solver.board import REACH, Board, Nouns, Pad
from solver.cost import Cost
from solver.errors import BadInput, quoted
from solver.graph import Estimate

MOST_VERTICES = 500
MOST_EDGES = 5_000
LONGEST_NAME = 40  # Characters.
HIGHEST_COST = 1_000_000
HIGHEST_H = 1_000_000_000

Place = tuple[float, float]  # With y upward, in any unit.


class Edge(NamedTuple):
    """An edge, the way round that it was given. That matters only if the graph is directed."""

    source: str
    end: str
    cost: Cost = 1


class MayBeDirected(BadInput):
    """A graph cannot be read as it is, but perhaps could if its edges led one way."""


@dataclass(frozen=True)
class NamedGraph(Board):
    """Named vertices and the edges between them. Make one with a `GraphBuilder`."""

    names: tuple[str, ...] = ()  # In order.
    edges: tuple[Edge, ...] = ()
    is_directed: bool = False
    places: tuple[Place | None, ...] = ()  # Of each vertex, if it has been given one.
    h: tuple[Cost, ...] = ()  # Of each vertex. It is the user's own, and may be wrong.

    is_graph = True
    nouns = Nouns("vertex", "vertices", "edge", "edges", try_verb="try", first_panel="Table")

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", (len(self.names), 1))

    def __hash__(self) -> int:
        return hash((self.names, self.places, len(self.edges)))  # Quick, even with 5,000 edges.

    @cached_property
    def pads(self) -> dict[str, Pad]:
        return {name: (number, 0) for number, name in enumerate(self.names)}

    @cached_property
    def _onward(self) -> dict[Pad, dict[Pad, Cost]]:
        """For each vertex, its neighbours in order of name, each with the cost of its edge."""
        onward: dict[Pad, dict[Pad, Cost]] = {pad: {} for pad in self.pads.values()}
        for source, end, cost in self.edges:
            onward[self.pads[source]][self.pads[end]] = cost
            if not self.is_directed:
                onward[self.pads[end]][self.pads[source]] = cost
        return {pad: dict(sorted(costs.items())) for pad, costs in onward.items()}

    @property
    def edge_count(self) -> int:
        """In an undirected graph, an edge that is given both ways round counts once."""
        ends = [(source, end) for source, end, _ in self.edges]
        return len(ends if self.is_directed else set(map(frozenset, ends)))

    def name_of(self, pad: Pad) -> str:
        return self.names[pad[0]]

    def pad_named(self, typed: str) -> Pad:
        """The vertex that a user means by a name. Case matters only where it tells two apart."""
        name = plain_name(typed)
        alike = [other for other in self.names if other.casefold() == name.casefold()]
        if name in alike or len(alike) == 1:
            return self.pads[name if name in alike else alike[0]]
        import difflib  # Slow to load, and needed only for a mistake.

        close = alike or difflib.get_close_matches(name, self.names, n=1)
        some = ", ".join(self.names[:8]) + (", …" if len(self.names) > 8 else "")
        advice = f"Did you mean '{close[0]}'?" if close else f"The graph has {some}."
        raise BadInput(f"Unknown vertex {quoted(name)}. {advice}")

    def landings(self, pad: Pad) -> list[Pad]:
        return list(self._onward[pad])

    def hop_count(self, pad: Pad) -> int:
        return len(self._onward[pad])

    def hop_cost(self, here: Pad, there: Pad) -> Cost:
        return self._onward[here][there]

    @cached_property
    def has_costs(self) -> bool:
        return any(edge.cost != 1 for edge in self.edges)

    def without_costs(self) -> "NamedGraph":
        return replace(self, edges=tuple(Edge(source, end) for source, end, _ in self.edges))

    @cached_property
    def backward(self) -> "NamedGraph":
        if not self.is_directed:
            return self
        turned = (Edge(end, source, cost) for source, end, cost in self.edges)
        return replace(self, edges=tuple(turned))

    def lower_bound_to(self, target: Pad) -> Estimate:
        return lambda pad: 0

    def estimate_to(self, target: Pad) -> Estimate:
        return lambda pad: self.h[pad[0]]

    @property
    def edits(self) -> object:
        return self


class GraphBuilder:
    def __init__(self, is_directed: bool) -> None:
        self.is_directed = is_directed
        self._names: set[str] = set()
        self._costs: dict[tuple[str, str], Cost] = {}
        self._edges: set[tuple[str, str]] = set()  # Undirected, both ways round are one edge.

    def add_vertex(self, typed: str) -> str:
        """Add a vertex, unless it is there already, and return its name."""
        name = plain_name(typed)
        self._names.add(name)
        if len(self._names) > MOST_VERTICES:
            raise BadInput(f"A graph can have at most {MOST_VERTICES} vertices.")
        return name

    def add_edge(self, source: str, end: str, cost: Cost = 1) -> None:
        """Add an edge and its two vertices. To give the same edge again does no harm."""
        source, end = self.add_vertex(source), self.add_vertex(end)
        checked_cost(cost)
        ways = [(source, end)] if self.is_directed else [(source, end), (end, source)]
        for way in ways:
            if self._costs.get(way, cost) != cost:
                costs = f"{self._costs[way]:,} and {cost:,}"
                raise MayBeDirected(f"The edge from {source} to {end} has two costs, {costs}.")
        self._costs[source, end] = cost
        self._edges.add(min(ways))
        if len(self._edges) > MOST_EDGES:
            raise BadInput(f"A graph can have at most {MOST_EDGES:,} edges.")

    def graph(
        self, places: Mapping[str, Place] | None = None, h: Mapping[str, Cost] | None = None
    ) -> NamedGraph:
        if not self._names:
            raise BadInput("The graph is empty. Give it at least one edge.")
        places, h = places or {}, h or {}
        if any(not abs(number) <= REACH for place in places.values() for number in place):
            raise BadInput(f"A vertex’s place must lie within ±{REACH:,} on each axis.")
        if any(not 0 <= value <= HIGHEST_H for value in h.values()):
            raise BadInput(f"A vertex’s h must be from 0 to {HIGHEST_H:,}.")
        names = in_order(self._names)
        numbers = {name: number for number, name in enumerate(names)}
        edges = [Edge(source, end, cost) for (source, end), cost in self._costs.items()]
        edges.sort(key=lambda edge: (numbers[edge.source], numbers[edge.end]))
        return NamedGraph(
            names=tuple(names),
            edges=tuple(edges),
            is_directed=self.is_directed,
            places=tuple(places.get(name) for name in names),
            h=tuple(h.get(name, 0) for name in names),
        )


def checked_cost(cost: Cost) -> Cost:
    if cost < 0:
        raise BadInput(f"The cost {quoted(cost)} is negative. Dijkstra cannot handle such costs.")
    if cost > HIGHEST_COST:
        raise BadInput(f"A cost must be from 0 to {HIGHEST_COST:,}, not {quoted(cost)}.")
    return cost


def plain_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    name = re.sub("[\u200b\u200e\u200f\u2060\u2066-\u2069\ufeff]", "", name)  # All are invisible.
    if not name:
        raise BadInput("A vertex needs a name.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"The name {quoted(name)} has over {LONGEST_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise BadInput(f"The name {quoted(name)} has a character that cannot be shown.")
    return name


def in_order(names: Iterable[str]) -> list[str]:
    """Names in the order of a dictionary, with numbers first and in numeric order.

    >>> in_order(["v10", "B", "10", "v9", "-1", "a", "9"])
    ['-1', '9', '10', 'a', 'B', 'v9', 'v10']
    """

    def key(name: str) -> tuple[list[str | float], str]:
        if re.fullmatch(r"-?\d+(\.\d+)?", name):
            return ["", float(name), ""], name
        letters = unicodedata.normalize("NFD", name.casefold())
        unaccented = "".join(char for char in letters if not unicodedata.combining(char))
        pieces = re.split(r"(\d+)", unaccented)  # Words and numbers, in turn.
        return [int(piece) if piece.isdecimal() else piece for piece in pieces], name

    return sorted(names, key=key)
