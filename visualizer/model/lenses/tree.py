"""The search tree at one moment: a row for each cost, each in the order reached."""

from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solver.board import Pad
from visualizer.model.lenses.bands import Layers
from visualizer.model.lenses.base import Lens
from visualizer.model.looks import Look
from visualizer.model.recording.pad_index import Indices, as_array
from visualizer.model.recording.trace import NO_MARK

MOST_SAMPLED = 500  # Of the waiting pads, to colour a bar by.


class Row(NamedTuple):
    layers: Layers
    size: int


class Node(NamedTuple):
    pad: Pad
    look: int
    row: int
    place: int
    parent: Pad | None


def _rows_of(sizes: Indices, width: int, end: int) -> list[Row]:
    """Where layers share rows, the first takes in layer 0 too, as the first band does."""
    if not len(sizes):
        return []
    starts = [0, *range(width + (width > 1), len(sizes), width)]
    spans = zip(starts, [*starts[1:], len(sizes)], np.add.reduceat(sizes, starts), strict=True)
    return [Row(Layers(first, stop - 1, end), int(size)) for first, stop, size in spans]


class Tree:
    """The start's rows run downward. A search from the target has its rows below, running up."""

    def __init__(self, lens: Lens) -> None:
        self._lens, self._marks, self._held = lens, lens.marks, lens.tree_marks()
        sizes = self._count()
        self.sizes = [np.trim_zeros(sizes[end::2], "b") for end in (0, 1)]
        self.total, self.depth = int(sizes.sum()), sum(map(len, self.sizes))

    def _keys(self, marks: Indices) -> Indices:
        """One number for a mark's cost and its end."""
        keys: Indices = 2 * as_array(self._marks.cost)[marks] + self._lens.ends_of(marks)
        return keys

    def _count(self) -> Indices:
        """The pads with each key: one for each mark, less the marks that have been replaced."""
        held = self._held
        made = np.bincount(self._keys(np.arange(held.start, held.stop)))
        replaced = as_array(self._lens.trace.replaced)[: len(self._lens.moment.revisions)]
        replaced = replaced[replaced >= held.start]
        return made - np.bincount(self._keys(replaced.astype(np.intp)), minlength=len(made))

    def rows(self, most: int) -> list[Row]:
        """From the top down. If there are more layers than `most`, several share a row."""
        width = 1 if self.depth <= most else self._row_width(-(-self.depth // max(most - 2, 1)))
        near, far = (_rows_of(own, width, end) for end, own in enumerate(self.sizes))
        return near + far[::-1]

    def _row_width(self, least: int) -> int:
        """A row must lie within one band of colour, or hold whole bands."""
        band = self._lens.bands.width
        within = (width for width in range(least, band) if band % width == 0)
        return next(within, -(-least // band) * band)

    @cached_property
    def nodes(self) -> list[Node]:
        """One for each pad, with a row for each layer. Ask only of a small tree."""
        marks, moment, looks = self._marks, self._lens.moment, self._lens.mark_looks
        newest = np.unique(moment.latest[as_array(marks.first)[self._held.start : self._held.stop]])
        taken, nodes = [0] * self.depth, []
        for mark, key in zip(
            newest.tolist(), self._keys(newest.astype(np.intp)).tolist(), strict=True
        ):
            cost, end = divmod(key, 2)
            row, parent = self.depth - 1 - cost if end else cost, marks.parent[mark]
            link = None if parent == NO_MARK else marks.pad(parent)
            nodes.append(Node(marks.pad(mark), int(looks[mark]), row, taken[row], link))
            taken[row] += 1
        return nodes

    def locate(self, pad: Pad) -> tuple[Layers, float] | None:
        """A pad's layer, and how far along it the pad lies."""
        mark = self._lens.moment.mark_at(pad)
        if mark is None or mark not in self._held:
            return None
        cost, end = self._marks.cost[mark], self._lens.end_of(mark)
        layer = Layers(cost, cost, end)
        alike = self._lens.marks_in(layer)
        return layer, (int(np.searchsorted(alike, mark)) + 0.5) / max(len(alike), 1)

    def parts(self, row: Row) -> list[tuple[int, float]]:
        """The looks of a row's pads, each with its share: the finished first, then the waiting."""
        (first, last, end), (keys, looks, weight) = row.layers, self._waiting
        low, high = bisect_left(keys, 2 * first), bisect_left(keys, 2 * last + 2)
        if low == high:
            return [(self._lens.band_look(last, end), 1)]
        own = looks[low:high][np.array(keys[low:high]) % 2 == end]
        counts = np.bincount(own, minlength=Look.DONE)[: Look.DONE] * weight / max(row.size, 1)
        waiting = [(look, min(float(counts[look]), 1)) for look in np.flatnonzero(counts).tolist()]
        finished = max(1 - sum(share for _, share in waiting), 0)
        return [(self._lens.band_look(last, end), finished), *waiting]

    @cached_property
    def _waiting(self) -> tuple[list[int], Indices, int]:
        waiting = self._lens.waiting
        stride = len(waiting) // MOST_SAMPLED + 1
        sample = waiting[::stride]
        sample = sample[np.argsort(self._keys(sample), kind="stable")]
        return self._keys(sample).tolist(), self._lens.mark_looks[sample].astype(np.intp), stride
