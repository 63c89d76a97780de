"""What each menu offers, as columns of headings, commands and steppers.

An item is listed only where it applies, and what a beginner can do without is on a second page.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from solver.area import Pruning
from solver.board import LEAPERS, LONGEST_LEG, REACH, Pad
from solver.method import WIDEST_MARGIN, Method
from solver.search import Search
from solver.searches import CORRECT, MISTAKES
from visualizer.controls.command import Column, Command, Stepper
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField
from visualizer.files.course import course
from visualizer.files.numbers import read_size
from visualizer.model.actions import authoring
from visualizer.model.actions.choose_search import pick_search, set_pruning
from visualizer.model.actions.lessons import SessionHost, start_core, start_course
from visualizer.model.actions.opening import open_file
from visualizer.model.actions.table import Commands
from visualizer.model.session import Session
from visualizer.model.stage.playback import SPEEDS
from visualizer.scene import CHESSBOARD, PANELS, Lesson
from visualizer.words import pruning_name, shortened

SEARCH_MENUS = ("search", "rival")  # One for each pane.
PRUNING_HINTS = {
    Pruning.BOX: "A margin all round the start and the target",
    Pruning.QUADRANT: "A margin behind the start, and no far edge",
    Pruning.NONE: "Search in every direction",
}
USUAL_LEAPERS = ("knight", "grid")

Menu = Callable[[Session, Commands], list[Column]]


def _if_enabled(commands: Commands, *names: str) -> list[Command]:
    return [commands[name] for name in names if commands[name].enabled]


def _stepper(label: str, value: int, allowed: range, put: Callable[[int], None]) -> Stepper:
    """A number between a minus and a plus button, which `put` the next number."""

    def button(name: str, to: int) -> Command:
        return Command(f"{label}-{name}", "", partial(put, to), enabled=to in allowed)

    return Stepper(label, value, less=button("less", value - 1), more=button("more", value + 1))


# The search and its pruning


def _method_in(session: Session, pane: int) -> Method:
    """The second pane may have closed while its menu was open."""
    methods = session.stage.scene.methods
    return methods[min(pane, len(methods) - 1)]


def _search_menu(session: Session, commands: Commands, pane: int) -> list[Column]:
    def option(search: Search) -> Command:
        return Command(
            name=f"search-{search.name}",
            label=search.title,
            run=partial(pick_search, session.activity, pane, search),
            hint=search.summary,
            checked=search is _method_in(session, pane).search,
        )

    pruning = session.popups.opener(f"{SEARCH_MENUS[pane]}/pruning", "Pruning")
    return [
        ["Search", *map(option, CORRECT)],
        ["Classic mistakes", *map(option, MISTAKES), "More", pruning],
    ]


def _pruning_menu(session: Session, commands: Commands, pane: int) -> list[Column]:
    board, method = session.stage.scene.board, _method_in(session, pane)
    prune, margin = method.pruning(board)
    put = partial(set_pruning, session.activity, pane)
    own_choice = pruning_name(*Method(method.algorithm).pruning(board))
    automatic = Command(
        name="prune-own",
        label="Automatic",
        run=partial(put, None, None),
        hint=f"The search’s own choice on this board: {own_choice}",
        checked=method.is_automatic,
    )
    column: Column = ["Pruning", automatic]
    for choice in Pruning:
        option = Command(
            name=f"prune-{choice}",
            label=choice.title(),
            run=partial(put, choice, None),
            hint=PRUNING_HINTS[choice],
            checked=choice is prune and not method.is_automatic,
        )
        column.append(option)
    if prune is not Pruning.NONE:
        column.append(_stepper("Margin", margin, range(WIDEST_MARGIN + 1), partial(put, prune)))
    return [column]


# The board


def _board_menu(session: Session, commands: Commands) -> list[Column]:
    return [
        [
            commands["walls"],
            *_if_enabled(commands, "undo", "clear"),
            "Edges",
            _size_option(session, "unbounded", "Unbounded", None),
            _size_option(session, "chessboard", "8×8", CHESSBOARD),
            "Hop",
            *(_leaper_option(session, name) for name in USUAL_LEAPERS),
            "More",
            session.popups.opener("board/more", "Other sizes and hops"),
        ]
    ]


def _more_boards_menu(session: Session, commands: Commands) -> list[Column]:
    board, set_leaper = session.stage.scene.board, session.board_editor.set_leaper
    one_leg, other_leg = board.leaper
    legs = range(LONGEST_LEG + 1)
    other_size = Command(
        name="other-size",
        label="Other size…",
        run=partial(_ask_size, session),
        checked=board.size not in (None, CHESSBOARD),
    )
    return [
        [
            "Edges",
            other_size,
            "Hop",
            *(_leaper_option(session, name) for name in LEAPERS if name not in USUAL_LEAPERS),
            _stepper("One leg", one_leg, legs, lambda leg: set_leaper((leg, other_leg))),
            _stepper("Other leg", other_leg, legs, lambda leg: set_leaper((one_leg, leg))),
        ]
    ]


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
    field = TextField("board-size", "Width, height")
    width, height = session.stage.scene.board.size or (20, 12)
    field.reset(f"{width}, {height}")

    def accept() -> None:
        session.board_editor.set_size(read_size(field.text))
        popups.dismiss()

    about = f"Pads run from (0, 0) to (width − 1, height − 1). Each side can be up to {REACH:,}."
    choices = [popups.cancel, Command("accept", "Set", accept)]
    popups.ask(Dialog("Board size", about, choices, [field]))


# Lessons and practice


def _lessons_menu(session: Session, commands: Commands) -> list[Column]:
    def built_in(lesson: Lesson) -> Command:
        start = partial(start_course, session, lesson.number - 1)
        return Command(f"lesson-{lesson.name}", f"{lesson.number}.  {lesson.title}", start)

    def own(number: int, path: Path) -> Command:
        return Command(
            name=f"recent-{number}",
            label=shortened(path.name),
            run=partial(open_file, session, path),
            hint=shortened(str(path), 90),
        )

    core = Command("course-core", "The core of the course", partial(start_core, session))
    others: Column = ["In 50 minutes", core]
    if paths := session.preferences.recent_lessons:
        others.append("Your lessons")
        others += [own(number, path) for number, path in enumerate(paths)]
    return [["The course", *map(built_in, course().values())], others]


def _topics_menu(session: Session, commands: Commands) -> list[Column]:
    """Its heading gives the set's number, which repeats these questions on a worksheet."""

    def option(lesson: Lesson) -> Command:
        return Command(
            name=f"topic-{lesson.name}",
            label=f"{lesson.number}.  {lesson.title}",
            run=partial(_change_topic, session, lesson.name),
            checked=lesson.name == session.activity.topic,
        )

    heading = f"This is set {shortened(str(session.activity.seed), 12)}"
    return [[heading, *map(option, course().values())]]


