"""Relaxation: a table of costs, swept until nothing changes."""

from solver.board import Pad
from solver.steps import BETTER, Kind
from visualizer.replay.explainers.base import Chart, Explainer, FrontierRow, MarkList
from visualizer.replay.looks import Look, Looks
from visualizer.words import count

LONGEST_HISTORY = 5  # The most costs that are told of one pad.


class Sweeps(Explainer):
    """The explainer for a search with no frontier, which goes over every pad in each pass."""

    round_word = "pass"
    tab = "Changes"
    lists_costs = True
    empty_label = "∞"

    def mark_frontier(self, looks: Looks) -> None:
        first = self.moment.round_marks.start
        revisions = self.moment.revisions
        looks[first:] = Look.NEXT
        looks[revisions[revisions >= first]] = Look.REPEATED

    def mark_frontier_at_end(self, looks: Looks) -> None:
        """Change nothing, for no pad is left waiting."""

    def expanding_look(self, mark: int) -> int:
        return int(self.mark_looks[mark])

    def describe(self, mark: int) -> str:
        costs = self.history(mark)
        shown = costs if len(costs) <= LONGEST_HISTORY else ["…", *costs[-LONGEST_HISTORY:]]
        return "cost " + " → ".join(map(str, ["∞", *shown]))

    def history(self, mark: int) -> list[int]:
        first = self.marks.first[mark]
        return [self.marks.cost[same] for same in self.moment.marks_of(first) if same <= mark]

    def meanings(self) -> dict[Look, str]:
        if self.moment.is_end:
            return {Look.DONE: "final"}
        return {Look.NEXT: "fell from ∞", Look.REPEATED: "fell again", Look.DONE: "same this pass"}

    def numbers_mean(self) -> str:
        return "cost"

    def lists(self) -> list[MarkList]:
        lowered = self.moment.round_marks
        return [MarkList("Lowered this pass, newest first", lowered[::-1], len(lowered))]

    def frontier_rows(self) -> list[FrontierRow]:
        return [FrontierRow("lowered", "", self.moment.round_marks)]

    def chart(self) -> Chart:
        return self.bars("Costs lowered in each pass", counts_expansions=False, last_look=Look.NEXT)

    def opening(self) -> str:
        where = "" if self.board.is_graph else " in the rectangle"
        return f"The start costs 0, and every other {self.pad}{where} costs ∞."

    def round_begins(self) -> str:
        number = self.moment.round_number
        if self.board.is_graph:
            return f"Pass {number} begins: go through the {self.pads} in order of name."
        return f"Pass {number} begins: go through the rectangle, column by column."

    def round_so_far(self) -> str:
        moment = self.moment
        number = moment.round_number
        lowered = len(moment.round_marks)
        if moment.round_is_over:
            return f"Pass {number} lowered {count(lowered, 'cost')}, so another pass is needed."
        costs = count(lowered, "cost") if lowered else "no cost"
        return f"Pass {number} has lowered {costs} so far."

    def expansion_text(self, mark: int) -> str:
        cost = self.marks.cost[mark]
        costs = f"{self.at(self.marks.pad(mark))} costs {cost:,}"
        if self.trace.counts_hops:
            return f"{costs}, so it offers {cost + 1} along each {self.hop}."
        return f"{costs}. Each neighbour is offered {cost:,} plus the cost of its {self.hop}."

    def added_text(self, mark: int, kind: Kind) -> str:
        before = f"again, from {self.history(mark)[-2]}" if kind is BETTER else "from ∞"
        return f"its cost falls {before} to {self.marks.cost[mark]}."

    def skipped_text(self, pad: Pad) -> str:
        return "that would not lower its cost."

    def conclusion(self, hops: int) -> str:
        cause = f"Pass {self.moment.round_number} changed nothing, so every cost is final"
        return f"{cause}: {self.target} takes {self.target_cost}."
