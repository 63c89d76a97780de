"""What each menu offers, as columns of headings, commands and steppers.

An item is listed only where it applies, and what a beginner can do without is on a second page.
"""

from collections.abc import Callable, Sequence
from functools import partial

from solver.area import Pruning
from solver.board import LEAPERS, LONGEST_LEG, REACH, Pad
from solver.method import WIDEST_MARGIN, Method
from solver.search import Search
from solver.searches import CORRECT, MISTAKES
from visualizer.controls.command import Column, Command, Stepper
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField
from visualizer.files.numbers import read_size
from visualizer.scene import CHESSBOARD, PANELS, Show
from visualizer.session.actions import graphs
from visualizer.session.actions.action import Commands, MenuBuilder, add_ons
from visualizer.session.actions.choose_search import pick_search, set_pruning
from visualizer.session.actions.table import listed_in
from visualizer.session.board_editor import BRUSH_COSTS, Tool
from visualizer.session.session import Session
from visualizer.words import pruning_name

SEARCH_MENUS = ("search", "rival")  # One for each pane.
PRUNING_HINTS = {
    Pruning.BOX: "A box around the start and the target, plus a margin",
    Pruning.QUADRANT: "Limited behind the start, and open toward the target",
    Pruning.NONE: "Search in every direction",
}
MENU_SPEEDS = (4, 2, 1, 0.5)  # The arrow keys reach the others.
SUGGESTED_SIZE = (20, 12)  # Offered for a board that has no edges yet.


def _if_enabled(commands: Commands, *names: str) -> list[Command]:
    return [commands[name] for name in names if commands[name].enabled]


def _stepper(
    label: str, value: int, allowed: Sequence[int], set_value: Callable[[int], None]
) -> Stepper:
    def button(name: str, place: int) -> Command:
        return Command(
            name=f"{label}-{name}",
            label="",
            run=lambda: set_value(allowed[place]),
            enabled=0 <= place < len(allowed),
        )

    place = allowed.index(value)
    return Stepper(
        label=label, value=value, less=button("less", place - 1), more=button("more", place + 1)
    )


# The search and its pruning


def _method_in(session: Session, pane: int) -> Method:
    methods = session.stage.scene.methods
    return methods[min(pane, len(methods) - 1)]


def _search_options(session: Session, pane: int, searches: list[Search]) -> list[Command]:
    return [
        Command(
            name=f"search-{search.name}",
            label=search.title,
            run=partial(pick_search, session.activity, pane, search),
            hint=search.summary,
            checked=search is _method_in(session, pane).search,
        )
        for search in searches
        if not Method(search.name).why_cannot_run(session.stage.scene.board)
    ]


def _search_menu(session: Session, commands: Commands, pane: int) -> list[Column]:
    pages = [session.popups.opener(f"{SEARCH_MENUS[pane]}/mistakes", "Classic mistakes")]
    if not session.stage.scene.board.is_graph:
        pages.append(session.popups.opener(f"{SEARCH_MENUS[pane]}/pruning", "Pruning"))
    return [[*_search_options(session, pane, CORRECT), *pages]]


def _mistakes_menu(session: Session, commands: Commands, pane: int) -> list[Column]:
    return [["Classic mistakes", *_search_options(session, pane, MISTAKES)]]


def _pruning_menu(session: Session, commands: Commands, pane: int) -> list[Column]:
    scene = session.stage.scene
    board = scene.board
    method = _method_in(session, pane)
    prune, margin = method.pruning(board)
    choose = partial(set_pruning, session.activity, pane)
    is_matched = pane > 0 and scene.same_area
    usual = Method(method.algorithm)
    usual = usual.with_pruning_of(scene.method, board) if is_matched else usual
    is_automatic = (scene.rival if pane and scene.rival else method).is_automatic
    whose = (
        "Prune like the other search, if that is safe"
        if is_matched
        else "The usual pruning for this search"
    )
    automatic = Command(
        name="prune-own",
        label="Automatic",
        run=partial(choose, prune=None, margin=None),
        hint=f"{whose}. Here: {pruning_name(*usual.pruning(board))}",
        checked=is_automatic,
    )
    column: Column = ["Pruning", automatic]
    for choice in Pruning:
        option = Command(
            name=f"prune-{choice}",
            label=choice.title(),
            run=partial(choose, prune=choice, margin=None),
            hint=PRUNING_HINTS[choice],
            checked=choice is prune and not is_automatic,
        )
        column.append(option)
    if prune is not Pruning.NONE:
        column.append(_stepper("Margin", margin, range(WIDEST_MARGIN + 1), partial(choose, prune)))
    return [column]


# The board


def _board_menu(session: Session, commands: Commands) -> list[Column]:
    """Walls, storms and a maze, or else the ways to change the graph on show."""
    editor = session.board_editor
    if session.stage.scene.board.is_graph:
        names = (
            "edit-graph",
            "directed",
            "place-start",
            "clear-target",
            "undo",
            "redo",
            "open-board",
        )
        return [["This graph", *_if_enabled(commands, *names)], graphs.graph_choices(session)]
    painting: Column = [commands["walls"], commands["storms"]]
    if editor.tool is Tool.STORMS:
        painting.append(_stepper("Cost", editor.storm_cost, BRUSH_COSTS, editor.set_storm_cost))
        if set(session.stage.scene.board.costs.values()) - {editor.storm_cost}:
            label = f"Make every storm cost {editor.storm_cost}"
            painting.append(Command("reprice", label, editor.reprice_storms))
    whole_board = _if_enabled(
        commands, "clear-target", "maze", "undo", "redo", "clear", "open-board"
    )
    opener = session.popups.opener
    pages = [opener("board/more", "Size and hop"), opener("board/graphs", "Graphs")]
    return [[*painting, *whole_board, *pages]]


