"""The pads on the tree's rows: one by one while there are few, and then as a bar a row."""

from abc import ABC, abstractmethod
from itertools import pairwise

from solver.board import Pad, Route
from visualizer.replay.explainers.tree import Row, Tree
from visualizer.replay.looks import Look
from visualizer.session.view import Pointed
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour, blend, ink_on
from visualizer.ui.kit.fonts import BOLD, Style
from visualizer.ui.kit.icons import Point
from visualizer.ui.themes import ink_for, pad_sprite, shape_of
from visualizer.words import short_name

LARGEST_NODE = 46
LABELLED_NODE = 33  # The least size at which a node holds its own name.
SMALLEST_NODE = 2.5
DOT = 9
MANY_NODES = 60  # From so many on, the links are thinner and paler.
NODE_TYPE = 14  # The largest size of the name in a node.
TAG = Style(BOLD, 13)
TAG_HEIGHT = 18


class TreePads(ABC):
    """A way to draw the tree's pads. `strips` holds the room for each row's pads."""

    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        self.canvas = canvas
        self.tree = tree
        self.rows = rows
        self.strips = strips

    @abstractmethod
    def place(self, pad: Pad) -> Point | None:
        """Where a pad is drawn, or None if it is not in the tree."""

    @abstractmethod
    def draw_under(self) -> None:
        """Draws the parts that lie under the lines of `draw_path`."""

    @abstractmethod
    def draw_path(self, pads: Route, colour: Colour) -> None:
        """Draws a line through `pads`."""

    def draw_new_link(self, pad: Pad, former: Pad | None) -> None:  # noqa: B027
        """Draws a pad's new parent link, and crosses out the link to its `former` parent."""

    def draw_over(self, route: Route, start: Pad, expanding: dict[Pad, int]) -> None:  # noqa: B027
        """Draws the parts that lie over the lines of `draw_path`."""

    def cross_out(self, pad: Pad, other: Pad) -> None:
        start, end = self.place(pad), self.place(other)
        if start and end:
            theme = self.canvas.theme
            middle = _box_at(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
            self.canvas.line(start, end, theme.danger, 4)
            self.canvas.icon("disc", middle, 0.8 * self.size(pad), theme.panel)
            self.canvas.icon("cross", middle, 0.7 * self.size(pad), theme.danger)

    def size(self, pad: Pad) -> float:
        return DOT

    def outline(self, pad: Pad) -> None:
        if place := self.place(pad):
            size = self.size(pad)
            ink = self.canvas.theme.ink
            shape = "thick-ring" if size < 20 else "frame"
            self.canvas.icon(shape, _box_at(place), size + 8, ink)
            self.tag(pad, ink)

    def tag(self, pad: Pad, colour: Colour) -> None:
        if self.size(pad) < LABELLED_NODE:
            self._draw_tag(pad, colour, rise=(self.size(pad) + TAG_HEIGHT) / 2 + 4)

    def _draw_tag(
        self, pad: Pad, colour: Colour, rise: float = 0, is_outlined: bool = False
    ) -> None:
        place = self.place(pad)
        if place is None:
            return
        canvas = self.canvas
        text = short_name(self.tree.board, pad)
        first = self.strips[0]
        limits = Box(first.x - 3, first.y, first.width + 9, self.strips[-1].bottom - first.y)
        x, y = place
        width = canvas.width_of(text, TAG) + 10
        card = _box_at((x, y - rise)).centred(width, TAG_HEIGHT).kept_within(limits)
        if is_outlined:
            canvas.rounded(card.inset(-4, -4), canvas.theme.panel, 8, canvas.theme.ink, 2)
        canvas.rounded(card, colour, 5)
        canvas.text(text, card, TAG, ink_on(colour), "centre")


class Nodes(TreePads):
    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        super().__init__(canvas, tree, rows, strips)
        self._nodes = {node.pad: node for node in tree.nodes}
        self._most_pitch = self._widest_pitch() if strips else 0
        # For each row, the distance from one node to the next, and the size of a node.
        self._pitches = [min(strips[0].width / max(row.size, 1), self._most_pitch) for row in rows]
        self._sizes = [
            max(min(0.9 * min(pitch, strips[0].height), LARGEST_NODE), SMALLEST_NODE)
            for pitch in self._pitches
        ]
        self._places = {pad: self._place(node.row, node.place) for pad, node in self._nodes.items()}
        self._tagged: dict[Pad, Colour] = {}  # Pads drawn as a name tag, and not as a node.
        canvas.pointables += [(strip.inset(0, -1), self._pointed) for strip in strips]

    def _widest_pitch(self) -> float:
        return min(max(self.strips[0].height + 8, 24), LARGEST_NODE + 8)

    def _place(self, row: int, place: int) -> Point:
        strip = self.strips[row]
        if self.rows[row].layers.first == 0:  # Over the middle of a knight's first layer, of 8.
            return strip.x + min(strip.width, 8 * self._most_pitch) / 2, strip.centre[1]
        return strip.x + (place + 0.5) * self._pitches[row], strip.centre[1]

    def _pointed(self, x: float, y: float) -> Pointed:
        distances = [abs(strip.centre[1] - y) for strip in self.strips]
        row = distances.index(min(distances))
        for pad, node in self._nodes.items():
            if node.row == row and abs(self._places[pad][0] - x) <= self._pitches[row] / 2:
                return Pointed(pad=pad)
        return Pointed(layers=self.rows[row].layers)

    def place(self, pad: Pad) -> Point | None:
        return self._places.get(pad)

    def size(self, pad: Pad) -> float:
        return self._sizes[self._nodes[pad].row]

    def outline(self, pad: Pad) -> None:
        if pad in self._tagged:
            self._draw_tag(pad, self._tagged[pad], is_outlined=True)
        else:
            super().outline(pad)

    def _link(self, pad: Pad, other: Pad | None, colour: Colour, width: float) -> None:
        """Draws a line from rim to rim, so that it does not seem to end on a pad that it passes."""
        if other is None or pad not in self._places or other not in self._places:
            return
        x, y = self._places[pad]
        other_x, other_y = self._places[other]
        rim = (self.size(pad) - 2) / 2
        other_rim = (self.size(other) - 2) / 2
        if other_y > y:
            y += rim
            other_y -= other_rim
        elif other_y < y:
            y -= rim
            other_y += other_rim
        self.canvas.line((x, y), (other_x, other_y), colour, width)

    def draw_under(self) -> None:
        theme = self.canvas.theme
        if len(self._nodes) < MANY_NODES:
            colour = theme.muted
            width = 1.3
        else:
            colour = blend(theme.muted, theme.panel, 0.3)
            width = 0  # A hairline.
        for pad, node in self._nodes.items():
            self._link(pad, node.parent, colour, width)

    def draw_path(self, pads: Route, colour: Colour) -> None:
        for pad, following in pairwise(pads):
            self._link(pad, following, colour, 3)

    def draw_new_link(self, pad: Pad, former: Pad | None) -> None:
        theme = self.canvas.theme
        parent = self._nodes[pad].parent
        if former in self._places and former != parent:
            self._link(pad, former, theme.fills[Look.REPEATED], 2)
            x, y = self._places[pad]
            former_x, former_y = self._places[former]
            middle = _box_at(((x + former_x) / 2, (y + former_y) / 2))
            self.canvas.icon("disc", middle, 18, theme.panel)
            self.canvas.icon("cross", middle, 14, theme.ink)
        self._link(pad, parent, theme.ink, 2.5)

    def draw_over(self, route: Route, start: Pad, expanding: dict[Pad, int]) -> None:
        canvas = self.canvas
        theme = canvas.theme
        has_tags = len(self.strips) < 2 or self.strips[1].y - self.strips[0].y >= TAG_HEIGHT + 8
        for pad, look in self._looks(route, start, expanding).items():
            size = self.size(pad)
            if look == Look.ROUTE:
                size = max(size, DOT)
            spot = _box_at(self._places[pad])
            if has_tags and size < LABELLED_NODE and (pad == start or look == Look.ROUTE):
                self._tagged[pad] = theme.ink if pad == start else theme.route
                self._draw_tag(pad, self._tagged[pad])
            elif pad == start:
                canvas.icon("square", spot, size, theme.ink)
            else:
                canvas.stamp(pad_sprite(theme, look, canvas.pixels(size)), spot)
            if size >= LABELLED_NODE:
                ink = theme.panel if pad == start else ink_for(theme, look)
                self._write_name(pad, spot, size, look, ink)

    def _looks(self, route: Route, start: Pad, expanding: dict[Pad, int]) -> dict[Pad, int]:
        """Each pad's look, in the order of drawing. The route comes last, so that it is on top."""
        on_route = [pad for pad in route if pad in self._nodes and pad != start]
        looks = {pad: node.look for pad, node in self._nodes.items() if pad not in on_route}
        looks |= {pad: look for pad, look in expanding.items() if pad in self._nodes}
        return looks | dict.fromkeys(on_route, Look.ROUTE)

    def _write_name(self, pad: Pad, spot: Box, size: float, look: int, ink: Colour) -> None:
        text = short_name(self.tree.board, pad)
        room = size * (0.9 if shape_of(look) == "square" else 0.74)
        full_width = self.canvas.width_of(text, Style(BOLD, NODE_TYPE))
        style = Style(BOLD, min(NODE_TYPE, int(NODE_TYPE * room / full_width)))
        self.canvas.text(text, spot.inset(-size, -size / 2), style, ink, "centre")


class Bars(TreePads):
    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        super().__init__(canvas, tree, rows, strips)
        most = max(row.size for row in rows)
        self._bars = []
        for row, strip in zip(rows, strips, strict=True):
            band = strip.centred(strip.width, min(strip.height - 3, 30))
            self._bars.append(band.take_left(max(strips[0].width * row.size / most, 3)))

    def place(self, pad: Pad) -> Point | None:
        found = self.tree.locate(pad)
        if found is None:
            return None
        layer, share = found
        for row, bar in zip(self.rows, self._bars, strict=True):
            first, last, end = row.layers
            if end == layer.end and first <= layer.first <= last:
                depth = (layer.first - first + 0.5) / (last - first + 1)
                if end:  # The layers of a search from the target run upward.
                    depth = 1 - depth
                return bar.x + share * bar.width, bar.y + bar.height * depth
        return None

    def draw_under(self) -> None:
        fills = self.canvas.theme.fills
        for row, bar in zip(self.rows, self._bars, strict=True):
            rest = bar.inset()
            for look, share in self.tree.parts(row):
                if share:
                    self.canvas.fill(rest.take_left(bar.width * share), fills[look])

    def draw_path(self, pads: Route, colour: Colour) -> None:
        stride = max(len(pads) // len(self.rows), 1)
        sample = [*pads[:-1:stride], *pads[-1:]]
        points = [point for point in map(self.place, sample) if point]
        for point, following in pairwise(points):
            self.canvas.line(point, following, colour, 3)
        for point in points:
            self.canvas.icon("disc", _box_at(point), DOT, colour)


def _box_at(point: Point) -> Box:
    return Box(*point, 0, 0)
