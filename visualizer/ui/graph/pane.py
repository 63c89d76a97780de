"""One pane of a graph: its edges, what the search draws along them, and its vertices on top."""

from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from solver.board import Pad
from solver.steps import BETTER, SEEN
from visualizer.replay.arrays import NO_MARK
from visualizer.replay.explainers import Explainer
from visualizer.replay.looks import Look, unshaded
from visualizer.replay.stage.graph_map import GraphMap
from visualizer.replay.stage.picture import Picture
from visualizer.replay.stage.playhead import eased
from visualizer.scene import Show, Unit
from visualizer.session.view import Pointed
from visualizer.ui import legend
from visualizer.ui.board import hover
from visualizer.ui.graph import numbers, vertices
from visualizer.ui.graph.pen import GraphPen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour, blend
from visualizer.ui.kit.icons import Point, between
from visualizer.ui.legend import Entry
from visualizer.ui.themes import shape_of
from visualizer.words import short_name

MANY_EDGES = 400  # With more in view, each is a hairline.
LONGEST_NAMED_ROUTE = 25  # Vertices. More names would hide a crowded graph.
FADE_ALPHA = 90  # Out of 255: how far the edges fade while vertices are highlighted.


class DrawnGraph(NamedTuple):
    """The legend of a drawn graph, and the parts that the next frame can reuse."""

    cache_key: object  # All that `bare_edges` and `places` depend on.
    bare_edges: Surface
    places: numbers.Places
    legend: list[Entry]


def draw(
    canvas: Canvas, box: Box, graph_map: GraphMap, picture: Picture, pointed: Pointed
) -> list[Entry]:
    drawn = canvas.draw_cached(_draw_graph, box, graph_map, picture, pointed)
    if pointed.pad and not pointed.selected and not pointed.dragged:
        _draw_card(GraphPen(canvas, box, graph_map, picture.camera), picture, pointed.pad)
    return drawn.legend


def _draw_graph(
    canvas: Canvas, box: Box, graph_map: GraphMap, picture: Picture, pointed: Pointed
) -> DrawnGraph:
    pen = GraphPen(canvas, box, graph_map, picture.camera)
    rect = canvas.rect(box).clip(canvas.surface.get_rect())
    canvas.surface.set_clip(rect)
    camera, explainer = picture.camera, picture.explainer
    cache_key = graph_map, camera.viewpoint, camera.stretch, explainer and explainer.run.search
    before = canvas.last_result(_draw_graph, box)
    if before and before.cache_key == cache_key:  # Thousands of edges would take a whole frame.
        bare_edges, places = before.bare_edges, before.places
        canvas.surface.blit(bare_edges, rect)
    else:
        _draw_bare_edges(pen)
        bare_edges = canvas.surface.subsurface(rect).copy()
        places = numbers.places_for(pen, explainer)
    looks: dict[Pad, int] = {}
    if explainer:
        _draw_search(pen, picture, explainer, pointed)
        looks = _looks(picture, explainer, pointed)
        _fill_legend(pen, picture, explainer, looks, pointed)
    _draw_selection(pen, pointed)
    in_focus = set(pen.graph.pads.values())
    route = []
    if explainer and pointed.lights_pads:
        in_focus = {pad for pad, look in looks.items() if look != Look.FADED}
        _draw_highlight(pen, picture, explainer, pointed)
    elif explainer:
        route = _route_so_far(picture, explainer)
    numbers.draw_costs(pen, places, in_focus)
    _draw_vertices(pen, picture, looks, in_focus, pointed)
    route = route if len(route) <= LONGEST_NAMED_ROUTE else []
    _draw_route_over_other_vertices(pen, route)
    adds_up_costs = pointed.is_route and pen.graph.has_costs  # Other numbers would be in the way.
    if explainer and Show.TALLY in picture.scene.shown:
        numbers.draw_try_numbers(pen, explainer)
    elif not adds_up_costs:
        numbers.draw_beside_vertices(pen, picture, places, in_focus)
    _draw_outlines(pen, picture, looks, pointed)
    if pen.height < vertices.LEAST_NAMED:
        ends = [pad for pad in (picture.scene.start, picture.scene.target) if pad]
        numbers.draw_names(pen, ends + route, route)
    canvas.surface.set_clip(None)
    return DrawnGraph(cache_key, bare_edges, places, pen.legend)


