"""Gathers the view of a session, with a command behind each of its controls."""

from copy import copy
from dataclasses import replace
from functools import partial

from solver.named_graph import NamedGraph
from visualizer.controls.command import Column, Command
from visualizer.replay.recording.replay import Values
from visualizer.replay.stage.picture import Picture, with_code
from visualizer.replay.stage.stage import Stage
from visualizer.replay.veil import veiled_curve, veiled_picture, veiled_table
from visualizer.scene import Show, Unit
from visualizer.session.actions.choose_search import box_switch, search_with_no_box
from visualizer.session.actions.graphs import edit_bar
from visualizer.session.actions.menus import MENUS, SEARCH_MENUS
from visualizer.session.actions.table import Commands
from visualizer.session.actions.targets import target_text
from visualizer.session.board_editor import ADVICE
from visualizer.session.session import Session
from visualizer.session.view import (
    Contents,
    Controls,
    Motion,
    Note,
    Pointed,
    TopBar,
    Transport,
    View,
)
from visualizer.teaching.activities.base import Activity
from visualizer.words import NAME, at, count, in_terms_of, short_name

FIRST_TARGETS = ((1, 0), (7, 4), (150, 90))
OPEN_TARGET = (48, 20)  # With no box, the layers round the start grow into an octagon.


def contents_of(activity: Activity) -> Contents:
    """What there is to make room for."""
    return Contents(
        scene=activity.stage.scene,
        banner=activity.banner(),
        plays=activity.allows_playback,
        has_welcome=activity.allows_editing,
        is_quiet=activity.is_quiet,
    )


def motion_of(activity: Activity, pointed: Pointed) -> Motion:
    """What the boards and the timeline show now."""
    stage = activity.stage
    timeline = stage.playback.timeline
    return Motion(
        pictures=_as_shown(stage.moving_pictures(), activity),
        flight=stage.flight,
        timeline=timeline,
        # They count the layers or the work to come, so an open question must do without them.
        ticks=timeline.ticks if timeline and not activity.veil else _no_ticks,
        place=stage.playback.position if stage.reduces_motion else stage.playback.playhead.place,
        pointed=pointed.or_else(activity.spotlight),
    )


def _no_ticks(most: int) -> list[tuple[float, str]]:
    return []


def _as_shown(pictures: list[Picture], activity: Activity) -> list[Picture]:
    """The pictures without what an open question hides, or what a slide does not point at."""
    spotlight = activity.spotlight
    shows_routes = not spotlight or not spotlight.lights_pads or spotlight.is_route

    def shown(picture: Picture) -> Picture:
        return veiled_picture(picture, activity.veil)._replace(shows_routes=shows_routes)

    return [picture.changed(shown) for picture in pictures]


def view_without_controls(activity: Activity) -> View:
    """What an exported picture shows."""
    stage = activity.stage
    pictures = _as_shown(stage.pictures(), activity)
    table = activity.table()
    curves = [
        meter.curve for meter in stage.workload.meters if stage.scene.panel.name == Show.GROWTH
    ]
    if activity.veil:
        curves = [
            veiled_curve(curve, lens.moment)
            for curve, lens in zip(curves, stage.lenses, strict=False)
        ]
    shows_values = stage.scene.panel.name == Show.CODE and not stage.playback.is_waiting
    return View(
        scene=stage.scene,
        pictures=pictures,
        sentence=activity.sentence,
        banner=activity.banner(),
        notes=[Note(activity.remark)] if activity.remark else [],
        is_waiting=stage.playback.is_waiting,
        values=with_code(pictures).values() if shows_values else Values(),
        curves=curves,
        overlay=activity.overlay(),
        feedback=activity.feedback(),
        summary=activity.summary(),
        table=veiled_table(table) if activity.veil else table,
        table_widths=tuple(tuple(sorted(column)) for column in zip(*table, strict=True)),
        pointed=Pointed().or_else(activity.spotlight),
    )


