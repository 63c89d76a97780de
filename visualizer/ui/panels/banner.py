"""The band above the board: a slide, a question, a mistake or a learner's file."""

import re

from visualizer.controls.command import Command
from visualizer.model.activities.base import Banner
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import LEADING, Canvas
from visualizer.ui.kit.fonts import BOLD, HEADING, MEDIUM, REGULAR, SMALL, TAB, Style
from visualizer.ui.kit.theme import blend

MARGIN, TITLE_ROW, FOOT = 18, 32, 4
MOST_LINES = 4


# In Present, where a slide's question is the largest text on the screen.
PRESENTED_TITLE = Style(BOLD, 16)
LEAD_IN = Style(REGULAR, 17)
QUESTION = Style(BOLD, 22)
STATEMENT = Style(MEDIUM, 20)

Paragraph = tuple[str, Style]


def _paragraphs(text: str, width: float, is_presented: bool) -> list[Paragraph]:
    """In Present, the first question and what follows it stand apart from what leads up to it."""
    if not is_presented:
        return [(text, Style(REGULAR, 17 if width > 1100 else 16 if width > 1000 else 14))]
    sentences = re.split(r"(?<=[.!?])\s+(?=[^a-z])", text)
    for number, sentence in enumerate(sentences):
        if sentence.endswith("?"):
            lead_in, question = " ".join(sentences[:number]), " ".join(sentences[number:])
            return [(lead_in, LEAD_IN), (question, QUESTION)] if lead_in else [(question, QUESTION)]
    return [(text, STATEMENT)]


def _heights(canvas: Canvas, paragraphs: list[Paragraph], width: float) -> list[float]:
    return [
        min(len(canvas.lines(text, style, width - 2 * MARGIN)), MOST_LINES) * style.size * LEADING
        for text, style in paragraphs
    ]


def height_of(canvas: Canvas, banner: Banner | None, width: float, is_presented: bool) -> float:
    """Enough for the text and for the answer, so that nothing moves when that is revealed."""
    if banner is None:
        return 0
    texts = (_paragraphs(text, width, is_presented) for text in (banner.text, banner.answer))
    return TITLE_ROW + 2 + max(sum(_heights(canvas, text, width)) for text in texts) + FOOT + 3


def _fitted(
    canvas: Canvas, paragraphs: list[Paragraph], width: float, height: float
) -> list[Paragraph]:
    """All shrink alike until they fit."""
    while sum(_heights(canvas, paragraphs, width)) > height + 0.5 and paragraphs[0][1].size > 12:
        paragraphs = [(text, Style(style.face, style.size - 1)) for text, style in paragraphs]
    return paragraphs


def draw(
    canvas: Canvas,
    box: Box,
    banner: Banner,
    buttons: list[Command],
    is_presented: bool,
    has_title: bool = True,
) -> None:
    theme, box, width = canvas.theme, box.inset(), box.width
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
    if has_title:
        _draw_title(canvas, row, banner, PRESENTED_TITLE if is_presented else HEADING)
    text = banner.answer if banner.is_revealed else banner.text
    paragraphs = _fitted(canvas, _paragraphs(text, width, is_presented), width, box.height)
    heights = _heights(canvas, paragraphs, width)
    stretch = box.height / sum(heights)
    for (words, style), height in zip(paragraphs, heights, strict=True):
        canvas.paragraph(words, box.take_top(height * stretch), style)


def _draw_title(canvas: Canvas, row: Box, banner: Banner, style: Style) -> None:
    title_width = min(canvas.width_of(banner.title, style), row.width)
    canvas.text(banner.title, row.take_left(title_width, 16), style)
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
