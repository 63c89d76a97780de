"""The numbers on a graph: the cost on each edge, and what the search knows beside each vertex."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist, prod
from typing import NamedTuple

from solver.board import Pad
from visualizer.replay.explainers import Explainer
from visualizer.replay.recording.moment import Moment
from visualizer.replay.stage.picture import Picture
from visualizer.ui.graph.pen import GraphPen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour, ink_on
from visualizer.ui.kit.fonts import BOLD, Style
from visualizer.ui.kit.icons import Point, between
from visualizer.words import short_name

LEAST_NUMBERED = 18  # The least height of a vertex at which numbers are written.
MOST_PLACED = 60  # With more vertices in view, a number does not look for a free place.
MOST_COSTS = 200  # With more edges in view, their costs would hide the graph.
COST_SHARES = (0.5, 0.36, 0.64, 0.24, 0.76)  # Where along an edge its cost may go.
ARRIVAL = 0.7  # The share of a step that a tried edge takes to reach its far end.
MOST_HIDDEN = 0.45  # The share of an edge that its cost may cover.


def _style_for(pen: GraphPen, face: str, share: float) -> Style:
    return Style(face, max(share * pen.height, 12))


class CostLabel(NamedTuple):
    ends: tuple[Pad, Pad]
    text: str
    box: Box


class Places(NamedTuple):
    """Where the numbers go. It depends only on the view, so no number moves as others appear."""

    costs: list[CostLabel]
    sides: dict[Pad, Point]  # The direction from each vertex in view to its number.


def places_for(pen: GraphPen, explainer: Explainer | None) -> Places:
    if pen.height < LEAST_NUMBERED:
        return Places([], {})
    costs = _cost_labels(pen)
    search = explainer.run.search if explainer else None
    typical = "0"
    if search and search.uses_costs:
        typical = str(max([*pen.graph.h, *(edge.cost for edge in pen.graph.edges)]))
        typical = "+".join([typical] * 3) if search.estimate else f"{typical}00"
    width = pen.canvas.width_of(typical, _style_for(pen, BOLD, 0.42))
    return Places(costs, _free_sides(pen, width, [one.box for one in costs]))


def _cost_labels(pen: GraphPen) -> list[CostLabel]:
    """Places each cost where it overlaps the fewest vertices, other edges and other costs."""
    shown = pen.edges_in_view()
    if not pen.graph.has_costs or len(shown) > MOST_COSTS:
        return []
    style, rect = _style_for(pen, BOLD, 0.42), pen.canvas.rect
    taken = [rect(pen.box_of(pad)) for pad in pen.graph.pads.values() if pen.is_in_view(pad)]
    lines = (pen.segments[shown] * pen.canvas.scale).reshape(-1, 4).tolist()
    labels = []
    for number, own_line in zip(shown, lines, strict=True):
        source, end, cost = pen.graph.edges[number]
        ends = pen.graph.pads[source], pen.graph.pads[end]
        width = pen.canvas.width_of(f"{cost:,}", style) + 0.45 * style.size
        tried = []
        for box in _places_along(*pen.between_rims(*ends), width, 1.15 * style.size):
            place = rect(box)
            crossed = sum(line is not own_line for line in filter(place.clipline, lines))
            tried.append((2 * len(place.collidelistall(taken)) + crossed, box))
            if not tried[-1][0]:
                break
        _, box = min(tried, key=lambda one: one[0])
        taken.append(rect(box))
        if pen.box.holds(box.centre):
            labels.append(CostLabel(ends, f"{cost:,}", box))
    return labels


def _places_along(start: Point, end: Point, width: float, height: float) -> Iterator[Box]:
    """Where a cost may go, best first: on its edge, if most of the edge still shows, or beside."""
    length = dist(start, end)
    across, down = 1.0, 0.0
    if length:
        across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    hidden = min(width / max(abs(across), 0.01), height / max(abs(down), 0.01))
    aside = (abs(down) * width + abs(across) * height) / 2 + 1
    for shift in (0, -aside, aside) if hidden < MOST_HIDDEN * length else (-aside, aside):
        for share in COST_SHARES:
            x, y = between(start, end, share)
            yield Box(x - down * shift, y + across * shift, 0, 0).centred(width, height)


def draw_costs(pen: GraphPen, places: Places, in_focus: set[Pad]) -> None:
    """Writes the cost on each edge. A cost is faint unless both ends of its edge are `in_focus`."""
    style = _style_for(pen, BOLD, 0.42)
    for ends, text, box in places.costs:
        ink = pen.theme.literal if in_focus.issuperset(ends) else pen.theme.muted
        pen.canvas.rounded(box, pen.theme.panel, style.size / 2)
        pen.canvas.text(text, box, style, ink, "centre")


def draw_try_numbers(pen: GraphPen, explainer: Explainer) -> None:
    """Numbers the edges in the order in which the search has tried them."""
    canvas, theme, trace = pen.canvas, pen.theme, explainer.trace
    if pen.height < LEAST_NUMBERED or len(pen.graph.edges) > MOST_COSTS:
        return
    size = 0.52 * pen.height
    tries = {}  # An edge that is tried again shows its latest number.
    number = 0
    for turn in range(explainer.moment.turns):
        moment = Moment(explainer.run, min(trace.last_hop_of(turn), explainer.moment.step))
        for there, _ in moment.tried:
            number += 1
            tries[explainer.marks.pad(trace.expansion_marks[turn]), there] = number
    for (here, there), number in tries.items():
        length = dist(pen.centres[here[0]], pen.centres[there[0]]) or pen.height
        spot = Box(*pen.along(here, there, min(0.9 * pen.height / length, 0.4)), 0, 0)
        canvas.icon("disc", spot, size, theme.accent)
        style = Style(BOLD, 0.58 * size)
        canvas.text(str(number), spot.centred(size, size), style, ink_on(theme.accent), "centre")
        pen.add_to_legend("#", theme.accent, "tries, in order")


def draw_beside_vertices(
    pen: GraphPen, picture: Picture, places: Places, in_focus: set[Pad]
) -> None:
    """Writes each vertex's number beside it. A number that was replaced is shown struck out."""
    explainer, earlier = picture.explainer, picture.before_motion.explainer
    if pen.height < LEAST_NUMBERED or not explainer or not earlier:
        return
    pen.add_to_legend("#", pen.theme.muted, explainer.numbers_mean().replace("edges", "distance"))
    for pad, side in places.sides.items():
        mark = explainer.newest_marks.get(pad)
        # A number changes only when the animation of the tried edge reaches the vertex.
        has_arrived = mark is None or picture.share_of(explainer.marks.step[mark]) > ARRIVAL
        known = explainer if has_arrived else earlier
        old, new = known.notes_on(pad)
        if new and pad in in_focus:
            ink = pen.theme.ink if pad in known.newest_marks else pen.theme.accent
            _draw_beside(pen, pad, side, old, new, ink)


