"""Write it yourself: the starter file, the loop of saving, and a learner's search as pictures."""

import re
import sys
from pathlib import Path

import pytest

from tests import reading
from tests.homework.children import wait_for_child
from tests.homework.styles import HOPS, SLIPS, written
from tests.homework.test_causes import GREEDY, PLAIN, slipped
from tests.homework.test_watch import STYLES as OTHER_STYLES
from visualizer.homework import starter
from visualizer.homework.window.editor import Editor
from visualizer.ui.kit import fonts

MOST_TURNS = 500


@pytest.fixture
def endless_check(monkeypatch, brief_searches):
    """The full check never ends, and takes no core. Nothing here may wait for it."""
    monkeypatch.setattr(
        "visualizer.homework.window.watching.mark",
        lambda file, progress, stop: stop.wait(),
    )


def shown(window, source, name="mine.py", target=None):
    """Drop a solution on the window, click any target, and wait for its run."""
    Path(name).write_text(source)
    window.drop(name)
    if target:
        window.click_pad(target)
    wait_for_child(window, lambda: window.stage.runs and "Running it" not in window.text, seconds=0)
    window.settle()


def until(condition):
    """Loop until `condition()` is true, and fail the test if that takes too many turns."""
    for _ in range(MOST_TURNS):
        if condition():
            return
        yield
    pytest.fail(f"It had not happened after {MOST_TURNS} turns.")


def line_of(source, code):
    return source.partition(code)[0].count("\n") + 1


def plain(text):
    return text.replace("−", "-").replace("\xa0", " ")


@pytest.mark.parametrize(
    ("slip", "sentence", "code"),
    [
        ("no reached set", "hop to (0, 0): already reached, but line", "todo.append"),
        ("a mistyped hop", "From (0, 0), hop to (-1, 1): a new pad", "todo.append"),
        ("never negative", "a new pad, but on line 13 `min(c, d) >= 0` is False", "min(c, d)"),
        ("counts pads", "it returned 55. The right answer is 3", "return taken"),
    ],
)
def test_it_opens_paused_where_it_goes_wrong(window, endless_check, slip, sentence, code):
    source = slipped(slip)
    shown(window, source)
    assert SLIPS[slip][1] in plain(window.text) and "goes wrong here" in window.texts
    assert not window.playback.is_playing and sentence in plain(reading.sentence(window))
    assert reading.marked_lines(window) == [line_of(source, code)]
    position = window.playback.position
    window.press("Home")
    assert "goes wrong here" not in window.texts
    window.click("cause-step")
    wait_for_child(window, lambda: "goes wrong here" in window.texts)
    window.click("cause-slide")
    assert window.session.activity.lesson
    if slip == "no reached set":
        assert "Forget the reached set" in window.text
    window.click("leave")
    assert window.playback.position == position and "goes wrong here" in window.texts


def test_one_path_is_drawn_as_far_as_its_return(window, endless_check):
    shown(window, HOPS + GREEDY)
    assert "From (1, -2), hop to (2, 0): already reached" in plain(reading.sentence(window))
    assert window.counter("reached") == 4


@pytest.mark.parametrize("slip", ["marked late", "a mistyped hop"])
def test_every_step_shows_the_solutions_own_queue(window, endless_check, slip):
    """The solution is also run here, and writes down its own queue at every take."""
    source = slipped(slip)
    queues = []

    def note(a, b, todo):
        queues.append(((a, b), [item[:2] for item in todo]))
        if len(queues) == 14:
            raise StopIteration

    names = {"deque": __import__("collections").deque, "note": note}
    exec(
        source.replace("        if (a, b) ==", "        note(a, b, todo)\n        if (a, b) =="),
        names,
    )
    with pytest.raises(StopIteration):
        names["min_knight_moves"](2, 2)

    shown(window, source)
    window.press("T")
    window.enter("2 2")
    wait_for_child(
        window, lambda: window.stage.scene.target == (2, 2) and "Running it" not in window.text
    )
    window.press("Home")
    for _ in until(lambda: not queues):
        window.playback.step(1)
        window.frame(0)
        if found := re.match(r"Line \d+ takes (\(.*?\))", plain(reading.sentence(window))):
            taken, waiting = queues.pop(0)
            explainer = window.stage.explainers[0]
            assert found[1] == str(taken)
            assert [explainer.marks.pad(mark) for mark in explainer.lists()[0].marks] == waiting
            values = {one.name: one for one in window.stage.pictures()[0].values().variables}
            assert (int(values["a"].text), int(values["b"].text)) == taken
            assert values["todo"].size == len(waiting)


@pytest.mark.parametrize("slip", ["no reached set", "pop", "a mistyped hop"])
def test_every_picture_can_be_drawn_of_a_faulty_search(window, endless_check, slip):
    shown(window, slipped(slip))
    for control in ("tab-0", "tab-2", "compare"):
        window.click(control)
        for key in ("End", "Home", "Right"):
            window.press(key)
            window.settle()
    assert "no pruning" not in window.texts


def test_there_is_no_tree_where_the_frontier_cannot_be_told(window, endless_check):
    shown(window, written(PLAIN, {}), target=(2, 1))
    assert "Tree" in window.texts
    shown(window, HOPS + OTHER_STYLES["recursion"], name="other.py", target=(2, 1))
    assert "Pads" in window.texts and "Tree" not in window.texts


@pytest.fixture
def opened(monkeypatch):
    """The files that were handed to an editor."""
    paths = []
    monkeypatch.setattr(Editor, "_open", lambda _, path: paths.append(path))
    return paths


