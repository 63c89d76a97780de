"""The running search's own source, with the lines that did this step's work, and its values."""

import re
from typing import NamedTuple

from solver.board import route_to
from visualizer.model.lenses import Lens, with_code
from visualizer.model.looks import Look
from visualizer.model.recording.source import Source, source_of
from visualizer.model.stage.picture import Picture
from visualizer.model.view import View
from visualizer.scene import Show
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MONO, TAB, Style
from visualizer.ui.side import Panel, listing, values
from visualizer.ui.side.listing import FAULT, NAME, Row

SMALLEST_TYPE, LARGEST_TYPE = 12, 18
MOST_FITTED_LINES = 32  # The type shrinks no further for a longer file.
TIGHT_LEADING, LEADING = 1.18, 1.36  # Line heights, in sizes of type.
LEAST_CODE = 130  # The height that the values must leave to the code.


class Excerpt(NamedTuple):
    source: Source
    hidden: frozenset[int]
    marked: frozenset[int]
    faulty: int | None = None

    @property
    def numbers(self) -> dict[int, int]:
        """For each line of the file that is shown, its number in the listing."""
        first, text = self.source.first_line, self.source.text
        lines = range(first, first + text.rstrip().count("\n") + 1)
        shown = [line for line in lines if line not in self.hidden]
        return {line: number for number, line in enumerate(shown, start=1)}


def draw(canvas: Canvas, box: Box, view: View) -> None:
    lens = with_code([picture.lens for picture in view.pictures if picture.lens])
    picture = next(picture for picture in view.pictures if picture.lens is lens)
    excerpt = _excerpt(picture, lens, view.values.lines)
    if view.hides_fault and excerpt.faulty:
        excerpt = _unmarked(excerpt, lens)
    if len(view.pictures) > 1:
        canvas.text(excerpt.source.name, box.take_top(22, 2), TAB)
    is_unstarted_puzzle = view.hides_fault and lens.moment.step == 0
    if (view.values.variables or view.values.is_too_far) and not is_unstarted_puzzle:
        # The values shrink, as far as they can, to keep the whole listing in view.
        spare = box.height - len(excerpt.numbers) * SMALLEST_TYPE * TIGHT_LEADING
        room = min(max(spare, values.COMPACT_HEIGHT), box.height - LEAST_CODE)
        values.draw(canvas, box, view.values, lens, room)
    _draw_code(canvas, box, excerpt, lens)


def _excerpt(picture: Picture, lens: Lens, marked: frozenset[int]) -> Excerpt:
    run, step = lens.run, lens.moment.step
    if picture.walk and picture.walk.links:
        source = source_of(route_to)
        loop = _line_of(source, "while ")
        # The hop that joins two searches is in neither's `came_from`: the walk begins beyond it.
        is_joining = picture.walk.links == 1 and lens.meeting()
        lines = [loop - 1] if is_joining else range(loop, loop + 3)
        return Excerpt(source, frozenset(), frozenset(lines))
    faulty = _line_of(run.source, FAULT) if run.search.fault else None
    if Show.YIELDS in picture.scene.shown:
        return Excerpt(run.source, frozenset(), marked | {run.line(step) or 0}, faulty)
    return Excerpt(run.source, run.reporting_lines, marked, faulty)


def _unmarked(excerpt: Excerpt, lens: Lens) -> Excerpt:
    """Without what would give the fault away: its comment, its colour and the docstring."""
    source = excerpt.source
    text = re.sub(r'""".*"""', '"""…"""', source.text.replace(f"  {FAULT}", ""))
    marked = excerpt.marked if lens.moment.step else frozenset()
    return Excerpt(source._replace(text=text), excerpt.hidden, marked)


def _line_of(source: Source, text: str) -> int:
    return source.first_line + source.text.partition(text)[0].count("\n")


def _type_for(canvas: Canvas, box: Box, columns: int, lines: int) -> Style:
    """The largest in which so many columns and lines fit, within limits."""
    # A letter is 0.6 of the type's size, in whole pixels.
    by_width = int(box.width * canvas.scale / columns) / 0.6 / canvas.scale
    by_height = int(box.height / lines / LEADING)
    return Style(MONO, max(min(by_width, by_height, LARGEST_TYPE), SMALLEST_TYPE))


def _draw_code(canvas: Canvas, box: Box, excerpt: Excerpt, lens: Lens) -> None:
    source, hidden, marked, faulty = excerpt
    theme, numbers = canvas.theme, excerpt.numbers
    gutter = len(str(len(numbers))) + 2
    columns = listing.width_of(source, hidden) + gutter
    style = _type_for(canvas, box, columns, min(len(numbers), MOST_FITTED_LINES))
    pitch = canvas.width_of("0" * 20, style) / 20
    rows = listing.rows_of(source, hidden, int(box.width / pitch) - gutter)
    height = min(box.height / len(rows), style.size * LEADING)
    if height < style.size * TIGHT_LEADING - 0.01:  # It has to scroll, so it may as well have air.
        height = style.size * LEADING
    # A mistake opens and ends on its faulty line.
    anchors = {faulty} if faulty and (lens.moment.is_end or not lens.moment.step) else marked
    room = max(int(box.height / height + 0.01), 1)
    first = _first_row(
        [number for number, row in enumerate(rows) if row.line in anchors], len(rows), room
    )
    first += canvas.scroll("code", -first, max(len(rows) - room, 0) - first, stride=3)
    widgets.scrollbar(canvas, Box(box.right + 6, box.y, 4, room * height), first, room, len(rows))
    looks = lens.variable_looks_now()
    for row in rows[first : first + room]:
        place = box.take_top(height)
        if row.line in marked or row.line == faulty:
            band = Box(place.x - 8, place.y, place.width + 11, height)
            canvas.fill(band, theme.danger_tint if row.line == faulty else theme.tint)
            canvas.fill(band.take_left(3), theme.accent if row.line in marked else theme.danger)
        margin = place.take_left((gutter - 2) * pitch, 1.5 * pitch)
        if row.is_first:
            canvas.text(str(numbers[row.line]), margin.inset(-1), style, theme.muted, "right")
        _draw_spans(canvas, place, row, style, looks, row.line in marked)


def _draw_spans(
    canvas: Canvas, place: Box, row: Row, style: Style, looks: dict[str, Look], is_marked: bool
) -> None:
    """A variable wears its colour from the board, but only on a marked line."""
    theme, pitch = canvas.theme, canvas.width_of("0" * 20, style) / 20
    for column, text, colour in row.spans:
        span = Box(place.x + column * pitch, place.y, len(text) * pitch, place.height)
        ink = theme.ink if colour == NAME else getattr(theme, colour)
        if colour == NAME and is_marked and text in looks:
            ink = values.draw_plate(canvas, span.inset(0, 0.5), looks[text])
        canvas.text(text, Box(span.x, span.y, 2 * span.width, span.height), style, ink)


def _first_row(marked: list[int], rows: int, room: int) -> int:
    """The top, or else as far down as it goes, so that a loop's lines take turns in place."""
    if not marked or marked[-1] < room:
        return 0
    return max(min(rows - room, marked[0]), marked[-1] + 1 - room)


def _width(window: float, is_split: bool) -> float:
    return min(window * (0.38 if is_split else 0.47), 600)


PANEL = Panel(draw, width=_width)
