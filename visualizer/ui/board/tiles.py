"""One cell of the zoomed-in board: its shape and its number, on the board's own background."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from visualizer.replay.looks import PALE_LOOKS, Label, Look, unshaded
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.colours import WHITE, Colour, Theme, blend
from visualizer.ui.themes import QUIET_LOOKS, ink_for, pad_sprite, shape_of

# Two more values that a cell can have in place of a Look.
PRUNED = 254
NOTHING = 255  # A gap, or no pad at all.

# The square under a pad.
PLAIN = 0  # The board is not chequered.
LIGHT_SQUARE = 1
DARK_SQUARE = 2

PHASES = 12  # Of a change. Each is a tile that is kept ready.
MOST_PIXELS = 6_000_000  # Of tiles kept ready.
LEAST_DIGITS = 11  # Layout units. Smaller digits cannot be read, and would only hide the colours.

# Shares of their usual size.
CHEQUERED_PAD = 0.76  # So that its square shows round it.
PALE_PAD = 0.76
STORMY_PAD = 0.74  # So that the storm shows round it.
HIDDEN_SIZE = 0.75  # A square of this size is hidden under a disc.
QUIET_DIGITS = 0.84
LETTER = 0.66  # Before a number, as in f=7.


class Face(NamedTuple):
    look: int
    square: int = PLAIN
    storm: int = 0  # Its cost, if the pad has one.
    label: Label | None = None
    former: "Face | None" = None  # While the tile changes: the face that it had,
    phase: int = 0  # and how many of PHASES have passed.


def pad_size(room: float) -> int:
    """The width in pixels of a pad that has `room`, less the gap round it."""
    return round(room) - 2 * max(round(room * 0.045), 1)


def digit_size(cell: float, digits: float) -> int:
    return round(min(cell * 0.42 + 3, cell * 1.12 / max(digits, 1)))


@lru_cache(maxsize=400)
def label_sprite(label: Label, cell: float, ink: Colour, font: str = fonts.BOLD) -> Surface:
    """A label, to be centred on a pad whose cell is `cell` pixels wide."""
    pixels = digit_size(cell * (0.88 if label.small_print else 1), label.width)
    number = fonts.rendered(label.number, font, pixels, ink)
    if not label.letter:
        return number
    letter = fonts.rendered(label.prefix, fonts.MEDIUM, round(pixels * LETTER), ink)
    sprite = Surface((round(cell * 1.2), round(cell * 1.2)), pygame.SRCALPHA)
    x, y = sprite.get_rect().center
    if label.small_print:
        small_pixels = round(cell * min(0.26, 1.05 / len(label.small_print)))
        small_print = fonts.rendered(label.small_print, fonts.MEDIUM, small_pixels, ink)
        sprite.blit(small_print, small_print.get_rect(center=(x, y + round(0.2 * cell))))
        y -= round(0.11 * cell)
    left = x - (letter.get_width() + number.get_width()) // 2
    letter_place = sprite.blit(letter, letter.get_rect(midleft=(left, y)))
    sprite.blit(number, number.get_rect(midleft=(letter_place.right, y)))
    return sprite


@lru_cache(maxsize=1)
def tiles_for(theme: Theme, size: int, share: float) -> "Tiles":
    """The store of tiles for a theme and a size. The last one is kept, with its tiles."""
    return Tiles(theme, size, share)


class Tiles(dict[Face, Surface]):
    """Tiles of one size. Each is drawn when first asked for."""

    def __init__(self, theme: Theme, size: int, share: float) -> None:
        self._theme = theme
        self._size = size
        self._room = size * share  # For the pad on a tile.
        self._label_places: dict[Face, Rect] = {}
        self._caps: dict[Face, Surface] = {}

    def __missing__(self, face: Face) -> Surface:
        if len(self) * self._size**2 > MOST_PIXELS:
            self.clear()
            self._label_places.clear()
            self._caps.clear()
        tile = shapes.opaque(self._size, self._size, self._background(face))
        if face.former:
            self._paint_change(tile, face, face.former)
        elif face.label:
            unlabelled = self[face._replace(label=None)]
            tile.blit(unlabelled, (0, 0))
            self._write(tile, face, face.label)
        else:
            self._paint(tile, face)
        self[face] = tile
        return tile

    def _paint_change(self, tile: Surface, face: Face, former: Face) -> None:
        """A new pad grows into place, and a new shape grows out from under the old one."""
        final = face._replace(former=None, phase=0)
        share = face.phase / PHASES
        label_place = self.cap(final)[1] if face.label else Rect(0, 0, 0, 0)
        if former.look == Look.EMPTY:
            tile.blit(self[former], (0, 0))
            self._stamp(tile, self.grown(final, share))
        elif shape_of(former.look) != shape_of(face.look) and face.look != Look.COVERED:
            self._stamp(tile, self.grown(final, HIDDEN_SIZE + (1 - HIDDEN_SIZE) * share))
            self._stamp(tile, self.grown(former, 1 - share))
        else:
            tile.blit(self[former], (0, 0))
            tile.blit(shapes.faded(self[final], share), (0, 0))
        self._label_places[face] = label_place

    def grown(self, face: Face, share: float) -> Surface:
        sprite = Surface((self._size, self._size), pygame.SRCALPHA)
        self._paint(sprite, face)
        if face.label:
            self._write(sprite, face, face.label)
        size = max(round(self._size * share), 1)
        return pygame.transform.smoothscale(sprite, (size, size))

    def cap(self, face: Face) -> tuple[Surface, Rect]:
        """The patch of a tile that holds its number, to lay over lines, and its place."""
        tile = self[face]
        place = self._label_places[face]
        if face not in self._caps:
            cap = Surface(place.size, pygame.SRCALPHA)
            cap.blit(tile, (0, 0), place)
            mask = Surface(place.size, pygame.SRCALPHA)
            shapes.fill_rounded(mask, mask.get_rect(), self._size // 8, WHITE)
            cap.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            self._caps[face] = cap
        return self._caps[face], place

    def _background(self, face: Face) -> Colour:
        """The colour round the pad. It is faint where the search may not go."""
        theme = self._theme
        if face.look == NOTHING:
            return theme.background
        if face.storm:
            return theme.fills[Look.STORM]
        colours = {
            PLAIN: theme.background,
            LIGHT_SQUARE: theme.light_square,
            DARK_SQUARE: theme.dark_square,
        }
        if face.look in (PRUNED, Look.FORBIDDEN):
            return blend(colours[face.square], theme.background, 0.7)
        return colours[face.square]

    def _paint(self, tile: Surface, face: Face) -> None:
        """Draws the pad's shape. A bare pad on a square or in a storm needs none."""
        theme = self._theme
        look = face.look
        is_chequered = face.square != PLAIN
        room = self._room
        if is_chequered:
            room = min(room, self._size * CHEQUERED_PAD)
        if look in PALE_LOOKS.values():
            room = min(room, self._size * PALE_PAD)
        if face.storm:
            room = min(room, self._size * STORMY_PAD)
        pad = pad_size(room)
        is_bare = look in (Look.EMPTY, Look.COVERED)
        if face.storm and look in (Look.EMPTY, PRUNED):
            self._write_cost(tile, face.storm)
        has_own_ground = is_chequered or face.storm
        if look == NOTHING or (has_own_ground and (is_bare or look == PRUNED)):
            return
        if is_bare:
            edge = max(round(pad / 45), 1)
            self._stamp(tile, shapes.shape("square", pad, theme.pad_edge))
            self._stamp(tile, shapes.shape("square", pad - 2 * edge, theme.inside))
        elif look == PRUNED:
            self._stamp(tile, shapes.shape("square", pad, theme.outside))
        else:
            self._stamp(tile, pad_sprite(theme, look, pad))

    def _write_cost(self, tile: Surface, cost: int) -> None:
        label = Label(f"+{cost}")
        if digit_size(self._size, label.width) >= LEAST_DIGITS:
            self._stamp(tile, label_sprite(label, self._size, ink_for(self._theme, Look.STORM)))

    def _write(self, tile: Surface, face: Face, label: Label) -> None:
        ink = ink_for(self._theme, face.look)
        if face.square != PLAIN and face.look == Look.EMPTY:
            ink = self._theme.ink  # The muted one is lost on a dark square.
        room = min(self._room, self._size * QUIET_DIGITS) if face.storm else self._room
        if unshaded(face.look) in QUIET_LOOKS:
            font = fonts.REGULAR if face.look == Look.EMPTY else fonts.MEDIUM
            sprite = label_sprite(label, room * QUIET_DIGITS, ink, font)
        else:
            sprite = label_sprite(label, room, ink)
        rim = 2 * max(int(self._size / 16), 2)
        inked = self._stamp(tile, sprite)
        self._label_places[face] = inked.inflate(rim, rim).clip(tile.get_rect())

    def _stamp(self, tile: Surface, sprite: Surface) -> Rect:
        corner = (self._size - sprite.get_width()) // 2, (self._size - sprite.get_height()) // 2
        tile.blit(sprite, corner)
        return sprite.get_bounding_rect().move(corner)
