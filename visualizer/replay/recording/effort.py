"""What a search has spent by each step: its time in hops tried, and its memory in waiting pads."""

from array import array

import numpy as np

from solver.steps import END
from visualizer.replay.recording.pad_index import as_array
from visualizer.replay.recording.trace import Trace


class Effort:
    """Counts from a trace what it did not count as it recorded."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._largest = array("i")  # The largest frontier so far, as each mark was made.

    def hops_tried(self, step: int) -> int:
        """How many hops have had a verdict, up to and including `step`."""
        trace = self._trace
        turns = trace.turns_by(step)
        if not turns:
            return 0
        if trace.kind(step) is END:
            step -= 1
        still_to_try = max(trace.last_hop_of(turns - 1) - step, 0)
        return int(as_array(trace.hop_counts)[:turns].sum()) - still_to_try

    def largest_frontier(self, step: int) -> int:
        """The most entries that have waited at once, up to and including `step`."""
        marked = self._trace.marked_by(step)
        if len(self._largest) < marked:
            self._catch_up(marked)
        return self._largest[marked - 1] if marked else 0

    def _catch_up(self, marked: int) -> None:
        """The frontier grows only as a mark is made, so its size is needed at no other step."""
        trace = self._trace
        marks = np.arange(len(self._largest), marked, dtype=np.int32)
        steps = as_array(trace.marks.step)[marks]
        sizes = marks + 1 - np.searchsorted(as_array(trace.cut_steps), steps)
        if not trace.search.backtracks:
            sizes -= np.searchsorted(as_array(trace.expansion_steps), steps)
        if trace.search.heeds_costs:  # A cheaper entry takes the place of the old one.
            sizes -= np.searchsorted(as_array(trace.revisions), marks, side="right")
        sizes[0] = max(sizes[0], self._largest[-1] if self._largest else 0)
        self._largest.frombytes(np.maximum.accumulate(sizes).astype(np.int32).tobytes())
