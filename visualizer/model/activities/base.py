"""What every activity offers. The defaults are those of exploring freely."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from solver.board import Pad
from visualizer.controls.command import Command, Verb
from visualizer.model.activities.slide_editor import SlideEditor
from visualizer.model.exercises.base import Overlay
from visualizer.model.lenses import LENSES
from visualizer.model.stage.stage import Stage
from visualizer.scene import Lesson, Scene, Show

# The help lists this key at all times.
RELOAD = Command("reload", "Reload", lambda: None, ("R",), "Reload your solution", enabled=False)
FIRST_TOPIC = "layers"


class Host(Protocol):
    """What an activity can ask of the window round it."""

    def opener(self, menu: str, label: str) -> Command: ...

    def guard(self, turn: Verb) -> None:
        """Turn to another scene, unless that would lose the user's work."""

    def practise(self, topic: str) -> None: ...

    def visit(self, lesson: str, slide: str) -> None:
        """Show a slide of the course, and come back here on leaving it."""


class Banner(NamedTuple):
    """The band above the board."""

    kicker: str
    title: str
    text: str
    commands: tuple[Command, ...] = ()
    progress: float | None = None
    can_leave: bool = True
    answer: str = ""  # Room is kept for it, so that nothing moves when it is revealed.
    is_revealed: bool = False
    is_right: bool | None = None  # Of a solution's answer.

    def buttons(self, leave: Command) -> list[Command]:
        return [*self.commands, leave] if self.can_leave else list(self.commands)


class Queued(NamedTuple):
    """A pad in a learner's own queue. Its command does what a click on the pad does."""

    pad: Pad
    look: int
    command: Command


class Feedback(NamedTuple):
    """Takes the place of the sentence and the playback controls."""

    text: str
    is_right: bool | None
    commands: Sequence[Command]
    choices: Sequence[Command] = ()
    queue: Sequence[Queued] | None = None


class SummaryRow(NamedTuple):
    title: str
    text: str
    is_right: bool | None  # None while it is not known.
    command: Command | None


class Activity:
    allows_playback = True
    allows_editing = True  # Of the board, the start and the first pane's search.
    seed: int | None = None  # Of its questions.
    page = 0  # Which of its slides or questions is on show.

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def commands(self) -> list[Command]:
        """Its own, beside those of the table."""
        return []

    def banner(self) -> Banner | None:
        return None

    def overlay(self) -> Overlay | None:
        return None

    def feedback(self) -> Feedback | None:
        return None

    def summary(self) -> list[SummaryRow]:
        """If there are any, they take the place of the board."""
        return []

    @property
    def highlighted(self) -> Command | None:
        """The button that Enter presses."""
        parts = filter(None, [self.feedback(), self.banner()])
        buttons = (command for part in parts for command in part.commands)
        return next((one for one in buttons if one.is_primary and one.enabled), None)

    @property
    def takes_pads(self) -> bool:
        """Whether a click on a pad does anything now."""
        return True

    @property
    def sentence(self) -> str:
        return self.stage.sentence

    @property
    def remark(self) -> str:
        return self.stage.remark

    @property
    def hides_fault(self) -> bool:
        """Whether a classic mistake is still for the class to find."""
        return False

    @property
    def lesson(self) -> Lesson | None:
        return None

    @property
    def slide_editor(self) -> SlideEditor | None:
        """Only for a lesson of the user's own."""
        return None

    @property
    def topic(self) -> str:
        """What there is to practise."""
        return FIRST_TOPIC

    @property
    def is_idle(self) -> bool:
        """Whether a clicker has nothing to step through."""
        return False

    def choose(self, pad: Pad) -> None:
        """The user clicked or typed a pad."""
        self.restart(replace(self.stage.scene, target=pad))

    def restart(self, scene: Scene) -> None:
        """Play a scene from its start, at the step size that the user has chosen."""
        self.resume(replace(scene.rewound(), step=self.stage.playback.unit))

    def resume(self, scene: Scene) -> None:
        """Put a scene on. After an interruption, it is the one that was left."""
        self.stage.load(scene)

    def adjust(self, scene: Scene) -> None:
        """The user changed the pruning."""
        self.stage.jump_to_result(scene)

    def compare(self) -> None:
        scene = self.stage.scene
        rival = LENSES[scene.method.search.frontier].natural_rival(scene.method)
        self.restart(replace(scene, rival=rival).hiding(Show.CODE))

    def click(self, direction: int) -> None:
        """The user pressed a presentation clicker."""
        self.stage.playback.step(direction)

    def tick(self) -> None:
        """Catch up with the stage, or with work in the background."""

    def close(self) -> None:
        """Make way for another activity."""
