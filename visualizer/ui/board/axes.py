"""The numbers along a pane's edges."""

from math import ceil

from visualizer.replay.stage.camera import Camera
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import REGULAR, SMALL_BOLD, Style
from visualizer.words import round_up, signed

DIGIT_WIDTH = 8  # Layout units, as are the next two.
NUMBER_WIDTH = 44
NUMBER_HEIGHT = 18


def draw_x(canvas: Canvas, strip: Box, camera: Camera, board: Box) -> None:
    canvas.fill(strip, canvas.theme.background)
    cell = camera.cell / canvas.scale
    left, right, _, _ = camera.visible()
    digits = max(len(str(left)), len(str(right)))
    room = 10 + DIGIT_WIDTH * digits  # For one number, and the space round it.
    every = round_up(room / cell if cell >= room else 1.4 * room / cell)
    for x in _multiples(every, left, right):
        centre = board.x + camera.pixel(x, 0)[0] / canvas.scale
        if board.x + room / 2 <= centre <= board.right - room / 2:
            _write(canvas, x, Box(centre - NUMBER_WIDTH / 2, strip.y, NUMBER_WIDTH, strip.height))


def draw_y(canvas: Canvas, strip: Box, camera: Camera, board: Box) -> None:
    canvas.fill(strip, canvas.theme.background)
    cell = camera.cell / canvas.scale
    _, _, bottom, top = camera.visible()
    # Every row is named if each has room. If not, the names stand well apart.
    every = round_up(1 if cell >= 22 else 36 / cell)
    for y in _multiples(every, bottom, top):
        centre = board.y + camera.pixel(0, y)[1] / canvas.scale
        if board.y + NUMBER_HEIGHT / 2 <= centre <= board.bottom - 6:
            _write(canvas, y, Box(strip.x, centre - NUMBER_HEIGHT / 2, strip.width, NUMBER_HEIGHT))


def _multiples(step: int, low: int, high: int) -> range:
    return range(ceil(low / step) * step, high + 1, step)


def _write(canvas: Canvas, value: int, box: Box) -> None:
    if value == 0:
        canvas.text("0", box, SMALL_BOLD, canvas.theme.ink, "centre")
    else:
        style = Style(REGULAR, 12 if abs(value) < 1000 else 11)
        canvas.text(signed(value), box, style, canvas.theme.muted, "centre")
