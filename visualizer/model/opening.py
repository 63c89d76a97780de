"""Moving on to another scene, lesson or solution, and never losing painted walls unasked.

The reader and the checker are imported on first use, to keep start-up short.
"""

from collections.abc import Sequence
from pathlib import Path

from solver.board import Pad
from solver.student.submission import NO_SANDBOX, Submission
from visualizer.model.activity import Activity
from visualizer.model.command import Command
from visualizer.model.course import LessonPlayer, as_lesson
from visualizer.model.dialogs import CANCEL, Dialog, FileChooser, Progress
from visualizer.model.practice import Practice
from visualizer.model.saving import Then, save
from visualizer.model.scene import Lesson, Scene
from visualizer.model.session import Session
from visualizer.model.stage import require_within_reach
from visualizer.model.words import count


def guard(session: Session, then: Then) -> None:
    """Go on at once, or ask first if that would lose walls."""
    if isinstance(session.activity, Practice) and session.activity.hides_unsaved_walls:
        session.begin(Activity)  # Brings them back, to be seen and saved.
    if not session.stage.has_unsaved_walls:
        then()
        return

    def discard(session: Session) -> None:
        session.dismiss()
        then()

    walls = count(len(session.stage.scene.board.blocked), "blocked pad")
    choices = [
        Command("discard", "Discard", discard),
        CANCEL,
        Command("accept", "Save…", lambda session: save(session, then)),
    ]
    session.ask(
        Dialog("Save your walls first?", f"This board has {walls}, not yet saved.", choices)
    )


def quit_app(session: Session) -> None:
    guard(session, lambda: setattr(session, "is_over", True))


def start_lessons(session: Session, lessons: Sequence[Lesson], first: int = 0) -> None:
    def begin() -> None:
        session.begin(lambda stage: LessonPlayer(stage, lessons, first, turn_page))

    def turn_page(turn: Then) -> None:
        def forget_and_turn() -> None:
            session.editor.forget()
            turn()

        guard(session, forget_and_turn)

    guard(session, begin)


def start_watching(session: Session, submission: Submission, target: Pad | None = None) -> None:
    from visualizer.model.watching import Watching

    require_within_reach(Scene(target))
    guard(session, lambda: session.begin(lambda stage: Watching(stage, submission, target)))


def open_file(session: Session, path: Path) -> None:
    """A scene or a lesson. Whatever its name, the file is only ever read as TOML."""
    from visualizer.model.scene_reader import read_file

    content = read_file(path)
    lesson = as_lesson(content, path)
    session.folder = path.absolute().parent
    if isinstance(content, Lesson):
        start_lessons(session, [lesson])
        return

    def show() -> None:
        session.begin(Activity)
        session.stage.open(content)
        session.scene_path = path.absolute()

    guard(session, show)


def check_file(session: Session, path: Path) -> None:
    start_watching(session, Submission.named(path))


def drop(session: Session, path: Path) -> None:
    if not isinstance(session.dialog, Progress):
        session.dismiss()
        (check_file if path.suffix.lower() == ".py" else open_file)(session, path)


def choose_file(session: Session) -> None:
    title = "Open a scene or a lesson"
    session.ask(
        FileChooser(title, "Open", session.folder, ".toml", lambda path: open_file(session, path))
    )


def choose_solution(session: Session) -> None:
    title = "Check and watch a solution"
    chooser = FileChooser(
        title, "Run", session.folder, ".py", lambda path: check_file(session, path)
    )
    chooser.text = f"Choose a Python file that defines min_knight_moves(x, y). {NO_SANDBOX}"
    session.ask(chooser)
