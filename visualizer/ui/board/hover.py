"""The pad under the pointer: its place, its hops, and the way back."""

from solver.board import Pad
from visualizer.model.stage.picture import Picture
from visualizer.model.words import at
from visualizer.ui.board.pen import Pen
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import SMALL, SMALL_BOLD


def draw(canvas: Canvas, pen: Pen, board: Box, pad: Pad, picture: Picture) -> None:
    scene, lens, theme = picture.scene, picture.lens, canvas.theme
    if not pen.sees(pad, pen.cell):
        return
    mark = lens.moment.mark_at(pad) if lens else None
    is_clear_above = True
    if lens and mark is not None:
        way = lens.moment.way_back(mark)
        pen.path(way[::-1], theme.route, 1.1)
        is_clear_above = len(way) < 2 or way[1][1] <= pad[1]
        about = lens.describe(mark)
    elif not scene.board.is_free(pad):
        about = "blocked" if scene.board.holds(pad) else "off the board"
    else:
        about = ""
    pen.mark("frame", pad, theme.accent, 1.16, least=10)
    place_width = canvas.width_of(at(pad), SMALL_BOLD)
    width = place_width + 18 + (canvas.width_of(about, SMALL) + 8 if about else 0)
    x, y = (pixel / canvas.scale for pixel in pen.camera.pixel(*pad))
    lift = pen.size(0.6, 8) / canvas.scale + 4
    card = Box(board.x + x - width / 2, board.y + y - lift - 26, width, 26)
    card.y += 0 if card.y > board.y and is_clear_above else 2 * lift + 26
    card = card.kept_within(board)
    canvas.rounded(card, theme.ink, 6, edge=theme.panel)
    inner = card.inset(9)
    canvas.text(at(pad), inner.take_left(place_width, 8), SMALL_BOLD, theme.panel)
    if about:
        canvas.text(about, inner, SMALL, theme.panel)
