"""Whatever is saved reads back the same: every field, with its zeros and its empties."""

from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

from solver.area import Pruning
from solver.board import KNIGHT, Board
from solver.method import Method
from solver.searches import SEARCHES
from visualizer.course.lessons.lesson_file import LessonFile, add_slide
from visualizer.files.scene_reader import read_document, read_file
from visualizer.files.scene_writer import save_lesson, save_scene
from visualizer.files.settings import Bookmark, Settings, load_settings, save_settings
from visualizer.scene import THE_END, Highlight, Lesson, Scene, Slide, Unit, switches

FILE = Path("saved.toml")
WORDS = ["", "0", "end", "false", 'Say "hop" \\ = # now', "“Où ça?” (1, −2) [[slide]]"]
LONG_WALL = frozenset((x, 6) for x in range(-8, 9))
SWITCHES = frozenset(switches()) - {"as_graph"}  # That one needs a smaller board.
HIGHLIGHTS = [
    None,
    Highlight(layer=0),
    Highlight(is_frontier=True),
    Highlight(is_route=True),
    Highlight(pads=((0, 0), (-1, 2))),
    Highlight(word="not in"),
]

# The values to try in each field. Any choice of them makes a scene that can exist.
VALUES = {
    Board: {
        "leaper": [KNIGHT, (2, 1), (0, 1), (2, 3)],
        "size": [None, (8, 8), (9, 7)],
        "blocked": [frozenset(), frozenset({(0, 3)}), LONG_WALL],
        "storms": [
            frozenset(),
            frozenset({((0, 0), 2)}),
            frozenset(((x, 4), 90 - x) for x in range(-9, 9)),
        ],
    },
    Method: {
        "algorithm": list(SEARCHES),
        "prune": [None, *Pruning],
        "margin": [None, 0, 4],
    },
    Scene: {
        "target": [(0, 0), (0, 5), (7, 2)],
        "start": [(0, 0), (1, 0), (7, 2)],
        "same_area": [False, True],
        "shown": [frozenset(), SWITCHES, *(frozenset({name}) for name in sorted(SWITCHES))],
        "position": [None, 0, 1, THE_END],
        "walk_back": [None, 0, 2],
        "step": list(Unit),
        "present": [False, True],
        "view": [None, (0, 0, 0, 0), (-1.5, 9, -3, 8.25)],
    },
    Slide: {
        "title": WORDS,
        "text": WORDS,
        "answer": WORDS,
        "clicks": [0, 1, 3],
        "plays": [False, True],
        "core": [0, 1, 7],
        "quiet": [False, True],
        "points_at": HIGHLIGHTS,
        "answer_points_at": HIGHLIGHTS,
        "table": [(), (("",),), (("When", "Use"), (WORDS[4], "“ça”"))],
    },
    Settings: {
        "dark": [False, True],
        "large_text": [False, True],
        "reduce_motion": [False, True],
        "recent_lessons": [(), ("é.toml", "b.toml")],
        "folder": ["", "Leçons"],
        "finished_rounds": [(), ("near", "graph")],
        "finished_lessons": [(), ("core", "box")],
        "bookmark": [Bookmark(), Bookmark("near", "Next door", is_core=True)],
    },
}


def random_values(random, record):
    return {name: random.choice(values) for name, values in VALUES[record].items()}


def random_scene(random):
    values = random_values(random, Scene)
    if values["position"] != THE_END:
        values["walk_back"] = None  # The walk back comes only at the end.
    return Scene(
        board=Board(**random_values(random, Board)),
        method=Method(**random_values(random, Method)),
        rival=random.choice([None, Method(**random_values(random, Method))]),
        **values,
    )


def random_slide(random):
    return Slide(scene=random_scene(random), **random_values(random, Slide))


@pytest.fixture(scope="module")
def slides():
    random = Random(1)
    return [random_slide(random) for _ in range(200)]


def test_every_field_has_values_to_try():
    """A new field fails here until it is given values above."""
    assert {field.name for field in fields(Board)} == set(VALUES[Board])
    assert {field.name for field in fields(Method)} == set(VALUES[Method])
    assert {field.name for field in fields(Scene)} == {*VALUES[Scene], "board", "method", "rival"}
    assert set(Slide._fields) == {*VALUES[Slide], "scene"}
    assert set(Settings._fields) == set(VALUES[Settings])


def test_the_slides_hold_every_value(slides):
    scenes = [slide.scene for slide in slides]
    for record, samples in [
        (Slide, slides),
        (Scene, scenes),
        (Board, [scene.board for scene in scenes]),
        (Method, [scene.method for scene in scenes]),
        (Method, [scene.rival for scene in scenes if scene.rival]),
    ]:
        for name, values in VALUES[record].items():
            assert {getattr(sample, name) for sample in samples} == set(values), name


def test_a_scene_written_afresh(slides):
    for slide in slides:
        save_scene(FILE, slide.scene)
        assert read_file(FILE) == slide.scene
        FILE.unlink()


def test_a_scene_edited_into_a_file(slides):
    FILE.write_text("Target = [1, 2]  # Mine\n")
    for slide in slides:
        save_scene(FILE, slide.scene)
        assert read_file(FILE) == slide.scene
        # The first line would not survive if the file were written afresh.
        assert FILE.read_text().startswith(f"Target = {list(slide.scene.target)}  # Mine\n")


def test_a_lesson_written_afresh(slides):
    lesson = Lesson(title="Café", slides=tuple(slides))
    save_lesson(FILE, lesson)
    assert read_file(FILE) == lesson


def test_a_slide_edited_into_a_file(slides):
    neighbour = slides[-1]
    save_lesson(FILE, Lesson(title="Mine", slides=(neighbour, neighbour)))
    file = LessonFile(read_document(FILE))
    for slide in slides:
        file.replace(0, slide)
        assert read_file(FILE).slides == (slide, neighbour)


@pytest.mark.parametrize("begun", [None, 'title = "Mine"'])
def test_slides_added_to_a_file(slides, begun):
    if begun:
        FILE.write_text(begun)
    for slide in slides[:5]:
        add_slide(FILE, slide)
    assert list(read_file(FILE).slides) == slides[:5]


def test_settings():
    random = Random(1)
    for _ in range(12):
        settings = Settings(**random_values(random, Settings))
        save_settings(settings)
        assert load_settings() == settings
