"""Records a search compactly, so that any moment of it can be shown without a replay.

Each time a pad is given a cost, the trace adds a *mark* that says when it was made and when it
left the frontier. What held at a step is then a comparison of those two with the step.
"""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, MutableSequence
from itertools import islice
from types import GeneratorType
from typing import Any
from weakref import proxy

from solver.area import Area
from solver.board import Board, Pad, Problem, Route
from solver.cost import Cost, simplest
from solver.search import Search
from solver.step_counter import PAD_LIMIT
from solver.steps import (
    AGAIN,
    BETTER,
    CUT,
    END,
    EXPAND,
    NEW,
    OUTSIDE,
    ROUND,
    SEEN,
    STALE,
    Kind,
    Runner,
)
from visualizer.replay.arrays import NO_MARK

NEVER = 2**31 - 1  # Later than any step: the largest number that a column holds.


class BrokenSearch(Exception):
    """A search reported its steps against the rules in solver/steps.py."""


def column_of_costs(has_decimals: bool) -> MutableSequence[Any]:
    """Its items are `int`, unless the costs of a graph's edges make them `Decimal`."""
    return [] if has_decimals else array("i")


class Marks:
    """One row for each cost given to a pad, in columns: tuples would take ten times the memory."""

    def __init__(self, has_decimals: bool) -> None:
        self.step = array("i")  # When the mark was made.
        self.left_at = array("i")  # The step at which it left the frontier, or NEVER.
        self.x = array("i")
        self.y = array("i")
        self.cost = column_of_costs(has_decimals)  # Of the way from where the search began.
        self.parent = array("i")  # The mark that was being expanded, or NO_MARK.
        self.first = array("i")  # The first mark of the same pad.
        self.estimate = column_of_costs(has_decimals)  # Filled only for a search that has an h.

    def __len__(self) -> int:
        return len(self.step)

    def pad(self, mark: int) -> Pad:
        return self.x[mark], self.y[mark]


class Sites(dict[tuple[int, Kind], int]):
    """Numbers each pair of a bytecode offset and a kind. Offsets are quicker to get than lines."""

    def __init__(self) -> None:
        self.keys_in_order: list[tuple[int, Kind]] = []

    def __missing__(self, site: tuple[int, Kind]) -> int:
        self.keys_in_order.append(site)
        return self.setdefault(site, len(self))


class WatchedArea:
    """Wraps an `Area`, and reports each blocked or pruned hop to the trace."""

    def __init__(self, area: Area, refuse: Callable[[Kind], None], landings: list[Pad]) -> None:
        self._area = area
        self._refuse = refuse
        self.landings = landings  # Of the pad last asked about, refused or not.
        self.cost = area.cost
        self.vertices = area.vertices
        self.estimate_to = area.estimate_to

    def expect(self, landings: list[Pad]) -> list[Pad]:
        """Store the pads that the next verdicts must name, in order, and return them."""
        self.landings[:] = landings
        return landings

    def backward(self) -> "WatchedArea":
        return WatchedArea(self._area.backward(), self._refuse, self.landings)

    def neighbours(self, here: Pad) -> Iterable[Pad]:
        """The area's neighbours. As the search passes a refused hop, that becomes a step."""
        neighbours = self._area.neighbours(here)
        if len(neighbours) == self._area.board.hop_count(here):
            self.landings[:] = neighbours
            return neighbours
        return self._passing_refusals(self.expect(self._area.board.landings(here)), neighbours)

    def _passing_refusals(self, landings: list[Pad], neighbours: list[Pad]) -> Iterator[Pad]:
        for landing in landings:
            if landing in neighbours:
                yield landing
            else:
                self._refuse(self._area.why_not(landing))


