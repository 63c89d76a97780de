"""Draws the pads. The cost depends on the size of the pane, never on the size of the search."""

from functools import cache, lru_cache
from math import floor

import numpy as np
import pygame
from pygame import Surface

from solver.area import Area
from solver.board import Pad
from visualizer.model.camera import Camera
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.pad_index import Indices, Looks
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.theme import SHAPES, Colour, Theme, blend

# Pixels a pad, before the interface's scale, from which each detail is drawn.
GRID_CELL, SHAPED_CELL, NUMBERED_CELL, SMALL_PRINT_CELL = 4, 13, 17, 38
OUTSIDE, NOTHING = 254, 255  # Beside the looks: a pruned pad, and a gap or no pad at all.


class Viewport:
    """The look of each pad in view. Zoomed far out, one pad stands for its neighbours."""

    def __init__(self, camera: Camera, area: Area) -> None:
        block = 1 if camera.cell >= 2 else 2
        columns, rows = (
            np.arange(size) // block * block + 0.5 for size in (camera.width, camera.height)
        )
        # The same arithmetic as Camera.pad_at, so that a click lands on the pad that it seems to.
        xs = np.floor(camera.x + (columns - camera.width / 2) / camera.cell + 0.5).astype(np.intp)
        ys = np.floor(camera.y - (rows - camera.height / 2) / camera.cell + 0.5).astype(np.intp)
        self.xs, self.column_of_pixel = _runs(xs)
        self.ys, rows_upward = _runs(ys[::-1])
        self.row_of_pixel = rows_upward[::-1]
        # The spare last row and column are for the gaps between pads.
        self.looks: Looks = np.full((len(self.ys) + 1, len(self.xs) + 1), NOTHING, np.uint8)
        self.looks[self.window(*Area(area.board).on_board().edges)] = OUTSIDE
        self.looks[self.window(*area.on_board().edges)] = Look.EMPTY

    def window(self, left: float, right: float, bottom: float, top: float) -> tuple[slice, slice]:
        rows = slice(*np.searchsorted(self.ys, (bottom, top + 1)))
        return rows, slice(*np.searchsorted(self.xs, (left, right + 1)))

    def add_search(self, lens: Lens) -> None:
        moment = lens.moment
        rows, columns = self._searched = self.window(*moment.extent)
        xs, ys = self.xs[columns], self.ys[rows]
        if len(xs) and len(ys):
            self._first_marks = moment.run.index.sample(xs, ys)
            # Clipping sends marks still to come to the EMPTY at the end.
            self.looks[rows, columns] = lens.pad_looks.take(self._first_marks, mode="clip")

    def add_pads(self, pads: Indices, look: Look) -> None:
        xs, ys = pads[:, 0], pads[:, 1]
        seen = (xs >= self.xs[0]) & (xs <= self.xs[-1]) & (ys >= self.ys[0]) & (ys <= self.ys[-1])
        self.looks[np.searchsorted(self.ys, ys[seen]), np.searchsorted(self.xs, xs[seen])] = look

    def marks(self, lens: Lens) -> list[tuple[int, int, int]]:
        """The row, the column and the newest mark of each reached pad in view."""
        moment, (rows, columns) = lens.moment, self._searched
        if rows.start == rows.stop or columns.start == columns.stop:
            return []
        row, column = np.nonzero((self._first_marks > 0) & (self._first_marks <= moment.marked))
        marks = self._first_marks[row, column] - 1
        if moment.marked > moment.reached:
            marks = moment.latest[marks]
        row, column = row + rows.start, column + columns.start
        return list(zip(row.tolist(), column.tolist(), marks.tolist(), strict=True))


def _runs(ascending: Indices) -> tuple[Indices, Indices]:
    """The distinct values, and for each item which of them it is."""
    is_new = np.diff(ascending, prepend=ascending[0] - 1) > 0
    return ascending[is_new], np.cumsum(is_new) - 1


@lru_cache(maxsize=2)
def as_array(pads: frozenset[Pad]) -> Indices:
    return np.array(list(pads), np.intp).reshape(-1, 2)


def draw(
    surface: Surface, theme: Theme, camera: Camera, viewport: Viewport, lens: Lens | None
) -> None:
    if camera.cell >= SHAPED_CELL * camera.scale:
        _draw_shapes(surface, theme, camera, viewport, lens)
    else:
        _draw_pixels(surface, theme, camera, viewport)


