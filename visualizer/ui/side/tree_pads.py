"""The pads on the tree's rows: one by one while there are few, and then as a bar a row."""

from abc import ABC, abstractmethod
from itertools import pairwise

from solver.board import Pad, Route
from visualizer.model.lenses.tree import Row, Tree
from visualizer.model.looks import Look
from visualizer.model.view import Pointed
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, Style
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.theme import Colour, blend, ink_on
from visualizer.ui.themes import pad_sprite, shape_of
from visualizer.words import signed

LARGEST_NODE, LABELLED_NODE, DOT = 46, 33, 9
TAG, TAG_HEIGHT = Style(BOLD, 13), 18


class Pads(ABC):
    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        self.canvas, self.tree, self.rows, self.strips = canvas, tree, rows, strips

    @abstractmethod
    def place(self, pad: Pad) -> Point | None: ...

    @abstractmethod
    def draw_under(self) -> None: ...

    @abstractmethod
    def join(self, pads: Route, colour: Colour) -> None: ...

    def relink(self, pad: Pad, former: Pad | None) -> None:  # noqa: B027
        """Shows the link that a pad has just been given, and the one that it has lost."""

    def draw_over(self, route: Route, start: Pad, expanding: dict[Pad, int]) -> None:  # noqa: B027
        """Whatever the lines must pass under."""

    def size(self, pad: Pad) -> float:
        return DOT

    def single_out(self, pad: Pad) -> None:
        if place := self.place(pad):
            size, ink = self.size(pad), self.canvas.theme.ink
            self.canvas.icon(
                "thick-ring" if size < 20 else "frame", Box(*place, 0, 0), size + 8, ink
            )
            self.tag(pad, ink)

    def tag(self, pad: Pad, colour: Colour) -> None:
        """Names a pad that is too small to hold its own name, just above it."""
        if self.size(pad) < LABELLED_NODE:
            self._name(pad, colour, rise=(self.size(pad) + TAG_HEIGHT) / 2 + 4)

    def _name(self, pad: Pad, colour: Colour, rise: float = 0, is_outlined: bool = False) -> None:
        canvas, text, first, last = self.canvas, _short(pad), self.strips[0], self.strips[-1]
        if place := self.place(pad):
            limits = Box(first.x - 3, first.y, first.width + 9, last.bottom - first.y)
            middle, width = Box(place[0], place[1] - rise, 0, 0), canvas.width_of(text, TAG) + 10
            card = middle.centred(width, TAG_HEIGHT).kept_within(limits)
            if is_outlined:
                canvas.rounded(card.inset(-4, -4), canvas.theme.panel, 8, canvas.theme.ink, 2)
            canvas.rounded(card, colour, 5)
            canvas.text(text, card, TAG, ink_on(colour), "centre")


