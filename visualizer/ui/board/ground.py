"""The pads under a pane's lines and marks."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import numpy as np
import pygame

from solver.area import Area
from visualizer.replay.arrays import Indices
from visualizer.replay.looks import SHADES, Look, Looks, looks_among, unshaded
from visualizer.replay.stage.picture import Picture
from visualizer.session.view import Pointed
from visualizer.ui import legend
from visualizer.ui.board.pen import MOST_POINTS, Pen
from visualizer.ui.board.route_marks import numbers_every_hop
from visualizer.ui.board.tiles import NOTHING, PRUNED
from visualizer.ui.board.tiling import Tiling
from visualizer.ui.board.viewport import Viewport
from visualizer.ui.kit.colours import Colour, Theme, blend

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer

GROUND_WORDS = {
    Look.WALL: "wall",
    Look.FORBIDDEN: "forbidden",
    Look.ON_A_ROUTE: "on a shortest route",
}

GRID_CELL = 6  # Pixels a pad, before the interface's scale, from which pads have gaps.
GRID = 253  # In place of a Look: the line between two empty pads.
PALETTE_SIZE = 256
BLENDS = range(Look.QUEUED_OFTEN + SHADES, GRID)  # The entries of the palette that no look uses.


def draw(pen: Pen, picture: Picture, pointed: Pointed) -> tuple[Viewport, Tiling | None]:
    """Draws the pads: as tiles from close by, and otherwise as pixels."""
    transition = picture.transition
    viewport = _viewport(picture, pointed)
    former = _viewport(transition.before, pointed) if transition else viewport
    tiling = None
    if picture.has_shapes:
        tiling = Tiling(pen.theme, picture, viewport, pen.share)
        if transition:
            old = Tiling(pen.theme, transition.before, former, pen.share)
            tiling.change_from(old, viewport, transition)
        tiling.draw(pen.surface)
    else:
        share = (transition.first_share + transition.last_share) / 2 if transition else 1
        _draw_as_pixels(pen, viewport, former, share)
    _explain(pen, picture, viewport, pointed, has_numbers=bool(tiling and tiling.has_numbers))
    return viewport, tiling


def _explain(
    pen: Pen, picture: Picture, viewport: Viewport, pointed: Pointed, has_numbers: bool
) -> None:
    explainer = viewport.explainer
    in_view = looks_among(viewport.looks)
    words = dict(GROUND_WORDS)
    if explainer and pointed.lights_pads:
        words |= pointed.meanings(explainer)
    elif explainer:
        pen.legend += legend.of_search(picture, explainer, pen.theme, in_view)
    if explainer and has_numbers:
        pen.add_to_legend(explainer.label(0).prefix or "#", pen.theme.ink, explainer.numbers_mean())
    for look in in_view:
        if unshaded(look) in words:
            pen.add_look_to_legend(look, words[unshaded(look)])
    if picture.scene.board.storms:
        _explain_storms(pen, viewport)
    if picture.shows_estimates:
        pen.add_to_legend("h=", pen.theme.ink, "hops left, estimated")


def _explain_storms(pen: Pen, viewport: Viewport) -> None:
    costs = viewport.storms[viewport.storms > 0]
    if len(costs):
        least, most = costs.min(), costs.max()
        amount = f"{least}" if least == most else f"{least}–{most}"
        pen.add_look_to_legend(Look.STORM, f"storm: costs {amount}")


def _search_shown(picture: Picture, pointed: Pointed) -> Explainer | None:
    """The explainer whose search colours the pads. All the routes are dense enough without it."""
    has_all_routes = picture.shortest and len(picture.shortest.pads.rows) > 0
    return None if has_all_routes or pointed.is_route or picture.names_pads else picture.explainer


def _viewport(picture: Picture, pointed: Pointed) -> Viewport:
    """The look of each pad in view. Each step paints over those before it."""
    scene = picture.scene
    explainer = picture.explainer
    searched = _search_shown(picture, pointed)
    viewport = Viewport(picture.camera, explainer.trace.area if explainer else Area(scene.board))
    if searched:
        viewport.add_search(searched, pointed.pad_looks(searched))
    if pointed.own_pads and not picture.names_pads:  # Or their names are lit instead.
        viewport.add_pads(np.array(pointed.own_pads), Look.LIT)
    if explainer and explainer.forbids_pads:
        viewport.forbid(explainer.trace.area, explainer.run.search.own_bounds)
    if scene.board.blocked:
        viewport.add_walls(scene.board)
    if scene.board.storms:
        viewport.add_storms(scene.board)
        if not picture.has_shapes:
            viewport.lay_storms_over_quiet_pads()
    if picture.shortest:
        viewport.add_pads(picture.shortest.pads.rows, Look.ON_A_ROUTE)
    if searched and (mark := picture.expanding) is not None and not pointed.lights_pads:
        viewport.add_pads(np.array([searched.marks.pad(mark)]), searched.expanding_look(mark))
    if picture.has_shapes:
        _make_way_for_marks(viewport, picture)
    else:
        viewport.add_pads(np.array([scene.start]), Look.COVERED)
    return viewport


def _make_way_for_marks(viewport: Viewport, picture: Picture) -> None:
    """Leaves the start and a route's numbered stops bare, so that nothing shows behind them."""
    pads = [picture.scene.start]
    route = picture.route or []
    if picture.walk and picture.explainer and picture.explainer.moment.route:
        route = picture.explainer.moment.route[picture.walk.first : picture.walk.last + 1]
    for stops in (route, picture.true_route or []):
        if len(stops) < MOST_POINTS and numbers_every_hop(picture.camera, len(stops)):
            pads += stops
    viewport.add_pads(np.array(pads), Look.COVERED)


