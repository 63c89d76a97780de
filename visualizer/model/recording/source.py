"""A search's source, read for which lines report a step and which do its work."""

import ast
import inspect
from collections.abc import Callable
from functools import cache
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
    return Source(f"{function.__name__}.py", "".join(lines), first_line)


@cache
def _places(source: Source) -> dict[int, tuple[ast.stmt, list[ast.stmt], ast.stmt]]:
    """By its line: each statement, the block that holds it, and the statement that heads that."""
    tree = ast.increment_lineno(ast.parse(source.text), source.first_line - 1)
    heads = (node for node in ast.walk(tree) if isinstance(node, ast.stmt))
    return {
        statement.lineno: (statement, block, head)
        for head in heads
        for block in (getattr(head, "body", []), getattr(head, "orelse", []))
        for statement in block
    }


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
    return frozenset(n for one in reports for n in range(one.lineno, (one.end_lineno or 0) + 1))


@cache
def working_lines(source: Source, line: int, is_first_round: bool) -> frozenset[int]:
    """The lines that led to the report on `line`. A test that came out false did no work."""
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
        if not is_first_round:
            work += _after_inner_loop(block)
    return frozenset(one.lineno for one in work)


def _after_inner_loop(block: list[ast.stmt]) -> list[ast.stmt]:
    """What ended the last time round, such as making the next layer the current one."""
    loops = [place for place, one in enumerate(block) if isinstance(one, LOOPS)]
    return [one for one in block[loops[-1] + 1 :] if _works(one)] if loops else []
