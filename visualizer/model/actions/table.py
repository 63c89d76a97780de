"""The one table of commands. It feeds the keyboard, the buttons, the tooltips and the help."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from solver.board import Pad
from visualizer.controls.command import Command, keys_for
from visualizer.controls.dialogs import Help
from visualizer.model.actions import (
    authoring,
    checking,
    choose_search,
    guarding,
    lessons,
    opening,
    saving,
)
from visualizer.model.actions.targets import edit_target
from visualizer.model.activities.base import RELOAD
from visualizer.model.board_editor import Tool
from visualizer.model.session import Session
from visualizer.scene import PANELS, Show

HELP_KEYS = ("F1", "?", "H")
MAIN_KEYS = {
    "Play": ["play", "forward", "back", "end", "unit"],
    "Look": ["fit", "code", "compare", "large", "present"],
}
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}

Commands = dict[str, Command]


class PointerActions(Protocol):
    """What the window's input does for the commands that depend on where the user is pointing."""

    def point(self, move: Pad) -> None: ...
    def pan(self, move: Pad) -> None: ...
    def zoom(self, notches: float) -> None: ...
    def scroll(self, notches: float) -> None: ...
    def enter(self) -> None: ...
    def light_next_layer(self) -> None: ...


def commands(session: Session, pointer: PointerActions) -> Commands:
    """By name. An activity's own commands join those that are always there."""
    table = [command for group in _groups(session, pointer).values() for command in group]
    return {command.name: command for command in [*table, *session.activity.commands()]}


def _groups(session: Session, pointer: PointerActions) -> dict[str, list[Command]]:
    """Under the headings of the help."""
    return {
        "Playback": [*_playback(session), *_routes(session), *_projector(session)],
        "Board": [*_pointing(session, pointer), *_editing(session), *_on_the_board(session)],
        "Window": [
            *_panels(session, pointer),
            *_activities(session),
            *_files(session),
            *_window(session, pointer),
        ],
    }


def _can_play(session: Session) -> bool:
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
    activity, playback, can_play = session.activity, session.stage.playback, _can_play(session)
    go_on = partial(activity.click, 1)
    if activity.is_idle:
        go_on = partial(lessons.start_course, session)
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
            repeats=True,
        ),
        Command(
            "slide-back",
            "Back",
            partial(activity.click, -1),
            keys=("PageUp",),
            hint="Clicker: go back",
            repeats=True,
        ),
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
            keys=("Up",),
            enabled=activity.allows_playback,
        ),
        Command(
            "slower",
            "Slower",
            partial(playback.change_speed, -1),
            keys=("Down",),
            enabled=activity.allows_playback,
        ),
    ]


def _routes(session: Session) -> list[Command]:
    stage, shortest = session.stage, session.stage.shortest
    can_page = shortest is not None and (shortest.total or 0) > 1
    return [
        Command(
            "next-route",
            "Next route",
            partial(stage.turn_route, 1),
            keys=("]",),
            enabled=can_page,
            repeats=True,
        ),
        Command(
            "previous-route",
            "Previous route",
            partial(stage.turn_route, -1),
            keys=("[",),
            enabled=can_page,
            repeats=True,
        ),
    ]


def _projector(session: Session) -> list[Command]:
    projector = session.projector
    return [
        Command(
            "present",
            "Present",
            partial(projector.present, not projector.is_presenting),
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
    activity = session.activity
    has_board = not activity.summary()

    def point(arrow: str) -> Command:
        """With nothing to play, as in Practice, the arrow needs no Shift."""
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
        Command("fit", "Fit the search", session.stage.fit, keys=("F",)),
        Command(
            "light",
            "Light each layer in turn",
            pointer.light_next_layer,
            keys=("N",),
            enabled=_can_play(session),
            repeats=True,
        ),
    ]


def _editing(session: Session) -> list[Command]:
    board_editor, can_edit = session.board_editor, session.activity.allows_editing
    has_walls = bool(session.stage.scene.board.blocked)

    def tool(name: str, label: str, which: Tool, key: str) -> Command:
        run = partial(board_editor.toggle, which)
        return Command(
            name, label, run, keys=(key,), enabled=can_edit, checked=board_editor.tool is which
        )

    return [
        tool("walls", "Paint walls", Tool.WALLS, "W"),
        tool("place-start", "Place the start", Tool.START, "O"),
        Command(
            "undo",
            "Undo",
            board_editor.undo,
            keys=("Ctrl+Z",),
            hint="Undo a board change",
            enabled=can_edit and board_editor.can_undo,
            repeats=True,
        ),
        Command("clear", "Clear walls", board_editor.clear_walls, enabled=can_edit and has_walls),
    ]


def _on_the_board(session: Session) -> list[Command]:
    all_routes = _switch(session, Show.ALL_ROUTES, "All shortest routes", "A")
    return [
        _switch(session, Show.LINKS, "Parent links", "V", hint="Links to each pad’s parent"),
        _switch(session, Show.CHEQUERED, "Chequered board", "X"),
        _switch(session, Show.ESTIMATES, "A*’s h on every pad", "I"),
        _switch(session, Show.MIRROR, "Mirror images", "M"),
        replace(all_routes, enabled=session.activity.allows_editing and bool(session.stage.runs)),
    ]


def _panels(session: Session, pointer: PointerActions) -> list[Command]:
    activity = session.activity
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
        *(_switch(session, panel.name, panel.label, panel.key, panel.hint) for panel in PANELS),
        _switch(session, Show.YIELDS, "Yield lines", "Y", hint="The source’s yield lines"),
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
    activity = session.activity
    is_practice = activity.seed is not None
    practise = partial(lessons.SessionHost(session).practise, activity.topic)
    return [
        Command("course", "Start the course", partial(lessons.start_course, session), keys=("L",)),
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
        Command("check", "Check a solution…", partial(checking.choose_solution, session)),
        Command("check-class", "Check a class…", partial(checking.choose_class, session)),
    ]


def _files(session: Session) -> list[Command]:
    activity, scene, can_play = session.activity, session.stage.scene, _can_play(session)
    can_save = activity.allows_editing and bool(scene.target or scene.board.blocked)
    in_lesson = activity.lesson is not None
    export = partial(saving.export, session)
    return [
        Command(
            "open",
            "Open…",
            partial(opening.choose_file, session),
            keys=("Ctrl+O",),
            hint="Open a scene or lesson",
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
        Command(
            "copy-lesson",
            "Save a copy of this lesson…",
            partial(authoring.save_lesson_copy, session),
            enabled=in_lesson,
        ),
        Command(
            "handout",
            "A handout of this lesson…",
            partial(saving.export_handout, session),
            enabled=in_lesson,
        ),
        Command(
            "worksheet", "A worksheet, with answers…", partial(saving.export_worksheet, session)
        ),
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
            "help",
            "Help",
            partial(_show_main_keys, session, pointer),
            keys=keys_for(*HELP_KEYS, mac="?"),
        ),
        Command("quit", "Quit", partial(guarding.quit_app, session), keys=("Ctrl+Q",)),
    ]


def _show_main_keys(session: Session, pointer: PointerActions) -> None:
    """Opens the help on the few keys that matter, with a button for all of them."""
    popups, table = session.popups, commands(session, pointer)
    close = replace(popups.cancel, label="Close")
    every_key = Help(_groups(session, pointer), choices=[close])
    more = Command("all-keys", "All keys", partial(popups.ask, every_key))
    groups = {heading: [table[name] for name in names] for heading, names in MAIN_KEYS.items()}
    popups.ask(Help(groups, choices=[more, close]))
