"""The bar along the top: the target, the search and the menus."""

from visualizer.model.stage.picture import Picture
from visualizer.model.view import TopBar
from visualizer.ui.kit import fields, widgets
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, HEADING
from visualizer.ui.layout import Layout
from visualizer.words import NAME, at, leaper_name

TIGHT, GAP = 940, 6


def draw(canvas: Canvas, layout: Layout, controls: TopBar | str) -> None:
    """Draws the app's name, and its controls or else a caption."""
    theme, bar = canvas.theme, layout.top_bar.inset()
    canvas.fill(bar.take_bottom(1), theme.line)
    canvas.fill(bar, theme.panel)
    is_tight = bar.width < TIGHT
    row = bar.centred(bar.width - (20 if is_tight else 36), min(widgets.HEIGHT, bar.height - 5))
    if not (layout.is_narrow and isinstance(controls, TopBar) and controls.target):
        canvas.text(NAME, row.take_left(canvas.width_of(NAME, HEADING), 24), HEADING)
    if isinstance(controls, str):
        canvas.text(controls, row, BODY, theme.muted, "right")
        return
    if controls.target:
        if not is_tight:
            label = row.take_left(canvas.width_of("Target", BODY), 8)
            canvas.text("Target", label, BODY, theme.muted)
        box = row.take_left(122 if is_tight else 132, GAP)
        fields.draw(canvas, box, controls.target, controls.target_text, "x, y")
    padding = 8 if is_tight else 12
    for commands, take in ((controls.left, row.take_left), (controls.right, row.take_right)):
        widths = [widgets.width_for(canvas, one.label, padding, one.opens_menu) for one in commands]
        widths = [max(width, widgets.HEIGHT) for width in widths]
        strip = take(sum(widths) + GAP * (len(widths) - 1))
        widgets.button_row(canvas, strip, commands, widths, GAP)


def caption(pictures: list[Picture]) -> str:
    """What the picture shows, where there are no controls to say so."""
    scene = pictures[0].scene
    if scene.target is None:
        return ""
    searches = " and ".join(one.lens.run.search.title for one in pictures if one.lens)
    board = f" on the {scene.board.size[0]}×{scene.board.size[1]} board" if scene.board.size else ""
    ends = f"from {at(scene.start)} to {at(scene.target)}"
    return f"{searches}  ·  {leaper_name(scene.board)} {ends}{board}"
