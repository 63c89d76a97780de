"""Routes on the board: the one found, the true one, all of them, and their mirror images."""

from math import hypot

import numpy as np

from solver.board import Pad, Route
from visualizer.model.lenses.narration import Walk
from visualizer.model.looks import Look
from visualizer.model.recording.pad_index import Indices
from visualizer.model.scene import Scene
from visualizer.model.stage.camera import Camera
from visualizer.model.stage.framing import mirror_images
from visualizer.model.words import round_up
from visualizer.ui.board.pen import MOST_ARROWS, MOST_POINTS, Pen
from visualizer.ui.board.tiles import LEAST_DIGITS, digit_size
from visualizer.ui.kit import shapes
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.theme import blend
from visualizer.ui.themes import SHAPES

MILESTONE = 24  # The size of a hop's number when the pads are too small to hold it.
MOST_HALOED = 60
LONGEST_MIRRORED = 5_000


def draw_route(pen: Pen, route: Route | Indices, look: Look = Look.ROUTE) -> None:
    """Arrows with numbered hops; from far out, a line with a number every so often."""
    pads = np.asarray(route, np.intp)
    _draw_stretch(pen, pads, look)
    _draw_stops(pen, pads, range(1, len(pads)), look)


def draw_walk(pen: Pen, pads: Indices, walk: Walk) -> None:
    """The links followed so far, each pointing the way that it is followed."""
    _draw_stretch(pen, pads[walk.first : walk.root + 1][::-1], Look.ROUTE)
    _draw_stretch(pen, pads[walk.root : walk.last + 1], Look.ROUTE)
    _draw_stops(pen, pads, range(max(walk.first, 1), walk.last + 1), Look.ROUTE)
    if walk.links:
        pen.mark("frame", pads[walk.newest].tolist(), pen.theme.ink, 1.2, least=14)


def numbers_every_hop(camera: Camera, length: int) -> bool:
    """A route's numbers may overhang their pads a little."""
    return digit_size(camera.cell * 1.25, len(str(length - 1))) >= LEAST_DIGITS * camera.scale


def _draw_stretch(pen: Pen, pads: Indices, look: Look) -> None:
    if pen.is_numbered and len(pads) <= MOST_HALOED:  # A pale edge lifts the arrows off the pads.
        pen.path(pads, pen.theme.well, 3.6, head=False)
    elif len(pads) < MOST_POINTS / 2:
        pen.path(pads, pen.theme.well, 4, head=False)
    pen.path(pads, pen.theme.fills[look], 2, dashed=look is Look.TRUE_ROUTE)


def _draw_stops(pen: Pen, pads: Indices, hops: range, look: Look) -> None:
    shown = pen.visible(pads, rim=1)
    shown, colour = shown[(shown >= hops.start) & (shown < hops.stop)], pen.theme.fills[look]
    digits = len(str(len(pads) - 1))
    if numbers_every_hop(pen.camera, len(pads)) and len(shown) < 1_000:
        numbered, least = shown.tolist(), MILESTONE - 5 + 9 * max(digits - 2, 0)
    else:
        least = MILESTONE + 4 * max(digits - 2, 0)
        numbered = _milestones(pen, pads, shown, least * pen.scale)
        if pen.is_close and len(shown) <= MOST_ARROWS:  # A bead for each hop.
            for size, fill in ((0.95, pen.theme.well), (0.75, colour)):
                pen.scatter(shapes.shape(SHAPES[look], pen.size(size), fill), pads[shown])
    rim = shapes.shape(SHAPES[look], pen.size(1.1, least + 3), pen.theme.well)
    pen.scatter(rim, pads[numbered])
    for hop in numbered:
        pen.badge(SHAPES[look], pads[hop].tolist(), colour, str(hop), least)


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


def draw_true_route(pen: Pen, route: Route, spare_target: bool) -> None:
    """The route that a search missed. If it found another, the target keeps that number."""
    draw_route(pen, route[:-1] if spare_target else route, Look.TRUE_ROUTE)
    if spare_target:
        pen.path(route[-2:], pen.theme.success, 2, dashed=True)


def draw_meeting(pen: Pen, route: Route, hop: int | None) -> None:
    if hop and len(route) > 2:
        before, pad, after = route[hop - 1 : hop + 2]
        pen.mark("ring", pad, pen.theme.ink, 1.36, least=34)
        x, y = pen.camera.pixel(*pad)
        reach = pen.size(0.7, 18)
        if pen.sees(pad) and not pen.is_numbered:  # Or it would hide a number. The legend says it.
            # On the side that the route keeps away from.
            foot = y - reach if before[1] + after[1] <= 2 * pad[1] else y + reach + 20 * pen.scale
            pen.caption("they meet", (x - 37 * pen.scale, foot), pen.theme.ink)


def draw_mirror(pen: Pen, scene: Scene, target: Pad, route: Route | None) -> None:
    x, y = pen.camera.pixel(*scene.start)
    colour = blend(pen.theme.route, pen.theme.well, 0.25)
    if pen.is_numbered:  # Lines would strike through the numbers, so dots go between the pads.
        left, right, bottom, top = pen.camera.visible()
        dots: list[Point] = [(column + 0.5, scene.start[1]) for column in range(left, right)]
        dots += [(scene.start[0], row + 0.5) for row in range(bottom, top)]
        for dot in dots:
            pen.mark("disc", dot, colour, 0.2)
    else:
        pen.dashes((x, 0), (x, pen.camera.height), colour)
        pen.dashes((0, y), (pen.camera.width, y), colour)
    for image in zip(
        *(mirror_images(pad, scene.start) for pad in (route or [])[:LONGEST_MIRRORED]), strict=True
    ):
        pen.path(image, colour, 1.2, dashed=True)
        if broken := next((pad for pad in image if not scene.board.is_free(pad)), None):
            pen.mark("disc", broken, pen.theme.danger_tint, 0.7, least=18)
            pen.mark("cross", broken, pen.theme.danger, 0.5, least=14)
    for pad in mirror_images(target, scene.start):
        pen.mark("ring", pad, colour, 1.15, least=18)
