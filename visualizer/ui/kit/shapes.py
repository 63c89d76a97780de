"""Smooth shapes. pygame's own have jagged edges, so these are drawn large and scaled down."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, hypot, sin, tau

import pygame
from pygame import Rect, Surface

from visualizer.ui.kit.theme import WHITE, Colour

Point = tuple[float, float]

SWATCH, LARGEST_PLATE = 192, 40_000  # Pixels: the side, and the area, of what is kept ready.
CRISP_ARROW = 160  # Pixels. A longer arrow is scaled down before it is turned, which is quicker.


class Stencil:
    """A square to draw a shape in, with coordinates from 0 to 1."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.surface = _clear((size, size), WHITE)

    def disc(self, centre: Point, radius: float, cut: bool = False) -> None:
        middle = centre[0] * self.size, centre[1] * self.size
        pygame.draw.circle(self.surface, self._paint(cut), middle, radius * self.size)

    def ring(self, centre: Point, radius: float, width: float) -> None:
        self.disc(centre, radius)
        self.disc(centre, radius - width, cut=True)

    def square(self, inset: float, radius: float, cut: bool = False) -> None:
        rect = self.surface.get_rect().inflate(
            -2 * round(inset * self.size), -2 * round(inset * self.size)
        )
        pygame.draw.rect(
            self.surface, self._paint(cut), rect, border_radius=round(radius * self.size)
        )

    def polygon(self, *points: Point, cut: bool = False) -> None:
        scaled = [(x * self.size, y * self.size) for x, y in points]
        pygame.draw.polygon(self.surface, self._paint(cut), scaled)

    def stroke(self, *points: Point, width: float = 0.11, cut: bool = False) -> None:
        for (x, y), (to_x, to_y) in pairwise(points):
            share = width / 2 / hypot(to_x - x, to_y - y)
            dx, dy = (to_y - y) * share, (x - to_x) * share
            sides = (
                (x + dx, y + dy),
                (to_x + dx, to_y + dy),
                (to_x - dx, to_y - dy),
                (x - dx, y - dy),
            )
            self.polygon(*sides, cut=cut)
        for point in points:
            self.disc(point, width / 2, cut)

    def regular(self, sides: int, turn: float = 0, rounding: float = 0.12) -> None:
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


def _bar(left: float, right: float) -> list[Point]:
    return [(left, 0.14), (right, 0.14), (right, 0.86), (left, 0.86)]


def _level(left: float, right: float, half: float) -> list[Point]:
    return [(left, 0.5 - half), (right, 0.5 - half), (right, 0.5 + half), (left, 0.5 + half)]


def _corner(x: float, y: float) -> list[Point]:
    return [(x, (y + 0.5) / 2 + (y - 0.5) * 0.1), (x, y), ((x + 0.5) / 2 + (x - 0.5) * 0.1, y)]


PAINTERS: dict[str, Callable[[Stencil], None]] = {
    "square": lambda stencil: stencil.square(0, 0.17),
    "disc": lambda stencil: stencil.disc((0.5, 0.5), 0.5),
    "ring": lambda stencil: stencil.ring((0.5, 0.5), 0.5, 0.07),
    "thick-ring": lambda stencil: stencil.ring((0.5, 0.5), 0.5, 0.13),
    "diamond": lambda stencil: stencil.regular(4, rounding=0.2),
    "hexagon": lambda stencil: stencil.regular(6),
    "octagon": lambda stencil: stencil.regular(8, turn=0.5, rounding=0.05),
    "frame": _frame,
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
    "solid-hop": _polygons(_level(0, 0.6, 0.08), [(0.5, 0.22), (1, 0.5), (0.5, 0.78)]),
    "dashed-hop": _polygons(
        _level(0, 0.2, 0.05), _level(0.33, 0.53, 0.05), [(0.62, 0.28), (1, 0.5), (0.62, 0.72)]
    ),
    "play": _polygons([(0.2, 0.1), (0.92, 0.5), (0.2, 0.9)]),
    "pause": _polygons(_bar(0.2, 0.42), _bar(0.58, 0.8)),
    "first": _polygons(_bar(0.1, 0.24), [(0.9, 0.14), (0.28, 0.5), (0.9, 0.86)]),
    "last": _polygons(_bar(0.76, 0.9), [(0.1, 0.14), (0.72, 0.5), (0.1, 0.86)]),
    "folder": _polygons(
        [(0.05, 0.15), (0.4, 0.15), (0.5, 0.28), (0.95, 0.28), (0.95, 0.85), (0.05, 0.85)]
    ),
}


