"""The bar along the top: the target, the search and the menus."""

from collections.abc import Sequence

from visualizer.controls.command import Command
from visualizer.replay.stage.picture import Picture
from visualizer.session.view import TopBar
from visualizer.ui.kit import fields, widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, HEADING
from visualizer.ui.layout import Layout
from visualizer.words import NAME, leaper_name, named

TIGHT_WIDTH = 940  # A narrower bar is packed more closely.
CROWDED_WIDTH = 880  # A narrower window has no room for the arrows on the menus.
GAP = 6


def draw(canvas: Canvas, layout: Layout, controls: TopBar | str) -> None:
    theme = canvas.theme
    bar = layout.top_bar.inset()
    canvas.underline(bar)
    bar.take_bottom(1)
    canvas.fill(bar, theme.panel)
    is_tight = bar.width < TIGHT_WIDTH
    margins = 20 if is_tight else 36
    row = bar.centred(bar.width - margins, min(widgets.HEIGHT, bar.height - 5))
    has_target_field = isinstance(controls, TopBar) and controls.target is not None
    if not (layout.is_narrow and has_target_field):
        canvas.text(NAME, row.take_left(canvas.width_of(NAME, HEADING), 24), HEADING)
    if isinstance(controls, str):
        canvas.text(controls, row, BODY, theme.muted, "right")
    else:
        _draw_controls(canvas, row, controls, is_tight=is_tight)


def _draw_controls(canvas: Canvas, row: Box, controls: TopBar, is_tight: bool) -> None:
    if controls.target:
        if not is_tight:
            label = row.take_left(canvas.width_of("Target", BODY), 8)
            canvas.text("Target", label, BODY, canvas.theme.muted)
        box = row.take_left(122 if is_tight else 132, GAP)
        fields.draw(canvas, box, controls.target, controls.target_text, controls.target_prompt)
    padding = 8 if is_tight else 12
    widths = _button_widths(canvas, controls.left, padding)
    widgets.button_row(canvas, row.take_left(_with_gaps(widths)), controls.left, widths, GAP)
    widths = _button_widths(canvas, controls.right, padding)
    widgets.button_row(canvas, row.take_right(_with_gaps(widths)), controls.right, widths, GAP)


def _button_widths(canvas: Canvas, commands: Sequence[Command], padding: float) -> list[float]:
    widths = []
    for command in commands:
        has_arrow = command.opens_menu and canvas.bounds.width >= CROWDED_WIDTH
        width = widgets.width_for(canvas, command.label, padding, has_arrow)
        widths.append(max(width, widgets.HEIGHT))
    return widths


def _with_gaps(widths: list[float]) -> float:
    return sum(widths) + GAP * (len(widths) - 1)


def caption(pictures: list[Picture]) -> str:
    scene = pictures[0].scene
    searches = " and ".join(one.explainer.run.search.title for one in pictures if one.explainer)
    if not searches:
        return ""
    ends = f"from {named(scene.board, scene.start)}"
    if scene.target:
        ends += f" to {named(scene.board, scene.target)}"
    if scene.board.is_graph:
        return f"{searches}  ·  {ends}"
    board = " on the {}×{} board".format(*scene.board.size) if scene.board.size else ""
    return f"{searches}  ·  {leaper_name(scene.board)} {ends}{board}"
