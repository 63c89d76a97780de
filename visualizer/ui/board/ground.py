"""The pads under a pane's lines and marks. While the camera is still, only changes are drawn."""

from typing import NamedTuple

import numpy as np
from pygame import Rect

from solver.area import Area
from solver.board import Route
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look, Looks
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Pointed
from visualizer.ui.board.pen import MOST_POINTS, Pen
from visualizer.ui.board.pixels import Pixels
from visualizer.ui.board.route_marks import numbers_every_hop
from visualizer.ui.board.tiling import Tiling
from visualizer.ui.board.viewport import Viewport


class Ground(NamedTuple):
    key: object
    pads: Tiling | Pixels
    viewport: Viewport
    soiled: list[Rect]  # Where lines and marks have since been drawn on it.


def draw(pen: Pen, picture: Picture, pointed: Pointed, before: Ground | None) -> Ground:
    viewport, searched = _viewport(picture, pointed)
    style = pen.is_numbered, pen.share, picture.has_shapes
    key = pen.camera.view, style, picture.lens and picture.lens.trace.area
    if before and before.key == key:
        pads, soiled = before.pads, before.soiled
    elif picture.has_shapes:
        pads, soiled = Tiling(pen.theme, pen.camera, viewport, pen.share), []
    else:
        pads, soiled = Pixels(pen.theme, pen.camera, viewport), []
    if isinstance(pads, Tiling):
        pads.choose_faces(viewport, searched, picture.scene.shown)
    else:
        pads.choose_colours(viewport)
    pads.draw(pen.surface, soiled)
    return Ground(key, pads, viewport, [])


def _viewport(picture: Picture, pointed: Pointed) -> tuple[Viewport, Lens | None]:
    """With the lens whose search it shows, if any."""
    scene, lens, shortest = picture.scene, picture.lens, picture.shortest
    viewport = Viewport(picture.camera, lens.trace.area if lens else Area(scene.board))
    # The web of all routes is dense enough without the search showing through it.
    searched = None if shortest and len(shortest.web) else lens
    if searched:
        viewport.add_search(searched, _pad_looks(searched, pointed))
    if lens and lens.forbids_pads:
        viewport.forbid(lens.trace.area, lens.run.search.keeps_to)
    if scene.board.blocked:
        viewport.add_walls(scene.board)
    if shortest:
        viewport.add_pads(shortest.web, Look.ON_A_ROUTE)
    if lens and picture.has_shapes and (route := picture.route or lens.moment.route):
        _clear_for_discs(viewport, picture, route)
    return viewport, searched


def _clear_for_discs(viewport: Viewport, picture: Picture, route: Route) -> None:
    """No square shows behind a route's numbered disc."""
    if len(route) < MOST_POINTS and numbers_every_hop(picture.camera, len(route)):
        rebuilt = route[walk.first : walk.last + 1] if (walk := picture.walk) else route
        viewport.add_pads(np.array(rebuilt), Look.ROUTE)


def _pad_looks(lens: Lens, pointed: Pointed) -> Looks:
    if pointed.layers:
        return lens.lit_looks(lens.marks_in(pointed.layers))
    if pointed.bars and (chart := lens.chart()) and pointed.bars[1] < len(chart.values):
        return lens.lit_looks(chart.members(*pointed.bars))
    return lens.pad_looks
