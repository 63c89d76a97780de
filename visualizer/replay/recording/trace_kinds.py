"""Traces for the searches that do not simply take each pad once and try all its hops."""

from solver.area import Area
from solver.board import Pad, Problem
from solver.cost import Cost
from solver.search import Search
from solver.steps import AGAIN, BACK, NEW, Kind
from visualizer.replay.recording.trace import Trace


class QueueTrace(Trace):
    """A trace of a queue in which a pad may wait several times over. The oldest is taken."""

    def _mark_taken(self, pad: Pad) -> int:
        return len(self.expansion_marks)


class CopiesTrace(QueueTrace):
    """A trace in which each copy of a waiting pad keeps that pad's first cost and link."""

    def _add_mark(self, kind: Kind, pad: Pad, cost: Cost, parent: int) -> None:
        if kind is NEW:
            super()._add_mark(kind, pad, cost, parent)
            return
        marks = self.marks
        earlier = self._latest[pad]
        left_at = marks.left_at[earlier]
        if kind is AGAIN:  # Unlike a BETTER way, a mere repeat leaves the tree as it is.
            cost = marks.cost[earlier]
            parent = marks.parent[earlier]
        super()._add_mark(kind, pad, cost, parent)
        marks.left_at[earlier] = left_at  # The earlier copy stays where it is.

    def _priority(self, mark: int) -> int:
        # Every copy of a pad has the same cost, so use the round in which the copy was queued.
        return self.rounds_by(self.marks.step[mark])


class PathTrace(Trace):
    """A trace of a search that backtracks. A pad has a turn each time that it tops the stack."""

    def __init__(self, search: Search, problem: Problem, area: Area) -> None:
        super().__init__(search, problem, area)
        self._first_hops: list[int] = []  # Of each turn: how many its pad had tried before.
        self._tried: list[int] = []  # Of each pad on the stack: how many hops it has tried.

    def landings(self, turn: int) -> list[Pad]:
        return super().landings(turn)[self._first_hops[turn] :]

    def _take(self, kind: Kind, pad: Pad) -> None:
        mark = self._latest[pad]
        if kind is not BACK:
            self._tried.append(0)
            self._resume(mark)
            return
        self._cut(mark)
        self._tried.pop()
        if self._tried:
            self.resumed_steps.append(len(self))
            self._resume(self.marks.parent[mark])

    def _resume(self, mark: int) -> None:
        """Begin a turn, which lasts until a hop lands on a new pad or none is left."""
        landings = []
        for landing in self.area.board.landings(self.marks.pad(mark))[self._tried[-1] :]:
            landings.append(landing)
            if landing not in self._latest and self.area.allows(landing):
                break
        self._first_hops.append(self._tried[-1])
        self._tried[-1] += len(landings)
        self._begin_turn(mark, len(self._graph.expect(landings)))


def trace_of(search: Search, problem: Problem, area: Area) -> Trace:
    if search.backtracks:
        return PathTrace(search, problem, area)
    if search.queues_copies:
        return CopiesTrace(search, problem, area)
    if search.has_one_queue and search.revisits:
        return QueueTrace(search, problem, area)
    return Trace(search, problem, area)
