"""Asks the user before anything that would lose walls, storms, a graph or typed words."""

from solver.board import Board
from visualizer.controls.command import Callback, Command
from visualizer.controls.dialogs import Dialog
from visualizer.session.actions.saving import save
from visualizer.session.session import Session
from visualizer.words import count, listed


def guard(session: Session, then: Callback) -> None:
    """Like `guard_stage`, but also for the boards of the interrupted activities."""
    while session.hides_unsaved_edits and not session.has_unsaved_edits:
        session.leave()  # Brings them back, to be seen and saved.
    guard_stage(session, then)


def guard_stage(session: Session, then: Callback) -> None:
    """Call `then`, but first offer to save any unsaved edits of the board on show."""
    stage = session.stage
    popups = session.popups
    if not session.has_unsaved_edits:
        then()
        return

    def discard() -> None:
        popups.dismiss()
        then()

    title, about = _question_on(stage.scene.board)
    accept = Command("accept", "Save…", lambda: save(session, then))
    choices = [Command("discard", "Discard", discard), popups.cancel, accept]
    popups.ask(Dialog(title=title, text=about, choices=choices))


def _question_on(board: Board) -> tuple[str, str]:
    if board.is_graph:
        return "Save your graph first?", "This graph has changes that are not yet saved."
    painted = {"wall": len(board.blocked), "storm": len(board.storms)}
    nouns = [noun for noun, number in painted.items() if number]
    amounts = listed([count(painted[noun], noun) for noun in nouns])
    title = f"Save your {listed([f'{noun}s' for noun in nouns])} first?"
    return title, f"This board has {amounts}, not yet saved."


def guard_words(session: Session, then: Callback) -> None:
    """Close any dialog and call `then`, but ask first if words typed for a slide are unsaved."""
    popups = session.popups
    words = popups.unsaved_words

    def discard() -> None:
        popups.dismiss()
        then()

    if words is None:
        discard()
        return

    def save_words() -> None:
        popups.ask(words)  # If saving fails, the cause is shown beside the words.
        words.save(then)

    choices = [
        Command("discard", "Discard", discard),
        Command("cancel", "Keep editing", lambda: popups.ask(words)),
        Command("accept", "Save", save_words),
    ]
    about = "What you typed for this slide is not yet saved."
    popups.ask(Dialog(title="Save your text first?", text=about, choices=choices, behind=words))


def leave(session: Session) -> None:
    """Leave the activity. Going back to an interrupted one replaces the scene, so ask first."""
    if session.is_interrupting:
        guard_stage(session, session.leave)
    else:
        session.leave()


def quit_app(session: Session) -> None:
    guard_words(session, lambda: guard(session, session.end))


def guard_turn(session: Session, turn: Callback) -> None:
    """Like `guard_stage`, for a turn to another slide, after which no edit can be undone."""

    def forget_and_turn() -> None:
        session.board_editor.finish_stroke()
        session.board_editor.deselect_tool()
        session.history.forget_the_board()
        turn()

    guard_stage(session, forget_and_turn)
