from pathlib import Path

import pygame
import pytest
from PIL import Image

from visualizer.course.lessons.catalogue import course
from visualizer.files.scene_reader import read_file
from visualizer.replay.looks import Look
from visualizer.ui.themes import LIGHT


def paint(window, pad=(2, 1)):
    window.press("W")
    window.click_pad(pad)
    window.press("W")


def test_a_saved_scene_restores_the_screen(window):
    window.aim(6, 3)
    paint(window)
    window.press("C", "Home", "S", "Right", "Right", "Right")
    window.send(pygame.WINDOWLEAVE)
    window.settle()
    picture = window.picture()
    window.press("Ctrl+S")
    window.enter("leçon")
    assert f"Saved to {Path('leçon.toml').absolute()}" in window.session.popups.notice.text
    window.press("C")
    window.aim(1, 1)
    window.click("menu-file", "open", "entry-leçon.toml", "accept")
    window.send(pygame.WINDOWLEAVE)
    window.settle()
    assert window.picture() == picture


def test_another_file_is_never_replaced_unasked(window):
    Path("notes.toml").write_text("mine")
    window.aim(3, 3)
    window.press("Ctrl+S")
    window.enter("notes")
    assert "already exists" in window.text
    window.press("Enter")  # The default is the safe choice.
    assert Path("notes.toml").read_text() == "mine"
    window.click("accept", "replace")
    assert read_file(Path("notes.toml")).target == (3, 3)


def test_a_failed_save_says_why_and_stays_open(window):
    window.aim(3, 3)
    window.press("Ctrl+S")
    window.enter("absent/scene")
    assert "folder does not exist" in window.text
    assert window.session.popups.dialog


def test_a_bad_file_leaves_the_scene_alone(window):
    window.aim(3, 3)
    for name, content, cause in (
        ("a.toml", "taget = [1, 2]", "Did you mean"),
        ("b.toml", "target = [4000, 0]", "2,000 hops"),
    ):
        Path(name).write_text(content)
        window.drop(Path(name).absolute())
        assert name in window.text and cause in window.text
        assert window.title.endswith("(3, 3): 2 hops")


def test_a_dropped_archive_or_other_language_is_told_what_to_do(window):
    for name, advice in [("class.zip", "Unpack it first"), ("knight.js", '--run "node {}"')]:
        Path(name).touch()
        window.drop(name)
        assert name in window.text and advice in window.text


def test_a_scene_file_never_runs_code(window):
    Path("scene.toml").write_text("open('ran', 'w')\ndef min_knight_moves(x, y): ...")
    window.drop("scene.toml")
    assert "line 1" in window.text
    assert not Path("ran").exists()


def test_walls_are_not_lost_unasked(window):
    paint(window)
    window.click("course")
    assert "Save your walls" in window.text
    window.click("cancel", "practice")
    window.send(pygame.QUIT)
    assert not window.session.has_ended
    assert window.stage.scene.board.blocked == {(2, 1)}
    window.click("accept")
    window.enter("walls")
    assert window.session.has_ended
    assert read_file(Path("walls.toml")).board.blocked == {(2, 1)}


def test_quitting_with_nothing_to_lose_is_immediate(window):
    window.aim(3, 3)
    window.send(pygame.QUIT)
    assert window.session.has_ended


def test_adding_slides_keeps_the_lesson_as_it_was_written(window):
    own = '# My notes\n[[Slide]]\ntarget = "1, 2"\n'
    Path("mine.toml").write_bytes(own.encode("utf-16"))
    window.aim(5, 5)
    window.click("menu-teach", "add-slide")
    window.type('Say "hop"')
    window.press("Tab")
    window.enter("Où")
    window.type("ça?")
    window.click("accept")
    window.enter("mine")
    slides = read_file(Path("mine.toml")).slides
    assert Path("mine.toml").read_text(encoding="utf-8").startswith(own)
    assert (slides[1].title, slides[1].text, slides[1].scene.target) == (
        'Say "hop"',
        "Où ça?",
        (5, 5),
    )


def test_a_built_in_lesson_can_be_copied(window):
    window.click(
        "menu-lessons", "lesson-list", "lesson-near", "menu-teach", "copy-lesson", "accept"
    )
    assert read_file(Path("my-lesson.toml"))[:2] == window.session.activity.lesson[:2]


def test_a_copy_of_the_core_has_the_slides_of_the_core(window):
    window.click("menu-lessons", "course-core", "menu-teach")
    assert "Save a copy of the core…" in window.texts
    window.click("copy-lesson", "accept")
    core = [slide for lesson in course().values() for slide in lesson.slides if slide.core]
    core = [slide._replace(core=1) for slide in sorted(core, key=lambda slide: slide.core)]
    assert read_file(Path("my-lesson.toml"))[:2] == ("The core lecture", tuple(core))


def test_a_built_in_slide_is_added_with_its_words(window):
    def add():
        window.click("menu-teach", "add-slide", "accept", "accept")
        return read_file(Path("my-lesson.toml")).slides[-1]

    slides = [slide for lesson in course().values() for slide in lesson.slides]
    slide = next(slide for slide in slides if slide.title == "Forget the reached set")
    window.choose("course")
    window.press("Ctrl+G")
    window.click(f"page-{slides.index(slide) + 1}")
    assert add() == slide._replace(core=False)
    window.press("PageDown")
    moment = add()
    assert (moment.title, moment.text, moment.answer) == (slide.title, slide.text, slide.answer)
    assert (moment.clicks, moment.scene.position) == (0, window.playback.position)
    window.press(*["PageDown"] * (slide.clicks - 1))
    assert "Answer" in window.texts and add() == slide._replace(core=False)
    window.aim(1, 2)
    other = add()
    assert (other.text, other.scene.target) == (slide.text, (1, 2))
    assert (other.clicks, other.plays) == (0, True)


def test_png_is_the_current_moment(window):
    window.aim(7, 4, finish=False)
    window.press("S", *["Right"] * 12)
    window.click("menu-file", "menu-file/export", "png")
    window.enter("now")
    window.wait_until(lambda: not window.session.popups.dialog)
    colours = {
        colour: count for count, colour in Image.open("now.png").convert("RGB").getcolors(10**6)
    }
    assert colours[LIGHT.fills[Look.NEXT]] > 5_000
    assert window.counter("pads expanded") == 12


def test_a_cancelled_export_leaves_nothing(window):
    window.aim(40, 40)
    window.click("menu-file", "menu-file/export", "gif", "accept")
    window.wait_until(lambda: window.session.popups.dialog.fraction > 0.22)
    window.click("cancel")
    assert list(Path().iterdir()) == [Path(".config")]
    assert window.playback.at_end


@pytest.mark.parametrize(
    ("command", "listed"), [("open", ["A.TOML", "b.toml", "e.CSV"]), ("check", ["C.PY", "d.Java"])]
)
def test_the_chooser_lists_the_wanted_kinds_in_any_case(window, command, listed):
    names = ["A.TOML", "b.toml", "C.PY", "d.Java", "e.CSV", ".f.toml", "g.png"]
    for name in names:
        Path(name).touch()
    window.choose(command)
    assert [text for text in window.texts if text in names] == listed
