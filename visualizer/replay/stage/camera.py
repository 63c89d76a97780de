"""Which pads are in view: the one mapping between pads and pixels."""

from math import exp, floor, log
from typing import NamedTuple

from solver.board import Pad
from visualizer.replay.arrays import WORLD
from visualizer.scene import Region

Pixel = tuple[float, float]
Viewpoint = tuple[float, float, float]  # The pad at the centre, and pixels a pad.

EASING_SECONDS = 0.09
SMALLER_PRINT = 0.68  # Even so, a pad with a number is large enough to have a shape.
ROUNDING_SLACK = 1.002  # A saved view's edges were rounded, which may have widened it this much.
SETTLED_ZOOM = 0.004  # Easing ends when the cell is within this share of its goal.
WHOLE_CELL = 12  # A fitted cell above this is whole pixels, which keeps the gaps between pads even.
CLOSEST_ZOOM = 8  # How far in from the whole of a graph the user can go, at the least.
KEPT_ZOOM = 0.75  # After a click, pads that have this share of their fitted size stay so.
MARKER_PADS = 4  # Of MARKER_ROOM, the width of this many pads is taken as already there.

# In pixels, before the interface's scale.
LARGEST_FITTED_CELL = 72
LARGEST_CELL = 150
MARKER_ROOM = 56
SHAPED_CELL = 13  # From this size, pads have shapes.
NUMBERED_CELL = 20  # From this size, pads have numbers.


class Anchor(NamedTuple):
    """A pad, with the pixel and the size that it should keep if it can."""

    pad: Pad
    pixel: tuple[float, float]
    cell: float


