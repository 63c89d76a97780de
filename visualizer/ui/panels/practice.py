"""Round the board in Practice: choices, the learner's queue, feedback, and the summary."""

from collections.abc import Sequence

from solver.board import Pad
from visualizer.controls.command import Command
from visualizer.model.activities.base import Feedback, SummaryRow
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, MEDIUM, SENTENCE, TAB, Style
from visualizer.ui.side.chips import Chip, draw_chip

ROW, CHIP_WIDTH = 58, 50
LABEL = Style(MEDIUM, 14)


def draw_answering(canvas: Canvas, line: Box, band: Box, feedback: Feedback) -> None:
    """Takes the room for the choices or the queue from the left of `line`."""
    theme, row = canvas.theme, line.centred(line.width, 32)
    if feedback.queue is not None:
        _draw_queue(canvas, row, feedback.queue)
    _draw_buttons(canvas, row, feedback.choices, least=56)
    line.take_left(row.x - line.x)
    canvas.fill(band, theme.panel)
    band = band.inset(18, 2)
    widths = sum(widgets.width_for(canvas, one.label) + 6 for one in feedback.commands)
    _draw_buttons(
        canvas, band.take_right(widths - 6, 16).centred(widths - 6, 38), feedback.commands
    )
    colour = {None: theme.ink, True: theme.success, False: theme.danger}[feedback.is_right]
    canvas.paragraph(feedback.text, band, SENTENCE, colour)


def _draw_buttons(canvas: Canvas, row: Box, commands: Sequence[Command], least: float = 0) -> None:
    widths = [max(widgets.width_for(canvas, one.label), least) for one in commands]
    squeeze = min((row.width + 6 - 6 * len(widths)) / (sum(widths) or 1), 1)
    widgets.button_row(canvas, row, commands, [width * squeeze for width in widths], 6)


def _draw_queue(canvas: Canvas, row: Box, queue: Sequence[tuple[Pad, int]]) -> None:
    def label(text: str) -> None:
        canvas.text(text, row.take_left(canvas.width_of(text, LABEL), 8), LABEL, canvas.theme.muted)

    row.take_left(4)
    label("The queue: front" if queue else "The queue is empty")
    pitch = min(CHIP_WIDTH + 4, (row.width - 50) / max(len(queue), 1))
    for pad, look in queue:
        draw_chip(canvas, row.take_left(pitch - 4, 4).inset(0, 2), Chip(pad, look))
    if queue:
        row.take_left(4)
        label("back")


def draw_summary(canvas: Canvas, box: Box, rows: Sequence[SummaryRow]) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.panel)
    canvas.covered.append(box)
    box = box.inset(max((box.width - 1100) / 2, 18), 4)
    height = min(box.height / len(rows), ROW)
    button = max(
        (widgets.width_for(canvas, one.command.label, 10) for one in rows if one.command), default=0
    )
    for number, (title, text, is_right, command) in enumerate(rows):
        row = box.take_top(height)
        if number:
            canvas.fill(row.inset().take_top(1), theme.line)
        canvas.icon(
            "tick" if is_right else "cross",
            row.take_left(20, 8),
            16,
            theme.success if is_right else theme.danger,
        )
        canvas.text(title, row.take_left(190, 10), TAB)
        if command:
            widgets.button(canvas, row.take_right(button, 10).centred(button, 30), command)
        canvas.paragraph(text, row, BODY, theme.muted if is_right else theme.ink)
