"""The three kinds of practice question. Each judges by the rule, so any valid answer passes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf
from random import Random
from typing import TypeVar

from solver.area import Pruning
from solver.board import ORIGIN, Board, Pad, Route
from solver.formula import min_knight_moves
from solver.method import Method
from solver.steps import NEW, SEEN
from visualizer.model.recording.moment import Moment
from visualizer.model.scene import THE_END, Scene
from visualizer.model.stage.stage import Stage
from visualizer.model.words import at, count, listed

Item = TypeVar("Item")

NEAR = [(x, y) for x in range(-6, 7) for y in range(-4, 5)]


def pick(random: Random, items: Sequence[Item]) -> Item:
    # Of all Random's methods, only random() is promised to repeat on every version of Python.
    return items[int(random.random() * len(items))]


def hops_between(one: Pad, other: Pad) -> int:
    return min_knight_moves(other[0] - one[0], other[1] - one[1])


class Exercise(ABC):
    title: str
    question: str
    feedback: str  # Advice at first, then the verdict with its reason.
    needs_submitting = False

    def __init__(self, stage: Stage, random: Random) -> None:
        self.stage = stage
        self.is_right: bool | None = None  # None until it is answered.
        self.picked: list[Pad] = []
        self.right: list[Pad] = []
        self.wrong: list[Pad] = []
        self.missed: list[Pad] = []
        self.path: Route = []
        self.pose(random)

    def search(self, random: Random, method: Method, fewest: range) -> None:
        target = pick(random, [pad for pad in NEAR if min_knight_moves(*pad) in fewest])
        self.stage.load(Scene(target, method=method, position=0), hints=False)
        self.stage.work(inf)
        self.run, self.target = self.stage.runs[0], target

    def after(self, expansion: int) -> Moment:
        return Moment(self.run, self.run.trace.expansion_steps[expansion] + len(Board().hops))

    def judge(self, is_right: bool, feedback: str) -> None:
        self.is_right, self.feedback = is_right, feedback

    @abstractmethod
    def pose(self, random: Random) -> None: ...

    @abstractmethod
    def choose(self, pad: Pad) -> None: ...

    @abstractmethod
    def submit(self) -> None:
        """Judge the answer as it stands, or show the right one if there is none."""


class MarkNewPads(Exercise):
    title = "Which pads are new?"
    feedback = "Click a pad to mark it, and again to unmark it. Then press Check."
    needs_submitting = True

    def pose(self, random: Random) -> None:
        self.search(random, Method(), range(4, 6))
        moments = map(self.after, range(2, min(20, len(self.run.trace.expansion_steps) - 1)))
        self._result = pick(random, [one for one in moments if 1 < len(self._new(one)) < 7])
        step = self._result.step - len(self._result.tried)
        self.stage.playback.go_to(step)
        self._pad = self._result.marks.pad(self._result.current or 0)
        self.question = (
            f"Layered BFS is about to expand {at(self._pad)}, the outlined pad. "
            "Mark every pad that this adds to the next layer."
        )

    @staticmethod
    def _new(moment: Moment) -> list[Pad]:
        return [pad for pad, kind in moment.tried if kind is NEW]

    def choose(self, pad: Pad) -> None:
        if pad in self.picked:
            self.picked.remove(pad)
        else:
            self.picked.append(pad)

    def submit(self) -> None:
        new, verdicts = self._new(self._result), dict(self._result.tried)
        self.right = [pad for pad in self.picked if pad in new]
        self.wrong = [pad for pad in self.picked if pad not in new]
        self.missed = [pad for pad in new if pad not in self.picked]
        missed = list(map(at, self.missed))
        faults = []
        for pad in self.wrong[:2]:
            reason = "is already reached" if verdicts.get(pad) is SEEN else "lies outside the box"
            faults.append(f"{at(pad)} {reason if pad in verdicts else 'is not one hop away'}")
        if missed:
            why = "one hop away, in the box and not yet reached"
            faults.append(f"you missed {listed(missed)}, {why}")
        self.picked = []
        self.stage.playback.go_to(self._result.step)
        praise = f"Right: {len(new)} of the 8 hops land on new pads."
        self.judge(not faults, f"Not quite: {'; '.join(faults)}." if faults else praise)


class NextPad(Exercise):
    title = "Which pad is next?"
    feedback = "Click one of the waiting pads. If several could be next, any of them is right."

    def pose(self, random: Random) -> None:
        self._by_f = random.random() < 0.4
        self.search(random, Method("astar" if self._by_f else "layers"), range(4, 6))
        moments = list(map(self.after, range(min(30, len(self.run.trace.expansion_steps) - 1))))
        # It is a real question only where most of the waiting pads are wrong answers.
        hardest = sorted(moments, key=self._share_right)
        real = [one for one in moments if self._share_right(one) <= 0.4]
        moment = pick(random, real or hardest[:1])
        self.stage.playback.go_to(moment.step)
        self._moment, self._rank = moment, self._ranks(moment)
        numbers = "its f = g + h" if self._by_f else "its hops from the start"
        self.question = (
            f"{self.run.search.title} has just expanded the outlined pad, and each pad shows "
            f"{numbers}. Click a pad that it may expand next."
        )

    def _ranks(self, moment: Moment) -> dict[Pad, int]:
        marks = moment.marks
        return {
            marks.pad(mark): marks.hops[mark] + (marks.estimate[mark] if self._by_f else 0)
            for mark in moment.waiting.tolist()
        }

    def _share_right(self, moment: Moment) -> float:
        ranks = list(self._ranks(moment).values())
        return ranks.count(min(ranks)) / len(ranks)

    @property
    def _rule(self) -> str:
        lowest = min(self._rank.values())
        if self._by_f:
            return f"A* takes a waiting pad with the lowest f, here {lowest}"
        return f"BFS takes a waiting pad with the fewest hops, here {lowest}"

    def choose(self, pad: Pad) -> None:
        self.submit()
        if pad in self.right:
            self.judge(True, f"Right: {self._rule}.")
            return
        self.wrong = [pad]
        if pad in self._rank:
            fault = f"shows {self._rank[pad]}, so it must wait"
        else:
            is_reached = self._moment.mark_at(pad) is not None
            fault = "is already expanded" if is_reached else "is not reached yet"
        self.judge(False, f"Not quite: {at(pad)} {fault}. {self._rule}.")

    def submit(self) -> None:
        lowest = min(self._rank.values())
        self.right = [pad for pad, rank in self._rank.items() if rank == lowest]
        self.judge(False, f"{self._rule}.")


class FlyIt(Exercise):
    title = "Fly it yourself"
    feedback = "Click the pad to hop to. To take a hop back, click the pad that it left."

    def pose(self, random: Random) -> None:
        self.search(random, Method(prune=Pruning.NONE), range(3, 6))
        self.path = [ORIGIN]
        self.question = f"Fly the drone to {at(self.target)} in as few hops as you can."

    def choose(self, pad: Pad) -> None:
        here = self.path[-1]
        if self.path[-2:-1] == [pad]:
            self.path.pop()
        elif hops_between(here, pad) == 1:
            self.path.append(pad)
        else:
            rule = "a hop goes 2 one way and 1 the other"
            self.feedback = f"{at(pad)} is no hop from {at(here)}: {rule}."
            return
        self.feedback = f"{count(len(self.path) - 1, 'hop')} so far. {FlyIt.feedback}"
        if pad == self.target:
            self.submit()

    def submit(self) -> None:
        fewest, flown = min_knight_moves(*self.target), len(self.path) - 1
        if self.path[-1] == self.target and flown == fewest:
            self.right = [self.target]
            self.judge(True, f"Right: no route is shorter than your {count(fewest, 'hop')}.")
            return
        feedback = f"The fewest is {count(fewest, 'hop')}, as shown."
        for hop, pad in enumerate(self.path):
            if hop + (left := hops_between(pad, self.target)) > fewest:
                self.wrong = [pad]
                feedback += f" Hop {hop} was a detour: from {at(pad)} it takes {left} more."
                break
        self.path = []
        self.stage.load(Scene(self.target, position=THE_END))
        self.judge(False, feedback)
