"""What drawing is given: everything on the screen at one instant, as values.

Two views that are equal look the same, which is how drawing knows what it need not draw again.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from solver.board import Board, Pad
from visualizer.controls.command import Column, Command
from visualizer.controls.dialogs import Dialog
from visualizer.controls.text_field import TextField
from visualizer.replay.lenses import Lens
from visualizer.replay.lenses.bands import Layers
from visualizer.replay.looks import RECEDED, Look, Looks, unshaded
from visualizer.replay.recording.growth import Curve
from visualizer.replay.recording.replay import Values
from visualizer.replay.stage.picture import Flight, Picture
from visualizer.replay.stage.timeline import Timeline
from visualizer.scene import Cells, Scene, Spotlight
from visualizer.teaching.exercises.base import Overlay
from visualizer.teaching.parts import Banner, Feedback, SummaryRow


class Pointed(NamedTuple):
    """What the user points at, with the mouse or the keyboard."""

    pad: Pad | None = None
    layers: Layers | None = None
    bars: tuple[int, int] | None = None  # The first and the last, of the chart.
    box: tuple[float, float] | None = None  # A place on the edge of the search's box.
    selected: tuple[Pad, ...] = ()  # While a graph is edited: a vertex, or the ends of an edge.
    dragged: tuple[Pad, tuple[float, float]] | None = None  # A vertex, and the mouse's pixel.
    spotlight: Spotlight | None = None  # What a slide's words point at.

    @property
    def word(self) -> str:
        """The word of the code that is pointed at, if one is."""
        return self.spotlight.word if self.spotlight else ""

    @property
    def is_route(self) -> bool:
        """Whether the route alone is pointed at."""
        return self.spotlight is not None and self.spotlight.is_route

    @property
    def own_pads(self) -> tuple[Pad, ...]:
        """The pads that are pointed at by name, reached or not."""
        return self.spotlight.pads if self.spotlight else ()

    def hops(self, board: Board) -> list[tuple[Pad, Pad]]:
        """The hops between those pads."""
        return self.spotlight.hops(board) if self.spotlight else []

    def look_of(self, pad: Pad, look: int) -> int:
        """A pad's look, receded if others are pointed at by name. A waiting one keeps its shape."""
        if not self.own_pads or pad in self.own_pads:
            return look
        return RECEDED.get(unshaded(look), Look.FADED)

    def or_else(self, spotlight: Spotlight | None) -> "Pointed":
        """The same with a slide's spotlight, unless the user lights some pads themselves."""
        if spotlight is None or self.lights_pads:
            return self
        layers = None if spotlight.layer is None else Layers(spotlight.layer, spotlight.layer)
        return self._replace(layers=layers, spotlight=spotlight)

    @property
    def lights_pads(self) -> bool:
        """Whether some pads are pointed at, which lights them and fades the rest."""
        has_spotlight = self.spotlight is not None and self.spotlight.lights_pads
        return has_spotlight or self.layers is not None or self.bars is not None

    def pad_looks(self, lens: Lens) -> Looks:
        """The looks of a search's pads, with those that are pointed at lit."""
        if self.layers:
            return lens.lit_looks(lens.marks_in(self.layers))
        if self.bars and (chart := lens.chart()) and self.bars[1] < len(chart.values):
            return lens.lit_looks(chart.members(*self.bars))
        if self.spotlight and self.spotlight.is_frontier:
            return lens.lit_looks(lens.waiting, Look.NEXT)
        if self.spotlight and self.spotlight.lights_pads:
            # Among a grid's many pads, even faded ones would crowd a route or a few hops.
            looks = lens.lit_looks(lens.waiting[:0])
            return looks if lens.board.is_graph else looks * 0
        return lens.pad_looks

    def meanings(self, lens: Lens) -> dict[Look, str]:
        """The legend's words for the lit pads and the others."""
        if self.spotlight and self.spotlight.lights_pads and not self.layers:
            return {Look.NEXT: "the frontier"}
        lit = lens.name_of(self.layers) if self.layers else "the pads of this bar"
        return {Look.LIT: lit, Look.FADED: "other pads"}


NOTHING_POINTED = Pointed()


class Note(NamedTuple):
    """A card that floats over the board."""

    text: str
    command: Command | None = None
    is_error: bool = False


class Transport(NamedTuple):
    """The playback controls."""

    commands: Mapping[str, Command]
    is_moving: bool
    at_end: bool
    units: list[Command]
    speed: Command


class TopBar(NamedTuple):
    """The bar along the top: the target's field, and the buttons at each side."""

    target: TextField | None  # A copy, so that typing does not change a view already taken.
    target_text: str
    target_prompt: str
    left: list[Command]
    right: list[Command]


class EditBar(NamedTuple):
    """What stands under a graph while it is edited."""

    fields: list[TextField]  # Copies, so that typing does not change a view already taken.
    buttons: list[Command]
    done: Command
    advice: str
    error: str


class Controls(NamedTuple):
    """All that an exported picture leaves out."""

    commands: Mapping[str, Command]
    top_bar: TopBar
    transport: Transport
    pickers: list[Command]  # Each pane's search.
    examples: list[Command]  # Targets to try first.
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
    plays: bool
    has_welcome: bool  # While there is no target.
    is_quiet: bool


class Motion(NamedTuple):
    """What the boards and the timeline show. It is taken afresh in every frame."""

    pictures: list[Picture]
    flight: Flight | None
    timeline: Timeline | None
    ticks: Callable[[int], list[tuple[float, str]]]  # At most so many labels along the timeline.
    place: float  # Of the playhead.
    pointed: Pointed


class View(NamedTuple):
    """What all the rest shows. It is taken afresh on each beat: as often as can be read."""

    scene: Scene
    pictures: list[Picture]
    sentence: str
    banner: Banner | None
    notes: list[Note]
    is_waiting: bool  # For the recording to reach the playhead.
    values: Values
    curves: list[Curve]  # Of each pane, while the Growth panel is in front.
    overlay: Overlay | None
    feedback: Feedback | None
    summary: Sequence[SummaryRow]
    table: Cells
    table_widths: Cells  # Each column's words, out of order, so that revealing them moves nothing.
    pointed: Pointed = NOTHING_POINTED
    controls: Controls | None = None
