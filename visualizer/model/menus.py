"""What each menu offers, as columns of headings, commands and steppers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solver.board import LEAPERS, LONGEST_LEG, REACH, Pad
from solver.method import WIDEST_MARGIN, Method
from solver.search import Search
from solver.searches import CORRECT, MISTAKES
from visualizer.model import searching
from visualizer.model.command import Command, Verb
from visualizer.model.commands import COMMANDS, start_course
from visualizer.model.course import course
from visualizer.model.dialogs import CANCEL, Dialog
from visualizer.model.playback import SPEEDS
from visualizer.model.session import Session
from visualizer.model.text_field import TextField
from visualizer.model.typed import read_size
from visualizer.model.words import pruning_name

CHESSBOARD = (8, 8)


class Stepper(NamedTuple):
    label: str
    value: int | None
    less: Command
    more: Command


Column = list[str | Command | Stepper]


def opener(menu: str, label: str, hint: str = "", enabled: bool = True) -> Command:
    def toggle(session: Session) -> None:
        session.menu = None if session.menu == menu else menu

    return Command(f"menu-{menu}", label, toggle, hint=hint, enabled=lambda session: enabled)


def _option(name: str, label: str, verb: Verb, is_chosen: bool, hint: str = "") -> Command:
    return Command(name, label, verb, hint=hint, checked=lambda session: is_chosen)


def _stepper(
    label: str, value: int | None, allowed: range, change: Callable[[int], None]
) -> Stepper:
    def button(name: str, by: int) -> Command:
        possible = value is not None and value + by in allowed
        return Command(f"{label}-{name}", "", lambda s: change(by), enabled=lambda s: possible)

    return Stepper(label, value, button("less", -1), button("more", 1))


def _search_menu(session: Session, pane: int) -> list[Column]:
    method, board = searching.method_in(session, pane), session.stage.scene.board
    prune, margin = method.pruning(board)
    is_own = method.prune is None and method.margin is None

    def search_option(search: Search) -> Command:
        verb = partial(searching.pick_search, pane=pane, search=search)
        return _option(
            f"search-{search.name}", search.title, verb, search is method.search, search.summary
        )

    def prune_option(name: str | None, label: str, hint: str) -> Command:
        verb = partial(searching.set_pruning, pane=pane, prune=name)
        return _option(
            f"prune-{name or 'own'}", label, verb, name == (None if is_own else prune), hint
        )

    own = pruning_name(*Method(method.algorithm).pruning(board))
    change_margin = partial(searching.change_margin, session, pane)
    return [
        ["Search", *map(search_option, CORRECT)],
        [
            "Pruning",
            prune_option(None, "Automatic", f"The search’s own choice on this board: {own}"),
            prune_option("box", "Box", "A margin all round the start and the target"),
            prune_option("quadrant", "Quadrant", "A margin behind the start, and no far edge"),
            prune_option("none", "None", "Search in every direction"),
            _stepper(
                "Margin",
                None if prune == "none" else margin,
                range(WIDEST_MARGIN + 1),
                change_margin,
            ),
        ],
        ["Classic mistakes", *map(search_option, MISTAKES)],
    ]


def _board_menu(session: Session) -> list[Column]:
    editor, board = session.editor, session.stage.scene.board

    def pair(
        labels: tuple[str, str], now: Pad | None, allowed: range, put: Callable[[Pad], None]
    ) -> Column:
        first, second = now or (0, 0)
        return [
            _stepper(labels[0], now and first, allowed, lambda by: put((first + by, second))),
            _stepper(labels[1], now and second, allowed, lambda by: put((first, second + by))),
        ]

    def leaper_option(name: str, legs: Pad) -> Command:
        label = f"{'Plain grid' if name == 'grid' else name.title()} {legs}"
        is_chosen = sorted(board.leaper) == list(legs)
        return _option(f"leaper-{name}", label, lambda s: editor.set_leaper(legs), is_chosen)

    is_other_size = board.size not in (None, CHESSBOARD)
    return [
        ["Edit", *(COMMANDS[name] for name in ("walls", "place-start", "undo", "clear"))],
        [
            "Edges",
            _option("unbounded", "Unbounded", lambda s: editor.set_size(None), not board.size),
            _option(
                "chessboard", "8×8", lambda s: editor.set_size(CHESSBOARD), board.size == CHESSBOARD
            ),
            _option("other-size", "Other size…", _ask_size, is_other_size),
            *pair(("Width", "Height"), board.size, range(1, REACH + 1), editor.set_size),
        ],
        [
            "Hop shape",
            *(leaper_option(name, legs) for name, legs in LEAPERS.items()),
            *pair(
                ("One leg", "Other leg"), board.leaper, range(LONGEST_LEG + 1), editor.set_leaper
            ),
        ],
    ]


def _ask_size(session: Session) -> None:
    field = TextField("board-size", "Width, height")
    width, height = session.stage.scene.board.size or (20, 12)
    field.reset(f"{width}, {height}")

    def accept(session: Session) -> None:
        session.editor.set_size(read_size(field.text))
        session.dismiss()

    about = f"Pads run from (0, 0) to (width − 1, height − 1). Each side can be up to {REACH:,}."
    session.ask(Dialog("Board size", about, [CANCEL, Command("accept", "Set", accept)], [field]))


def _lessons_menu(session: Session) -> list[Column]:
    lessons = (
        Command(
            f"lesson-{name}", f"{number + 1}.  {lesson.title}", partial(start_course, first=number)
        )
        for number, (name, lesson) in enumerate(course().items())
    )
    return [["The course", *lessons]]


def _speed_menu(session: Session) -> list[Column]:
    playback = session.stage.playback

    def option(speed: float) -> Command:
        def choose(session: Session) -> None:
            playback.speed = speed

        return _option(f"speed-{speed:g}", f"{speed:g}×", choose, speed == playback.speed)

    return [[option(speed) for speed in reversed(SPEEDS)]]


def _plain(*names: str) -> Callable[[Session], list[Column]]:
    return lambda session: [[COMMANDS[name] for name in names]]


MENUS: dict[str, Callable[[Session], list[Column]]] = {
    "search": partial(_search_menu, pane=0),
    "rival": partial(_search_menu, pane=1),
    "board": _board_menu,
    "lessons": _lessons_menu,
    "speed": _speed_menu,
    "file": _plain("open", "save", "add-slide", "copy-lesson", "png", "gif", "check", "quit"),
    "view": _plain("code", "mirror", "all-routes", "dark", "large", "fullscreen"),
}
