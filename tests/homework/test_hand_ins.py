"""Each student gets their own mark, however the class's folder is laid out."""

import csv
import json
import shutil
import site
from pathlib import Path
from random import Random

import pytest

from tests.homework.children import wait_for_child
from tests.homework.test_check import RIGHT, returning
from tests.homework.test_notebooks import notebook
from tests.homework.test_shapes import RUN_PYTHON
from tests.truth import ROOT
from visualizer.homework.handins import finding
from visualizer.homework.handins.submission import USUAL_NAMES

GOOD = returning("exact(x, y)")
BAD = returning("0")
HELPED = "from board import exact\ndef min_knight_moves(x, y): return exact(x, y)"
JAVA = "class Solution { int minKnightMoves(int x, int y) { return new Cell().hops(x, y); } }"
CELL = "class Cell { int hops(int x, int y) { return 0; } }"


def lay_out(files, folder="class"):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def contents(folder="class"):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def verdicts(run, *arguments):
    status, out, _ = run("check", *arguments, "--json")
    rows = json.loads(out)
    return status, {
        Path(row["file"]).relative_to("class").as_posix(): row["verdict"] for row in rows
    }


# Each layout's rows, with the other files of that hand-in.
LAYOUTS = {
    "a helper": ({"ann.py": HELPED, "board.py": RIGHT}, {"ann.py": ["board.py"]}),
    "a helper that two share, and its own helper": (
        {"ann.py": HELPED, "bob.py": HELPED, "board.py": "import os, more", "more.py": RIGHT},
        {"ann.py": ["board.py", "more.py"], "bob.py": ["board.py", "more.py"]},
    ),
    "a package": (
        {"ann.py": f"import tools.board{GOOD}", "tools/board.py": RIGHT},
        {"ann.py": ["tools/board.py"]},
    ),
    "a classmate's solution": (
        {"ann.py": GOOD, "bob.py": "from ann import min_knight_moves"},
        {"ann.py": [], "bob.py": []},
    ),
    "a classmate's function of another name": (
        {"ann.py": RIGHT, "bob.py": "from ann import exact as min_knight_moves"},
        {"ann.py": [], "bob.py": []},
    ),
    "a classmate's whole program, in a wrapper": (
        {"board.py": f"{RIGHT}print(exact(1, 1))", "bob.py": HELPED},
        {"board.py": [], "bob.py": []},
    ),
    "Moodle and Blackboard": (
        {"A_1_assignsubmission_file_a.py": GOOD, "A_1_assignsubmission_file_a.pdf": "%PDF", "b_attempt_2026-01-02-03-04-05.txt": "A receipt", "b_attempt_2026-01-02-03-04-05_b.py": GOOD},
        {"A_1_assignsubmission_file_a.py": ["A_1_assignsubmission_file_a.pdf"], "b_attempt_2026-01-02-03-04-05_b.py": ["b_attempt_2026-01-02-03-04-05.txt"]},
    ),
    "classmates named after a module, and after a string": (
        {"ann.py": f"import queue\nA = 'a'{GOOD}", "queue.py": RIGHT, "a/hops.py": RIGHT},
        {"ann.py": [], "queue.py": [], "a/hops.py": []},
    ),
    "subfolders": (
        {"ann/src/knight.py": HELPED, "ann/src/board.py": RIGHT, "ann/notes.pdf": "%PDF", "bob/essay.docx": "x"},
        {"ann/src/knight.py": ["ann/notes.pdf", "ann/src/board.py"], "bob/essay.docx": []},
    ),
    "a subfolder with a driver and a test": (
        {"ann/main.py": "import hops", "ann/hops.py": RIGHT, "ann/test_hops.py": "def near(a, b): assert a"},
        {"ann/hops.py": ["ann/main.py", "ann/test_hops.py"]},
    ),
    "groups of subfolders": (
        {"am/ann/S.java": JAVA, "am/ann/Cell.java": CELL, "am/bob/S.java": JAVA},
        {"am/ann/S.java": ["am/ann/Cell.java"], "am/bob/S.java": []},
    ),
    "Canvas": (
        {
            "ann_1_11_Solution.java": JAVA,
            "ann_1_12_Cell.java": CELL,
            "bob_LATE_2_13_Solution-1.java": JAVA,
            "cy_3_14_report.pdf": "%PDF",
        },
        {
            "ann_1_11_Solution.java": ["ann_1_12_Cell.java"],
            "bob_LATE_2_13_Solution-1.java": [],
            "cy_3_14_report.pdf": [],
        },
    ),
    "what only looks like Canvas": (
        {"hw_3_1_ann.py": GOOD, "hw_3_1_bob.py": RIGHT},
        {"hw_3_1_ann.py": [], "hw_3_1_bob.py": []},
    ),
    "student numbers that look like Canvas": (
        {"lab_3_117_k.py": GOOD, "lab_3_233_k.py": RIGHT, "lab_3_777_k.py": "", "lab_3_888_k.pdf": "%PDF"},
        {"lab_3_117_k.py": ["lab_3_888_k.pdf"], "lab_3_233_k.py": ["lab_3_888_k.pdf"], "lab_3_777_k.py": ["lab_3_888_k.pdf"], "lab_3_888_k.pdf": ["lab_3_777_k.py"]},
    ),
    "anonymous grading, and a driver": (
        {"anon_aB3xZ_1_k.py": HELPED, "anon_aB3xZ_2_board.py": RIGHT, "anon_aB3xZ_3_main.py": "import k", "anon_LATE_9zzzz_4_k.py": GOOD},
        {"anon_aB3xZ_1_k.py": ["anon_aB3xZ_2_board.py", "anon_aB3xZ_3_main.py"], "anon_LATE_9zzzz_4_k.py": []},
    ),
    "a late upload beside an earlier one": (
        {"bob_2_11_board.py": RIGHT, "bob_LATE_2_12_k.py": HELPED},
        {"bob_LATE_2_12_k.py": ["bob_2_11_board.py"]},
    ),
    "Moodle names that Canvas's pattern fits too": (
        {"A_1_assignsubmission_file_hw_2_3_k.py": HELPED, "A_1_assignsubmission_file_board.py": RIGHT},
        {"A_1_assignsubmission_file_hw_2_3_k.py": ["A_1_assignsubmission_file_board.py"]},
    ),
    "comments and strings": (
        {"ann.py": f"'''\nimport bob\n'''  # ; import cy\nNAME = 'di.py'{GOOD}", "bob.py": RIGHT, "cy.py": RIGHT, "di.py": RIGHT},
        {"ann.py": ["di.py"], "bob.py": [], "cy.py": [], "di.py": []},
    ),
    "names that seem to say what a file is for": (
        {"readme.py": RIGHT, "am/ann.py": GOOD, "am/test_bob.py": f"{RIGHT}assert 1", "am/demo.py": RIGHT},
        {"readme.py": [], "am/ann.py": ["am/demo.py", "am/test_bob.py"], "am/test_bob.py": [], "am/demo.py": []},
    ),
    "virtual environments": (
        {"env/pyvenv.cfg": "", "env/lib/a.py": RIGHT, "ann/pyvenv.cfg": "", "ann/Lib/b.py": RIGHT, "ann/k.py": GOOD},
        {"ann/k.py": []},
    ),
    "other prefixes and suffixes": (
        {"ann_S.java": JAVA, "ann_Cell.java": CELL, "bob_S.java": JAVA, "S (1).java": JAVA, "Cell (1).java": CELL},
        {"ann_S.java": ["ann_Cell.java"], "bob_S.java": [], "S (1).java": ["Cell (1).java"]},
    ),
    "data, and the marker's own files": (
        {"ann.py": f"open('hops.txt'){GOOD}", "hops.txt": "1 2", "marks.xlsx": "x", "README.md": "x"},
        {"ann.py": ["hops.txt"]},
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", LAYOUTS)
def test_whose_files_are_whose(name):
    files, expected = LAYOUTS[name]
    lay_out(files)

    def short(path):
        return path.relative_to("class").as_posix()

    found = {
        short(one.path): sorted(short(path) for path in one.files.values() if path != one.path)
        for one in finding.find(["class"], USUAL_NAMES).hand_ins
    }
    assert found == expected


PREFIXES = ["", "lab_3_{}_", "s{1}_7_{0}_", "anon_aB3x{1}_{0}_", "S_{1}_assignsubmission_file_"]
PREFIXES += ["s{1}/", "group/s{1}/", "s{1}/src/", ".", "s{1}/.git/"]
STEMS = ["knight", "knight-1", "main", "test_knight", "demo", "readme", "board", "hops"]


@pytest.mark.parametrize("seed", range(60))
def test_every_file_is_accounted_for_and_only_an_import_takes_a_row_away(seed):
    random = Random(seed)
    files, judged, imported = {"first.py": GOOD}, {"first.py"}, set()
    for number in range(random.randint(2, 12)):
        name = random.choice(PREFIXES).format(number + 100, random.randrange(2))
        name += random.choice(STEMS) + random.choice([".py"] * 5 + [".pdf", ".csv", ".txt", ".cpp"])
        code, other = random.choice([GOOD, RIGHT, "", "print(1)"]), random.choice(STEMS)
        mention = random.choice(["", "# import {}", "'{}.py'", '"""\nimport {}\n"""', "import {}"])
        if name not in files:
            files[name] = f"{mention.format(other)}\n{code}" if name.endswith(".py") else "1 2"
            imported |= {other.removesuffix("-1")} if mention == "import {}" else set()
            is_hidden = any(part.startswith(".") for part in name.split("/"))
            judged |= {name} if name.endswith(".py") and "def " in code and not is_hidden else set()
    lay_out(files)
    hand_ins, ignored = finding.find(["class"], USUAL_NAMES)
    used = {path for one in hand_ins for path in one.files.values()}
    assert used.isdisjoint(ignored) and used.union(ignored) == {Path("class", one) for one in files}
    rowless = judged - {one.path.relative_to("class").as_posix() for one in hand_ins}
    assert [one for one in rowless if not any(stem in Path(one).name for stem in imported)] == []


def test_the_summary_counts_the_files(run):
    lay_out({"ann.py": HELPED, "board.py": RIGHT, "README.md": "", ".git/HEAD": ""})
    summary = "Files: 2 in hand-ins, and 2 ignored (HEAD and README.md)."
    assert summary in run("check", "class")[1] and summary in run("check", "class", "--json")[2]


@pytest.mark.parametrize("name", ["main.py", "test_knight.py", "bob/main.py", "bob_1_2_main.py"])
def test_python_that_holds_no_solution_fails_the_folder(run, name):
    lay_out({"ann.py": GOOD, name: "print('to do')"})
    assert verdicts(run, "class") == (1, {"ann.py": "pass", name: "unchecked"})


@pytest.mark.parametrize("mark", ["1", "12", "0f8fad5b-d9cb-469f-a165-70867728950e"])
def test_the_latest_upload_is_used_and_a_number_in_a_name_is_kept(run, mark):
    reading = (
        "from board import ZERO\nZERO += int(open('moves-8.txt').read() + open('moves.txt').read())"
    )
    uploads = ["k.py", "board.py", f"board-{mark}.py", "moves.txt", "moves-8.txt"]
    texts = [returning("exact(x, y) + ZERO", reading), "ZERO = 1", "ZERO = -12", "2", "1"]
    lay_out({f"s_1_{n + 8}_{name}": texts[n] for n, name in enumerate(uploads)})
    assert verdicts(run, "class")[1]["s_1_8_k.py"] == "pass"


def test_each_hand_in_has_a_home_of_its_own_and_packages_still_import(run, monkeypatch):
    monkeypatch.setenv("HOME", str(Path("home").absolute()))
    monkeypatch.setenv("USERPROFILE", str(Path("home").absolute()))
    Path("home").mkdir()
    caching = (
        "import os, pathlib, platformdirs, site\n"
        f"assert os.environ['PYTHONUSERBASE'] == {site.getuserbase()!r}\n"
        "caches = [pathlib.Path.home() / 'cache', pathlib.Path(os.environ['XDG_CACHE_HOME'], 'mine')]\n"
        "STALE = any(map(os.path.exists, caches)) + len(platformdirs.__name__) - 12\n"
        "for path in caches: path.touch()"
    )
    lay_out(dict.fromkeys(["a.py", "b.py", "c.py"], returning("exact(x, y) + STALE", caching)))
    assert verdicts(run, "class")[0] == 0 and not list(Path("home").iterdir())


def test_the_cost_of_a_flat_java_folder_is_linear(monkeypatch):
    for number in range(60):
        lay_out({f"s_{number}_1_Solution.java": JAVA, f"s_{number}_2_Cell.java": CELL})
        lay_out({f"t{number}_Solution.java": JAVA, f"t{number}_Cell.java": CELL})
    reads = []
    monkeypatch.setattr(
        "visualizer.homework.handins.quick_scan.read_source",
        lambda path: reads.append(path) or path.read_text(),
    )
    found = finding.find(["class"], USUAL_NAMES).hand_ins
    assert len(reads) == len(set(reads)) == 240
    assert [len(one.files) for one in found] == [2] * 120  # Each compiler is given only these.


def test_a_verdict_in_a_class_is_the_verdict_alone_and_the_folder_is_untouched(run):
    meddling = "import os, tempfile\nHERE = os.path.dirname(__file__)\n"
    caches = "[f'{HERE}/cache', '../cache', tempfile.gettempdir() + '/knight-cache']"
    caching = returning(
        "exact(x, y) + STALE",
        f"{meddling}STALE = any(map(os.path.exists, {caches}))\nfor name in {caches}: open(name, 'w')",
    )
    lay_out(
        {
            "cache_a.py": caching,
            "cache_b.py": caching,
            "empties.py": f"{meddling}open(os.path.join(HERE, 'results.csv'), 'w'){GOOD}",
            "results.csv": "file,mark\n",
            "helped.py": HELPED,
            "board.py": f"# Größe{RIGHT}".encode("utf-16"),
            "borrows.py": "from empties import min_knight_moves",
            "ann_1_2_hops.py": HELPED,
            "ann_1_3_board-1.py": "def exact(x, y): return 0",
        }
    )
    before = contents()
    expected = dict.fromkeys(["cache_a.py", "cache_b.py", "empties.py", "helped.py"], "pass")
    expected |= {"borrows.py": "unchecked", "ann_1_2_hops.py": "wrong"}
    assert verdicts(run, "class") == (1, expected)
    for name in ("helped.py", "borrows.py", "ann_1_2_hops.py"):
        assert verdicts(run, f"class/{name}")[1] == {name: expected[name]}
    assert contents() == before


@pytest.mark.parametrize("module", [".board", "knight.board"])
def test_a_package_works_in_a_class_and_alone(run, module):
    lay_out({"ann/knight/hops.py": HELPED.replace("board", module), "ann/knight/board.py": RIGHT})
    for name in ("class", "class/ann/knight/hops.py"):
        assert verdicts(run, name) == (0, {"ann/knight/hops.py": "pass"})


def test_data_is_found_from_the_top_of_a_subfolder(run):
    reading = returning("exact(x, y) + ZERO", "ZERO = int(open('data/zero.txt').read())")
    lay_out({"ann/src/hops.py": reading, "ann/data/zero.txt": "0"})
    assert verdicts(run, "class") == (0, {"ann/src/hops.py": "pass"})


def test_a_program_runs_from_a_private_copy_too(run, monkeypatch):
    monkeypatch.setattr("visualizer.homework.judging.checker.NEAR", [(0, 0), (2, 2)])
    monkeypatch.setattr("visualizer.homework.judging.checker.FAR", [])
    program = "from board import exact\nopen(__file__ + '.log', 'w')\nprint(exact(*map(int, input().split())))"
    lay_out({"ann.py": program, "board.py": RIGHT})
    before = contents()
    assert verdicts(run, "class", "--run", RUN_PYTHON) == (0, {"ann.py": "pass"})
    assert contents() == before


@pytest.mark.parametrize(("own", "verdict"), [(GOOD, "pass"), (BAD, "wrong"), (None, "unchecked")])
def test_our_solver_is_never_theirs(run, own, verdict):
    # As when it is installed, our code is on the path. `.ci/run` tries the real wheel.
    main = f"import sys\nsys.path.insert(0, {str(ROOT)!r})\nfrom solver import min_knight_moves"
    lay_out({"main.py": main} | ({"solver.py": own} if own else {}))
    out = run("check", "class/main.py")[1]
    assert f"main.py: {verdict}" in out and "install" not in out


def test_every_hand_in_has_a_row_and_is_counted(run):
    expected = {
        "a.py.txt": (GOOD, "pass", "Right on all"),
        "b": (BAD, "wrong", "returned 0"),
        "c": ("Sorry, I was ill.", "unchecked", "end its name in .py"),
        "d.ipynb": (notebook(""), "unchecked", "This notebook is empty"),
        "e.py": ("\n", "unchecked", "This file is empty"),
        "f.pdf": ("%PDF", "unchecked", "It is not Python"),
        "g.zip": ("PK", "unchecked", "Unpack it"),
    }
    lay_out({name: content for name, (content, _, _) in expected.items()})
    Path("class/h").mkdir()
    expected["h"] = (None, "unchecked", "This folder is empty")
    assert "1 of 8 hand-ins pass, and 6 could not" in run("check", "class", "--csv", "out.csv")[1]
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = {Path(row["file"]).name: row for row in csv.DictReader(sheet)}
    assert rows.keys() == expected.keys()
    for name, (_, verdict, words) in expected.items():
        assert rows[name]["verdict"] == verdict and words in rows[name]["message"], name


@pytest.mark.skipif(not shutil.which("javac"), reason="Needs a JDK.")
def test_no_java_helper_is_lent_and_no_old_class_file_is_run(run, monkeypatch):
    from tests.homework.test_java import RIGHT as BODY

    monkeypatch.setenv("CLASSPATH", ".")
    lay_out(
        {
            "ann_1_1_Solution.java": JAVA,
            "ann_1_2_Cell.java": CELL.replace("return 0;", BODY),
            "ann_1_3_Cell.class": b"left from last week",
            "bob_2_4_Solution.java": JAVA,
            "bob_2_5_Cell.java": CELL,
        }
    )
    expected = {"ann_1_1_Solution.java": "pass", "bob_2_4_Solution.java": "wrong"}
    monkeypatch.setattr("visualizer.homework.judging.checker.FAR", [(15, 0)])  # Java is slow there.
    assert verdicts(run, "class") == (1, expected)


@pytest.mark.skipif(not shutil.which("javac"), reason="Needs a JDK.")
def test_java_has_a_home_of_its_own(run):
    body = 'throw new Error(new java.io.File(System.getProperty("user.home")).getAbsolutePath());'
    lay_out({"S.java": JAVA.replace("return new Cell().hops(x, y);", body)})
    assert "knight-hops-" in run("check", "class")[1]


def test_several_dropped_solutions_are_all_checked(window):
    lay_out({"ann.py": GOOD, "bob.py": BAD, "cy.py": GOOD})
    window.drop("class/ann.py", "class/bob.py")
    wait_for_child(window, lambda: "1 of 2 hand-ins pass" in window.text)
    assert {"ann.py", "bob.py"} <= set(window.texts) and "cy.py" not in window.texts
