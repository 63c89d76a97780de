"""What an activity can show besides its stage, as plain values."""

from collections.abc import Sequence
from typing import NamedTuple

from visualizer.controls.command import Command
from visualizer.teaching.exercises.base import Result


class Banner(NamedTuple):
    """The band above the board."""

    kicker: str  # The small line above the title.
    title: str
    text: str
    commands: tuple[Command, ...] = ()
    progress: float | None = None
    can_leave: bool = True
    answer: str = ""  # Room is kept for it, so that nothing moves when it is revealed.
    is_revealed: bool = False
    is_right: bool | None = None  # Of a solution's answer.

    def buttons(self, leave: Command) -> list[Command]:
        """Its commands, and then `leave` if it can be left."""
        if self.can_leave:
            return [*self.commands, leave]
        return list(self.commands)


class Queued(NamedTuple):
    """A pad in a learner's own queue. Its command does what a click on the pad does."""

    label: str
    look: int
    command: Command


class Feedback(NamedTuple):
    """Words and buttons that take the place of the sentence and the playback controls."""

    text: str
    is_right: bool | None
    commands: Sequence[Command]
    choices: Sequence[Command] = ()
    queue: Sequence[Queued] | None = None
    queue_ends: tuple[str, str] = ("", "")


class SummaryRow(NamedTuple):
    """One line of a list of results: a question's, or a solution's."""

    title: str
    text: str
    result: Result | None  # None while it is not known.
    command: Command | None
