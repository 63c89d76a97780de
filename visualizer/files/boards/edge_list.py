"""An edge list: on each line, two names and perhaps a cost, or the name of one vertex."""

import re
from ast import literal_eval

from solver.cost import Cost
from solver.errors import BadInput, quoted
from visualizer.files.boards import columns, preamble
from visualizer.files.boards.collector import FORMS, EdgeCollector, on_line
from visualizer.files.boards.rows import TextRow, has_row_numbers, is_number, names_in
from visualizer.files.numbers import read_cost

# Without a header, a name that matches this is part of some other notation.
OTHER_NOTATION = r"^[(\[#]|:$|^\S+:\s|->|→|--|^[-=>]$|[{};\t]|^\w+,\w*$"


def read(rows: list[TextRow], notes: list[str]) -> EdgeCollector:
    collector = EdgeCollector(notes)
    header, rows = preamble.without_title(rows, collector.notes)
    # Gephi writes a cell "Directed" or "Undirected" for each edge.
    words = {row.line: {cell.lower() for cell in row.cells[2:]} for row in rows}
    if header:
        rows = columns.under_header(header, rows, collector.notes)
        collector.is_directed = any("directed" in one for one in words.values())
    else:
        rows = preamble.without_counts(_without_unused_columns(rows, collector.notes), collector)
        _refuse_other_notations(rows)
    for row in rows:
        with on_line(row.line):
            if len(row.cells) == 1:
                collector.add_vertex(row.cells[0])
                continue
            source, end, cost = *row.cells[:2], _cost(row, collector)
            collector.add_edge(source, end, cost, row.line)
            if collector.is_directed and "undirected" in words[row.line]:
                collector.add_edge(end, source, cost, row.line)
    if not collector.edges:
        raise BadInput(f"The file has no edges. {FORMS}")
    return collector


def _cost(row: TextRow, collector: EdgeCollector) -> Cost:
    text = row.cells[2] if len(row.cells) > 2 else "1"
    if not text.startswith("{"):
        return read_cost(text, has_decimal_comma=row.delimiter == ";")
    try:
        attributes = dict(literal_eval(text))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise BadInput(f"{quoted(text)} is not of the form {{'weight': 7}}.") from None
    return columns.cost_among(attributes, collector.notes)


def _without_unused_columns(rows: list[TextRow], notes: list[str]) -> list[TextRow]:
    """The rows without empty columns, tabs that only align, and a first column of row numbers."""
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell} or {0}
    kept = []
    for row in rows:
        cells = [cell for column, cell in enumerate(row.cells) if column in used] or [""]
        filled = [cell for cell in cells if cell]
        may_lack_a_name = len(filled) < 2 or (len(filled) == 2 and is_number(filled[1]))
        if row.delimiter == "\t" and not may_lack_a_name:
            cells = filled
        kept.append(row._replace(cells=cells))
    shifted = [row._replace(cells=row.cells[1:]) for row in kept]
    is_one_too_many = all(
        new.is_edge and not old.is_edge for old, new in zip(kept, shifted, strict=True)
    )
    if rows and is_one_too_many and has_row_numbers(kept):
        notes.append("skipped the first column (row numbers)")
        return shifted
    return kept


def _refuse_other_notations(rows: list[TextRow]) -> None:
    """Refuse the first row that is not an edge or a vertex, or that looks like another notation."""
    names, heads = names_in(rows), {row.cells[0] for row in rows}
    numbered = [row for row in rows if any(map(is_number, row.cells[:2]))]
    # In "p qr", the neighbours q and r are written as one word.
    is_run_together = len(heads) == len(rows) > 2 and all(
        row.cells[-1].isalpha() and heads.issuperset(row.cells[-1]) for row in rows
    )
    for row in rows:
        first, last = row.cells[0], row.cells[-1]
        if len(row.cells) == 1:
            words = re.split(r"[\s,;]+", first)
            is_other_notation = first not in names and not names.isdisjoint(words)
        elif len(row.cells) == 2 and is_number(last):  # As in "A-B 3", or "B 3" without its A.
            is_only_number = numbered == [row] and len(rows) > 2
            is_other_notation = bool(re.search(r"\w ?- ?\w", first)) or is_only_number
        else:
            is_other_notation = len(row.cells) > 3 or (is_run_together and len(last) > 1)
        is_other_notation |= len(row.cells) == 3 and not re.search(r"[\d#{]", last)
        if is_other_notation or any(re.search(OTHER_NOTATION, name) for name in row.cells[:2]):
            raise BadInput(
                f"line {row.line}: An edge is two names and perhaps a cost, not "
                f"{quoted(' '.join(row.cells))}. Put a name with spaces in quotes, and put # "
                f"before any other line. {FORMS}"
            )
