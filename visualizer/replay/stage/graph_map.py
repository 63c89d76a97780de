"""Where each part of a graph lies in a pane: for drawing it, and for pointing at it."""

from functools import cached_property
from math import floor, sqrt

import numpy as np

from solver.board import Board, Pad
from solver.named_graph import NamedGraph
from visualizer.replay.stage.camera import Camera, Pixel, Viewpoint
from visualizer.replay.stage.graph_layout import Floats, ends_of, placed, room_between, widths_of

# In layout units.
TALLEST_VERTEX = 52
ROOMY_VERTEX = 32  # A graph whose vertices would be smaller is stretched to fill its pane.
READABLE_VERTEX = 24
LEAST_VERTEX = 5
REACH_OF_A_CLICK = 9

# In heights of a vertex.
GAP = 0.55  # Between two vertices.
GAP_FOR_A_COST = 1.2
LEAST_GAP = 0.15  # One close pair gives up its gap, sooner than shrink all the rest.
RIM = 0.9  # Round the whole graph, for the numbers beside its vertices.
LANE = 0.17  # How far each of two opposite edges keeps to its own side.

FIRST_VIEW = 100  # How much of the plane is in view round a lone vertex.
CROWDING = 0.2  # Two vertices may overlap sooner than shrink all to this share of an even spacing.
STRETCHES = 0.6, 2.2  # The least and the most by which the x axis is stretched.
SMALL_GRAPH = 25  # Vertices. Such a graph always has readable names, and plays at an even pace.


