"""The numbers along a pane's edges."""

from visualizer.model.stage.camera import Camera
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import REGULAR, SMALL_BOLD, Style
from visualizer.ui.layout import Pane
from visualizer.words import round_up, signed


def draw(canvas: Canvas, camera: Camera, pane: Pane) -> None:
    theme, board, cell = canvas.theme, pane.board, camera.cell / canvas.scale
    canvas.fill(pane.x_axis, theme.well)
    canvas.fill(pane.y_axis, theme.well)
    left, right, bottom, top = camera.visible()

    def label(value: int, box: Box) -> None:
        style = SMALL_BOLD if value == 0 else Style(REGULAR, 12 if abs(value) < 1000 else 11)
        canvas.text(signed(value), box, style, theme.muted if value else theme.ink, "centre")

    room = 10 + 8 * max(len(str(left)), len(str(right)))
    every = round_up(room / cell if cell >= room else 1.4 * room / cell)
    for x in range(left + -left % every, right + 1, every):
        centre = board.x + camera.pixel(x, 0)[0] / canvas.scale
        if board.x + 6 <= centre <= board.right - room / 2:
            label(x, Box(centre - 22, pane.x_axis.y, 44, pane.x_axis.height))
    every = round_up(1 if cell >= 22 else 36 / cell)
    for y in range(bottom + -bottom % every, top + 1, every):
        centre = board.y + camera.pixel(0, y)[1] / canvas.scale
        if board.y + 9 <= centre <= board.bottom - 6:
            label(y, Box(pane.y_axis.x, centre - 9, pane.y_axis.width, 18))
