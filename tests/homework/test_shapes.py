"""Solutions to the knight's other problems, and in other languages."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from tests.homework.test_check import RIGHT, check  # noqa: F401

# ruff: noqa: F811

RUN_PYTHON = f"{shlex.quote(Path(sys.executable).as_posix())} -S {{}}"
BFS = """
@cache
def table(start, n):
    cost, todo = {start: 0}, [start]
    for a, b in todo:
        for u, v in product((-2, -1, 1, 2), repeat=2):
            if abs(u) != abs(v) and 0 <= a + u < n and 0 <= b + v < n and (a + u, b + v) not in cost:
                cost[a + u, b + v] = cost[a, b] + 1
                todo.append((a + u, b + v))
    return cost
def bfs(a, b, n=8): return table(tuple(a), n).get(tuple(b), -1)
def square(s): return ord(s[0]) - 97, int(s[1]) - 1
"""
SOLUTIONS = {
    "squares": "def go(a, b): return bfs(square(a), square(b))",
    "cells": "def go(a, b): return bfs(divmod(a, 8), divmod(b, 8))",
    "pads": "def go(a, b): return bfs(a, b)",
    "pads, four": "def go(a, b, c, d): return bfs((a, b), (c, d))",
    "sized": "class Solution:\n    def go(self, a, b, n): return bfs(a, b, n)",
    "sized, from 1": "def go(a, b, n): return bfs((a[0] - 1, a[1] - 1), (b[0] - 1, b[1] - 1), n)",
}


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_shape_is_settled_by_trial(check, name):
    report = check(BFS + SOLUTIONS[name])
    assert (report["verdict"], report["shape"]) == ("pass", name.partition(",")[0])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            RIGHT + "def go(a, b): return exact(ord(a[0]) - ord(b[0]), int(a[1]) - int(b[1]))",
            "For go('a1', 'b2') it returned 2. The right answer is 4.",
        ),
        (
            BFS + "def go(a, b, n): return max(bfs(a, b, n), 0)",
            "For go([0, 0], [0, 1], 2) it returned 0. The right answer is -1.",
        ),
        (
            BFS + "def go(a, b): return bfs(divmod(a, 8), divmod(b, 8)) + 1",
            "For go(0, 0) it returned 1.",
        ),
    ],
    ids=["no edges", "no route", "one too many"],
)
def test_a_wrong_one_gets_its_smallest_case_in_its_own_notation(check, source, words):
    report = check(source)
    assert report["verdict"] == "wrong" and words in report["message"]


@pytest.mark.parametrize(
    "source",
    [
        "def knight(n, m, x, y): return n * m",
        "def knight(a, b):\n    while True: pass\n    return 1",
    ],
)
def test_no_shape_is_never_wrong_or_slow(check, source):
    report = check(source, "--timeout", 0.2)
    assert report["verdict"] == "unchecked" and '`squares`, f("a1", "c2")' in report["message"]


def test_the_usual_names_mean_a_target_unless_a_shape_is_forced(check, run):
    source = BFS + SOLUTIONS["cells"].replace("go", "min_knight_moves")
    assert check(source)["verdict"] == "wrong"
    assert check(source, "--shape", "cells")["verdict"] == "pass"
    Path("cells.py").write_text(BFS + SOLUTIONS["cells"])
    assert "has the shape `cells`" in run("watch", "cells.py", 1, 1, "--json")[2]


@pytest.mark.skipif(not shutil.which("awk"), reason="Needs awk.")
def test_any_program_and_never_a_shell(run):
    right = '{ x = $1 < 0 ? -$1 : $1; y = $2 < 0 ? -$2 : $2; if (x < y) { t = x; x = y; y = t }\n h = int((x + 1) / 2); g = int((x + y + 2) / 3); if (g > h) h = g; h += (h + x + y) % 2\n if (x == 1 && y == 0) h = 3; if (x == 2 && y == 2) h = 4; print "thinking"; print h }'
    Path("a; touch $b.awk").write_text(right)
    Path("b.awk").write_text(right.replace("h = 4", "h = 2"))
    _, out, _ = run("check", "*.awk", "--run", "awk -f {}", "--json")
    found = [(report["verdict"], report.get("target")) for report in json.loads(out)]
    assert found == [("pass", None), ("wrong", [2, 2])]


@pytest.mark.parametrize(
    ("command", "words"), [(sys.executable, "with {}"), ("absent {}", "no program")]
)
def test_a_bad_command(run, command, words):
    Path("a.rb").touch()
    status, _, message = run("check", "a.rb", "--run", command)
    assert status == 2 and words in message
