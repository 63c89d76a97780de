"""Saving and exporting. The writers are imported on first use, to keep start-up short."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from solver.board import Pad
from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Command, Verb
from visualizer.controls.dialogs import Dialog, Progress, Task
from visualizer.controls.text_field import TextField
from visualizer.files.course import course
from visualizer.files.numbers import picture_size, read_size
from visualizer.model.session import Session
from visualizer.scene import Scene


def save(session: Session, then: Verb = lambda: None) -> None:
    from visualizer.files.scene_writer import save_scene

    def write(path: Path) -> None:
        save_scene(path, replace(snapshot(session), present=session.projector.is_presenting))
        session.scene_is_in(path)
        session.stage.mark_saved()
        report(session, f"Saved to {path}")
        then()

    session.stage.playback.stop_playing()  # Or the moment would be gone before it has a name.
    own = session.scene_path
    ask_where(session, "Save this scene", own or _suggestion(session, ".toml"), write, own)


def export(session: Session, title: str, suffix: str, bare_size: Pad | None = None) -> None:
    def write(path: Path) -> None:
        _follow(
            session,
            path,
            session.exporter.picture(session.stage, session.preferences.settings, path, bare_size),
        )

    ask_where(session, title, _suggestion(session, suffix), write)


def export_bare(session: Session) -> None:
    popups, size = session.popups, TextField("picture-size", "Width, height")
    size.reset("1920, 1080")

    def accept() -> None:
        export(session, "Export the picture alone", ".png", picture_size(read_size(size.text)))

    about = "This moment, with no header or panel, for your own slides. The size is in pixels."
    choices = [popups.cancel, Command("accept", "Choose the file…", accept)]
    popups.ask(Dialog("Export the picture alone", about, choices, [size]))


def export_handout(session: Session) -> None:
    def write(path: Path) -> None:
        _follow(session, path, session.exporter.handout([lesson], path))

    lesson = session.activity.lesson or course()[session.activity.topic]
    name = session.preferences.folder / f"{lesson.name or 'lesson'}-handout.pdf"
    ask_where(session, "Save a handout of this lesson", name, write)


def export_worksheet(session: Session) -> None:
    """In Practice it holds the same questions as the screen."""
    from visualizer.model.exercises.topics import new_seed

    topic, seed = session.activity.topic, session.activity.seed
    seed = new_seed() if seed is None else seed

    def write(path: Path) -> None:
        _follow(session, path, session.exporter.worksheet(topic, seed, path))

    name = session.preferences.folder / f"{topic}-worksheet-{seed}.pdf"
    ask_where(session, f"Save a worksheet on “{course()[topic].title}”", name, write)


def _follow(session: Session, path: Path, task: Task) -> None:
    popups = session.popups
    done = partial(popups.tell, f"Saved to {path}")
    popups.ask(Progress(f"Exporting {path.name}", task, done, popups.cancel))


def snapshot(session: Session) -> Scene:
    """A file needs a target, so walls painted before choosing one are saved with the start's."""
    scene = session.stage.snapshot()
    return replace(scene, target=scene.target or scene.start)


def report(session: Session, message: str) -> None:
    session.popups.dismiss()
    session.popups.tell(message)


def _suggestion(session: Session, suffix: str) -> Path:
    scene = session.stage.scene
    x, y = scene.target or scene.start
    return session.preferences.folder / f"{scene.method.algorithm}_{x}_{y}{suffix}"


def ask_where(
    session: Session, title: str, name: Path, write: Callable[[Path], None], own: Path | None = None
) -> None:
    popups = session.popups

    def chosen(path: Path) -> None:
        if path == own or not os.path.lexists(path):
            write(path)
        else:
            back = Command("cancel", "Choose another name", lambda: popups.ask(chooser))
            choices = [Command("replace", "Replace", lambda: write(path)), back]
            popups.ask(Dialog("Replace this file?", f"{path} already exists.", choices))
        session.preferences.remember_folder_of(path)

    chooser = popups.choose_file(FileRequest(title, "Save", name, name.suffix, chosen))
