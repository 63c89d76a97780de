"""Any moment of a trace must equal a plain replay of the search's steps."""

import json
import linecache
from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from solver import solve
from solver.board import Board, Problem
from solver.method import Method
from solver.search import Frontier, Search
from solver.searches import SEARCHES
from solver.step_counter import StepCounter
from solver.steps import AGAIN, BACK, BETTER, BLOCKED, CUT, ENTER, EXPAND, NEW, OUTSIDE, ROUND, SEEN
from tests import replay, truth
from visualizer.replay.explainers import EXPLAINERS
from visualizer.replay.explainers.bands import Bands
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun
from visualizer.replay.recording.trace import BrokenSearch, Trace


def recorded(problem, method):
    run = SearchRun(problem, method)
    while not run.is_done:
        run.work()
    return run


def problems(seed):
    yield Problem((-4, 3))
    yield Problem((0, 0))
    random = Random(seed)
    for _ in range(12):
        target, options = truth.random_problem(random)
        if options["board"] and options["leaper"] != (0, 1):
            yield Problem(
                target,
                options["start"],
                Board(options["leaper"], options["board"], frozenset(options["blocked"])),
            )


# With no reached set, most of these would never end. The window's tests replay that one.
@pytest.mark.parametrize("algorithm", [name for name in SEARCHES if name != "no-reached-set"])
def test_moments_equal_a_replay(algorithm):
    random = Random(algorithm)
    for problem in problems(algorithm):
        run = recorded(problem, Method(algorithm))
        costs, waiting, tried, counts = {}, Counter(), [], Counter()
        roots = 0
        for step, (kind, pad, number, search) in enumerate(replay.full_steps(problem, run.method)):
            counts[kind] += 1
            roots += kind in (NEW, AGAIN) and number == 0
            if kind in (NEW, BETTER, AGAIN):
                costs[pad] = number
                waiting[pad] = waiting[pad] + 1 if algorithm == "late-marking" else 1
            elif kind in (EXPAND, CUT, BACK):
                waiting[pad] = max(waiting[pad] - 1, 0)
            tried = [] if kind in (EXPAND, ENTER, BACK, CUT, ROUND) else [*tried, (pad, kind)]
            if step > 30 and random.random() > 30 / step:
                continue
            moment = Moment(run, step)
            marks = moment.marks
            assert (moment.kind, moment.expanded, moment.reached) == (
                kind,
                counts[EXPAND] + counts[ENTER],
                len(costs),
            )
            assert {pad: marks.cost[moment.mark_at(pad)] for pad in costs} == costs
            assert {marks.pad(mark) for mark in moment.waiting} == set(+waiting)
            assert (
                run.effort.hops_tried(step)
                == sum(counts[one] for one in counts if one > CUT) - roots
            )
            assert moment.current is None or moment.tried == tried
            line = linecache.getline(run.search.run.__code__.co_filename, run.line(step))
            assert run.line(step) == search.gi_frame.f_lineno or (
                kind in (OUTSIDE, BLOCKED) and ("graph.neighbours" in line or "untried" in line)
            )
            assert (
                len(moment.way_back(moment.mark_at(pad) or 0)) == costs.get(pad, 0) + 1 or not costs
            )
        tally = StepCounter(run.method.steps(problem)).finish()
        end = Moment(run, len(run.trace) - 1)
        assert (end.route, end.expanded, end.reached) == (
            tally.route,
            tally.expanded,
            tally.reached,
        )
        if algorithm != "sweeps":
            assert run.effort.largest_frontier(end.step) == tally.most_waiting
        assert "return" in linecache.getline(
            run.search.run.__code__.co_filename, run.line(end.step)
        )


