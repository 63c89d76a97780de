"""The board from close by, where each pad is a tile.

Each cell in view has a code: one integer that packs all that its tile shows, so that numpy can
compare two moments at once. From its lowest bit up, a code has four parts:

    look     8 bits    a Look or one of its shades, or PRUNED or NOTHING
    square   2 bits    PLAIN, LIGHT_SQUARE or DARK_SQUARE
    storm    7 bits    the cost of its storm, or 0
    label    the rest  0 for no label of its own, or else a number for the label, plus 1
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from math import floor
from operator import neg
from typing import TYPE_CHECKING, TypeVar

import numpy as np
from pygame import Rect, Surface

from solver.graph import Estimate
from solver.steps import NEW
from visualizer.replay.arrays import NO_MARK, Indices
from visualizer.replay.looks import Label, Look
from visualizer.replay.stage.picture import Picture, Transition
from visualizer.replay.stage.playhead import eased
from visualizer.scene import Show
from visualizer.ui.board.tiles import (
    DARK_SQUARE,
    LEAST_DIGITS,
    LIGHT_SQUARE,
    PHASES,
    Face,
    digit_size,
    tiles_for,
)
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit import shapes
from visualizer.ui.kit.colours import Theme

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer

LABELLED = 0.6  # The size from which a pad in flight shows its number.
SMALL_PRINT_CELL = 31  # Pixels a pad, before the interface's scale.

# The parts of a cell's code.
LOOK_BITS = 8
SQUARE_BITS = 2
STORM_BITS = 7
LOOK_MASK = (1 << LOOK_BITS) - 1
SQUARE_MASK = (1 << SQUARE_BITS) - 1
STORM_MASK = (1 << STORM_BITS) - 1
SQUARE_SHIFT = LOOK_BITS
STORM_SHIFT = SQUARE_SHIFT + SQUARE_BITS
LABEL_SHIFT = STORM_SHIFT + STORM_BITS

CellCodes = TypeVar("CellCodes", int, Indices)  # One code, or an array of them.


def _with_square(codes: Indices, squares: Indices) -> Indices:
    return codes + (squares << SQUARE_SHIFT)


def _with_label(codes: CellCodes, label_codes: CellCodes) -> CellCodes:
    """`codes`, with their label part filled in. Adding 1 tells the label 0 from no label."""
    return codes + ((label_codes + 1) << LABEL_SHIFT)


def _face_of(code: int, label: Label | None = None) -> Face:
    """The face whose look, square and storm are packed in `code`, and which has `label`."""
    return Face(
        look=code & LOOK_MASK,
        square=(code >> SQUARE_SHIFT) & SQUARE_MASK,
        storm=(code >> STORM_SHIFT) & STORM_MASK,
        label=label,
    )


class Tiling:
    def __init__(self, theme: Theme, picture: Picture, viewport: Viewport, share: float) -> None:
        camera = picture.camera
        self._theme = theme
        self._camera = camera
        self._size = floor(camera.cell)  # Of a tile, in pixels.
        self._room = camera.cell * share  # For the pad on a tile.
        self._tiles = tiles_for(theme, self._size, share)
        half = self._size / 2 - 1e-6  # A rounding error must not open a seam.
        # In pixels: the left of each column, and the top of each row from the bottom row up.
        self._lefts = [floor(camera.pixel(x, 0)[0] - half) for x in viewport.xs.tolist()]
        self._tops = [floor(camera.pixel(0, y)[1] - half) for y in viewport.ys.tolist()]
        self._choose_faces(viewport, viewport.explainer, picture.scene.shown)

    def _choose_faces(
        self, viewport: Viewport, explainer: Explainer | None, shown: frozenset[str]
    ) -> None:
        """Gives each cell a code, the same for cells that look the same, and each code a face."""
        codes = viewport.looks + (viewport.storms.astype(np.intp) << STORM_SHIFT)
        if Show.CHEQUERED in shown:  # As on a chessboard, the bottom left corner is dark.
            is_dark = (viewport.xs + viewport.ys[:, np.newaxis]) % 2 == 0
            codes = _with_square(codes, np.where(is_dark, DARK_SQUARE, LIGHT_SQUARE))
        codes_in_use = np.flatnonzero(np.bincount(codes.ravel())).tolist()
        self._faces = {code: _face_of(code) for code in codes_in_use}
        self._codes = codes
        self.has_numbers = False
        if explainer and self._camera.is_numbered:
            self._add_numbers(viewport, explainer)
            if Show.ESTIMATES in shown and explainer.trace.estimate:
                self._add_estimates(viewport, explainer.trace.estimate)

    def _add_estimates(self, viewport: Viewport, estimate: Estimate) -> None:
        xs = viewport.xs.tolist()
        ys = viewport.ys.tolist()
        is_bare = (viewport.looks == Look.EMPTY) & (viewport.storms == 0)
        for row, column in np.argwhere(is_bare).tolist():
            hops_left = int(estimate((xs[column], ys[row])))
            code = _with_label(int(self._codes[row, column]), hops_left)
            self._codes[row, column] = code
            self._faces[code] = _face_of(code, Label(str(hops_left), letter="h"))

    def _add_numbers(self, viewport: Viewport, explainer: Explainer) -> None:
        """Labels the reached pads, unless the longest label would be too small to read."""
        rows, columns, marks = viewport.marks(explainer)
        is_uncovered = viewport.looks[rows, columns] != Look.COVERED
        cells = rows[is_uncovered], columns[is_uncovered]
        marks = marks[is_uncovered]
        codes = _with_label(self._codes[cells], explainer.label_codes(marks))
        # Marks with the same code have the same label, so any one of them will do.
        mark_of_code = dict(zip(codes.tolist(), marks.tolist(), strict=True))
        labels = {code: explainer.label(mark) for code, mark in mark_of_code.items()}
        longest = max((label.width for label in labels.values()), default=1)
        if digit_size(self._room / self._camera.print_scale, longest) < LEAST_DIGITS:
            return
        self._codes[cells] = codes
        self.has_numbers = True
        for code, face in self._faces.items():
            if face.look == Look.EMPTY and explainer.empty_label and not face.storm:
                self._faces[code] = face._replace(label=Label(explainer.empty_label))
        has_room_for_small_print = self._room >= SMALL_PRINT_CELL * self._camera.scale
        for code, label in labels.items():
            if has_room_for_small_print:
                self._faces[code] = _face_of(code, label)
            else:
                self._faces[code] = _face_of(code, label._replace(small_print=""))

    def change_from(self, old: Tiling, viewport: Viewport, transition: Transition) -> None:
        explainer = viewport.explainer
        if explainer is None:
            return
        marks = np.full(self._codes.shape, NO_MARK)
        rows, columns, reached = viewport.marks(explainer)
        marks[rows, columns] = reached
        in_flight = {hop.landing for hop in transition.hops(explainer.trace) if hop.kind is NEW}
        codes: dict[Face, int] = {}
        for row, column in np.argwhere(self._codes != old._codes).tolist():
            mark = int(marks[row, column])
            face, new = old._faces[old._codes[row, column]], self._faces[self._codes[row, column]]
            share = (
                transition.share_of_change(explainer, mark)
                if mark != NO_MARK
                else transition.first_share
            )
            if new.look == Look.COVERED or (face.look == Look.NOW and transition.has_flights):
                share = 2 * share - 1  # It waits for the route to come, or for its hops to leave.
            has_landed = mark == NO_MARK or explainer.marks.pad(mark) not in in_flight
            if has_landed and (phase := round(eased(share) * PHASES)):
                face = new._replace(former=face, phase=phase)
            # Every other code is positive.
            self._codes[row, column] = codes.setdefault(face, -1 - len(codes))
        self._faces |= {code: face for face, code in codes.items()}

    def pad_in_flight(self, explainer: Explainer, mark: int, size: float) -> Surface:
        label = (
            explainer.label(mark)._replace(small_print="")
            if self.has_numbers and size > LABELLED
            else None
        )
        return self._tiles.grown(Face(int(explainer.mark_looks[mark]), label=label), size)

    def _under(self, rect: Rect) -> tuple[slice, slice]:
        # Bisecting needs a rising list, and the tops fall, so they are negated.
        first_row = bisect_right(self._tops, -rect.bottom, key=neg)
        end_row = bisect_left(self._tops, self._size - rect.top, key=neg)
        first_column = bisect_right(self._lefts, rect.left - self._size)
        end_column = bisect_left(self._lefts, rect.right)
        return slice(first_row, end_row), slice(first_column, end_column)

    def draw(self, surface: Surface) -> None:
        """Draws every row: first on a band, which stays in the processor's cache, then in place."""
        tiles = {code: self._tiles[face] for code, face in self._faces.items()}
        # Tiles are whole pixels wide, so they may leave seams. The band's ground fills those.
        band = shapes.opaque(self._camera.width, self._size + 2, self._theme.background)
        corners = [(left, 0) for left in self._lefts]
        row_on_band = None
        for row, top in zip(self._codes.tolist()[::-1], self._tops[::-1], strict=True):
            if row != row_on_band:  # Beyond the search, most rows are alike.
                row_of_tiles = [tiles[code] for code in row]
                band.blits(list(zip(row_of_tiles, corners, strict=True)), doreturn=False)
                row_on_band = row
            surface.blit(band, (0, top))
        above_top_row = Rect(0, 0, band.get_width(), max(self._tops[-1], 0))
        shapes.fill(surface, above_top_row, self._theme.background)

    def draw_numbers_again(self, surface: Surface, crossed: Rect) -> None:
        """Draws the numbers within `crossed` again, so that the lines there pass under them."""
        caps = {code: self._tiles.cap(face) for code, face in self._faces.items() if face.label}
        rows, columns = self._under(crossed)
        placed = []
        for row, top in zip(self._codes[rows, columns].tolist(), self._tops[rows], strict=True):
            for code, left in zip(row, self._lefts[columns], strict=True):
                if code in caps:
                    cap, place = caps[code]
                    placed.append((cap, (left + place.x, top + place.y)))
        surface.blits(placed, doreturn=False)
