"""Every command of the core. The keyboard, the buttons, the menus and the help all read this."""

from dataclasses import replace
from functools import partial

from solver.board import KNIGHT, Pad
from visualizer.controls.command import Callback, Command
from visualizer.controls.dialogs import Help
from visualizer.scene import PANELS, Show
from visualizer.session.actions import choose_search, guarding, opening, saving, targets
from visualizer.session.actions.action import (
    Action,
    Commands,
    add_ons,
    allows_playback,
    can_edit,
    can_play,
    can_save,
    on_a_graph,
    on_the_grid,
)
from visualizer.session.board_editor import Tool
from visualizer.session.session import Session

HELP_KEYS = ("F1", "?")
MAIN_KEYS = {
    "Play": ["play", "forward", "back", "end", "unit"],
    "Look": ["fit", "code", "compare", "present", "help"],
}
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}


def commands(session: Session) -> Commands:
    """Every command, by name. A command of the activity replaces a usual one of the same name."""
    table = {action.name: action.command(session) for action in _all_actions()}
    return table | {command.name: command for command in session.activity.commands()}


def listed_in(place: str, commands: Commands) -> list[Command]:
    placed = (commands[action.name] for action in _all_actions() if place in action.places)
    return [command for command in placed if command.enabled]


def _all_actions() -> list[Action]:
    return [action for group in _groups().values() for action in group]


def _groups() -> dict[str, list[Action]]:
    added = [action for add_on in add_ons() for action in add_on.actions]
    return {"Playback": PLAYBACK, "Board": BOARD, "Window": [*WINDOW, *added]}


def _switch(show: str, label: str, *keys: str, hint: str = "") -> Action:
    return Action(
        show.replace("_", "-"),
        label,
        lambda s: s.stage.toggle(show),
        keys,
        hint,
        when=can_edit if show == Show.ALL_ROUTES else allows_playback,
        suits=lambda s: s.stage.scene.can_show(show),
        checked=lambda s: show in s.stage.scene.shown,
    )


def _tool(name: str, label: str, tool: Tool, *keys: str, hint: str = "") -> Action:
    return Action(
        name,
        label,
        lambda s: s.board_editor.toggle(tool),
        keys,
        hint,
        when=can_edit,
        suits=lambda s: s.board_editor.can_use(tool),
        checked=lambda s: s.board_editor.tool is tool,
    )


def _preference(key: str, label: str) -> Action:
    return Action(
        key.replace("_", "-"),
        label,
        lambda s: s.preferences.toggle(key),
        checked=lambda s: getattr(s.preferences.settings, key),
        places=("view",),
    )


def _pointing(arrow: str, move: Pad) -> Action:
    return Action(
        f"point-{arrow}",
        "Point at a {pad}",
        lambda s: targets.point(s, move),
        keys=(f"Shift+{arrow}",),
        when=lambda s: not s.activity.summary() and not s.activity.table(),
        repeats=True,
    )


def _panning(arrow: str, move: Pad) -> Action:
    keys = (f"Ctrl+{arrow}",)
    return Action(f"pan-{arrow}", "Pan", lambda s: s.pointer.pan(move), keys, repeats=True)


def _has_several_routes(session: Session) -> bool:
    shortest = session.stage.shortest
    return shortest is not None and (shortest.total or 0) > 1


def _has_own_shape(session: Session) -> bool:
    board = session.stage.scene.board
    return can_edit(session) and (board.size is not None or board.leaper != KNIGHT)


def _go_through_history(session: Session, step: Callback, done: str) -> None:
    """Undo or redo. If that rewrites a file, say so, since the change may not be on the screen."""
    session.board_editor.finish_stroke()
    before = session.activity.edited_file
    step()
    if (after := session.activity.edited_file) and after is not before:
        session.popups.tell(f"{done}. {after.path.name} is saved.")


