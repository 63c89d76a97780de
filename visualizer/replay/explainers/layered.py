"""Breadth-first search from one end: with two lists, or with one queue."""

from bisect import bisect_left
from functools import cached_property

import numpy as np

from solver.steps import AGAIN, Kind
from visualizer.replay.arrays import Indices, as_array
from visualizer.replay.explainers.base import Chart, Explainer, FrontierRow, MarkList
from visualizer.replay.looks import SHADES, Label, Layers, Look, Looks
from visualizer.words import count

SHADES_A_DOUBLING = 5


class Layered(Explainer):
    """The explainer for a breadth-first search that keeps this layer and the next in two lists."""

    rounds_are_layers = True

    def layer(self, number: int) -> range:
        """The marks of one layer, so far. Breadth first, they are made in order of hops."""
        start = bisect_left(self.marks.cost, number, hi=self.moment.marked)
        stop = bisect_left(self.marks.cost, number + 1, hi=self.moment.marked)
        return range(start, stop)

    @property
    def waiting(self) -> Indices:
        moment = self.moment
        if len(moment.revisions):
            return super().waiting
        return np.arange(moment.expanded, moment.marked)  # Marks are expanded in the order made.

    def marks_in(self, layers: Layers) -> Indices:
        if layers.end or len(self.moment.revisions):
            return super().marks_in(layers)
        return np.arange(self.layer(layers.first).start, self.layer(layers.last).stop)

    def variable_looks(self) -> dict[str, Look]:
        frontier = {"layer": Look.NOW, "next_layer": Look.NEXT, "frontier": Look.NEXT}
        return super().variable_looks() | frontier | {"marked": Look.DONE}

    def mark_frontier(self, looks: Looks) -> None:
        moment = self.moment
        this_layer = self.layer(moment.round_number)
        looks[moment.expanded : this_layer.stop] = Look.NOW
        looks[this_layer.stop :] = Look.NEXT

    def mark_frontier_at_end(self, looks: Looks) -> None:
        """On the grid, each pad keeps the shade of its layer, whether or not it was expanded."""
        if not self._ends_in_shades:
            super().mark_frontier_at_end(looks)

    @property
    def _ends_in_shades(self) -> bool:
        return self.moment.is_end and not self.board.is_graph and not self.run.search.revisits

    def meanings(self) -> dict[Look, str]:
        if self._ends_in_shades:
            return {Look.DONE: "the layers"}
        meanings = {Look.NOW: "this layer", Look.NEXT: "next layer", Look.DONE: "expanded"}
        return meanings | {Look.REPEATED: "queued again"} if self.run.search.revisits else meanings

    def lists(self) -> list[MarkList]:
        number = self.moment.round_number
        waiting = range(self.moment.expanded, self.layer(number).stop)
        found = self.layer(number + 1)
        return [
            MarkList(f"Layer {number}: waiting to be expanded", waiting, len(waiting)),
            MarkList(f"Layer {number + 1}: reached so far", found, len(found)),
        ]

    def frontier_rows(self) -> list[FrontierRow]:
        waiting, found = self.lists()
        return [
            FrontierRow("layer", "next", waiting.marks),
            FrontierRow("next_layer", "", found.marks),
        ]

    def chart(self) -> Chart:
        moment = self.moment
        # Layer 0 is the start alone, and each round makes the next layer.
        sizes = np.trim_zeros(np.concatenate(([1], moment.marks_per_round())), trim="b")
        stops = np.cumsum(sizes)  # One past the last mark of each layer.
        finished = np.clip(moment.expanded - (stops - sizes), 0, sizes)
        notes = []
        clipped = None
        if (outside := self.trace.first_outside) is not None and outside <= moment.step:
            clipped = self.trace.rounds_by(outside)
            notes.append(f"* The {self.run.area_name} cuts off part of this layer.")
        # The last layer is whole once every hop from the layer before it has been tried.
        parents = int(stops[-2]) if len(stops) > 1 else 0
        last_step = moment.step - 1 if moment.is_end else moment.step
        is_unfinished = parents > 0 and (
            moment.expanded < parents or self.trace.last_hop_of(parents - 1) > last_step
        )
        if is_unfinished:
            notes.append("+ This layer is not finished.")

        def members(first: int, last: int) -> Indices:
            return np.arange(self.layer(first).start, self.layer(last).stop)

        numbers = np.arange(len(sizes))
        return Chart(
            title=f"{'Entries' if len(moment.revisions) else self.pads.title()} in each layer",
            labels=numbers,
            values=sizes,
            looks=self.mark_looks[stops - 1],
            members=members,
            finished=finished,
            finished_looks=Look.DONE + self.bands.shades(numbers),
            first_clipped=clipped,
            is_unfinished=is_unfinished,
            note="\n".join(notes),
        )

    def round_begins(self) -> str:
        number = self.moment.round_number
        if number == 0:
            return "Layer 0 holds only the start."
        size = self._count_entries(len(self.layer(number)))
        return f"Layer {number} begins: {size}, {self.nouns.count_hops(number)} from the start."

    def round_so_far(self) -> str:
        moment = self.moment
        number = moment.round_number
        found = self._count_entries(len(moment.round_marks))
        if moment.round_is_over:
            size = self._count_entries(moment.round_expansions)
            return f"Layer {number} is done: its {size} led to layer {number + 1}, with {found}."
        new_pad = f"Each new {self.pad} that is one {self.hop} from layer {number}"
        return f"{new_pad} joins layer {number + 1}."

    def _count_entries(self, number: int) -> str:
        """Once a pad has been queued twice, there are more entries than pads."""
        if self.moment.marked == self.moment.reached:
            return self.nouns.count_pads(number)
        return count(number, "queue entry", "queue entries")

    def added_text(self, mark: int, kind: Kind) -> str:
        if self.marks.pad(mark) == self.problem.target:
            return "the target! The search can stop."
        return f"a new {self.pad}. It joins layer {self.marks.cost[mark]}."

    def conclusion(self, hops: int) -> str:
        shortest = self.nouns.count_hops(hops)
        cause = f"{self.target} first appears in layer {hops}"
        return f"{cause}, so no route is shorter than {shortest}."


