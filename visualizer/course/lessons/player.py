"""Plays lessons, so that a presentation clicker alone can drive them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import NamedTuple

from solver.board import Board, Pad
from solver.errors import BadInput
from visualizer.controls.command import Command
from visualizer.course.activity import FIRST_TOPIC, CourseActivity, Host
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.hidden_answers import Hidden
from visualizer.course.lessons.catalogue import CORE_TITLE
from visualizer.course.lessons.lesson_file import LessonFile
from visualizer.course.lessons.slide_editor import SlideEditor
from visualizer.course.lessons.slide_positions import (
    go_to_finish,
    last_click,
    opens_finished,
    show_opening,
)
from visualizer.files.document import Document
from visualizer.replay.stage.commentary import remark_on, sentence_on
from visualizer.replay.stage.picture import Picture
from visualizer.replay.stage.stage import Stage, snapshot_of
from visualizer.scene import Cells, Highlight, Lesson, Scene, Show, Slide
from visualizer.session.view import Banner
from visualizer.words import at

NEEDED_TO_WRITE_BFS = {"queue", "reached"}  # The lessons that a learner needs to write a BFS.
BFS_LESSONS = {*NEEDED_TO_WRITE_BFS, "box"}  # These lessons end by offering the starter code.


class SlidePlace(NamedTuple):
    lesson: int
    slide: int


class Forward(Enum):
    STEP = "Step"
    PLAY = "Play"
    SKIP = "Skip"
    REVEAL = "Answer"
    TURN = "Next"
    NOTHING = "The end"


class StateBeforePress(NamedTuple):
    page: int
    clicks: int
    is_revealed: bool
    scene: Scene  # It includes the position of the playhead.
    is_playing: bool


class LessonPlayer(CourseActivity):
    """Shows the slides of some lessons, one at a time.

    The forward button steps a slide's `clicks`, plays it, shows its answer, and turns the page.
    The back button undoes those presses, one at a time.

    `more_commands` returns the other commands for the slides, such as saving a copy.
    `note_progress` is called several times a second, to save the learner's place.
    """

    def __init__(
        self,
        stage: Stage,
        host: Host,
        lessons: Sequence[Lesson],
        first: SlidePlace,
        more_commands: Callable[["LessonPlayer"], list[Command]],
        note_progress: Callable[["LessonPlayer"], None] | None = None,
        file: LessonFile | None = None,
    ) -> None:
        super().__init__(stage)
        self._host = host
        self._more_commands = more_commands
        self._note_progress = note_progress
        self._file = file
        self._presses: list[StateBeforePress] = []  # A stack, for the back button.
        self._set_lessons(lessons)
        self._open(self.pages.index(first))

    def _set_lessons(self, lessons: Sequence[Lesson]) -> None:
        self.lessons = lessons
        self.pages = [
            SlidePlace(lesson_index, slide_index)
            for lesson_index, lesson in enumerate(lessons)
            for slide_index in range(len(lesson.slides))
        ]

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.pages[self.page].lesson]

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self.pages[self.page].slide]

    @property
    def given_boards(self) -> list[Board]:
        return [slide.scene.board for lesson in self.lessons for slide in lesson.slides]

    @property
    def topic(self) -> str:
        return self.lesson.name or FIRST_TOPIC

    @property
    def sentence(self) -> str:
        """The stage's sentence, unless the slide's own text already describes the picture."""
        is_at_an_end = self._is_at_finish if self._is_revealed else self.is_at_opening
        if self.highlight and self.highlight.lights_pads:
            return ""
        if self.has_changed_scene:
            return sentence_on(self.stage)
        if self.slide.quiet and is_at_an_end:
            return ""
        return sentence_on(self.stage, gives_reasons=not self.slide.answer)

    @property
    def remark(self) -> str:
        """The stage's remark, unless the slide's text already describes the current scene."""
        if self.slide.text and not self.has_changed_scene:
            return ""
        return remark_on(self.stage)

    @property
    def _is_asking(self) -> bool:
        return bool(self.slide.answer) and not self._is_revealed and not self.has_changed_scene

    @property
    def hidden(self) -> Hidden:
        return Hidden.OUTCOME if self._is_asking else Hidden.NOTHING

    @property
    def highlight(self) -> Highlight | None:
        if self.has_changed_scene or (self._is_revealed and not self._is_at_finish):
            return None
        if len(self._learner_route) > 1:
            return Highlight(is_route=True)
        return self.slide.highlight(is_opening=self.is_at_opening, is_answered=self._is_revealed)

    @property
    def is_quiet(self) -> bool:
        return Show.COUNTERS not in self.stage.scene.shown and not self.has_changed_scene

    @property
    def _is_at_finish(self) -> bool:
        playback = self.stage.playback
        if self.slide.plays:
            return playback.at_end
        return playback.position == last_click(playback, self.slide)

    @property
    def has_changed_scene(self) -> bool:
        """Whether the user has changed the search that the slide's text describes."""
        return not self.stage.scene.has_searches_of(self.slide.scene)

    @property
    def is_slide_over(self) -> bool:
        return not self.has_changed_scene and self._has_finished_playing and not self._is_asking

    @property
    def is_lesson_over(self) -> bool:
        return self.slide is self.lesson.slides[-1] and self.is_slide_over

    @property
    def is_at_opening(self) -> bool:
        scene = self.slide.scene
        playback = self.stage.playback
        if playback.is_waiting:
            return self._clicks == 0
        return playback.position == playback.stop_after(0, scene.position or 0, scene.walk_back)

    def banner(self) -> Banner:
        is_core = len({lesson.name for lesson in self.lessons}) < len(self.lessons)
        caption = CORE_TITLE if is_core else self.lesson.heading  # The core mixes the lessons.
        if len(self.pages) > 1:
            caption = f"{self.page + 1} of {len(self.pages)}  ·  {caption}"
        links = [command for command in self._more_commands(self) if command.is_link]
        return Banner(
            caption=caption,
            title=self.slide.title,
            text=self.slide.text,
            commands=(*links, *self._buttons()),
            answer=self.slide.answer,
            is_revealed=self._is_revealed,
        )

    @property
    def _asks_for_a_route(self) -> bool:
        """Whether the learner can now answer the slide by clicking a route on the grid."""
        points_at, scene = self.slide.answer_points_at, self.slide.scene
        if scene.board.is_graph or scene.position:
            return False
        is_route = points_at is not None and points_at.is_route
        return is_route and self._is_asking and self.is_at_opening

    def choose(self, pad: Pad) -> None:
        scene, here = self.slide.scene, self._learner_route[-1]
        if not self._asks_for_a_route:
            super().choose(pad)
        elif pad in self._learner_route:
            del self._learner_route[self._learner_route.index(pad) + 1 :]
        elif pad in scene.board.landings(here) and scene.board.is_free(pad):
            self._learner_route.append(pad)
            if pad == scene.target:
                self._remember_state()
                self.stage.playback.go_to_end()
                self.stage.skip_flight()
        else:
            raise BadInput(f"{at(pad)} is not one hop from the drone, which is on {at(here)}.")

    def overlay(self) -> AnswerMarks | None:
        """The learner's route. If it is too long, the answer adds a shortest route."""
        if len(self._learner_route) == 1 or self.has_changed_scene:
            return None
        route = self.stage.runs[0].trace.route if self._is_revealed else None
        has_arrived = self._learner_route[-1] == self.slide.scene.target
        is_best = has_arrived and len(self._learner_route) == len(route or ())
        best = tuple(route) if route and not is_best else ()
        return AnswerMarks(path=tuple(self._learner_route), is_flying=True, best=best)

    def picture_as_shown(self, picture: Picture) -> Picture:
        return super().picture_as_shown(picture)._replace(shows_routes=self.overlay() is None)

    def table(self) -> Cells:
        """The slide's table, unless the user has asked for another scene."""
        return () if self.has_changed_scene else self.slide.table

    def commands(self) -> list[Command]:
        return [*self._buttons(), *self._more_commands(self)]

    def _buttons(self) -> list[Command]:
        """The banner's buttons. Back and forward are always there, and come last."""
        buttons = []
        if self.has_changed_scene:
            buttons.append(Command("slide-reset", "Back to the slide", self._start_slide_again))
        if self.lesson.name and self.is_lesson_over:
            taught = {lesson.name for lesson in self.lessons[: self.pages[self.page].lesson + 1]}
            can_write_bfs = self.topic in BFS_LESSONS and taught >= NEEDED_TO_WRITE_BFS
            if can_write_bfs and (starter := self._host.command("starter")):
                buttons.append(replace(starter, name="slide-starter", enabled=True))
            practise = partial(self._host.practise, self.topic)
            buttons.append(Command("slide-practice", "Practise this", practise))
        if self._file:  # Edit is next to Back, so that it never moves.
            buttons.append(self._host.opener("slide", "Edit"))
        back = Command("slide-back", "Back", self._go_back, ("PageUp",), "Clicker: go back")
        forward = Command(
            name="slide-on",
            label=self.next_click.value,
            run=self._go_forward,
            keys=("PageDown",),
            hint="Clicker: step, or go on",
            is_primary=True,
        )
        return [*buttons, back, forward]

    @property
    def slide_editor(self) -> SlideEditor | None:
        return SlideEditor(self._file, self, self.history) if self._file else None

    @property
    def edited_file(self) -> Document | None:
        return self._file.document if self._file else None

    @property
    def has_default_panel(self) -> bool:
        return self.has_changed_scene

    def show_edited(self, page: int, scene: Scene | None) -> None:
        assert self._file
        self._set_lessons([self._file.lesson])
        self._presses.clear()  # The saved states refer to the slides before the edit.
        self._set_page(page)
        if scene:
            self._clicks = 0
            self.stage.load(replace(scene, position=scene.position or 0))

    def can_turn(self, direction: int) -> bool:
        return 0 <= self.page + direction < len(self.pages)

    @property
    def next_click(self) -> Forward:
        playback = self.stage.playback
        if self.has_changed_scene:
            return Forward.TURN
        if self._has_finished_playing:
            if self._is_asking:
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
    def _has_finished_playing(self) -> bool:
        playback = self.stage.playback
        slide = self.slide
        has_stepped = self._clicks >= slide.clicks and not slide.plays
        has_been_played = self._clicks > slide.clicks
        runs_on = has_been_played and (self.stage.may_never_end or playback.is_waiting)
        return playback.at_end or has_stepped or runs_on

    def press_clicker(self, direction: int) -> None:
        if direction > 0:
            self._go_forward()
        else:
            self._go_back()

    def _go_forward(self) -> None:
        playback = self.stage.playback
        action = self.next_click
        if action in (Forward.TURN, Forward.NOTHING):
            self._turn(1)
            return
        self._remember_state()
        self._clicks += 1
        match action:
            case Forward.STEP:
                playback.step(1)
                # Show the answer together with the last step, and not one press later.
                self._is_revealed = self._has_finished_playing and bool(self.slide.answer)
            case Forward.PLAY:
                playback.play()
            case Forward.SKIP:
                playback.go_to_end()
            case Forward.REVEAL:
                playback.stop_playing()
                self._is_revealed = True

    def _turn(self, direction: int) -> None:
        """Open the slide that many pages away, but ask first if that would lose work."""

        def turn() -> None:
            self._remember_state()
            self._open(self.page + direction)

        if self.can_turn(direction):
            self._host.guard(turn)

    def _remember_state(self) -> None:
        """Save the current state, so that the back button can undo this press."""
        before = StateBeforePress(
            page=self.page,
            clicks=self._clicks,
            is_revealed=self._is_revealed,
            scene=snapshot_of(self.stage),
            is_playing=self.stage.playback.is_playing,
        )
        self._presses.append(before)

    def _go_back(self) -> None:
        """Undo the last press of the forward button.

        If this slide has no press to undo, go to its opening, and then to the slide before.
        """
        has_left_opening = self.has_changed_scene or self._is_revealed or self._clicks > 0
        if self._was_pressed_here and self.stage.scene.has_searches_of(self._presses[-1].scene):
            self._undo_press()
        elif has_left_opening and not self._was_pressed_here:
            self._start_slide_again()
        elif self._presses:
            self._host.guard(self._undo_press_and_reload)
        elif self.can_turn(-1):
            self._host.guard(lambda: self._open_finished(self.page - 1))

    @property
    def _was_pressed_here(self) -> bool:
        return bool(self._presses) and self._presses[-1].page == self.page

    def _undo_press(self) -> None:
        """Undo the last press. The panels and the view do not change."""
        before = self._presses.pop()
        playback = self.stage.playback
        self._set_page(before.page)
        self._clicks = before.clicks
        self._is_revealed = before.is_revealed
        playback.go_to_saved(before.scene.position or 0, before.scene.walk_back)
        if before.is_playing and not playback.is_waiting:
            playback.play()

    def _undo_press_and_reload(self) -> None:
        self.stage.load(self._presses[-1].scene)
        self.stage.skip_flight()
        self._undo_press()

    def tick(self) -> None:
        """Reveal the answer once the search has played, unless the slide opens finished."""
        has_played = self.stage.playback.at_end and not opens_finished(self.slide)
        if has_played and self._is_asking:
            self._is_revealed = True
        if self._note_progress:
            self._note_progress(self)

    def jump_to(self, page: int) -> None:
        """Open any slide, but ask first if that would lose work."""

        def jump() -> None:
            self._presses.clear()  # Back then leads to the previous page, and not to this slide.
            self._open(page)

        self._host.guard(jump)

    def _start_slide_again(self) -> None:
        """Show this slide as it opened, but ask first if that would lose work."""

        def start_again() -> None:
            while self._was_pressed_here:
                self._presses.pop()
            self._open(self.page)

        self._host.guard(start_again)

    def _set_page(self, page: int) -> None:
        self.page = page
        self._is_revealed = False
        self._learner_route = [self.slide.scene.start]

    def _open(self, page: int) -> None:
        self._set_page(page)
        self._clicks = 0
        show_opening(self.stage, self.slide)

    def _open_finished(self, page: int) -> None:
        self._open(page)
        slide = self.slide
        self._is_revealed = bool(slide.answer)
        if not opens_finished(slide):
            self._clicks = slide.clicks + 1 if slide.plays else slide.clicks
            go_to_finish(self.stage, slide)
