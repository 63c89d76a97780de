"""The search's box or quadrant: its edge, and why it is there."""

from math import inf

from pygame import Rect

from solver.area import Area, Pruning
from visualizer.model.lenses import Lens
from visualizer.model.recording.run import Run
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Pointed
from visualizer.scene import Unit
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.icons import Point
from visualizer.ui.kit.theme import blend
from visualizer.words import leaper_name

REACH = 5  # Layout units on each side of the edge, within which the pointer is on it.
SAFE_MARGIN = 2
CAPTION_WIDTH, CAPTION_HEIGHT = 290, 20


def draw(canvas: Canvas, pen: Pen, board: Box, picture: Picture, lens: Lens) -> None:
    """Compared panes name their pruning in their headers, so they get no caption for it."""
    run, area = lens.run, lens.trace.area
    remarks = [] if sorted(lens.board.leaper) == [1, 2] else [f"{leaper_name(lens.board)} hops"]
    corner = 0.0, -inf
    if area != Area(lens.board):
        left, top = pen.camera.pixel(area.left - 0.5, area.top + 0.5)
        right, bottom = pen.camera.pixel(area.right + 0.5, area.bottom - 0.5)
        colour = blend(pen.theme.muted, pen.theme.well, 0.3)
        for y in (top, bottom):
            pen.rule((left, y), (right, y), colour)
        for x in (left, right):
            pen.rule((x, top), (x, bottom), colour)
        _let_edges_be_pointed_at(canvas, board, (left, top, right, bottom))
        tried = [] if picture.grain is Unit.LAYER else lens.moment.tried
        landings = [pen.camera.pixel(*pad) for pad, _ in tried]
        foot = _foot_of_caption(pen, left, top, bottom, landings)
        if foot is not None and right > 0 and left < pen.camera.width and not picture.scene.rival:
            remarks.append(_why_in_brief(run))
            corner = left, foot
        elif any(0 < x < pen.camera.width for x in (left, right)) or any(
            0 < y < pen.camera.height for y in (top, bottom)
        ):
            pen.explain("edge", colour, f"edge of the {run.area_name}")
    elif _lacks_its_pruning(run) and not picture.scene.rival:
        remarks.append("no pruning")
    if remarks:
        _explain(canvas, board, pen.caption(" · ".join(remarks), corner, pen.theme.muted))


def _foot_of_caption(
    pen: Pen, left: float, top: float, bottom: float, landings: list[Point]
) -> float | None:
    """Just above the area's top edge, or else below its bottom. None if neither has room.

    It gives way to hops that land there. All is in pixels.
    """
    gap = (1 if pen.is_close else 6) * pen.scale  # Far out, markers overhang the edge.
    height = CAPTION_HEIGHT * pen.scale
    rows = [y for x, y in landings if x < max(left, 0) + CAPTION_WIDTH * pen.scale + pen.cell / 2]
    if 0.6 * height < top - gap < pen.camera.height and all(y > top for y in rows):
        return top - gap
    if 0 < bottom + gap < pen.camera.height - 0.6 * height and all(y < bottom for y in rows):
        return bottom + gap + height
    return None


def _explain(canvas: Canvas, board: Box, caption: Rect) -> None:
    """Pointing at the caption gives the reason."""
    x, y, width, height = (pixels / canvas.scale for pixels in caption)
    canvas.pointables.append((Box(board.x + x, board.y + y, width, height), _on_box))


def _lacks_its_pruning(run: Run) -> bool:
    """Whether it would have pruned on the knight's open board. One with edges needs no box."""
    is_endless = run.problem.board.size is None
    return run.method.prune is None and run.search.prune is not Pruning.NONE and is_endless


def _on_box(x: float, y: float) -> Pointed:
    return Pointed(box=(x, y))


def _let_edges_be_pointed_at(canvas: Canvas, board: Box, edges: tuple[float, ...]) -> None:
    limits = (board.width, board.height) * 2
    left, top, right, bottom = (
        min(max(pixels / canvas.scale, -2 * REACH), most + 2 * REACH)
        for pixels, most in zip(edges, limits, strict=True)
    )
    lines = [Box(board.x + left, board.y + y, right - left, 0) for y in (top, bottom)]
    lines += [Box(board.x + x, board.y + top, 0, bottom - top) for x in (left, right)]
    canvas.pointables += [
        (one.inset(-REACH, -REACH), _on_box) for one in lines if board.holds(one.centre)
    ]


def _why_in_brief(run: Run) -> str:
    if run.method.needs_rectangle:
        return "rectangle: sweeps need edges"
    if _is_safe(run):
        return f"{run.area_name}: saves work, and holds a shortest route"
    margin = run.method.pruning(run.problem.board)[1]
    return f"{run.area_name}, margin {margin}: may cut off the best route"


def _is_safe(run: Run) -> bool:
    """Whether a shortest route is proved to fit inside its area."""
    board = run.problem.board
    return board.is_classic and run.method.pruning(board)[1] >= SAFE_MARGIN


def reason(run: Run) -> str:
    """Why the area is there, or is not, in one sentence."""
    board = run.problem.board
    prune, margin = run.method.pruning(board)
    if run.method.needs_rectangle:
        return "Sweeps visit every pad, so on an endless board they need a rectangle to keep to."
    if prune is Pruning.NONE:
        return "Pruning is proved only for the knight’s open board, so this search has none."
    purpose = f"The search keeps to this {prune}, with a margin of {margin}, to save work"
    if _is_safe(run):
        return f"{purpose}: a shortest route always fits inside."
    return f"{purpose}, but here that may cut off the best route."
