"""Inserts probes in a solution: calls to the CallLogger that do not change what the code does.

Every container is probed. Afterwards, `frontier.py` works out which one was the frontier.
"""

import ast
import re
from copy import deepcopy
from typing import Any

from visualizer.homework.languages.child.call_logger import UNNAMED, NoteKind

LOGGER = "_knight_hops_logger_"
INSERTS = {"add", "append", "appendleft", "insert", "put", "put_nowait", "push", "enqueue"}
EXTENDS = {"extend", "extendleft", "update"}
REMOVALS = {"pop", "popleft", "get_nowait", "heappop", "dequeue"}
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)

Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp


def _call(method: str, at: ast.expr | ast.stmt, *arguments: Any) -> ast.expr:
    function = ast.Attribute(ast.Name(LOGGER, ast.Load()), method, ast.Load())
    given = [
        one if isinstance(one, ast.expr) else ast.Constant(one) for one in (at.lineno, *arguments)
    ]
    return ast.copy_location(ast.Call(function, given, keywords=[]), at)


def _statement(method: str, at: ast.stmt, *arguments: Any) -> ast.stmt:
    return ast.copy_location(ast.Expr(_call(method, at, *arguments)), at)


def _name_of(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _names_set_by(node: ast.AST) -> tuple[str, ...]:
    if isinstance(node, ast.Name):
        return (node.id,) if isinstance(node.ctx, ast.Store) else ()
    parts = [] if isinstance(node, ast.comprehension) else ast.iter_child_nodes(node)
    return tuple(name for part in parts for name in _names_set_by(part))


def _is_safe_to_repeat(node: ast.expr) -> bool:
    return not any(isinstance(one, ast.Call | ast.NamedExpr | ast.Slice) for one in ast.walk(node))


def _is_bound(test: ast.expr) -> bool:
    """Whether a test compares sizes, and looks nothing up."""
    if not isinstance(test, ast.Compare):
        return False
    for part in ast.walk(test):
        is_indexed = isinstance(part, ast.Subscript) and not isinstance(part.slice, ast.Constant)
        if is_indexed or (isinstance(part, ast.Attribute) and part.attr == "get"):
            return False
    return isinstance(test.ops[0], ORDERINGS) or " in range(" in ast.unparse(test)


class ProbeInserter(ast.NodeTransformer):
    """Inserts the probes. Each visit must unparse its node before the children are changed."""

    def __init__(self, tree: ast.Module) -> None:
        self._own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self._probes = 0

    # Conditions

    def _condition(self, test: ast.expr, kind: str = "") -> ast.expr:
        if isinstance(test, ast.BoolOp):
            test.values = [self._condition(value, kind) for value in test.values]
            return test
        code = ast.unparse(test)
        kind = kind or (NoteKind.BOUND if _is_bound(test) else NoteKind.TEST).value
        inner = test.operand if isinstance(test, ast.UnaryOp) else test
        calls_own_function = isinstance(inner, ast.Call) and _name_of(inner.func) in self._own
        if calls_own_function and kind != NoteKind.WHILE:
            self.generic_visit(test)  # That function's own conditions are more useful.
            return test
        if isinstance(test, ast.UnaryOp) and isinstance(inner, ast.Compare | ast.BoolOp):
            test.operand = self._condition(inner, kind if kind == NoteKind.WHILE else "")
            return test
        if not isinstance(test, ast.Compare):
            return _call("on_condition", test, kind, code, self.visit(test))
        self.generic_visit(test)
        sides = [_call("on_operand", test, code, side) for side in (test.left, *test.comparators)]
        test.left, *test.comparators = sides
        return _call("on_condition", test, kind, code, test)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        return self._condition(node)

    def visit_If(self, node: ast.If | ast.IfExp | ast.While, kind: str = "") -> ast.AST:
        test, node.test = node.test, ast.Constant(None)
        self.generic_visit(node)
        node.test = self._condition(test, kind)
        return node

    visit_IfExp = visit_If

    def visit_While(self, node: ast.While) -> ast.AST:
        """Probe the condition. The probe also counts iterations, to stop an endless loop."""
        return self.visit_If(node, NoteKind.WHILE.value)

    # Containers

    def _transfer_probe(self, method: str, value: ast.expr, container: ast.expr | None) -> ast.expr:
        """Return an expression that passes `value` to the logger, and has the same value.

        Probes of one container share a channel. If the container is unknown, the probe gets a
        channel of its own.
        """
        self._probes += 1
        if container is None or not _is_safe_to_repeat(container):
            return _call(method, value, f"{UNNAMED}{self._probes}", None, value)
        channel = ast.unparse(container)
        container = ast.parse(channel, mode="eval").body
        for part in ast.walk(container):
            ast.copy_location(part, value)
        return _call(method, value, channel, container, value)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = _name_of(node.func)
        container = deepcopy(node.func.value) if isinstance(node.func, ast.Attribute) else None
        if name in ("heappush", "heappop") and node.args:
            container = deepcopy(node.args[0])
        self.generic_visit(node)
        if container is None or any(isinstance(argument, ast.Starred) for argument in node.args):
            return node
        if name in REMOVALS or (name == "get" and not node.args):
            return self._transfer_probe("on_take", node, container)
        if node.args and name in (*INSERTS, *EXTENDS, "heappush"):
            method = "on_add_all" if name in EXTENDS else "on_add"
            node.args[-1] = self._transfer_probe(method, node.args[-1], container)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        container = deepcopy(node.target)
        statements = self.visit_Expr(node)
        if isinstance(node.op, ast.Add | ast.BitOr) and not isinstance(node.value, ast.Constant):
            node.value = self._transfer_probe("on_add_all", node.value, container)
        return statements

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        value, before = node.value, deepcopy(node.value)
        stores = self._store(deepcopy(node.targets[0]), node)
        statement, ran = self.visit_Expr(node)
        if isinstance(before, ast.Subscript) and not isinstance(before.slice, ast.Slice):
            node.value = self._transfer_probe("on_take", value, before.value)
        elif (
            isinstance(value, ast.BinOp)
            and isinstance(before, ast.BinOp)
            and isinstance(value.right, ast.List)
        ):
            value.right = self._transfer_probe("on_add_all", value.right, before.left)
        if stores:
            node.value = _call("before_store", node, node.value)
        return [statement, *stores, ran]

    def _store(self, target: ast.expr, at: ast.stmt) -> list[ast.stmt]:
        """Return the probe to put after `table[key] = ...`, if the keys can be evaluated twice."""
        keys: list[ast.expr] = []
        while isinstance(target, ast.Subscript):
            keys.insert(0, target.slice)
            target = target.value
        if not keys or not all(map(_is_safe_to_repeat, keys)):
            return []
        if len(keys) == 2 and "y" in ast.unparse(keys[0]) and "x" in ast.unparse(keys[1]):
            keys.reverse()
        return [_statement("after_store", at, ast.unparse(target), ast.Tuple(keys, ast.Load()))]

    # Statements, loops and functions

    def visit_Expr(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # A docstring.
            return [node]
        names = _names_set_by(node)
        if isinstance(node, ast.Expr) and re.fullmatch(r"[\w.]+\.pop\(\)", ast.unparse(node)):
            # A bare pop() undoes an append, and is not a take.
            return [node, _statement("on_statement", node, names)]
        self.generic_visit(node)
        is_bare = isinstance(node, ast.AnnAssign) and node.value is None
        return [node] if is_bare else [node, _statement("on_statement", node, names)]

    visit_AnnAssign = visit_Expr

    def visit_Break(self, node: ast.stmt) -> list[ast.stmt]:
        return [_statement("on_statement", node, ()), node]

    visit_Continue = visit_Break

    def _loop_over(self, items: ast.expr) -> ast.expr:
        code = ast.unparse(items)
        self._probes += 1
        channel = f"{UNNAMED}{self._probes}"
        if isinstance(items, ast.Call) and _name_of(items.func) == "enumerate" and items.args:
            items.args[0] = self._loop_over(items.args[0])
            return items
        return _call("on_loop", items, channel, code, self.visit(items))

    def visit_For(self, node: ast.For) -> ast.AST:
        items, node.iter = node.iter, ast.Constant(None)
        self.generic_visit(node)
        node.iter = self._loop_over(items)
        node.body.insert(0, _statement("on_statement", node, _names_set_by(node.target)))
        return node

    def visit_ListComp(self, node: Comprehension) -> ast.AST:
        """Probe a comprehension, unless it only loops over ranges, as in making a blank table."""
        if all(
            loop.is_async or ast.unparse(loop.iter).startswith("range(") for loop in node.generators
        ):
            return node
        for loop in node.generators:
            loop.iter = self._loop_over(loop.iter)
            loop.ifs = [self._condition(test) for test in loop.ifs]
        node.elt = self._transfer_probe("on_add", self.visit(node.elt), container=None)
        return node

    visit_SetComp = visit_GeneratorExp = visit_ListComp

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        if node.value:
            node.value = self._transfer_probe("on_add", self.visit(node.value), container=None)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        code = ast.unparse(node.value) if node.value else "None"
        self.generic_visit(node)
        node.value = _call("on_return", node, code, node.value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        end = ast.Return(None, lineno=node.body[-1].lineno, col_offset=0)
        self.generic_visit(node)
        names = tuple(argument.arg for argument in node.args.args if argument.arg != "self")
        has_docstring = ast.get_docstring(node) is not None
        node.body.insert(1 if has_docstring else 0, _statement("on_call", node, node.name, names))
        node.body.append(ast.copy_location(ast.Return(_call("on_return", end, "", None)), end))
        return node

    def visit_AsyncFunctionDef(self, node: Any) -> Any:
        """Insert no probes, since an async function cannot be the search."""
        return node
