"""Starting a lesson or a round of practice. What only some need is imported on first use."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from visualizer.controls.command import Command, Verb
from visualizer.files.course import core_of, course
from visualizer.files.document import Document
from visualizer.model.actions import checking
from visualizer.model.actions.guarding import guard, guard_turn
from visualizer.model.activities.lesson import LessonPlayer, SlidePlace
from visualizer.model.session import Session
from visualizer.scene import Lesson

if TYPE_CHECKING:
    from visualizer.files.lesson_file import LessonFile


class SessionHost:
    """Does for an activity what it asks of its `Host`, by way of the session."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def opener(self, menu: str, label: str) -> Command:
        """The command that opens or closes a menu."""
        return self._session.popups.opener(menu, label)

    def guard(self, turn: Verb) -> None:
        """Call `turn`, but ask first if the walls on show are unsaved."""
        guard_turn(self._session, turn)

    def practise(self, topic: str, seed: int | None = None) -> None:
        """Start a round of practice on `topic`. With no seed, the questions are new."""
        from visualizer.model.activities.practice import Practice

        self._session.interrupt(lambda stage: Practice(stage, host=self, topic=topic, seed=seed))

    def finish_round(self, topic: str) -> None:
        """Remember that a round on `topic` has been taken to its end."""
        self._session.preferences.finish_round(topic)

    def write_it_yourself(self) -> None:
        """Offer a starter file, in which to write a search of one's own."""
        checking.write_it_yourself(self._session, host=self)

    def visit(self, lesson: str, slide: str) -> None:
        """Show a slide of the course, by its lesson's name and its title, until the user leaves."""
        visited = course()[lesson]
        titles = [each_slide.title for each_slide in visited.slides]
        place = SlidePlace(lesson=visited.number - 1, slide=titles.index(slide))
        lessons = list(course().values())
        self._session.interrupt(
            lambda stage: LessonPlayer(stage, host=self, lessons=lessons, first=place)
        )


def start_course(session: Session, first: int = 0) -> None:
    """Play the built-in course from lesson `first`, counted from 0."""
    start_lessons(session, list(course().values()), first)


def start_core(session: Session) -> None:
    """Play the short path through the course."""
    start_lessons(session, core_of(course().values()))


def start_own_lesson(session: Session, document: Document) -> None:
    """Play the lesson in a user's file, and let them edit it."""
    from visualizer.files.lesson_file import LessonFile

    file = LessonFile(document)
    session.preferences.remember_lesson(document.path)
    start_lessons(session, [file.lesson], file=file)


def start_lessons(
    session: Session, lessons: Sequence[Lesson], first: int = 0, file: "LessonFile | None" = None
) -> None:
    """Play `lessons` from the one at index `first`. Edits to slides are saved in `file`."""

    def begin() -> None:
        host = SessionHost(session)
        place = SlidePlace(lesson=first, slide=0)
        session.begin(
            lambda stage: LessonPlayer(stage, host=host, lessons=lessons, first=place, file=file)
        )
        if lessons[first].slides[0].scene.present:
            session.projector.present()
        if file and file.document.warning:
            session.popups.tell(file.document.warning)

    guard(session, begin)
