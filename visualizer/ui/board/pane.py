"""One pane: the pads, all that lies over them in order, and the axes."""

from solver.area import Area
from solver.board import Pad
from visualizer.model.activities.base import Overlay
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.scene import Show, Unit
from visualizer.model.stage.picture import Picture
from visualizer.ui.board import answer_marks, axes, hover, pads, route_marks, search_marks, web
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Pane


def draw(
    canvas: Canvas, pane: Pane, picture: Picture, overlay: Overlay | None, pointed: Pad | None
) -> None:
    scene, camera, lens, shortest = picture.scene, picture.camera, picture.lens, picture.shortest
    surface = canvas.surface.subsurface(canvas.rect(pane.board).clip(canvas.surface.get_rect()))

    viewport = pads.Viewport(camera, lens.trace.area if lens else Area(scene.board))
    # The web of all routes is dense enough without the search showing through it.
    searched = None if shortest and len(shortest.web) else lens
    if searched:
        viewport.add_search(searched)
    viewport.add_pads(pads.walls_of(scene.board), Look.WALL)
    if shortest:
        viewport.add_pads(shortest.web, Look.ON_A_ROUTE)
    pads.draw(surface, canvas.theme, camera, viewport, searched)

    pen, route = Pen(surface, canvas.theme, camera), picture.route
    flight = picture.flight if route else None
    if lens:
        _draw_search(pen, picture, lens)
    else:
        search_marks.draw_first_hops(pen, scene)
    search_marks.draw_start(pen, scene.start, has_drone=not (flight or (overlay and overlay.path)))
    if route and flight:
        search_marks.draw_flight(pen, route, flight)
    if overlay:
        answer_marks.draw(pen, overlay)
    if pointed:
        hover.draw(canvas, pen, pane.board, pointed, picture)
    axes.draw(canvas, camera, pane)


def _draw_search(pen: Pen, picture: Picture, lens: Lens) -> None:
    scene, route = picture.scene, picture.route
    moment, run, target = lens.moment, lens.run, lens.problem.target
    true_route = run.true_route if moment.is_end and run.missed else None
    search_marks.draw_area(pen, run)
    if picture.shortest:
        web.draw(pen, picture.shortest)
    if Show.MIRROR in scene.shown:
        route_marks.draw_mirror(pen, scene, target, route)
    if sought := lens.sought():
        search_marks.draw_mirrored_target(pen, sought)
    if picture.grain is not Unit.LAYER:
        search_marks.draw_expansion(pen, lens)
    if route and route is moment.route:
        route_marks.draw_route(pen, run.route_array)
        route_marks.draw_meeting(pen, route, lens.meeting())
    elif route:
        route_marks.draw_route(pen, route)
    if true_route:
        route_marks.draw_true_route(pen, true_route, spare_target=route is not None)
    is_reached = bool(route or true_route) or moment.mark_at(target) is not None
    search_marks.draw_target(pen, target, is_reached)
    # Compared panes name their pruning above, and a true route may lie where the name would.
    search_marks.draw_captions(pen, run, names_area=not (scene.rival or true_route))
