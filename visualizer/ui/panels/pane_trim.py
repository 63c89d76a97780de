"""What goes round and over a pane: its counters and legend, the zoom buttons, notes and notices."""

from collections.abc import Mapping

from visualizer.controls.command import Command
from visualizer.model.stage.picture import Picture
from visualizer.model.view import Note
from visualizer.model.words import pruning_name
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BUTTON, HEADING, SMALL
from visualizer.ui.kit.theme import Colour
from visualizer.ui.layout import Layout, Pane
from visualizer.ui.panels import figures


def draw_edges(
    canvas: Canvas, pane: Pane, picture: Picture, number: int, picker: Command | None
) -> None:
    if pane.header.height:
        _draw_header(canvas, pane.header.inset(), picture, number, picker)
    if pane.legend.height:
        canvas.fill(pane.legend, canvas.theme.well)
        figures.draw_legend(canvas, picture.legend(), pane.legend.inset(16, 2))
    if number:
        rule = Box(pane.frame.x - 1, pane.header.y, 1, pane.legend.bottom - pane.header.y)
        canvas.fill(rule, canvas.theme.line)


def _draw_header(
    canvas: Canvas, box: Box, picture: Picture, number: int, picker: Command | None
) -> None:
    theme, lens, method = canvas.theme, picture.lens, picture.scene.methods[number]
    canvas.fill(box.take_bottom(1), theme.line)
    canvas.fill(box, theme.panel)
    box = box.inset(16, 6)
    row = box.take_top(28, 2) if box.height < 80 else box.take_top(32, 8)
    title = (lens.run.search if lens else method.search).title
    if picker and picker.enabled:
        width = widgets.width_for(canvas, title, 10, True)
        widgets.button(canvas, row.take_left(width, 10), picker)
    else:
        width = min(canvas.width_of(title, HEADING), row.width)
        canvas.text(title, row.take_left(width, 12), HEADING)
    if lens is None or lens.sees_expansions:
        pruning = pruning_name(*method.pruning(picture.scene.board))
        fits = canvas.width_of(pruning, SMALL) <= row.width
        canvas.text(pruning if fits else pruning.partition(",")[0], row, SMALL, theme.muted)
    if lens:
        figures.draw_counters(canvas, lens, box.take_left(min(box.width, 520)))


def draw_floating(
    canvas: Canvas, layout: Layout, notes: list[Note], commands: Mapping[str, Command]
) -> None:
    first, last = layout.panes[0].board, layout.panes[-1].board
    room = Box(first.x, first.y, last.right - first.x, first.height).inset(10, 10)
    if commands:
        buttons = room.take_right(32, 10).take_bottom(3 * 32 + 8)
        for name, icon in (("zoom-in", "plus"), ("zoom-out", "minus"), ("fit", "fit")):
            widgets.button(canvas, buttons.take_top(32, 4), commands[name], icon=icon)
    for note in notes:
        card = _card(canvas, note, room)
        card.y = room.take_bottom(card.height, 6).y
        _draw_card(canvas, card, note, canvas.theme.panel, canvas.theme.line)


def draw_notice(canvas: Canvas, layout: Layout, notice: Note) -> None:
    theme = canvas.theme
    room = Box(0, layout.panes[0].header.y + 10, layout.panes[-1].frame.right, 0).inset(24)
    colours = (theme.danger_tint, theme.danger) if notice.is_error else (theme.tint, theme.accent)
    _draw_card(canvas, _card(canvas, notice, room), notice, *colours)


def _button_room(canvas: Canvas, command: Command | None) -> float:
    return widgets.width_for(canvas, command.label, 10) + 6 if command else 0


def _card(canvas: Canvas, note: Note, room: Box) -> Box:
    """A card just large enough for `note`, centred at the top of `room`."""
    text, command, _ = note
    trim = 28 + _button_room(canvas, command)
    width = min(canvas.width_of(text, BUTTON) + trim + 2, room.width)
    height = min(max(canvas.height_of(text, BUTTON, width - trim), 26 if command else 0), 160) + 14
    return Box(room.centre[0] - width / 2, room.y, width, height)


def _draw_card(canvas: Canvas, card: Box, note: Note, fill: Colour, edge: Colour) -> None:
    text, command, _ = note
    canvas.rounded(card, fill, 10, edge)
    canvas.covered.append(card)
    inner = card.inset(14, 7)
    if command:
        width = _button_room(canvas, command) - 6
        place = inner.take_right(width + 6).centred(width, 28)
        place.x += 9
        widgets.button(canvas, place, command)
    canvas.paragraph(text, inner, BUTTON)
