"""Where things are on a board, and how the camera frames the board.

The grid and a graph each have a class that answers the same questions. `geometry_of` chooses.
"""

from functools import lru_cache

from solver.board import Board, Pad
from solver.named_graph import NamedGraph
from visualizer.replay.arrays import WORLD
from visualizer.replay.stage.camera import Anchor, Camera, Pixel
from visualizer.replay.stage.framing import frame
from visualizer.replay.stage.graph_map import GraphMap
from visualizer.replay.stage.picture import Picture


class GridMap:
    has_drone = True
    has_one_view = False  # The view widens as the search spreads.
    is_small_graph = False

    def pad_at(self, camera: Camera, pixel: Pixel) -> Pad:
        return camera.pad_at(*pixel)

    def place_of(self, pad: Pad) -> tuple[float, float]:
        return pad

    def next_from(self, pad: Pad, direction: Pad) -> Pad:
        x, y = (min(max(pad[axis] + direction[axis], -WORLD), WORLD) for axis in (0, 1))
        return x, y

    def shows_hops(self, camera: Camera) -> bool:
        return camera.is_close

    def is_in_view(self, camera: Camera) -> bool:
        """Whether the camera may keep still while the user edits the board."""
        return True

    def frame(
        self,
        camera: Camera,
        pictures: list[Picture],
        fits_whole: bool,
        is_paused: bool,
        anchor: Anchor | None,
    ) -> None:
        camera.fit(frame(pictures, whole=fits_whole, is_paused=is_paused), anchor=anchor)


GRID = GridMap()
map_of = lru_cache(maxsize=8)(GraphMap)  # For a board that is known to be a graph.


def geometry_of(board: Board) -> GridMap | GraphMap:
    return map_of(board) if isinstance(board, NamedGraph) else GRID
