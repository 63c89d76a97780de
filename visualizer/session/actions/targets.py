"""Choosing a pad: by a click, or by typing a target."""

from solver.board import Pad
from visualizer.files.numbers import read_pad
from visualizer.session.session import Session


def click_pad(session: Session, pad: Pad) -> None:
    """Use the tool in hand on a pad, or else let the activity have it."""
    session.popups.clear_notice()
    if session.board_editor.has_tool:
        session.board_editor.use(pad)
    else:
        session.activity.choose(pad)


def target_text(session: Session) -> str:
    """The target as it stands in its field."""
    target = session.stage.scene.target
    if target is None or not session.activity.allows_playback:
        return ""
    return f"{target[0]}, {target[1]}"


def edit_target(session: Session) -> None:
    """Give the target's field the keyboard, with its text selected."""
    session.popups.open_menu(None)
    session.popups.focus_on(session.target_field.name)
    session.target_field.reset(target_text(session))


def submit_target(session: Session) -> None:
    """Take the pad that has been typed."""
    session.activity.choose(read_pad(session.target_field.text))
    session.popups.focus_on(None)
    session.popups.clear_notice()
