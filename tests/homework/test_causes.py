"""The first thing that goes wrong is named rightly, or not at all."""

import csv
import json
import re
from pathlib import Path
from threading import Event

import pytest

import assets
from tests import truth
from tests.homework.children import wait_for_child
from tests.homework.styles import CASES, HOPS, SLIPS, written
from tests.homework.test_check import RIGHT, check, returning  # noqa: F401
from tests.homework.test_watch import STYLES as OTHER_STYLES
from visualizer.homework.diagnosis.find_cause import diagnose, first_failure_within_budget
from visualizer.homework.diagnosis.observation import first_look, observe
from visualizer.homework.handins.submission import read_submission

# ruff: noqa: F811

PLAIN = "a deque of triples"
GREEDY = """
def min_knight_moves(x, y):
    a = b = hops = 0
    while (a, b) != (x, y):
        a, b = min(((a + u, b + v) for u, v in HOPS), key=lambda p: abs(p[0] - x) + abs(p[1] - y))
        hops += 1
    return hops
"""


def slipped(slip, style=PLAIN):
    """The source of a style with one slip."""
    return written(style, SLIPS[slip][2])


def cause_of(source):
    """The cause alone. The full check takes ten seconds over a search with no end."""
    Path("mine.py").write_text(source)
    submission = read_submission(Path("mine.py"))
    target, _ = first_failure_within_budget(submission, Event())
    return diagnose(submission, Event(), target, never_ends=True)


# A sample of them, with the real budget of steps. The benchmark runs them all.
@pytest.mark.parametrize(("style", "slip"), CASES[::16])
def test_slips_in_many_styles(style, slip):
    name, words, _ = SLIPS[slip]
    cause = cause_of(slipped(slip, style))
    assert cause and cause.name == name and words in cause.evidence


@pytest.mark.parametrize(
    "source",
    [
        GREEDY,
        GREEDY.replace("a = b = hops = 0", "path, hops = [(0, 0)], 0\n    a = b = 0").replace(
            "        hops += 1", "        path.append((a, b))\n        hops += 1"
        ),
        "def min_knight_moves(x, y):\n    if x == y == 0: return 0\n"
        "    return 1 + min(min_knight_moves(abs(x - 1), abs(y - 2)), min_knight_moves(abs(x - 2), abs(y - 1)))",
    ],
    ids=["greedy", "greedy, with a list", "a recursion with too few base cases"],
)
def test_circles(brief_searches, source):
    assert cause_of(HOPS + source).name == "circles"


BOTH_ENDS = """
def min_knight_moves(x, y):
    near, far, ours, theirs = {(0, 0): 0}, {(x, y): 0}, deque([(0, 0)]), deque([(x, y)])
    while True:
        a, b = ours.popleft()
        if (a, b) in far:
            return near[a, b] + far[a, b] - 1
        c, d = theirs.popleft()
        for u, v in HOPS:
            if (a + u, b + v) not in near:
                near[a + u, b + v] = near[a, b] + 1
                ours.append((a + u, b + v))
            if (c + u, d + v) not in far:
                far[c + u, d + v] = far[c, d] + 1
                theirs.append((c + u, d + v))
"""
DEEPENING = """
def min_knight_moves(x, y):
    stack = []
    for limit in range(999):
        stack.append((0, 0, 0))
        while stack:
            a, b, hops = stack.pop()
            if (a, b) == (x, y):
                return hops
            if hops < limit:
                stack.extend((a + u, b + v, hops + 1) for u, v in HOPS)
"""
SKIPS_COPIES = {"LATE": "if (a, b) in done: continue\n        done.add((a, b))", "MARK": "pass"}
WITHOUT_A_CAUSE = {
    "a right one": written("layers by length", {}),
    **{style: HOPS + OTHER_STYLES[style] for style in ("bidirectional", "heap", "recursion")},
    "sound, but skips its copies late": written(PLAIN, SKIPS_COPIES).replace(
        "todo, seen,", "done = set()\n    todo, seen,"
    ),
    "iterative deepening": HOPS + DEEPENING,
    "a wrong formula": returning("exact(x, y) + 1"),
    "a list that is shared": (assets.FOLDER / "solutions" / "wrong_aliasing.py").read_text(),
}


