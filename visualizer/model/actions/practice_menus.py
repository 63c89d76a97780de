"""The menus of Practice."""

from functools import partial

from visualizer.controls.command import Column, Command
from visualizer.files.course import course
from visualizer.model.actions.lessons import SessionHost
from visualizer.model.actions.table import Commands
from visualizer.model.session import Session
from visualizer.scene import Lesson
from visualizer.words import shortened

LONGEST_SET_NUMBER = 12  # Characters.


def _topics_menu(session: Session, commands: Commands) -> list[Column]:
    """The topics to practise, under the set's number, which repeats the set on a worksheet."""

    def option(lesson: Lesson) -> Command:
        return Command(
            name=f"topic-{lesson.name}",
            label=f"{lesson.number}.  {lesson.title}",
            run=partial(_change_topic, session, lesson.name),
            checked=lesson.name == session.activity.topic,
        )

    heading = f"This is set {shortened(str(session.activity.seed), LONGEST_SET_NUMBER)}"
    return [[heading, *map(option, course().values())]]


def _change_topic(session: Session, topic: str) -> None:
    """Leave this round of practice, and start one on `topic`."""
    session.leave()
    SessionHost(session).practise(topic)


MENUS = {"topics": _topics_menu}