def _draw_as_pixels(pen: Pen, viewport: Viewport, former: Viewport, share: float) -> None:
    """From far out, each pixel holds a look, which a palette turns into a colour."""
    has_gaps = pen.cell >= GRID_CELL * pen.scale
    table = _table(viewport.looks, has_gaps)
    palette = _palette(pen.theme).copy()
    if former is not viewport:
        _blend(table, _table(former.looks, has_gaps), share, palette)
    columns = _places_in_table(viewport.column_of_pixel, has_gaps)
    rows = _places_in_table(viewport.row_of_pixel, has_gaps)
    pixels = table.take(columns, axis=1).take(rows, axis=0)
    picture = pygame.image.frombuffer(pixels.data, (len(columns), len(rows)), "P")
    picture.set_palette(palette)
    pen.surface.blit(picture, (0, 0))


def _blend(table: Looks, former: Looks, share: float, palette: list[Colour]) -> None:
    """Gives each kind of change a spare entry of the palette, with a colour between its two."""
    differs = table != former
    changes = former[differs].astype(np.uint16) * PALETTE_SIZE + table[differs]
    entry_of = (np.arange(PALETTE_SIZE**2) % PALETTE_SIZE).astype(np.uint8)
    for entry, change in zip(BLENDS, np.flatnonzero(np.bincount(changes)).tolist(), strict=False):
        old, new = divmod(change, PALETTE_SIZE)
        palette[entry] = blend(palette[old], palette[new], share)
        entry_of[change] = entry
    table[differs] = entry_of[changes]


def _places_in_table(pad_of_pixel: Indices, has_gaps: bool) -> Indices:
    """For each pixel along an axis, its place in the table. A pad's first pixel is its gap."""
    if not has_gaps:
        return pad_of_pixel
    is_gap = np.diff(pad_of_pixel, prepend=pad_of_pixel[0]) != 0
    return np.where(is_gap, 2 * pad_of_pixel + 1, 2 * pad_of_pixel)


def _table(looks: Looks, has_gaps: bool) -> Looks:
    """The looks, with a row and a column for each gap. Expanded pads join up, with no gaps."""
    if not has_gaps:
        return looks.copy()
    gaps = looks.copy()
    gaps[(looks < Look.DONE) | (looks == PRUNED)] = NOTHING
    gaps[looks == Look.EMPTY] = GRID
    table = gaps.repeat(2, axis=0).repeat(2, axis=1)
    table[::2, ::2] = looks
    return table


@cache
def _palette(theme: Theme) -> list[Colour]:
    """The colour of each value that a pixel can hold."""
    colours = theme.fills | {PRUNED: theme.outside, GRID: blend(theme.pad_edge, theme.inside, 0.4)}
    return [colours.get(look, theme.background) for look in range(PALETTE_SIZE)]
