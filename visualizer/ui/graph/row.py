"""Under a graph: its frontier as one large row."""

from typing import NamedTuple

from visualizer.replay.lenses import Lens
from visualizer.replay.lenses.base import Lineup
from visualizer.replay.looks import Look
from visualizer.replay.stage.graph_map import GraphMap
from visualizer.replay.stage.picture import Picture, Transition
from visualizer.replay.stage.playhead import eased
from visualizer.scene import Show
from visualizer.session.view import Pointed
from visualizer.ui.graph import numbers, vertices
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MEDIUM, MONO, Style
from visualizer.words import short_name

TALLEST, SHORTEST = 42, 30  # An entry is as tall as lets all the entries fit.
SLIDE = 1.6  # How far an entry slides as it comes or goes, in its heights.
GAP = 0.2  # Between two entries, in their heights.
MOST_MEASURED = 40  # More entries than any row has room for.
NAME = Style(MONO, 18)
HEAD = Style(MEDIUM, 16)
NOTE_SIZE = 0.4  # Of an entry's height.
REST_WIDTH = 50  # For the count of the entries that do not fit.


class RowEntry(NamedTuple):
    """One entry of a row. Its sizes are in its own heights."""

    lens: Lens  # Of the latest moment at which it was in the row.
    mark: int
    note: str
    is_stale: bool
    width: float
    length: float  # With its note, and the gap to the next.
    presence: float = 1  # Less than 1 while it comes or goes.
    is_leaving: bool = False


def draw(canvas: Canvas, box: Box, graph_map: GraphMap, picture: Picture, pointed: Pointed) -> None:
    """Draws the frontier of a pane's search, in two parts if it has two."""
    canvas.fill(box, canvas.theme.panel)
    lens, old_lens = picture.lens, picture.landed.lens
    if lens is None or old_lens is None or lens.moment.step == 0 or pointed.is_route:
        return
    lineups, old_lineups = _lineups(picture, lens), _lineups(picture, old_lens)
    if old_lens.moment.route and not any(len(lineup.marks) for lineup in lineups):
        return
    places = box.inset(18).columns(len(lineups), 18)
    canvas.surface.set_clip(canvas.rect(box))
    for lineup, old, place in zip(lineups, old_lineups, places, strict=True):
        entries = _entries(graph_map, lens, lineup)
        if picture.transition:
            entries = _merged(_entries(graph_map, old_lens, old), entries, picture.transition)
        _draw_lineup(canvas, place, lineup, entries, pointed)
    canvas.surface.set_clip(None)


def _lineups(picture: Picture, lens: Lens) -> list[Lineup]:
    lineups = lens.lineups()
    if lens.moment.step == 0:
        lineups = [lineup._replace(marks=[]) for lineup in lineups]
    if lens.moment.route and lens.takes_the_target:
        lineups = [lineup._replace(marks=lineup.marks[1:]) for lineup in lineups]
    if picture.scene.panel.name == Show.CODE and "frontier = " in lens.run.source.text:
        lineups = [lineup._replace(name="frontier") for lineup in lineups]  # As the code has it.
    if Show.REACHED in picture.scene.shown:
        lineups = [*lineups, Lineup("reached", "", sorted(lens.newest_marks.values()))]
    return lineups


def _entries(graph_map: GraphMap, lens: Lens, lineup: Lineup) -> list[RowEntry]:
    entries = []
    for mark in map(int, lineup.marks[:MOST_MEASURED]):
        width = graph_map.widths[lens.marks.x[mark]]
        note = lens.chip_note(mark) if lineup.has_notes else ""
        length = max(width, 0.72 * NOTE_SIZE * len(note)) + GAP
        entries.append(RowEntry(lens, mark, note, mark in lineup.stale, width, length))
    return entries


def _merged(old: list[RowEntry], new: list[RowEntry], transition: Transition) -> list[RowEntry]:
    """The entries of two moments in one row, with those that come or go partly present."""
    old_marks, new_marks = ({entry.mark for entry in entries} for entries in (old, new))
    merged = []
    for entry in new:
        step = entry.lens.marks.step[entry.mark]
        share = transition.share_of(max(step, transition.steps.start))
        merged.append(entry if entry.mark in old_marks else entry._replace(presence=eased(share)))
    for place, entry in enumerate(old):
        if entry.mark not in new_marks:
            step = entry.lens.marks.left_at[entry.mark]
            share = transition.share_of(
                step if step in transition.steps else transition.steps.start
            )
            merged.insert(place, entry._replace(presence=1 - eased(share), is_leaving=True))
    return merged


def _draw_lineup(
    canvas: Canvas, box: Box, lineup: Lineup, entries: list[RowEntry], pointed: Pointed
) -> None:
    """Draws a row's name and its rails, and as many entries as fit. The rest are only counted."""
    theme = canvas.theme
    heading = box.take_top(17)
    rails = box.take_top(TALLEST + 8)
    style = NAME if box.width > 420 else Style(MONO, 13)
    canvas.text(lineup.name, rails.take_left(canvas.width_of(lineup.name, style), 10), style)
    for y in (rails.y, rails.bottom - 1.5):
        canvas.fill(Box(rails.x, y, rails.width, 1.5), theme.pad_edge)

    row = rails.inset(2)
    height = min(max(row.width // max(_length_of(entries), 1), SHORTEST), TALLEST)
    if _length_of(entries) * height > row.width:
        rest = row.take_left(REST_WIDTH) if lineup.grows_at_head else row.take_right(REST_WIDTH)
        while _length_of(entries) * height > max(row.width, 0):
            entries.pop()
        left_out = len(lineup.marks) - sum(not entry.is_leaving for entry in entries)
        canvas.text(f"+{left_out:,}", rest, HEAD, theme.muted, "centre")
    if entries:  # The head's label stands over the first entry, or over the last of a stack.
        head = entries[0].length * height
        left = row.x + _length_of(entries) * height - head if lineup.grows_at_head else row.x
        over = Box(max(left, row.x), heading.y, head, heading.height).inset(-20)
        canvas.text(lineup.head, over, HEAD, theme.muted, "centre")
    x = row.x
    for entry in reversed(entries) if lineup.grows_at_head else entries:
        absence = 1 - entry.presence
        # Entries come from the right. They leave at the head, which is on the left of a queue.
        leaves_left = entry.is_leaving and not lineup.grows_at_head
        slide = -absence * entry.length if leaves_left else absence * SLIDE
        slot = Box(x + slide * height, row.y, entry.length * height, row.height)
        _draw_entry(canvas, slot.centred(entry.width * height, height), box, entry, pointed)
        x += entry.presence * entry.length * height


def _length_of(entries: list[RowEntry]) -> float:
    return sum(entry.presence * entry.length for entry in entries)


def _draw_entry(canvas: Canvas, place: Box, under: Box, entry: RowEntry, pointed: Pointed) -> None:
    """Draws an entry as its vertex, with any note in the strip `under` the row."""
    theme = canvas.theme
    lens = entry.lens
    pad = lens.marks.pad(entry.mark)
    look = Look.ROUTE if pad in (lens.moment.route or []) else int(lens.mark_looks[entry.mark])
    if entry.mark == lens.moment.current:
        look = lens.expanding_look(entry.mark)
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
    if pad == lens.problem.start and look != Look.FADED:
        face = vertices.start_face(theme)
    vertices.draw(canvas, place, face, short_name(lens.board, pad), opacity=entry.presence)
