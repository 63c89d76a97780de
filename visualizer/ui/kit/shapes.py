"""Smooth shapes. pygame's own have jagged edges, so these are drawn large and scaled down."""

from functools import lru_cache
from math import atan2, degrees, hypot

import pygame
from pygame import Rect, Surface

from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.icons import PAINTERS, Point, Stencil, clear

SWATCH = 192  # Pixels: the side of the square of each colour that is kept ready.
LARGEST_PLATE = 40_000  # Pixels: the largest area that is filled from what is kept ready.
ARROW_ZOOM = 3  # How many times too large an arrow is drawn.
ARROW_MARGIN = 2  # Pixels of clear space round an arrow.
DASH_PERIOD = 1.7  # A dash and its gap, in dashes.
CRISP_ARROW = 160  # Pixels. A longer arrow is scaled down before it is turned, which is quicker.


@lru_cache(maxsize=128)
def _white(name: str, size: int) -> Surface:
    zoom = 4 if size < 100 else 2  # A large shape needs less smoothing.
    stencil = Stencil(size * zoom)
    PAINTERS[name](stencil)
    return pygame.transform.smoothscale(stencil.surface, (size, size))


@lru_cache(maxsize=256)
def shape(name: str, size: int, colour: Colour) -> Surface:
    """The shape called `name` in `PAINTERS`, on a transparent square of `size` pixels."""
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
    if width * height <= LARGEST_PLATE:  # Surface.fill is slow as `opaque` explains.
        for y in range(0, height, SWATCH):
            for x in range(0, width, SWATCH):
                surface.blit(_swatch(colour), (left + x, top + y), (0, 0, width - x, height - y))
    else:  # Surface.fill shifts a rectangle that starts off the top or left, so clip it first.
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
        _paint_rounded(surface, rect, radius, colour=edge, edge=None, edge_width=0)
        rect = rect.inflate(-2 * edge_width, -2 * edge_width)
        radius -= edge_width
    radius = max(min(radius, rect.width // 2, rect.height // 2), 0)
    disc = shape("disc", 2 * radius, colour)
    for left, x in ((0, rect.left), (radius, rect.right - radius)):
        for top, y in ((0, rect.top), (radius, rect.bottom - radius)):
            surface.blit(disc, (x, y), (left, top, radius, radius))
    fill(surface, rect.inflate(0, -2 * radius), colour)
    for top in (rect.top, rect.bottom - radius):
        fill(surface, Rect(rect.left + radius, top, rect.width - 2 * radius, radius), colour)


def line(surface: Surface, start: Point, end: Point, colour: Colour, width: float) -> None:
    """Draw a smooth line. pygame smooths only thin ones, so a thick one is several side by side."""
    x, y = start
    to_x, to_y = end
    strands = max(round(2 * width) - 1, 1)  # They lie half a pixel apart.
    length = hypot(to_x - x, to_y - y) or 1
    if width >= 3:
        pygame.draw.line(surface, colour, start, end)
    for strand in range(strands):
        aside = (strand - (strands - 1) / 2) / 2 / length
        dx = (to_y - y) * aside
        dy = (x - to_x) * aside
        pygame.draw.aaline(surface, colour, (x + dx, y + dy), (to_x + dx, to_y + dy))


@lru_cache(maxsize=32)
def arrowhead(size: int, angle: float, colour: Colour, is_hollow: bool) -> Surface:
    return pygame.transform.rotozoom(
        shape("hollow-head" if is_hollow else "head", size, colour), angle, 1
    )


@lru_cache(maxsize=96)
def arrow(dx: int, dy: int, width: int, colour: Colour, dashed: bool, head: bool) -> Surface:
    """An arrow to be blitted centred on its midpoint: drawn lying flat, and then turned."""
    # Mirroring is much quicker than drawing, and a zooming camera needs new arrows in every frame.
    if dx < 0 or dy < 0:
        mirrored = arrow(abs(dx), abs(dy), width, colour, dashed, head)
        return pygame.transform.flip(mirrored, flip_x=dx < 0, flip_y=dy < 0)
    if dy > dx:
        turned = pygame.transform.rotate(arrow(dy, dx, width, colour, dashed, head), 90)
        return pygame.transform.flip(turned, flip_x=False, flip_y=True)
    flat = _flat_arrow(round(hypot(dx, dy)), width, colour, dashed=dashed, head=head)
    angle = -degrees(atan2(dy, dx))
    if flat.get_width() > CRISP_ARROW * ARROW_ZOOM:
        return pygame.transform.rotozoom(_scaled_down(flat), angle, 1)
    return _scaled_down(pygame.transform.rotate(flat, angle))


def _flat_arrow(length: int, width: int, colour: Colour, dashed: bool, head: bool) -> Surface:
    """An arrow that points right, drawn ARROW_ZOOM times too large."""
    zoom = ARROW_ZOOM
    span = length * zoom
    half_width = width * zoom / 2
    head_size = min((2.4 * width + 4) * zoom, span / 2) if head else 0
    half_height = round(max(head_size / 2, half_width) / zoom) * zoom
    margin = ARROW_MARGIN * zoom
    flat = clear((span + 2 * margin, 2 * half_height + 2 * margin), colour)
    middle = flat.get_height() / 2
    shaft = round(span - head_size * 0.9)  # It reaches a little into the head.
    dash = (2 * width + 3) * zoom if dashed else max(shaft, 1)
    top = round(middle - half_width)
    for start in range(0, shaft, round(dash * DASH_PERIOD)):
        flat.fill(colour, (margin + start, top, min(dash, shaft - start), 2 * half_width))
    if head:
        tip = margin + span
        base = tip - head_size
        corners = (tip, middle), (base, middle - head_size / 2), (base, middle + head_size / 2)
        pygame.draw.polygon(flat, colour, corners)
    return flat


def _scaled_down(large: Surface) -> Surface:
    width, height = large.get_size()
    return pygame.transform.smoothscale(large, (width // ARROW_ZOOM, height // ARROW_ZOOM))


def faded(sprite: Surface, opacity: float) -> Surface:
    """`sprite`, seen through. It shares its pixels with the original, which may be in a cache."""
    if opacity >= 1:
        return sprite
    view = sprite.subsurface(sprite.get_rect())
    view.set_alpha(round(255 * opacity))
    return view
