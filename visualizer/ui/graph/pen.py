"""Draws on a graph in terms of its vertices and edges."""

from functools import cached_property
from math import dist

import numpy as np
import pygame
from numpy.typing import ArrayLike

from solver.board import Pad
from visualizer.replay.stage.camera import Camera
from visualizer.replay.stage.graph_layout import Floats
from visualizer.replay.stage.graph_map import GraphMap
from visualizer.ui.graph import vertices
from visualizer.ui.kit import shapes
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.icons import Point, between
from visualizer.ui.legend import LegendWriter

MOST_SMOOTHED = 1_000  # With more edges, anti-aliasing is too slow, and is hardly visible.

# In heights of a vertex.
EDGE_WIDTH = 0.045
HEAD_LENGTH = 0.24
DASH = 0.16
LOOP_SIZE = 0.8


class GraphPen(LegendWriter):
    """Draws one frame of one pane, and gathers its legend. Lengths are in layout units."""

    def __init__(self, canvas: Canvas, box: Box, graph_map: GraphMap, camera: Camera) -> None:
        self.canvas = canvas
        super().__init__(canvas.theme)
        self.box = box
        self.map = graph_map
        self.graph = graph_map.graph
        self.height = graph_map.height(camera) / canvas.scale
        self._corner = canvas.rect(box).topleft
        self._pixels = graph_map.pixels(camera) + self._corner
        self.centres: list[Point] = (self._pixels / canvas.scale).tolist()
        self._camera = camera
        is_small = self.height < vertices.LEAST_NAMED
        self.widths: list[float] = [1] * len(self.centres)
        if not is_small:
            self.widths = graph_map.widths.tolist()
        self._is_crowded = is_small and len(graph_map.ends) > MOST_SMOOTHED

    @cached_property
    def segments(self) -> Floats:
        return (self.map.segments(self._camera) + self._corner) / self.canvas.scale

    def box_of(self, pad: Pad) -> Box:
        x, y = self.centres[pad[0]]
        width = self.widths[pad[0]] * self.height
        return Box(x - width / 2, y - self.height / 2, width, self.height)

    def is_in_view(self, pad: Pad) -> bool:
        return self.box.inset(-3 * self.height, -self.height).holds(self.centres[pad[0]])

    def edges_in_view(self) -> list[int]:
        box = self.box
        is_beyond = self.segments.min(axis=1) > (box.right, box.bottom)
        is_before = self.segments.max(axis=1) < (box.x, box.y)
        return np.flatnonzero(~(is_beyond | is_before).any(axis=1)).tolist()

    def outline(
        self, pad: Pad, shape: str, colour: Colour, growth: float = 0.13, opacity: float = 1
    ) -> None:
        clear = max(growth * self.height, 3)
        box = self.box_of(pad).inset(-clear, -clear)
        vertices.draw_shape(self.canvas, box, shape, colour, opacity)

    def edge(
        self,
        source: Pad,
        end: Pad,
        colour: Colour,
        weight: float = 1,
        has_head: bool = False,
        is_dashed: bool = False,
        lane: int = 0,
        share: float = 1,
    ) -> None:
        """Draws the first `share` of an edge. In a directed graph it always has a head.

        With a `lane` of 1 or -1, the edge is moved a little to the right or the left.
        """
        width = self.width_of(weight)
        if share <= 0:
            return
        if source == end:
            x, y = self.centres[source[0]]
            middle = Box(x, y - self.height * (0.3 + LOOP_SIZE / 2), 0, 0)
            self.canvas.icon("ring", middle, LOOP_SIZE * self.height, colour)
            return
        start, tip = self._ends(source, end)
        if lane:
            shift = lane * 0.55 * width / (dist(start, tip) or 1)
            across, down = shift * (start[1] - tip[1]), shift * (tip[0] - start[0])
            start, tip = ((x + across, y + down) for x, y in (start, tip))
        if share < 1:  # The tip starts at the rim of `source`.
            hidden = min((1.2 if has_head else 0.4) * self.height / (dist(start, tip) or 1), 1)
            tip = between(start, tip, hidden + (1 - hidden) * share)
        if (has_head or self.graph.is_directed) and self.height >= vertices.LEAST_NAMED / 2:
            tip = self._draw_head(start, tip, end, colour, HEAD_LENGTH * self.height + 1.6 * width)
        self.line(start, tip, colour, width, is_dashed)

    def width_of(self, weight: float) -> float:
        return max(EDGE_WIDTH * self.height, 0.6) * weight

    def hairlines(self, ends: ArrayLike, colour: Colour) -> None:
        """Draws many edges, thin and with no heads. Each is given by its vertices' numbers."""
        draw = pygame.draw.line if self._is_crowded else pygame.draw.aaline
        for start, end in self._pixels[np.array(ends, np.intp)].tolist():
            draw(self.canvas.surface, colour, start, end)

    def line(
        self, start: Point, end: Point, colour: Colour, width: float, is_dashed: bool = False
    ) -> None:
        if self._is_crowded and not is_dashed:
            scale = self.canvas.scale
            ends = [(x * scale, y * scale) for x, y in (start, end)]
            pygame.draw.lines(self.canvas.surface, colour, False, ends, self.canvas.pixels(width))
            return
        dashes = min(int(dist(start, end) / max(2 * DASH * self.height, 8)), 60) if is_dashed else 0
        pieces = 2 * dashes + 1  # With a dash at each end.
        for piece in range(0, pieces, 2):
            first, last = (between(start, end, n / pieces) for n in (piece, piece + 1))
            self.canvas.line(first, last, colour, width)

    def between_rims(self, source: Pad, end: Pad) -> tuple[Point, Point]:
        """The ends of the part of an edge that shows, without its arrowhead."""
        start, tip = self._ends(source, end)
        if source == end:
            top = start[0], start[1] - self.height * (0.3 + LOOP_SIZE)
            return top, top
        length = dist(start, tip) or 1
        direction = (tip[0] - start[0]) / length, (tip[1] - start[1]) / length
        head = HEAD_LENGTH * self.height if self.graph.is_directed else 0
        first, last = self.to_rim(source, direction), self.to_rim(end, direction) + head
        return between(start, tip, first / length), between(tip, start, last / length)

    def along(self, source: Pad, end: Pad, share: float) -> Point:
        return between(*self._ends(source, end), share)

    def _ends(self, source: Pad, end: Pad) -> tuple[Point, Point]:
        number = self.map.edge_numbers[source, end]
        one, other = self.segments[number].tolist()
        return (one, other) if self.map.ends[number, 0] == source[0] else (other, one)

    def _draw_head(self, start: Point, end: Point, pad: Pad, colour: Colour, size: float) -> Point:
        """Draws an arrowhead at the rim of the vertex `pad`, and returns where its shaft stops."""
        length = dist(start, end) or 1
        across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        rim = self.to_rim(pad, (across, down)) + 0.13 * self.height
        x, y = between(end, start, (rim + size) / length)
        aside = 0.45 * size
        corners = [
            between(end, start, rim / length),
            (x - down * aside, y + across * aside),
            (x + down * aside, y - across * aside),
        ]
        pixels = [(x * self.canvas.scale, y * self.canvas.scale) for x, y in corners]
        pygame.draw.polygon(self.canvas.surface, colour, pixels)
        for one, other in zip(pixels, [*pixels[1:], pixels[0]], strict=True):
            shapes.line(self.canvas.surface, one, other, colour, 1.5)
        return x, y

    def to_rim(self, pad: Pad, direction: Point) -> float:
        """The distance from a vertex's centre to its rim, for a shape between disc and square."""
        across = abs(direction[0]) / self.widths[pad[0]]
        return float(self.height / 2 / (across**3 + abs(direction[1]) ** 3 + 1e-9) ** (1 / 3))
