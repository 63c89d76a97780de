"""The menus of the course."""

from functools import partial
from pathlib import Path

from visualizer.controls.command import Column, Command
from visualizer.controls.list_dialog import ListDialog, ListItem
from visualizer.course import authoring
from visualizer.course.activity import current_seed
from visualizer.course.lessons.catalogue import CORE_NAME, CORE_TITLE, course
from visualizer.course.lessons.progress import recent_lessons
from visualizer.course.starting import SessionHost, start_course
from visualizer.files.settings import Bookmark
from visualizer.scene import Lesson
from visualizer.session.actions.action import Commands
from visualizer.session.actions.opening import open_file
from visualizer.session.actions.table import listed_in
from visualizer.session.session import Session
from visualizer.words import shortened

LONGEST_PATH_HINT = 90  # Characters.
LONGEST_SET_NUMBER = 12


def lessons_menu(session: Session, commands: Commands) -> list[Column]:
    finished = session.preferences.settings.finished_lessons

    def built_in(lesson: Lesson) -> ListItem:
        label = _ticked(lesson.title, lesson.name in finished)
        start = partial(start_course, session, Bookmark(lesson=lesson.name))
        return ListItem(f"lesson-{lesson.name}", str(lesson.number), label, start)

    def choose_lesson() -> None:
        items = list(map(built_in, course().values()))
        session.popups.ask(ListDialog("Choose a lesson", items, 0, "Open", session.popups.dismiss))

    def recent(number: int, path: Path) -> Command:
        return Command(
            name=f"recent-{number}",
            label=shortened(path.name),
            run=partial(open_file, session, path),
            hint=shortened(str(path), LONGEST_PATH_HINT),
        )

    core = Command(
        name="course-core",
        label=_ticked(CORE_TITLE, CORE_NAME in finished),
        run=partial(start_course, session, Bookmark(is_core=True)),
    )
    choose = Command("lesson-list", "Choose a lesson…", choose_lesson)
    column: Column = [commands["course"], core, choose, *listed_in("lessons", commands)]
    if paths := recent_lessons(session.preferences):
        column += ["Your lessons", *(recent(number, path) for number, path in enumerate(paths))]
    return [column]


def slide_menu(session: Session, commands: Commands) -> list[Column]:
    edits: Column = [*authoring.slide_commands(session), commands["undo"], commands["redo"]]
    return [edits, authoring.clicker_items(session)]


def topics_menu(session: Session, commands: Commands) -> list[Column]:
    from visualizer.course.exercises.topics import topics  # The exercises are slow to load.

    number = shortened(str(current_seed(session.activity)), LONGEST_SET_NUMBER)
    column: Column = [f"Topics, for question set {number}"]
    for name, topic in topics().items():
        label = _ticked(topic.label, name in session.preferences.settings.finished_rounds)
        column.append(Command(f"topic-{name}", label, partial(_change_topic, session, name)))
    return [column]


def _ticked(label: str, is_finished: bool) -> str:
    return f"{label}  ✓" if is_finished else label


def _change_topic(session: Session, topic: str) -> None:
    session.leave()
    SessionHost(session).practise(topic)
