"""The one table of commands. It feeds the keyboard, the buttons, the tooltips and the help."""

from functools import partial
from typing import Protocol

from solver.board import Pad
from visualizer.controls.command import Command, keys_for
from visualizer.controls.dialogs import Help
from visualizer.model.actions import authoring, checking, choose_search, opening, saving
from visualizer.model.activities.base import RELOAD
from visualizer.model.editor import Tool
from visualizer.model.scene import Show
from visualizer.model.session import Session

HELP_KEYS = ("F1", "?", "H")
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}

Commands = dict[str, Command]


class Pointer(Protocol):
    """What the window's input does for the commands that depend on where the user is pointing."""

    def point(self, move: Pad) -> None: ...
    def pan(self, move: Pad) -> None: ...
    def zoom(self, notches: float) -> None: ...
    def scroll(self, notches: float) -> None: ...
    def enter(self) -> None: ...
    def light_next_layer(self) -> None: ...


def commands(session: Session, pointer: Pointer) -> Commands:
    """By name. An activity's own commands join those that are always there."""
    table = [one for group in _groups(session, pointer).values() for one in group]
    return {one.name: one for one in [*table, *session.activity.commands()]}


def _groups(session: Session, pointer: Pointer) -> dict[str, list[Command]]:
    return {
        "Playback": _playback(session),
        "Board": _board(session, pointer),
        "Window": _window(session, pointer),
    }


def _switch(session: Session, show: Show, label: str, key: str, hint: str = "") -> Command:
    stage, enabled = session.stage, session.activity.allows_playback
    toggle, is_on = partial(stage.toggle, show), show in stage.scene.shown
    return Command(show.replace("_", "-"), label, toggle, (key,), hint, enabled, is_on)


# fmt: off
def _playback(session: Session) -> list[Command]:
    activity, stage = session.activity, session.stage
    playback, shortest = stage.playback, stage.shortest
    can_play = activity.allows_playback and bool(session.stage.runs)
    can_page = shortest is not None and shortest.is_done and (shortest.tally.count or 0) > 1
    projector = session.projector
    on = partial(opening.start_course, session) if activity.is_idle else partial(activity.click, 1)
    return [
        Command("play", "Play", playback.toggle, ("Space",), "Play or pause", can_play),
        Command("forward", "Step forward", lambda: playback.step(1), ("Right",),
                enabled=can_play, repeats=True),
        Command("back", "Step back", lambda: playback.step(-1), ("Left",),
                enabled=can_play, repeats=True),
        Command("slide-on", "Next", on, ("PageDown",), "Clicker: step, or go on", repeats=True),
        Command("slide-back", "Back", lambda: activity.click(-1), ("PageUp",), "Clicker: go back",
                repeats=True),
        Command("start", "Go to the start", lambda: playback.go_to(0), ("Home",), enabled=can_play),
        Command("end", "Go to the end", playback.go_to_end, ("End",), enabled=can_play),
        Command("unit", "Step by hop, pad or layer", playback.next_unit, ("S",),
                enabled=activity.allows_playback),
        Command("faster", "Faster", lambda: playback.change_speed(1), ("Up",)),
        Command("slower", "Slower", lambda: playback.change_speed(-1), ("Down",)),
        Command("next-route", "Next route", lambda: stage.turn_route(1), ("]",),
                enabled=can_page, repeats=True),
        Command("previous-route", "Previous route", lambda: stage.turn_route(-1), ("[",),
                enabled=can_page, repeats=True),
        Command("present", "Present", lambda: projector.present(not projector.is_presenting),
                keys_for("F5", mac="Ctrl+Enter"), "Present to a class",
                checked=projector.is_presenting),
        Command("blank", "Blank the screen, in Present", projector.toggle_blank, (".", "B"),
                enabled=projector.is_presenting),
        Command("fullscreen", "Fullscreen", projector.toggle_fullscreen,
                keys_for("F11", mac="Ctrl+F"), checked=projector.is_fullscreen),
    ]


