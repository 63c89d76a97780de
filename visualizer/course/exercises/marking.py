"""Questions that are answered by marking pads, or by picking one."""

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solver.board import KNIGHT, LEAPERS, ORIGIN, Board, Pad
from solver.method import Method
from solver.steps import NEW, OUTSIDE
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.exercises.base import (
    OPEN_BOARD,
    UNPRUNED,
    Exercise,
    Mistake,
    SlideName,
    after_each_expansion,
    before_its_hops,
    expanding,
    hop_rule,
    near_target,
    pick,
    recorded,
    shuffled,
)
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun
from visualizer.replay.stage.framing import around, mirror_images
from visualizer.scene import CHESSBOARD, Scene, Unit
from visualizer.words import at, count, leaper_name, listed, some_of

# For each level, the first expansion that MarkNewPads may ask about, and the one to stop before.
EXPANSIONS_BY_LEVEL = ((1, 6), (4, 14), (10, 40))
EARLY_EXPANSIONS = (1, 9)  # Used if the search ends before the range for its level.
MOST_SHARE_RIGHT = 0.45  # NextPad needs most waiting pads to be wrong, or a guess would do.


class MarkFault(NamedTuple):
    words: str  # A phrase that can follow "is" or "are".
    rule: str  # What the learner overlooked.


ON_A_WALL = MarkFault("on a wall", "The drone may fly over a wall, but not land on one.")
OFF_THE_BOARD = MarkFault("off the board", "The drone may not leave the board.")
OUTSIDE_THE_BOX = MarkFault("outside the box", "The search lands on no pad outside its box.")
REACHED = MarkFault("already reached", "A pad that shows a number is not new.")


def _not_one_hop(board: Board) -> MarkFault:
    return MarkFault(words="not one hop away", rule=hop_rule(board))


class Marking(Exercise, ABC):
    advice = "Click a pad to mark it, and again to unmark it. Then press Check."
    shows_target = False
    answer: list[Pad]
    how_to_find: str  # The hint for a learner who has no wrong mark, but has missed some pads.

    def __init__(self) -> None:
        super().__init__()
        self._marked: list[Pad] = []
        self._handed_in: set[Pad] = set()

    @abstractmethod
    def why_not(self, pad: Pad) -> MarkFault:
        """Why `pad` is a wrong mark."""

    @property
    def submits(self) -> str:
        return "Check"

    @property
    def has_answer(self) -> bool:
        return bool(self._marked) and set(self._marked) != self._handed_in

    @property
    def key(self) -> str:
        return f"{listed([at(pad) for pad in self.answer])}. {self.reason}"

    def choose(self, pad: Pad) -> None:
        if pad in self._marked:
            self._marked.remove(pad)
        else:
            self._marked.append(pad)
        if not self.faults:  # Keep a hint on the screen while the learner follows it.
            self.say(self.advice)

    @property
    def _right(self) -> tuple[Pad, ...]:
        return tuple(pad for pad in self._marked if pad in self.answer)

    @property
    def _wrong(self) -> tuple[Pad, ...]:
        return tuple(pad for pad in self._marked if pad not in self.answer)

    @property
    def _missed(self) -> tuple[Pad, ...]:
        return tuple(pad for pad in self.answer if pad not in self._marked)

    def submit(self) -> None:
        if not self._wrong and not self._missed:
            self.succeed()
        elif not self._marked:
            self.say("Mark at least one pad first, and then press Check.")
        elif self.has_answer:
            self._handed_in = set(self._marked)
            self.fail(self._mistakes(), self._hint())

    def _wrong_marks_by_fault(self) -> dict[MarkFault, list[Pad]]:
        pads_by_fault = defaultdict(list)
        for pad in self._wrong:
            pads_by_fault[self.why_not(pad)].append(pad)
        return pads_by_fault

    def _mistakes(self) -> list[Mistake]:
        mistakes = []
        for fault, pads in self._wrong_marks_by_fault().items():
            verb = "is" if len(pads) == 1 else "are"
            detail = f"{some_of([at(pad) for pad in pads])} {verb} {fault.words}"
            mistakes.append(Mistake(kind=f"marked a pad that is {fault.words}", detail=detail))
        if self._missed:
            missed = some_of([at(pad) for pad in self._missed])
            mistakes.append(Mistake(kind="missed a pad", detail=f"you missed {missed}"))
        return mistakes

    def _hint(self) -> str:
        """Count the marks with each fault, without naming the pads, and give the first rule."""
        counts = []
        rules = []
        for fault, pads in self._wrong_marks_by_fault().items():
            counts.append(f"{count(len(pads), 'mark is', 'marks are')} {fault.words}")
            rules.append(fault.rule)
        if self._missed:
            counts.append(f"{count(len(self._missed), 'pad is', 'pads are')} missing")
            rules.append(self.how_to_find)
        return f"{listed(counts)}. {rules[0]}"

    def overlay(self) -> AnswerMarks:
        if self.is_open:
            return AnswerMarks(self.shows_target, picked=tuple(self._marked))
        return AnswerMarks(
            self.shows_target, right=self._right, wrong=self._wrong, missed=self._missed
        )


