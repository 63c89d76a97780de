"""A vertex with its name in it. It has the colour and the shape that a pad would have."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from visualizer.replay.looks import Look
from visualizer.ui.kit import shapes
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour, Theme, ink_on
from visualizer.ui.kit.fonts import BOLD, Style
from visualizer.ui.kit.icons import Point
from visualizer.ui.themes import shape_of

NAME_SIZE = 0.5  # As a share of a vertex's height.
LEAST_NAMED = 15  # The least height, in layout units, at which a vertex shows its name.
SHAPE_SCALES = {"diamond": 1.2, "hexagon": 1.1}  # These are drawn larger, so that a name fits.


class VertexFace(NamedTuple):
    shape: str
    fill: Colour
    ink: Colour
    edge: Colour | None = None


def face_of(theme: Theme, look: int) -> VertexFace:
    if look == Look.EMPTY:
        return VertexFace("disc", fill=theme.panel, ink=theme.muted, edge=theme.pad_edge)
    return VertexFace(shape_of(look), fill=theme.fills[look], ink=ink_on(theme.fills[look]))


def start_face(theme: Theme) -> VertexFace:
    return VertexFace("square", fill=theme.ink, ink=theme.panel)


def draw(canvas: Canvas, box: Box, face: VertexFace, name: str, opacity: float = 1) -> None:
    growth = (SHAPE_SCALES.get(face.shape, 1) - 1) * box.height / 2
    draw_shape(canvas, box.inset(-growth, -growth), face.shape, face.fill, opacity)
    if face.edge:
        draw_shape(canvas, box, "ring", face.edge, opacity)
    if box.height >= LEAST_NAMED and name and opacity >= 0.5:
        style = Style(BOLD, NAME_SIZE * box.height)
        share = min((box.width - 0.2 * box.height) / max(canvas.width_of(name, style), 1), 1)
        canvas.text(name, box.inset(-8), Style(BOLD, style.size * share), face.ink, "centre")


def draw_changing(
    canvas: Canvas, box: Box, old: VertexFace, new: VertexFace, name: str, share: float
) -> None:
    if share < 1:
        draw(canvas, box, old, name if share < 0.5 else "", opacity=min(3 * (1 - share), 1))
    draw(canvas, box, new, name, opacity=share)


def draw_dots(canvas: Canvas, dots: list[tuple[Point, VertexFace]], height: float) -> None:
    size = canvas.pixels(height)
    scale = canvas.scale
    sprites = [_sprite(face.shape, size, size, face.edge or face.fill) for _, face in dots]
    corners = [(x * scale - size // 2, y * scale - size // 2) for (x, y), _ in dots]
    canvas.surface.blits(list(zip(sprites, corners, strict=True)))


def draw_shape(canvas: Canvas, box: Box, shape: str, colour: Colour, opacity: float = 1) -> None:
    sprite = _sprite(shape, canvas.pixels(box.width), canvas.pixels(box.height), colour)
    canvas.stamp(shapes.faded(sprite, opacity), box)


@lru_cache(maxsize=512)
def _sprite(shape: str, width: int, height: int, colour: Colour) -> Surface:
    square = shapes.shape(shape, height, colour)
    if width <= height:
        return square
    half = height // 2
    sprite = pygame.transform.scale(square.subsurface((half, 0, 1, height)), (width, height))
    for left, x in ((0, 0), (height - half, width - half)):
        sprite.fill((0, 0, 0, 0), (x, 0, half, height))
        sprite.blit(square, (x, 0), (left, 0, half, height), pygame.BLEND_RGBA_ADD)
    return sprite
