"""What a search draws over its pads: the hops that it tries, its parent links, and its target."""

from __future__ import annotations

from collections.abc import Collection
from math import dist, hypot
from typing import TYPE_CHECKING

import numpy as np

from solver.area import Area
from solver.board import Pad, Problem
from solver.steps import BLOCKED, NEW, OUTSIDE, SEEN, Kind
from visualizer.replay.arrays import NO_MARK, Indices, as_array
from visualizer.replay.looks import Label, Look
from visualizer.replay.stage.picture import Hop, Picture, Transition
from visualizer.replay.stage.playhead import eased
from visualizer.scene import Scene, Unit
from visualizer.ui.board.drone import LEAST_MARKER
from visualizer.ui.board.pen import Pen
from visualizer.ui.board.tiling import Tiling
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit import shapes
from visualizer.ui.kit.colours import Colour, blend
from visualizer.ui.kit.icons import between
from visualizer.words import at, short_name

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer

FIRST_SIZE = 0.3  # Of a pad, as it leaves its parent.
PROBE_SIZE = 0.26  # Of the dot that stands for a hop which adds no pad.
ARRIVAL = 0.65  # The share of its flight after which such a dot has arrived, and vanishes.

# A knight's link passes 1/√5 of a cell from the two pads beside it. At this size they clear it.
LINKED_PAD = 0.76


def draw_first_hops(pen: Pen, scene: Scene) -> None:
    if not pen.is_close:
        return
    for landing in scene.board.landings(scene.start):
        if scene.board.is_free(landing):
            pen.arrow(scene.start, landing, pen.theme.muted, gap=0.3)


def draw_names(pen: Pen, scene: Scene, lit: Collection[Pad]) -> None:
    board = scene.board
    for pad in filter(board.is_free, Area(board).vertices()):
        colour = pen.theme.fills[Look.LIT] if pad in lit else pen.theme.panel
        pen.badge("disc", pad, colour, Label(short_name(board, pad)), size=0.8)


def draw_expansion(pen: Pen, picture: Picture, explainer: Explainer) -> None:
    moment = explainer.moment
    theme = pen.theme
    transition = picture.transition
    if transition and picture.has_moved_on and (old := transition.before.explainer):
        with pen.fading(1 - eased(2 * transition.first_share)):
            draw_expansion(pen, transition.before, old)
    if moment.current is None:
        return
    pad = moment.marks.pad(moment.current)
    first_step = moment.step - len(moment.tried)
    with pen.fading(eased(picture.share_of(first_step))):
        pen.mark("frame", pad, theme.ink, size=1.2, least=9)
    for step, hop in enumerate(moment.tried if pen.is_close else [], first_step + 1):
        # An arrow takes the place of a hop's trail. Hop by hop, the newest arrow stands out.
        with pen.fading(eased(3 * picture.share_of(step) - 2)):
            if picture.shown_unit is Unit.PAD:
                _draw_hop(
                    pen, pad, *hop, weight=1.8, is_loud=hop[1] not in (SEEN, OUTSIDE, BLOCKED)
                )
            else:
                is_newest = step == moment.step
                _draw_hop(pen, pad, *hop, weight=2.4 if is_newest else 1.3, is_loud=is_newest)


def _draw_hop(pen: Pen, pad: Pad, landing: Pad, kind: Kind, weight: float, is_loud: bool) -> None:
    background = pen.theme.background
    colour = pen.theme.ink if is_loud else pen.theme.muted
    is_refused = kind in (OUTSIDE, BLOCKED)
    if dist(pad, landing) < 2 and not is_refused:  # Pads that touch leave room for only a head.
        pen.arrowhead(pad, landing, background, size=0.6)
        pen.arrowhead(pad, landing, colour, size=0.44, is_hollow=kind is SEEN)
        return
    pen.arrow(pad, landing, background, weight=weight + 1.4, head=False, gap=0.55)  # A pale edge.
    if is_refused:
        pen.arrow(pad, landing, colour, weight=weight / 2, head=False)
        pen.mark("disc", landing, background, size=0.62)
        pen.mark("cross", landing, colour, size=0.5)
    else:
        pen.arrow(pad, landing, colour, weight=weight, dashed=kind is SEEN)


def draw_target(pen: Pen, problem: Problem, *, is_reached: bool, has_number: bool) -> None:
    target = problem.target
    colour = pen.theme.route
    pen.add_to_legend("target", colour, "target")
    if not pen.sees(target):
        _point_from_the_edge(pen, target, colour)
        return
    ring = "ring" if pen.is_close or is_reached else "thick-ring"
    least = LEAST_MARKER + _ring_clearance(pen, problem, is_reached=is_reached)
    pen.mark(ring, target, colour, size=1.16, least=least)
    if not is_reached and not has_number:
        pen.mark("disc", target, colour, size=0.3, least=6)


def _ring_clearance(pen: Pen, problem: Problem, *, is_reached: bool) -> int:
    """The layout units by which the target's ring must grow, to go round a number or the start."""
    if is_reached:
        return 11 if pen.is_numbered else 18
    is_under_start = hypot(*problem.offset) * pen.cell < LEAST_MARKER / 2 * pen.scale
    return 18 if is_under_start else 0


