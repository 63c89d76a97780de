"""Finds a file's example calls of its solution. They show how to call it, and are not run."""

import ast
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from visualizer.homework.languages.child.source_analysis import (
    DEFINITIONS,
    all_functions,
    assigned_by,
    bound_by,
    is_main_guard,
    names_called_in,
    names_in,
    needed_by,
    read_by,
    sets_any,
)

NOT_PLAIN = (ValueError, TypeError, KeyError, IndexError)  # Raised by a non-literal.

# How the file calls it


def arguments_of(tree: ast.Module, name: str, parameters: list[str]) -> list[str]:
    """Return the repr of the arguments of each call to `name` that uses only literal values."""
    values: dict[str, Any] = {}  # The latest literal value of each variable.
    found = []
    for node in _in_order(tree):
        with suppress(*NOT_PLAIN):
            if isinstance(node, ast.Assign):
                _bind(node.targets[0], node.value, values)
            elif isinstance(node, ast.For | ast.comprehension):
                _bind(node.target, ast.Subscript(node.iter, ast.Constant(0)), values)
            elif isinstance(node, ast.Call) and name in names_in(node.func):
                found.append(_arguments(node, parameters, values))
    return [repr(arguments) for arguments in found if arguments]


def _in_order(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the nodes in the order in which they run, skipping functions that take arguments."""
    parameters = node.args.args if isinstance(node, ast.FunctionDef | ast.Lambda) else []
    if any(parameter.arg != "self" for parameter in parameters):
        return
    yield node
    children = ast.iter_child_nodes(node)
    for child in sorted(children, key=lambda child: not isinstance(child, ast.comprehension)):
        yield from _in_order(child)


def _bind(target: ast.expr, source: ast.expr, values: dict[str, Any]) -> None:
    known = dict(values)
    for name in names_in(target):
        values.pop(name, None)
    pending = [(target, _value_of(source, known))]
    for part, value in pending:
        if isinstance(part, ast.Name):
            values[part.id] = value
        elif isinstance(part, ast.Tuple | ast.List):
            pending += zip(part.elts, value, strict=True)


def _arguments(call: ast.Call, parameters: list[str], values: dict[str, Any]) -> tuple[Any, ...]:
    arguments = list(_value_of(ast.Tuple(call.args), values))
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    for parameter in parameters[len(arguments) :]:
        if parameter not in keywords:
            break
        arguments.append(_value_of(keywords[parameter], values))
    return tuple(ast.literal_eval(repr(arguments)))


def _value_of(node: ast.expr, values: dict[str, Any]) -> Any:
    if isinstance(node, ast.Name):
        return values[node.id]
    if isinstance(node, ast.Subscript):
        return _value_of(node.value, values)[_value_of(node.slice, values)]
    if not isinstance(node, ast.Tuple | ast.List):
        return ast.literal_eval(node)
    items = []
    for part in node.elts:
        if isinstance(part, ast.Starred):
            items += _value_of(part.value, values)
        else:
            items.append(_value_of(part, values))
    return items if isinstance(node, ast.List) else tuple(items)


# What to run


def statements_to_run(
    tree: ast.Module, entries: Collection[str], is_notebook: bool
) -> list[ast.stmt]:
    """Return the top-level statements, without the example calls of the functions in `entries`.

    An example may be slow or wrong, and would fill the solution's caches. Statements that use an
    example's result are left out too, so that they raise no NameError. A script keeps every
    statement that sets a name which the solution needs, as an import would. A notebook may not,
    because its next exercise may reuse the same names.
    """
    needed = needed_by(tree, [*entries, *(one.name for one in all_functions(tree).values())])
    results: set[str] = set()
    bound: set[str] = set()
    kept = []
    body = _until_last_example(tree, entries) if is_notebook else tree.body
    for statement in _with_main_block(body, needed):
        is_example = _is_example_call(statement, entries) or (
            read_by(statement) & results and not _defines(statement)
        )
        # `moves = f(5, 5)` reuses a name, but `table[5] = f(5, 5)` fills what may be needed.
        reuses_a_name = is_notebook and assigned_by(statement) & bound & needed
        if is_example and (reuses_a_name or not sets_any(statement, needed)):
            results |= bound_by(statement)
        else:
            results -= bound_by(statement)
            bound |= bound_by(statement)
            kept.append(statement)
    return kept


def _until_last_example(tree: ast.Module, entries: Collection[str]) -> list[ast.stmt]:
    """Return the statements up to the last example, if the solution needs no later one."""
    for place in reversed(range(len(tree.body))):
        statement = tree.body[place]
        if _defines(statement) and _names_defined(statement) & set(entries):
            break
        if _is_example_call(statement, entries):
            before = set().union(*map(bound_by, tree.body[: place + 1]))
            after = set().union(*map(bound_by, tree.body[place + 1 :]))
            if not needed_by(tree, entries) & (after - before):
                return tree.body[: place + 1]
            break
    return tree.body


def _with_main_block(statements: list[ast.stmt], needed: set[str]) -> Iterator[ast.stmt]:
    """Yield the top-level statements, without the `if __name__ == "__main__"` block.

    A statement in that block is kept if it sets a needed name that no other statement sets.
    """
    missing = needed.difference(*(bound_by(one) for one in statements if not is_main_guard(one)))
    for statement in statements:
        if is_main_guard(statement):
            yield from (inner for inner in statement.body if sets_any(inner, missing))
            yield from statement.orelse
        else:
            yield statement


def _is_example_call(statement: ast.stmt, entries: Collection[str]) -> bool:
    return not _defines(statement) and not names_called_in(statement).isdisjoint(entries)


def _defines(statement: ast.stmt) -> bool:
    return any(isinstance(part, (*DEFINITIONS, ast.Lambda)) for part in ast.walk(statement))


def _names_defined(statement: ast.stmt) -> set[str]:
    inner = (part.name for part in ast.walk(statement) if isinstance(part, DEFINITIONS))
    return bound_by(statement).union(inner)
