"""Reads a graph or a maze from a file. Each form has a module of its own.

A form is accepted only if the whole file fits it. A file that fits no form is refused, and so is a
file that fits two forms with different results.
"""

import re
from pathlib import Path

from solver.errors import BadInput
from visualizer.files.boards import adjacency, edge_list, maze, networkx_files
from visualizer.files.boards.collector import FORMS, LoadedBoard
from visualizer.files.boards.rows import lines_of, rows_of
from visualizer.files.text import error_prefix, read_text

SUFFIXES = (".csv", ".tsv", ".txt", ".edges", ".edgelist", ".lay", *networkx_files.SUFFIXES)
MOST_MEGABYTES = 2
# Formats that we do not read, each with a pattern for a typical line.
OTHER_FORMATS = {
    "DOT": r"(strict +)?(di)?graph\b[^{\n]{0,80}\n?\{",
    "DIMACS": r"p +[a-z]+ +\d+ +\d+",
    "Matrix Market": r"%%MatrixMarket",
    "Pajek": r"\*(?i:vertices)",
    "XML": r"<\?xml",
    "JSON": r"[\[{] *(\n|[\[{\"])",
}


class IsAMaze(BadInput):
    """The file was to be read as a graph, but it draws a maze."""


def read_graph_file(path: Path, is_directed: bool = False) -> LoadedBoard:
    with error_prefix(f"{path.name or path}: "):
        text = read_text(path, MOST_MEGABYTES)
        if path.suffix.lower() in networkx_files.SUFFIXES:
            return networkx_files.read(text, path.suffix.lower(), is_directed)
        if maze.looks_like_a_maze(text):
            raise IsAMaze("This looks like a maze. Open it with --maze FILE.")
        return _graph_in(text, is_directed)


def read_maze_file(path: Path) -> LoadedBoard:
    with error_prefix(f"{path.name or path}: "):
        return maze.read(read_text(path, MOST_MEGABYTES))


def _graph_in(text: str, is_directed: bool) -> LoadedBoard:
    for name, line in OTHER_FORMATS.items():
        if re.search(rf"(?m)^{line}", text):
            raise BadInput(f"This looks like the {name} format, which does not open. {FORMS}")
    lines, notes = lines_of(text)
    filled = {number: line for number, line in lines.items() if line.strip(" \t,;")}
    if adjacency.looks_like_a_list(filled):
        return adjacency.read_list(filled, notes).result(is_directed)
    all_rows = rows_of(lines, notes)  # In a matrix, a row of empty cells is a vertex.
    rows = [row for row in all_rows if row.line in filled and any(row.cells)]
    matrix = adjacency.read_matrix(rows, notes) or adjacency.read_matrix(all_rows, notes)
    if matrix is None:
        adjacency.refuse_a_broken_matrix(rows)
        return edge_list.read(rows, notes).result(is_directed)
    try:
        edge_list.read(rows, notes)
    except BadInput:
        return matrix.result(is_directed)
    raise BadInput(
        "This could be an adjacency matrix or an edge list. If it is a matrix, label its rows and "
        "its columns. If it is an edge list, add a first line with the headings from, to and cost."
    )
