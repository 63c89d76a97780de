"""Asks the user before anything that would lose painted walls."""

from visualizer.controls.command import Command, Verb
from visualizer.controls.dialogs import Dialog
from visualizer.model.actions.saving import save
from visualizer.model.session import Session
from visualizer.words import count


def guard(session: Session, then: Verb) -> None:
    """Call `then`, but ask first if any walls are unsaved, even in an interrupted activity."""
    while session.hides_unsaved_walls and not session.stage.has_unsaved_walls:
        session.leave()  # Brings them back, to be seen and saved.
    guard_stage(session, then)


def guard_stage(session: Session, then: Verb) -> None:
    """Call `then`, but ask first if the walls on show are unsaved."""
    stage = session.stage
    popups = session.popups
    if not stage.has_unsaved_walls:
        then()
        return

    def discard() -> None:
        popups.dismiss()
        then()

    about = f"This board has {count(len(stage.scene.board.blocked), 'wall')}, not yet saved."
    accept = Command("accept", "Save…", lambda: save(session, then))
    choices = [Command("discard", "Discard", discard), popups.cancel, accept]
    popups.ask(Dialog(title="Save your walls first?", text=about, choices=choices))


def leave(session: Session) -> None:
    """Leave the activity. Going back to an interrupted one replaces the scene, so ask first."""
    if session.is_interrupting:
        guard_stage(session, session.leave)
    else:
        session.leave()


def quit_app(session: Session) -> None:
    """Close the window, but ask first if any walls are unsaved."""
    guard(session, session.end)


def guard_turn(session: Session, turn: Verb) -> None:
    """Like `guard_stage`, for a turn to another slide, after which there is nothing to undo."""

    def forget_and_turn() -> None:
        session.board_editor.forget()
        turn()

    guard_stage(session, forget_and_turn)
