"""A frame keeps the panels that have not changed. It must look as if all were drawn again."""

import pygame
import pytest

from solver.method import Method
from tests import reading
from visualizer.scene import Scene
from visualizer.ui import app

SCENES = [
    {"target": [7, 4]},
    {"target": [7, 4], "tree": True, "links": True, "chequered": True},
    {"target": [5, 2], "algorithm": "queue", "code": True, "mirror": True},
    {"target": [6, 5], "algorithm": "astar", "estimates": True, "blocked": [[2, 1], [3, 3]]},
    {"target": [9, 4], "algorithm": "sweeps", "compare": "bidirectional", "step": "pad"},
    {"target": [70, 45], "step": "layer", "present": True},
    {"target": [3, 3], "algorithm": "deepening", "title": "Again", "answer": "Yes", "step": "pad"},
]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: "-".join(map(str, scene.values())))
def test_playing_to_the_end_with_the_pointer_on_the_board(window, scene):
    window.resize((1001, 683))
    window.open(**scene)
    if not window.playback.is_playing:
        window.press("Space")
    window.move(window.pixel_of((1, 2)))
    compared = 0
    while window.playback.is_playing or window.stage.flight:
        for _ in range(3):
            window.frame(0.24)
        assert window.is_as_if_drawn_whole(), window.playback.position
        compared += 1
    assert compared > 4


def test_pointing_during_play_after_a_scrub_and_a_zoom(window):
    window.aim(12, 7)
    window.wheel(window.board().center, 1)  # Pads that are no whole number of pixels wide.
    bar = window.control("timeline")
    window.drag(*[(bar.x + 30 * n, bar.centery) for n in range(1, 4)])
    window.press("Space")
    for x in range(200, 700, 50):
        window.move((x, x // 2))
        window.frame(0.2)
    assert window.is_as_if_drawn_whole()


@pytest.mark.parametrize("keys", [["W"], [], ["K"], ["C", "End"]])
def test_painting_and_dragging(window, keys):
    window.aim(6, 3)
    window.press(*keys)
    window.settle()
    window.post(
        pygame.MOUSEBUTTONDOWN, pos=window.pixel_of((2, 1) if "W" in keys else (6, 3)), button=1
    )
    for pads in ([(5, 3), (4, 2)], [(3, 3), (1, 2), (1, 1)]):
        for pad in pads:
            window.move(window.pixel_of(pad))
        window.settle()
        assert window.is_as_if_drawn_whole()
    window.send(pygame.MOUSEBUTTONUP, pos=window.pixel_of((1, 1)), button=1)
    assert window.session.history.can_undo


def test_racing_counters_agree_with_the_sentence(window):
    window.open(target=[40, 30], algorithm="astar", compare="layers")
    window.wait_until(lambda: window.playback.position > 900)
    for seconds in [0.011, 0.02, 0.016] * 8:
        window.frame(seconds)
        assert f"{window.counter('reached', pane=1):,} pads" in reading.sentence(window)


@pytest.mark.parametrize("is_scrubbed", [False, True])
def test_racing_counters_lag_by_a_few_frames_and_catch_up_by_themselves(window, is_scrubbed):
    window.aim(40, 30, finish=False)
    bar = window.control("timeline")
    if is_scrubbed:
        window.send(pygame.MOUSEBUTTONDOWN, pos=bar.midleft, button=1)
    else:
        window.press("Space")
        window.wait_until(lambda: window.playback.position > 900)
    lately, lags = [window.stage.explainers[0].moment.expanded], set()
    for number in range(31):
        if is_scrubbed:
            window.post(pygame.MOUSEMOTION, pos=(bar.x + 100 + 9 * number, bar.centery))
        window.frame(1 / 60)
        lately.insert(0, window.stage.explainers[0].moment.expanded)
        lags.add(lately.index(window.counter("expanded")))
    assert {0} < lags <= {0, 1, 2, 3, 4}
    if not is_scrubbed:
        window.post_key("Space")
    for _ in range(5):
        window.frame(1 / 60)
    assert window.is_as_if_drawn_whole()


def test_a_pane_may_come_or_go_in_any_frame(window):
    for rival in (Method("astar"), None):
        window.frame(0)
        window.stage.load(Scene((9, 4), rival=rival))  # As when work in the background ends.
        window.frame(0.001)
        assert len(window.app.layout.panes) == (2 if rival else 1)


def test_a_click_within_one_frame_draws_once_and_builds_the_commands_once(window, monkeypatch):
    calls = []
    for module, name in ((app.screen, "draw"), (app, "commands")):
        function = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *given, f=function: calls.append(f.__name__) or f(*given)
        )
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        window.post(kind, pos=window.pixel_of((3, 3)), button=1)
    window.frame()
    assert window.stage.scene.target == (3, 3) and calls == ["commands", "draw"]