def _point_from_the_edge(pen: Pen, target: Pad, colour: Colour) -> None:
    camera = pen.camera
    dx, dy = target[0] - camera.x, target[1] - camera.y
    rim = 30 * pen.scale
    # (dx, dy), times each of these, is the way in pixels to one of the view's rims.
    stretches = []
    if dx != 0:
        stretches.append((camera.width / 2 - rim) / abs(dx))
    if dy != 0:
        stretches.append((camera.height / 2 - rim) / abs(dy))
    to_rim = min(stretches)
    place = camera.x + dx * to_rim / camera.cell, camera.y + dy * to_rim / camera.cell

    x, y = camera.pixel(*place)
    drop = 38 if dy > 0 else -18  # The caption goes under an arrow that points up, or else over.
    pen.caption(f"target {at(target)}", (x - 50 * pen.scale, y + drop * pen.scale), colour)

    to_tip = 30 * pen.scale / hypot(dx, dy)
    across = round(dx * to_tip)
    down = round(-dy * to_tip)
    width = max(round(4 * pen.scale), 1)
    pen.put(shapes.arrow(across, down, width, colour, dashed=False, head=True), place)


def draw_mirrored_target(pen: Pen, pad: Pad) -> None:
    pen.mark("ring", pad, pen.theme.route, size=1.2, least=18)
    if pen.sees(pad):
        x, y = pen.camera.pixel(*pad)
        corner = x - 44 * pen.scale, y - pen.size(0.65, least=12)
        pen.caption("mirror image", corner, pen.theme.route)


def draw_blame(pen: Pen, pad: Pad) -> None:
    pen.mark("blame", pad, pen.theme.danger, size=1.5, least=30)
    pen.add_to_legend("blame", pen.theme.danger, "goes wrong here")


def draw_flights(pen: Pen, tiling: Tiling, explainer: Explainer, transition: Transition) -> None:
    """A new pad travels out from its parent. Any other hop is a dot that vanishes."""
    for hop in transition.hops(explainer.trace):
        mark = explainer.moment.mark_at(hop.landing)
        if hop.kind is NEW and mark is not None:
            flown = _slowing(hop.share)
            _draw_trail(pen, hop, flown, is_taken=True)
            sprite = tiling.pad_in_flight(
                explainer, mark, FIRST_SIZE + (1 - FIRST_SIZE) * hop.share
            )
            with pen.fading(eased(5 * hop.share)):
                pen.put(sprite, between(hop.source, hop.landing, flown))
        else:
            _draw_probe(pen, hop)


def _slowing(share: float) -> float:
    """A hop leaves at full speed, so that hops do not crowd on their parent, and lands gently."""
    return 1 - (1 - share) ** 2


def _draw_trail(pen: Pen, hop: Hop, flown: float, is_taken: bool) -> None:
    """The line behind a hop. Its tail catches up, so that none is left as the hop ends."""
    theme = pen.theme
    colour = theme.ink if is_taken else blend(theme.muted, theme.background, 0.45)
    tail = between(hop.source, hop.landing, flown * eased(3 * hop.share - 2))
    head = between(hop.source, hop.landing, flown)
    pen.thin_line(tail, head, colour, weight=1.2 if is_taken else 0.7)


def _draw_probe(pen: Pen, hop: Hop) -> None:
    """A dot that shrinks away on a reached pad, or turns into a cross where it cannot land."""
    flown = _slowing(min(hop.share / ARRIVAL, 1))
    left = 1 - eased((hop.share - ARRIVAL) / (1 - ARRIVAL))
    is_refused = hop.kind in (OUTSIDE, BLOCKED)
    _draw_trail(pen, hop, flown, is_taken=not is_refused and hop.kind is not SEEN)
    place = between(hop.source, hop.landing, flown)
    with pen.fading(min(eased(5 * hop.share), left)):
        if is_refused and flown > 0.8:
            pen.mark("cross", place, pen.theme.muted, size=0.5)
        else:
            pen.mark("disc", place, pen.theme.muted, size=PROBE_SIZE)


def draw_links(pen: Pen, viewport: Viewport, explainer: Explainer, *, is_chequered: bool) -> None:
    """Draws the parent link of each pad in view: amber for an amber pad, and otherwise grey."""
    theme = pen.theme
    _, _, marks = viewport.marks(explainer)
    parent_of = as_array(explainer.marks.parent)
    has_link = (parent_of[marks] != NO_MARK) & (marks >= explainer.tree_marks().start)
    marks = marks[has_link]
    pads = _pads_of(explainer, marks)
    parents = _pads_of(explainer, parent_of[marks])
    middles = (pads + parents) / 2
    across, up = (parents - pads).T
    # Links of one colour along one hop share a sprite, so they are drawn together.
    hops = [(-dx, -dy) for dx, dy in explainer.board.hops]
    if not explainer.is_built_in:  # A learner's may be any at all.
        hops = sorted(set(zip(across.tolist(), up.tolist(), strict=True)))
    links_along = {(dx, dy): (across == dx) & (up == dy) for dx, dy in hops}
    is_new = explainer.mark_looks[marks] == Look.NEXT
    quiet = theme.muted if is_chequered else blend(theme.muted, theme.background, 0.3)
    for colour, has_colour in ((quiet, ~is_new), (theme.new_link, is_new)):
        for hop, is_along_hop in links_along.items():
            places = middles[has_colour & is_along_hop]
            if len(places) == 0:
                continue
            sprite = pen.arrow_sprite(hop, colour, weight=1.1, dashed=False, head=True, gap=0.5)
            if sprite:
                pen.scatter(sprite, places, is_line=True)
                pen.add_to_legend("link", quiet, "parent link")


def _pads_of(explainer: Explainer, marks: Indices) -> Indices:
    return np.column_stack((as_array(explainer.marks.x)[marks], as_array(explainer.marks.y)[marks]))
