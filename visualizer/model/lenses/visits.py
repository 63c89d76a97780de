"""A learner's own search, of which only the order of its pads is known."""

import numpy as np

from solver.board import Pad
from solver.steps import Kind
from visualizer.model.lenses.bands import Layers
from visualizer.model.lenses.base import Lens, MarkList
from visualizer.model.looks import SHADES, Label, Look, Looks
from visualizer.model.recording.pad_index import Indices
from visualizer.model.recording.watched_run import WatchedRun
from visualizer.scene import Unit
from visualizer.words import at


class Visits(Lens):
    """The lens for a learner's solution, which shows its pads in the order reached."""

    run: WatchedRun
    round_word = "run"
    tab = "Pads"
    has_rounds = False
    sees_expansions = False

    def sought(self) -> Pad | None:
        return self.run.sighting.mirror_image

    def marks_in(self, layers: Layers) -> Indices:
        return np.zeros(0, np.intp)

    def variable_looks_now(self) -> dict[str, Look]:
        return {}

    def paint(self, looks: Looks) -> None:
        self.paint_end(looks)
        looks[-1:] = Look.NEXT

    def paint_end(self, looks: Looks) -> None:
        looks[:] = Look.DONE + SHADES // 3

    def label(self, mark: int) -> Label:
        return Label(f"#{mark + 1}")  # So that it is never read as hops.

    def describe(self, mark: int) -> str:
        return f"pad {mark + 1:,} in the order reached"

    def legend(self) -> dict[Look, str]:
        return {Look.NEXT: "newest", Look.DONE: "reached"}

    def numbers_mean(self) -> str:
        return "the order reached, not hops"

    def counters(self) -> list[tuple[int | None, str]]:
        answer = self.run.hops if self.moment.is_end else None
        return [
            (answer, "its answer"),
            (self.run.fewest, "fewest hops"),
            (self.moment.reached, "reached"),
        ]

    def lists(self) -> list[MarkList]:
        reached = range(self.moment.marked)
        return [MarkList("Pads reached, newest first", reached[::-1], len(reached))]

    def sentence(self, grain: Unit) -> str:
        return self.run.sighting.conclusion if self.moment.is_end else self.round_so_far()

    def round_begins(self) -> str:
        return self.round_so_far()

    def round_so_far(self) -> str:
        moment = self.moment
        return f"Line {self.run.line(moment.step)} {self.joins(moment.marked - 1, moment.kind)}"

    def joins(self, mark: int, kind: Kind) -> str:
        return f"brings in {at(self.marks.pad(mark))} for the first time."

    def conclusion(self, hops: int) -> str:
        return self.run.sighting.conclusion

    def outcome(self) -> str:
        return "gave no answer" if self.run.hops is None else f"answered {self.run.hops}"

    def failure(self) -> str:
        return "no answer"
