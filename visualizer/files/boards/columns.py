"""Finds the columns of an edge list from its header."""

import re
from collections.abc import Sequence

from solver.cost import Cost
from solver.errors import BadInput, quoted
from visualizer.files.boards.rows import TextRow, is_number
from visualizer.files.numbers import read_cost

VERTEX = r"(node|vertex|name|person|city)[ _]?"
SOURCE = rf"from|source|src|start|origin|tail|u|{VERTEX}[1a]"
END = rf"to|target|dst|dest|destination|end|head|v|{VERTEX}[2b]"
COSTS = (r"(cost|weight)\b.*", r"(distance|length|km)\b.*", r"(time|minutes)\b.*")  # Best first.
NEVER_A_COST = r"|#|(edge[ _]?)?id|index|key|no\.?|label|name|unnamed: 0"


def find(pattern: str, headings: Sequence[str]) -> int | None:
    matches = (n for n, heading in enumerate(headings) if re.fullmatch(pattern, heading, re.I))
    return next(matches, None)


def cost_column(headings: Sequence[str]) -> int | None:
    columns = (find(pattern, headings) for pattern in COSTS)
    return next((column for column in columns if column is not None), None)


def is_header(cells: list[str]) -> bool:
    """Whether a row has headings for both ends of an edge. "u v" is an edge in many textbooks."""
    names_both_ends = find(SOURCE, cells) is not None and find(END, cells) is not None
    return names_both_ends and not any(map(is_number, cells)) and sorted(cells) != ["u", "v"]


def under_header(header: TextRow, rows: list[TextRow], notes: list[str]) -> list[TextRow]:
    """Reorder each row's cells as source, end and cost. Add any skipped column to `notes`."""
    headings = header.cells + ["cost"] * (len(header.cells) == 2)
    source, end, cost = find(SOURCE, headings), find(END, headings), cost_column(headings)
    for column, heading in enumerate(headings):
        values = {cell for row in rows for cell in row.cells[column : column + 1] if cell}
        if column in (source, end, cost) or values <= {"Directed", "Undirected"}:
            continue
        may_be_cost = any(map(is_number, values)) and find(NEVER_A_COST, [heading]) is None
        if cost is None and may_be_cost and len(headings) == 3:
            cost = column
        elif cost is None and may_be_cost:
            advice = "holds the costs, call it cost. If not, delete that column."
            raise BadInput(f"line {header.line}: If {quoted(heading)} {advice}")
        else:
            notes.append(f"skipped the column {quoted(heading) if heading else 'with no heading'}")
    picked = []
    for row in rows:
        if len(row.cells) > len(headings):
            raise BadInput(f"line {row.line}: The line has more cells than the header has.")
        by_column = dict[int | None, str](enumerate(row.cells))
        cells = [by_column.get(column, "") for column in (source, end, cost)]
        picked.append(row._replace(cells=cells[: 3 if cells[2] else 2 if cells[1] else 1]))
    return picked


def cost_among(attributes: dict[object, object], notes: list[str]) -> Cost:
    """The cost in an edge's attributes, from networkx. Adds skipped attributes to `notes`."""
    values = {str(name): str(value) for name, value in attributes.items()}
    column = cost_column(list(values))
    cost = "1" if column is None else values.pop(list(values)[column])
    for name in values:
        if (note := f"skipped the attribute {quoted(name)}") not in notes and len(notes) < 10:
            notes.append(note)
    return read_cost(cost)
