"""An open dialog, over the dimmed window."""

from dataclasses import replace
from functools import lru_cache, partial

from pygame import Surface

from visualizer.controls.chooser import LISTED, FileChooser
from visualizer.controls.command import Command
from visualizer.controls.dialogs import Dialog, Help, Progress
from visualizer.ui.kit import fields, widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BUTTON, HEADING, SMALL
from visualizer.ui.kit.theme import NIGHT
from visualizer.ui.panels import help_sheet

PADDING, ROW, GAP = 22, 28, 10
PLACES = 112


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int]) -> Surface:
    veil = Surface(size, depth=32)
    veil.fill(NIGHT)
    veil.set_alpha(120)
    return veil


def _size_of(dialog: Dialog) -> tuple[float, float]:
    """Its width, and the height of whatever it has besides text, fields and buttons."""
    if isinstance(dialog, Help):
        return help_sheet.size_of(dialog)
    if isinstance(dialog, FileChooser):
        return 720, (LISTED + 1) * ROW + 20
    if isinstance(dialog, Progress):
        return 600, 22
    has_paragraphs = any(field.rows > 1 for field in dialog.fields)
    return 900 if has_paragraphs else 600, 0


def draw(canvas: Canvas, dialog: Dialog) -> None:
    theme, bounds = canvas.theme, canvas.bounds
    canvas.parts.cover(canvas.surface, canvas.surface.get_rect())
    canvas.surface.blit(_veil(canvas.surface.get_size()), (0, 0))
    width, body = _size_of(dialog)
    width = min(width, bounds.width - 24) - 2 * PADDING
    text_height, error_height = (
        min(canvas.height_of(text, BODY, width), 82) + 10 if text else 0
        for text in (dialog.text, dialog.error)
    )
    body_and_fields = body + sum(fields.height_of(field) + GAP for field in dialog.fields)
    height = 42 + text_height + body_and_fields + error_height + widgets.HEIGHT
    box = bounds.centred(width + 2 * PADDING, height + 2 * PADDING - 8)
    canvas.rounded(box, theme.panel, 14, theme.line)
    canvas.open_popup(box)
    box = box.inset(PADDING, PADDING - 4)
    canvas.text(dialog.title, box.take_top(30, 6), HEADING)
    if dialog.text:
        canvas.paragraph(dialog.text, box.take_top(text_height - 10, 10), BODY)
    if isinstance(dialog, Help):
        help_sheet.draw(canvas, box.take_top(body), dialog)
    elif isinstance(dialog, FileChooser):
        _draw_folder(canvas, dialog, box.take_top(body - 10, 10))
    elif isinstance(dialog, Progress) and dialog.fraction:
        widgets.progress_bar(canvas, box.take_top(8, body - 8), dialog.fraction)
    label_width = max((canvas.width_of(field.label, BODY) for field in dialog.fields), default=0)
    for field in dialog.fields:
        row = box.take_top(fields.height_of(field), GAP)
        label = row.take_left(label_width, 12)
        canvas.text(field.label, label.take_top(widgets.HEIGHT), BODY, theme.muted)
        if field.rows > 1:
            room_left = f"{field.longest - len(field.text)} left"
            canvas.text(room_left, label.take_top(16), SMALL, theme.muted)
        fields.draw(canvas, row, field)
    if dialog.error:
        canvas.paragraph(dialog.error, box.take_top(error_height - 10), BODY, theme.danger)
    widths = [max(widgets.width_for(canvas, choice.label), 84) for choice in dialog.choices]
    row = box.take_bottom(widgets.HEIGHT).take_right(sum(widths) + 8 * (len(widths) - 1))
    *others, default = dialog.choices
    widgets.button_row(canvas, row, [*others, replace(default, is_primary=True)], widths, 8)


def _draw_folder(canvas: Canvas, chooser: FileChooser, box: Box) -> None:
    theme = canvas.theme
    _draw_places(canvas, chooser, box.take_left(PLACES, 10))
    row = box.take_top(ROW, 6)
    up = Command("folder-up", "Up", chooser.go_up, hint="The folder above")
    widgets.button(canvas, row.take_left(62, 10), up, "Up", "up")
    path = "Drives" if chooser.lists_drives else str(chooser.folder)
    canvas.text(path if len(path) < 64 else "…" + path[-62:], row, SMALL, theme.muted)
    canvas.rounded(box, theme.well, edge=theme.line)
    box = box.inset(4, 2)
    pager = box.take_right(28, 4).inset(0, 2) if len(chooser.entries) > LISTED else None
    if not chooser.entries:
        wanted = f"{chooser.suffix} files" if chooser.suffix else "more folders"
        canvas.text(f"No {wanted} here", box, SMALL, theme.muted, "centre")
    for entry in chooser.entries[chooser.first_shown : chooser.first_shown + LISTED]:
        _draw_entry(canvas, chooser, entry, box.take_top(ROW).inset(0, 1))
    if pager:
        earlier = Command("entries-up", "Earlier", lambda: chooser.scroll(-LISTED), ("PageUp",))
        later = Command("entries-down", "Later", lambda: chooser.scroll(LISTED), ("PageDown",))
        widgets.button(canvas, pager.take_top(28), earlier, icon="up")
        widgets.button(canvas, pager.take_bottom(28), later, icon="down")
        track = pager.centred(4, pager.height - 12)
        widgets.scrollbar(canvas, track, chooser.first_shown, LISTED, len(chooser.entries))


def _draw_places(canvas: Canvas, chooser: FileChooser, box: Box) -> None:
    here = None if chooser.lists_drives else chooser.folder
    places = [
        Command(f"place-{name}", name, partial(chooser.enter, folder), checked=folder == here)
        for name, folder in chooser.places.items()
    ]
    places.append(Command("place-drives", "Drives", chooser.list_drives, checked=here is None))
    for place in places:
        row = box.take_top(ROW, 6)
        if widgets.register(canvas, row, place) or place.checked:
            canvas.rounded(row, canvas.theme.tint, 6)
        ink = canvas.theme.accent if place.checked else canvas.theme.ink
        canvas.text(place.label, row.inset(10), BUTTON, ink)


def _draw_entry(canvas: Canvas, chooser: FileChooser, entry: str, row: Box) -> None:
    command = Command(f"entry-{entry}", entry, lambda: chooser.pick(entry))
    if widgets.register(canvas, row.inset(), command) or entry == chooser.name.text:
        canvas.rounded(row, canvas.theme.tint, 6)
    icon = row.take_left(30)
    if entry.endswith("/"):
        canvas.icon("folder", icon, 15, canvas.theme.accent)
    canvas.text(entry.removesuffix("/") or "This computer", row, BUTTON)
