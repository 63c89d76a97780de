"""A lecturer's own lesson, without leaving the window."""

from pathlib import Path

import pytest

from solver.board import Board
from solver.method import Method
from tests.driver import Driver
from visualizer.files.scene_reader import read_file
from visualizer.files.scene_writer import save_lesson
from visualizer.scene import THE_END, Lesson, Scene, Slide, Unit

HEAD = '# Week 3\ntitle = "Mine"\n\n'
ONE = '# Ask first\n[[slide]]\nTitle   = "One"  # short\ntext = """\nHow \\\nfar?"""\ntarget = (1, 2)\n'
TWO = '# The hard one\n[[slide]]\ntitle = "Two"\ntarget = [2, 2]  # four hops\n'
WRITTEN = f"{HEAD}{ONE}\n{TWO}"
MINE = Path("mine.toml")


@pytest.fixture
def lesson(window):
    """The window, on the first slide of the lesson `WRITTEN`."""
    MINE.write_text(WRITTEN)
    window.drop(MINE)
    return window


def edit(window, what):
    """Choose an item of the Slide menu."""
    window.click("menu-slide", f"slide-{what}")


def test_words_are_edited_in_place(lesson):
    edit(lesson, "words")
    lesson.type(" more")
    lesson.press("Tab", "Tab")
    lesson.type('Say "two" # or so\n' * 9)
    lesson.click("accept")
    slide = read_file(MINE).slides[0]
    assert (slide.title, slide.text) == ("One more", "How far?") and "One more" in lesson.texts
    assert slide.answer == " ".join(['Say "two" # or so'] * 9)
    kept = [
        line for line in MINE.read_text().splitlines(keepends=True) if not line.startswith("answer")
    ]
    assert "".join(kept) == WRITTEN.replace('"One"', '"One more"')


def test_an_own_slide_asks_before_it_tells(window):
    MINE.write_text('[[slide]]\ntext = "How far?"\nanswer = "Two hops."\ntarget = [1, 1]')
    window.drop(MINE)
    window.press("PageDown")
    assert "How far?" in window.text and "Two hops." not in window.text
    window.wait_until(lambda: window.playback.at_end)
    window.frame()
    assert "Two hops." in window.text


def test_moving_deleting_and_undoing_keep_the_comments(lesson):
    edit(lesson, "later")
    assert MINE.read_text() == f"{HEAD}{TWO}\n{ONE}" and "2 of 2" in lesson.text
    edit(lesson, "delete")
    assert MINE.read_text().strip() == f"{HEAD}{TWO}".strip() and "Two" in lesson.texts
    edit(lesson, "undo")
    edit(lesson, "undo")
    assert MINE.read_text() == WRITTEN


def test_the_picture_is_replaced(lesson):
    place = lesson.control("menu-slide")
    lesson.aim(5, 3)
    assert lesson.control("menu-slide").colliderect(place)
    edit(lesson, "picture")
    one, two = read_file(MINE).slides
    assert (one.title, one.scene.target, two.scene.target) == ("One", (5, 3), (2, 2))
    assert "# short" in MINE.read_text() and MINE.read_text().endswith(TWO)


def test_a_change_made_elsewhere_is_never_lost(lesson):
    theirs = WRITTEN.replace("Two", "Deux")
    MINE.write_text(theirs)
    edit(lesson, "delete")
    assert "has been changed elsewhere" in lesson.text and MINE.read_text() == theirs


def add(window, title):
    """Add the scene on show to a lesson, as far as the choice of a file."""
    window.click("menu-file", "add-slide")
    window.type(title)
    window.click("accept")


@pytest.mark.parametrize("begun", ["", 'title = "Mine"', "# To do\n"])
def test_adding_to_a_begun_lesson_and_again_to_the_same(window, begun):
    MINE.write_text(begun)
    window.aim(3, 3)
    add(window, "First")
    window.click("cancel")  # Back to the words, which are still there.
    window.click("accept")
    window.enter("mine")
    add(window, "Second")
    window.click("accept")
    assert [slide.title for slide in read_file(MINE).slides] == ["First", "Second"]
    assert MINE.read_text().startswith(begun.strip())


