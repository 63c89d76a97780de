"""Source text as rows of coloured spans, wrapped to a panel's width."""

import textwrap
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from visualizer.replay.recording.source import FAULT, Source

MOST_COLOURED = 50_000  # Characters.
VARIABLE = "name"  # Used in place of a colour, since a variable may take its colour from the board.
# A kind of token in Pygments is a tuple of names, from the general to the particular.
TOKEN_COLOURS = {
    ("Comment",): "muted",
    ("Literal", "String"): "success",
    ("Literal", "Number"): "literal",
    ("Keyword",): "keyword",
    ("Operator", "Word"): "keyword",
}


class Span(NamedTuple):
    column: int
    text: str
    colour: str  # Its name in the theme, or `VARIABLE`.


class CodeRow(NamedTuple):
    line: int  # In the file.
    is_first: bool  # A long line wraps onto further rows.
    spans: list[Span]


def width_of(source: Source, hidden: frozenset[int]) -> int:
    """The longest line's columns, with indentation halved. Line 1 may wrap, so it is skipped."""
    widest = 0
    later_lines = source.text.expandtabs(4).split("\n")[1:]
    for number, line in enumerate(later_lines, start=source.first_line + 1):
        if number not in hidden:
            code = line.lstrip()
            indent = len(line) - len(code)
            widest = max(widest, indent // 2 + len(code))
    return widest


@lru_cache(maxsize=4)
def rows_of(source: Source, hidden: frozenset[int], columns: int) -> list[CodeRow]:
    lines = source.text.expandtabs(4).rstrip().split("\n")
    coloured_lines = zip(lines, _colours(lines), strict=True)
    rows = []
    for number, (line, colours) in enumerate(coloured_lines, start=source.first_line):
        if number not in hidden:
            rows += _wrapped(number, line, colours, columns)
    return rows


def _wrapped(number: int, line: str, colours: list[str], columns: int) -> list[CodeRow]:
    """Wrap one line into rows. An empty line gives one row."""
    code = line.lstrip()
    indent = len(line) - len(code)
    margin = min(indent // 2, columns // 2)  # Half the indentation leaves room for larger type.
    room = max(columns - margin, 4)
    pieces = textwrap.wrap(code, room, subsequent_indent="  ", break_on_hyphens=False)
    rows = []
    offset = indent  # Where in `line` the piece begins.
    for piece in pieces or [""]:
        text = piece.lstrip()
        offset = max(line.find(text, offset), offset)
        column = margin + len(piece) - len(text)
        spans = _spans(text, colours[offset : offset + len(text)], column)
        rows.append(CodeRow(line=number, is_first=offset == indent, spans=spans))
        offset += len(text)
    return rows


def _spans(text: str, colours: list[str], column: int) -> list[Span]:
    spans = []
    start = 0
    for colour, alike in groupby(colours):
        end = start + len(list(alike))
        spans.append(Span(column=column + start, text=text[start:end], colour=colour))
        start = end
    return spans


def _colours(lines: list[str]) -> list[list[str]]:
    from pygments.lexers.python import PythonLexer  # Kept out of start-up.

    text = "\n".join(lines) + "\n"
    colours = ["ink"] * len(text)
    for place, token, word in PythonLexer().get_tokens_unprocessed(text[:MOST_COLOURED]):
        colours[place : place + len(word)] = [_colour_of(token, word)] * len(word)
    by_line = []
    start = 0
    for line in lines:
        by_line.append(colours[start : start + len(line)])
        start += len(line) + 1
    return by_line


def _colour_of(token: tuple[str, ...], word: str) -> str:
    if word == FAULT:
        return "danger"
    if token == ("Name",):
        return "accent" if word.isupper() else VARIABLE
    for kind, colour in TOKEN_COLOURS.items():
        if token[: len(kind)] == kind:
            return colour
    return "ink"
