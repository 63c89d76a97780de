"""The row under a graph: its frontier, or the fields and buttons while the user edits it."""

from typing import NamedTuple

from visualizer.replay.explainers import Explainer
from visualizer.replay.explainers.base import FrontierRow
from visualizer.replay.looks import Look
from visualizer.replay.stage.graph_map import GraphMap
from visualizer.replay.stage.picture import Picture, Transition
from visualizer.replay.stage.playhead import eased
from visualizer.scene import Show
from visualizer.session.view import EditBar, Pointed
from visualizer.ui.graph import numbers, vertices
from visualizer.ui.kit import fields, widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BUTTON, MEDIUM, MONO, Style
from visualizer.words import short_name

TALLEST, SHORTEST = 42, 30  # Entries shrink between these heights, so that all of them fit.
SLIDE = 1.6  # How far an entry slides as it comes or goes, in entry heights.
GAP = 0.2  # Between two entries, in entry heights.
MOST_MEASURED = 40  # More entries than any row has room for.
NAME = Style(MONO, 18)
HEAD = Style(MEDIUM, 16)
NOTE_SIZE = 0.4  # As a share of an entry's height.
REST_WIDTH = 50  # For the count of the entries that do not fit.

EDIT_GAP = 6
FIELD_WIDTHS = (170, 76)  # The largest widths. They shrink in a narrow window.


class RowEntry(NamedTuple):
    """One entry of a row. Its sizes are multiples of its height."""

    explainer: Explainer  # For the latest moment at which the entry was in the row.
    mark: int
    note: str
    is_stale: bool
    width: float
    length: float  # With its note, and the gap to the next.
    presence: float = 1  # Less than 1 while it comes or goes.
    is_leaving: bool = False


def draw(canvas: Canvas, box: Box, graph_map: GraphMap, picture: Picture, pointed: Pointed) -> None:
    canvas.fill(box, canvas.theme.panel)
    explainer, old_explainer = picture.explainer, picture.before_motion.explainer
    is_wanted = picture.shows_row and not pointed.is_route
    if explainer is None or old_explainer is None or explainer.moment.step == 0 or not is_wanted:
        return
    rows, old_rows = _frontier_rows(picture, explainer), _frontier_rows(picture, old_explainer)
    if old_explainer.moment.route and not any(len(row.marks) for row in rows):
        return
    places = box.inset(18).columns(len(rows), 18)
    canvas.surface.set_clip(canvas.rect(box))
    for row, old, place in zip(rows, old_rows, places, strict=True):
        entries = _entries(graph_map, explainer, row)
        if picture.transition:
            entries = _merged(_entries(graph_map, old_explainer, old), entries, picture.transition)
        _draw_frontier_row(canvas, place, row, entries, pointed)
    canvas.surface.set_clip(None)


def _frontier_rows(picture: Picture, explainer: Explainer) -> list[FrontierRow]:
    rows = explainer.rows_shown()
    if explainer.moment.step == 0:
        rows = [row._replace(marks=[]) for row in rows]
    if explainer.moment.route and explainer.stops_on_pop:
        rows = [row._replace(marks=row.marks[1:]) for row in rows]
    if picture.scene.panel.name == Show.CODE and "frontier = " in explainer.run.source.text:
        rows = [row._replace(name="frontier") for row in rows]  # The name in the code.
    if Show.REACHED in picture.scene.shown:
        rows = [*rows, FrontierRow("reached", "", sorted(explainer.newest_marks.values()))]
    return rows


def _entries(graph_map: GraphMap, explainer: Explainer, row: FrontierRow) -> list[RowEntry]:
    entries = []
    for mark in map(int, row.marks[:MOST_MEASURED]):
        width = graph_map.widths[explainer.marks.x[mark]]
        note = explainer.chip_note(mark) if row.has_notes else ""
        length = max(width, 0.72 * NOTE_SIZE * len(note)) + GAP
        entries.append(RowEntry(explainer, mark, note, mark in row.stale, width, length))
    return entries


def _merged(old: list[RowEntry], new: list[RowEntry], transition: Transition) -> list[RowEntry]:
    """Merge the entries of two moments. An entry that comes or goes has a `presence` below 1."""
    old_marks, new_marks = ({entry.mark for entry in entries} for entries in (old, new))
    merged = []
    for entry in new:
        step = entry.explainer.marks.step[entry.mark]
        share = transition.share_of(max(step, transition.steps.start))
        merged.append(entry if entry.mark in old_marks else entry._replace(presence=eased(share)))
    for place, entry in enumerate(old):
        if entry.mark not in new_marks:
            step = entry.explainer.marks.left_at[entry.mark]
            if step not in transition.steps:
                step = transition.steps.start
            share = transition.share_of(step)
            merged.insert(place, entry._replace(presence=1 - eased(share), is_leaving=True))
    return merged