class GraphMap:
    """A graph's geometry. Pixels count from a pane's top left."""

    has_drone = False
    has_one_view = True

    def __init__(self, graph: NamedGraph) -> None:
        self.is_small_graph = len(graph.names) <= SMALL_GRAPH
        self.graph = placed(graph)
        self.points: Floats = np.array(self.graph.places, float)
        self.widths = widths_of(graph)
        self.ends = ends_of(graph)
        ways = [((source, 0), (end, 0)) for source, end in self.ends.tolist()]
        numbers = {way: number for number, way in enumerate(ways)}
        has_opposite = [graph.is_directed and (end, source) in numbers for source, end in ways]
        self._has_opposite = np.array(has_opposite, bool)
        # The edge between two vertices, whichever way round they are asked for.
        self.edge_numbers = {(end, source): n for (source, end), n in numbers.items()} | numbers
        self._spans: Floats = np.ptp(self.points, axis=0)
        if not self._spans.any():
            self._spans += FIRST_VIEW
        self._rooms: dict[float, float] = {}

    def _room(self, stretch: float) -> float:
        """The height of a vertex, in the unit of the places, at which none overlaps another."""
        if stretch not in self._rooms:
            points, spans = self.points * (stretch, 1), self._spans * (stretch, 1)
            even = spans.max() / sqrt(len(points)) / self.widths.mean()
            gap = GAP_FOR_A_COST if self.graph.has_costs else GAP
            nearest = np.sort(room_between(points, self.widths, gap).min(axis=1))
            roomy = nearest[2 if len(nearest) > 4 else 0]  # The first two are the closest pair.
            touching = room_between(points, self.widths, LEAST_GAP).min()
            self._rooms[stretch] = max(min(roomy, touching), CROWDING * even)
        return self._rooms[stretch]

    def frame(self, camera: Camera, *_: object) -> None:
        camera.aim(*self.viewpoint(camera))

    def shows_hops(self, camera: Camera) -> bool:
        return True

    def viewpoint(self, camera: Camera) -> tuple[Viewpoint, float]:
        """The view that holds the whole graph, as large as it can be, and its stretch."""
        x, y = (self.points.min(axis=0) + self.points.max(axis=0)) / 2
        stretch = 1.0
        cell = self._cells(camera, stretch).min()
        if cell * self._room(stretch) < ROOMY_VERTEX * camera.scale:
            across, down = self._cells(camera, stretch)
            stretch = min(max(floor(10 * across / down) / 10, STRETCHES[0]), STRETCHES[1])
            cell = self._cells(camera, stretch).min()
        if len(self.points) == 1:  # A graph is drawn from the left.
            x += 0.38 * camera.width / cell
        return (float(x), float(y), float(cell)), stretch

    def _cells(self, camera: Camera, stretch: float) -> Floats:
        """The pixels a unit at which the graph fits across the pane, and at which it fits down."""
        sides = np.array([camera.width, camera.height])
        rims = np.array([self.widths.max(), 1]) + 2 * RIM
        spans = np.maximum(self._spans, self._spans.max() / 100) * (stretch, 1)
        # Vertices grow with the zoom up to their full size, so there are two ways to fit.
        while_growing = sides / (spans + rims * self._room(stretch))
        at_full_size = (sides - rims * TALLEST_VERTEX * camera.scale) / spans
        cells: Floats = np.maximum(while_growing, at_full_size)
        return cells

    def height(self, camera: Camera) -> int:
        """The height of a vertex, in pixels."""
        height = self._room(round(camera.stretch, 1)) * camera.cell / camera.scale
        if self.is_small_graph:  # Its vertices give up their gaps to stay readable.
            height = max(height, min(READABLE_VERTEX, 1.6 * height))
        return round(min(max(height, LEAST_VERTEX), TALLEST_VERTEX) * camera.scale)

    def pixels(self, camera: Camera) -> Floats:
        cells = camera.cell * camera.stretch, -camera.cell
        return np.add(self.points * cells, camera.pixel(0, 0))

    def is_in_view(self, camera: Camera) -> bool:
        pixels = self.pixels(camera)
        return bool(((pixels > -1) & (pixels < (camera.width + 1, camera.height + 1))).all())

    def segments(self, camera: Camera) -> Floats:
        """The two ends of each edge. Two opposite ones run side by side."""
        segments = self.pixels(camera)[self.ends]
        if not self._has_opposite.any():
            return segments
        along = segments[:, 1] - segments[:, 0]
        aside = along[:, ::-1] * (-1, 1) / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-9)
        shift = aside * self._has_opposite[:, None] * LANE * self.height(camera)
        shifted: Floats = segments + shift[:, None]
        return shifted

    def place_of(self, pad: Pad) -> tuple[float, float]:
        x, y = self.points[pad[0]].tolist()
        return x, y

    def pad_at(self, camera: Camera, pixel: Pixel) -> Pad | None:
        """The vertex under a pixel, or very near it."""
        half_sizes = (
            np.column_stack((self.widths, np.ones_like(self.widths))) * self.height(camera) / 2
        )
        beyond = (np.abs(self.pixels(camera) - pixel) - half_sizes).max(axis=1)
        nearest = int(beyond.argmin())
        return (nearest, 0) if beyond[nearest] < REACH_OF_A_CLICK * camera.scale / 2 else None

    def edge_at(self, camera: Camera, pixel: Pixel) -> tuple[Pad, Pad] | None:
        """The two vertices of the edge under a pixel, or very near it."""
        if not len(self.ends):
            return None
        segments = self.segments(camera)
        is_loop = self.ends[:, 0] == self.ends[:, 1]
        segments[is_loop, 1, 1] -= self.height(camera)  # A loop stands on top of its vertex.
        starts, along = segments[:, 0], segments[:, 1] - segments[:, 0]
        shares = ((pixel - starts) * along).sum(axis=1) / ((along**2).sum(axis=1) + 1e-9)
        distances = np.linalg.norm(starts + shares.clip(0, 1)[:, None] * along - pixel, axis=1)
        if distances.min() > REACH_OF_A_CLICK * camera.scale:
            return None
        source, end = self.ends[distances.argmin()].tolist()
        return (source, 0), (end, 0)

    def next_from(self, pad: Pad, direction: Pad) -> Pad:
        offsets = self.points - self.points[pad[0]]
        ahead = offsets @ direction
        aside = np.abs(offsets @ direction[::-1])
        distances = np.where(ahead > 0, ahead + 2 * aside, np.inf)
        return (int(distances.argmin()), 0) if np.isfinite(distances.min()) else pad

    @cached_property
    def open_sides(self) -> Floats:
        """For each vertex, eight directions in pixels, the farthest from its edges first."""
        angles = np.radians([45, 135, 90, -45, -135, -90, 0, 180])  # The first wins a tie.
        directions = np.column_stack((np.cos(angles), np.sin(angles)))
        both_ways = np.concatenate((self.ends, self.ends[:, ::-1]))
        along = self.points[both_ways[:, 1]] - self.points[both_ways[:, 0]]
        along[both_ways[:, 0] == both_ways[:, 1]] = (0, 1)
        along /= np.linalg.norm(along, axis=1, keepdims=True) + 1e-9
        nearness = np.full((len(self.points), len(angles)), 0.2)  # Any that is less will do.
        np.maximum.at(nearness, both_ways[:, 0], along @ directions.T)
        sides: Floats = directions[nearness.argsort(axis=1, kind="stable")] * (1, -1)
        return sides


def with_places(board: Board) -> Board:
    return placed(board) if isinstance(board, NamedGraph) else board
