import pygame
import pytest

from solver import shortest_route
from solver.searches import SEARCHES
from visualizer.replay.looks import Look
from visualizer.ui.themes import LIGHT


def test_first_screen_invites_a_click(window):
    assert window.title == "Knight Hops"
    assert "Click any pad" in window.text
    window.move(window.pixel_of((-3, 2)))
    assert "(-3, 2)" in window.texts


def test_a_click_plays_to_the_route_that_the_solver_gives(window):
    window.click_pad((5, -3))
    assert window.playback.is_playing and window.title == "Knight Hops"
    window.wait_until(lambda: window.playback.at_end)
    assert window.title == "Knight Hops - (5, -3): 4 hops"
    window.frame(1)
    assert 0 < window.stage.flight.flown < 1
    window.settle()
    route = shortest_route(5, -3)
    assert [window.colour_of(pad) for pad in route[1:]] == [LIGHT.route] * 4
    assert all(f"{x},{y}" in window.texts for x, y in route)
    window.press("Left")
    assert window.title == "Knight Hops"


def test_stepping_by_hop_pad_and_layer(window):
    window.aim(7, 4, finish=False)
    window.press("Right", "PageDown", "Right")
    assert "From (0, 0), hop to (1, 2): a new pad. It joins layer 1." in window.texts
    window.click("unit-pad", "forward", "forward")
    assert window.counter("pads expanded") == 2
    assert "From (1, 2), 8 hops tried: 7 new and 1 already reached." in window.texts
    window.click("unit-layer", "forward")
    assert "Layer 1 is done: its 8 pads led to layer 2, with 26 pads." in window.texts
    assert (window.counter("pads expanded"), window.counter("pads reached")) == (9, 35)
    window.press("PageUp")
    assert window.counter("pads reached") == 9


def test_pads_have_the_colour_of_their_layer(window):
    window.aim(7, 4, finish=False)
    window.press("S", *["Right"] * 12)
    window.settle()
    assert window.colour_of((-3, -3)) == LIGHT.fills[Look.NOW]
    assert window.colour_of((3, 6)) == LIGHT.fills[Look.NEXT]
    assert window.colour_of((-2, -1)) in [LIGHT.fills[Look.DONE + shade] for shade in range(32)]
    assert window.colour_of((9, 0)) == LIGHT.inside
    assert window.colour_of((-4, 0)) == LIGHT.outside


@pytest.mark.parametrize("search", ["layers", "sweeps", "astar", "deepening", "bidirectional"])
def test_going_back_shows_exactly_what_was_shown(window, search):
    window.click("menu-search", f"search-{search}")
    window.aim(-3, -4, finish=False)
    window.press("S")
    window.send(pygame.WINDOWLEAVE)
    pictures = []
    for _ in range(3):
        window.press(*["Right"] * (1 if search == "astar" else 2))
        window.settle()
        pictures.append((window.playback.position, window.picture()))
    window.press("End")
    for position, picture in reversed(pictures):
        while window.playback.position > position:
            window.playback.step(-1)
        window.send(pygame.WINDOWEXPOSED)
        window.settle()
        assert window.picture() == picture


def test_held_keys_repeat_steps_but_not_toggles(window):
    window.aim(7, 4, finish=False)
    assert pygame.key.get_repeat()[1] > 0
    window.press("Right", "Right", "Right", "Space", "Space", release=False)
    assert (window.playback.position, window.playback.is_playing) == (3, True)


def test_the_timeline_can_be_clicked_and_dragged(window):
    window.aim(20, 0, finish=False)
    bar = window.control("timeline")
    window.drag((bar.centerx + 8, bar.centery))
    assert window.counter("layer") == 5
    window.drag(bar.center, (bar.right + 50, 0))
    assert window.playback.at_end
    window.drag(bar.center, (0, 0))
    assert window.playback.position == 0


def test_speed(window):
    window.aim(7, 4, finish=False)
    window.click("menu-speed", "speed-4")
    window.click("unit-hop")
    window.press("Down", "Space")
    window.frame(2)
    assert window.playback.position == 5  # At twice the speed, the fifth hop has begun.


def test_a_far_jump_shows_progress_and_a_new_click_takes_over(window):
    window.press("T")
    window.enter("1000 1000")
    assert len(window.stage.runs[0].trace) < 1_000_000
    window.press("End")
    assert "Searching:" in window.text
    window.click_pad((2, 1))
    window.press("End")
    assert window.title.endswith("(2, 1): 1 hop")


def test_giving_up_is_said(window, monkeypatch):
    monkeypatch.setitem(SEARCHES, "layers", SEARCHES["layers"]._replace(step_limit=3_000))
    window.aim(200, 200)
    assert (
        "gave up when it met the limit of 3,000 steps" in window.text and "134 hops" in window.text
    )
