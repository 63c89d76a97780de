"""The examples in the docs are run as they are written."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

from solver import solve
from solver.searches import CORRECT, SEARCHES
from tests.truth import ROOT
from visualizer import scene
from visualizer.files.scene_reader import read, slide_keys
from visualizer.session.actions import table

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def blocks(language):
    found = re.findall(rf"^```{language}\n(.*?)^```", TEXT, re.MULTILINE | re.DOTALL)
    assert found
    return found


TRANSCRIPTS = [
    one.split("\n", 1) for block in blocks("console") for one in block.split("$ knight-hops ")[1:]
]
COMMANDS = [
    line for block in blocks("sh") for line in block.splitlines() if line.startswith("knight-hops")
]


@pytest.fixture(autouse=True)
def example_files():
    shutil.copytree(ROOT / "assets" / "solutions", "assets/solutions")
    Path("roads.csv").write_text(blocks("csv")[0])


@pytest.mark.parametrize(
    ("command", "output"), TRANSCRIPTS, ids=[command for command, _ in TRANSCRIPTS]
)
def test_transcripts(edits, methods, run, monkeypatch, command, output):
    documented = [search for search in CORRECT if f"`{search.name}`" in TEXT]
    monkeypatch.setattr("visualizer.cli.answers.CORRECT", documented)
    assert run(*shlex.split(command))[1].replace("\\", "/") == output


@pytest.mark.parametrize("command", COMMANDS)
def test_commands(run, monkeypatch, command):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr("visualizer.ui.app.sleep", interrupt)
    arguments = shlex.split(command)[1:]
    assert run(*arguments)[0] == (
        0 if "-o" in arguments else {"check": 1, "starter": 0}.get(arguments[0], 130)
    )


def test_python_sessions():
    result = doctest.testfile(
        str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted and not result.failed


def test_files():
    example, lesson, graph = map(read, blocks("toml"))
    assert (example.target, len(lesson.slides)) == ((4, 2), 2)
    assert graph.board.names == ("A", "B", "C", "D")
    assert [key for key in slide_keys() if f"`{key}`" not in TEXT] == []


def test_adding_a_search(window, monkeypatch):
    module = {}
    exec(blocks("python")[0], module)
    monkeypatch.setitem(SEARCHES, "early-queue", module["SEARCH"])
    assert solve(5, 5, algorithm="early-queue").hops == 4
    Path("scene.toml").write_text('target = [5, 5]\nalgorithm = "early-queue"\nposition = "end"')
    window.drop("scene.toml")
    assert "Early queue" in window.texts and window.counter("hops") == 4


def test_adding_a_side_panel(window, monkeypatch):
    _, source, row = blocks("python")[:3]
    module = ModuleType("visualizer.ui.side.latest")
    exec(source, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    panels = list(scene.PANELS)
    added = eval(row.strip(" ,\n"), vars(scene))
    monkeypatch.setattr(
        table, "WINDOW", [*table.WINDOW, table._switch(added.name, added.label, *added.keys)]
    )
    scene.PANELS[5:] = [added]
    try:
        window.open(target=(5, 5), position=4)
        window.resize((900, 600))
        for _ in range(2):
            window.choose("large")
            assert window.control("tab-5").right < 900
        window.click("tab-5")
        assert "The latest pad is (2, 1)." in window.texts
        window.press("Ctrl+S")
        window.enter("saved")
        window.press("J")
        assert "The latest pad is (2, 1)." not in window.texts
        window.drop("saved.toml")
        window.settle()
        assert "The latest pad is (2, 1)." in window.texts
    finally:
        scene.PANELS[:] = panels


def test_adding_a_value_to_a_scene():
    for package in ("solver", "visualizer"):
        shutil.copytree(ROOT / package, package, ignore=shutil.ignore_patterns("__pycache__"))
    path, last = Path("visualizer/scene.py"), "    def __post_init__"
    line = blocks("python")[3].strip()
    path.write_text(path.read_text("utf-8").replace(last, f"    {line}\n{last}"), "utf-8")
    program = """
from pathlib import Path
from visualizer.files.scene_reader import read_file
from visualizer.files.scene_writer import save_scene
from visualizer.scene import Scene
save_scene(Path("lit.toml"), Scene((1, 2), lit_layer=0))
scene = read_file(Path("lit.toml"))
print(scene.lit_layer, scene.opened().lit_layer, scene.rewound().lit_layer)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == [
        "0",
        "0",
        "None",
    ]


def test_links():
    for page in PAGES:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), link


def test_the_path_of_a_click_names_functions_that_a_click_really_calls(window):
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| \d+ \| `(\S+)` \| (.*?) \|", page)
    named = {(path, name) for path, names in rows for name in re.findall(r"`(\w+)`", names)}
    called = set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        window.click_pad((3, 3))
        window.wait_until(lambda: window.playback.at_end, seconds=0.5)
    finally:
        sys.setprofile(None)
    ours = {(Path(code.co_filename), code.co_name) for code in called}
    assert len(rows) == 12
    assert [(path, name) for path, name in named if (ROOT / path, name) not in ours] == []
