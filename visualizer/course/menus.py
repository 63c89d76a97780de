"""The menus of the course."""

from functools import partial
from pathlib import Path

from visualizer.controls.command import Column, Command
from visualizer.controls.list_dialog import ListDialog, ListItem
from visualizer.course import authoring
from visualizer.course.activity import seed_on_show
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
    settings = session.preferences.settings

    def ticked(label: str, name: str) -> str:
        return f"{label}  ✓" if name in settings.finished_lessons else label

    def built_in(lesson: Lesson) -> ListItem:
        start = partial(start_course, session, Bookmark(lesson=lesson.name))
        return ListItem(
            f"lesson-{lesson.name}", str(lesson.number), ticked(lesson.title, lesson.name), start
        )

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
        label=ticked(CORE_TITLE, CORE_NAME),
        run=partial(start_course, session, Bookmark(is_core=True)),
    )
    column: Column = [
        commands["course"],
        core,
        Command("lesson-list", "Choose a lesson…", choose_lesson),
    ]
    column += listed_in("lessons", commands)
    if paths := recent_lessons(session.preferences):
        column += ["Your lessons", *(recent(number, path) for number, path in enumerate(paths))]
    return [column]


def slide_menu(session: Session, commands: Commands) -> list[Column]:
    edits: Column = [*authoring.slide_commands(session), commands["undo"], commands["redo"]]
    return [edits, authoring.clicker_items(session)]


def topics_menu(session: Session, commands: Commands) -> list[Column]:
    from visualizer.course.exercises.topics import topics  # Slow to load.

    number = shortened(str(seed_on_show(session.activity)), LONGEST_SET_NUMBER)
    heading = f"Topics, for question set {number}"
    options = [_topic_command(session, name, topic.label) for name, topic in topics().items()]
    return [[heading, *options]]


def _topic_command(session: Session, topic: str, label: str) -> Command:
    """The menu item that starts a round on `topic`. A tick follows it once one is finished."""
    if topic in session.preferences.settings.finished_rounds:
        label += "  ✓"
    return Command(
        name=f"topic-{topic}",
        label=label,
        run=partial(_change_topic, session, topic),
    )


def _change_topic(session: Session, topic: str) -> None:
    session.leave()
    SessionHost(session).practise(topic)
