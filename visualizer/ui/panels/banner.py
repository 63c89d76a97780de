"""The band above the board: a slide, a question, a mistake or a learner's file."""

import re

from visualizer.controls.command import Command, key_name
from visualizer.session.view import Banner
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import LEADING, Canvas
from visualizer.ui.kit.colours import blend
from visualizer.ui.kit.fonts import BOLD, HEADING, MEDIUM, REGULAR, SMALL, TAB, Style

MARGIN = 18
TITLE_ROW = 34
FOOT = 7  # The room under the text, which may grow into all but `LEAST_FOOT` of it.
LEAST_FOOT = 2
MOST_LINES = 4  # Of one paragraph.
SMALLEST_TYPE = 12
BUTTON_GAP = 6
LEAST_PRIMARY_WIDTH = 78
ARROW = 10  # The size of the arrow after a caption that is a link.
LINK_PADDING = 6
SEPARATOR = "  ·  "  # Between the parts of the caption.

# In Present, where a slide's question is the largest text on the screen.
PRESENTED_TITLE = Style(BOLD, 16)
LEAD_IN = Style(REGULAR, 18)
QUESTION = Style(BOLD, 22)
STATEMENT = Style(MEDIUM, 20)

Paragraph = tuple[str, Style]


def _paragraphs(text: str, width: float, is_presented: bool) -> list[Paragraph]:
    """The text as paragraphs, each with its style.

    In Present, the first question and what follows it stand apart from what leads up to it.
    """
    if not is_presented:
        return [(text, _window_style(width))]
    sentences = re.split(r"(?<=[.!?])\s+(?=[^a-z])", text)  # No sentence begins in lower case.
    for number, sentence in enumerate(sentences):
        if sentence.endswith("?"):
            lead_in = " ".join(sentences[:number])
            question = " ".join(sentences[number:])
            if lead_in:
                return [(lead_in, LEAD_IN), (question, QUESTION)]
            return [(question, QUESTION)]
    return [(text, STATEMENT)]


def _window_style(width: float) -> Style:
    if width > 1100:
        return Style(REGULAR, 17)
    if width > 1000:
        return Style(REGULAR, 16)
    return Style(REGULAR, 14)


def _heights(canvas: Canvas, paragraphs: list[Paragraph], width: float) -> list[float]:
    heights = []
    for text, style in paragraphs:
        lines = canvas.lines(text, style, width - 2 * MARGIN)
        heights.append(min(len(lines), MOST_LINES) * style.size * LEADING)
    return heights


def height_of(canvas: Canvas, banner: Banner | None, width: float, is_presented: bool) -> float:
    """A height that holds the text or the answer, so that nothing moves when that is revealed."""
    if banner is None:
        return 0
    tallest = 0.0
    for text in (banner.text, banner.answer):
        paragraphs = _paragraphs(text, width, is_presented=is_presented)
        tallest = max(tallest, sum(_heights(canvas, paragraphs, width)))
    return TITLE_ROW + tallest + FOOT


def _fitted(
    canvas: Canvas, paragraphs: list[Paragraph], width: float, height: float
) -> list[Paragraph]:
    """The paragraphs, all shrunk alike until they fit or the first is as small as it may be."""
    while sum(_heights(canvas, paragraphs, width)) > height + 0.5:
        _, first_style = paragraphs[0]
        if first_style.size <= SMALLEST_TYPE:
            break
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
    _draw_background(canvas, box, banner)
    width = box.width
    box = box.inset(MARGIN)
    row = box.take_top(TITLE_ROW)
    row.take_top(4)
    box.take_bottom(LEAST_FOOT)
    draw_buttons(canvas, row, buttons)
    if has_title:
        _draw_title(canvas, row, banner, PRESENTED_TITLE if is_presented else HEADING)
        link = next((command for command in buttons if command.is_link and command.enabled), None)
        _draw_caption(canvas, row, banner.caption, link)
    text = banner.answer if banner.is_revealed else banner.text
    paragraphs = _paragraphs(text, width, is_presented=is_presented)
    paragraphs = _fitted(canvas, paragraphs, width, box.height)
    heights = _heights(canvas, paragraphs, width)
    stretch = box.height / sum(heights)
    for (words, style), height in zip(paragraphs, heights, strict=True):
        canvas.paragraph(words, box.take_top(height * stretch), style)


def _draw_background(canvas: Canvas, box: Box, banner: Banner) -> None:
    """Draws a tint that tells right from wrong, and any progress along the bottom edge."""
    theme = canvas.theme
    if banner.is_revealed or banner.is_right:
        tint = blend(theme.panel, theme.success, 0.12)
    elif banner.is_right is None:
        tint = theme.tint
    else:
        tint = theme.danger_tint
    canvas.fill(box, tint)
    edge = box.inset().take_bottom(1)
    canvas.underline(box)
    if banner.progress:
        canvas.fill(Box(edge.x, edge.y - 3, edge.width * banner.progress, 4), theme.accent)


def _draw_title(canvas: Canvas, row: Box, banner: Banner, style: Style) -> None:
    title_width = min(canvas.width_of(banner.title, style), row.width)
    canvas.text(banner.title, row.take_left(title_width, 16), style)
    if banner.is_revealed and row.width > 70:
        canvas.text("Answer", row.take_left(54, 12), TAB, canvas.theme.success)


def _draw_caption(canvas: Canvas, row: Box, caption: str, link: Command | None) -> None:
    """Draws as many of the caption's parts as fit. With a `link`, it can be clicked."""
    theme = canvas.theme
    arrow_room = ARROW + LINK_PADDING if link else 0
    parts = caption.split(SEPARATOR)
    while parts and canvas.width_of(SEPARATOR.join(parts), SMALL) + arrow_room > row.width:
        parts.pop()
    if not parts:
        return
    words = SEPARATOR.join(parts)
    row.take_top(3)
    if link:
        place = row.inset().take_left(canvas.width_of(words, SMALL) + arrow_room)
        face = place.inset(-LINK_PADDING, 2)
        hint = f"{link.hint}  ·  {key_name(link.keys[0])}"
        if widgets.register(canvas, face, link, hint):
            canvas.rounded(face, theme.panel, 6, edge=theme.line)
        canvas.icon("down", place.take_right(ARROW), ARROW, theme.muted)
    canvas.text(words, row, SMALL, theme.muted)


def draw_buttons(canvas: Canvas, row: Box, commands: list[Command]) -> None:
    commands = [command for command in commands if not command.is_link]
    widths = []
    for command in commands:
        width = widgets.width_for(canvas, command.label, padding=11, arrow=command.opens_menu)
        if command.is_primary:
            width = max(width, LEAST_PRIMARY_WIDTH)
        widths.append(width)
    strip = row.take_right(sum(widths) + BUTTON_GAP * (len(widths) - 1), 12)
    strip = strip.centred(strip.width, min(strip.height, 28))
    widgets.button_row(canvas, strip, commands, widths, BUTTON_GAP)
