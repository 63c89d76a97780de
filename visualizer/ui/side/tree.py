"""The search tree: a pad for a pad while there are few, and then rows with counts."""

from itertools import pairwise

import pygame

from solver.board import Pad, Route
from visualizer.model.lenses import Lens
from visualizer.model.lenses.bands import Layers
from visualizer.model.lenses.tree import Row, Tree
from visualizer.model.looks import Look
from visualizer.model.scene import Show, Unit
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Pointed, View
from visualizer.model.words import count, signed
from visualizer.ui.kit import shapes
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, REGULAR, TAB, Style
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.theme import Colour, blend, ink_on
from visualizer.ui.side import Panel
from visualizer.ui.themes import pad_sprite

MOST_NODES = 400
LEAST_PITCH, COUNTED_PITCH, MOST_PITCH = 3.5, 22, 104  # From one row to the next.
LARGEST_NODE, LABELLED_NODE = 46, 33
NAME, SIZE, TAG = Style(BOLD, 14), Style(REGULAR, 13), Style(BOLD, 13)


def draw(canvas: Canvas, box: Box, view: View, pointed: Pointed) -> None:
    height = (box.height - 6 * (len(view.pictures) - 1)) / len(view.pictures)
    for picture in view.pictures:
        own, lens = box.take_top(height, 6), picture.lens
        if lens and len(view.pictures) > 1:
            canvas.text(lens.run.search.title, own.take_top(20), TAB)
        if lens and lens.sees_expansions:
            _draw_tree(canvas, own, picture, lens, pointed)
        else:
            canvas.paragraph("Only its pads can be seen, not which came from which.", own, BODY)


def _draw_tree(canvas: Canvas, box: Box, picture: Picture, lens: Lens, pointed: Pointed) -> None:
    theme, tree = canvas.theme, Tree(lens)
    has_nodes = tree.total <= MOST_NODES and tree.depth * LEAST_PITCH <= box.height
    rows = tree.rows(tree.depth if has_nodes else max(int(box.height / COUNTED_PITCH), 3))
    pitch = min(box.height / max(len(rows), 1), MOST_PITCH)
    strips = _draw_rows(canvas, box, rows, pitch, lens, pointed.layers, has_nodes)
    drawing = (Nodes if has_nodes else Bars)(canvas, tree, rows, strips)
    drawing.draw_under()
    route, way = (
        _route_so_far(picture, lens),
        lens.moment.way_from(pointed.pad) if pointed.pad else [],
    )
    for pads, colour in ((route, theme.route), (way, theme.ink)):
        stride = 1 if has_nodes else len(pads) // len(rows) + 1
        points = list(filter(None, map(drawing.place, [*pads[:-1:stride], *pads[-1:]])))
        _draw_line(canvas, points, colour, 3)
    drawing.draw_over(route, lens.problem.start)
    current = lens.moment.current if picture.grain is not Unit.LAYER else None
    if current is not None:
        drawing.single_out(lens.marks.pad(current), theme.ink)
    if picture.walk and lens.moment.route:
        drawing.single_out(lens.moment.route[picture.walk.newest], theme.ink)
    if pointed.pad:
        drawing.single_out(pointed.pad, theme.ink)


def _route_so_far(picture: Picture, lens: Lens) -> Route:
    route, walk = lens.moment.route or [], picture.walk
    return route[walk.first : walk.last + 1] if walk else route


