"""The commands that open the window."""

from argparse import Namespace
from collections.abc import Callable

from visualizer import ui  # noqa: F401 (sets the environment that numpy and pygame read)

# isort: split
from visualizer.cli import exports
from visualizer.cli.scenes import document_of, scene_of
from visualizer.files.document import Document
from visualizer.files.settings import load_settings
from visualizer.scene import Lesson, Show
from visualizer.session.actions import opening
from visualizer.session.session import Session


def new_session() -> Session:
    return Session(load_settings(), exports.picture_task)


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