def test_from_the_starter_to_a_pass_by_saving_alone(window, opened, brief_searches):
    Path("my_search.py").write_text("mine")
    window.click("starter")
    window.enter(str(Path("my_search.py").absolute()))
    assert "already exists" in window.text and Path("my_search.py").read_text() == "mine"
    window.press("Esc")
    window.click("menu-lessons", "starter")
    window.enter(str(Path("new.py").absolute()))
    assert opened == [Path("new.py").absolute()] and "Write your search" in window.text

    Path("new.py").write_text(slipped("pop"))
    wait_for_child(window, lambda: "the newest pad" in window.text)
    assert window.session.activity.banner().progress is not None  # The full check goes on.
    Path("new.py").write_text(HOPS + OTHER_STYLES["recursion"])
    wait_for_child(window, lambda: "Right on all" in window.text)
    assert "the newest pad" not in window.text and window.session.activity.banner().is_right


def test_a_lesson_on_bfs_ends_with_the_offer(window, opened):
    window.choose("course")
    for _ in until(lambda: "Write it yourself…" in window.texts):
        window.press("PageDown")
    assert window.session.activity.topic == "queue"  # The reached set comes before it.
    window.click("slide-starter")
    window.enter(str(Path("new.py").absolute()))
    assert opened and "Write your search" in window.text


def test_the_command_writes_the_same_starter_and_replaces_nothing(run):
    assert run("starter", "mine.py")[0] == 0
    assert Path("mine.py").read_text() == starter.text()
    assert "NotImplementedError" in run("check", "mine.py")[1]
    Path("mine.py").write_text("mine")
    status, _, message = run("starter", "mine.py")
    assert status == 2 and "already exists" in message and Path("mine.py").read_text() == "mine"
    assert "must end in .py" in run("starter", "mine.txt")[2]


@pytest.mark.parametrize(
    ("platform", "command"),
    [
        ("darwin", ["open", "-t"]),
        ("linux", ["xdg-open"]),
        ("win32", [sys.executable, "-m", "idlelib"]),
    ],
)
def test_the_file_is_opened_as_text(monkeypatch, platform, command):
    started = []
    monkeypatch.setattr("visualizer.homework.window.editor.find_spec", lambda name: True)
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr("subprocess.Popen", lambda words, **_: started.append(list(words)))
    assert not Editor(Path("a.py")).has_failed
    assert started == [[*command, Path("a.py").absolute()]]


@pytest.mark.skipif(sys.platform != "linux", reason="Stands in for xdg-open.")
@pytest.mark.parametrize("opener", ["#!/bin/sh\nexit 3\n", None])
def test_it_says_so_when_no_editor_opens(window, monkeypatch, opener):
    if opener:
        Path("xdg-open").write_text(opener)
        Path("xdg-open").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()))
    window.click("starter", "accept")
    wait_for_child(window, lambda: "No editor opened" in window.text)
    assert "my_search.py yourself" in window.text.replace("- ", "-")


def test_output_and_values_keep_step_with_the_playback(window, endless_check):
    source = written(PLAIN, {"LATE": "print('at', a, b); depth = {(a, b): (-hops, (a, b))}"})
    shown(window, source, target=(2, 1))
    window.press("Home")
    assert "printed" not in window.texts
    for _ in until(lambda: "takes (1, 2)" in plain(reading.sentence(window))):
        window.press("Right")
    assert "at 0 0" in window.texts and "at 1 2" not in window.texts
    window.press("Right")
    assert {"at 1 2", "(1, 2): (-1, (1, 2))"} <= set(window.texts)


def test_code_with_no_search_is_stepped_line_by_line(window, endless_check):
    shown(
        window, "def min_knight_moves(x, y):\n    far = [x, y]\n    print(far)\n    return far[2]"
    )
    assert "Line 4 raised IndexError, with `far` = `[0, 0]`." in window.text
    window.press("Home")
    told = []
    for _ in until(lambda: window.playback.at_end):
        told.append((reading.sentence(window), reading.marked_lines(window)))
        window.press("Right")
    assert ("Line 2 sets far to [0, 0].", [2]) in told and ("Line 3 prints [0, 0].", [3]) in told
    assert window.counter("reached") == 0 and "far" in window.texts


def test_only_hops_that_were_tried_are_drawn(window, endless_check):
    shown(window, written(PLAIN, {"(-1, -2), (-2, -1), ": ""}))
    window.press("Home", "S", "Right")
    assert [pad for pad, _ in window.stage.explainers[0].moment.tried] == [
        (1, 2),
        (2, 1),
        (2, -1),
        (1, -2),
        (-2, 1),
        (-1, 2),
    ]


def test_a_save_clears_the_old_code_and_a_pass_has_a_route_and_a_challenge(
    methods, brief_searches, window, monkeypatch
):
    monkeypatch.setattr("visualizer.homework.judging.checker.FAR", [])
    shown(window, slipped("pop"))
    Path("mine.py").write_text(written(PLAIN, {}))
    window.frame(0)
    assert not window.stage.runs and "goes wrong here" not in window.texts
    wait_for_child(window, lambda: "Next, keep the search to a box" in window.text)
    assert re.search(r"reached \d+ pads; the box needs \d+", window.text)
    window.press("End")
    window.settle()
    route = window.stage.pictures()[0].route
    assert len(route) == 4 and window.colour_of(route[1]) == window.canvas.theme.route


def test_the_line_to_change_is_marked_and_its_code_is_quoted_without_marks(edits, window):
    source = written(PLAIN, {}).replace("deque([(0, 0, 0)])", "deque((0, 0, 0))")
    Path("mine.py").write_text(source)
    window.drop("mine.py")
    line = line_of(source, "deque((0")
    wait_for_child(window, lambda: f"One small change to line {line}," in window.text)
    assert window.stage.runs[0].faulty_line == line
    assert fonts.measured("`x`", fonts.REGULAR, 50) == fonts.measured("x", fonts.MONO, 47)