def _draw_rows(
    canvas: Canvas,
    box: Box,
    rows: list[Row],
    pitch: float,
    lens: Lens,
    lit: Layers | None,
    is_spaced: bool,
) -> list[Box]:
    """Draws each row's band and label, and returns the room on each for its pads."""
    theme, strips = canvas.theme, []
    height = min(pitch * 0.72 if is_spaced else pitch - 2, LARGEST_NODE + 8)
    is_tall = height >= 33
    labels = [(_name(row.layers, lens), count(row.size, "pad")) for row in rows]
    names = max((canvas.width_of(name, NAME) for name, _ in labels), default=0)
    sizes = max((canvas.width_of(size, SIZE) for _, size in labels), default=0)
    width = max(names, sizes, 52) if is_tall else names + (sizes + 8) * (pitch >= 15)
    every = next(step for step in (1, 2, 5) if step * pitch >= 15)
    for number, (row, (name, size)) in enumerate(zip(rows, labels, strict=True)):
        strip = Box(box.x, box.y + number * pitch, box.width, pitch)
        canvas.pointables.append((strip.inset(), lambda x, y, own=row.layers: Pointed(layers=own)))  # type: ignore[misc]
        strip = strip.centred(strip.width, height)
        is_lit = (
            lit and lit.end == row.layers.end and row.layers.first <= lit.first <= row.layers.last
        )
        canvas.rounded(
            strip, theme.tint if is_lit else theme.well, 7, theme.accent if is_lit else None
        )
        strip = strip.inset(6)
        label = strip.take_left(width, 8)
        if is_tall:
            label = label.centred(label.width, 32)
            canvas.text(name, label.take_top(17), NAME)
            canvas.text(size, label, SIZE, theme.muted)
        elif row.layers.first % every == 0:
            canvas.text(name, label, NAME)
            if every == 1:
                canvas.text(size, label, SIZE, theme.muted, "right")
        strips.append(strip)
    return strips


def _name(layers: Layers, lens: Lens) -> str:
    first, last, _ = layers
    if first == last:
        return f"layer {first}" if lens.a_round_a_hop else count(first, "hop")
    return f"layers {first:,}–{last:,}" if lens.a_round_a_hop else f"{first:,}–{last:,} hops"


def _draw_line(canvas: Canvas, points: list[Point], colour: Colour, width: float) -> None:
    pixels = [(x * canvas.scale, y * canvas.scale) for x, y in points]
    for start, end in pairwise(pixels):
        shapes.line(canvas.surface, start, end, colour, width * canvas.scale)


class Drawing:
    """One way to draw the pads of each row."""

    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        self.canvas, self.tree, self.rows, self.strips = canvas, tree, rows, strips

    def place(self, pad: Pad) -> Point | None:
        raise NotImplementedError

    def size(self, pad: Pad) -> float:
        return 9

    def single_out(self, pad: Pad, colour: Colour) -> None:
        if place := self.place(pad):
            self.canvas.icon(
                "thick-ring" if self.size(pad) < 20 else "frame",
                Box(*place, 0, 0),
                self.size(pad) + 8,
                colour,
            )
            self.tag(pad, colour)

    def tag(self, pad: Pad, colour: Colour) -> None:
        """Names a pad that is too small to hold its own name."""
        canvas, place, text = self.canvas, self.place(pad), _short(pad)
        if place and self.size(pad) < LABELLED_NODE:
            first, last, width = self.strips[0], self.strips[-1], canvas.width_of(text, TAG) + 10
            limits = Box(first.x - 6, first.y, first.width + 12, last.bottom - first.y)
            card = Box(
                place[0] - width / 2, place[1] - self.size(pad) / 2 - 22, width, 18
            ).kept_within(limits)
            canvas.rounded(card, colour, 5)
            canvas.text(text, card, TAG, ink_on(colour), "centre")


