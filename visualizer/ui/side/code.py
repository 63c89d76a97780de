"""The running search's own source, coloured, with the current line kept in view."""

import textwrap
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from visualizer.model.lenses import Lens
from visualizer.model.recording.run import Source
from visualizer.model.scene import Show
from visualizer.model.view import View
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import MONO, TAB, Style
from visualizer.ui.side import Panel

COLUMNS = 63  # The searches are written to fit.
MOST_COLOURED = 50_000  # Characters.
FAULT = "# Wrong"


class Row(NamedTuple):
    line: int
    is_first: bool  # A long line wraps onto further rows.
    spans: list[tuple[int, str, str]]  # The column, the text and the name of its colour.


def draw(canvas: Canvas, box: Box, view: View, lens: Lens) -> None:
    # A mistake's code is the one to read, whichever pane it is in.
    lenses = (picture.lens for picture in view.pictures)
    moment = next((one for one in lenses if one and one.run.search.fault), lens).moment
    theme, run, source, box = canvas.theme, moment.run, moment.run.source, box.inset()
    if len(view.pictures) > 1:
        canvas.text(source.name, box.take_top(24, 4), TAB)
    pixels = int((box.width - 22) / COLUMNS / 0.6 * canvas.scale)
    style = Style(MONO, max(min(pixels / canvas.scale, 15), 12))
    pitch, row_height = canvas.width_of("0" * 20, style) / 20, style.size * 1.42
    gutter = pitch * (len(str(source.first_line + source.text.count("\n"))) + 1)
    rows = _rows(source, int((box.width - gutter) / pitch))
    current, faulty = run.line(moment.step), _faulty_line(source) if run.search.fault else None
    # A mistake opens and ends on its faulty line.
    anchor = faulty if faulty and (moment.is_end or not moment.step) else current
    room = max(int(box.height / row_height), 1)
    first = _first_row(rows, anchor, room)
    first += canvas.scroll("code", -first, max(len(rows) - room, 0) - first, stride=3)
    for row in rows[first : first + room]:
        place = box.take_top(row_height)
        if row.line in (current, faulty):
            is_fault = row.line == faulty
            canvas.fill(place.inset(-8), theme.danger_tint if is_fault else theme.tint)
            bar = theme.accent if row.line == current else theme.danger
            canvas.fill(place.inset(-8).take_left(3), bar)
        numbers = place.take_left(gutter - pitch, pitch)
        if row.is_first:
            canvas.text(str(row.line), numbers.inset(-1), style, theme.muted, "right")
        for column, text, colour in row.spans:
            span = Box(place.x + column * pitch, place.y, len(text) * pitch * 2, place.height)
            canvas.text(text, span, style, getattr(theme, colour))


def _first_row(rows: list[Row], line: int | None, room: int) -> int:
    """Moves most of a panel at a time, so that a loop's lines can take turns without scrolling."""
    marked = next((number for number, row in enumerate(rows) if row.line == line), 0)
    jump = max(room * 2 // 3, 1)
    return max(min(-(-max(marked + 3 - room, 0) // jump) * jump, len(rows) - room, marked), 0)


def _faulty_line(source: Source) -> int:
    return source.first_line + source.text.partition(FAULT)[0].count("\n")


@lru_cache(maxsize=4)
def _rows(source: Source, columns: int) -> list[Row]:
    lines = source.text.expandtabs(4).rstrip().split("\n")
    rows = []
    for number, (line, colours) in enumerate(
        zip(lines, _colours(lines), strict=True), source.first_line
    ):
        code = line.lstrip()
        indent = len(line) - len(code)
        # In a narrow panel, half the indentation leaves room for the code itself.
        margin = min(indent if columns >= COLUMNS - 3 else indent // 2, columns // 2)
        room = max(columns - margin, 4)
        pieces = textwrap.wrap(code, room, subsequent_indent="  ", break_on_hyphens=False) or [""]
        offset = indent
        for piece in pieces:
            text = piece.lstrip()
            offset = max(line.find(text, offset), offset)
            column, spans = margin + len(piece) - len(text), []
            for colour, chars in groupby(
                zip(text, colours[offset:], strict=False), key=lambda pair: pair[1]
            ):
                span = "".join(char for char, _ in chars)
                spans.append((column, span, colour))
                column += len(span)
            rows.append(Row(number, offset == indent, spans))
            offset += len(text)
    return rows


def _colours(lines: list[str]) -> list[list[str]]:
    """For each character, the name of its colour in the theme."""
    from pygments.lexers.python import PythonLexer  # Kept out of start-up.
    from pygments.token import Comment, Keyword, Name, Number, Operator, String

    named = {Comment: "muted", String: "success", Number: "literal"}
    named |= {Keyword: "keyword", Operator.Word: "keyword"}
    text = "\n".join(lines) + "\n"
    colours = ["ink"] * len(text)
    for place, token, word in PythonLexer().get_tokens_unprocessed(text[:MOST_COLOURED]):
        plain = "accent" if token is Name and word.isupper() else "ink"
        colour = next((named[kind] for kind in named if token[: len(kind)] == kind), plain)
        colours[place : place + len(word)] = ["danger" if word == FAULT else colour] * len(word)
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    return [colours[start : start + len(line)] for start, line in zip(starts, lines, strict=False)]


def _width(window: float, is_split: bool) -> float:
    return min(window * (0.38 if is_split else 0.47), 580)


PANEL = Panel(Show.CODE, lambda lens: "Code", _width, draw)