def _draw_bare_edges(pen: GraphPen) -> None:
    theme = pen.theme
    pen.canvas.fill(pen.box, theme.panel)
    shown = pen.edges_in_view()
    if len(shown) > MANY_EDGES:
        pen.hairlines(pen.map.ends[shown], blend(theme.pad_edge, theme.panel, 0.55))
        return
    for source, end in pen.map.ends[shown].tolist():
        pen.edge((source, 0), (end, 0), blend(theme.pad_edge, theme.muted, 0.45), weight=1.15)


def _draw_highlight(
    pen: GraphPen, picture: Picture, explainer: Explainer, pointed: Pointed
) -> None:
    rect = pen.canvas.rect(pen.box)
    cover = Surface(rect.size)
    cover.fill(pen.theme.panel)
    cover.set_alpha(FADE_ALPHA)
    pen.canvas.surface.blit(cover, rect)
    skipped = [there for there, kind in explainer.moment.tried if kind is SEEN]
    for pad, there in pointed.hops(pen.graph):
        pen.edge(pad, there, pen.theme.panel, weight=3)
        pen.edge(pad, there, pen.theme.ink, weight=2.2, has_head=True)
        if there in skipped and pad == explainer.marks.pad(explainer.moment.current or 0):
            _draw_cross(pen, pen.along(pad, there, 0.45), pen.theme.danger, size=0.6)
    if pointed.is_route:
        _draw_routes(pen, picture, explainer)
    if explainer.run.search.estimate:  # A dashed line to the target stands for each h.
        target = pen.centres[explainer.problem.target[0]]
        for pad in pointed.own_pads:
            if pad != explainer.problem.start:
                centre = pen.centres[pad[0]]
                pen.line(centre, target, pen.theme.accent, 0.08 * pen.height, is_dashed=True)


def _edge_of(explainer: Explainer, mark: int, here: Pad, there: Pad) -> tuple[Pad, Pad]:
    """Return the edge between two vertices. A search from the target follows edges backward."""
    is_backward = explainer.board.is_directed and explainer.side_of(mark)
    return (there, here) if is_backward else (here, there)


def _draw_search(pen: GraphPen, picture: Picture, explainer: Explainer, pointed: Pointed) -> None:
    theme = pen.theme
    _draw_links(pen, picture, explainer)
    transition = picture.transition
    if picture.shown_unit is Unit.LAYER:
        for hop in transition.hops(explainer.trace) if transition else []:
            if hop.kind is SEEN:
                mark = explainer.newest_marks[hop.source]
                edge = _edge_of(explainer, mark, hop.source, hop.landing)
                out_and_back = eased(1 - abs(2 * hop.share - 1))
                pen.edge(*edge, theme.ink, weight=1.5, is_dashed=True, share=out_and_back)
    elif not pointed.lights_pads:
        if transition and picture.has_moved_on and (old := transition.before.explainer):
            _draw_tried(pen, transition.before, old, kept=1 - eased(2 * transition.first_share))
        _draw_tried(pen, picture, explainer)
    if picture.shortest:
        hops_to = {(x, y): hops for x, y, hops, _ in picture.shortest.pads.rows.tolist()}
        for pad, hops in hops_to.items():
            for there in explainer.board.landings(pad):
                if hops_to.get(there) == hops + 1:
                    pen.edge(pad, there, theme.fills[Look.ON_A_ROUTE], weight=2.4)
    _draw_routes(pen, picture, explainer)
    fault = explainer.run.heuristic_fault if picture.is_finished else None
    if fault and len(fault.pads) == 2:
        source, end = fault.pads
        pen.edge(source, end, theme.danger, weight=3, has_head=True, is_dashed=True)
    pointed_mark = explainer.moment.mark_at(pointed.pad) if pointed.pad else None
    if pointed_mark is not None and picture.explainer_for_pointer:
        for there, here in pairwise(explainer.moment.way_back(pointed_mark)):
            pen.edge(*_edge_of(explainer, pointed_mark, here, there), theme.ink, weight=2.4)


