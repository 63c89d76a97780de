"""The commands that open the window: `show`, `lesson` and `practice`."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from visualizer import ui  # noqa: F401 (sets the environment that numpy and pygame read)

# isort: split
from solver.errors import BadInput
from visualizer.cli import exports
from visualizer.cli.questions import seed_of, topic_of
from visualizer.cli.scenes import document_of, scene_of
from visualizer.files.course import as_lesson, core_of, course, is_file, lesson_name
from visualizer.files.document import Document
from visualizer.files.settings import Bookmark, load_settings
from visualizer.scene import Lesson, Show
from visualizer.session.actions import opening
from visualizer.session.actions.lessons import (
    SessionHost,
    start_course,
    start_lesson,
    start_own_lesson,
)
from visualizer.session.session import Session


def new_session() -> Session:
    """A session with the user's saved settings."""
    return Session(load_settings(), exports.LazyExporter())


def open_window(
    first: Callable[[Session], None] = lambda session: None, present: bool = False
) -> int:
    """Open the window, do `first` in it, and return the exit status once it is closed."""
    from visualizer.ui.app import App

    session = new_session()
    session.attempt(lambda: first(session))
    if present:
        session.projector.present()
    App(session).run()
    return 0


def explore(options: Namespace) -> int:
    """Open the window with nothing chosen."""
    return open_window()


def show(options: Namespace) -> int:
    """Open the window on a target, a scene file or a lesson file."""
    document = document_of(options)
    if document and isinstance(document.content, Lesson):
        return _open_lesson_file(document, options)
    scene = scene_of(options, document)
    return open_window(
        lambda session: opening.open_scene(session, scene, document), present=options.present
    )


def _open_lesson_file(document: Document, options: Namespace) -> int:
    """Open the window on a user's own lesson."""
    as_lesson(document.content, document.path)  # Refuses a far slide before the window opens.

    def first(session: Session) -> None:
        start_own_lesson(session, document)
        if getattr(options, "tree", False) and Show.TREE not in session.stage.scene.shown:
            session.stage.toggle(Show.TREE)

    return open_window(first, present=options.present)


def lesson(options: Namespace) -> int:
    """List the lessons, write them as a handout, or open them in the window."""
    if options.list:
        for listed in course().values():
            print(f"{listed.number:2}  {listed.name:14} {listed.title}")
        return 0
    if options.no_answers and not options.output:
        raise BadInput("--no-answers is for a handout. Add -o FILE.pdf.")
    if options.name and is_file(options.name):
        return _own_lesson(Path(options.name), options)
    name = lesson_name(options.name) if options.name else ""
    if options.output:
        if name and options.core and not any(slide.core for slide in course()[name].slides):
            print(
                f"knight-hops: None of {name} is in the core, so here is all of it.",
                file=sys.stderr,
            )
            options.core = False
        return exports.handout([course()[name]] if name else list(course().values()), options)
    first = Bookmark(lesson=name, is_core=options.core)
    return open_window(lambda session: start_course(session, first), present=options.present)


def _own_lesson(path: Path, options: Namespace) -> int:
    """Write a user's lesson as a handout, or open it. Its core alone cannot be edited."""
    from visualizer.files.scene_reader import read_document  # Kept out of start-up.

    document = read_document(path)
    whole = as_lesson(document.content, document.path)
    if options.output:
        return exports.handout([whole], options)
    if not options.core:
        return _open_lesson_file(document, options)
    [core] = core_of([whole])
    return open_window(lambda session: start_lesson(session, core), present=options.present)


def practice(options: Namespace) -> int:
    """Open the window on a round of questions."""
    topic = topic_of(options)
    seed = seed_of(options)
    return open_window(
        lambda session: SessionHost(session).practise(topic or session.activity.topic, seed)
    )


COMMANDS = {
    None: explore,
    "show": show,
    "lesson": lesson,
    "practice": practice,
    "export": exports.export,
    "worksheet": exports.worksheet,
}
