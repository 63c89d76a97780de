"""Routes on the board: the one found, the true one, all of them, and their mirror images."""

from collections.abc import Sequence
from math import hypot

import numpy as np

from solver.board import Pad, Route
from visualizer.model.lenses.narration import Walk
from visualizer.model.looks import Label, Look
from visualizer.model.recording.pad_index import Indices
from visualizer.model.stage.camera import Camera
from visualizer.model.stage.framing import mirror_images
from visualizer.scene import Scene
from visualizer.ui.board.pen import MOST_ARROWS, Pen
from visualizer.ui.board.tiles import LEAST_DIGITS, digit_size
from visualizer.ui.kit import shapes
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.theme import blend
from visualizer.ui.themes import shape_of
from visualizer.words import count, round_up

MILESTONE = 24  # The size of a hop's number when the pads are too small to hold it.
STOP = 0.8  # Of a pad's size, so that the line shows between two stops that are side by side.
TRUE_ROUTE_WEIGHT = 0.6
LONGEST_MIRRORED = 5_000


def draw_route(pen: Pen, route: Route | Indices, words: str) -> None:
    """One line with numbered stops; from far out, with a number every so often."""
    pads = np.asarray(route, np.intp)
    if len(pads) > 1:
        pen.ribbon(pads, pen.theme.route)
        _draw_stops(pen, pads, range(1, len(pads)), Look.ROUTE)
        pen.explain("route", pen.theme.route, words)


def draw_true_route(pen: Pen, route: Route, shared: Sequence[Pad]) -> None:
    """A shortest route that was missed. Draw it first, so that it hides nothing of the other.

    A pad that it has `shared` with that other keeps the other's stop.
    """
    pads = np.asarray(route, np.intp)
    pen.ribbon(pads, pen.theme.success, TRUE_ROUTE_WEIGHT)
    taken = set(shared)
    own = [hop for hop in range(1, len(route)) if route[hop] not in taken]
    _draw_stops(pen, pads, own, Look.TRUE_ROUTE)
    pen.explain("true-route", pen.theme.success, f"the fewest: {count(len(route) - 1, 'hop')}")


def draw_walk(pen: Pen, pads: Indices, walk: Walk) -> None:
    """The links followed so far, each pointing the way that it is followed."""
    colour = pen.theme.route
    for links in (pads[walk.first : walk.root + 1][::-1], pads[walk.root : walk.last + 1]):
        pen.ribbon(links, colour)
        if pen.is_numbered:
            pen.arrowheads(links, colour)
    _draw_stops(pen, pads, range(max(walk.first, 1), walk.last + 1), Look.ROUTE)
    pen.explain("route", colour, "the way back")
    if walk.links:
        pen.mark("frame", pads[walk.newest].tolist(), pen.theme.ink, 1.1, least=14)
        pen.explain("frame", pen.theme.ink, "where the walk stands")


def numbers_every_hop(camera: Camera, length: int) -> bool:
    """A route's numbers may overhang their pads a little."""
    return digit_size(camera.cell * 1.25, len(str(length - 1))) >= LEAST_DIGITS * camera.scale


def _draw_stops(pen: Pen, pads: Indices, hops: Sequence[int], look: Look) -> None:
    shown = pen.visible(pads, rim=1)
    shown = shown[np.isin(shown, hops)]
    colour = pen.theme.fills[look]
    size = 1 if look is Look.TRUE_ROUTE else STOP  # A diamond needs more room for its number.
    digits = len(str(len(pads) - 1))
    if numbers_every_hop(pen.camera, len(pads)) and len(shown) < 1_000:
        numbered, least = shown.tolist(), MILESTONE - 5 + 9 * max(digits - 2, 0)
    else:
        least = MILESTONE + 4 * max(digits - 2, 0)
        numbered = _milestones(pen, pads, shown, least * pen.scale)
        if pen.is_close and len(shown) <= MOST_ARROWS:  # A bead for each hop.
            pen.scatter(shapes.shape(shape_of(look), pen.size(STOP), colour), pads[shown])
    for hop in numbered:
        pen.badge(shape_of(look), pads[hop].tolist(), colour, Label(str(hop)), least, size)


def _milestones(pen: Pen, pads: Indices, shown: Indices, size: float) -> list[int]:
    """Round-numbered hops that are far enough apart to read, and the last."""
    hops = len(pads) - 1
    pixels_a_hop = max(hypot(*np.ptp(pads, axis=0)) * pen.cell / max(hops, 1), 1e-3)
    every = 1 if pixels_a_hop > 1.3 * size else round_up(2.4 * size / pixels_a_hop)
    kept = [0]
    for hop in shown[(shown % every == 0) | (shown == hops)][::-1].tolist():
        if hop == hops or (np.hypot(*(pads[kept] - pads[hop]).T) * pen.cell).min() > 1.2 * size:
            kept.append(hop)
    return kept[1:]


def draw_meeting(pen: Pen, route: Route, hop: int | None) -> None:
    if hop and len(route) > 2:
        pen.mark("ring", route[hop], pen.theme.ink, 1.1, least=34)
        pen.explain("ring", pen.theme.ink, "they meet")


def draw_mirror(pen: Pen, scene: Scene, target: Pad, route: Route | None) -> None:
    """The two mirrors through the start, and the images of the target and its route."""
    colour = blend(pen.theme.route, pen.theme.well, 0.5)
    if pen.is_numbered:  # Lines would strike through the numbers, so dots go between the pads.
        left, right, bottom, top = pen.camera.visible()
        dots: list[Point] = [(column + 0.5, scene.start[1]) for column in range(left, right)]
        dots += [(scene.start[0], row + 0.5) for row in range(bottom, top)]
        for dot in dots:
            pen.mark("disc", dot, colour, 0.2)
    else:
        x, y = pen.camera.pixel(*scene.start)
        pen.rule((x, 0), (x, pen.camera.height), colour)
        pen.rule((0, y), (pen.camera.width, y), colour)
    pen.explain("dots" if pen.is_numbered else "line", colour, "mirror")
    images_of_pads = [mirror_images(pad, scene.start) for pad in (route or [])[:LONGEST_MIRRORED]]
    for image in zip(*images_of_pads, strict=True):
        pen.ribbon(image, colour, 0.45)
        if broken := next((pad for pad in image if not scene.board.is_free(pad)), None):
            pen.mark("disc", broken, pen.theme.danger_tint, 0.7, least=18)
            pen.mark("cross", broken, pen.theme.danger, 0.5, least=14)
            pen.explain("cross", pen.theme.danger, "cannot land")
    for pad in mirror_images(target, scene.start):
        pen.mark("ring", pad, colour, 1.15, least=18)
    pen.explain("mirror-image", colour, "mirror image")
