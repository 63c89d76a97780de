"""The board from far out, where a pad is a block of pixels."""

from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from visualizer.replay.looks import Look, Looks
from visualizer.replay.recording.pad_index import Indices
from visualizer.replay.stage.camera import Camera
from visualizer.ui.board.tiles import NOTHING, PRUNED
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.theme import Colour, Theme, blend

GRID_CELL = 6  # Pixels a pad, before the interface's scale, from which pads have gaps.
GRID = 253  # In place of a Look: the line between two empty pads.
PALETTE_SIZE = 256


class Pixels:
    """The pixels of one view of the board. After its first frame it draws only what differs.

    Each pixel holds a look, which a palette turns into a colour. It is copied from a table of
    the looks, which is as small as the number of pads in view.
    """

    def __init__(self, theme: Theme, camera: Camera, viewport: Viewport) -> None:
        self._looks = viewport.looks
        self._has_gaps = camera.cell >= GRID_CELL * camera.scale
        # For each pixel across and down: which pad it shows, and where that is in the table.
        self._pad_columns = viewport.column_of_pixel
        self._pad_rows = viewport.row_of_pixel
        self._table_columns = self._places_in_table(self._pad_columns)
        self._table_rows = self._places_in_table(self._pad_rows)
        table = self._table()
        self._pixels = table.take(self._table_columns, axis=1).take(self._table_rows, axis=0)
        size = camera.width, camera.height
        self._picture = pygame.image.frombuffer(self._pixels.data, size, "P")
        self._picture.set_palette(_palette(theme))
        self._unshown = [self._picture.get_rect()]

    def _places_in_table(self, pad_of_pixel: Indices) -> Indices:
        """For each pixel along an axis, its place in the table. A pad's first pixel is its gap."""
        if not self._has_gaps:
            return pad_of_pixel
        is_gap = np.diff(pad_of_pixel, prepend=pad_of_pixel[0]) != 0
        return np.where(is_gap, 2 * pad_of_pixel + 1, 2 * pad_of_pixel)

    def _table(self) -> Looks:
        """The looks, with a row and a column for each gap. Expanded pads join up, with no gaps."""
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
        """Takes the new looks, and repaints the rectangle round the pads that have changed."""
        differs = viewport.looks != self._looks
        self._looks = viewport.looks
        changed_xs = np.flatnonzero(differs.any(axis=0)[self._pad_columns])
        changed_ys = np.flatnonzero(differs.any(axis=1)[self._pad_rows])
        if len(changed_xs) == 0 or len(changed_ys) == 0:
            return
        xs = slice(changed_xs[0], changed_xs[-1] + 1)
        ys = slice(changed_ys[0], changed_ys[-1] + 1)
        looks = self._table().take(self._table_columns[xs], axis=1)
        self._pixels[ys, xs] = looks.take(self._table_rows[ys], axis=0)
        self._unshown.append(Rect(xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start))

    def draw(self, surface: Surface, drawn_over: list[Rect]) -> None:
        """Draws the pixels that have changed, and those that have been `drawn_over`."""
        stale = self._unshown + drawn_over
        self._unshown = []
        surface.blits([(self._picture, rect, rect) for rect in stale], doreturn=False)


@cache
def _palette(theme: Theme) -> list[Colour]:
    """The colour of each value that a pixel can hold."""
    colours = theme.fills | {PRUNED: theme.outside, GRID: blend(theme.pad_edge, theme.inside, 0.4)}
    return [colours.get(look, theme.well) for look in range(PALETTE_SIZE)]
