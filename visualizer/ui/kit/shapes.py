"""Smooth shapes. pygame's own have jagged edges, so these are drawn large and scaled down."""

from functools import lru_cache
from math import atan2, degrees, hypot

import pygame
from pygame import Rect, Surface

from visualizer.ui.kit.icons import PAINTERS, Point, Stencil, clear
from visualizer.ui.kit.theme import Colour

SWATCH, LARGEST_PLATE = 192, 40_000  # Pixels: the side, and the area, of what is kept ready.
CRISP_ARROW = 160  # Pixels. A longer arrow is scaled down before it is turned, which is quicker.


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
    left, top, width, height = rect
    if width * height <= LARGEST_PLATE:  # Surface.fill skips the cache as well.
        for y in range(0, height, SWATCH):
            for x in range(0, width, SWATCH):
                surface.blit(_swatch(colour), (left + x, top + y), (0, 0, width - x, height - y))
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
        surface.blit(plate(rect.size, radius, colour, edge, edge_width), rect)
    else:
        _paint_rounded(surface, rect, radius, colour, edge, edge_width)


@lru_cache(maxsize=128)
def plate(
    size: tuple[int, int], radius: int, colour: Colour, edge: Colour | None, edge_width: int
) -> Surface:
    sprite = Surface(size, pygame.SRCALPHA)
    _paint_rounded(sprite, sprite.get_rect(), radius, colour, edge, edge_width)
    return sprite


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


def line(surface: Surface, start: Point, end: Point, colour: Colour, width: float) -> None:
    """pygame smooths only thin lines, so a thick one is several of them side by side."""
    (x, y), (to_x, to_y), strands = start, end, max(round(2 * width) - 1, 1)
    length = hypot(to_x - x, to_y - y) or 1
    if width >= 3:
        pygame.draw.line(surface, colour, start, end)
    for strand in range(strands):
        aside = (strand - (strands - 1) / 2) / 2 / length
        dx, dy = (to_y - y) * aside, (x - to_x) * aside
        pygame.draw.aaline(surface, colour, (x + dx, y + dy), (to_x + dx, to_y + dy))


@lru_cache(maxsize=32)
def arrowhead(size: int, angle: float, colour: Colour, is_hollow: bool) -> Surface:
    """A triangle that points `angle` degrees anticlockwise from the right."""
    return pygame.transform.rotozoom(
        shape("hollow-head" if is_hollow else "head", size, colour), angle, 1
    )


@lru_cache(maxsize=96)
def arrow(dx: int, dy: int, width: int, colour: Colour, dashed: bool, head: bool) -> Surface:
    """An arrow to be blitted centred on its midpoint: drawn lying flat, and then turned."""
    # Mirroring is much quicker than drawing, and a zooming camera needs new arrows in every frame.
    if dx < 0 or dy < 0:
        mirrored = arrow(abs(dx), abs(dy), width, colour, dashed, head)
        return pygame.transform.flip(mirrored, dx < 0, dy < 0)
    if dy > dx:
        turned = pygame.transform.rotate(arrow(dy, dx, width, colour, dashed, head), 90)
        return pygame.transform.flip(turned, False, True)
    zoom = 3
    length, half = round(hypot(dx, dy)) * zoom, width * zoom / 2
    tip = min((2.4 * width + 4) * zoom, length / 2) if head else 0
    size = length // zoom + 4, 2 * round(max(tip / 2, half) / zoom) + 4
    flat = clear((size[0] * zoom, size[1] * zoom), colour)
    left, middle = 2 * zoom, flat.get_height() / 2
    shaft = round(length - tip * 0.9)
    dash = (2 * width + 3) * zoom if dashed else max(shaft, 1)
    for start in range(0, shaft, round(dash * 1.7)):
        flat.fill(colour, (left + start, round(middle - half), min(dash, shaft - start), 2 * half))
    if head:
        base = left + length - tip
        corners = (left + length, middle), (base, middle - tip / 2), (base, middle + tip / 2)
        pygame.draw.polygon(flat, colour, corners)
    angle = -degrees(atan2(dy, dx))
    if size[0] > CRISP_ARROW:
        return pygame.transform.rotozoom(pygame.transform.smoothscale(flat, size), angle, 1)
    turned = pygame.transform.rotate(flat, angle)
    width, height = turned.get_size()
    return pygame.transform.smoothscale(turned, (width // zoom, height // zoom))
