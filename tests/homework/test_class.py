"""A class loses nothing."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.homework.children import wait_for_child
from tests.homework.test_check import returning
from tests.truth import ROOT


@pytest.fixture(autouse=True)
def folder():
    """A class with a right solution, a wrong one, and one in a language that is not run."""
    Path("class").mkdir()
    Path("class/a.py").write_text(returning("exact(x, y)"))
    Path("class/b.py").write_text(returning("4 if x == y == 1 else exact(x, y)"))
    Path("class/c.cpp").write_text("int main() {}")


def start():
    """Start checking the class in a process of its own."""
    command = [sys.executable, ROOT / "main.py", "check", "class", "--csv", "grades.csv"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


def test_what_cannot_be_checked_is_listed(run):
    status, out, _ = run("check", "class")
    assert status == 1 and "c.cpp: unchecked" in out and "1 of 3 hand-ins pass" in out


@pytest.mark.skipif(sys.platform == "win32", reason="Sends a signal.")
def test_an_interruption_keeps_the_finished_and_the_complete_sheet(run):
    run("check", "class", "--csv", "grades.csv")
    complete = Path("grades.csv").read_bytes()
    Path("class/z.py").write_text("while True: pass")
    with start() as process:
        heard = {process.stdout.readline().strip() for _ in range(7)}  # Before z.py is done.
        process.send_signal(signal.SIGTERM)
        assert "1 hand-in not checked" in process.stdout.read()
    assert process.returncode == 130 and "class/b.py: wrong" in heard
    partial = Path("grades-partial.csv").read_text(encoding="utf-8")
    assert '"wrong"' in partial and "This sheet is partial" in partial
    assert Path("grades.csv").read_bytes() == complete


def test_a_sheet_with_marks_typed_in_is_never_replaced(run):
    run("check", "class/a.py", "--csv", "grades.csv")
    marked = Path("grades.csv").read_bytes().rstrip() + b",7\r\n"
    Path("grades.csv").write_bytes(marked)
    status, out, message = run("check", "class/a.py", "--csv", "grades.csv")
    assert (status, out) == (2, "") and "--force" in message
    assert Path("grades.csv").read_bytes() == marked
    assert run("check", "class/a.py", "--csv", "grades.csv", "--force")[0] == 0
    assert Path("grades.csv").read_bytes() != marked


def test_marks_typed_in_during_the_check_are_kept(run):
    typing = f"open({str(Path('grades.csv').absolute())!r}, 'w').write('marks')"
    Path("class/a.py").write_text(returning("exact(x, y)", typing))
    assert "grades-new.csv" in run("check", "class/a.py", "--csv", "grades.csv")[1]
    assert (
        Path("grades.csv").read_text() == "marks" and b"pass" in Path("grades-new.csv").read_bytes()
    )


def test_a_closed_pipe_keeps_the_sheet_and_the_status():
    with start() as process:
        process.stdout.close()
    assert process.returncode == 1 and '"wrong"' in Path("grades.csv").read_text(encoding="utf-8")


def test_a_locked_sheet_is_noticed_first(run, monkeypatch):
    Path("grades.csv").touch()
    real_open = Path.open

    def locked(path, mode="r", *more, **named):
        if path.name == "grades.csv" and "+" in mode:
            raise PermissionError
        return real_open(path, mode, *more, **named)

    monkeypatch.setattr(Path, "open", locked)
    status, out, message = run("check", "class", "--csv", "grades.csv")
    assert (status, out) == (2, "") and "open in a spreadsheet" in message


def test_a_long_route_is_shortened(run):
    Path("far.py").write_text(returning("exact(x, y) + (x > 200)"))
    assert run("check", "far.py")[1].splitlines()[2].count("->") == 8


def test_a_large_class_scrolls(window):
    for number in range(40):
        Path(f"class/z{number:02}.cpp").touch()
    window.drop("class")
    assert "z39.cpp" not in window.texts
    for _ in range(12):
        window.wheel(window.board().center, -1)
    assert "z39.cpp" in window.texts and "a.py" not in window.texts


@pytest.mark.parametrize("is_dropped", [True, False])
def test_a_class_in_the_window(window, is_dropped):
    if is_dropped:
        window.drop("class")
    else:
        window.click("menu-teach", "check-class", "entry-class/", "accept")
    wait_for_child(window, lambda: "1 of 3 hand-ins pass" in window.text)
    assert {"a.py", "b.py", "c.cpp"} <= set(window.texts)
    window.click("case-2")
    wait_for_child(window, lambda: "compile it, and check the program" in window.text)
    window.click("leave", "case-1")
    wait_for_child(window, lambda: window.stage.runs)
    assert window.stage.scene.target == (1, 1) and "it returned 4" in window.text
    window.click("leave", "sheet", "accept")
    assert '"wrong"' in Path("class/grades.csv").read_text(encoding="utf-8")
