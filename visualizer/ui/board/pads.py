"""Draws the pads. The cost depends on the size of the pane, never on the size of the search."""

from functools import cache, lru_cache
from itertools import groupby
from math import floor
from operator import itemgetter

import numpy as np
import pygame
from pygame import Surface

from solver.area import Area
from solver.board import Board
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look, Looks
from visualizer.model.recording.pad_index import Indices
from visualizer.model.stage.camera import Camera
from visualizer.ui.board.tiles import NOTHING, OUTSIDE, tiles_for
from visualizer.ui.kit import shapes
from visualizer.ui.kit.theme import Colour, Theme

# Pixels a pad, before the interface's scale, from which each detail is drawn.
GRID_CELL, SHAPED_CELL, NUMBERED_CELL, SMALL_PRINT_CELL = 4, 13, 16, 31


class Viewport:
    """The look of each pad in view. Zoomed far out, one pad stands for its neighbours."""

    def __init__(self, camera: Camera, area: Area) -> None:
        block = 1 if camera.cell >= 2 else 2
        sizes = camera.width, camera.height
        columns, rows = (np.arange(size) // block * block + 0.5 for size in sizes)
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
        self._first_marks = np.zeros((0, 0), np.int32)
        if len(xs) and len(ys):
            self._first_marks = moment.run.index.sample(xs, ys)
            # Clipping sends marks still to come to the EMPTY at the end.
            self.looks[rows, columns] = lens.pad_looks.take(self._first_marks, mode="clip")

    def add_pads(self, pads: Indices, look: Look) -> None:
        xs, ys = pads[:, 0], pads[:, 1]
        seen = (xs >= self.xs[0]) & (xs <= self.xs[-1]) & (ys >= self.ys[0]) & (ys <= self.ys[-1])
        self.looks[np.searchsorted(self.ys, ys[seen]), np.searchsorted(self.xs, xs[seen])] = look

    def marks(self, lens: Lens) -> tuple[Indices, Indices, Indices]:
        """The row, the column and the newest mark of each reached pad in view."""
        moment, (rows, columns) = lens.moment, self._searched
        row, column = np.nonzero((self._first_marks > 0) & (self._first_marks <= moment.marked))
        marks = self._first_marks[row, column] - 1
        if moment.marked > moment.reached:
            marks = moment.latest[marks]
        return row + rows.start, column + columns.start, marks.astype(np.intp)


def _runs(ascending: Indices) -> tuple[Indices, Indices]:
    """The distinct values, and for each item which of them it is."""
    is_new = np.diff(ascending, prepend=ascending[0] - 1) > 0
    return ascending[is_new], np.cumsum(is_new) - 1


@lru_cache(maxsize=2)
def walls_of(board: Board) -> Indices:
    return np.array(list(filter(board.holds, board.blocked)), np.intp).reshape(-1, 2)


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
    cells, tiles = _tiles(theme, camera, viewport, lens)
    if size != camera.cell:  # The tiles then leave seams.
        surface.fill(theme.well)
    # Beyond the search most rows are alike, and one band is quicker to blit than its tiles.
    for row, alike in groupby(zip(cells.tolist(), ys, strict=False), key=itemgetter(0)):
        tops = [y for _, y in alike]
        band = shapes.opaque(camera.width, size, theme.well) if len(tops) > 2 else surface
        for y in tops if band is surface else [0]:
            band.blits([(tiles[cell], (x, y)) for x, cell in zip(xs, row, strict=False)], False)
        if band is not surface:
            surface.blits([(band, (0, y)) for y in tops], False)


def _tiles(
    theme: Theme, camera: Camera, viewport: Viewport, lens: Lens | None
) -> tuple[Indices, dict[int, Surface]]:
    """A code for each cell, the same for cells that look the same, and each code's tile."""
    ready, cells = tiles_for(theme, floor(camera.cell)), viewport.looks.astype(np.intp)
    tiles = {look: ready[look, "", ""] for look in set(viewport.looks.tobytes())}
    if lens is None or camera.cell < NUMBERED_CELL * camera.scale:
        return cells, tiles
    tiles[Look.EMPTY] = ready[Look.EMPTY, lens.empty_label, ""]
    has_small_print = camera.cell >= SMALL_PRINT_CELL * camera.scale
    rows, columns, marks = viewport.marks(lens)
    cells[rows, columns] += (lens.label_codes(marks) + 1) << 8
    for code, mark in dict(zip(cells[rows, columns].tolist(), marks.tolist(), strict=True)).items():
        number, small_print = lens.label(mark)
        tiles[code] = ready[code & 255, number, small_print * has_small_print]
    return cells, tiles
