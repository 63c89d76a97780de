"""One cell of the zoomed-in board: its shape and its number, on the board's own background."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from visualizer.model.looks import RECEDED, Label, Look, unshaded
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.theme import WHITE, Colour, Theme, blend
from visualizer.ui.themes import QUIET_LOOKS, pad_sprite

PRUNED, NOTHING = 254, 255  # Beside the looks: a pruned pad, and a gap or no pad at all.
PLAIN, LIGHT_SQUARE, DARK_SQUARE = range(3)
MOST_PIXELS = 6_000_000  # Of tiles kept ready.
LEAST_DIGITS = 11  # Layout units. Smaller digits cannot be read, and would only hide the colours.
# Shares of their usual size.
CHEQUERED_PAD = 0.76  # So that its square shows round it.
RECEDED_PAD = 0.76
QUIET_DIGITS = 0.84
LETTER = 0.66  # Before a number, as in f=7.


class Face(NamedTuple):
    look: int
    square: int = PLAIN
    label: Label | None = None


def pad_size(room: float) -> int:
    """The pad itself, without the gap round it."""
    return round(room) - 2 * max(round(room * 0.045), 1)


def digit_size(cell: float, digits: int) -> int:
    return round(min(cell * 0.42 + 3, cell * 1.12 / max(digits, 1)))


@lru_cache(maxsize=400)
def label_sprite(label: Label, cell: float, ink: Colour, font: str = fonts.BOLD) -> Surface:
    """A label, to be centred on a pad whose cell is `cell` pixels wide."""
    pixels = digit_size(cell * (0.88 if label.small_print else 1), label.width)
    number = fonts.rendered(label.number, font, pixels, ink)
    if not label.letter:
        return number
    letter = fonts.rendered(f"{label.letter}=", fonts.MEDIUM, round(pixels * LETTER), ink)
    sprite = Surface((round(cell * 1.2), round(cell * 1.2)), pygame.SRCALPHA)
    x, y = sprite.get_rect().center
    if label.small_print:
        pixels = round(cell * min(0.26, 1.05 / len(label.small_print)))
        small_print = fonts.rendered(label.small_print, fonts.MEDIUM, pixels, ink)
        sprite.blit(small_print, small_print.get_rect(center=(x, y + round(0.2 * cell))))
        y -= round(0.11 * cell)
    left = x - (letter.get_width() + number.get_width()) // 2
    beside = sprite.blit(letter, letter.get_rect(midleft=(left, y)))
    sprite.blit(number, number.get_rect(midleft=(beside.right, y)))
    return sprite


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
        if face.look in (PRUNED, Look.FORBIDDEN):
            ground = blend(ground, theme.well, 0.7)
        tile = shapes.opaque(size, size, theme.well if face.look == NOTHING else ground)
        if face.label:
            tile.blit(self[Face(face.look, face.square)], (0, 0))
            self._write(tile, face, face.label)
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
        room = self._room
        if face.square:
            room = min(room, self._size * CHEQUERED_PAD)
        if look in RECEDED.values():
            room = min(room, self._size * RECEDED_PAD)
        pad = pad_size(room)
        is_bare = look in (Look.EMPTY, Look.COVERED)
        if look == NOTHING or (face.square and (is_bare or look == PRUNED)):
            return
        if is_bare:
            edge = max(round(pad / 45), 1)
            self._stamp(tile, shapes.shape("square", pad, theme.pad_edge))
            self._stamp(tile, shapes.shape("square", pad - 2 * edge, theme.inside))
        elif look == PRUNED:
            self._stamp(tile, shapes.shape("square", pad, theme.outside))
        else:
            self._stamp(tile, pad_sprite(theme, look, pad))

    def _write(self, tile: Surface, face: Face, label: Label) -> None:
        ink = self._theme.inks[face.look]
        if face.square and face.look == Look.EMPTY:
            ink = self._theme.ink  # The muted one is lost on a dark square.
        if unshaded(face.look) in QUIET_LOOKS:
            font = fonts.REGULAR if face.look == Look.EMPTY else fonts.MEDIUM
            sprite = label_sprite(label, self._room * QUIET_DIGITS, ink, font)
        else:
            sprite = label_sprite(label, self._room, ink)
        rim = 2 * max(int(self._size / 16), 2)
        self._written[face] = self._stamp(tile, sprite).inflate(rim, rim).clip(tile.get_rect())

    def _stamp(self, tile: Surface, sprite: Surface) -> Rect:
        """Centres a sprite on a tile, and returns where its ink went."""
        corner = (self._size - sprite.get_width()) // 2, (self._size - sprite.get_height()) // 2
        tile.blit(sprite, corner)
        return sprite.get_bounding_rect().move(corner)
