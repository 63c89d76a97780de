"""A graph laid open for one change. It goes by names, since a change may renumber the vertices."""

from dataclasses import replace
from itertools import count

from solver.cost import Cost
from solver.errors import BadInput
from solver.named_graph import GraphBuilder, NamedGraph, Place, plain_name
from visualizer.replay.stage.graph_layout import placed
from visualizer.scene import Scene


class GraphDraft:
    """The graph of a scene, with its start and its target. Change it, then ask for the `scene`."""

    def __init__(self, scene: Scene) -> None:
        assert isinstance(scene.board, NamedGraph)
        graph = placed(scene.board)  # Or every change would lay it out anew.
        self._scene = scene
        self._is_directed = graph.is_directed
        self._places = {
            name: place or (0, 0) for name, place in zip(graph.names, graph.places, strict=True)
        }
        self._h = dict(zip(graph.names, graph.h, strict=True))
        self._costs = {(source, end): cost for source, end, cost in graph.edges}
        self._start = graph.name_of(scene.start)
        self._target = graph.name_of(scene.target) if scene.target else None

    def scene(self) -> Scene:
        builder = GraphBuilder(self._is_directed)
        for name in self._places:
            builder.add_vertex(name)
        for (source, end), cost in self._costs.items():
            builder.add_edge(source, end, cost)
        graph = builder.graph(self._places, self._h)
        target = graph.pads.get(self._target or "")
        return replace(
            self._scene, board=graph, start=graph.pads.get(self._start, (0, 0)), target=target
        )

    def add_vertex(self, place: Place) -> str:
        is_numbered = all(name.isdecimal() for name in self._places)
        letters = [letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if letter not in self._places]
        if letters and not is_numbered:
            name = letters[0]
        else:
            name = next(str(number) for number in count(1) if str(number) not in self._places)
        self._places[name] = place
        return name

    def move(self, name: str, place: Place) -> None:
        self._places[name] = place

    def rename(self, old: str, typed: str) -> str:
        new = plain_name(typed)
        if new != old and new in self._places:
            raise BadInput(f"There is already a vertex {new}.")

        def now(name: str) -> str:
            return new if name == old else name

        self._places = {now(name): place for name, place in self._places.items()}
        self._h = {now(name): h for name, h in self._h.items()}
        self._costs = {(now(one), now(end)): cost for (one, end), cost in self._costs.items()}
        self._start = now(self._start)
        self._target = self._target and now(self._target)
        return new

    def set_h(self, name: str, h: Cost) -> None:
        self._h[name] = h

    def delete_vertex(self, name: str) -> None:
        """Remove a vertex and its edges. If it was the start, the first that is left takes over."""
        del self._places[name]
        self._costs = {ends: cost for ends, cost in self._costs.items() if name not in ends}

    def _ways(self, source: str, end: str) -> list[tuple[str, str]]:
        """The ways round in which the edge between two vertices is given, if there is one."""
        ways = [(source, end)] if self._is_directed else [(source, end), (end, source)]
        return [way for way in ways if way in self._costs]

    def join(self, source: str, end: str) -> None:
        """Add an edge, unless it is there."""
        if not self._ways(source, end):
            self._costs[source, end] = 1

    def set_cost(self, source: str, end: str, cost: Cost) -> None:
        self._costs |= dict.fromkeys(self._ways(source, end), cost)

    def delete_edge(self, source: str, end: str) -> None:
        for way in set(self._ways(source, end)):
            del self._costs[way]

    def toggle_directed(self) -> None:
        self._is_directed = not self._is_directed