class MarkHops(Marking):
    """Mark the pads one hop away. Level 1 adds edges and walls, and level 2 another leaper."""

    title = "Where can it hop?"
    slide = ("graph", "Pads and hops")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        leaper = pick(random, [LEAPERS["camel"], LEAPERS["zebra"]]) if level == 2 else KNIGHT
        columns = 5 if level == 0 else 3  # On a finite board, start near an edge.
        start = pick(random, [(x, y) for x in range(columns) for y in range(4)])
        if level == 0:
            board = Board(leaper=leaper)
        else:
            board = Board(leaper=leaper, size=CHESSBOARD)
            landings = shuffled(random, board.landings(start))
            walls = frozenset(landings[:3])
            on_board = [pad for pad in landings if board.holds(pad)]
            if walls.issuperset(on_board):  # Keep at least one hop free.
                walls -= {on_board[0]}
            board = replace(board, blocked=walls)
        self._board = board
        self._landings = board.landings(start)
        self.answer = [pad for pad in self._landings if board.is_free(pad)]
        view = around([start], room=3.3)
        self.scene = Scene(start, start=start, board=board, method=UNPRUNED, position=0, view=view)
        self.how_to_find = f"{hop_rule(board)} There are 8 such hops."
        self.question = f"Mark every pad that the drone can reach from {at(start)} in one hop."
        if leaper != KNIGHT:
            self.question += f" It is a {leaper_name(board)} now. {hop_rule(board)}"
        self.reason = f"Its 8 hops land on {count(len(self.answer), 'free pad')}."
        if level > 0:
            self.slide = "boards", "In the corner"

    def why_not(self, pad: Pad) -> MarkFault:
        if pad not in self._landings:
            return _not_one_hop(self._board)
        return ON_A_WALL if self._board.holds(pad) else OFF_THE_BOARD


class MarkMirrorImages(Marking):
    title = "Mirror images"
    slide = ("box", "Mirror images")
    shows_target = True
    how_to_find = "Change the sign of x, then that of y, and then both."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        targets = [(x, y) for x in (-5, -3, 3, 4, 5) for y in (-2, 1, 2, 4) if abs(x) != abs(y)]
        target = pick(random, targets)
        self._target = target
        self.answer = mirror_images(target, ORIGIN)
        view = around([target, *self.answer], room=1)
        self.scene = Scene(target, method=UNPRUNED, position=0, view=view)
        self.question = (
            f"Mark the three mirror images of {at(target)} in the axes through the start."
        )
        self.reason = "Each takes as many hops as the target, so one search answers all four."

    def why_not(self, pad: Pad) -> MarkFault:
        x, y = self._target
        if pad == self._target:
            return MarkFault(words="the target itself", rule="Mark only its three images.")
        if (abs(pad[0]), abs(pad[1])) == (abs(y), abs(x)):
            rule = "A mirror image in the axes changes signs, but never swaps x and y."
            return MarkFault(words="swapped, x for y", rule=rule)
        rule = "An image is just as far from each axis as the target is."
        return MarkFault(words="not a mirror image", rule=rule)


class MarkNewPads(Marking):
    title = "Which pads are new?"

    def __init__(
        self,
        random: Random,
        level: int,
        method: Method = UNPRUNED,
        slide: SlideName = ("layers", "Layers on the board"),
    ) -> None:
        super().__init__()
        self.slide = slide
        target = near_target(random, (5,), OPEN_BOARD, reach=(8, 5))
        scene = Scene(target, method=method, step=Unit.PAD)
        run = recorded(scene)
        self._after = pick(random, _expansions_to_ask_about(run, level))
        self.answer = _new_pads(self._after)
        pad, _ = expanding(self._after)
        before = before_its_hops(self._after)
        self.scene = replace(scene, position=before.step, view=around([pad], room=3.4))
        self.question = (
            f"The search is about to expand {at(pad)}, the outlined pad. "
            "Mark every pad that this reaches for the first time."
        )
        where = " inside the box" if run.trace.area.is_closed else ""
        self.how_to_find = f"Look at all 8 hops. Each pad with no number{where} is new."
        self.reason = f"{len(self.answer)} of the 8 hops land on new pads."

    def why_not(self, pad: Pad) -> MarkFault:
        verdict = dict(self._after.tried).get(pad)
        if verdict is None:
            return _not_one_hop(OPEN_BOARD)
        return OUTSIDE_THE_BOX if verdict is OUTSIDE else REACHED

    def reveal(self) -> None:
        self.scene = replace(self.scene, position=self._after.step)


