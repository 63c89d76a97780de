"""The board from far out, where a pad is a block of pixels.

Each pixel holds a look, which a palette turns into a colour. It is copied from a table of the
looks, which is as small as the number of pads in view.
"""

from functools import cache

import numpy as np
import pygame

from visualizer.replay.looks import SHADES, Look, Looks
from visualizer.replay.recording.pad_index import Indices
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.tiles import NOTHING, PRUNED
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.theme import Colour, Theme, blend

GRID_CELL = 6  # Pixels a pad, before the interface's scale, from which pads have gaps.
GRID = 253  # In place of a Look: the line between two empty pads.
PALETTE_SIZE = 256
BLENDS = range(Look.PILED + SHADES, GRID)  # The entries of the palette that no look uses.


def draw(pen: Pen, viewport: Viewport, former: Viewport, share: float) -> None:
    has_gaps = pen.cell >= GRID_CELL * pen.scale
    table = _table(viewport.looks, has_gaps)
    palette = _palette(pen.theme).copy()
    if former is not viewport:
        _blend(table, _table(former.looks, has_gaps), share, palette)
    columns = _places_in_table(viewport.column_of_pixel, has_gaps)
    rows = _places_in_table(viewport.row_of_pixel, has_gaps)
    pixels = table.take(columns, axis=1).take(rows, axis=0)
    picture = pygame.image.frombuffer(pixels.data, (len(columns), len(rows)), "P")
    picture.set_palette(palette)
    pen.surface.blit(picture, (0, 0))


def _blend(table: Looks, former: Looks, share: float, palette: list[Colour]) -> None:
    """Gives each kind of change a spare entry of the palette, with a colour between its two."""
    differs = table != former
    changes = former[differs].astype(np.uint16) * PALETTE_SIZE + table[differs]
    entry_of = (np.arange(PALETTE_SIZE**2) % PALETTE_SIZE).astype(np.uint8)
    for entry, change in zip(BLENDS, np.flatnonzero(np.bincount(changes)).tolist(), strict=False):
        old, new = divmod(change, PALETTE_SIZE)
        palette[entry] = blend(palette[old], palette[new], share)
        entry_of[change] = entry
    table[differs] = entry_of[changes]


def _places_in_table(pad_of_pixel: Indices, has_gaps: bool) -> Indices:
    """For each pixel along an axis, its place in the table. A pad's first pixel is its gap."""
    if not has_gaps:
        return pad_of_pixel
    is_gap = np.diff(pad_of_pixel, prepend=pad_of_pixel[0]) != 0
    return np.where(is_gap, 2 * pad_of_pixel + 1, 2 * pad_of_pixel)


def _table(looks: Looks, has_gaps: bool) -> Looks:
    """The looks, with a row and a column for each gap. Expanded pads join up, with no gaps."""
    if not has_gaps:
        return looks.copy()
    gaps = looks.copy()
    gaps[(looks < Look.DONE) | (looks == PRUNED)] = NOTHING
    gaps[looks == Look.EMPTY] = GRID
    table = gaps.repeat(2, axis=0).repeat(2, axis=1)
    table[::2, ::2] = looks
    return table


@cache
def _palette(theme: Theme) -> list[Colour]:
    """The colour of each value that a pixel can hold."""
    colours = theme.fills | {PRUNED: theme.outside, GRID: blend(theme.pad_edge, theme.inside, 0.4)}
    return [colours.get(look, theme.well) for look in range(PALETTE_SIZE)]
