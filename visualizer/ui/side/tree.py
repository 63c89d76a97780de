"""The search tree: its rows, the route, and the path to the pad under the pointer."""

from functools import partial
from itertools import pairwise

from solver.board import Pad
from visualizer.replay.explainers import Explainer
from visualizer.replay.explainers.tree import Row, Tree
from visualizer.replay.looks import Layers, Look
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Scene, Unit
from visualizer.session.view import Pointed, View
from visualizer.ui import legend
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, REGULAR, TAB, Style
from visualizer.ui.legend import Entry
from visualizer.ui.side import Panel
from visualizer.ui.side.tree_of_graph import GraphNodes
from visualizer.ui.side.tree_pads import LARGEST_NODE, Bars, Nodes, TreePads

MOST_NODES = 400  # A tree with more pads has a bar for each row instead.
MOST_VERTICES = 60  # The same limit for a graph, whose other edges would hide a larger tree.
# A pitch is the distance from one row to the next.
LEAST_PITCH = 3.5
MOST_PITCH = 110
BAR_PITCH = 18  # The least for rows that are drawn as bars.
LABEL_PITCH = 15  # The least between two rows that are labelled.
TWO_LINE_PITCH = 37  # The least at which a row's size goes under its name.
ROOMY_PITCH = 70
ROW_NAME = Style(BOLD, 14)
LARGE_ROW_NAME = Style(BOLD, 20)
SIZE = Style(REGULAR, 13)


def draw(canvas: Canvas, box: Box, view: View) -> None:
    height = (box.height - 6 * (len(view.pictures) - 1)) / len(view.pictures)
    for picture in view.pictures:
        place = box.take_top(height, 6)
        explainer = picture.explainer
        if explainer and len(view.pictures) > 1:
            canvas.text(explainer.run.search.title, place.take_top(20, 4), TAB)
        if explainer and explainer.sees_expansions:
            _draw_tree(canvas, place, picture, explainer, view.pointed)
        else:
            reason = "We can see which pads this solution reaches, but not their parents."
            canvas.paragraph(reason, place, BODY)


def _draw_tree(
    canvas: Canvas, box: Box, picture: Picture, explainer: Explainer, pointed: Pointed
) -> None:
    tree = Tree(explainer)
    most = MOST_VERTICES if explainer.board.is_graph else MOST_NODES
    has_nodes = tree.total <= most and tree.depth * LEAST_PITCH <= box.height
    if has_nodes and explainer.board.is_graph:
        foot = box.take_bottom(20, 2)
        _draw_other_edges_legend(canvas, foot, tree, explainer, picture.shows_routes)
    if has_nodes:
        rows = tree.rows(tree.depth)
    else:
        _draw_route_legend(canvas, box.take_bottom(20, 2), explainer)
        rows = tree.rows(max(int(box.height / BAR_PITCH), 3))
    pitch = min(box.height / max(len(rows), 1), MOST_PITCH)
    height = min(pitch * 0.66 if has_nodes else pitch - 2, LARGEST_NODE + 8)
    bands = [box.take_top(pitch).centred(box.width, height) for _ in rows]
    _draw_bands(canvas, rows, bands, pointed.layers, shows_all=has_nodes)
    strips = _draw_labels(canvas, rows, bands, pitch, explainer)
    drawer: type[TreePads] = Bars
    if has_nodes:
        drawer = GraphNodes if explainer.board.is_graph else Nodes
    _draw_pads(canvas, drawer(canvas, tree, rows, strips), picture, explainer, pointed)


def _draw_pads(
    canvas: Canvas, pads: TreePads, picture: Picture, explainer: Explainer, pointed: Pointed
) -> None:
    moment = explainer.moment
    walk = picture.walk
    route = (moment.route or []) if picture.shows_routes else []
    if walk:
        route = route[walk.first : walk.last + 1]
    expanding: dict[Pad, int] = {}  # The look of the pad that is being expanded, if one is.
    if moment.current is not None and picture.shown_unit is not Unit.LAYER:
        expanding[explainer.marks.pad(moment.current)] = explainer.expanding_look(moment.current)
    newest = _newest_marks(picture, explainer)

    pads.draw_under()
    for mark in newest:
        pads.draw_new_link(explainer.marks.pad(mark), explainer.former_parent(mark))
    pads.draw_path(route, canvas.theme.route)
    if pointed.pad:
        pads.draw_path(moment.way_from(pointed.pad), canvas.theme.ink)
    for pad, other in pairwise(pointed.own_pads):
        if other not in explainer.board.landings(pad):
            pads.cross_out(pad, other)
    lit = dict.fromkeys(pointed.own_pads, int(Look.LIT))
    pads.draw_over(route, explainer.problem.start, expanding | lit)

    for pad in expanding:
        pads.outline(pad)
    if walk:
        pads.outline(route[walk.newest - walk.first])
    if pointed.pad:
        pads.outline(pointed.pad)
    if picture.shown_unit is Unit.HOP:
        for mark in newest:
            pads.tag(explainer.marks.pad(mark), canvas.theme.fills[int(explainer.mark_looks[mark])])


