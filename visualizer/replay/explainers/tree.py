"""The search tree at one moment: a row for each level, each in the order reached."""

from bisect import bisect_left
from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np

from solver.board import Pad
from visualizer.replay.arrays import NO_MARK, Indices, as_array
from visualizer.replay.explainers.base import Explainer
from visualizer.replay.looks import Layers, Look

MOST_OTHER_EDGES = 80
MOST_SAMPLED = 500  # Of the waiting pads, to colour a bar by.


class Row(NamedTuple):
    layers: Layers
    size: int


class Node(NamedTuple):
    pad: Pad
    look: int
    row: int
    place: int  # Along its row, from 0.
    parent: Pad | None


def _rows_of(sizes: Indices, width: int, end: int) -> list[Row]:
    if not len(sizes):
        return []
    # Where layers share rows, the first takes in layer 0 too, as the first band does.
    second_start = 1 if width == 1 else width + 1
    starts = [0, *range(second_start, len(sizes), width)]
    stops = [*starts[1:], len(sizes)]
    totals = np.add.reduceat(sizes, starts)
    return [
        Row(layers=Layers(first=start, last=stop - 1, end=end), size=int(total))
        for start, stop, total in zip(starts, stops, totals, strict=True)
    ]


class Tree:
    """The search tree, in rows.

    The start's rows run downward. A search from the target has its rows below, running up.
    """

    def __init__(self, explainer: Explainer) -> None:
        self._explainer = explainer
        self.board = explainer.board
        self._marks = explainer.marks
        self._in_tree = explainer.tree_marks()
        counts = self._count()
        # For each end, the number of pads in each of its layers.
        self.sizes = [np.trim_zeros(counts[end::2], trim="b") for end in (0, 1)]
        self.total = int(counts.sum())
        self.depth = sum(map(len, self.sizes))

    def _keys(self, marks: Indices) -> Indices:
        """For each mark, its level and its end in one number: twice the level, plus the end."""
        keys: Indices = 2 * self._explainer.levels()[marks] + self._explainer.sides_of(marks)
        return keys

    def _count(self) -> Indices:
        """The pads with each key: one for each mark, less the marks that have been replaced."""
        in_tree = self._in_tree
        made = np.bincount(self._keys(np.arange(in_tree.start, in_tree.stop)))
        replaced = as_array(self._explainer.trace.replaced)[: len(self._explainer.moment.revisions)]
        replaced = replaced[replaced >= in_tree.start]
        return made - np.bincount(self._keys(replaced.astype(np.intp)), minlength=len(made))

    def rows(self, most: int) -> list[Row]:
        """The rows, from the top down. With more layers than `most`, several share a row."""
        if self.depth <= most:
            width = 1
        else:
            full_rows = max(most - 2, 1)  # Each end may have a last row that is not full.
            width = self._row_width(ceil(self.depth / full_rows))
        from_start = _rows_of(self.sizes[0], width, end=0)
        from_target = _rows_of(self.sizes[1], width, end=1)
        return from_start + from_target[::-1]

    def _row_width(self, least: int) -> int:
        """The first width from `least` up whose rows lie within a band, or hold whole bands."""
        band = int(self._explainer.bands.width) if self._explainer.has_rows_of_cost else 1
        for width in range(least, band):
            if band % width == 0:
                return width
        return ceil(least / band) * band

    @cached_property
    def nodes(self) -> list[Node]:
        """A node for each pad, with a row for each layer. Ask only of a small tree."""
        marks = self._marks
        looks = self._explainer.mark_looks
        firsts = as_array(marks.first)[self._in_tree.start : self._in_tree.stop]
        newest = np.unique(self._explainer.moment.latest[firsts])
        keys = self._keys(newest.astype(np.intp))
        places_taken = [0] * self.depth  # In each row.
        nodes = []
        for mark, key in zip(newest.tolist(), keys.tolist(), strict=True):
            level, end = divmod(key, 2)
            row = self.depth - 1 - level if end else level
            parent = marks.parent[mark]
            node = Node(
                pad=marks.pad(mark),
                look=int(looks[mark]),
                row=row,
                place=places_taken[row],
                parent=None if parent == NO_MARK else marks.pad(parent),
            )
            nodes.append(node)
            places_taken[row] += 1
        return nodes

    @cached_property
    def other_edges(self) -> list[tuple[Node, Node]]:
        """A graph's edges between two nodes that are not links. Of too many to draw, none."""
        nodes = {node.pad: node for node in self.nodes}
        edges = []
        for one in self.nodes:
            for end in filter(None, map(nodes.get, self.board.landings(one.pad))):
                is_downward = (one.row, one.place) < (end.row, end.place)
                is_link = end.parent == one.pad or (one.parent == end.pad and is_downward)
                if one != end and not is_link and (self.board.is_directed or is_downward):
                    edges.append((one, end))
        return edges if len(edges) <= MOST_OTHER_EDGES else []

    def cost_of(self, pad: Pad) -> str:
        explainer = self._explainer
        mark = None if explainer.has_rows_of_cost else explainer.moment.mark_at(pad)
        return "" if mark is None else f"{explainer.marks.cost[mark]:,}"

    def locate(self, pad: Pad) -> tuple[Layers, float] | None:
        """A pad's layer, and how far along it the pad lies. None if it is not in the tree."""
        mark = self._explainer.moment.mark_at(pad)
        if mark is None or mark not in self._in_tree:
            return None
        level = int(self._explainer.levels()[mark])
        layer = Layers(first=level, last=level, end=self._explainer.side_of(mark))
        in_layer = self._explainer.marks_in(layer)
        place = int(np.searchsorted(in_layer, mark))
        return layer, (place + 0.5) / max(len(in_layer), 1)

    def parts(self, row: Row) -> list[tuple[int, float]]:
        """The looks of a row's pads, each with its share: the finished first, then the waiting."""
        first, last, end = row.layers
        finished_look = self._explainer.band_look(last, end)
        keys, looks, stride = self._waiting_sample
        low = bisect_left(keys, 2 * first)
        high = bisect_left(keys, 2 * (last + 1))
        if low == high:
            return [(finished_look, 1)]
        is_from_end = np.array(keys[low:high]) % 2 == end
        counts = np.bincount(looks[low:high][is_from_end], minlength=Look.DONE)[: Look.DONE]
        shares = counts * stride / max(row.size, 1)
        waiting = [(look, min(float(shares[look]), 1)) for look in np.flatnonzero(shares).tolist()]
        finished = max(1 - sum(share for _, share in waiting), 0)
        return [(finished_look, finished), *waiting]

    @cached_property
    def _waiting_sample(self) -> tuple[list[int], Indices, int]:
        """Some waiting marks: their sorted keys, their looks, and how many each stands for."""
        waiting = self._explainer.waiting
        stride = len(waiting) // MOST_SAMPLED + 1
        sample = waiting[::stride]
        sample = sample[np.argsort(self._keys(sample), kind="stable")]
        return (
            self._keys(sample).tolist(),
            self._explainer.mark_looks[sample].astype(np.intp),
            stride,
        )
