"""Source text as rows of coloured spans, wrapped to a panel's width."""

import textwrap
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from visualizer.model.recording.source import Source

MOST_COLOURED = 50_000  # Characters.
FAULT = "# Wrong"
NAME = "name"  # In place of a colour: a variable, which may have one on the board.


class Row(NamedTuple):
    line: int
    is_first: bool  # A long line wraps onto further rows.
    spans: list[tuple[int, str, str]]  # The column, the text and the name of its colour.


def width_of(source: Source, hidden: frozenset[int]) -> int:
    """The columns that its longest line takes, at half its indentation. The first may wrap."""
    lines = enumerate([*source.text.expandtabs(4).split("\n")[1:], ""], source.first_line + 1)
    return max(
        (len(line) + len(line.lstrip())) // 2 for number, line in lines if number not in hidden
    )


@lru_cache(maxsize=4)
def rows_of(source: Source, hidden: frozenset[int], columns: int) -> list[Row]:
    lines = source.text.expandtabs(4).rstrip().split("\n")
    rows = []
    for number, (line, colours) in enumerate(
        zip(lines, _colours(lines), strict=True), source.first_line
    ):
        if number in hidden:
            continue
        code = line.lstrip()
        offset = indent = len(line) - len(code)
        margin = min(indent // 2, columns // 2)  # Half the indentation leaves room for larger type.
        room = max(columns - margin, 4)
        for piece in textwrap.wrap(code, room, subsequent_indent="  ", break_on_hyphens=False) or [
            ""
        ]:
            text = piece.lstrip()
            offset = max(line.find(text, offset), offset)
            column, spans = margin + len(piece) - len(text), []
            for colour, chars in groupby(
                zip(text, colours[offset:], strict=False), lambda pair: pair[1]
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
        plain = ("accent" if word.isupper() else NAME) if token is Name else "ink"
        colour = next((named[kind] for kind in named if token[: len(kind)] == kind), plain)
        colours[place : place + len(word)] = ["danger" if word == FAULT else colour] * len(word)
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    return [colours[start : start + len(line)] for start, line in zip(starts, lines, strict=False)]
