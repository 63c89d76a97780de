"""What each menu offers, as columns of headings, commands and steppers."""

from collections.abc import Callable
from functools import partial

from solver.area import Pruning
from solver.board import LEAPERS, LONGEST_LEG, REACH, Pad
from solver.method import WIDEST_MARGIN, Method
from solver.search import Search
from solver.searches import CORRECT, MISTAKES
from visualizer.controls.command import Column, Command, Stepper, Verb
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField
from visualizer.files.course import course
from visualizer.files.numbers import read_size
from visualizer.model.actions import authoring
from visualizer.model.actions.choose_search import pick_search, set_pruning
from visualizer.model.actions.opening import Host, open_file, start_core, start_course
from visualizer.model.actions.table import Commands
from visualizer.model.scene import CHESSBOARD, Lesson
from visualizer.model.session import Session
from visualizer.model.stage.playback import SPEEDS
from visualizer.model.words import pruning_name, shortened

SEARCH_MENUS = ("search", "rival")  # One for each pane.
PRUNING_HINTS = {
    Pruning.BOX: "A margin all round the start and the target",
    Pruning.QUADRANT: "A margin behind the start, and no far edge",
    Pruning.NONE: "Search in every direction",
}

Menu = Callable[[Session, Commands], list[Column]]


def _option(name: str, label: str, verb: Verb, is_chosen: bool, hint: str = "") -> Command:
    return Command(name, label, verb, hint=hint, checked=is_chosen)


def _stepper(label: str, value: int | None, allowed: range, put: Callable[[int], None]) -> Stepper:
    def button(name: str, by: int) -> Command:
        to = (value or 0) + by
        possible = value is not None and to in allowed
        return Command(f"{label}-{name}", "", lambda: put(to), enabled=possible)

    return Stepper(label, value, button("less", -1), button("more", 1))


def _search_menu(session: Session, commands: Commands, pane: int) -> list[Column]:
    activity, scene = session.activity, session.stage.scene
    method = scene.methods[-1 if pane else 0]
    prune, margin = method.pruning(scene.board)
    put = partial(set_pruning, activity, pane)

    def search_option(search: Search) -> Command:
        verb, is_chosen = partial(pick_search, activity, pane, search), search is method.search
        return _option(f"search-{search.name}", search.title, verb, is_chosen, search.summary)

    def prune_option(one: Pruning) -> Command:
        verb, is_chosen = partial(put, one, None), one is prune and not method.is_automatic
        return _option(f"prune-{one}", one.title(), verb, is_chosen, PRUNING_HINTS[one])

    own = pruning_name(*Method(method.algorithm).pruning(scene.board))
    hint = f"The search’s own choice on this board: {own}"
    reset = partial(put, None, None)
    automatic = _option("prune-own", "Automatic", reset, method.is_automatic, hint)
    shown_margin = None if prune is Pruning.NONE else margin
    margins = _stepper("Margin", shown_margin, range(WIDEST_MARGIN + 1), partial(put, prune))
    return [
        ["Search", *map(search_option, CORRECT)],
        ["Pruning", automatic, *map(prune_option, Pruning), margins],
        ["Classic mistakes", *map(search_option, MISTAKES)],
    ]


