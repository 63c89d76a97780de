"""The start, and the drone: waiting beside it, flying the route, and perched beside the target."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin

from solver.board import Pad, Route
from visualizer.model.looks import Label
from visualizer.model.stage.flight import Flight
from visualizer.model.stage.picture import Picture
from visualizer.scene import Show
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.tiles import CHEQUERED_PAD
from visualizer.ui.kit.icons import Point

LEAST_MARKER = 20  # Layout units.
FLYING_SIZE = 0.9  # Of a pad.
PERCHED_SIZE = 0.5
NEARBY_HOPS = 8  # The end of a route that it keeps clear of.
MOST_EASED_HOPS = 20  # On a longer route it flies at an even speed.


def draw_start(pen: Pen, picture: Picture, is_flown_by_hand: bool) -> None:
    """Until there is a target the drone stands on it. Then it makes way for the start's number."""
    scene, ink = picture.scene, pen.theme.ink
    size = CHEQUERED_PAD if Show.CHEQUERED in scene.shown else 1
    if scene.target is None:
        pen.mark("square", scene.start, ink, size, LEAST_MARKER)
        pen.mark("drone", scene.start, pen.theme.panel, 0.8 * size, 0.8 * LEAST_MARKER)
        return
    pen.badge("square", scene.start, ink, _start_label(picture), LEAST_MARKER, size)
    if pen.sees(scene.start):
        pen.explain("start", ink, "start")
    if not is_flown_by_hand and not _has_begun(picture):
        draw_perched(pen, scene.start, clear_of=[scene.target])


def _has_begun(picture: Picture) -> bool:
    """Whether any hop has been tried. From then on the drone would be in the way of the arrows."""
    if picture.lens is None:
        return False
    moment = picture.lens.moment
    return bool(moment.tried) or moment.expanded > 1 or moment.reached > 2


def _start_label(picture: Picture) -> Label:
    """Its number in the search, and once it is the first stop of a route, 0."""
    lens = picture.lens
    if lens is None or lens.moment.is_end or not picture.camera.is_numbered:
        return Label("0")
    mark = lens.moment.mark_at(picture.scene.start)
    if mark is None:
        return Label("0")
    return lens.label(mark)._replace(small_print="")


def draw_perched(pen: Pen, pad: Pad, clear_of: Sequence[Pad], share: float = 1) -> None:
    """On the corner of `pad` that is farthest from a line through some pads. It hides no number.

    `share` is how far it has moved there from the middle of the pad.
    """
    aside = max(0.5, 14 * pen.scale / pen.cell)
    line: list[Point] = [*clear_of[-NEARBY_HOPS:]]
    for (x, y), (to_x, to_y) in pairwise(list(line)):
        line += [(x + (to_x - x) * part / 4, y + (to_y - y) * part / 4) for part in (1, 2, 3)]
    line = [point for point in line if point != pad] or [pad]

    def room_at(corner: Point) -> float:
        return min(dist(corner, point) for point in line)

    corners = [(pad[0] + dx, pad[1] + dy) for dx in (aside, -aside) for dy in (aside, -aside)]
    x, y = max(corners, key=room_at)
    place = pad[0] + (x - pad[0]) * share, pad[1] + (y - pad[1]) * share
    _draw_at(pen, place, FLYING_SIZE + (PERCHED_SIZE - FLYING_SIZE) * share)


def draw_flight(pen: Pen, route: Route, flight: Flight | None) -> None:
    """It lifts and lands on each hop, and then perches."""
    hops = len(route) - 1
    if hops < 1:
        return
    if flight is None or flight.flown == 1:
        draw_perched(pen, route[-1], route, min(flight.rested, 1) if flight else 1)
        return
    hop, share = divmod(flight.flown * hops, 1)
    (x, y), (to_x, to_y) = route[int(hop) : int(hop) + 2]
    size = FLYING_SIZE
    if hops <= MOST_EASED_HOPS:
        size += 0.2 * sin(pi * share)
        share = share * share * (3 - 2 * share)
    _draw_at(pen, (x + (to_x - x) * share, y + (to_y - y) * share), size)


def _draw_at(pen: Pen, place: Point, size: float) -> None:
    size = round(size, 1)  # Few sizes, so that their sprites are reused.
    pen.mark("disc", place, pen.theme.ink, size, 30 * size)
    pen.mark("drone", place, pen.theme.panel, 0.7 * size, 21 * size)
