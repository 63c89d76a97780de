"""What goes round and over a pane: its counters and legend, the zoom buttons, notes and notices."""

from visualizer.model.command import Command
from visualizer.model.commands import COMMANDS
from visualizer.model.editor import Tool
from visualizer.model.legend import legend, notes
from visualizer.model.searching import method_in
from visualizer.model.session import Session
from visualizer.model.words import pruning_name
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BUTTON, HEADING, SMALL
from visualizer.ui.kit.theme import Colour
from visualizer.ui.layout import Layout, Pane
from visualizer.ui.panels import figures
from visualizer.ui.panels.top_bar import search_opener

DISMISS = Command("dismiss-notice", "Dismiss", lambda session: setattr(session, "notice", None))
PUT_DOWN = Command("tool-done", "Done", lambda s: setattr(s.editor, "tool", Tool.TARGET), ("Esc",))


def draw_edges(canvas: Canvas, session: Session, pane: Pane, number: int) -> None:
    theme, lenses = canvas.theme, session.stage.lenses
    if pane.header.height:
        _draw_header(canvas, session, pane.header.inset(), number)
    if pane.legend.height:
        canvas.fill(pane.legend, theme.well)
        if lenses:
            figures.draw_legend(canvas, legend(session, lenses[number]), pane.legend.inset(16, 2))
    if number:
        canvas.fill(
            Box(pane.frame.x - 1, pane.header.y, 1, pane.legend.bottom - pane.header.y), theme.line
        )


def _draw_header(canvas: Canvas, session: Session, box: Box, number: int) -> None:
    theme, stage = canvas.theme, session.stage
    canvas.fill(box.take_bottom(1), theme.line)
    canvas.fill(box, theme.panel)
    box = box.inset(16, 6)
    row = box.take_top(28, 2) if box.height < 80 else box.take_top(32, 8)
    picker = search_opener(session, number)
    if not picker.enabled(session):
        canvas.text(picker.label, row, HEADING)
    else:
        if canvas.has_controls:
            widgets.button(
                canvas,
                session,
                row.take_left(widgets.width_for(canvas, picker.label, 10, True), 10),
                picker,
                arrow="down",
            )
        else:
            canvas.text(
                picker.label, row.take_left(canvas.width_of(picker.label, HEADING), 12), HEADING
            )
        pruning = pruning_name(*method_in(session, number).pruning(stage.scene.board))
        pruning = (
            pruning if canvas.width_of(pruning, SMALL) <= row.width else pruning.partition(",")[0]
        )
        canvas.text(pruning, row, SMALL, theme.muted)
    if stage.lenses:
        figures.draw_counters(canvas, stage.lenses[number], box.take_left(min(box.width, 520)))


def draw_floating(canvas: Canvas, session: Session, layout: Layout) -> None:
    first, last = layout.panes[0].board, layout.panes[-1].board
    room = Box(first.x, first.y, last.right - first.x, first.height).inset(10, 10)
    if canvas.has_controls:
        buttons = room.take_right(32, 10).take_bottom(3 * 32 + 8)
        for name, icon in (("zoom-in", "plus"), ("zoom-out", "minus"), ("fit", "fit")):
            widgets.button(canvas, session, buttons.take_top(32, 4), COMMANDS[name], icon=icon)
    theme, has_tool = canvas.theme, session.editor.tool is not Tool.TARGET
    for number, note in enumerate(notes(session)):
        command = PUT_DOWN if has_tool and not number else None
        card = _card(canvas, note, room, command)
        card.y = room.take_bottom(card.height, 6).y
        _draw_card(canvas, session, card, note, theme.panel, theme.line, command)


def draw_notice(canvas: Canvas, session: Session, layout: Layout) -> None:
    if notice := session.notice:
        theme = canvas.theme
        room = Box(0, layout.panes[0].header.y + 10, layout.panes[-1].frame.right, 0).inset(24)
        colours = (
            (theme.danger_tint, theme.danger) if notice.is_error else (theme.tint, theme.accent)
        )
        _draw_card(
            canvas,
            session,
            _card(canvas, notice.text, room, DISMISS),
            notice.text,
            *colours,
            DISMISS,
        )


def _button_room(canvas: Canvas, command: Command | None) -> float:
    return widgets.width_for(canvas, command.label, 10) + 6 if command else 0


def _card(canvas: Canvas, text: str, room: Box, command: Command | None) -> Box:
    """A card just large enough for `text`, centred at the top of `room`."""
    trim = 28 + _button_room(canvas, command)
    width = min(canvas.width_of(text, BUTTON) + trim + 2, room.width)
    height = min(max(canvas.height_of(text, BUTTON, width - trim), 26 if command else 0), 160) + 14
    return Box(room.centre[0] - width / 2, room.y, width, height)


def _draw_card(
    canvas: Canvas,
    session: Session,
    card: Box,
    text: str,
    fill: Colour,
    edge: Colour,
    command: Command | None,
) -> None:
    canvas.rounded(card, fill, 10, edge)
    canvas.covered.append(card)
    inner = card.inset(14, 7)
    if command:
        width = _button_room(canvas, command) - 6
        place = inner.take_right(width + 6).centred(width, 28)
        place.x += 9
        widgets.button(canvas, session, place, command)
    canvas.paragraph(text, inner, BUTTON)
