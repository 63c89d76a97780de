"""The search's box or quadrant: its dashed edge, its name, and why it is there."""

from math import inf

from pygame import Rect

from solver.area import Area, Pruning
from visualizer.model.lenses import Lens
from visualizer.model.recording.run import Run
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Pointed
from visualizer.model.words import leaper_name
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas

REACH = 5  # Layout units on each side of the edge, within which the pointer is on it.
SAFE_MARGIN = 2


def draw(canvas: Canvas, pen: Pen, board: Box, picture: Picture, lens: Lens) -> None:
    run, area = lens.run, lens.trace.area
    remarks = [] if sorted(lens.board.leaper) == [1, 2] else [f"{leaper_name(lens.board)} hops"]
    if area != Area(lens.board):
        left, top = pen.camera.pixel(area.left - 0.5, area.top + 0.5)
        right, bottom = pen.camera.pixel(area.right + 0.5, area.bottom - 0.5)
        for y in (top, bottom):
            pen.dashes((left, y), (right, y), pen.theme.muted)
        for x in (left, right):
            pen.dashes((x, top), (x, bottom), pen.theme.muted)
        _let_edges_be_pointed_at(canvas, board, (left, top, right, bottom))
        # Compared panes name their pruning above, and a true route may lie where the name would.
        lift = (3 if pen.is_close else 16) * pen.scale  # Far out, markers overhang the box.
        has_room = 22 * pen.scale < top - lift < pen.camera.height and right > 0
        if has_room and left < pen.camera.width and not (picture.scene.rival or picture.true_route):
            name = " · ".join([*remarks, _name(run)])
            _explain(canvas, board, pen.caption(name, (left, top - lift), pen.theme.muted))
            return
    elif _lacks_its_pruning(run) and not picture.scene.rival:
        name = " · ".join([*remarks, f"no {run.search.prune}"])
        _explain(canvas, board, pen.caption(name, (0, -inf), pen.theme.muted))
        return
    if remarks:
        pen.caption(remarks[0], (0, -inf), pen.theme.muted)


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


def _name(run: Run) -> str:
    prune, margin = run.method.pruning(run.problem.board)
    if run.method.needs_rectangle:
        own_margin = int(min(run.problem.start[0], run.problem.target[0]) - run.trace.area.left)
        return "rectangle" if prune is Pruning.QUADRANT else f"rectangle · margin {own_margin}"
    return f"search {prune} · margin {margin}"


def reason(run: Run) -> str:
    """Why the area is there, or is not, in one sentence."""
    board = run.problem.board
    prune, margin = run.method.pruning(board)
    if run.method.needs_rectangle:
        return "Sweeps visit every pad, so on an endless board they need a rectangle to keep to."
    if prune is Pruning.NONE:
        return "Pruning is proved only for the knight’s open board, so this search has none."
    if board.is_classic and margin >= SAFE_MARGIN:
        return (
            f"The search keeps to this {prune} to save work: a shortest route always fits inside."
        )
    return (
        f"The search keeps to this {prune} to save work, but here that may cut off the best route."
    )
