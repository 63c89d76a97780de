"""One plain sentence for a moment, suited to the size of the step."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import NamedTuple

from solver.board import Pad
from solver.cost import Cost
from solver.step_counter import limit_met
from solver.steps import Kind
from solver.truth import best_on
from visualizer.replay.recording.moment import Moment
from visualizer.scene import Unit
from visualizer.words import count, listed, named

VERDICTS = {
    Kind.NEW: "new",
    Kind.BETTER: "cheaper",
    Kind.AGAIN: "repeated",
    Kind.SEEN: "already reached",
    Kind.OUTSIDE: "outside",
    Kind.BLOCKED: "on a wall",
    Kind.MEET: "meeting the other side",
}
OFF_BOARD = "off the board"


class Walk(NamedTuple):
    """The part of the route that the walk back has rebuilt. Each field is an index into it."""

    first: int
    last: int
    root: int  # Where the walk began.
    newest: int  # Where it stands.

    @property
    def links(self) -> int:
        return self.last - self.first

    @property
    def previous(self) -> int:
        return self.newest + (1 if self.newest < self.root else -1)

    @property
    def without_newest(self) -> "Walk":
        """The walk with its newest link taken off. That link began at the new `newest`."""
        if self.newest == self.first:
            return self._replace(first=self.first + 1, newest=self.first + 1)
        return self._replace(last=self.last - 1, newest=self.last - 1)


class Narrator(ABC):
    """Chooses the sentence for a moment. Each subclass supplies the words for its own search."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.run = moment.run
        self.marks = moment.marks
        self.problem = moment.problem
        self.board = moment.board
        self.trace = moment.trace
        self.nouns = moment.board.nouns
        self.pad, self.pads, self.hop, self.hops, *_ = self.nouns
        self.target = (
            self.at(self.problem.target) if self.problem.has_target else f"every {self.pad}"
        )

    def at(self, pad: Pad) -> str:
        return named(self.board, pad)

    def cost_in_words(self, cost: Cost) -> str:
        """A cost in words. It is told in hops, unless the search uses costs."""
        return self.nouns.count_hops(cost) if self.trace.counts_hops else f"a cost of {cost:,}"

    @property
    def target_cost(self) -> str:
        """In words, the cost that the search has given the target. Ask only once it has one."""
        mark = self.moment.mark_at(self.problem.target)
        assert mark is not None
        return self.cost_in_words(self.marks.cost[mark])

    def sentence(self, shown_unit: Unit) -> str:
        moment = self.moment
        if moment.is_end:
            return self._ending()
        if moment.step == 0 or not moment.rounds:
            return self.opening()
        if moment.kind is Kind.ROUND:
            return self.round_begins()
        if shown_unit is Unit.LAYER:
            return self.round_so_far()
        if moment.kind is Kind.STALE or moment.kind is Kind.BACK:
            return self.dropped_text(moment.dropped or 0)
        if moment.current is None:
            return f"The start, {self.at(self.problem.start)}, goes on the empty stack."
        pad = self.at(self.marks.pad(moment.current))
        if moment.kind is Kind.CUT:
            return f"{pad} is at the depth limit, so its {self.hops} are not tried."
        if moment.kind is Kind.EXPAND or moment.kind is Kind.ENTER:
            return self.expansion_text(moment.current)
        if shown_unit is Unit.PAD:
            tried = self.nouns.count_hops(len(moment.tried))
            return f"From {pad}, {tried} tried: {self._verdict_totals()}."
        neighbour, kind = moment.tried[-1]
        verb = self.nouns.try_verb
        return f"From {pad}, {verb} {self.at(neighbour)}: {self._verdict(neighbour, kind)}"

    def _verdict_totals(self) -> str:
        totals = Counter(self._verdict_name(pad, kind) for pad, kind in self.moment.tried)
        usual = [name for name in VERDICTS.values() if name in totals]
        return listed([f"{totals[name]} {name}" for name in dict.fromkeys([*usual, *totals])])

    def _verdict_name(self, pad: Pad, kind: Kind) -> str:
        if kind is Kind.BLOCKED and not self.board.holds(pad):
            return OFF_BOARD
        return VERDICTS[kind]

    def _verdict(self, pad: Pad, kind: Kind) -> str:
        """What becomes of a hop that lands on `pad`, to follow "From a, hop to b: "."""
        if kind is Kind.SEEN:
            return self.skipped_text(pad)
        if kind is Kind.OUTSIDE:
            if self.trace.area.allows(pad):
                return "below zero, so skip it."
            return f"outside the {self.run.area_name}, so skip it."
        if kind is Kind.BLOCKED:
            return f"{self._verdict_name(pad, kind)}, so skip it."
        if kind is Kind.MEET:
            return "the other search has reached it, so the two searches meet."
        return self.added_text(self.moment.marked - 1, kind)

    def _ending(self) -> str:
        """The sentence for the last step: what the search found, and whether that is optimal."""
        run = self.run
        hops = self.run.hops
        if not self.problem.has_target and not self.trace.gave_up:
            reached = self.nouns.count_pads(self.moment.reached)
            return f"The search is over, and reached {reached}. Their parent links form a tree."
        if run.truth.obstacle and self.board.is_graph and not self.trace.gave_up:
            return f"Nothing is left to try, and {self.target} is not reached: there is no route."
        if run.truth.obstacle:
            return f"There is no route: {run.truth.obstacle}."
        truth = ""
        if run.cheapest is not None:
            truth = f", though a route with {self.route_cost_in_words(run.cheapest)} exists"
        if self.trace.gave_up:
            cause = limit_met(len(self.trace), run.search.step_limit)
            return f"The search gave up when {cause}{truth}."
        if hops is None:
            return f"The search ran out of {self.pads}{truth}: every route was pruned away."
        if hops == 0:
            return f"The start is the target: 0 {self.hops}."
        return self._judgement(hops)

    def _judgement(self, hops: int) -> str:
        run = self.run
        found = f"This search takes {self.nouns.count_hops(hops)} to {self.target}{self._at_a_cost}"
        best = best_on(self.board)
        if run.cheapest is None:
            so_far = "" if run.is_done else " yet"
            return f"{found}; whether that is the {best} is not known{so_far}."
        if run.better_answer:
            return run.better_answer.after(found)
        if fault := run.heuristic_fault:
            return f"{found}, the {best}, but h is not consistent: {fault.clause}."
        if run.search.fault and not run.search.revisits:
            return f"{found}, which is the {best}, but only by luck."
        if not run.search.fault and not run.method.is_proved:
            return f"{found}, which is the {best} this time: it is not proved always to be."
        if self.board.has_costs and not run.search.uses_costs:
            return f"{found}, which is the cheapest, though it counts only {self.hops}."
        return self.conclusion(hops)

    def route_cost_in_words(self, cost: Cost) -> str:
        """What a route costs, in words. With no storms, it is told in hops."""
        return f"a cost of {cost:,}" if self.board.has_costs else self.nouns.count_hops(cost)

    @property
    def _at_a_cost(self) -> str:
        return f" at a cost of {self.run.cost:,}" if self.board.has_costs else ""

    def walk(self, links: int) -> Walk:
        hops = self.run.hops or 0
        first = max(hops - links, 0)
        return Walk(first=first, last=hops, root=hops, newest=first)

    def walk_sentence(self, walk: Walk, is_too_fast: bool) -> str:
        """The sentence for a moment of the walk back. In fast play, it only counts the links."""
        route = self.moment.route or []
        if is_too_fast:
            return f"Following the links back: {walk.links:,} of {len(route) - 1:,}."
        if not walk.links:
            return self.walk_opening()
        return self.walk_link(route[walk.previous], route[walk.newest], walk)

    def walk_opening(self) -> str:
        return f"{self.target} is reached. To find the route, follow the parent links back."

    def walk_link(self, pad: Pad, parent: Pad, walk: Walk) -> str:
        if walk.first:
            links = count(walk.links, "link")
            return f"{self.at(pad)} came from {self.at(parent)}: {links} back so far."
        subject = "that link is" if walk.links == 1 else f"these {walk.links:,} links are"
        return f"{self.at(pad)} came from the start. In reverse, {subject} the route."

    def opening(self) -> str:
        return f"The search starts at {self.at(self.problem.start)} and looks for {self.target}."

    @abstractmethod
    def round_begins(self) -> str:
        """The sentence for the first step of a round."""

    @abstractmethod
    def round_so_far(self) -> str:
        """The sentence that sums up the round under way, or the one that has just ended."""

    def expansion_text(self, mark: int) -> str:
        hops = self.trace.hop_counts[self.moment.turns - 1]
        trying = {0: f"no {self.hop} leads on from it", 1: f"try its one {self.hop}"}
        tries = trying.get(hops, f"try each of its {hops} {self.hops} in turn")
        return f"Expand {self.at(self.marks.pad(mark))}: {tries}."

    def dropped_text(self, mark: int) -> str:
        return f"{self.at(self.marks.pad(mark))} leaves the frontier."

    @abstractmethod
    def added_text(self, mark: int, kind: Kind) -> str:
        """The text after "From a, hop to b: " when the verdict is NEW, BETTER or AGAIN."""

    def skipped_text(self, pad: Pad) -> str:
        """Why a hop to a reached pad is skipped, to follow "From a, hop to b: "."""
        return "already reached, so skip it."

    @abstractmethod
    def conclusion(self, hops: int) -> str:
        """Why the route just found is a best one."""

    def standing(self, rival: "Narrator") -> str:
        """How the search stands beside a rival, to follow its name."""
        if self.moment.is_end:
            return self.outcome()
        if type(rival) is type(self):
            return self.progress()
        return Narrator.progress(self)  # Unlike searches are compared by pads reached.

    def progress(self) -> str:
        """How far the unfinished search has come, to follow its name."""
        return f"has reached {self.nouns.count_pads(self.moment.reached)}"

    def outcome(self) -> str:
        """How the search ended, to follow its name."""
        hops = self.run.hops
        if hops is not None:
            route = f"a route of {self.nouns.count_hops(hops)}{self._at_a_cost}"
            return f"found {route} after {self.work_text()}"
        if self.trace.gave_up:
            return f"gave up after {self.work_text()}"
        if not self.problem.has_target:
            return f"reached {self.nouns.count_pads(self.moment.reached)} after {self.work_text()}"
        return f"found no route after {self.work_text()}"

    def work_text(self) -> str:
        return count(self.moment.expanded, "expansion")

    def failure(self) -> str:
        """What the window's title says in place of the hops, when the search found no route."""
        return "gave up" if self.trace.gave_up else "no route"

    def compared_with(self, rival: "Narrator", walks: list[Walk | None], is_too_fast: bool) -> str:
        """The sentence for two searches side by side. `walks` has the walk back of each."""
        if not self.moment.step and not rival.moment.step:
            each = f"each expands one {self.pad} at a time"
            return f"Both searches look for {self.target}, and {each}."
        names = [self.run.search.title, rival.run.search.title]
        if names[0] == names[1]:
            names = ["The left", "the right"]
        if all(walks):
            return "Both have reached the target. Each follows its links back to the start."
        for name, narrator, walk in zip(names, (self, rival), walks, strict=True):
            if walk:
                sentence = narrator.walk_sentence(walk, is_too_fast)
                return f"{name[0].upper()}{name[1:]}: {sentence}"
        standings = f"{names[0]} {self.standing(rival)}; {names[1]} {rival.standing(self)}."
        for narrator in (self, rival):
            if narrator.moment.is_end and (miss := narrator.run.better_answer):
                return f"{standings} {miss.claim.capitalize()}."
        return standings
