"""Lists small edits to a solution: a replaced operator, a rewritten expression, a moved line.

The source is as `ast.unparse` writes it, with one statement on each line. An edited source may not
be valid Python.
"""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, permutations
from typing import NamedTuple

INDENT = "    "
FARTHEST_MOVE = 8  # Lines.
# Edits such as `path + path` are skipped, since a loop would soon fill the memory.
DOUBLING = re.compile(r"\b(\w+)( [+*]=? |\.extend\()\1\b")
# A learner may have written any item of a group in place of any other.
INTERCHANGEABLE = [
    (" < ", " <= ", " > ", " >= ", " == ", " != ", " is "),
    (" + ", " - ", ", -"),
    (" / ", " // ", " % "),
    (" = ", " += ", " -= ", " == "),
    (" and ", " or ", " & ", " | "),
    (" not in ", " in "),
    ("if ", "if not ", "while "),
    ("True", "False"),
    ("min(", "max("),
    ("break", "continue"),
    (".append(", ".appendleft(", ".extend(", ".add(", ".update("),
    (".pop()", ".popleft()", ".pop(0)", ".pop(-1)", "[0]"),
    ("{}", "set()", "[]"),
]
# These are tried last, since they can also hide a fault on another line.
WRAPPINGS = ("({} + 1)", "({} - 1)", "abs({})", "list({})", "tuple({})", "[{}]")


class Edit(NamedTuple):
    text: str
    line: int
    column: int


def edits_of(text: str) -> list[Edit]:
    edits: dict[str, Edit] = {}
    for edit in _all_edits(text):
        if not DOUBLING.search(edit.text.split("\n")[edit.line - 1]):
            edits.setdefault(edit.text, edit)
    return list(edits.values())


def _all_edits(text: str) -> Iterator[Edit]:
    lines = text.split("\n")

    def edit(line: int, start: int, stop: int, new: str) -> Edit:
        changed = lines[line - 1][:start] + new + lines[line - 1][stop:]
        whole = "\n".join([*lines[: line - 1], changed, *lines[line:]])
        return Edit(whole, line, max(start, _depth(changed)))

    for number, line in enumerate(lines, start=1):
        for old, new in (pair for family in INTERCHANGEABLE for pair in permutations(family, 2)):
            for found in re.finditer(re.escape(old), line):
                yield edit(number, found.start(), found.end(), new)
            if line.count(old) > 1:
                yield edit(number, 0, len(line), line.replace(old, new))
    yield from _moves(lines)
    tree = ast.parse(text)
    parts = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno
    ]
    rewritten = [(node, new) for node in parts for new in _rewritten(node)]
    wrapped = [
        (node, wrapping.format(ast.unparse(node)))
        for node in parts
        if isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.Subscript)
        for wrapping in WRAPPINGS
    ]
    for node, new in [*rewritten, *_substitutions(tree), *wrapped]:
        line = lines[node.lineno - 1]
        start, stop = (column_in(line, one) for one in (node.col_offset, node.end_col_offset or 0))
        yield edit(node.lineno, start, stop, new)


def column_in(line: str, offset: int) -> int:
    """The index of a character in `line`, given its `offset` in UTF-8 bytes, as `ast` counts."""
    return len(line.encode()[:offset].decode())


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _moves(lines: list[str]) -> Iterator[Edit]:
    """Yield the edits that indent, unindent or move a statement, together with its block."""
    for first, line in enumerate(lines):
        depth = _depth(line)
        later = range(first + 1, len(lines))
        end = next((number for number in later if _depth(lines[number]) <= depth), len(lines))
        rest = lines[:first] + lines[end:]
        places = [(first, depth + steps * len(INDENT)) for steps in (-1, 1, -2, 2)]
        for place in range(max(first - FARTHEST_MOVE, 1), min(first + FARTHEST_MOVE, len(rest))):
            depths = {_depth(rest[place - 1]), _depth(rest[place])}
            places += [(place, one) for one in sorted(depths) if end == first + 1]
        for place, new_depth in places if depth else []:
            block = [" " * new_depth + one[depth:] for one in lines[first:end]]
            yield Edit("\n".join(rest[:place] + block + rest[place:]), first + 1, depth)
        # The rest of the enclosing block may be indented along with the statement.
        last = next((number for number in later if _depth(lines[number]) < depth), len(lines))
        for block in (
            [one.removeprefix(INDENT) for one in lines[first:last]],
            [INDENT + one for one in lines[first:last]],
        ):
            if depth and last > end:
                yield Edit("\n".join(lines[:first] + block + lines[last:]), first + 1, depth)


def _rewritten(node: ast.expr | ast.stmt) -> Iterator[str]:
    """Yield replacements for an expression or a one-line statement."""
    text = ast.unparse(node)
    parts = [ast.unparse(one) for one in ast.iter_child_nodes(node) if isinstance(one, ast.expr)]
    match node:
        case ast.Constant(value=int(number)):
            yield from map(str, sorted({number + 1, number - 1, -number, 0, number * 3 + 9}))
        case ast.Tuple() | ast.List() | ast.Set() if parts:
            items = ", ".join(parts)
            yield from (f"({items},)", f"[{items}]", f"[({items})]", f"{{({items})}}")
            for left, right in pairwise(parts[:4]):
                yield text.replace(f"{left}, {right}", f"{right}, {left}", 1)
        case ast.BinOp(left=ast.List(elts=[row]), op=ast.Mult()):
            yield f"[{ast.unparse(row)} for _ in range({parts[1]})]"
        case ast.BinOp() | ast.BoolOp() | ast.UnaryOp():
            yield from (f"({part})" for part in parts)
            yield f"abs({text})"
            if isinstance(node, ast.BinOp):
                yield ast.unparse(ast.BinOp(node.right, node.op, node.left))
        case ast.Subscript(value=ast.Subscript(value=table, slice=row)):
            yield f"{ast.unparse(table)}[{parts[1]}][{ast.unparse(row)}]"
        case ast.Attribute():
            yield f"{text}()"
        case ast.Call():
            function, *arguments = parts
            yield from (*arguments, f"self.{text}")
            yield f"{function}({', '.join(f'abs({one})' for one in arguments)})"
            yield f"{function}(({', '.join(arguments)}))"
            yield f"{function}({', '.join(reversed(arguments))})"
        case ast.Expr(value=ast.BinOp(left=left)) | ast.Expr(value=ast.Call(args=[left, *_])):
            yield from ("pass", f"{ast.unparse(left)} = {text}")
            values = [one for one in ast.walk(node) if isinstance(one, ast.expr)]
            yield from (f"return {ast.unparse(value)}" for value in values)
        case ast.Expr() | ast.Assign() | ast.AugAssign() | ast.Break() | ast.Continue():
            yield from ("pass", *parts[1:], *(f"return {part}" for part in parts[:1]))
        case ast.Return():
            yield from ("pass", "continue", "return 0")


def _substitutions(tree: ast.Module) -> Iterator[tuple[ast.expr, str]]:
    """Pair each tuple, item, field or variable with the others of its kind in its function."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for kind in (ast.Tuple, ast.Subscript, ast.Attribute, ast.Name):
        for function in functions:
            nodes = list(ast.walk(function))
            called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
            alike = [node for node in nodes if isinstance(node, kind) and id(node) not in called]
            texts = dict.fromkeys(map(ast.unparse, alike))
            for node in alike:
                yield from ((node, text) for text in texts)
