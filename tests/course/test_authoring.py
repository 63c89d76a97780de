"""A lecturer's own lesson, without leaving the window."""

from pathlib import Path

import pygame
import pytest

from solver.board import Board
from solver.method import Method
from tests.driver import Driver
from tests.truth import ROOT
from visualizer.files.scene_reader import read_file
from visualizer.files.scene_writer import save_lesson
from visualizer.scene import THE_END, Highlight, Lesson, Scene, Slide, Unit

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
    window.click("menu-slide", what if what in ("undo", "redo") else f"slide-{what}")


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
    assert MINE.read_text().strip() == f"{HEAD}{TWO}\n# Ask first" and "Two" in lesson.texts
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


def open_sample(window, name):
    """Open a copy of a sample lesson, and return its bytes."""
    MINE.write_bytes((ROOT / "tests/files/lessons" / name).read_bytes())
    window.drop(MINE)
    return MINE.read_bytes()


def comments_in_file():
    return [line for line in MINE.read_text().splitlines() if line.startswith("#")]


def test_deleting_and_moving_leave_the_comments_between_slides(window):
    open_sample(window, "comments.toml")
    comments = comments_in_file()
    edit(window, "later")
    edit(window, "later")
    assert comments_in_file() == comments and MINE.read_text().endswith("add A*\n")
    for left in (["Two", "Three"], ["Two"]):
        edit(window, "delete")
        assert [slide.title for slide in read_file(MINE).slides] == left
        assert comments_in_file() == comments


def test_the_end_of_a_walk_back_becomes_the_picture(window):
    open_sample(window, "walk_back.toml")
    window.press("End")
    edit(window, "picture")
    scene = read_file(MINE).slides[0].scene
    assert (scene.position, scene.walk_back) == (THE_END, None)


def test_a_new_picture_still_opens_in_present(window):
    MINE.write_text("[[slide]]\ntarget = [1, 2]\npresent = true")
    window.drop(MINE)
    window.press("F5")
    window.aim(3, 3)
    edit(window, "picture")
    scene = read_file(MINE).slides[0].scene
    assert scene.target == (3, 3) and scene.present


def test_the_undo_key_takes_back_the_latest_change_first(lesson):
    lesson.press("W")
    lesson.click_pad((1, 1))
    edit(lesson, "picture")
    lesson.press("W")
    lesson.click_pad((1, 0))
    lesson.press("Ctrl+Z")
    assert lesson.stage.scene.board.blocked == {(1, 1)} and "blocked" in MINE.read_text()
    lesson.press("Ctrl+Z")
    assert lesson.stage.scene.board.blocked == {(1, 1)} and MINE.read_text() == WRITTEN
    lesson.press("Ctrl+Z")
    assert not lesson.stage.scene.board.blocked


def test_words_for_a_lesson_changed_elsewhere_are_saved_beside_it(lesson):
    edit(lesson, "words")
    lesson.type(" more")
    MINE.write_text("target = [9, 9]")
    lesson.click("accept")
    assert "mine.toml has been changed elsewhere" in lesson.text
    lesson.click("accept")
    assert Path("mine-mine.toml").read_text() == WRITTEN.replace('"One"', '"One more"')
    edit(lesson, "delete")
    assert len(read_file(Path("mine-mine.toml")).slides) == 1
    assert MINE.read_text() == "target = [9, 9]"


def close(window):
    """Close the window. SDL reports that twice."""
    window.send(pygame.WINDOWCLOSE)
    window.send(pygame.QUIT)


@pytest.mark.parametrize(
    "leave", [lambda window: window.press("Esc"), close, lambda window: window.drop(MINE)]
)
def test_typed_words_are_not_lost_unasked(lesson, leave):
    edit(lesson, "words")
    lesson.type(" more")
    leave(lesson)
    assert "Save your text first?" in lesson.text and not lesson.session.has_ended
    lesson.press("Esc")
    assert "One more" in lesson.texts
    leave(lesson)
    lesson.click("discard")
    assert not lesson.session.popups.dialog and MINE.read_text() == WRITTEN
    assert lesson.session.has_ended == (leave is close)


def test_unchanged_words_close_at_once(lesson):
    edit(lesson, "words")
    lesson.press("Esc")
    assert not lesson.session.popups.dialog


def test_words_behind_the_file_chooser_are_saved_on_closing(window):
    window.aim(3, 3)
    add(window, "First")
    close(window)
    window.click("accept")
    assert not window.session.has_ended
    window.enter("mine")
    assert read_file(MINE).slides[0].title == "First" and window.session.has_ended


def test_text_past_a_limit_is_refused_whole(lesson, monkeypatch):
    monkeypatch.setattr("visualizer.ui.input.keyboard.clipboard_text", lambda: "1" * 2_101)
    lesson.press("Ctrl+V")
    assert "this field holds 2,100" in lesson.text and lesson.session.target_field.text == "1, 2"
    lesson.press("Esc")
    edit(lesson, "words")
    lesson.type("x" * 78)
    assert "81 characters, and this field holds 80" in lesson.text
    lesson.press("Ctrl+A", "Ctrl+V", "End")
    assert "2,101 characters" in lesson.text
    lesson.type("x" * 77)
    assert "this field holds" not in lesson.text
    lesson.press("Enter")
    assert read_file(MINE).slides[0].title == "One" + "x" * 77


def add(window, title):
    """Add the scene on show to a lesson, as far as the choice of a file."""
    window.click("menu-teach", "add-slide")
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
    window.click("menu-teach", "add-slide")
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
        core=1,
        quiet=True,
        points_at=Highlight(layer=1),
        answer_points_at=Highlight(pads=((1, 2),)),
        table=(("When", "Use"), ("Always", "BFS")),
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
    assert first.table == ()  # It would hide the new picture.
    assert (first, second) == (
        FIRST._replace(scene=first.scene, table=(), points_at=None, answer_points_at=None),
        SECOND,
    )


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
