"""An adjacency list, as in `A: B C`, and an adjacency matrix."""

import re
from collections.abc import Iterator

from solver.errors import BadInput, quoted
from visualizer.files.boards import columns
from visualizer.files.boards.collector import FORMS, EdgeCollector, on_line
from visualizer.files.boards.rows import TextRow, cells_of, is_number, without_comment
from visualizer.files.numbers import read_cost

LIST_LINE = re.compile(r"[^:,;\t{]+:[^:]*")


def looks_like_a_list(lines: dict[int, str]) -> bool:
    return 2 * sum(bool(LIST_LINE.fullmatch(line)) for line in lines.values()) > len(lines)


def read_list(lines: dict[int, str], notes: list[str]) -> EdgeCollector:
    """The graph is directed if some edges are listed at both of their ends, and others are not."""
    collector = EdgeCollector(notes)
    heads = {number: cells_of(line.split(":")[0], ",")[0] for number, line in lines.items()}
    vertices = set(heads.values())
    has_spaces = any(" " in name for name in vertices)
    has_numbers = any(map(is_number, vertices))
    for number, line in lines.items():
        with on_line(number):
            if not LIST_LINE.fullmatch(line):
                raise BadInput(f"In an adjacency list, a line is as A: B C, not {quoted(line)}.")
            collector.add_vertex(heads[number])
            rest = line.partition(":")[2].strip()
            if (cut := without_comment(rest, "," if "," in rest or has_spaces else " ")) != rest:
                collector.notes.append(f"skipped a comment on line {number}")
            delimiter = "," if "," in cut or cut in vertices else " "
            for name in filter(None, cells_of(cut, delimiter) if cut else []):
                is_doubtful = re.search(r"[:;=(){}\[\]>]|^\W+$", name) or (
                    has_spaces and delimiter == " " and " " in cut
                )
                if name not in vertices and (
                    is_doubtful or (is_number(name.split()[-1]) and not has_numbers)
                ):
                    raise BadInput(
                        f"{quoted(name)} may not be a vertex. If it is, give it a line of its own. "
                        "Put commas between names with spaces. For costs, use an edge list."
                    )
                collector.add_edge(heads[number], name, line=number)
    is_two_way = {
        (end, source) in collector.edges for source, end in collector.edges if source != end
    }
    collector.is_directed = is_two_way == {True, False}
    return collector


def read_matrix(rows: list[TextRow], notes: list[str]) -> EdgeCollector | None:
    """None if the rows are not a square of numbers, with or without labels."""
    layout = next((one for one in _layouts(rows) if _is_matrix(*one)), None)
    if layout is None:
        return None
    sources, ends, table = layout
    collector = EdgeCollector(notes)
    for source, row in zip(sources, table, strict=True):
        with on_line(row.line):
            collector.add_vertex(source)
            for end, cell in zip(ends, row.cells, strict=False):
                if cell not in ("", "0") and (cost := read_cost(cell, row.delimiter == ";")):
                    collector.add_edge(source, end, cost, row.line)
    costs = {ends: cost for ends, (cost, _) in collector.edges.items()}
    collector.is_directed = any(costs.get(ends[::-1]) != cost for ends, cost in costs.items())
    return collector


def refuse_a_broken_matrix(rows: list[TextRow]) -> None:
    """Raise BadInput if the rows have too many numbers to be edges, but are not a matrix."""
    numeric = [row for row in rows if sum(map(is_number, row.cells[1:])) > 2 and "0" in row.cells]
    has_header = any(columns.is_header(row.cells) for row in rows[:5])
    if has_header or 2 * len(numeric) < max(len(rows), 3):
        return
    for row in rows[1:]:
        if word := next((cell for cell in row.cells[1:] if cell and not is_number(cell)), None):
            raise BadInput(
                f"line {row.line}: {quoted(word)} is not a number. For no edge, write 0."
            )
    raise BadInput(
        f"line {rows[0].line}: This looks like an adjacency matrix. A matrix must be square, with "
        f"nothing above or below it, and its rows and columns must have the same labels. {FORMS}"
    )


def _layouts(rows: list[TextRow]) -> Iterator[tuple[list[str], list[str], list[TextRow]]]:
    """Yield each way to split the rows into row labels, column labels and a table of numbers."""
    if len(rows) < 2:
        return
    top, firsts = rows[0].cells, [row.cells[0] for row in rows]
    rests = [row._replace(cells=row.cells[1:], width=row.width - 1) for row in rows]
    yield firsts[1:], top, rests[1:]
    if not is_number(top[0]):
        yield firsts[1:], top[1:], rests[1:]
    if top[0] and not is_number(top[0]) and not columns.is_header(top):
        yield from _if_unlike_edges(top, rows[1:])
        yield from _if_unlike_edges(firsts, rests)
    yield from _if_unlike_edges([str(number) for number in range(len(rows))], rows)


def _if_unlike_edges(
    labels: list[str], table: list[TextRow]
) -> Iterator[tuple[list[str], list[str], list[TextRow]]]:
    """Yield the layout, unless it may be three edges with costs: a square with no cost of 0."""
    is_binary = all(cell in ("", "0", "1") for row in table for cell in row.cells)
    lacks_an_edge = any(row.cells[len(table) - 1 :] in ([], ["0"]) for row in table)
    if len(table) > 3 or is_binary or lacks_an_edge:
        yield labels, labels, table


def _is_matrix(sources: list[str], ends: list[str], table: list[TextRow]) -> bool:
    size = len(table)
    if not (sorted(sources) == sorted(ends) and len(set(ends)) == len(ends) == size):
        return False
    is_square = all(len(row.cells) <= size <= row.width for row in table)
    return is_square and all(map(is_number, {one for row in table for one in row.cells} - {""}))