def _draw_pixels(surface: Surface, theme: Theme, camera: Camera, viewport: Viewport) -> None:
    columns, rows = viewport.column_of_pixel, viewport.row_of_pixel
    if camera.cell >= GRID_CELL * camera.scale:
        columns, rows = (np.where(np.diff(of, prepend=of[0]), -1, of) for of in (columns, rows))
    pixels = viewport.looks.take(columns, axis=1).take(rows, axis=0)
    picture = pygame.image.frombuffer(pixels.data, (camera.width, camera.height), "P")
    picture.set_palette(_palette(theme))
    surface.blit(picture, (0, 0))


@cache
def _palette(theme: Theme) -> list[Colour]:
    colours = theme.fills | {OUTSIDE: theme.outside}
    return [colours.get(code, theme.well) for code in range(256)]


def _draw_shapes(
    surface: Surface, theme: Theme, camera: Camera, viewport: Viewport, lens: Lens | None
) -> None:
    size = floor(camera.cell)
    xs = [floor(camera.pixel(x, 0)[0] - size / 2) for x in viewport.xs.tolist()]
    ys = [floor(camera.pixel(0, y)[1] - size / 2) for y in viewport.ys.tolist()]
    looks = viewport.looks.tolist()
    is_numbered = lens is not None and camera.cell >= NUMBERED_CELL * camera.scale
    empty_label = lens.empty_label if lens and is_numbered else ""
    tiles = {look: _tile(theme, look, size, empty_label) for look in set(viewport.looks.tobytes())}
    surface.fill(theme.well)
    for y, row in zip(ys, looks, strict=False):
        surface.blits([(tiles[look], (x, y)) for x, look in zip(xs, row, strict=False)], False)
    if lens and is_numbered:
        has_small_print = camera.cell >= SMALL_PRINT_CELL * camera.scale
        labels = []
        for row, column, mark in viewport.marks(lens):
            number, small = lens.label(mark)
            ink = theme.inks[looks[row][column]]
            sprite, dx, dy = _label(number, small if has_small_print else "", size, ink)
            labels.append((sprite, (xs[column] + dx, ys[row] + dy)))
        surface.blits(labels, False)


def pad_size(cell: int) -> int:
    """The pad itself, without the gap round it."""
    return cell - 2 * max(round(cell * 0.045), 1)


@lru_cache(maxsize=160)
def _tile(theme: Theme, look: int, size: int, empty_label: str) -> Surface:
    """A whole cell, opaque, since those blit fastest."""
    tile = Surface((size, size), depth=32)
    tile.fill(theme.well)

    def stamp(sprite: Surface) -> None:
        tile.blit(sprite, ((size - sprite.get_width()) // 2, (size - sprite.get_height()) // 2))

    pad = pad_size(size)
    if look == Look.EMPTY:
        stamp(shapes.shape("square", pad, blend(theme.line, theme.inside, 0.35)))
        stamp(shapes.shape("square", pad - 2, theme.inside))
        stamp(fonts.rendered(empty_label, fonts.REGULAR, round(size * 0.42), theme.muted))
    elif look != NOTHING:
        stamp(shapes.shape(SHAPES.get(look, "square"), pad, _palette(theme)[look]))
    return tile


def digit_size(cell: float, digits: int) -> int:
    return round(min(cell * 0.34 + 4, cell * 1.12 / max(digits, 1)))


@lru_cache(maxsize=6_000)
def _label(number: str, small_print: str, size: int, ink: Colour) -> tuple[Surface, int, int]:
    """The digits for a pad, and where in its cell they go."""
    sprite = fonts.rendered(
        number, fonts.BOLD, digit_size(size * (0.88 if small_print else 1), len(number)), ink
    )
    if small_print:
        small = fonts.rendered(
            small_print, fonts.MEDIUM, round(size * min(0.23, 1.15 / len(small_print))), ink
        )
        large, overlap = sprite, round(size * 0.07)
        width = max(large.get_width(), small.get_width())
        sprite = Surface(
            (width, large.get_height() + small.get_height() - overlap), pygame.SRCALPHA
        )
        sprite.blit(large, ((width - large.get_width()) // 2, 0))
        sprite.blit(small, ((width - small.get_width()) // 2, large.get_height() - overlap))
    return sprite, (size - sprite.get_width()) // 2, (size - sprite.get_height()) // 2
