"""What drawing is given: everything on the screen at one instant, as values.

Two views that are equal look the same, which is how drawing knows what it need not draw again.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from solver.board import Board, Pad
from visualizer.controls.command import Column, Command, Note
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField
from visualizer.replay.looks import PALE_LOOKS, Layers, Look, Looks, unshaded
from visualizer.replay.stage.picture import Flight, Picture
from visualizer.scene import Cells, Highlight, Scene

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer
    from visualizer.replay.recording.growth import Curve
    from visualizer.replay.recording.variables import Values
    from visualizer.replay.stage.timeline import Timeline


class Pointed(NamedTuple):
    """What the user points at or has selected, or what a slide highlights."""

    pad: Pad | None = None
    layers: Layers | None = None
    bars: tuple[int, int] | None = None  # The first and the last, of the chart.
    box: tuple[float, float] | None = None  # A place on the edge of the search's box.
    selected: tuple[Pad, ...] = ()  # While a graph is edited: a vertex, or the ends of an edge.
    dragged: tuple[Pad, tuple[float, float]] | None = None  # A vertex, and the mouse's pixel.
    highlight: Highlight | None = None  # What a slide's words point at.

    @property
    def word(self) -> str:
        return self.highlight.word if self.highlight else ""

    @property
    def is_route(self) -> bool:
        return self.highlight is not None and self.highlight.is_route

    @property
    def own_pads(self) -> tuple[Pad, ...]:
        return self.highlight.pads if self.highlight else ()

    def hops(self, board: Board) -> list[tuple[Pad, Pad]]:
        return self.highlight.hops(board) if self.highlight else []

    def look_of(self, pad: Pad, look: int) -> int:
        """A pad's look, or a pale look if a slide highlights other pads by name."""
        if not self.own_pads or pad in self.own_pads:
            return look
        return PALE_LOOKS.get(unshaded(look), Look.FADED)

    def or_else(self, highlight: Highlight | None) -> "Pointed":
        """A copy with the slide's `highlight`, unless some pads are already highlighted."""
        if highlight is None or self.lights_pads:
            return self
        layers = None if highlight.layer is None else Layers(highlight.layer, highlight.layer)
        return self._replace(layers=layers, highlight=highlight)

    @property
    def lights_pads(self) -> bool:
        has_highlight = self.highlight is not None and self.highlight.lights_pads
        return has_highlight or self.layers is not None or self.bars is not None

    def pad_looks(self, explainer: "Explainer") -> Looks:
        if self.layers:
            return explainer.lit_looks(explainer.marks_in(self.layers))
        if self.bars and (chart := explainer.chart()) and self.bars[1] < len(chart.values):
            return explainer.lit_looks(chart.members(*self.bars))
        if self.highlight and self.highlight.is_frontier:
            return explainer.lit_looks(explainer.waiting, Look.NEXT)
        if self.highlight and self.highlight.lights_pads:
            # Among a grid's many pads, even faded ones would crowd a route or a few hops.
            looks = explainer.lit_looks(explainer.waiting[:0])
            return looks if explainer.board.is_graph else looks * 0
        return explainer.pad_looks

    def meanings(self, explainer: "Explainer") -> dict[Look, str]:
        if self.highlight and self.highlight.lights_pads and not self.layers:
            return {Look.NEXT: "the frontier"}
        lit = explainer.name_of(self.layers) if self.layers else f"the {explainer.pads} of this bar"
        return {Look.LIT: lit, Look.FADED: f"other {explainer.pads}"}


NOTHING_POINTED = Pointed()


class Result(Enum):
    RIGHT = auto()
    RIGHT_WITH_HELP = auto()
    WRONG = auto()
    GIVEN_UP = auto()


class Banner(NamedTuple):
    caption: str  # The small line above the title.
    title: str
    text: str
    commands: tuple[Command, ...] = ()
    progress: float | None = None
    answer: str = ""  # Room is kept for it, so that nothing moves when it is revealed.
    is_revealed: bool = False
    is_right: bool | None = None  # Of a solution's answer.


class Queued(NamedTuple):
    """A pad in a learner's own queue. Its command does what a click on the pad does."""

    label: str
    look: int
    command: Command


class Feedback(NamedTuple):
    text: str
    is_right: bool | None
    commands: Sequence[Command]
    choices: Sequence[Command] = ()
    queue: Sequence[Queued] | None = None
    queue_ends: tuple[str, str] = ("", "")


class SummaryRow(NamedTuple):
    title: str
    text: str
    result: Result | None  # None while it is not known.
    command: Command | None


class Overlay(Protocol):
    @property
    def shows_target(self) -> bool: ...

    def draw(self, pen: Any, picture: Picture, flight: Flight | None) -> None:
        """Draw over the search. This includes the start and the drone."""


class PlaybackBar(NamedTuple):
    commands: Mapping[str, Command]
    is_moving: bool
    at_end: bool
    units: list[Command]
    speed: Command


class TopBar(NamedTuple):
    target: TextField | None  # A copy, so that typing does not change a view already taken.
    target_text: str
    target_prompt: str
    left: list[Command]
    right: list[Command]


class EditBar(NamedTuple):
    fields: list[TextField]  # Copies, so that typing does not change a view already taken.
    buttons: list[Command]
    done: Command
    advice: str
    error: str


class Controls(NamedTuple):
    """All that an exported picture leaves out."""

    commands: Mapping[str, Command]
    top_bar: TopBar
    playback_bar: PlaybackBar
    pickers: list[Command]  # Each pane's search.
    examples: list[Command]  # Targets to try first.
    first_steps: list[Command]  # What the add-ons offer to a newcomer.
    box_switch: Command | None
    edit_bar: EditBar | None
    notice: Note | None
    menu: tuple[str, list[Column]] | None  # The name of its opener, and what it offers.
    dialog: Dialog | None
    is_awake: bool  # In Present, buttons show only for a while after the mouse has moved.


class Contents(NamedTuple):
    """What the window must make room for."""

    scene: Scene
    banner: Banner | None
    plays: bool  # If not, as in Practice, feedback takes the place of the playback controls.
    has_welcome: bool  # While there is no target.
    is_quiet: bool  # No counters or legend. In Present, the controls lie over the sentence.
    has_default_panel: bool


class Motion(NamedTuple):
    """The values for drawing the boards and the timeline. Rebuilt in every frame."""

    pictures: list[Picture]
    flight: Flight | None
    timeline: "Timeline | None"
    ticks: Callable[[int], list[tuple[float, str]]]  # At most so many labels along the timeline.
    place: float  # Of the playhead.
    pointed: Pointed


class View(NamedTuple):
    """The values for drawing text, panels and controls. Rebuilt about 15 times a second."""

    scene: Scene
    pictures: list[Picture]
    sentence: str
    banner: Banner | None
    notes: list[Note]
    is_waiting: bool  # For the recording to reach the playhead.
    values: "Values | None"  # While the Code panel is in front.
    curves: "list[Curve]"  # Of each pane, while the Growth panel is in front.
    overlay: Overlay | None
    feedback: Feedback | None
    summary: Sequence[SummaryRow]
    table: Cells
    table_widths: Cells  # Each column's real texts, sorted. Used only to measure the column.
    pointed: Pointed = NOTHING_POINTED
    controls: Controls | None = None