@pytest.mark.parametrize("name", WITHOUT_A_CAUSE)
def test_no_cause_is_better_than_a_wrong_one(name):
    Path("mine.py").write_text(WITHOUT_A_CAUSE[name])
    assert first_look(read_submission(Path("mine.py")), Event()) is None


def test_hops_that_are_left_out_on_purpose_are_not_blamed():
    source = slipped("one too many", "layers by length").replace("(-1, -2), (-2, -1), ", "")
    assert cause_of(source).name == "miscount"


def test_a_box_that_leaves_no_first_hop_is_a_box():
    source = written(PLAIN, {"ALLOWED": "abs(c) <= abs(x) and abs(d) <= abs(y)"})
    assert cause_of(source).name == "clipped"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (HOPS + OTHER_STYLES["self"], "`min(a, b) > -3` was False, with `-3` and `-3`"),
        (
            written(PLAIN, {"LATE": "if min(a, b) < 0: continue"}),
            "is taken and skipped, and the route needs it. Line 7",
        ),
    ],
    ids=["tested as it joins", "tested once it is taken"],
)
def test_the_edge_is_named(brief_searches, source, words):
    assert words in cause_of(source).evidence


def test_a_reached_set_is_not_taken_for_the_queue():
    source = written(PLAIN, {}).replace("todo.append((c, d, hops + 1))", "")
    assert "never left the start" in cause_of(source).evidence


def test_a_search_from_the_target_is_understood():
    source = slipped("counts pads").replace("(0, 0", "(x, y").replace("== (x, y)", "== (0, 0)")
    assert "finds (0, 0) in layer 3" in cause_of(source).evidence


def test_the_evidence_is_true(brief_searches):
    hops = truth.distances(depth=6)
    miscount = cause_of(slipped("counts pads"))
    layer, taken = map(int, re.findall(r"(?:layer|returns) (\d+)", miscount.evidence))
    nearer = [pad for pad in hops if hops[pad] < layer]
    assert layer == hops[miscount.target] and len(nearer) <= taken
    clipped = cause_of(slipped("never negative"))
    x, y = clipped.target
    assert hops[clipped.pad] + hops[x - clipped.pad[0], y - clipped.pad[1]] == hops[x, y]
    # Toward (1, 0), the greedy drone hops to (1, 2), (2, 0), (1, -2) and (2, 0).
    assert "comes back to (2, 0), where it stood 2 hops before" in cause_of(HOPS + GREEDY).evidence
    assert "(0, 0) joined the queue twice" in cause_of(slipped("no reached set")).evidence


@pytest.mark.parametrize(
    ("slip", "code"),
    [
        ("pop", "todo.pop()"),
        ("one too many", "return hops + 1"),
        ("returns in the loop", "return -1"),
    ],
)
def test_check_gives_the_cause_first_with_its_line(brief_searches, check, slip, code):
    source = slipped(slip)
    report = check(source, "--timeout", 0.3)
    name, words, _ = SLIPS[slip]
    assert report["cause"] == name and words in report["message"].partition("For (")[0]
    assert code in source.split("\n")[report["cause_line"] - 1]
    assert report["line"] is None and "just be slow" not in report["message"]


def test_a_solution_that_passes_has_no_cause(check):
    # Near the start it searches with no reached set, which is quick enough there.
    near = slipped("no reached set").replace("min_knight_moves", "near")
    report = check(near + returning("near(x, y) if (x, y) == (1, 0) else exact(x, y)"))
    assert (report["verdict"], report["cause"], report["cause_line"]) == ("pass", None, None)


def test_a_class_counts_its_causes(run, window):
    Path("class").mkdir()
    for name, slip in [("a", "counts pads"), ("b", "one too many"), ("c", "a mistyped hop")]:
        Path(f"class/{name}.py").write_text(slipped(slip))
    summary = "Causes: hops miscounted (2), a wrong or missing hop (1)."
    assert summary in run("check", "class", "--csv", "grades.csv")[1]
    with Path("grades.csv").open(encoding="utf-8-sig", newline="") as sheet:
        assert [row["cause"] for row in csv.DictReader(sheet)] == [
            "miscount",
            "miscount",
            "bad-hop",
        ]
    window.drop("class")
    wait_for_child(window, lambda: summary in window.text)
    assert "Wrong: a wrong or missing hop." in window.text


