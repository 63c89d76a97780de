"""Divides the window into its parts. The board gets whatever the rest can spare."""

from enum import Enum, auto
from typing import NamedTuple

from visualizer.session.view import Contents
from visualizer.ui.kit.box import Box

NARROW = 1100  # Below this width, labels that can be spared are left out.
LOW = 640  # Below this height, the bars are thinner.
CHOICES_HEIGHT = 42
FEEDBACK_HEIGHT = 64
AXIS_WIDTH = 36
AXIS_HEIGHT = 16
ROW_HEIGHT = 88
ONE_LINE_HEADER = 500  # The width from which a pane's name and its counters share a line.
PRESENTED_TOP_BAR = 34  # As tall as a banner's title, which it covers.
BANNER_SHARE = 0.25  # Of the height, at most, in Present.


class Mode(Enum):
    WINDOW = auto()
    PRESENT = auto()  # Controls lie over the title and the counters, so nothing moves for them.
    EXPORT = auto()
    BARE = auto()  # An export of the picture alone.
    PRINT = auto()  # In a handout: the picture, its counters, its legend and its sentence.
    QUESTION = auto()  # On a worksheet: the board and its legend.


class Pane(NamedTuple):
    """A board with its axes, or a graph with its row. Of two, each has a header."""

    whole: Box
    header: Box
    y_axis: Box
    x_axis: Box
    row: Box
    board: Box


class Layout:
    """A part that is left out has no height."""

    def __init__(self, mode: Mode, is_narrow: bool) -> None:
        self.mode = mode
        self.is_narrow = is_narrow
        self.is_quiet = False
        self.panes: list[Pane] = []
        nowhere = Box(0, 0, 0, 0)
        self.top_bar = self.banner = self.side = nowhere
        self.head = nowhere  # The top bar and the banner together. They may overlap.
        self.status = self.sentence = self.playback_bar = nowhere

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and vars(self) == vars(other)

    @property
    def is_split(self) -> bool:
        return len(self.panes) == 2


def divide(
    bounds: Box, contents: Contents, mode: Mode, banner_height: float, side_width: float
) -> Layout:
    """Cuts the bars and the side panel off `bounds`, and gives the rest to the panes."""
    rest = bounds.inset()
    layout = Layout(mode, is_narrow=bounds.width < NARROW)
    if mode is Mode.PRESENT:
        _take_presented_bars(layout, rest, contents, banner_height)
    elif mode in (Mode.WINDOW, Mode.EXPORT):
        _take_bars(layout, rest, contents, banner_height)
    elif mode is not Mode.BARE:
        layout.sentence = rest.take_bottom(32 if mode is Mode.PRINT else 0)
        layout.status = rest.take_bottom(30)
    layout.head = Box(0, 0, rest.width, rest.y)
    layout.side = rest.take_right(side_width)
    is_graph = contents.scene.board.is_graph
    if contents.scene.rival:
        boxes = rest.columns(2, gap=1)
        has_one_line = boxes[0].width >= ONE_LINE_HEADER or mode is Mode.BARE
        layout.panes = [
            _pane(box, is_graph, header_height=34 if has_one_line else 54) for box in boxes
        ]
    else:
        layout.panes = [_pane(rest, is_graph, header_height=0)]
    return layout


def _pane(box: Box, is_graph: bool, header_height: float) -> Pane:
    return Pane(
        whole=box.inset(),
        header=box.take_top(header_height),
        y_axis=box.take_left(0 if is_graph else AXIS_WIDTH),
        x_axis=box.take_bottom(0 if is_graph else AXIS_HEIGHT),
        row=box.take_bottom(min(ROW_HEIGHT, box.height / 2) if is_graph else 0),
        board=box,
    )


def _take_bars(layout: Layout, rest: Box, contents: Contents, banner_height: float) -> None:
    is_low = rest.height < LOW
    layout.top_bar = rest.take_top(44 if is_low else 54)
    layout.banner = rest.take_top(banner_height)
    if contents.plays and contents.scene.problem and layout.mode is Mode.WINDOW:
        layout.playback_bar = rest.take_bottom(48 if is_low else 58)
        layout.sentence = rest.take_bottom(34 if is_low else 48)
    else:
        layout.sentence = rest.take_bottom(FEEDBACK_HEIGHT)
    if not contents.plays:
        layout.status = rest.take_bottom(CHOICES_HEIGHT)
    elif contents.scene.problem and not contents.is_quiet:
        layout.status = rest.take_bottom(30 if is_low else 34)


def _take_presented_bars(
    layout: Layout, rest: Box, contents: Contents, banner_height: float
) -> None:
    is_low = rest.height < LOW
    layout.top_bar = rest.inset().take_top(PRESENTED_TOP_BAR)
    if banner_height:
        layout.banner = rest.take_top(min(banner_height, rest.height * BANNER_SHARE))
    else:
        rest.take_top(PRESENTED_TOP_BAR)
    if not contents.plays:
        layout.sentence = rest.take_bottom(FEEDBACK_HEIGHT)
        layout.status = rest.take_bottom(CHOICES_HEIGHT)
        return
    layout.status = rest.take_bottom(30 if is_low else 34)
    layout.is_quiet = contents.is_quiet
    layout.sentence = (
        layout.status.inset() if contents.is_quiet else rest.take_bottom(30 if is_low else 42)
    )
    if contents.scene.problem:
        layout.playback_bar = layout.status.inset()