@pytest.mark.parametrize(
    "algorithm", ["layers", "queue", "astar", "manhattan", "stack", "late-marking"]
)
def test_the_listed_frontier_is_the_searchs_own(algorithm):
    problem = Problem((5, -4), board=Board(blocked=frozenset({(2, -1), (1, -2), (3, -3), (4, -2)})))
    run = recorded(problem, Method(algorithm, "box"))
    for step, (kind, pad, _, search) in enumerate(replay.full_steps(problem, run.method)):
        if kind is not EXPAND:
            continue
        explainer = EXPLAINERS[run.search.frontier](Moment(run, step), Bands(run.trace, 1))
        own = search.gi_frame.f_locals
        if run.search.frontier is Frontier.LAYERS:
            expected = own["layer"][own["layer"].index(pad) + 1 :] + own["next_layer"]
        elif run.search.frontier in (Frontier.HEAP, Frontier.GUIDED_HEAP):
            expected = [
                entry[3]
                for entry in sorted(own["frontier"].heap)
                if -entry[1] == own["g"][entry[3]]
            ]
        else:
            expected = list(own["frontier"])[:: -1 if algorithm == "stack" else 1]
        assert [
            explainer.marks.pad(mark) for one in explainer.lists() for mark in one.marks
        ] == expected


def spoiled(change):
    """Layered BFS, with its steps passed through `change`."""

    def run(*arguments):
        yield from change(SEARCHES["layers"].run(*arguments))

    problem = Problem((5, 5))
    return Trace(
        Search("spoiled", "Spoiled", run, Frontier.LAYERS), problem, Method().area(problem)
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda steps: (step for step in steps if step[0] is not SEEN),
        lambda steps: (step for step in steps if step[1] != (3, 3)),
        lambda steps: (one for step in steps for one in [step] * (1 + (step[0] is SEEN))),
        lambda steps: ((kind, (y, x)) for kind, (x, y) in steps),
    ],
    ids=["no SEEN", "a pad left out", "SEEN twice", "another order"],
)
def test_steps_out_of_turn_raise_a_clear_error(change):
    with pytest.raises(BrokenSearch, match=r"'spoiled' reported .* one verdict for each"):
        spoiled(change).record(10_000)


def test_a_trace_gives_up_at_the_step_limit(monkeypatch):
    monkeypatch.setitem(SEARCHES, "layers", SEARCHES["layers"]._replace(step_limit=5_000))
    trace = recorded(Problem((200, 200)), Method()).trace
    assert (trace.gave_up, trace.route, len(trace)) == (True, None, 5_001)


@pytest.mark.parametrize("algorithm", ["stack", "late-marking"])
def test_a_search_that_hoards_pads_gives_up_sooner(monkeypatch, algorithm):
    for module in ("visualizer.replay.recording.trace", "solver.step_counter"):
        monkeypatch.setattr(f"{module}.PAD_LIMIT", 2_000)
    trace = recorded(Problem((20, 20)), Method(algorithm, "none")).trace
    assert trace.gave_up and len(trace.marks) < 4_000
    assert "pads in memory" in solve(20, 20, algorithm=algorithm, prune="none").reason


# Of the moments that version 1.1 recorded. Saved positions count those steps.
RELEASED = {
    "layers": "21cbee11861d",
    "queue": "513234a8f8eb",
    "sweeps": "9cdb529a7247",
    "bidirectional": "4337f6857f9a",
    "dijkstra": "31f0c8f56cd0",
    "astar": "dd26074a614a",
    "deepening": "13bb2b508a4c",
    "clipped": "8a6bcfe809d8",
    "no-reached-set": "ed2c2e1f838e",
    "late-marking": "76d406b6a137",
    "stack": "d0cfbfa843f9",
    "manhattan": "7d9a23d84cec",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_stored_position_is_the_same_moment_as_in_the_release(name):
    random, seen = Random(name), []
    for _ in range(8):
        target, options = truth.random_problem(random)
        storms = frozenset(truth.random_costs(random, options).items())
        board = Board(options["leaper"], options["board"], frozenset(options["blocked"]), storms)
        run = SearchRun(Problem(target, options["start"], board), Method(name, "box", 2))
        while not run.is_done and len(run.trace) < 400:
            run.work()
        for step in range(min(len(run.trace), 400)):
            now = Moment(run, step)
            seen.append(
                (
                    now.subject,
                    now.marked,
                    now.expanded,
                    now.round_number,
                    now.marked and now.marks.cost[now.marked - 1],
                )
            )
    assert sha256(json.dumps(seen).encode()).hexdigest()[:12] == RELEASED[name]
