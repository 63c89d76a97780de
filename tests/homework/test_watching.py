from pathlib import Path

import assets
from tests import reading
from tests.homework.children import wait_for_child
from tests.homework.test_shapes import BFS
from visualizer.ui.themes import LIGHT

SOLUTIONS = assets.FOLDER / "solutions"


def watch(window, source):
    Path("mine.py").write_text(source)
    window.drop("mine.py")
    assert "not a sandbox" in window.text
    wait_for_child(window, lambda: window.stage.runs, seconds=0)


def test_a_dropped_file_opens_on_its_smallest_failure_and_reloads(window):
    source = (SOLUTIONS / "wrong_clipped.py").read_text()
    watch(window, source)
    assert window.stage.scene.target == (1, 1)
    assert "`min(a + da, b + db) >= 0` was False" in window.text
    window.press("End")
    assert "it returned 4. The right answer is 2" in window.text
    window.press("Home", "Right", "Right")
    assert "Line 11 takes (0, 0)" in window.text and "min_knight_moves" in window.text
    window.press("C", "End")
    window.settle()
    assert (window.counter("is its answer"), window.counter("hops", pane=1)) == (4, 2)
    assert window.colour_of((1, 1), pane=1) == LIGHT.route
    Path("mine.py").write_text((SOLUTIONS / "right_recursive.py").read_text())
    window.choose("reload")
    wait_for_child(window, lambda: "Right on all" in window.text)
    window.press("End")
    assert window.counter("is its answer") == 2


def test_a_click_runs_it_on_another_target_and_marks_the_mirror_image(window):
    watch(window, (SOLUTIONS / "right_recursive.py").read_text())
    window.press("T")
    window.enter("-4 3")
    wait_for_child(window, lambda: window.stage.scene.target == (-4, 3))
    assert "searching for the mirror image, (4, 3)" in window.text


def test_no_picture_is_invented(window):
    watch(window, "def min_knight_moves(x, y):\n    return abs(x) + abs(y)")
    window.press("End")
    assert "No pads could be recognised" in window.text
    assert (window.counter("reached"), window.counter("is its answer")) == (0, 1)


def test_a_wrong_base_case_is_marked_with_its_values(window):
    source = (SOLUTIONS / "right_recursive.py").read_text()
    watch(window, source)
    right = window.canvas.surface.get_at(window.canvas.rect(window.app.layout.banner).topleft)
    watch(window, "def min_knight_moves(x, y):\n    if x == y:\n        return 7\n    return 1")
    wait_for_child(window, lambda: "For (0, 0) it returned 7" in window.text and window.stage.runs)
    window.press("Home", "Right")
    assert reading.sentence(window) == "Line 2: `x == y` is True, with 0 and 0."
    window.press("End")
    assert reading.marked_lines(window) == [3]
    wrong = window.canvas.surface.get_at(window.canvas.rect(window.app.layout.banner).topleft)
    assert wrong[:3] == LIGHT.danger_tint != right[:3]


def test_a_click_during_a_check_keeps_its_target_when_the_verdict_comes(window):
    Path("slow.py").write_text(
        "import time\ndef min_knight_moves(x, y):\n    time.sleep(0.005)\n    return 0"
    )
    window.drop("slow.py")
    window.click_pad((2, 1))
    wait_for_child(window, lambda: "For (1, 0) it returned 0" in window.text and window.stage.runs)
    assert window.stage.scene.target == (2, 1)
    assert "Checking it" not in window.text and window.session.activity.banner().progress is None


def test_the_window_stays_alive_during_an_endless_loop(window):
    Path("loop.py").write_text("while True: pass")
    window.drop("loop.py")
    window.click("leave")
    window.aim(3, 3)
    assert window.title.endswith("2 hops")


def test_a_solution_on_a_board_is_not_watched_and_our_search_shows_its_failing_case(window):
    watch(window, BFS + "def go(a, b, n): return max(bfs(a, b, n), 0)")
    scene = window.stage.scene
    assert (scene.start, scene.target, scene.board.size) == ((0, 0), (0, 1), (2, 2))
    assert "Only f(x, y) in Python can be watched. This is a correct search" in window.text
