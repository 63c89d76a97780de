"""The one table of commands. It feeds the keyboard, the buttons, the tooltips and the help."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from solver.board import Board, Pad
from visualizer.controls.command import Command, Verb, keys_for
from visualizer.controls.dialogs import Help
from visualizer.scene import GRID_SWITCHES, PANELS, Show, fits_as_graph
from visualizer.session.actions import (
    authoring,
    checking,
    choose_search,
    editing,
    graphs,
    guarding,
    lessons,
    opening,
    saving,
)
from visualizer.session.actions.lesson_commands import COPY_LESSON, GO_TO_SLIDE, HANDOUT
from visualizer.session.actions.targets import edit_target
from visualizer.session.session import Session
from visualizer.teaching.activities.base import RELOAD
from visualizer.words import in_terms_of

HELP_KEYS = ("F1", "?", "H")
MAIN_KEYS = {
    "Play": ["play", "forward", "back", "end", "unit"],
    "Look": ["fit", "code", "compare", "large", "present"],
}
# While a graph is on show, these leave the window.
GRID_COMMANDS = {
    "walls",
    "storms",
    "clear",
    "starter",
    "check",
    "check-class",
    "reload",
    "as-graph",
}
GRID_COMMANDS |= GRID_SWITCHES
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}

Commands = dict[str, Command]


class PointerActions(Protocol):
    """What the window's input does for the commands that depend on where the user is pointing."""

    def point(self, move: Pad) -> None:
        """Point at the pad that is `move` away."""

    def pan(self, move: Pad) -> None:
        """Move the view in the direction of `move`."""

    def zoom(self, notches: float) -> None:
        """Zoom in, or out if `notches` is negative."""

    def scroll(self, notches: float) -> None:
        """Scroll the side panel on, or back if `notches` is negative."""

    def enter(self) -> None:
        """Click the pad pointed at, or else the highlighted button, or else type a target."""

    def light_next_layer(self) -> None:
        """Light the pads of the next layer."""


def commands(session: Session, pointer: PointerActions) -> Commands:
    """Every command, by name. One of the activity's replaces a usual one of the same name."""
    table = {}
    for group in _groups(session, pointer).values():
        for command in group:
            table[command.name] = command
    for command in [*authoring.slide_commands(session), *session.activity.commands()]:
        table[command.name] = command
    return table


def _groups(session: Session, pointer: PointerActions) -> dict[str, list[Command]]:
    """The commands that are always there, under the headings of the help."""
    groups = {
        "Playback": [*_playback(session), *_routes(session), *_projector(session)],
        "Board": [
            *_pointing(session, pointer),
            *editing.board_commands(session),
            *graphs.graph_commands(session),
            *_on_the_board(session),
        ],
        "Window": [
            *_panels(session, pointer),
            *_activities(session),
            *_files(session),
            *_window(session, pointer),
        ],
    }
    board = session.stage.scene.board
    if not board.is_graph:
        return groups
    return {name: [_for_graph(one, board) for one in group] for name, group in groups.items()}


def _for_graph(command: Command, board: Board) -> Command:
    """A command as it is while a graph is on show: in a graph's words, or else out of reach."""
    if command.name in GRID_COMMANDS or (command.name == "all-routes" and board.has_costs):
        return replace(command, keys=(), enabled=False)
    label, hint = in_terms_of(board, command.label), in_terms_of(board, command.hint)
    is_same = (label, hint) == (command.label, command.hint)
    return command if is_same else replace(command, label=label, hint=hint)


def _can_play(session: Session) -> bool:
    """Whether there is a search on show that the user may play."""
    return session.activity.allows_playback and bool(session.stage.runs)


def _switch(session: Session, show: str, label: str, key: str, hint: str = "") -> Command:
    """The command that shows or hides one thing."""
    return Command(
        name=show.replace("_", "-"),
        label=label,
        run=partial(session.stage.toggle, show),
        keys=(key,),
        hint=hint,
        enabled=session.activity.allows_playback,
        checked=show in session.stage.scene.shown,
    )


