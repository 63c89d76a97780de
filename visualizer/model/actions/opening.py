"""Opening a file that the user has chosen or dropped. The reader is imported on first use."""

import os
from functools import partial
from pathlib import Path

from visualizer.controls.chooser import FileRequest
from visualizer.files.course import as_lesson
from visualizer.grading.submission import SUFFIXES
from visualizer.model.actions import checking
from visualizer.model.actions.guarding import guard
from visualizer.model.actions.lessons import start_own_lesson
from visualizer.model.session import Session
from visualizer.scene import Lesson, Scene


def choose_file(session: Session) -> None:
    """Ask which scene or lesson to open."""
    request = FileRequest(
        title="Open a scene or a lesson",
        verb="Open",
        suggestion=session.preferences.folder,
        suffix=".toml",
        then=partial(open_file, session),
    )
    session.popups.choose_file(request)


def drop(session: Session, path: Path) -> None:
    """Check a dropped folder or solution, and open any other file."""
    if session.popups.is_working:
        return
    session.popups.dismiss()
    if os.path.isdir(path):
        checking.check_class(session, path)
    elif path.suffix.lower() in SUFFIXES:
        checking.check_file(session, path)
    else:
        open_file(session, path)


def open_file(session: Session, path: Path) -> None:
    """Open a scene or a lesson. Whatever its name, the file is only ever read as TOML."""
    from visualizer.files.scene_reader import read_file

    content = read_file(path)
    lesson = as_lesson(content, path)  # Refuses a scene that is too far to draw.
    session.preferences.remember_folder_of(path)
    if isinstance(content, Lesson):
        start_own_lesson(session, lesson, path)
    else:
        guard(session, lambda: open_scene(session, content, path))


def open_scene(session: Session, scene: Scene, path: Path | None) -> None:
    """Start afresh on a scene, which came from `path`."""
    session.begin()
    session.stage.load(scene)
    session.stage.mark_saved()
    session.set_scene_path(path)
    if scene.present:
        session.projector.present()