def _change_topic(session: Session, topic: str) -> None:
    session.leave()
    SessionHost(session).practise(topic)


def _slide_menu(session: Session, commands: Commands) -> list[Column]:
    return [authoring.slide_menu(session)]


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

    return [[option(speed) for speed in reversed(SPEEDS)]]


def _file_menu(session: Session, commands: Commands) -> list[Column]:
    return [
        [
            commands["open"],
            *_if_enabled(commands, "save", "add-slide", "copy-lesson"),
            session.popups.opener("file/export", "Export"),
            commands["check"],
            commands["check-class"],
        ]
    ]


def _export_menu(session: Session, commands: Commands) -> list[Column]:
    return [["Export", *_if_enabled(commands, "png", "bare", "gif", "handout", "worksheet")]]


def _view_menu(session: Session, commands: Commands) -> list[Column]:
    """A switch that is on is always listed, so that it can be turned off."""
    scene, is_presenting = session.stage.scene, session.projector.is_presenting
    has_no_tabs = is_presenting or scene.rival is not None
    has_search = bool(session.stage.runs) and session.activity.allows_playback

    def listed(applies: dict[str, bool]) -> list[Command]:
        return [
            commands[name]
            for name in applies
            if commands[name].enabled and (applies[name] or commands[name].checked)
        ]

    # The first panel is there by default, except in Present.
    panels = {panel.name.replace("_", "-"): is_presenting or panel != PANELS[0] for panel in PANELS}
    beside = listed(panels) if has_no_tabs else []
    on_board = {
        "links": has_search,
        "chequered": True,
        "mirror": has_search,
        "estimates": any(method.search.estimate for method in scene.methods),
        "all-routes": has_search and has_no_tabs,
    }
    sections = {
        "Beside the board": beside + listed({"yields": False}),
        "On the board": listed(on_board),
        "The window": _if_enabled(commands, "present", "fullscreen", "large", "dark"),
    }
    return [[heading, *items] for heading, items in sections.items() if items]


MENUS: dict[str, Menu] = {
    "search": partial(_search_menu, pane=0),
    "search/pruning": partial(_pruning_menu, pane=0),
    "rival": partial(_search_menu, pane=1),
    "rival/pruning": partial(_pruning_menu, pane=1),
    "board": _board_menu,
    "board/more": _more_boards_menu,
    "lessons": _lessons_menu,
    "topics": _topics_menu,
    "slide": _slide_menu,
    "speed": _speed_menu,
    "file": _file_menu,
    "file/export": _export_menu,
    "view": _view_menu,
}
