"""The searches as a student reads them: with every `yield` line deleted."""

import difflib
import inspect
from random import Random

import pytest

from solver import solve
from solver.board import Board, Problem
from solver.method import Method
from solver.searches import MISTAKES, SEARCHES
from tests import truth


def without_yields(search):
    return [
        line
        for line in inspect.getsource(search.run).splitlines()
        if not line.lstrip().startswith("yield")
    ]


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
        route = names[search.run.__name__](problem, method.area(problem))
        assert route == solve(*target, algorithm=name, prune="box", margin=1, **options).route


@pytest.mark.parametrize(
    ("name", "lines"),
    {"clipped": 2, "no-reached-set": 3, "late-marking": 4, "stack": 1, "manhattan": 1}.items(),
)
def test_a_mistake_differs_from_its_correct_search_in_few_lines(name, lines):
    right, wrong = (without_yields(SEARCHES[one])[2:] for one in (SEARCHES[name].instead_of, name))
    changed = [line for line in difflib.ndiff(right, wrong) if line.startswith("+ ")]
    assert len(changed) == lines and sum("# Wrong" in line for line in changed) == 1
    assert SEARCHES[name] in MISTAKES