def test_a_search_that_ends_on_a_mirror_image_says_so(run):
    folded = "sorted(map(abs, (a, b))) == sorted(map(abs, (x, y)))"
    source = (
        written(PLAIN, {})
        .replace("(a, b) == (x, y)", "False")
        .replace(
            "todo.append((c, d, hops + 1))",
            f"todo.append((c, d, hops + 1))\n                if {folded.replace('a, b', 'c, d')}: return hops + 1",
        )
    )
    Path("mine.py").write_text(source)
    seen = json.loads(run("watch", "mine.py", 4, 7, "--json")[1])
    assert seen["mirror_image"] == [7, 4]


def edited(old, new, style=PLAIN):
    source = written(style, {})
    assert old in source
    return source.replace(old, new, 1)


# For each: the source, its cause, the code on the line that decided, and some of the evidence.
BY_LAYERS = """
def min_knight_moves(x, y):
    layer, seen = [(0, 0)], {(0, 0)}
    turn = 0
    while (x, y) not in layer:
        coming = []
        for a, b in layer:
            for u, v in HOPS:
                if (a + u, b + v) not in seen:
                    seen.add((a + u, b + v))
                    coming.append((a + u, b + v))
        layer = coming
        turn += 1
    return turn
"""
HALF_MIRRORED = """
def min_knight_moves(x, y):
    across, up = abs(x), abs(y)
    todo, seen = [(0, 0, 0)], {(0, 0)}
    while todo:
        a, b, hops = todo.pop(0)
        if a == across and b == up:
            return hops
        for k in range(len(HOPS)):
            c, d = a + HOPS[k][0], b + HOPS[k][1]
            if -2 <= c <= x + 2 and -2 <= d <= up + 2 and (c, d) not in seen:
                seen.add((c, d))
                todo.append((c, d, hops + 1))
"""
ONE_NEIGHBOUR = """
def neighbours(a, b):
    found = []
    for u, v in HOPS:
        found.append((a + u, b + v))
        return found

def min_knight_moves(x, y):
    todo, seen = [((0, 0), 0)], {(0, 0)}
    while todo:
        here, hops = todo.pop(0)
        if here == (x, y):
            return hops
        for there in neighbours(*here):
            if there not in seen:
                seen.add(there)
                todo.append((there, hops + 1))
"""
NEVER_RESET = """
def min_knight_moves(x, y):
    todo, hops, i = [(0, 0)], {(0, 0): 0}, 0
    while todo:
        a, b = todo.pop(0)
        if (a, b) == (x, y):
            return hops[a, b]
        while i < 8:
            pad = a + HOPS[i][0], b + HOPS[i][1]
            if pad not in hops:
                hops[pad] = hops[a, b] + 1
                todo.append(pad)
            i += 1
    return -1
"""
YIELDED_SUMS = """
def landings(pad):
    for hop in HOPS:
        yield pad + hop

def min_knight_moves(x, y):
    todo, hops = [(0, 0)], {(0, 0): 0}
    while (x, y) not in hops:
        here = todo.pop(0)
        for there in landings(here):
            if there not in hops:
                hops[there] = hops[here] + 1
                todo.append(there)
    return hops[x, y]
"""
DECIDED = {
    "a tuple against a list": (
        edited("== (x, y)", "== [x, y]"),
        "misses-target",
        "== [x, y]",
        "was False, with `(0, 0)` and `[0, 0]`",
    ),
    "either coordinate": (
        edited("(a, b) == (x, y)", "a == x or b == y"),
        "stops-early",
        "a == x or",
        "(0, 0), which is not the target",
    ),
    "a set that outlives the call": (
        "seen = set()\n"
        + edited(
            "todo, seen, taken = deque([(0, 0, 0)]), {(0, 0)}, 0",
            "todo, taken = deque([(0, 0, 0)]), 0",
        ),
        "keeps-state",
        "seen = set()",
        "It changes `seen`",
    ),
    "a default that outlives it": (
        edited("y):\n    todo, seen,", "y, seen=set()):\n    todo, _,"),
        "keeps-state",
        "seen=set()",
        "alone",
    ),
    "rows that are one list": (
        edited(
            "[False] * 621 for _ in range(621)]", "[False] * 621] * 621", "a table with an offset"
        ),
        "turned-away",
        "not table",
        "never reached",
    ),
    "never marked": (
        edited("seen.add((c, d))", "pass"),
        "repeats",
        "not in seen",
        "Nothing is ever added to `seen`",
    ),
    "the wrong pad marked": (
        edited("seen.add((c, d))", "seen.add((d, c))"),
        "turned-away",
        "seen.add((d, c))",
        "had put it there",
    ),
    "tuples end to end": (
        edited("(hops + 1, (c, d))", "(hops + 1, (a, b) + (c, d))", "a list walked by for").replace(
            "for _, (hops, (a, b)) in enumerate(todo):",
            "while todo:\n        hops, pad = todo.pop(0); a, b = pad[:2]",
        ),
        "bad-hop",
        "(a, b) + (c, d)",
        "not a pad",
    ),
    "a helper that returns early": (
        edited("    return found", "        return found", "node objects"),
        "bad-hop",
        "return found",
        "7 of the 8 hops are never tried",
    ),
    "a helper's list, taken as often as the frontier": (
        HOPS + ONE_NEIGHBOUR,
        "bad-hop",
        "return found",
        "leaves the loop after 1 turn",
    ),
    "never taken": (
        edited("todo.popleft()", "todo[0]"),
        "stuck",
        "todo[0]",
        "never leaves the queue",
    ),
    "skips what it marked": (
        written(PLAIN, {"LATE": "if hops and (a, b) in seen: continue"}),
        "turned-away",
        "continue",
        "taken and skipped",
    ),
    "a leg that is not added": (
        edited("d = b + v", "d = v", "layers by length"),
        "bad-hop",
        "d = v",
        "not a knight's hop",
    ),
    "six hops": (
        edited("(-1, -2), (-2, -1), ", ""),
        "bad-hop",
        "HOPS = ",
        "(-1, -2) and (-2, -1) are never tried",
    ),
    "a special case too wide": (
        edited("y):\n", "y):\n    if x * y == 0: return 0\n"),
        "stops-early",
        "x * y",
        "before it searches",
    ),
    "a count that starts at 1": (
        edited("(0, 0, 0)", "(0, 0, 1)"),
        "miscount",
        "(0, 0, 1)",
        "one too many",
    ),
    "a count that never grows": (
        edited("hops + 1", "hops"),
        "miscount",
        "todo.append",
        "returns 0",
    ),
    "a count of pads": (slipped("counts pads"), "miscount", "taken += 1", "pads taken"),
    "a wrong start": (
        edited("(0, 0, 0)", "(0, 1, 0)"),
        "wrong-start",
        "(0, 1, 0)",
        "starts the search at (0, 1)",
    ),
    "a crash": (edited("return hops", "return 1 // hops"), "raises", "1 // hops", "`hops` = `0`"),
    "a wrong base case": (
        HOPS + OTHER_STYLES["recursion"].replace("(1, 1): 2", "(1, 1): 1"),
        "miscount",
        "(1, 1): 1",
        "takes 2 hops",
    ),
    "a memo that is never filled": (
        HOPS + OTHER_STYLES["recursion"].replace("memo[a, b] = 1", "return 1"),
        "repeats",
        "return 1",
        "again and again",
    ),
    "an h that is too high": (
        HOPS + OTHER_STYLES["heap"].replace(") / 3", ") * 3"),
        "wrong-order",
        "* 3",
        "still waits",
    ),
    "a count that starts at one": (
        HOPS + BY_LAYERS.replace("turn = 0", "turn = 1"),
        "miscount",
        "turn = 1",
        "The start takes no hops",
    ),
    "the next layer begun anew for each pad": (
        HOPS
        + BY_LAYERS.replace("        coming = []\n", "").replace(
            "            for u, v", "            coming = []\n            for u, v"
        ),
        "turned-away",
        "coming = []",
        "makes `coming` anew",
    ),
    "a bound from the unmirrored target": (HOPS + HALF_MIRRORED, "clipped", "x + 2", "turned away"),
    "hops that the first pad uses up": (
        HOPS
        + BY_LAYERS.replace("turn = 0", "turn, hops = 0, iter(HOPS)").replace(
            "in HOPS:", "in hops:"
        ),
        "bad-hop",
        "in hops:",
        "goes through `hops`, which gives nothing",
    ),
    "an index that is never set back": (
        HOPS + NEVER_RESET,
        "bad-hop",
        "while i < 8",
        "`i < 8` was False, with `8` and `8`",
    ),
    "tuples end to end, in a generator": (
        HOPS + YIELDED_SUMS,
        "bad-hop",
        "yield pad + hop",
        "which is not a pad",
    ),
    "both ends, one too few": (HOPS + BOTH_ENDS, "miscount", "- 1", "returns -1"),
}


