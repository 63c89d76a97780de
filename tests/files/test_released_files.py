"""release-1.0/ holds files as that release saved them. They must always open: never edit them."""

import shutil
from pathlib import Path

from tests import truth
from tests.driver import Driver
from visualizer.files.scene_reader import read_file
from visualizer.ui.themes import DARK

SAVED = Path(__file__).parent / "release-1.0"


def assert_whole(scene, position):
    board = scene.board
    assert (scene.target, scene.start, scene.step) == ((7, 5), (1, 0), "pad")
    assert (board.leaper, board.size, board.blocked) == ((2, 3), (9, 8), {(3, 3), (4, 0)})
    assert [(one.algorithm, one.prune, one.margin) for one in scene.methods] == [
        ("queue", "box", 4),
        ("astar", "quadrant", 1),
    ]
    assert scene.shown == {"code", "mirror", "all_routes"}
    assert scene.position == position


def test_a_scene_with_every_key(window):
    assert_whole(read_file(SAVED / "scene.toml"), 40)
    window.drop(SAVED / "scene.toml")
    assert [window.counter("pads expanded", pane) for pane in (0, 1)] == [5, 5]


def test_a_lesson(window):
    first, second = read_file(SAVED / "lesson.toml").slides
    assert_whole(first.scene, 40)
    assert (first.title, first.text) == ("To (4, −2)", "“Où ça?” ≤ 3 × €5")
    assert (second.title, second.text) == ("Ещё раз", "8ᵈ routes, d² pads")
    window.drop(SAVED / "lesson.toml")
    window.wait_until(lambda: window.press("PageDown") or second.title in window.texts)
    window.settle()
    hops = truth.fewest((7, 5), (1, 0), (2, 3), (9, 8), [(3, 3), (4, 0)])
    assert window.title == f"Knight Hops - (7, 5): {hops} hops"


def test_the_settings():
    Path(".config/knight-hops").mkdir(parents=True)
    shutil.copy(SAVED / "settings.json", ".config/knight-hops")
    window = Driver()
    assert (window.canvas.theme, window.canvas.scale) == (DARK, 1.2)
    window.close()
