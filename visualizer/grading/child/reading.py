"""Reads a learner's source for what to call, and for what only drives or tests it."""

import ast
import re
from collections.abc import Collection, Iterator

Function = ast.FunctionDef
DRIVER = re.compile(r"_|main$|test|assert|print|show|display", re.IGNORECASE)
ARGUMENTS = range(2, 5)  # How many the shapes pass.


def _functions(tree: ast.Module) -> Iterator[tuple[str, Function]]:
    for node in tree.body:
        if isinstance(node, Function):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            methods = (one for one in node.body if isinstance(one, Function))
            yield from ((f"{node.name}.{one.name}", one) for one in methods)


def names_in(node: ast.AST) -> set[str]:
    return {getattr(part, "id", getattr(part, "attr", "")) for part in ast.walk(node)}


def _could_solve(function: Function) -> bool:
    own = [*function.args.posonlyargs, *function.args.args]
    most = sum(one.arg not in ("self", "cls") for one in own)
    takes = range(most - len(function.args.defaults), most + 1)
    returns = any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))
    return returns and not DRIVER.match(function.name) and any(n in takes for n in ARGUMENTS)


def candidates(tree: ast.Module) -> list[str]:
    """The functions and methods that could be the solution, and are no helper of another."""
    able = {name: one for name, one in _functions(tree) if _could_solve(one)}
    used = {name for one in able.values() for name in names_in(one) - {one.name}}
    outermost = [name for name, one in able.items() if one.name not in used]
    return [name for name in outermost if name.startswith("Solution.")] or outermost


def without_examples(tree: ast.Module, entries: Collection[str]) -> list[ast.stmt]:
    """A trial run at the top level may be slow or mistaken, and would fill the caches."""
    needed = {name for _, function in _functions(tree) for name in _free_names(function)}

    def is_example(statement: ast.stmt) -> bool:
        parts = list(ast.walk(statement))
        if any(isinstance(part, Function | ast.ClassDef | ast.Lambda) for part in parts):
            return False
        calls = (part.func for part in parts if isinstance(part, ast.Call))
        stored = (part for part in parts if isinstance(getattr(part, "ctx", None), ast.Store))
        is_needed = any(names_in(part) & (needed | {*entries}) for part in stored)
        return not is_needed and any(names_in(call) & {*entries} for call in calls)

    return [statement for statement in tree.body if not is_example(statement)]


def _free_names(function: Function) -> set[str]:
    parts = list(ast.walk(function))
    bound = {part.arg for part in parts if isinstance(part, ast.arg)}
    names = [part for part in parts if isinstance(part, ast.Name)]
    return (
        {one.id for one in names} - bound - {one.id for one in names if type(one.ctx) is ast.Store}
    )