class Nodes(Drawing):
    def __init__(self, canvas: Canvas, tree: Tree, rows: list[Row], strips: list[Box]) -> None:
        super().__init__(canvas, tree, rows, strips)
        self._nodes = {node.pad: node for node in tree.nodes}
        self._pitches = [
            min(strip.width / max(row.size, 1), min(strip.height, LARGEST_NODE) + 8)
            for row, strip in zip(rows, strips, strict=True)
        ]
        self._places = {pad: self._place(node.row, node.place) for pad, node in self._nodes.items()}
        canvas.pointables += [(strip.inset(0, -1), self._pointed) for strip in strips]

    def _place(self, row: int, place: int) -> Point:
        strip = self.strips[row]
        if self.rows[row].layers.first == 0:
            return strip.centre
        return strip.x + (place + 0.5) * self._pitches[row], strip.centre[1]

    def _pointed(self, x: float, y: float) -> Pointed:
        row = min(range(len(self.strips)), key=lambda row: abs(self.strips[row].centre[1] - y))
        own = (pad for pad, node in self._nodes.items() if node.row == row)
        pad = next(
            (pad for pad in own if abs(self._places[pad][0] - x) <= self._pitches[row] / 2), None
        )
        return Pointed(pad) if pad else Pointed(layers=self.rows[row].layers)

    def place(self, pad: Pad) -> Point | None:
        return self._places.get(pad)

    def size(self, pad: Pad) -> float:
        row = self._nodes[pad].row
        return max(min(self._pitches[row] * 0.9, self.strips[row].height * 0.9, LARGEST_NODE), 2.5)

    def draw_under(self) -> None:
        canvas, scale = self.canvas, self.canvas.scale
        colour = blend(
            canvas.theme.muted, canvas.theme.panel, 0.15 if len(self._nodes) < 120 else 0.45
        )
        for pad, node in self._nodes.items():
            if node.parent and (source := self.place(node.parent)):
                (x, y), (to_x, to_y) = self._places[pad], source
                pygame.draw.aaline(
                    canvas.surface, colour, (x * scale, y * scale), (to_x * scale, to_y * scale)
                )

    def draw_over(self, route: Route, start: Pad) -> None:
        canvas, theme, on_route = (
            self.canvas,
            self.canvas.theme,
            set(route) & self._nodes.keys() - {start},
        )
        for pad, node in sorted(self._nodes.items(), key=lambda item: item[0] in on_route):
            look = Look.ROUTE if pad in on_route else node.look
            ink = theme.panel if pad == start else theme.inks[look]
            size, spot = max(self.size(pad), 9 * (pad in on_route)), Box(*self._places[pad], 0, 0)
            if pad == start:
                canvas.icon("square", spot, size, theme.ink)
            else:
                canvas.stamp(pad_sprite(theme, look, canvas.pixels(size)), spot)
            if size >= LABELLED_NODE:
                style = Style(BOLD, min(14, size * 1.55 / len(_short(pad))))
                canvas.text(_short(pad), spot.inset(-size, -size / 2), style, ink, "centre")
        if len(self.strips) < 2 or self.strips[1].y - self.strips[0].y >= 42:
            for pad in on_route:
                self.tag(pad, theme.route)


class Bars(Drawing):
    def _bar(self, number: int) -> Box:
        strip, most = self.strips[number], max(row.size for row in self.rows)
        width = max(strip.width * self.rows[number].size / max(most, 1), 3)
        return Box(strip.x, strip.y, width, strip.height).centred(width, min(strip.height - 4, 30))

    def place(self, pad: Pad) -> Point | None:
        if (found := self.tree.locate(pad)) is None:
            return None
        (hops, _, end), share = found
        number, (first, last, _) = next(
            (n, row.layers)
            for n, row in enumerate(self.rows)
            if row.layers.end == end and row.layers.last >= hops
        )
        bar, depth = self._bar(number), (hops - first + 0.5) / (last - first + 1)
        return bar.x + share * bar.width, bar.y + bar.height * (1 - depth if end else depth)

    def draw_under(self) -> None:
        for number, row in enumerate(self.rows):
            bar = self._bar(number)
            whole = bar.width
            for look, share in self.tree.parts(row):
                if share:
                    self.canvas.fill(bar.take_left(whole * share), self.canvas.theme.fills[look])

    def draw_over(self, route: Route, start: Pad) -> None:
        for pad in route if len(route) <= 2 * len(self.rows) else (route[0], route[-1]):
            if place := self.place(pad):
                self.canvas.icon("disc", Box(*place, 0, 0), 10, self.canvas.theme.route)


def _short(pad: Pad) -> str:
    return f"{signed(pad[0])},{signed(pad[1])}"


PANEL = Panel(
    Show.TREE,
    lambda lens: "Tree",
    lambda window, is_split: window * (0.36 if is_split else 0.52),
    draw,
)
