"""What every explainer offers, with the defaults that suit most searches."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from math import isfinite
from typing import NamedTuple

import numpy as np

from solver.board import Board, Pad
from solver.cost import Cost
from solver.method import Method
from visualizer.replay.arrays import NO_MARK, Indices, Ints, as_array
from visualizer.replay.explainers.bands import Bands
from visualizer.replay.explainers.narration import Narrator, Walk
from visualizer.replay.looks import (
    PALE_LOOKS,
    SHADES,
    Label,
    Layers,
    Look,
    Looks,
    looks_among,
    unshaded,
)
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.variables import StepRange, Values
from visualizer.scene import Unit

MOST_LISTED = 200  # More than any panel has room for.
ENDS = ("start", "target")  # The names of end 0 and end 1.


class MarkList(NamedTuple):
    """The front of a list of marks, in the order that the search will take them."""

    title: str
    marks: Sequence[int] | Indices
    total: int


class FrontierRow(NamedTuple):
    """A frontier as one row. Its marks begin with the one that is taken next, at its head."""

    name: str
    head: str  # What that end is called, such as "front".
    marks: Sequence[int] | Indices
    grows_at_head: bool = False  # Its head is then on the right, so that the rest stand still.
    has_notes: bool = False  # Whether each entry shows the number that orders it.
    stale: Collection[int] = ()  # Those of `marks` that will only be skipped.


class Figure(NamedTuple):
    """One of a search's counters. Its value is None while the value is not known."""

    value: Cost | None
    caption: str
    is_caption_first: bool = False  # As in "layer 3", and unlike "12 reached".
    is_result: bool = False


class Chart(NamedTuple):
    """A bar chart. Each array has an item for each bar."""

    title: str
    labels: Indices
    values: Indices
    looks: Looks
    members: Callable[[int, int], Indices]  # The marks that the bars from one to another count.
    finished: Indices | None = None  # The part of each bar that is expanded, if not all of it.
    finished_looks: Indices | None = None
    first_clipped: int | None = None  # The first bar that the search's box has cut short.
    is_unfinished: bool = False  # Whether the last bar may still lack some of its pads.
    note: str = ""  # Says what those two are.


