"""Keeps down the cost of child processes, of which these tests start hundreds."""

from time import sleep

import pytest


@pytest.fixture
def brief_evidence(monkeypatch):
    """After a failure, further targets are tried for a moment, and not for seconds."""
    monkeypatch.setattr("visualizer.homework.judging.checker.EVIDENCE_SECONDS", 0.3)


@pytest.fixture(autouse=True)
def brief_trials(monkeypatch):
    """A trial call that never ends is given up sooner. One that does end takes milliseconds."""
    monkeypatch.setattr("visualizer.homework.judging.shape_choice.TRIAL_SECONDS", 0.7)


def wait_for_child(window, condition, seconds=0.1):
    """As `window.wait_until`, but resting between frames, since the work is another process's."""

    def is_met():
        if condition():
            return True
        sleep(0.03)
        return False

    window.wait_until(is_met, seconds)
