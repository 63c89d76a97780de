"""A search's source, read for which lines report a step and which do its work."""

import ast
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solver import steps

LOOPS = (ast.For, ast.While)
REPORTING_NAMES = {"Rounds", *steps.Kind.__members__}


class Source(NamedTuple):
    name: str
    text: str
    first_line: int = 1


@cache
def source_of(function: Callable[..., object]) -> Source:
    lines, first_line = inspect.getsourcelines(function)
    return Source(Path(inspect.getfile(function)).name, "".join(lines), first_line)


@cache
def _nodes(source: Source) -> list[ast.AST]:
    return list(ast.walk(ast.increment_lineno(ast.parse(source.text), source.first_line - 1)))


@cache
def _places(source: Source) -> dict[int, tuple[ast.stmt, list[ast.stmt], ast.stmt]]:
    """By its line: each statement, the block that holds it, and the statement that heads that."""
    heads = (node for node in _nodes(source) if isinstance(node, ast.stmt))
    return {
        statement.lineno: (statement, block, head)
        for head in heads
        for block in (getattr(head, "body", []), getattr(head, "orelse", []))
        for statement in block
    }


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or 0) + 1)


def _only_reports(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr | ast.Assign) and any(
        isinstance(node, ast.Yield | ast.YieldFrom) or getattr(node, "id", "") in REPORTING_NAMES
        for node in ast.walk(statement)
    )


def _works(statement: ast.stmt) -> bool:
    is_simple = isinstance(statement, ast.Assign | ast.AugAssign | ast.Return)
    is_call = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
    return (is_simple or is_call) and not _only_reports(statement)


@cache
def reporting_lines(source: Source) -> frozenset[int]:
    """The yields, and the few lines that only prepare one."""
    reports = (one for one, _, _ in _places(source).values() if _only_reports(one))
    return frozenset(line for one in reports for line in _lines_of(one))


@cache
def working_lines(source: Source, line: int, previous: int) -> frozenset[int]:
    """What led from the report on `previous` to that on `line`. A failed test did no work."""
    places = _places(source)
    if line not in places:
        return frozenset({line})
    statement, block, head = places[line]
    after = block[block.index(statement) + 1 :]
    work = [one for one in after[:1] if isinstance(one, ast.Continue)] + [statement] * _works(
        statement
    )
    while True:
        for earlier in reversed(block[: block.index(statement)]):
            is_last_step = isinstance(getattr(earlier, "value", None), ast.Yield)
            if isinstance(earlier, LOOPS) or (is_last_step and work):
                return frozenset(one.lineno for one in work)
            work += [earlier] * _works(earlier)
        if not isinstance(head, ast.If):
            break
        work.append(head)
        statement, block, head = places[head.lineno]
    if isinstance(head, LOOPS):
        work.append(head)
        if previous in _lines_of(head):
            work += _after_inner_loop(block)
        else:  # The loop's first turn, with what led up to it.
            _, outer, _ = places[head.lineno]
            work += [one for one in outer if previous < one.lineno < head.lineno and _works(one)]
    return frozenset(one.lineno for one in work)


@cache
def left_over_names(source: Source, line: int) -> frozenset[str]:
    """The variables that, on this line, still hold a value from a loop's earlier turn.

    A variable belongs to the loop that first sets it, from there to that loop's end.
    """
    loops = [_lines_of(node) for node in _nodes(source) if isinstance(node, LOOPS)]
    names = (node for node in _nodes(source) if isinstance(node, ast.Name))
    stores = sorted((name.lineno, name.id) for name in names if isinstance(name.ctx, ast.Store))
    left_over = set()
    for name, first in {name: lineno for lineno, name in reversed(stores)}.items():
        ends = [loop.stop for loop in loops if first in loop]
        if ends and line not in range(first, min(ends)):
            left_over.add(name)
    return frozenset(left_over)


def _after_inner_loop(block: list[ast.stmt]) -> list[ast.stmt]:
    """What ended the last time round, such as making the next layer the current one."""
    loops = [place for place, one in enumerate(block) if isinstance(one, LOOPS)]
    return [one for one in block[loops[-1] + 1 :] if _works(one)] if loops else []
