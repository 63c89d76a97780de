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
ProbeRole = (
    ContainerRole | Literal["recursion", "call", "names", "target", "moves", "found", "return"]
)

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

    role: ProbeRole
    owner: str
    line: int
    kind: str = ""  # Of container: "queue", "set" or "list".


def name_of(node: ast.expr) -> str:
    """The name of a variable or an attribute, and "" for any other expression."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def _queue_names(tree: ast.Module) -> set[str]:
    """The containers that something is taken from, as in `todo.popleft()`."""
    names = set()
    for node in ast.walk(tree):
        method = node.func if isinstance(node, ast.Call) else None
        if isinstance(method, ast.Attribute) and method.attr in REMOVALS:
            names.add(ast.unparse(method.value))
    return names


def _first_bindings(tree: ast.Module) -> dict[str, tuple[int, int]]:
    """The line and column at which each variable is first assigned."""
    places: dict[str, tuple[int, int]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            place = node.lineno, node.col_offset
            places[node.id] = min(places.get(node.id, place), place)
    return places


def contains(node: ast.AST, *kinds: type[ast.AST]) -> bool:
    """Whether any part of `node` is of one of these kinds."""
    return any(isinstance(part, kinds) for part in ast.walk(node))


class Prober(ast.NodeTransformer):
    """Rewrites a tree with probes in it, and lists them in `sites`."""

    def __init__(self, tree: ast.Module, entry_names: Collection[str]) -> None:
        self.sites: list[Site] = []
        self._entry_names = entry_names
        self._parameters: list[str] = []  # Of the entry function, while in its body.
        self._loop_depth = 0
        self.queues = _queue_names(tree)
        self._function_names = {
            node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)
        }
        self._bound_at = _first_bindings(tree)

    def _probe(
        self, role: ProbeRole, owner: str, value: ast.expr, at: ast.expr | ast.stmt, kind: str = ""
    ) -> ast.expr:
        """An expression that shows `value` to the spy, and has the same value."""
        number = ast.Constant(len(self.sites))
        self.sites.append(Site(role=role, owner=owner, line=at.lineno, kind=kind))
        call = ast.Call(func=ast.Name(PROBE, ast.Load()), args=[number, value], keywords=[])
        return ast.copy_location(call, at)

    def _kind_of(self, owner: str, otherwise: str) -> str:
        """Whatever is taken from as well as added to is a queue."""
        return "queue" if owner in self.queues else otherwise

    def _report(self, role: ProbeRole, owner: str, names: list[str], at: ast.stmt) -> ast.stmt:
        """A statement that shows the variables called `names` to the spy."""
        values = ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())
        return ast.copy_location(ast.Expr(self._probe(role, owner, values, at)), at)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Report the arguments of each call to a helper or a recursive function."""
        arguments = node.args.posonlyargs + node.args.args
        names = [argument.arg for argument in arguments if argument.arg not in ("self", "cls")]
        is_entry = node.name in self._entry_names and len(names) >= 2
        calls = (call for call in ast.walk(node) if isinstance(call, ast.Call))
        is_recursive = any(name_of(call.func) == node.name for call in calls)
        self._visit_body(node, parameters=names[:2] if is_entry else [])
        if names and (is_recursive or not is_entry):
            report = self._report("recursion" if is_recursive else "call", node.name, names, node)
            has_docstring = ast.get_docstring(node) is not None
            node.body.insert(1 if has_docstring else 0, report)
        return node

    def _visit_body(self, node: ast.FunctionDef, parameters: list[str]) -> None:
        """Visit a function's inside, where the parameters and loops around it do not count."""
        outer_parameters = self._parameters
        outer_depth = self._loop_depth
        self._parameters = parameters
        self._loop_depth = 0
        self.generic_visit(node)
        self._parameters = outer_parameters
        self._loop_depth = outer_depth

    def _visit_loop(self, node: ast.For | ast.While) -> ast.AST:
        self._loop_depth += 1
        self.generic_visit(node)
        self._loop_depth -= 1
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        """Count the body as inside a loop."""
        return self._visit_loop(node)

    def visit_While(self, node: ast.While) -> ast.AST:
        """Count the body as inside a loop."""
        return self._visit_loop(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        """Report a return, unless it hands on to another of the file's functions."""
        hands_on = (
            isinstance(node.value, ast.Call) and name_of(node.value.func) in self._function_names
        )
        self.generic_visit(node)
        if not hands_on:  # Then the answer is made elsewhere.
            node.value = self._probe("return", "", node.value or ast.Constant(None), node)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        """Report the pad in a test that ends a loop's search, since that is the pad sought."""
        returns = any(isinstance(statement, ast.Return) for statement in node.body)
        pad = self._compared_pad(node.test) if self._loop_depth and returns else None
        self.generic_visit(node)
        if pad:
            report = ast.Expr(self._probe("found", "", pad, node))
            node.body.insert(0, ast.copy_location(report, node))
        return node

    def _compared_pad(self, test: ast.expr) -> ast.expr | None:
        """The pad that a test such as `(a, b) == (x, y)` holds against the target, if clear."""
        if contains(test, ast.Call, ast.NamedExpr):
            return None  # It must be safe to work out again.
        parts = [test]
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
            parts = test.values
        # Of `b == y and a == x`, the pad is (a, b), as those names were first bound.
        sides = []
        for part in parts:
            if not (isinstance(part, ast.Compare) and isinstance(part.ops[0], ast.Eq)):
                return None
            sides.append(max(part.left, part.comparators[0], key=self._binding))
        bindings = {self._binding(side) for side in sides}
        if len(bindings) < len(sides) and not _is_in_order(sides):
            return None
        sides.sort(key=self._binding)
        return ast.Tuple([deepcopy(side) for side in sides], ast.Load())

    def _binding(self, node: ast.expr) -> tuple[int, int]:
        """Where the newest variable in `node` was first assigned, leaving out the target's."""
        names = (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
        places = (
            self._bound_at.get(name, (0, 0)) for name in names if name not in self._parameters
        )
        return max(places, default=(0, 0))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Probe what a call adds to a container, as in `seen.add(pad)` or `heappush(heap, pad)`."""
        name = name_of(node.func)
        arguments = node.args
        owner = ast.unparse(node.func.value) if isinstance(node.func, ast.Attribute) else ""
        heap = ast.unparse(arguments[0]) if name == "heappush" and arguments else ""
        self.generic_visit(node)
        if not arguments or any(isinstance(argument, ast.Starred) for argument in arguments):
            return node
        kind = self._kind_of(owner, "set" if name in ("add", "update") else "list")
        if heap or name in QUEUE_INSERTS:
            kind = "queue"
        if heap or (owner and name in INSERTS | EXTENDS):
            role: ProbeRole = "extend" if name in EXTENDS else "insert"
            arguments[-1] = self._probe(role, heap or owner, arguments[-1], node, kind)
        elif owner and name == "setdefault":
            arguments[0] = self._probe("key", owner, arguments[0], node, "set")
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """Probe the indices that are assigned to, as in `cost[pad] =` or `grid[x][y] =`."""
        outer = node.value
        owner = ast.unparse(outer.value if isinstance(outer, ast.Subscript) else outer)
        row = ast.unparse(outer.slice).lower() if isinstance(outer, ast.Subscript) else ""
        is_y_first = "y" in row and "x" in ast.unparse(node.slice).lower()
        has_slice = contains(node, ast.Slice, ast.Starred)
        self.generic_visit(node)
        if has_slice or not isinstance(node.ctx, ast.Store):
            return node
        if isinstance(outer, ast.Subscript):
            outer.slice = self._probe("row", owner, outer.slice, node)
            role: ProbeRole = "x-column" if is_y_first else "y-column"
            node.slice = self._probe(role, owner, node.slice, node)
        else:
            node.slice = self._probe("key", owner, node.slice, node, "set")
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.AST]:
        """Probe what `+=` or `|=` adds to a container."""
        owner = ast.unparse(node.target)
        self.generic_visit(node)
        if isinstance(node.op, ast.Add | ast.BitOr) and not isinstance(node.value, ast.Constant):
            kind = self._kind_of(owner, "set" if isinstance(node.op, ast.BitOr) else "list")
            node.value = self._probe("extend", owner, node.value, node, kind)
        return [node, *self._after_binding([node.target], node)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Probe the value of an assignment with a type."""
        if node.value:
            node.value = self._probe_value(node.target, self.visit(node.value), node)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.AST]:
        """Probe an assignment, unless it only fills a table before the search."""
        if isinstance(node.targets[0], ast.Subscript) and FILLER.search(ast.unparse(node.value)):
            return [node]
        self.generic_visit(node)
        node.value = self._probe_value(node.targets[0], node.value, node)
        return [node, *self._after_binding(node.targets, node)]

    def _probe_value(self, target: ast.expr, value: ast.expr, at: ast.stmt) -> ast.expr:
        """`value`, with a probe round each part of it that may be a new container."""
        if (
            isinstance(target, ast.Tuple)
            and isinstance(value, ast.Tuple)
            and len(target.elts) == len(value.elts)
        ):
            pairs = zip(target.elts, value.elts, strict=True)
            value.elts = [self._probe_value(name, part, at) for name, part in pairs]
        elif name_of(target) and not isinstance(value, ast.Name | ast.Constant | ast.Starred):
            # A whole layer built in a loop is a search at work; anything else is at most its seed.
            is_built = self._loop_depth > 0 and contains(value, ast.comprehension)
            is_set = contains(value, ast.SetComp, ast.DictComp)
            role: ProbeRole = "extend" if is_built else "assign"
            return self._probe(role, ast.unparse(target), value, at, "set" if is_set else "list")
        return value

    def _after_binding(self, targets: list[ast.expr], at: ast.stmt) -> list[ast.stmt]:
        """Reports to follow an assignment that changes the target, or unpacks in a loop."""
        parts = targets[0].elts if isinstance(targets[0], ast.Tuple) else targets
        names = [part.id for part in parts if isinstance(part, ast.Name)]
        reports = []
        if any(name in self._parameters for name in names):
            role: ProbeRole = "moves" if self._loop_depth else "target"
            reports.append(self._report(role, "", self._parameters, at))
        if self._loop_depth and len(names) >= 2:
            reports.append(self._report("names", ",".join(names), names, at))
        return reports


def _is_in_order(sides: list[ast.expr]) -> bool:
    """Whether the sides run as `pad.x` and `pad.y` do, or `pad[0]` and `pad[1]`."""
    return [ast.unparse(side).rstrip("]")[-1] for side in sides] in (["x", "y"], ["0", "1"])
