"""What every activity offers. The defaults are those of exploring freely."""

from dataclasses import replace
from typing import Protocol

from solver.board import Board, Pad
from solver.method import Method
from visualizer.controls.command import Command, Verb
from visualizer.controls.history import EditHistory
from visualizer.replay.lenses import LENSES
from visualizer.replay.stage.commentary import remark_on, sentence_on
from visualizer.replay.stage.stage import Stage
from visualizer.replay.veil import Veil
from visualizer.scene import Cells, Lesson, Scene, Show, Spotlight
from visualizer.teaching.activities.slide_editor import SlideEditor
from visualizer.teaching.exercises.base import Overlay
from visualizer.teaching.parts import Banner, Feedback, SummaryRow
from visualizer.words import in_terms_of

# The help lists this key at all times.
RELOAD = Command(
    "reload", "Reload", lambda: None, keys=("R",), hint="Reload your solution", enabled=False
)
FIRST_TOPIC = "layers"


class Host(Protocol):
    """What an activity can ask of the window round it."""

    def opener(self, menu: str, label: str) -> Command:
        """The command that opens or closes a menu."""

    def guard(self, turn: Verb) -> None:
        """Call `turn`, which shows another scene, but ask first if that would lose work."""

    def practise(self, topic: str) -> None:
        """Start a round of practice on `topic`, and come back here on leaving it."""

    def finish_round(self, topic: str) -> None:
        """Remember that a round on `topic` has been taken to its end."""

    def write_it_yourself(self) -> None:
        """Offer a starter file, in which to write a search of one's own."""

    def visit(self, lesson: str, slide: str) -> None:
        """Show a slide of the course, and come back here on leaving it."""


class Activity:
    """What the user is doing, which decides what is shown and what a click does."""

    allows_playback = True
    allows_editing = True  # Of the board, the start and the first pane's search.
    seed: int | None = None  # Of its questions.
    page = 0  # Which of its slides or questions is on show.

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.history = EditHistory()

    @property
    def given_boards(self) -> list[Board]:
        """The boards that it puts on show itself, whose paint therefore needs no saving."""
        return []

    def commands(self) -> list[Command]:
        """The commands that it adds to those of the table."""
        return []

    def banner(self) -> Banner | None:
        """The band above the board, if it has one."""
        return None

    def overlay(self) -> Overlay | None:
        """The marks that it draws on the board, if any."""
        return None

    def feedback(self) -> Feedback | None:
        """What it shows in place of the sentence and the playback controls, if anything."""
        return None

    def summary(self) -> list[SummaryRow]:
        """The rows that it shows in place of the board, if any."""
        return []

    def table(self) -> Cells:
        """The table that it shows in place of the board, if any."""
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
        """Whether a click on a pad does anything now."""
        return True

    @property
    def sentence(self) -> str:
        """The words that say what is happening."""
        return sentence_on(self.stage)

    @property
    def remark(self) -> str:
        """The words of a note over the board. Often there are none."""
        return remark_on(self.stage)

    @property
    def veil(self) -> Veil:
        """How much the screen must hold back, since a question is open."""
        return Veil.NONE

    @property
    def spotlight(self) -> Spotlight | None:
        """What its words point at, if anything."""
        return None

    @property
    def is_quiet(self) -> bool:
        """Whether Present leaves out the counters and the legend."""
        return False

    @property
    def lesson(self) -> Lesson | None:
        """The lesson on show, if there is one."""
        return None

    @property
    def slide_editor(self) -> SlideEditor | None:
        """The editor of the slide on show. Only a lesson of the user's own has one."""
        return None

    @property
    def topic(self) -> str:
        """The name of the topic to practise from here."""
        return FIRST_TOPIC

    @property
    def is_idle(self) -> bool:
        """Whether a clicker has nothing to step through."""
        return False

    def choose(self, pad: Pad) -> None:
        """Take a pad that the user clicked or typed. By default it becomes the target."""
        self.restart(replace(self.stage.scene, target=pad))

    def restart(self, scene: Scene) -> None:
        """Play a scene from its start, at the step size and the pace that the user has chosen."""
        playback = self.stage.playback
        was_even = playback.is_even and not self.stage.has_small_graph
        self.resume(replace(scene.rewound(), step=playback.unit))
        playback.set_pace(playback.unit, is_even=was_even or playback.is_even)

    def resume(self, scene: Scene) -> None:
        """Show a scene. After an interruption, it is the one that was left."""
        self.stage.load(scene)

    def adjust(self, scene: Scene) -> None:
        """Show a scene in which the user has changed the pruning."""
        self.stage.jump_to_result(scene)

    def compare(self) -> None:
        """Open a second pane, with the search that is the natural rival of the first."""
        scene = self.stage.scene
        rival = LENSES[scene.method.search.frontier].natural_rival(scene.method, scene.board)
        if scene.board.has_costs and not scene.method.search.heeds_costs:
            rival = Method("dijkstra")
        self.restart(replace(scene, rival=rival, same_area=True).hiding(Show.CODE))

    def click(self, direction: int) -> None:
        """Answer a presentation clicker: forward if `direction` is 1, and back if it is -1."""
        self.stage.playback.step(direction)

    def tick(self) -> None:
        """Catch up with the stage, or with work in the background."""

    def close(self) -> None:
        """Make way for another activity."""


class Exploring(Activity):
    """Exploring freely: the user chooses the target, the board and the search."""

    def __init__(self, stage: Stage, given: Board | None = None) -> None:
        """`given` is a board that the command line describes."""
        super().__init__(stage)
        self._given = given or Board()

    @property
    def given_boards(self) -> list[Board]:
        return [self._given]

    @property
    def is_idle(self) -> bool:
        return not self.stage.runs and self.stage.scene.board.paint == Board().paint

    def banner(self) -> Banner | None:
        """What is wrong with a classic mistake, if one is on show."""
        for method in self.stage.scene.methods:
            search = method.search
            if search.fault:
                return Banner(
                    kicker="Classic mistake",
                    title=search.title,
                    text=in_terms_of(self.stage.scene.board, search.fault),
                    can_leave=False,
                )
        return None
