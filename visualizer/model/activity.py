"""What the user is doing: exploring freely, or one of the activities that build on that."""

from dataclasses import replace
from typing import NamedTuple

from solver.board import Pad
from visualizer.model.scene import Scene
from visualizer.model.stage import Stage


class Banner(NamedTuple):
    """The band above the board."""

    kicker: str
    title: str
    text: str
    commands: tuple[str, ...] = ()
    progress: float | None = None


class Activity:
    allows_playback = True
    allows_editing = True  # Of the board, the start and the first pane's search.

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def banner(self) -> Banner | None:
        scene = self.stage.scene
        methods = filter(None, (scene.method, scene.rival))
        if mistake := next((method.search for method in methods if method.search.fault), None):
            return Banner("Classic mistake", mistake.title, mistake.fault)
        return None

    @property
    def sentence(self) -> str:
        return self.stage.sentence

    def choose(self, pad: Pad) -> None:
        """The user clicked or typed a pad."""
        self.restart(replace(self.stage.scene, target=pad))

    def restart(self, scene: Scene) -> None:
        self.stage.show(replace(scene, position=None, step=self.stage.playback.unit))

    def click(self, direction: int) -> None:
        """The user pressed a presentation clicker."""
        self.stage.playback.step(direction)

    def tick(self) -> bool:
        """Catch up with work done in the background. Say whether anything changed."""
        return False

    def close(self) -> None:
        """Make way for another activity."""