def _playback(session: Session) -> list[Command]:
    """The commands that play, step and change the speed."""
    activity = session.activity
    playback = session.stage.playback
    can_play = _can_play(session)
    is_presenting = session.projector.is_presenting  # Up and Down are then the clicker's.
    go_on: Verb = partial(activity.click, 1)
    if activity.is_idle:
        go_on = lessons.course_command(session).run
    return [
        Command(
            "play", "Play", playback.toggle, keys=("Space",), hint="Play or pause", enabled=can_play
        ),
        Command(
            "forward",
            "Step forward",
            partial(playback.step, 1),
            keys=("Right",),
            enabled=can_play,
            repeats=True,
        ),
        Command(
            "back",
            "Step back",
            partial(playback.step, -1),
            keys=("Left",),
            enabled=can_play,
            repeats=True,
        ),
        Command(
            "slide-on",
            "Next",
            go_on,
            keys=("PageDown",),
            hint="Clicker: step, or go on",
        ),
        Command(
            "slide-back",
            "Back",
            partial(activity.click, -1),
            keys=("PageUp",),
            hint="Clicker: go back",
        ),
        GO_TO_SLIDE,
        Command(
            "start", "Go to the start", partial(playback.go_to, 0), keys=("Home",), enabled=can_play
        ),
        Command("end", "Go to the end", playback.go_to_end, keys=("End",), enabled=can_play),
        Command(
            "unit",
            "Step by hop, pad or layer",
            playback.next_unit,
            keys=("S",),
            enabled=activity.allows_playback,
        ),
        Command(
            "faster",
            "Faster",
            partial(playback.change_speed, 1),
            keys=() if is_presenting else ("Up",),
            enabled=activity.allows_playback,
        ),
        Command(
            "slower",
            "Slower",
            partial(playback.change_speed, -1),
            keys=() if is_presenting else ("Down",),
            enabled=activity.allows_playback,
        ),
    ]


def _routes(session: Session) -> list[Command]:
    """The commands that page through the shortest routes."""
    shortest = session.stage.shortest
    turn = session.stage.workload.turn_route
    has_several = shortest is not None and (shortest.total or 0) > 1
    return [
        Command(
            "next-route",
            "Next route",
            partial(turn, 1),
            keys=("]",),
            enabled=has_several,
            repeats=True,
        ),
        Command(
            "previous-route",
            "Previous route",
            partial(turn, -1),
            keys=("[",),
            enabled=has_several,
            repeats=True,
        ),
    ]


def _projector(session: Session) -> list[Command]:
    """The commands for Present and for fullscreen."""
    projector = session.projector
    return [
        Command(
            "present",
            "Present",
            partial(projector.present, is_on=not projector.is_presenting),
            keys=keys_for("F5", mac="Ctrl+Enter"),
            hint="Present to a class",
            checked=projector.is_presenting,
        ),
        Command(
            "blank",
            "Blank the screen, in Present",
            projector.toggle_blank,
            keys=(".", "B"),
            enabled=projector.is_presenting,
        ),
        Command(
            "fullscreen",
            "Fullscreen",
            projector.toggle_fullscreen,
            keys=keys_for("F11", mac="Ctrl+F"),
            checked=projector.is_fullscreen,
        ),
    ]


def _pointing(session: Session, pointer: PointerActions) -> list[Command]:
    """The commands that choose a pad or move the view from the keyboard."""
    activity = session.activity
    has_board = not activity.summary() and not activity.table()

    def point(arrow: str) -> Command:
        """The command for one arrow. With nothing to play, as in Practice, it needs no Shift."""
        keys = (f"Shift+{arrow}",) if activity.allows_playback else (arrow, f"Shift+{arrow}")
        run = partial(pointer.point, ARROWS[arrow])
        return Command(
            f"point-{arrow}",
            "Point at a pad",
            run,
            keys=keys,
            enabled=has_board,
            repeats=True,
        )

    def pan(arrow: str) -> Command:
        run = partial(pointer.pan, ARROWS[arrow])
        return Command(f"pan-{arrow}", "Pan", run, keys=(f"Ctrl+{arrow}",), repeats=True)

    return [
        Command(
            "target",
            "Type a target",
            partial(edit_target, session),
            keys=("T",),
            enabled=activity.allows_playback,
        ),
        *map(point, ARROWS),
        Command("enter", "Click that pad", pointer.enter, keys=("Enter",)),
        *map(pan, ARROWS),
        Command("zoom-in", "Zoom in", partial(pointer.zoom, 1), keys=("+",), repeats=True),
        Command("zoom-out", "Zoom out", partial(pointer.zoom, -1), keys=("-",), repeats=True),
        Command(
            "fit",
            "Fit the search",
            partial(session.stage.director.follow, fits_whole=True),
            keys=("F",),
        ),
        Command(
            "light",
            "Light each layer in turn",
            pointer.light_next_layer,
            keys=("N",),
            enabled=_can_play(session),
            repeats=True,
        ),
    ]


def _on_the_board(session: Session) -> list[Command]:
    """The switches for what is drawn on the board."""
    all_routes = _switch(session, Show.ALL_ROUTES, "All shortest routes", key="A")
    return [
        _switch(session, Show.LINKS, "Parent links", key="V", hint="Links to each pad’s parent"),
        _switch(session, Show.CHEQUERED, "Chequered board", key="X"),
        _switch(session, Show.ESTIMATES, "A*’s h on every pad", key="I"),
        _switch(session, Show.MIRROR, "Mirror images", key="M"),
        replace(all_routes, enabled=session.activity.allows_editing and bool(session.stage.runs)),
    ]