def _board_menu(session: Session, commands: Commands) -> list[Column]:
    editor, board = session.editor, session.stage.scene.board

    def pair(labels: list[str], now: Pad | None, span: range, put: Callable[[Pad], None]) -> Column:
        first, second = now or (0, 0)
        return [
            _stepper(labels[0], now and first, span, lambda to: put((to, second))),
            _stepper(labels[1], now and second, span, lambda to: put((first, to))),
        ]

    def size_option(name: str, label: str, size: Pad | None) -> Command:
        return _option(name, label, lambda: editor.set_size(size), board.size == size)

    def leaper_option(name: str, legs: Pad) -> Command:
        label = f"{'Plain grid' if name == 'grid' else name.title()} {legs}"
        is_chosen = sorted(board.leaper) == list(legs)
        return _option(f"leaper-{name}", label, lambda: editor.set_leaper(legs), is_chosen)

    is_other_size = board.size not in (None, CHESSBOARD)
    legs = pair(["One leg", "Other leg"], board.leaper, range(LONGEST_LEG + 1), editor.set_leaper)
    return [
        ["Edit", *(commands[name] for name in ("walls", "place-start", "undo", "clear"))],
        [
            "Edges",
            size_option("unbounded", "Unbounded", None),
            size_option("chessboard", "8×8", CHESSBOARD),
            _option("other-size", "Other size…", lambda: _ask_size(session), is_other_size),
            *pair(["Width", "Height"], board.size, range(1, REACH + 1), editor.set_size),
        ],
        ["Hop shape", *map(leaper_option, LEAPERS, LEAPERS.values()), *legs],
    ]


def _ask_size(session: Session) -> None:
    popups, field = session.popups, TextField("board-size", "Width, height")
    width, height = session.stage.scene.board.size or (20, 12)
    field.reset(f"{width}, {height}")

    def accept() -> None:
        session.editor.set_size(read_size(field.text))
        popups.dismiss()

    about = f"Pads run from (0, 0) to (width − 1, height − 1). Each side can be up to {REACH:,}."
    choices = [popups.cancel, Command("accept", "Set", accept)]
    popups.ask(Dialog("Board size", about, choices, [field]))


def _lessons_menu(session: Session, commands: Commands) -> list[Column]:
    lessons = (
        Command(f"lesson-{name}", f"{n + 1}.  {lesson.title}", partial(start_course, session, n))
        for n, (name, lesson) in enumerate(course().items())
    )
    core = Command("course-core", "The core of the course", partial(start_core, session))
    own = [
        Command(
            f"recent-{n}",
            shortened(path.name),
            partial(open_file, session, path),
            hint=shortened(str(path), 90),
        )
        for n, path in enumerate(authoring.recent_lessons(session))
    ]
    return [["The course", *lessons], ["In 50 minutes", core, *["Your lessons"] * bool(own), *own]]


def _topics_menu(session: Session, commands: Commands) -> list[Column]:
    activity = session.activity

    def option(lesson: Lesson) -> Command:
        label, verb = (
            f"{lesson.number}.  {lesson.title}",
            partial(_change_topic, session, lesson.name),
        )
        return _option(f"topic-{lesson.name}", label, verb, lesson.name == activity.topic)

    return [list(map(option, course().values()))]


def _change_topic(session: Session, topic: str) -> None:
    session.leave()
    Host(session).practise(topic)


def _speed_menu(session: Session, commands: Commands) -> list[Column]:
    playback = session.stage.playback

    def option(speed: float) -> Command:
        verb = partial(playback.set_speed, speed)
        return _option(f"speed-{speed:g}", f"{speed:g}×", verb, speed == playback.speed)

    return [[option(speed) for speed in reversed(SPEEDS)]]


def _plain(*columns: str) -> Menu:
    """Each column is the names of its commands, after a heading and a colon if it has one."""

    def column(text: str, commands: Commands) -> Column:
        heading, _, names = text.rpartition(":")
        return [*filter(None, [heading]), *(commands[name] for name in names.split())]

    return lambda session, commands: [column(text, commands) for text in columns]


MENUS: dict[str, Menu] = {
    **{name: partial(_search_menu, pane=pane) for pane, name in enumerate(SEARCH_MENUS)},
    "board": _board_menu,
    "lessons": _lessons_menu,
    "speed": _speed_menu,
    "topics": _topics_menu,
    "slide": lambda session, commands: [authoring.slide_menu(session)],
    "file": _plain(
        "Files: open save add-slide copy-lesson check check-class quit",
        "Export: png bare gif handout worksheet",
    ),
    "view": _plain(
        "Beside the board: tree code yields frontier",
        "On the board: links chequered estimates mirror all-routes",
        "The window: present fullscreen large dark",
    ),
}
