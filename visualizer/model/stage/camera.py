"""Which pads are in view: the one mapping between pads and pixels."""

from dataclasses import dataclass
from math import exp, floor, log

from solver.board import Pad
from visualizer.model.recording.pad_index import WORLD
from visualizer.scene import Region

Viewpoint = tuple[float, float, float]  # The pad at the centre, and pixels a pad.

EASING_SECONDS = 0.09
SMALLER_PRINT = 0.68  # Even so, a pad with a number is large enough to have a shape.
LARGEST_FITTED_CELL, LARGEST_CELL, MARKER_ROOM = 72, 150, 56  # Before the interface's scale.
SHAPED_CELL, NUMBERED_CELL = 13, 20  # Likewise. From these sizes pads have shapes, and numbers.


@dataclass
class Camera:
    """Pixels count from the top left of a pane. Both panes share one camera."""

    x: float = 0  # The pad at the centre.
    y: float = 0
    cell: float = 44  # Pixels a pad.
    width: int = 800
    height: int = 560
    scale: float = 1  # Of the interface.
    follows: bool = True  # Until the user moves the view.
    is_steadied: bool = False  # It still follows, but not under a hand that is editing.
    _goal: Viewpoint | None = None
    _is_composed: bool = False

    @property
    def print_scale(self) -> float:
        """A saved view keeps its numbers in a smaller window, though they are then small."""
        return self.scale * (SMALLER_PRINT if self._is_composed else 1)

    @property
    def region(self) -> Region:
        """What is in view, or will be once the camera has come to rest."""
        x, y, cell = self._goal or self.viewpoint
        across, down = ((pixels / cell - 1) / 2 for pixels in (self.width, self.height))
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
        self.cell *= scale / self.scale
        self.width, self.height, self.scale = max(width, 1), max(height, 1), scale

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        """The centre of a pad."""
        return self.width / 2 + (x - self.x) * self.cell, self.height / 2 - (y - self.y) * self.cell

    def point(self, column: float, row: float) -> tuple[float, float]:
        across, down = column - self.width / 2, row - self.height / 2
        return self.x + across / self.cell, self.y - down / self.cell

    def pad_at(self, column: float, row: float) -> Pad:
        x, y = self.point(column + 0.5, row + 0.5)
        return floor(x + 0.5), floor(y + 0.5)

    def visible(self) -> tuple[int, int, int, int]:
        """The leftmost, rightmost, lowest and highest pads that are at least partly in view."""
        (left, top), (right, bottom) = self.pad_at(0, 0), self.pad_at(self.width, self.height)
        return left, right, bottom, top

    def cell_to_fit(self, region: Region) -> float:
        left, right, bottom, top = region
        across, down = right - left + 1, top - bottom + 1
        cell = min(self.width / across, self.height / down, LARGEST_FITTED_CELL * self.scale)
        # Markers have a least size, so round small pads they need room of their own.
        room = max(MARKER_ROOM * self.scale - 4 * cell, 0)
        return max(min(cell, (self.width - room) / across, (self.height - room) / down), cell / 2)

    def fit(self, region: Region, is_composed: bool = False) -> None:
        """A region that somebody composed fills the pane, with no room added round it."""
        left, right, bottom, top = region
        cell, self._is_composed = self.cell_to_fit(region), is_composed
        if is_composed:
            filling = min(self.width / (right - left + 1), self.height / (top - bottom + 1))
            cell = min(filling * 1.002, LARGEST_CELL * self.scale)  # Its edges were rounded.
        # Whole pixels keep the gaps between large pads even.
        self._goal = (left + right) / 2, (bottom + top) / 2, floor(cell) if cell > 12 else cell

    def follow(self) -> None:
        self.follows, self.is_steadied = True, False

    def steady(self, is_on: bool) -> None:
        self.is_steadied, self._goal = is_on, None if is_on else self._goal

    def hold(self) -> None:
        """Stay put until the user asks for a fit."""
        self.follows, self._goal = False, None

    def pan(self, columns: float, rows: float) -> None:
        self.hold()
        self._move_to(self.x - columns / self.cell, self.y + rows / self.cell)

    def zoom(self, factor: float, about: tuple[float, float] | None = None) -> None:
        """Zoom, keeping the point under the pixel `about` where it is."""
        self.hold()
        about = about or (self.width / 2, self.height / 2)
        x, y = self.point(*about)
        smallest = min(self.width, self.height) / (2 * WORLD)
        self.cell = min(max(self.cell * factor, smallest), LARGEST_CELL * self.scale)
        moved_x, moved_y = self.point(*about)
        self._move_to(self.x + x - moved_x, self.y + y - moved_y)

    def reveal(self, pad: Pad) -> None:
        """Pan just enough to bring `pad` into view."""
        (column, row), room = self.pixel(*pad), self.cell / 2
        columns = min(max(column, room), self.width - room) - column
        rows = min(max(row, room), self.height - room) - row
        if columns or rows:
            self.pan(columns, rows)

    def tick(self, seconds: float) -> None:
        """Ease toward the fitted view."""
        if self._goal is None:
            return
        x, y, cell = self._goal
        zoom_left = log(cell / self.cell)
        if abs(zoom_left) < 0.004 and max(abs(x - self.x), abs(y - self.y)) * cell < 1:
            self.settle()
            return
        share = 1 - exp(-seconds / EASING_SECONDS)
        # Easing the span of pads, not the cell, moves every edge of the view evenly.
        self.cell = 1 / (1 / self.cell + (1 / cell - 1 / self.cell) * share)
        self._move_to(self.x + (x - self.x) * share, self.y + (y - self.y) * share)

    def settle(self) -> None:
        """Finish easing at once."""
        if self._goal:
            (self.x, self.y, self.cell), self._goal = self._goal, None

    def _move_to(self, x: float, y: float) -> None:
        self.x, self.y = min(max(x, -WORLD), WORLD), min(max(y, -WORLD), WORLD)
