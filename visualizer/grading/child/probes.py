"""Adds probes to a solution's syntax tree, wherever a pad might pass by.

A probe hands a value to the spy and gives it back, so the solution behaves as before and keeps
its line numbers. Unlike comparing variables between lines, this sees into large arrays at no cost.
"""

import ast
import re
from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass
from typing import Literal

PROBE = "_knight_hops_probe_"

ContainerRole = Literal["insert", "extend", "key", "row", "x-column", "y-column", "assign"]
Role = ContainerRole | Literal["recursion", "call", "names", "target", "moves", "found", "return"]

QUEUE_INSERTS = {"appendleft", "put", "put_nowait", "push", "enqueue"}
INSERTS = {"add", "append", "insert", *QUEUE_INSERTS}
EXTENDS = {"extend", "extendleft", "update"}
REMOVALS = {"pop", "popleft", "get_nowait", "heappop", "dequeue"}
# What a table of costs is filled with before the search begins.
FILLER = re.compile(
    r"^(None|False|-1|[\d\s*+-]*(\d{3}|\*\*|e\+)[\d\s*+.-]*)$|\binf|maxsize|^MAX", re.I
)


@dataclass(frozen=True)
class Site:
    """One probe. Probes with the same `owner` watch the same container or function."""

    role: Role
    owner: str
    line: int
    kind: str = ""  # Of container: "queue", "set" or "list".


