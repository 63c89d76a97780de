"""The running search's own source, with the lines that did this step's work, and its values."""

import re
from typing import NamedTuple

from solver.graph import route_to
from visualizer.replay.explainers import Explainer
from visualizer.replay.looks import Look
from visualizer.replay.recording.source import (
    Source,
    idle_lines,
    line_of,
    source_of,
    without_comments,
    without_types,
)
from visualizer.replay.recording.variables import Values
from visualizer.replay.stage.picture import Picture, with_code
from visualizer.scene import Scene, Show
from visualizer.session.view import View
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.colours import blend, ink_on
from visualizer.ui.kit.fonts import MONO, TAB, Style
from visualizer.ui.side import Panel, listing, values, wide_width
from visualizer.ui.side.listing import VARIABLE, CodeRow

SMALLEST_TYPE = 12
LARGEST_TYPE = 18
LETTER_WIDTH = 0.6  # In sizes of type.
MOST_FITTED_LINES = 32  # The type shrinks no further for a longer file.
TIGHT_LEADING = 1.18  # The least height of a line, in sizes of type.
ROOMY_LEADING = 1.36
SLIDE_LEADING = 1.7
SLIDE_TYPE = 18.5  # With the larger text of Present, that is 22 pixels at 1280×720.
LEAST_SLIDE_TYPE = 10
LEAST_CODE = 130  # The height that the values must leave to the code.


class Excerpt(NamedTuple):
    source: Source
    hidden: frozenset[int]
    marked: frozenset[int]
    faulty: int | None = None
    word: str = ""  # The word that a slide highlights. Lines without this word are dimmed.

    @property
    def numbers(self) -> dict[int, int]:
        first = self.source.first_line
        lines = range(first, first + self.source.text.rstrip().count("\n") + 1)
        shown = [line for line in lines if line not in self.hidden]
        return {line: number for number, line in enumerate(shown, start=1)}


def draw(canvas: Canvas, box: Box, view: View) -> None:
    picture = with_code(view.pictures)
    explainer = picture.explainer
    assert explainer
    shown = view.values or Values()
    excerpt = _excerpt(picture, explainer, shown.lines)
    if view.pointed.highlight:
        # Give every search the same name, so that two slides differ only in the lines that matter.
        source = excerpt.source._replace(text=re.sub(r"def \w+", "def search", excerpt.source.text))
        excerpt = Excerpt(source, excerpt.hidden, marked=frozenset(), word=view.pointed.word)
    if len(view.pictures) > 1:
        canvas.text(excerpt.source.name, box.take_top(22, 2), TAB)
    is_slide = view.banner and explainer.is_built_in
    if view.controls is None and (explainer.board.is_graph or is_slide):
        _draw_large(canvas, box, excerpt, explainer, shown)
        return
    if shown.output:
        values.draw_output(canvas, box, shown.output)
    if shown.variables or shown.limit:
        # The values shrink, as far as they can, to keep the whole listing in view.
        spare = box.height - len(excerpt.numbers) * SMALLEST_TYPE * TIGHT_LEADING
        room = min(max(spare, values.COMPACT_HEIGHT), box.height - LEAST_CODE)
        values.draw(canvas, box, shown, explainer, room)
    digits = len(str(len(excerpt.numbers)))
    columns = listing.width_of(excerpt.source, excerpt.hidden) + digits + 2
    style = _style_for(canvas, box, columns, min(len(excerpt.numbers), MOST_FITTED_LINES))
    _draw_code(canvas, box, excerpt, explainer, style, digits, shown.near)


