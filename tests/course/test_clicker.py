"""Going back through slides, and going straight to one."""

from pathlib import Path

import pygame
import pytest

from visualizer.course.lessons.catalogue import course, lessons_of_course
from visualizer.files.scene_reader import read_file
from visualizer.files.scene_writer import lesson_text
from visualizer.scene import Lesson

SLIDES = [slide for lesson in course().values() for slide in lesson.slides]
ODD_SLIDES = """
[[slide]]
title = "Opens finished"
target = [1, 2]
position = "end"

[[slide]]
title = "Never ends"
answer = "Never."
target = [2, 1]
leaper = "camel"
step = "layer"
clicks = 2

[[slide]]
title = "Between two stops"
answer = "Three."
target = [4, 3]
step = "pad"
position = 14
clicks = 2
plays = false

[[slide]]
title = "Last"
target = [3, 3]
clicks = 1
"""


def looks(window):
    """What decides the screen, and what the next press will do."""
    playback = window.playback
    banner = window.session.activity.banner()
    return banner, window.stage.scene, playback.position, playback.unit, playback.is_playing


def press_unseen(window, key):
    """Press a key, and wait for its result. Nothing is drawn, which would take most of the time."""
    if window.stage.scene.board.is_graph:
        window.stage.work(float("inf"))  # As the frames between two presses would.
    window.post_key(key)
    window.app._take_input()
    window.session.tick(0, is_refresh=True)
    while window.playback.is_waiting:
        window.session.work(0)
        window.session.tick(0, is_refresh=True)


def open_own(window, text):
    Path("own.toml").write_text(text, encoding="utf-8")
    window.drop("own.toml")


@pytest.mark.parametrize("lesson", ["course", "odd"])
def test_every_press_is_taken_back_by_one(window, lesson):
    # Marking late takes seconds to record.
    quick = tuple(slide for slide in SLIDES if slide.scene.method.algorithm != "late-marking")
    open_own(window, ODD_SLIDES if lesson == "odd" else lesson_text(Lesson("Course", quick)))
    seen = [looks(window)]
    while window.commands["slide-on"].label != "The end":
        press_unseen(window, "PageDown")
        seen.append(looks(window))
    assert len(seen) > 2 * len(window.session.activity.lesson.slides)
    for before in reversed(seen[:-1]):
        press_unseen(window, "PageUp")
        assert looks(window) == before


def test_a_press_after_going_back_does_the_same_again(window):
    open_own(window, ODD_SLIDES)
    while window.commands["slide-on"].label != "The end":
        before = looks(window)
        press_unseen(window, "PageDown")
        after = looks(window)
        press_unseen(window, "PageUp")
        assert looks(window) == before
        press_unseen(window, "PageDown")
        assert looks(window) == after


def test_going_back_from_a_play_that_ran_out_asks_the_question_again(window):
    open_own(window, '[[slide]]\ntext = "How far?"\nanswer = "One."\ntarget = [1, 2]\nclicks = 1')
    window.press("PageDown", "PageDown", "K")
    window.wait_until(lambda: "One." in window.texts, seconds=1)
    window.press("PageUp")
    assert "How far?" in window.texts and "code" in window.stage.scene.shown
    assert (window.playback.position, window.playback.is_playing) == (1, False)


def test_a_slide_comes_back_as_it_was_left(window):
    open_own(window, ODD_SLIDES)
    window.aim(5, 1)
    window.choose("chequered")
    window.press("PageDown", "PageUp")
    assert "(5, 1): 4 hops" in window.title and "chequered" in window.stage.scene.shown
    window.press("PageUp")
    assert window.stage.scene.target == (1, 2)


def test_going_back_asks_before_it_loses_walls(window):
    open_own(window, ODD_SLIDES)
    window.press("PageDown", "PageDown", "W")
    window.click_pad((1, 1))
    window.press("PageUp")
    assert "Save your walls first?" in window.texts
    window.click("discard")
    assert "Never ends" in window.texts and not window.stage.scene.board.blocked


def test_back_from_a_jump_the_slide_before_is_finished(window):
    open_own(window, ODD_SLIDES)
    window.press(*["PageDown"] * 8)
    finished = looks(window)
    assert "Three." in window.texts
    window.click("slide-list", "page-4")
    window.press("PageUp")
    assert looks(window) == finished
    window.press("PageUp")
    assert window.playback.position == 14 and "Three." not in window.texts
    window.press("PageUp")
    assert "Never." in window.texts
    window.press("PageUp", "PageUp")
    assert "Opens finished" in window.texts


