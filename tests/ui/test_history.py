"""One history, with redo, and nothing lost without a question."""

import gc
import tracemalloc
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.course.test_authoring import MINE, WRITTEN, edit, lesson  # noqa: F401
from visualizer.cli.window import new_session
from visualizer.course.authoring import slide_commands
from visualizer.course.lessons import progress
from visualizer.files.settings import Bookmark, load_settings

# ruff: noqa: F811


def paint(window, pad, tool="walls"):
    window.choose(tool)
    window.click_pad(pad)
    window.choose(tool)


def reword(window):
    edit(window, "words")
    window.type(" more")
    window.click("accept")


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z"])
def test_words_that_are_undone_come_back(lesson, redo):
    reword(lesson)
    edited = MINE.read_bytes()
    paint(lesson, (1, 1))
    lesson.press("Ctrl+Z", "Ctrl+Z")
    assert MINE.read_text() == WRITTEN and "Undone. mine.toml is saved." in lesson.text
    lesson.press(redo, redo)
    assert MINE.read_bytes() == edited and lesson.stage.scene.board.blocked == {(1, 1)}


@pytest.mark.parametrize("change", [lambda window: paint(window, (1, 1)), reword])
def test_any_new_change_ends_what_could_be_redone(lesson, change):
    edit(lesson, "delete")
    lesson.press("Ctrl+Z")
    change(lesson)
    lesson.press("Ctrl+Z", "Ctrl+Y")
    assert not lesson.commands["redo"].enabled
    lesson.press("Ctrl+Y")
    assert MINE.read_text().count("[[slide]]") == 2


@pytest.mark.parametrize("seed", range(4))
def test_no_unsaved_paint_goes_without_a_question(lesson, seed):
    """Paint that leaves the board is in the file, or comes back with the opposite key."""
    random = Random(seed)
    MINE.write_text(WRITTEN + "[[slide]]\ntarget = [2, 1]\n" * 4)
    lesson.drop(MINE)
    pads = [(1, 1), (1, 0), (0, 1)]

    def walls():
        return lesson.stage.scene.board.blocked

    def try_edit(what):
        if {one.name: one.enabled for one in slide_commands(lesson.session)}[f"slide-{what}"]:
            edit(lesson, what)

    moves = ["Ctrl+Z"] * 4 + ["Ctrl+Y"] * 4 + ["paint"] * 3 + ["delete", "later", "picture", "turn"]
    losses = 0
    for move in random.choices(moves, k=40):
        before, is_unsaved = walls(), lesson.session.has_unsaved_edits
        if move == "paint":
            paint(lesson, random.choice(pads))
            continue
        if move == "turn":
            lesson.press("End", random.choice(["PageDown", "PageUp"]))
        else:
            lesson.press(move) if "+" in move else try_edit(move)
        if lesson.session.popups.dialog:
            lesson.click(random.choice(["cancel", "discard"]))
        elif is_unsaved and walls() != before:
            assert move in ("Ctrl+Z", "Ctrl+Y") and len(walls() ^ before) == 1, move
            lesson.press("Ctrl+Y" if move == "Ctrl+Z" else "Ctrl+Z")
            assert walls() == before
            lesson.press(move)
            losses += 1
        lesson.settle()
    assert losses


def test_the_open_file_is_dropped_and_saved_and_then_shows_what_was_saved(window):
    window.open(target=(3, 3))
    paint(window, (1, 1))
    window.drop("scene.toml")
    window.click("accept", "accept")
    assert window.stage.scene.board.blocked == {(1, 1)} and not window.session.has_unsaved_edits


def test_an_edit_is_undone_from_another_slide_and_redone_back_to_it(lesson):
    reword(lesson)
    lesson.press("End", "PageDown")
    paint(lesson, (1, 1))
    lesson.press("Ctrl+Z", "Ctrl+Z")
    assert "One" in lesson.texts and lesson.stage.scene.target == (1, 2)
    lesson.press("Ctrl+Y", "Ctrl+Y")
    assert "Two" in lesson.texts and lesson.stage.scene.board.blocked == {(1, 1)}


def test_redoing_a_move_keeps_the_picture_on_show(lesson):
    edit(lesson, "later")
    lesson.press("Ctrl+Z", "Right", "Right", "Ctrl+Y")
    assert lesson.session.activity.page == 1 and lesson.playback.position == 2
    lesson.press("Right", "Ctrl+Z")
    assert lesson.session.activity.page == 0 and lesson.playback.position == 3


def test_any_changes_are_undone_and_redone_in_order(lesson):
    def state():
        scene = lesson.stage.scene
        return scene.board, scene.start, scene.target, MINE.read_bytes()

    changes = [
        lambda: paint(lesson, (1, 1)),
        lambda: paint(lesson, (1, 0), tool="storms"),
        lambda: paint(lesson, (1, 1), tool="storms"),
        lambda: reword(lesson),
        lambda: edit(lesson, "picture"),
        lambda: lesson.click("menu-board", "menu-board/more", "chessboard"),
        lambda: lesson.click("menu-board", "menu-board/more", "Hop sideways-more"),
    ]
    states = [state()]
    for change in Random(3).sample(changes * 2, 14):
        change()
        lesson.session.popups.dismiss()
        lesson.settle()
        if state() != states[-1]:
            states.append(state())
    assert len(states) > 9
    for key, wanted in (("Ctrl+Z", states[::-1]), ("Ctrl+Y", states)):
        seen = [state()]
        while lesson.commands["undo" if key == "Ctrl+Z" else "redo"].enabled:
            lesson.press(key)
            if state() != seen[-1]:
                seen.append(state())
        assert seen == wanted


def test_going_back_to_the_open_board_asks_first(window):
    window.open(target=(3, 3), board=(8, 8))
    paint(window, (1, 1))
    window.click("menu-board", "open-board")
    assert "Save your walls first?" in window.text and window.stage.scene.board.blocked
    window.click("discard")
    assert window.stage.scene.board.is_open
    window.press("Ctrl+Z")
    assert window.stage.scene.board.blocked == {(1, 1)}


def test_paint_is_unsaved_exactly_while_it_is_in_no_file(window):
    window.open(target=(3, 3), blocked=[(2, 2)])
    unsaved = [window.session.has_unsaved_edits]
    for step in (lambda: paint(window, (1, 1)), "Ctrl+Z", "Ctrl+Y", "Ctrl+S Enter", "Ctrl+Z"):
        window.press(*step.split()) if isinstance(step, str) else step()
        unsaved.append(window.session.has_unsaved_edits)
    assert unsaved == [False, True, False, True, False, True]


def test_the_history_shares_what_did_not_change(window):
    window.open(target=(2, 1), costs=[(x, y, 5) for x, y in product(range(10, 60), repeat=2)])
    window.choose("storms")
    tracemalloc.start()
    sizes = []
    for _ in range(11):
        window.click_pad((1, 1))
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[10] - sizes[2] < 8 * 30_000  # A copy of 2,500 storms takes over 300,000 bytes.


def test_a_second_window_keeps_the_first_ones_ticks_and_bookmark(window):
    first = new_session().preferences
    progress.tick(first, "finished_lessons", "graph")
    progress.tick(first, "finished_rounds", "layers")
    first.set(bookmark=Bookmark("near"))
    progress.remember_lesson(first, Path("mine.toml"))
    window.choose("dark")
    assert load_settings() == first.settings._replace(dark=True)
