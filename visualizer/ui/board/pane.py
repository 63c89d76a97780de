"""One pane: the pads, the lines over them, the numbers over those, the marks and the axes."""

from typing import NamedTuple

from visualizer.model.exercises.base import Overlay
from visualizer.model.lenses import Lens
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Motion, Pointed
from visualizer.scene import Show, Unit
from visualizer.ui.board import (
    answer_marks,
    area_marks,
    axes,
    drone,
    ground,
    hover,
    links,
    route_marks,
    search_marks,
    web,
)
from visualizer.ui.board.ground import Ground
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.tiling import Tiling
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Pane
from visualizer.ui.legend import Entry


class DrawnBoard(NamedTuple):
    ground: Ground
    legend: list[Entry]


def draw(
    canvas: Canvas, pane: Pane, picture: Picture, overlay: Overlay | None, motion: Motion
) -> list[Entry]:
    """Returns the legend's entries for what is now on the board."""
    drawn = canvas.part(_draw_board, pane.board, picture, overlay, motion.pointed)
    canvas.part(axes.draw_y, pane.y_axis, picture.camera, pane.board)
    canvas.part(axes.draw_x, pane.x_axis, picture.camera, pane.board)
    _draw_floating(canvas, pane.board, picture, overlay, motion)
    return drawn.legend


def _pen_for(canvas: Canvas, box: Box, picture: Picture) -> Pen:
    camera = picture.camera
    rect = canvas.rect(box).clip(canvas.surface.get_rect())
    surface = canvas.surface.subsurface(rect.clip(rect.topleft, (camera.width, camera.height)))
    return Pen(surface, canvas.theme, camera, share=links.PAD_SHARE if picture.shows_links else 1)


def _draw_floating(
    canvas: Canvas, box: Box, picture: Picture, overlay: Overlay | None, motion: Motion
) -> None:
    """The drone and the pointer's card, which move over a board that need not be drawn again."""
    pen, pointed = _pen_for(canvas, box, picture), motion.pointed
    if not (overlay and overlay.pads):
        drone.draw_flight(pen, picture.route or [], motion.flight)
    for rect in pen.waiting:
        canvas.parts.cover(
            canvas.surface, rect.move(pen.surface.get_offset()).clip(canvas.rect(box))
        )
    pen.finish()
    told = picture._replace(lens=None) if overlay and overlay.is_open else picture
    hover.draw_card(canvas, pen, box, pointed, told)


def _draw_board(
    canvas: Canvas, box: Box, picture: Picture, overlay: Overlay | None, pointed: Pointed
) -> DrawnBoard:
    scene, lens = picture.scene, picture.lens
    pen = _pen_for(canvas, box, picture)
    before = canvas.last_result(_draw_board, box)
    if before is None:  # The second of two panes may be a pixel wider than the camera.
        canvas.fill(box.inset().take_right(2), pen.theme.well)
    under = ground.draw(pen, picture, pointed, before.ground if before else None)
    if lens is None:
        search_marks.draw_first_hops(pen, scene)
    else:
        if picture.shows_links:
            links.draw(pen, under.viewport, lens, Show.CHEQUERED in scene.shown)
        elif picture.wants_links:
            pen.caption("zoom in to see the links", (0, 1e4), pen.theme.muted)
        area_marks.draw(canvas, pen, box, picture, lens)
        _draw_search(pen, picture, lens, overlay)
    if overlay:
        answer_marks.draw_routes(pen, overlay)
    if not (overlay and overlay.pads):
        drone.draw_start(pen, picture, is_flown_by_hand=bool(overlay and overlay.path))
    if overlay:
        answer_marks.draw_marking(pen, overlay)
    if pointed.pad:  # It must not give an answer away.
        hover.draw_way_back(pen, pointed.pad, None if overlay and overlay.is_open else lens)
    if isinstance(under.pads, Tiling) and pen.crossed:
        under.pads.draw_numbers_again(pen.surface, pen.crossed)
    return DrawnBoard(under._replace(drawn_over=pen.finish()), pen.legend)


def _draw_search(pen: Pen, picture: Picture, lens: Lens, overlay: Overlay | None) -> None:
    scene, route, true_route = picture.scene, picture.route, picture.true_route
    moment, target = lens.moment, lens.problem.target
    if picture.shortest:
        web.draw(pen, picture.shortest.web)
    if Show.MIRROR in scene.shown:
        route_marks.draw_mirror(pen, scene, target, route)
    if sought := lens.sought():
        search_marks.draw_mirrored_target(pen, sought)
    if picture.grain is not Unit.LAYER:
        search_marks.draw_expansion(pen, lens, picture.grain is Unit.HOP)
    if moment.route and route in (None, moment.route):
        route_marks.draw_meeting(pen, moment.route, lens.meeting())
    if true_route:
        route_marks.draw_true_route(pen, true_route, shared=route or [])
    if picture.walk:
        route_marks.draw_walk(pen, lens.run.route_array, picture.walk)
    elif route and route is moment.route:
        route_marks.draw_route(pen, lens.run.route_array, "route found")
    elif route:
        route_marks.draw_route(pen, route, "one shortest route")
    if overlay and not overlay.shows_target:
        return
    is_reached = bool(moment.route or true_route) or moment.mark_at(target) is not None
    has_number = picture.shows_estimates or bool(lens.empty_label)
    search_marks.draw_target(pen, lens.problem, is_reached, has_number)
