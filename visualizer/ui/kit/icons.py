"""The outline of every pad and icon. The fonts have none of them."""

from collections.abc import Callable
from itertools import pairwise
from math import cos, hypot, sin, tau

import pygame
from pygame import Surface

from visualizer.ui.kit.colours import WHITE, Colour

Point = tuple[float, float]


def clear(size: tuple[int, int], colour: Colour) -> Surface:
    """A transparent surface. It has the shape's colour, so that scaling leaves no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


class Stencil:
    """A square to draw a white shape in, with coordinates from 0 to 1.

    With `cut`, a method erases its shape instead of painting it.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.surface = clear((size, size), WHITE)

    def disc(self, centre: Point, radius: float, cut: bool = False) -> None:
        middle = centre[0] * self.size, centre[1] * self.size
        pygame.draw.circle(self.surface, self._paint(cut), middle, radius * self.size)

    def ring(self, centre: Point, radius: float, width: float) -> None:
        self.disc(centre, radius)
        self.disc(centre, radius - width, cut=True)

    def square(self, inset: float, radius: float, cut: bool = False) -> None:
        margin = round(inset * self.size)
        corner = round(radius * self.size)
        rect = self.surface.get_rect().inflate(-2 * margin, -2 * margin)
        pygame.draw.rect(self.surface, self._paint(cut), rect, border_radius=corner)

    def polygon(self, *points: Point, cut: bool = False) -> None:
        scaled = [(x * self.size, y * self.size) for x, y in points]
        pygame.draw.polygon(self.surface, self._paint(cut), scaled)

    def stroke(self, *points: Point, width: float = 0.11, cut: bool = False) -> None:
        for (x, y), (to_x, to_y) in pairwise(points):
            share = width / 2 / hypot(to_x - x, to_y - y)
            # From the middle of the line to its edge.
            dx = (to_y - y) * share
            dy = (x - to_x) * share
            one_side = (x + dx, y + dy), (to_x + dx, to_y + dy)
            self.polygon(*one_side, (to_x - dx, to_y - dy), (x - dx, y - dy), cut=cut)
        for point in points:
            self.disc(point, width / 2, cut=cut)

    def regular(self, sides: int, turn: float = 0, rounding: float = 0.12) -> None:
        """Paint a regular polygon with rounded corners, turned by `turn` of one side's angle."""
        reach = (0.5 - rounding) / cos(turn * tau / sides)
        angles = [(side + turn) * tau / sides for side in range(sides + 1)]
        corners = [(0.5 + reach * cos(angle), 0.5 + reach * sin(angle)) for angle in angles]
        self.polygon(*corners)
        self.stroke(*corners, width=2 * rounding)

    @staticmethod
    def _paint(cut: bool) -> tuple[int, int, int, int]:
        return (*WHITE, 0 if cut else 255)


def _drone(stencil: Stencil) -> None:
    rotors = [(x, y) for x in (0.25, 0.75) for y in (0.25, 0.75)]
    for rotor in rotors:
        stencil.ring(rotor, 0.21, 0.06)
    for rotor in rotors:
        stencil.stroke(rotor, (0.5, 0.5), width=0.08)
    stencil.disc((0.5, 0.5), 0.12)


def _wall(stencil: Stencil) -> None:
    stencil.square(0, 0.08)
    for offset in (-0.5, 0, 0.5):
        stencil.stroke((offset, 1), (offset + 1, 0), width=0.05, cut=True)


def _frame(stencil: Stencil) -> None:
    stencil.square(0, 0.22)
    stencil.square(0.06, 0.17, cut=True)


def _route(stencil: Stencil) -> None:
    stencil.polygon(*_level_bar(0, 1, 0.1))
    stencil.disc((0.5, 0.5), 0.33)


def _dots(stencil: Stencil) -> None:
    for x in (0.15, 0.5, 0.85):
        stencil.disc((x, 0.5), 0.12)


def _strokes(*lines: list[Point], width: float = 0.11) -> Callable[[Stencil], None]:
    def paint(stencil: Stencil) -> None:
        for line in lines:
            stencil.stroke(*line, width=width)

    return paint


