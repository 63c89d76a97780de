"""The commands that change the board, and those that undo and redo any change."""

from functools import partial

from solver.board import KNIGHT
from visualizer.controls.command import Command, Verb, keys_for
from visualizer.session.actions.guarding import guard_stage
from visualizer.session.board_editor import Tool
from visualizer.session.session import Session


def board_commands(session: Session) -> list[Command]:
    """The tools, and the commands that take back their work."""
    board_editor = session.board_editor
    history = session.history
    can_edit = session.activity.allows_editing
    board = session.stage.scene.board
    is_painted = bool(board.blocked or board.storms)
    has_own_shape = board.size is not None or board.leaper != KNIGHT

    def tool_switch(name: str, label: str, tool: Tool, key: str) -> Command:
        return Command(
            name=name,
            label=label,
            run=partial(board_editor.toggle, tool),
            keys=(key,),
            enabled=can_edit,
            checked=board_editor.tool is tool,
        )

    return [
        tool_switch("walls", "Paint walls", Tool.WALLS, key="W"),
        tool_switch("storms", "Paint storms", Tool.STORMS, key="Z"),
        tool_switch("place-start", "Place the start", Tool.START, key="O"),
        Command(
            "undo",
            "Undo",
            partial(_go_through_history, session, history.undo, "Undone"),
            keys=("Ctrl+Z",),
            hint="Undo a change or an edit",
            enabled=history.can_undo,
            repeats=True,
        ),
        Command(
            "redo",
            "Redo",
            partial(_go_through_history, session, history.redo, "Redone"),
            keys=keys_for("Ctrl+Y", "Ctrl+Shift+Z", mac="Ctrl+Shift+Z"),
            enabled=history.can_redo,
            repeats=True,
        ),
        Command(
            "clear", "Clear walls and storms", board_editor.clear, enabled=can_edit and is_painted
        ),
        Command(
            "open-board",
            "Back to the open board",
            partial(guard_stage, session, board_editor.start_afresh),
            enabled=can_edit and has_own_shape,
        ),
        Command(
            "maze",
            "A new maze",
            partial(guard_stage, session, board_editor.make_maze),
            enabled=can_edit,
        ),
    ]


def _go_through_history(session: Session, step: Verb, done: str) -> None:
    """Undo or redo. Where that rewrites a lesson's file, say so, since it may not show."""
    session.board_editor.finish_stroke()
    slide_editor = session.activity.slide_editor
    before = slide_editor.document if slide_editor else None
    step()
    if slide_editor and slide_editor.document is not before:
        session.popups.tell(f"{done}. {slide_editor.document.path.name} is saved.")