def _draw_large(
    canvas: Canvas, box: Box, excerpt: Excerpt, explainer: Explainer, now: Values
) -> None:
    """Draws only the statements, in large type. The row under the graph shows the containers."""
    source = without_comments(excerpt.source)
    excerpt = excerpt._replace(source=source, hidden=excerpt.hidden | idle_lines(source))
    by_width = box.width / listing.width_of(source, excerpt.hidden) / LETTER_WIDTH - 0.4
    by_height = box.height / (len(excerpt.numbers) + 1.5) / TIGHT_LEADING
    size = max(min(SLIDE_TYPE, by_width, by_height), LEAST_SLIDE_TYPE)
    style = Style(MONO, size)
    names = set(re.findall(r"yield .*, (\w+)", explainer.run.source.text)) - {"start", "target"}
    variables = [one for one in now.variables if one.name in names and not one.is_left_over]
    line = "    ".join(f"{one.name} = {one.text}" for one in variables)
    canvas.text(line, box.take_bottom(style.size * ROOMY_LEADING, 2), style, canvas.theme.muted)
    _draw_code(canvas, box, excerpt, explainer, style, digits=0, near=now.near)


def _excerpt(picture: Picture, explainer: Explainer, marked: frozenset[int]) -> Excerpt:
    if picture.walk and picture.walk.links:
        source = without_types(source_of(route_to))
        loop = line_of(source, "while ")
        # The hop that joins two searches is in neither `came_from`, so the loop starts after it.
        is_joining = picture.walk.links == 1 and explainer.meeting()
        lines = [loop - 1] if is_joining else [loop, loop + 1, loop + 2]
        return Excerpt(source=source, hidden=frozenset(), marked=frozenset(lines))
    run = explainer.run
    source = without_types(run.source) if explainer.is_built_in else run.source
    hidden = run.reporting_lines
    if Show.YIELDS in picture.scene.shown:
        source = run.source
        hidden = frozenset()
        if yield_line := run.line(explainer.moment.step):
            marked = marked | {yield_line}
    return Excerpt(source=source, hidden=hidden, marked=marked, faulty=run.faulty_line)


def _style_for(canvas: Canvas, box: Box, columns: int, lines: int) -> Style:
    letter_pixels = int(box.width * canvas.scale / columns)  # A letter takes whole pixels.
    by_width = letter_pixels / LETTER_WIDTH / canvas.scale
    by_height = int(box.height / lines / ROOMY_LEADING)
    return Style(MONO, max(min(by_width, by_height, LARGEST_TYPE), SMALLEST_TYPE))


def _draw_code(
    canvas: Canvas,
    box: Box,
    excerpt: Excerpt,
    explainer: Explainer,
    style: Style,
    digits: int,
    near: int | None,
) -> None:
    """Draws the listing. Line numbers take `digits` columns, and are left out if that is 0."""
    numbers = excerpt.numbers
    gutter = digits + 2 if digits else 0  # The columns before the code.
    column_width = canvas.letter_width(style)
    rows = listing.rows_of(excerpt.source, excerpt.hidden, int(box.width / column_width) - gutter)
    height = _row_height(box, len(rows), style, ROOMY_LEADING if digits else SLIDE_LEADING)
    looks = explainer.variable_looks_now()
    for row in _scroll(canvas, box, rows, height, _lines_to_show(excerpt, explainer, near)):
        place = box.take_top(height)
        is_marked = row.line in excerpt.marked
        is_faulty = row.line == excerpt.faulty
        if is_marked or is_faulty:
            _draw_line_highlight(canvas, place, is_marked=is_marked, is_faulty=is_faulty)
        margin = place.take_left(digits * column_width, 1.5 * column_width if digits else 0)
        if row.is_first and digits:
            number = str(numbers[row.line])
            canvas.text(number, margin.inset(-1), style, canvas.theme.muted, "right")
        if excerpt.word:
            _draw_with_word(canvas, place, row, style, excerpt.word)
        else:
            _draw_spans(canvas, place, row, style, looks, is_marked=is_marked)


def _row_height(box: Box, rows: int, style: Style, leading: float) -> float:
    """A height at which all the rows fit. If they must scroll anyway, a roomy height."""
    fitted = min(box.height / rows, style.size * leading)
    if fitted < style.size * TIGHT_LEADING - 0.01:
        return style.size * ROOMY_LEADING
    return fitted


