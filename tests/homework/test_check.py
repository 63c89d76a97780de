import ast
import csv
import json
import os
import sys
import time
from pathlib import Path

import pytest

import assets
from tests import truth
from visualizer.homework.handins.sources import read_source

RIGHT = """
def exact(x, y):
    x, y = sorted((abs(x), abs(y)), reverse=True)
    if (x, y) in ((1, 0), (2, 2)):
        return x + 2
    gap = x - y
    return gap - 2 * ((gap - y) // (3 if y > gap else 4))
"""


def returning(expression, before=""):
    """The source of a solution that returns `expression`, which may use `exact(x, y)`."""
    return f"{RIGHT}\n{before}\ndef min_knight_moves(x, y):\n    return {expression}\n"


@pytest.fixture
def check(run):
    """Checks a source through the command line, and returns its JSON report."""

    def check(source, *options, name="solution.py"):
        Path(name).write_bytes(source if isinstance(source, bytes) else source.encode())
        status, out, _ = run("check", name, "--json", *options)
        (report,) = json.loads(out)
        assert status == (0 if report["verdict"] == "pass" else 1)
        return report

    return check


PASSING = {
    "judge's names": returning(
        "exact(x, y) + len(deque()) + len(collections.defaultdict(list)) + pow(0, 1)",
        "@cache\n@lru_cache(None)\ndef f(a: List[int]) -> Optional[int]: heapq.heappush([], inf); product()",
    ),
    "a fresh instance": RIGHT
    + "class Solution:\n    calls = 0\n    def minKnightMoves(self, a, b):\n        self.calls += 1\n        return exact(a, b) * self.calls",
    "two classes": RIGHT
    + "class Solution:\n    pass\nclass Solution:\n    def min_knight_moves(self, a, b): return exact(a, b)",
    "prints and examples": returning("print('{}', x) or exact(x, y)")
    + "print(min_knight_moves(5, 5))\nif __name__ == '__main__':\n    input()",
    "deep recursion": returning(
        "exact(x, y) + down(20_000 if x == y == 0 else 0)", "def down(n): return n and down(n - 1)"
    ),
    "pasted spaces": returning("exact(x, y)").replace("    ", "\u00a0" * 4),
    "mark and CRLF": returning("exact(x, y)").replace("\n", "\r\n").encode("utf-8-sig"),
    "legacy comment": returning("exact(x, y)", "# café").encode("cp1252"),
    "drivers and tests": returning("exact(x, y)")
    + "import pytest_absent, unittest\nassert min_knight_moves(2, 1) == 2\nunittest.main()\n"
    + "for _ in range(int(input())): print(min_knight_moves(*map(int, input().split())))",
    "streams, signals and threads": returning(
        "sys.stdout.buffer.write(b'x' * 10**5) * 0 + print('♞', file=sys.stderr).__bool__() + exact(x, y)",
        "import signal, threading\nsys.stdout.reconfigure(encoding='utf-8')\n"
        "signal.signal(signal.SIGINT, print)\nwait = threading.Barrier(9)\n"
        "for _ in range(8): threading.Thread(target=lambda: (bytearray(999), wait.wait())).start()\n"
        "wait.wait()\nREADY = exact",
    ).replace("+ exact(x, y)", "+ READY(x, y)"),
    "a coding line": ("# coding: cp1251\nщит = 0" + returning("exact(x, y) + щит")).encode(
        "cp1251"
    ),
    "a coding line, in a rare code page": (
        "# coding: cp866\nщит = 0" + returning("exact(x, y) + щит")
    ).encode("cp866"),
    "a table made at the top": returning("TABLE.get((x, y), exact(x, y))", "TABLE = {}")
    + "for n in range(3): TABLE[n, n] = min_knight_moves(n, n)",
    "UTF-16": returning("exact(x, y)").encode("utf-16"),
}


@pytest.mark.parametrize("name", PASSING)
def test_files_as_they_really_are(check, name):
    report = check(PASSING[name], name="Zoë's answer.py" if "legacy" in name else "solver.py")
    assert report["verdict"] == "pass", report["message"]
    assert f"all {report['tried']} targets" in report["message"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("…", "cp1252"),
        ("ίππος", "cp1253"),
        ("ığş", "cp1254"),
        ("конь", "koi8-r"),
        ("表能", "cp932"),
        ("功許", "big5"),
    ],
)
def test_a_comment_in_any_code_page_changes_no_code(words, encoding):
    for comment in (words, words * 40):
        Path("a.py").write_bytes(RIGHT.replace("\n", f"  # {comment}\n").encode(encoding))
        assert ast.dump(ast.parse(read_source(Path("a.py")))) == ast.dump(ast.parse(RIGHT))


