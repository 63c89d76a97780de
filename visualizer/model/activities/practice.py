"""A run of practice questions, and the score."""

from random import Random

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.model.activities.base import Activity, Banner, Feedback, Overlay
from visualizer.model.activities.exercises import Exercise, FlyIt, MarkNewPads, NextPad
from visualizer.model.stage.stage import Stage

KINDS: tuple[type[Exercise], ...] = (MarkNewPads, NextPad, FlyIt)


class Practice(Activity):
    allows_playback = allows_editing = False

    def __init__(self, stage: Stage, seed: int | None = None) -> None:
        super().__init__(stage)
        self._seed, self._random = seed, Random(seed)
        self._left_scene = stage.snapshot()
        self.hides_unsaved_walls = stage.has_unsaved_walls
        self._results: list[bool] = []
        self.exercise = KINDS[0](stage, self._random)

    @property
    def score(self) -> tuple[int, int]:
        """Questions answered rightly, and questions answered."""
        latest = self.exercise.is_right
        results = self._results if latest is None else [*self._results, latest]
        return sum(results), len(results)

    def feedback(self) -> Feedback:
        exercise = self.exercise
        is_judged, submits = exercise.is_right is not None, exercise.needs_submitting
        label = "Next question" if is_judged else "Check" if submits else "Show the answer"
        command = Command("answer", label, lambda: self.click(1), ("PageDown",))
        command = command._replace(is_primary=is_judged or submits)
        return Feedback(exercise.feedback, exercise.is_right, command)

    def overlay(self) -> Overlay:
        own = self.exercise
        return Overlay(own.path, own.is_right is None, own.picked, own.right, own.wrong, own.missed)

    def banner(self) -> Banner:
        right, answered = self.score
        number = len(self._results) + 1
        parts = [f"Score {right} of {answered}"] if answered else []
        parts += [f"Question {number}", *([] if self._seed is None else [f"Set {self._seed}"])]
        kicker = "  ·  ".join(parts)
        return Banner(kicker, self.exercise.title, self.exercise.question)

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
        self.stage.load(self._left_scene)