def _draw_beside(pen: GraphPen, pad: Pad, side: Point, old: str, new: str, ink: Colour) -> None:
    canvas, theme = pen.canvas, pen.theme
    style = _style_for(pen, BOLD, 0.42 if len(new) <= 4 else 0.36)
    old_width = canvas.width_of(old, style) + 0.8 * style.size if old else 0
    place = _place_beside(pen, pad, side, old_width + canvas.width_of(new, style), style.size)
    place = place.kept_within(pen.box.inset(2, 2))
    # A frame distinguishes the number of a vertex from the cost of an edge.
    frame = theme.pad_edge if pen.graph.has_costs and ink == theme.ink else None
    canvas.rounded(place.inset(-3, -1.5), theme.background if frame else theme.panel, 4, frame)
    if old:
        draw_struck_out(canvas, place.take_left(old_width), old, style, theme.muted)
    canvas.text(new, place.inset(-2), style, ink, "centre")


def _place_beside(pen: GraphPen, pad: Pad, side: Point, width: float, height: float) -> Box:
    (x, y), (across, down) = pen.centres[pad[0]], side
    reach = pen.to_rim(pad, side) + 0.32 * pen.height
    spot = Box(x + across * (reach + width / 2), y + down * (reach + 0.4 * height), 0, 0)
    return spot.centred(width, height)


def _free_sides(pen: GraphPen, width: float, labels: list[Box]) -> dict[Pad, Point]:
    """For each vertex, return the side on which its number would cover the least."""
    pads = list(filter(pen.is_in_view, pen.graph.pads.values()))
    sides: list[list[Point]] = pen.map.open_sides[[pad[0] for pad in pads]].tolist()
    if len(pads) > MOST_PLACED:
        return {pad: own[0] for pad, own in zip(pads, sides, strict=True)}
    rect = pen.canvas.rect
    taken = [rect(box) for box in (*labels, *(pen.box_of(pad).inset(-4, -2) for pad in pads))]
    edges = pen.edges_in_view()[:MOST_COSTS]
    lines = (pen.segments[edges] * pen.canvas.scale).reshape(-1, 4).tolist()
    chosen = {}
    for pad, own in zip(pads, sides, strict=True):
        tried = []
        for side in own:
            place = rect(_place_beside(pen, pad, side, width + 8, 0.42 * pen.height + 6))
            place.clamp_ip(rect(pen.box))
            covered = sum(prod(place.clip(taken[one]).size) for one in place.collidelistall(taken))
            covered += place.height * 4 * len(list(filter(place.clipline, lines)))
            tried.append((covered, side, place))
            if not covered:
                break
        _, side, place = min(tried, key=lambda one: one[0])
        chosen[pad] = side
        taken.append(place)
    return chosen


def draw_struck_out(canvas: Canvas, box: Box, text: str, style: Style, ink: Colour) -> None:
    canvas.text(text, box, style, ink, "centre")
    canvas.fill(box.centred(canvas.width_of(text, style) + 7, style.size / 9), canvas.theme.danger)


def draw_names(pen: GraphPen, pads: list[Pad], route: list[Pad]) -> None:
    canvas, theme, style = pen.canvas, pen.theme, Style(BOLD, 13)
    taken = [canvas.rect(pen.box_of(pad)) for pad in pads]
    points = [canvas.rect(pen.box_of(pad)).center for pad in route]
    for pad in filter(pen.is_in_view, dict.fromkeys(pads)):
        name = short_name(pen.graph, pad)
        size = canvas.width_of(name, style) + 14, 1.9 * style.size
        places = [_place_beside(pen, pad, side, *size) for side in pen.map.open_sides[pad[0]]]

        def covered(place: Box) -> int:
            rect = canvas.rect(place)
            crossed = sum(bool(rect.clipline(*edge)) for edge in pairwise(points))
            return 2 * len(rect.collidelistall(taken)) + crossed

        place = min((one.kept_within(pen.box) for one in places), key=covered)
        taken.append(canvas.rect(place))
        border = theme.route if pad in route else theme.ink
        canvas.rounded(place.inset(2, 3), theme.panel, 5, border)
        canvas.text(name, place, style, theme.ink, "centre")
