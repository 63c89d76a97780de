"""The board from far out, where a pad is a block of pixels."""

from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from visualizer.model.looks import Look, Looks
from visualizer.model.stage.camera import Camera
from visualizer.ui.board.tiles import NOTHING, PRUNED
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.theme import Colour, Theme, blend

GRID_CELL = 6  # Pixels a pad, before the interface's scale, from which pads have gaps.
GRID = 253  # Beside the looks: the line between two empty pads.


class Pixels:
    """Serves one view of the board, and after its first frame draws only what differs."""

    def __init__(self, theme: Theme, camera: Camera, viewport: Viewport) -> None:
        self._own = columns, rows = viewport.column_of_pixel, viewport.row_of_pixel
        self._has_gaps = camera.cell >= GRID_CELL * camera.scale
        if self._has_gaps:
            columns, rows = (2 * of + (np.diff(of, prepend=of[0]) != 0) for of in self._own)
        self._columns, self._rows, self._looks = columns, rows, viewport.looks
        self._pixels = self._table().take(columns, axis=1).take(rows, axis=0)
        size = camera.width, camera.height
        self._picture = pygame.image.frombuffer(self._pixels.data, size, "P")
        self._picture.set_palette(_palette(theme))
        self._unshown = [self._picture.get_rect()]

    def _table(self) -> Looks:
        """The looks, with a row and a column for each gap. The pads of a band have none."""
        looks = self._looks
        if not self._has_gaps:
            return looks
        gaps = looks.copy()
        gaps[(looks < Look.DONE) | (looks == PRUNED)] = NOTHING
        gaps[looks == Look.EMPTY] = GRID
        table = gaps.repeat(2, axis=0).repeat(2, axis=1)
        table[::2, ::2] = looks
        return table

    def choose_colours(self, viewport: Viewport) -> None:
        differs, self._looks = viewport.looks != self._looks, viewport.looks
        across, down = (
            np.flatnonzero(differs.any(axis=axis)[own]) for axis, own in enumerate(self._own)
        )
        if len(across) and len(down):
            xs, ys = slice(across[0], across[-1] + 1), slice(down[0], down[-1] + 1)
            looks = self._table().take(self._columns[xs], axis=1)
            self._pixels[ys, xs] = looks.take(self._rows[ys], axis=0)
            self._unshown.append(Rect(xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start))

    def draw(self, surface: Surface, drawn_over: list[Rect]) -> None:
        stale, self._unshown = [*self._unshown, *drawn_over], []
        surface.blits([(self._picture, rect, rect) for rect in stale], False)


@cache
def _palette(theme: Theme) -> list[Colour]:
    colours = theme.fills | {PRUNED: theme.outside, GRID: blend(theme.pad_edge, theme.inside, 0.4)}
    return [colours.get(code, theme.well) for code in range(256)]