@pytest.mark.parametrize("item", ["course", "course-core"])
def test_the_list_shows_every_slide_in_the_smallest_window(window, item):
    slides = [
        slide for lesson in lessons_of_course(item == "course-core") for slide in lesson.slides
    ]
    window.choose("large")
    window.resize((900, 600))
    window.click("menu-lessons", item, "slide-list")
    listed = {}
    while True:
        spots = window.canvas.hotspots[window.canvas.first_in_popup :]
        listed |= {spot.name: spot.command.label for spot in spots if spot.name.startswith("page-")}
        if f"page-{len(slides)}" in listed:
            break
        window.click(next(spot.name for spot in spots if spot.command.label == "Later"))
    assert list(listed.values()) == [slide.title for slide in slides]
    screen = window.canvas.surface.get_rect()
    assert screen.contains(window.canvas.rect(window.canvas.popup))
    window.click(f"page-{len(slides)}")
    assert slides[-1].title in window.texts and f"{len(slides)} of {len(slides)}" in window.text


def test_the_list_in_present_by_keyboard_and_by_mouse(window):
    window.choose("course")
    window.press("F5", "Ctrl+G", "Down", "Down", "Down", "Up", "Enter")
    assert window.session.activity.slide == SLIDES[2] and window.session.projector.is_presenting
    window.press("Ctrl+G", "Down", "Esc")
    assert window.session.activity.slide == SLIDES[2] and window.session.projector.is_presenting
    window.move(window.board().center)
    window.click("menu-lessons", "slide-list", "page-7")
    assert window.session.activity.slide == SLIDES[6]


def test_a_long_lesson_is_listed_in_pages(window):
    open_own(window, "".join(f"[[slide]]\ntarget = [{x}, 1]\n" for x in range(1, 121)))
    window.click("slide-list", "list-later", "list-later")
    assert "Page 3 of 3" in window.texts and "To (120, 1)" in window.texts
    window.click("list-earlier", "page-60")
    assert window.stage.scene.target == (60, 1)
    window.press("Ctrl+G", "Left", "Enter")
    assert window.stage.scene.target == (43, 1)
    window.press("Ctrl+G", "End")
    window.send(pygame.MOUSEWHEEL, x=0, y=1, precise_x=0, precise_y=1)
    window.press("Enter")
    assert window.stage.scene.target == (117, 1)


def test_a_tap_is_one_press_however_slow_the_frame_and_however_long_it_is_held(window):
    window.open(target=(7, 4), position=0)
    window.press("Right", release=False)
    for _ in range(11):  # What pygame's timer sends until it reads the release.
        window.post_key("Right", release=False)
    window.send(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    assert window.playback.position == 1
    window.post_key("Right")
    window.press("Right")  # Two taps within one frame are still two.
    assert window.playback.position == 3
    window.press("Right", "Right", release=False)  # An arrow that is held goes on stepping.
    assert window.playback.position == 5
    window.choose("course")
    window.press("End")
    window.press(*["PageDown"] * 20, release=False)
    assert "Vertices and edges" in window.texts and "What can it see" in window.text


def test_in_present_down_and_up_are_the_clickers(window):
    window.choose("course")
    window.press("End", "F5", "Down")
    assert "Vertices and edges" in window.texts and window.playback.speed == 1
    window.press("Up")
    assert "Pads and hops" in window.texts
    window.press("F5", "Down")
    assert "Pads and hops" in window.texts and window.playback.speed == 0.5


def test_a_slide_from_the_window_keeps_its_queue_and_gets_its_steps_from_a_menu(window):
    window.open(target=(7, 4), algorithm="queue", position=10, step="pad")
    window.click("menu-teach", "add-slide", "accept", "accept")
    window.drop("my-lesson.toml")
    window.click("menu-slide", "slide-more-steps", "slide-more-steps", "slide-more-steps")
    window.click("slide-fewer-steps", "slide-plays")
    [slide] = read_file(Path("my-lesson.toml")).slides
    assert (slide.clicks, slide.plays) == (2, False)
    window.press("F5", "PageDown", "PageDown", "PageDown")
    assert (
        "Front of the queue: layer 1" in window.texts
        and window.stage.explainers[0].moment.expanded == 3
    )