def _draw_route_legend(canvas: Canvas, box: Box, explainer: Explainer) -> None:
    """Draws the legend for the route's line.

    The caller reserves this room even before there is a route, so that the rows do not move.
    """
    if explainer.moment.route:
        words = f"the route: how early in its row each {explainer.pad} was reached"
        legend.draw(canvas, box, [Entry("route", (canvas.theme.route,), words)])


def _draw_other_edges_legend(
    canvas: Canvas, box: Box, tree: Tree, explainer: Explainer, tells_why: bool
) -> None:
    if tree.other_edges:
        words = "other edges"
        has_skip = any(end.row > one.row + 1 for one, end in tree.other_edges)
        if tells_why and explainer.rounds_are_layers and not has_skip:
            is_directed = explainer.board.is_directed
            words += ": none skips ahead a layer" if is_directed else ": none skips a layer"
        legend.draw(canvas, box, [Entry("dots", (canvas.theme.muted,), words)])


def _newest_marks(picture: Picture, explainer: Explainer) -> range:
    moment = explainer.moment
    if picture.shown_unit is Unit.LAYER or not moment.tried:
        return range(0)
    first_step = moment.first_step(picture.shown_unit)
    return range(explainer.trace.marked_by(first_step - 1), moment.marked)


def _draw_bands(
    canvas: Canvas, rows: list[Row], bands: list[Box], lit: Layers | None, shows_all: bool
) -> None:
    theme = canvas.theme
    for (layers, _), band in zip(rows, bands, strict=True):
        canvas.pointables.append((band.inset(0, -4), partial(_pointed, layers)))
        is_lit = lit and lit.end == layers.end and layers.first <= lit.first <= layers.last
        if is_lit:
            canvas.rounded(band, theme.tint, 7, theme.accent)
        elif shows_all:
            canvas.rounded(band, theme.background, 7)


def _pointed(layers: Layers, x: float, y: float) -> Pointed:
    return Pointed(layers=layers)


def _draw_labels(
    canvas: Canvas, rows: list[Row], bands: list[Box], pitch: float, explainer: Explainer
) -> list[Box]:
    """Labels the rows, or every 2nd or 5th row, and returns each row's room for its pads."""
    labels = [(_name(row.layers, explainer), explainer.nouns.count_pads(row.size)) for row in rows]
    name_style = LARGE_ROW_NAME if explainer.board.is_graph and pitch >= ROOMY_PITCH else ROW_NAME
    name_width = max((canvas.width_of(name, name_style) for name, _ in labels), default=0)
    size_width = max((canvas.width_of(size, SIZE) for _, size in labels), default=0)
    has_two_lines = pitch >= TWO_LINE_PITCH
    every = next(step for step in (1, 2, 5) if step * pitch >= LABEL_PITCH)
    if has_two_lines:
        width = max(name_width, size_width, 52)
    elif every == 1:
        width = name_width + (size_width + 8)
    else:
        width = name_width
    strips = [band.inset(6) for band in bands]
    for row, strip, (name, size) in zip(rows, strips, labels, strict=True):
        label = strip.take_left(width, 8)
        if has_two_lines:
            label = label.centred(label.width, name_style.size + 18)
            canvas.text(name, label.take_top(name_style.size + 3), name_style)
            canvas.text(size, label, SIZE, canvas.theme.muted)
        elif row.layers.first % every == 0:
            canvas.text(name, label, ROW_NAME)
            if every == 1:
                canvas.text(size, label, SIZE, canvas.theme.muted, "right")
    return strips


def _name(layers: Layers, explainer: Explainer) -> str:
    first, last, _ = layers
    numbers = f"{first:,}" if first == last else f"{first:,}–{last:,}"
    if explainer.rounds_are_layers:
        return f"layer {numbers}" if first == last else f"layers {numbers}"
    if not explainer.trace.counts_hops and explainer.has_rows_of_cost:
        return f"cost {numbers}"
    return explainer.nouns.count_hops(first) if first == last else f"{numbers} {explainer.hops}"


def _width(window: float, scene: Scene) -> float:
    return window * (0.36 if scene.rival else 0.52)


PANEL = Panel(draw, width=_width, suits=lambda explainer: explainer.sees_expansions)
