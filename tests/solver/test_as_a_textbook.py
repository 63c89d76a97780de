"""The searches as a student reads them: with every `yield` line deleted."""

import ast
import difflib
import inspect
import re
from pathlib import Path
from random import Random

import pytest

from solver import solve
from solver.board import Board, Problem
from solver.method import Method
from solver.searches import MISTAKES, SEARCHES
from tests import truth


def without_yields(search):
    source = re.sub(r" *else:\n *yield .*\n", "", inspect.getsource(search.run))
    return [line for line in source.splitlines() if not line.lstrip().startswith("yield")]


@pytest.mark.parametrize("name", SEARCHES)
def test_it_is_still_the_same_search(name):
    search, random = SEARCHES[name], Random(name)
    names = dict(search.run.__globals__)
    exec("\n".join(without_yields(search)), names)
    for _ in range(40):
        target, options = truth.random_problem(random)
        options["costs"] = truth.random_costs(random, options)
        walls, storms = frozenset(options["blocked"]), frozenset(options["costs"].items())
        board = Board(options["leaper"], options["board"], walls, storms)
        in_box = solve(*target, prune="box", margin=1, **options)
        if name == "no-reached-set" and in_box.hops not in range(5):
            continue  # It would never end, or not soon.
        problem, method = Problem(target, options["start"], board), Method(name, "box", 1)
        route = names[search.run.__name__](method.area(problem), problem.start, target)
        assert route == solve(*target, algorithm=name, prune="box", margin=1, **options).route


@pytest.mark.parametrize(
    ("name", "lines"),
    {"clipped": 2, "no-reached-set": 4, "late-marking": 4, "stack": 1, "manhattan": 1}.items(),
)
def test_a_mistake_differs_from_its_correct_search_in_few_lines(name, lines):
    right, wrong = (without_yields(SEARCHES[one])[2:] for one in (SEARCHES[name].instead_of, name))
    changed = [line for line in difflib.ndiff(right, wrong) if line.startswith("+ ")]
    assert len(changed) == lines and sum("# Wrong" in line for line in changed) == 1
    assert SEARCHES[name] in MISTAKES


def test_the_queue_search_is_short_and_has_no_name_to_look_up():
    tree = ast.parse("\n".join(without_yields(SEARCHES["queue"])))
    assert sum(isinstance(node, ast.stmt) for node in ast.walk(tree)) <= 13
    body = [node for statement in tree.body[0].body for node in ast.walk(statement)]
    names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in body}
    own = {"graph", "start", "target", "came_from", "frontier", "here", "there"}
    assert names - own == {None, "deque", "popleft", "append", "neighbours", "route_to"}


@pytest.fixture
def greedy(monkeypatch):
    """A copy of astar.py with f = h."""
    source = inspect.getsource(inspect.getmodule(SEARCHES["astar"].run))
    module = {}
    Path("greedy.py").write_text(source.replace("cost + h(", "h(").replace("astar", "greedy"))
    exec(compile(Path("greedy.py").read_text(), "greedy.py", "exec"), module)
    monkeypatch.setitem(SEARCHES, "greedy", module["SEARCH"])


def test_a_search_that_is_not_proved_is_held_against_the_truth(greedy, run, window):
    walls = [(2, 1), (1, 2)]
    answer = solve(0, 1, algorithm="greedy", blocked=walls)
    assert (answer.hops, answer.fewest) == (7, truth.fewest((0, 1), blocked=walls)) == (7, 3)
    out = run("solve", 0, 1, "--algorithm", "greedy", "--block", 2, 1, "--block", 1, 2)[1]
    assert "The fewest is 3, which this search missed." in out
    window.open(target=(0, 1), algorithm="greedy", blocked=walls, position="end")
    assert "takes 7 hops to (0, 1), but 3 is the fewest." in window.text
    assert window.title.endswith("7 hops (the fewest is 3)")
    window.open(target=(2, 1), algorithm="greedy", position="end")
    assert "not proved" in window.text and "can do better" not in window.text
