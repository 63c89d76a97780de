"""`show` and `export`: a scene in the window, or in a file."""

from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from visualizer.cli.window import open_window  # It sets up numpy's environment, so it comes first.

# isort: split
from solver.errors import BadInput
from visualizer.cli import progress
from visualizer.cli.scenes import document_of, pair_of, scene_of
from visualizer.controls.dialogs import Task
from visualizer.files.document import Document
from visualizer.files.numbers import picture_size
from visualizer.files.outputs import require_replaceable
from visualizer.files.settings import Settings
from visualizer.files.text import error_prefix
from visualizer.replay.stage.stage import Stage
from visualizer.scene import THE_END, Lesson, Show
from visualizer.session.actions import opening
from visualizer.session.actions.saving import USUAL_PICTURE_SIZE
from visualizer.session.session import Session


def show(options: Namespace) -> int:
    document = document_of(options)
    if document and isinstance(document.content, Lesson):
        return open_lesson_file(document, options)
    scene = scene_of(options, document)
    return open_window(
        lambda session: opening.open_scene(session, scene, document), present=options.present
    )


def open_lesson_file(document: Document, options: Namespace) -> int:
    document.require_within_reach()  # Before the window opens.

    def first(session: Session) -> None:
        opening.open_document(session, document)
        if getattr(options, "tree", False) and Show.TREE not in session.stage.scene.shown:
            session.stage.toggle(Show.TREE)

    return open_window(first, present=options.present)


def export(options: Namespace) -> int:
    from visualizer.export import pictures  # Only this needs Pillow.

    size = pair_of(options.size, "size") if options.size else USUAL_PICTURE_SIZE
    with error_prefix("--size: "):
        picture_size(size)
    require_suffix(options.output, ".png", ".gif", ".pdf")
    stage = Stage()
    stage.load(replace(scene_of(options), position=THE_END, walk_back=None))
    if not stage.runs:
        raise BadInput(stage.scene.lack_of_target)
    if stage.scene.view is None:
        stage.camera_controller.follow(fits_whole=True)
    task = pictures.export(stage, Settings(dark=options.dark), options.output, size, options.bare)
    return write(task, options)


def require_suffix(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise BadInput(
            f"Cannot tell what to write to {path}. End its name in {' or '.join(suffixes)}."
        )


def write(task: Task, options: Namespace) -> int:
    """Run a task with a progress bar, unless it would replace a person's work."""
    path = options.output
    if not options.force:
        require_replaceable(path)
    with closing(task):
        progress.show(f"Writing {path.name}", task)
    print(f"Saved to {path.absolute()}")
    return 0
