"""An open dialog, over the dimmed window."""

from dataclasses import replace
from functools import lru_cache, partial

from pygame import Surface

from visualizer.controls.chooser import LISTED, FileChooser
from visualizer.controls.command import Command
from visualizer.controls.dialogs import Dialog, Help, Progress
from visualizer.controls.list_dialog import ListDialog
from visualizer.ui.kit import fields, widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import NIGHT
from visualizer.ui.kit.fonts import BODY, BUTTON, HEADING, SMALL
from visualizer.ui.panels import help_sheet, list_sheet
from visualizer.words import shortened

PADDING = 22
ROW = 28
GAP = 10
TALLEST_TEXT = 82
BUTTON_GAP = 8
LEAST_BUTTON_WIDTH = 84
PLACES_WIDTH = 112  # Of the file chooser's list of places.
LONGEST_PATH = 63  # Characters. A longer path loses its beginning.


@lru_cache(maxsize=1)
def _dimming(size: tuple[int, int]) -> Surface:
    dimming = Surface(size, depth=32)
    dimming.fill(NIGHT)
    dimming.set_alpha(120)
    return dimming


def _size_of(dialog: Dialog) -> tuple[float, float]:
    """Its width, and the height of whatever it has besides text, fields and buttons."""
    if isinstance(dialog, Help):
        return help_sheet.size_of(dialog)
    if isinstance(dialog, ListDialog):
        return list_sheet.size_of(dialog)
    if isinstance(dialog, FileChooser):
        return 720, (LISTED + 1) * ROW + 20
    if isinstance(dialog, Progress):
        return 600, 22
    has_paragraphs = any(field.rows > 1 for field in dialog.fields)
    width = 900 if has_paragraphs else 600
    return width, 0


def draw(canvas: Canvas, dialog: Dialog) -> None:
    theme = canvas.theme
    canvas.cache.cover(canvas.surface, canvas.surface.get_rect())
    canvas.surface.blit(_dimming(canvas.surface.get_size()), (0, 0))

    width, body_height = _size_of(dialog)
    width = min(width, canvas.bounds.width - 24) - 2 * PADDING
    text_height = _text_height(canvas, dialog.text, width)
    error_height = _text_height(canvas, dialog.error, width)
    body_and_fields = body_height + sum(fields.height_of(field) + GAP for field in dialog.fields)
    title_height = 42  # With the gaps under it and over the buttons.
    height = title_height + text_height + body_and_fields + error_height + widgets.HEIGHT
    box = canvas.bounds.centred(width + 2 * PADDING, height + 2 * PADDING - 8)
    canvas.rounded(box, theme.panel, 14, theme.line)
    canvas.open_popup(box)

    box = box.inset(PADDING, PADDING - 4)
    canvas.text(dialog.title, box.take_top(30, 6), HEADING)
    if dialog.text:
        canvas.paragraph(dialog.text, box.take_top(text_height - GAP, GAP), BODY)
    _draw_body(canvas, box, dialog, body_height)
    _draw_fields(canvas, box, dialog)
    if dialog.error:
        canvas.paragraph(dialog.error, box.take_top(error_height - GAP), BODY, theme.danger)
    _draw_choices(canvas, box.take_bottom(widgets.HEIGHT), dialog)


def _text_height(canvas: Canvas, text: str, width: float) -> float:
    if not text:
        return 0
    return min(canvas.height_of(text, BODY, width), TALLEST_TEXT) + GAP


def _draw_body(canvas: Canvas, box: Box, dialog: Dialog, height: float) -> None:
    """Draws what only this kind of dialog has, taking `height` from the top of `box`."""
    if isinstance(dialog, Help):
        help_sheet.draw(canvas, box.take_top(height), dialog)
    elif isinstance(dialog, ListDialog):
        foot = box.inset().take_bottom(widgets.HEIGHT)
        list_sheet.draw(canvas, box.take_top(height), dialog, foot)
    elif isinstance(dialog, FileChooser):
        _draw_chooser(canvas, dialog, box.take_top(height - GAP, GAP))
    elif isinstance(dialog, Progress) and dialog.fraction:
        widgets.progress_bar(canvas, box.take_top(8, height - 8), dialog.fraction)