class Trace:
    def __init__(self, search: Search, problem: Problem, area: Area) -> None:
        self.search = search
        self.problem = problem
        self.area = area
        has_decimals = problem.board.is_graph
        self.marks = Marks(has_decimals)
        self.revisions = array("i")  # The marks that are not their pad's first.
        self.replaced = array("i")  # The mark that each of those took over from.
        # A row for each turn, in which one pad tries hops. Most searches give a pad only one.
        self.expansion_steps = array("i")
        self.expansion_marks = array("i")
        self.hop_counts = array("i")  # A turn has a verdict for each hop.
        self.resumed_steps = array("i")  # Of the turns that go on with an earlier expansion.
        self.cut_steps = array("i")  # At which a mark leaves the frontier, and is not expanded.
        self.cut_marks = array("i")
        self.skipped_at: dict[int, int] = {}  # The step at which each stale mark leaves the heap.
        self.round_steps = array("i")
        self.round_numbers = column_of_costs(has_decimals)
        self.unreported = array("i")  # The steps that were added here, and that no `yield` made.
        self.first_outside: int | None = None  # The step at which the area first refused a hop.
        self.is_complete = False
        # Whether the search's costs are numbers of hops.
        self.counts_hops = not (search.uses_costs and problem.board.has_costs)
        # Positions in saved files do not count a stale entry on the grid, so there it is no step.
        self.shows_stale = problem.board.is_graph
        self.estimate = search.estimate(area, problem.target) if search.estimate else None

        trace = proxy(self)  # A weak reference: a reference cycle would keep the trace in memory.
        self._graph = WatchedArea(area, lambda kind: trace.add_unreported(kind), landings=[])
        generator = search.run(self._graph, problem.start, problem.target)
        assert isinstance(generator, GeneratorType) and generator.gi_frame
        self._runner = Runner(generator)
        self._frame = generator.gi_frame
        self._code = generator.gi_code
        # A byte a step, which stands for its kind and for the place in the code that yielded it.
        self._steps = bytearray()
        self._sites = Sites()
        self._latest: dict[Pad, int] = {}  # The newest mark of each pad that may be met again.
        self._expanding = NO_MARK  # The mark whose hops are being tried.
        self._last_hop = -1  # The step of the last of them.

    def __len__(self) -> int:
        return len(self._steps)

    @property
    def route(self) -> Route | None:
        return self._runner.route

    @property
    def gave_up(self) -> bool:
        return self.is_complete and not self._runner.returned

    def record(self, count: int) -> None:
        """Record up to `count` more steps, and END when the search is over."""
        if self.is_complete:
            return
        steps = self._steps
        sites = self._sites
        frame = self._frame
        limit = self.search.step_limit
        seen_sites: dict[int, int] = {}  # By offset alone, which is quicker to look up.
        count = min(count, (limit - len(steps)) // 10 + 1)  # A report may bring several steps.
        for kind, pad in islice(self._runner.steps, count):
            if kind is not SEEN:  # Most steps are SEEN. Their pad is not stored, but derived.
                if kind is STALE and not self.shows_stale:
                    continue
                self._note(kind, pad)
                steps.append(sites[frame.f_lasti, kind])
            elif (offset := frame.f_lasti) in seen_sites:
                steps.append(seen_sites[offset])
            else:
                steps.append(seen_sites.setdefault(offset, sites[offset, kind]))
        if self._runner.returned or len(steps) >= limit or self._pads_held() > PAD_LIMIT:
            steps.append(sites[frame.f_lasti, END])
            self.is_complete = True
            # The search's own dicts dwarf the trace, so let go of all that holds them.
            self._runner.steps.close()
            self._latest.clear()
            del self._frame

    def add_unreported(self, kind: Kind) -> None:
        """Add a step that the search did not yield, at the search's current source line."""
        if kind is OUTSIDE and self.first_outside is None:
            self.first_outside = len(self._steps)
        self.unreported.append(len(self._steps))
        self._steps.append(self._sites[self._frame.f_lasti, kind])

    def _note(self, kind: Kind, pad: Pad) -> None:
        hops_left = self._last_hop - len(self._steps) + 1
        if kind > CUT and hops_left > 0:
            landings = self._graph.landings
            if hops_left > len(landings) or pad != landings[-hops_left]:
                raise self._broken(kind, pad)
            if kind is NEW or kind is BETTER or kind is AGAIN:
                parent = self._expanding
                self._add_mark(kind, pad, self.cost_by_way_of(parent, pad), parent)
        elif kind > CUT:  # A search begins at this pad.
            if self.expansion_steps and pad not in (self.problem.start, self.problem.target):
                raise self._broken(kind, pad)
            self._add_mark(kind, pad, 0, NO_MARK)
        elif hops_left > 0:
            raise self._broken(kind, pad)
        elif kind is not ROUND:
            self._take(kind, pad)
        elif self.search.round_number:
            self._begin_round(self.search.round_number(len(self.round_steps)))

    def cost_by_way_of(self, mark: int, pad: Pad) -> Cost:
        so_far: Cost = self.marks.cost[mark]
        if self.counts_hops:
            return so_far + 1
        return simplest(so_far + self.area.cost(self.marks.pad(mark), pad))

    def _take(self, kind: Kind, pad: Pad) -> None:
        if kind is STALE:  # Of a pad's stale entries, the newest is the cheapest.
            stale = (mark for mark in reversed(self.replaced) if mark not in self.skipped_at)
            self.skipped_at[next(mark for mark in stale if self.marks.pad(mark) == pad)] = len(self)
            return
        mark = self._mark_taken(pad)
        if kind is not EXPAND:
            self._cut(mark)
            return
        if not self.search.round_number:
            number = self._priority(mark)
            if not self.round_numbers or number != self.round_numbers[-1]:
                self._begin_round(number)
                self.add_unreported(ROUND)
        self._leave_frontier(mark)
        self._begin_turn(mark, self._hop_count(mark, pad))

    def _cut(self, mark: int) -> None:
        self.cut_steps.append(len(self._steps))
        self.cut_marks.append(mark)
        self._leave_frontier(mark)

    def _begin_turn(self, mark: int, hop_count: int) -> None:
        step = len(self._steps)
        self._expanding = mark
        self._last_hop = step + hop_count
        self.expansion_steps.append(step)
        self.expansion_marks.append(mark)
        self.hop_counts.append(hop_count)

    def _begin_round(self, number: Cost) -> None:
        self.round_steps.append(len(self._steps))
        self.round_numbers.append(number)

    def _priority(self, mark: int) -> Cost:
        """The number of the round in which a mark is taken: its layer, its cost or its f."""
        h = self.marks.estimate[mark] if self.estimate else 0
        return simplest(self.search.priority_of(self.marks.cost[mark], h))

    def _hop_count(self, mark: int, pad: Pad) -> int:
        return self._board_of(mark).hop_count(pad)

    def _board_of(self, mark: int) -> Board:
        """The board as a mark's own search sees it. One from the target goes backward."""
        board = self.area.board
        if not board.is_directed:
            return board
        while self.marks.parent[mark] != NO_MARK:
            mark = self.marks.parent[mark]
        return board if self.marks.pad(mark) == self.problem.start else board.backward

    def landings(self, turn: int) -> list[Pad]:
        """Where each hop of a turn lands, refused or not. Turns count from 0."""
        mark = self.expansion_marks[turn]
        return self._board_of(mark).landings(self.marks.pad(mark))

    def last_hop_of(self, turn: int) -> int:
        return self.expansion_steps[turn] + self.hop_counts[turn]

    def _broken(self, kind: Kind, pad: Pad) -> BrokenSearch:
        return BrokenSearch(
            f"'{self.search.name}' reported {kind.name} for {pad} out of turn, on line "
            f"{self._frame.f_lineno}. After EXPAND, it must report one "
            "verdict for each of `graph.neighbours`, in their order, SEEN included."
        )

    def _pads_held(self) -> int:
        """About how many pads the search has in memory: those reached, and those waiting."""
        waiting = len(self.marks) - len(self.cut_steps)
        if not self.search.backtracks:
            waiting -= len(self.expansion_steps)
        return len(self.marks) - len(self.revisions) + max(waiting, 0)

    def _add_mark(self, kind: Kind, pad: Pad, cost: Cost, parent: int) -> None:
        marks = self.marks
        step = len(self._steps)
        mark = len(marks.step)
        first = mark
        if kind is not NEW:
            replaced = self._latest[pad]
            first = marks.first[replaced]
            marks.left_at[replaced] = min(marks.left_at[replaced], step)
            self.revisions.append(mark)
            self.replaced.append(replaced)
        self._latest[pad] = mark
        marks.parent.append(parent)
        marks.step.append(step)
        marks.left_at.append(NEVER)
        marks.x.append(pad[0])
        marks.y.append(pad[1])
        marks.cost.append(cost)
        marks.first.append(first)
        if self.estimate:
            marks.estimate.append(self.estimate(pad))

    def _mark_taken(self, pad: Pad) -> int:
        return self._latest[pad] if self.search.revisits else self._latest.pop(pad)

    def _leave_frontier(self, mark: int) -> None:
        left_at = self.marks.left_at
        if left_at[mark] == NEVER:
            left_at[mark] = len(self._steps)

    def kind(self, step: int) -> Kind:
        _, kind = self._sites.keys_in_order[self._steps[step]]
        return kind

    def is_unreported(self, step: int) -> bool:
        """Whether a step was added here, and not yielded by the search."""
        count = bisect_right(self.unreported, step)
        return count > 0 and self.unreported[count - 1] == step

    def marked_by(self, step: int) -> int:
        return bisect_right(self.marks.step, step)

    def reached_by(self, step: int) -> int:
        marked = self.marked_by(step)
        return marked - bisect_right(self.revisions, marked - 1)

    def turns_by(self, step: int) -> int:
        return bisect_right(self.expansion_steps, step)

    def expanded_by(self, step: int) -> int:
        return self.turns_by(step) - bisect_right(self.resumed_steps, step)

    def rounds_by(self, step: int) -> int:
        return bisect_right(self.round_steps, step)

    def samples(self, first: int, last: int) -> list[int]:
        """Of these steps, the earliest that each place in the code reported."""
        found = (self._steps.find(site, first, last + 1) for site in range(len(self._sites)))
        return [step for step in found if step >= 0]

    def first_alike(self, step: int) -> int:
        """The earliest step that, like `step`, ran from one place in the code to another."""
        return self._steps.find(self._steps[step - 1 : step + 1]) + 1

    def line(self, step: int) -> int | None:
        offset, _ = self._sites.keys_in_order[self._steps[step]]
        for start, stop, line in self._code.co_lines():
            if start <= offset < stop:
                return line
        return None