def _show_help(session: Session) -> None:
    popups, table = session.popups, commands(session)
    close = replace(popups.cancel, label="Close")
    sheet = partial(Help, mouse_help=targets.board_actions(session).mouse_help)
    every_key = {name: [one.command(session) for one in group] for name, group in _groups().items()}
    more = Command("all-keys", "All keys", partial(popups.ask, sheet(every_key, [close])))
    main = {heading: [table[name] for name in names] for heading, names in MAIN_KEYS.items()}
    popups.ask(sheet(main, [more, close]))


# In each lambda, `s` is the session.
_playing = partial(Action, when=can_play)
_setting = partial(Action, when=allows_playback)
_repeating = partial(Action, repeats=True)
_paging = partial(Action, when=_has_several_routes, repeats=True)
_exporting = partial(Action, when=can_play, places=("export",))

PLAYBACK = [
    _playing("play", "Play", lambda s: s.stage.playback.toggle(), ("Space",), "Play or pause"),
    _playing(
        "forward", "Step forward", lambda s: s.stage.playback.step(1), ("Right",), repeats=True
    ),
    _playing("back", "Step back", lambda s: s.stage.playback.step(-1), ("Left",), repeats=True),
    Action(
        "slide-on",
        "Next",
        lambda s: s.activity.press_clicker(1),
        keys=("PageDown",),
        hint="Clicker: go forward",
        when=lambda s: not s.activity.is_idle,
    ),
    Action(
        "slide-back",
        "Back",
        lambda s: s.activity.press_clicker(-1),
        ("PageUp",),
        "Clicker: go back",
    ),
    _playing("start", "Go to the start", lambda s: s.stage.playback.go_to(0), ("Home",)),
    _playing("end", "Go to the end", lambda s: s.stage.playback.go_to_end(), ("End",)),
    _setting("unit", "Change the step size", lambda s: s.stage.playback.next_unit(), ("S",)),
    _setting("faster", "Faster", lambda s: s.stage.playback.change_speed(1), ("Up",)),
    _setting("slower", "Slower", lambda s: s.stage.playback.change_speed(-1), ("Down",)),
    _paging("next-route", "Next route", lambda s: s.stage.scheduler.turn_route(1)),
    _paging("previous-route", "Previous route", lambda s: s.stage.scheduler.turn_route(-1)),
    Action(
        "present",
        "Present",
        lambda s: s.projector.present(is_on=not s.projector.is_presenting),
        keys=("F5", "Ctrl+Enter"),
        hint="Present to a class",
        checked=lambda s: s.projector.is_presenting,
        places=("teach",),
    ),
    Action(
        "blank",
        "Blank the screen, in Present",
        lambda s: s.projector.toggle_blank(),
        keys=(".", "B"),
        when=lambda s: s.projector.is_presenting,
    ),
    Action(
        "fullscreen",
        "Fullscreen",
        lambda s: s.projector.toggle_fullscreen(),
        keys=("F11", "Ctrl+F"),
        checked=lambda s: s.projector.is_fullscreen,
        places=("view",),
    ),
]

