"""Routes on the board: the one found, the true one, all of them, and their mirror images."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Surface

from solver.board import Board, Pad, Route
from visualizer.replay.arrays import Indices
from visualizer.replay.looks import Label, Look
from visualizer.replay.stage.camera import Camera
from visualizer.replay.stage.framing import mirror_images
from visualizer.replay.stage.playhead import eased
from visualizer.scene import Scene
from visualizer.ui.board.pen import LONGEST_SPRITE, MOST_ARROWS, Pen
from visualizer.ui.board.tiles import LEAST_DIGITS, digit_size, label_sprite
from visualizer.ui.kit import shapes
from visualizer.ui.kit.colours import Colour, Theme, blend, ink_on
from visualizer.ui.kit.icons import Point, between
from visualizer.ui.themes import shape_of
from visualizer.words import round_up

if TYPE_CHECKING:
    from visualizer.replay.explainers.narration import Walk
    from visualizer.replay.recording.shortest_routes import RoutePads

MILESTONE = 24  # The size of a hop's number when the pads are too small to hold it.
LEAST_STOP = 19  # The least size of a stop when every hop has its number. Both are layout units.
STOP = 0.8  # Of a pad's size, so that the line shows between two stops that are side by side.
TRUE_ROUTE_WEIGHT = 0.6
LONGEST_MIRRORED = 5_000  # Pads of a route. The rest of a longer one has no mirror image.
MOST_NUMBERED = 1_000  # With so many stops in view, only milestones are numbered.

# A picture of all the routes is drawn once and reused, if it is within both of these limits.
MOST_KEPT_PADS = 600
MOST_KEPT_PIXELS = 3_000_000
MOST_PADS_IN_VIEW = 150  # Otherwise, their hops are drawn only while so few pads are in view.

# The columns of `RoutePads.rows`.
PAD_COLUMNS = slice(0, 2)  # x and y.
HOPS_COLUMN = 2  # From the start.
ONWARD_COLUMN = 3  # A bit for each of the board's hops, set if a shortest route goes on by it.


def draw_route(pen: Pen, route: Route | Indices, words: str, numbers: Sequence[int] = ()) -> None:
    """Draws one line with numbered stops; from far out, with a number every so often.

    Without `numbers`, the stops count the hops.
    """
    pads = np.asarray(route, np.intp)
    if len(pads) > 1:
        pen.ribbon(pads, pen.theme.route)
        _draw_stops(pen, pads, range(1, len(pads)), Look.ROUTE, numbers)
        pen.add_to_legend("route", pen.theme.route, words)


def draw_true_route(
    pen: Pen, route: Route, shared: Sequence[Pad], numbers: Sequence[int], words: str
) -> None:
    """Draws a better route that was missed.

    Call it before drawing the route that was taken, so that it hides nothing of that one. The
    pads that the two have `shared` keep that one's stops.
    """
    pads = np.asarray(route, np.intp)
    pen.ribbon(pads, pen.theme.success, weight=TRUE_ROUTE_WEIGHT)
    taken = set(shared)
    unshared_hops = [hop for hop in range(1, len(route)) if route[hop] not in taken]
    _draw_stops(pen, pads, unshared_hops, Look.TRUE_ROUTE, numbers)
    pen.add_to_legend("true-route", pen.theme.success, words)


def draw_walk(
    pen: Pen, pads: Indices, walk: Walk, numbers: Sequence[int], share: float, has_arrows: bool
) -> None:
    """Draws the links followed so far. The newest link is drawn for `share` of its length."""
    colour = pen.theme.route
    whole = walk if share == 1 else walk.without_newest
    tip = between(pads[whole.newest].tolist(), pads[walk.newest].tolist(), share)
    pen.ribbon_between(pads[whole.newest].tolist(), tip, colour)
    toward_start = pads[whole.first : whole.root + 1][::-1]
    toward_target = pads[whole.root : whole.last + 1]
    for links in (toward_start, toward_target):
        pen.ribbon(links, colour)
        if has_arrows and pen.is_numbered:
            pen.arrowheads(links, colour)
    _draw_stops(pen, pads, range(max(whole.first, 1), whole.last + 1), Look.ROUTE, numbers)
    if share < 1 and walk.newest and numbers_every_hop(pen.camera, len(pads)):
        with pen.fading(eased(2 * share - 1)):
            _draw_stops(pen, pads, [walk.newest], Look.ROUTE, numbers)
    pen.add_to_legend("route", colour, "route found")
    if walk.links and has_arrows:
        pen.mark("frame", tip, pen.theme.ink, size=1.1, least=14)


def numbers_every_hop(camera: Camera, length: int) -> bool:
    digits = len(str(length - 1))
    room = camera.cell * 1.25  # A route's numbers may overhang their pads a little.
    return digit_size(room, digits) >= LEAST_DIGITS * camera.scale


def _draw_stops(
    pen: Pen, pads: Indices, hops: Sequence[int], look: Look, numbers: Sequence[int]
) -> None:
    shown = pen.visible(pads, rim=1)
    shown = shown[np.isin(shown, hops)]
    shape = shape_of(look)
    colour = pen.theme.fills[look]
    size = 1 if look is Look.TRUE_ROUTE else STOP  # A diamond needs more room for its number.
    numbers = numbers or range(len(pads))
    digits = len(str(numbers[-1]))
    extra_digits = max(digits - 2, 0)  # A stop holds two, and must grow for more.
    if numbers_every_hop(pen.camera, len(pads)) and len(shown) < MOST_NUMBERED:
        least = LEAST_STOP + 9 * extra_digits
        numbered = shown.tolist()
    else:
        least = MILESTONE + 4 * extra_digits
        numbered = _milestones(pen, pads, shown, least * pen.scale)
        if pen.is_close and len(shown) <= MOST_ARROWS:  # A bead for each hop.
            pen.scatter(shapes.shape(shape, pen.size(STOP), colour), pads[shown])
    for hop in numbered:
        pen.badge(
            shape, pads[hop].tolist(), colour, Label(str(numbers[hop])), size=size, least=least
        )


def _milestones(pen: Pen, pads: Indices, shown: Indices, size: float) -> list[int]:
    """The last hop, and round-numbered hops far enough apart for stops of `size` pixels."""
    hops = len(pads) - 1
    width, height = np.ptp(pads, axis=0)
    pixels_a_hop = max(hypot(width, height) * pen.cell / max(hops, 1), 1e-3)
    every = 1 if pixels_a_hop > 1.3 * size else round_up(2.4 * size / pixels_a_hop)
    candidates = shown[(shown % every == 0) | (shown == hops)]
    kept = [0]  # They keep clear of the start too, which has a marker of its own.
    for hop in reversed(candidates.tolist()):
        dxs, dys = (pads[kept] - pads[hop]).T
        pixels_to_nearest = np.hypot(dxs, dys).min() * pen.cell
        if hop == hops or pixels_to_nearest > 1.2 * size:
            kept.append(hop)
    return kept[1:]


def draw_meeting(pen: Pen, route: Route, hop: int | None) -> None:
    if hop and len(route) > 2:
        pen.mark("ring", route[hop], pen.theme.ink, size=1.1, least=34)
        pen.add_to_legend("ring", pen.theme.ink, "they meet")


def draw_mirror(pen: Pen, scene: Scene, target: Pad, route: Route | None) -> None:
    colour = blend(pen.theme.route, pen.theme.background, 0.5)
    _draw_mirror_lines(pen, scene.start, colour)
    if route:
        _draw_mirrored_routes(pen, scene, route[:LONGEST_MIRRORED], colour)
    for pad in mirror_images(target, scene.start):
        pen.mark("ring", pad, colour, size=1.15, least=18)
    pen.add_to_legend("mirror-image", colour, "mirror image")


def _draw_mirror_lines(pen: Pen, start: Pad, colour: Colour) -> None:
    if pen.is_numbered:  # Lines would strike through the numbers, so dots go between the pads.
        left, right, bottom, top = pen.camera.visible()
        dots: list[Point] = [(column + 0.5, start[1]) for column in range(left, right)]
        dots += [(start[0], row + 0.5) for row in range(bottom, top)]
        for dot in dots:
            pen.mark("disc", dot, colour, size=0.2)
        pen.add_to_legend("dots", colour, "mirror")
    else:
        x, y = pen.camera.pixel(*start)
        pen.rule((x, 0), (x, pen.camera.height), colour)
        pen.rule((0, y), (pen.camera.width, y), colour)
        pen.add_to_legend("line", colour, "mirror")


def _draw_mirrored_routes(pen: Pen, scene: Scene, route: Route, colour: Colour) -> None:
    images_of_pads = [mirror_images(pad, scene.start) for pad in route]
    for image in zip(*images_of_pads, strict=True):
        pen.ribbon(image, colour, weight=0.45)
        for pad in image:
            if not scene.board.is_free(pad):
                pen.mark("disc", pad, pen.theme.danger_tint, size=0.7, least=18)
                pen.mark("cross", pad, pen.theme.danger, size=0.5, least=14)
                pen.add_to_legend("cross", pen.theme.danger, "cannot land")
                break


def draw_all_routes(pen: Pen, route_pads: RoutePads) -> None:
    """Draws every hop of every shortest route, if few enough are in view to be told apart."""
    if not pen.is_close or len(route_pads.rows) == 0:
        return
    middle, (width, height) = _middle_and_size(route_pads)
    in_view = route_pads.rows[pen.visible(route_pads.rows, rim=max(route_pads.board.leaper))]
    if len(route_pads.rows) <= MOST_KEPT_PADS and width * height * pen.cell**2 <= MOST_KEPT_PIXELS:
        pen.put(_picture_of_all(route_pads, pen.theme, pen.cell, pen.scale), middle, is_line=True)
    elif len(in_view) <= MOST_PADS_IN_VIEW:
        _draw_hops_and_pads(pen, route_pads.board, in_view)
    if pen.is_numbered and len(in_view) <= MOST_KEPT_PADS:
        _draw_hop_numbers(pen, in_view)


def _middle_and_size(route_pads: RoutePads) -> tuple[Point, tuple[int, int]]:
    pads = route_pads.rows[:, PAD_COLUMNS]
    left, bottom = pads.min(axis=0).tolist()
    right, top = pads.max(axis=0).tolist()
    middle = (left + right) / 2, (bottom + top) / 2
    size = right - left + 1, top - bottom + 1
    return middle, size


@lru_cache(maxsize=1)
def _picture_of_all(route_pads: RoutePads, theme: Theme, cell: float, scale: float) -> Surface:
    (x, y), size = _middle_and_size(route_pads)
    width, height = (round(pads * cell) for pads in size)
    camera = Camera((x, y, cell), (width, height), scale)
    sprite = Surface((width, height), pygame.SRCALPHA)
    _draw_hops_and_pads(Pen(sprite, theme, camera), route_pads.board, route_pads.rows)
    return sprite


def _draw_hops_and_pads(pen: Pen, board: Board, rows: Indices) -> None:
    colour = blend(pen.theme.route, pen.theme.background, 0.5)
    pads = rows[:, PAD_COLUMNS]
    onward = rows[:, ONWARD_COLUMN]
    for bit, (dx, dy) in enumerate(board.hops):
        if hypot(dx, dy) * pen.cell <= LONGEST_SPRITE:
            across = round(dx * pen.cell)
            down = round(-dy * pen.cell)
            strand = shapes.arrow(across, down, pen.size(0.03), colour, dashed=False, head=False)
            takes_hop = (onward & (1 << bit)) != 0
            middles = np.add(pads[takes_hop], (dx / 2, dy / 2))
            pen.scatter(strand, middles, is_line=True)
    fill = pen.theme.fills[Look.ON_A_ROUTE]
    pen.scatter(shapes.shape("disc", pen.size(1), fill), pads, is_line=True)


def _draw_hop_numbers(pen: Pen, rows: Indices) -> None:
    fill = pen.theme.fills[Look.ON_A_ROUTE]
    pads = rows[:, PAD_COLUMNS]
    hops_of_pads = rows[:, HOPS_COLUMN]
    pen.scatter(shapes.shape("disc", pen.size(0.72), fill), pads)
    pen.add_to_legend("#", pen.theme.ink, "hops")
    for hops in np.unique(hops_of_pads).tolist():
        number = label_sprite(Label(str(hops)), pen.cell, ink_on(fill))
        pen.scatter(number, pads[hops_of_pads == hops])
