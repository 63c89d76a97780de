"""Analyses a learner's source: which function to call, and which names each statement uses."""

import ast
import re
from collections.abc import Collection
from typing import TypeGuard

# Names of functions that drive or test a solution, or are private.
DRIVER = re.compile(r"_|main$|test|assert|print|show|display", re.IGNORECASE)
ARGUMENT_COUNTS = range(2, 5)  # The numbers of arguments that the shapes pass.
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

Functions = dict[str, ast.FunctionDef]  # By name: `f` or `Class.f`.


# What to call


def candidates(tree: ast.Module) -> list[str]:
    """Return the functions and methods that could be the solution, without their helpers."""
    able = {
        name: function
        for name, function in _answering_functions(tree).items()
        if any(count in _argument_counts(function) for count in ARGUMENT_COUNTS)
    }
    return _outermost(able)


def likeliest(tree: ast.Module) -> dict[str, int]:
    """Like `candidates`, but with each one's number of parameters, and with no upper limit on it.

    A solution may have so many parameters that we can call only its helpers.
    """
    functions = {
        name: function
        for name, function in _answering_functions(tree).items()
        if _argument_counts(function).stop > min(ARGUMENT_COUNTS)
    }
    return {name: max(_argument_counts(functions[name])) for name in _outermost(functions)}


def all_functions(tree: ast.Module) -> Functions:
    functions = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            functions[node.name] = node
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                if isinstance(member, ast.FunctionDef):
                    functions[f"{node.name}.{member.name}"] = member
    return functions


def _answering_functions(tree: ast.Module) -> Functions:
    """Return the functions that return a value, and whose names do not match DRIVER."""
    return {
        name: function
        for name, function in all_functions(tree).items()
        if not DRIVER.match(function.name)
        and any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))
    }


def _argument_counts(function: ast.FunctionDef) -> range:
    parameters = function.args.posonlyargs + function.args.args
    most = len([parameter for parameter in parameters if parameter.arg not in ("self", "cls")])
    return range(most - len(function.args.defaults), most + 1)


def _outermost(functions: Functions) -> list[str]:
    """Return the functions that no other one uses. Methods of `Solution` are preferred."""
    helpers = set()
    for function in functions.values():
        helpers |= names_in(function) - {function.name}
    outermost = [name for name, function in functions.items() if function.name not in helpers]
    return [name for name in outermost if name.startswith("Solution.")] or outermost


def reads_input(tree: ast.Module) -> bool:
    calls = {ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Call)}
    return bool(names_in(tree) & {"input", "stdin", "fileinput"}) or "open(0)" in calls


def has_any(tree: ast.Module, names: Collection[str]) -> bool:
    fields = ("id", "attr", "name", "asname")
    return any(getattr(node, field, None) in names for node in ast.walk(tree) for field in fields)


# What uses what


def is_main_guard(statement: ast.stmt) -> TypeGuard[ast.If]:
    guards = ("__name__ == '__main__'", "'__main__' == __name__")
    return isinstance(statement, ast.If) and ast.unparse(statement.test) in guards


def needed_by(tree: ast.Module, entries: Collection[str]) -> set[str]:
    """The top-level names on which the functions and methods named in `entries` depend."""
    statements: list[ast.stmt] = []
    for statement in tree.body:
        statements += statement.body if is_main_guard(statement) else [statement]
    needed = set(entries)
    for name, function in all_functions(tree).items():
        if function.name in entries:
            needed.add(name.partition(".")[0])
    while True:
        more = set().union(*(read_by(one) for one in statements if bound_by(one) & needed))
        if more <= needed:
            return needed
        needed |= more


def sets_any(statement: ast.stmt, names: set[str]) -> bool:
    if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
        return True
    if isinstance(statement, DEFINITIONS):
        return statement.name in names
    growing = ("append", "add", "extend", "update", "insert", "setdefault")
    for part in ast.walk(statement):
        if isinstance(part, ast.Attribute) and part.attr in growing and read_by(part) & names:
            return True
    return bool(bound_by(statement) & names)


def bound_by(statement: ast.stmt) -> set[str]:
    """The top-level names that a statement binds, or whose items or attributes it sets."""
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    names = set()
    for part in ast.walk(statement):
        if isinstance(part, DEFINITIONS):
            names.add(part.name)
        elif isinstance(part, ast.alias):
            names.add((part.asname or part.name).partition(".")[0])
        elif isinstance(getattr(part, "ctx", None), ast.Store):
            while isinstance(part, ast.Subscript | ast.Attribute):
                part = part.value
            if isinstance(part, ast.Name):
                names.add(part.id)
    return names


def read_by(node: ast.AST) -> set[str]:
    """The variables that `node` reads, without a function's local variables."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    names: set[str] = set().union(*map(read_by, ast.iter_child_nodes(node)))
    if isinstance(node, ast.FunctionDef):
        parts = list(ast.walk(node))
        names -= {part.arg for part in parts if isinstance(part, ast.arg)} | assigned_by(node)
        names |= {name for part in parts if isinstance(part, ast.Global) for name in part.names}
    return names


def assigned_by(node: ast.AST) -> set[str]:
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def names_in(node: ast.AST) -> set[str]:
    names = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            names.add(part.id)
        elif isinstance(part, ast.Attribute):
            names.add(part.attr)
    return names


def names_called_in(node: ast.AST) -> set[str]:
    calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
    return set().union(*(names_in(call.func) for call in calls))
