"""Reads a graph from a list of edges, as people type it or a spreadsheet saves it."""

import csv
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from solver.errors import BadInput, quoted
from solver.named_graph import MOST_EDGES, GraphBuilder, MayBeDirected, NamedGraph
from visualizer.files.numbers import read_cost
from visualizer.files.text import read_text

EDGE_LIST_SUFFIXES = (".csv", ".tsv", ".txt", ".edges", ".edgelist")
MOST_MEGABYTES = 2
MOST_LINES = 4 * MOST_EDGES  # That hold anything. An edge may be given more than once.
# What a header row may call each of the three columns.
HEADINGS = (
    r"from|source|src|start|origin|tail|(node|vertex|name|person|city)[ _]?[1a]",
    r"to|target|dst|dest|destination|end|head|(node|vertex|name|person|city)[ _]?[2b]",
    r"(cost|weight|distance|length|time|minutes|km)\b.*",
)
SPREADSHEET_ERRORS = r"#(N/A|DIV/0!|REF!|VALUE!|NAME\?|NUM!|NULL!)"


class EdgeRow(NamedTuple):
    """A line that holds something."""

    line: int
    cells: list[str]


def is_edge_list(path: Path) -> bool:
    """Whether a file is meant as an edge list. A scene that an editor saved as .txt is not."""
    if path.suffix.lower() != ".txt":
        return path.suffix.lower() in EDGE_LIST_SUFFIXES
    try:
        return not re.search(r"(?im)^\s*target\s*=", read_text(path, MOST_MEGABYTES))
    except BadInput:
        return False


def read_edge_list(path: Path, is_directed: bool) -> NamedGraph:
    """The graph that a file lists. Any message begins with the file's name."""
    try:
        return _graph(_edge_rows(_rows(read_text(path, MOST_MEGABYTES)), is_directed), is_directed)
    except BadInput as error:
        raise type(error)(f"{path.name or path}: {error}") from None


def _graph(rows: list[EdgeRow], is_directed: bool) -> NamedGraph:
    builder = GraphBuilder(is_directed)
    numbered = [cells for _, cells in rows if any(map(_is_number, cells[:2]))]
    for line, cells in rows:
        try:
            has_lost_a_name = numbered == [cells] and len(cells) == 2 < len(rows)
            if len(cells) not in (2, 3) or has_lost_a_name or _is_another_notation(cells):
                raise BadInput(
                    f"An edge is two names and perhaps a cost, not {quoted(' '.join(cells))}. "
                    "Write each as in A, B, 4, and put a name with spaces in quotes."
                )
            source, end, *cost = cells
            builder.add_edge(source, end, *map(read_cost, cost))
        except BadInput as error:
            raise type(error)(f"line {line}: {error}") from None
    return builder.graph()


def _is_another_notation(cells: list[str]) -> bool:
    """Whether a row is written as A -> B, A-B 3, A: B C or (A, B)."""
    has_a_sign = re.search(r"^\(|^\S+:(\s|$)|->|→|\s-+\s|[{}]", " ".join(cells))
    is_hyphened = len(cells) == 2 and re.fullmatch(r"\w+-\w+", cells[0]) and _is_number(cells[1])
    return bool(has_a_sign or is_hyphened)


def _rows(text: str) -> list[EdgeRow]:
    """The cells of each line, without comments, and without empty rows and columns."""
    text = re.sub("[“”„]", '"', text)
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MOST_LINES:
        raise BadInput(f"A graph can have at most {MOST_EDGES:,} edges.")
    lines = [(number, _without_comment(line)) for number, line in lines]
    lines = [(number, line) for number, line in lines if line.strip(" \t,;")]
    delimiter = _delimiter([line for _, line in lines])
    rows = []
    for number, line in lines:
        try:
            rows.append(EdgeRow(number, _cells(line, delimiter)))
        except csv.Error:
            raise BadInput(f"line {number}: It is too long to be an edge.") from None
    return _without_empty_columns([row for row in rows if row.cells])


def _without_empty_columns(rows: list[EdgeRow]) -> list[EdgeRow]:
    used = {column for _, cells in rows for column, cell in enumerate(cells) if cell}
    return [
        EdgeRow(line, [cell for n, cell in enumerate(cells) if n in used]) for line, cells in rows
    ]


def _without_comment(line: str) -> str:
    """A line up to any # that begins a word outside quotes. So C# is a name."""
    if re.match(r'\s*"#.*"[,;\s]*$', line) and line.count('"') == 2:  # As a spreadsheet saves one.
        return ""
    outside_quotes = re.sub(r'"[^"]*"', lambda name: "x" * len(name[0]), line)
    comment = re.search(rf"(?<![^\s,;])(?!{SPREADSHEET_ERRORS})#", outside_quotes)
    return line[: comment.start()] if comment else line


