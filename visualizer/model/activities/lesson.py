"""Plays lessons, so that a presentation clicker alone can drive them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from visualizer.controls.command import Command, Verb
from visualizer.model.activities.base import Activity, Banner
from visualizer.model.scene import Lesson, Slide
from visualizer.model.stage.stage import Stage

Guard = Callable[[Verb], None]  # Turns the page, unless that would lose the user's work.


class Forward(Enum):
    """What the forward button will do, and its label."""

    STEP = "Step"
    PLAY = "Play"
    SKIP = "Skip"
    TURN = "Next"
    NOTHING = "The end"


class LessonPlayer(Activity):
    """Forward steps a slide's first `clicks`, then plays it, then ends it, then turns the page."""

    def __init__(self, stage: Stage, lessons: Sequence[Lesson], first: int, guard: Guard) -> None:
        super().__init__(stage)
        self._lessons, self._guard = lessons, guard
        self._pages = [(n, m) for n, one in enumerate(lessons) for m in range(len(one.slides))]
        self._clicks = 0
        self._open(self._pages.index((first, 0)))

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._pages[self._page][0]]

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self._pages[self._page][1]]

    @property
    def remark(self) -> str:
        """A slide's own text speaks for it."""
        return super().remark if self.has_strayed or not self.slide.text else ""

    @property
    def has_strayed(self) -> bool:
        """Whether the user has changed what the slide's text speaks of."""
        now, own = self.stage.scene, self.slide.scene
        return (now.problem, now.method, now.rival) != (own.problem, own.method, own.rival)

    def banner(self) -> Banner:
        number, slide = self._pages[self._page]
        name = f"Lesson {number + 1}: " * (len(self._lessons) > 1) + self.lesson.title
        kicker = f"{slide + 1} of {len(self.lesson.slides)}  ·  {name}"
        return Banner(kicker, self.slide.title, self.slide.text, tuple(self.commands()))

    def commands(self) -> list[Command]:
        reset = Command("slide-reset", "Back to the slide", partial(self._turn, 0))
        hint = "Clicker: go back"
        back = Command("slide-back", "Back", self._go_back, ("PageUp",), hint, repeats=True)
        label, hint = self.next_click.value, "Clicker: step, or go on"
        on = Command("slide-on", label, self._go_on, ("PageDown",), hint, repeats=True)
        on = on._replace(is_primary=True)
        return [reset, back, on] if self.has_strayed else [back, on]

    def can_turn(self, direction: int) -> bool:
        return 0 <= self._page + direction < len(self._pages)

    @property
    def next_click(self) -> Forward:
        playback = self.stage.playback
        if self.has_strayed:
            return Forward.TURN
        if playback.at_end or (self._clicks > self.slide.clicks and self.stage.may_never_end):
            return Forward.TURN if self.can_turn(1) else Forward.NOTHING
        if playback.is_waiting and self.can_turn(1):
            return Forward.TURN
        if playback.is_playing or playback.is_waiting:
            return Forward.SKIP
        return Forward.STEP if self._clicks < self.slide.clicks else Forward.PLAY

    def click(self, direction: int) -> None:
        (self._go_on if direction > 0 else self._go_back)()

    def _go_on(self) -> None:
        playback = self.stage.playback
        match self.next_click:
            case Forward.STEP:
                playback.step(1)
            case Forward.PLAY:
                playback.play()
            case Forward.SKIP:
                playback.go_to_end()
            case _:
                self._turn(1)
                return
        self._clicks += 1

    def _go_back(self) -> None:
        if self.has_strayed or self._clicks > self.slide.clicks:
            self._turn(0)
        elif self._clicks:
            self._clicks -= 1
            self.stage.playback.step(-1)
        else:
            self._turn(-1)

    def _turn(self, direction: int) -> None:
        if self.can_turn(direction):
            self._guard(lambda: self._open(self._page + direction))

    def _open(self, page: int) -> None:
        self._page, self._clicks = page, 0
        scene = self.slide.scene
        self.stage.load(replace(scene, position=scene.position or 0))
        self.stage.mark_saved()
