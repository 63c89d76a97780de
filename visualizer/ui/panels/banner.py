"""The band above the board: a slide, a question, a mistake or a learner's file."""

from visualizer.controls.command import Command
from visualizer.model.activities.base import Banner
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import LEADING, Canvas
from visualizer.ui.kit.fonts import HEADING, REGULAR, SMALL, Style

MARGIN, TITLE_ROW, PADDING = 22, 34, 8
MOST_LINES = 4


def _style(width: float) -> Style:
    return Style(REGULAR, 17 if width > 1100 else 15 if width > 900 else 14)


def height_of(canvas: Canvas, banner: Banner, width: float) -> float:
    style = _style(width)
    lines = min(len(canvas.lines(banner.text, style, width - 2 * MARGIN)), MOST_LINES)
    return TITLE_ROW + 2 * PADDING + 4 + lines * style.size * LEADING


def draw(canvas: Canvas, box: Box, banner: Banner, leave: Command | None) -> None:
    """With no way to `leave`, as in an exported picture, it has no buttons at all."""
    theme, box, style = canvas.theme, box.inset(), _style(box.width)
    canvas.fill(box, theme.tint)
    edge = box.take_bottom(1)
    canvas.fill(edge, theme.line)
    if banner.progress is not None:
        canvas.fill(Box(edge.x, edge.y - 3, edge.width * banner.progress, 4), theme.accent)
    box = box.inset(MARGIN, PADDING - 0.5)
    row = box.take_top(TITLE_ROW, 2).inset(0, 2)
    if leave:
        commands = [*banner.commands, *[leave] * banner.can_leave]
        width_for = widgets.width_for
        widths = [78 if one.is_primary else width_for(canvas, one.label, 11) for one in commands]
        strip = row.take_right(sum(widths) + 6 * (len(widths) - 1), 12)
        widgets.button_row(canvas, strip, commands, widths, 6)
    title_width = min(canvas.width_of(banner.title, HEADING), row.width)
    canvas.text(banner.title, row.take_left(title_width, 16), HEADING)
    # The kicker gives way part by part, from its end.
    parts = banner.kicker.split("  ·  ")
    while parts and canvas.width_of("  ·  ".join(parts), SMALL) > row.width:
        parts.pop()
    if parts:
        row.take_top(3)
        canvas.text("  ·  ".join(parts), row, SMALL, theme.muted)
    canvas.paragraph(banner.text, box, style)
