"""What every activity offers. The defaults are those of exploring freely."""

from dataclasses import replace
from typing import NamedTuple

from solver.board import Pad, Route
from visualizer.controls.command import Command
from visualizer.model.lenses import LENSES
from visualizer.model.scene import Lesson, Scene, Show
from visualizer.model.stage.stage import Stage

# The help lists this key at all times.
RELOAD = Command("reload", "Reload", lambda: None, ("R",), "Reload your solution", enabled=False)


class Banner(NamedTuple):
    """The band above the board."""

    kicker: str
    title: str
    text: str
    commands: tuple[Command, ...] = ()
    progress: float | None = None
    can_leave: bool = True

    def buttons(self, leave: Command) -> list[Command]:
        return [*self.commands, leave] if self.can_leave else list(self.commands)


class Overlay(NamedTuple):
    """A learner's answer on the board, and its marking."""

    path: Route
    is_flying: bool
    picked: list[Pad]
    right: list[Pad]
    wrong: list[Pad]
    missed: list[Pad]


class Feedback(NamedTuple):
    """Takes the place of the sentence and the playback controls."""

    text: str
    is_right: bool | None
    command: Command


class Activity:
    allows_playback = True
    allows_editing = True  # Of the board, the start and the first pane's search.
    hides_unsaved_walls = False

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

    @property
    def sentence(self) -> str:
        return self.stage.sentence

    @property
    def remark(self) -> str:
        return self.stage.obstacle or self.stage.symmetry

    @property
    def lesson(self) -> Lesson | None:
        return None

    @property
    def is_idle(self) -> bool:
        """Whether a clicker has nothing to step through."""
        return False

    def choose(self, pad: Pad) -> None:
        """The user clicked or typed a pad."""
        self.restart(replace(self.stage.scene, target=pad))

    def restart(self, scene: Scene) -> None:
        self.stage.load(self.from_the_start(scene))

    def from_the_start(self, scene: Scene) -> Scene:
        return replace(scene, position=None, walk_back=None, step=self.stage.playback.unit)

    def adjust(self, scene: Scene) -> None:
        """The user changed the pruning."""
        self.stage.jump_to_result(scene)

    def compare(self) -> None:
        scene = self.stage.scene
        rival = LENSES[scene.method.search.frontier].natural_rival(scene.method)
        self.restart(replace(scene, rival=rival).showing(Show.CODE, False))

    def click(self, direction: int) -> None:
        """The user pressed a presentation clicker."""
        self.stage.playback.step(direction)

    def tick(self) -> bool:
        """Catch up with work done in the background. Say whether anything changed."""
        return False

    def close(self) -> None:
        """Make way for another activity."""
