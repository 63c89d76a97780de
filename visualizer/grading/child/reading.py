"""Reads a learner's source for what to call, and for what only drives or tests it."""

import ast
import re
from collections.abc import Collection, Iterator

# Names of functions that drive or test a solution, or are private.
DRIVER = re.compile(r"_|main$|test|assert|print|show|display", re.IGNORECASE)
ARGUMENT_COUNTS = range(2, 5)  # How many the shapes pass.


def _functions(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """Each top-level function and method, with its name: `f` or `Class.f`."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, ast.FunctionDef):
                    yield f"{node.name}.{member.name}", member


def _names_in(node: ast.AST) -> set[str]:
    """Every variable and attribute that is named within `node`."""
    names = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            names.add(part.id)
        elif isinstance(part, ast.Attribute):
            names.add(part.attr)
    return names


def _could_solve(function: ast.FunctionDef) -> bool:
    """Whether it returns a value, is no driver, and takes as many arguments as some shape gives."""
    parameters = function.args.posonlyargs + function.args.args
    most = len([parameter for parameter in parameters if parameter.arg not in ("self", "cls")])
    fewest = most - len(function.args.defaults)
    fits_a_shape = any(fewest <= count <= most for count in ARGUMENT_COUNTS)
    returns = any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))
    return returns and fits_a_shape and not DRIVER.match(function.name)


def candidates(tree: ast.Module) -> list[str]:
    """The functions and methods that could be the solution, and are no helper of another."""
    able = {name: function for name, function in _functions(tree) if _could_solve(function)}
    helpers = set()
    for function in able.values():
        helpers |= _names_in(function) - {function.name}
    outermost = [name for name, function in able.items() if function.name not in helpers]
    return [name for name in outermost if name.startswith("Solution.")] or outermost


def without_examples(tree: ast.Module, entries: Collection[str]) -> list[ast.stmt]:
    """The top-level statements, less those that only try out the functions named in `entries`.

    Such a trial run may be slow or mistaken, and would fill the caches.
    """
    needed = set(entries)
    for _, function in _functions(tree):
        needed |= _free_names(function)
    return [
        statement for statement in tree.body if not _is_example(statement, set(entries), needed)
    ]


def _is_example(statement: ast.stmt, entries: set[str], needed: set[str]) -> bool:
    """Whether it calls one of `entries`, but defines nothing and assigns to no `needed` name."""
    calls_an_entry = False
    for part in ast.walk(statement):
        if isinstance(part, ast.FunctionDef | ast.ClassDef | ast.Lambda):
            return False
        is_assigned = isinstance(getattr(part, "ctx", None), ast.Store)
        if is_assigned and _names_in(part) & needed:
            return False
        if isinstance(part, ast.Call) and _names_in(part.func) & entries:
            calls_an_entry = True
    return calls_an_entry


def _free_names(function: ast.FunctionDef) -> set[str]:
    """The variables that `function` reads from outside itself."""
    parts = list(ast.walk(function))
    parameters = {part.arg for part in parts if isinstance(part, ast.arg)}
    names = [part for part in parts if isinstance(part, ast.Name)]
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return {name.id for name in names} - parameters - assigned
