"""Worksheets and handouts."""

import re
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
from pygame import surfarray
from pypdf import PdfReader

from tests import truth
from visualizer.course.exercises.topics import questions
from visualizer.course.lessons.catalogue import course, read_lesson
from visualizer.export.pages import Pages
from visualizer.ui import screen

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


@pytest.fixture
def pictures(pages, monkeypatch):
    """The words that are drawn within each picture."""
    drawn = []
    draw = screen.draw

    def note(canvas, *others):
        draw(canvas, *others)
        drawn.append(" ".join(written.text for written in canvas.written).replace("\xa0", " "))

    monkeypatch.setattr(screen, "draw", note)
    return drawn


def holds(page, words):
    """Whether `words` are drawn on `page`."""
    return words.replace("\xa0", " ") in page or words.replace("\xa0", " ") in page.replace(
        "  ", " "
    )


def test_each_answer_has_the_number_of_its_question(run, pages):
    run("worksheet", "-o", "a.pdf", "--seed", 7, "--topic", "graph")
    sheet = " ".join(page for page in pages if "Answers:" not in page)
    key = " ".join(page for page in pages if "Answers:" in page)
    for number, exercise in enumerate(questions("graph", 7), start=1):
        assert holds(sheet, f"{number}. {exercise.title} {exercise.on_paper}")
        exercise.give_up()
        assert holds(key, f"{number}. {exercise.title} {exercise.key}")


def test_a_worksheet_has_its_key_on_pages_of_its_own(run, pages):
    assert run("worksheet", "-o", "a.pdf", "--seed", 7, "--topic", "queue")[0] == 0
    sheet = " ".join(pages[:2])
    key = " ".join(pages[2:])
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


OWN = """
[[slide]]
title = "Bare"
text = "How far?"
answer = "Four, oddly."
target = [2, 2]

[[slide]]
title = "Faulty"
text = "Which line?"
answer = "The marked one."
target = [1, 1]
algorithm = "clipped"
code = true

[[slide]]
title = "Midway"
text = "May it stop?"
answer = "It may."
target = [5, 5]
prune = "none"
position = 372

[[slide]]
title = "Stepped"
text = "How many wait?"
answer = "Count them."
target = [5, 5]
prune = "none"
step = "layer"
clicks = 2
plays = false

[[slide]]
title = "Unasked"
text = "Look at this."
target = [5, 5]
prune = "none"
position = 372
"""
LAYERS = Counter(truth.distances(depth=3).values())


def reached(layers):
    """The counter once that many layers are reached."""
    return f"{sum(LAYERS[layer] for layer in range(layers + 1))} reached"


def test_a_question_is_printed_with_its_opening_and_an_answer_with_its_finish(run, pages, pictures):
    Path("own.toml").write_text(OWN)
    assert run("lesson", "own.toml", "-o", "own.pdf")[0] == 0
    assert "How far? Answer: Four, oddly." in pages[0]
    assert "May it stop? 3.  Midway (continued) Answer: It may." in pages[1]
    bare, faulty, midway, continued, stepped, unasked = pictures
    assert f"{truth.fewest((2, 2))} hops" in bare and "# Wrong" in faulty
    assert reached(3) in midway and "route found" not in midway and "route found" in continued
    assert reached(2) in stepped
    assert reached(3) in unasked and "route found" not in unasked


def test_a_handout_without_answers_gives_none_away(run, pages, pictures):
    Path("own.toml").write_text(OWN)
    assert run("lesson", "own.toml", "-o", "own.pdf", "--no-answers")[0] == 0
    sheet = " ".join(pages + pictures)
    for slide in read_lesson(Path("own.toml")).slides:
        assert slide.text in sheet and not (slide.answer and slide.answer in sheet)
    assert "forbidden" in pictures[1] and reached(3) in pictures[2]
    assert not re.search("Answer|clipped|# Wrong|route found|4 hops", sheet)
    status, _, message = run("lesson", "--no-answers")
    assert status == 2 and "-o FILE.pdf" in message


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


def export(window, *names):
    """Click through File > Export, and write out.pdf."""
    window.click("menu-file", "menu-file/export", *names)
    window.enter("out")
    window.wait_until(lambda: not window.session.popups.dialog)
    assert Path("out.pdf").read_bytes().startswith(b"%PDF")


