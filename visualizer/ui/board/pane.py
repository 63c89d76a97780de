"""One pane: the pads, the lines over them, the numbers over those, the marks and the axes."""

import numpy as np
from pygame import Surface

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
    pads,
    route_marks,
    search_marks,
    web,
)
from visualizer.ui.board.pen import MOST_POINTS, Pen
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Pane


def draw(
    canvas: Canvas, pane: Pane, picture: Picture, overlay: Overlay | None, pointed: Pointed
) -> None:
    scene, camera, lens = picture.scene, picture.camera, picture.lens
    surface = canvas.surface.subsurface(canvas.rect(pane.board).clip(canvas.surface.get_rect()))
    pen = Pen(surface, canvas.theme, camera)
    viewport, tiling = _draw_pads(surface, pen, picture, pointed)
    if lens is None:
        search_marks.draw_first_hops(pen, scene)
    else:
        if Show.LINKS in scene.shown and not picture.shortest:
            links.draw(pen, viewport, lens)
        area_marks.draw(canvas, pen, pane.board, picture, lens)
        _draw_search(pen, picture, lens, overlay)
    if not (overlay and overlay.pads):
        drone.draw(pen, picture, is_taken=bool(overlay and overlay.path))
    if overlay:
        answer_marks.draw(pen, overlay)
    if overlay and overlay.is_open:  # Pointing must not give the answer away.
        picture, lens = picture._replace(lens=None), None
    if pointed.pad:
        hover.draw_way_back(pen, pointed.pad, lens)
    if tiling and pen.crossed:
        tiling.draw_numbers_again(surface, pen.crossed)
    pen.finish()
    hover.draw_card(canvas, pen, pane.board, pointed, picture)
    axes.draw(canvas, camera, pane)


def _draw_pads(
    surface: Surface, pen: Pen, picture: Picture, pointed: Pointed
) -> tuple[pads.Viewport, pads.Tiling | None]:
    scene, lens, shortest = picture.scene, picture.lens, picture.shortest
    viewport = pads.Viewport(pen.camera, lens.trace.area if lens else Area(scene.board))
    # The web of all routes is dense enough without the search showing through it.
    searched = None if shortest and len(shortest.web) else lens
    if searched:
        viewport.add_search(searched, _pad_looks(searched, pointed))
    if lens and lens.forbids_pads:
        viewport.forbid(lens.trace.area, lens.run.search.keeps_to)
    viewport.add_pads(pads.walls_of(scene.board), Look.WALL)
    if shortest:
        viewport.add_pads(shortest.web, Look.ON_A_ROUTE)
    if not pen.is_close:
        pads.draw_pixels(surface, pen.theme, pen.camera, viewport)
        return viewport, None
    if picture.route and len(picture.route) < MOST_POINTS:  # No square shows behind a route's disc.
        viewport.add_pads(np.array(picture.route), Look.ROUTE)
    elif lens and (walk := picture.walk):
        viewport.add_pads(lens.run.route_array[walk.first : walk.last + 1], Look.ROUTE)
    tiling = pads.Tiling(pen.theme, pen.camera, viewport, searched, scene.shown)
    tiling.draw(surface)
    return viewport, tiling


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
