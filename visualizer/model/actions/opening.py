"""Moving on to another scene, lesson or solution, and never losing painted walls unasked.

The reader and the checker are imported on first use, to keep start-up short.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from solver.board import Pad
from visualizer.controls.command import Command, Verb
from visualizer.controls.dialogs import Dialog, FileRequest, Progress
from visualizer.files.course import as_lesson, course
from visualizer.grading.submission import NO_SANDBOX, Submission
from visualizer.model.actions.saving import save
from visualizer.model.activities.lesson import LessonPlayer
from visualizer.model.scene import Lesson, Scene, Show
from visualizer.model.session import Session
from visualizer.model.words import count


def guard(session: Session, then: Verb) -> None:
    """Go on at once, or ask first if that would lose walls."""
    stage, popups = session.stage, session.popups
    if session.activity.hides_unsaved_walls:
        session.begin()  # Brings them back, to be seen and saved.
    if not stage.has_unsaved_walls:
        then()
        return

    def discard() -> None:
        popups.dismiss()
        then()

    about = f"This board has {count(len(stage.scene.board.blocked), 'blocked pad')}, not yet saved."
    accept = Command("accept", "Save…", lambda: save(session, then))
    choices = [Command("discard", "Discard", discard), popups.cancel, accept]
    popups.ask(Dialog("Save your walls first?", about, choices))


def quit_app(session: Session) -> None:
    guard(session, session.end)


def start_course(session: Session, first: int = 0) -> None:
    start_lessons(session, list(course().values()), first)


def start_lessons(session: Session, lessons: Sequence[Lesson], first: int = 0) -> None:
    def turn_page(turn: Verb) -> None:
        def forget_and_turn() -> None:
            session.editor.forget()
            turn()

        guard(session, forget_and_turn)

    player = partial(LessonPlayer, lessons=lessons, first=first, guard=turn_page)

    def begin() -> None:
        session.begin(player)
        _present_if_asked(session)

    guard(session, begin)


def _present_if_asked(session: Session) -> None:
    if Show.PRESENT in session.stage.scene.shown:
        session.projector.present()


def start_watching(session: Session, submission: Submission, target: Pad | None = None) -> None:
    from visualizer.model.activities.watching import Watching

    Scene(target).require_within_reach()
    guard(session, lambda: session.begin(lambda stage: Watching(stage, submission, target)))


def open_scene(session: Session, scene: Scene, path: Path | None) -> None:
    session.begin()
    session.stage.load(scene)
    session.stage.mark_saved()
    session.places.scene_is_in(path)
    _present_if_asked(session)


def open_file(session: Session, path: Path) -> None:
    """A scene or a lesson. Whatever its name, the file is only ever read as TOML."""
    from visualizer.files.scene_reader import read_file

    content = read_file(path)
    lesson = as_lesson(content, path)
    session.places.used(path)
    if isinstance(content, Lesson):
        start_lessons(session, [lesson])
    else:
        guard(session, lambda: open_scene(session, content, path))


def check_file(session: Session, path: Path) -> None:
    start_watching(session, Submission.named(path))


def drop(session: Session, path: Path) -> None:
    if not isinstance(session.popups.dialog, Progress):
        session.popups.dismiss()
        (check_file if path.suffix.lower() == ".py" else open_file)(session, path)


def choose_file(session: Session) -> None:
    title, then = "Open a scene or a lesson", partial(open_file, session)
    session.popups.choose_file(FileRequest(title, "Open", session.places.folder, ".toml", then))


def choose_solution(session: Session) -> None:
    title, then = "Check and watch a solution", partial(check_file, session)
    text = f"Choose a Python file that defines min_knight_moves(x, y). {NO_SANDBOX}"
    session.popups.choose_file(FileRequest(title, "Run", session.places.folder, ".py", then, text))
