"""What every lens offers, with the defaults that suit most searches."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solver.steps import Kind
from visualizer.model.looks import Look
from visualizer.model.moment import Moment
from visualizer.model.pad_index import Indices, Looks, view
from visualizer.model.words import at, count

MOST_LISTED = 200  # More than any panel has room for.

Legend = list[tuple[Look, str]]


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


class Lens(ABC):
    """A moment, read in the terms of one kind of search."""

    round_word = "layer"
    tab = "Frontier"
    empty_label = ""  # What an unreached pad in the search's area says.

    def __init__(self, moment: Moment, hints: bool = True) -> None:
        self.moment, self.marks = moment, moment.marks
        self.hints = hints  # Practice hides whose turn it is.

    # The board

    @cached_property
    def mark_looks(self) -> Looks:
        moment = self.moment
        looks = np.frombuffer(moment.run.index.finished_looks, np.uint8)[: moment.marked].copy()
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
        return (
            self.live_legend() if self.hints else [(Look.DONE, "expanded"), (Look.NEXT, "waiting")]
        )

    def counters(self) -> list[tuple[int | None, str]]:
        moment = self.moment
        hops = moment.run.hops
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
        labels = view(self.moment.trace.round_numbers)[: len(values)].astype(np.intp)
        return Chart(title, labels, values, looks)

    # The words

    def opening(self) -> str:
        problem = self.moment.run.problem
        return f"The search starts at {at(problem.start)} and looks for {at(problem.target)}."

    @abstractmethod
    def round_begins(self) -> str: ...

    @abstractmethod
    def round_so_far(self) -> str: ...

    def expands(self, mark: int) -> str:
        hops = len(self.moment.run.problem.board.hops)
        return f"Expand {at(self.marks.pad(mark))}: try each of its {hops} hops in turn."

    @abstractmethod
    def joins(self, mark: int, kind: Kind) -> str:
        """What becomes of the pad that a hop has just marked, to follow "From a, hop to b: "."""

    def skips(self) -> str:
        return "already seen, so skip it."

    def progress(self) -> str:
        """How it stands, to follow its name when it is compared."""
        return f"has reached {count(self.moment.reached, 'pad')}"

    def work(self) -> str:
        return count(self.moment.expanded, "expansion")

    @abstractmethod
    def conclusion(self, hops: int) -> str:
        """Why the route just found is a shortest one."""

    @property
    def target(self) -> str:
        return at(self.moment.run.problem.target)
