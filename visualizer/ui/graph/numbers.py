"""The numbers on a graph: the cost on each edge, and what the search knows beside each vertex."""

from collections.abc import Iterable
from math import dist

from solver.board import Pad
from visualizer.replay.lenses import Lens
from visualizer.replay.recording.moment import Moment
from visualizer.replay.stage.picture import Picture
from visualizer.ui.graph.pen import GraphPen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, Style
from visualizer.ui.kit.theme import Colour, ink_on

LEAST_NUMBERED = 18  # The least height of a vertex at which numbers are written.
MOST_KEPT_APART = 60  # With more vertices in view, a number does not look for a free place.
MOST_COSTS = 200  # With more edges in view, their costs would hide the graph.


def _type_for(pen: GraphPen, face: str, share: float) -> Style:
    return Style(face, max(share * pen.height, 11))


def draw_costs(pen: GraphPen, in_focus: set[Pad]) -> None:
    """Writes each edge's cost on it. It is faint unless both its ends are `in_focus`."""
    if not pen.graph.has_costs or pen.height < LEAST_NUMBERED:
        return
    shown = pen.edges_in_view()
    if len(shown) > MOST_COSTS:
        return
    canvas, theme = pen.canvas, pen.theme
    style = _type_for(pen, BOLD, 0.42)
    for number in shown:
        source, end, cost = pen.graph.edges[number]
        ends = pen.graph.pads[source], pen.graph.pads[end]
        ink = theme.literal if in_focus.issuperset(ends) else theme.muted
        spot = Box(*pen.middle(*ends), 0, 0)
        if source == end:
            spot.y -= 0.6 * pen.height
        plate = spot.centred(
            canvas.width_of(f"{cost:,}", style) + 0.7 * style.size, 1.3 * style.size
        )
        if pen.box.holds(spot.centre):
            pen.taken.append(plate)
            canvas.rounded(plate, theme.panel, style.size / 2)
            canvas.text(f"{cost:,}", plate, style, ink, "centre")


def draw_estimates(pen: GraphPen, pads: Iterable[Pad], target: Pad) -> None:
    """Draws the h of some vertices, each as a dashed line straight to the target."""
    for pad in pads:
        ends = pen.centres[pad[0]], pen.centres[target[0]]
        pen.line(*ends, pen.theme.accent, width=0.08 * pen.height, is_dashed=True)


def draw_tally(pen: GraphPen, lens: Lens) -> None:
    """Numbers each try of an edge, in order, at the end from which it was tried."""
    canvas, theme, trace = pen.canvas, pen.theme, lens.trace
    if pen.height < LEAST_NUMBERED or len(pen.graph.edges) > MOST_COSTS:
        return
    size = 0.52 * pen.height
    tries = {}  # An edge that is tried again shows its latest number.
    number = 0
    for turn in range(lens.moment.turns):
        moment = Moment(lens.run, min(trace.last_hop_of(turn), lens.moment.step))
        for there, _ in moment.tried:
            number += 1
            tries[lens.marks.pad(trace.expansion_marks[turn]), there] = number
    for (here, there), number in tries.items():
        length = dist(pen.centres[here[0]], pen.centres[there[0]]) or pen.height
        spot = Box(*pen.along(here, there, min(0.9 * pen.height / length, 0.4)), 0, 0)
        canvas.icon("disc", spot, size, theme.accent)
        style = Style(BOLD, 0.58 * size)
        canvas.text(str(number), spot.centred(size, size), style, ink_on(theme.accent), "centre")
        pen.explain("#", theme.accent, "tries, in order")


def draw_beside_vertices(pen: GraphPen, picture: Picture, in_focus: set[Pad]) -> None:
    """Writes each vertex's number where its edges leave room, after any that it has replaced."""
    lens, landed = picture.lens, picture.landed.lens
    if pen.height < LEAST_NUMBERED or not lens or not landed:
        return
    pen.explain("#", pen.theme.muted, lens.numbers_mean().replace("hops", "distance"))
    shown = list(filter(pen.sees, pen.graph.pads.values()))
    if len(shown) <= MOST_KEPT_APART:
        pen.taken += [pen.plate(pad).inset(-4, -2) for pad in shown]
    for pad in shown:
        mark = lens.newest_marks.get(pad)
        # A number changes once the try that changes it has run along its edge.
        known = lens if mark is None or picture.share_of(lens.marks.step[mark]) > 0.7 else landed
        old, new = known.notes_on(pad)
        if new and pad in in_focus:
            _draw_beside(pen, pad, old, new, is_reached=pad in known.newest_marks)


def _draw_beside(pen: GraphPen, pad: Pad, old: str, new: str, is_reached: bool) -> None:
    canvas, theme = pen.canvas, pen.theme
    style = _type_for(pen, BOLD, 0.42 if len(new) <= 4 else 0.36)
    old_width = canvas.width_of(old, style) + 0.8 * style.size if old else 0
    width = old_width + canvas.width_of(new, style)
    place = _free_place(pen, pad, width, style.size)
    canvas.rounded(place.inset(-1), theme.panel, 4)
    if old:
        draw_struck_out(canvas, place.take_left(old_width), old, style, theme.muted)
    canvas.text(new, place.inset(-2), style, theme.ink if is_reached else theme.accent, "centre")


def _free_place(pen: GraphPen, pad: Pad, width: float, height: float) -> Box:
    """The first place round a vertex that covers nothing, or else that which covers least."""
    x, y = pen.centres[pad[0]]
    near = [box for box in pen.taken if abs(box.centre[1] - y) < 2 * pen.height]
    tried = []
    for across, down in pen.map.open_sides[pad[0]].tolist():
        reach = pen.to_rim(pad, (across, down)) + 0.32 * pen.height
        spot = Box(x + across * (reach + width / 2), y + down * (reach + 0.4 * height), 0, 0)
        place = spot.centred(width, height).kept_within(pen.box.inset(2, 2))
        tried.append((sum(_overlap(place.inset(-4), box) for box in near), place))
        if tried[-1][0] == 0:
            break
    _, place = min(tried, key=lambda pair: pair[0])
    pen.taken.append(place.inset())
    return place


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return max(across, 0) * max(down, 0)


def draw_struck_out(canvas: Canvas, box: Box, text: str, style: Style, ink: Colour) -> None:
    """Writes a number that no longer holds, in the middle of `box`, with a stroke through it."""
    canvas.text(text, box, style, ink, "centre")
    canvas.fill(box.centred(canvas.width_of(text, style) + 7, style.size / 9), canvas.theme.danger)
