"""Under a graph: its frontier as one large row."""

from typing import NamedTuple

from visualizer.replay.lenses import Lens
from visualizer.replay.lenses.base import Lineup
from visualizer.replay.looks import Look
from visualizer.replay.stage.graph_map import GraphMap
from visualizer.replay.stage.picture import Picture
from visualizer.scene import Show
from visualizer.session.view import Pointed
from visualizer.ui.graph import numbers, vertices
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MEDIUM, MONO, Style
from visualizer.words import short_name

HEIGHTS = (42, 36, 30)  # Of an entry. The largest at which all fit is used.
GAP = 0.2  # Between two entries, in their heights.
MOST_MEASURED = 40  # More entries than any row has room for.
NAME = Style(MONO, 18)
HEAD = Style(MEDIUM, 16)
NOTE_SIZE = 0.4  # Of an entry's height.
REST_WIDTH = 50  # For the count of the entries that do not fit.


class RowEntry(NamedTuple):
    """One entry of a row. Its sizes are in its own heights."""

    mark: int
    note: str
    is_stale: bool
    width: float
    length: float  # With its note, and the gap to the next.


def draw(canvas: Canvas, box: Box, graph_map: GraphMap, picture: Picture, pointed: Pointed) -> None:
    """Draws the frontier of a pane's search, in two parts if it has two."""
    canvas.fill(box, canvas.theme.panel)
    lens = picture.lens
    if lens is None or lens.moment.step == 0 or pointed.is_route:
        return
    lineups = lens.lineups()
    if lens.moment.route and lens.takes_the_target:
        lineups = [lineup._replace(marks=lineup.marks[1:]) for lineup in lineups]
    if picture.scene.panel.name == Show.CODE and "frontier = " in lens.run.source.text:
        lineups = [lineup._replace(name="frontier") for lineup in lineups]  # As the code has it.
    if lens.moment.route and not any(len(lineup.marks) for lineup in lineups):
        return
    if Show.REACHED in picture.scene.shown:
        lineups = [*lineups, Lineup("reached", "", sorted(lens.newest_marks.values()))]
    for lineup, place in zip(lineups, box.inset(18).columns(len(lineups), 18), strict=True):
        _draw_lineup(canvas, place, graph_map, lens, lineup, pointed)


def _draw_lineup(
    canvas: Canvas, box: Box, graph_map: GraphMap, lens: Lens, lineup: Lineup, pointed: Pointed
) -> None:
    """Draws a row's name and its rails, and as many entries as fit. The rest are only counted."""
    theme = canvas.theme
    heading = box.take_top(17)
    rails = box.take_top(HEIGHTS[0] + 8)
    style = NAME if box.width > 420 else Style(MONO, 13)
    canvas.text(lineup.name, rails.take_left(canvas.width_of(lineup.name, style), 10), style)
    for y in (rails.y, rails.bottom - 1.5):
        canvas.fill(Box(rails.x, y, rails.width, 1.5), theme.pad_edge)

    row = rails.inset(2)
    entries = [_entry(graph_map, lens, lineup, int(mark)) for mark in lineup.marks[:MOST_MEASURED]]
    length = sum(entry.length for entry in entries)
    height = next((one for one in HEIGHTS if length * one <= row.width), HEIGHTS[-1])
    if length * height > row.width:
        rest = row.take_left(REST_WIDTH) if lineup.grows_at_head else row.take_right(REST_WIDTH)
        while sum(entry.length for entry in entries) * height > max(row.width, 0):
            entries.pop()
        canvas.text(f"+{len(lineup.marks) - len(entries):,}", rest, HEAD, theme.muted, "centre")
    for entry in reversed(entries) if lineup.grows_at_head else entries:
        slot = row.take_left(entry.length * height)
        _draw_entry(canvas, slot.centred(entry.width * height, height), box, lens, entry, pointed)
        if entry is entries[0]:
            over = Box(slot.x - 20, heading.y, slot.width + 40, heading.height)
            canvas.text(lineup.head, over, HEAD, theme.muted, "centre")


def _entry(graph_map: GraphMap, lens: Lens, lineup: Lineup, mark: int) -> RowEntry:
    width = graph_map.widths[lens.marks.x[mark]]
    note = lens.chip_note(mark) if lineup.has_notes else ""
    length = max(width, 0.72 * NOTE_SIZE * len(note)) + GAP
    return RowEntry(mark, note, is_stale=mark in lineup.stale, width=width, length=length)


def _draw_entry(
    canvas: Canvas, place: Box, under: Box, lens: Lens, entry: RowEntry, pointed: Pointed
) -> None:
    """Draws an entry as its vertex, with any note in the strip `under` the row."""
    theme = canvas.theme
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
        numbers.draw_struck_out(canvas, note_place, entry.note, style, theme.muted)
    elif entry.note:
        canvas.text(entry.note, note_place, style, theme.ink, "centre")
    if pad == lens.problem.start and look != Look.FADED:
        face = vertices.start_face(theme)
    vertices.draw(canvas, place, face, short_name(lens.board, pad))
