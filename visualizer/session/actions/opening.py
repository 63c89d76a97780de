"""Opening a file that the user has chosen or dropped. The readers are imported on first use."""

import os
from functools import partial
from pathlib import Path

from solver.board import ORIGIN, Board
from solver.errors import BadInput
from solver.named_graph import MayBeDirected
from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Command
from visualizer.controls.dialogs import Dialog
from visualizer.files.course import as_lesson
from visualizer.files.document import Document
from visualizer.grading.handins.suffixes import SUFFIXES, advice_for, suffix_of
from visualizer.scene import Lesson, Scene
from visualizer.session.actions import checking
from visualizer.session.actions.guarding import guard, guard_words
from visualizer.session.actions.lessons import SessionHost, start_own_lesson
from visualizer.session.session import Session
from visualizer.teaching.activities.base import Exploring


def choose_file(session: Session) -> None:
    """Ask which scene or lesson to open."""
    from visualizer.files.edge_list import EDGE_LIST_SUFFIXES

    request = FileRequest(
        title="Open a scene, a lesson or an edge list",
        verb="Open",
        suggestion=session.preferences.folder,
        suffix=" ".join((".toml", *EDGE_LIST_SUFFIXES)),
        then=partial(open_file, session),
    )
    session.popups.choose_file(request)


def drop(session: Session, paths: list[Path]) -> None:
    """Take what is dropped on the window, but ask first if that would lose typed words."""
    if not session.popups.is_working:
        guard_words(session, partial(_open_dropped, session, paths))


def _open_dropped(session: Session, paths: list[Path]) -> None:
    """Check solutions, advise on one that cannot be run, and open any other file."""
    path = paths[0]
    if len(paths) > 1 and all(suffix_of(one) == ".toml" for one in paths):
        raise BadInput("The window shows one scene or lesson at a time. Drop just one.")
    if len(paths) > 1 or os.path.isdir(path):
        checking.check_class(session, SessionHost(session), paths)
    elif suffix_of(path) in SUFFIXES:
        checking.check_file(session, SessionHost(session), path)
    elif advice := advice_for(path):
        raise BadInput(f"{path.name}: {advice}")
    else:
        open_file(session, path)


def open_file(session: Session, path: Path) -> None:
    """Open a scene, a lesson or an edge list. Whatever its name, the file is never run."""
    from visualizer.files.edge_list import is_edge_list
    from visualizer.files.scene_reader import read_document

    if is_edge_list(path):
        _open_edge_list(session, path)
        return
    document = read_document(path)
    as_lesson(document.content, path)  # Refuses a scene that is too far to draw.
    session.preferences.remember_folder_of(path)
    guard(session, partial(_open_document, session, document))


def _open_document(session: Session, document: Document) -> None:
    from visualizer.files.scene_reader import read_document
    from visualizer.files.scene_writer import is_changed_elsewhere

    if is_changed_elsewhere(document):  # The user may just have saved their work to this file.
        document = read_document(document.path)
    if isinstance(document.content, Lesson):
        start_own_lesson(session, document)
    else:
        open_scene(session, document.content, document)


def _open_edge_list(session: Session, path: Path, is_directed: bool = False) -> None:
    """Open a graph, with its first vertex as the start. Ask if it makes sense only as directed."""
    from visualizer.files.edge_list import read_edge_list

    try:
        graph = read_edge_list(path, is_directed)
    except MayBeDirected as error:
        if is_directed:
            raise
        again = Command(
            "accept", "Open as directed", partial(_open_edge_list, session, path, is_directed=True)
        )
        choices = [session.popups.cancel, again]
        session.popups.ask(Dialog("Does each edge lead one way?", str(error), choices))
        return
    session.preferences.remember_folder_of(path)
    scene = Scene(method=session.stage.scene.on(graph, ORIGIN, None).method, board=graph)
    guard(session, lambda: open_scene(session, scene, document=None))


def open_scene(session: Session, scene: Scene, document: Document | None) -> None:
    """Start afresh on a scene, which came from `document` if it has a file."""
    is_as_in_its_file = document and scene.board == document.scenes[0].board
    session.begin(partial(Exploring, given=Board() if is_as_in_its_file else scene.board))
    session.stage.load(scene)
    session.set_scene_file(document)
    if scene.present:
        session.projector.present()
