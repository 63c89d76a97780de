"""The start, and the drone: waiting beside it, flying the route, and parked beside the target."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin

from solver.board import Pad, Route
from visualizer.replay.looks import Label
from visualizer.replay.stage.picture import Flight, Picture
from visualizer.replay.stage.playhead import eased
from visualizer.scene import Show
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.tiles import CHEQUERED_PAD
from visualizer.ui.kit.icons import Point, between

LEAST_MARKER = 20  # Layout units.
FLYING_SIZE = 0.9  # Of a pad.
PARKED_SIZE = 0.5
LEAST_DRONE = 30  # Layout units across a drone of size 1, however far out the camera is.
LEAST_ICON = 21  # Likewise, across the icon on it.
LIFT = 0.2  # Of a pad: how much larger it is at the top of a hop.
NEARBY_HOPS = 8  # Parked, it keeps clear of so many pads at the end of a route.
MOST_EASED_HOPS = 20  # On a longer route it flies at an even speed.


def draw(pen: Pen, picture: Picture, flight: Flight | None, is_flown_by_hand: bool) -> None:
    _draw_start(pen, picture, is_flown_by_hand=is_flown_by_hand)
    with pen.fading(picture.route_opacity):
        _draw_flight(pen, picture.route or [], flight)


def _draw_start(pen: Pen, picture: Picture, *, is_flown_by_hand: bool) -> None:
    """Draws the start. The drone stands on it until there is a target, and then moves aside."""
    scene = picture.scene
    ink = pen.theme.ink
    size = CHEQUERED_PAD if Show.CHEQUERED in scene.shown else 1
    if scene.target is None:
        pen.mark("square", scene.start, ink, size=size, least=LEAST_MARKER)
        pen.mark("drone", scene.start, pen.theme.panel, size=0.8 * size, least=0.8 * LEAST_MARKER)
        return
    pen.badge("square", scene.start, ink, _start_label(picture), size=size, least=LEAST_MARKER)
    pen.add_to_legend("start", ink, "start")
    transition = picture.transition
    if not is_flown_by_hand and not _has_begun(picture.before_motion):
        with pen.fading(1 - transition.first_share if transition and _has_begun(picture) else 1):
            draw_parked(pen, scene.start, clear_of=[scene.target])


def _has_begun(picture: Picture) -> bool:
    """Whether any hop has been tried. From then on the drone would be in the way of the arrows."""
    if picture.explainer is None:
        return False
    moment = picture.explainer.moment
    return bool(moment.tried) or moment.expanded > 1 or moment.reached > 2


def _start_label(picture: Picture) -> Label:
    explainer = picture.explainer
    if explainer is None or explainer.moment.is_end or not picture.camera.is_numbered:
        return Label("0")
    mark = explainer.moment.mark_at(picture.scene.start)
    if mark is None:
        return Label("0")
    return explainer.label(mark)._replace(small_print="")


def draw_parked(pen: Pen, pad: Pad, clear_of: Sequence[Pad], share: float = 1) -> None:
    """Draws the drone on a corner of `pad`, where it hides neither a number nor a route.

    It keeps `clear_of` the line through some pads. `share` is how far it has moved to the corner
    from the middle of the pad.
    """
    corner = _clearest_corner(pen, pad, clear_of)
    size = FLYING_SIZE + (PARKED_SIZE - FLYING_SIZE) * share
    _draw_at(pen, between(pad, corner, share), size)


def _clearest_corner(pen: Pen, pad: Pad, clear_of: Sequence[Pad]) -> Point:
    stops = clear_of[-NEARBY_HOPS:]
    line: list[Point] = list(stops)
    for start, end in pairwise(stops):
        line += [between(start, end, share) for share in (0.25, 0.5, 0.75)]
    to_avoid = [point for point in line if point != pad]
    if not to_avoid:
        to_avoid = [pad]

    def room_at(corner: Point) -> float:
        return min(dist(corner, point) for point in to_avoid)

    aside = max(0.5, 14 * pen.scale / pen.cell)  # Far out, it must still clear the pad's marker.
    corners = [(pad[0] + dx, pad[1] + dy) for dx in (aside, -aside) for dy in (aside, -aside)]
    return max(corners, key=room_at)


def _draw_flight(pen: Pen, route: Route, flight: Flight | None) -> None:
    """Draws the drone on its way along `route`. It lifts and lands on each hop, then parks."""
    hops = len(route) - 1
    if hops < 1:
        return
    if flight is None:
        draw_parked(pen, route[-1], clear_of=route)
        return
    if flight.flown == 1:
        draw_parked(pen, route[-1], clear_of=route, share=min(flight.rested, 1))
        return
    hops_flown = flight.flown * hops
    hop = int(hops_flown)
    share = hops_flown - hop
    size = FLYING_SIZE
    if hops <= MOST_EASED_HOPS:
        size += LIFT * sin(pi * share)
        share = eased(share)
    _draw_at(pen, between(route[hop], route[hop + 1], share), size)


def _draw_at(pen: Pen, place: Point, size: float) -> None:
    size = round(size, 1)  # Few sizes, so that their sprites are reused.
    pen.mark("disc", place, pen.theme.ink, size=size, least=LEAST_DRONE * size)
    pen.mark("drone", place, pen.theme.panel, size=0.7 * size, least=LEAST_ICON * size)