def _delimiter(lines: list[str]) -> str:
    """The first of a semicolon, a tab and a comma that half the lines have, or else a space."""
    bare = [re.sub(r'"[^"]*"', "x", line).strip() for line in lines]
    for delimiter in (";", "\t", ","):
        parts = rf"[^,;\s] *{delimiter}"
        if 2 * sum(bool(re.search(parts, line)) for line in bare) >= len(bare):
            return delimiter
    return " "


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter != "\t":
        line = re.sub(r"\s", " ", line).strip()
    elif re.fullmatch(r"[^\t]+\t+(?!\d+\s*$)[^\t]+(\t+[\d.,]+)?\s*|\d+(\t+\d+){1,2}\s*", line):
        line = re.sub(r"\t+", "\t", line)  # It is a whole edge, so its tabs only line it up.
    [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    cells = [re.sub(r"^'(.+)'$", r"\1", cell.strip()) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _edge_rows(rows: list[EdgeRow], is_directed: bool) -> list[EdgeRow]:
    """The rows under any title and header, each with its cells in the order of an edge."""
    for number, header in enumerate(rows[:10]):
        if columns := _columns_named(header.cells):
            below = rows[number + 1 :]
            _check_other_columns(header, columns, below, is_directed)
            width = max(len(header.cells), 3)
            return [EdgeRow(line, _picked(cells, columns, width)) for line, cells in below]
    while len(rows) > 1 and _is_heading(rows[0], rows[1:]):
        del rows[0]
    return rows


def _check_other_columns(
    header: EdgeRow, columns: list[int], below: list[EdgeRow], is_directed: bool
) -> None:
    """Refuse a header that may be an edge, or under which something that matters would be lost."""
    if len(header.cells) == 2 and any(set(header.cells) & set(row.cells) for row in below):
        raise _in_doubt(header)
    for column, heading in enumerate(header.cells):
        values = {cell.lower() for row in below for cell in row.cells[column : column + 1]}
        if column in columns or not values:
            continue
        if values == {"directed"} and not is_directed:
            raise MayBeDirected(f"Its column {quoted(heading)} says that the edges are directed.")
        if len(columns) < 3 and heading.lower() not in ("", "id") and all(map(_is_number, values)):
            raise BadInput(
                f"line {header.line}: If {quoted(heading)} holds the costs, call it cost. "
                "If not, delete that column."
            )


def _in_doubt(row: EdgeRow) -> BadInput:
    return BadInput(
        f"line {row.line}: {quoted(' '.join(row.cells))} could be a heading or an edge. If it is a "
        "heading, put # before it. If it is an edge, add a first line that says from and to."
    )


def _columns_named(cells: list[str]) -> list[int]:
    """If a row is a header, which columns hold the two names and the cost."""
    found = []
    for heading in HEADINGS:
        places = [n for n, cell in enumerate(cells) if re.fullmatch(heading, cell, re.IGNORECASE)]
        found.append(places[:1])
    source, end, cost = found
    if not source or not end or any(_is_number(cell) for cell in cells):
        return []
    if len(cells) <= 3 and not cost:  # A third column is the cost, whatever it is called.
        return [*source, *end, *sorted({0, 1, 2} - {*source, *end})] if cells[0] else source + end
    return source + end + cost


def _picked(cells: list[str], columns: list[int], width: int) -> list[str]:
    """The cells in some columns. A row that does not fit them is left whole, to be refused."""
    if len(cells) <= max(columns[:2]) or len(cells) > width:
        return cells
    source, end, *cost = (cells[column] if column < len(cells) else "" for column in columns)
    return [source, end, *filter(None, cost)]


def _is_heading(row: EdgeRow, below: list[EdgeRow]) -> bool:
    """Whether the first row is a title, or a header in words of its own."""
    cells = row.cells
    names = {name for other in below for name in other.cells[:2] if len(other.cells) in (2, 3)}
    if _is_another_notation(cells) and _is_another_notation(below[0].cells):
        return False
    if len(cells) == 1:
        return cells[0] not in names and not _is_number(cells[0])
    is_joined = not names.isdisjoint(cells[:2])
    is_set_apart = below[0].line > row.line + 1
    if len(cells) > 3:  # It may be an edge whose names have spaces.
        return is_set_apart or (not _is_number(cells[-1]) and len(below[0].cells) <= 3)
    if len(cells) == 3 and not _is_number(cells[2]):
        return not is_joined or cells == ["u", "v", "w"]
    if cells[0].isdecimal() and cells[1:] == [str(len(below))] and int(cells[0]) >= len(names) > 2:
        if all(len(other.cells) == 3 for other in below):
            return True  # It counts the vertices and the edges, as in a contest.
        raise _in_doubt(row)
    # It could be an edge. It is in doubt only if it is cut off from the rest, and unlike them.
    is_wordy = max(map(len, cells[:2])) > max(map(len, names), default=99) + 1
    styles = set(map(_style_of, names))
    is_odd = any(len(cell) > 2 and _style_of(cell) not in styles for cell in cells[:2])
    if is_joined or not (is_wordy or is_odd):
        return False
    if is_set_apart or all(len(other.cells) != len(cells) for other in below):
        return True
    raise _in_doubt(row)


def _style_of(name: str) -> str:
    """Whether a name begins with a capital, a small letter or a digit, as Unicode classes it."""
    return unicodedata.category(name[:1] or " ")


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+−]?[\d.,]*\d[\d.,]*(/\d+)?", cell))