def test_another_function_name(check):
    with_helper = f"{RIGHT}\ndef jumps(a, b): return exact(a, b)\n"
    assert check(with_helper)["message"].endswith("called as jumps, in the shape `target`.")
    two = f"{with_helper}def other(a, b): return 1"
    assert "Any of jumps, other could be" in check(two)["message"]
    assert check(two, "--function", "exact")["verdict"] == "pass"


def test_a_statement_that_failed_is_named_when_it_matters(check):
    message = check(returning("exact(x, y) + ZERO", "ZERO = 0 // 0"))["message"]
    assert "NameError" in message and "ZeroDivisionError" in message


def test_a_data_file_is_found_and_the_folder_is_not_littered(check):
    Path("zero.txt").write_text("0")
    before = "ZERO = int(open('zero.txt').read())\nopen('log', 'w')\nopen('zero.txt', 'w')"
    assert check(returning("exact(x, y) + ZERO", before))["verdict"] == "pass"
    assert Path("zero.txt").read_text() == "0" and not Path("log").exists()


WALK = """
def walk(x, y):
    hops = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
    route = [(0, 0)]
    while route[-1] != (x, y):
        a, b = route[-1]
        route.append(min(((a + u, b + v) for u, v in hops), key=lambda p: exact(x - p[0], y - p[1])))
    return route
"""


@pytest.mark.parametrize(
    ("route", "words"),
    [
        ("walk(x, y)[1:]", "Right on all"),
        ("[(0, 0), (x, y)] if x else walk(x, y)", "(0, 0) to (1, 0) is not a hop"),
        ("walk(abs(x), y)", "For (-1, 0) it returned [(0, 0), "),
        ("[(0, 0), (1, 2), *walk(x, y)]", "a route of 2 hops. The right answer is 0"),
    ],
)
def test_a_route_is_judged_as_a_route(check, route, words):
    assert words in check(returning(route, WALK))["message"]


def test_a_child_that_dies_at_start_is_our_failure(run, monkeypatch):
    monkeypatch.setattr("visualizer.homework.languages.python.CHILD", Path("absent"))
    Path("ok.py").write_text(returning("exact(x, y)"))
    status, out, _ = run("check", "ok.py")
    assert status == 2 and "ok.py: unchecked" in out and "Python did not start" in out


def test_memory_is_limited_on_every_system(check, monkeypatch):
    monkeypatch.setattr("visualizer.homework.languages.process.MOST_MEMORY", 150_000_000)
    report = check("def min_knight_moves(x, y):\n    q = [0] * 30_000_000\n    while q: pass")
    assert report["verdict"] == "error" and "out of memory" in report["message"]


@pytest.mark.parametrize(
    ("expression", "target", "hint"),
    [
        ("exact(x, y) + 1", [0, 0], "always one too many"),
        ("exact(x, y) if min(x, y) >= 0 else -1", [-1, 0], "negative"),
        ("4 if (x, y) == (1, 1) else exact(x, y)", [1, 1], "only at (1, 1)"),
        ("exact(x, y) + 2 * (abs(x) + abs(y) > 140 and x > 0)", [141, 0], "farther out"),
        ("exact(x, y) + (x * y == 6) * x", [3, 2], None),
        ("exact(x, y) + len(calls.append(1) or calls) // 3", [0, 1], "wrong after an earlier call"),
        ("float(exact(x, y))", [0, 0], None),
        ("None", [0, 0], "`return` missing"),
        ("False", [0, 0], None),
    ],
)
def test_wrong_answers(check, expression, target, hint):
    report = check(returning(expression, "calls = []"))
    assert (report["verdict"], report["target"]) == ("wrong", target)
    assert report["want"] == len(report["route"]) - 1 == truth.fewest(tuple(target), rim=150)
    truth.assert_legal(report["route"], tuple(target))
    if hint:
        assert hint in report["message"]
    else:
        assert report["hint"] is None


