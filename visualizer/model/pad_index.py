"""Finds a trace's marks by place, a whole viewport at a time."""

from array import array

import numpy as np
from numpy.typing import NDArray

from solver.board import REACH, Pad
from solver.formula import lower_bound
from solver.search import Frontier
from solver.trace import NO_MARK, Trace
from visualizer.model.looks import SHADES, Look

WORLD = REACH + 600  # The camera stays within this distance of (0, 0).

Ints = NDArray[np.int32]
Indices = NDArray[np.intp]
Looks = NDArray[np.uint8]


def view(column: "array[int]") -> Ints:
    """A trace's column, without a copy. Never keep it: the column cannot grow while it lives."""
    return np.frombuffer(column, np.int32)


class PadIndex:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        left, right, bottom, top = (int(min(max(edge, -WORLD), WORLD)) for edge in trace.area.edges)
        self._left, self._bottom = left, bottom
        # Each pad's first mark, plus one. Untouched zeros cost no memory, so this can be huge.
        self._grid = np.zeros((top - bottom + 1, right - left + 1), np.int32)
        self._depth = lower_bound(trace.problem)(trace.problem.start) + 1
        self.from_target = bytearray()  # For each mark, whether it grew from the target.
        self.finished_looks = bytearray()  # For each mark, how it looks once it is expanded.

    def catch_up(self, unless_fewer_than: int = 1) -> None:
        """Take in the marks recorded since the last call."""
        marks = self._trace.marks
        if len(marks) - len(self.from_target) < unless_fewer_than:
            return
        fresh = slice(len(self.from_target), len(marks))
        numbers = np.arange(fresh.start, fresh.stop, dtype=np.int32)
        columns, rows = view(marks.x)[fresh] - self._left, view(marks.y)[fresh] - self._bottom
        height, width = self._grid.shape
        kept = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        kept &= view(marks.first)[fresh] == numbers
        self._grid[rows[kept], columns[kept]] = numbers[kept] + 1

        far = np.zeros(len(numbers), np.uint8)
        if self._trace.search.frontier is Frontier.BOTH_ENDS:
            # The ends take turns, a round each. Marks 0 and 1 are the ends themselves.
            rounds = np.searchsorted(view(self._trace.round_steps), view(marks.step)[fresh])
            far[:] = np.where(numbers < 2, numbers, (rounds - 1) % 2)
        shades = np.minimum(view(marks.hops)[fresh] * (SHADES - 1) // self._depth, SHADES - 1)
        looks = np.where(far, Look.FAR_DONE, Look.DONE) + shades
        self.from_target += far.tobytes()
        self.finished_looks += looks.astype(np.uint8).tobytes()

    def first_mark(self, pad: Pad) -> int:
        column, row = pad[0] - self._left, pad[1] - self._bottom
        height, width = self._grid.shape
        inside = 0 <= column < width and 0 <= row < height
        return int(self._grid[row, column]) - 1 if inside else NO_MARK

    def sample(self, xs: Indices, ys: Indices) -> Ints:
        """First marks plus one (0 for none), a row for each of `ys`. All must be in the area."""
        columns = xs - self._left
        first, last = columns[0], columns[-1]
        strip = self._grid[ys - self._bottom, first : last + 1]
        return strip if len(xs) == last - first + 1 else strip.take(columns - first, axis=1)
