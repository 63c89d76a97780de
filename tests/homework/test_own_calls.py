"""A solution is called as its own file calls it, and our choice of arguments is never its fault."""

import sys
from pathlib import Path

import pytest

from tests.homework.test_check import RIGHT, check, returning  # noqa: F401
from tests.homework.test_notebooks import SOLUTION, notebook
from tests.homework.test_shapes import BFS, RUN_PYTHON
from visualizer.homework.languages.child import imports

# ruff: noqa: F811

PAIRS = f"{BFS}def min_knight_moves(start, goal): return bfs(start, goal)\n"
ONLY_TUPLES = f"{BFS}def go(a, b, n=8): return bfs(a, b, n) if {{a, b}} else 0\n"
SIZE_FIRST = f"{BFS}def go(n, a, b): return bfs(a, b, n)\n"
CALLS = {
    "pairs, by the usual name": (f"{PAIRS}min_knight_moves((0, 0), (7, 7))", "pass", "pads"),
    "pairs, with no example": (PAIRS, "pass", "pads"),
    "lists, through names": (f"{ONLY_TUPLES}a, b = [0, 0], [3, 3]\nprint(go(a, b=b))", "error", "pads"),
    "lists, from a table": (f"{ONLY_TUPLES}for case in [([0, 0], [3, 3])]: go(*case)", "error", "pads"),
    "tuples, where we would give lists": (ONLY_TUPLES.replace("n=8", "n"), "pass", "sized"),
    "capitals": (f"{BFS}def go(a, b): return bfs(*[(ord(s[0]) - 65, int(s[1]) - 1) for s in (a, b)])\ngo('A1', 'C2')", "pass", "squares"),
    "a target, badly wrong": ("def knight(a, b): return 9\nprint(knight(40, -9))", "wrong", "target"),
    "two sizes": ("def corners(rows, cols): return rows // 2\nprint(corners(8, 8))", "unchecked", None),
    "objects": ("def min_knight_moves(start, goal): return goal.x - start.x", "unchecked", None),
    "pairs, on no board": (f"{RIGHT}def go(a, b): return exact(b[0] - a[0], b[1] - a[1])\ngo((0, 0), (40, -9))", "unchecked", None),
    "cells, by the usual name": (f"{BFS}def min_knight_moves(a, b): return bfs(divmod(a, 8), divmod(b, 8))\nmin_knight_moves(19, 36)", "pass", "cells"),
    "pairs, on a smaller board": (f"{BFS.replace('8', '6')}def go(a, b): return bfs(a, b)\ngo((0, 0), (5, 5))", "unchecked", None),
    "its own TypeError": (returning("x + 'y'"), "error", "target"),
}  # fmt: skip


@pytest.mark.parametrize("name", CALLS)
def test_the_examples_say_how_to_call_it(check, brief_evidence, name):
    source, verdict, shape = CALLS[name]
    report = check(source)
    assert (report["verdict"], report["shape"]) == (verdict, shape), report["message"]


@pytest.mark.parametrize(
    ("source", "shape"),
    [(SIZE_FIRST, "sized"), (f"{SIZE_FIRST}go(8, (0, 0), (7, 7))", "sized"), (PAIRS, "target")],
    ids=["no example", "an example", "target"],
)
def test_a_forced_shape_that_it_cannot_take_is_not_its_error(check, source, shape):
    assert check(source, "--shape", shape)["verdict"] == "unchecked"


PROGRAMS = {
    "a count of cases": ("for _ in range(int(input().split()[0])): print(0)", "unchecked"),
    "more numbers": (
        "import sys\nprint(sum(map(int, (sys.stdin.read().split() + ['0'] * 5)[:5])))",
        "unchecked",
    ),
    "squares": (
        f"from functools import *\nfrom itertools import *{BFS}"
        "a, b = input().split()\nprint(bfs(square(a), square(b)) if a[1:] else 0)",
        "unchecked",
    ),
    "arguments": (f"import sys{RIGHT}print(exact(*map(int, sys.argv[1:] or [0, 0])))", "unchecked"),
    "a target on each line, wrongly": (
        "import sys\nfor line in sys.stdin: print(len(line))",
        "wrong",
    ),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_that_expects_other_input_is_unchecked(check, brief_evidence, name):
    source, verdict = PROGRAMS[name]
    assert check(source, "--run", RUN_PYTHON)["verdict"] == verdict


USES_MOVES = returning("exact(x, y) + len(moves)", "moves = []")
NOTEBOOKS = {
    "a future": ["from __future__ import annotations", "def f(a: Later): pass\nZERO = 0 * len(f.__name__)", returning("exact(x, y) + ZERO")],
    "a written file": [f"%%writefile knight.py{SOLUTION}", "from knight import min_knight_moves"],
    "a file that is run": [f"%%writefile knight.py{RIGHT}", "%run knight.py", "def min_knight_moves(x, y): return exact(x, y)"],
    "the next exercise": [USES_MOVES, "assert min_knight_moves(5, 5) == 4", "moves = [1]\nmoves.append(2)"],
    "a result under a needed name": [USES_MOVES, "moves = min_knight_moves(5, 5)\nprint(moves)"],
    "a loop over a needed name": [USES_MOVES, "for x, moves in [(0, 0)]: assert min_knight_moves(x, x) == moves"],
    "an example before what it needs": [returning("exact(x, y) + ZERO"), "min_knight_moves(1, 1)", "ZERO = 0"],
    "a mended version after an example": [returning("0"), "min_knight_moves(1, 1)", SOLUTION],
}  # fmt: skip


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs_as_in_jupyter(check, name):
    report = check(notebook(*NOTEBOOKS[name]), name="mine.ipynb")
    assert report["verdict"] == "pass", report["message"]


def test_another_kernel_is_unchecked(check):
    ruby = notebook("def f(x, y)\nend")[:-1] + ', "metadata": {"kernelspec": {"language": "ruby"}}}'
    report = check(ruby, name="mine.ipynb")
    assert report["verdict"] == "unchecked" and "'ruby'" in report["message"]


@pytest.mark.parametrize(
    ("marker", "has_pip", "start"),
    [
        ("pipx_metadata.json", False, "pipx inject knight-hops"),
        ("pyvenv.cfg", False, "uv pip install --python"),
        ("other", False, "-m ensurepip &&"),
        ("other", True, "-m pip install"),
    ],
)
def test_the_advice_to_install_suits_the_python(monkeypatch, marker, has_pip, start):
    Path("knight-hops").mkdir()
    Path("knight-hops", marker).write_text("home = here\nuv = 0.5\n")
    monkeypatch.setattr(sys, "prefix", "knight-hops")
    monkeypatch.setattr(imports, "find_spec", lambda name: has_pip)
    command = imports.command_to_install("networkx")
    assert start in command and command.endswith(" networkx")
