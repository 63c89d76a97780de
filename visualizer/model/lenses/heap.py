"""Best-first search: a heap ordered by f = g + h."""

import numpy as np

from solver.steps import BETTER, Kind
from visualizer.model.lenses.base import MOST_LISTED, Chart, Lens, MarkList
from visualizer.model.looks import Label, Look, Looks
from visualizer.model.recording.pad_index import Indices, as_array
from visualizer.words import at, count


class Heap(Lens):
    round_word = "f value"
    tab = "Heap"

    def f(self, marks: Indices) -> Indices:
        return (
            as_array(self.marks.cost)[marks].astype(np.intp) + as_array(self.marks.estimate)[marks]
        )

    def sum_for(self, mark: int) -> str:
        g, h = self.marks.cost[mark], self.marks.estimate[mark]
        return f"g {g} + h {h} = f {g + h}"

    def depth(self) -> tuple[int, str]:
        moment = self.moment
        return moment.round_number if moment.rounds else self.marks.estimate[0], self.round_word

    def paint(self, looks: Looks) -> None:
        waiting = self.moment.waiting
        looks[waiting] = np.where(self.f(waiting) <= self.depth()[0], Look.NOW, Look.NEXT)

    def label(self, mark: int) -> Label:
        g, h = self.marks.cost[mark], self.marks.estimate[mark]
        if self.moment.is_end:
            return Label(str(g + h), letter="f")
        return Label(str(g + h), letter="f", small_print=f"{g}+{h}")

    def label_codes(self, marks: Indices) -> Indices:
        return (self.f(marks) << 24) + as_array(self.marks.cost)[marks]

    def describe(self, mark: int) -> str:
        return self.sum_for(mark)

    def meanings(self) -> dict[Look, str]:
        return {Look.NOW: "lowest f", Look.NEXT: "higher f", Look.DONE: "expanded"}

    def numbers_mean(self) -> str:
        return "g + h"

    def lists(self) -> list[MarkList]:
        waiting = front = self.moment.waiting
        rank = (self.f(waiting) << 24) - as_array(self.marks.cost)[
            waiting
        ]  # By f, then deeper first.
        if len(waiting) > MOST_LISTED:
            near = rank <= np.partition(rank, MOST_LISTED)[MOST_LISTED]
            front, rank = waiting[near], rank[near]
        order = np.argsort(rank, kind="stable")  # The older of two equals goes first.
        return [MarkList("The heap, next first: pad · g + h = f", front[order], len(waiting))]

    def chip_note(self, mark: int) -> str:
        g, h = self.marks.cost[mark], self.marks.estimate[mark]
        return f"{g}+{h}={g + h}"

    def chart(self) -> Chart:
        return self.bars("Pads expanded at each f", counts_expansions=True)

    def variable_looks(self) -> dict[str, Look]:
        return {"heap": Look.NEXT, "done": Look.DONE}

    def opening(self) -> str:
        unit = "hops" if self.trace.counts_hops else "cost"
        g, h = f"its {unit} from the start", f"an estimate of the {unit} still to go"
        return f"A pad’s f is g, {g}, plus h, {h}."

    def round_begins(self) -> str:
        return f"The lowest f in the heap is now {self.moment.round_number}."

    def round_so_far(self) -> str:
        moment = self.moment
        if not moment.round_is_over:
            return f"Expanding the pads whose f is {moment.round_number}, deepest first."
        pads = count(moment.round_expansions, "pad")
        return f"Expanding {pads} at f = {moment.round_number} did not bring the target to the top."

    def expands(self, mark: int) -> str:
        return f"Expand {at(self.marks.pad(mark))}, the top of the heap: {self.sum_for(mark)}."

    def joins(self, mark: int, kind: Kind) -> str:
        news = "a cheaper way there" if kind is BETTER else "a new pad"
        return f"{news}. It enters the heap with {self.sum_for(mark)}."

    def skips(self) -> str:
        return "already reached as cheaply, so skip it."

    def conclusion(self, hops: int) -> str:
        return (
            f"{self.target} tops the heap at {self.target_cost}, and since h never "
            "overestimates, no waiting pad can do better."
        )
