"""Best-first search: a heap ordered by cost, or by f = g + h."""

from typing import Any

import numpy as np

from solver.board import Pad
from solver.cost import Cost, simplest
from solver.steps import BETTER, Kind
from visualizer.replay.arrays import Indices, Ints, as_array
from visualizer.replay.explainers.base import (
    MOST_LISTED,
    Chart,
    Explainer,
    Figure,
    FrontierRow,
    MarkList,
)
from visualizer.replay.looks import Label, Look, Looks
from visualizer.replay.recording.trace import NEVER

COST_BITS = 31  # Enough for any g, so that f and g can be packed into one number.


class Heap(Explainer):
    round_word = "cost"
    tab = "Heap"
    lists_costs = True
    stops_on_pop = True
    list_title = "The heap, next first: pad · cost"
    priority_name = "cost"

    def priorities(self, marks: Indices) -> Ints:
        return as_array(self.marks.cost)[marks]

    def mark_frontier(self, looks: Looks) -> None:
        waiting = self.moment.waiting
        lowest: Any = self.depth().value
        looks[waiting] = np.where(self.priorities(waiting) <= lowest, Look.NOW, Look.NEXT)

    def describe(self, mark: int) -> str:
        return f"cost {self.marks.cost[mark]:,}"

    def meanings(self) -> dict[Look, str]:
        return {Look.NOW: "cheapest", Look.NEXT: "dearer", Look.DONE: "expanded"}

    def numbers_mean(self) -> str:
        return "cost"

    def lists(self) -> list[MarkList]:
        waiting = self.moment.waiting
        return [MarkList(self.list_title, self._top_of(waiting, MOST_LISTED), len(waiting))]

    def frontier_rows(self) -> list[FrontierRow]:
        """The heap itself, which keeps a replaced entry until that comes to the top."""
        moment = self.moment
        replaced = self.trace.replaced[: len(moment.revisions)]
        stale = {mark for mark in replaced if self.trace.skipped_at.get(mark, NEVER) > moment.step}
        entries = np.array(sorted([*moment.waiting, *stale]), np.intp)
        return [
            FrontierRow(
                "heap", "top", self._top_of(entries, len(entries)), has_notes=True, stale=stale
            )
        ]

    def _top_of(self, marks: Indices, most: int) -> Indices:
        """Some marks in the order in which the heap gives them up, or at least the first `most`."""
        ranks = self.priorities(marks).astype(float)
        if len(marks) > most:
            is_near_top = ranks <= np.partition(ranks, most)[most]
            marks, ranks = marks[is_near_top], ranks[is_near_top]
        costs = as_array(self.marks.cost)[marks].astype(float)
        ties = -costs if self.run.search.priority == "g + h" else ranks  # A* takes the deeper.
        return marks[np.lexsort((ties, ranks))]  # Of two that are still equal, the older.

    def chart(self) -> Chart | None:
        if not self.has_rows_of_cost:  # On such a graph, nearly every bar would be 1.
            return None
        title = f"{self.pads.title()} expanded at each {self.priority_name}"
        return self.bars(title, counts_expansions=True)

    def variable_looks(self) -> dict[str, Look]:
        return {"frontier": Look.NEXT, "done": Look.DONE}

    def opening(self) -> str:
        return f"The heap is a priority queue: the {self.pad} with the lowest cost goes first."

    def round_begins(self) -> str:
        return f"The lowest {self.priority_name} in the heap is now {self.moment.round_number}."

    def round_so_far(self) -> str:
        moment = self.moment
        if not moment.round_is_over:
            return f"Expanding the {self.pads} whose cost is {moment.round_number}, oldest first."
        pads = self.nouns.count_pads(moment.round_expansions)
        return f"Expanded {pads} at cost {moment.round_number}."

    def expansion_text(self, mark: int) -> str:
        return (
            f"Expand {self.at(self.marks.pad(mark))}, the top of the heap: {self.describe(mark)}."
        )

    def added_text(self, mark: int, kind: Kind) -> str:
        news = "a cheaper way there" if kind is BETTER else f"a new {self.pad}"
        if self.board.is_graph and kind is BETTER:
            old = self.marks.cost[self.moment.marks_of(self.marks.first[mark])[-2]]
            return f"{self._offer(self.marks.pad(mark))} beats {old:,}. The parent changes too."
        if self.board.is_graph:
            news += f", at {self._offer(self.marks.pad(mark))}"
            return f"{news}. It enters the heap{self._with_priority(mark)}."
        if (cost := self.board.cost(self.marks.pad(mark))) > 1:
            news += f", in a storm that costs {cost}"
        return f"{news}. It enters the heap with {self.describe(mark)}."

    def skipped_text(self, pad: Pad) -> str:
        here, known = self.moment.current, self.moment.mark_at(pad)
        assert here is not None and known is not None
        if self.run.search.priority == "h":
            return super().skipped_text(pad)
        if self.trace.cost_by_way_of(here, pad) < self.marks.cost[known]:
            return f"a cheaper way, but A* never reopens a {self.pad} that it has expanded."
        if self.board.is_graph:
            return f"{self._offer(pad)} does not beat {self.marks.cost[known]:,}, so skip it."
        return "already reached at no higher cost, so skip it."

    def _offer(self, pad: Pad) -> str:
        """The cost of `pad` by way of the current one, written out as in "1 + 2 = 3"."""
        here = self.moment.current or 0
        so_far, hop = self.marks.cost[here], self.board.hop_cost(self.marks.pad(here), pad)
        return f"{so_far:,} + {hop:,} = {simplest(so_far + hop):,}"

    def _with_priority(self, mark: int) -> str:
        """Words to follow "It enters the heap", where its cost alone does not place it."""
        return ""

    def dropped_text(self, mark: int) -> str:
        pad = self.at(self.marks.pad(mark))
        return f"{pad} comes up with its old {self.describe(mark)}. The entry is stale: skip it."

    def conclusion(self, hops: int) -> str:
        ends = f"{self.target} leaves the heap at {self.target_cost}"
        return f"{ends}, so no waiting {self.pad} can do better."


