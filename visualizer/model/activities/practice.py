"""A round of practice questions on one topic, and its summary."""

from collections.abc import Callable
from functools import partial

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.files.course import course
from visualizer.model.activities.base import Activity, Banner, Feedback, Host, SummaryRow
from visualizer.model.exercises.base import Exercise, Overlay, Result
from visualizer.model.exercises.topics import new_seed, questions
from visualizer.model.scene import Scene
from visualizer.model.stage.stage import Stage
from visualizer.model.words import count, shortened


class Practice(Activity):
    allows_playback = allows_editing = False

    def __init__(self, stage: Stage, host: Host, topic: str, seed: int | None) -> None:
        super().__init__(stage)
        self._host, self._topic = host, topic
        self._begin(new_seed() if seed is None else seed)

    def _begin(self, seed: int) -> None:
        self.seed, self._exercises, self._number = seed, questions(self._topic, seed), 0
        self._show()

    @property
    def topic(self) -> str:
        return self._topic

    @property
    def remark(self) -> str:
        return ""

    @property
    def exercise(self) -> Exercise:
        return self._exercises[min(self._number, len(self._exercises) - 1)]

    @property
    def is_over(self) -> bool:
        return self._number == len(self._exercises)

    def _tally(self, result: Result) -> int:
        return sum(one.result is result for one in self._exercises)

    def commands(self) -> list[Command]:
        return [self._host.opener("topics", "Topic")]

    def banner(self) -> Banner:
        total, own = len(self._exercises), tuple(self.commands())
        about = [course()[self._topic].title, f"Set {shortened(str(self.seed), 12)}"]
        if self.is_over:
            right, helped = self._tally(Result.RIGHT), self._tally(Result.RIGHT_WITH_HELP)
            text = (
                f"{right} of {total} right at the first try"
                + f", and {helped} more after a hint" * bool(helped)
            )
            return Banner("  ·  ".join(about), "How it went", f"{text}.", own)
        kicker = "  ·  ".join([f"Question {self._number + 1} of {total}", *about])
        return Banner(
            kicker, self.exercise.title, self.exercise.question, own, self._number / total
        )

    def overlay(self) -> Overlay | None:
        return None if self.is_over else self.exercise.overlay()

    def feedback(self) -> Feedback:
        exercise = self.exercise
        onward = Command("answer", "", partial(self.click, 1), ("PageDown",), is_primary=True)
        if self.is_over:
            is_perfect = self._tally(Result.RIGHT) == len(self._exercises)
            text = (
                "Nothing to go over. Try the next topic."
                if is_perfect
                else "Each button opens the slide that explains it."
            )
            return Feedback(text, None, [onward._replace(label="Another round")])
        give_up = Command("give-up", "Show the answer", partial(self._act, exercise.give_up))
        if exercise.result:
            is_last = exercise is self._exercises[-1]
            commands = [onward._replace(label="See how it went" if is_last else "Next question")]
        elif exercise.submits:
            commands = [give_up, onward._replace(label=exercise.submits)]
        else:
            commands = [give_up]
        options = enumerate(() if exercise.result else exercise.options)
        choices = [
            Command(
                f"option-{n}", label, partial(self._act, exercise.pick_option, n), is_primary=True
            )
            for n, label in options
        ]
        return Feedback(*exercise.feedback, commands, choices, exercise.queue)

    def summary(self) -> list[SummaryRow]:
        return (
            [self._summary_of(n, one) for n, one in enumerate(self._exercises, 1)]
            if self.is_over
            else []
        )

    def _summary_of(self, number: int, exercise: Exercise) -> SummaryRow:
        title, faults = f"{number}.  {exercise.title}", list(dict.fromkeys(exercise.faults))
        if exercise.result is Result.RIGHT:
            return SummaryRow(title, "Right.", True, None)
        lesson, slide = exercise.slide
        more = f", and {count(len(faults) - 1, 'other slip')}" * (len(faults) > 1)
        label = f"Lesson {course()[lesson].number}: {slide}"
        visit = Command(f"explain-{number}", label, partial(self._host.visit, lesson, slide))
        return SummaryRow(title, f"{faults[0][0].upper()}{faults[0][1:]}{more}.", False, visit)

    def choose(self, pad: Pad) -> None:
        if not self.exercise.result:
            self._act(self.exercise.choose, pad)

    def click(self, direction: int) -> None:
        exercise = self.exercise
        if direction < 0:
            return
        if self.is_over:
            self._begin((self.seed or 0) + 1)  # So that a class on one set stays together.
        elif exercise.result:
            self._number += 1
            self._show()
        else:
            self._act(exercise.submit if exercise.submits else exercise.give_up)

    def _act(self, move: Callable[..., None], *arguments: object) -> None:
        scene = self.exercise.scene
        move(*arguments)
        if self.exercise.scene != scene:
            self._show()

    def resume(self, scene: Scene) -> None:
        self._show()

    def _show(self) -> None:
        self.stage.load(self.exercise.scene, hints=self.exercise.shows_turns)
        self.stage.mark_saved()
