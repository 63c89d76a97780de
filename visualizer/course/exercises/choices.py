"""A question that is answered by pressing one of a few buttons."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad
from solver.method import Method
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.exercises.base import OPEN_BOARD, UNPRUNED, Exercise, Slip, shuffled
from visualizer.replay.stage.framing import around
from visualizer.scene import THE_END, Scene, Show, Unit

CHEQUERED = frozenset({Show.CHEQUERED})
NEAR_MISSES = 3
ROOM = 2.4  # Pads in view round those that a question names, so that a hop from any one shows.


class Miss(NamedTuple):
    kind: str  # Of slip, for the summary.
    hint: str


class Choice(Exercise):
    """Multiple choice: `answer` is the right one of `options`, and each other is in `misses`."""

    advice = "Choose an answer."
    answer: str
    misses: Mapping[str, Miss]
    outlined: Pad | None = None
    ends_on: Scene | None = None  # What shows the answer. By default, the finished search.

    def __init__(self) -> None:
        super().__init__()
        self._ruled_out: set[str] = set()

    def offer(self, random: Random, answer: int, misses: Mapping[int, Miss]) -> None:
        candidates = sorted(number for number in misses if number != answer)
        offered = shuffled(random, candidates)[:NEAR_MISSES]
        self.answer = str(answer)
        self.misses = {str(number): misses[number] for number in offered}
        self.options = [str(number) for number in sorted([answer, *offered])]

    @property
    def key(self) -> str:
        return f"Tick “{self.answer}”. {self.reason}"

    def offers(self, option: str) -> bool:
        return option not in self._ruled_out

    def pick_option(self, number: int) -> None:
        chosen = self.options[number]
        if chosen == self.answer:
            self.succeed()
            return
        self._ruled_out.add(chosen)
        miss = self.misses[chosen]
        detail = f"you chose “{chosen}”, and the answer is “{self.answer}”"
        self.fail([Slip(kind=miss.kind, detail=detail)], miss.hint)

    def reveal(self) -> None:
        self.scene = self.ends_on or replace(self.scene, position=THE_END, view=None)

    def overlay(self) -> AnswerMarks:
        return AnswerMarks(current=self.outlined)


def unsearched(
    target: Pad, method: Method = UNPRUNED, board: Board = OPEN_BOARD, room: float = ROOM
) -> Scene:
    view = around([ORIGIN, target], room)
    return Scene(target, board=board, method=method, position=0, step=Unit.LAYER, view=view)