class GuidedHeap(Heap):
    """A search whose priority uses an estimate h: either f = g + h, or h alone."""

    round_word = "priority"

    @property
    def _is_f(self) -> bool:
        return self.run.search.priority == "g + h"

    @property
    def priority_name(self) -> str:  # type: ignore[override]
        return "f" if self._is_f else "h"

    @property
    def list_title(self) -> str:  # type: ignore[override]
        return f"The heap, next first: pad · {'g + h = f' if self._is_f else 'h'}"

    def priorities(self, marks: Indices) -> Ints:
        g, h = as_array(self.marks.cost)[marks], as_array(self.marks.estimate)[marks]
        priorities: Ints = self.run.search.priority_of(g, h)
        return priorities

    def _numbers(self, mark: int) -> tuple[Cost, Cost, Cost]:
        g, h = self.marks.cost[mark], self.marks.estimate[mark]
        return g, h, simplest(self.run.search.priority_of(g, h))

    def describe(self, mark: int) -> str:
        g, h, f = self._numbers(mark)
        return f"g {g} + h {h} = f {f}" if self._is_f else f"h {h}"

    def _with_priority(self, mark: int) -> str:
        g, h, f = self._numbers(mark)
        return f" with f = {g} + {h} = {f}" if self._is_f else f" with h = {h}"

    def depth(self) -> Figure:
        lowest = self.moment.round_number if self.moment.rounds else self.marks.estimate[0]
        return Figure(lowest, f"{self.priority_name} value", is_caption_first=True)

    def label(self, mark: int) -> Label:
        g, h, f = self._numbers(mark)
        shows_sum = self._is_f and not self.moment.is_end
        return Label(str(f), letter=self.priority_name, small_print=f"{g}+{h}" if shows_sum else "")

    def notes_on(self, pad: Pad) -> tuple[str, str]:
        if pad not in self.newest_marks or not self._is_f:
            return "", f"h={self.trace.area.estimate_to(self.problem.target)(pad)}"
        old, _ = super().notes_on(pad)
        return old, self.chip_note(self.newest_marks[pad])

    def label_codes(self, marks: Indices) -> Indices:
        g = as_array(self.marks.cost)[marks]
        return (self.priorities(marks).astype(np.intp) << COST_BITS) + g

    def meanings(self) -> dict[Look, str]:
        letter = self.priority_name
        return {Look.NOW: f"lowest {letter}", Look.NEXT: f"higher {letter}", Look.DONE: "expanded"}

    def numbers_mean(self) -> str:
        return "g + h = f" if self.board.is_graph and self._is_f else self.run.search.priority

    def chip_note(self, mark: int) -> str:
        g, h, f = self._numbers(mark)
        return f"{g}+{h}={f}" if self._is_f else str(h)

    def opening(self) -> str:
        unit = self.hops if self.trace.counts_hops else "cost"
        h = f"h, an estimate of the {unit} still to go"
        if self._is_f:
            return f"A {self.pad}’s f is g, its {unit} from the start, plus {h}."
        return f"Greedy search looks only at {h}."

    def round_so_far(self) -> str:
        number, letter = self.moment.round_number, self.priority_name
        if not self.moment.round_is_over:
            order = "deepest" if self._is_f else "oldest"
            return f"Expanding the {self.pads} whose {letter} is {number}, {order} first."
        pads = self.nouns.count_pads(self.moment.round_expansions)
        return f"Expanded {pads} at {letter} = {number}."

    def conclusion(self, hops: int) -> str:
        return (
            f"{self.target} leaves the heap at {self.target_cost}, and since h is "
            f"consistent, no waiting {self.pad} can do better."
        )
