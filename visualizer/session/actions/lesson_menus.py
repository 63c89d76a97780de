"""The menus of the course, and of the slide on show."""

from functools import partial
from pathlib import Path

from visualizer.controls.command import Column, Command
from visualizer.files.course import CORE_NAME, CORE_TITLE, course
from visualizer.files.settings import Bookmark
from visualizer.scene import Lesson
from visualizer.session.actions import authoring
from visualizer.session.actions.lessons import start_course
from visualizer.session.actions.opening import open_file
from visualizer.session.actions.table import Commands
from visualizer.session.session import Session
from visualizer.words import shortened

LONGEST_PATH_HINT = 90  # Characters.


def _lessons_menu(session: Session, commands: Commands) -> list[Column]:
    """The course, its core, the ways to a slide, and the user's latest lesson files."""
    settings = session.preferences.settings

    def ticked(label: str, name: str) -> str:
        return f"{label}  ✓" if name in settings.finished_lessons else label

    def built_in(lesson: Lesson) -> Command:
        return Command(
            name=f"lesson-{lesson.name}",
            label=ticked(f"{lesson.number}.  {lesson.title}", lesson.name),
            run=partial(start_course, session, Bookmark(lesson=lesson.name)),
        )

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
    others: Column = ["In 50 minutes", core]
    ways = []
    marked = course().get(settings.bookmark.lesson)
    on_show = session.activity.lesson
    if marked and not (on_show and on_show.name == marked.name):
        ways.append(commands["course"])
    if commands["slide-list"].enabled:
        ways.append(commands["slide-list"])
    if ways:
        others += ["Slides", *ways]
    paths = session.preferences.recent_lessons
    if paths:
        others.append("Your lessons")
        others += [recent(number, path) for number, path in enumerate(paths)]
    return [["The course", *map(built_in, course().values())], others]


def _slide_menu(session: Session, commands: Commands) -> list[Column]:
    """The edits that can be made to the slide on show."""
    edits: Column = [*authoring.slide_commands(session), commands["undo"], commands["redo"]]
    return [edits, authoring.clicker_items(session)]


MENUS = {"lessons": _lessons_menu, "slide": _slide_menu}