def _draw_routes(pen: GraphPen, picture: Picture, explainer: Explainer) -> None:
    """Draws the route, and any better route. On a shared edge, the two are side by side."""
    theme = pen.theme
    taken = list(pairwise(_route_so_far(picture, explainer)))
    better = list(pairwise(picture.true_route or []))
    for edge in better:
        pen.edge(*edge, theme.panel, weight=3)
        pen.edge(*edge, theme.success, weight=3, is_dashed=True, lane=1 if edge in taken else 0)
    walk, route = picture.walk, explainer.moment.route or []
    if walk and picture.link_share < 1:
        # This is a plain line, since the edge may point the other way.
        start, tip = (pen.centres[route[place][0]] for place in (walk.previous, walk.newest))
        pen.line(start, between(start, tip, picture.link_share), theme.route, pen.width_of(3))
    for source, end in taken:
        if _links_point_back(pen, picture):
            pen.edge(end, source, theme.route, weight=3, has_head=True)
        else:
            pen.edge(source, end, theme.route, weight=3, lane=-1 if (source, end) in better else 0)


def _draw_route_over_other_vertices(pen: GraphPen, route: list[Pad]) -> None:
    """Redraws the route over other vertices, so that it does not seem to visit them."""
    boxes = [pen.canvas.rect(pen.box_of(pad)) for pad in pen.graph.pads.values()] if route else []
    for edge in pairwise(route):
        ends = pen.between_rims(*edge)
        line = [length * pen.canvas.scale for point in ends for length in point]
        if any(box.clipline(line) and (n, 0) not in edge for n, box in enumerate(boxes)):
            width = pen.width_of(3)
            pen.line(*ends, pen.theme.panel, width + 5)
            pen.line(*ends, pen.theme.route, width)


def _route_so_far(picture: Picture, explainer: Explainer) -> list[Pad]:
    if walk := picture.walk:
        walk = walk if picture.link_share == 1 else walk.without_newest
        return (explainer.moment.route or [])[walk.first : walk.last + 1]
    return picture.route or []


def _links_point_back(pen: GraphPen, picture: Picture) -> bool:
    return Show.LINKS in picture.scene.shown and not pen.graph.is_directed


def _draw_links(pen: GraphPen, picture: Picture, explainer: Explainer) -> None:
    """Darkens the edge by which each vertex was reached. With Show.LINKS, it points back."""
    marks = explainer.marks
    points_back = _links_point_back(pen, picture)
    in_tree = explainer.tree_marks()
    colour = pen.theme.muted
    if explainer.moment.route and not points_back:
        colour = blend(colour, pen.theme.panel, 0.3)
    linked = [
        mark
        for mark in explainer.newest_marks.values()
        if mark in in_tree and marks.parent[mark] != NO_MARK
    ]
    pen.add_to_legend("link" if points_back else "line", pen.theme.muted, "parent link")
    if pen.height < vertices.LEAST_NAMED:
        pen.hairlines([(marks.x[marks.parent[mark]], marks.x[mark]) for mark in linked], colour)
        return
    for mark in linked:
        link = marks.pad(marks.parent[mark]), marks.pad(mark)
        share = _share_travelled(picture.share_of(marks.step[mark]))
        source, end = link[::-1] if points_back else _edge_of(explainer, mark, *link)
        pen.edge(source, end, colour, weight=2.2, has_head=points_back, share=share)


def _share_travelled(share: float) -> float:
    """How much of a tried edge to draw. The vertex changes colour in the rest of the step."""
    return eased(share / numbers.ARRIVAL)


def _draw_tried(pen: GraphPen, picture: Picture, explainer: Explainer, kept: float = 1) -> None:
    """Draws the edges tried from the current vertex. When stepping by edge, the newest is bold.

    `kept` falls from 1 to 0, to fade these edges after the search has moved to another vertex.
    """
    theme = pen.theme
    moment = explainer.moment
    if moment.current is None or kept == 0:
        return
    here = explainer.marks.pad(moment.current)
    parent = explainer.marks.parent[moment.current]
    for step, (there, kind) in enumerate(moment.tried, moment.step - len(moment.tried) + 1):
        is_newest = picture.shown_unit is not Unit.HOP or step == moment.step
        share = _share_travelled(picture.share_of(step))
        mark = moment.mark_at(there)
        is_improved = kind is BETTER and share == 1
        if is_improved and mark is not None and (former := explainer.former_parent(mark)):
            pen.edge(former, there, theme.fills[Look.REPEATED], weight=2)
            _draw_cross(pen, pen.along(former, there, 0.72), theme.ink, size=0.36)
        leads_to_parent = parent != NO_MARK and there == explainer.marks.pad(parent)
        if kind is SEEN and leads_to_parent and not is_newest:
            continue  # A dashed edge here would cover the parent link.
        edge = _edge_of(explainer, moment.current, here, there)
        colour = blend(theme.pad_edge, theme.ink if is_newest else theme.muted, kept)
        weight = (2 if is_newest else 1.5) * kept
        pen.edge(*edge, theme.panel, weight=3 * kept, share=share)
        pen.edge(*edge, colour, weight, has_head=True, is_dashed=kind is SEEN, share=share)


