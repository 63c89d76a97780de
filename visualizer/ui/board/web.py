"""Every hop of every shortest route, where few enough are in view to be told apart."""

from functools import lru_cache
from math import hypot

import numpy as np
import pygame
from pygame import Surface

from solver.board import Board
from visualizer.replay.looks import Label, Look
from visualizer.replay.recording.pad_index import Indices
from visualizer.replay.recording.shortest_routes import Web
from visualizer.replay.stage.camera import Camera
from visualizer.ui.board.pen import LONGEST_SPRITE, Pen
from visualizer.ui.board.tiles import label_sprite
from visualizer.ui.kit import shapes
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.theme import Theme, blend, ink_on

# A web within both of these limits is drawn once, and reused.
MOST_KEPT_PADS = 600
MOST_KEPT_PIXELS = 3_000_000
MOST_PADS_IN_VIEW = 150  # A larger web has its hops drawn only while so few pads are in view.

# The columns of a web's rows.
PAD_COLUMNS = slice(0, 2)  # x and y.
HOPS_COLUMN = 2  # From the start.
ONWARD_COLUMN = 3  # A bit for each of the board's hops, set if a shortest route goes on by it.


def draw(pen: Pen, web: Web) -> None:
    if not pen.is_close or len(web.rows) == 0:
        return
    middle, (width, height) = _middle_and_size(web)
    in_view = web.rows[pen.visible(web.rows, rim=max(web.board.leaper))]
    if len(web.rows) <= MOST_KEPT_PADS and width * height * pen.cell**2 <= MOST_KEPT_PIXELS:
        pen.put(_whole_web(web, pen.theme, pen.cell, pen.scale), middle, is_line=True)
    elif len(in_view) <= MOST_PADS_IN_VIEW:
        _draw_hops_and_pads(pen, web.board, in_view)
    if pen.is_numbered and len(in_view) <= MOST_KEPT_PADS:
        _draw_numbers(pen, in_view)


def _middle_and_size(web: Web) -> tuple[Point, tuple[int, int]]:
    pads = web.rows[:, PAD_COLUMNS]
    left, bottom = pads.min(axis=0).tolist()
    right, top = pads.max(axis=0).tolist()
    middle = (left + right) / 2, (bottom + top) / 2
    size = right - left + 1, top - bottom + 1
    return middle, size


@lru_cache(maxsize=1)
def _whole_web(web: Web, theme: Theme, cell: float, scale: float) -> Surface:
    (x, y), size = _middle_and_size(web)
    width, height = (round(pads * cell) for pads in size)
    camera = Camera(x=x, y=y, cell=cell, width=width, height=height, scale=scale)
    sprite = Surface((width, height), pygame.SRCALPHA)
    _draw_hops_and_pads(Pen(sprite, theme, camera), web.board, web.rows)
    return sprite


def _draw_hops_and_pads(pen: Pen, board: Board, rows: Indices) -> None:
    colour = blend(pen.theme.route, pen.theme.well, 0.5)
    pads = rows[:, PAD_COLUMNS]
    onward = rows[:, ONWARD_COLUMN]
    for bit, (dx, dy) in enumerate(board.hops):
        if hypot(dx, dy) * pen.cell <= LONGEST_SPRITE:
            across = round(dx * pen.cell)
            down = round(-dy * pen.cell)
            strand = shapes.arrow(across, down, pen.size(0.03), colour, dashed=False, head=False)
            takes_hop = (onward & (1 << bit)) != 0
            middles = np.add(pads[takes_hop], (dx / 2, dy / 2))
            pen.scatter(strand, middles, is_line=True)
    fill = pen.theme.fills[Look.ON_A_ROUTE]
    pen.scatter(shapes.shape("disc", pen.size(1), fill), pads, is_line=True)


def _draw_numbers(pen: Pen, rows: Indices) -> None:
    fill = pen.theme.fills[Look.ON_A_ROUTE]
    pads = rows[:, PAD_COLUMNS]
    hops_of_pads = rows[:, HOPS_COLUMN]
    pen.scatter(shapes.shape("disc", pen.size(0.72), fill), pads)
    pen.explain("#", pen.theme.ink, "hops")
    for hops in np.unique(hops_of_pads).tolist():
        number = label_sprite(Label(str(hops)), pen.cell, ink_on(fill))
        pen.scatter(number, pads[hops_of_pads == hops])
