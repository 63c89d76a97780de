"""One plain sentence for a moment, suited to the size of the step."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import NamedTuple

from solver.board import Pad
from solver.limits import limit_met
from solver.steps import AGAIN, BETTER, BLOCKED, CUT, EXPAND, MEET, NEW, OUTSIDE, ROUND, SEEN, Kind
from visualizer.model.recording.moment import Moment
from visualizer.scene import Unit
from visualizer.words import at, count, listed

VERDICTS = {
    NEW: "new",
    BETTER: "cheaper",
    AGAIN: "repeated",
    SEEN: "already reached",
    OUTSIDE: "outside",
    BLOCKED: "on a wall",
    MEET: "meeting the other side",
}
OFF = "off the board"


class Walk(NamedTuple):
    """The part of the route that the walk back has rebuilt. All count hops along the route."""

    first: int
    last: int
    root: int  # Where the walk began.
    newest: int  # Where it stands.

    @property
    def links(self) -> int:
        return self.last - self.first

    @property
    def previous(self) -> int:
        """Where it stood before the newest link."""
        return self.newest + (1 if self.newest < self.root else -1)


class Narrator(ABC):
    """The half of a lens that speaks. It picks the sentence; each lens supplies its own words."""

    def __init__(self, moment: Moment) -> None:
        self.moment, self.run, self.marks = moment, moment.run, moment.marks
        self.problem, self.board, self.trace = moment.problem, moment.board, moment.trace
        self.target = at(self.problem.target)

    def cost_in_words(self, cost: int) -> str:
        """A cost is told in hops only while every hop costs 1."""
        return count(cost, "hop") if self.trace.counts_hops else f"a cost of {cost:,}"

    @property
    def target_cost(self) -> str:
        """In words, the cost that the search has given the target. Ask only once it has one."""
        mark = self.moment.mark_at(self.problem.target)
        assert mark is not None
        return self.cost_in_words(self.marks.cost[mark])

    def sentence(self, grain: Unit) -> str:
        moment = self.moment
        if moment.is_end:
            return self._ending()
        if moment.step == 0 or not moment.rounds:
            return self.opening()
        if moment.kind is ROUND:
            return self.round_begins()
        if grain is Unit.LAYER:
            return self.round_so_far()
        if moment.current is None:
            return f"The start, {at(self.problem.start)}, goes on the empty stack."
        pad = at(self.marks.pad(moment.current))
        if moment.kind is CUT:
            return f"{pad} is at the depth limit, so its hops are not tried."
        if moment.kind is EXPAND:
            return self.expands(moment.current)
        if grain is Unit.PAD:
            names = Counter(self._verdict_name(*hop) for hop in moment.tried)
            parts = [f"{names[name]} {name}" for name in (*VERDICTS.values(), OFF) if name in names]
            return f"From {pad}, {count(len(moment.tried), 'hop')} tried: {listed(parts)}."
        neighbour, kind = moment.tried[-1]
        return f"From {pad}, hop to {at(neighbour)}: {self._verdict(neighbour, kind)}"

    def _verdict_name(self, pad: Pad, kind: Kind) -> str:
        return OFF if kind is BLOCKED and not self.board.holds(pad) else VERDICTS[kind]

    def _verdict(self, pad: Pad, kind: Kind) -> str:
        if kind is SEEN:
            return self.skips()
        if kind is OUTSIDE:
            if self.trace.area.allows(pad):
                return "below zero, so skip it."
            return f"outside the {self.run.area_name}, so skip it."
        if kind is BLOCKED:
            return f"{self._verdict_name(pad, kind)}, so skip it."
        if kind is MEET:
            return "the other side has been here. They meet!"
        return self.joins(self.moment.marked - 1, kind)

    def _ending(self) -> str:
        run, hops = self.run, self.run.hops
        if run.obstacle:
            return f"There is no route: {run.obstacle}."
        truth = "" if run.fewest is None else f", though {count(run.fewest, 'hop')} would do"
        if self.trace.gave_up:
            return f"The search gave up when {limit_met(len(self.trace))}{truth}."
        if hops is None:
            return f"The search ran out of pads{truth}: every route was pruned away."
        if hops == 0:
            return "The drone is already on the target: 0 hops."
        found = f"This search takes {count(hops, 'hop')} to {self.target}"
        if run.fewest is None:
            so_far = "" if run.is_done else " yet"
            return f"{found}; whether that is the fewest is not known{so_far}."
        if run.missed:
            cause = "" if run.search.fault else ": the best route was pruned away"
            return f"{found}, but {run.fewest} is the fewest{cause}."
        if run.search.fault and not run.search.revisits:
            return f"{found}, which is the fewest, but only by luck."
        return self.conclusion(hops)

    def walk(self, links: int) -> Walk:
        hops = self.run.hops or 0
        first = max(hops - links, 0)
        return Walk(first, hops, hops, first)

    def walk_sentence(self, walk: Walk, is_hurried: bool) -> str:
        route = self.moment.route or []
        if is_hurried:
            return f"Following the links back: {walk.links:,} of {len(route) - 1:,}."
        if not walk.links:
            return self.walk_opening()
        return self.walk_link(route[walk.previous], route[walk.newest], walk)

    def walk_opening(self) -> str:
        return f"{self.target} is reached, but by which way? Each pad remembers where it came from."

    def walk_link(self, pad: Pad, parent: Pad, walk: Walk) -> str:
        if walk.first:
            return f"{at(pad)} came from {at(parent)}: {count(walk.links, 'link')} back so far."
        flown = "that link is" if walk.links == 1 else f"these {walk.links:,} links are"
        return f"{at(pad)} came from the start. Turned round, {flown} the route."

    def opening(self) -> str:
        return f"The search starts at {at(self.problem.start)} and looks for {self.target}."

    @abstractmethod
    def round_begins(self) -> str: ...

    @abstractmethod
    def round_so_far(self) -> str: ...

    def expands(self, mark: int) -> str:
        hops = len(self.board.hops)
        return f"Expand {at(self.marks.pad(mark))}: try each of its {hops} hops in turn."

    @abstractmethod
    def joins(self, mark: int, kind: Kind) -> str:
        """What becomes of the pad that a hop has just marked, to follow "From a, hop to b: "."""

    def skips(self) -> str:
        return "already reached, so skip it."

    @abstractmethod
    def conclusion(self, hops: int) -> str:
        """Why the route just found is a shortest one."""

    def standing(self, rival: "Narrator") -> str:
        """How it stands, to follow its name. Unlike searches are compared by pads reached."""
        if self.moment.is_end:
            return self.outcome()
        return self.progress() if type(rival) is type(self) else Narrator.progress(self)

    def progress(self) -> str:
        return f"has reached {count(self.moment.reached, 'pad')}"

    def outcome(self) -> str:
        hops = self.run.hops
        if hops is not None:
            return f"found {count(hops, 'hop')} after {self.work()}"
        return f"{'gave up' if self.trace.gave_up else 'found no route'} after {self.work()}"

    def work(self) -> str:
        return count(self.moment.expanded, "expansion")

    def failure(self) -> str:
        """For the window's title, in place of the hops."""
        return "gave up" if self.trace.gave_up else "no route"


def comparison(
    first: Narrator, second: Narrator, walks: list[Walk | None], is_hurried: bool
) -> str:
    """One sentence for two panes on one timeline."""
    if not first.moment.step and not second.moment.step:
        return f"Both searches look for {first.target}, and will take one pad at a time each."
    names = [first.run.search.title, second.run.search.title]
    if names[0] == names[1]:
        names = ["The left", "the right"]
    if all(walks):
        return "Both have reached the target. Each follows its links back to the start."
    for name, one, walk in zip(names, (first, second), walks, strict=True):
        if walk:
            return f"{name[0].upper()}{name[1:]}: {one.walk_sentence(walk, is_hurried)}"
    clauses = [f"{names[0]} {first.standing(second)}", f"{names[1]} {second.standing(first)}"]
    missed = [one.run for one in (first, second) if one.moment.is_end and one.run.missed]
    return "; ".join(clauses) + (f". The fewest is {missed[0].fewest}." if missed else ".")