def test_a_handout_from_the_file_menu(window, pages):
    window.click("menu-lessons", "lesson-list", "lesson-graph")
    export(window, "handout", "accept")
    assert all("nobody built" in page for page in pages)
    assert all(holds(" ".join(pages), slide.answer) for slide in course()["graph"].slides)


def test_a_handout_from_the_core_has_its_slides(window, pages, monkeypatch):
    monkeypatch.setattr(Pages, "draw", lambda *_: None)  # Quicker.
    window.click("menu-lessons", "course-core")
    export(window, "handout", "no-answers")
    sheet = " ".join(pages)
    for lesson in course().values():
        assert all(holds(sheet, slide.text) == bool(slide.core) for slide in lesson.slides)
    assert "Answer:" not in sheet


def test_the_file_menu_offers_a_worksheet_on_every_topic(window, pages):
    window.click("menu-file", "menu-file/export", "worksheet")
    assert all(lesson.title in window.texts for lesson in course().values())
    window.press("Esc")
    export(window, "worksheet", "worksheet-near", "accept")
    assert course()["near"].title in pages[0]


def test_in_practice_the_worksheet_is_the_round_on_show(window):
    window.click("practice", "menu-topics", "topic-queue")
    window.click("menu-file", "menu-file/export", "worksheet")
    window.press("Enter", "Enter")
    assert f"queue-worksheet-{window.session.activity.seed}.pdf" in window.texts


def test_a_lesson_outside_the_core_is_printed_whole_under_core(run, pages):
    status, _, message = run("lesson", "near", "--core", "-o", "near.pdf")
    assert status == 0 and "None of near is in the core" in message and "Next door" in pages[0]


def words_in(path):
    """The text of each page, as another program reads it."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_every_line_of_text_leaves_ink_on_the_page(run):
    assert run("worksheet", "-o", "a.pdf", "--seed", 7, "--topic", "queue", "--no-answers")[0] == 0
    with pypdfium2.PdfDocument("a.pdf") as pdf:
        page = pdf[0]
        pixels, text = page.render(scale=2, grayscale=True).to_numpy(), page.get_textpage()
        height = page.get_height()
        lines = [text.get_rect(number) for number in range(text.count_rects())]
        assert len(lines) > 20
        for left, bottom, right, top in lines:
            rows = slice(int(2 * (height - top)), int(2 * (height - bottom)) + 1)
            patch = pixels[rows, int(2 * left) : int(2 * right) + 1]
            assert patch.max() - patch.min() > 60, text.get_text_bounded(left, bottom, right, top)


def test_a_worksheet_is_real_text_with_the_knights_move_and_may_have_no_key(run):
    assert run("worksheet", "-o", "a.pdf", "--seed", 7, "--topic", "queue", "--no-answers")[0] == 0
    pages = words_in("a.pdf")
    assert len(pages) == 2 and all(
        "two pads one way, then one pad sideways" in one for one in pages
    )
    for exercise in questions("queue", 7):
        assert " ".join(exercise.on_paper.split()) in " ".join(pages)
    assert "Answers" not in " ".join(pages) and "Tick" not in " ".join(pages)


def test_a_handout_is_real_text_down_to_its_code_and_its_tables(run):
    Path("own.toml").write_text(
        '[[slide]]\ntitle = "Où ça?"\ntext = "Use `popleft`."\ntarget = [1, 2]\ncode = true\n'
        '[[slide]]\ntarget = [1, 2]\ntable = [["When", "Use"], ["Always", "A queue"]]',
        encoding="utf-8",
    )
    assert run("lesson", "own.toml", "-o", "own.pdf")[0] == 0
    [page] = words_in("own.pdf")
    assert all(words in page for words in ("Où ça?", "popleft", "came_from", "A queue"))


@pytest.mark.parametrize("command", [["worksheet", "--topic", "near"], ["lesson", "near"]])
def test_no_page_is_half_empty(run, monkeypatch, command):
    inked = []
    end = Pages.end

    def note(self):
        ink = (surfarray.array3d(self.canvas.surface) < 250).any(axis=(0, 2))
        inked.append(ink[: int(0.94 * len(ink))].mean())
        end(self)

    monkeypatch.setattr(Pages, "end", note)
    assert run(*command, "-o", "a.pdf")[0] == 0 and min(inked) > 0.6
