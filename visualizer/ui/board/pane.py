"""One pane: the pads, the lines over them, the numbers over those, the marks and the axes."""

from functools import partial
from typing import NamedTuple

import numpy as np
from pygame import Rect

from solver.area import Area
from visualizer.model.exercises.base import Overlay
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look, Looks
from visualizer.model.scene import Show, Unit
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Pointed
from visualizer.ui.board import (
    answer_marks,
    area_marks,
    axes,
    drone,
    hover,
    links,
    route_marks,
    search_marks,
    web,
)
from visualizer.ui.board.pen import MOST_POINTS, Pen
from visualizer.ui.board.pixels import Pixels
from visualizer.ui.board.tiling import Tiling
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Pane


class Ground(NamedTuple):
    """The pads as a frame left them, so that the next need draw only what differs."""

    key: object
    pads: Tiling | Pixels
    soiled: list[Rect]  # By lines and marks.


def draw(
    canvas: Canvas, pane: Pane, picture: Picture, overlay: Overlay | None, pointed: Pointed
) -> None:
    camera, board_rect = picture.camera, canvas.rect(pane.board).clip(canvas.surface.get_rect())
    place = board_rect.clip(board_rect.topleft, (camera.width, camera.height))
    pen = partial(Pen, canvas.surface.subsurface(place), canvas.theme, camera)
    key = camera.view, camera.is_numbered, picture.lens, picture.walk, picture.grain, pointed
    board = partial(_draw_board, canvas, pen(), pane.board, picture, overlay, pointed)
    canvas.part(pane.board, key, board)
    canvas.part(pane.x_axis, camera.view, partial(axes.draw, canvas, camera, pane))
    floating = pen()
    if not (overlay and overlay.pads):
        drone.draw_flight(floating, picture)
    for rect in floating.waiting:
        canvas.parts.cover(canvas.surface, rect.move(place.topleft).clip(place))
    floating.finish()
    hides_answer = overlay and overlay.is_open
    told = picture._replace(lens=None) if hides_answer else picture
    hover.draw_card(canvas, floating, pane.board, pointed, told)


def _draw_board(
    canvas: Canvas, pen: Pen, box: Box, picture: Picture, overlay: Overlay | None, pointed: Pointed
) -> Ground:
    scene, camera, lens = picture.scene, picture.camera, picture.lens
    viewport, searched = _viewport(picture, pointed)
    key, before = (
        (camera.view, pen.is_numbered, lens and lens.trace.area),
        canvas.parts.at(canvas.rect(box)),
    )
    if before and before.result.key == key:
        _, pads, soiled = before.result
    else:  # The second of two panes may be a pixel wider than the camera.
        canvas.fill(box.inset().take_right(2), pen.theme.well)
        pads, soiled = (Tiling if pen.is_close else Pixels)(pen.theme, camera, viewport), []
    if isinstance(pads, Tiling):
        pads.choose_faces(viewport, searched, scene.shown)
    else:
        pads.choose_colours(viewport)
    pads.draw(pen.surface, soiled)

    if lens is None:
        search_marks.draw_first_hops(pen, scene)
    else:
        if Show.LINKS in scene.shown and not picture.shortest:
            links.draw(pen, viewport, lens)
        area_marks.draw(canvas, pen, box, picture, lens)
        _draw_search(pen, picture, lens, overlay)
    if not (overlay and overlay.pads):
        drone.draw_start(pen, picture, is_taken=bool(overlay and overlay.path))
    if overlay:
        answer_marks.draw(pen, overlay)
    if pointed.pad:  # It must not give an answer away.
        hover.draw_way_back(pen, pointed.pad, None if overlay and overlay.is_open else lens)
    if isinstance(pads, Tiling) and pen.crossed:
        pads.draw_numbers_again(pen.surface, pen.crossed)
    return Ground(key, pads, pen.finish())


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
    if not picture.camera.is_close:
        return viewport, searched
    if picture.route and len(picture.route) < MOST_POINTS:  # No square shows behind a route's disc.
        viewport.add_pads(np.array(picture.route), Look.ROUTE)
    elif lens and (walk := picture.walk):
        viewport.add_pads(lens.run.route_array[walk.first : walk.last + 1], Look.ROUTE)
    return viewport, searched


def _pad_looks(lens: Lens, pointed: Pointed) -> Looks:
    if pointed.layers:
        return lens.lit_looks(lens.marks_in(pointed.layers))
    if pointed.bars and (chart := lens.chart()) and pointed.bars[1] < len(chart.values):
        return lens.lit_looks(chart.members(*pointed.bars))
    return lens.pad_looks


def _draw_search(pen: Pen, picture: Picture, lens: Lens, overlay: Overlay | None) -> None:
    scene, route, true_route = picture.scene, picture.route, picture.true_route
    moment, target = lens.moment, lens.problem.target
    if picture.shortest:
        web.draw(pen, picture.shortest)
    if Show.MIRROR in scene.shown:
        route_marks.draw_mirror(pen, scene, target, route)
    if sought := lens.sought():
        search_marks.draw_mirrored_target(pen, sought)
    if picture.grain is not Unit.LAYER:
        search_marks.draw_expansion(pen, lens)
    if picture.walk:
        route_marks.draw_walk(pen, lens.run.route_array, picture.walk)
    elif route:
        route_marks.draw_route(pen, lens.run.route_array if route is moment.route else route)
    if true_route:
        route_marks.draw_true_route(pen, true_route, spare_target=route is not None)
    if moment.route and route in (None, moment.route):
        route_marks.draw_meeting(pen, moment.route, lens.meeting())
    if overlay and not overlay.shows_target:
        return
    is_reached = bool(moment.route or true_route) or moment.mark_at(target) is not None
    search_marks.draw_target(
        pen, target, is_reached, picture.shows_estimates or bool(lens.empty_label)
    )
