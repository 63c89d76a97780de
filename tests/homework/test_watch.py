"""Each solution here logs its own visits, by a means that the watcher cannot see."""

import collections
import heapq
import json
from pathlib import Path
from threading import Event

import pytest

import assets
from visualizer.homework.diagnosis.observation import observe
from visualizer.homework.handins.submission import read_submission

HEAD = "HOPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]\n"
BFS = """
def minKnightMoves(x, y):
    {setup}; q = deque([{start}])
    #visit(0, 0)
    while q:
        {take} = q.popleft()
        if (a, b) == (x, y):
            return d
        for da, db in HOPS:
            c, e = a + da, b + db
            if {is_new}:
                {mark}; q.append({entry})
                #visit(c, e)
"""
PLAIN = {"start": "(0, 0, 0)", "take": "a, b, d", "entry": "(c, e, d + 1)"}
ENCODED = {
    "start": "5050",
    "take": "d, a, b = (k := q[0]) // 10**4, k // 100 % 100 - 50, k % 100 - 50; _",
    "entry": "(d + 1) * 10**4 + (c + 50) * 100 + e + 50",
}

STYLES = {
    "set": BFS.format(
        setup="seen = {(0, 0)}", is_new="(c, e) not in seen", mark="seen.add((c, e))", **PLAIN
    ),
    "dict": BFS.format(
        setup="cost = {(0, 0): 0}",
        is_new="(c, e) not in cost",
        mark="cost[c, e] = d",
        start="(0, (0, 0))",
        take="d, (a, b)",
        entry="(d + 1, (c, e))",
    ),
    "string keys": BFS.format(
        setup="seen = {'0,0'}",
        is_new="f'{c},{e}' not in seen",
        mark="seen.add(f'{c},{e}')",
        **ENCODED,
    ),
    "array": BFS.format(
        setup="grid = [[0] * 99 for _ in range(99)]; grid[40][40] = 1",
        is_new="not grid[c + 40][e + 40]",
        mark="grid[c + 40][e + 40] = 1",
        **ENCODED,
    ),
    "array, y first": BFS.format(
        setup="grid = [[0] * 99 for _ in range(99)]; grid[40][40] = 1",
        is_new="not grid[e + 40][c + 40]",
        mark="nx, ny = c, e; grid[ny + 40][nx + 40] = 1",
        **ENCODED,
    ),
    "shifted queue": BFS.format(
        setup="seen = {(30, 30)}; x += 30; y += 30",
        is_new="(c, e) not in seen",
        mark="seen.add((c, e))",
        **{**PLAIN, "start": "(30, 30, 0)"},
    ).replace("visit(c, e)", "visit(c - 30, e - 30)"),
    "paths": BFS.format(
        setup="seen = {(0, 0)}",
        is_new="(c, e) not in seen",
        mark="seen.add((c, e))",
        start="[(0, 0)]",
        take="(a, b), d = q[0][-1], len(q[0]) - 1; path",
        entry="path + [(c, e)]",
    ),
    "self": """
class Solution:
    def minKnightMoves(self, x, y):
        self.seen, self.layer, hops = set(), [], 0
        self.reach(0, 0)
        while (x, y) not in self.seen:
            layer, self.layer, hops = self.layer, [], hops + 1
            for a, b in layer:
                for da, db in HOPS:
                    self.reach(a + da, b + db)
        return hops
    def reach(self, a, b):
        if (a, b) not in self.seen and min(a, b) > -3:
            self.seen.add((a, b)); self.layer.append((a, b))
            #visit(a, b)
""",
    "bidirectional": """
def minKnightMoves(x, y):
    near, far = {(0, 0): 0}, {(x, y): 0}
    ours, theirs = deque([(0, 0)]), deque([(x, y)])
    #visit(0, 0); visit(x, y)
    while True:
        for q, own, other in ((ours, near, far), (theirs, far, near)):
            a, b = q.popleft()
            if (a, b) in other:
                return own[a, b] + other[a, b]
            for da, db in HOPS:
                if (to := (a + da, b + db)) not in own:
                    own[to] = own[a, b] + 1; q.append(to)
                    #visit(*to)
""",
    "heap": """
def minKnightMoves(x, y):
    heap, done = [(0.0, 0, 0, 0)], set()
    #visit(0, 0)
    while True:
        _, g, a, b = heapq.heappop(heap)
        if (a, b) == (x, y):
            return g
        done.add((a, b))
        for da, db in HOPS:
            c, e = a + da, b + db
            if (c, e) not in done:
                heapq.heappush(heap, (g + 1 + (abs(x - c) + abs(y - e)) / 3, g + 1, c, e))
                #visit(c, e)
""",
    "recursion": """
def minKnightMoves(x, y):
    memo = {(0, 0): 0, (1, 1): 2, (2, 0): 2, (0, 2): 2}
    def hops(a, b):
        #visit(a, b)
        if (a, b) not in memo:
            memo[a, b] = 1 + min(hops(abs(a - 1), abs(b - 2)), hops(abs(a - 2), abs(b - 1)))
        return memo[a, b]
    return hops(abs(x), abs(y))
""",
}


