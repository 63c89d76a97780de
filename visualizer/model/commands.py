"""The one table of commands. It feeds the keyboard, the buttons, the tooltips and the help."""

from dataclasses import replace
from functools import partial

from solver.board import Pad
from visualizer.model import opening, saving, searching
from visualizer.model.activity import Activity
from visualizer.model.command import Command, Test, Verb
from visualizer.model.course import LessonPlayer, course
from visualizer.model.dialogs import Help
from visualizer.model.editor import Tool
from visualizer.model.pad_index import WORLD
from visualizer.model.practice import Practice
from visualizer.model.scene import Unit
from visualizer.model.session import Session

ZOOM_NOTCH = 1.25
PAN_SHARE = 0.1
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}


def can_explore(session: Session) -> bool:
    return session.activity.allows_playback


def can_play(session: Session) -> bool:
    return can_explore(session) and bool(session.stage.runs)


def can_edit(session: Session) -> bool:
    return session.activity.allows_editing


def can_save(session: Session) -> bool:
    scene = session.stage.scene
    return can_edit(session) and bool(scene.target or scene.board.blocked)


def in_lesson(session: Session) -> bool:
    return isinstance(session.activity, LessonPlayer)


def can_page(session: Session) -> bool:
    book = session.stage.shown_book
    return book is not None and book.is_done and (book.routes.count or 0) > 1


def start_course(session: Session, first: int = 0) -> None:
    opening.start_lessons(session, list(course().values()), first)


def click_forward(session: Session) -> None:
    """On the first screen there is nothing to step through, so a clicker starts the course."""
    if session.stage.runs or type(session.activity) is not Activity:
        session.activity.click(1)
    else:
        start_course(session)


def toggle_practice(session: Session) -> None:
    session.begin(Activity if isinstance(session.activity, Practice) else Practice)


def next_unit(session: Session) -> None:
    units = list(Unit)
    playback = session.stage.playback
    playback.unit = units[(units.index(playback.unit) + 1) % len(units)]


def move_keyboard_pad(session: Session, move: Pad) -> None:
    scene = session.stage.scene
    x, y = session.keyboard_pad or scene.start
    pad = min(max(x + move[0], -WORLD), WORLD), min(max(y + move[1], -WORLD), WORLD)
    session.keyboard_pad, session.focus = pad, None
    session.stage.camera.reveal(pad)


def press_enter(session: Session) -> None:
    if session.keyboard_pad:
        session.choose(session.keyboard_pad)
    elif can_explore(session):
        session.edit_target()
    else:
        session.activity.click(1)


def pan(session: Session, move: Pad) -> None:
    camera = session.stage.camera
    camera.pan(-move[0] * camera.width * PAN_SHARE, move[1] * camera.height * PAN_SHARE)


def toggle_all_routes(session: Session) -> None:
    _toggle_overlay("all_routes")(session)
    if session.stage.scene.all_routes:
        session.stage.playback.go_to_end()


def _toggle_overlay(name: str) -> Verb:
    def toggle(session: Session) -> None:
        scene = session.stage.scene
        session.stage.scene = replace(scene, **{name: not getattr(scene, name)})  # type: ignore[arg-type]

    return toggle


def _overlay(name: str) -> Test:
    return lambda session: getattr(session.stage.scene, name)


def _on_activity(method: str) -> tuple[Verb, Test]:
    """A verb that only some activities have."""
    return lambda s: getattr(s.activity, method)(), lambda s: hasattr(s.activity, method)


def scroll_panel(session: Session, rows: int) -> None:
    session.code_scroll += 3 * rows
    session.list_scroll = max(session.list_scroll + rows, 0)


_reset, _has_reset = _on_activity("reset")
_reload, _has_reload = _on_activity("reload")

