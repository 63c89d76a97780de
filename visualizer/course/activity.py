"""What the activities of the course have in common."""

from typing import Protocol

from visualizer.controls.command import Callback, Command
from visualizer.course.hidden_answers import Hidden, curve_so_far, without_answer
from visualizer.replay.recording.growth import Curve
from visualizer.replay.recording.moment import Moment
from visualizer.replay.stage.picture import Picture
from visualizer.session.activity import Activity

FIRST_TOPIC = "layers"


class Host(Protocol):
    """The services that an activity needs from its window."""

    def opener(self, menu: str, label: str) -> Command:
        """The command that opens or closes a menu."""

    def guard(self, turn: Callback) -> None:
        """Call `turn`, which shows another scene. If the user would lose work, ask first."""

    def practise(self, topic: str) -> None:
        """Start a round of practice on `topic`, and return here when the user leaves it."""

    def finish_round(self, topic: str) -> None:
        """Record that the learner has finished a round on `topic`."""

    def command(self, name: str) -> Command | None:
        """A command of another add-on, if that add-on is installed."""

    def visit(self, lesson: str, slide: str) -> None:
        """Show a slide of the course, and return here when the user leaves it."""


class CourseActivity(Activity):
    seed: int | None = None  # The seed of the questions. Only Practice has a seed.

    @property
    def topic(self) -> str:
        return FIRST_TOPIC

    @property
    def hidden(self) -> Hidden:
        return Hidden.NOTHING

    @property
    def hides_answer(self) -> bool:
        return self.hidden is not Hidden.NOTHING

    @property
    def remark(self) -> str:
        """No note is drawn over the board, since the question or the slide has its own text."""
        return ""

    def picture_as_shown(self, picture: Picture) -> Picture:
        return without_answer(picture, self.hidden)

    def curve_as_shown(self, curve: Curve, moment: Moment) -> Curve:
        return curve_so_far(curve, moment) if self.hides_answer else curve


def current_topic(activity: Activity) -> str:
    return activity.topic if isinstance(activity, CourseActivity) else FIRST_TOPIC


def current_seed(activity: Activity) -> int | None:
    return activity.seed if isinstance(activity, CourseActivity) else None
