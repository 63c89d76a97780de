"""Reads a solution's source for signs that it folds the target with abs()."""

import ast


def plainly_folds(source: str) -> bool:
    """Whether a function takes abs() of both its arguments, other than to size a bound."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef):
            parameters = [argument.arg for argument in node.args.args if argument.arg != "self"]
            folds = {f"abs({name})" for name in parameters[:2]}
            if folds and folds <= _calls_outside_bounds(node):
                return True
    return False


def _calls_outside_bounds(function: ast.FunctionDef) -> set[str]:
    """The text of each call in `function`, except those that are an operand of a bound."""
    calls = set()
    for parent in ast.walk(function):
        if not _is_about_size(parent):
            for child in ast.iter_child_nodes(parent):
                if isinstance(child, ast.Call):
                    calls.add(ast.unparse(child))
    return calls


def _is_about_size(node: ast.AST) -> bool:
    """Whether `node` works out or tests a bound, as `abs(x) + 2` and `abs(x) < n` do."""
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("max", "min")
    if isinstance(node, ast.Compare):
        has_constant = any(
            isinstance(side, ast.Constant) for side in [node.left, *node.comparators]
        )
        return has_constant or not isinstance(node.ops[0], ast.Eq)
    return isinstance(node, ast.BinOp)
