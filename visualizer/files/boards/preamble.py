"""What may come before the first edge of an edge list: a title, a header, and counts."""

import re

from solver.errors import BadInput, quoted
from visualizer.files.boards import columns
from visualizer.files.boards.collector import EdgeCollector
from visualizer.files.boards.rows import TextRow, has_row_numbers, is_number, names_in

MOST_TITLE_LINES = 5


def without_title(rows: list[TextRow], notes: list[str]) -> tuple[TextRow | None, list[TextRow]]:
    """The header, if there is one that names the columns, and the rows that follow."""
    for _ in rows[1 : MOST_TITLE_LINES + 1]:
        row, *below = rows
        is_indexed = columns.find(columns.NEVER_A_COST, row.cells[:1]) == 0
        if not columns.is_header(row.cells) and is_indexed:
            if columns.find("label|name", row.cells[1:2]) == 0:
                raise BadInput(f"line {row.line}: This is a table of vertices, with no edges.")
            if len(row.cells) > 2 and has_row_numbers(below):
                row = row._replace(cells=[row.cells[0], "from", "to", *row.cells[3:]])
        if columns.is_header(row.cells):
            if row.is_edge and names_in(below).intersection(row.cells):
                raise _ambiguous(row, "a header")
            notes.append(f"skipped line {row.line} (a header)")
            return row, below
        if not _is_title(row, below):
            break
        notes.append(f"skipped line {row.line} (a title or a header)")
        rows = below
    return None, rows


def _is_title(row: TextRow, below: list[TextRow]) -> bool:
    names = names_in(below)
    shared = names.intersection([*row.cells, *row.cells[0].split()])
    has_header = columns.is_header(below[0].cells)
    has_gap = below[0].line > row.line + 1
    if row.is_edge:
        if has_header and has_gap and not below[0].is_edge and not shared:
            return True
        if names and names.isdisjoint(row.cells[:2]) and _look_unlike_names(row.cells[:2], names):
            raise _ambiguous(row, "a title")
        return False
    if len(row.cells) == 1 and (is_number(row.cells[0]) or row.cells[0] in names):
        return False
    if has_header or has_gap:
        return bool(names or has_header) and len(shared) < 2
    if len(row.cells) == 1 and names and " " not in row.cells[0]:
        raise _ambiguous(row, "a title", "a vertex")
    ends_in_a_cost = len(row.cells) > 1 and re.search(r"[\d#]", row.cells[-1])
    return bool(names) and not shared and not ends_in_a_cost


def _look_unlike_names(pair: list[str], names: set[str]) -> bool:
    """Whether two names are much longer than all the others, or begin in another way."""
    if all(map(is_number, names)):
        return not any(map(is_number, pair))
    capitals = {name[:1].isupper() for name in names}
    is_odd = any(len(name) > 2 and name[0].isupper() not in capitals for name in pair)
    return is_odd or max(map(len, pair)) > max(map(len, names)) + 1


def _ambiguous(row: TextRow, what: str, other: str = "an edge") -> BadInput:
    return BadInput(
        f"line {row.line}: {quoted(' '.join(row.cells))} could be {what} or {other}. If it is "
        f"{what}, put # before it. If not, add a first line with the headings from, to and cost."
    )


def without_counts(rows: list[TextRow], collector: EdgeCollector) -> list[TextRow]:
    """The rows under the counts of vertices and edges, if there are counts and they are right."""
    top = rows[:2] if [len(row.cells) for row in rows[:2]] == [1, 1] else rows[:1]
    cells = [cell for row in top for cell in row.cells]
    below = rows[len(top) :]
    if not below or not all(re.fullmatch(r"\d{1,8}", cell) for cell in cells):
        return rows
    counts, names = list(map(int, cells)), names_in(below)
    numbers = [int(name) for name in names if re.fullmatch(r"\d{1,8}", name)]
    least = max([len(names), *numbers])  # The fewest vertices that a count may give.
    if top[0].is_edge:
        if not _may_be_counts(counts, least, len(below), is_joined=not names.isdisjoint(cells)):
            return rows
        if counts[1:] != [len(below)] or any(len(row.cells) != 3 for row in below):
            raise _ambiguous(top[0], "a line of counts")
    elif len(counts) > 2:
        return rows
    first = 0 if 0 in numbers else 1
    # Numbered vertices may have no edge, and then only the count shows that they are there.
    is_numbered = len(counts) == 2 and len(numbers) == len(names) < counts[0]
    counted = range(first, first + counts[0]) if is_numbered else range(0)
    agreeing = [[len(names)], [len(below)], [len(names), len(below)]]
    if is_numbered and all(number in counted for number in numbers):
        agreeing.append([counts[0], len(below)])
    if counts not in agreeing:
        found = f"{len(names):,} vertices and {len(below):,} edges"
        raise BadInput(f"line {top[0].line}: The counts do not agree with the {found} below.")
    lines = " and line ".join(str(row.line) for row in top)
    collector.notes.append(f"skipped line {lines} (counts)")
    for number in counted:
        collector.add_vertex(str(number))
    return below


def _may_be_counts(counts: list[int], least: int, lines: int, is_joined: bool) -> bool:
    if len(counts) == 3:  # In a contest, the third number is the start.
        return counts[0] - least in (0, 1) and counts[1] == lines > counts[0]
    vertices, edges = counts
    has_a_question = edges == lines - 1 > 2  # As in a contest, the last line asks for a route.
    is_miscounted = not is_joined and vertices <= least + 1 and 2 * edges > lines > 2
    if vertices >= least > 2 and (edges == lines or has_a_question or is_miscounted):
        return True
    return vertices == lines and edges - least in (0, 1) and least > 2  # The edges come first.