def _clear(size: tuple[int, int], colour: Colour) -> Surface:
    """Transparent, but in the shape's own colour, so that scaling leaves no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@lru_cache(maxsize=128)
def _white(name: str, size: int) -> Surface:
    stencil = Stencil(size * (4 if size < 100 else 2))
    PAINTERS[name](stencil)
    return pygame.transform.smoothscale(stencil.surface, (size, size))


@lru_cache(maxsize=256)
def shape(name: str, size: int, colour: Colour) -> Surface:
    sprite = _white(name, max(size, 1)).copy()
    sprite.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def opaque(width: int, height: int, colour: Colour) -> Surface:
    """A filled surface that is quick to blit.

    Between rows whose lengths are multiples of 16 bytes, SDL copies past the processor's cache,
    which is ten times slower for small pieces. An odd row length avoids that.
    """
    surface = Surface((width | 1, height), depth=32)
    surface.fill(colour)
    return surface.subsurface((0, 0, width, height))


@lru_cache(maxsize=128)
def _swatch(colour: Colour) -> Surface:
    return opaque(SWATCH, SWATCH, colour)


def fill(surface: Surface, rect: Rect, colour: Colour) -> None:
    if rect.width <= SWATCH and rect.height <= SWATCH:  # Surface.fill skips the cache as well.
        surface.blit(_swatch(colour), rect, (0, 0, rect.width, rect.height))
    else:  # It also shifts a rectangle that starts off the top or left, rather than clipping it.
        surface.fill(colour, rect.clip(surface.get_rect()))


def fill_rounded(
    surface: Surface,
    rect: Rect,
    radius: int,
    colour: Colour,
    edge: Colour | None = None,
    edge_width: int = 1,
) -> None:
    if rect.width * rect.height <= LARGEST_PLATE:
        surface.blit(_plate(rect.size, radius, colour, edge, edge_width), rect)
    else:
        _paint_rounded(surface, rect, radius, colour, edge, edge_width)


@lru_cache(maxsize=128)
def _plate(
    size: tuple[int, int], radius: int, colour: Colour, edge: Colour | None, edge_width: int
) -> Surface:
    plate = Surface(size, pygame.SRCALPHA)
    _paint_rounded(plate, plate.get_rect(), radius, colour, edge, edge_width)
    return plate


def _paint_rounded(
    surface: Surface, rect: Rect, radius: int, colour: Colour, edge: Colour | None, edge_width: int
) -> None:
    if edge:
        _paint_rounded(surface, rect, radius, edge, None, 0)
        rect, radius = rect.inflate(-2 * edge_width, -2 * edge_width), radius - edge_width
    radius = max(min(radius, rect.width // 2, rect.height // 2), 0)
    disc = shape("disc", 2 * radius, colour)
    for left, x in ((0, rect.left), (radius, rect.right - radius)):
        for top, y in ((0, rect.top), (radius, rect.bottom - radius)):
            surface.blit(disc, (x, y), (left, top, radius, radius))
    fill(surface, rect.inflate(0, -2 * radius), colour)
    for top in (rect.top, rect.bottom - radius):
        fill(surface, Rect(rect.left + radius, top, rect.width - 2 * radius, radius), colour)


@lru_cache(maxsize=48)
def arrow(dx: int, dy: int, width: int, colour: Colour, dashed: bool, head: bool) -> Surface:
    """An arrow to be blitted centred on its midpoint: drawn lying flat, and then turned."""
    zoom = 3
    length, half = round(hypot(dx, dy)) * zoom, width * zoom / 2
    tip = min((1.8 * width + 6) * zoom, length / 2) if head else 0
    size = length // zoom + 4, 2 * round(max(tip / 2, half) / zoom) + 4
    flat = _clear((size[0] * zoom, size[1] * zoom), colour)
    left, middle = 2 * zoom, flat.get_height() / 2
    shaft = round(length - tip * 0.9)
    dash = (2 * width + 3) * zoom if dashed else max(shaft, 1)
    for start in range(0, shaft, round(dash * 1.7)):
        flat.fill(colour, (left + start, round(middle - half), min(dash, shaft - start), 2 * half))
    if head:
        base = left + length - tip
        pygame.draw.polygon(
            flat,
            colour,
            [(left + length, middle), (base, middle - tip / 2), (base, middle + tip / 2)],
        )
    angle = -degrees(atan2(dy, dx))
    if size[0] > CRISP_ARROW:
        return pygame.transform.rotozoom(pygame.transform.smoothscale(flat, size), angle, 1)
    turned = pygame.transform.rotate(flat, angle)
    return pygame.transform.smoothscale(
        turned, (turned.get_width() // zoom, turned.get_height() // zoom)
    )
