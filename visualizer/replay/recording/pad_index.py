"""Finds a trace's marks by place, a whole viewport at a time."""

import numpy as np

from solver.board import Pad
from visualizer.replay.arrays import NO_MARK, WORLD, Indices, Ints, as_array
from visualizer.replay.recording.trace import Trace


class PadIndex:
    """A grid over the search's area that holds the first mark of each pad."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        left, right, bottom, top = (int(min(max(edge, -WORLD), WORLD)) for edge in trace.area.edges)
        self._left = left
        self._bottom = bottom
        # Each pad's first mark, plus one. Untouched zeros cost no memory, so this can be huge.
        self._grid = np.zeros((top - bottom + 1, right - left + 1), np.int32)
        self._indexed = 0

    def add_new_marks(self, unless_fewer_than: int = 1) -> None:
        """Take in the marks recorded since the last call."""
        marks = self._trace.marks
        if len(marks) - self._indexed < unless_fewer_than:
            return
        fresh = slice(self._indexed, len(marks))
        self._indexed = len(marks)
        numbers = np.arange(fresh.start, fresh.stop, dtype=np.int32)
        columns = as_array(marks.x)[fresh] - self._left
        rows = as_array(marks.y)[fresh] - self._bottom
        height, width = self._grid.shape
        kept = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        kept &= as_array(marks.first)[fresh] == numbers
        self._grid[rows[kept], columns[kept]] = numbers[kept] + 1

    def first_mark(self, pad: Pad) -> int:
        """The first mark of `pad`, or NO_MARK if none has been taken in."""
        column, row = pad[0] - self._left, pad[1] - self._bottom
        height, width = self._grid.shape
        if 0 <= column < width and 0 <= row < height:
            return int(self._grid[row, column]) - 1
        return NO_MARK

    def sample(self, xs: Indices, ys: Indices) -> Ints:
        """First marks plus one (0 for none), a row for each of `ys`. All must be in the area."""
        columns = xs - self._left
        first, last = columns[0], columns[-1]
        strip: Ints = self._grid[ys - self._bottom, first : last + 1]
        if len(xs) != last - first + 1:  # Some columns are skipped.
            strip = strip.take(columns - first, axis=1)
        return strip
