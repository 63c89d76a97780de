import compileall
import gc
import os

import pytest

from tests.truth import ROOT

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def pytest_configure(config):
    """Hundreds of processes start from this source, and none of them saves its bytecode."""
    if not hasattr(config, "workerinput"):
        for package in ("solver", "visualizer"):
            compileall.compile_dir(ROOT / package, quiet=1)


def pytest_sessionfinish():
    """As it ends, pytest collects garbage five times over, which takes seconds on this heap."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, and never sees the user's settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    monkeypatch.setattr(
        "visualizer.files.settings.user_config_path",
        lambda name, **_: tmp_path / ".config" / name,
    )
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    monkeypatch.setattr(
        "visualizer.files.outputs.user_cache_path", lambda name, **_: tmp_path / ".cache" / name
    )
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr("visualizer.files.error_log.user_log_path", lambda *_, **__: tmp_path)
    yield
    log = tmp_path / "errors.log"  # The window lives through an error. A test must not.
    assert not log.exists(), log.read_text(encoding="utf-8")


@pytest.fixture
def edits():
    """Ask for this, and a failing solution is tried with small edits, as it is for a user."""


@pytest.fixture
def methods():
    """Ask for this, and a check says how a solution searches, as it does for a user."""


@pytest.fixture(autouse=True)
def no_unasked_extras(request, monkeypatch):
    """Those two come after the verdict. They would double the time of hundreds of checks."""
    if "edits" not in request.fixturenames:
        monkeypatch.setattr("visualizer.homework.diagnosis.find_cause.FARTHEST_MENDED", -1)
    if "methods" not in request.fixturenames:
        monkeypatch.setattr("visualizer.homework.class_check.method_of", lambda *_: (None, ""))


@pytest.fixture
def window():
    from tests.driver import Driver

    driver = Driver()
    yield driver
    driver.close()


@pytest.fixture
def run(capsys):
    """The command line, in this process. Returns the status, the output and the errors."""
    from visualizer.cli import main

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
