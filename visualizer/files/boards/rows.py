"""Splits a text into lines without comments, and those lines into cells."""

import csv
import re
from typing import NamedTuple

from solver.errors import BadInput
from solver.named_graph import MOST_EDGES
from visualizer.words import count

MOST_LINES = 4 * MOST_EDGES  # An edge may be given more than once.
LONGEST_LINE = 25_000  # Characters: enough for the labels of the largest matrix.
SPREADSHEET_ERROR = r"#(N/A|DIV/0!|REF!|VALUE!|NAME\?|NUM!|NULL!)"
COMMENT = rf"(?<![^\s,;])(?!{SPREADSHEET_ERROR})#"
# Where a name may hold spaces, it may also hold a #, as in "Pier #2". So a comment must come after
# the first cell, and must either follow a number or begin with "# ".
COMMENT_AFTER_CELLS = r"(?<=[\s,;])#(?=\s|$)|(?<=\d\s)#(?![A-Z\d])"


class TextRow(NamedTuple):
    line: int
    cells: list[str]
    delimiter: str
    width: int  # The number of cells, including empty cells at the end, which `cells` leaves out.

    @property
    def is_edge(self) -> bool:
        has_cost = len(self.cells) == 3 and (is_number(self.cells[2]) or "{" in self.cells[2])
        return len(self.cells) == 2 or has_cost


def lines_of(text: str) -> tuple[dict[int, str], list[str]]:
    """The lines that are neither empty nor comments, by number, and a note about the comments."""
    numbered = enumerate(re.sub("[“”„]", '"', text).split("\n"), 1)
    lines = {number: line for number, line in numbered if line.strip(" \xa0")}
    if len(lines) > MOST_LINES:
        raise BadInput(f"A graph can have at most {MOST_EDGES:,} edges.")
    kept = {}
    for number, line in lines.items():
        if len(line) > LONGEST_LINE:
            raise BadInput(f"line {number}: The line has over {LONGEST_LINE:,} characters.")
        if re.search(r'(^|[,;\s])"[^"]*$', line) and line.count('"') == 1 and "#" not in line:
            raise BadInput(f"line {number}: A name in quotes does not end on its line.")
        if not re.match(rf'\s*({COMMENT}|"#[^"]*"[,;\s]*$)', line):
            kept[number] = line
    comments = len(lines) - len(kept)
    return kept, [f"skipped {count(comments, 'line')} of comments"] if comments else []


def rows_of(lines: dict[int, str], notes: list[str]) -> list[TextRow]:
    """The cells of each line. Adds to `notes` if a line ends in a comment."""
    delimiter = _delimiter(list(lines.values()))
    cut = {number: without_comment(line, delimiter) for number, line in lines.items()}
    if commented := [number for number in lines if cut[number] != lines[number]]:
        notes.append(f"skipped {count(len(commented), 'comment')}, from line {commented[0]}")
    rows = []
    for number, line in cut.items():
        cells = cells_of(line, delimiter)
        filled = max((column for column, cell in enumerate(cells) if cell), default=0)
        rows.append(TextRow(number, cells[: filled + 1], delimiter, width=len(cells)))
    return rows


def _without_quotes(line: str) -> str:
    return re.sub(r'"[^"]*"|\{[^{}]*\}', lambda quoted: "x" * len(quoted[0]), line)


def _delimiter(lines: list[str]) -> str:
    """Return the delimiter that most lines contain, or a space if few lines have a delimiter."""
    bare = [_without_quotes(without_comment(line, " ")).strip() for line in lines]
    bare = [line for line in bare if re.search(r"[\s,;]", line) and line.strip(",;")]
    with_mark = {mark: sum(mark in line for line in bare) for mark in ";\t,"}
    # A comma loses a tie, since it may be part of a name or a number.
    best = max(with_mark, key=with_mark.__getitem__)
    return best if with_mark[best] > 1 or 2 * with_mark[best] >= len(bare) else " "


def without_comment(line: str, delimiter: str) -> str:
    bare = _without_quotes(line)
    if delimiter == " ":
        comment = re.search(rf"{COMMENT}(?!\d)", bare)
    else:
        comment = re.compile(COMMENT_AFTER_CELLS).search(bare, max(bare.find(delimiter), 0))
        if comment and re.search(rf"{delimiter} ?[\d.]+$", bare[comment.end() :].rstrip()):
            return line  # A cost follows, so the # is part of a name.
    return line[: comment.start()] if comment else line


def cells_of(line: str, delimiter: str) -> list[str]:
    """Cells without their quotes. The attributes that networkx writes in braces are one cell."""
    line = re.sub(r"\{[^{}]*\}\s*$", lambda braces: f'"{braces[0].strip()}"', line)
    line = line if delimiter == "\t" else re.sub(r"\s", " ", line).strip()
    [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [re.sub(r"^'(.+)'$", r"\1", cell.strip()) for cell in cells] or [""]


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+|/\d+)?", cell))


def names_in(rows: list[TextRow]) -> set[str]:
    return {name for row in rows if row.is_edge for name in row.cells[:2]}


def has_row_numbers(rows: list[TextRow]) -> bool:
    firsts = [row.cells[0] for row in rows]
    return any(firsts == [str(first + n) for n in range(len(rows))] for first in (0, 1))
