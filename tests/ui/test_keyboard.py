"""Keys do what their user expects, in a lesson, in Practice and on any layout."""

import pygame
import pytest

from tests.course.test_practice import ByHand, begin, landings


def test_enter_presses_a_lessons_highlighted_button(window):
    window.choose("course")
    window.press("Enter")
    assert window.playback.is_playing and not window.session.popups.typing_in
    window.press("End", "Enter")
    assert "Vertices and edges" in window.texts


@pytest.mark.parametrize(("topic", "question"), [("layers", 1), ("layers", 3), ("near", 1)])
def test_enter_spends_no_try_on_an_empty_answer(window, topic, question):
    begin(window, topic, 1, question)
    window.press("Enter", "Enter", "Enter")
    exercise = window.session.activity.exercise
    assert f"Question {question} of " in window.text
    assert (exercise.result, exercise.faults) == (None, [])


def test_done_before_adding_anything_is_no_slip(window):
    begin(window, "be-the-search", 7, 2)
    window.click_pad(window.stage.scene.start)
    window.press("Enter")
    assert "Nothing is added yet" in window.text and not window.session.activity.exercise.faults


def test_a_question_can_be_answered_with_plain_arrows_and_enter(window):
    begin(window, "layers", 1)
    x, y = window.stage.scene.start
    for to_x, to_y in landings((x, y)):
        window.press(*["Right" if to_x > x else "Left"] * abs(to_x - x))
        window.press(*["Up" if to_y > y else "Down"] * abs(to_y - y), "Enter")
        x, y = to_x, to_y
    window.press("Esc", "Enter")
    assert "Right. Its 8 hops" in window.text
    window.press("Up", "Enter")
    assert "Question 2 of 8" in window.text and window.playback.speed == 1


def test_a_clicker_alone_gets_through_a_round(window):
    begin(window, "layers", 1)
    window.press(*["PageDown"] * 16)
    assert "Your results" in window.texts


def test_esc_leaves_present_then_practice_and_then_the_lesson(window):
    window.choose("course", "practice")
    window.press("F5", "Esc")
    assert "Question 1 of " in window.text and not window.app.window.is_fullscreen
    window.press("Esc")
    assert "Pads and hops" in window.texts
    window.press("Esc")
    assert "Pads and hops" not in window.texts and not window.canvas.hotspot("leave")


def test_the_queues_chips_can_be_clicked(window):
    begin(window, "be-the-search", 7, 2)
    learner = ByHand(window, sorted)
    learner.expand()
    window.click(f"queued-{len(learner.queue) - 1}")
    assert "the newest pad, from the back of the queue" in window.text
    window.click("queued-0")
    assert f"one hop from {learner.queue[0]}" in window.text


@pytest.mark.parametrize(("topic", "total"), [("layers", 8), ("near", 4)])
def test_a_double_click_on_next_gives_nothing_up(window, topic, total):
    begin(window, topic, 1)
    for question in range(2, total + 2):
        window.click("give-up")
        place = window.control("answer").center
        window.drag(place)
        window.drag(place)
        if question <= total:
            exercise = window.session.activity.exercise
            assert f"Question {question} of {total}" in window.text
            assert (exercise.result, exercise.faults) == (None, [])
    assert "Your results" in window.texts


def tap(window, key, unicode="", scancode=0):
    window.post(pygame.KEYDOWN, key=key, mod=0, unicode=unicode, scancode=scancode)
    window.send(pygame.KEYUP, key=key, mod=0)


def test_a_keypad_digit_starts_a_target(window):
    tap(window, pygame.K_KP7)  # With text input off, it carries no character.
    window.enter(" 4")
    assert window.stage.scene.target == (7, 4)


def test_the_screensaver_is_allowed_except_in_present(window):
    allowed = [pygame.display.get_allow_screensaver()]
    for key in ("F5", "Esc"):
        window.press(key)
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, True]
