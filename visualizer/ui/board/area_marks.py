"""The search's box or quadrant: its edge, and why it is there."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from solver.area import Area, Pruning
from visualizer.controls.command import Command
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Unit
from visualizer.session.view import Pointed
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour, blend
from visualizer.ui.kit.icons import Point
from visualizer.words import leaper_name

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer
    from visualizer.replay.recording.run import SearchRun

POINTER_SLACK = 5  # Layout units on each side of the edge, within which the pointer is on it.
CAPTION_WIDTH = 290
CAPTION_HEIGHT = 20
SWITCH_WIDTH = 150
SWITCH_HEIGHT = 30


class Outline(NamedTuple):
    """Where the area's edges lie, in the pane's pixels. They may be far out of view."""

    left: float
    top: float
    right: float
    bottom: float


def draw(
    canvas: Canvas, pen: Pen, board: Box, picture: Picture, explainer: Explainer, has_switch: bool
) -> None:
    """Draws the area's edge, and a caption on the pruning and on any hop but the knight's.

    Compared panes name their pruning in their headers, so they get no caption for it. Nor does
    a missed route, which would cross it. A switch for the box takes the place of its caption.
    """
    run = explainer.run
    is_compared = bool(picture.scene.rival)
    remarks = []
    if sorted(explainer.board.leaper) != [1, 2]:
        remarks.append(f"{leaper_name(explainer.board)} hops")
    corner = 0.0, -inf  # The pane's top left.
    if explainer.trace.area != Area(explainer.board):
        outline = _outline_of(pen, explainer.trace.area)
        prunings = {method.pruning(explainer.board) for method in picture.scene.methods}
        areas_differ = len(prunings) > 1
        grey = blend(pen.theme.muted, pen.theme.background, 0.3)
        colour = pen.theme.accent if areas_differ else grey
        _draw_outline(pen, outline, colour, points=4 if areas_differ else 1.5)
        _let_edges_be_pointed_at(canvas, board, outline)
        foot = _foot_of_caption(pen, outline, _landings(pen, picture, explainer))
        wants_caption = picture.area_note and not (is_compared or picture.true_route or has_switch)
        if foot is not None and wants_caption:
            remarks.append(picture.area_note)
            corner = outline.left, foot
        else:
            pen.add_to_legend("edge", colour, f"edge of the {run.area_name}")
    elif _lacks_its_pruning(run) and not is_compared:
        remarks.append("no pruning")
    if remarks:
        caption = pen.caption(" · ".join(remarks), corner, pen.theme.muted)
        _let_caption_be_pointed_at(canvas, board, caption)


def _outline_of(pen: Pen, area: Area) -> Outline:
    left, top = pen.camera.pixel(area.left - 0.5, area.top + 0.5)
    right, bottom = pen.camera.pixel(area.right + 0.5, area.bottom - 0.5)
    return Outline(left=left, top=top, right=right, bottom=bottom)


def _draw_outline(pen: Pen, outline: Outline, colour: Colour, points: float) -> None:
    for y in (outline.top, outline.bottom):
        pen.rule((outline.left, y), (outline.right, y), colour, points)
    for x in (outline.left, outline.right):
        pen.rule((x, outline.top), (x, outline.bottom), colour, points)


def _landings(pen: Pen, picture: Picture, explainer: Explainer) -> list[Point]:
    """The pixels on which the hops that are shown being tried land."""
    if picture.shown_unit is Unit.LAYER:
        return []
    return [pen.camera.pixel(*pad) for pad, _ in explainer.moment.tried]


def _foot_of_caption(pen: Pen, outline: Outline, landings: list[Point]) -> float | None:
    """The y of the caption's foot: just above the area, or else below. None if neither has room.

    The caption gives way to hops that land there. All is in pixels.
    """
    left, top, right, bottom = outline
    if right <= 0 or left >= pen.camera.width:
        return None
    gap = (1 if pen.is_close else 6) * pen.scale  # Far out, markers overhang the edge.
    height = CAPTION_HEIGHT * pen.scale
    caption_right = max(left, 0) + CAPTION_WIDTH * pen.scale
    landing_ys = [y for x, y in landings if x < caption_right + pen.cell / 2]
    fits_above = 0.6 * height < top - gap < pen.camera.height
    if fits_above and all(y > top for y in landing_ys):
        return top - gap
    fits_below = 0 < bottom + gap < pen.camera.height - 0.6 * height
    if fits_below and all(y < bottom for y in landing_ys):
        return bottom + gap + height
    return None


def _lacks_its_pruning(run: SearchRun) -> bool:
    """Whether it would have pruned on the knight's open board. One with edges needs no box."""
    is_endless = run.problem.board.size is None
    return run.method.prune is None and run.search.prune is not Pruning.NONE and is_endless


def _on_box(x: float, y: float) -> Pointed:
    return Pointed(box=(x, y))


def _let_caption_be_pointed_at(canvas: Canvas, board: Box, caption: Rect) -> None:
    x, y, width, height = (pixels / canvas.scale for pixels in caption)
    canvas.pointables.append((Box(board.x + x, board.y + y, width, height), _on_box))


def _let_edges_be_pointed_at(canvas: Canvas, board: Box, outline: Outline) -> None:
    def near_the_board(pixels: float, board_side: float) -> float:
        return min(max(pixels / canvas.scale, -2 * POINTER_SLACK), board_side + 2 * POINTER_SLACK)

    left = near_the_board(outline.left, board.width)
    right = near_the_board(outline.right, board.width)
    top = near_the_board(outline.top, board.height)
    bottom = near_the_board(outline.bottom, board.height)
    edges = [Box(board.x + left, board.y + y, right - left, 0) for y in (top, bottom)]
    edges += [Box(board.x + x, board.y + top, 0, bottom - top) for x in (left, right)]
    for edge in edges:
        if board.holds(edge.centre):
            canvas.pointables.append((edge.inset(-POINTER_SLACK, -POINTER_SLACK), _on_box))


def draw_switch(canvas: Canvas, board: Box, command: Command) -> None:
    """Draws the button that switches the box off and on. It keeps its place and its size."""
    place = board.inset(8, 8).take_top(SWITCH_HEIGHT).take_left(SWITCH_WIDTH)
    canvas.card(place.inset(-3, -3), canvas.theme.background, radius=10)
    widgets.button(canvas, place, command)