@pytest.fixture
def watch(run):
    """Watches a source through the command line, and returns what was seen."""

    def watch(source, x, y, *options):
        Path("mine.py").write_text(source)
        return json.loads(run("watch", "mine.py", x, y, "--json", *options)[1])

    return watch


@pytest.mark.parametrize("style", STYLES)
def test_pads_come_in_the_solutions_own_order(watch, style):
    visits = {}
    names = {
        "deque": collections.deque,
        "heapq": heapq,
        "visit": lambda *pad: visits.setdefault(pad),
    }
    exec(HEAD + STYLES[style].replace("#visit", "visit"), names)
    solve = names.get("minKnightMoves") or names["Solution"]().minKnightMoves
    answer = solve(7, 4)
    seen = watch(HEAD + STYLES[style] + "\nprint(globals().get('minKnightMoves', max)(1, 1))", 7, 4)
    assert (seen["answer"], seen["mirror_image"]) == (answer, None) == (5, None)
    assert seen["pads"] == [list(pad) for pad in visits]


def test_the_variables_of_every_style_can_be_recorded():
    """The window shows them, and `watch --json` does not. One child process runs all the styles."""
    source = "import numpy\n" + HEAD
    for number, style in enumerate(STYLES.values()):
        source += style.replace("minKnightMoves", f"style_{number}")
    calls = [
        f"Solution().style_{number}" if name == "self" else f"style_{number}"
        for number, name in enumerate(STYLES)
    ]
    source += f"""
def min_knight_moves(x, y):
    size = numpy.abs(x)
    return sum(style(x, y) for style in [{", ".join(calls)}]) // {len(calls)}
"""
    Path("mine.py").write_text(source)
    record = observe(read_submission(Path("mine.py")), (1, 2), Event()).record
    names = {name for note in record.notes for name in note.variables or {}}
    assert record.reply.answer == 1
    assert names >= {"size", "seen", "cost", "grid", "path", "self.layer", "far", "heap", "memo"}


@pytest.mark.parametrize(
    "body",
    [
        "return {(1, 0): 3, (2, 2): 4}.get((x, y), 3)",
        "table = {}; table[1, 0] = 3; table[5, 9] = 4; table[8, 1] = 0; return 3",
        "return min_knight_moves(y, x) if x > y else 3",
        "moves = []\n    for hop in HOPS: moves.append(hop)\n    return 3",
    ],
)
def test_no_picture_is_invented(watch, body):
    seen = watch(f"{HEAD}def min_knight_moves(x, y):\n    {body}", 1, 0)
    assert (seen["answer"], seen["pads"]) == (3, [])
    assert "No pads" in seen["message"]


@pytest.mark.parametrize(
    "name", ["right_bfs", "right_recursive", "wrong_clipped", "wrong_small_array"]
)
def test_folding_is_noticed(watch, name):
    seen = watch((assets.FOLDER / "solutions" / f"{name}.py").read_text(), -5, 2)
    assert seen["mirror_image"] == [5, 2]
    assert [5, 2] in seen["pads"]


@pytest.mark.parametrize(
    "first", ["pass", "ax, ay = abs(x), abs(y)", "if abs(x) == abs(y) == 2: return 4"]
)
def test_abs_for_a_bound_is_no_fold(watch, first):
    bounded = "not in seen and abs(c) <= abs(x) + 2 and abs(e) <= abs(y) + 2"
    source = (
        STYLES["set"].replace("not in seen", bounded).replace("y):\n", f"y):\n    {first}\n", 1)
    )
    assert watch(HEAD + source, -5, 2)["mirror_image"] is None


QUEUE = """
def min_knight_moves(x, y):
    todo, met = deque([(0, 0, 0)]), {(0, 0)}
    while todo:
        a, b, count = todo.popleft()
        if (a, b) == (x, y):
            return count
        for u, v in HOPS:
            if (a + u, b + v) not in met:
                met.add((a + u, b + v))
                todo.append((a + u, b + v, count + 1))
    return -1
"""


