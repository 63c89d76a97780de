import gc
from random import Random

from tests.ui.monkey import Monkey
from visualizer.replay.recording.trace import Trace


def test_random_input(window, monkeypatch):
    monkeypatch.setattr("visualizer.course.practice.new_seed", lambda: 1)
    monkeypatch.setattr("visualizer.session.board_editor.Random", lambda: Random(1))
    monkey = Monkey(window, seed=1)
    monkey.run(350)
    assert {"Exploring", "LessonPlayer", "Practice"} <= monkey.checked.keys()
    assert {"routes", "layers", "patched"} <= monkey.checked.keys()


def test_old_recordings_are_freed_at_once(window):
    def traces():
        return sum(type(one) is Trace for one in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = traces()
        for x in range(20):
            window.press("T")
            window.enter(f"{x * 15} {x * 9}")
        assert traces() - before == 1
    finally:
        gc.enable()
