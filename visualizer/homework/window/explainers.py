"""The explainers for a learner's search: with its frontier, or with only the order of its pads."""

import numpy as np

from solver.board import Pad
from solver.steps import AGAIN, BETTER, CUT, EXPAND, NEW, OUTSIDE, SEEN, Kind
from visualizer.homework.languages.child.call_logger import LogEntry
from visualizer.homework.window.learner_run import LearnerFrontier, LearnerRun
from visualizer.replay.arrays import Indices, as_array
from visualizer.replay.explainers.base import Explainer, Figure, MarkList
from visualizer.replay.looks import SHADES, Label, Layers, Look, Looks
from visualizer.scene import THE_END, Unit
from visualizer.words import at, count, listed


def _sentence_for(note: LogEntry) -> str:
    """Return a sentence on what the note's line did."""
    line = f"Line {note.line}"
    if note.kind == "ran" and note.code:
        pairs = zip(note.code.split(), note.texts, strict=True)
        return f"{line} sets {listed([f'{name} to {text}' for name, text in pairs])}."
    if note.kind == "call":
        return f"{line} calls {note.code.split()[0]}({', '.join(note.texts)})."
    if note.kind in ("return", "print"):
        return f"{line} {note.kind}s {note.texts[0]}."
    if note.kind == "raise":
        return f"{line} raises {note.code}."
    if note.kind in ("test", "bound", "while"):
        compared = f", with {listed(note.texts)}" if note.texts else ""
        return f"{line}: `{note.code}` is {note.outcome}{compared}."
    return f"{line} runs."


class LearnerExplainer(Explainer):
    run: LearnerRun
    is_built_in = False

    def sought(self) -> Pad | None:
        return self.run.observation.mirror_image

    def blamed(self) -> Pad | None:
        cause = self.run.observation.cause
        step = THE_END if self.moment.is_end else self.moment.step
        return cause.pad if cause and step == self.run.cause_step else None

    def variable_looks_now(self) -> dict[str, Look]:
        return {}

    def counters(self) -> list[Figure]:
        answer = self.run.hops if self.moment.is_end else None
        return [
            Figure(answer, "is its answer", is_result=answer is not None),
            Figure(self.run.fewest, "fewest hops"),
            Figure(self.moment.reached, "reached"),
        ]

    def sentence(self, shown_unit: Unit) -> str:
        if self.moment.is_end:
            return self.run.observation.conclusion
        return super().sentence(shown_unit)

    def conclusion(self, hops: int) -> str:
        return self.run.observation.conclusion

    def outcome(self) -> str:
        return "gave no answer" if self.run.hops is None else f"answered {self.run.hops}"

    def failure(self) -> str:
        return "no answer"


class ObservedExplainer(LearnerExplainer):
    """The explainer for a solution whose frontier was recorded. It says only what was seen."""

    tab = "Frontier"

    @property
    def _has_layers(self) -> bool:
        return self.run.history is not None and self.run.history.is_breadth_first

    def mark_frontier(self, looks: Looks) -> None:
        waiting = self.moment.waiting
        looks[waiting] = Look.NEXT
        if self._has_layers:
            is_in_this_layer = as_array(self.marks.cost)[waiting] == self.moment.round_number
            looks[waiting[is_in_this_layer]] = Look.NOW
        looks[self._waiting_repeats] = Look.REPEATED

    @property
    def _waiting_repeats(self) -> Indices:
        return np.intersect1d(self.moment.waiting, self.moment.revisions)

    def meanings(self) -> dict[Look, str]:
        waiting = {Look.NEXT: "waiting"}
        if self._has_layers:
            waiting = {Look.NOW: "this layer", Look.NEXT: "next layer"}
        return waiting | {Look.REPEATED: "queued again", Look.DONE: "expanded"}

    def describe(self, mark: int) -> str:
        return f"reached in {count(self.marks.cost[mark], 'hop')}"

    def lists(self) -> list[MarkList]:
        waiting = self.moment.waiting
        return [MarkList("Waiting, oldest first", waiting, len(waiting))]

    def sentence(self, shown_unit: Unit) -> str:
        moment = self.moment
        if moment.kind is CUT:
            return f"{self._taking}, and nothing joins from it."
        if moment.kind is EXPAND:
            return f"{self._taking}, which leaves {count(len(moment.waiting), 'pad')} waiting."
        return super().sentence(shown_unit)

    @property
    def _taking(self) -> str:
        step = self.moment.step
        return f"Line {self.run.line(step)} takes {at(self.run.steps[step].pad)}"

    def round_begins(self) -> str:
        number = self.moment.round_number
        if not number:
            return "Only the start is waiting."
        return f"Layer {number} begins, with {count(len(self.moment.waiting), 'pad')} waiting."

    def round_so_far(self) -> str:
        moment = self.moment
        return f"Reached: {count(moment.reached, 'pad')}. Waiting: {len(moment.waiting):,}."

    def _verdict_name(self, pad: Pad, kind: Kind) -> str:
        return "left out" if kind is OUTSIDE else super()._verdict_name(pad, kind)

    def _verdict(self, pad: Pad, kind: Kind) -> str:
        if kind not in (OUTSIDE, SEEN):
            return super()._verdict(pad, kind)
        note = self.run.note_at(self.moment.step)
        news = "a new pad, but" if kind is OUTSIDE else "already reached, and"
        if note and self.run.line(self.moment.step):
            return f"{news} on line {note.line} `{note.code}` is {note.outcome}."
        return f"{news} it does not join."

    def added_text(self, mark: int, kind: Kind) -> str:
        news_by_kind = {AGAIN: "already reached, but", BETTER: "a shorter way, and"}
        news = news_by_kind.get(kind, "a new pad, and")
        return f"{news} line {self.run.line(self.moment.step)} adds it."


class VisitsExplainer(LearnerExplainer):
    """The explainer for a solution with no recognised frontier. It shows lines and pads."""

    round_word = "run"
    tab = "Pads"
    has_rounds = False
    sees_expansions = False

    def marks_in(self, layers: Layers) -> Indices:
        return np.zeros(0, np.intp)

    def mark_frontier(self, looks: Looks) -> None:
        self.mark_frontier_at_end(looks)
        looks[-1:] = Look.NEXT

    def mark_frontier_at_end(self, looks: Looks) -> None:
        looks[:] = Look.DONE + SHADES // 3

    def label(self, mark: int) -> Label:
        return Label(f"#{mark + 1}")  # So that it is never read as hops.

    def describe(self, mark: int) -> str:
        return f"pad {mark + 1:,} in the order reached"

    def legend(self) -> dict[Look, str]:
        return {Look.NEXT: "newest", Look.DONE: "reached"}

    def numbers_mean(self) -> str:
        return "the order reached, not hops"

    def lists(self) -> list[MarkList]:
        reached = range(self.moment.marked)
        return [MarkList("Pads reached, newest first", reached[::-1], len(reached))]

    def opening(self) -> str:
        moment = self.moment
        note = self.run.note_at(moment.step)
        if moment.kind is NEW:
            subject = f"Line {note.line}" if note else "It"
            return f"{subject} {self.added_text(moment.marked - 1, moment.kind)}"
        return _sentence_for(note) if note else ""

    def round_begins(self) -> str:
        return self.opening()

    def round_so_far(self) -> str:
        return self.opening()

    def added_text(self, mark: int, kind: Kind) -> str:
        return f"brings in {at(self.marks.pad(mark))} for the first time."


LEARNER_EXPLAINERS = {
    LearnerFrontier.OBSERVED: ObservedExplainer,
    LearnerFrontier.UNKNOWN: VisitsExplainer,
}
