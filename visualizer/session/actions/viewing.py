"""Gathers the view of a session, with a command behind each of its controls."""

from copy import copy
from dataclasses import replace
from functools import partial

from visualizer.controls.command import Column, Command
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Unit
from visualizer.session.actions.menus import MENUS, SEARCH_MENUS
from visualizer.session.actions.table import Commands
from visualizer.session.actions.targets import target_text
from visualizer.session.board_editor import ADVICE
from visualizer.session.session import Session
from visualizer.session.view import Controls, Motion, Note, Pointed, TopBar, Transport, View
from visualizer.teaching.activities.base import Activity
from visualizer.words import NAME, at, count

FIRST_TARGETS = ((1, 0), (7, 4), (150, 90))


def motion_of(stage: Stage, pointed: Pointed) -> Motion:
    """What the boards and the timeline show now."""
    return Motion(
        pictures=stage.pictures(),
        flight=stage.flight,
        timeline=stage.playback.timeline,
        position=stage.playback.position,
        pointed=pointed,
    )


def view_without_controls(activity: Activity) -> View:
    """What an exported picture shows."""
    stage = activity.stage
    return View(
        scene=stage.scene,
        pictures=stage.pictures(),
        sentence=activity.sentence,
        banner=activity.banner(),
        notes=[Note(activity.remark)] if activity.remark else [],
        is_waiting=stage.playback.is_waiting,
        values=stage.values(),
        curves=stage.curves(),
        overlay=activity.overlay(),
        feedback=activity.feedback(),
        summary=activity.summary(),
        table=activity.table(),
        holds_answer=activity.holds_answer,
    )


def view_of(session: Session, commands: Commands, pointed: Pointed) -> View:
    """What the window shows."""
    view = view_without_controls(session.activity)
    advice = ADVICE.get(session.board_editor.tool)
    if advice:
        done = Command("tool-done", "Done", session.board_editor.put_down, keys=("Esc",))
        view.notes.insert(0, Note(text=advice, command=done))
    return view._replace(pointed=pointed, controls=_controls(session, commands))


def _controls(session: Session, commands: Commands) -> Controls:
    """Everything in the window that can be pressed or typed in."""
    pickers = [_picker(session, pane) for pane in range(len(session.stage.scene.methods))]
    return Controls(
        commands=commands,
        top_bar=_top_bar(session, commands, pickers),
        transport=_transport(session, commands),
        pickers=pickers,
        examples=_examples(session),
        notice=_notice(session),
        menu=_menu(session, commands),
        dialog=session.popups.dialog,
        is_awake=session.projector.shows_controls,
    )


def _notice(session: Session) -> Note | None:
    """The card for the notice on show, if there is one."""
    notice = session.popups.notice
    if notice is None:
        return None
    dismiss = Command("dismiss-notice", "Dismiss", session.popups.clear_notice)
    return Note(text=notice.text, command=dismiss, is_error=notice.is_error)


def _menu(session: Session, commands: Commands) -> tuple[str, list[Column]] | None:
    """The name of the open menu's button, and the menu's columns."""
    popups = session.popups
    if not popups.menu:
        return None
    build_menu = MENUS[popups.menu]
    return f"menu-{popups.main_menu}", build_menu(session, commands)


def title_of(session: Session) -> str:
    """The window's title, which gives the result once the search has played."""
    if not session.stage.playback.at_end or not session.activity.allows_playback:
        return NAME
    lens = session.stage.lenses[0]
    run = lens.run
    result = lens.failure() if run.hops is None else count(run.hops, "hop").replace(",", "")
    if run.missed and lens.board.storms:
        cost = "" if run.cost is None else f"cost {run.cost}; "
        result += f" ({cost}the cheapest is {run.cheapest})"
    elif run.missed:
        result += f" (the fewest is {run.fewest})"
    return f"{NAME} - {lens.problem.target}: {result}"


def _picker(session: Session, pane: int) -> Command:
    """The button that names a pane's search, and opens the menu of searches."""
    stage = session.stage
    activity = session.activity
    search = stage.runs[pane].search if stage.runs else stage.scene.methods[pane].search
    enabled = activity.allows_editing if pane == 0 else activity.allows_playback
    hint = "Choose the search and its pruning"
    return session.popups.opener(SEARCH_MENUS[pane], search.title, hint=hint, enabled=enabled)


def _examples(session: Session) -> list[Command]:
    """A button for each of the targets to try first."""
    if not session.activity.allows_editing:
        return []
    board = session.stage.scene.board
    return [
        Command(
            name=f"example-{pad[0]}",
            label=at(pad),
            run=partial(session.activity.choose, pad),
            enabled=board.is_free(pad),
        )
        for pad in FIRST_TARGETS
    ]


def _top_bar(session: Session, commands: Commands, pickers: list[Command]) -> TopBar:
    """The bar along the top. With nothing to play, it has only its right-hand buttons."""
    activity = session.activity
    right = _right_buttons(session, commands)
    if not activity.allows_playback:
        return TopBar(target=None, target_text="", left=[], right=right)
    board = session.popups.opener(
        "board",
        "Board",
        hint="Walls, storms, a maze, edges and hops",
        enabled=activity.allows_editing,
    )
    left = [commands["compare"], board]
    if len(pickers) == 1 and activity.allows_editing:
        # A mistake's name would answer a question about it.
        is_puzzle = activity.holds_answer and session.stage.scene.method.search.fault
        left.insert(0, replace(pickers[0], label="Search") if is_puzzle else pickers[0])
    return TopBar(
        target=copy(session.target_field), target_text=target_text(session), left=left, right=right
    )


def _right_buttons(session: Session, commands: Commands) -> list[Command]:
    """The buttons at the right of the top bar. In Present, the way out replaces the help."""
    popups = session.popups
    if session.projector.is_presenting:
        last = replace(commands["present"], label="Esc", hint="Leave Present", checked=None)
    else:
        last = replace(commands["help"], label="?", hint="Help")
    return [
        popups.opener("lessons", "Lessons"),
        commands["practice"],
        popups.opener("file", "File"),
        popups.opener("view", "View"),
        last,
    ]


def _transport(session: Session, commands: Commands) -> Transport:
    """The playback controls."""
    playback = session.stage.playback
    speed = session.popups.opener("speed", f"{playback.speed:g}×", hint="Playback speed  ·  ↑ ↓")
    return Transport(
        commands=commands,
        is_moving=playback.is_playing or playback.is_waiting,
        at_end=playback.at_end,
        units=[_unit_button(session.stage, unit) for unit in Unit],
        speed=speed,
    )


def _unit_button(stage: Stage, unit: Unit) -> Command:
    """The button that steps by `unit`. A search on its own gives its word for a layer."""
    word = unit.value
    if unit is Unit.LAYER and len(stage.lenses) == 1:
        word = stage.lenses[0].round_word
    return Command(
        name=f"unit-{unit}",
        label=word if " " in word else word.title(),
        run=partial(stage.playback.set_unit, unit),
        keys=("S",),
        hint=f"Step one {word} at a time",
        checked=stage.playback.unit is unit,
    )
