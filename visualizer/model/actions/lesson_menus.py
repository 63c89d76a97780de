"""The menus of the course, and of the slide on show."""

from functools import partial
from pathlib import Path

from visualizer.controls.command import Column, Command
from visualizer.files.course import course
from visualizer.model.actions import authoring
from visualizer.model.actions.lessons import start_core, start_course
from visualizer.model.actions.opening import open_file
from visualizer.model.actions.table import Commands
from visualizer.model.session import Session
from visualizer.scene import Lesson
from visualizer.words import shortened

LONGEST_PATH_HINT = 90  # Characters.


def _lessons_menu(session: Session, commands: Commands) -> list[Column]:
    """The course, its core, and the lesson files that the user has opened lately."""

    def built_in(lesson: Lesson) -> Command:
        start = partial(start_course, session, lesson.number - 1)
        return Command(f"lesson-{lesson.name}", f"{lesson.number}.  {lesson.title}", start)

    def recent(number: int, path: Path) -> Command:
        return Command(
            name=f"recent-{number}",
            label=shortened(path.name),
            run=partial(open_file, session, path),
            hint=shortened(str(path), LONGEST_PATH_HINT),
        )

    core = Command("course-core", "The core of the course", partial(start_core, session))
    others: Column = ["In 50 minutes", core]
    paths = session.preferences.recent_lessons
    if paths:
        others.append("Your lessons")
        others += [recent(number, path) for number, path in enumerate(paths)]
    return [["The course", *map(built_in, course().values())], others]


def _slide_menu(session: Session, commands: Commands) -> list[Column]:
    """The edits that can be made to the slide on show."""
    return [[*authoring.slide_commands(session)]]


MENUS = {"lessons": _lessons_menu, "slide": _slide_menu}
