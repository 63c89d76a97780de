"""A learner's own search, of which only the order of its pads is known."""

from solver.steps import Kind
from visualizer.model.lenses.base import Legend, Lens, MarkList
from visualizer.model.looks import SHADES, Look
from visualizer.model.pad_index import Looks
from visualizer.model.words import at


class Visits(Lens):
    round_word = "run"
    tab = "Pads"

    def paint(self, looks: Looks) -> None:
        self.paint_end(looks)
        looks[-1:] = Look.NEXT

    def paint_end(self, looks: Looks) -> None:
        looks[:] = Look.DONE + SHADES // 3

    def describe(self, mark: int) -> str:
        return f"pad {mark + 1:,} in the order first seen"

    def live_legend(self) -> Legend:
        return [(Look.DONE, "order first seen"), (Look.NEXT, "newest")]

    def end_legend(self) -> Legend:
        return self.live_legend()[:1]

    def counters(self) -> list[tuple[int | None, str]]:
        moment = self.moment
        answer = moment.run.hops if moment.is_end else None
        return [
            (answer, "its answer"),
            (moment.run.fewest, "fewest hops"),
            (moment.reached, "pads seen"),
        ]

    def lists(self) -> list[MarkList]:
        seen = range(self.moment.marked)
        return [MarkList("Pads seen, newest first", seen[::-1], len(seen))]

    def opening(self) -> str:
        return self.round_so_far()

    def round_begins(self) -> str:
        return self.round_so_far()

    def round_so_far(self) -> str:
        moment = self.moment
        return f"Line {moment.run.line(moment.step)} {self.joins(moment.marked - 1, moment.kind)}"

    def joins(self, mark: int, kind: Kind) -> str:
        return f"brings in {at(self.marks.pad(mark))} for the first time."

    def conclusion(self, hops: int) -> str:
        return self.moment.run.own_conclusion