def _polygons(*outlines: list[Point]) -> Callable[[Stencil], None]:
    def paint(stencil: Stencil) -> None:
        for outline in outlines:
            stencil.polygon(*outline)

    return paint


def _upright_bar(left: float, right: float) -> list[Point]:
    return [(left, 0.14), (right, 0.14), (right, 0.86), (left, 0.86)]


def _level_bar(left: float, right: float, half_height: float) -> list[Point]:
    top = 0.5 - half_height
    bottom = 0.5 + half_height
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _corner(x: float, y: float) -> list[Point]:
    """An L with its bend at (x, y), and its arms toward the middles of the nearest sides."""
    return [(x, (y + 0.5) / 2 + (y - 0.5) * 0.1), (x, y), ((x + 0.5) / 2 + (x - 0.5) * 0.1, y)]


PAINTERS: dict[str, Callable[[Stencil], None]] = {
    "square": lambda stencil: stencil.square(0, 0.17),
    "disc": lambda stencil: stencil.disc((0.5, 0.5), 0.5),
    "ring": lambda stencil: stencil.ring((0.5, 0.5), 0.5, 0.07),
    "thick-ring": lambda stencil: stencil.ring((0.5, 0.5), 0.5, 0.13),
    "diamond": lambda stencil: stencil.regular(4, rounding=0.2),
    "hexagon": lambda stencil: stencil.regular(6),
    "octagon": lambda stencil: stencil.regular(8, turn=0.5, rounding=0.05),
    "route": _route,
    "true-route": _polygons(
        _level_bar(0, 1, 0.07), [(0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5)]
    ),
    "line": _polygons(_level_bar(0, 1, 0.06)),
    "dots": _dots,
    "head": _polygons([(0.22, 0.1), (0.95, 0.5), (0.22, 0.9)]),
    "hollow-head": _strokes([(0.27, 0.18), (0.85, 0.5), (0.27, 0.82), (0.27, 0.18)], width=0.1),
    "frame": _frame,
    "blame": _frame,  # Under its own name, since the legend has one entry for each.
    "wall": _wall,
    "drone": _drone,
    "cross": _strokes([(0.2, 0.2), (0.8, 0.8)], [(0.2, 0.8), (0.8, 0.2)], width=0.15),
    "tick": _strokes([(0.15, 0.55), (0.4, 0.78), (0.85, 0.25)], width=0.15),
    "plus": _strokes([(0.15, 0.5), (0.85, 0.5)], [(0.5, 0.15), (0.5, 0.85)]),
    "minus": _strokes([(0.15, 0.5), (0.85, 0.5)]),
    "fit": _strokes(*(_corner(x, y) for x in (0.1, 0.9) for y in (0.1, 0.9))),
    "down": _strokes([(0.2, 0.38), (0.5, 0.68), (0.8, 0.38)], width=0.15),
    "up": _strokes([(0.2, 0.62), (0.5, 0.32), (0.8, 0.62)], width=0.15),
    "left": _strokes([(0.65, 0.15), (0.3, 0.5), (0.65, 0.85)], width=0.15),
    "right": _strokes([(0.35, 0.15), (0.7, 0.5), (0.35, 0.85)], width=0.15),
    "link": _polygons(_level_bar(0, 0.7, 0.04), [(0.6, 0.3), (1, 0.5), (0.6, 0.7)]),
    "play": _polygons([(0.2, 0.1), (0.92, 0.5), (0.2, 0.9)]),
    "pause": _polygons(_upright_bar(0.2, 0.42), _upright_bar(0.58, 0.8)),
    "first": _polygons(_upright_bar(0.1, 0.24), [(0.9, 0.14), (0.28, 0.5), (0.9, 0.86)]),
    "last": _polygons(_upright_bar(0.76, 0.9), [(0.1, 0.14), (0.72, 0.5), (0.1, 0.86)]),
    "folder": _polygons(
        [(0.05, 0.15), (0.4, 0.15), (0.5, 0.28), (0.95, 0.28), (0.95, 0.85), (0.05, 0.85)]
    ),
}


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
