"""Saving and exporting. The writers are imported on first use, to keep start-up short."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from solver.board import Pad
from visualizer.controls.command import Command, Verb
from visualizer.controls.dialogs import Dialog, FileRequest, Progress
from visualizer.controls.text_field import TextField
from visualizer.files.numbers import picture_size, read_size
from visualizer.model.scene import Scene, Show, Slide
from visualizer.model.session import Session


def save(session: Session, then: Verb = lambda: None) -> None:
    from visualizer.files.scene_writer import save_scene

    def write(path: Path) -> None:
        save_scene(path, _snapshot(session).showing(Show.PRESENT, session.projector.is_presenting))
        session.places.scene_is_in(path)
        session.stage.mark_saved()
        _report(session, f"Saved to {path}")
        then()

    own = session.places.scene_path
    _ask_where(session, "Save this scene", own or _suggestion(session, ".toml"), write, own)


def save_lesson_copy(session: Session) -> None:
    from visualizer.files.scene_writer import save_lesson

    def write(path: Path) -> None:
        assert session.activity.lesson
        save_lesson(path, session.activity.lesson)
        _report(session, f"Saved to {path}")

    suggestion = session.places.folder / "my-lesson.toml"
    _ask_where(session, "Save a copy of this lesson", suggestion, write)


def add_to_lesson(session: Session) -> None:
    from visualizer.files.scene_reader import LONGEST_TEXT, LONGEST_TITLE
    from visualizer.files.scene_writer import add_slide

    popups = session.popups
    title = TextField("slide-title", "Title", longest=LONGEST_TITLE)
    text = TextField("slide-text", "Text", longest=LONGEST_TEXT)

    def write(path: Path) -> None:
        number = add_slide(path, Slide(title.text, text.text, _snapshot(session)))
        session.places.used(path)
        session.stage.mark_saved()
        _report(session, f"Added as slide {number} of {path}")

    suggestion = session.places.folder / "my-lesson.toml"
    request = FileRequest("Add it to which lesson?", "Add", suggestion, ".toml", write)
    choose = Command("accept", "Choose the lesson…", lambda: popups.choose_file(request))
    about = "The slide opens on the moment that is on show now."
    popups.ask(Dialog("Add this scene to a lesson", about, [popups.cancel, choose], [title, text]))


def export(session: Session, title: str, suffix: str, bare_size: Pad | None = None) -> None:
    def write(path: Path) -> None:
        popups = session.popups
        task = session.exporter(session.stage, session.settings, path, bare_size)
        popups.ask(Progress(f"Exporting {path.name}", task, f"Saved to {path}", popups.cancel))

    _ask_where(session, title, _suggestion(session, suffix), write)


def export_bare(session: Session) -> None:
    popups, size = session.popups, TextField("picture-size", "Width, height")
    size.reset("1920, 1080")

    def accept() -> None:
        export(session, "Export the picture alone", ".png", picture_size(read_size(size.text)))

    about = "This moment, with no header or panel, for your own slides. The size is in pixels."
    choices = [popups.cancel, Command("accept", "Choose the file…", accept)]
    popups.ask(Dialog("Export the picture alone", about, choices, [size]))


def _snapshot(session: Session) -> Scene:
    """A file needs a target, so walls painted before choosing one are saved with the start's."""
    scene = session.stage.snapshot().showing(Show.PRESENT, False)
    return replace(scene, target=scene.target or scene.start)


def _report(session: Session, message: str) -> None:
    session.popups.dismiss()
    session.popups.tell(message)


def _suggestion(session: Session, suffix: str) -> Path:
    scene = session.stage.scene
    x, y = scene.target or scene.start
    return session.places.folder / f"{scene.method.algorithm}_{x}_{y}{suffix}"


def _ask_where(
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
        session.places.used(path)

    chooser = popups.choose_file(FileRequest(title, "Save", name, name.suffix, chosen))