def view_of(session: Session, commands: Commands, pointed: Pointed) -> View:
    """What the window shows."""
    view = view_without_controls(session.activity)
    advice = ADVICE.get(session.board_editor.tool)
    if advice:
        done = Command("tool-done", "Done", session.board_editor.put_down, keys=("Esc",))
        view.notes.insert(0, Note(text=in_terms_of(view.scene.board, advice), command=done))
    if session.graph_editor.is_in_hand and view.scene.target is None:
        view = view._replace(
            sentence="Draw the graph. Then press Done, and click a vertex to search for it."
        )
    pointed = pointed.or_else(session.activity.spotlight)
    return view._replace(pointed=pointed, controls=_controls(session, commands, view.pictures))


def _controls(session: Session, commands: Commands, pictures: list[Picture]) -> Controls:
    """Everything in the window that can be pressed or typed in."""
    pickers = [_picker(session, pane, picture) for pane, picture in enumerate(pictures)]
    return Controls(
        commands=commands,
        top_bar=_top_bar(session, commands, pickers),
        transport=_transport(session, commands),
        pickers=pickers,
        examples=_examples(session),
        box_switch=None if session.popups.notice else box_switch(session.activity),
        edit_bar=edit_bar(session, commands),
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
    if run.missed:
        cost = f"cost {run.cost}; " if lens.board.has_costs and run.cost is not None else ""
        result += f" ({cost}{run.missed.claim})"
    return f"{NAME} - {lens.board.name_of(lens.problem.target)}: {in_terms_of(lens.board, result)}"


def _picker(session: Session, pane: int, picture: Picture) -> Command:
    """The button that names a pane's search, and opens the menu of searches."""
    activity = session.activity
    search = picture.lens.run.search if picture.lens else picture.scene.methods[pane].search
    enabled = activity.allows_editing if pane == 0 else activity.allows_playback
    hint = (
        "Choose the search" if picture.scene.board.is_graph else "Choose the search and its pruning"
    )
    return session.popups.opener(SEARCH_MENUS[pane], search.title, hint=hint, enabled=enabled)


def _examples(session: Session) -> list[Command]:
    """A button for each of the targets to try first."""
    if not session.activity.allows_editing:
        return []
    board = session.stage.scene.board
    choose = session.activity.choose
    if isinstance(board, NamedGraph):
        return [
            Command(f"example-{pad[0]}", short_name(board, pad), partial(choose, pad))
            for pad in list(board.pads.values())[-len(FIRST_TARGETS) :]
        ]
    examples = [
        Command(f"example-{pad[0]}", at(pad), partial(choose, pad), enabled=board.is_free(pad))
        for pad in FIRST_TARGETS
    ]
    spread = partial(search_with_no_box, session.activity, OPEN_TARGET)
    label = "Let it spread with no box"
    return [*examples, Command("example-open", label, spread, enabled=board.is_free(OPEN_TARGET))]


def _top_bar(session: Session, commands: Commands, pickers: list[Command]) -> TopBar:
    """The bar along the top. With nothing to play, it has only its right-hand buttons."""
    activity = session.activity
    right = _right_buttons(session, commands)
    if not activity.allows_playback:
        return TopBar(target=None, target_text="", target_prompt="", left=[], right=right)
    is_graph = session.stage.scene.board.is_graph
    board = session.popups.opener(
        "board",
        "Board",
        hint="Edit this graph, or choose another" if is_graph else "Walls, storms, a maze, graphs",
        enabled=activity.allows_editing,
    )
    left = [commands["compare"], board]
    if len(pickers) == 1 and activity.allows_editing:
        left.append(pickers[0])  # It comes and goes, and its width changes, so it stands last.
    field = copy(session.target_field)
    if is_graph:
        field = replace(field, hint="Type the name of a vertex  ·  T")
    return TopBar(
        target=field,
        target_text=target_text(session),
        target_prompt="name" if is_graph else "x, y",
        left=left,
        right=right,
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
    word = in_terms_of(stage.scene.board, unit.value)
    if unit is Unit.LAYER and len(stage.lenses) == 1:
        word = stage.lenses[0].round_word
    return Command(
        name=f"unit-{unit}",
        label=word if " " in word else word.title(),
        run=partial(stage.playback.set_pace, unit, is_even=True),
        keys=("S",),
        hint=f"Step one {word} at a time",
        checked=stage.playback.unit is unit,
    )
