"""While a graph is edited, in place of its row: the selection's fields and buttons, and advice."""

from visualizer.session.view import EditBar
from visualizer.ui.kit import fields, widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BUTTON

GAP = 6
FIELD_WIDTHS = (170, 76)  # At most. The first gives way in a narrow window.


def draw(canvas: Canvas, box: Box, bar: EditBar) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.tint)
    box = box.inset(14, 6)
    row = box.take_top(widgets.HEIGHT, 2)
    done = box.take_right(70, 10).centred(70, widgets.HEIGHT)
    canvas.paragraph(bar.error or bar.advice, box, BUTTON, theme.danger if bar.error else theme.ink)
    widths = [widgets.width_for(canvas, button.label, padding=8) for button in bar.buttons]
    labels = [canvas.width_of(field.label, BODY) for field in bar.fields]
    spare = row.width - sum(width + 2 * GAP for width in labels) - sum(widths) - GAP * len(widths)
    share = min(spare / sum(FIELD_WIDTHS), 1)
    for field, label, width in zip(bar.fields, labels, FIELD_WIDTHS, strict=False):
        canvas.text(field.label, row.take_left(label, GAP), BODY, theme.muted)
        fields.draw(canvas, row.take_left(width * share, GAP), field)
    widgets.button_row(canvas, row, bar.buttons, widths, GAP)
    widgets.button(canvas, done, bar.done, primary=True)
