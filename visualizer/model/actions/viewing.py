"""Gathers the view of a session, with a command behind each of its controls."""

from dataclasses import replace
from functools import partial

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.model.actions.menus import MENUS, SEARCH_MENUS
from visualizer.model.actions.table import Commands
from visualizer.model.activities.base import Activity
from visualizer.model.board_editor import ADVICE
from visualizer.model.session import Session
from visualizer.model.view import Controls, Note, TopBar, Transport, View
from visualizer.scene import Unit
from visualizer.words import NAME, at, count

EXAMPLES = ((1, 0), (7, 4), (150, 90))


def view_without_controls(activity: Activity) -> View:
    stage = activity.stage
    notes = [Note(remark)] if (remark := activity.remark) else []
    shown = stage.scene, stage.pictures(), activity.sentence, activity.banner(), notes
    own = activity.overlay(), activity.feedback(), activity.summary(), activity.hides_fault
    return View(*shown, stage.playback.is_waiting, *own)


def view_of(session: Session, commands: Commands) -> View:
    view, board_editor, popups = (
        view_without_controls(session.activity),
        session.board_editor,
        session.popups,
    )
    if advice := ADVICE.get(board_editor.tool):
        view.notes.insert(
            0, Note(advice, Command("tool-done", "Done", board_editor.put_down, ("Esc",)))
        )
    pickers = [_picker(session, pane) for pane in range(len(view.pictures))]
    dismiss, notice = Command("dismiss-notice", "Dismiss", popups.clear_notice), popups.notice
    controls = Controls(
        commands,
        _top_bar(session, commands, pickers),
        _transport(session, commands),
        pickers,
        [_example(session, pad) for pad in EXAMPLES if session.activity.allows_editing],
        Note(notice.text, dismiss, notice.is_error) if notice else None,
        (f"menu-{popups.main_menu}", MENUS[popups.menu](session, commands))
        if popups.menu
        else None,
        popups.dialog,
        session.projector.shows_controls,
    )
    return view._replace(controls=controls, edition=session.edition)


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
    return TopBar(session.target_field, session.target_text, left, right)


def _transport(session: Session, commands: Commands) -> Transport:
    playback, lenses = session.stage.playback, session.stage.lenses
    words = {Unit.LAYER: lenses[0].round_word} if len(lenses) == 1 else {}

    def unit_button(unit: Unit) -> Command:
        word = words.get(unit, unit.value)
        label, hint = word if " " in word else word.title(), f"Step one {word} at a time"
        choose = partial(playback.set_unit, unit)
        return Command(f"unit-{unit}", label, choose, ("S",), hint, checked=playback.unit is unit)

    speed = session.popups.opener("speed", f"{playback.speed:g}×", "Playback speed  ·  ↑ ↓")
    playhead = playback.position, playback.is_playing or playback.is_waiting, playback.at_end
    return Transport(commands, playback.timeline, *playhead, list(map(unit_button, Unit)), speed)