def test_the_moment_is_held_while_the_words_are_typed(window):
    window.click_pad((3, 3))
    window.frame(3)
    window.click("menu-file", "add-slide")
    position = window.playback.position
    window.frame(60)
    window.click("accept")
    window.enter("mine")
    assert read_file(MINE).slides[0].scene.position == position > 0


def test_recent_lessons_are_listed_next_time(lesson):
    later = Driver()
    later.click("menu-lessons", "recent-0")
    assert "One" in later.texts


@pytest.mark.parametrize("size", [(900, 600), (1920, 1080)])
def test_a_composed_view_comes_back_at_any_size(window, size):
    window.aim(30, 20)
    window.wheel(window.pixel_of((10, 10)), 9)
    window.settle()
    composed = {(x, y) for x in range(-9, 40) for y in range(-9, 30) if window.shows((x, y))}
    assert (30, 20) not in composed
    window.press("Ctrl+S")
    window.enter("near")
    window.press("0")
    window.resize(size)
    window.drop("near.toml")
    window.settle()
    assert all(map(window.shows, composed)) and not window.shows((30, 20))


def full_slide(title):
    """A slide with no field at its default, so that the loss of any would show."""
    scene = Scene(
        target=(3, 3),
        start=(1, 0),
        board=Board(size=(9, 8), blocked=frozenset({(4, 0)})),
        method=Method("queue", prune="box", margin=2),
        rival=Method("astar", prune="quadrant", margin=0),
        shown=frozenset({"links"}),
        position=THE_END,
        walk_back=0,
        step=Unit.PAD,
        view=(-1, 9, -1, 8),
    )
    slide = Slide(
        title=title,
        text="How far?",
        scene=scene,
        clicks=2,
        answer="Not far.",
        plays=False,
        core=True,
    )
    assert all(getattr(slide, name) != value for name, value in Slide._field_defaults.items())
    return slide


FIRST = full_slide("First")
SECOND = full_slide("Second")


@pytest.fixture
def full_lesson(window):
    """The window, on the first of two slides that use every field."""
    save_lesson(MINE, Lesson(title="Mine", slides=(FIRST, SECOND)))
    window.drop(MINE)
    window.settle()
    return window


def test_editing_some_words_keeps_every_other_field(full_lesson):
    expected = FIRST
    for name in ("title", "text", "answer"):
        edit(full_lesson, "words")
        full_lesson.click(f"slide-{name}")
        full_lesson.press("End")
        full_lesson.type(" more")
        full_lesson.click("accept")
        expected = expected._replace(**{name: getattr(FIRST, name) + " more"})
        assert read_file(MINE).slides == (expected, SECOND)


def test_replacing_the_picture_keeps_every_other_field(full_lesson):
    full_lesson.aim(5, 3)
    edit(full_lesson, "picture")
    first, second = read_file(MINE).slides
    assert first.scene.target == (5, 3)
    assert (first.scene.board, first.scene.methods) == (FIRST.scene.board, FIRST.scene.methods)
    assert (first._replace(scene=FIRST.scene), second) == (FIRST, SECOND)


def test_moving_deleting_undoing_and_adding_keep_every_field(full_lesson):
    for what, expected in [
        ("later", (SECOND, FIRST)),
        ("earlier", (FIRST, SECOND)),
        ("delete", (SECOND,)),
        ("undo", (FIRST, SECOND)),
    ]:
        edit(full_lesson, what)
        assert read_file(MINE).slides == expected, what
    add(full_lesson, "Third")
    full_lesson.click("accept")
    first, second, third = read_file(MINE).slides
    assert (first, second, third.title) == (FIRST, SECOND, "Third")
