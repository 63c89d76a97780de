"""Saving and exporting. The writers are imported on first use, to keep start-up short."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from visualizer.model.command import Command
from visualizer.model.course import LessonPlayer
from visualizer.model.dialogs import CANCEL, Dialog, FileChooser, Progress
from visualizer.model.scene import Scene, Slide
from visualizer.model.session import Session
from visualizer.model.text_field import TextField

Then = Callable[[], None]


def save(session: Session, then: Then = lambda: None) -> None:
    from visualizer.model.scene_writer import save_scene

    def write(path: Path) -> None:
        save_scene(path, _snapshot(session))
        session.scene_path = path
        _saved(session, f"Saved to {path}")
        then()

    suggestion = session.scene_path or _suggestion(session, ".toml")
    _ask_where(session, "Save this scene", suggestion, write, own=session.scene_path)


def save_lesson_copy(session: Session) -> None:
    from visualizer.model.scene_writer import save_lesson

    assert isinstance(session.activity, LessonPlayer)
    lesson = session.activity.lesson

    def write(path: Path) -> None:
        save_lesson(path, lesson)
        session.dismiss()
        session.tell(f"Saved to {path}")

    _ask_where(session, "Save a copy of this lesson", session.folder / "my-lesson.toml", write)


def add_to_lesson(session: Session) -> None:
    from visualizer.model.scene_reader import LONGEST_TEXT, LONGEST_TITLE
    from visualizer.model.scene_writer import add_slide

    title = TextField("slide-title", "Title", longest=LONGEST_TITLE)
    text = TextField("slide-text", "Text", longest=LONGEST_TEXT)

    def write(path: Path) -> None:
        number = add_slide(path, Slide(title.text, text.text, _snapshot(session)))
        session.folder = path.parent
        _saved(session, f"Added as slide {number} of {path}")

    def choose_lesson(session: Session) -> None:
        suggestion = session.folder / "my-lesson.toml"
        session.ask(FileChooser("Add it to which lesson?", "Add", suggestion, ".toml", write))

    choices = [CANCEL, Command("accept", "Choose the lesson…", choose_lesson)]
    about = "The slide opens on the moment that is on show now."
    session.ask(Dialog("Add this scene to a lesson", about, choices, [title, text]))


def export(session: Session, suffix: str) -> None:
    def write(path: Path) -> None:
        assert session.exporter
        task = session.exporter(session, path)
        session.ask(Progress(f"Exporting {path.name}", task, f"Saved to {path}"))

    title = "Export this moment" if suffix == ".png" else "Export the whole run"
    _ask_where(session, title, _suggestion(session, suffix), write)


def _snapshot(session: Session) -> Scene:
    """A file needs a target, so walls painted before choosing one are saved with the start's."""
    scene = session.stage.snapshot()
    return replace(scene, target=scene.target or scene.start)


def _saved(session: Session, message: str) -> None:
    session.stage.saved_walls = session.stage.scene.board.blocked
    session.dismiss()
    session.tell(message)


def _suggestion(session: Session, suffix: str) -> Path:
    x, y = session.stage.scene.target or session.stage.scene.start
    return session.folder / f"{session.stage.scene.method.algorithm}_{x}_{y}{suffix}"


def _ask_where(
    session: Session,
    title: str,
    suggestion: Path,
    write: Callable[[Path], None],
    own: Path | None = None,
) -> None:
    def chosen(path: Path) -> None:
        if path == own or not os.path.lexists(path):
            write(path)
        else:
            back = Command("cancel", "Choose another name", lambda session: session.ask(chooser))
            choices = [Command("replace", "Replace", lambda session: write(path)), back]
            session.ask(Dialog("Replace this file?", f"{path} already exists.", choices))
        session.folder = path.parent

    chooser = FileChooser(title, "Save", suggestion, suggestion.suffix, chosen)
    session.ask(chooser)
