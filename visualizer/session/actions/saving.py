"""Saving and exporting. The writers are imported on first use, to keep start-up short."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from solver.board import Pad
from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Callback, Command
from visualizer.controls.dialogs import Dialog, Progress, Task
from visualizer.controls.text_field import TextField
from visualizer.files.document import Document
from visualizer.files.numbers import picture_size, read_size
from visualizer.replay.stage.graph_map import with_places
from visualizer.replay.stage.stage import snapshot_of
from visualizer.scene import Scene
from visualizer.session.session import Session

USUAL_PICTURE_SIZE = (1280, 800)


def save(session: Session, then: Callback = lambda: None) -> None:
    """Ask for a file, and save the scene on show there. Call `then` once it is saved."""
    from visualizer.files.scene_writer import save_scene

    def write(path: Path) -> None:
        scene = replace(snapshot(session), present=session.projector.is_presenting)
        document = save_scene(path, scene)
        session.set_scene_file(document)
        report(session, f"Saved to {path}")
        then()

    session.stage.playback.stop_playing()  # Or the moment would be gone before it has a name.
    own_file = session.scene_file
    suggestion = own_file.path if own_file else _suggestion(session, ".toml")
    ask_where(session, "Save this scene", suggestion, write, own_file=own_file)


def export(session: Session, what: str, suffix: str, bare_size: Pad | None = None) -> None:
    """Ask for a file, and write a picture there: of the board alone, if it has a `bare_size`."""

    def write(path: Path) -> None:
        settings = session.preferences.settings
        size = bare_size or USUAL_PICTURE_SIZE
        task = session.write_picture(session.stage, settings, path, size, bare_size is not None)
        show_progress(session, path, task)

    ask_where(session, f"Export {what}", _suggestion(session, suffix), write)


def export_bare(session: Session) -> None:
    popups = session.popups
    size = TextField(name="picture-size", label="Width, height")
    size.reset("1920, 1080")

    def accept() -> None:
        export(session, "the picture alone", ".png", picture_size(read_size(size.text)))

    about = "This moment, with no header or panel, for your own slides. The size is in pixels."
    choices = [popups.cancel, Command("accept", "Choose the file…", accept)]
    popups.ask(Dialog(title="Export the picture alone", text=about, choices=choices, fields=[size]))


def show_progress(session: Session, path: Path, task: Task) -> None:
    popups = session.popups
    done = partial(popups.tell, f"Saved to {path}")
    popups.ask(Progress(f"Exporting {path.name}", task, then=done, cancel=popups.cancel))


def snapshot(session: Session) -> Scene:
    """The scene on show, to be saved. On a board with no edges, a file needs a target."""
    scene = snapshot_of(session.stage)
    stand_in = None if scene.board.size else scene.start
    return replace(scene, board=with_places(scene.board), target=scene.target or stand_in)


def report(session: Session, message: str) -> None:
    session.popups.dismiss()
    session.popups.tell(message)


def _suggestion(session: Session, suffix: str) -> Path:
    scene = session.stage.scene
    x, y = scene.target or scene.start
    where = "graph" if scene.board.is_graph else f"{x}_{y}"
    return session.preferences.folder / f"{scene.method.algorithm}_{where}{suffix}"


def ask_where(
    session: Session,
    title: str,
    suggestion: Path,
    write: Callable[[Path], None],
    own_file: Document | None = None,
    text: str = "",
    back: Dialog | None = None,
) -> None:
    """Ask for a file, and `write` it. Cancelling returns to `back`.

    Ask again before replacing any file but `own_file`, and that too if it has changed elsewhere.
    """
    from visualizer.files.scene_writer import is_changed_elsewhere

    popups = session.popups

    def confirm_replacing(path: Path, why: str) -> None:
        rename = Command("cancel", "Choose another name", lambda: popups.ask(chooser))
        choices = [Command("replace", "Replace", lambda: write(path)), rename]
        popups.ask(Dialog(title="Replace this file?", text=why, choices=choices, behind=chooser))

    def chosen(path: Path) -> None:
        if not os.path.lexists(path):
            write(path)
        elif own_file is None or os.path.realpath(path) != os.path.realpath(own_file.path):
            confirm_replacing(path, f"{path} already exists.")
        elif is_changed_elsewhere(own_file):
            why = f"{path.name} has been changed elsewhere. Replacing it would lose that change."
            confirm_replacing(path, why)
        else:
            write(path)
        session.preferences.remember_folder_of(path)

    request = FileRequest(
        title=title,
        verb="Save",
        suggestion=suggestion,
        suffix=suggestion.suffix,
        then=chosen,
        text=text,
    )
    chooser = popups.choose_file(request, back)
