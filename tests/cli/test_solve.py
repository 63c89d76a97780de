import json
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from solver.board import Board
from solver.errors import BadInput
from solver.searches import SEARCHES
from tests import replay, truth
from visualizer import __version__
from visualizer.files.numbers import read_pad
from visualizer.files.scene_reader import read

SPELLINGS = [
    "5 -3",
    "5,-3",
    "(5, -3)",
    "[5,-3]",
    "x = 5, y = -3",
    "5 −3",
    "  5 ,  - 3 ",
    "y=-3 X=5",
    "5;\u00a0–3",
]


def program(*arguments, flags=(), env=None):
    """Run the program in a process of its own. `flags` are for Python itself."""
    command = [sys.executable, *flags, str(truth.ROOT / "main.py"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, env=env)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_targets_as_people_write_them(run, spelling):
    for arguments in ([spelling], spelling.split()):
        status, out, _ = run("solve", *arguments)
        assert (status, out.splitlines()[0]) == (0, "(5, -3): 4 hops")


@pytest.mark.parametrize("arguments", [["-5,3"], ["-5", "--prune", "none", "3"], ["--", "-5", "3"]])
def test_negative_targets_are_not_options(run, arguments):
    assert run("solve", *arguments)[1].startswith("(-5, 3): 4 hops")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("2.5 1", "'2.5' is not a whole number"),
        ("abc", "'abc' is not a number"),
        ("7", "only one"),
        ("1 2 3", "has 3"),
        ("1,000", "looks like one number"),
        ("", "needs two"),
        ("9" * 5000 + " 1", "too long"),
        ("1 1 --margin -2", "negative"),
        ("1 1 --margin wide", "--margin"),
        ("1 1 --leaper 0 0", "never moves"),
        ("1 1 --algorithm floyd", "Choose from layers"),
        ("1 1 --block 1 1", "on a wall"),
        ("9 9 --board 8 8", "off the 8×8 board"),
        ("1 1 --cost 2 1 100", "The cost of (2, 1) must be from 2 to 99"),
        ("1 1 --cost 2 1 dear", "--cost"),
        ("1 1 --cost 2 1 5 --cost 2 1 6", "(2, 1) is given two different costs"),
        ("1 1 --cost 2 1 5 --block 2 1", "(2, 1) is a wall"),
        ("1 1 --bogus", "unrecognized"),
    ],
)
def test_bad_input(run, arguments, cause):
    status, out, err = run("solve", *arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_the_parser_gives_a_pad_or_a_message_for_anything():
    random = Random(1)
    pads = 0
    pieces = [*"0123456789" * 2, *"-−+ ,,;.()[]xy=:e_²٣\0\n\ud800", "x = ", "y=", "1e9", "9" * 900]
    for _ in range(20_000):
        try:
            pad = read_pad("".join(random.choices(pieces, k=random.randint(0, 7))))
        except BadInput as error:
            assert str(error).isprintable()
            assert len(str(error)) < 150
        else:
            assert read_pad(f"{pad[0]}, {pad[1]}") == pad
            pads += 1
    assert pads > 100


def test_json(run):
    status, out, _ = run("solve", 7, 4, "--json", "--count")
    answer = json.loads(out)
    truth.assert_legal(answer.pop("route"), (7, 4))
    assert status == 0
    assert answer == {
        "outcome": "found",
        "hops": 5,
        "expanded": 77,
        "reached": 116,
        "fewest": 5,
        "cost": 5,
        "cheapest": 5,
        "routes": 60,
    }


def test_far_targets_come_from_the_closed_form(run):
    answer = json.loads(run("solve", 10**30, 0, "--json")[1])
    assert (answer["outcome"], answer["hops"], answer["route"]) == ("found", 10**30 // 2, None)
    assert "closed form" in run("solve", 2000, 2000)[1]


def test_no_route_and_a_missed_route(run):
    status, out, _ = run("solve", 1, 0, "--leaper", 1, 3)
    assert status == 1
    assert "unreachable" in out and "colour" in out
    assert "The fewest is 3" in run("solve", 1, 0, "--margin", 1)[1]


def test_board_options(run):
    out = run(
        "solve", 7, 7, "--start", 1, 0, "--board", 8, 8, "--block", 2, 2, "--block", 3, 1, "--json"
    )[1]
    assert json.loads(out)["hops"] == truth.fewest(
        (7, 7), (1, 0), board=(8, 8), blocked=[(2, 2), (3, 1)]
    )


def test_costs_are_told_beside_hops(run, tmp_path):
    storm = (4, 2, "--cost", 2, 1, 10)
    assert truth.cheapest((4, 2), {(2, 1): 10}) == 4
    out = run("solve", *storm)[1]
    assert "2 hops, at a cost of 11" in out and "The cheapest is 4: it counts" in out
    out = run("solve", *storm, "--algorithm", "dijkstra")[1]
    assert "4 hops, at a cost of 4" in out and "missed" not in out and "cheapest" not in out
    rows = {row["algorithm"]: row for row in json.loads(run("compare", *storm, "--json")[1])}
    assert {name for name in rows if rows[name]["cost"] == 4} == {"dijkstra", "astar", "sweeps"}
    assert {(row["fewest"], row["cheapest"]) for row in rows.values()} == {(2, 4)}
    table = {line.split()[0]: line for line in run("compare", *storm)[1].splitlines() if line}
    assert table["layers"].split()[1:3] == ["2", "11"] and "missed" in table["layers"]
    assert table["astar"].split()[1:3] == ["4", "4"] and "missed" not in table["astar"]
    scene = tmp_path / "storm.toml"
    scene.write_text("target = [4, 2]\ncosts = [[2, 1, 10], [4, 2, 3]]")
    for options, cost in (((), 13), (("--cost", 2, 1, 2), 5), (("--block", 2, 1), 6)):
        assert json.loads(run("solve", "--scene", scene, *options, "--json")[1])["cost"] == cost


@pytest.mark.parametrize(
    ("costs", "cause"),
    [
        ("[2, 1, 5]", "costs: Give a list of x, y and cost"),
        ("[[2, 1]]", "costs: Give a list of x, y and cost"),
        ("[[2, 1, 2.5]]", "costs: .*2.5"),
        ("[[2, 1, 1]]", r"The cost of \(2, 1\) must be from 2 to 99"),
    ],
)
def test_a_bad_cost_in_a_file(run, tmp_path, costs, cause):
    (tmp_path / "storm.toml").write_text(f"target = [4, 2]\ncosts = {costs}")
    status, _, err = run("solve", "--scene", tmp_path / "storm.toml")
    assert status == 2 and re.search(f"storm.toml: {cause}", err)


def test_compare_ranks_by_work_and_drops_the_hopeless(run):
    rows = json.loads(run("compare", 280, 3, "--json")[1])
    assert (rows[0]["algorithm"], rows[-1]["algorithm"]) == ("greedy", "deepening")
    assert [row["hops"] for row in rows] == [141] * (len(rows) - 1) + [None]
    assert [row["expanded"] for row in rows[:5]] == sorted(row["expanded"] for row in rows[:5])
    table = run("compare", 7, 4)[1]
    assert "largest frontier" in table
    assert ["layers", "5", "77", "116"] in [line.split()[:4] for line in table.splitlines()]


def test_help_and_version(run):
    assert run("--version")[:2] == (0, f"knight-hops {__version__}\n")
    assert "not a sandbox" in " ".join(run("check", "--help")[1].split())


def test_solve_loads_neither_pygame_nor_numpy():
    result = program("solve", "3", "3", flags=["-X", "importtime"])
    assert "2 hops" in result.stdout
    assert "solver.answer" in result.stderr
    assert "pygame" not in result.stderr and "numpy" not in result.stderr


def python(script, *arguments, **streams):
    """Run a line of Python in a process of its own. Returns the status and the errors."""
    command = [sys.executable, "-c", f"import runpy, sys; {script}", *arguments]
    options = {"stderr": subprocess.PIPE, "cwd": truth.ROOT, "text": True, "timeout": 60}
    result = subprocess.run(command, **options | streams)
    return result.returncode, result.stderr


MAIN = "runpy.run_path('main.py', run_name='__main__')"
PRINTING = [["solve", "300", "0"], ["compare", "2", "2"], ["lesson", "--list"], ["--help"]]


def test_an_older_python_is_told_so_in_one_sentence():
    status, err = python(f"sys.version_info, sys.version = (3, 9), '3.9.6 (x)'; {MAIN}")
    assert (status, err) == (2, "Knight Hops needs Python 3.11 or later, and this is 3.9.6.\n")


@pytest.mark.parametrize("arguments", PRINTING)
def test_a_closed_pipe_and_no_output_at_all_are_no_failure(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    assert python(MAIN, *arguments, stdout=writing) == (0, "")
    os.close(writing)
    assert python(f"sys.stdout = None; {MAIN}", *arguments) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
@pytest.mark.parametrize("arguments", PRINTING[:3])
def test_a_full_disk_is_named(arguments):
    with Path("/dev/full").open("w") as full:
        status, err = python(MAIN, *arguments, stdout=full)
        assert (status, err) == (2, "knight-hops: Cannot finish: No space left on device.\n")
        assert python(MAIN, *arguments, stdout=full, stderr=full)[0] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a display.")
def test_no_display_points_to_solve():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    result = program(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert result.returncode == 2
    assert "solve" in result.stderr and "Traceback" not in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        *([], ["lesson", "astar"], ["practice", "--seed", "3"]),
        *(["show", "5", "-3", "--algorithm", name] for name in SEARCHES),
    ],
)
def test_windows_open_and_ctrl_c_is_quiet(run, monkeypatch, arguments):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr("visualizer.ui.app.sleep", interrupt)
    assert run(*arguments) == (130, "", "")


@pytest.mark.parametrize("target", [(4, 3), (-2, 6)])
def test_every_figure_of_compare_and_its_order(run, target):
    rows = json.loads(run("compare", *target, "--json")[1])
    for row in rows:
        moments, _ = replay.replay(row["algorithm"], target, Board())
        waiting = [
            sum(now.counts[kind] for kind in ("NEW", "AGAIN"))
            - now.counts["EXPAND"]
            - now.counts["CUT"]
            for now in moments
        ]
        largest = None if row["algorithm"] == "sweeps" else max(waiting)
        figures = moments[-1].counts["EXPAND"], len(moments[-1].cost), largest
        assert (row["expanded"], row["reached"], row["largest_frontier"]) == figures
    work = [row["expanded"] for row in rows]
    assert work == sorted(work) and len(set(work)) > 4
    table = run("compare", *target)[1].splitlines()[3:]
    assert [line.split()[0] for line in table] == [row["algorithm"] for row in rows]


def test_bfs_is_a_name_for_the_queue_search(run):
    assert run("solve", 5, 3, "--algorithm", "BFS") == run("solve", 5, 3, "--algorithm", "queue")
    assert read('target = [5, 3]\nalgorithm = "bfs"').method.algorithm == "queue"
