"""Moving on to another scene, lesson or solution, and never losing painted walls unasked.

The reader and the questions are imported on first use, to keep start-up short.
"""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Command, Verb
from visualizer.controls.dialogs import Dialog, Progress, Task
from visualizer.files.course import as_lesson, core_of, course
from visualizer.model.actions.saving import save
from visualizer.model.activities.lesson import LessonPlayer
from visualizer.model.recording import walls
from visualizer.model.session import Session
from visualizer.scene import Lesson, Scene
from visualizer.words import count

if TYPE_CHECKING:
    from visualizer.files.lesson_file import LessonFile

QUICK_BYTES = 20_000  # A longer file would hold up a frame, so it is read beside the window.


class Host:
    def __init__(self, session: Session) -> None:
        self._session = session

    def opener(self, menu: str, label: str) -> Command:
        return self._session.popups.opener(menu, label)

    def guard(self, turn: Verb) -> None:
        def forget_and_turn() -> None:
            self._session.board_editor.forget()
            turn()

        guard_stage(self._session, forget_and_turn)

    def practise(self, topic: str, seed: int | None = None) -> None:
        from visualizer.model.activities.practice import Practice

        self._session.interrupt(lambda stage: Practice(stage, self, topic, seed))

    def visit(self, lesson: str, slide: str) -> None:
        own = course()[lesson]
        page = own.number - 1, [one.title for one in own.slides].index(slide)
        lessons = list(course().values())
        self._session.interrupt(lambda stage: LessonPlayer(stage, self, lessons, page, None))


def guard(session: Session, then: Verb) -> None:
    """Like `guard_stage`, for walls that wait behind an interruption too."""
    while session.hides_unsaved_walls and not session.stage.has_unsaved_walls:
        session.leave()  # Brings them back, to be seen and saved.
    guard_stage(session, then)


def guard_stage(session: Session, then: Verb) -> None:
    """Go on at once, or ask first if that would lose the walls on show."""
    stage, popups = session.stage, session.popups
    if not stage.has_unsaved_walls:
        then()
        return

    def discard() -> None:
        popups.dismiss()
        then()

    about = f"This board has {count(len(stage.scene.board.blocked), 'wall')}, not yet saved."
    accept = Command("accept", "Save…", lambda: save(session, then))
    choices = [Command("discard", "Discard", discard), popups.cancel, accept]
    popups.ask(Dialog("Save your walls first?", about, choices))


def leave(session: Session) -> None:
    """Coming back from an interruption puts another scene on."""
    if session.is_interrupting:
        guard_stage(session, session.leave)
    else:
        session.leave()


def quit_app(session: Session) -> None:
    guard(session, session.end)


def start_course(session: Session, first: int = 0) -> None:
    start_lessons(session, list(course().values()), first)


def start_core(session: Session) -> None:
    start_lessons(session, core_of(course().values()))


def start_own_lesson(session: Session, lesson: Lesson, path: Path) -> None:
    from visualizer.files.lesson_file import LessonFile

    session.change_settings(session.settings.with_lesson(path))
    start_lessons(session, [lesson], file=LessonFile(path, lesson))


def start_lessons(
    session: Session, lessons: Sequence[Lesson], first: int = 0, file: "LessonFile | None" = None
) -> None:
    def begin() -> None:
        session.begin(lambda stage: LessonPlayer(stage, Host(session), lessons, (first, 0), file))
        if lessons[first].slides[0].scene.present:
            session.projector.present()

    guard(session, begin)


def open_scene(session: Session, scene: Scene, path: Path | None) -> None:
    session.begin()
    session.stage.load(scene)
    session.stage.mark_saved()
    session.scene_is_in(path)
    if scene.present:
        session.projector.present()


def open_file(session: Session, path: Path) -> None:
    """A scene or a lesson. Whatever its name, the file is only ever read as TOML."""
    from visualizer.files.scene_reader import read_file

    if not os.path.isfile(path) or path.stat().st_size <= QUICK_BYTES:
        _open(session, read_file(path), path)
        return
    from concurrent.futures import ThreadPoolExecutor, wait

    def read() -> Scene | Lesson:
        content = read_file(path)
        # The first frame would otherwise have to place every wall.
        walls.places_of(as_lesson(content, path).slides[0].scene.board.blocked)
        return content

    reading = ThreadPoolExecutor(1).submit(read)  # tomllib cannot work in slices.

    def task() -> Task:
        while wait([reading], timeout=0.002).not_done:
            yield 0

    def then() -> None:
        _open(session, reading.result(), path)

    session.popups.ask(Progress(f"Opening {path.name}", task(), then, session.popups.cancel))


def _open(session: Session, content: Scene | Lesson, path: Path) -> None:
    lesson = as_lesson(content, path)
    session.used(path)
    if isinstance(content, Lesson):
        start_own_lesson(session, lesson, path)
    else:
        guard(session, lambda: open_scene(session, content, path))


def choose_file(session: Session) -> None:
    title, then = "Open a scene or a lesson", partial(open_file, session)
    session.popups.choose_file(FileRequest(title, "Open", session.folder, ".toml", then))
