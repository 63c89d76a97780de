"""What a learner can do with a question: fly a route, step to the end, and type an answer."""

from pathlib import Path

import pytest

from tests import truth
from tests.course.test_practice import begin, steps_for
from visualizer.files.scene_reader import read_file


def test_on_the_first_slide_clicks_fly_a_route_and_the_answer_adds_a_shortest(window):
    window.choose("course-core")
    target = window.stage.scene.target
    window.click_pad((3, 3))
    assert "(3, 3) is not one hop from the drone" in window.text
    own = [(2, 1), (1, -1), (3, 0), (2, 2), target]
    for pad in own:
        assert "Answer" not in window.texts and window.stage.scene.target == target
        window.click_pad(pad)
    window.settle()
    marks = window.session.activity.overlay()
    assert "Answer" in window.texts and list(marks.path[1:]) == own
    assert len(marks.best) - 1 == truth.distances(depth=4)[target] < len(own)


@pytest.mark.parametrize(
    "title", ["One queue", "Dijkstra’s algorithm", "A*, and where h comes from"]
)
def test_the_clicker_steps_through_every_expansion(window, title):
    window.choose("course-core")
    player = window.session.activity
    while player.slide.title != title:
        player.jump_to(player.page + 1)
    window.settle()
    counts = [window.stage.explainers[0].moment.expanded]
    for _ in range(30):
        if window.commands["slide-on"].label == "Step":
            window.press("PageDown")
            counts.append(window.stage.explainers[0].moment.expanded)
    assert window.playback.at_end and "Answer" in window.texts
    assert set(counts) == set(range(counts[0], counts[-1] + 1)) and counts[-1] >= 3


def test_step_to_the_end_is_saved_in_an_own_slide(window):
    Path("own.toml").write_text("[[slide]]\ntarget = [1, 2]\n")
    window.drop("own.toml")
    window.click("menu-slide", "slide-all-steps")
    assert 'clicks = "end"' in Path("own.toml").read_text()
    assert read_file(Path("own.toml")).slides[0].clicks > 1_000


def test_typed_names_answer_an_exam_question_and_fire_no_shortcut(window):
    begin(window, "exam", 7)
    first, second, *_ = steps_for(window.session.activity.exercise)
    window.press(*first, "E", "Backspace", "Enter")
    assert f"Right: {', '.join(first)}" in window.text
    assert not window.session.preferences.settings.dark
    window.click("give-up")
    assert ", ".join(second) in window.text and "Step 3" in window.text


@pytest.mark.parametrize("way", ["button", "key"])
def test_a_classic_mistake_says_that_it_moved_the_target_and_can_be_left(window, way):
    window.aim(5, 3)
    window.choose("search-clipped")
    assert "The target is now (1, 1)" in window.text
    window.click("leave") if way == "button" else window.press("Esc")
    scene = window.stage.scene
    assert (scene.target, scene.method.algorithm, scene.rival) == ((5, 3), "layers", None)


def test_a_graph_that_stays_after_a_lesson_needs_no_saving(window):
    window.choose("course-core")
    window.session.activity.jump_to(1)
    window.press("Esc")
    assert window.stage.scene.board.is_graph
    window.choose("open-board")
    assert not window.session.popups.dialog and not window.stage.scene.board.is_graph
