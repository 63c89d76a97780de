"""A round of practice questions on one topic, and its summary."""

from dataclasses import replace
from functools import partial

from solver.board import Board, Pad
from visualizer.controls.command import Callback, Command
from visualizer.course.activity import CourseActivity, Host
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.exercises.base import Exercise, as_sentence
from visualizer.course.exercises.topics import new_seed, questions, topics
from visualizer.course.hidden_answers import Hidden
from visualizer.course.lessons.catalogue import course
from visualizer.replay.stage.picture import Picture
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Scene
from visualizer.session.view import Banner, Feedback, Queued, Result, SummaryRow

VERDICTS = {
    Result.RIGHT: "Right.",
    Result.RIGHT_WITH_HELP: "Right, after a hint.",
    Result.WRONG: "Not right.",
    Result.GIVEN_UP: "You asked for the answer.",
}


class Practice(CourseActivity):
    """Asks a topic's questions one at a time, and then sums up how they went."""

    allows_playback = False
    allows_editing = False

    def __init__(self, stage: Stage, host: Host, topic: str, seed: int | None) -> None:
        super().__init__(stage)
        self._host = host
        self._topic = topic
        self._begin(new_seed() if seed is None else seed)

    def _begin(self, seed: int) -> None:
        self.seed = seed
        self._exercises = questions(self._topic, seed)
        self.page = 0
        self._show()

    @property
    def topic(self) -> str:
        return self._topic

    @property
    def given_boards(self) -> list[Board]:
        return [self.exercise.scene.board]

    @property
    def hidden(self) -> Hidden:
        return self.exercise.hidden

    @property
    def exercise(self) -> Exercise:
        return self._exercises[min(self.page, len(self._exercises) - 1)]

    @property
    def is_over(self) -> bool:
        return self.page == len(self._exercises)

    def _count_of(self, result: Result) -> int:
        return [exercise.result for exercise in self._exercises].count(result)

    @property
    def takes_pads(self) -> bool:
        return not self.exercise.result and not self.exercise.options

    def commands(self) -> list[Command]:
        topic = self._host.opener("topics", "Topic")
        if not self.is_over:
            return [topic]
        # This button is not in the bottom bar, where a double click could skip the summary.
        again = partial(self.press_clicker, 1)
        return [topic, Command("again", "Another round", again, ("PageDown",), is_primary=True)]

    def banner(self) -> Banner:
        total = len(self._exercises)
        topic = topics()[self._topic].title
        if self.is_over:
            helped = self._count_of(Result.RIGHT_WITH_HELP)
            text = f"{self._count_of(Result.RIGHT) + helped} of {total} right"
            if helped:
                text += f", {helped} of them after a hint"
            return Banner(
                caption=topic,
                title="Your results",
                text=f"{text}.",
                commands=tuple(self.commands()),
            )
        return Banner(
            caption=f"Question {self.page + 1} of {total}  ·  {topic}",
            title=self.exercise.title,
            text=self.exercise.question,
            commands=tuple(self.commands()),
            progress=self.page / total,
        )

    def overlay(self) -> AnswerMarks:
        return self.exercise.overlay()

    def feedback(self) -> Feedback:
        if self.is_over:
            if self._count_of(Result.RIGHT) == len(self._exercises):
                advice = "There is nothing to review. Try the next topic."
            else:
                advice = "Each button opens the slide that explains it."
            return Feedback(text=advice, is_right=None, commands=[])
        text, is_right = self.exercise.feedback
        return Feedback(
            text=text,
            is_right=is_right,
            commands=self._buttons(),
            choices=self._choices(),
            queue=self._queue(),
            queue_ends=self.exercise.queue_ends,
        )

    def _buttons(self) -> list[Command]:
        """The buttons that show the answer, submit an answer, or go to the next question.

        The last button never moves, so that a double click on it cannot show the next answer.
        """
        exercise = self.exercise
        label = "See your results" if exercise is self._exercises[-1] else "Next question"
        onward = Command(
            "answer", label, partial(self.press_clicker, 1), keys=("PageDown",), is_primary=True
        )
        if exercise.result:
            return [onward]
        give_up = Command("give-up", exercise.show_label, partial(self._act, exercise.show_answer))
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
                name=f"option-{number}",
                label=label,
                run=partial(self._act, partial(exercise.pick_option, number)),
                enabled=exercise.offers(label),
                is_primary=True,
            )
            for number, label in enumerate(exercise.options)
        ]

    def _queue(self) -> list[Queued] | None:
        if self.exercise.queue is None:
            return None
        queue = []
        for place, (pad, look, label) in enumerate(self.exercise.queue):
            choose = Command(f"queued-{place}", label, partial(self.choose, pad))
            queue.append(Queued(label=label, look=look, command=choose))
        return queue

    def summary(self) -> list[SummaryRow]:
        if not self.is_over:
            return []
        return [
            self._summary_of(number, exercise)
            for number, exercise in enumerate(self._exercises, start=1)
        ]

    def _summary_of(self, number: int, exercise: Exercise) -> SummaryRow:
        """Summarise one question: its kinds of mistake, and a button for the slide about it."""
        title = f"{number}.  {exercise.title}"
        result = exercise.result
        assert result
        text = VERDICTS[result]
        if result is Result.RIGHT:
            return SummaryRow(title=title, text=text, result=result, command=None)
        kinds = dict.fromkeys(fault.kind for fault in exercise.faults)  # Without repeats.
        if kinds:
            text += f" {as_sentence('; '.join(kinds))}"
        lesson, slide = exercise.slide
        label = f"Lesson {course()[lesson].number}: {slide}"
        visit = Command(f"explain-{number}", label, partial(self._host.visit, lesson, slide))
        return SummaryRow(title=title, text=text, result=result, command=visit)

    def take_key(self, key: str) -> bool:
        return self.exercise.is_open and self.exercise.take_key(key)

    def picture_as_shown(self, picture: Picture) -> Picture:
        """While the learner writes a queue, that is the only queue on the screen."""
        chosen = tuple(pad for pad, _, _ in self.exercise.queue or ())
        picture = super().picture_as_shown(picture)
        return picture._replace(shows_row=self.exercise.queue is None, chosen=chosen)

    def choose(self, pad: Pad) -> None:
        """Give the pad to the question, unless the question is already answered."""
        if not self.exercise.result:
            self._act(partial(self.exercise.choose, pad))

    def press_clicker(self, direction: int) -> None:
        """Go forward: submit, give up, or start the next question or round. Never go back."""
        exercise = self.exercise
        if direction < 0:
            return
        if self.is_over:
            self._begin((self.seed or 0) + 1)  # A class that shares a set gets the same next set.
        elif exercise.result:
            self.page += 1
            if self.is_over:
                self._host.finish_round(self._topic)
            self._show()
        elif exercise.submits and exercise.has_answer:
            self._act(exercise.submit)
        else:  # So that a clicker alone can go through a round.
            self._act(exercise.show_answer)

    def _act(self, move: Callback) -> None:
        before = self.exercise.scene
        move()
        if self.exercise.scene != before:
            self._show()

    def resume(self, scene: Scene) -> None:
        self._show()

    def _show(self) -> None:
        self.stage.load(self.exercise.scene)
