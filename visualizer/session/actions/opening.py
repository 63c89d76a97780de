"""Opening a file that the user has chosen or dropped. The readers are imported on first use."""

from functools import partial
from pathlib import Path

from solver.board import Board
from solver.errors import BadInput
from solver.named_graph import MayBeDirected
from visualizer.controls.chooser import FileRequest
from visualizer.controls.command import Command
from visualizer.controls.dialogs import Dialog
from visualizer.files.document import Document
from visualizer.scene import Scene
from visualizer.session.actions.action import add_ons
from visualizer.session.actions.guarding import guard, guard_words
from visualizer.session.activity import Exploring
from visualizer.session.session import Session


def choose_file(session: Session) -> None:
    from visualizer.files.boards import SUFFIXES as BOARD_SUFFIXES

    request = FileRequest(
        title="Open a scene, a lesson, a graph or a maze",
        verb="Open",
        suggestion=session.preferences.folder,
        suffix=" ".join((".toml", *BOARD_SUFFIXES)),
        then=partial(open_file, session),
    )
    session.popups.choose_file(request)


def drop(session: Session, paths: list[Path]) -> None:
    """Take what is dropped on the window, but ask first if that would lose typed words."""
    if not session.popups.is_working:
        guard_words(session, partial(_open_dropped, session, paths))


def _open_dropped(session: Session, paths: list[Path]) -> None:
    if len(paths) > 1 and all(path.suffix.lower() == ".toml" for path in paths):
        raise BadInput("The window shows one scene or lesson at a time. Drop just one.")
    if not any(add_on.open_dropped(session, paths) for add_on in add_ons()):
        if len(paths) > 1:
            raise BadInput("The window opens one file at a time. Drop just one.")
        open_file(session, paths[0])


def open_file(session: Session, path: Path) -> None:
    """Open a scene, a lesson, a graph or a maze. Whatever its name, the file is never run."""
    from visualizer.files.scene_reader import is_scene_file, read_document

    if not is_scene_file(path):
        _open_board_file(session, path)
        return
    document = read_document(path)
    document.require_within_reach()
    session.preferences.remember_folder_of(path)
    guard(session, partial(open_document, session, document))


def open_document(session: Session, document: Document) -> None:
    from visualizer.files.scene_reader import read_document
    from visualizer.files.scene_writer import is_changed_elsewhere

    if is_changed_elsewhere(document):  # The user may just have saved their work to this file.
        document = read_document(document.path)
    if isinstance(document.content, Scene):
        open_scene(session, document.content, document)
    elif openers := [add_on.open_lesson for add_on in add_ons() if add_on.open_lesson]:
        openers[0](session, document)
    else:
        raise BadInput(f"{document.path.name} is a lesson, and the course is not installed.")


def _open_board_file(session: Session, path: Path, is_directed: bool = False) -> None:
    """Open a graph or a maze, and say what was read. Ask if a graph can only be directed."""
    from visualizer.files.boards import IsAMaze, read_graph_file, read_maze_file

    try:
        reading = read_graph_file(path, is_directed)
    except IsAMaze:
        reading = read_maze_file(path)
    except MayBeDirected as error:
        again = Command(
            "accept", "Open as directed", partial(_open_board_file, session, path, True)
        )
        choices = [session.popups.cancel, again]
        session.popups.ask(Dialog("Does each edge lead one way?", str(error), choices))
        return
    session.preferences.remember_folder_of(path)
    method = session.stage.scene.on(reading.board, reading.start, None).method
    scene = Scene(reading.target, start=reading.start, method=method, board=reading.board)

    def show() -> None:
        open_scene(session, scene, document=None)
        session.popups.tell(f"{path.name}: {reading.summary}")

    guard(session, show)


def open_scene(session: Session, scene: Scene, document: Document | None) -> None:
    is_as_in_its_file = document and scene.board == document.scenes[0].board
    session.begin(partial(Exploring, given=Board() if is_as_in_its_file else scene.board))
    session.stage.load(scene)
    session.set_scene_file(document)
    if scene.present:
        session.projector.present()
