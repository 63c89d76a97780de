"""A search's counters on one line. In Compare, they are in the header over each pane."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from visualizer.controls.command import Command
from visualizer.replay.stage.picture import Picture
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import Colour
from visualizer.ui.kit.fonts import BOLD, REGULAR, SMALL, Style
from visualizer.ui.layout import Layout, Mode, Pane
from visualizer.words import pruning_name

if TYPE_CHECKING:
    from visualizer.replay.explainers.base import Figure

NUMBER_SIZE = 18
WORDS_SIZE = 14
SPACE = 4  # After a number, and after its words.
GAP = 14  # Between two counters.
BESIDE_A_LEGEND = 0.56  # The share of a line that they may take, if they share it.
# Each is a scale and a number of counters. The first that fits is used, or else the last.
FITS = [(1, 3), (0.9, 3), (0.8, 3), (1, 2), (0.9, 2), (0.8, 2), (0.7, 2), (0.6, 2)]
QUIET_FITS = [(1.25, 2), *FITS[3:]]

TITLE = Style(BOLD, 17)
TWINS_PRUNING = Style(BOLD, 15)


def draw(
    canvas: Canvas,
    lines: list[Box],
    pictures: list[Picture],
    share: float = 1,
    is_quiet: bool = False,
    shows_effort: bool = False,
) -> None:
    """Draws each picture's counters within `share` of its line, and cuts that room off."""
    rows = [
        (line, explainer.effort() if shows_effort else explainer.counters())
        for line, picture in zip(lines, pictures, strict=True)
        if (explainer := picture.explainer)
    ]
    for scale, kept in QUIET_FITS if is_quiet else FITS:
        widths = [_width(canvas, row[:kept], scale) / (line.width or 1) for line, row in rows]
        if max(widths, default=0) <= share:
            break
    for line, row in rows:
        for index, figure in enumerate(row[:kept]):
            if index > 0:
                gap = line.take_left(GAP)
                canvas.fill(Box(gap.x + 5, gap.centre[1] - 8, 1, 16), canvas.theme.disabled)
            for text, width, style, ink in _pieces(canvas, figure, scale):
                canvas.text(text, line.take_left(width, SPACE), style, ink, "centre")


def _pieces(canvas: Canvas, figure: Figure, scale: float) -> list[tuple[str, float, Style, Colour]]:
    """The number and the caption in their order, each with its width, its style and its colour."""
    theme = canvas.theme
    digits = "–" if figure.value is None else f"{figure.value:,}"
    bold, plain = Style(BOLD, NUMBER_SIZE * scale), Style(REGULAR, WORDS_SIZE * scale)
    # Each digit gets the room of the widest digit, so that a running counter stands still.
    room = canvas.width_of(re.sub(r"\d", "0", digits), bold)
    number = digits, room, bold, theme.route if figure.is_result else theme.ink
    caption = figure.caption, canvas.width_of(figure.caption, plain), plain, theme.muted
    return [caption, number] if figure.is_caption_first else [number, caption]


def _width(canvas: Canvas, figures: list[Figure], scale: float) -> float:
    widths = [width for figure in figures for _, width, _, _ in _pieces(canvas, figure, scale)]
    return sum(widths) + SPACE * (len(widths) - 1) + GAP * (len(figures) - 1)


def draw_headers(
    canvas: Canvas, box: Box, layout: Layout, pictures: list[Picture], pickers: list[Command]
) -> None:
    """Draws both headers. Without `pickers`, the searches' names are plain text."""
    lines = []
    for number, (pane, picture) in enumerate(zip(layout.panes, pictures, strict=True)):
        picker = pickers[number] if pickers else None
        lines.append(_draw_name(canvas, pane, picture, number, picker))
    if layout.mode is not Mode.BARE:
        draw(canvas, lines, pictures, is_quiet=layout.is_quiet)


def _draw_name(
    canvas: Canvas, pane: Pane, picture: Picture, number: int, picker: Command | None
) -> Box:
    """Draws a search's name and its pruning, and returns the line left for its counters."""
    theme = canvas.theme
    explainer = picture.explainer
    method = picture.scene.methods[number]
    canvas.fill(pane.header, theme.panel)
    canvas.underline(pane.header)
    box = pane.header.inset(12, 3)
    has_two_lines = box.height > 40
    row = box.take_top(27)
    title = explainer.run.search.title if explainer else method.search.title
    if picker and picker.enabled:
        width = widgets.width_for(canvas, title, padding=8, arrow=True)
        widgets.button(canvas, row.take_left(width, 8), picker)
    else:
        widest = row.width if has_two_lines else row.width * 0.4
        width = min(canvas.width_of(title, TITLE), widest)
        canvas.text(title, row.take_left(width, 10), TITLE)
    if (explainer is None or explainer.is_built_in) and not picture.scene.board.is_graph:
        pruning = pruning_name(*method.pruning(picture.scene.board))
        # If both panes have the same search, only the pruning tells them apart.
        is_twin = len({one.algorithm for one in picture.scene.methods}) == 1
        style, ink = (TWINS_PRUNING, theme.accent) if is_twin else (SMALL, theme.muted)
        width = min(canvas.width_of(pruning, style), row.width)
        canvas.text(pruning, row.take_left(width, 16), style, ink)
    return box if has_two_lines else row.inset(down=-2)
