"""Adds probes wherever a value might join a frontier, or be taken from one.

Any container might be the frontier. Which one is, `frontier.py` settles from what was recorded.
"""

import ast
from copy import deepcopy
from typing import Any

from visualizer.grading.languages.child.probes import EXTENDS, INSERTS, REMOVALS, contains, name_of
from visualizer.grading.languages.child.recorder import UNNAMED

RECORDER = "_knight_hops_recorder_"
SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr)


def _recorder_call(method: str, at: ast.expr | ast.stmt, *arguments: ast.expr) -> ast.expr:
    """A call of one of the Recorder's methods, placed on the line of `at`."""
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    return ast.copy_location(ast.Call(function, list(arguments), keywords=[]), at)


def _recorder_statement(method: str, at: ast.stmt, *arguments: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(_recorder_call(method, at, *arguments)), at)


class FrontierProber(ast.NodeTransformer):
    """Rewrites a tree so that it tells the Recorder what it adds and takes."""

    def __init__(self) -> None:
        self._probes = 0

    def _probe(self, method: str, value: ast.expr, container: ast.expr | None) -> ast.expr:
        """An expression that shows `value` to the Recorder, and has the same value.

        Probes of one container share a channel. If that is not known, each has its own.
        """
        self._probes += 1
        if container is None or contains(container, ast.Call, ast.NamedExpr):
            channel = f"{UNNAMED}{self._probes}"
            container = ast.Constant(None)  # It is not safe to work out twice.
        else:
            channel = ast.unparse(container)
            container = ast.parse(channel, mode="eval").body
            for part in ast.walk(container):
                ast.copy_location(part, value)
        line = ast.Constant(value.lineno)
        return _recorder_call(method, value, ast.Constant(channel), line, container, value)

    def visit(self, node: ast.AST) -> Any:
        """After a statement with a probe in it, have its variables read."""
        probes_before = self._probes
        node = super().visit(node)
        if isinstance(node, SIMPLE_STATEMENTS) and self._probes > probes_before:
            return [node, _recorder_statement("settle", node)]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Probe a call such as `todo.append(pad)`, `todo.popleft()` or `heappop(todo)`."""
        name = name_of(node.func)
        container = deepcopy(node.func.value) if isinstance(node.func, ast.Attribute) else None
        if name in ("heappush", "heappop") and node.args:
            container = deepcopy(node.args[0])
        self.generic_visit(node)
        if container is None or any(isinstance(argument, ast.Starred) for argument in node.args):
            return node
        if name in REMOVALS or (name == "get" and not node.args):
            return self._probe("takes", node, container)
        if node.args and name in (*INSERTS, *EXTENDS, "heappush"):
            method = "all_join" if name in EXTENDS else "joins"
            node.args[-1] = self._probe(method, node.args[-1], container)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """Probe `todo += [pad]`."""
        container = deepcopy(node.target)
        self.generic_visit(node)
        if isinstance(node.op, ast.Add | ast.BitOr) and not isinstance(node.value, ast.Constant):
            node.value = self._probe("all_join", node.value, container)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """Probe `pad = todo[head]` and `todo = todo + [pad]`."""
        value = node.value
        is_growing = isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add)
        self.generic_visit(node)
        if isinstance(value, ast.Subscript) and not isinstance(value.slice, ast.Slice):
            node.value = self._probe("takes", value, value.value)
        elif is_growing and isinstance(value, ast.BinOp) and isinstance(value.right, ast.List):
            value.right = self._probe("all_join", value.right, value.left)
        return node

    def _visit_comprehension(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> ast.AST:
        self.generic_visit(node)
        takes = [self._probe_loop(loop) for loop in node.generators if not loop.is_async]
        if any(takes):  # A table that is built over ranges is no layer.
            node.elt = self._probe("joins", node.elt, container=None)
        return node

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        """Probe a layer that is built from the last in one expression."""
        return self._visit_comprehension(node)

    def visit_SetComp(self, node: ast.SetComp) -> ast.AST:
        """As for a list."""
        return self._visit_comprehension(node)

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
        """As for a list."""
        return self._visit_comprehension(node)

    def _probe_loop(self, loop: ast.For | ast.comprehension) -> bool:
        """Probe the items that a loop goes through. Say whether they could be pads."""
        items = loop.iter
        function = name_of(items.func) if isinstance(items, ast.Call) else ""
        if isinstance(items, ast.Call) and function == "enumerate" and items.args:
            items.args[0] = self._probe("takes_each", items.args[0], container=None)
        elif function != "range":
            loop.iter = self._probe("takes_each", items, container=None)
        return function != "range"

    def visit_For(self, node: ast.For) -> ast.AST:
        """Probe a list that is walked by `for`, and each turn."""
        self.generic_visit(node)
        self._probe_loop(node)
        node.body.insert(0, _recorder_statement("turns", node, ast.Constant(node.lineno)))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        """Count each turn as a step, since it may go on for ever."""
        self.generic_visit(node)
        turn = _recorder_statement("turns", node, ast.Constant(node.lineno))
        node.body[:0] = [turn, _recorder_statement("steps", node)]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Count each call as a step, since it may recurse for ever."""
        self.generic_visit(node)
        has_docstring = ast.get_docstring(node) is not None
        node.body.insert(1 if has_docstring else 0, _recorder_statement("steps", node))
        return node
