"""Each release-*/ holds files as that release saved them. They must always open: never edit them.

release-1.0/ is from commit 5fa215f. Later folders are named after their commits.
"""

import shutil
from dataclasses import replace
from pathlib import Path

from solver.board import Board
from solver.method import Method
from tests import truth
from tests.driver import Driver
from visualizer.files.scene_reader import read_file
from visualizer.files.settings import Bookmark, Settings, load_settings
from visualizer.scene import THE_END, Lesson, Scene, Slide, Unit
from visualizer.ui.themes import DARK

SAVED = Path(__file__).parent / "release-1.0"
SAVED_BY_3B0BC7C = Path(__file__).parent / "release-3b0bc7c"


def assert_whole(scene, position):
    board = scene.board
    assert (scene.target, scene.start, scene.step) == ((7, 5), (1, 0), "pad")
    assert (board.leaper, board.size, board.blocked) == ((2, 3), (9, 8), {(3, 3), (4, 0)})
    assert [(method.algorithm, method.prune, method.margin) for method in scene.methods] == [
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


SCENE_OF_3B0BC7C = Scene(
    target=(7, 5),
    start=(1, 0),
    board=Board(leaper=(2, 3), size=(9, 8), blocked=frozenset({(3, 3), (4, 0)})),
    method=Method("queue", prune="box", margin=4),
    rival=Method("astar", prune="quadrant", margin=1),
    shown=frozenset(
        {
            "code",
            "mirror",
            "all_routes",
            "tree",
            "frontier",
            "yields",
            "links",
            "chequered",
            "estimates",
        }
    ),
    position=THE_END,
    walk_back=2,
    step=Unit.PAD,
    present=True,
    view=(-1.5, 9, -1, 8.25),
)


def test_a_scene_of_3b0bc7c_opens_whole(window):
    assert read_file(SAVED_BY_3B0BC7C / "scene.toml") == SCENE_OF_3B0BC7C
    window.drop(SAVED_BY_3B0BC7C / "scene.toml")
    window.settle()
    assert window.stage.scene.problem == SCENE_OF_3B0BC7C.problem
    assert window.stage.scene.methods == SCENE_OF_3B0BC7C.methods


def test_a_lesson_of_3b0bc7c_opens_whole(window):
    every_key = Slide(
        title="To (7, 5)",
        text="“Où ça?” ≤ 3 × €5",
        scene=SCENE_OF_3B0BC7C,
        clicks=2,
        answer='Say "hop" \\ now.',
        plays=False,
        core=True,
    )
    zeros = Scene(
        target=(0, 0),
        method=Method("layers", prune="box", margin=0),
        rival=Method("queue", prune="none", margin=0),
        position=THE_END,
        walk_back=0,
        step=Unit.LAYER,
    )
    slides = (
        every_key,
        Slide(title="", text="", scene=zeros),
        Slide(title="Ещё раз", text="8ᵈ routes", scene=Scene(target=(4, -2), position=0)),
    )
    assert read_file(SAVED_BY_3B0BC7C / "lesson.toml") == Lesson(title="Café", slides=slides)
    window.drop(SAVED_BY_3B0BC7C / "lesson.toml")
    assert every_key.title in window.texts
    window.wait_until(lambda: window.press("PageDown") or "Ещё раз" in window.texts)


def test_the_settings_of_3b0bc7c_open_whole():
    Path(".config/knight-hops").mkdir(parents=True)
    shutil.copy(SAVED_BY_3B0BC7C / "settings.json", ".config/knight-hops")
    assert load_settings() == Settings(
        dark=True,
        large_text=True,
        recent_lessons=("/home/ada/Leçons/week 3.toml", "/home/ada/mine.toml"),
        folder="/home/ada/Leçons",
    )


SAVED_BY_1D2BAF7 = Path(__file__).parent / "release-1d2baf7"
SCENE_OF_1D2BAF7 = replace(
    SCENE_OF_3B0BC7C,
    board=replace(SCENE_OF_3B0BC7C.board, storms=frozenset({((4, 2), 5), ((2, 2), 99)})),
    method=Method("dijkstra", prune="box", margin=4),
    shown=SCENE_OF_3B0BC7C.shown | {"growth"},
)


def test_the_files_of_1d2baf7_open_whole(window):
    assert read_file(SAVED_BY_1D2BAF7 / "scene.toml") == SCENE_OF_1D2BAF7
    table = (("Search", "Takes"), ("BFS", "The oldest"))
    slides = (
        Slide(
            "Storms", "Où ça?", SCENE_OF_1D2BAF7, 2, "Ещё раз", plays=False, core=True, table=table
        ),
        Slide("Midway", "", Scene((4, 3), method=Method("queue"), position=57)),
    )
    assert read_file(SAVED_BY_1D2BAF7 / "lesson.toml") == Lesson("Café", slides)
    window.drop(SAVED_BY_1D2BAF7 / "lesson.toml")
    assert "Storms" in window.texts


def test_the_settings_of_1d2baf7_open_whole():
    Path(".config/knight-hops").mkdir(parents=True)
    shutil.copy(SAVED_BY_1D2BAF7 / "settings.json", ".config/knight-hops")
    assert load_settings() == Settings(
        dark=True,
        large_text=True,
        recent_lessons=("/home/user/Leçons/week 3.toml",),
        folder="/home/user/Leçons",
        finished_rounds=("layers",),
        finished_lessons=("graph", "core"),
        bookmark=Bookmark("queue", "The queue in code", is_core=True),
    )
    window = Driver()
    window.choose("course")
    assert window.session.activity.lesson.name == "queue"
    window.close()


SAVED_BY_459551F = Path(__file__).parent / "release-459551f"


def test_the_files_of_459551f_open_whole(window):
    scene = read_file(SAVED_BY_459551F / "scene.toml")
    graph = scene.board
    assert (graph.names, graph.is_directed, graph.h) == (("A", "Pier #2", "Zoë"), True, (5, 1, 0))
    assert list(map(tuple, graph.edges)) == [
        ("A", "Pier #2", 4),
        ("A", "Zoë", 1000),
        ("Pier #2", "Zoë", 1),
    ]
    assert graph.places == ((0, 0), (1.5, 2), (4, 0)) and graph.name_of(scene.target) == "Zoë"
    assert (scene.method.algorithm, scene.position, scene.step) == ("astar", 4, "pad")
    assert scene.shown == {"reached", "tally"}
    first, second = read_file(SAVED_BY_459551F / "lesson.toml").slides
    assert (first.scene, first.quiet, first.core) == (scene, True, 2)
    assert (first.points_at.pads, first.answer_points_at.word) == (((0, 0), (1, 0)), "heap")
    assert (second.points_at.layer, second.scene.same_area) == (1, True)
    window.drop(SAVED_BY_459551F / "lesson.toml")
    assert "On a graph" in window.texts


def test_the_settings_of_459551f_open_whole():
    Path(".config/knight-hops").mkdir(parents=True)
    shutil.copy(SAVED_BY_459551F / "settings.json", ".config/knight-hops")
    bookmark = Bookmark("queue", "The queue in code", is_core=True)
    assert load_settings() == Settings(dark=True, finished_lessons=("core",), bookmark=bookmark)
