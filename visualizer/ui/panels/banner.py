"""The band above the board: a slide, a question, a mistake or a learner's file."""

from visualizer.controls.command import Command
from visualizer.model.activities.base import Banner
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import LEADING, Canvas
from visualizer.ui.kit.fonts import HEADING, REGULAR, SMALL, TAB, Style
from visualizer.ui.kit.theme import blend

MARGIN, TITLE_ROW, FOOT = 18, 32, 4
MOST_LINES = 4


def _style(width: float) -> Style:
    return Style(REGULAR, 17 if width > 1100 else 16 if width > 1000 else 14)


def height_of(canvas: Canvas, banner: Banner | None, width: float) -> float:
    if banner is None:
        return 0
    style = _style(width)
    texts = banner.text, banner.answer
    lines = min(
        max(len(canvas.lines(text, style, width - 2 * MARGIN)) for text in texts), MOST_LINES
    )
    return TITLE_ROW + 2 + lines * style.size * LEADING + FOOT + 3


def draw(canvas: Canvas, box: Box, banner: Banner, buttons: list[Command], has_title: bool) -> None:
    theme, box, style = canvas.theme, box.inset(), _style(box.width)
    tints = {
        None: theme.tint,
        True: blend(theme.panel, theme.success, 0.12),
        False: theme.danger_tint,
    }
    canvas.fill(box, tints[banner.is_revealed or banner.is_right])
    canvas.fill(edge := box.inset().take_bottom(1), theme.line)
    if banner.progress is not None:
        canvas.fill(Box(edge.x, edge.y - 3, edge.width * banner.progress, 4), theme.accent)
    box = box.inset(MARGIN)
    row = box.take_top(TITLE_ROW + 2)
    row.take_top(4)
    box.take_bottom(FOOT - 2)
    draw_buttons(canvas, row, buttons)
    if has_title and banner.aside and not buttons:
        place = row.take_right(canvas.width_of(banner.aside, TAB), 16)
        canvas.text(banner.aside, place, TAB, theme.accent)
    if has_title:
        _draw_title(canvas, row, banner)
    canvas.paragraph(banner.answer if banner.is_revealed else banner.text, box, style)


def _draw_title(canvas: Canvas, row: Box, banner: Banner) -> None:
    title_width = min(canvas.width_of(banner.title, HEADING), row.width)
    canvas.text(banner.title, row.take_left(title_width, 16), HEADING)
    if banner.is_revealed and row.width > 70:
        canvas.text("Answer", row.take_left(54, 12), TAB, canvas.theme.success)
    # The kicker gives way part by part, from its end.
    parts = banner.kicker.split("  ·  ")
    while parts and canvas.width_of("  ·  ".join(parts), SMALL) > row.width:
        parts.pop()
    if parts:
        row.take_top(3)
        canvas.text("  ·  ".join(parts), row, SMALL, canvas.theme.muted)


def draw_buttons(canvas: Canvas, row: Box, commands: list[Command]) -> None:
    """Takes their room from the right of `row`."""
    widths = [
        max(widgets.width_for(canvas, one.label, 11, one.opens_menu), 78 * one.is_primary)
        for one in commands
    ]
    strip = row.take_right(sum(widths) + 6 * (len(widths) - 1), 12)
    widgets.button_row(
        canvas, strip.centred(strip.width, min(strip.height, 28)), commands, widths, 6
    )
