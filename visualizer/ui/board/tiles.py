"""One cell of the zoomed-in board: its shape and its number, on the board's own background."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from visualizer.model.looks import Look
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.theme import WHITE, Theme, blend
from visualizer.ui.themes import pad_sprite

OUTSIDE, NOTHING = 254, 255  # Beside the looks: a pruned pad, and a gap or no pad at all.
PLAIN, LIGHT_SQUARE, DARK_SQUARE = range(3)
MOST_PIXELS = 6_000_000  # Of tiles kept ready.
LEAST_DIGITS = 11  # Layout units. Smaller digits cannot be read, and would only hide the colours.
CHEQUERED_PAD = 0.82  # Of its usual size, so that its square shows round it.


class Face(NamedTuple):
    look: int
    square: int = PLAIN
    number: str = ""
    small_print: str = ""


def pad_size(room: float) -> int:
    """The pad itself, without the gap round it."""
    return round(room) - 2 * max(round(room * 0.045), 1)


def digit_size(cell: float, digits: int) -> int:
    return round(min(cell * 0.42 + 3, cell * 1.12 / max(digits, 1)))


@lru_cache(maxsize=1)
def tiles_for(theme: Theme, size: int, share: float) -> "Tiles":
    return Tiles(theme, size, share)


class Tiles(dict[Face, Surface]):
    """Tiles of one size. Each is drawn when first asked for."""

    def __init__(self, theme: Theme, size: int, share: float) -> None:
        self._theme, self._size, self._room = theme, size, size * share
        self._written: dict[Face, Rect] = {}
        self._caps: dict[Face, Surface] = {}

    def __missing__(self, face: Face) -> Surface:
        theme, size = self._theme, self._size
        if len(self) * size**2 > MOST_PIXELS:
            for kept in (self, self._written, self._caps):
                kept.clear()
        ground = (theme.well, theme.light_square, theme.dark_square)[face.square]
        if face.look in (OUTSIDE, Look.FORBIDDEN):
            ground = blend(ground, theme.well, 0.7)
        tile = shapes.opaque(size, size, theme.well if face.look == NOTHING else ground)
        if face.number:
            tile.blit(self[Face(face.look, face.square)], (0, 0))
            self._write(tile, face)
        else:
            self._paint(tile, face)
        self[face] = tile
        return tile

    def cap(self, face: Face) -> tuple[Surface, Rect]:
        """The patch of a tile that holds its number, to lay over lines, and its place."""
        tile, place = self[face], self._written[face]
        if face not in self._caps:
            cap = self._caps[face] = Surface(place.size, pygame.SRCALPHA)
            cap.blit(tile, (0, 0), place)
            mask = Surface(place.size, pygame.SRCALPHA)
            shapes.fill_rounded(mask, mask.get_rect(), self._size // 8, WHITE)
            cap.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return self._caps[face], place

    def _paint(self, tile: Surface, face: Face) -> None:
        theme, look = self._theme, face.look
        pad = pad_size(min(self._room, self._size * CHEQUERED_PAD) if face.square else self._room)
        if look == NOTHING or (face.square and look in (Look.EMPTY, OUTSIDE)):
            return
        if look == Look.EMPTY:
            self._stamp(tile, shapes.shape("square", pad, blend(theme.line, theme.inside, 0.35)))
            self._stamp(tile, shapes.shape("square", pad - 2, theme.inside))
        elif look == OUTSIDE:
            self._stamp(tile, shapes.shape("square", pad, theme.outside))
        else:
            self._stamp(tile, pad_sprite(theme, look, pad))

    def _write(self, tile: Surface, face: Face) -> None:
        (look, _, number, small_print), size = face, self._room
        ink, font = self._theme.inks[look], fonts.REGULAR if look == Look.EMPTY else fonts.BOLD
        if face.square and look == Look.EMPTY:
            ink = self._theme.ink  # The muted one is lost on a dark square.
        is_reduced = small_print or look == Look.EMPTY
        pixels = digit_size(size * (0.88 if is_reduced else 1), len(number))
        large = fonts.rendered(number, font, pixels, ink)
        place = self._stamp(tile, large, drop=-0.13 if small_print else 0)
        if small_print:
            pixels = round(size * min(0.28, 1.15 / len(small_print)))
            small = fonts.rendered(small_print, fonts.MEDIUM, pixels, ink)
            place.union_ip(self._stamp(tile, small, drop=0.21))
        rim = 2 * max(int(size / 16), 2)
        self._written[face] = place.inflate(rim, rim).clip(tile.get_rect())

    def _stamp(self, tile: Surface, sprite: Surface, drop: float = 0) -> Rect:
        (width, height), size = sprite.get_size(), self._size
        corner = (size - width) // 2, (size - height) // 2 + round(drop * self._room)
        tile.blit(sprite, corner)
        return sprite.get_bounding_rect().move(corner)
