"""Gathers the view of a session, with a command behind each of its controls."""

from dataclasses import replace
from functools import partial

from visualizer.controls.command import Column, Command, Note
from visualizer.replay.stage.picture import Picture, with_code
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Cells, Show, Unit
from visualizer.session.actions.action import Commands, add_ons
from visualizer.session.actions.choose_search import box_switch
from visualizer.session.actions.graphs import edit_bar
from visualizer.session.actions.menus import SEARCH_MENUS, builder_of
from visualizer.session.actions.table import listed_in
from visualizer.session.actions.targets import board_actions, target_text
from visualizer.session.activity import Activity
from visualizer.session.board_editor import ADVICE
from visualizer.session.session import Session
from visualizer.session.view import Contents, Controls, Motion, PlaybackBar, Pointed, TopBar, View
from visualizer.words import NAME


def contents_of(activity: Activity) -> Contents:
    return Contents(
        scene=activity.stage.scene,
        banner=activity.banner(),
        plays=activity.allows_playback,
        has_welcome=activity.allows_editing,
        is_quiet=activity.is_quiet,
        has_default_panel=activity.has_default_panel,
    )


def motion_of(activity: Activity, pointed: Pointed) -> Motion:
    stage = activity.stage
    timeline = stage.playback.timeline
    return Motion(
        pictures=_as_shown(stage.moving_pictures(), activity),
        flight=stage.flight,
        timeline=timeline,
        # They count the layers or the work to come, so an open question must do without them.
        ticks=timeline.ticks if timeline and not activity.hides_answer else _no_ticks,
        place=stage.playback.position if stage.reduces_motion else stage.playback.playhead.place,
        pointed=pointed.or_else(activity.highlight),
    )


def _no_ticks(most: int) -> list[tuple[float, str]]:
    return []


def _as_shown(pictures: list[Picture], activity: Activity) -> list[Picture]:
    """The pictures without what an open question hides, or what a slide does not point at."""
    highlight = activity.highlight
    shows_routes = not highlight or not highlight.lights_pads or highlight.is_route

    def shown(picture: Picture) -> Picture:
        picture = activity.picture_as_shown(picture)
        return picture._replace(shows_routes=shows_routes and picture.shows_routes)

    return [picture.changed(shown) for picture in pictures]


def view_without_controls(activity: Activity) -> View:
    stage = activity.stage
    pictures = _as_shown(stage.pictures(), activity)
    table = activity.table()
    meters = stage.scheduler.meters if stage.scene.panel.name == Show.GROWTH else []
    curves = [
        activity.curve_as_shown(meter.curve, explainer.moment)
        for meter, explainer in zip(meters, stage.explainers, strict=False)
    ]
    shows_values = stage.scene.panel.name == Show.CODE and not stage.playback.is_waiting
    return View(
        scene=stage.scene,
        pictures=pictures,
        sentence=activity.sentence,
        banner=activity.banner(),
        notes=[Note(activity.remark)] if activity.remark else [],
        is_waiting=stage.playback.is_waiting,
        values=with_code(pictures).values() if shows_values else None,
        curves=curves,
        overlay=activity.overlay(),
        feedback=activity.feedback(),
        summary=activity.summary(),
        table=_with_question_marks(table) if activity.hides_answer else table,
        table_widths=tuple(tuple(sorted(column)) for column in zip(*table, strict=True)),
        pointed=Pointed().or_else(activity.highlight),
    )


def _with_question_marks(cells: Cells) -> Cells:
    return cells[:1] + tuple((row[0], *"?" * (len(row) - 1)) for row in cells[1:])


def view_of(session: Session, commands: Commands, pointed: Pointed) -> View:
    view = view_without_controls(session.activity)
    advice = ADVICE.get(session.board_editor.tool)
    if advice:
        done = Command("tool-done", "Done", session.board_editor.deselect_tool, keys=("Esc",))
        view.notes.insert(0, Note(text=view.scene.board.nouns.fill(advice), command=done))
    if session.graph_editor.is_active and view.scene.target is None:
        view = view._replace(
            sentence="Draw the graph. Then press Done, and press Play or click a target."
        )
    pointed = pointed.or_else(session.activity.highlight)
    return view._replace(pointed=pointed, controls=_controls(session, commands, view.pictures))


