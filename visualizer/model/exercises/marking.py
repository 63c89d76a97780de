"""Questions that are answered by marking pads, or by picking one."""

from abc import abstractmethod
from collections import defaultdict
from dataclasses import replace
from random import Random

from solver.board import ORIGIN, Board, Pad
from solver.method import Method
from solver.steps import BLOCKED, NEW, OUTSIDE, SEEN
from visualizer.model.exercises.base import (
    OPEN_BOARD,
    UNPRUNED,
    Exercise,
    Overlay,
    SlideName,
    after_each_expansion,
    hops_from,
    named,
    near_target,
    pick,
    recorded,
    shuffled,
)
from visualizer.model.recording.moment import Moment
from visualizer.model.stage.framing import around, mirror_images
from visualizer.scene import Scene, Unit
from visualizer.words import at, count, leaper_name, listed

VERDICTS = {SEEN: "already reached", OUTSIDE: "outside the box", BLOCKED: "on a wall"}


class Marking(Exercise):
    advice = "Click a pad to mark it, and again to unmark it. Then press Check."
    answer: list[Pad]
    rule: str

    def __init__(self) -> None:
        super().__init__()
        self._marked: list[Pad] = []
        self._handed_in: set[Pad] = set()

    @abstractmethod
    def why_not(self, pad: Pad) -> str:
        """To follow "is" or "are"."""

    @property
    def submits(self) -> str:
        return "Check"

    @property
    def has_answer(self) -> bool:
        return set(self._marked) not in (set(), self._handed_in)

    @property
    def key(self) -> str:
        return f"{listed([*map(at, self.answer)])}. {self.reason}"

    def choose(self, pad: Pad) -> None:
        if pad in self._marked:
            self._marked.remove(pad)
        else:
            self._marked.append(pad)
        if not self.faults:  # A hint stays, to be followed.
            self.say(self.advice)

    def _judged(self) -> tuple[list[Pad], list[Pad], list[Pad]]:
        """Right, wrong and missed."""
        marked, answer = self._marked, self.answer
        right, wrong = (
            [pad for pad in marked if (pad in answer) == is_in] for is_in in (True, False)
        )
        return right, wrong, [pad for pad in answer if pad not in marked]

    def submit(self) -> None:
        _, wrong, missed = self._judged()
        if not wrong and not missed:
            self.succeed()
            return
        if not self._marked:
            self.say("Mark at least one pad first, and then press Check.")
        if not self.has_answer:
            return
        self._handed_in = set(self._marked)
        groups = defaultdict(list)
        for pad in wrong:
            groups[self.why_not(pad)].append(pad)
        faults = [
            f"{named(pads)} {'are' if pads[1:] else 'is'} {why}" for why, pads in groups.items()
        ]
        faults += [f"you missed {named(missed)}"] * bool(missed)
        tally = [f"{count(len(wrong), 'mark')} should go"] * bool(wrong)
        tally += [f"{count(len(missed), 'pad is', 'pads are')} missing"] * bool(missed)
        self.fail(faults, f"{' and '.join(tally)}. {self.rule}")

    def overlay(self) -> Overlay:
        if self.result is None:
            return Overlay(True, picked=self._marked)
        right, wrong, missed = self._judged()
        return Overlay(False, right=right, wrong=wrong, missed=missed)

    def reveal(self) -> None:
        """The marking says it all."""


class MarkHops(Marking):
    title, slide = "Where can it hop?", ("graph", "Pads and hops")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        leaper = pick(random, [(1, 3), (2, 3)]) if level > 1 else OPEN_BOARD.leaper
        start = pick(random, [(x, y) for x in range(3 if level else 5) for y in range(4)])
        walls = frozenset(shuffled(random, hops_from(start, Board(leaper)))[: 3 * bool(level)])
        board = self._board = Board(leaper, (8, 8) if level else None, walls)
        self._landings = hops_from(start, board)
        self.answer = [pad for pad in self._landings if board.is_free(pad)]
        self.scene = Scene(
            start, start=start, board=board, method=UNPRUNED, position=0, view=around([start], 3.3)
        )
        self.rule = (
            f"A {leaper_name(board)} goes {max(leaper)} pads one way and {min(leaper)} the other."
        )
        self.question = f"Mark every pad that the drone can reach from {at(start)} in one hop."
        self.question += f" {self.rule}" * (level > 1)
        self.reason = f"Its 8 hops land on {count(len(self.answer), 'free pad')}."
        if level:
            self.slide = "boards", "In the corner"

    def why_not(self, pad: Pad) -> str:
        if pad not in self._landings:
            return "not one hop away"
        return "on a wall" if self._board.holds(pad) else "off the board"

    def overlay(self) -> Overlay:
        return super().overlay()._replace(shows_target=False)


class MarkMirrorImages(Marking):
    title, slide = "Mirror images", ("box", "Mirror images")
    rule = "A mirror image changes the sign of x, of y, or of both."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        target = pick(
            random, [(x, y) for x in (-5, -3, 3, 4, 5) for y in (-2, 1, 2, 4) if abs(x) != abs(y)]
        )
        self.answer = mirror_images(target, ORIGIN)
        self.scene = Scene(
            target, method=UNPRUNED, position=0, view=around([target, *self.answer], 1)
        )
        self.question = (
            f"Mark the three mirror images of {at(target)} in the axes through the start."
        )
        self.reason = "Each takes as many hops as the target, so one search answers all four."

    def why_not(self, pad: Pad) -> str:
        return "no reflection of the target in the axes"


