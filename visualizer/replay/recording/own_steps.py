"""Turns the history of a learner's frontier into the steps that our own searches report."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from solver.area import Area
from solver.board import Board, Pad, Problem
from solver.search import Search
from solver.steps import AGAIN, BETTER, CUT, EXPAND, NEW, OUTSIDE, ROUND, SEEN, Kind
from visualizer.replay.recording.trace_kinds import CopiesTrace

if TYPE_CHECKING:  # Grading is kept out of start-up.
    from visualizer.grading.following.history import History

MOST_HOPS = 16  # With more kinds of hop than this, an expansion would be a tangle.


class OwnStep(NamedTuple):
    """A step, and what it stands for in the history."""

    kind: Kind
    pad: Pad
    number: int
    event: int  # Its own, or else the latest before it.
    entry: int | None = None  # The one that joins or is taken. None if nothing is seen to happen.


def hops_in(history: "History") -> tuple[Pad, ...]:
    """Every hop that it made, as often as it makes it, and then any of the knight's left over.

    They are in the order of the expansion that made the most, as that is usually its own list.
    """
    hops: list[Pad] = []
    for children in sorted(history.children.values(), key=len, reverse=True):
        made = [history.hop_to(history.entries[child]) for child in children]
        for hop in made:
            hops += [hop] if hops.count(hop) < made.count(hop) else []
    return (*hops, *(hop for hop in Board().hops if hop not in hops))


class StepMaker:
    """Makes the steps of one history."""

    def __init__(self, history: "History") -> None:
        self.hops = hops_in(history)
        self._history = history
        self._fewest_hops: dict[Pad, int] = {}  # Of each pad reached so far.

    def steps(self) -> Iterator[OwnStep]:
        """The start joins; then each entry is taken, and its hops get their verdicts."""
        history = self._history
        yield self._joining(0)
        layer = -1
        for taken, event in history.taken_at.items():
            entry = history.entries[taken]
            if layer < 0 or (history.is_breadth_first and entry.hops != layer):
                layer = entry.hops
                yield OwnStep(ROUND, entry.pad, layer, event=event - 1)
            is_last = entry is history.last_taken
            has_children = bool(history.children.get(taken))
            is_hemmed_in = all(pad in self._fewest_hops for pad in self.landings(entry.pad))
            kind = EXPAND if has_children or (is_hemmed_in and not is_last) else CUT
            yield OwnStep(kind, entry.pad, entry.hops, event, taken)
            if kind is EXPAND:
                yield from self._verdicts(taken, event, is_last)

    def landings(self, pad: Pad) -> list[Pad]:
        """Where each of its hops from `pad` lands."""
        return [(pad[0] + dx, pad[1] + dy) for dx, dy in self.hops]

    def _verdicts(self, taken: int, event: int, is_last: bool) -> Iterator[OwnStep]:
        entries = self._history.entries
        children = list(self._history.children.get(taken, []))
        for pad in self.landings(entries[taken].pad):
            child = next((one for one in children if entries[one].pad == pad), None)
            if child is not None:
                children.remove(child)
                event = entries[child].joined_at
                yield self._joining(child)
            elif children or not is_last:  # It may have returned before trying the rest.
                kind = SEEN if pad in self._fewest_hops else OUTSIDE
                yield OwnStep(kind, pad, entries[taken].hops + 1, event)

    def _joining(self, joining: int) -> OwnStep:
        entry = self._history.entries[joining]
        fewest = self._fewest_hops.get(entry.pad)
        if fewest is not None and fewest <= entry.hops:
            kind = AGAIN
        else:
            kind = NEW if fewest is None else BETTER
            self._fewest_hops[entry.pad] = entry.hops
        return OwnStep(kind, entry.pad, entry.hops, entry.joined_at, joining)


class OwnTrace(CopiesTrace):
    """A trace in which any copy of a pad may be taken: the history says which."""

    def __init__(
        self, search: Search, problem: Problem, maker: StepMaker, steps: list[OwnStep]
    ) -> None:
        self._maker = maker
        self._own_steps = steps
        self._mark_of: dict[int | None, int] = {}  # For each entry.
        super().__init__(search, problem, Area(problem.board))

    def landings(self, turn: int) -> list[Pad]:
        return self._maker.landings(self.marks.pad(self.expansion_marks[turn]))

    def _hop_count(self, mark: int, pad: Pad) -> int:
        return len(self._graph.expect(self._maker.landings(pad)))

    def _begin_round(self, number: int) -> None:
        super()._begin_round(self._own_steps[len(self)].number)

    def _add_mark(self, kind: Kind, pad: Pad, cost: int, parent: int) -> None:
        step = self._own_steps[len(self)]
        self._mark_of[step.entry] = len(self.marks)
        super()._add_mark(kind, pad, step.number, parent)

    def _mark_taken(self, pad: Pad) -> int:
        return self._mark_of[self._own_steps[len(self)].entry]
