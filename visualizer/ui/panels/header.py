"""Over each of two compared panes: its search, its pruning and its counters."""

from visualizer.controls.command import Command
from visualizer.replay.stage.picture import Picture
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, SMALL, Style
from visualizer.ui.layout import Layout, Mode, Pane
from visualizer.ui.panels import counters
from visualizer.words import pruning_name

TITLE = Style(BOLD, 17)
TWINS_PRUNING = Style(BOLD, 15)


def draw(
    canvas: Canvas, box: Box, layout: Layout, pictures: list[Picture], pickers: list[Command]
) -> None:
    """Draws both headers. Without `pickers`, the searches' names are plain text."""
    lines = []
    for number, (pane, picture) in enumerate(zip(layout.panes, pictures, strict=True)):
        picker = pickers[number] if pickers else None
        lines.append(_draw_name(canvas, pane, picture, number, picker))
    if layout.mode is not Mode.BARE:
        counters.draw(canvas, lines, pictures, is_quiet=layout.is_quiet)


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
        # Of one search twice, it is all that tells the panes apart.
        is_twin = len({one.algorithm for one in picture.scene.methods}) == 1
        style, ink = (TWINS_PRUNING, theme.accent) if is_twin else (SMALL, theme.muted)
        width = min(canvas.width_of(pruning, style), row.width)
        canvas.text(pruning, row.take_left(width, 16), style, ink)
    return box if has_two_lines else row.inset(down=-2)
