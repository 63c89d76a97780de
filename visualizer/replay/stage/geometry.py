"""Where things are on a board. The grid and a graph each answer the same questions."""

from solver.board import Board, Pad
from visualizer.replay.recording.pad_index import WORLD
from visualizer.replay.stage.camera import Camera
from visualizer.replay.stage.graph_map import GraphMap, Pixel, map_of


class GridMap:
    def pad_at(self, camera: Camera, pixel: Pixel) -> Pad:
        return camera.pad_at(*pixel)

    def place_of(self, pad: Pad) -> tuple[float, float]:
        return pad

    def next_from(self, pad: Pad, direction: Pad) -> Pad:
        x, y = (min(max(pad[axis] + direction[axis], -WORLD), WORLD) for axis in (0, 1))
        return x, y


GRID = GridMap()


def geometry_of(board: Board) -> GridMap | GraphMap:
    return map_of(board) or GRID
