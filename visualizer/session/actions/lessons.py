"""Starting a lesson or a round of practice. What only some need is imported on first use."""

from functools import partial
from typing import TYPE_CHECKING

from visualizer.controls.command import Command, Verb
from visualizer.files.course import course, lessons_of_course
from visualizer.files.document import Document
from visualizer.files.settings import Bookmark
from visualizer.scene import Lesson
from visualizer.session.actions import checking
from visualizer.session.actions.bookmarks import note_progress, place_of
from visualizer.session.actions.guarding import guard, guard_turn
from visualizer.session.actions.lesson_commands import lesson_commands
from visualizer.session.session import Session
from visualizer.teaching.activities.lesson import LessonPlayer, SlidePlace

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
        """Call `turn`, but ask first if the paint on show is unsaved."""
        guard_turn(self._session, turn)

    def practise(self, topic: str, seed: int | None = None) -> None:
        """Start a round of practice on `topic`. With no seed, the questions are new."""
        from visualizer.teaching.activities.practice import Practice

        self._session.interrupt(lambda stage: Practice(stage, host=self, topic=topic, seed=seed))

    def finish_round(self, topic: str) -> None:
        """Remember that a round on `topic` has been taken to its end."""
        self._session.preferences.finish_round(topic)

    def write_it_yourself(self) -> None:
        """Offer a starter file, in which to write a search of one's own."""
        checking.write_it_yourself(self._session, host=self)

    def visit(self, lesson: str, slide: str) -> None:
        """Show a slide of the course, by its lesson's name and its title, until the user leaves."""
        lessons = lessons_of_course(is_core=False)
        player = partial(
            LessonPlayer,
            host=self,
            lessons=lessons,
            first=place_of(Bookmark(lesson=lesson, slide=slide), lessons),
            more_commands=partial(lesson_commands, self._session),
        )
        self._session.interrupt(player)


def course_command(session: Session) -> Command:
    """The command that goes on from the learner's bookmark, or else starts the course."""
    bookmark = session.preferences.settings.bookmark
    if bookmark.lesson and bookmark.lesson in course():  # With none, no lesson need be read yet.
        lessons = lessons_of_course(bookmark.is_core)
        number = lessons[place_of(bookmark, lessons).lesson].number
        label = f"Continue lesson {number}"
        if bookmark.is_core:
            label += " of the core"
    else:
        bookmark = Bookmark()
        label = "Start the course"
    return Command("course", label, partial(start_course, session, bookmark), keys=("L",))


def start_course(session: Session, first: Bookmark) -> None:
    """Play the built-in course, or its core, from `first`. The learner's bookmark follows."""
    lessons = lessons_of_course(first.is_core)
    player = partial(
        LessonPlayer,
        host=SessionHost(session),
        lessons=lessons,
        first=place_of(first, lessons),
        more_commands=partial(lesson_commands, session, is_core=first.is_core),
        note_progress=partial(note_progress, session.preferences, is_core=first.is_core),
    )
    guard(session, partial(session.begin, player))


def start_own_lesson(session: Session, document: Document) -> None:
    """Play the lesson in a user's file, and let them edit it."""
    from visualizer.files.lesson_file import LessonFile

    file = LessonFile(document)
    session.preferences.remember_lesson(document.path)
    start_lesson(session, file.lesson, file)


def start_lesson(session: Session, lesson: Lesson, file: "LessonFile | None" = None) -> None:
    """Play a lesson that is not built in. Its slides can be edited if it has a `file`."""
    player = partial(
        LessonPlayer,
        host=SessionHost(session),
        lessons=[lesson],
        first=SlidePlace(lesson=0, slide=0),
        more_commands=partial(lesson_commands, session),
        file=file,
    )
    session.begin(player)
    if lesson.slides[0].scene.present:
        session.projector.present()