class MarkNewPads(Marking):
    title = "Which pads are new?"

    def __init__(
        self,
        random: Random,
        level: int,
        method: Method = UNPRUNED,
        slide: SlideName = ("layers", "One layer at a time"),
    ) -> None:
        super().__init__()
        scene = Scene(near_target(random, (5,), OPEN_BOARD, (8, 5)), method=method, step=Unit.PAD)
        run, self.slide = recorded(scene), slide
        moments = after_each_expansion(
            run, *((1, 6), (4, 14), (10, 40))[level]
        ) or after_each_expansion(run, 1, 9)
        has_box = run.trace.area.is_closed
        telling = [one for one in moments if 1 < len(self._new(one)) < 8]
        pruned = [one for one in telling if OUTSIDE in dict(one.tried).values()]
        self._done = done = pick(random, pruned or telling or moments)
        pad, self.answer = done.marks.pad(done.current or 0), self._new(done)
        view = around([pad], 3.4)
        self.scene = replace(scene, position=done.step - len(done.tried), view=view)
        self.question = (
            f"The search is about to expand {at(pad)}, the outlined pad. "
            "Mark every pad that this reaches for the first time."
        )
        self.rule = (
            f"A new pad is one hop away{', inside the box' * has_box} and has no number yet."
        )
        self.reason = f"{len(self.answer)} of the 8 hops land on new pads."

    @staticmethod
    def _new(moment: Moment) -> list[Pad]:
        return [pad for pad, kind in moment.tried if kind is NEW]

    def why_not(self, pad: Pad) -> str:
        kind = dict(self._done.tried).get(pad)
        return "not one hop away" if kind is None else VERDICTS.get(kind, VERDICTS[SEEN])

    def overlay(self) -> Overlay:
        return super().overlay()._replace(shows_target=False)

    def reveal(self) -> None:
        self.scene = replace(self.scene, position=self._done.step)


class NextPad(Exercise):
    title = "Which pad is next?"
    advice = "Click one of the waiting pads. If several could be next, any of them is right."
    shows_turns = False

    def __init__(self, random: Random, level: int, by_f: bool = False) -> None:
        super().__init__()
        self._by_f = by_f
        self.slide = (
            ("astar", "Look toward the target") if by_f else ("layers", "One layer at a time")
        )
        method = Method("astar") if by_f else UNPRUNED
        # The step by layers leaves out the last pad's arrows, which would cross the answer.
        real: list[Moment] = []
        while not real:
            scene = Scene(near_target(random, (4, 5), OPEN_BOARD), method=method, step=Unit.LAYER)
            moments = after_each_expansion(recorded(scene), level, 5 + 2 * level)
            # It is a real question only where most of the waiting pads are wrong answers.
            real = [one for one in moments if self._share_right(one) <= 0.45]
        self._moment = moment = pick(random, real)
        self._rank, self._wrong = self._ranks(moment), list[Pad]()
        lowest = min(self._rank.values())
        self._answer = [pad for pad, rank in self._rank.items() if rank == lowest]
        view = around([*self._rank, *[moment.problem.target] * by_f], 0.6)
        self.scene = replace(scene, position=moment.step, view=view)
        name, numbers = ("A*", "its f = g + h") if by_f else ("BFS", "its hops from the start")
        self.question = f"Each pad shows {numbers}. Mark a waiting pad that {name} may expand next."
        self._rule = f"{name} takes a waiting pad with the {'lowest f' if by_f else 'fewest hops'}"
        self.reason = f"{self._rule}, here {lowest}."

    @property
    def key(self) -> str:
        return f"{' or '.join(map(at, self._answer))}. {self.reason}"

    def _ranks(self, moment: Moment) -> dict[Pad, int]:
        marks = moment.marks
        return {
            marks.pad(mark): marks.cost[mark] + (marks.estimate[mark] if self._by_f else 0)
            for mark in moment.waiting.tolist()
        }

    def _share_right(self, moment: Moment) -> float:
        ranks = list(self._ranks(moment).values())
        return ranks.count(min(ranks)) / len(ranks)

    def choose(self, pad: Pad) -> None:
        if pad in self._answer:
            self.succeed()
            return
        self._wrong.append(pad)
        is_reached = self._moment.mark_at(pad) is not None
        fault = "is already expanded" if is_reached else "is not reached yet"
        fault = f"shows {self._rank[pad]}, so it must wait" if pad in self._rank else fault
        self.fail([f"{at(pad)} {fault}"], f"{at(pad)} {fault}. {self._rule}.")

    def overlay(self) -> Overlay:
        is_open = self.result is None
        return Overlay(
            is_open,
            shows_target=self._by_f,
            right=() if is_open else self._answer,
            wrong=self._wrong,
        )

    def reveal(self) -> None:
        """The marking says it all."""
