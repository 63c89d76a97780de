"""A question that is answered by pressing one of a few buttons."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solver.board import ORIGIN, Board, Pad
from solver.method import Method
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.exercises.base import OPEN_BOARD, UNPRUNED, Exercise, Mistake, shuffled
from visualizer.replay.stage.framing import around
from visualizer.scene import THE_END, Scene, Show, Unit

CHEQUERED = frozenset({Show.CHEQUERED})
WRONG_OPTIONS_OFFERED = 3
ROOM = 2.4  # The margin around a question's pads, in pads. It is enough to show any hop from them.


class WrongOption(NamedTuple):
    kind: str  # The kind of mistake, for the summary.
    hint: str


class Choice(Exercise):
    """Multiple choice. Each of `options` is either `answer` or a key of `wrong_options`."""

    advice = "Choose an answer."
    answer: str
    wrong_options: Mapping[str, WrongOption]
    outlined: Pad | None = None
    answer_scene: Scene | None = None  # By default, the finished search shows the answer.

    def __init__(self) -> None:
        super().__init__()
        self._ruled_out: set[str] = set()

    def offer(self, random: Random, answer: int, wrong_options: Mapping[int, WrongOption]) -> None:
        candidates = sorted(number for number in wrong_options if number != answer)
        offered = shuffled(random, candidates)[:WRONG_OPTIONS_OFFERED]
        self.answer = str(answer)
        self.wrong_options = {str(number): wrong_options[number] for number in offered}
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
        wrong = self.wrong_options[chosen]
        detail = f"you chose “{chosen}”, and the answer is “{self.answer}”"
        self.fail([Mistake(kind=wrong.kind, detail=detail)], wrong.hint)

    def reveal(self) -> None:
        self.scene = self.answer_scene or replace(self.scene, position=THE_END, view=None)

    def overlay(self) -> AnswerMarks:
        return AnswerMarks(current=self.outlined)


def opening_scene(
    target: Pad, method: Method = UNPRUNED, board: Board = OPEN_BOARD, room: float = ROOM
) -> Scene:
    view = around([ORIGIN, target], room)
    return Scene(target, board=board, method=method, position=0, step=Unit.LAYER, view=view)
