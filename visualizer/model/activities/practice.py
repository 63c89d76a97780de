"""A round of practice questions on one topic, and its summary."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.files.course import course
from visualizer.model.activities.base import Activity, Banner, Feedback, Host, Queued, SummaryRow
from visualizer.model.exercises.base import Exercise, Overlay, Result
from visualizer.model.exercises.topics import new_seed, questions
from visualizer.model.stage.stage import Stage
from visualizer.scene import Scene
from visualizer.words import at, count


class Practice(Activity):
    allows_playback = allows_editing = False

    def __init__(self, stage: Stage, host: Host, topic: str, seed: int | None) -> None:
        super().__init__(stage)
        self._host, self._topic = host, topic
        self._begin(new_seed() if seed is None else seed)

    def _begin(self, seed: int) -> None:
        self.seed, self._exercises, self.page = seed, questions(self._topic, seed), 0
        self._show()

    @property
    def topic(self) -> str:
        return self._topic

    @property
    def remark(self) -> str:
        return ""

    @property
    def exercise(self) -> Exercise:
        return self._exercises[min(self.page, len(self._exercises) - 1)]

    @property
    def is_over(self) -> bool:
        return self.page == len(self._exercises)

    def _tally(self, result: Result) -> int:
        return sum(one.result is result for one in self._exercises)

    @property
    def takes_pads(self) -> bool:
        return not self.exercise.result and not self.exercise.options

    def commands(self) -> list[Command]:
        own = [self._host.opener("topics", "Topic")]
        if self.is_over:  # Not at the foot, where a double click could skip the summary.
            again = partial(self.click, 1)
            own.append(
                Command("again", "Another round", again, keys=("PageDown",), is_primary=True)
            )
        return own

    def banner(self) -> Banner:
        total, topic = len(self._exercises), course()[self._topic].title
        if self.is_over:
            text = f"{self._tally(Result.RIGHT)} of {total} right at the first try"
            if helped := self._tally(Result.RIGHT_WITH_HELP):
                text += f", and {helped} more after a hint"
            return Banner(
                kicker=topic, title="How it went", text=f"{text}.", commands=tuple(self.commands())
            )
        return Banner(
            kicker=f"Question {self.page + 1} of {total}  ·  {topic}",
            title=self.exercise.title,
            text=self.exercise.question,
            commands=tuple(self.commands()),
            progress=self.page / total,
        )

    def overlay(self) -> Overlay | None:
        return None if self.is_over else self.exercise.overlay()

    def feedback(self) -> Feedback:
        if self.is_over and self._tally(Result.RIGHT) == len(self._exercises):
            return Feedback("Nothing to go over. Try the next topic.", is_right=None, commands=[])
        if self.is_over:
            return Feedback(
                "Each button opens the slide that explains it.", is_right=None, commands=[]
            )
        text, is_right = self.exercise.feedback
        return Feedback(
            text, is_right, commands=self._buttons(), choices=self._choices(), queue=self._queue()
        )

    def _buttons(self) -> list[Command]:
        """The last keeps its place, so that a double click on it never gives a question up."""
        exercise = self.exercise
        label = "See how it went" if exercise is self._exercises[-1] else "Next question"
        onward = Command(
            "answer", label, partial(self.click, 1), keys=("PageDown",), is_primary=True
        )
        if exercise.result:
            return [onward]
        give_up = Command("give-up", "Show the answer", partial(self._act, exercise.give_up))
        if exercise.submits:
            submit = partial(self._act, exercise.submit)
            return [give_up, replace(onward, label=exercise.submits, run=submit)]
        return [give_up, replace(onward, enabled=False)]

    def _choices(self) -> list[Command]:
        exercise = self.exercise
        if exercise.result:
            return []
        return [
            Command(
                f"option-{number}",
                label,
                partial(self._act, exercise.pick_option, number),
                is_primary=True,
            )
            for number, label in enumerate(exercise.options)
        ]

    def _queue(self) -> list[Queued] | None:
        if self.exercise.queue is None:
            return None
        return [
            Queued(pad, look, Command(f"queued-{place}", at(pad), partial(self.choose, pad)))
            for place, (pad, look) in enumerate(self.exercise.queue)
        ]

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
            self.page += 1
            self._show()
        elif exercise.submits and exercise.has_answer:
            self._act(exercise.submit)
        else:  # So that a clicker alone can go through a round.
            self._act(exercise.give_up)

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
