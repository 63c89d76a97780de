"""The table that a lecturer writes beside a graph: each vertex, its distance and its parent."""

from bisect import bisect_right
from typing import NamedTuple

from solver.board import Pad
from solver.cost import Cost
from visualizer.replay.arrays import NO_MARK
from visualizer.replay.recording.moment import Moment


class VertexRow(NamedTuple):
    pad: Pad
    distances: tuple[Cost, ...] = ()  # Each distance that the vertex has had. The last one holds.
    parent: Pad | None = None
    changed_at: int = -1  # The step at which the row last changed.
    discovered: int | None = None  # These two times are only for DFS, and count from 1.
    finished: int | None = None


def table_at(moment: Moment) -> list[VertexRow]:
    marks, trace = moment.marks, moment.trace
    vertex_count, _ = moment.board.size or (0, 0)
    rows = [VertexRow((number, 0)) for number in range(vertex_count)]

    def time_of(step: int) -> int | None:
        """Each discovery and each finish takes one unit of time."""
        if step > moment.step or not trace.search.backtracks:
            return None
        return trace.marked_by(step) + bisect_right(trace.cut_steps, step)

    for mark in range(moment.marked):
        number, parent = marks.x[mark], marks.parent[mark]
        finished = time_of(marks.left_at[mark])
        earlier = [one for one in rows[number].distances if one > marks.cost[mark]]
        rows[number] = VertexRow(
            pad=(number, 0),
            distances=(*earlier, marks.cost[mark]),
            parent=None if parent == NO_MARK else marks.pad(parent),
            changed_at=marks.left_at[mark] if finished else marks.step[mark],
            discovered=time_of(marks.step[mark]),
            finished=finished,
        )
    return rows
