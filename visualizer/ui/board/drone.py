"""The start, and the drone: waiting on it, flying the route, and perched beside the target."""

from math import pi, sin

from visualizer.model.stage.flight import Flight
from visualizer.model.stage.picture import Picture
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.icons import Point

LEAST_MARKER = 20
PERCHED_SIZE = 0.6


def draw_start(pen: Pen, picture: Picture, is_taken: bool) -> None:
    """Once the drone has left, or a learner has taken it, the start shows only its number."""
    start = picture.scene.start
    if len(picture.route or []) > 1 or is_taken:
        pen.mark("square", start, pen.theme.well, 1.1, LEAST_MARKER + 3)
        pen.badge("square", start, pen.theme.ink, "0", LEAST_MARKER)
    else:
        pen.mark("square", start, pen.theme.ink, 1, LEAST_MARKER)
        pen.mark("drone", start, pen.theme.panel, 0.8, LEAST_MARKER * 0.8)


def draw_at(pen: Pen, place: Point, size: float = 1) -> None:
    size = round(size, 1)  # Few sizes, so that their sprites are reused.
    pen.mark("disc", place, pen.theme.ink, 1.05 * size, 26 * size)
    pen.mark("drone", place, pen.theme.panel, 0.7 * size, 17 * size)


def draw_perched(pen: Pen, pad: Point, share: float = 1) -> None:
    """On the corner between four pads, where it hides no number."""
    aside = max(0.5, 16 * pen.scale / pen.cell if not pen.is_numbered else 0) * share
    draw_at(pen, (pad[0] + aside, pad[1] + aside), 1 - (1 - PERCHED_SIZE) * share)


def draw_flight(pen: Pen, picture: Picture) -> None:
    """It lifts and lands on each hop."""
    route, flight = picture.route or [], picture.flight or Flight(1, 1)
    if (hops := len(route) - 1) < 1:
        return
    if flight.flown == 1:
        draw_perched(pen, route[-1], min(flight.rested, 1))
        return
    hop, share = divmod(flight.flown * hops, 1)
    (x, y), (to_x, to_y) = route[int(hop) : int(hop) + 2]
    lift = 0.0
    if hops <= 20:
        share, lift = share * share * (3 - 2 * share), 0.25 * sin(pi * share)
    draw_at(pen, (x + (to_x - x) * share, y + (to_y - y) * share), 1 + lift)