def _draw_cross(pen: GraphPen, point: Point, colour: Colour, size: float) -> None:
    spot = Box(*point, 0, 0)
    pen.canvas.icon("disc", spot, 1.15 * size * pen.height, pen.theme.panel)
    pen.canvas.icon("cross", spot, size * pen.height, colour)


def _draw_selection(pen: GraphPen, pointed: Pointed) -> None:
    accent = pen.theme.accent
    if len(pointed.selected) == 2:
        source, end = pointed.selected
        pen.edge(source, end, accent, weight=3)
    if pointed.dragged:
        pad, (column, row) = pointed.dragged
        scale = pen.canvas.scale
        spot = pen.box.x + column / scale, pen.box.y + row / scale
        if pointed.pad and pointed.pad != pad:
            pen.line(pen.centres[pad[0]], pen.centres[pointed.pad[0]], accent, 5)
        else:
            pen.line(pen.centres[pad[0]], spot, accent, 2, is_dashed=True)
            preview = Box(*spot, 0, 0).centred(pen.box_of(pad).width, pen.height)
            face = vertices.face_of(pen.theme, Look.EMPTY)._replace(edge=accent)
            vertices.draw(pen.canvas, preview, face, short_name(pen.graph, pad))


def looks_of_reached(explainer: Explainer, pointed: Pointed) -> dict[Pad, int]:
    pad_looks = pointed.pad_looks(explainer)
    return {
        pad: int(pad_looks[explainer.marks.first[mark] + 1])
        for pad, mark in explainer.newest_marks.items()
    }


def _looks(picture: Picture, explainer: Explainer, pointed: Pointed) -> dict[Pad, int]:
    looks = looks_of_reached(explainer, pointed)
    if pointed.own_pads and not explainer.moment.is_end:
        # While the search runs, a highlighted vertex keeps the colour that shows its state.
        own_looks = _looks(picture, explainer, Pointed())
        looks |= {pad: own_looks.get(pad, Look.LIT) for pad in pointed.own_pads}
        for pad in map(explainer.marks.pad, explainer.waiting.tolist()):
            looks[pad] = pointed.look_of(pad, own_looks[pad])
    else:
        looks |= dict.fromkeys(pointed.own_pads, Look.LIT)
    if not pointed.lights_pads and (mark := picture.expanding) is not None:
        looks[explainer.marks.pad(mark)] = explainer.expanding_look(mark)
    if not pointed.lights_pads or pointed.is_route:
        if picture.shortest:
            looks |= {(x, y): Look.ON_A_ROUTE for x, y, *_ in picture.shortest.pads.rows.tolist()}
        looks |= dict.fromkeys(picture.true_route or [], Look.TRUE_ROUTE)
        looks |= dict.fromkeys(_route_so_far(picture, explainer), Look.ROUTE)
    return looks


def _fill_legend(
    pen: GraphPen, picture: Picture, explainer: Explainer, looks: dict[Pad, int], pointed: Pointed
) -> None:
    meanings = {Look.ON_A_ROUTE: "on a shortest route"}
    if pointed.lights_pads:
        meanings |= pointed.meanings(explainer)
    else:
        pen.legend += legend.of_search(picture, explainer, pen.theme, looks.values())
    for look in dict.fromkeys(looks.values()):
        if words := meanings.get(unshaded(look)):
            pen.add_look_to_legend(look, words)
    if picture.true_route:
        pen.add_to_legend("true-route", pen.theme.success, explainer.name_of_best())
    if picture.walk or len(picture.route or []) > 1:
        pen.add_to_legend("route", pen.theme.route, "route found")


def _faces(
    pen: GraphPen, picture: Picture, looks: dict[Pad, int], in_focus: set[Pad]
) -> dict[Pad, vertices.VertexFace]:
    theme = pen.theme
    scene = picture.scene
    by_look = {look: vertices.face_of(theme, look) for look in {Look.EMPTY, *looks.values()}}
    faces = {pad: by_look[looks.get(pad, Look.EMPTY)] for pad in pen.graph.pads.values()}
    if scene.target and faces[scene.target].edge and pen.height >= vertices.LEAST_NAMED:
        # The target has a ring in place of its edge.
        faces[scene.target] = faces[scene.target]._replace(edge=None, ink=theme.ink)
    if scene.start in in_focus:
        faces[scene.start] = vertices.start_face(theme)
        pen.add_to_legend("start", theme.ink, "start")
    return faces