@pytest.mark.parametrize(
    ("test", "sought"),
    [("(a, b) == (y, x)", [1, 4]), ("a == y and b == x", [1, 4]), ("y == b and x == a", None)],
)
def test_a_swap_is_noticed(watch, test, sought):
    seen = watch(HEAD + QUEUE.replace("(a, b) == (x, y)", test), 4, 1)
    assert (seen["mirror_image"], "swaps" in seen["message"]) == (sought, bool(sought))


def test_a_target_that_is_moved_is_not_claimed(watch):
    nearer = "y):\n    x, y = abs(x), abs(y)\n    while x > 4: x, y = x - 2, y - 1\n"
    assert watch(HEAD + QUEUE.replace("y):\n", nearer, 1), -6, 3)["mirror_image"] is None


def test_the_pad_on_which_it_returns_is_the_last(watch):
    early = "            if a + u == x and b + v == y: return count + 1\n            if (a"
    assert watch(HEAD + QUEUE.replace("            if (a", early), 7, 4)["pads"][-1] == [7, 4]


def test_a_search_that_never_left_the_start(watch):
    seen = watch(HEAD + QUEUE.replace("not in met", "in met"), -6, 2)
    assert seen["pads"] == [[0, 0]] and "never left the start" in seen["message"]


@pytest.mark.parametrize("filler", ["float('inf')", "10 ** 9", "999"])
def test_a_table_is_drawn_as_its_costs_fall(watch, filler):
    source = f"""
def slow(x, y):
    cost = {{}}
    for pad in product(range(-3, 13), repeat=2):
        cost[pad] = {filler}
    cost[0, 0] = 0
    for _ in range(3):
        for (a, b), here in cost.items():
            for u, v in HOPS:
                if cost.get((a + u, b + v), -1) > here + 1:
                    cost[a + u, b + v] = here + 1
    return cost[x, y]
"""
    seen = watch(HEAD + source, 3, 2)
    assert seen["pads"][:3] == [[0, 0], [2, 1], [1, 2]] and seen["answer"] == 3


def test_numpy_integers(watch):
    source = "import numpy\n" + QUEUE.replace(
        "y):\n", "y):\n    x, y = numpy.abs(x), numpy.abs(y)\n", 1
    )
    seen = watch(HEAD + source, -4, 3)
    assert (seen["answer"], seen["mirror_image"]) == (3, [4, 3])


def test_aliased_hops_are_seen_to_pile_up(watch):
    seen = watch((assets.FOLDER / "solutions" / "wrong_aliasing.py").read_text(), 4, 4)
    assert seen["pads"][:4] == [[0, 0], [1, 2], [3, 3], [5, 2]]


def test_a_crash_or_a_timeout_keeps_what_came_before(watch):
    crashed = watch(HEAD + STYLES["set"].replace("return d", "return 1 // 0"), 3, 3)
    assert (crashed["answer"], crashed["status"]) == (None, "error")
    assert [3, 3] in crashed["pads"]
    stuck = watch(
        HEAD + STYLES["set"].replace("return d", "while True: pass"), 3, 3, "--timeout", 0.5
    )
    assert (stuck["status"], stuck["pads"]) == ("timeout", crashed["pads"])


def test_a_far_search_is_capped_and_says_so(watch):
    seen = watch(HEAD + STYLES["set"], 45, 45)
    assert (seen["answer"], len(seen["pads"])) == (30, 10_000)
    assert "near targets" in seen["message"]


@pytest.mark.parametrize("target", [(1, 2), (-2, 1), (2, 2)])
@pytest.mark.parametrize("style", ["set", "heap", "shifted queue", "paths"])
def test_a_count_of_hops_is_never_taken_for_a_coordinate(watch, style, target):
    pads = watch(HEAD + STYLES[style], *target)["pads"]
    assert pads[:4] == [[0, 0], [2, 1], [1, 2], [-1, 2]]
    assert list(target) in pads


def test_an_example_at_the_top_does_not_hide_a_cached_search(watch):
    source = (
        "@cache\ndef minKnightMoves(x, y):\n    return x and 1 + minKnightMoves(x - 2, y - 1)\n"
    )
    assert watch(source + "print(minKnightMoves(6, 3))", 4, 2)["pads"] == [[4, 2], [2, 1], [0, 0]]
