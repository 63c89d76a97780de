"""The Code tab: the real source, the lines that did the work, and the generator's own values."""

import inspect
import re
import runpy
import sys
from collections import deque
from pathlib import Path

import pygame
import pytest

from solver import solve
from solver.board import Board, Problem
from solver.method import Method
from solver.searches import SEARCHES, queue
from tests import reading, replay
from tests.ui.test_truth import WALLS, facts, samples, show, target_for
from visualizer.replay.looks import Look
from visualizer.ui.themes import LIGHT


def pieces_of(window):
    """The text of the code and of the values. The values are drawn first."""
    pieces = reading.texts_in(window, window.app.layout.side)
    top = next(place for place, (text, _) in enumerate(pieces) if text == "def") - 1
    return pieces[top:], [(text, rect) for text, rect in pieces[:top] if rect.y > pieces[top][1].y]


def code_on_screen(window):
    """Each line by its number, put together again from its coloured pieces."""
    pieces = pieces_of(window)[0]
    numbers = {rect.y: int(text) for text, rect in pieces if rect.right == pieces[0][1].right}
    pitch = next(rect.width / len(text) for text, rect in pieces if text == "def")
    margin, lines = next(rect.x for text, rect in pieces if text == "def"), {}
    for text, rect in pieces:
        if rect.x >= margin:
            number = numbers[max(y for y in numbers if y <= rect.y)]  # A long line wraps.
            lines.setdefault(number, "  " * round((rect.x - margin) / pitch))
            lines[number] += text
    return lines


def problem_for(name):
    problem = Problem(target_for(name), board=Board(blocked=frozenset(WALLS)))
    return Method(name, "box").area(problem), problem.start, problem.target


@pytest.mark.parametrize("name", SEARCHES)
def test_the_search_runs_as_it_is_displayed(window, name):
    window.resize((1400, 1500))
    show(window, name, 0, code=True)
    source, search = "\n".join(code_on_screen(window).values()), SEARCHES[name]
    assert not re.search(r"yield|NEW|else:|Vertex", source)
    assert list(code_on_screen(window)) == list(range(1, source.count("\n") + 2))
    names = dict(search.run.__globals__)
    exec(source, names)
    assert names[search.run.__name__](*problem_for(name)) == facts(name)[1]
    window.choose("yields")
    assert window.texts.count("yield") + window.texts.count("yield from") == inspect.getsource(
        search.run
    ).count("yield")


def lines_run(name):
    """For each step, the lines of the listing that Python ran to get there, and last those up to the return."""
    search, reports = SEARCHES[name].run(*problem_for(name)), [[]]

    def note(frame, event, _):
        if frame.f_code is search.gi_code:
            reports[-1] += [frame.f_lineno] * (event == "line")
            return note
        return None

    usual = sys.gettrace()
    sys.settrace(note)
    try:
        for _ in search:
            reports.append([])
    finally:
        sys.settrace(usual)
    lines, first = inspect.getsourcelines(SEARCHES[name].run)
    loop = next(n for n, line in enumerate(lines, first) if "graph.neighbours" in line)
    runs = []
    for now in facts(name)[0]:
        if is_refusal(now):
            runs.append([loop])
        else:  # A round that the search does not report shares the work of the expansion after it.
            is_added = now.kind == "ROUND" and not SEARCHES[name].round_number
            runs.append(reports[0] if is_added else reports.pop(0))
    listed = [n for n, line in enumerate(lines, first) if not re.search("yield|NEW|else:", line)]
    return [
        [listed.index(line) + 1 if line in listed else None for line in run]
        for run in runs + reports
    ]


def is_refusal(now):
    return now.kind == "BLOCKED" or (now.kind == "OUTSIDE" and not now.area.allows(now.pad))


@pytest.mark.parametrize("name", [name for name in SEARCHES if name != "dfs"])
def test_the_marked_lines_did_the_work_of_this_step(window, name):
    window.resize((1400, 1500))
    runs, moments = lines_run(name), facts(name)[0]
    second_round = [step for step, now in enumerate(moments) if now.kind == "ROUND"][:2][-1]
    turn = [(step, moments[step]) for step in range(second_round, second_round + 3)]
    for step, now in [*samples(name, each=2), *turn]:
        show(window, name, step, code=True)
        code, marked = code_on_screen(window), set(reading.marked_lines(window))
        # Two reports may share their work, and a `continue` runs just after its report.
        ran = {line for own in runs[step - 1 : step + 1] for line in own} | set(runs[step + 1][:1])
        assert marked and marked <= ran, (now.kind, marked, ran)
        changed = [
            key
            for key, value in now.variables.items()
            if isinstance(value, dict | list | deque | int | tuple)
            and key not in ("kind", "_")
            and value != moments[step - 1].variables.get(key)
        ]
        text = " ".join(code[line] for line in marked)
        assert [key for key in changed if key not in text] == [], (now.kind, text)
        passed_over = any("continue" in code.get(line, "") for line in runs[step][1:])
        assert ("continue" in text) == (
            passed_over
            or now.kind == "CUT"
            or (name == "clipped" and min(now.pad) < 0 and bool(now.tried) and not is_refusal(now))
        )
        assert not is_refusal(now) or text.strip() == "for there in graph.neighbours(here):"


