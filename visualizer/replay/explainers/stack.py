"""Searches with a stack: in place of a queue, depth first, and under a rising depth limit."""

from solver.board import Pad
from solver.steps import AGAIN, Kind
from visualizer.replay.explainers.base import Chart, Explainer, Figure, FrontierRow, MarkList
from visualizer.replay.looks import Look, Looks
from visualizer.words import count


class Stack(Explainer):
    round_word = "run"
    tab = "Stack"
    lists_costs = True
    has_rounds = False
    stops_on_pop = True
    stacks = ("frontier", "stack")

    def depth(self) -> Figure:
        if not self.moment.turns:
            return Figure(0, f"{self.hops} deep")
        last_expanded = self.trace.expansion_marks[self.moment.turns - 1]
        depth = self.marks.cost[last_expanded]
        return Figure(depth, f"{self.hop} deep" if depth == 1 else f"{self.hops} deep")

    def describe(self, mark: int) -> str:
        return f"reached in {self.nouns.count_hops(self.marks.cost[mark])}"

    def numbers_mean(self) -> str:
        return "depth" if self.shows_order else super().numbers_mean()

    def variable_looks(self) -> dict[str, Look]:
        return super().variable_looks() | {"frontier": Look.NEXT, "stack": Look.NEXT}

    def lists(self) -> list[MarkList]:
        waiting = self.moment.waiting
        return [
            MarkList(f"The stack, top first: {self.pad} · {self.hops}", waiting[::-1], len(waiting))
        ]

    def frontier_rows(self) -> list[FrontierRow]:
        return [FrontierRow("stack", "top", self.moment.waiting[::-1], grows_at_head=True)]

    def round_begins(self) -> str:
        return f"The start is the only {self.pad} on the stack."

    def round_so_far(self) -> str:
        return f"The newest {self.pad} always goes first, so the search keeps going deeper."

    def expansion_text(self, mark: int) -> str:
        depth = self.nouns.count_hops(self.marks.cost[mark])
        return f"Expand {self.at(self.marks.pad(mark))}, the top of the stack, {depth} deep."

    def added_text(self, mark: int, kind: Kind) -> str:
        news = "reached before, so this is repeated work" if kind is AGAIN else f"a new {self.pad}"
        return f"{news}. It goes on the stack."

    def conclusion(self, hops: int) -> str:
        return f"{self.target} comes off the stack at {self.nouns.count_hops(hops)}."


class Backtracking(Stack):
    """Depth-first search, whose stack is the path from the start to the current pad."""

    stops_on_pop = False

    def meanings(self) -> dict[Look, str]:
        return {Look.NEXT: "on the stack", Look.DONE: "finished"}

    def round_so_far(self) -> str:
        return "DFS follows one path as far as it can, and backtracks at a dead end."

    def expansion_text(self, mark: int) -> str:
        pad = self.at(self.marks.pad(mark))
        return f"{pad} is on top of the stack, so the search continues from there."

    def added_text(self, mark: int, kind: Kind) -> str:
        return f"a new {self.pad}. It goes on the stack, and the other {self.hops} wait."

    def dropped_text(self, mark: int) -> str:
        finished = f"{self.at(self.marks.pad(mark))} has no {self.hop} left to try"
        if self.moment.current is None:
            return f"{finished}, and the stack is empty."
        return f"{finished}, so backtrack to {self.at(self.marks.pad(self.moment.current))}."


class LimitedStack(Stack):
    """The explainer for a depth-first search that begins again under each higher depth limit."""

    round_word = "limit"
    has_rounds = True

    def depth(self) -> Figure:
        return Figure(self.moment.round_number, "depth limit", is_caption_first=True)

    def mark_frontier(self, looks: Looks) -> None:
        looks[self.moment.revisions] = Look.REPEATED
        looks[: self.moment.round_marks.start] = Look.FADED
        looks[self.moment.waiting] = Look.NEXT

    def meanings(self) -> dict[Look, str]:
        return {
            Look.NEXT: "waiting",
            Look.DONE: "reached once",
            Look.REPEATED: "reached again",
            Look.FADED: "forgotten",
        }

    def chart(self) -> Chart:
        return self.bars(f"{self.pads.title()} expanded under each limit", counts_expansions=True)

    def tree_marks(self) -> range:
        return self.moment.round_marks

    def round_begins(self) -> str:
        limit = self.nouns.count_hops(self.moment.round_number)
        return f"The limit is now {limit}: forget every cost, and begin from the start."

    def round_so_far(self) -> str:
        moment = self.moment
        limit = self.nouns.count_hops(moment.round_number)
        if not moment.round_is_over:
            return f"Searching depth first, at most {limit} deep."
        return f"No route within {limit}, after {count(moment.round_expansions, 'expansion')}."

    def skipped_text(self, pad: Pad) -> str:
        return "already reached in as few steps under this limit, so skip it."

    def conclusion(self, hops: int) -> str:
        return f"Every lower limit failed, so {self.target} needs {self.nouns.count_hops(hops)}."
