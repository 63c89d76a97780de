"""The numbers along a pane's edges."""

from math import ceil

from visualizer.model.stage.camera import Camera
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import REGULAR, SMALL_BOLD, Style
from visualizer.words import round_up, signed


def draw_x(canvas: Canvas, strip: Box, camera: Camera, board: Box) -> None:
    """Names the columns, or every so many, on the strip under the board."""
    canvas.fill(strip, canvas.theme.well)
    cell = camera.cell / canvas.scale
    left, right, _, _ = camera.visible()
    room = 10 + 8 * max(len(str(left)), len(str(right)))  # For one number.
    every = round_up(room / cell if cell >= room else 1.4 * room / cell)
    for x in _multiples(every, left, right):
        centre = board.x + camera.pixel(x, 0)[0] / canvas.scale
        if board.x + room / 2 <= centre <= board.right - room / 2:
            _write(canvas, x, Box(centre - 22, strip.y, 44, strip.height))


def draw_y(canvas: Canvas, strip: Box, camera: Camera, board: Box) -> None:
    """Names the rows, or every so many, on the strip beside the board."""
    canvas.fill(strip, canvas.theme.well)
    cell = camera.cell / canvas.scale
    _, _, bottom, top = camera.visible()
    every = round_up(1 if cell >= 22 else 36 / cell)
    for y in _multiples(every, bottom, top):
        centre = board.y + camera.pixel(0, y)[1] / canvas.scale
        if board.y + 9 <= centre <= board.bottom - 6:
            _write(canvas, y, Box(strip.x, centre - 9, strip.width, 18))


def _multiples(of: int, low: int, high: int) -> range:
    return range(ceil(low / of) * of, high + 1, of)


def _write(canvas: Canvas, value: int, box: Box) -> None:
    if value == 0:
        canvas.text("0", box, SMALL_BOLD, canvas.theme.ink, "centre")
    else:
        style = Style(REGULAR, 12 if abs(value) < 1000 else 11)
        canvas.text(signed(value), box, style, canvas.theme.muted, "centre")
