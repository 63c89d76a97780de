"""Divides the window into its parts. The board gets whatever the rest can spare."""

from enum import Enum, auto

from visualizer.model.activities.base import Banner
from visualizer.scene import Scene, Show
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.panels import banner as banner_panel
from visualizer.ui.side.tabs import panel_of

NARROW = 1100  # Below this width, labels that can be spared are left out.
LOW = 640
CHOICES_HEIGHT = 42
AXIS_WIDTH, AXIS_HEIGHT = 36, 16
ONE_LINE_HEADER = 500  # The width from which a pane's name and its counters share a line.
BANNER_SHARE = 0.25  # Of the height, at most, in Present.


class Mode(Enum):
    WINDOW = auto()
    PRESENT = (
        auto()
    )  # Controls lie over the title and the counters, so that nothing moves for them.
    EXPORT = auto()
    BARE = auto()  # An export of the picture alone.
    PRINT = auto()  # In a handout: the picture, its counters, its legend and its sentence.
    QUESTION = auto()  # On a worksheet: the board and its legend.


class Pane:
    """One board with its axes. Of two, each has a header with its name and its counters."""

    def __init__(self, box: Box, header_height: float) -> None:
        self.whole = box.inset()
        self.header = box.take_top(header_height)
        self.y_axis = box.take_left(AXIS_WIDTH)
        self.x_axis = box.take_bottom(AXIS_HEIGHT)
        self.board = box


class Layout:
    def __init__(
        self, canvas: Canvas, scene: Scene, banner: Banner | None, plays: bool, mode: Mode
    ) -> None:
        """Without `plays`, as in Practice, feedback takes the place of the playback controls."""
        self.mode, rest = mode, canvas.bounds
        self._has_search = scene.target is not None
        self.is_narrow, self.is_split = rest.width < NARROW, scene.rival is not None
        self.top_bar = self.banner = self.status = self.sentence = self.transport = Box(0, 0, 0, 0)
        if mode is Mode.PRESENT:
            self._present(canvas, rest, banner, plays)
        elif mode in (Mode.PRINT, Mode.QUESTION):
            self.sentence = rest.take_bottom(32 * (mode is Mode.PRINT))
            self.status = rest.take_bottom(30)
        elif mode is not Mode.BARE:
            self._surround(canvas, rest, banner, plays)

        self.head = Box(0, 0, rest.width, rest.y)  # The top bar and the banner, which may overlap.
        panel = panel_of(scene.panel)
        is_wanted = mode in (Mode.WINDOW, Mode.EXPORT) or scene.panel.name in scene.shown
        is_wanted &= mode is not Mode.BARE or scene.panel.name == Show.TREE
        self.side = rest.take_right(panel.width(rest.width, self.is_split) * (plays and is_wanted))
        boxes = rest.columns(2, 1) if self.is_split else [rest]
        header = 34 if boxes[0].width >= ONE_LINE_HEADER or mode is Mode.BARE else 54
        self.panes = [Pane(box, header * self.is_split) for box in boxes]
        self.pane_pixels = canvas.rect(self.panes[0].board).size

    def _surround(self, canvas: Canvas, rest: Box, banner: Banner | None, plays: bool) -> None:
        is_low = rest.height < LOW
        self.top_bar = rest.take_top(44 if is_low else 54)
        if not plays:
            self.sentence = rest.take_bottom(64)
            self.status = rest.take_bottom(CHOICES_HEIGHT)
        elif not self._has_search:  # There is nothing yet to play, count or explain.
            self.sentence = rest.take_bottom(64)
        else:
            if self.mode is Mode.WINDOW:
                self.transport = rest.take_bottom(48 if is_low else 58)
                self.sentence = rest.take_bottom(34 if is_low else 48)
            else:
                self.sentence = rest.take_bottom(64)
            self.status = rest.take_bottom(30 if is_low else 34)
        height = banner_panel.height_of(canvas, banner, rest.width, is_presented=False)
        self.banner = rest.take_top(height)

    def _present(self, canvas: Canvas, rest: Box, banner: Banner | None, plays: bool) -> None:
        is_low = rest.height < LOW
        tallest_banner = rest.height * BANNER_SHARE
        self.top_bar = (rest.inset() if banner else rest).take_top(banner_panel.TITLE_ROW + 2)
        if plays:
            self.status = rest.take_bottom(30 if is_low else 34)
            self.sentence = rest.take_bottom(30 if is_low else 42)
            if self._has_search:
                self.transport = self.status.inset()
        else:
            self.sentence = rest.take_bottom(64)
            self.status = rest.take_bottom(CHOICES_HEIGHT)
        wanted = banner_panel.height_of(canvas, banner, rest.width, is_presented=True)
        self.banner = rest.take_top(min(wanted, tallest_banner))
