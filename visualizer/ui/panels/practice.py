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

ROW, LEAST_ROW, CHIP_WIDTH = 58, 38, 50
BUTTON_WIDTH = 136  # The same for all, so that none slides under the pointer as labels change.
LABEL = Style(MEDIUM, 14)


def draw_answers(canvas: Canvas, line: Box, feedback: Feedback) -> None:
    """Takes the room for the choices or the queue from the left of `line`."""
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
        width = len(commands) * (BUTTON_WIDTH + 6) - 6
        buttons = band.take_right(width, 16).centred(width, 38)
        widgets.button_row(canvas, buttons, commands, [BUTTON_WIDTH] * len(commands), 6)
    colour = {None: theme.ink, True: theme.success, False: theme.danger}[feedback.is_right]
    canvas.paragraph(feedback.text, band, SENTENCE, colour)


def _draw_choices(canvas: Canvas, row: Box, commands: Sequence[Command]) -> None:
    widths = [max(widgets.width_for(canvas, one.label), 56) for one in commands]
    squeeze = min((row.width + 6 - 6 * len(widths)) / (sum(widths) or 1), 1)
    widgets.button_row(canvas, row, commands, [width * squeeze for width in widths], 6)


def _draw_queue(canvas: Canvas, row: Box, queue: Sequence[Queued]) -> None:
    def label(text: str) -> None:
        canvas.text(text, row.take_left(canvas.width_of(text, LABEL), 8), LABEL, canvas.theme.muted)

    row.take_left(4)
    label("The queue: front" if queue else "The queue is empty")
    pitch = min(CHIP_WIDTH + 4, (row.width - 50) / max(len(queue), 1))
    for pad, look, command in queue:
        place = row.take_left(pitch - 4, 4).inset(0, 2)
        if widgets.register(canvas, place, command):
            canvas.rounded(place.inset(-2, -2), canvas.theme.ink, 14 if look == Look.NEXT else 7)
        draw_chip(canvas, place, Chip(pad, look))
    if queue:
        row.take_left(4)
        label("back")


def draw_summary(canvas: Canvas, box: Box, rows: Sequence[SummaryRow]) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.panel)
    canvas.covered.append(box)
    box = box.inset(max((box.width - 1100) / 2, 18), 4)
    room = min(int(box.height // LEAST_ROW), len(rows))
    first, height = canvas.scroll("summary", 0, len(rows) - room, 3), min(box.height / room, ROW)
    widgets.scrollbar(canvas, Box(box.right + 6, box.y, 4, box.height), first, room, len(rows))
    labels = (one.command.label for one in rows if one.command)
    button = max((widgets.width_for(canvas, label, 10) for label in labels), default=0)
    titles = min(max(canvas.width_of(one.title, TAB) for one in rows), box.width * 0.3)
    for number, (title, text, is_right, command) in enumerate(rows[first : first + room]):
        row = box.take_top(height)
        if number:
            canvas.fill(row.inset().take_top(1), theme.line)
        sign = row.take_left(20, 8)
        if is_right is not None:
            icon, colour = ("tick", theme.success) if is_right else ("cross", theme.danger)
            canvas.icon(icon, sign, 16, colour)
        canvas.text(title, row.take_left(titles + 1, 20), TAB)
        if command:
            widgets.button(canvas, row.take_right(button, 10).centred(button, 30), command)
        canvas.paragraph(text, row, BODY, theme.ink if is_right is False else theme.muted)