def _draw_frontier_row(
    canvas: Canvas, box: Box, row: FrontierRow, entries: list[RowEntry], pointed: Pointed
) -> None:
    """Draws a row's name, its two borders, the entries that fit, and a count of the others."""
    theme = canvas.theme
    heading = box.take_top(17)
    rails = box.take_top(TALLEST + 8)
    style = NAME if box.width > 420 else Style(MONO, 13)
    canvas.text(row.name, rails.take_left(canvas.width_of(row.name, style), 10), style)
    for y in (rails.y, rails.bottom - 1.5):
        canvas.fill(Box(rails.x, y, rails.width, 1.5), theme.pad_edge)

    room = rails.inset(2)
    height = min(max(room.width // max(_length_of(entries), 1), SHORTEST), TALLEST)
    if _length_of(entries) * height > room.width:
        rest = room.take_left(REST_WIDTH) if row.grows_at_head else room.take_right(REST_WIDTH)
        while _length_of(entries) * height > max(room.width, 0):
            entries.pop()
        left_out = len(row.marks) - sum(not entry.is_leaving for entry in entries)
        canvas.text(f"+{left_out:,}", rest, HEAD, theme.muted, "centre")
    if entries:  # The head's label stands over the first entry, or over the last of a stack.
        head = entries[0].length * height
        left = room.x + _length_of(entries) * height - head if row.grows_at_head else room.x
        over = Box(max(left, room.x), heading.y, head, heading.height).inset(-20)
        canvas.text(row.head, over, HEAD, theme.muted, "centre")
    x = room.x
    for entry in reversed(entries) if row.grows_at_head else entries:
        absence = 1 - entry.presence
        # Entries come from the right. They leave at the head, which is on the left of a queue.
        leaves_left = entry.is_leaving and not row.grows_at_head
        slide = -absence * entry.length if leaves_left else absence * SLIDE
        slot = Box(x + slide * height, room.y, entry.length * height, room.height)
        _draw_entry(canvas, slot.centred(entry.width * height, height), box, entry, pointed)
        x += entry.presence * entry.length * height


def _length_of(entries: list[RowEntry]) -> float:
    return sum(entry.presence * entry.length for entry in entries)


def _draw_entry(canvas: Canvas, place: Box, under: Box, entry: RowEntry, pointed: Pointed) -> None:
    theme = canvas.theme
    explainer = entry.explainer
    pad = explainer.marks.pad(entry.mark)
    is_on_route = pad in (explainer.moment.route or [])
    look = Look.ROUTE if is_on_route else int(explainer.mark_looks[entry.mark])
    if entry.mark == explainer.moment.current:
        look = explainer.expanding_look(entry.mark)
    look = pointed.look_of(pad, look)
    face = vertices.face_of(theme, look)
    style = Style(MEDIUM, NOTE_SIZE * place.height)
    note_place = Box(place.x - 60, under.y, place.width + 120, under.height)
    if entry.is_stale:
        face = vertices.face_of(theme, Look.FADED)._replace(ink=theme.muted)
    if entry.is_stale and entry.presence > 0.5:
        numbers.draw_struck_out(canvas, note_place, entry.note, style, theme.muted)
    elif entry.note and entry.presence > 0.5:
        canvas.text(entry.note, note_place, style, theme.ink, "centre")
    if pad == explainer.problem.start and look != Look.FADED:
        face = vertices.start_face(theme)
    vertices.draw(canvas, place, face, short_name(explainer.board, pad), opacity=entry.presence)


def draw_edit_bar(canvas: Canvas, box: Box, bar: EditBar) -> None:
    theme = canvas.theme
    canvas.fill(box, theme.tint)
    box = box.inset(14, 6)
    row = box.take_top(widgets.HEIGHT, 2)
    done = box.take_right(70, 10).centred(70, widgets.HEIGHT)
    canvas.paragraph(bar.error or bar.advice, box, BUTTON, theme.danger if bar.error else theme.ink)
    widths = [widgets.width_for(canvas, button.label, padding=8) for button in bar.buttons]
    labels = [canvas.width_of(field.label, BODY) for field in bar.fields]
    label_room = sum(width + 2 * EDIT_GAP for width in labels)
    spare = row.width - label_room - sum(widths) - EDIT_GAP * len(widths)
    share = min(spare / sum(FIELD_WIDTHS), 1)
    for field, label, width in zip(bar.fields, labels, FIELD_WIDTHS, strict=False):
        canvas.text(field.label, row.take_left(label, EDIT_GAP), BODY, theme.muted)
        fields.draw(canvas, row.take_left(width * share, EDIT_GAP), field)
    widgets.button_row(canvas, row, bar.buttons, widths, EDIT_GAP)
    widgets.button(canvas, done, bar.done, primary=True)
