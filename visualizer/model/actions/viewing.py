"""Gathers the view of a session, with a command behind each of its controls."""

from copy import copy
from dataclasses import replace
from functools import partial

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.model.actions.menus import MENUS, SEARCH_MENUS
from visualizer.model.actions.table import Commands
from visualizer.model.actions.targets import target_text
from visualizer.model.activities.base import Activity
from visualizer.model.board_editor import ADVICE
from visualizer.model.session import Session
from visualizer.model.stage.stage import Stage
from visualizer.model.view import Controls, Motion, Note, Pointed, TopBar, Transport, View
from visualizer.scene import Unit
from visualizer.words import NAME, at, count

EXAMPLES = ((1, 0), (7, 4), (150, 90))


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
        overlay=activity.overlay(),
        feedback=activity.feedback(),
        summary=activity.summary(),
        hides_fault=activity.hides_fault,
    )


def view_of(session: Session, commands: Commands, pointed: Pointed) -> View:
    """What the window shows."""
    view = view_without_controls(session.activity)
    if advice := ADVICE.get(session.board_editor.tool):
        done = Command("tool-done", "Done", session.board_editor.put_down, keys=("Esc",))
        view.notes.insert(0, Note(advice, done))
    return view._replace(pointed=pointed, controls=_controls(session, commands))


def _controls(session: Session, commands: Commands) -> Controls:
    popups = session.popups
    pickers = [_picker(session, pane) for pane in range(len(session.stage.scene.methods))]
    notice = menu = None
    if popups.notice:
        dismiss = Command("dismiss-notice", "Dismiss", popups.clear_notice)
        notice = Note(popups.notice.text, dismiss, is_error=popups.notice.is_error)
    if popups.menu:
        menu = f"menu-{popups.main_menu}", MENUS[popups.menu](session, commands)
    return Controls(
        commands=commands,
        top_bar=_top_bar(session, commands, pickers),
        transport=_transport(session, commands),
        pickers=pickers,
        examples=[_example(session, pad) for pad in EXAMPLES if session.activity.allows_editing],
        notice=notice,
        menu=menu,
        dialog=popups.dialog,
        is_awake=session.projector.shows_controls,
    )


def title_of(session: Session) -> str:
    if not session.stage.playback.at_end or not session.activity.allows_playback:
        return NAME
    lens = session.stage.lenses[0]
    run = lens.run
    result = lens.failure() if run.hops is None else count(run.hops, "hop").replace(",", "")
    truth = f" (the fewest is {run.fewest})" if run.missed else ""
    return f"{NAME} - {lens.problem.target}: {result}{truth}"


def _picker(session: Session, pane: int) -> Command:
    stage, activity = session.stage, session.activity
    search = stage.runs[pane].search if stage.runs else stage.scene.methods[pane].search
    enabled = activity.allows_playback if pane else activity.allows_editing
    hint = "Choose the search and its pruning"
    return session.popups.opener(SEARCH_MENUS[pane], search.title, hint, enabled)


def _example(session: Session, pad: Pad) -> Command:
    choose, is_free = partial(session.activity.choose, pad), session.stage.scene.board.is_free(pad)
    return Command(f"example-{pad[0]}", at(pad), choose, enabled=is_free)


def _top_bar(session: Session, commands: Commands, pickers: list[Command]) -> TopBar:
    activity, opener = session.activity, session.popups.opener
    lessons, file, view = (opener(name, name.title()) for name in ("lessons", "file", "view"))
    help_button = replace(commands["help"], label="?", hint="Help")
    leave_present = replace(commands["present"], label="Esc", hint="Leave Present", checked=None)
    last = leave_present if session.projector.is_presenting else help_button
    right = [lessons, commands["practice"], file, view, last]
    if not activity.allows_playback:
        return TopBar(None, "", [], right)
    picker = pickers if len(pickers) == 1 and activity.allows_editing else []
    board = opener("board", "Board", "Walls, edges and hop shapes", activity.allows_editing)
    left = [*picker, commands["compare"], board]
    return TopBar(copy(session.target_field), target_text(session), left, right)


def _transport(session: Session, commands: Commands) -> Transport:
    playback, lenses = session.stage.playback, session.stage.lenses
    words = {Unit.LAYER: lenses[0].round_word} if len(lenses) == 1 else {}

    def unit_button(unit: Unit) -> Command:
        word = words.get(unit, unit.value)
        label, hint = word if " " in word else word.title(), f"Step one {word} at a time"
        choose = partial(playback.set_unit, unit)
        return Command(f"unit-{unit}", label, choose, ("S",), hint, checked=playback.unit is unit)

    speed = session.popups.opener("speed", f"{playback.speed:g}×", "Playback speed  ·  ↑ ↓")
    return Transport(
        commands=commands,
        is_moving=playback.is_playing or playback.is_waiting,
        at_end=playback.at_end,
        units=[unit_button(unit) for unit in Unit],
        speed=speed,
    )
