"""All that a search may ask. It never learns about offsets, walls, edges or pruning."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

Vertex = tuple[int, int]
Estimate = Callable[[Vertex], Any]


class Graph(Protocol):
    def neighbours(self, here: Vertex) -> Iterable[Vertex]:
        """The vertices that are one edge from `here`, in the order in which to try them."""

    def cost(self, here: Vertex, there: Vertex) -> Any:
        """What the edge from `here` to `there` costs: an `int`, or an exact `Decimal`."""

    def vertices(self) -> Iterable[Vertex]:
        """Every vertex, if there is an end to them."""

    def backward(self) -> "Graph":
        """The same graph, with every edge turned round."""

    def estimate_to(self, target: Vertex) -> Estimate:
        """A function that estimates the cost from any vertex to `target`."""


def route_to(here: Vertex, came_from: dict[Vertex, Vertex]) -> list[Vertex]:
    """Follow the parents back. The start is its own parent."""
    route = [here]
    while came_from[here] != here:
        here = came_from[here]
        route.append(here)
    return route[::-1]
