"""Breadth-first search from the start and from the target in turn."""

import numpy as np

from solver.area import Area, Pruning
from solver.board import Pad
from solver.method import Method
from solver.steps import Kind
from visualizer.model.lenses.base import Chart, Lens, MarkList
from visualizer.model.lenses.narration import Walk
from visualizer.model.looks import Look, Looks
from visualizer.model.recording.pad_index import Indices, as_array
from visualizer.words import at, count

ENDS = ("start", "target")


class BothEnds(Lens):
    a_round_a_hop = True

    @staticmethod
    def natural_rival(method: Method) -> Method:
        return Method("layers", method.prune or Pruning.NONE, method.margin)  # Like for like.

    def ends_of(self, marks: Indices) -> Indices:
        # The ends take turns, a round each. Marks 0 and 1 are the ends themselves.
        rounds = np.searchsorted(as_array(self.trace.round_steps), as_array(self.marks.step)[marks])
        return np.where(marks < 2, marks, (rounds - 1) % 2)

    def waiting_from(self, end: int) -> Indices:
        waiting = self.moment.waiting
        return waiting[np.flatnonzero(self.ends_of(waiting) == end)]

    def variable_looks(self) -> dict[str, Look]:
        waiting, expanded = [Look.NEXT, Look.FAR_NEXT], [Look.DONE, Look.FAR_DONE]
        if self.moment.rounds and self.turn == "target":
            waiting.reverse()
            expanded.reverse()
        return {
            "layer": waiting[0],
            "next_layer": waiting[0],
            "their_layer": waiting[1],
            "ours": expanded[0],
            "theirs": expanded[1],
        }

    def expanding_look(self, mark: int) -> int:
        return Look.FAR_NEXT if self.end_of(mark) else Look.NEXT

    def meeting(self) -> int | None:
        """The start's side moves first, so it has any odd hop."""
        route = self.moment.route
        return len(route) // 2 if route else None

    @property
    def turn(self) -> str:
        return ENDS[(self.moment.rounds - 1) % 2]

    def paint(self, looks: Looks) -> None:
        looks[self.waiting_from(0)] = Look.NEXT
        looks[self.waiting_from(1)] = Look.FAR_NEXT

    def paint_end(self, looks: Looks) -> None:
        looks[self.waiting_from(0)] = Look.LEFT_WAITING
        looks[self.waiting_from(1)] = Look.FAR_LEFT_WAITING

    def describe(self, mark: int) -> str:
        return f"{self.cost_in_words(self.marks.cost[mark])} from the {ENDS[self.end_of(mark)]}"

    def meanings(self) -> dict[Look, str]:
        return super().meanings() | {
            Look.FAR_NEXT: "waiting, target’s side",
            Look.FAR_DONE: "target’s side",
        }

    def numbers_mean(self) -> str:
        return "pale: hops from its end" if self.moment.route else "hops from its end"

    def lists(self) -> list[MarkList]:
        frontiers = {name: self.waiting_from(end) for end, name in enumerate(ENDS)}
        return [MarkList(f"From the {end}", marks, len(marks)) for end, marks in frontiers.items()]

    def chart(self) -> Chart:
        sizes = np.concatenate(([1, 1][: self.moment.marked], self.moment.marks_per_round()))
        # The start's layers grow from the left and the target's from the right, as on the board.
        order = np.concatenate((np.arange(0, len(sizes), 2), np.arange(1, len(sizes), 2)[::-1]))
        ends = np.cumsum(sizes)
        looks = self.mark_looks[ends[order] - 1]  # Each bar looks like its last pad.

        def members(first: int, last: int) -> Indices:
            return np.concatenate(
                [np.arange(ends[n] - sizes[n], ends[n]) for n in order[first : last + 1]]
            )

        title = "Pads in each layer, from each end"
        return Chart(title, order // 2, sizes[order], looks, members)

    def walk(self, links: int) -> Walk:
        """From the meeting, one side's links lead to the start and the other's to the target."""
        hops, met = self.run.hops or 0, self.meeting() or 0
        links = min(links, hops)
        if hops % 2:  # The start's side made the last hop, and its half is rebuilt first.
            first, last = max(met - links, 0), max(links, met)
            return Walk(first, last, met, first if links <= met else last)
        first, last = min(hops - links, met), min(met + links, hops)
        return Walk(first, last, met, last if links <= hops - met else first)

    def walk_opening(self) -> str:
        place = at((self.moment.route or [])[self.meeting() or 0])
        return f"The sides have met at {place}. From there, each side’s links lead to its own end."

    def walk_link(self, pad: Pad, parent: Pad, walk: Walk) -> str:
        if walk.links == 1:
            joining = f"{at(pad)} was met from {at(parent)}: that hop joins the two sides."
            return joining + " It is the whole route." * (self.run.hops == 1)
        side = f"the {ENDS[walk.newest > walk.root]}’s side"
        if walk.links == self.run.hops:
            return f"On {side}, {at(pad)} came from {at(parent)}. The two halves are the route."
        return f"On {side}, {at(pad)} came from {at(parent)}."

    def opening(self) -> str:
        start = at(self.problem.start)
        return f"Two searches take turns: one grows from {start}, the other from {self.target}."

    def round_begins(self) -> str:
        number = self.moment.round_number
        return f"Now the {self.turn}’s side expands the whole of its layer {number}."

    def round_so_far(self) -> str:
        moment = self.moment
        if not moment.round_is_over:
            return "The two sides grow a layer each in turn, until one lands on the other."
        found = count(len(moment.round_marks), "pad")
        return f"The {self.turn}’s side has expanded layer {moment.round_number}, finding {found}."

    def joins(self, mark: int, kind: Kind) -> str:
        return f"a new pad, {self.describe(mark)}."

    def conclusion(self, hops: int) -> str:
        near = self.meeting() or 0
        place = at((self.moment.route or [])[near])
        met = f"The sides meet at {place}: {near} + {hops - near} = {count(hops, 'hop')}"
        if self.board.is_open and self.trace.area == Area(self.board) and hops > 10:
            return f"{met}. Far out, that is about half the work of BFS with no box."
        return f"{met}, and a shorter route would have met in an earlier layer."
