"""Draws the pads. The cost depends on the size of the pane, never on the size of the search."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import floor
from operator import itemgetter

import numpy as np
import pygame
from pygame import Rect, Surface

from solver.area import Area
from solver.board import Board
from solver.formula import Estimate
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look, Looks
from visualizer.model.recording.pad_index import Indices
from visualizer.model.scene import Show
from visualizer.model.stage.camera import Camera
from visualizer.ui.board.tiles import (
    DARK_SQUARE,
    LEAST_DIGITS,
    NOTHING,
    OUTSIDE,
    Face,
    digit_size,
    tiles_for,
)
from visualizer.ui.kit import shapes
from visualizer.ui.kit.theme import Colour, Theme

# Pixels a pad, before the interface's scale, from which each detail is drawn.
GRID_CELL, SMALL_PRINT_CELL = 6, 31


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

    def add_search(self, lens: Lens, pad_looks: Looks) -> None:
        moment = lens.moment
        rows, columns = self._searched = self.window(*moment.extent)
        xs, ys = self.xs[columns], self.ys[rows]
        self._first_marks = np.zeros((0, 0), np.int32)
        if len(xs) and len(ys):
            self._first_marks = moment.run.index.sample(xs, ys)
            # Clipping sends marks still to come to the EMPTY at the end.
            self.looks[rows, columns] = pad_looks.take(self._first_marks, mode="clip")

    def forbid(self, area: Area, keeps_to: Sequence[float]) -> None:
        """Marks the unreached pads of `area` that lie beyond the edges `keeps_to`."""
        is_forbidden = np.zeros(self.looks.shape, np.bool_)
        is_forbidden[self.window(*area.on_board().edges)] = True
        is_forbidden[self.window(*keeps_to)] = False
        self.looks[is_forbidden & (self.looks == Look.EMPTY)] = Look.FORBIDDEN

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


def draw_pixels(surface: Surface, theme: Theme, camera: Camera, viewport: Viewport) -> None:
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


class Tiling:
    """The zoomed-in board: a code for each cell, the same for cells that look the same."""

    def __init__(
        self,
        theme: Theme,
        camera: Camera,
        viewport: Viewport,
        lens: Lens | None,
        shown: frozenset[Show],
    ) -> None:
        self._theme, self._camera, self._size = theme, camera, floor(camera.cell)
        self._tiles = tiles_for(theme, self._size)
        half = self._size / 2 - 1e-6  # A rounding error must not open a seam.
        self._xs = [floor(camera.pixel(x, 0)[0] - half) for x in viewport.xs.tolist()]
        self._ys = [floor(camera.pixel(0, y)[1] - half) for y in viewport.ys.tolist()]
        cells = viewport.looks[:-1, :-1].astype(np.intp)
        if Show.CHEQUERED in shown:  # As on a chessboard, the bottom left corner is dark.
            cells += DARK_SQUARE - (viewport.xs + viewport.ys[:, np.newaxis]) % 2 << 8
        self._faces = {code: Face(code & 255, code >> 8) for code in np.unique(cells).tolist()}
        self._cells = cells
        if lens and camera.is_numbered:
            self._add_numbers(viewport, lens)
            if Show.ESTIMATES in shown and lens.run.search.estimate:
                self._add_estimates(viewport, lens.run.search.estimate(lens.problem))

    def _add_estimates(self, viewport: Viewport, estimate: Estimate) -> None:
        xs, ys = viewport.xs.tolist(), viewport.ys.tolist()
        for row, column in np.argwhere(viewport.looks[:-1, :-1] == Look.EMPTY).tolist():
            plain, h = int(self._cells[row, column]), estimate((xs[column], ys[row]))
            code = self._cells[row, column] = plain + (h + 1 << 10)
            self._faces[code] = Face(Look.EMPTY, plain >> 8, str(h))

    def _add_numbers(self, viewport: Viewport, lens: Lens) -> None:
        camera, cells, faces = self._camera, self._cells, self._faces
        rows, columns, marks = viewport.marks(lens)
        codes = cells[rows, columns] + (lens.label_codes(marks) + 1 << 10)
        samples = dict(zip(codes.tolist(), marks.tolist(), strict=True))
        labels = {code: lens.label(mark) for code, mark in samples.items()}
        longest = max((len(number) for number, _ in labels.values()), default=1)
        if digit_size(camera.cell, longest) < LEAST_DIGITS * camera.print_scale:
            return
        cells[rows, columns] = codes
        for code, face in faces.items():
            faces[code] = face._replace(number=lens.empty_label * (face.look == Look.EMPTY))
        has_small_print = camera.cell >= SMALL_PRINT_CELL * camera.scale
        for code, (number, small_print) in labels.items():
            faces[code] = Face(code & 255, code >> 8 & 3, number, small_print * has_small_print)

    def draw(self, surface: Surface) -> None:
        tiles = {code: self._tiles[face] for code, face in self._faces.items()}
        xs, well = self._xs, self._theme.well
        if self._size != self._camera.cell:  # The tiles then leave seams.
            surface.fill(well)
        # Beyond the search most rows are alike, and one band is quicker to blit than its tiles.
        rows = zip(self._cells.tolist(), self._ys, strict=True)
        for row, alike in groupby(rows, key=itemgetter(0)):
            tops = [y for _, y in alike]
            band = shapes.opaque(self._camera.width, self._size, well) if len(tops) > 2 else surface
            for y in tops if band is surface else [0]:
                band.blits([(tiles[cell], (x, y)) for x, cell in zip(xs, row, strict=True)], False)
            if band is not surface:
                surface.blits([(band, (0, y)) for y in tops], False)

    def draw_numbers_again(self, surface: Surface, crossed: Rect) -> None:
        """Those that lines may have crossed, so that the lines pass under them."""
        caps = {code: self._tiles.cap(face) for code, face in self._faces.items() if face.number}
        reach = crossed.inflate(self._size, self._size).move(-self._size // 2, -self._size // 2)
        columns = [(n, x) for n, x in enumerate(self._xs) if reach.left <= x <= reach.right]
        for row, y in zip(self._cells.tolist() if caps else [], self._ys, strict=False):
            if reach.top <= y <= reach.bottom:
                own = ((caps[row[n]], x) for n, x in columns if row[n] in caps)
                surface.blits([(cap, (x + at.x, y + at.y)) for (cap, at), x in own], False)
