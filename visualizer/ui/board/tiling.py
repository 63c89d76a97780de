"""The board from close by, where each pad is a tile."""

from bisect import bisect_left, bisect_right
from math import floor
from operator import neg

import numpy as np
from pygame import Rect, Surface

from solver.formula import Estimate
from visualizer.model.lenses import Lens
from visualizer.model.looks import Label, Look
from visualizer.model.recording.pad_index import Indices
from visualizer.model.stage.camera import Camera
from visualizer.scene import Show
from visualizer.ui.board.tiles import DARK_SQUARE, LEAST_DIGITS, Face, digit_size, tiles_for
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit import shapes
from visualizer.ui.kit.theme import Theme

SMALL_PRINT_CELL = 31  # Pixels a pad, before the interface's scale.


class Tiling:
    """Serves one view of the board, and after its first frame draws only what differs."""

    def __init__(self, theme: Theme, camera: Camera, viewport: Viewport, share: float) -> None:
        self._theme, self._camera, self._size = theme, camera, floor(camera.cell)
        self._tiles, self._room = tiles_for(theme, self._size, share), camera.cell * share
        half = self._size / 2 - 1e-6  # A rounding error must not open a seam.
        self._xs = [floor(camera.pixel(x, 0)[0] - half) for x in viewport.xs.tolist()]
        self._ys = [floor(camera.pixel(0, y)[1] - half) for y in viewport.ys.tolist()]
        self._drawn: tuple[Indices, dict[int, Face]] | None = None

    def choose_faces(self, viewport: Viewport, lens: Lens | None, shown: frozenset[str]) -> None:
        """Gives each cell a code, the same for cells that look the same."""
        cells = viewport.looks.astype(np.intp)
        if Show.CHEQUERED in shown:  # As on a chessboard, the bottom left corner is dark.
            cells += DARK_SQUARE - (viewport.xs + viewport.ys[:, np.newaxis]) % 2 << 8
        codes = np.flatnonzero(np.bincount(cells.ravel())).tolist()
        self._faces = {code: Face(code & 255, code >> 8) for code in codes}
        self._cells = cells
        self.has_numbers = False
        if lens and self._camera.is_numbered:
            self._add_numbers(viewport, lens)
            if Show.ESTIMATES in shown and lens.run.search.estimate:
                self._add_estimates(viewport, lens.run.search.estimate(lens.problem))

    def _add_estimates(self, viewport: Viewport, estimate: Estimate) -> None:
        xs, ys = viewport.xs.tolist(), viewport.ys.tolist()
        for row, column in np.argwhere(viewport.looks == Look.EMPTY).tolist():
            plain, h = int(self._cells[row, column]), estimate((xs[column], ys[row]))
            code = self._cells[row, column] = plain + (h + 1 << 10)
            self._faces[code] = Face(Look.EMPTY, plain >> 8, Label(str(h), letter="h"))

    def _add_numbers(self, viewport: Viewport, lens: Lens) -> None:
        camera, cells, faces = self._camera, self._cells, self._faces
        rows, columns, marks = viewport.marks(lens)
        is_uncovered = viewport.looks[rows, columns] != Look.COVERED
        rows, columns, marks = rows[is_uncovered], columns[is_uncovered], marks[is_uncovered]
        codes = cells[rows, columns] + (lens.label_codes(marks) + 1 << 10)
        samples = dict(zip(codes.tolist(), marks.tolist(), strict=True))
        labels = {code: lens.label(mark) for code, mark in samples.items()}
        longest = max((label.width for label in labels.values()), default=1)
        if digit_size(self._room / camera.print_scale, longest) < LEAST_DIGITS:
            return
        cells[rows, columns] = codes
        self.has_numbers = bool(labels)
        for code, face in faces.items():
            if face.look == Look.EMPTY and lens.empty_label:
                faces[code] = face._replace(label=Label(lens.empty_label))
        has_room_for_small_print = self._room >= SMALL_PRINT_CELL * camera.scale
        for code, label in labels.items():
            shown = label if has_room_for_small_print else label._replace(small_print="")
            faces[code] = Face(code & 255, code >> 8 & 3, shown)

    def draw(self, surface: Surface, drawn_over: list[Rect]) -> None:
        tiles = {code: self._tiles[face] for code, face in self._faces.items()}
        stale, self._drawn = self._stale(drawn_over), (self._cells, self._faces)
        if stale is None:
            self._draw_all(surface, tiles)
            return
        for rect in drawn_over if self._size != self._camera.cell else []:
            shapes.fill(surface, rect, self._theme.well)
        rows, columns = stale
        cells = zip(self._cells[stale].tolist(), columns.tolist(), rows.tolist(), strict=True)
        surface.blits([(tiles[code], (self._xs[x], self._ys[y])) for code, x, y in cells], False)

    def _stale(self, drawn_over: list[Rect]) -> tuple[Indices, ...] | None:
        """The rows and columns of the cells to draw again. None if all at once is quicker."""
        if self._drawn is None:
            return None
        cells, faces = self._drawn
        if any(faces.get(code, face) != face for code, face in self._faces.items()):
            return None
        is_stale = cells != self._cells
        for rect in drawn_over:
            is_stale[self._under(rect)] = True
        stale = is_stale.nonzero()
        return stale if len(stale[0]) < is_stale.size / 2 else None

    def _under(self, rect: Rect) -> tuple[slice, slice]:
        """The rows and the columns whose tiles meet `rect`."""
        xs, ys, size = self._xs, self._ys, self._size
        rows = bisect_right(ys, -rect.bottom, key=neg), bisect_left(ys, size - rect.top, key=neg)
        return slice(*rows), slice(bisect_right(xs, rect.left - size), bisect_left(xs, rect.right))

    def _draw_all(self, surface: Surface, tiles: dict[int, Surface]) -> None:
        """A row is tiled on a band, which stays in the processor's cache, and then copied."""
        # Tiles are whole pixels wide, so they may leave seams. The band's ground fills those.
        band = shapes.opaque(self._camera.width, self._size + 2, self._theme.well)
        corners, tiled = [(x, 0) for x in self._xs], None
        for row, y in zip(self._cells.tolist()[::-1], self._ys[::-1], strict=True):
            if row != tiled:  # Beyond the search, most rows are alike.
                band.blits(list(zip(map(tiles.__getitem__, row), corners, strict=True)), False)
            surface.blit(band, (0, y))
            tiled = row
        shapes.fill(surface, Rect(0, 0, band.get_width(), max(self._ys[-1], 0)), self._theme.well)

    def draw_numbers_again(self, surface: Surface, crossed: Rect) -> None:
        """Those that lines may have crossed, so that the lines pass under them."""
        caps = {code: self._tiles.cap(face) for code, face in self._faces.items() if face.label}
        rows, columns = self._under(crossed)
        for row, y in zip(self._cells[rows, columns].tolist(), self._ys[rows], strict=True):
            cells = zip(row, self._xs[columns], strict=True)
            own = ((caps[code], x) for code, x in cells if code in caps)
            surface.blits([(cap, (x + at.x, y + at.y)) for (cap, at), x in own], False)
