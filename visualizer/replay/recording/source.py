"""A search's source, read for which lines report a step and which do its work."""

import ast
import inspect
import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from solver import steps

FAULT = "# Wrong"  # The comment on the faulty line of a classic mistake.
LOOPS = (ast.For, ast.While)
REPORTING_NAMES = steps.Kind.__members__


class Source(NamedTuple):
    name: str
    text: str
    first_line: int = 1

    def line(self, number: int) -> str:
        return self.text.split("\n")[number - self.first_line]


@cache
def source_of(function: Callable[..., object]) -> Source:
    lines, first_line = inspect.getsourcelines(function)
    path = Path(inspect.getfile(function))
    return Source(name=path.name, text="".join(lines), first_line=first_line)


def without_types(source: Source) -> Source:
    header, _, body = source.text.partition("\n")
    return source._replace(text=re.sub(r": \w+(\[.*?\])?| -> [^:]+", "", header) + "\n" + body)


def without_comments(source: Source) -> Source:
    return source._replace(text=re.sub(rf"  (?!{FAULT})#.*", "", source.text))


def idle_lines(source: Source) -> frozenset[int]:
    lines = enumerate(source.text.split("\n"), start=source.first_line)
    return frozenset(number for number, line in lines if line.strip()[:1] in ("", '"', "#"))


def line_of(source: Source, text: str) -> int:
    return source.first_line + source.text.partition(text)[0].count("\n")


@cache
def _nodes(source: Source) -> list[ast.AST]:
    tree = ast.parse(source.text)
    ast.increment_lineno(tree, source.first_line - 1)
    return list(ast.walk(tree))


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or 0) + 1)


def _only_reports(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.Expr | ast.Assign):
        return False
    for node in ast.walk(statement):
        if isinstance(node, ast.Yield | ast.YieldFrom):
            return True
        if isinstance(node, ast.Name) and node.id in REPORTING_NAMES:
            return True
    return False


@cache
def reporting_lines(source: Source) -> frozenset[int]:
    lines: set[int] = set()
    for node in _nodes(source):
        if isinstance(node, ast.stmt) and _only_reports(node):
            lines.update(_lines_of(node))
        elif isinstance(node, ast.If) and node.orelse and all(map(_only_reports, node.orelse)):
            lines.add(node.orelse[0].lineno - 1)  # The `else` itself.
    return frozenset(lines)


def working_lines(source: Source, ran: list[int]) -> frozenset[int]:
    """Of the lines that Python `ran` to make one report, those that did its work.

    A test that failed and a loop that ended did none. A `continue` runs just after its report, but
    belongs to it.
    """
    if not ran:
        return frozenset()
    working = set()
    for line, following in pairwise(ran):
        if not _opens_block(source, line) or _indent(source, following) > _indent(source, line):
            working.add(line)
    if _is_continue(source, ran[0]):
        working.discard(ran[0])
    working.add(ran[-1])
    if _is_continue(source, ran[-1] + 1):
        working.add(ran[-1] + 1)
    return frozenset(working - reporting_lines(source))


def _opens_block(source: Source, line: int) -> bool:
    return source.line(line).lstrip().startswith(("if ", "elif ", "for ", "while "))


def _is_continue(source: Source, line: int) -> bool:
    return source.line(line).lstrip().startswith("continue")


def _indent(source: Source, line: int) -> int:
    return len(source.line(line)) - len(source.line(line).lstrip())


@cache
def left_over_names(source: Source, line: int) -> frozenset[str]:
    """The variables that, on this line, still hold a value from a loop's earlier turn.

    A variable belongs to the loop that first sets it, from there to that loop's end.
    """
    loops = [_lines_of(node) for node in _nodes(source) if isinstance(node, LOOPS)]
    left_over = set()
    for name, first in first_set_on(source).items():
        ends = [loop.stop for loop in loops if first in loop]
        if ends and line not in range(first, min(ends)):
            left_over.add(name)
    return frozenset(left_over)


def first_set_on(source: Source) -> dict[str, int]:
    lines: dict[str, int] = {}
    for node in _nodes(source):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            lines[node.id] = min(node.lineno, lines.get(node.id, node.lineno))
    return lines


def current_name(source: Source) -> str:
    """The name of the variable that holds the pad being expanded, as its `yield` line has it."""
    found = re.search(r"yield (?:EXPAND|ENTER), (\w+)", source.text)
    return found[1] if found else ""