def _draw_vertices(
    pen: GraphPen, picture: Picture, looks: dict[Pad, int], in_focus: set[Pad], pointed: Pointed
) -> None:
    faces = old_faces = _faces(pen, picture, looks, in_focus)
    if picture.transition and (old := picture.before_motion.explainer):
        old_faces = _faces(pen, picture, _looks(picture.before_motion, old, pointed), in_focus)
    shares = {pad: _share_of_change(picture, pad) for pad in faces if faces[pad] != old_faces[pad]}
    if pen.height < vertices.LEAST_NAMED:  # A dot is too small for a fade to show.
        shown = faces | {pad: old_faces[pad] for pad, share in shares.items() if share < 0.5}
        dots = list(zip(pen.centres, shown.values(), strict=True))
        vertices.draw_dots(pen.canvas, dots, pen.height)
        return
    for pad in filter(pen.is_in_view, faces):
        name, share = short_name(pen.graph, pad), shares.get(pad, 1)
        vertices.draw_changing(pen.canvas, pen.box_of(pad), old_faces[pad], faces[pad], name, share)


def _share_of_change(picture: Picture, pad: Pad) -> float:
    """How far a vertex has changed, from 0 to 1. A new vertex waits until its edge is drawn."""
    explainer, transition = picture.explainer, picture.transition
    assert explainer and transition
    mark = explainer.newest_marks.get(pad)
    if mark is None or not transition.steps:
        return eased(transition.first_share)
    share = transition.share_of_change(explainer, mark)
    return eased(2 * share - 1 if explainer.marks.step[mark] in transition.steps else share)


def _draw_outlines(
    pen: GraphPen, picture: Picture, looks: dict[Pad, int], pointed: Pointed
) -> None:
    theme = pen.theme
    explainer = picture.explainer
    if target := picture.scene.target:
        growth = 0.05  # Enough for an empty disc.
        if target in looks:
            growth = 0.3 if shape_of(looks[target]) == "square" else 0.16
        pen.outline(target, "ring", theme.route, growth)
        pen.add_to_legend("target", theme.route, "target")
    if explainer:
        now, before = _outlined_vertex(picture), _outlined_vertex(picture.before_motion)
        share = eased(picture.transition.first_share) if picture.transition and now != before else 1
        for pad, opacity in ((before, 1 - share), (now, share)):
            if pad and not pointed.lights_pads:
                pen.outline(pad, "frame", theme.ink, opacity=opacity)
        if picture.is_finished and (fault := explainer.run.heuristic_fault):
            pen.outline(fault.pads[0], "blame", theme.danger, growth=0.26)
            words = "h overestimates" if len(fault.pads) == 1 else "h falls too fast from here"
            pen.add_to_legend("blame", theme.danger, words)
    for pad in pointed.selected if len(pointed.selected) == 1 else picture.chosen:
        pen.outline(pad, "frame", theme.accent)
    if pointed.pad:
        pen.outline(pointed.pad, "frame", theme.accent)


def _outlined_vertex(picture: Picture) -> Pad | None:
    if picture.explainer is None or picture.shown_unit is Unit.LAYER:
        return None
    moment = picture.explainer.moment
    if picture.walk and picture.walk.links and moment.route:
        return moment.route[picture.walk.newest]
    return None if moment.current is None else moment.marks.pad(moment.current)


def _draw_card(pen: GraphPen, picture: Picture, pad: Pad) -> None:
    """Draws a tooltip with the full name of a vertex, and what the search knows about it."""
    explainer = picture.explainer_for_pointer
    mark = explainer.moment.mark_at(pad) if explainer else None
    about = explainer.describe(mark) if explainer and mark is not None else ""
    name = pen.graph.name_of(pad)
    if about or name != short_name(pen.graph, pad) or pen.height < vertices.LEAST_NAMED:
        spot = Box(*pen.centres[pad[0]], 0, 0).inset(down=-0.7 * pen.height - 4)
        hover.draw_card_by(pen.canvas, pen.box, spot, name=name, about=about, goes_above=True)
