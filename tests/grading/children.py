"""Keeps down the cost of child processes, of which these tests start hundreds."""

import compileall
import shutil
from time import sleep

import pytest

from tests.truth import ROOT


@pytest.fixture(autouse=True)
def compiled_child(tmp_path_factory, monkeypatch):
    """Children start from a compiled copy, as installed ones do. They save no bytecode themselves."""
    copy = tmp_path_factory.getbasetemp() / "compiled"
    if not copy.exists():
        for package in ("solver", "visualizer/grading"):
            shutil.copytree(ROOT / package, copy / package)
        shutil.copy(ROOT / "visualizer" / "__init__.py", copy / "visualizer")
        compileall.compile_dir(copy, quiet=1)
    monkeypatch.setattr(
        "visualizer.grading.languages.python.CHILD", copy / "visualizer/grading/languages/child"
    )


@pytest.fixture
def brief_evidence(monkeypatch):
    """After a failure, further targets are tried for a moment, and not for seconds."""
    monkeypatch.setattr("visualizer.grading.judging.checker.EVIDENCE_SECONDS", 0.3)


def wait_for_child(window, condition, seconds=0.1):
    """As `window.wait_until`, but resting between frames, since the work is another process's."""

    def is_met():
        if condition():
            return True
        sleep(0.02)
        return False

    window.wait_until(is_met, seconds)
