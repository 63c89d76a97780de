"""A small board drawn as a graph, with the same search on it."""

from functools import lru_cache
from itertools import pairwise

from solver.area import Area
from solver.board import Board, Pad
from solver.named_graph import GraphBuilder, NamedGraph
from visualizer.replay.looks import Look
from visualizer.replay.stage.camera import Camera
from visualizer.replay.stage.geometry import map_of
from visualizer.scene import Scene, fits_as_graph
from visualizer.session.view import View
from visualizer.ui.graph import vertices
from visualizer.ui.graph.pane import looks_of_reached
from visualizer.ui.graph.pen import GraphPen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.side import Panel
from visualizer.words import short_name


@lru_cache(maxsize=2)
def _graph_of(board: Board) -> tuple[NamedGraph, dict[Pad, Pad]]:
    """A board's graph, and the vertex of each free pad."""
    pads = list(filter(board.is_free, Area(board).vertices()))
    builder = GraphBuilder(is_directed=False)
    for pad in pads:
        name = builder.add_vertex(short_name(board, pad))
        for landing in filter(board.is_free, board.landings(pad)):
            builder.add_edge(name, short_name(board, landing))
    graph = builder.graph()
    return graph, {pad: graph.pads[short_name(board, pad)] for pad in pads}


def draw(canvas: Canvas, box: Box, view: View) -> None:
    theme = canvas.theme
    picture = view.pictures[0]
    explainer = picture.explainer
    graph, vertex_of = _graph_of(view.scene.board)
    graph_map = map_of(graph)
    assert explainer
    camera = Camera(scale=canvas.scale)
    camera.resize(*canvas.rect(box).size, canvas.scale)
    camera.aim(*graph_map.viewpoint(camera))
    camera.settle()
    pen = GraphPen(canvas, box, graph_map, camera)

    for source, end in graph_map.ends.tolist():
        pen.edge((source, 0), (end, 0), theme.muted)
    route = picture.route or []
    for pad, following in pairwise(route):
        pen.edge(vertex_of[pad], vertex_of[following], theme.route, weight=3)
    for pad, landing in view.pointed.hops(explainer.board):
        if pad in vertex_of and landing in vertex_of:
            pen.edge(vertex_of[pad], vertex_of[landing], theme.ink, weight=3)
    looks = looks_of_reached(explainer, view.pointed)
    looks |= dict.fromkeys(route, Look.ROUTE) | dict.fromkeys(view.pointed.own_pads, Look.LIT)
    for pad, vertex in vertex_of.items():
        face = vertices.face_of(theme, looks.get(pad, Look.EMPTY))
        if pad in view.pointed.own_pads:  # To match the highlighted name on the board.
            face = face._replace(shape="disc")
        if pad == explainer.problem.start:
            face = vertices.start_face(theme)
        vertices.draw(canvas, pen.box_of(vertex), face, graph.name_of(vertex))
    if view.scene.target:
        pen.outline(vertex_of[view.scene.target], "ring", theme.route, growth=0.16)


def _width(window: float, scene: Scene) -> float:
    return window * (0.4 if scene.rival else 0.6)


PANEL = Panel(draw, width=_width, suits=lambda explainer: fits_as_graph(explainer.board))
