"""One pane: the pads, all that lies over them in order, and the axes."""

from solver.area import Area
from solver.board import Pad, Route
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.practice import Practice
from visualizer.model.route_book import RouteBook
from visualizer.model.scene import Unit
from visualizer.model.session import Session
from visualizer.ui.board import axes, pads, pointer, practice_marks, route_marks, search_marks, web
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import Pane


def draw(canvas: Canvas, session: Session, pane: Pane, number: int, pointed: Pad | None) -> None:
    stage = session.stage
    scene, camera = stage.scene, stage.camera
    lens = stage.lenses[number] if stage.lenses else None
    book = stage.shown_book if number == 0 else None
    surface = canvas.surface.subsurface(canvas.rect(pane.board).clip(canvas.surface.get_rect()))

    viewport = pads.Viewport(camera, lens.moment.trace.area if lens else Area(scene.board))
    # The web of all routes is dense enough without the search showing through it.
    searched = None if book and len(book.web) else lens
    if searched:
        viewport.add_search(searched)
    viewport.add_pads(pads.walls_of(scene.board), Look.WALL)
    if book:
        viewport.add_pads(book.web, Look.ON_A_ROUTE)
    pads.draw(surface, canvas.theme, camera, viewport, searched)

    pen = Pen(surface, canvas.theme, camera)
    exercise = session.activity.exercise if isinstance(session.activity, Practice) else None
    route = _route_on_show(lens, book)
    flight = stage.flight if route else None
    if lens:
        _draw_search(pen, session, lens, book)
    else:
        search_marks.draw_first_hops(pen, scene)
    is_away = flight or (exercise and exercise.path)
    search_marks.draw_start(pen, scene.start, has_drone=not is_away)
    if route and flight:
        search_marks.draw_flight(pen, route, flight)
    if exercise:
        practice_marks.draw(pen, exercise)
    if pointed:
        pointer.draw(canvas, pen, pane.board, pointed, session, lens)
    axes.draw(canvas, camera, pane)


def _route_on_show(lens: Lens | None, book: RouteBook | None) -> Route | None:
    if book and book.route:
        return book.route
    return lens.moment.route if lens else None


def _draw_search(pen: Pen, session: Session, lens: Lens, book: RouteBook | None) -> None:
    stage, moment = session.stage, lens.moment
    run, target = moment.run, moment.run.problem.target
    route = _route_on_show(lens, book)
    true_route = run.true_route if moment.is_end and run.missed else None
    search_marks.draw_area(pen, run)
    if book:
        web.draw(pen, book)
    if stage.scene.mirror:
        route_marks.draw_mirror(pen, stage.scene, target, route)
    if run.mirrored_target:
        search_marks.draw_mirrored_target(pen, run.mirrored_target)
    if stage.playback.grain is not Unit.LAYER:
        search_marks.draw_expansion(pen, lens)
    if route and route is moment.route:
        route_marks.draw_route(pen, run.route_array)
        route_marks.draw_meeting(pen, moment)
    elif route:
        route_marks.draw_route(pen, route)
    if true_route:
        route_marks.draw_true_route(pen, true_route, spare_target=route is not None)
    is_reached = bool(route or true_route) or moment.mark_at(target) is not None
    search_marks.draw_target(pen, target, is_reached)
    # Compared panes name their pruning above, and a true route may lie where the name would.
    search_marks.draw_captions(pen, run, names_area=not (stage.scene.rival or true_route))
