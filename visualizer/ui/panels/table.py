"""A slide's table, which takes the place of the board."""

from visualizer.scene import Cells
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, MEDIUM, REGULAR, Style

# In sizes of type.
ROW_HEIGHT = 2.8
COLUMN_GAP = 1.5
LARGEST_TYPE = 21  # Smaller than the question over it.
MARGIN = 24


def draw(canvas: Canvas, box: Box, cells: Cells, columns: Cells) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.panel)
    canvas.covered.append(box)  # So that a click does not go through to the board.
    room = box.inset(MARGIN, MARGIN / 2)
    shares = _column_widths(canvas, columns)
    size = int(min(room.width / sum(shares), room.height / len(cells) / ROW_HEIGHT, LARGEST_TYPE))
    rest = room.centred(size * sum(shares), size * ROW_HEIGHT * len(cells))
    for row, texts in enumerate(cells):
        line = rest.take_top(size * ROW_HEIGHT)
        canvas.fill(line.inset().take_bottom(1), theme.line if row else theme.ink)
        for column, (text, share) in enumerate(zip(texts, shares, strict=True)):
            face = _face(row, column)
            ink = theme.accent if face == BOLD else theme.ink
            place = line.take_left(size * share).inset(size * COLUMN_GAP / 4)
            canvas.text(text, place, Style(face, size), ink if row else theme.muted)


def _face(row: int, column: int) -> str:
    """The typeface of a cell. The second column answers the first, so it stands out."""
    if row == 0:
        return MEDIUM
    return BOLD if column == 1 else REGULAR


def _column_widths(canvas: Canvas, columns: Cells) -> list[float]:
    widths = []
    for column in columns:
        widest = max(canvas.width_of(text, Style(BOLD, LARGEST_TYPE)) for text in column)
        widths.append(widest / LARGEST_TYPE + COLUMN_GAP)
    return widths
