"""The pads under a pane's lines and marks. While the camera is still, only changes are drawn."""

from typing import NamedTuple

import numpy as np
from pygame import Rect

from solver.area import Area
from visualizer.replay.lenses import Lens
from visualizer.replay.looks import Look, looks_among, unshaded
from visualizer.replay.stage.camera import Camera
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Unit
from visualizer.session.view import Pointed
from visualizer.ui.board.pen import MOST_POINTS, Pen
from visualizer.ui.board.pixels import Pixels
from visualizer.ui.board.route_marks import numbers_every_hop
from visualizer.ui.board.tiling import Tiling
from visualizer.ui.board.viewport import Viewport


class Grid(NamedTuple):
    """Where the pads lie, and how they are drawn."""

    camera: Camera
    share: float  # Of their usual size.
    has_shapes: bool


class Ground(NamedTuple):
    """The pads as one frame left them, for the next frame to start from."""

    pads: Tiling | Pixels
    grid: Grid  # What `pads` was made for.
    viewport: Viewport
    drawn_over: list[Rect]  # Where lines and marks have since been drawn on it.


def draw(pen: Pen, picture: Picture, pointed: Pointed, before: Ground | None) -> Ground:
    """Draws the pads. If `before` is still on the surface, only what differs from it is drawn."""
    searched = None if pointed.is_route or picture.names_pads else _search_shown(picture)
    viewport = _viewport(picture, searched, pointed)
    grid = Grid(camera=picture.camera, share=pen.share, has_shapes=picture.has_shapes)
    drawn_over = []
    if before and before.grid == grid:
        pads = before.pads
        drawn_over = before.drawn_over
    elif grid.has_shapes:
        pads = Tiling(pen.theme, grid.camera, viewport, share=grid.share)
    else:
        pads = Pixels(pen.theme, grid.camera, viewport)
    if isinstance(pads, Tiling):
        pads.choose_faces(viewport, searched, picture.scene.shown)
    else:
        pads.choose_colours(viewport)
    pads.draw(pen.surface, drawn_over)
    _explain_looks(pen, viewport, searched, pointed)
    if picture.scene.board.storms:
        _explain_storms(pen, viewport)
    if searched and isinstance(pads, Tiling) and pads.has_numbers:
        pen.explain(searched.label(0).prefix or "#", pen.theme.ink, searched.numbers_mean())
    if picture.shows_estimates:
        pen.explain("h=", pen.theme.ink, "hops left, estimated")
    return Ground(pads=pads, grid=grid, viewport=viewport, drawn_over=[])


def _explain_looks(pen: Pen, viewport: Viewport, lens: Lens | None, pointed: Pointed) -> None:
    """Puts each look that is in view into the legend."""
    words = {Look.WALL: "wall", Look.FORBIDDEN: "forbidden", Look.ON_A_ROUTE: "on a shortest route"}
    if lens:
        words |= lens.legend()
    if lens and pointed.lights_pads:
        words |= pointed.meanings(lens)
    for look in looks_among(viewport.looks):
        if unshaded(look) in words:
            pen.explain_look(look, words[unshaded(look)])


def _explain_storms(pen: Pen, viewport: Viewport) -> None:
    """Puts the storms that are in view into the legend, with what they cost."""
    costs = viewport.storms[viewport.storms > 0]
    if len(costs):
        least, most = costs.min(), costs.max()
        amount = f"{least}" if least == most else f"{least}–{most}"
        pen.explain_look(Look.STORM, f"storm: costs {amount}")


def _search_shown(picture: Picture) -> Lens | None:
    """The lens whose search colours the pads, if any."""
    if picture.shortest and len(picture.shortest.web.rows) > 0:
        return None  # The web of all routes is dense enough without the search showing through.
    return picture.lens


def _viewport(picture: Picture, searched: Lens | None, pointed: Pointed) -> Viewport:
    """The look of each pad in view. Each step paints over those before it."""
    scene = picture.scene
    lens = picture.lens
    viewport = Viewport(picture.camera, lens.trace.area if lens else Area(scene.board))
    if searched:
        viewport.add_search(searched, pointed.pad_looks(searched))
    if pointed.own_pads and not picture.names_pads:  # Or their names are lit instead.
        viewport.add_pads(np.array(pointed.own_pads), Look.LIT)
    if lens and lens.forbids_pads:
        viewport.forbid(lens.trace.area, lens.run.search.keeps_to)
    if scene.board.blocked:
        viewport.add_walls(scene.board)
    if scene.board.storms:
        viewport.add_storms(scene.board)
        if not picture.has_shapes:
            viewport.lay_storms_over_quiet_pads()
    if picture.shortest:
        viewport.add_pads(picture.shortest.web.rows, Look.ON_A_ROUTE)
    if searched and picture.grain is not Unit.LAYER and not pointed.lights_pads:
        _keep_the_look_of_the_pad_being_expanded(viewport, searched)
    if picture.has_shapes:
        _make_way_for_marks(viewport, picture)
    else:
        viewport.add_pads(np.array([scene.start]), Look.COVERED)
    return viewport


def _keep_the_look_of_the_pad_being_expanded(viewport: Viewport, lens: Lens) -> None:
    mark = lens.moment.current
    if mark is not None:
        viewport.add_pads(np.array([lens.marks.pad(mark)]), lens.expanding_look(mark))


def _make_way_for_marks(viewport: Viewport, picture: Picture) -> None:
    """Leaves the start and a route's numbered stops bare, so that nothing shows behind them."""
    pads = [picture.scene.start]
    route = picture.route or []
    if picture.walk and picture.lens and picture.lens.moment.route:
        route = picture.lens.moment.route[picture.walk.first : picture.walk.last + 1]
    for stops in (route, picture.true_route or []):
        if len(stops) < MOST_POINTS and numbers_every_hop(picture.camera, len(stops)):
            pads += stops
    viewport.add_pads(np.array(pads), Look.COVERED)
