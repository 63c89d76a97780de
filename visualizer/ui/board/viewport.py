"""The look of each pad in view. Its cost depends on the pane's size, never on the search's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from solver.area import Area
from solver.board import Board
from visualizer.replay.arrays import Indices
from visualizer.replay.looks import PALE_LOOKS, Look, Looks
from visualizer.replay.stage.camera import Camera
from visualizer.ui.board.tiles import NOTHING, PRUNED

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer


class Viewport:
    """A table of `looks`, with a row for each y in `ys` and a column for each x in `xs`.

    Zoomed far out, one pad stands for its neighbours.
    """

    def __init__(self, camera: Camera, area: Area) -> None:
        self.xs, self.column_of_pixel = _axis(camera.x, camera.cell, camera.width, direction=1)
        self.ys, self.row_of_pixel = _axis(camera.y, camera.cell, camera.height, direction=-1)
        self.looks: Looks = np.full((len(self.ys), len(self.xs)), NOTHING, np.uint8)
        self.storms = np.zeros_like(self.looks)  # The cost of each storm, and 0 elsewhere.
        self.looks[self.window(*Area(area.board).on_board().edges)] = PRUNED
        self.looks[self.window(*area.on_board().edges)] = Look.EMPTY
        self.explainer: Explainer | None = None  # Of the search that colours the pads, if one does.
        self._searched = slice(0, 0), slice(0, 0)  # The window in which a search is shown.
        # For each pad in that window: its first mark plus one, or 0 if it has none.
        self._first_marks = np.zeros((0, 0), np.int32)

    def window(self, left: float, right: float, bottom: float, top: float) -> tuple[slice, slice]:
        first_row, end_row = self.ys.searchsorted((bottom, top + 1)).tolist()
        first_column, end_column = self.xs.searchsorted((left, right + 1)).tolist()
        return slice(first_row, end_row), slice(first_column, end_column)

    def add_search(self, explainer: Explainer, pad_looks: Looks) -> None:
        self.explainer = explainer
        moment = explainer.moment
        self._searched = self.window(*moment.extent)
        rows, columns = self._searched
        xs, ys = self.xs[columns], self.ys[rows]
        if len(xs) > 0 and len(ys) > 0:
            self._first_marks = moment.run.index.sample(xs, ys)
            # Clipping sends marks still to come to the EMPTY at the end.
            self.looks[rows, columns] = pad_looks.take(self._first_marks, mode="clip")

    def forbid(self, area: Area, own_bounds: Sequence[float]) -> None:
        is_forbidden = np.zeros(self.looks.shape, np.bool_)
        is_forbidden[self.window(*area.on_board().edges)] = True
        is_forbidden[self.window(*own_bounds)] = False
        self.looks[is_forbidden & (self.looks == Look.EMPTY)] = Look.FORBIDDEN

    def add_walls(self, board: Board) -> None:
        walls = np.fromiter(chain.from_iterable(board.blocked), np.intp).reshape(-1, 2)
        self.add_pads(walls[self._are_shown(walls, board)], Look.WALL)

    def add_storms(self, board: Board) -> None:
        pads = np.fromiter(chain.from_iterable(board.costs), np.intp).reshape(-1, 2)
        costs = np.fromiter(board.costs.values(), np.uint8)
        are_shown = self._are_shown(pads, board)
        self.storms[self._cells_of(pads[are_shown])] = costs[are_shown]

    def _are_shown(self, pads: Indices, board: Board) -> NDArray[np.bool_]:
        """Which of `pads` are on the board and have a cell of their own.

        From far out most have none. Were they drawn, scattered walls would close up into a block.
        """
        are_shown = np.isin(pads[:, 0], self.xs) & np.isin(pads[:, 1], self.ys)
        if board.size:
            are_shown &= ((pads >= 0) & (pads < board.size)).all(axis=1)
        return are_shown

    def _cells_of(self, pads: Indices) -> tuple[Indices, Indices]:
        return self.ys.searchsorted(pads[:, 1]), self.xs.searchsorted(pads[:, 0])

    def add_pads(self, pads: Indices, look: int) -> None:
        """Gives some pads a look. From far out, the pad that stands for each gets it."""
        xs, ys = pads[:, 0], pads[:, 1]
        in_view = (
            (xs >= self.xs[0]) & (xs <= self.xs[-1]) & (ys >= self.ys[0]) & (ys <= self.ys[-1])
        )
        self.looks[self._cells_of(pads[in_view])] = look

    def lay_storms_over_quiet_pads(self) -> None:
        """From far out a pad has one colour, so a storm hides all but the frontier."""
        is_loud = np.isin(self.looks, (Look.NOW, Look.LIT, *PALE_LOOKS))
        self.looks[~is_loud & (self.storms > 0)] = Look.STORM

    def marks(self, explainer: Explainer) -> tuple[Indices, Indices, Indices]:
        """The row, the column and the newest mark of each reached pad in view."""
        moment = explainer.moment
        is_reached = (self._first_marks > 0) & (self._first_marks <= moment.marked)
        rows, columns = np.nonzero(is_reached)
        marks = self._first_marks[rows, columns] - 1
        if moment.marked > moment.reached:  # Some pad has been marked more than once.
            marks = moment.latest[marks]
        searched_rows, searched_columns = self._searched
        return rows + searched_rows.start, columns + searched_columns.start, marks.astype(np.intp)


@lru_cache(maxsize=2)
def _axis(centre: float, cell: float, pixels: int, direction: int) -> tuple[Indices, Indices]:
    """The coordinates in view, ascending, and for each pixel which of them it shows.

    `direction` is 1 if the coordinates rise with the pixels, as x does, and -1 if they fall.
    """
    block = 1 if cell >= 2 else 2  # Far out, pixels are taken in pairs.
    places = np.arange(pixels) // block * block + 0.5
    # The same arithmetic as Camera.pad_at, so that a click lands on the pad that it seems to.
    coordinates = np.floor(centre + direction * (places - pixels / 2) / cell + 0.5).astype(np.intp)
    ascending = coordinates[::direction]
    is_new = np.ones(pixels, np.bool_)
    is_new[1:] = ascending[1:] > ascending[:-1]
    index_of_pixel = is_new.cumsum() - 1
    return ascending[is_new], index_of_pixel[::direction]
