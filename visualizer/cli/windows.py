"""The commands that draw: `show`, `lesson`, `practice` and `export`."""

import os
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from visualizer import ui  # noqa: F401 (sets the environment that numpy and pygame read)

# isort: split
from solver.board import Pad
from solver.errors import BadInput
from visualizer.cli import progress
from visualizer.cli.scenes import content_of, number_of, pair_of, scene_of
from visualizer.controls.dialogs import Task
from visualizer.files.course import as_lesson, course, find_lesson
from visualizer.files.numbers import picture_size
from visualizer.files.settings import Settings, load_settings
from visualizer.model.actions import opening
from visualizer.model.activities.practice import Practice
from visualizer.model.scene import THE_END, Lesson
from visualizer.model.session import Session
from visualizer.model.stage.stage import Stage


def new_session() -> Session:
    return Session(load_settings(), _export_from_window)


def _export_from_window(stage: Stage, settings: Settings, path: Path, bare: Pad | None) -> Task:
    from visualizer.export.pictures import DEFAULT_SIZE, export  # Loads Pillow.

    return export(stage, settings, path, bare or DEFAULT_SIZE, is_bare=bare is not None)


def open_window(
    first: Callable[[Session], None] = lambda session: None, present: bool = False
) -> int:
    from visualizer.ui.app import App

    session = new_session()
    session.attempt(lambda: first(session))
    if present:
        session.projector.present()
    App(session).run()
    return 0


def explore(options: Namespace) -> int:
    return open_window()


def show(options: Namespace) -> int:
    content = content_of(options)
    if isinstance(content, Lesson):
        lessons = [as_lesson(content, options.scene)]
        return open_window(lambda session: opening.start_lessons(session, lessons), options.present)
    scene = scene_of(options, content)
    return open_window(
        lambda session: opening.open_scene(session, scene, options.scene), options.present
    )


def lesson(options: Namespace) -> int:
    if options.list:
        for number, (name, own) in enumerate(course().items(), 1):
            print(f"{number:2}  {name:14} {own.title}")
        return 0
    lessons, first = find_lesson(options.name)
    return open_window(
        lambda session: opening.start_lessons(session, lessons, first), options.present
    )


def practice(options: Namespace) -> int:
    seed = None if options.seed is None else number_of(options.seed, "seed")
    return open_window(lambda session: session.begin(lambda stage: Practice(stage, seed)))


def export(options: Namespace) -> int:
    from visualizer.export import pictures

    path = options.output
    size = pair_of(options.size, "size") if options.size else pictures.DEFAULT_SIZE
    try:
        picture_size(size)
    except BadInput as error:
        raise BadInput(f"--size: {error}") from None
    if path.suffix.lower() not in (".png", ".gif"):
        raise BadInput(f"Cannot tell what to write to {path}. End its name in .png or .gif.")
    stage = Stage()
    stage.load(replace(scene_of(options), position=THE_END, walk_back=None))
    stage.fit()
    is_taken = os.path.isfile(path) and not pictures.is_earlier_export(path)
    if is_taken and not options.force:
        raise BadInput(f"{path} exists and is not an earlier export. Add --force to replace it.")
    settings = Settings(dark=options.dark)
    with closing(pictures.export(stage, settings, path, size, options.bare)) as task:
        progress.follow(f"Writing {path.name}", task)
    print(f"Saved to {path.absolute()}")
    return 0


COMMANDS = {None: explore, "show": show, "lesson": lesson, "practice": practice, "export": export}