@pytest.mark.parametrize("name", DECIDED)
def test_the_line_is_the_one_that_decided(brief_searches, name):
    source, wanted, code, words = DECIDED[name]
    cause = cause_of(source)
    assert (cause.name, words in cause.evidence) == (wanted, True), cause.evidence
    assert code in source.split("\n")[cause.line - 1]


def test_the_cause_the_example_and_the_route_share_one_target(check):
    report = check(
        written("queue.Queue, tested on joining", {"ALLOWED": "min(c, d) >= 0"}).replace(
            "x == y == 0", "False"
        ),
        "--timeout",
        0.5,
    )
    assert report["target"] == [0, 0] and report["route"] == [[0, 0]]
    assert report["message"].startswith("It took the target, (0, 0), and went on.")


def test_too_slow_has_a_reason(methods, check):
    report = check(
        edited("{(0, 0)}", "[(0, 0)]").replace("seen.add", "seen.append"), "--timeout", 0.2
    )
    assert (report["verdict"], report["cause"], report["method"]) == (
        "timeout",
        "slow",
        "breadth-first",
    )
    assert "`(c, d) not in seen` reads a list of" in report["message"] and report["score"] == 1


def test_marking_has_the_score_the_method_and_the_output(methods, run):
    sources = {
        "a": returning("exact(x, y)"),
        "b": HOPS + OTHER_STYLES["recursion"],
        "c": returning("print('at', x, y) or exact(x, y) or None"),
        "d": HOPS + OTHER_STYLES["heap"].replace("return g", "return g + 1"),
    }
    for name, source in sources.items():
        Path(f"{name}.py").write_text(source)
    a, b, c, d = json.loads(run("check", "*.py", "--json", "--csv", "marks.csv")[1])
    assert [one["method"] for one in (a, b, c, d)] == [
        "no search",
        "recursion",
        "no search",
        "best-first",
    ]
    assert [one["score"] for one in (a, b, c, d)] == [1, 1, round(220 / 221, 4), 0]
    assert "It does no search." in a["message"] and "recursed over" in b["message"]
    assert c["output"] == ["at 0 0"] and "it returned None, which" in c["message"]
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        assert [row[-2:] for row in csv.reader(sheet)][::3] == [
            ["score", "method"],
            ["0.9955", "no search"],
        ]