# fmt: off
_PLAYBACK = [
    Command("play", "Play", lambda s: s.stage.playback.toggle(), ("Space",), "Play or pause",
            can_play),
    Command("forward", "Step forward", lambda s: s.stage.playback.step(1), ("Right",),
            enabled=can_play, repeats=True),
    Command("back", "Step back", lambda s: s.stage.playback.step(-1), ("Left",),
            enabled=can_play, repeats=True),
    Command("slide-on", "Next", click_forward, ("PageDown",),
            "Clicker: step, or go on", repeats=True),
    Command("slide-back", "Back", lambda s: s.activity.click(-1), ("PageUp",),
            "Clicker: go back", repeats=True),
    Command("start", "Go to the start", lambda s: s.stage.playback.go_to(0), ("Home",),
            enabled=can_play),
    Command("end", "Go to the end", lambda s: s.stage.playback.go_to_end(), ("End",),
            enabled=can_play),
    Command("unit", "Step by hop, pad or layer", next_unit, ("S",), enabled=can_explore),
    Command("faster", "Faster", lambda s: s.stage.playback.change_speed(1), ("Up",)),
    Command("slower", "Slower", lambda s: s.stage.playback.change_speed(-1), ("Down",)),
    Command("next-route", "Next route", lambda s: s.stage.turn_route(1), ("]",),
            enabled=can_page, repeats=True),
    Command("previous-route", "Previous route", lambda s: s.stage.turn_route(-1), ("[",),
            enabled=can_page, repeats=True),
]
_BOARD = [
    Command("target", "Type a target", Session.edit_target, ("T",), enabled=can_explore),
    *(Command(f"point-{key}", "Point at a pad", partial(move_keyboard_pad, move=move),
              (f"Shift+{key}",), repeats=True) for key, move in ARROWS.items()),
    Command("enter", "Click that pad", press_enter, ("Enter",)),
    *(Command(f"pan-{key}", "Pan", partial(pan, move=move), (f"Ctrl+{key}",), repeats=True)
      for key, move in ARROWS.items()),
    Command("zoom-in", "Zoom in", lambda s: s.stage.camera.zoom(ZOOM_NOTCH, s.pointer), ("+",),
            repeats=True),
    Command("zoom-out", "Zoom out", lambda s: s.stage.camera.zoom(1 / ZOOM_NOTCH, s.pointer),
            ("-",), repeats=True),
    Command("fit", "Fit the search", lambda s: s.stage.fit(), ("F",)),
    Command("walls", "Paint walls", lambda s: s.editor.toggle(Tool.WALLS), ("W",),
            enabled=can_edit, checked=lambda s: s.editor.tool is Tool.WALLS),
    Command("place-start", "Place the start", lambda s: s.editor.toggle(Tool.START), ("O",),
            enabled=can_edit, checked=lambda s: s.editor.tool is Tool.START),
    Command("undo", "Undo", lambda s: s.editor.undo(), ("Ctrl+Z",), "Undo a board change",
            lambda s: can_edit(s) and s.editor.can_undo, repeats=True),
    Command("clear", "Clear walls", lambda s: s.editor.clear_walls(),
            enabled=lambda s: can_edit(s) and s.stage.scene.board.blocked),
    Command("mirror", "Mirror images", _toggle_overlay("mirror"), ("M",),
            enabled=can_explore, checked=_overlay("mirror")),
    Command("all-routes", "All shortest routes", toggle_all_routes, ("A",),
            enabled=lambda s: can_play(s) and can_edit(s), checked=_overlay("all_routes")),
]
_WINDOW = [
    Command("compare", "Compare", searching.toggle_compare, ("C",), "Two searches side by side",
            can_explore, _overlay("rival")),
    Command("code", "Code", _toggle_overlay("code"), ("K",), "The search’s source",
            can_explore, _overlay("code")),
    Command("scroll-on", "Scroll the panel", partial(scroll_panel, rows=1), ("Shift+PageDown",),
            repeats=True),
    Command("scroll-back", "Scroll the panel", partial(scroll_panel, rows=-1), ("Shift+PageUp",),
            repeats=True),
    Command("course", "Start the course", start_course, ("L",)),
    Command("practice", "Practice", toggle_practice, ("P",), "Practice questions",
            checked=lambda s: isinstance(s.activity, Practice)),
    Command("slide-reset", "Back to the slide", _reset, enabled=_has_reset),
    Command("reload", "Reload", _reload, ("R",), "Reload your solution", _has_reload),
    Command("leave", "Leave", lambda s: s.begin(Activity), hint="Back to exploring"),
    Command("open", "Open…", opening.choose_file, ("Ctrl+O",), "Open a scene or lesson"),
    Command("save", "Save scene…", saving.save, ("Ctrl+S",), "Save the scene", can_save),
    Command("add-slide", "Add to a lesson…", saving.add_to_lesson, enabled=can_save),
    Command("copy-lesson", "Save a copy of this lesson…", saving.save_lesson_copy,
            enabled=in_lesson),
    Command("png", "Export this moment as PNG…", lambda s: saving.export(s, ".png"),
            enabled=can_play),
    Command("gif", "Export the run as GIF…", lambda s: saving.export(s, ".gif"),
            enabled=can_play),
    Command("check", "Check a solution…", opening.choose_solution),
    Command("dark", "Dark theme", lambda s: s.preferences.toggle("dark"), ("D",),
            checked=lambda s: s.preferences.dark),
    Command("large", "Larger text", lambda s: s.preferences.toggle("large_text"), ("G",),
            checked=lambda s: s.preferences.large_text),
    Command("fullscreen", "Fullscreen", lambda s: setattr(s, "is_fullscreen", not s.is_fullscreen),
            ("F11",), checked=lambda s: s.is_fullscreen),
    Command("help", "Help", lambda s: s.ask(Help()), ("F1", "?", "H")),
    Command("quit", "Quit", opening.quit_app, ("Ctrl+Q",)),
]
# fmt: on

GROUPS = {"Playback": _PLAYBACK, "Board": _BOARD, "Window": _WINDOW}
COMMANDS = {command.name: command for group in GROUPS.values() for command in group}
BY_KEY = {key: command for command in COMMANDS.values() for key in command.keys}
