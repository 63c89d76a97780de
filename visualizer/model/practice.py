"""A run of practice questions, and the score."""

from random import Random

from solver.board import Pad
from visualizer.model.activity import Activity, Banner
from visualizer.model.exercises import Exercise, FlyIt, MarkNewPads, NextPad
from visualizer.model.stage import Stage

KINDS: tuple[type[Exercise], ...] = (MarkNewPads, NextPad, FlyIt)


class Practice(Activity):
    allows_playback = allows_editing = False

    def __init__(self, stage: Stage, seed: int | None = None) -> None:
        super().__init__(stage)
        self._seed, self._random = seed, Random(seed)
        self._left_scene, self._left_saved_walls = stage.snapshot(), stage.saved_walls
        self.hides_unsaved_walls = stage.has_unsaved_walls
        self._results: list[bool] = []
        self.exercise = KINDS[0](stage, self._random)

    @property
    def score(self) -> tuple[int, int]:
        """Questions answered rightly, and questions answered."""
        latest = self.exercise.is_right
        results = self._results if latest is None else [*self._results, latest]
        return sum(results), len(results)

    @property
    def next_click(self) -> str:
        if self.exercise.is_right is not None:
            return "Next question"
        return "Check" if self.exercise.needs_submitting else "Show the answer"

    def banner(self) -> Banner:
        right, answered = self.score
        number = len(self._results) + 1
        parts = [f"Score {right} of {answered}"] if answered else []
        parts += [f"Question {number}", *([] if self._seed is None else [f"Set {self._seed}"])]
        kicker = "  ·  ".join(parts)
        return Banner(kicker, self.exercise.title, self.exercise.question, ("leave",))

    def choose(self, pad: Pad) -> None:
        if self.exercise.is_right is None:
            self.exercise.choose(pad)

    def click(self, direction: int) -> None:
        if direction < 0:
            return
        if self.exercise.is_right is None:
            self.exercise.submit()
            return
        self._results.append(self.exercise.is_right)
        self.exercise = KINDS[len(self._results) % len(KINDS)](self.stage, self._random)

    def close(self) -> None:
        self.stage.hints = True
        self.stage.show(self._left_scene)
        self.stage.saved_walls = self._left_saved_walls
