"""Choosing a pad: by a click, or by typing a target."""

from dataclasses import replace

from solver.board import Pad
from solver.named_graph import NamedGraph
from visualizer.files.numbers import read_pad
from visualizer.session.session import Session


def click_pad(session: Session, pad: Pad) -> None:
    session.popups.clear_notice()
    if session.graph_editor.is_in_hand:
        session.graph_editor.select(pad)
    elif session.board_editor.has_tool:
        session.board_editor.use(pad)
    else:
        session.activity.choose(pad)
        if session.stage.scene.target == pad and session.stage.playback.is_playing:
            session.stage.camera_controller.keep_still(pad)


def target_text(session: Session) -> str:
    target = session.stage.scene.target
    if target is None or not session.activity.allows_playback:
        return ""
    board = session.stage.scene.board
    return board.name_of(target) if board.is_graph else f"{target[0]}, {target[1]}"


def edit_target(session: Session) -> None:
    session.popups.open_menu(None)
    session.popups.focus_on(session.target_field.name)
    session.target_field.reset(target_text(session))


def submit_target(session: Session) -> None:
    board, text = session.stage.scene.board, session.target_field.text
    read = board.pad_named if isinstance(board, NamedGraph) else read_pad
    if board.size and not text.strip() and session.activity.allows_editing:
        clear_target(session)
    else:
        session.activity.choose(read(text))
    session.popups.focus_on(None)
    session.popups.clear_notice()


def point(session: Session, move: Pad) -> None:
    session.pointer.point(move)
    session.popups.focus_on(None)


def press_enter(session: Session) -> None:
    """Click the pad that is pointed at, or else the highlighted button, or else type a target."""
    activity = session.activity
    if session.pointer.pad and activity.takes_pads:
        click_pad(session, session.pointer.pad)
    elif button := activity.highlighted:
        button.run()
    elif activity.allows_playback:
        edit_target(session)


def clear_target(session: Session) -> None:
    session.activity.restart(replace(session.stage.scene, target=None))
