"""What a search draws over its pads: its area, its two ends, and the hops that it is trying."""

from math import hypot, inf, pi, sin

from solver.area import Area, Pruning
from solver.board import Pad, Route
from solver.steps import BLOCKED, MEET, OUTSIDE, SEEN
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.recording.run import Run
from visualizer.model.scene import Scene
from visualizer.model.stage.flight import Flight
from visualizer.model.words import at, leaper_name
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit import shapes
from visualizer.ui.kit.icons import Point

LEAST_MARKER = 20


def draw_area(pen: Pen, run: Run) -> None:
    area = run.trace.area
    if area != Area(area.board):
        left, top = pen.camera.pixel(area.left - 0.5, area.top + 0.5)
        right, bottom = pen.camera.pixel(area.right + 0.5, area.bottom - 0.5)
        for y in (top, bottom):
            pen.dashes((left, y), (right, y), pen.theme.muted)
        for x in (left, right):
            pen.dashes((x, top), (x, bottom), pen.theme.muted)


def draw_captions(pen: Pen, run: Run, names_area: bool) -> None:
    """Names the search area, and any board other than the knight's open one."""
    area, board, camera = run.trace.area, run.problem.board, pen.camera
    remarks = [] if sorted(board.leaper) == [1, 2] else [f"{leaper_name(board)} hops"]
    if area != Area(board):
        left, top = camera.pixel(area.left - 0.5, area.top + 0.5)
        right, bottom = camera.pixel(area.right + 0.5, area.bottom - 0.5)
        if names_area and left < camera.width and right > 0 and top < camera.height and bottom > 0:
            lift = 3 if pen.is_close else 16  # Far out, markers overhang the box.
            name = " · ".join([*remarks, _area_name(run)])
            pen.caption(name, (left, top - lift * pen.scale), pen.theme.muted)
            return
    elif run.method.prune is None and run.search.prune is not Pruning.NONE and not board.size:
        remarks.append(f"no {run.search.prune}: it is not safe on this board")
    if remarks:
        pen.caption(" · ".join(remarks), (0, -inf), pen.theme.muted)


def _area_name(run: Run) -> str:
    prune, margin = run.method.pruning(run.problem.board)
    if run.method.needs_rectangle:
        own_margin = int(min(run.problem.start[0], run.problem.target[0]) - run.trace.area.left)
        return "rectangle" if prune is Pruning.QUADRANT else f"rectangle · margin {own_margin}"
    return f"search {prune} · margin {margin}"


def draw_first_hops(pen: Pen, scene: Scene) -> None:
    """Before there is a target: where the drone can go."""
    x, y = scene.start
    for dx, dy in scene.board.hops if pen.is_close else ():
        if scene.board.is_free(to := (x + dx, y + dy)):
            pen.arrow(scene.start, to, pen.theme.muted, 0.8, dashed=True)
            pen.mark("disc", to, pen.theme.fills[Look.NEXT], 0.3)


def draw_expansion(pen: Pen, lens: Lens) -> None:
    moment, theme = lens.moment, pen.theme
    if moment.current is None:
        return
    pad = moment.marks.pad(moment.current)
    if pen.is_close:
        for to, kind in sorted(moment.tried, key=lambda hop: hop[1], reverse=True):
            if kind in (SEEN, OUTSIDE, BLOCKED):
                pen.arrow(pad, to, theme.muted, 0.8, dashed=True)
            else:
                pen.arrow(pad, to, theme.route if kind is MEET else theme.ink, 1.5)
            if kind in (OUTSIDE, BLOCKED):
                pen.mark("disc", to, theme.well, 0.5)
                pen.mark("cross", to, theme.muted, 0.38)
        if pad != lens.problem.start:
            look = lens.expanding_look(moment.current)
            pen.badge("square", pad, theme.fills[look], lens.label(moment.current)[0])
    pen.mark("frame", pad, theme.ink, 1.2, least=9)


def draw_target(pen: Pen, target: Pad, is_reached: bool) -> None:
    colour = pen.theme.route
    if pen.sees(target):
        ring = "ring" if pen.is_close else "thick-ring"
        pen.mark(ring, target, colour, 1.32, LEAST_MARKER + 8 * is_reached)
        if not is_reached:
            pen.mark("disc", target, colour, 0.3, least=6)
        return
    # Out of view: point toward it from the edge.
    camera = pen.camera
    dx, dy = target[0] - camera.x, target[1] - camera.y
    rim = 30 * pen.scale
    ways = (camera.width, dx), (camera.height, dy)
    reach = min((side / 2 - rim) / abs(way) for side, way in ways if way)
    edge = camera.x + dx * reach / camera.cell, camera.y + dy * reach / camera.cell
    length = 30 * pen.scale / hypot(dx, dy)
    x, y = camera.pixel(*edge)
    corner = x - 50 * pen.scale, y + (38 if dy > 0 else -18) * pen.scale
    pen.caption(f"target {at(target)}", corner, colour)
    width = round(4 * pen.scale) or 1
    pen.put(shapes.arrow(round(dx * length), round(-dy * length), width, colour, False, True), edge)


def draw_mirrored_target(pen: Pen, pad: Pad) -> None:
    """What a learner's solution searches for instead."""
    pen.mark("ring", pad, pen.theme.route, 1.2, least=18)
    if pen.sees(pad):
        x, y = pen.camera.pixel(*pad)
        pen.caption("mirror image", (x - 44 * pen.scale, y - pen.size(0.65, 12)), pen.theme.route)


def draw_start(pen: Pen, start: Pad, has_drone: bool) -> None:
    if has_drone:
        pen.mark("square", start, pen.theme.ink, 1, LEAST_MARKER)
        pen.mark("drone", start, pen.theme.panel, 0.8, LEAST_MARKER * 0.8)
    else:
        pen.badge("square", start, pen.theme.ink, "0", LEAST_MARKER)


def draw_drone(pen: Pen, place: Point, size: float = 1) -> None:
    size = round(size, 1)  # Few sizes, so that their sprites are reused.
    pen.mark("disc", place, pen.theme.ink, 1.05 * size, 26 * size)
    pen.mark("drone", place, pen.theme.panel, 0.7 * size, 17 * size)


def draw_flight(pen: Pen, route: Route, flight: Flight) -> None:
    """The drone lifts and lands on each hop, then shrinks away to leave the last number clear."""
    hops = len(route) - 1
    if flight.flown == 1 or not hops:
        draw_drone(pen, route[-1], min(3 * (1 - flight.rested), 1))
        return
    hop, share = divmod(flight.flown * hops, 1)
    (x, y), (to_x, to_y) = route[int(hop) : int(hop) + 2]
    lift = 0.0
    if hops <= 20:
        share, lift = share * share * (3 - 2 * share), 0.25 * sin(pi * share)
    draw_drone(pen, (x + (to_x - x) * share, y + (to_y - y) * share), 1 + lift)
