"""Plays lessons, so that a presentation clicker alone can drive them."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from visualizer.controls.command import Command
from visualizer.model.activities.base import FIRST_TOPIC, Activity, Banner, Host
from visualizer.model.activities.slide_editor import SlideEditor
from visualizer.model.stage.stage import Stage
from visualizer.scene import THE_END, Lesson, Slide

if TYPE_CHECKING:
    from visualizer.files.lesson_file import LessonFile


BFS_LESSONS = ("layers", "reached", "queue")  # After any of these, a learner can write one.


class SlidePlace(NamedTuple):
    """Where a slide is: the index of its lesson, and its index in that lesson."""

    lesson: int
    slide: int


class Forward(Enum):
    """What the forward button will do, and its label."""

    STEP = "Step"
    PLAY = "Play"
    SKIP = "Skip"
    REVEAL = "Answer"
    TURN = "Next"
    NOTHING = "The end"


class LessonPlayer(Activity):
    """Shows the slides of some lessons, one at a time.

    The forward button steps a slide's `clicks`, plays it, shows its answer, and turns the page.
    """

    def __init__(
        self,
        stage: Stage,
        host: Host,
        lessons: Sequence[Lesson],
        first: SlidePlace,
        file: "LessonFile | None" = None,
    ) -> None:
        super().__init__(stage)
        self._host = host
        self._file = file
        self._set_lessons(lessons)
        self._open(self._pages.index(first))

    def _set_lessons(self, lessons: Sequence[Lesson]) -> None:
        """Take these lessons, and make a page of each of their slides."""
        self._lessons = lessons
        self._pages: list[SlidePlace] = []
        for lesson_index, lesson in enumerate(lessons):
            for slide_index in range(len(lesson.slides)):
                self._pages.append(SlidePlace(lesson=lesson_index, slide=slide_index))

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._pages[self.page].lesson]

    @property
    def slide(self) -> Slide:
        """The slide on show."""
        return self.lesson.slides[self._pages[self.page].slide]

    @property
    def topic(self) -> str:
        return self.lesson.name or FIRST_TOPIC

    @property
    def remark(self) -> str:
        """The stage's remark, unless the slide's text already speaks of the scene on show."""
        if self.slide.text and not self.has_strayed:
            return ""
        return super().remark

    @property
    def holds_answer(self) -> bool:
        """Whether the slide has an answer that is still to be revealed."""
        return bool(self.slide.answer) and not self._is_revealed

    @property
    def has_strayed(self) -> bool:
        """Whether the user has changed what the slide's text speaks of."""
        on_show = self.stage.scene
        original = self.slide.scene
        return on_show.problem != original.problem or on_show.methods != original.methods

    @property
    def _offers_practice(self) -> bool:
        """Whether the last slide of a built-in lesson is over."""
        is_last = self.slide is self.lesson.slides[-1]
        if not is_last or self.has_strayed or not self.lesson.name:
            return False
        return self.next_click in (Forward.TURN, Forward.NOTHING)

    def banner(self) -> Banner:
        """The slide's words and buttons, under its place in the lessons."""
        kicker = self.lesson.heading
        if len(self._pages) > 1:
            kicker = f"{self.page + 1} of {len(self._pages)}  ·  {kicker}"
        return Banner(
            kicker=kicker,
            title=self.slide.title,
            text=self.slide.text,
            commands=tuple(self.commands()),
            answer=self.slide.answer,
            is_revealed=self._is_revealed,
        )

    def commands(self) -> list[Command]:
        """The banner's buttons. Back and forward are always there, and come last."""
        buttons = []
        if self.has_strayed:
            buttons.append(Command("slide-reset", "Back to the slide", self._start_slide_again))
        if self._offers_practice and self.topic in BFS_LESSONS:
            buttons.append(
                Command("slide-starter", "Write it yourself…", self._host.write_it_yourself)
            )
        if self._offers_practice:
            practise = partial(self._host.practise, self.topic)
            buttons.append(Command("slide-practice", "Practise this", practise, keys=("P",)))
        if self._file:  # Next to the buttons that are always there, so that it never moves.
            buttons.append(self._host.opener("slide", "Edit"))
        back = Command(
            name="slide-back",
            label="Back",
            run=self._go_back,
            keys=("PageUp",),
            hint="Clicker: go back",
            repeats=True,
        )
        forward = Command(
            name="slide-on",
            label=self.next_click.value,
            run=self._go_on,
            keys=("PageDown",),
            hint="Clicker: step, or go on",
            repeats=True,
            is_primary=True,
        )
        return [*buttons, back, forward]

    @property
    def slide_editor(self) -> SlideEditor | None:
        if self._file is None:
            return None
        return SlideEditor(self._file, self.page, show=self._show_edited)

    def _show_edited(self, page: int, *, loads_scene: bool) -> None:
        """Show a page of the lesson after an edit, and load its scene if asked to."""
        assert self._file
        self._set_lessons([self._file.lesson])
        self.page = page
        self._is_revealed = False
        if loads_scene:
            self._open(page)

    def can_turn(self, direction: int) -> bool:
        """Whether there is a slide that many pages away."""
        return 0 <= self.page + direction < len(self._pages)

    @property
    def next_click(self) -> Forward:
        """What the forward button will do."""
        playback = self.stage.playback
        if self.has_strayed:
            return Forward.TURN
        if self._is_played_out:
            if self.holds_answer:
                return Forward.REVEAL
            return Forward.TURN if self.can_turn(1) else Forward.NOTHING
        if playback.is_waiting and self.can_turn(1):
            return Forward.TURN
        if playback.is_playing or playback.is_waiting:
            return Forward.SKIP
        if self._clicks < self.slide.clicks:
            return Forward.STEP
        return Forward.PLAY

    @property
    def _is_played_out(self) -> bool:
        """Whether the slide's search has gone as far as the forward button takes it."""
        playback = self.stage.playback
        slide = self.slide
        has_stepped = self._clicks >= slide.clicks and not slide.plays
        has_been_played = self._clicks > slide.clicks
        runs_on = has_been_played and (self.stage.may_never_end or playback.is_waiting)
        return playback.at_end or has_stepped or runs_on

    def click(self, direction: int) -> None:
        if direction > 0:
            self._go_on()
        else:
            self._go_back()

    def _go_on(self) -> None:
        """Do what `next_click` says."""
        playback = self.stage.playback
        match self.next_click:
            case Forward.STEP:
                playback.step(1)
            case Forward.PLAY:
                playback.play_at_once()
            case Forward.SKIP:
                playback.go_to_end()
            case Forward.REVEAL:
                playback.stop_playing()
                self._is_revealed = True
            case _:
                self._turn(1)
                return
        self._clicks += 1

    def _go_back(self) -> None:
        """Start the slide again, take back one step, or turn to the slide before."""
        if self.has_strayed or self._is_revealed or self._clicks > self.slide.clicks:
            self._start_slide_again()
        elif self._clicks:
            self._clicks -= 1
            self.stage.playback.step(-1)
        else:
            self._turn(-1)

    def tick(self) -> None:
        """Reveal the answer once the search has played, unless the slide opens finished."""
        scene = self.slide.scene
        opens_finished = scene.position == THE_END and scene.walk_back is None
        has_played = self.stage.playback.at_end and not opens_finished and not self.has_strayed
        if has_played and self.holds_answer:
            self._is_revealed = True

    def _start_slide_again(self) -> None:
        """Show this slide as it opened."""
        self._turn(0)

    def _turn(self, direction: int) -> None:
        """Open the slide that many pages away, but ask first if that would lose work."""
        if self.can_turn(direction):
            self._host.guard(lambda: self._open(self.page + direction))

    def _open(self, page: int) -> None:
        """Show a page's slide afresh, paused where it opens."""
        self.page = page
        self._clicks = 0
        self._is_revealed = False
        scene = self.slide.scene
        self.stage.load(replace(scene, position=scene.position or 0))
        self.stage.mark_saved()