@pytest.mark.parametrize(
    ("body", "verdict", "cause"),
    [
        ("while True: pass", "timeout", "still running after 0.3 s. The"),
        ("sys.exit(0)", "error", "exit()"),
        ("return int(input())", "error", "input()"),
        ("return (", "error", "SyntaxError"),
        ("return {}[x]", "error", "line 2, `return {}[x]`: KeyError"),
        ("return min_knight_moves(x, y)", "error", "RecursionError"),
        ("while True: print('x' * 999)", "timeout", "still running after 0.3 s. The"),
        ("import os; os._exit(3)", "error", "stopped"),
    ],
)
def test_accidents_get_a_clear_verdict(check, brief_evidence, body, verdict, cause):
    report = check(
        f"def min_knight_moves(x, y):\n    {body}", "--timeout", 0.3 if verdict == "timeout" else 10
    )
    assert report["verdict"] == verdict
    assert cause in report["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits memory.")
def test_a_queue_without_end(check):
    report = check(
        "def min_knight_moves(x, y):\n    q = []\n    while True: q.append(bytes(10**7))"
    )
    assert "out of memory" in report["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")
def test_no_process_is_left_behind(check):
    note = Path("pids").absolute()
    source = f"import os, subprocess\nown = subprocess.Popen(['sleep', '60'])\nopen({str(note)!r}, 'w').write(f'{{os.getpid()}} {{own.pid}}')\nwhile True: knight = 1"
    assert check(source, "--timeout", 0.5)["verdict"] == "timeout"
    time.sleep(0.1)
    for pid in note.read_text().split():
        status = Path(f"/proc/{pid}/status")
        assert not status.exists() or "zombie" in status.read_text()


def test_the_examples_as_a_class(run):
    status, out, _ = run("check", assets.FOLDER / "solutions", "--json")
    found = {
        Path(report["file"]).stem: (report["verdict"], report.get("target"))
        for report in json.loads(out)
    }
    assert status == 1
    assert found == {
        "right_bfs": ("pass", None),
        "right_recursive": ("pass", None),
        "wrong_aliasing": ("wrong", [1, 0]),
        "wrong_clipped": ("wrong", [1, 1]),
        "wrong_small_array": ("error", [298, 0]),
    }


def test_each_column_of_the_grade_sheet_holds_what_it_says(run):
    Path("a.py").write_text(returning("9 if (x, y) == (2, 1) else exact(x, y)"))
    (report,) = json.loads(run("check", "a.py", "--csv", "grades.csv", "--json")[1])
    with Path("grades.csv").open(encoding="utf-8-sig", newline="") as sheet:
        (row,) = csv.DictReader(sheet)
    assert (row["target"], row["got"], row["want"]) == ("(2, 1)", "9", str(truth.fewest((2, 1))))
    assert row == {key: str(report[key] or "") for key in row} | {"target": "(2, 1)"}


@pytest.mark.parametrize("sign", "=+-@")
def test_no_name_in_the_grade_sheet_begins_a_formula(run, sign):
    Path(f"{sign}1.py").write_text("")
    run("check", os.curdir, "--csv", "grades.csv")
    assert f'"\'{sign}1.py"' in Path("grades.csv").read_text(encoding="utf-8")


def test_the_grade_sheet_keeps_text_as_text(run):
    Path("=1+1.py").write_text(returning("'=cmd()'"))
    Path("@é.py").write_bytes(b"\x89\0\0\0junk")
    Path("ok.py").write_text(returning("exact(x, y)"))
    for _ in range(2):  # An earlier sheet is replaced without fuss.
        assert run("check", os.curdir, "--csv", "grades.csv")[0] == 1
    with Path("grades.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert [(row["file"], row["verdict"]) for row in rows] == [
        ("'=1+1.py", "wrong"),
        ("'@é.py", "unchecked"),
        ("ok.py", "pass"),
    ]
    assert not any(cell.startswith(("=", "@", "+")) for row in rows for cell in row.values())
    assert "not as Knight Hops wrote it" in run("check", "ok.py", "--csv", "ok.py")[2]


@pytest.mark.parametrize("arguments", ["absent.py", ".", ". --timeout 0", ". --timeout nan"])
def test_bad_input(run, arguments):
    status, out, err = run("check", *arguments.split())
    assert (status, out) == (2, "")
    assert err.startswith("knight-hops: ")
