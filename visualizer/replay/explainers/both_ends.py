"""Breadth-first search from the start and from the target in turn."""

import numpy as np

from solver.area import Area, Pruning
from solver.board import Board, Pad
from solver.method import Method
from solver.steps import Kind
from visualizer.replay.arrays import Indices, as_array
from visualizer.replay.explainers.base import ENDS, Chart, Explainer, FrontierRow, MarkList
from visualizer.replay.explainers.narration import Walk
from visualizer.replay.looks import Look, Looks

MANY_HOPS = 10  # Hops, beyond which two searches do about half the work of one.


class BothEnds(Explainer):
    """The explainer for two breadth-first searches that take turns until they meet."""

    rounds_are_layers = True

    @staticmethod
    def natural_rival(method: Method, board: Board) -> Method:
        """Plain BFS with the same pruning, so that like is compared with like."""
        return Method(algorithm="layers", prune=method.prune or Pruning.NONE, margin=method.margin)

    def sides_of(self, marks: Indices) -> Indices:
        # The ends take turns, a round each. Marks 0 and 1 are the ends themselves.
        rounds = np.searchsorted(as_array(self.trace.round_steps), as_array(self.marks.step)[marks])
        return np.where(marks < 2, marks, (rounds - 1) % 2)

    def waiting_from(self, end: int) -> Indices:
        waiting = self.moment.waiting
        return waiting[np.flatnonzero(self.sides_of(waiting) == end)]

    def variable_looks(self) -> dict[str, Look]:
        if self.moment.rounds and self.turn == "target":
            return {
                "layer": Look.FAR_NEXT,
                "next_layer": Look.FAR_NEXT,
                "their_layer": Look.NEXT,
                "ours": Look.FAR_DONE,
                "theirs": Look.DONE,
            }
        return {
            "layer": Look.NEXT,
            "next_layer": Look.NEXT,
            "their_layer": Look.FAR_NEXT,
            "ours": Look.DONE,
            "theirs": Look.FAR_DONE,
        }

    def expanding_look(self, mark: int) -> int:
        return Look.FAR_NEXT if self.side_of(mark) else Look.NEXT

    def meeting(self) -> int | None:
        """The hop at which the sides met. The start's side moves first, so has any odd hop."""
        route = self.moment.route
        return len(route) // 2 if route else None

    @property
    def turn(self) -> str:
        return ENDS[(self.moment.rounds - 1) % 2]

    def mark_frontier(self, looks: Looks) -> None:
        looks[self.waiting_from(0)] = Look.NEXT
        looks[self.waiting_from(1)] = Look.FAR_NEXT

    def describe(self, mark: int) -> str:
        return f"{self.cost_in_words(self.marks.cost[mark])} from the {ENDS[self.side_of(mark)]}"

    def meanings(self) -> dict[Look, str]:
        return super().meanings() | {
            Look.FAR_NEXT: "waiting, target’s side",
            Look.FAR_DONE: "target’s side",
        }

    def numbers_mean(self) -> str:
        return (
            f"pale: {self.hops} from its end" if self.moment.route else f"{self.hops} from its end"
        )

    def lists(self) -> list[MarkList]:
        frontiers = {name: self.waiting_from(end) for end, name in enumerate(ENDS)}
        return [MarkList(f"From the {end}", marks, len(marks)) for end, marks in frontiers.items()]

    def frontier_rows(self) -> list[FrontierRow]:
        return [
            FrontierRow(f"from {name}", "", self.waiting_from(end)) for end, name in enumerate(ENDS)
        ]

    def chart(self) -> Chart:
        # The size of each layer, in the order made. Each end is a layer 0 of one pad.
        sizes = np.concatenate(([1, 1][: self.moment.marked], self.moment.marks_per_round()))
        # The start's layers grow from the left and the target's from the right, as on the board.
        from_start = np.arange(0, len(sizes), 2)
        from_target = np.arange(1, len(sizes), 2)
        order = np.concatenate((from_start, from_target[::-1]))
        stops = np.cumsum(sizes)  # One past the last mark of each layer.

        def members(first: int, last: int) -> Indices:
            layers = order[first : last + 1]
            return np.concatenate([np.arange(stops[n] - sizes[n], stops[n]) for n in layers])

        return Chart(
            title=f"{self.pads.title()} in each layer, from each end",
            labels=order // 2,
            values=sizes[order],
            looks=self.mark_looks[stops[order] - 1],  # Each bar looks like its last pad.
            members=members,
        )

    def walk(self, links: int) -> Walk:
        hops = self.run.hops or 0
        met = self.meeting() or 0
        links = min(links, hops)
        if hops % 2:  # The start's side made the last hop, and its half is rebuilt first.
            first = max(met - links, 0)
            last = max(links, met)
            newest = first if links <= met else last
        else:
            first = min(hops - links, met)
            last = min(met + links, hops)
            newest = last if links <= hops - met else first
        return Walk(first=first, last=last, root=met, newest=newest)

    def _meeting_place(self) -> str:
        """The pad on which the sides met, in words. Ask only once they have."""
        route = self.moment.route or []
        return self.at(route[self.meeting() or 0])

    def walk_opening(self) -> str:
        place = self._meeting_place()
        return f"The sides have met at {place}. From there, each side’s links lead to its own end."

    def walk_link(self, pad: Pad, parent: Pad, walk: Walk) -> str:
        if walk.links == 1:
            met = f"{self.at(pad)} was met from {self.at(parent)}"
            joining = f"{met}: that {self.hop} joins the two sides."
            if self.run.hops == 1:
                return f"{joining} It is the whole route."
            return joining
        side = "the target’s side" if walk.newest > walk.root else "the start’s side"
        link = f"On {side}, {self.at(pad)} came from {self.at(parent)}."
        return f"{link} The two halves are the route." if walk.links == self.run.hops else link

    def opening(self) -> str:
        start = self.at(self.problem.start)
        return f"Two searches take turns: one grows from {start}, the other from {self.target}."

    def round_begins(self) -> str:
        number = self.moment.round_number
        return f"Now the {self.turn}’s side expands the whole of its layer {number}."

    def round_so_far(self) -> str:
        moment = self.moment
        if not moment.round_is_over:
            return "The two sides grow a layer each in turn, until one lands on the other."
        found = self.nouns.count_pads(len(moment.round_marks))
        return f"The {self.turn}’s side has expanded layer {moment.round_number}, finding {found}."

    def added_text(self, mark: int, kind: Kind) -> str:
        return f"a new {self.pad}, {self.describe(mark)}."

    def conclusion(self, hops: int) -> str:
        near = self.meeting() or 0
        place = self._meeting_place()
        met = f"The sides meet at {place}: {near} + {hops - near} = {self.nouns.count_hops(hops)}"
        if self.board.is_open and self.trace.area == Area(self.board) and hops > MANY_HOPS:
            return f"{met}. For a far target, that is about half the work of BFS with no box."
        return f"{met}, and a shorter route would have met in an earlier layer."