def _size_and_hop_menu(session: Session, commands: Commands) -> list[Column]:
    board = session.stage.scene.board
    set_leaper = session.board_editor.set_leaper
    one_leg, other_leg = board.leaper
    legs = range(LONGEST_LEG + 1)
    other_size = Command(
        name="other-size",
        label="Other size…",
        run=partial(_ask_size, session),
        checked=board.size not in (None, CHESSBOARD),
    )
    edges: Column = [
        "Size",
        _size_option(session, "unbounded", "Unbounded", None),
        _size_option(session, "chessboard", "8×8", CHESSBOARD),
        other_size,
    ]
    hops: Column = [
        "Hop",
        *(_leaper_option(session, name) for name in ("knight", "grid")),
        _stepper("Hop along", one_leg, legs, lambda leg: set_leaper((leg, other_leg))),
        _stepper("Hop sideways", other_leg, legs, lambda leg: set_leaper((one_leg, leg))),
    ]
    return [edges, hops]


def _size_option(session: Session, name: str, label: str, size: Pad | None) -> Command:
    return Command(
        name=name,
        label=label,
        run=partial(session.board_editor.set_size, size),
        checked=session.stage.scene.board.size == size,
    )


def _leaper_option(session: Session, name: str) -> Command:
    legs = LEAPERS[name]
    return Command(
        name=f"leaper-{name}",
        label="Plain grid" if name == "grid" else f"{name.title()} {legs}",
        run=partial(session.board_editor.set_leaper, legs),
        checked=sorted(session.stage.scene.board.leaper) == list(legs),
    )


def _ask_size(session: Session) -> None:
    popups = session.popups
    field = TextField(name="board-size", label="Width, height")
    width, height = session.stage.scene.board.size or SUGGESTED_SIZE
    field.reset(f"{width}, {height}")

    def accept() -> None:
        session.board_editor.set_size(read_size(field.text))
        popups.dismiss()

    about = f"Pads run from (0, 0) to (width − 1, height − 1). Each side can be up to {REACH:,}."
    choices = [popups.cancel, Command("accept", "Set", accept)]
    popups.ask(Dialog(title="Board size", text=about, choices=choices, fields=[field]))


# The rest


def _speed_menu(session: Session, commands: Commands) -> list[Column]:
    playback = session.stage.playback

    def option(speed: float) -> Command:
        return Command(
            name=f"speed-{speed:g}",
            label=f"{speed:g}×",
            run=partial(playback.set_speed, speed),
            checked=speed == playback.speed,
        )

    even = Command(
        name="even-pace",
        label="Even pace",
        run=partial(playback.set_pace, playback.unit, plays_by_step=not playback.plays_by_step),
        hint="Play step by step, and not a whole layer at a time",
        checked=playback.plays_by_step,
    )
    return [[even, *map(option, MENU_SPEEDS)]]


def _file_menu(session: Session, commands: Commands) -> list[Column]:
    return [[*listed_in("file", commands), session.popups.opener("file/export", "Export")]]


def _view_menu(session: Session, commands: Commands) -> list[Column]:
    panels = []
    if not _has_tabs(session):
        panels = _if_enabled(commands, *(panel.name.replace("_", "-") for panel in PANELS))
    has_search = commands["play"].enabled
    more = [session.popups.opener("view/more", "More")] if session.activity.allows_playback else []
    links = [commands["links"]] if has_search else []
    return [[*(panels if has_search else []), *links, *listed_in("view", commands), *more]]


def _rare_switches_menu(session: Session, commands: Commands) -> list[Column]:
    scene = session.stage.scene
    applies = {
        "all-routes": not _has_tabs(session),
        "mirror": scene.target,
        "chequered": True,
        "estimates": any(method.search.estimate for method in scene.methods),
        "yields": scene.panel.name == Show.CODE,
    }
    names = [name for name in applies if applies[name] or commands[name].checked]
    return [["More", *_if_enabled(commands, *names)]]


def _has_tabs(session: Session) -> bool:
    has_room = not session.projector.is_presenting and session.stage.scene.rival is None
    return has_room and session.activity.has_default_panel


MENUS: dict[str, MenuBuilder] = {
    "search": partial(_search_menu, pane=0),
    "search/pruning": partial(_pruning_menu, pane=0),
    "rival": partial(_search_menu, pane=1),
    "rival/pruning": partial(_pruning_menu, pane=1),
    "search/mistakes": partial(_mistakes_menu, pane=0),
    "rival/mistakes": partial(_mistakes_menu, pane=1),
    "board": _board_menu,
    "board/more": _size_and_hop_menu,
    "board/graphs": lambda session, commands: [graphs.graph_choices(session)],
    "speed": _speed_menu,
    "file": _file_menu,
    "file/export": lambda session, commands: [["Export", *listed_in("export", commands)]],
    "view": _view_menu,
    "view/more": _rare_switches_menu,
    "teach": lambda session, commands: [[*listed_in("teach", commands)]],
}


def builder_of(menu: str) -> MenuBuilder:
    return next(
        menus[menu] for menus in (MENUS, *(one.menus for one in add_ons())) if menu in menus
    )
