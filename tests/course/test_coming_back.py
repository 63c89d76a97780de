"""A learner closes the window, and opens it again another day."""

import json
from pathlib import Path

import pytest

from tests.driver import Driver
from visualizer.course.lessons.catalogue import core_of, course
from visualizer.course.starting import SessionHost
from visualizer.files.settings import Settings, load_settings

SETTINGS = Path(".config/knight-hops/settings.json")
LAYERS = course()["layers"]


@pytest.fixture
def reopen():
    """Opens a new window, in place of the last."""
    windows = []

    def reopen():
        if windows:
            windows.pop().close()
        windows.append(Driver((900, 600)))
        return windows[0]

    yield reopen
    for window in windows:
        window.close()


def save(**settings):
    SETTINGS.parent.mkdir(parents=True, exist_ok=True)
    SETTINGS.write_text(json.dumps(settings))


def finish_slide(window):
    while (
        window.commands["slide-on"].label not in ("Next", "The end") or window.playback.is_waiting
    ):
        window.press("End" if window.playback.is_waiting else "PageDown")


def ticked(window):
    labels = []
    for control in ("menu-lessons", "lesson-list"):
        window.click(control)
        labels += [text.removesuffix("  ✓") for text in window.texts if text.endswith("  ✓")]
    window.press("Esc")
    return labels


def test_the_slide_is_remembered_and_a_finished_lesson_is_ticked(reopen):
    window = reopen()
    assert "Start the course" in window.texts
    window.click("course")
    window.press("Ctrl+G")
    window.click(f"page-{len(course()['graph'].slides)}")
    assert ticked(window) == []
    finish_slide(window)
    window.click("compare")
    window = reopen()
    assert "Continue lesson 2" in window.texts and ticked(window) == [course()["graph"].title]
    window.click("course")
    assert LAYERS.slides[0].title in window.texts
    window.press("Ctrl+G", "Down", "Enter")
    window = reopen()
    window.choose("course")
    assert LAYERS.slides[1].title in window.texts


def test_the_core_is_remembered_and_is_ticked_as_a_whole(reopen):
    core = core_of(course().values())
    total = sum(len(lesson.slides) for lesson in core)
    window = reopen()
    window.click("menu-lessons", "course-core")
    window.press("Ctrl+G", "End", "Enter")
    window = reopen()
    assert "Continue the core lecture" in window.texts
    window.choose("course")
    assert f"{total} of {total}" in window.text
    finish_slide(window)
    window = reopen()
    assert "Start the course" in window.texts and ticked(window) == ["The core lecture"]


def test_a_visit_or_a_lesson_of_ones_own_moves_no_bookmark(window):
    window.click("menu-lessons", "lesson-list", "lesson-near", "practice")
    before = load_settings()
    SessionHost(window.session).visit("layers", LAYERS.slides[-1].title)
    finish_slide(window)
    assert load_settings() == before
    Path("own.toml").write_text("[[slide]]\ntarget = [1, 2]")
    window.drop("own.toml")
    finish_slide(window)
    assert load_settings().bookmark == before.bookmark and ticked(window) == []
    window.click("menu-lessons", "course")
    assert course()["near"].slides[0].title in window.texts


def test_the_command_opens_the_first_slide_and_keeps_the_bookmark(run, monkeypatch):
    texts = []

    def look(app):
        app.frame(0)
        texts.extend(written.text for written in app.canvas.written)
        app.close()

    monkeypatch.setattr("visualizer.ui.app.App.run", look)
    save(bookmark={"lesson": "near"})
    assert run("lesson")[0] == 0
    assert course()["graph"].slides[0].title in texts and load_settings().bookmark.lesson == "near"


@pytest.mark.parametrize(
    ("bookmark", "label", "lesson"),
    [
        ({"lesson": "layers", "slide": "Since renamed"}, "Continue lesson 2", "layers"),
        ({"lesson": "since-cut", "slide": "Gone", "is_core": True}, "Start the course", "graph"),
    ],
)
def test_a_bookmark_outlasts_its_slide(reopen, bookmark, label, lesson):
    save(bookmark=bookmark)
    window = reopen()
    assert label in window.texts
    window.choose("course")
    assert course()[lesson].slides[0].title in window.texts


@pytest.mark.parametrize(
    "damaged", [None, 7, "layers", [3, []], {"lesson": ["layers"], "slide": 2, "is_core": "yes"}]
)
def test_damaged_values_take_their_defaults_and_spoil_no_others(damaged):
    save(dark=True, bookmark=damaged, finished_lessons=damaged)
    assert load_settings() == Settings(dark=True)
