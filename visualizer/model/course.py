"""The built-in lessons, and a player that a presentation clicker alone can drive."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import assets
from solver.errors import BadInput, known_name
from visualizer.model.activity import Activity, Banner
from visualizer.model.scene import Lesson, Scene, Slide
from visualizer.model.stage import Stage, require_within_reach

Guard = Callable[[Callable[[], None]], None]


@cache
def course() -> dict[str, Lesson]:
    """The built-in lessons in order, by name. `03-near.toml` is named `near`."""
    paths = sorted((assets.FOLDER / "lessons").glob("*.toml"))
    return {path.stem.partition("-")[2]: read_lesson(path) for path in paths}


def read_lesson(path: Path) -> Lesson:
    from visualizer.model.scene_reader import read_file  # Kept out of start-up.

    return as_lesson(read_file(path), path)


def as_lesson(content: Scene | Lesson, path: Path) -> Lesson:
    lesson = (
        content if isinstance(content, Lesson) else Lesson(path.stem, (Slide("", "", content),))
    )
    for number, slide in enumerate(lesson.slides, 1):
        try:
            require_within_reach(slide.scene)
        except BadInput as error:
            raise BadInput(f"{path.name}: slide {number}: {error}") from None
    return lesson


def find_lesson(name: str) -> tuple[list[Lesson], int]:
    """The lessons to play and the first to show, for a built-in name, its number or a file."""
    names = list(course())
    numbers = [str(number) for number in range(1, len(names) + 1)]
    if name.lower() not in names + numbers and (os.path.isfile(name) or "." in name):
        return [read_lesson(Path(name))], 0
    first = (
        numbers.index(name) if name in numbers else names.index(known_name(name, names, "lesson"))
    )
    return list(course().values()), first


class LessonPlayer(Activity):
    """Forward steps a slide's first `clicks`, then plays it, then ends it, then turns the page."""

    def __init__(self, stage: Stage, lessons: Sequence[Lesson], first: int, guard: Guard) -> None:
        super().__init__(stage)
        self._lessons, self._guard = lessons, guard
        self._pages = [
            (n, m) for n, lesson in enumerate(lessons) for m in range(len(lesson.slides))
        ]
        self._clicks = 0
        self._open(self._pages.index((first, 0)))

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._pages[self._page][0]]

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self._pages[self._page][1]]

    @property
    def has_strayed(self) -> bool:
        """Whether the user has changed what the slide's text speaks of."""
        now, own = self.stage.scene, self.slide.scene
        return (now.problem, now.method, now.rival) != (own.problem, own.method, own.rival)

    def banner(self) -> Banner:
        number, slide = self._pages[self._page]
        name = f"Lesson {number + 1}: " * (len(self._lessons) > 1) + self.lesson.title
        kicker = f"{slide + 1} of {len(self.lesson.slides)}  ·  {name}"
        commands = ("slide-reset",) * self.has_strayed + ("slide-back", "slide-on", "leave")
        return Banner(kicker, self.slide.title, self.slide.text, commands)

    def can_turn(self, direction: int) -> bool:
        return 0 <= self._page + direction < len(self._pages)

    @property
    def next_click(self) -> str:
        """What the forward button will do."""
        playback = self.stage.playback
        if self.has_strayed:
            return "Next"
        if playback.at_end or (self._clicks > self.slide.clicks and self.stage.may_never_end):
            return "Next" if self.can_turn(1) else "The end"
        if playback.is_playing or playback.is_waiting:
            return "Skip" if not playback.is_waiting or not self.can_turn(1) else "Next"
        return "Step" if self._clicks < self.slide.clicks else "Play"

    def click(self, direction: int) -> None:
        playback = self.stage.playback
        if direction < 0:
            self._go_back()
            return
        match self.next_click:
            case "Step":
                playback.step(1)
            case "Play":
                playback.play()
            case "Skip":
                playback.go_to_end()
            case _:
                self._turn(1)
                return
        self._clicks += 1

    def _go_back(self) -> None:
        if self.has_strayed or self._clicks > self.slide.clicks:
            self.reset()
        elif self._clicks:
            self._clicks -= 1
            self.stage.playback.step(-1)
        else:
            self._turn(-1)

    def reset(self) -> None:
        self._turn(0)

    def _turn(self, direction: int) -> None:
        if self.can_turn(direction):
            self._guard(lambda: self._open(self._page + direction))

    def _open(self, page: int) -> None:
        self._page, self._clicks = page, 0
        scene = self.slide.scene
        self.stage.open(replace(scene, position=scene.position or 0))
