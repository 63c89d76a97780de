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
NEAR_MISSES = 3
ROOM = 2.4  # Pads in view round those that a question names, so that a hop from any one shows.


class Choice(Exercise):
    """Multiple choice: `answer` is the right one of `options`."""

    advice = "Choose an answer."
    hint: str
    answer: str
    outlined: Pad | None = None
    ends_on: Scene | None = None  # What shows the answer. By default, the finished search.

    def offer(self, random: Random, answer: int, others: Sequence[int]) -> None:
        """Set `options` to the answer and a few near misses from `others`, in order of size."""
        candidates = sorted({number for number in others if number >= 0 and number != answer})
        misses = shuffled(random, candidates)[:NEAR_MISSES]
        self.answer = str(answer)
        self.options = [str(number) for number in sorted([answer, *misses])]

    @property
    def key(self) -> str:
        return f"Tick “{self.answer}”. {self.reason}"

    def pick_option(self, number: int) -> None:
        chosen = self.options[number]
        if chosen == self.answer:
            self.succeed()
        else:
            self.fail([f"you chose “{chosen}”, and the answer is “{self.answer}”"], self.hint)

    def reveal(self) -> None:
        self.scene = self.ends_on or replace(self.scene, position=THE_END, view=None)

    def overlay(self) -> Overlay:
        return Overlay(is_open=self.is_open, current=self.outlined)


def unsearched(
    target: Pad, method: Method = UNPRUNED, board: Board = OPEN_BOARD, room: float = ROOM
) -> Scene:
    """A scene that is paused before its first step, with the start and `target` in view."""
    view = around([ORIGIN, target], room)
    return Scene(target, board=board, method=method, position=0, step=Unit.LAYER, view=view)
