"""What a search draws over its pads: the hops that it is trying, and its target."""

from math import dist, hypot

from solver.board import Pad, Problem
from solver.steps import BLOCKED, OUTSIDE, SEEN, Kind
from visualizer.model.lenses import Lens
from visualizer.scene import Scene
from visualizer.ui.board.drone import LEAST_MARKER
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit import shapes
from visualizer.ui.kit.theme import Colour
from visualizer.words import at


def draw_first_hops(pen: Pen, scene: Scene) -> None:
    """Before there is a target: where the drone can go."""
    x, y = scene.start
    for dx, dy in scene.board.hops if pen.is_close else ():
        if scene.board.is_free(to := (x + dx, y + dy)):
            pen.arrow(scene.start, to, pen.theme.muted, 1, gap=0.3)


def draw_expansion(pen: Pen, lens: Lens, is_hop_by_hop: bool) -> None:
    moment, theme = lens.moment, pen.theme
    if moment.current is None:
        return
    pad = moment.marks.pad(moment.current)
    pen.mark("frame", pad, theme.ink, 1.2, least=9)
    pen.explain("frame", theme.ink, "expanding")
    if pen.is_close:
        if is_hop_by_hop:  # The hop that the sentence tells of stands out from those before it.
            _draw_hops(pen, pad, moment.tried[:-1], 1.3, theme.muted, theme.muted)
            _draw_hops(pen, pad, moment.tried[-1:], 2.4, theme.ink, theme.ink)
        else:
            _draw_hops(pen, pad, moment.tried, 1.8, theme.ink, theme.muted)
        _explain_hops(pen, {kind for _, kind in moment.tried}, max(lens.board.leaper) == 1)


def _explain_hops(pen: Pen, kinds: set[Kind], are_short: bool) -> None:
    if kinds - {SEEN, OUTSIDE, BLOCKED}:
        pen.explain("head" if are_short else "solid-hop", pen.theme.ink, "taken")
    if SEEN in kinds:
        pen.explain("hollow-head" if are_short else "dashed-hop", pen.theme.ink, "already reached")
    if kinds & {OUTSIDE, BLOCKED}:
        pen.explain("cross", pen.theme.muted, "cannot land")


def _draw_hops(
    pen: Pen, pad: Pad, hops: list[tuple[Pad, Kind]], weight: float, taken: Colour, skipped: Colour
) -> None:
    """A solid arrow is taken, a dashed one is already reached, and a cross is no pad to land on."""
    far_hops = []
    for to, kind in hops:
        if dist(pad, to) < 2 and kind not in (OUTSIDE, BLOCKED):
            _draw_short_hop(pen, pad, to, skipped if kind is SEEN else taken, kind is SEEN)
        else:
            far_hops.append((to, kind))
    hops = far_hops
    for to, _ in hops:  # A pale edge lifts the arrows off the pads.
        pen.arrow(pad, to, pen.theme.well, weight + 1.4, head=False, gap=0.55)
    for to, kind in sorted(hops, key=lambda hop: hop[1], reverse=True):
        if kind in (OUTSIDE, BLOCKED):
            pen.arrow(pad, to, skipped, weight / 2, head=False)
            pen.mark("disc", to, pen.theme.well, 0.62)
            pen.mark("cross", to, skipped, 0.5)
        elif kind is SEEN:
            pen.arrow(pad, to, skipped, weight, dashed=True)
        else:
            pen.arrow(pad, to, taken, weight)


def _draw_short_hop(pen: Pen, pad: Pad, to: Pad, colour: Colour, is_reached: bool) -> None:
    """Between two pads that touch there is room only for a head: hollow if the hop is in vain."""
    pen.arrowhead(pad, to, pen.theme.well, 0.6)
    pen.arrowhead(pad, to, colour, 0.44, is_hollow=is_reached)


def draw_target(pen: Pen, problem: Problem, is_reached: bool, has_number: bool) -> None:
    """A ring round the target, or an arrow toward it from the edge of the view."""
    target, colour = problem.target, pen.theme.route
    if pen.sees(target):
        ring = "ring" if pen.is_close or is_reached else "thick-ring"
        is_under_start = hypot(*problem.offset) * pen.cell < LEAST_MARKER / 2 * pen.scale
        clearance = 18 if is_under_start else 0  # Round the start, or else round a number.
        if is_reached:
            clearance = 11 if pen.is_numbered else 18
        pen.mark(ring, target, colour, 1.16, LEAST_MARKER + clearance)
        pen.explain("target", colour, "target")
        if not is_reached and not has_number:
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