def _board(session: Session, pointer: Pointer) -> list[Command]:
    stage, editor, can_edit = session.stage, session.editor, session.activity.allows_editing
    all_routes = _switch(session, Show.ALL_ROUTES, "All shortest routes", "A")
    return [
        Command("target", "Type a target", session.edit_target, ("T",),
                enabled=session.activity.allows_playback),
        *(Command(f"point-{key}", "Point at a pad", partial(pointer.point, move),
                  (f"Shift+{key}",), repeats=True) for key, move in ARROWS.items()),
        Command("enter", "Click that pad", pointer.enter, ("Enter",)),
        *(Command(f"pan-{key}", "Pan", partial(pointer.pan, move), (f"Ctrl+{key}",), repeats=True)
          for key, move in ARROWS.items()),
        Command("zoom-in", "Zoom in", lambda: pointer.zoom(1), ("+",), repeats=True),
        Command("zoom-out", "Zoom out", lambda: pointer.zoom(-1), ("-",), repeats=True),
        Command("fit", "Fit the search", stage.fit, ("F",)),
        Command("walls", "Paint walls", lambda: editor.toggle(Tool.WALLS), ("W",),
                enabled=can_edit, checked=editor.tool is Tool.WALLS),
        Command("place-start", "Place the start", lambda: editor.toggle(Tool.START), ("O",),
                enabled=can_edit, checked=editor.tool is Tool.START),
        Command("undo", "Undo", editor.undo, ("Ctrl+Z",), "Undo a board change",
                can_edit and editor.can_undo, repeats=True),
        Command("clear", "Clear walls", editor.clear_walls,
                enabled=can_edit and bool(stage.scene.board.blocked)),
        Command("light", "Light each layer in turn", pointer.light_next_layer, ("N",),
                enabled=session.activity.allows_playback and bool(stage.runs), repeats=True),
        _switch(session, Show.LINKS, "Parent links", "V", "Where each pad came from"),
        _switch(session, Show.CHEQUERED, "Chequered board", "X"),
        _switch(session, Show.ESTIMATES, "A*’s h on every pad", "I"),
        _switch(session, Show.MIRROR, "Mirror images", "M"),
        all_routes._replace(enabled=can_edit and bool(stage.runs)),
    ]


def _window(session: Session, pointer: Pointer) -> list[Command]:
    activity, scene, popups = session.activity, session.stage.scene, session.popups
    settings, change = session.settings, session.change_settings
    dark, large = settings.dark, session.looks.large_text
    can_play = activity.allows_playback and bool(session.stage.runs)
    can_save = activity.allows_editing and bool(scene.target or scene.board.blocked)
    is_practice = activity.seed is not None
    practise = partial(opening.Host(session).practise, activity.topic)
    return [
        Command("compare", "Compare", lambda: choose_search.toggle_compare(activity), ("C",),
                "Two searches side by side", activity.allows_playback, scene.rival is not None),
        _switch(session, Show.TREE, "Tree", "E", "The search tree"),
        _switch(session, Show.CODE, "Code", "K", "The search’s source"),
        _switch(session, Show.YIELDS, "Yield lines", "Y", "The source’s yield lines"),
        _switch(session, Show.FRONTIER, "Waiting pads, in Present too", "Q"),
        Command("scroll-on", "Scroll the panel", lambda: pointer.scroll(1), ("Shift+PageDown",),
                repeats=True),
        Command("scroll-back", "Scroll the panel", lambda: pointer.scroll(-1), ("Shift+PageUp",),
                repeats=True),
        Command("course", "Start the course", lambda: opening.start_course(session), ("L",)),
        Command("practice", "Practice", session.leave if is_practice else practise, ("P",),
                "Practice questions", checked=is_practice),
        RELOAD,
        Command("leave", "Leave", lambda: opening.leave(session), hint="Back to where you were"),
        Command("open", "Open…", lambda: opening.choose_file(session), ("Ctrl+O",),
                "Open a scene or lesson"),
        Command("save", "Save scene…", lambda: saving.save(session), ("Ctrl+S",), "Save the scene",
                can_save),
        Command("add-slide", "Add to a lesson…", lambda: authoring.add_to_lesson(session),
                enabled=can_save),
        Command("copy-lesson", "Save a copy of this lesson…",
                lambda: authoring.save_lesson_copy(session), enabled=activity.lesson is not None),
        Command("handout", "A handout of this lesson…", lambda: saving.export_handout(session),
                enabled=activity.lesson is not None),
        Command("worksheet", "A worksheet, with answers…",
                lambda: saving.export_worksheet(session)),
        Command("png", "This moment as PNG…",
                lambda: saving.export(session, "Export this moment", ".png"), enabled=can_play),
        Command("bare", "The picture alone…", lambda: saving.export_bare(session),
                enabled=can_play),
        Command("gif", "The whole run as GIF…",
                lambda: saving.export(session, "Export the whole run", ".gif"), enabled=can_play),
        Command("check", "Check a solution…", lambda: checking.choose_solution(session)),
        Command("check-class", "Check a class…", lambda: checking.choose_class(session)),
        Command("dark", "Dark theme", lambda: change(settings._replace(dark=not dark)), ("D",),
                checked=dark),
        Command("large", "Larger text", lambda: change(settings._replace(large_text=not large)),
                ("G",), "", not session.projector.is_presenting, large),
        Command("help", "Help", lambda: popups.ask(Help(_groups(session, pointer), popups.cancel)),
                keys_for(*HELP_KEYS, mac="?")),
        Command("quit", "Quit", lambda: opening.quit_app(session), ("Ctrl+Q",)),
    ]
# fmt: on
