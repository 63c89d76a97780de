"""The tree of a search on a graph: named vertices, and faintly the edges that are not links."""

from itertools import pairwise
from math import atan2, degrees

import numpy as np

from solver.board import Pad, Route
from visualizer.replay.explainers.tree import Node, Row, Tree
from visualizer.replay.stage.geometry import map_of
from visualizer.replay.stage.graph_layout import Floats
from visualizer.ui.graph import vertices
from visualizer.ui.kit import shapes
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.fonts import BOLD, Style
from visualizer.ui.kit.icons import Point
from visualizer.ui.side.tree_pads import Nodes
from visualizer.words import short_name

WIDEST_PITCH = 150
DASH = 5


class GraphNodes(Nodes):
    """Draws each vertex as the graph pane does. Each row is centred."""

    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        self._widths = map_of(tree.board).widths
        super().__init__(canvas, tree, rows, strips)
        for node in tree.nodes:  # A row shrinks until its widest name fits.
            most = 0.92 * self._pitches[node.row] / self._widths[node.pad[0]]
            self._sizes[node.row] = min(self._sizes[node.row], max(most, 3))

    def _widest_pitch(self) -> float:
        return WIDEST_PITCH

    def _place(self, row: int, place: int) -> Point:
        x, y = self.strips[row].centre
        return x + (place - (self.rows[row].size - 1) / 2) * self._pitches[row], y

    def _box_of(self, pad: Pad) -> Box:
        size = self.size(pad)
        return Box(*self._places[pad], 0, 0).centred(self._widths[pad[0]] * size, size)

    def draw_under(self) -> None:
        for one, end in self.tree.other_edges:
            self._draw_other_edge(one, end)
        for pad, node in self._nodes.items():
            self._link(pad, node.parent, self.canvas.theme.muted, min(2.5, self.size(pad) / 8))
            if node.parent in self._places:  # A link runs from its parent's foot to its own top.
                parent, box = self._box_of(node.parent), self._box_of(pad)
                ends = np.array([(parent.centre[0], parent.bottom), (box.centre[0], box.y)])
                self._draw_head(ends[1], along=ends[1] - ends[0], pad=pad)

    def _draw_head(self, tip: Floats, along: Floats, pad: Pad) -> None:
        if not self.tree.board.is_directed:
            return
        size = min(12, 0.4 * self.size(pad))
        x, y = tip - 0.4 * size * along / np.linalg.norm(along)
        angle = round(degrees(atan2(-along[1], along[0])))
        head = shapes.arrowhead(self.canvas.pixels(size), angle, self.canvas.theme.muted, False)
        self.canvas.stamp(head, Box(x, y, 0, 0))

    def _draw_other_edge(self, one: Node, end: Node) -> None:
        """Draws a dashed line. It curves, to avoid the vertices between its ends."""
        theme = self.canvas.theme
        start, tip = np.array(self._places[one.pad]), np.array(self._places[end.pad])
        bend = (start + tip) / 2
        size = self.size(one.pad)
        if one.row == end.row and abs(one.place - end.place) > 1:
            bend[1] += 1.7 * size
        elif abs(one.row - end.row) > 1:
            middle = self.strips[0].centre[0]
            is_leftward = bend[0] < middle - 1 or (bend[0] < middle + 1 and one.row % 2)
            room = self.strips[0].width - 2 * abs(bend[0] - middle)
            bow = min(1.5 * self._box_of(one.pad).width + 0.5 * abs(tip - start)[1], room)
            bend[0] += -bow if is_leftward else bow
        pieces = 2 * max(int(np.linalg.norm(tip - start) / DASH / 2), 2)
        shares = np.linspace(0, 1, pieces)[:, None]
        curve = (1 - shares) ** 2 * start + 2 * shares * (1 - shares) * bend + shares**2 * tip
        for first, last in list(pairwise(curve.tolist()))[::2]:
            self.canvas.line(first, last, theme.muted, min(2.2, size / 10))
        box, along = self._box_of(end.pad), tip - bend
        to_rim = 1 / (np.abs(along) / (box.width / 2, box.height / 2)).max()
        self._draw_head(tip - to_rim * along, along, end.pad)

    def draw_over(self, route: Route, start: Pad, expanding: dict[Pad, int]) -> None:
        theme = self.canvas.theme
        for pad, look in self._looks(route, start, expanding).items():
            face = vertices.start_face(theme) if pad == start else vertices.face_of(theme, look)
            vertices.draw(self.canvas, self._box_of(pad), face, short_name(self.tree.board, pad))
            if (cost := self.tree.cost_of(pad)) and self.size(pad) >= vertices.LEAST_NAMED:
                style, box = Style(BOLD, max(0.36 * self.size(pad), 11)), self._box_of(pad)
                place = Box(box.right + 2, box.y - 4, self.canvas.width_of(cost, style) + 4, 15)
                self.canvas.rounded(place, theme.background, 4)
                self.canvas.text(cost, place, style, theme.ink, "centre")

    def outline(self, pad: Pad) -> None:
        if pad in self._places:
            ink = self.canvas.theme.ink
            vertices.draw_shape(self.canvas, self._box_of(pad).inset(-4, -4), "frame", ink)
            self.tag(pad, ink)

    def tag(self, pad: Pad, colour: Colour) -> None:
        if self.size(pad) < vertices.LEAST_NAMED:
            super().tag(pad, colour)
