"""Choosing a pad: by a click, or by typing a target."""

from dataclasses import replace

from solver.board import Pad
from visualizer.session.actions.boards import BoardActions, GridActions
from visualizer.session.actions.graphs import GraphActions
from visualizer.session.session import Session


def board_actions(session: Session) -> BoardActions:
    return GraphActions(session) if session.stage.scene.board.is_graph else GridActions(session)


def target_text(session: Session) -> str:
    target = session.stage.scene.target
    if target is None or not session.activity.allows_playback:
        return ""
    return board_actions(session).text_of(target)


def edit_target(session: Session) -> None:
    session.popups.open_menu(None)
    session.popups.focus_on(session.target_field.name)
    session.target_field.reset(target_text(session))


def submit_target(session: Session) -> None:
    board, text = session.stage.scene.board, session.target_field.text
    if board.size and not text.strip() and session.activity.allows_editing:
        clear_target(session)
    else:
        session.activity.choose(board_actions(session).read_target(text))
    session.popups.focus_on(None)
    session.popups.clear_notice()


def point(session: Session, move: Pad) -> None:
    session.pointer.point(move)
    session.popups.focus_on(None)


def press_enter(session: Session) -> None:
    """Click the pad that is pointed at, or else the highlighted button, or else type a target."""
    activity = session.activity
    if session.pointer.pad and activity.takes_pads:
        board_actions(session).click_pad(session.pointer.pad)
    elif button := activity.highlighted:
        button.run()
    elif activity.allows_playback:
        edit_target(session)


def clear_target(session: Session) -> None:
    session.activity.restart(replace(session.stage.scene, target=None))