def test_a_stop_on_another_pad_is_not_called_a_find():
    cause = cause_of(
        edited("y):\n", "y):\n    if y > x: x = y\n").replace(
            "(a, b) == (x, y)", "a == x and b == y"
        )
    )
    assert cause.name == "stops-early" and "(1, 1), which is not the target" in cause.evidence


# For each: a right source, and one slip that shows on another line than its own.
SHOWS_ELSEWHERE = {
    "a queue of numbers": (written(PLAIN, {}), "deque([(0, 0, 0)])", "deque((0, 0, 0))"),
    "a name mistyped": (HOPS + BY_LAYERS, "layer = coming", "leyer = coming"),
    "a line in the wrong block": (HOPS + BY_LAYERS, "        turn += 1", "    turn += 1"),
    "an answer that is only printed": (HOPS + BY_LAYERS, "return turn", "print('It takes', turn)"),
    "a comma left out of a long table": (
        "DX = [1, 2, 2, 1,\n      -1, -2, -2, -1]\nDY = [2, 1, -1, -2,\n      -2, -1, 1, 2]\n"
        + BY_LAYERS.replace("for u, v in HOPS:", "for u, v in zip(DX, DY):"),
        "-2, -1, 1, 2]",
        "-2 -1, 1, 2]",
    ),
}


@pytest.mark.parametrize("name", SHOWS_ELSEWHERE)
def test_the_line_to_change_is_found_by_trying_edits(edits, name):
    source, right, wrong = SHOWS_ELSEWHERE[name]
    source = source.replace(right, wrong)
    cause = cause_of(source)
    assert wrong.strip() in source.split("\n")[cause.line_to_change - 1]
    assert cause.fix and f"line {cause.line_to_change}" in cause.message.lower()


