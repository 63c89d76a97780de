"""Round the board in Practice: choices, the learner's queue, feedback, and the summary."""

from collections.abc import Sequence

from visualizer.controls.command import Command
from visualizer.model.activities.base import Feedback, Queued, SummaryRow
from visualizer.model.looks import Look
from visualizer.ui.chips import Chip, draw_chip
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, MEDIUM, SENTENCE, TAB, Style

TALLEST_ROW = 58  # Of the summary.
LEAST_ROW = 38
WIDEST_SUMMARY = 1100
CHIP_WIDTH = 50
GAP = 6  # Between buttons.
LEAST_CHOICE_WIDTH = 56
BUTTON_WIDTH = 136  # The same for all, so that none slides under the pointer as labels change.
LABEL = Style(MEDIUM, 14)


def draw_answers(canvas: Canvas, line: Box, feedback: Feedback) -> None:
    """Draws the learner's queue and the choices, taking their room from the left of `line`."""
    row = line.centred(line.width, 32)
    if feedback.queue is not None:
        _draw_queue(canvas, row, feedback.queue)
    _draw_choices(canvas, row, feedback.choices)
    line.take_left(row.x - line.x)


def draw_feedback(canvas: Canvas, band: Box, feedback: Feedback) -> None:
    """Draws what is said of an answer, and the buttons that go on from it."""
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
    """Draws a button for each choice, all narrowed alike if they would not fit."""
    if not commands:
        return
    widths = [
        max(widgets.width_for(canvas, command.label), LEAST_CHOICE_WIDTH) for command in commands
    ]
    room = row.width + GAP - GAP * len(widths)
    squeeze = min(room / sum(widths), 1)
    widgets.button_row(canvas, row, commands, [width * squeeze for width in widths], GAP)


def _draw_queue(canvas: Canvas, row: Box, queue: Sequence[Queued]) -> None:
    def draw_label(text: str) -> None:
        canvas.text(text, row.take_left(canvas.width_of(text, LABEL), 8), LABEL, canvas.theme.muted)

    row.take_left(4)
    draw_label("The queue: front" if queue else "The queue is empty")
    pitch = min(CHIP_WIDTH + 4, (row.width - 50) / max(len(queue), 1))
    for pad, look, command in queue:
        place = row.take_left(pitch - 4, 4).inset(0, 2)
        is_hovered = widgets.register(canvas, place, command)
        if is_hovered:
            canvas.rounded(place.inset(-2, -2), canvas.theme.ink, 14 if look == Look.NEXT else 7)
        draw_chip(canvas, place, Chip(pad=pad, look=look))
    if queue:
        row.take_left(4)
        draw_label("back")


def draw_summary(canvas: Canvas, box: Box, rows: Sequence[SummaryRow]) -> None:
    """Draws the summary in place of the board. It scrolls if its rows do not all fit."""
    canvas.fill(box, canvas.theme.panel)
    canvas.covered.append(box)
    box = box.inset(max((box.width - WIDEST_SUMMARY) / 2, 18), 4)
    shown = min(int(box.height // LEAST_ROW), len(rows))
    first = canvas.scroll("summary", lowest=0, highest=len(rows) - shown, stride=3)
    height = min(box.height / shown, TALLEST_ROW)
    widgets.scrollbar(canvas, Box(box.right + 6, box.y, 4, box.height), first, shown, len(rows))
    labels = [row.command.label for row in rows if row.command]
    button_width = max((widgets.width_for(canvas, label, 10) for label in labels), default=0)
    title_width = min(max(canvas.width_of(row.title, TAB) for row in rows), box.width * 0.3)
    for number, row in enumerate(rows[first : first + shown]):
        place = box.take_top(height)
        if number > 0:
            canvas.fill(place.inset().take_top(1), canvas.theme.line)
        _draw_summary_row(canvas, place, row, title_width, button_width)


def _draw_summary_row(
    canvas: Canvas, place: Box, row: SummaryRow, title_width: float, button_width: float
) -> None:
    theme = canvas.theme
    sign = place.take_left(20, 8)
    is_wrong = row.is_right is False  # It is None while it is not known.
    if row.is_right:
        canvas.icon("tick", sign, 16, theme.success)
    elif is_wrong:
        canvas.icon("cross", sign, 16, theme.danger)
    canvas.text(row.title, place.take_left(title_width + 1, 20), TAB)
    if row.command:
        button = place.take_right(button_width, 10).centred(button_width, 30)
        widgets.button(canvas, button, row.command)
    canvas.paragraph(row.text, place, BODY, theme.ink if is_wrong else theme.muted)
