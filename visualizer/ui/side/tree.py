"""The search tree: its rows, and the route and the pointed pad's way through them."""

from functools import partial

from visualizer.model.lenses import Lens
from visualizer.model.lenses.bands import Layers
from visualizer.model.lenses.tree import Row, Tree
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Pointed, View
from visualizer.scene import Unit
from visualizer.ui import legend
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, REGULAR, TAB, Style
from visualizer.ui.legend import Entry
from visualizer.ui.side import Panel
from visualizer.ui.side.tree_pads import LARGEST_NODE, Bars, Nodes
from visualizer.words import count

MOST_NODES = 400
LEAST_PITCH, COUNTED_PITCH, MOST_PITCH = 3.5, 18, 110  # From one row to the next.
LABEL_PITCH, TWO_LINES = 15, 33
NAME, SIZE = Style(BOLD, 14), Style(REGULAR, 13)


def draw(canvas: Canvas, box: Box, view: View) -> None:
    height = (box.height - 6 * (len(view.pictures) - 1)) / len(view.pictures)
    for picture in view.pictures:
        own, lens = box.take_top(height, 6), picture.lens
        if lens and len(view.pictures) > 1:
            canvas.text(lens.run.search.title, own.take_top(20, 4), TAB)
        if lens and lens.sees_expansions:
            _draw_tree(canvas, own, picture, lens, view.pointed)
        else:
            canvas.paragraph("Only its pads can be seen, not which came from which.", own, BODY)


def _draw_tree(canvas: Canvas, box: Box, picture: Picture, lens: Lens, pointed: Pointed) -> None:
    tree, moment, walk = Tree(lens), lens.moment, picture.walk
    has_nodes = tree.total <= MOST_NODES and tree.depth * LEAST_PITCH <= box.height
    if not has_nodes:
        _explain_line(canvas, box.take_bottom(20, 2), has_route=bool(moment.route))
    rows = tree.rows(tree.depth if has_nodes else max(int(box.height / COUNTED_PITCH), 3))
    pitch = min(box.height / max(len(rows), 1), MOST_PITCH)
    height = min(pitch * 0.66 if has_nodes else pitch - 2, LARGEST_NODE + 8)
    bands = [box.take_top(pitch).centred(box.width, height) for _ in rows]
    _draw_bands(canvas, rows, bands, pointed.layers, has_nodes)
    pads = (Nodes if has_nodes else Bars)(
        canvas, tree, rows, _label(canvas, rows, bands, pitch, lens)
    )

    route = moment.route or []
    route = route[walk.first : walk.last + 1] if walk else route
    current = moment.current if picture.grain is not Unit.LAYER else None
    expanding = {} if current is None else {lens.marks.pad(current): lens.expanding_look(current)}
    pads.draw_under()
    made = _newest_marks(picture, lens)
    for mark in made:
        pads.relink(lens.marks.pad(mark), lens.former_parent(mark))
    pads.join(route, canvas.theme.route)
    pads.join(moment.way_from(pointed.pad) if pointed.pad else [], canvas.theme.ink)
    pads.draw_over(route, lens.problem.start, expanding)
    walking = [route[walk.newest - walk.first]] if walk else []
    for pad in filter(None, [*expanding, *walking, pointed.pad]):
        pads.single_out(pad)
    for mark in made if picture.grain is Unit.HOP else ():
        pads.tag(lens.marks.pad(mark), canvas.theme.fills[int(lens.mark_looks[mark])])


def _explain_line(canvas: Canvas, box: Box, has_route: bool) -> None:
    """Its room is kept before there is a route too, so that the rows do not move."""
    if has_route:
        words = "the route: how early in its layer each pad was reached"
        legend.draw(canvas, box, [Entry("route", (canvas.theme.route,), words)])


def _newest_marks(picture: Picture, lens: Lens) -> range:
    """Those that this hop, or this pad's hops, made."""
    moment = lens.moment
    if picture.grain is Unit.LAYER or not moment.tried:
        return range(0)
    return range(lens.trace.marked_by(moment.first_step(picture.grain) - 1), moment.marked)


def _draw_bands(
    canvas: Canvas, rows: list[Row], bands: list[Box], lit: Layers | None, all_show: bool
) -> None:
    theme = canvas.theme
    for (layers, _), band in zip(rows, bands, strict=True):
        canvas.pointables.append((band.inset(0, -4), partial(_pointed, layers)))
        is_lit = lit and lit.end == layers.end and layers.first <= lit.first <= layers.last
        if is_lit:
            canvas.rounded(band, theme.tint, 7, theme.accent)
        elif all_show:
            canvas.rounded(band, theme.well, 7)


def _pointed(layers: Layers, x: float, y: float) -> Pointed:
    return Pointed(layers=layers)


def _label(
    canvas: Canvas, rows: list[Row], bands: list[Box], pitch: float, lens: Lens
) -> list[Box]:
    """Names each row, or every so many, and returns the room that is left on each for its pads."""
    labels = [(_name(row.layers, lens), count(row.size, "pad")) for row in rows]
    names = max((canvas.width_of(name, NAME) for name, _ in labels), default=0)
    sizes = max((canvas.width_of(size, SIZE) for _, size in labels), default=0)
    is_tall, every = pitch >= TWO_LINES + 4, next(n for n in (1, 2, 5) if n * pitch >= LABEL_PITCH)
    width = max(names, sizes, 52) if is_tall else names + (sizes + 8) * (every == 1)
    strips = [band.inset(6) for band in bands]
    for row, strip, (name, size) in zip(rows, strips, labels, strict=True):
        label = strip.take_left(width, 8)
        if is_tall:
            label = label.centred(label.width, 32)
            canvas.text(name, label.take_top(17), NAME)
            canvas.text(size, label, SIZE, canvas.theme.muted)
        elif row.layers.first % every == 0:
            canvas.text(name, label, NAME)
            if every == 1:
                canvas.text(size, label, SIZE, canvas.theme.muted, "right")
    return strips


def _name(layers: Layers, lens: Lens) -> str:
    first, last, _ = layers
    numbers = f"{first:,}" if first == last else f"{first:,}–{last:,}"
    if lens.a_round_a_hop:
        return f"layer {numbers}" if first == last else f"layers {numbers}"
    if not lens.trace.counts_hops:
        return f"cost {numbers}"
    return count(first, "hop") if first == last else f"{numbers} hops"


def _width(window: float, is_split: bool) -> float:
    return window * (0.36 if is_split else 0.52)


PANEL = Panel(draw, width=_width)