class Nodes(Pads):
    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        super().__init__(canvas, tree, rows, strips)
        self._nodes = {node.pad: node for node in tree.nodes}
        self._widest = min(max(strips[0].height + 8, 24), LARGEST_NODE + 8) if strips else 0
        self._pitches = [min(strips[0].width / max(row.size, 1), self._widest) for row in rows]
        self._sizes = [
            max(min(0.9 * min(pitch, strips[0].height), LARGEST_NODE), 2.5)
            for pitch in self._pitches
        ]
        self._places = {pad: self._place(node.row, node.place) for pad, node in self._nodes.items()}
        self._named: dict[Pad, Colour] = {}  # Pads whose tags stand in their places.
        canvas.pointables += [(strip.inset(0, -1), self._pointed) for strip in strips]

    def _place(self, row: int, place: int) -> Point:
        strip = self.strips[row]
        if self.rows[row].layers.first == 0:  # Over the middle of a knight's first layer.
            return strip.x + min(strip.width, 8 * self._widest) / 2, strip.centre[1]
        return strip.x + (place + 0.5) * self._pitches[row], strip.centre[1]

    def _pointed(self, x: float, y: float) -> Pointed:
        row = min(range(len(self.strips)), key=lambda row: abs(self.strips[row].centre[1] - y))
        for pad, node in self._nodes.items():
            if node.row == row and abs(self._places[pad][0] - x) <= self._pitches[row] / 2:
                return Pointed(pad)
        return Pointed(layers=self.rows[row].layers)

    def place(self, pad: Pad) -> Point | None:
        return self._places.get(pad)

    def size(self, pad: Pad) -> float:
        return self._sizes[self._nodes[pad].row]

    def single_out(self, pad: Pad) -> None:
        if pad in self._named:
            self._name(pad, self._named[pad], is_outlined=True)
        else:
            super().single_out(pad)

    def _link(self, one: Pad, other: Pad | None, colour: Colour, width: float) -> None:
        """From rim to rim, so that no link seems to end on a pad that it only passes behind."""
        if other is not None and one in self._places and other in self._places:
            (x, y), (to_x, to_y) = self._places[one], self._places[other]
            way = ((to_y > y) - (to_y < y)) / 2
            ends = (x, y + way * (self.size(one) - 2)), (to_x, to_y - way * (self.size(other) - 2))
            self.canvas.line(*ends, colour, width)

    def draw_under(self) -> None:
        theme = self.canvas.theme
        colour = blend(theme.muted, theme.panel, 0 if len(self._nodes) < 60 else 0.3)
        for pad, node in self._nodes.items():
            self._link(pad, node.parent, colour, 1.3 if len(self._nodes) < 60 else 0)

    def join(self, pads: Route, colour: Colour) -> None:
        for one, other in pairwise(pads):
            self._link(one, other, colour, 3)

    def relink(self, pad: Pad, former: Pad | None) -> None:
        theme, parent = self.canvas.theme, self._nodes[pad].parent
        if former and former != parent and (old := self.place(former)):
            self._link(pad, former, theme.fills[Look.REPEATED], 2)
            x, y = self._places[pad]
            middle = Box((x + old[0]) / 2, (y + old[1]) / 2, 0, 0)
            self.canvas.icon("disc", middle, 18, theme.panel)
            self.canvas.icon("cross", middle, 14, theme.ink)
        self._link(pad, parent, theme.ink, 2.5)

    def draw_over(self, route: Route, start: Pad, expanding: dict[Pad, int]) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        on_route = [pad for pad in route if pad in self._nodes and pad != start]
        looks = {pad: node.look for pad, node in self._nodes.items() if pad not in on_route}
        has_tags = len(self.strips) < 2 or self.strips[1].y - self.strips[0].y >= TAG_HEIGHT + 8
        for pad, look in (looks | expanding | dict.fromkeys(on_route, Look.ROUTE)).items():
            size, spot = (
                max(self.size(pad), DOT * (look == Look.ROUTE)),
                Box(*self._places[pad], 0, 0),
            )
            if has_tags and size < LABELLED_NODE and (pad == start or look == Look.ROUTE):
                self._named[pad] = theme.ink if pad == start else theme.route
                self._name(pad, self._named[pad])
            elif pad == start:
                canvas.icon("square", spot, size, theme.ink)
            else:
                canvas.stamp(pad_sprite(theme, look, canvas.pixels(size)), spot)
            if size >= LABELLED_NODE:
                text, ink = _short(pad), theme.panel if pad == start else theme.inks[look]
                room = size * (0.9 if shape_of(look) == "square" else 0.74)
                style = Style(
                    BOLD, min(14, int(14 * room / canvas.width_of(text, Style(BOLD, 14))))
                )
                canvas.text(text, spot.inset(-size, -size / 2), style, ink, "centre")


class Bars(Pads):
    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        super().__init__(canvas, tree, rows, strips)
        most = max(row.size for row in rows)
        widths = (max(strips[0].width * row.size / most, 3) for row in rows)
        bands = (strip.centred(strip.width, min(strip.height - 3, 30)) for strip in strips)
        self._bars = [band.take_left(width) for band, width in zip(bands, widths, strict=True)]

    def place(self, pad: Pad) -> Point | None:
        """As far along its bar as it came in its layer."""
        if (found := self.tree.locate(pad)) is None:
            return None
        (cost, _, end), share = found
        for ((first, last, own_end), _), bar in zip(self.rows, self._bars, strict=True):
            if own_end == end and first <= cost <= last:
                depth = (cost - first + 0.5) / (last - first + 1)
                return bar.x + share * bar.width, bar.y + bar.height * (1 - depth if end else depth)
        return None

    def draw_under(self) -> None:
        for row, bar in zip(self.rows, self._bars, strict=True):
            rest = bar.inset()
            for look, share in self.tree.parts(row):
                if share:
                    self.canvas.fill(
                        rest.take_left(bar.width * share), self.canvas.theme.fills[look]
                    )

    def join(self, pads: Route, colour: Colour) -> None:
        """Through about one pad a row."""
        stride = max(len(pads) // len(self.rows), 1)
        points = list(filter(None, map(self.place, [*pads[:-1:stride], *pads[-1:]])))
        for one, other in pairwise(points):
            self.canvas.line(one, other, colour, 3)
        for point in points:
            self.canvas.icon("disc", Box(*point, 0, 0), DOT, colour)


def _short(pad: Pad) -> str:
    return f"{signed(pad[0])},{signed(pad[1])}"
