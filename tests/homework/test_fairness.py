"""A failing verdict is the learner's fault. What we cannot call is unchecked, with sound advice."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import psutil
import pytest

from tests.homework.children import wait_for_child
from tests.homework.test_check import RIGHT, check, returning  # noqa: F401
from tests.homework.test_shapes import BFS, RUN_PYTHON
from tests.truth import ROOT

# ruff: noqa: F811

SIX_NUMBERS = f"""{BFS}
class Solution:
    def fits(self, r, c, bounds):
        return 0 <= r < bounds[0] and 0 <= c < bounds[1]
    def knight(self, rows, cols, r0, c0, r1, c1):
        return bfs((r0, c0), (r1, c1), rows) if self.fits(r1, c1, (rows, cols)) else -1
"""
CONSTRUCTOR = f"""{BFS}
class Board:
    def __init__(self, side):
        self.side = side
    def hops(self, start, goal):
        return bfs(start, goal, self.side)
"""
PROGRAM = """
x, y = sorted(abs(int(word)) for word in input().split())
gap = y - x
print(y + 2 if (y, x) in ((1, 0), (2, 2)) else gap - 2 * ((gap - x) // (3 if x > gap else 4)))
"""
MANY_CASES = """
import sys
words = iter(map(int, sys.stdin.read().split()))
for _ in range(next(words)):
    side, row, column = next(words), next(words), next(words)
    print(side)
"""

UNCHECKED = {
    "six numbers": (SIX_NUMBERS, "Solution.knight looks like the solution"),
    "a constructor": (CONSTRUCTOR, "making a Board takes arguments, (side)"),
    "a program": (PROGRAM, "reads standard input"),
    "a program in main": (
        "def main():\n    print(input())\nif __name__ == '__main__':\n    main()",
        "reads standard input",
    ),
    "a size read at the top": (
        "SIDE = int(input())" + returning("exact(x, y) + SIDE * 0"),
        "reads from standard input",
    ),
    "print, in Python 2": (returning("exact(x, y)") + "print exact(1, 2)", "Python 2"),
    "xrange": (returning("exact(x, y) + sum(xrange(0))"), "write range for xrange"),
    "Queue": (returning("exact(x, y) + Queue.Queue().qsize()", "import Queue"), "Python 2"),
    "a package": (
        returning("exact(x, y) + len(Sorted())", "from absent_package import Sorted"),
        "pip install absent_package",
    ),
    "a package, with a star": (
        returning("exact(x, y) + len(Sorted())", "from absent_package import *"),
        "pip install absent_package",
    ),
    "two candidates": (
        RIGHT + "def one(a, b): return exact(a, b)\ndef two(a, b): return exact(a, b)",
        "Any of one, two could be the solution",
    ),
    "nothing": ("NOTES = 'to do'", "We looked for min_knight_moves or minKnightMoves"),
}


@pytest.mark.parametrize("name", UNCHECKED)
def test_what_we_cannot_call_is_unchecked_and_still_gives_status_1(check, name):
    source, words = UNCHECKED[name]
    report = check(source)
    assert report["verdict"] == "unchecked" and words in report["message"]


@pytest.mark.parametrize(
    ("source", "call"),
    [
        (SIX_NUMBERS, "Solution().knight(n, n, *start, *goal)"),
        (CONSTRUCTOR, "Board(n).hops(start, goal)"),
    ],
    ids=["six numbers", "a constructor"],
)
def test_the_advice_to_add_a_function_works(check, source, call):
    advice = check(source)["message"]
    assert "solve(start, goal, n)" in advice and "--function solve" in advice
    source += f"\ndef solve(start, goal, n): return {call}"
    assert check(source, "--function", "solve")["verdict"] == "pass"


def test_the_advice_to_use_run_works(check, monkeypatch):
    # Each target costs a Python. The test with awk sends a program all of them.
    monkeypatch.setattr(
        "visualizer.homework.judging.checker.NEAR", [(0, 0), (1, 0), (2, 2), (-3, 4)]
    )
    monkeypatch.setattr("visualizer.homework.judging.checker.FAR", [(-100, -200)])
    assert re.search(r'--run "py\w* \{\}"', check(PROGRAM)["message"])
    assert check(PROGRAM, "--run", RUN_PYTHON)["verdict"] == "pass"


def test_the_advice_to_put_a_module_beside_it_works(check):
    source = returning("exact(x, y) + zero", "from my_numbers import zero")
    assert "Put that file beside it" in check(source)["message"]
    Path("my_numbers.py").write_text("zero = 0")
    assert check(source)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("name", "words"),
    [("a.js", '--run "node {}"'), ("a.cpp", "compile it"), ("a.rb", '--run "ruby {}"')],
)
def test_another_language_is_unchecked(check, name, words):
    report = check("let hops = 3;", name=name)
    assert report["verdict"] == "unchecked" and words in report["message"]


def test_an_archive_is_to_be_unpacked(run):
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("one/hops.py", returning("exact(x, y)"))
    status, out, _ = run("check", "class.zip")
    assert status == 1 and "unchecked" in out and "Unpack it first" in out


def test_a_program_that_answers_nothing_is_told_what_it_was_sent(check):
    report = check(MANY_CASES, "--run", RUN_PYTHON)
    assert report["verdict"] == "unchecked"
    assert "“3 3”" in report["message"] and "StopIteration" in report["message"]


def test_a_program_that_answers_some_targets_is_judged(check, brief_evidence):
    assert check(f"{PROGRAM}\nassert y != 1", "--run", RUN_PYTHON)["verdict"] == "error"


GRID = """
def shortest(start, goal):  # Not for a knight: see min_knight_moves, with (1, 2), (-2, 1).
    "A knight would be faster."
    hops, todo = {start: 0}, [start]
    for r, c in todo:
        for dr, dc in MOVES:
            if 0 <= r + dr < 8 and 0 <= c + dc < 8 and (r + dr, c + dc) not in hops:
                hops[r + dr, c + dc] = hops[r, c] + 1
                todo.append((r + dr, c + dc))
    return hops.get(goal, -1)
print(shortest((0, 0), (7, 7)))
"""
OTHER_PUZZLES = {
    "a maze": f"MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]{GRID}",
    "a king": f"MOVES = list(product((-1, 0, 1), repeat=2)){GRID}",
    "a road map": "ROADS = {1: [2], 2: [1, 3]}\ndef bfs(a, b): return [a, *ROADS.get(a, [])], 0\nbfs(1, 3)",
    "a sum": "def add(x, y): return x + y\nprint(add(2, 1))",
    "a maze that does not compile": f"MOVES = [(0, 1){GRID}",
}


@pytest.mark.parametrize("name", OTHER_PUZZLES)
def test_another_puzzle_is_not_marked_as_a_wrong_knight(check, name):
    report = check(OTHER_PUZZLES[name])
    assert report["verdict"] == "unchecked" and "Only the knight’s puzzle" in report["message"]


@pytest.mark.parametrize(
    ("source", "options"),
    [
        (f"MOVES = [(1, 2), (2, 1), (-2, 1)]{GRID}", []),
        (f"MOVES = list(zip([2, 2, -2, 1], [1, -1, 1, 2])){GRID}", []),
        (f"{RIGHT}def go(a, b): return exact(a, b) + 1", []),
        (OTHER_PUZZLES["a maze"], ["--function", "shortest"]),
        (OTHER_PUZZLES["a maze"], ["--shape", "pads"]),
    ],
    ids=["hops", "two lists of legs", "nearly a knight's answers", "--function", "--shape"],
)
def test_an_attempt_at_this_puzzle_is_judged_under_any_name(check, source, options):
    assert check(source, *options)["verdict"] == "wrong"


def test_another_puzzle_is_not_watched_as_a_knight(run):
    Path("add.py").write_text(OTHER_PUZZLES["a sum"])
    status, _, message = run("watch", "add.py", 2, 1, "--json")
    assert status == 2 and "Only the knight’s puzzle" in message


@pytest.mark.parametrize(
    "later",
    ["MORE = [1]", "MORE = [min_knight_moves(2, 1)]", "MORE.append(min_knight_moves(2, 1))"],
)
def test_a_script_is_judged_as_it_is_when_imported(check, later):
    source = returning("exact(x, y) + len(MORE)", "MORE = []")
    assert check(f"{source}print(min_knight_moves(2, 1))\n{later}")["verdict"] == "wrong"


# The learner's own faults are not excused.

FAULTS = {
    "a mistyped module": (
        returning("exact(x, y) + len(deq())", "from colections import deque as deq"),
        "error",
        "colections",
    ),
    "a mistyped name": (returning("exakt(x, y)"), "error", "NameError"),
    "a package that it does not need": (
        returning("exact(x, y) + 1", "import absent_package"),
        "wrong",
        "returned 1",
    ),
    "tabs and spaces": (
        "def knight(x, y):\n\tx = 1\n        return x",
        "error",
        "Indent with spaces alone",
    ),
    "squares, and a lost return": (
        "def knight(a, b):\n    if a == b: return 0\n    ord(a[0])",
        "wrong",
        "returned None",
    ),
    "squares, and a crash": (
        "def knight(a, b):\n    return ord(a[0]) + int(a[2])",
        "error",
        "IndexError",
    ),
    "squares, and no end": (
        "def knight(a, b):\n    while a != 'z': pass\n    return 0\nprint(knight('a1', 'c1'))",
        "timeout",
        "knight('a1', 'a1')",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_broken_solution_shows_its_bug(check, name):
    source, verdict, words = FAULTS[name]
    report = check(source, "--timeout", 0.3 if verdict == "timeout" else 10)
    assert report["verdict"] == verdict and words in report["message"]


@pytest.mark.parametrize(
    ("answer", "hint"),
    [
        ("bfs(a, b, n) or 2", "It fails only when the start is the goal."),
        ("max(bfs(a, b, n), 0)", "It fails only when there is no route."),
    ],
)
def test_a_hint_on_a_board(check, answer, hint):
    assert check(f"{BFS}def go(a, b, n): return {answer}")["hint"] == hint


def test_the_share_of_wrong_cases_is_true(check):
    log = Path("calls").absolute()
    report = check(
        f"{BFS}def go(a, b):\n    hops = bfs(square(a), square(b))\n"
        f"    print(a, b, hops, file=open({str(log)!r}, 'a'))\n    return min(hops, 4)",
    )
    calls = [line.split() for line in log.read_text().splitlines()]
    wrong, tried = map(
        int, re.fullmatch(r"It is wrong in (\d+) of (\d+) cases.", report["hint"]).groups()
    )
    assert tried == report["tried"]
    assert wrong == len({(a, b) for a, b, hops in calls[-tried:] if int(hops) > 4}) > 0
    assert "Our route is" in report["message"]


@pytest.mark.parametrize(
    "top_level",
    [
        "guess = min_knight_moves(5, 5)\nprint('about', guess)",
        "guess = min_knight_moves(5, 5)\ntwice = 2 * guess\nprint(twice)",
        "if __name__ == '__main__':\n    guess = 1\nprint(min_knight_moves(guess, 2))",
    ],
)
def test_no_error_is_invented_for_a_line_that_we_left_out(check, top_level):
    report = check(returning("(abs(x) + abs(y) + 2) // 3") + top_level)
    assert report["target"] == [1, 0] and "NameError" not in report["message"]


def test_a_name_that_is_bound_under_the_guard_is_there(check):
    source = (
        returning("exact(x, y) + ZERO") + "if __name__ == '__main__':\n    ZERO = 0\n    input()"
    )
    assert check(source)["verdict"] == "pass"


def test_the_right_route_is_labelled_as_ours(run):
    Path("a.py").write_text(returning("4 if x == y == 1 else exact(x, y)"))
    assert run("check", "a.py")[1].splitlines()[2].startswith("  Our route: (0, 0) -> ")


def test_watch_does_not_blame_what_it_cannot_call(run, window):
    Path("old.py").write_text(UNCHECKED["xrange"][0])
    message = json.loads(run("watch", "old.py", 2, 1, "--json")[1])["message"]
    assert "Python 2" in message and "The right answer" not in message
    window.drop("old.py")
    wait_for_child(window, lambda: "unchecked" in window.text.lower())
    assert window.text.count("Python 2") == 1 and window.session.activity.banner().is_right is None


@pytest.mark.skipif(sys.platform == "win32", reason="Sends a signal.")
def test_closing_the_terminal_leaves_nothing_behind():
    note = Path("note").absolute()
    Path("endless.py").write_text(
        f"import os\nopen({str(note)!r}, 'w').write(f'{{os.getpid()}} {{os.getcwd()}}')\nwhile True: pass"
    )
    command = [sys.executable, ROOT / "main.py", "check", "endless.py"]
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Under nohup, it would be ignored.
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        signal.signal(signal.SIGHUP, usual)
        while not (note.exists() and note.read_text()):
            assert process.poll() is None
            time.sleep(0.02)
        child, folder = note.read_text().split(maxsplit=1)
        assert os.path.isdir(folder)
        process.send_signal(signal.SIGHUP)
    assert process.returncode == 130
    assert not os.path.isdir(folder) and not psutil.pid_exists(int(child))