class Explainer(Narrator):
    """Turns one `Moment` into pad colours, labels, lists and sentences."""

    round_word = "layer"
    tab = "Layers"
    has_rounds = True
    rounds_are_layers = False
    stops_on_pop = False  # The search stops when it pops the target, and yields no step for it.
    sees_expansions = True
    is_built_in = True  # Of a learner's search, we do not know the pruning.
    lists_costs = False
    joins_lists = False  # Whether its lists are the parts of one list.
    stacks: tuple[str, ...] = ()  # The variables whose last item is taken first.

    def __init__(
        self, moment: Moment, bands: Bands, names_frontier: bool = True, shows_order: bool = True
    ) -> None:
        """For a question, the two flags can hide the kind of frontier and the order of its pads."""
        super().__init__(moment)
        self.names_frontier = names_frontier
        self.shows_order = shows_order
        self.bands = bands

    @staticmethod
    def natural_rival(method: Method, board: Board) -> Method:
        if method.algorithm == "layers":
            return Method("dfs" if board.is_graph else "astar")
        return Method(method.search.instead_of or "layers")

    # The board

    @property
    def forbids_pads(self) -> bool:
        return self.shows_order and any(map(isfinite, self.run.search.own_bounds))

    @property
    def empty_label(self) -> str:
        is_over = self.moment.is_end and not self.trace.gave_up
        return "∞" if is_over and not self.problem.has_target else ""

    def sides_of(self, marks: Indices) -> Indices:
        """For each mark, 0 if it grew from the start and 1 if it grew from the target."""
        return np.zeros(len(marks), np.intp)

    def side_of(self, mark: int) -> int:
        return int(self.sides_of(np.array([mark]))[0])

    def band_look(self, cost: int, end: int = 0) -> int:
        return Look.DONE + end * SHADES + self.bands.shade(cost)

    @property
    def waiting(self) -> Indices:
        return self.moment.waiting

    def tree_marks(self) -> range:
        return range(self.moment.marked)

    def former_parent(self, mark: int) -> Pad | None:
        """Where a pad came from until `mark` linked it anew, if it was in the tree."""
        if self.marks.first[mark] == mark:
            return None
        replaced = self._replaced_by(mark)
        if replaced not in self.tree_marks():
            return None
        parent = self.marks.parent[replaced]
        return None if parent == NO_MARK else self.marks.pad(parent)

    def _replaced_by(self, mark: int) -> int:
        return self.trace.replaced[bisect_left(self.trace.revisions, mark)]

    @cached_property
    def newest_marks(self) -> dict[Pad, int]:
        """The newest mark of each reached pad. Ask only of a graph, which has few."""
        newest = np.unique(self.moment.latest[as_array(self.marks.first)[: self.moment.marked]])
        xs, ys = self.marks.x, self.marks.y
        return {(xs[mark], ys[mark]): mark for mark in newest.tolist()}

    def levels(self) -> Ints:
        """The row of the tree in which each mark lies: its cost, or on a graph its depth."""
        return as_array(self.marks.cost) if self.has_rows_of_cost else self._depths

    @property
    def has_rows_of_cost(self) -> bool:
        """Whether the tree has a row for each cost. A graph's costs may be in the millions."""
        return self.trace.counts_hops or not self.board.is_graph

    @cached_property
    def _depths(self) -> Ints:
        """For each mark, how many links lead from its vertex back to the start."""
        moment = self.moment
        depths = np.zeros(moment.marked, np.int32)
        for mark in self.newest_marks.values():
            depths[self.marks.first[mark]] = len(moment.way_back(mark)) - 1
        return depths[as_array(self.marks.first)[: moment.marked]]

    def marks_in(self, layers: Layers) -> Indices:
        in_tree = self.tree_marks()
        levels = self.levels()[in_tree.start : in_tree.stop]
        is_in_layers = (levels >= layers.first) & (levels <= layers.last)
        marks: Indices = np.flatnonzero(is_in_layers) + in_tree.start
        is_kept = self.sides_of(marks) == layers.end
        if len(self.moment.revisions):
            is_kept &= self.moment.latest[as_array(self.marks.first)[marks]] == marks
        return np.compress(is_kept, marks)

    @cached_property
    def mark_looks(self) -> Looks:
        moment = self.moment
        looks = self.bands.looks(moment.marked, self.sides_of)
        if moment.is_end:
            self.mark_frontier_at_end(looks)
        elif self.shows_order:
            self.mark_frontier(looks)
        else:
            Explainer.mark_frontier(self, looks)
        if self.has_one_row:
            looks[looks == Look.NOW] = Look.NEXT
        return looks

    @property
    def has_one_row(self) -> bool:
        """Whether the frontier is drawn as one row under a graph. Waiting pads then look alike."""
        return self.board.is_graph and self.stops_on_pop

    @cached_property
    def pad_looks(self) -> Looks:
        """The look of each pad, at the index of its first mark plus one.

        Both ends of the array are EMPTY, for unreached pads.
        """
        moment = self.moment
        looks = np.zeros(moment.marked + 2, np.uint8)
        looks[1:-1] = self.mark_looks
        looks[as_array(self.marks.first)[moment.revisions] + 1] = self.mark_looks[moment.revisions]
        return looks

    def lit_looks(self, marks: Indices, look: Look = Look.LIT) -> Looks:
        looks = np.full(self.moment.marked + 2, Look.FADED, np.uint8)
        looks[as_array(self.marks.first)[marks] + 1] = look
        looks[[0, -1]] = Look.EMPTY
        return looks

    def mark_frontier(self, looks: Looks) -> None:
        looks[self.moment.waiting] = Look.NEXT

    def mark_frontier_at_end(self, looks: Looks) -> None:
        """Like `mark_frontier`, once the search is over. Waiting pads are then pale."""
        self.mark_frontier(looks)
        for look, receded in {Look.NOW: Look.LEFT_WAITING, **PALE_LOOKS}.items():
            looks[looks == look] = receded

    def expanding_look(self, mark: int) -> int:
        """The look of the pad being expanded: NOW if in the legend or `has_one_row`, else NEXT."""
        return Look.NOW if Look.NOW in self._meanings_shown or self.has_one_row else Look.NEXT

    def meeting(self) -> int | None:
        return None

    def sought(self) -> Pad | None:
        """What the search looks for, if that is not the target."""
        return None

    def blamed(self) -> Pad | None:
        """The pad on which a learner's search goes wrong at this very moment."""
        return None

    def label(self, mark: int) -> Label:
        return Label(str(self.marks.cost[mark]))

    def notes_on(self, pad: Pad) -> tuple[str, str]:
        """What is written beside a vertex: the cost that it had before, and its number now."""
        mark = self.newest_marks.get(pad)
        if mark is None:
            return "", self.empty_label
        label = self.label(mark)
        is_lowered = self.run.search.uses_costs and self.marks.first[mark] != mark
        old = str(self.marks.cost[self._replaced_by(mark)]) if is_lowered else ""
        return old, label.prefix + label.number

    def label_codes(self, marks: Indices) -> Indices:
        """A number for each mark, equal only where their labels are."""
        return as_array(self.marks.cost)[marks].astype(np.intp)

    def describe(self, mark: int) -> str:
        return f"{self.cost_in_words(self.marks.cost[mark])} from the start"

    # The panels

    def meanings(self) -> dict[Look, str]:
        return {Look.NEXT: "waiting", Look.DONE: "expanded"}

    @property
    def _meanings_shown(self) -> dict[Look, str]:
        return self.meanings() if self.shows_order else Explainer.meanings(self)

    def numbers_mean(self) -> str:
        return self.hops if self.trace.counts_hops else "cost"

    def legend(self) -> dict[Look, str]:
        """The words for each look that a pad can have: while it searches, or else once it ends."""
        legend = self._meanings_shown
        if self.has_one_row and Look.NOW in legend:
            legend[Look.NEXT] = "waiting"
            del legend[Look.NOW]
        if self.moment.is_end:
            legend = {PALE_LOOKS.get(look, look): words for look, words in legend.items()}
            legend[Look.LEFT_WAITING] = "still waiting"
        if self.bands.width > 1 and Look.DONE in legend:
            width = self.bands.width
            band = self.nouns.count_hops(width) if self.trace.counts_hops else f"{width:,} of cost"
            legend[Look.DONE] += f" (one shade for every {band})"
        return legend

    def name_of(self, layers: Layers) -> str:
        amount = self.cost_in_words(layers.last)
        if not self.has_rows_of_cost:
            amount = self.nouns.count_hops(layers.last)
        if layers.first < layers.last:
            amount = amount.replace(f"{layers.last:,}", f"{layers.first:,}–{layers.last:,}")
        return f"{amount} from the {ENDS[layers.end]}"

    def name_of_best(self) -> str:
        cheapest = self.run.cheapest or 0
        if self.board.has_costs:
            return f"the cheapest: costs {cheapest:,}"
        return f"the fewest: {self.nouns.count_hops(cheapest)}"

    def values(self, shown_unit: Unit, walk: Walk | None) -> Values:
        """The lines that made the last hop, pad or round, and the variables as they now stand."""
        moment = self.moment
        span = StepRange(first=moment.first_step(shown_unit), last=moment.step)
        if walk and walk.links and moment.route:
            span = span._replace(
                subject=moment.route[walk.previous], walked_to=moment.route[walk.newest]
            )
        elif span.first == span.last:
            span = span._replace(subject=moment.subject)
        return self.run.values(span)

    def variable_looks(self) -> dict[str, Look]:
        return {"came_from": Look.DONE}

    def variable_looks_now(self) -> dict[str, Look]:
        # The start has a colour of its own.
        on_board = {unshaded(look) for look in looks_among(self.mark_looks[1:])}
        in_use = {name: look for name, look in self.variable_looks().items() if look in on_board}
        return in_use | {"target": Look.ROUTE}

    def counters(self) -> list[Figure]:
        """Up to three counters: the depth or the result, and then the work."""
        moment, hops = self.moment, self.run.hops
        work = [Figure(moment.expanded, "expanded"), Figure(moment.reached, "reached")]
        if not moment.is_end:
            return [self.depth(), *work]
        if not self.problem.has_target:
            return work
        result = Figure(hops, self.hop if hops == 1 else self.hops, is_result=hops is not None)
        if self.board.has_costs:
            return [result, Figure(self.run.cost, "cost", is_caption_first=True), work[0]]
        return [result, *work]

    def effort(self) -> list[Figure]:
        """The counters of time and of memory, for the Growth panel."""
        effort, step = self.run.effort, self.moment.step
        tried = Figure(effort.hops_tried(step), f"{self.hops} tried")
        if self.run.method.needs_rectangle:  # It has no frontier.
            return [tried]
        return [tried, Figure(effort.largest_frontier(step), "largest frontier")]

    def depth(self) -> Figure:
        return Figure(self.moment.round_number, self.round_word, is_caption_first=True)

    @abstractmethod
    def lists(self) -> list[MarkList]:
        """The lists that the search's own tab shows, usually of its frontier."""

    def frontier_rows(self) -> list[FrontierRow]:
        """The frontier as a row, or as two if it has two parts. It is drawn under a graph."""
        return [FrontierRow(name="frontier", head="", marks=self.waiting)]

    def rows_shown(self) -> list[FrontierRow]:
        rows = self.frontier_rows() if self.names_frontier else Explainer.frontier_rows(self)
        return rows if self.shows_order else [row._replace(head="") for row in rows]

    def chip_note(self, mark: int) -> str:
        """The number beside a pad in a list."""
        return str(self.marks.cost[mark]) if self.lists_costs else ""

    def chart(self) -> Chart | None:
        return None

    def bars(self, title: str, *, counts_expansions: bool, last_look: Look = Look.NOW) -> Chart:
        """A chart with a bar a round, of its expansions or else of the marks that it made."""
        moment = self.moment
        values = moment.expansions_per_round() if counts_expansions else moment.marks_per_round()
        looks = np.full(len(values), Look.DONE + SHADES // 2, np.uint8)
        if not moment.is_end:
            looks[-1:] = last_look

        def members(first: int, last: int) -> Indices:
            total = moment.expanded if counts_expansions else moment.marked
            counted = np.arange(total - values[first:].sum(), total - values[last + 1 :].sum())
            if counts_expansions:
                return as_array(self.trace.expansion_marks)[counted].astype(np.intp)
            return counted

        labels = as_array(self.trace.round_numbers)[: len(values)].astype(np.intp)
        return Chart(title=title, labels=labels, values=values, looks=looks, members=members)