def _new_pads(moment: Moment) -> list[Pad]:
    return [pad for pad, verdict in moment.tried if verdict is NEW]


def _expansions_to_ask_about(run: SearchRun, level: int) -> list[Moment]:
    """Return the last moment of each expansion that makes a good question.

    In a good expansion, several hops are new but not all. It is better if a hop leaves the box.
    """
    moments = after_each_expansion(run, *EXPANSIONS_BY_LEVEL[level])
    if not moments:
        moments = after_each_expansion(run, *EARLY_EXPANSIONS)
    mixed = [moment for moment in moments if 1 < len(_new_pads(moment)) < len(moment.tried)]
    pruned = [moment for moment in mixed if OUTSIDE in dict(moment.tried).values()]
    return pruned or mixed or moments


class NextPad(Exercise):
    """Click a waiting pad that may be expanded next. The search is A* if `by_f`, or else BFS."""

    title = "Which pad is next?"
    advice = "Click one of the waiting pads. If several could be next, any of them is right."
    hides_clues = True  # The colours would show which pad is next.

    def __init__(self, random: Random, level: int, *, by_f: bool = False) -> None:
        super().__init__()
        self._by_f = by_f
        if by_f:
            method = Method("astar")
            name = "A*"
            numbers = "its f = g + h"
            self._rule = "A* takes a waiting pad with the lowest f"
            self.slide = ("astar", "A* and its heap")
        else:
            method = UNPRUNED
            name = "BFS"
            numbers = "its hops from the start"
            self._rule = "BFS takes a waiting pad with the fewest hops"
            self.slide = ("layers", "Layers on the board")
        scene, self._moment = self._pick_moment(random, level, method)
        self._rank = self._ranks(self._moment)
        lowest = min(self._rank.values())
        self._answer = tuple(pad for pad, rank in self._rank.items() if rank == lowest)
        self._wrong: list[Pad] = []
        in_view = list(self._rank)
        if by_f:
            in_view.append(self._moment.problem.target)
        self.scene = replace(scene, position=self._moment.step, view=around(in_view, room=0.6))
        self.question = f"Each pad shows {numbers}. Mark a waiting pad that {name} may expand next."
        self.reason = f"{self._rule}, here {lowest}."

    def _pick_moment(self, random: Random, level: int, method: Method) -> tuple[Scene, Moment]:
        """A random scene, and an early moment of it at which a guess would likely be wrong."""
        while True:
            target = near_target(random, (4, 5), OPEN_BOARD)
            # Unit.LAYER hides the last pad's arrows, which would be drawn across the answer.
            scene = Scene(target, method=method, step=Unit.LAYER)
            moments = after_each_expansion(recorded(scene), first=level, stop=5 + 2 * level)
            hard = [moment for moment in moments if self._share_right(moment) <= MOST_SHARE_RIGHT]
            if hard:
                return scene, pick(random, hard)

    @property
    def key(self) -> str:
        return f"{' or '.join(map(at, self._answer))}. {self.reason}"

    def _ranks(self, moment: Moment) -> dict[Pad, int]:
        """The number that each waiting pad shows: its hops, or its f."""
        marks = moment.marks
        ranks = {}
        for mark in moment.waiting.tolist():
            rank = marks.cost[mark]
            if self._by_f:
                rank += marks.estimate[mark]
            ranks[marks.pad(mark)] = rank
        return ranks

    def _share_right(self, moment: Moment) -> float:
        ranks = list(self._ranks(moment).values())
        return ranks.count(min(ranks)) / len(ranks)

    def choose(self, pad: Pad) -> None:
        if pad in self._answer:
            self.succeed()
            return
        if pad in self._wrong:  # A double click costs no second try.
            return
        self._wrong.append(pad)
        if pad in self._rank:
            kind = "took a pad out of turn"
            detail = f"{at(pad)} shows {self._rank[pad]}, so it must wait"
            rule = f"{self._rule}."
        elif self._moment.mark_at(pad) is None:
            kind = "took a pad that is not reached"
            detail = f"{at(pad)} is not reached yet"
            rule = "Only a waiting pad can be expanded, and those are the amber ones."
        else:
            kind = "took an expanded pad"
            detail = f"{at(pad)} is already expanded"
            rule = "No pad is expanded twice, so choose among the amber ones, which are waiting."
        self.fail([Mistake(kind=kind, detail=detail)], f"{detail}. {rule}")

    def overlay(self) -> AnswerMarks:
        return AnswerMarks(
            shows_target=self._by_f,
            right=() if self.is_open else self._answer,
            wrong=tuple(self._wrong),
        )