def _controls(session: Session, commands: Commands, pictures: list[Picture]) -> Controls:
    pickers = [_picker(session, pane, picture) for pane, picture in enumerate(pictures)]
    return Controls(
        commands=commands,
        top_bar=_top_bar(session, commands, pickers),
        playback_bar=_playback_bar(session, commands),
        pickers=pickers,
        examples=board_actions(session).examples() if session.activity.allows_editing else [],
        first_steps=listed_in("welcome", commands),
        box_switch=None if session.popups.notice else box_switch(session.activity),
        edit_bar=edit_bar(session, commands),
        notice=session.popups.notice,
        menu=_menu(session, commands),
        dialog=session.popups.dialog,
        is_awake=session.projector.shows_controls,
    )


def _menu(session: Session, commands: Commands) -> tuple[str, list[Column]] | None:
    popups = session.popups
    if not popups.menu:
        return None
    build_menu = builder_of(popups.menu)
    return f"menu-{popups.main_menu}", build_menu(session, commands)


def title_of(session: Session) -> str:
    has_result = session.stage.playback.at_end and session.stage.scene.target
    if not has_result or not session.activity.allows_playback:
        return NAME
    explainer = session.stage.explainers[0]
    run = explainer.run
    result = (
        explainer.failure()
        if run.hops is None
        else explainer.nouns.count_hops(run.hops).replace(",", "")
    )
    if run.better_answer:
        cost = f"cost {run.cost}; " if explainer.board.has_costs and run.cost is not None else ""
        result += f" ({cost}{run.better_answer.claim})"
    return f"{NAME} - {explainer.board.name_of(explainer.problem.target)}: {result}"


def _picker(session: Session, pane: int, picture: Picture) -> Command:
    activity = session.activity
    search = (
        picture.explainer.run.search if picture.explainer else picture.scene.methods[pane].search
    )
    enabled = activity.allows_editing if pane == 0 else activity.allows_playback
    hint = board_actions(session).search_hint
    return session.popups.opener(SEARCH_MENUS[pane], search.title, hint=hint, enabled=enabled)


def _top_bar(session: Session, commands: Commands, pickers: list[Command]) -> TopBar:
    """The bar along the top. With nothing to play, it has only its right-hand buttons."""
    activity = session.activity
    right = _right_buttons(session, commands)
    if not activity.allows_playback:
        return TopBar(target=None, target_text="", target_prompt="", left=[], right=right)
    actions = board_actions(session)
    board = session.popups.opener("board", "Board", actions.board_hint, activity.allows_editing)
    left = [commands["compare"], board]
    if len(pickers) == 1 and activity.allows_editing:
        left.append(pickers[0])  # It comes and goes, and its width changes, so it stands last.
    return TopBar(
        target=replace(session.target_field, hint=actions.target_hint),
        target_text=target_text(session),
        target_prompt=actions.target_prompt,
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
        *(popups.opener(*menu) for one in add_ons() for menu in one.menus_on_the_bar.items()),
        *listed_in("bar", commands),
        popups.opener("teach", "Teach"),
        popups.opener("file", "File"),
        popups.opener("view", "View"),
        last,
    ]


def _playback_bar(session: Session, commands: Commands) -> PlaybackBar:
    playback = session.stage.playback
    speed = session.popups.opener("speed", f"{playback.speed:g}×", hint="Playback speed  ·  ↑ ↓")
    return PlaybackBar(
        commands=commands,
        is_moving=playback.is_playing or playback.is_waiting,
        at_end=playback.at_end,
        units=[_unit_button(session.stage, unit) for unit in Unit],
        speed=speed,
    )


def _unit_button(stage: Stage, unit: Unit) -> Command:
    """The button that steps by `unit`. A search on its own gives its word for a layer."""
    word = getattr(stage.scene.board.nouns, unit.value, unit.value)
    if unit is Unit.LAYER and len(stage.explainers) == 1:
        word = stage.explainers[0].round_word
    return Command(
        name=f"unit-{unit}",
        label=word if " " in word else word.title(),
        run=partial(stage.playback.set_pace, unit, plays_by_step=True),
        keys=("S",),
        hint=f"Step one {word} at a time",
        checked=stage.playback.unit is unit,
    )
