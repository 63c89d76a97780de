"""Collects the edges that a reader finds, and builds the board from them."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad
from solver.cost import Cost
from solver.named_graph import GraphBuilder, checked_cost
from visualizer.files.text import error_prefix
from visualizer.words import count

FORMS = (
    "These forms open: an edge list (A, B, 4), an adjacency list (A: B C), an adjacency matrix, "
    "a maze in text, and .graphml, .gml and .adjlist files."
)


class LoadedBoard(NamedTuple):
    board: Board
    size: str  # Such as "8 vertices and 15 edges".
    notes: list[str]  # All that was left out of the file, or decided about it.
    start: Pad = ORIGIN
    target: Pad | None = None

    @property
    def summary(self) -> str:
        return "; ".join([self.size, *self.notes]) + "."


def on_line(number: int) -> AbstractContextManager[None]:
    """Put the number of the line before any message. A number of 0 means that it is not known."""
    return error_prefix(f"line {number}: " if number else "")


class EdgeCollector:
    """Collects edges in the direction that the file gives. Keeps the cheapest of parallel edges."""

    def __init__(self, notes: list[str]) -> None:
        self.notes = list(notes)
        self.is_directed = False  # True if the file itself says so.
        self.edges: dict[tuple[str, str], tuple[Cost, int]] = {}  # The cost, and the line.
        self._builder = GraphBuilder(is_directed=False)
        self._parallel = 0

    def add_vertex(self, name: str) -> str:
        return self._builder.add_vertex(name)

    def add_edge(self, source: str, end: str, cost: Cost = 1, line: int = 0) -> None:
        ends = self.add_vertex(source), self.add_vertex(end)
        known = self.edges.setdefault(ends, (checked_cost(cost), line))
        self._parallel += known[0] != cost
        self.edges[ends] = min(known, (cost, line))

    def result(self, is_directed: bool) -> LoadedBoard:
        self._builder.is_directed = is_directed or self.is_directed
        for ends, (cost, line) in self.edges.items():
            with on_line(line):
                self._builder.add_edge(*ends, cost)
        graph = self._builder.graph()
        vertices = count(len(graph.names), "vertex", "vertices")
        edges = count(graph.edge_count, "directed edge" if graph.is_directed else "edge")
        if self._parallel:
            self.notes.append(f"left out {count(self._parallel, 'parallel edge')} of higher cost")
        return LoadedBoard(graph, f"{vertices} and {edges}", self.notes)
