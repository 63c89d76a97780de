"""Bands of colour by cost: one layer to a band at first, and several when there are many."""

from collections.abc import Callable
from math import ceil

import numpy as np

from solver.cost import SMALLEST_COST, Cost, simplest
from visualizer.replay.arrays import Indices, Ints, as_array
from visualizer.replay.looks import SHADES, Look, Looks
from visualizer.replay.recording.trace import Trace

MOST_BANDS = 8  # More shades than this cannot be told apart.


class Bands:
    """How each mark of a trace looks once it is expanded, on a scale up to `highest_cost`."""

    def __init__(self, trace: Trace, highest_cost: Cost) -> None:
        self.trace = trace
        self.highest_cost = highest_cost
        self._unit: Cost = 1 if trace.counts_hops or not highest_cost % 1 else SMALLEST_COST
        units = max(ceil(highest_cost / self._unit), 1)
        self.width = simplest(_round_width(ceil(units / MOST_BANDS)) * self._unit)
        self.count = ceil(units * self._unit / self.width)
        # The shade of each band, spread evenly from the palest to the deepest.
        self._shades = np.arange(self.count) * (SHADES - 1) // max(self.count - 1, 1)
        self._looks = bytearray()

    @property
    def all_shades(self) -> list[int]:
        return list(map(int, self._shades))

    def shade(self, cost: Cost) -> int:
        """The shade of a cost. The start shares the first band, so bands end on round numbers."""
        band = int(max(cost - self._unit, 0) // self.width)
        return int(self._shades[min(band, self.count - 1)])

    def shades(self, costs: Indices | Ints) -> Indices:
        units = np.rint(costs.astype(float) / float(self._unit)).astype(np.intp)
        bands: Indices = (units - 1) // int(self.width / self._unit)
        return self._shades.take(bands, mode="clip")

    def looks(self, marked: int, sides_of: Callable[[Indices], Indices]) -> Looks:
        """The expanded looks of the first `marked` marks.

        They never change, so each is worked out once.
        """
        known = len(self._looks)
        if known < marked:
            costs = as_array(self.trace.marks.cost)[known:marked]
            ends = sides_of(np.arange(known, marked)).astype(np.uint8)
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
