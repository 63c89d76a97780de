"""The menus of Practice."""

from functools import partial

from visualizer.controls.command import Column, Command
from visualizer.session.actions.lessons import SessionHost
from visualizer.session.actions.table import Commands
from visualizer.session.session import Session
from visualizer.words import shortened

LONGEST_SET_NUMBER = 12  # Characters.


def _topics_menu(session: Session, commands: Commands) -> list[Column]:
    """The topics to practise, under the set's number, which repeats the set on a worksheet."""
    from visualizer.teaching.exercises.topics import topics  # Kept out of start-up.

    heading = f"This is set {shortened(str(session.activity.seed), LONGEST_SET_NUMBER)}"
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
    """Leave this round of practice, and start one on `topic`."""
    session.leave()
    SessionHost(session).practise(topic)


MENUS = {"topics": _topics_menu}
