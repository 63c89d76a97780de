"""What an activity shows in place of the playback controls, or in place of the board."""

from collections.abc import Sequence
from itertools import accumulate

from visualizer.controls.command import Command
from visualizer.replay.looks import Look
from visualizer.scene import Cells
from visualizer.session.view import Feedback, Queued, Result, SummaryRow
from visualizer.ui.chips import Chip, draw_chip
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, MEDIUM, REGULAR, SENTENCE, TAB, Style

LEAST_ROW = 38  # Of the summary.
MOST_SPARE = 20  # What a row may gain, where there is room.
ROW_PADDING = 4  # Above and below a row's words.
SIGN_WIDTH = 28
COLUMN_GAP = 16
WIDEST_SUMMARY = 1100
CHIP_WIDTH = 50
GAP = 6  # Between buttons.
LEAST_CHOICE_WIDTH = 56
BUTTON_WIDTH = 136  # The same for all, so that none slides under the pointer as labels change.
LABEL = Style(MEDIUM, 14)

# Of a slide's table.
TABLE_ROW = 2.8  # In sizes of type.
TABLE_GAP = 1.5  # Between columns, in sizes of type.
LARGEST_TYPE = 21  # Smaller than the question over it.
MARGIN = 24


def draw_answers(canvas: Canvas, line: Box, feedback: Feedback) -> None:
    row = line.centred(line.width, 32)
    if feedback.queue is not None:
        _draw_queue(canvas, row, feedback.queue, *feedback.queue_ends)
    _draw_choices(canvas, row, feedback.choices)
    line.take_left(row.x - line.x)


def draw_feedback(canvas: Canvas, band: Box, feedback: Feedback) -> None:
    theme = canvas.theme
    canvas.fill(band, theme.panel)
    band = band.inset(18, 2)
    if commands := feedback.commands:
        width = len(commands) * (BUTTON_WIDTH + GAP) - GAP
        buttons = band.take_right(width, 16).centred(width, 38)
        widgets.button_row(canvas, buttons, commands, [BUTTON_WIDTH] * len(commands), GAP)
    if feedback.is_right is None:
        colour = theme.ink
    elif feedback.is_right:
        colour = theme.success
    else:
        colour = theme.danger
    canvas.paragraph(feedback.text, band, SENTENCE, colour)


def _draw_choices(canvas: Canvas, row: Box, commands: Sequence[Command]) -> None:
    if not commands:
        return
    widths = [
        max(widgets.width_for(canvas, command.label), LEAST_CHOICE_WIDTH) for command in commands
    ]
    room = row.width + GAP - GAP * len(widths)
    squeeze = min(room / sum(widths), 1)
    widgets.button_row(canvas, row, commands, [width * squeeze for width in widths], GAP)


def _draw_queue(canvas: Canvas, row: Box, queue: Sequence[Queued], first: str, last: str) -> None:
    def draw_label(text: str) -> None:
        canvas.text(text, row.take_left(canvas.width_of(text, LABEL), 8), LABEL, canvas.theme.muted)

    row.take_left(4)
    draw_label(first if queue else f"{first.partition(':')[0]}: empty")
    pitch = min(CHIP_WIDTH + 4, (row.width - 50) / max(len(queue), 1))
    for label, look, command in queue:
        place = row.take_left(pitch - 4, 4).inset(0, 2)
        is_hovered = widgets.register(canvas, place, command)
        if is_hovered:
            canvas.rounded(place.inset(-2, -2), canvas.theme.ink, 14 if look == Look.NEXT else 7)
        draw_chip(canvas, place, Chip(place=label.replace("−", "-"), look=look))
    if queue:
        row.take_left(4)
        draw_label(last)


