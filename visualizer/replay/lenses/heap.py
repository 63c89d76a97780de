"""Best-first search: a heap ordered by cost, or by f = g + h."""

import numpy as np

from solver.steps import BETTER, Kind
from visualizer.replay.lenses.base import MOST_LISTED, Chart, Lens, MarkList
from visualizer.replay.looks import Label, Look, Looks
from visualizer.replay.recording.pad_index import Indices, as_array
from visualizer.words import at, count

COST_BITS = 24  # Enough for any g, so that f and g can be packed into one number.


class Heap(Lens):
    """The lens for a search that always expands its cheapest pad."""

    round_word = "cost"
    tab = "Heap"
    list_title = "The heap, next first: pad · cost"

    def priorities(self, marks: Indices) -> Indices:
        """The number by which the heap orders each mark."""
        return as_array(self.marks.cost)[marks].astype(np.intp)

    def paint(self, looks: Looks) -> None:
        waiting = self.moment.waiting
        lowest, _ = self.depth()
        looks[waiting] = np.where(self.priorities(waiting) <= lowest, Look.NOW, Look.NEXT)

    def describe(self, mark: int) -> str:
        return f"cost {self.marks.cost[mark]:,}"

    def meanings(self) -> dict[Look, str]:
        return {Look.NOW: "cheapest", Look.NEXT: "dearer", Look.DONE: "expanded"}

    def numbers_mean(self) -> str:
        return "cost"

    def lists(self) -> list[MarkList]:
        waiting = self.moment.waiting
        costs = as_array(self.marks.cost)[waiting]
        rank = (self.priorities(waiting) << COST_BITS) - costs  # Of two equals, the deeper.
        front = waiting
        if len(waiting) > MOST_LISTED:
            is_near_top = rank <= np.partition(rank, MOST_LISTED)[MOST_LISTED]
            front = waiting[is_near_top]
            rank = rank[is_near_top]
        order = np.argsort(rank, kind="stable")  # And then the older.
        return [MarkList(self.list_title, front[order], len(waiting))]

    def chip_note(self, mark: int) -> str:
        return str(self.marks.cost[mark])

    def chart(self) -> Chart:
        return self.bars("Pads expanded at each cost", counts_expansions=True)

    def variable_looks(self) -> dict[str, Look]:
        return {"heap": Look.NEXT, "done": Look.DONE}

    def opening(self) -> str:
        return "Each pad waits in a heap with its cost from the start. The cheapest goes first."

    def round_begins(self) -> str:
        return f"The lowest cost in the heap is now {self.moment.round_number}."

    def round_so_far(self) -> str:
        moment = self.moment
        if not moment.round_is_over:
            return f"Expanding the pads whose cost is {moment.round_number}, oldest first."
        pads = count(moment.round_expansions, "pad")
        return (
            f"Expanding {pads} at cost {moment.round_number} did not bring the target to the top."
        )

    def expands(self, mark: int) -> str:
        return f"Expand {at(self.marks.pad(mark))}, the top of the heap: {self.describe(mark)}."

    def joins(self, mark: int, kind: Kind) -> str:
        news = "a cheaper way there" if kind is BETTER else "a new pad"
        if (cost := self.board.cost(self.marks.pad(mark))) > 1:
            news += f", in a storm that costs {cost}"
        return f"{news}. It enters the heap with {self.describe(mark)}."

    def skips(self) -> str:
        return "already reached as cheaply, so skip it."

    def conclusion(self, hops: int) -> str:
        return (
            f"{self.target} tops the heap at {self.target_cost}, so no waiting pad can do better."
        )


class GuidedHeap(Heap):
    """The lens for a search that always expands the pad with the lowest f."""

    round_word = "f value"
    list_title = "The heap, next first: pad · g + h = f"

    def priorities(self, marks: Indices) -> Indices:
        """The f of each mark: g, its cost, plus h, its estimate."""
        g = as_array(self.marks.cost)[marks].astype(np.intp)
        h = as_array(self.marks.estimate)[marks]
        return g + h

    def describe(self, mark: int) -> str:
        """A mark's f written out as a sum, such as "g 2 + h 3 = f 5"."""
        g, h = self.marks.cost[mark], self.marks.estimate[mark]
        return f"g {g} + h {h} = f {g + h}"

    def depth(self) -> tuple[int, str]:
        if self.moment.rounds:
            return self.moment.round_number, self.round_word
        return self.marks.estimate[0], self.round_word  # The start's f is all estimate.

    def label(self, mark: int) -> Label:
        g, h = self.marks.cost[mark], self.marks.estimate[mark]
        if self.moment.is_end:
            return Label(str(g + h), letter="f")
        return Label(str(g + h), letter="f", small_print=f"{g}+{h}")

    def label_codes(self, marks: Indices) -> Indices:
        return (self.priorities(marks) << COST_BITS) + as_array(self.marks.cost)[marks]

    def meanings(self) -> dict[Look, str]:
        return {Look.NOW: "lowest f", Look.NEXT: "higher f", Look.DONE: "expanded"}

    def numbers_mean(self) -> str:
        return "g + h"

    def chip_note(self, mark: int) -> str:
        g, h = self.marks.cost[mark], self.marks.estimate[mark]
        return f"{g}+{h}={g + h}"

    def chart(self) -> Chart:
        return self.bars("Pads expanded at each f", counts_expansions=True)

    def opening(self) -> str:
        unit = "hops" if self.trace.counts_hops else "cost"
        g = f"its {unit} from the start"
        h = f"an estimate of the {unit} still to go"
        return f"A pad’s f is g, {g}, plus h, {h}."

    def round_begins(self) -> str:
        return f"The lowest f in the heap is now {self.moment.round_number}."

    def round_so_far(self) -> str:
        moment = self.moment
        if not moment.round_is_over:
            return f"Expanding the pads whose f is {moment.round_number}, deepest first."
        pads = count(moment.round_expansions, "pad")
        return f"Expanding {pads} at f = {moment.round_number} did not bring the target to the top."

    def conclusion(self, hops: int) -> str:
        return (
            f"{self.target} tops the heap at {self.target_cost}, and since h never "
            "overestimates, no waiting pad can do better."
        )
