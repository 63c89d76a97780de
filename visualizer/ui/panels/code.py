"""The running search's own source, coloured, with the current line kept in view."""

import io
import keyword
import textwrap
import tokenize
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from visualizer.model.lenses import Lens
from visualizer.model.run import Source
from visualizer.model.session import Session
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BOLD, MONO, Style

COLUMNS = 63  # The searches are written to fit.
MOST_COLOURED = 50_000  # Characters.
FAULT = "# Wrong"


class Row(NamedTuple):
    line: int
    is_first: bool  # A long line wraps onto further rows.
    spans: list[tuple[int, str, str]]  # The column, the text and the name of its colour.


def draw(canvas: Canvas, session: Session, lens: Lens, box: Box, titled: bool) -> None:
    theme, moment, box = canvas.theme, lens.moment, box.inset()
    run, source = moment.run, moment.run.source
    if titled:
        canvas.text(source.name, box.take_top(24, 4), Style(BOLD, 14.5))
    style = Style(
        MONO, max(min(int((box.width - 22) / COLUMNS / 0.6 * canvas.scale) / canvas.scale, 15), 12)
    )
    pitch, row_height = canvas.width_of("0" * 20, style) / 20, style.size * 1.42
    gutter = pitch * (len(str(source.first_line + source.text.count("\n"))) + 1)
    rows = _rows(source, int((box.width - gutter) / pitch))
    current, faulty = run.line(moment.step), _faulty_line(source) if run.search.fault else None
    # A mistake opens and ends on its faulty line.
    anchor = faulty if faulty and (moment.is_end or not moment.step) else current
    room = max(int(box.height / row_height), 1)
    first = _first_row(rows, anchor, room) + session.code_scroll
    first = max(min(first, len(rows) - room), 0)
    canvas.code_scroll = first - _first_row(rows, anchor, room)
    for row in rows[first : first + room]:
        place = box.take_top(row_height)
        if row.line in (current, faulty):
            is_fault = row.line == faulty
            canvas.fill(place.inset(-8), theme.danger_tint if is_fault else theme.tint)
            canvas.fill(
                place.inset(-8).take_left(3), theme.accent if row.line == current else theme.danger
            )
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
        pieces = textwrap.wrap(
            code, max(columns - margin, 4), subsequent_indent="  ", break_on_hyphens=False
        ) or [""]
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
    colours = [["ink"] * len(line) for line in lines]
    text = io.StringIO("\n".join(lines)[:MOST_COLOURED])
    with suppress(tokenize.TokenError, SyntaxError, IndexError):  # A learner's file may not parse.
        for token in tokenize.generate_tokens(text.readline):
            if colour := _colour_of(token):
                for row in range(token.start[0], token.end[0] + 1):
                    line = colours[row - 1]
                    first = token.start[1] if row == token.start[0] else 0
                    last = min(token.end[1], len(line)) if row == token.end[0] else len(line)
                    line[first:last] = [colour] * (last - first)
    return colours


def _colour_of(token: tokenize.TokenInfo) -> str | None:
    if token.type == tokenize.COMMENT:
        return "danger" if token.string == FAULT else "muted"
    if token.type == tokenize.STRING:
        return "success"
    if token.type == tokenize.NUMBER:
        return "literal"
    if token.type == tokenize.NAME:
        return (
            "keyword"
            if keyword.iskeyword(token.string)
            else "accent"
            if token.string.isupper()
            else None
        )
    return None
