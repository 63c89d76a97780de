"""Bands of colour by hops: one layer to a band at first, and several when there are many."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from solver.formula import lower_bound
from visualizer.model.looks import SHADES, Look, Looks
from visualizer.model.recording.pad_index import Indices, view
from visualizer.model.recording.trace import Trace

MOST_BANDS = 7  # More shades of one colour than this cannot be told apart.


class Layers(NamedTuple):
    """Some neighbouring layers, of the search from the start (0) or from the target (1)."""

    first: int
    last: int
    end: int = 0


class Bands:
    """How each mark of a trace looks once it is expanded."""

    def __init__(self, trace: Trace) -> None:
        self.is_final = trace.is_complete
        if self.is_final and len(trace.marks):
            self.deepest = int(view(trace.marks.hops).max())
        else:
            self.deepest = lower_bound(trace.problem)(trace.problem.start)
        self.width = _round_width(-(-max(self.deepest, 1) // MOST_BANDS))
        self.count = -(-max(self.deepest, 1) // self.width)
        self._shades = np.arange(self.count) * (SHADES - 1) // max(self.count - 1, 1)
        self._looks = bytearray()

    def shade(self, hops: int) -> int:
        """The start shares the first band, so that the others end on round numbers."""
        return int(self._shades[min(max(hops - 1, 0) // self.width, self.count - 1)])

    def shades(self, hops: Indices) -> Indices:
        return self._shades.take((hops - 1) // self.width, mode="clip")

    def looks(self, trace: Trace, marked: int, ends_of: Callable[[Indices], Indices]) -> Looks:
        """Those of the first `marked` marks. They never change, so each is worked out once."""
        if (known := len(self._looks)) < marked:
            hops = view(trace.marks.hops)[known:marked]
            table = (Look.DONE + self.shades(np.arange(hops.max() + 1))).astype(np.uint8)
            looks = table.take(hops) + ends_of(np.arange(known, marked)).astype(np.uint8) * SHADES
            self._looks += looks.tobytes()
        return np.frombuffer(self._looks, np.uint8)[:marked].copy()


_bands: WeakKeyDictionary[Trace, Bands] = WeakKeyDictionary()


def bands_of(trace: Trace) -> Bands:
    """Until a search is recorded to its end, its depth is only an estimate."""
    if trace not in _bands or _bands[trace].is_final != trace.is_complete:
        _bands[trace] = Bands(trace)
    return _bands[trace]


def _round_width(least: int) -> int:
    step = 1 if least <= 5 else 5 * 10 ** max(len(str(least // 5)) - 1, 0)
    return -(-least // step) * step