def _draw_fields(canvas: Canvas, box: Box, dialog: Dialog) -> None:
    muted = canvas.theme.muted
    label_width = max((canvas.width_of(field.label, BODY) for field in dialog.fields), default=0)
    for field in dialog.fields:
        row = box.take_top(fields.height_of(field), GAP)
        label = row.take_left(label_width, 12)
        canvas.text(field.label, label.take_top(widgets.HEIGHT), BODY, muted)
        if field.rows > 1:
            room_left = f"{field.longest - len(field.text)} left"
            canvas.text(room_left, label.take_top(16), SMALL, muted)
        fields.draw(canvas, row, field)


def _draw_choices(canvas: Canvas, row: Box, dialog: Dialog) -> None:
    """Draws the buttons at the right of `row`. The last is the default, and stands out."""
    widths = [
        max(widgets.width_for(canvas, choice.label), LEAST_BUTTON_WIDTH)
        for choice in dialog.choices
    ]
    strip = row.take_right(sum(widths) + BUTTON_GAP * (len(widths) - 1))
    choices = list(dialog.choices)
    choices[-1] = replace(choices[-1], is_primary=True)
    widgets.button_row(canvas, strip, choices, widths, BUTTON_GAP)


def _draw_chooser(canvas: Canvas, chooser: FileChooser, box: Box) -> None:
    theme = canvas.theme
    _draw_places(canvas, chooser, box.take_left(PLACES_WIDTH, GAP))
    _draw_path(canvas, chooser, box.take_top(ROW, 6))
    canvas.rounded(box, theme.background, edge=theme.line)
    box = box.inset(4, 2)
    pager = None
    if len(chooser.entries) > LISTED:
        pager = box.take_right(28, 4).inset(0, 2)
    if not chooser.entries:
        wanted = f"{chooser.suffix} files" if chooser.suffix else "more folders"
        canvas.text(f"No {wanted} here", box, SMALL, theme.muted, "centre")
    for entry in chooser.entries[chooser.first_shown : chooser.first_shown + LISTED]:
        _draw_entry(canvas, chooser, entry, box.take_top(ROW).inset(0, 1))
    if pager:  # It is drawn last, so that Tab reaches it after the entries.
        _draw_pager(canvas, chooser, pager)


def _draw_path(canvas: Canvas, chooser: FileChooser, row: Box) -> None:
    up = Command(name="folder-up", label="Up", run=chooser.go_up, hint="The folder above")
    widgets.button(canvas, row.take_left(62, GAP), up, label="Up", icon="up")
    path = "Drives" if chooser.lists_drives else str(chooser.folder)
    canvas.text(shortened(path, LONGEST_PATH), row, SMALL, canvas.theme.muted)


def _draw_pager(canvas: Canvas, chooser: FileChooser, box: Box) -> None:
    earlier = Command(
        name="entries-up", label="Earlier", run=partial(chooser.scroll, -LISTED), keys=("PageUp",)
    )
    later = Command(
        name="entries-down", label="Later", run=partial(chooser.scroll, LISTED), keys=("PageDown",)
    )
    widgets.button(canvas, box.take_top(28), earlier, icon="up")
    widgets.button(canvas, box.take_bottom(28), later, icon="down")
    track = box.centred(4, box.height - 12)
    widgets.scrollbar(canvas, track, chooser.first_shown, LISTED, len(chooser.entries))


def _draw_places(canvas: Canvas, chooser: FileChooser, box: Box) -> None:
    here = None if chooser.lists_drives else chooser.folder
    places = [
        Command(
            name=f"place-{name}",
            label=name,
            run=partial(chooser.enter, folder),
            checked=folder == here,
        )
        for name, folder in chooser.places.items()
    ]
    places.append(
        Command(name="place-drives", label="Drives", run=chooser.list_drives, checked=here is None)
    )
    for place in places:
        row = box.take_top(ROW, 6)
        is_hovered = widgets.register(canvas, row, place)
        if is_hovered or place.checked:
            canvas.rounded(row, canvas.theme.tint, 6)
        ink = canvas.theme.accent if place.checked else canvas.theme.ink
        canvas.text(place.label, row.inset(10), BUTTON, ink)


def _draw_entry(canvas: Canvas, chooser: FileChooser, entry: str, row: Box) -> None:
    command = Command(name=f"entry-{entry}", label=entry, run=partial(chooser.pick, entry))
    is_hovered = widgets.register(canvas, row.inset(), command)
    if is_hovered or entry == chooser.name.text:
        canvas.rounded(row, canvas.theme.tint, 6)
    icon = row.take_left(30)
    if entry.endswith("/"):
        canvas.icon("folder", icon, 15, canvas.theme.accent)
    canvas.text(entry.removesuffix("/") or "This computer", row, BUTTON)
