"""Starting a lesson or a round of practice. What only some need is imported on first use."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.controls.command import Command, Verb
from visualizer.files.course import core_of, course
from visualizer.model.actions.guarding import guard, guard_turn
from visualizer.model.activities.lesson import LessonPlayer
from visualizer.model.session import Session
from visualizer.scene import Lesson

if TYPE_CHECKING:
    from visualizer.files.lesson_file import LessonFile


class SessionHost:
    """The `Host` that a session is to its activities."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def opener(self, menu: str, label: str) -> Command:
        return self._session.popups.opener(menu, label)

    def guard(self, turn: Verb) -> None:
        guard_turn(self._session, turn)

    def practise(self, topic: str, seed: int | None = None) -> None:
        from visualizer.model.activities.practice import Practice

        self._session.interrupt(lambda stage: Practice(stage, self, topic, seed))

    def visit(self, lesson: str, slide: str) -> None:
        own = course()[lesson]
        page = own.number - 1, [one.title for one in own.slides].index(slide)
        lessons = list(course().values())
        self._session.interrupt(lambda stage: LessonPlayer(stage, self, lessons, page, None))


def start_course(session: Session, first: int = 0) -> None:
    start_lessons(session, list(course().values()), first)


def start_core(session: Session) -> None:
    start_lessons(session, core_of(course().values()))


def start_own_lesson(session: Session, lesson: Lesson, path: Path) -> None:
    from visualizer.files.lesson_file import LessonFile

    session.preferences.remember_lesson(path)
    start_lessons(session, [lesson], file=LessonFile(path, lesson))


def start_lessons(
    session: Session, lessons: Sequence[Lesson], first: int = 0, file: "LessonFile | None" = None
) -> None:
    def begin() -> None:
        session.begin(
            lambda stage: LessonPlayer(stage, SessionHost(session), lessons, (first, 0), file)
        )
        if lessons[first].slides[0].scene.present:
            session.projector.present()

    guard(session, begin)
