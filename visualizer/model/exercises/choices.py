"""A question that is answered by pressing one of a few buttons."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.board import ORIGIN, Board, Pad
from solver.method import Method
from visualizer.model.exercises.base import (
    OPEN_BOARD,
    UNPRUNED,
    Exercise,
    Overlay,
    shuffled,
)
from visualizer.model.stage.framing import around
from visualizer.scene import THE_END, Scene, Show, Unit

CHEQUERED = frozenset({Show.CHEQUERED})


class Choice(Exercise):
    advice = "Choose an answer."
    hint: str
    answer: str
    outlined: Pad | None = None
    ends_on: Scene | None = None  # By default, the finished search.

    def offer(self, random: Random, answer: int, others: Sequence[int]) -> None:
        """The answer and three near misses, in order of size."""
        misses = shuffled(random, sorted({one for one in others if one >= 0} - {answer}))[:3]
        self.answer, self.options = str(answer), [str(one) for one in sorted([answer, *misses])]

    @property
    def key(self) -> str:
        return f"Tick “{self.answer}”. {self.reason}"

    def pick_option(self, number: int) -> None:
        if (chosen := self.options[number]) == self.answer:
            self.succeed()
        else:
            self.fail([f"you chose “{chosen}”, and the answer is “{self.answer}”"], self.hint)

    def reveal(self) -> None:
        self.scene = self.ends_on or replace(self.scene, position=THE_END, view=None)

    def overlay(self) -> Overlay:
        return Overlay(self.result is None, current=self.outlined)


def unsearched(
    target: Pad, method: Method = UNPRUNED, board: Board = OPEN_BOARD, room: float = 2.4
) -> Scene:
    view = around([ORIGIN, target], room)
    return Scene(target, board=board, method=method, position=0, step=Unit.LAYER, view=view)