BOARD = [
    _setting("target", "Type a target", targets.edit_target, ("T",)),
    *(_pointing(arrow, move) for arrow, move in ARROWS.items()),
    Action("enter", "Click that {pad}", targets.press_enter, ("Enter",)),
    *(_panning(arrow, move) for arrow, move in ARROWS.items()),
    _repeating("zoom-in", "Zoom in", lambda s: s.pointer.zoom(1), ("+",)),
    _repeating("zoom-out", "Zoom out", lambda s: s.pointer.zoom(-1), ("-",)),
    Action("fit", "Zoom to fit", lambda s: s.stage.camera_controller.follow(True), ("F",)),
    _tool("walls", "Paint walls", Tool.WALLS, "W"),
    _tool("storms", "Paint storms", Tool.STORMS, hint="A storm is a pad that costs more"),
    _tool("edit-graph", "Edit the graph", Tool.GRAPH, "W"),
    _tool("place-start", "Place the start", Tool.START),
    Action(
        "clear-target",
        "Clear the target",
        targets.clear_target,
        hint="Search from the start to every {pad}",
        when=lambda s: can_edit(s) and s.stage.scene.target and s.stage.scene.board.size,
    ),
    _repeating(
        "undo",
        "Undo",
        lambda s: _go_through_history(s, s.history.undo, "Undone"),
        keys=("Ctrl+Z",),
        when=lambda s: s.history.can_undo,
    ),
    _repeating(
        "redo",
        "Redo",
        lambda s: _go_through_history(s, s.history.redo, "Redone"),
        keys=("Ctrl+Y", "Ctrl+Shift+Z"),
        when=lambda s: s.history.can_redo,
    ),
    Action(
        "clear",
        "Clear walls and storms",
        lambda s: s.board_editor.clear(),
        when=lambda s: can_edit(s) and (s.stage.scene.board.blocked or s.stage.scene.board.storms),
        suits=on_the_grid,
    ),
    Action(
        "open-board",
        "Back to the knight’s board",
        lambda s: guarding.guard_stage(s, s.board_editor.start_afresh),
        when=_has_own_shape,
    ),
    Action(
        "maze",
        "A new maze",
        lambda s: guarding.guard_stage(s, s.board_editor.make_maze),
        when=can_edit,
    ),
    Action(
        "directed",
        "Directed",
        lambda s: s.graph_editor.toggle_directed(),
        hint="Each edge leads only the way that it was drawn",
        when=can_edit,
        suits=on_a_graph,
        checked=lambda s: s.stage.scene.board.is_directed,
    ),
    Action(
        "delete",
        "Delete",
        lambda s: s.graph_editor.delete(),
        keys=("Delete", "Backspace"),
        hint="Delete what is selected",
        when=lambda s: s.graph_editor.can_delete,
        suits=on_a_graph,
    ),
    _switch(Show.LINKS, "Parent links", hint="Links to each {pad}’s parent"),
    _switch(Show.CHEQUERED, "Chequered board"),
    _switch(Show.ESTIMATES, "Show h on every pad"),
    _switch(Show.MIRROR, "Mirror images"),
    _switch(Show.ALL_ROUTES, "All shortest routes"),
]

WINDOW = [
    _setting(
        "compare",
        "Compare",
        lambda s: choose_search.toggle_compare(s.activity),
        keys=("C",),
        hint="Two searches side by side",
        checked=lambda s: s.stage.scene.rival,
    ),
    *(_switch(panel.name, panel.label, *panel.keys, hint=panel.hint) for panel in PANELS),
    _switch(Show.YIELDS, "Show the yield lines"),
    _repeating("scroll-on", "Scroll the panel", lambda s: s.pointer.scroll(1), ("Shift+PageDown",)),
    _repeating(
        "scroll-back", "Scroll the panel", lambda s: s.pointer.scroll(-1), ("Shift+PageUp",)
    ),
    Action("leave", "Leave", guarding.leave, keys=("Esc",), hint="Leave, or go back"),
    Action("open", "Open…", opening.choose_file, ("Ctrl+O",), "Open a file", places=("file",)),
    Action(
        "save",
        "Save scene…",
        saving.save,
        keys=("Ctrl+S",),
        hint="Save the scene",
        when=can_save,
        places=("file",),
    ),
    _exporting("png", "This moment as PNG…", lambda s: saving.export(s, "this moment", ".png")),
    _exporting("bare", "Only the board, as PNG…", saving.export_bare),
    _exporting(
        "gif", "The whole search as GIF…", lambda s: saving.export(s, "the whole search", ".gif")
    ),
    _exporting("steps", "Each step as PDF…", lambda s: saving.export(s, "the steps", ".pdf")),
    Action(
        "large",
        "Larger text",
        lambda s: s.preferences.toggle("large_text"),
        when=lambda s: not s.projector.is_presenting,
        checked=lambda s: s.settings_in_force.large_text,
        places=("view",),
    ),
    _preference("dark", "Dark theme"),
    _preference("reduce_motion", "Reduce motion"),
    Action("help", "Help", _show_help, HELP_KEYS),
    Action("quit", "Quit", guarding.quit_app, ("Ctrl+Q",)),
]
