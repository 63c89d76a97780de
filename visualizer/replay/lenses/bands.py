"""Bands of colour by cost: one layer to a band at first, and several when there are many."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

import numpy as np

from visualizer.replay.looks import SHADES, Look, Looks
from visualizer.replay.recording.pad_index import Indices, Ints, as_array
from visualizer.replay.recording.trace import Trace

MOST_BANDS = 8  # More shades than this cannot be told apart.


class Layers(NamedTuple):
    """Some neighbouring layers, of the search from the start (0) or from the target (1)."""

    first: int
    last: int
    end: int = 0


class Bands:
    """How each mark of a trace looks once it is expanded, on a scale up to `highest_cost`."""

    def __init__(self, trace: Trace, highest_cost: int) -> None:
        self.trace = trace
        self.highest_cost = highest_cost
        self.width = _round_width(ceil(max(highest_cost, 1) / MOST_BANDS))
        self.count = ceil(max(highest_cost, 1) / self.width)
        # The shade of each band, spread evenly from the palest to the deepest.
        self._shades = np.arange(self.count) * (SHADES - 1) // max(self.count - 1, 1)
        self._looks = bytearray()

    @property
    def all_shades(self) -> list[int]:
        return list(map(int, self._shades))

    def shade(self, cost: int) -> int:
        """The shade of a cost. The start shares the first band, so bands end on round numbers."""
        band = max(cost - 1, 0) // self.width
        return int(self._shades[min(band, self.count - 1)])

    def shades(self, costs: Indices | Ints) -> Indices:
        """Like `shade`, for many costs at once."""
        return self._shades.take((costs - 1) // self.width, mode="clip")

    def looks(self, marked: int, ends_of: Callable[[Indices], Indices]) -> Looks:
        """The expanded looks of the first `marked` marks.

        They never change, so each is worked out once.
        """
        known = len(self._looks)
        if known < marked:
            costs = as_array(self.trace.marks.cost)[known:marked]
            ends = ends_of(np.arange(known, marked)).astype(np.uint8)
            looks = (Look.DONE + self.shades(costs)).astype(np.uint8) + ends * SHADES
            self._looks += looks.tobytes()
        return np.frombuffer(self._looks, np.uint8)[:marked].copy()


def _round_width(least: int) -> int:
    """`least`, rounded up: above 5 to a multiple of 5, above 50 to one of 50, and so on."""
    if least <= 5:
        return least
    step = 5
    while step * 10 <= least:
        step *= 10
    return ceil(least / step) * step