def draw_summary(canvas: Canvas, box: Box, rows: Sequence[SummaryRow]) -> None:
    """Draws the summary in place of the board. It scrolls if its rows do not all fit."""
    canvas.fill(box, canvas.theme.panel)
    canvas.covered.append(box)
    box = box.inset(max((box.width - WIDEST_SUMMARY) / 2, 18), 4)
    labels = [row.command.label for row in rows if row.command]
    button_width = max((widgets.width_for(canvas, label, 10) for label in labels), default=0)
    title_width = min(max(canvas.width_of(row.title, TAB) for row in rows), box.width * 0.3) + 1
    text_width = box.width - SIGN_WIDTH - title_width - button_width - 2 * COLUMN_GAP
    heights = [
        max(canvas.height_of(row.text, BODY, text_width) + 2 * ROW_PADDING, LEAST_ROW)
        for row in rows
    ]
    on_last_screen = _rows_that_fit(heights[::-1], box.height)
    first = canvas.scroll("summary", lowest=0, highest=len(rows) - on_last_screen, stride=3)
    shown = range(first, first + _rows_that_fit(heights[first:], box.height))
    track = Box(box.right + 6, box.y, 4, box.height)
    widgets.scrollbar(canvas, track, first, on_last_screen, len(rows))
    spare = (box.height - sum(heights[number] for number in shown)) / len(shown)
    for number in shown:
        place = box.take_top(heights[number] + min(spare, MOST_SPARE))
        if number > first:
            canvas.fill(place.inset().take_top(1), canvas.theme.line)
        _draw_summary_row(canvas, place, rows[number], title_width, button_width)


def _rows_that_fit(heights: Sequence[float], room: float) -> int:
    """How many rows of these heights fit in `room`, counted from the first. At least one does."""
    return max(sum(1 for bottom in accumulate(heights) if bottom <= room), 1)


def _draw_summary_row(
    canvas: Canvas, place: Box, row: SummaryRow, title_width: float, button_width: float
) -> None:
    theme = canvas.theme
    _draw_sign(canvas, place.take_left(SIGN_WIDTH - 8, 8), row.result)
    canvas.text(row.title, place.take_left(title_width, COLUMN_GAP), TAB)
    if row.command:
        button = place.take_right(button_width, COLUMN_GAP).centred(button_width, 30)
        widgets.button(canvas, button, row.command)
    colour = theme.muted if row.result in (Result.RIGHT, None) else theme.ink
    canvas.paragraph(row.text, place, BODY, colour)


def _draw_sign(canvas: Canvas, box: Box, result: Result | None) -> None:
    """Draws the sign for a result. Each differs from the others in shape, as well as in colour."""
    theme = canvas.theme
    if result is Result.RIGHT:
        canvas.icon("tick", box, 16, theme.success)
    elif result is Result.RIGHT_WITH_HELP:
        canvas.icon("ring", box, 20, theme.accent)
        canvas.icon("tick", box, 11, theme.accent)
    elif result is Result.WRONG:
        canvas.icon("cross", box, 16, theme.danger)
    elif result is Result.GIVEN_UP:
        canvas.icon("minus", box, 16, theme.muted)


def draw_table(canvas: Canvas, box: Box, cells: Cells, columns: Cells) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.panel)
    canvas.covered.append(box)  # So that a click does not go through to the board.
    room = box.inset(MARGIN, MARGIN / 2)
    shares = _column_widths(canvas, columns)
    size = int(min(room.width / sum(shares), room.height / len(cells) / TABLE_ROW, LARGEST_TYPE))
    rest = room.centred(size * sum(shares), size * TABLE_ROW * len(cells))
    for row, texts in enumerate(cells):
        line = rest.take_top(size * TABLE_ROW)
        canvas.fill(line.inset().take_bottom(1), theme.line if row else theme.ink)
        for column, (text, share) in enumerate(zip(texts, shares, strict=True)):
            face = _face(row, column)
            ink = theme.accent if face == BOLD else theme.ink
            place = line.take_left(size * share).inset(size * TABLE_GAP / 4)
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
        widths.append(widest / LARGEST_TYPE + TABLE_GAP)
    return widths