@pytest.mark.parametrize("name", ["layers", "astar", "clipped", "sweeps", "deepening"])
@pytest.mark.parametrize("unit", ["pad", "layer"])
def test_a_longer_step_marks_all_its_lines_and_changes(window, name, unit):
    window.resize((1400, 1500))
    runs, moments = lines_run(name), facts(name)[0]
    show(window, name, 0, code=True, step=unit)
    window.press("Right")
    for _ in range(4):
        before = window.playback.position
        window.press("Right")
        window.settle()
        if (now := window.playback.position) >= len(moments):
            break
        code, marked = code_on_screen(window), set(reading.marked_lines(window))
        # A `continue` runs just after its report, and an `if` that fails has done no work.
        ran = {line for own in runs[before + 1 : now + 1] for line in own} & code.keys()
        plain = {line for line in ran if not code[line].strip().startswith(("if", "continue"))}
        assert plain <= marked <= ran | set(runs[now + 1][:1])
        for key, pieces in values_on_screen(window).items():
            has_changed = moments[now].variables[key] != moments[before].variables.get(key)
            assert any(is_marked for _, is_marked in pieces) == has_changed, key


def darkest(window, rect):
    return pygame.surfarray.array3d(window.canvas.surface.subsurface(rect)).sum(axis=2).min()


def values_on_screen(window):
    """Under the rule, each name with what follows it, and whether that is marked as changed."""
    values = {}
    for text, rect in pieces_of(window)[1]:
        if text.isidentifier() and text not in ("inf", "True", "False"):
            own = values[text] = []
        else:
            own.append(
                (text, window.canvas.surface.get_at((rect.left - 1, rect.centery))[:3] == LIGHT.ink)
            )
    return values


@pytest.mark.parametrize("name", SEARCHES)
def test_the_values_are_the_generators_own(window, name):
    window.resize((1400, 1500))
    moments = facts(name)[0]
    show(window, name, 0, code=True)
    for step, now in samples(name, each=1)[::-1]:
        if now.kind == "ROUND" and not SEARCHES[name].round_number:  # The next test has those.
            continue
        window.playback.go_to(step)
        window.press("F")
        window.settle()
        shown, before = values_on_screen(window), moments[step - 1].variables
        if now.kind == "EXPAND" and before == now.variables:  # Its round shares its work.
            before = moments[step - 2].variables
        own = {
            key: value
            for key, value in now.variables.items()
            if isinstance(value, int | float | tuple | dict | set | list | deque)
            and key not in ("kind", "_", "untried")
        }
        assert own.keys() - {"start", "target"} <= shown.keys() <= own.keys()
        for key, pieces in shown.items():
            value, texts = own[key], [text for text, _ in pieces]
            assert any(is_marked for _, is_marked in pieces) == (value != before.get(key)), (
                key,
                now.kind,
            )
            if isinstance(value, int | float | tuple):
                assert texts == [repr(value)]
                continue
            if isinstance(value, replay.Heap):
                wanted = [f"{pad}:{priority}".replace(" ", "") for priority, *_, pad in value]
                listed = [text.replace(" ", "") for text in texts[1:] if text != "…"]
                assert texts[0] == f"heap of {len(value)}" and listed == wanted[: len(listed)]
                continue
            assert texts[0] == f"{type(value).__name__} of {len(value)}"
            items = [
                (f"{one}:{value[one]}" if isinstance(value, dict) else str(one)).replace(" ", "")
                for one in value
            ]
            listed = [text.replace(" ", "") for text in texts[1:] if text not in ("…", "← top")]
            if (name, key) in (
                ("stack", "frontier"),
                ("deepening", "stack"),
                ("dfs", "stack"),
            ) and items:
                assert texts[-1] == "← top" and listed == items[-len(listed) :]
                continue
            assert set(listed) <= set(items) and (isinstance(value, set) or listed[:1] == items[:1])


@pytest.mark.parametrize("name", [name for name in SEARCHES if not SEARCHES[name].round_number])
def test_as_a_round_begins_its_first_pad_is_still_in_the_frontier(window, name):
    window.resize((1400, 1500))
    rounds = [(step, now) for step, now in enumerate(facts(name)[0]) if now.kind == "ROUND"]
    assert len(rounds) > 1
    for step, now in rounds:
        show(window, name, step, code=True)
        shown = values_on_screen(window)
        [container] = shown.keys() & {"frontier", "layer", "heap"}
        size, first, *_ = [text.replace(" ", "") for text, _ in shown[container]]
        taken = container != "layer"  # A layer is only looped over.
        assert size.endswith(f"of{len(now.variables[container]) + taken}")
        assert str(now.pad).replace(" ", "") in first
        if name in ("queue", "layers", "dijkstra"):  # The others may hold a pad twice.
            assert len(rounds) > 2 and size.endswith(f"of{len(now.waiting)}")
            assert [text for text, _ in shown.get("here", [])] != [repr(now.pad)]
        live = [
            text
            for text, rect in pieces_of(window)[1]
            if darkest(window, rect) < sum(LIGHT.disabled)
        ]
        assert "here" not in live and "there" not in live


