"""Finds walls by place, a whole viewport at a time."""

from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from solver.board import REACH, Pad
from visualizer.model.recording.pad_index import Indices


@lru_cache(maxsize=2)
def places_of(pads: frozenset[Pad]) -> tuple[Indices, Indices]:
    """Their rows and columns in the grid."""
    places = np.fromiter(chain.from_iterable(pads), np.intp) + REACH
    return places[1::2], places[::2]


class WallGrid:
    """Follows the walls on show by their differences, since a stroke changes few of many."""

    def __init__(self) -> None:
        self._pads: frozenset[Pad] = frozenset()
        self._grid = np.zeros((2 * REACH + 1, 2 * REACH + 1), np.bool_)  # Free until touched.

    def of(self, pads: frozenset[Pad]) -> NDArray[np.bool_]:
        if pads is not self._pads:
            self._grid[places_of(self._pads - pads)] = False
            self._grid[places_of(pads - self._pads if self._pads else pads)] = True
            self._pads = pads
        return self._grid


grid_of = WallGrid().of