def test_check_names_the_line_to_change_beside_the_one_that_raised(edits, check):
    report = check(edited("deque([(0, 0, 0)])", "deque((0, 0, 0))"))
    assert report["cause"] == "raises" and report["cause_line"] < report["line"]
    assert f"One small change to line {report['cause_line']}, `todo, seen" in report["message"]


def test_code_that_could_reach_a_file_is_never_run_with_edits(edits):
    source = edited("deque([(0, 0, 0)])", "deque((0, 0, 0))")
    assert cause_of(source).fix
    assert not cause_of(f"import os\n{source}").fix
    assert not cause_of(f"{source}\n    open('log.txt', 'w')").fix


def test_a_name_with_an_accent_does_not_hide_the_line_to_change(edits):
    source = edited("hops + 1", "hops + 1 - 1 + höhe - höhe").replace(
        "while", "höhe = 1\n    while"
    )
    assert "höhe - höhe" in source.split("\n")[cause_of(source).fix[0] - 1]
    formula = (
        "def min_knight_moves(x, y):\n    höhe = ä = exact(x, y)\n    return (höhe, ä, x)[0] + x\n"
    )
    assert cause_of(RIGHT + formula).line_to_change == RIGHT.count("\n") + 3


BACKTRACKING = """
def min_knight_moves(x, y):
    def dive(pad, tried, trail):
        for landing in [(pad[0] + u, pad[1] + v) for u, v in HOPS] * (abs(pad[0] * pad[1]) <= x * y):
            if landing not in tried:
                tried.add(landing)
                trail.append(landing)
                dive(landing, tried, trail)
                trail.pop()
    dive((0, 0), set(), [])
"""


@pytest.mark.parametrize("target", [(1, 0), (0, 1), (2, 1), (1, 2), (0, 0)])
def test_the_trail_of_a_recursion_is_not_a_frontier(target):
    Path("mine.py").write_text(HOPS + BACKTRACKING)
    observation = observe(read_submission(Path("mine.py")), target, Event(), budget=12_000)
    assert observation.history is None and (
        not observation.cause or observation.cause.name != "bad-hop"
    )


def test_a_sound_memo_is_not_blamed_for_a_wrong_sum(check):
    memo = "memo[a, b] = min(hops(abs(a - 1), abs(b - 2)), hops(abs(a - 2), abs(b - 1)))"
    source = f"""memo = {{}}
def hops(a, b):
    if a + b in (0, 2): return a + b
    if (a, b) in memo: return memo[a, b]
    {memo}
    return memo[a, b] + 1
def min_knight_moves(x, y): return hops(abs(x), abs(y))
"""
    report = check(source)
    assert (report["verdict"], report["cause"]) == ("wrong", None) and "kept" not in report[
        "message"
    ]


def test_repeats_do_not_explain_a_wrong_number(check):
    search = slipped("no reached set").replace("min_knight_moves", "search")
    answer = "search(x, y) + 1 if (x, y) == (2, 2) else exact(x, y)"
    report = check(search + returning(answer))
    assert report["verdict"] == "wrong" and report["cause"] != "repeats"
    assert first_look(read_submission(Path("solution.py")), Event()) is None


def test_a_search_that_tests_a_pad_as_it_leaves_may_queue_it_twice(brief_searches):
    late = {"LATE": "if object() in done: continue\n        done.add(object())", "MARK": "pass"}
    source = written(PLAIN, late).replace("todo, seen,", "done = set()\n    todo, seen,")
    cause = cause_of(source.replace("(c, d) not in seen", "True"))
    assert cause.evidence.startswith("(0, 0) is expanded a second time. Line ")
    assert "in done" in source.split("\n")[cause.line - 1]


@pytest.mark.parametrize("slip", ["pop", "one too many"])
def test_comments_and_strings_change_nothing(brief_searches, methods, check, slip):
    words = "PriorityQueue() heappop(todo) abs(x) appendleft break == +"
    plain = slipped(slip)
    noisy = plain.replace("\n", f"  # {words}\n") + f"'{words} min_knight_moves(1, 2)'"
    reports = [check(source, "--timeout", 0.3) for source in (plain, noisy)]
    facts = [[one[key] for key in ("verdict", "cause", "cause_line", "method")] for one in reports]
    assert facts[0] == facts[1] and facts[0][1]