def _panels(session: Session, pointer: PointerActions) -> list[Command]:
    """The commands for the second pane and the side panels."""
    activity = session.activity
    switches = [_switch(session, one.name, one.label, one.key, one.hint) for one in PANELS]
    if not fits_as_graph(session.stage.scene.board):
        switches = [
            replace(one, enabled=False) if one.name == "as-graph" else one for one in switches
        ]
    return [
        Command(
            "compare",
            "Compare",
            partial(choose_search.toggle_compare, activity),
            keys=("C",),
            hint="Two searches side by side",
            enabled=activity.allows_playback,
            checked=session.stage.scene.rival is not None,
        ),
        *switches,
        _switch(session, Show.YIELDS, "Yield lines", key="Y", hint="The source’s yield lines"),
        Command(
            "scroll-on",
            "Scroll the panel",
            partial(pointer.scroll, 1),
            keys=("Shift+PageDown",),
            repeats=True,
        ),
        Command(
            "scroll-back",
            "Scroll the panel",
            partial(pointer.scroll, -1),
            keys=("Shift+PageUp",),
            repeats=True,
        ),
    ]


def _activities(session: Session) -> list[Command]:
    """The commands that start or leave an activity."""
    activity = session.activity
    is_practice = activity.seed is not None
    host = lessons.SessionHost(session)
    practise = partial(host.practise, activity.topic)
    return [
        lessons.course_command(session),
        Command(
            "practice",
            "Practice",
            session.leave if is_practice else practise,
            keys=("P",),
            hint="Practice questions",
            checked=is_practice,
        ),
        RELOAD,
        # A clicker sends Esc too, so that key must not end a lesson.
        Command(
            "leave",
            "Leave",
            partial(guarding.leave, session),
            keys=("Esc",) if is_practice else (),
            hint="Back to where you were",
        ),
        Command("starter", "Write it yourself…", host.write_it_yourself),
        Command("check", "Check a solution…", partial(checking.choose_solution, session, host)),
        Command("check-class", "Check a class…", partial(checking.choose_class, session, host)),
    ]


def _files(session: Session) -> list[Command]:
    """The commands that open, save and export."""
    activity = session.activity
    scene = session.stage.scene
    can_play = _can_play(session)
    can_save = activity.allows_editing and bool(scene.target or scene.board.paint != Board().paint)
    export = partial(saving.export, session)
    return [
        Command(
            "open",
            "Open…",
            partial(opening.choose_file, session),
            keys=("Ctrl+O",),
            hint="Open a scene, lesson or edge list",
        ),
        Command(
            "save",
            "Save scene…",
            partial(saving.save, session),
            keys=("Ctrl+S",),
            hint="Save the scene",
            enabled=can_save,
        ),
        Command(
            "add-slide",
            "Add to a lesson…",
            partial(authoring.add_to_lesson, session),
            enabled=can_save,
        ),
        COPY_LESSON,
        HANDOUT,
        Command("worksheet", "A worksheet…", partial(saving.export_worksheet, session)),
        Command(
            "png",
            "This moment as PNG…",
            partial(export, "Export this moment", ".png"),
            enabled=can_play,
        ),
        Command(
            "bare", "The picture alone…", partial(saving.export_bare, session), enabled=can_play
        ),
        Command(
            "gif",
            "The whole run as GIF…",
            partial(export, "Export the whole run", ".gif"),
            enabled=can_play,
        ),
    ]


def _window(session: Session, pointer: PointerActions) -> list[Command]:
    """The commands for the window's look, the help and quitting."""
    preferences = session.preferences
    return [
        Command(
            "dark",
            "Dark theme",
            preferences.toggle_dark,
            keys=("D",),
            checked=preferences.settings.dark,
        ),
        Command(
            "large",
            "Larger text",
            preferences.toggle_large_text,
            keys=("G",),
            enabled=not session.projector.is_presenting,
            checked=session.settings_in_force.large_text,
        ),
        Command(
            "reduce-motion",
            "Reduce motion",
            preferences.toggle_reduce_motion,
            checked=preferences.settings.reduce_motion,
        ),
        Command(
            "help",
            "Help",
            partial(_show_main_keys, session, pointer),
            keys=keys_for(*HELP_KEYS, mac="?"),
        ),
        Command("quit", "Quit", partial(guarding.quit_app, session), keys=("Ctrl+Q",)),
    ]


def _show_main_keys(session: Session, pointer: PointerActions) -> None:
    """Open the help on the few keys that matter, with a button for all of them."""
    popups = session.popups
    table = commands(session, pointer)
    is_of_graph = session.stage.scene.board.is_graph
    close = replace(popups.cancel, label="Close")
    every_key = Help(_groups(session, pointer), choices=[close], is_of_graph=is_of_graph)
    more = Command("all-keys", "All keys", partial(popups.ask, every_key))
    groups = {}
    for heading, names in MAIN_KEYS.items():
        groups[heading] = [table[name] for name in names]
    popups.ask(Help(groups, choices=[more, close], is_of_graph=is_of_graph))