def _name_of(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


class Prober(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, entry_names: Collection[str]) -> None:
        self.sites: list[Site] = []
        self._entry_names = entry_names
        self._parameters: list[str] = []  # Of the entry function, while in its body.
        self._loops = 0
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        removals = [call for call in calls if _name_of(call.func) in REMOVALS]
        methods = (call.func for call in removals if isinstance(call.func, ast.Attribute))
        self.queues = {ast.unparse(method.value) for method in methods}
        nodes = list(ast.walk(tree))
        self._own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self._bound_at: dict[str, tuple[int, int]] = {}
        for node in nodes:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                place = node.lineno, node.col_offset
                self._bound_at[node.id] = min(self._bound_at.get(node.id, place), place)

    def _probe(
        self, role: Role, owner: str, value: ast.expr, at: ast.expr | ast.stmt, kind: str = ""
    ) -> ast.expr:
        self.sites.append(Site(role, owner, at.lineno, kind))
        call = ast.Call(ast.Name(PROBE, ast.Load()), [ast.Constant(len(self.sites) - 1), value], [])
        return ast.copy_location(call, at)

    def _kind_of(self, owner: str, otherwise: str) -> str:
        """Whatever is taken from as well as added to is a queue."""
        return "queue" if owner in self.queues else otherwise

    def _report(self, role: Role, owner: str, names: list[str], at: ast.stmt) -> ast.stmt:
        values = ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())
        return ast.copy_location(ast.Expr(self._probe(role, owner, values, at)), at)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        arguments = node.args.posonlyargs + node.args.args
        names = [one.arg for one in arguments if one.arg not in ("self", "cls")]
        is_entry = node.name in self._entry_names and len(names) >= 2
        calls = (call for call in ast.walk(node) if isinstance(call, ast.Call))
        is_recursive = any(_name_of(call.func) == node.name for call in calls)
        outer = self._parameters, self._loops
        self._parameters, self._loops = names[:2] if is_entry else [], 0
        self.generic_visit(node)
        self._parameters, self._loops = outer
        if names and (is_recursive or not is_entry):
            report = self._report("recursion" if is_recursive else "call", node.name, names, node)
            node.body.insert(int(ast.get_docstring(node) is not None), report)
        return node

    def _visit_loop(self, node: ast.For | ast.While) -> ast.AST:
        self._loops += 1
        self.generic_visit(node)
        self._loops -= 1
        return node

    visit_For = visit_While = _visit_loop

    def visit_Return(self, node: ast.Return) -> ast.AST:
        hands_on = isinstance(node.value, ast.Call) and _name_of(node.value.func) in self._own
        self.generic_visit(node)
        if not hands_on:  # Then the answer is made elsewhere.
            node.value = self._probe("return", "", node.value or ast.Constant(None), node)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        """A test that ends a loop's search says which pad was sought."""
        ends = self._loops and any(isinstance(one, ast.Return) for one in node.body)
        pad = self._compared_pad(node.test) if ends else None
        self.generic_visit(node)
        if pad:
            node.body.insert(
                0, ast.copy_location(ast.Expr(self._probe("found", "", pad, node)), node)
            )
        return node

    def _compared_pad(self, test: ast.expr) -> ast.expr | None:
        is_both = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And)
        parts = test.values if isinstance(test, ast.BoolOp) and is_both else [test]
        equal = [
            one for one in parts if isinstance(one, ast.Compare) and type(one.ops[0]) is ast.Eq
        ]
        if len(equal) != len(parts) or any(
            isinstance(one, ast.Call | ast.NamedExpr) for one in ast.walk(test)
        ):
            return None  # It must be safe to work out again.
        # Of `b == y and a == x`, the pad is (a, b), as those names were first bound.
        sides = [max(one.left, one.comparators[0], key=self._binding) for one in equal]
        if len({*map(self._binding, sides)}) < len(sides) and not _is_in_order(sides):
            return None
        return ast.Tuple([deepcopy(one) for one in sorted(sides, key=self._binding)], ast.Load())

    def _binding(self, node: ast.expr) -> tuple[int, int]:
        names = (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
        own = (self._bound_at.get(name, (0, 0)) for name in names if name not in self._parameters)
        return max(own, default=(0, 0))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name, arguments = _name_of(node.func), node.args
        owner = ast.unparse(node.func.value) if isinstance(node.func, ast.Attribute) else ""
        heap = ast.unparse(arguments[0]) if name == "heappush" and arguments else ""
        self.generic_visit(node)
        if not arguments or any(isinstance(one, ast.Starred) for one in arguments):
            return node
        kind = self._kind_of(owner, "set" if name in ("add", "update") else "list")
        if heap or name in QUEUE_INSERTS:
            kind = "queue"
        if heap or (owner and name in INSERTS | EXTENDS):
            role: Role = "extend" if name in EXTENDS else "insert"
            arguments[-1] = self._probe(role, heap or owner, arguments[-1], node, kind)
        elif owner and name == "setdefault":
            arguments[0] = self._probe("key", owner, arguments[0], node, "set")
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        outer = node.value
        owner = ast.unparse(outer.value if isinstance(outer, ast.Subscript) else outer)
        row = ast.unparse(outer.slice).lower() if isinstance(outer, ast.Subscript) else ""
        is_y_first = "y" in row and "x" in ast.unparse(node.slice).lower()
        has_slice = any(isinstance(part, ast.Slice | ast.Starred) for part in ast.walk(node))
        self.generic_visit(node)
        if has_slice or not isinstance(node.ctx, ast.Store):
            return node
        if isinstance(outer, ast.Subscript):
            outer.slice = self._probe("row", owner, outer.slice, node)
            role: Role = "x-column" if is_y_first else "y-column"
            node.slice = self._probe(role, owner, node.slice, node)
        else:
            node.slice = self._probe("key", owner, node.slice, node, "set")
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.AST]:
        owner = ast.unparse(node.target)
        self.generic_visit(node)
        if isinstance(node.op, ast.Add | ast.BitOr) and not isinstance(node.value, ast.Constant):
            kind = self._kind_of(owner, "set" if isinstance(node.op, ast.BitOr) else "list")
            node.value = self._probe("extend", owner, node.value, node, kind)
        return [node, *self._after_binding([node.target], node)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value:
            node.value = self._probe_value(node.target, self.visit(node.value), node)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.AST]:
        if isinstance(node.targets[0], ast.Subscript) and FILLER.search(ast.unparse(node.value)):
            return [node]
        self.generic_visit(node)
        node.value = self._probe_value(node.targets[0], node.value, node)
        return [node, *self._after_binding(node.targets, node)]

    def _probe_value(self, target: ast.expr, value: ast.expr, at: ast.stmt) -> ast.expr:
        if (
            isinstance(target, ast.Tuple)
            and isinstance(value, ast.Tuple)
            and len(target.elts) == len(value.elts)
        ):
            pairs = zip(target.elts, value.elts, strict=True)
            value.elts = [self._probe_value(*pair, at) for pair in pairs]
        elif _name_of(target) and not isinstance(value, ast.Name | ast.Constant | ast.Starred):
            # A whole layer built in a loop is a search at work; anything else is at most its seed.
            parts = ast.walk(value)
            is_built = self._loops and any(isinstance(part, ast.comprehension) for part in parts)
            is_set = any(isinstance(part, ast.SetComp | ast.DictComp) for part in ast.walk(value))
            role: Role = "extend" if is_built else "assign"
            return self._probe(role, ast.unparse(target), value, at, "set" if is_set else "list")
        return value

    def _after_binding(self, targets: list[ast.expr], at: ast.stmt) -> list[ast.stmt]:
        parts = targets[0].elts if isinstance(targets[0], ast.Tuple) else targets
        names = [part.id for part in parts if isinstance(part, ast.Name)]
        rebinds_target = set(names) & set(self._parameters)
        role: Role = "moves" if self._loops else "target"
        reports = [self._report(role, "", self._parameters, at)] if rebinds_target else []
        if self._loops and len(names) >= 2:
            reports.append(self._report("names", ",".join(names), names, at))
        return reports


def _is_in_order(sides: list[ast.expr]) -> bool:
    """As in `pad.x` and `pad.y`, or `pad[0]` and `pad[1]`."""
    return [ast.unparse(side).rstrip("]")[-1] for side in sides] in (["x", "y"], ["0", "1"])