class Queue(Layered):
    tab = "Queue"
    joins_lists = True
    stops_on_pop = True

    def lists(self) -> list[MarkList]:
        number = self.moment.round_number
        moment = self.moment
        boundary = self.layer(number).stop
        front = range(moment.expanded, boundary)
        back = range(boundary, moment.marked)
        return [
            MarkList(f"Front of the queue: layer {number}", front, len(front)),
            MarkList(f"Back of the queue: layer {number + 1}", back, len(back)),
        ]

    def frontier_rows(self) -> list[FrontierRow]:
        return [FrontierRow("queue", "front", range(self.moment.expanded, self.moment.marked))]

    def mark_frontier(self, looks: Looks) -> None:
        super().mark_frontier(looks)
        looks[self._waiting_repeats] = Look.REPEATED

    @property
    def _waiting_repeats(self) -> Indices:
        repeats = self.moment.revisions
        return np.compress(repeats >= self.moment.expanded, repeats)

    def progress(self) -> str:
        return (
            f"has {self.nouns.count_pads(self.moment.marked - self.moment.expanded)} in its queue"
        )

    def work_text(self) -> str:
        return f"{super().work_text()} and {count(self.moment.marked, 'push', 'pushes')}"

    def added_text(self, mark: int, kind: Kind) -> str:
        if kind is AGAIN:
            return "already in the queue, but not marked, so it joins again."
        if self.marks.pad(mark) == self.problem.target:
            return f"the target, but it joins the queue like any other {self.pad}."
        return f"a new {self.pad}. It joins the back of the queue."

    def conclusion(self, hops: int) -> str:
        moment = self.moment
        result = f"{self.target} leaves the queue at {self.nouns.count_hops(hops)}"
        if moment.marked > moment.reached:
            return (
                f"{result}, after {moment.marked:,} pushes for only {moment.reached:,} {self.pads}."
            )
        joined = self.marks.step[moment.expanded]  # The target is the front of the queue.
        late = moment.expanded - self.trace.expanded_by(joined)
        return f"{result}. An earlier test would have saved {count(late, 'expansion')}."


class QueueOfCopies(Queue):
    """The explainer for a queue with no reached set. Each pad says how often it has been queued."""

    def layer(self, number: int) -> range:
        return range(self._marked_before(number - 1), self._marked_before(number))

    def _marked_before(self, round_number: int) -> int:
        """How many marks had been made when a round began, or so far if it has not."""
        if round_number < 0:
            return 0
        if round_number >= self.moment.rounds:
            return self.moment.marked
        return self.trace.marked_by(self.trace.round_steps[round_number])

    @cached_property
    def _copies(self) -> Indices:
        """For each pad's first mark, how many times the pad has been queued."""
        return np.bincount(as_array(self.marks.first)[: self.moment.marked])

    def mark_frontier(self, looks: Looks) -> None:
        super().mark_frontier(looks)
        self._shade_repeats(looks)

    def _shade_repeats(self, looks: Looks) -> None:
        """Deepen the shade of a pad's repeats each time that their number doubles."""
        repeats = self.moment.revisions
        doublings = np.log2(self._copies[as_array(self.marks.first)[repeats]]).astype(np.intp)
        shades = np.minimum(SHADES_A_DOUBLING * (doublings - 1), SHADES - 1)
        looks[repeats] = Look.QUEUED_OFTEN + shades

    def meanings(self) -> dict[Look, str]:
        most = self._copies.max()
        return super().meanings() | {Look.QUEUED_OFTEN: f"queued up to {most:,} times"}

    def label(self, mark: int) -> Label:
        return Label(str(self._copies[self.marks.first[mark]]), letter="×")

    def label_codes(self, marks: Indices) -> Indices:
        return self._copies[as_array(self.marks.first)[marks]]

    def describe(self, mark: int) -> str:
        times = count(int(self._copies[self.marks.first[mark]]), "time")
        return f"{super().describe(mark)}, queued {times}"

    def numbers_mean(self) -> str:
        return "times queued"

    def round_begins(self) -> str:
        number = self.moment.round_number
        if number == 0:
            return super().round_begins()
        size = self._count_entries(len(self.layer(number)))
        return (
            f"Layer {number} begins: {size}, one for each route of {self.nouns.count_hops(number)}."
        )

    def added_text(self, mark: int, kind: Kind) -> str:
        if kind is AGAIN:
            return "reached before, but nothing checks, so it joins again."
        return super().added_text(mark, kind)