class Camera:
    """The view of the board, which both panes share. Pixels count from a pane's top left."""

    def __init__(
        self, viewpoint: Viewpoint = (0, 0, 44), size: Pad = (800, 560), scale: float = 1
    ) -> None:
        self.x, self.y, self.cell = viewpoint
        self.width, self.height = size
        self.scale = scale  # Of the interface.
        self.stretch = 1.0  # Of the x axis. A graph may be stretched to fill its pane.
        self.follows = True  # Until the user moves the view.
        self.is_steadied = False  # It still follows, but keeps still while the user is editing.
        self._goal: Viewpoint | None = None  # What it is easing toward.
        self._stretch_goal = 1.0
        self._closest_cell = 0.0  # If more than LARGEST_CELL: a graph's places may be in any unit.
        self._is_composed = False  # Whether it last fitted a saved view.

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Camera) and vars(self) == vars(other)

    @property
    def print_scale(self) -> float:
        """The scale of what is written on pads.

        It is less in a saved view, so that a smaller window still shows the numbers.
        """
        if self._is_composed:
            return self.scale * SMALLER_PRINT
        return self.scale

    @property
    def region(self) -> Region:
        """What is in view, or will be once the camera has come to rest."""
        x, y, cell = self._goal or self.viewpoint
        across = max(self.width / cell / self._stretch_goal - 1, 0) / 2
        down = max(self.height / cell - 1, 0) / 2
        return round(x - across, 2), round(x + across, 2), round(y - down, 2), round(y + down, 2)

    @property
    def viewpoint(self) -> Viewpoint:
        return self.x, self.y, self.cell

    @property
    def is_close(self) -> bool:
        return self.cell >= SHAPED_CELL * self.scale

    @property
    def is_numbered(self) -> bool:
        return self.cell >= NUMBERED_CELL * self.print_scale

    def resize(self, width: int, height: int, scale: float) -> None:
        if self.follows and scale == self.scale:  # The pane's top left stays, so no pad jumps.
            self.x += (max(width, 1) - self.width) / 2 / self.cell / self.stretch
            self.y -= (max(height, 1) - self.height) / 2 / self.cell
        self.cell *= scale / self.scale
        self.width = max(width, 1)
        self.height = max(height, 1)
        self.scale = scale

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        column = self.width / 2 + (x - self.x) * self.cell * self.stretch
        return column, self.height / 2 - (y - self.y) * self.cell

    def point(self, column: float, row: float) -> tuple[float, float]:
        """The point of the board at a pixel: the inverse of `pixel`."""
        across, down = column - self.width / 2, row - self.height / 2
        return self.x + across / self.cell / self.stretch, self.y - down / self.cell

    def pad_at(self, column: float, row: float) -> Pad:
        """The pad under the middle of a pixel."""
        x, y = self.point(column + 0.5, row + 0.5)
        return floor(x + 0.5), floor(y + 0.5)

    def visible(self) -> tuple[int, int, int, int]:
        left, top = self.pad_at(0, 0)
        right, bottom = self.pad_at(self.width, self.height)
        return left, right, bottom, top

    def cell_to_fit(self, region: Region) -> float:
        """The pixels a pad at which all of `region` is in view."""
        left, right, bottom, top = region
        across, down = right - left + 1, top - bottom + 1
        cell = min(self.width / across, self.height / down, LARGEST_FITTED_CELL * self.scale)
        # Markers have a least size, so round small pads they need room of their own.
        room = max(MARKER_ROOM * self.scale - MARKER_PADS * cell, 0)
        with_room = min(cell, (self.width - room) / across, (self.height - room) / down)
        return max(with_room, cell / 2)

    def fit(self, region: Region, is_composed: bool = False, anchor: Anchor | None = None) -> None:
        """Start easing toward a view of `region`.

        A region that somebody composed fills the pane, with no room added round it.
        """
        left, right, bottom, top = region
        cell = self.cell_to_fit(region)
        self._is_composed = is_composed
        self._stretch_goal = 1
        if not is_composed:
            self._closest_cell = 0
        else:
            filling = min(self.width / (right - left + 1), self.height / (top - bottom + 1))
            cell = min(filling * ROUNDING_SLACK, self._largest_cell)
        if cell > WHOLE_CELL:
            cell = floor(cell)
        x, y = (left + right) / 2, (bottom + top) / 2
        if anchor:
            cell = anchor.cell if KEPT_ZOOM * cell <= anchor.cell <= cell else cell
            (pad_x, pad_y), (column, row), _ = anchor
            x = _nearest(pad_x - (column - self.width / 2) / cell, left, right, self.width / cell)
            y = _nearest(pad_y + (row - self.height / 2) / cell, bottom, top, self.height / cell)
        self._goal = (x, y, cell)

    def aim(self, viewpoint: Viewpoint, stretch: float) -> None:
        self._stretch_goal = stretch
        self._goal = viewpoint
        self._closest_cell = CLOSEST_ZOOM * viewpoint[2]

    @property
    def _largest_cell(self) -> float:
        return max(LARGEST_CELL * self.scale, self._closest_cell)

    def follow(self) -> None:
        self.follows = True
        self.is_steadied = False

    def steady(self, is_on: bool) -> None:
        """Keep the view still while the user edits the board, or let it move again."""
        self.is_steadied = is_on
        if is_on:
            self._goal = None

    def hold(self) -> None:
        self.follows = False
        self._goal = None

    def pan(self, columns: float, rows: float) -> None:
        """Drag the board by some pixels, and stop following."""
        self.hold()
        self._move_to(self.x - columns / self.cell / self.stretch, self.y + rows / self.cell)

    def zoom(self, factor: float, about: tuple[float, float] | None = None) -> None:
        """Zoom, keeping the point under the pixel `about` where it is."""
        self.hold()
        about = about or (self.width / 2, self.height / 2)
        x, y = self.point(*about)
        smallest = min(self.width, self.height) / (2 * WORLD)
        self.cell = min(max(self.cell * factor, smallest), self._largest_cell)
        moved_x, moved_y = self.point(*about)
        self._move_to(self.x + x - moved_x, self.y + y - moved_y)

    def reveal(self, point: tuple[float, float]) -> None:
        """Pan just enough to bring a pad, or the place of a vertex, into view."""
        column, row = self.pixel(*point)
        room = min(self.cell, LARGEST_CELL * self.scale) / 2
        columns = min(max(column, room), self.width - room) - column
        rows = min(max(row, room), self.height - room) - row
        if columns or rows:
            self.pan(columns, rows)

    def tick(self, seconds: float) -> None:
        if self._goal is None:
            return
        x, y, cell = self._goal
        zoom_left = abs(log(cell / self.cell)) + abs(self._stretch_goal - self.stretch)
        if zoom_left < SETTLED_ZOOM and max(abs(x - self.x), abs(y - self.y)) * cell < 1:
            self.settle()
            return
        share = 1 - exp(-seconds / EASING_SECONDS)
        self.stretch += (self._stretch_goal - self.stretch) * share
        # Easing the span of pads, not the cell, moves every edge of the view evenly.
        self.cell = 1 / (1 / self.cell + (1 / cell - 1 / self.cell) * share)
        self._move_to(self.x + (x - self.x) * share, self.y + (y - self.y) * share)

    def settle(self) -> None:
        if self._goal:
            self.x, self.y, self.cell = self._goal
            self.stretch = self._stretch_goal
            self._goal = None

    def _move_to(self, x: float, y: float) -> None:
        self.x, self.y = min(max(x, -WORLD), WORLD), min(max(y, -WORLD), WORLD)


def _nearest(wanted: float, low: float, high: float, span: float) -> float:
    """The centre nearest to `wanted` of a view, `span` pads wide, that holds `low` and `high`."""
    middle, slack = (low + high) / 2, max(span - (high - low + 1), 0) / 2
    return min(max(wanted, middle - slack), middle + slack)
