"""What the pointer rests on: a pad with its place, its hops and its way back, or the box."""

from solver.board import Pad
from visualizer.model.lenses import Lens
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Pointed
from visualizer.ui.board import area_marks
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import SMALL, SMALL_BOLD
from visualizer.words import at


def draw_way_back(pen: Pen, pad: Pad, lens: Lens | None) -> None:
    if way := lens.moment.way_from(pad) if lens else []:
        pen.path(way, pen.theme.ink, 1.6)
    pen.mark("frame", pad, pen.theme.ink if way else pen.theme.accent, 1.16, least=10)


def draw_card(canvas: Canvas, pen: Pen, board: Box, pointed: Pointed, picture: Picture) -> None:
    lens, pad = picture.lens, pointed.pad
    if lens and pointed.box and board.inset(-8, -8).holds(pointed.box):
        _draw(
            canvas,
            board,
            Box(*pointed.box, 0, 0).inset(0, -12),
            "",
            area_marks.reason(lens.run),
            True,
        )
    elif pad and pen.sees(pad, pen.cell):
        way = lens.moment.way_from(pad) if lens else []
        x, y = (pixel / canvas.scale for pixel in pen.camera.pixel(*pad))
        spot = Box(board.x + x, board.y + y, 0, 0).inset(0, -pen.size(0.6, 8) / canvas.scale - 4)
        is_clear_above = len(way) < 2 or way[1][1] <= pad[1]
        _draw(canvas, board, spot, at(pad), _about(pad, picture), is_clear_above)


def _about(pad: Pad, picture: Picture) -> str:
    lens, board = picture.lens, picture.scene.board
    if lens and (mark := lens.moment.mark_at(pad)) is not None:
        return lens.describe(mark)
    if not board.is_free(pad):
        return "a wall" if board.holds(pad) else "off the board"
    if lens and not lens.trace.area.allows(pad):
        left, right, bottom, top = lens.trace.area.edges
        is_beside = left - 1 <= pad[0] <= right + 1 and bottom - 1 <= pad[1] <= top + 1
        return area_marks.reason(lens.run) if is_beside else ""
    return ""


def _draw(canvas: Canvas, board: Box, spot: Box, name: str, about: str, goes_above: bool) -> None:
    theme = canvas.theme
    name_width = canvas.width_of(name, SMALL_BOLD) + 8 * bool(name and about)
    width = min(name_width + canvas.width_of(about, SMALL) + 20, board.width)
    height = max(canvas.height_of(about, SMALL, width - name_width - 18) + 8, 26)
    y = spot.y - height if goes_above and spot.y - height > board.y else spot.bottom
    card = Box(spot.x - width / 2, y, width, height).kept_within(board)
    canvas.card(card, theme.ink, 6, edge=theme.panel)
    inner = card.inset(9)
    if name:
        canvas.text(name, inner.take_left(name_width), SMALL_BOLD, theme.panel)
    if about:
        canvas.paragraph(about, inner, SMALL, theme.panel)
