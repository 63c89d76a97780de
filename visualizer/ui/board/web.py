"""Every hop of every shortest route, where few enough are in view to be told apart."""

from functools import lru_cache
from math import hypot

import numpy as np
import pygame
from pygame import Surface

from solver.board import Board
from visualizer.model.looks import Label, Look
from visualizer.model.recording.pad_index import Indices
from visualizer.model.recording.shortest_routes import Web
from visualizer.model.stage.camera import Camera
from visualizer.ui.board.pen import LONGEST_SPRITE, Pen
from visualizer.ui.board.tiles import label_sprite
from visualizer.ui.kit import shapes
from visualizer.ui.kit.theme import Theme, blend, ink_on

MOST_KEPT_PADS, MOST_KEPT_PIXELS = 600, 3_000_000  # A web this small is drawn once, and reused.
MOST_PADS_IN_VIEW = 150


def draw(pen: Pen, web: Web) -> None:
    if not pen.is_close or not len(web.rows):
        return
    low, high = web.rows[:, :2].min(axis=0), web.rows[:, :2].max(axis=0)
    in_view = web.rows[pen.visible(web.rows, rim=max(web.board.leaper))]
    if (
        len(web.rows) <= MOST_KEPT_PADS
        and np.prod(high - low + 1) * pen.cell**2 <= MOST_KEPT_PIXELS
    ):
        middle = ((low + high) / 2).tolist()
        pen.put(_whole(web, pen.theme, pen.cell, pen.scale), middle, is_line=True)
    elif len(in_view) <= MOST_PADS_IN_VIEW:
        _weave(pen, web.board, in_view)
    fill, pads, depths = pen.theme.fills[Look.ON_A_ROUTE], in_view[:, :2], in_view[:, 2]
    if pen.is_numbered and len(in_view) <= MOST_KEPT_PADS:
        pen.scatter(shapes.shape("disc", pen.size(0.72), fill), pads)
        pen.explain("#", pen.theme.ink, "hops")
        for depth in np.unique(depths).tolist():
            number = label_sprite(Label(str(depth)), pen.cell, ink_on(fill))
            pen.scatter(number, pads[depths == depth])


@lru_cache(maxsize=1)
def _whole(web: Web, theme: Theme, cell: float, scale: float) -> Surface:
    low, high = web.rows[:, :2].min(axis=0), web.rows[:, :2].max(axis=0)
    width, height = (round(pads * cell) for pads in (high - low + 1).tolist())
    x, y = ((low + high) / 2).tolist()
    camera = Camera(x=x, y=y, cell=cell, width=width, height=height, scale=scale)
    sprite = Surface((width, height), pygame.SRCALPHA)
    _weave(Pen(sprite, theme, camera), web.board, web.rows)
    return sprite


def _weave(pen: Pen, board: Board, rows: Indices) -> None:
    fill, colour = pen.theme.fills[Look.ON_A_ROUTE], blend(pen.theme.route, pen.theme.well, 0.5)
    pads, onward = rows[:, :2], rows[:, 3]
    for bit, (dx, dy) in enumerate(board.hops):
        if hypot(dx, dy) * pen.cell <= LONGEST_SPRITE:
            across, down = round(dx * pen.cell), round(-dy * pen.cell)
            strand = shapes.arrow(across, down, pen.size(0.03), colour, dashed=False, head=False)
            pen.scatter(strand, np.add(pads[onward >> bit & 1 == 1], (dx / 2, dy / 2)), True)
    pen.scatter(shapes.shape("disc", pen.size(1), fill), pads, is_line=True)
