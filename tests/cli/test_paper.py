"""Worksheets and handouts."""

import re
from pathlib import Path

import pytest

from visualizer.export.pages import Pages
from visualizer.files.course import course
from visualizer.model.exercises.topics import questions

# In points.
A4_WIDTH = 595.3
LETTER_HEIGHT = 792


@pytest.fixture
def pages(monkeypatch):
    """The words that are drawn on each page."""
    drawn = []
    end = Pages.end

    def note(self):
        drawn.append(" ".join(written.text for written in self.canvas.written).replace("\xa0", " "))
        end(self)

    monkeypatch.setattr(Pages, "end", note)
    monkeypatch.setattr("visualizer.export.pages.SHARPEST", 1)
    return drawn


def holds(page, words):
    """Whether `words` are drawn on `page`."""
    return words.replace("\xa0", " ") in page


def test_a_worksheet_has_its_key_on_pages_of_its_own(run, pages):
    assert run("worksheet", "-o", "a.pdf", "--seed", 7, "--topic", "queue")[0] == 0
    sheet = " ".join(pages[:3])
    key = " ".join(pages[3:])
    for exercise in questions("queue", 7):
        question = exercise.on_paper
        exercise.give_up()
        assert holds(sheet, question)
        assert holds(key, exercise.key) and not holds(sheet, exercise.key)
    content = Path("a.pdf").read_bytes()
    width, height = map(float, re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", content).groups())
    assert width <= A4_WIDTH and height <= LETTER_HEIGHT
    for seed, is_same in ((7, True), (8, False)):
        assert run("worksheet", "-o", "a.pdf", "--seed", seed, "--topic", "queue")[0] == 0
        assert (Path("a.pdf").read_bytes() == content) == is_same


def test_a_handout_holds_every_slide_at_its_end(run, pages, monkeypatch):
    stages = []
    offscreen = Pages.offscreen

    def note(self, activity, box, mode):
        stages.append(activity.stage)
        return offscreen(self, activity, box, mode)

    monkeypatch.setattr(Pages, "offscreen", note)
    assert run("lesson", "near", "-o", "near.pdf")[0] == 0
    for number, slide in enumerate(course()["near"].slides):
        assert all(
            holds(pages[number // 2], words) for words in (slide.title, slide.text, slide.answer)
        )
    ends = [stage.lenses[0].moment.route[-1] for stage in stages]
    assert ends == [(1, 0), (1, 1), (2, 2), (3, 3)]


def test_a_handout_of_a_search_that_never_ends(run, pages):
    Path("own.toml").write_text('[[slide]]\ntitle = "Camel"\ntarget = [2, 1]\nleaper = "camel"')
    assert run("lesson", "own.toml", "-o", "own.pdf")[0] == 0 and "Camel" in pages[0]


@pytest.mark.parametrize("command", [["worksheet"], ["lesson", "graph"]])
def test_another_file_is_replaced_only_by_force(run, pages, command):
    Path("mine.pdf").write_text("%PDF-1.4 my thesis")
    status, _, message = run(*command, "-o", "mine.pdf")
    assert status == 2 and "--force" in message and "thesis" in Path("mine.pdf").read_text()
    assert "End its name in .pdf" in run(*command, "-o", "mine.png")[2]
    assert run(*command, "-o", "mine.pdf", "--force")[0] == 0


@pytest.mark.parametrize("item", ["handout", "worksheet"])
def test_from_the_file_menu(window, pages, item):
    window.click("menu-lessons", "lesson-graph", "menu-file", "menu-file/export", item)
    window.enter("out")
    window.wait_until(lambda: not window.session.popups.dialog)
    assert Path("out.pdf").read_bytes().startswith(b"%PDF") and "nobody built" in pages[0]