@pytest.mark.parametrize("name", SEARCHES)
def test_values_left_from_an_earlier_turn_are_greyed_and_the_rest_agree(window, name):
    window.resize((1400, 1500))
    greyed = set()
    for step, now in samples(name, each=2):
        show(window, name, step, code=True)
        own = {
            text: now.variables[text]
            for text, rect in pieces_of(window)[1]
            if text in now.variables and darkest(window, rect) < sum(LIGHT.disabled)
        }
        greyed |= values_on_screen(window).keys() - own.keys()
        assert ("there" in own) == (bool(now.tried) and not is_refusal(now))
        if now.tried:
            assert own["here"] == now.current and own.get("there", now.pad) == now.pad
        assert not own.get("next_layer") or own["next_layer"] != own["layer"]
    assert greyed >= {"there"} and not greyed & {"came_from", "start", "layer"}


def test_variables_wear_their_board_colours(window):
    window.open(target=(7, 4), position=25, code=True)
    plates = {
        text: window.canvas.surface.get_at((rect.left - 1, rect.centery))[:3]
        for text, rect in pieces_of(window)[1]
    }
    assert (plates["layer"], plates["next_layer"]) == (
        window.colour_of((-2, -1)),
        window.colour_of((0, 4)),
    )


@pytest.mark.parametrize("name", ["layers", "queue", "astar", "stack", "bidirectional"])
def test_no_variable_wears_a_colour_that_has_left_the_board(window, name):
    window.resize((1400, 1000))
    side = lambda: window.canvas.rect(window.app.layout.side)  # noqa: E731
    for position, is_worn in ((25, True), ("end", False)):
        window.open(target=(7, 4), algorithm=name, position=position, code=True)
        amber = LIGHT.fills[Look.NEXT]
        assert bool(reading.amount(window, amber, window.board())) == is_worn
        assert bool(reading.amount(window, amber, side())) == is_worn
    assert reading.amount(window, LIGHT.accent, side()) < 1_500  # The tab and the marked lines.


@pytest.mark.parametrize("presents", [False, True])
def test_the_whole_of_layered_bfs_is_in_view_on_a_projector(window, presents):
    window.resize((1280, 720))
    window.choose("large")
    for position in (0, 3, 60, "end"):
        window.open(target=(5, 3), position=position, code=True, present=presents)
        code = code_on_screen(window)
        assert (code[1][:10], code[17].strip(), len(code)) == ("def layers", "return None", 17)
        assert (
            position == 0
            or {"came_from", "layer", "next_layer", "here"} <= values_on_screen(window).keys()
        )


def test_far_in_the_values_arrive_in_slices_and_then_say_that_they_stop(window):
    window.resize((1400, 1500))
    window.open(target=(150, 150), position=200_000, code=True)
    assert values_on_screen(window)["came_from"][0][0] == f"dict of {window.counter('reached'):,}"
    window.press("Right")
    assert "first 200,000 steps" in window.text and reading.marked_lines(window)


def test_the_walk_back_shows_the_function_that_does_it(window):
    window.open(target=(7, 4), walk_back=2, code=True)
    code, (*_, parent, pad, _) = code_on_screen(window), solve(7, 4).route
    assert [code[line].strip() for line in reading.marked_lines(window)][
        1
    ] == "here = came_from[here]"
    values = {
        name: [text.replace(" ", "") for text, _ in pieces]
        for name, pieces in values_on_screen(window).items()
    }
    pad, parent = (str(one).replace(" ", "") for one in (pad, parent))
    assert (values["here"], values["route"]) == ([parent], ["listof3", "(7,4)", pad, parent])
    assert f"{pad}:{parent}" in values["came_from"]


def test_a_search_may_call_its_current_vertex_by_any_name(window, monkeypatch):
    def shown_at(position):
        window.open(target=(3, 3), algorithm="queue", code=True, position=position)
        values = window.stage.pictures()[0].values()
        return values.lines, {
            one.name: one.text for one in values.variables if not one.is_left_over
        }

    positions = range(1, 30)
    usual = list(map(shown_at, positions))
    Path("renamed.py").write_text(re.sub(r"\bhere\b", "node", Path(queue.__file__).read_text()))
    monkeypatch.setitem(
        SEARCHES, "queue", runpy.run_path(str(Path("renamed.py").resolve()))["SEARCH"]
    )
    window.aim(1, 1)  # So that the next scene is recorded afresh.
    for position, (lines, variables) in zip(positions, usual, strict=True):
        renamed = {"node" if name == "here" else name: text for name, text in variables.items()}
        assert shown_at(position) == (lines, renamed)
    assert any("here" in variables for _, variables in usual)
