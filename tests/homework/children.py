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


@pytest.fixture
def brief_searches(monkeypatch):
    """An endless search is stopped sooner. Not for a test in which a slow search must finish."""
    # All three are imported before any is patched, or one would copy the patched value for good.
    from visualizer.homework.diagnosis import find_cause, observation
    from visualizer.homework.window import watching

    monkeypatch.setattr(find_cause, "QUICK_SECONDS", 0.05)
    for module in (find_cause, observation, watching):
        monkeypatch.setattr(module, "BUDGET", 3_000)


@pytest.fixture(autouse=True)
def quick_jvm(monkeypatch):
    """These JVMs live for a second, in which optimising and verifying code only add to the cost."""
    options = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
    options += " -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote"
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", options)


def wait_for_child(window, condition, seconds=0.1):
    """As `window.wait_until`, but resting between frames, since the work is another process's."""

    def is_met():
        if condition():
            return True
        sleep(0.03)
        return False

    window.wait_until(is_met, seconds)
