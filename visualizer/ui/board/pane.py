"""One pane: the pads, the lines over them, the numbers over those, the marks and the axes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solver.board import Route
from visualizer.controls.command import Command
from visualizer.replay.stage.picture import Flight, Picture
from visualizer.scene import Show, Unit
from visualizer.session.view import Motion, Overlay, Pointed
from visualizer.ui.board import area_marks, axes, drone, ground, hover, route_marks, search_marks
from visualizer.ui.board.pen import FAR_OUT, Pen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Pane
from visualizer.ui.legend import Entry

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer


def draw(
    canvas: Canvas,
    pane: Pane,
    picture: Picture,
    overlay: Overlay | None,
    motion: Motion,
    switch: Command | None,
) -> list[Entry]:
    """Draws the pane, and returns the legend's entries for it. `switch` is for the search's box."""
    shown = picture, overlay, motion.pointed, motion.flight, switch is not None
    entries = canvas.draw_cached(_draw_board, pane.board, *shown)
    if switch:
        area_marks.draw_switch(canvas, pane.board, switch)
    canvas.draw_cached(axes.draw_y, pane.y_axis, picture.camera, pane.board)
    canvas.draw_cached(axes.draw_x, pane.x_axis, picture.camera, pane.board)
    pen = _pen_for(canvas, pane.board, picture)
    hover.draw_card(canvas, pen, pane.board, motion.pointed, picture)
    return entries


def _pen_for(canvas: Canvas, box: Box, picture: Picture) -> Pen:
    camera = picture.camera
    rect = canvas.rect(box).clip(canvas.surface.get_rect())
    surface = canvas.surface.subsurface(rect.clip(rect.topleft, (camera.width, camera.height)))
    return Pen(
        surface, canvas.theme, camera, share=search_marks.LINKED_PAD if picture.shows_links else 1
    )


def _draw_board(
    canvas: Canvas,
    box: Box,
    picture: Picture,
    overlay: Overlay | None,
    pointed: Pointed,
    flight: Flight | None,
    has_switch: bool,
) -> list[Entry]:
    scene = picture.scene
    explainer = picture.explainer
    pen = _pen_for(canvas, box, picture)
    canvas.fill(box.inset().take_right(2), pen.theme.background)  # A pane may be a pixel wider.
    viewport, tiling = ground.draw(pen, picture, pointed)
    if explainer is None:
        search_marks.draw_first_hops(pen, scene)
    else:
        if picture.shows_links:
            search_marks.draw_links(
                pen, viewport, explainer, is_chequered=Show.CHEQUERED in scene.shown
            )
        elif picture.wants_links:
            pen.caption("zoom in to see the links", (0, FAR_OUT), pen.theme.muted)
        if picture.names_pads:
            search_marks.draw_names(pen, scene, lit=pointed.own_pads)
        for pad, landing in pointed.hops(scene.board):
            pen.arrow(pad, landing, pen.theme.ink, weight=2)
        area_marks.draw(canvas, pen, box, picture, explainer, has_switch)
        _draw_search(pen, picture, explainer, overlay, is_pointed_at=pointed.lights_pads)
        if picture.transition and tiling and viewport.explainer:
            search_marks.draw_flights(pen, tiling, explainer, picture.transition)
    if overlay:
        overlay.draw(pen, picture, flight)
    else:
        drone.draw(pen, picture, flight, is_flown_by_hand=False)
    if pointed.pad:
        hover.draw_way_back(pen, pointed.pad, picture.explainer_for_pointer)
    if tiling and pen.crossed:
        tiling.draw_numbers_again(pen.surface, pen.crossed)
    pen.finish()
    return pen.legend


def _draw_search(
    pen: Pen, picture: Picture, explainer: Explainer, overlay: Overlay | None, is_pointed_at: bool
) -> None:
    moment = explainer.moment
    target = picture.scene.target
    if picture.shortest:
        route_marks.draw_all_routes(pen, picture.shortest.pads)
    if target and Show.MIRROR in picture.scene.shown:
        route_marks.draw_mirror(pen, picture.scene, target, picture.route)
    sought = explainer.sought()
    if sought:
        search_marks.draw_mirrored_target(pen, sought)
    if picture.shown_unit is not Unit.LAYER and not is_pointed_at:
        search_marks.draw_expansion(pen, picture, explainer)
    with pen.fading(picture.route_opacity):
        _draw_routes(pen, picture, explainer)
    if blamed := explainer.blamed():
        search_marks.draw_blame(pen, blamed)
    # On the start, a third ring would be lost between the other two.
    is_hidden = overlay and not overlay.shows_target
    if not target or is_hidden or blamed == target == explainer.problem.start:
        return
    landed = (picture.before_motion.explainer or explainer).moment
    is_reached = bool(moment.route or picture.true_route) or landed.mark_at(target) is not None
    has_number = picture.shows_estimates or picture.names_pads or bool(explainer.empty_label)
    search_marks.draw_target(pen, explainer.problem, is_reached=is_reached, has_number=has_number)


def _draw_routes(pen: Pen, picture: Picture, explainer: Explainer) -> None:
    moment = explainer.moment
    route = picture.route
    if moment.route and route in (None, moment.route):
        route_marks.draw_meeting(pen, moment.route, explainer.meeting())
    # Among all the shortest routes, every number counts hops.
    shows_costs = explainer.board.has_costs and not picture.shortest

    def numbers(pads: Route | None) -> list[int]:
        return list(map(int, explainer.board.costs_along(pads))) if shows_costs and pads else []

    if best := picture.true_route:
        route_marks.draw_true_route(pen, best, route or [], numbers(best), explainer.name_of_best())
    if picture.walk:
        walk, has_arrows = picture.walk, picture.shown_unit is not Unit.LAYER
        stops = numbers(moment.route)
        route_marks.draw_walk(
            pen, explainer.run.route_array, walk, stops, picture.link_share, has_arrows
        )
    elif route and route is moment.route:
        words = "route, with costs" if shows_costs else "route found"
        route_marks.draw_route(pen, explainer.run.route_array, words, numbers(route))
    elif route:
        route_marks.draw_route(pen, route, "one shortest route")
