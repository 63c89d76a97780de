"""What every activity offers. The defaults are those of exploring freely."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from solver.board import Board, Pad
from solver.method import Method
from solver.search import Search
from visualizer.controls.command import Command
from visualizer.controls.history import EditHistory
from visualizer.files.document import Document
from visualizer.replay.stage.commentary import remark_on, sentence_on
from visualizer.replay.stage.picture import Picture
from visualizer.replay.stage.stage import Stage
from visualizer.scene import Cells, Highlight, Scene, Show
from visualizer.session.view import Banner, Feedback, Overlay, SummaryRow
from visualizer.words import at

if TYPE_CHECKING:
    from visualizer.replay.recording.growth import Curve
    from visualizer.replay.recording.moment import Moment


class Activity:
    allows_playback = True
    allows_editing = True  # Of the board, the start and the first pane's search.
    is_in_a_window = True
    page = 0  # Which of its slides or questions is on show.

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.history = EditHistory()

    @property
    def given_boards(self) -> list[Board]:
        """The boards that this activity supplies. The user is never asked to save these."""
        return []

    def commands(self) -> list[Command]:
        return []

    def banner(self) -> Banner | None:
        return None

    def overlay(self) -> Overlay | None:
        return None

    def feedback(self) -> Feedback | None:
        return None

    def summary(self) -> list[SummaryRow]:
        return []

    def table(self) -> Cells:
        return ()

    @property
    def highlighted(self) -> Command | None:
        """The button that Enter presses."""
        for part in (self.feedback(), self.banner()):
            if part is None:
                continue
            for command in part.commands:
                if command.is_primary and command.enabled:
                    return command
        return None

    @property
    def takes_pads(self) -> bool:
        return True

    @property
    def sentence(self) -> str:
        return sentence_on(self.stage, invites=self.is_in_a_window)

    @property
    def remark(self) -> str:
        """The words of a note over the board. Often there are none."""
        return remark_on(self.stage)

    @property
    def hides_answer(self) -> bool:
        """Whether a question is open, so that the screen must not give its answer away."""
        return False

    def picture_as_shown(self, picture: Picture) -> Picture:
        return picture

    def curve_as_shown(self, curve: Curve, moment: Moment) -> Curve:
        return curve

    @property
    def highlight(self) -> Highlight | None:
        return None

    @property
    def is_quiet(self) -> bool:
        return False

    @property
    def has_default_panel(self) -> bool:
        return True

    def take_key(self, key: str) -> bool:
        """Take a key as part of an answer, before it is tried as a shortcut."""
        return False

    @property
    def edited_file(self) -> Document | None:
        return None

    @property
    def is_idle(self) -> bool:
        return False

    def choose(self, pad: Pad) -> None:
        """Take a pad that the user clicked or typed. By default it becomes the target."""
        self.restart(replace(self.stage.scene, target=pad))

    def restart(self, scene: Scene) -> None:
        """Play `scene` from its start, keeping the user's step size."""
        playback = self.stage.playback
        was_by_step = playback.plays_by_step and not self.stage.geometry.is_small_graph
        self.resume(replace(scene.rewound(), step=playback.unit))
        playback.set_pace(playback.unit, plays_by_step=was_by_step or playback.plays_by_step)

    def resume(self, scene: Scene) -> None:
        """Show a scene. After an interruption, it is the one that was left."""
        self.stage.load(scene)

    def adjust(self, scene: Scene) -> None:
        """Show the result of a changed scene, without replaying the search."""
        self.stage.jump_to_result(scene)

    def compare(self) -> None:
        """Put the most instructive second search beside the one on show."""
        from visualizer.replay.explainers import EXPLAINERS  # Kept out of start-up.

        scene = self.stage.scene
        rival = EXPLAINERS[scene.method.search.frontier].natural_rival(scene.method, scene.board)
        if scene.board.has_costs and not scene.method.search.uses_costs:
            rival = Method("dijkstra")
        self.restart(replace(scene, rival=rival, same_area=True).hiding(Show.CODE))

    def press_clicker(self, direction: int) -> None:
        """Answer a presentation clicker: forward if `direction` is 1, and back if it is -1."""
        self.stage.playback.step(direction)

    def tick(self) -> None:
        """Catch up with the stage, or with work in the background."""

    def close(self) -> None:
        """Stop any background work. Called when this activity ends."""


class Exploring(Activity):
    def __init__(self, stage: Stage, given: Board | None = None) -> None:
        """`given` is a board that the command line describes."""
        super().__init__(stage)
        self._given = given or Board()
        self._before_mistake: Scene | None = None

    @property
    def given_boards(self) -> list[Board]:
        return [self._given]

    @property
    def is_idle(self) -> bool:
        return self.stage.scene.is_empty

    def restart(self, scene: Scene) -> None:
        if not _mistake_in(self.stage.scene):
            self._before_mistake = self.stage.scene
        super().restart(scene)

    def commands(self) -> list[Command]:
        if not _mistake_in(self.stage.scene):
            return []
        return [Command("leave", "Leave", self._leave_mistake, ("Esc",), "Go back to your search")]

    def _leave_mistake(self) -> None:
        now, before = self.stage.scene, self._before_mistake
        if before is None or (before.board, before.start) != (now.board, now.start):
            right = Method(now.method.search.instead_of or now.method.algorithm)
            before = replace(now, method=right, rival=None)
        self.restart(before)

    def banner(self) -> Banner | None:
        scene, before = self.stage.scene, self._before_mistake
        search = _mistake_in(scene)
        if search is None:
            return None
        text = scene.board.nouns.fill(search.fault)
        if before and scene.target and before.target != scene.target == search.mistake_target:
            text += f" The target is now {at(scene.target)}, where this mistake shows."
        return Banner(caption="Classic mistake", title=search.title, text=text)


def _mistake_in(scene: Scene) -> Search | None:
    return next((method.search for method in scene.methods if method.search.fault), None)
