"""What every lens offers, with the defaults that suit most searches."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from solver.board import Pad
from solver.formula import lower_bound
from solver.method import Method
from visualizer.model.lenses.narration import Narrator
from visualizer.model.looks import SHADES, Look, Looks
from visualizer.model.recording.moment import Moment
from visualizer.model.recording.pad_index import Indices, view
from visualizer.model.recording.trace import Trace
from visualizer.model.words import count

MOST_LISTED = 200  # More than any panel has room for.

Legend = list[tuple[Look, str]]

_finished_looks: WeakKeyDictionary[Trace, bytearray] = WeakKeyDictionary()


class MarkList(NamedTuple):
    """The front of a list of marks, in the order that the search will take them."""

    title: str
    marks: Sequence[int] | Indices
    total: int


class Chart(NamedTuple):
    title: str
    labels: Indices
    values: Indices
    looks: Looks
    finished: Indices | None = None  # The part of each bar that is expanded, if not all of it.


class Lens(Narrator):
    """A moment, read in the terms of one kind of search."""

    round_word = "layer"
    tab = "Frontier"
    empty_label = ""  # What an unreached pad in the search's area says.
    has_rounds = True
    a_round_a_hop = False  # So that the fewest hops tell how many rounds there will be.
    sees_expansions = True

    def __init__(self, moment: Moment, hints: bool = True) -> None:
        super().__init__(moment)
        self.hints = hints  # Practice hides whose turn it is.

    @staticmethod
    def natural_rival(method: Method) -> Method:
        """What Compare first puts beside a search of this kind."""
        if method.algorithm == "layers":
            return Method("astar")
        return Method(method.search.instead_of or "layers")

    # The board

    def finished_looks(self) -> Looks:
        """How each mark looks once it is expanded. That never changes, so it is worked out once."""
        known, marked = _finished_looks.setdefault(self.trace, bytearray()), self.moment.marked
        if len(known) < marked:
            fresh = np.arange(len(known), marked)
            depth = lower_bound(self.problem)(self.problem.start) + 1
            shades = np.minimum(view(self.marks.hops)[fresh] * (SHADES - 1) // depth, SHADES - 1)
            known += (self.first_shade(fresh) + shades).astype(np.uint8).tobytes()
        return np.frombuffer(known, np.uint8)[:marked].copy()

    def first_shade(self, marks: Indices) -> Indices | int:
        return Look.DONE

    @cached_property
    def mark_looks(self) -> Looks:
        moment, looks = self.moment, self.finished_looks()
        if moment.is_end:
            self.paint_end(looks)
        elif self.hints:
            self.paint(looks)
        else:
            looks[moment.waiting] = Look.NEXT
        return looks

    @cached_property
    def pad_looks(self) -> Looks:
        """Indexed by a pad's first mark plus one, with EMPTY at both ends for unreached pads."""
        moment = self.moment
        looks = np.zeros(moment.marked + 2, np.uint8)
        looks[1:-1] = self.mark_looks
        looks[view(self.marks.first)[moment.revisions] + 1] = self.mark_looks[moment.revisions]
        return looks

    def paint(self, looks: Looks) -> None:
        """Change the look of every mark that is more than just finished."""
        looks[self.moment.waiting] = Look.NEXT

    def paint_end(self, looks: Looks) -> None:
        looks[self.moment.waiting] = Look.LEFT_OVER

    def expanding_look(self, mark: int) -> Look:
        return Look.NOW

    def meeting(self) -> int | None:
        """The hop of the finished route at which two searches met."""
        return None

    def sought(self) -> Pad | None:
        """What the search looks for, if that is not the target."""
        return None

    def label(self, mark: int) -> tuple[str, str]:
        """The large number on a pad, and the small print under it."""
        return str(self.marks.hops[mark]), ""

    def label_codes(self, marks: Indices) -> Indices:
        """A number for each mark, equal only where their labels are."""
        return view(self.marks.hops)[marks].astype(np.intp)

    def describe(self, mark: int) -> str:
        return f"{count(self.marks.hops[mark], 'hop')} from the start"

    # The panels

    @abstractmethod
    def live_legend(self) -> Legend: ...

    def end_legend(self) -> Legend:
        return [(Look.DONE, "expanded"), (Look.LEFT_OVER, "not expanded")]

    def legend(self) -> Legend:
        """An entry with the look EMPTY explains the numbers on the pads."""
        if self.moment.is_end:
            return self.end_legend()
        without_hints = [(Look.DONE, "expanded"), (Look.NEXT, "waiting")]
        return self.live_legend() if self.hints else without_hints

    def counters(self) -> list[tuple[int | None, str]]:
        moment = self.moment
        hops = self.run.hops
        result = hops, "hop" if hops == 1 else "hops"
        work = [(moment.expanded, "pads expanded"), (moment.reached, "pads reached")]
        return [result if moment.is_end else self.depth(), *work]

    def depth(self) -> tuple[int, str]:
        return self.moment.round_number, self.round_word

    @abstractmethod
    def lists(self) -> list[MarkList]: ...

    def chip_note(self, mark: int) -> str:
        """What a listed pad carries besides its place."""
        return ""

    def chart(self) -> Chart | None:
        return None

    def bars(self, title: str, values: Indices, last_look: Look = Look.NOW) -> Chart:
        """A chart with a bar a round."""
        looks = np.full(len(values), Look.DONE, np.uint8)
        if not self.moment.is_end:
            looks[-1:] = last_look
        labels = view(self.trace.round_numbers)[: len(values)].astype(np.intp)
        return Chart(title, labels, values, looks)
