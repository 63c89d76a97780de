"""Reads a solution's source for signs that it folds the target with abs()."""

import ast


def plainly_folds(source: str) -> bool:
    """Whether a function takes abs() of both its arguments, other than to size a bound."""
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    for function in functions:
        parameters = [argument.arg for argument in function.args.args if argument.arg != "self"]
        wanted = {f"abs({name})" for name in parameters[:2]}
        parents = (node for node in ast.walk(function) if not _is_about_size(node))
        parts = (node for parent in parents for node in ast.iter_child_nodes(parent))
        if wanted and wanted <= {ast.unparse(node) for node in parts if isinstance(node, ast.Call)}:
            return True
    return False


def _is_about_size(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("max", "min")
    if isinstance(node, ast.Compare):
        has_constant = any(isinstance(one, ast.Constant) for one in [node.left, *node.comparators])
        return has_constant or not isinstance(node.ops[0], ast.Eq)
    return isinstance(node, ast.BinOp)
