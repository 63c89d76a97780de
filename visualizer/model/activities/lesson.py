"""Plays lessons, so that a presentation clicker alone can drive them."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from visualizer.controls.command import Command
from visualizer.model.activities.base import FIRST_TOPIC, Activity, Banner, Host
from visualizer.model.activities.slide_editor import SlideEditor
from visualizer.model.stage.stage import Stage
from visualizer.scene import THE_END, Lesson, Slide

if TYPE_CHECKING:
    from visualizer.files.lesson_file import LessonFile

Page = tuple[int, int]  # A lesson, and a slide of it.


class Forward(Enum):
    """What the forward button will do, and its label."""

    STEP = "Step"
    PLAY = "Play"
    SKIP = "Skip"
    REVEAL = "Answer"
    TURN = "Next"
    NOTHING = "The end"


class LessonPlayer(Activity):
    """Forward steps a slide's first `clicks`, plays it, shows its answer, and turns the page."""

    def __init__(
        self,
        stage: Stage,
        host: Host,
        lessons: Sequence[Lesson],
        first: Page,
        file: "LessonFile | None",
    ) -> None:
        super().__init__(stage)
        self._host, self._file = host, file
        self._take(lessons)
        self._open(self._pages.index(first))

    def _take(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        self._pages = [(n, m) for n, one in enumerate(lessons) for m in range(len(one.slides))]

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._pages[self.page][0]]

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self._pages[self.page][1]]

    @property
    def topic(self) -> str:
        return self.lesson.name or FIRST_TOPIC

    @property
    def remark(self) -> str:
        """A slide's own text speaks for it."""
        return super().remark if self.has_strayed or not self.slide.text else ""

    @property
    def hides_fault(self) -> bool:
        return self._holds_answer

    @property
    def _holds_answer(self) -> bool:
        return bool(self.slide.answer) and not self._is_revealed

    @property
    def has_strayed(self) -> bool:
        """Whether the user has changed what the slide's text speaks of."""
        now, own = self.stage.scene, self.slide.scene
        return (now.problem, now.method, now.rival) != (own.problem, own.method, own.rival)

    @property
    def _offers_practice(self) -> bool:
        is_last = self.slide is self.lesson.slides[-1] and not self.has_strayed
        return (
            is_last
            and bool(self.lesson.name)
            and self.next_click in (Forward.TURN, Forward.NOTHING)
        )

    def banner(self) -> Banner:
        about = [self.lesson.heading]
        if len(self._pages) > 1:
            about.insert(0, f"{self.page + 1} of {len(self._pages)}")
        return Banner(
            kicker="  ·  ".join(about),
            title=self.slide.title,
            text=self.slide.text,
            commands=tuple(self.commands()),
            answer=self.slide.answer,
            is_revealed=self._is_revealed,
        )

    def commands(self) -> list[Command]:
        own = []
        if self.has_strayed:
            own.append(Command("slide-reset", "Back to the slide", partial(self._turn, 0)))
        if self._offers_practice:
            practise = partial(self._host.practise, self.topic)
            own.append(Command("slide-practice", "Practise this", practise, ("P",)))
        if self._file:  # Next to the buttons that are always there, so that it never moves.
            own.append(self._host.opener("slide", "Edit"))
        hint = "Clicker: go back"
        own.append(Command("slide-back", "Back", self._go_back, ("PageUp",), hint, repeats=True))
        label, hint = self.next_click.value, "Clicker: step, or go on"
        on = Command("slide-on", label, self._go_on, ("PageDown",), hint, repeats=True)
        return [*own, replace(on, is_primary=True)]

    @property
    def slide_editor(self) -> SlideEditor | None:
        return SlideEditor(self._file, self.page, self._show_edited) if self._file else None

    def _show_edited(self, page: int, puts_scene_on: bool) -> None:
        assert self._file
        self._take([self._file.lesson])
        self.page, self._is_revealed = page, False
        if puts_scene_on:
            self._open(page)

    def can_turn(self, direction: int) -> bool:
        return 0 <= self.page + direction < len(self._pages)

    @property
    def next_click(self) -> Forward:
        playback, slide = self.stage.playback, self.slide
        if self.has_strayed:
            return Forward.TURN
        has_stepped = self._clicks >= slide.clicks and not slide.plays
        runs_on = self._clicks > slide.clicks and (self.stage.may_never_end or playback.is_waiting)
        if playback.at_end or has_stepped or runs_on:
            if self._holds_answer:
                return Forward.REVEAL
            return Forward.TURN if self.can_turn(1) else Forward.NOTHING
        if playback.is_playing or playback.is_waiting:
            return Forward.SKIP if not playback.is_waiting or not self.can_turn(1) else Forward.TURN
        return Forward.STEP if self._clicks < slide.clicks else Forward.PLAY

    def click(self, direction: int) -> None:
        (self._go_on if direction > 0 else self._go_back)()

    def _go_on(self) -> None:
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
        if self.has_strayed or self._is_revealed or self._clicks > self.slide.clicks:
            self._turn(0)
        elif self._clicks:
            self._clicks -= 1
            self.stage.playback.step(-1)
        else:
            self._turn(-1)

    def tick(self) -> None:
        """The answer comes once the search has played, unless the slide opens finished."""
        scene = self.slide.scene
        opens_finished = scene.position == THE_END and scene.walk_back is None
        has_played = self.stage.playback.at_end and not opens_finished and not self.has_strayed
        if has_played and self._holds_answer:
            self._is_revealed = True

    def _turn(self, direction: int) -> None:
        if self.can_turn(direction):
            self._host.guard(lambda: self._open(self.page + direction))

    def _open(self, page: int) -> None:
        self.page, self._clicks, self._is_revealed = page, 0, False
        scene = self.slide.scene
        self.stage.load(replace(scene, position=scene.position or 0))
        self.stage.mark_saved()