def _lines_to_show(excerpt: Excerpt, explainer: Explainer, near: int | None) -> frozenset[int]:
    """The lines to keep in view. At its first and last step, a faulty search shows its fault."""
    if excerpt.word:
        lines = enumerate(excerpt.source.text.split("\n"), excerpt.source.first_line)
        return frozenset(number for number, text in lines if excerpt.word in text)
    if excerpt.faulty and (explainer.moment.is_end or explainer.moment.step == 0):
        return frozenset({excerpt.faulty})
    return excerpt.marked or frozenset({near or 0})


def _scroll(
    canvas: Canvas, box: Box, rows: list[CodeRow], height: float, lines: frozenset[int]
) -> list[CodeRow]:
    """Draws the scrollbar, and returns the rows in view. These follow `lines` until a scroll."""
    room = max(int(box.height / height + 0.01), 1)
    wanted = [number for number, row in enumerate(rows) if row.line in lines]
    first = _first_row(wanted, len(rows), room)
    furthest = max(len(rows) - room, 0)
    first += canvas.scroll("code", lowest=-first, highest=furthest - first, stride=3)
    widgets.scrollbar(canvas, Box(box.right + 6, box.y, 4, room * height), first, room, len(rows))
    return rows[first : first + room]


def _draw_line_highlight(canvas: Canvas, place: Box, is_marked: bool, is_faulty: bool) -> None:
    theme = canvas.theme
    band = Box(place.x - 8, place.y, place.width + 11, place.height)
    canvas.fill(band, theme.danger_tint if is_faulty else theme.tint)
    canvas.fill(band.take_left(3), theme.accent if is_marked else theme.danger)


def _draw_spans(
    canvas: Canvas, place: Box, row: CodeRow, style: Style, looks: dict[str, Look], is_marked: bool
) -> None:
    """Draws a row's text. On a marked line, a variable has its colour from the board."""
    theme = canvas.theme
    column_width = canvas.letter_width(style)
    for column, text, colour in row.spans:
        span = Box(place.x + column * column_width, place.y, len(text) * column_width, place.height)
        ink = theme.ink if colour == VARIABLE else getattr(theme, colour)
        if colour == VARIABLE and is_marked and text in looks:
            ink = values.draw_name_background(canvas, span.inset(0, 0.5), looks[text])
        canvas.text(text, Box(span.x, span.y, 2 * span.width, span.height), style, ink)


def _draw_with_word(canvas: Canvas, place: Box, row: CodeRow, style: Style, word: str) -> None:
    """Draws a row with `word` highlighted. A row without the word is faint."""
    theme = canvas.theme
    column_width = canvas.letter_width(style)
    line = ""
    for column, text, _ in row.spans:
        line = line.ljust(column) + text
    pieces = re.split(rf"((?<!\w){re.escape(word)}(?!\w))", line)
    ink = theme.ink if len(pieces) > 1 else blend(theme.muted, theme.panel, 0.25)
    for piece in pieces:
        span = place.take_left(len(piece) * column_width)
        if piece == word:
            canvas.rounded(span.inset(-2, 0), theme.accent, 5)
        wide = Box(span.x, span.y, 2 * span.width, span.height)
        canvas.text(piece, wide, style, ink_on(theme.accent) if piece == word else ink)


def _first_row(wanted: list[int], rows: int, room: int) -> int:
    """The row to put at the top, so that the `wanted` rows are in view.

    This is row 0 if possible, and otherwise the latest possible row. The listing then does not
    scroll while the marked line moves through a loop.
    """
    if not wanted or wanted[-1] < room:
        return 0
    return max(min(rows - room, wanted[0]), wanted[-1] + 1 - room)


def _width(window: float, scene: Scene) -> float:
    if scene.board.is_graph and not scene.rival:  # A graph needs less room than the grid does.
        return min(window * 0.52, 680)
    return wide_width(window, scene)


PANEL = Panel(draw, width=_width)
