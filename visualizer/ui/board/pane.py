"""One pane: the pads, all that lies over them in order, and the axes."""

from solver.area import Area
from solver.board import Pad
from visualizer.model.camera import Camera
from visualizer.model.exercises import Exercise
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.practice import Practice
from visualizer.model.route_book import RouteBook
from visualizer.model.scene import Unit
from visualizer.model.session import Session
from visualizer.model.timeline import round_up
from visualizer.model.words import at, signed
from visualizer.ui.board import pads, route_marks, search_marks, web
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import REGULAR, SMALL, SMALL_BOLD, Style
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
    flight = stage.flight if lens and lens.moment.route else None
    if lens:
        route = _draw_search(pen, session, lens, book)
        search_marks.draw_start(
            pen, scene.start, flight is None and not (exercise and exercise.path)
        )
        if route and flight is not None:
            search_marks.draw_flight(pen, route, flight)
    else:
        search_marks.draw_first_hops(pen, scene)
        search_marks.draw_start(pen, scene.start, has_drone=True)
    if exercise:
        _draw_exercise(pen, exercise)
    if pointed:
        _draw_pointer(canvas, pen, pane.board, pointed, session, lens)
    _draw_axes(canvas, camera, pane)


def _draw_search(
    pen: Pen, session: Session, lens: Lens, book: RouteBook | None
) -> list[Pad] | None:
    """Returns the route on show, if there is one."""
    stage, moment = session.stage, lens.moment
    run, target = moment.run, moment.run.problem.target
    paged = book.route if book else None
    route = paged or moment.route
    search_marks.draw_area(pen, run)
    if book:
        web.draw(pen, book)
    if stage.scene.mirror:
        route_marks.draw_mirror(pen, stage.scene, target, route)
    if run.mirrored_target:
        pen.mark("ring", run.mirrored_target, pen.theme.route, 1.2, least=18)
        if pen.sees(run.mirrored_target):
            x, y = pen.camera.pixel(*run.mirrored_target)
            pen.caption(
                "mirror image", (x - 44 * pen.scale, y - pen.size(0.65, 12)), pen.theme.route
            )
    if stage.playback.grain is not Unit.LAYER or not session.activity.allows_playback:
        search_marks.draw_expansion(pen, lens)
    shows_truth = moment.is_end and run.missed and run.true_route
    if route:
        route_marks.draw_route(pen, paged or run.route_array)
    if shows_truth and run.true_route:
        route_marks.draw_route(
            pen, run.true_route[:-1] if route else run.true_route, Look.TRUE_ROUTE
        )
        if route:
            pen.path(run.true_route[-2:], pen.theme.success, 2, dashed=True)
    if not paged:
        route_marks.draw_meeting(pen, moment)
    search_marks.draw_target(
        pen, target, bool(route or shows_truth or moment.mark_at(target) is not None)
    )
    search_marks.draw_captions(pen, run)
    return route


def _draw_exercise(pen: Pen, exercise: Exercise) -> None:
    theme = pen.theme
    if exercise.path:
        route_marks.draw_route(pen, exercise.path)
        if exercise.is_right is None:
            search_marks.draw_drone(pen, exercise.path[-1])
    for pad in exercise.missed:
        pen.mark("frame", pad, theme.danger, 1.2, least=12)
    for pad in exercise.picked:
        pen.mark("frame", pad, theme.accent, 1.14, least=12)
        pen.mark("plus", pad, theme.accent, 0.5)
    for icon, colour, judged in (
        ("tick", theme.success, exercise.right),
        ("cross", theme.danger, exercise.wrong),
    ):
        for x, y in judged:
            pen.mark("disc", (x + 0.36, y + 0.36), colour, 0.52, least=14)
            pen.mark(icon, (x + 0.36, y + 0.36), theme.panel, 0.36, least=10)


def _draw_pointer(
    canvas: Canvas, pen: Pen, board: Box, pad: Pad, session: Session, lens: Lens | None
) -> None:
    """The pad under the pointer: its place, its hops, and the way back."""
    scene, theme = session.stage.scene, canvas.theme
    if not pen.sees(pad, pen.cell):
        return
    mark = lens.moment.mark_at(pad) if lens else None
    is_clear_above = True
    if lens and mark is not None:
        way = lens.moment.way_back(mark)
        pen.path(way[::-1], theme.route, 1.1)
        is_clear_above = len(way) < 2 or way[1][1] <= pad[1]
        about = lens.describe(mark)
    elif not scene.board.is_free(pad):
        about = "blocked" if scene.board.holds(pad) else "off the board"
    else:
        about = ""
    pen.mark("frame", pad, theme.accent, 1.16, least=10)
    place_width = canvas.width_of(at(pad), SMALL_BOLD)
    width = place_width + 18 + (canvas.width_of(about, SMALL) + 8 if about else 0)
    x, y = (pixel / canvas.scale for pixel in pen.camera.pixel(*pad))
    lift = pen.size(0.6, 8) / canvas.scale + 4
    card = Box(board.x + x - width / 2, board.y + y - lift - 26, width, 26)
    card.y += 0 if card.y > board.y and is_clear_above else 2 * lift + 26
    card = card.kept_within(board)
    canvas.rounded(card, theme.ink, 6)
    inner = card.inset(9)
    canvas.text(at(pad), inner.take_left(place_width, 8), SMALL_BOLD, theme.panel)
    if about:
        canvas.text(about, inner, SMALL, theme.panel)


def _draw_axes(canvas: Canvas, camera: Camera, pane: Pane) -> None:
    theme, board, cell = canvas.theme, pane.board, camera.cell / canvas.scale
    canvas.fill(pane.x_axis, theme.well)
    canvas.fill(pane.y_axis, theme.well)
    left, right, bottom, top = camera.visible()

    def label(value: int, box: Box) -> None:
        style = SMALL_BOLD if value == 0 else Style(REGULAR, 12 if abs(value) < 1000 else 11)
        canvas.text(signed(value), box, style, theme.muted if value else theme.ink, "centre")

    room = 10 + 8 * max(len(str(left)), len(str(right)))
    every = round_up(room / cell if cell >= room else 1.4 * room / cell)
    for x in range(left + -left % every, right + 1, every):
        centre = board.x + camera.pixel(x, 0)[0] / canvas.scale
        if board.x + 6 <= centre <= board.right - room / 2:
            label(x, Box(centre - 22, pane.x_axis.y, 44, pane.x_axis.height))
    every = round_up(1 if cell >= 22 else 36 / cell)
    for y in range(bottom + -bottom % every, top + 1, every):
        centre = board.y + camera.pixel(0, y)[1] / canvas.scale
        if board.y + 9 <= centre <= board.bottom - 6:
            label(y, Box(pane.y_axis.x, centre - 9, pane.y_axis.width, 18))
