"""A notebook runs cell by cell, as in Jupyter."""

import json
from pathlib import Path

import pytest

from tests.homework.test_check import check, returning  # noqa: F401

# ruff: noqa: F811

SOLUTION = returning("exact(x, y)")


def notebook(*cells):
    """A notebook with a heading, and then these code cells."""
    entries = [{"cell_type": "markdown", "source": ["# Homework 3"]}]
    entries += [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": entries})


IPYTHON = {
    "commands": ["%matplotlib inline\n!pip list\npip install numpy", SOLUTION],
    "an assigned command": ["files = !ls\nhere = %pwd" + SOLUTION],
    "help": [SOLUTION + "exact?\n??exact"],
    "a timed line": ["%time ZERO = 0" + returning("exact(x, y) + ZERO")],
    "a timed cell": ["%%time" + SOLUTION],
    "a cell that is not Python": ["%%writefile notes.txt\nI def initely tried", SOLUTION],
    "await": ["import asyncio\nZERO = await asyncio.sleep(0, 0)", returning("exact(x, y) + ZERO")],
    "a late future": ["import math", "from __future__ import annotations" + SOLUTION],
    "a remainder on its own line": [returning("(exact(x, y)\n% 1000)")],
    "a later version": [returning("0"), SOLUTION],
}


@pytest.mark.parametrize("name", IPYTHON)
def test_ipython_spoils_nothing(check, name):
    report = check(notebook(*IPYTHON[name]), name="mine.ipynb")
    assert report["verdict"] == "pass" and "passed over" not in report["message"]


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("def rough_idea(x, y)\n    pass", "SyntaxError"),
        ("while True: pass", "it did not end"),
        ("import os\nos._exit(3)", "stopped"),
    ],
)
def test_a_broken_cell_is_passed_over_and_named(check, cell, why):
    cells = notebook("ZERO = 0", cell, returning("exact(x, y) + ZERO"))
    report = check(cells, "--timeout", 0.5, name="mine.ipynb")
    assert report["verdict"] == "pass"
    assert "Code cell 2 was passed over" in report["message"] and why in report["message"]


def test_a_solution_in_a_broken_cell_is_the_learners_fault(check):
    report = check(notebook("1 + 1", SOLUTION.replace("y):", "y)")), name="mine.ipynb")
    assert report["verdict"] == "error" and "in cell 2" in report["message"]


def test_text_that_follows_a_large_picture_is_read(check):
    cells = json.loads(notebook("pass", returning("exact(x, y) + δ", "δ = 0")))
    cells["cells"][1]["outputs"] = [{"data": {"image/png": "iVBORw0K" * 40_000}}]
    assert check(json.dumps(cells, ensure_ascii=False), name="a.ipynb")["verdict"] == "pass"
    long_script = "# A comment.\n" * 20_000 + returning("exact(x, y) + δ", "δ = 0")
    assert check(long_script)["verdict"] == "pass"


def test_a_broken_cell_that_only_mentions_a_function_is_no_attempt(check):
    report = check(notebook("knight = (  # def min_knight_moves(x, y)"), name="mine.ipynb")
    assert report["verdict"] == "unchecked"


def test_what_is_no_notebook(check):
    assert "not a Jupyter notebook" in check("{", name="mine.ipynb")["message"]


def test_the_tasks_own_notebook_fails_nobody(run):
    Path("class").mkdir()
    Path("class/ann.py").write_text(SOLUTION)
    Path("class/task.ipynb").write_text(notebook("# Write your solution here."))
    status, out, _ = run("check", "class")
    assert status == 0 and "holds no solution" in out and "1 of 2 hand-ins pass" in out
    assert run("check", "class/task.ipynb")[0] == 1
