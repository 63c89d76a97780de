"""The architecture, as contracts on the source."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from itertools import takewhile
from pathlib import Path

import solver
from tests.truth import ROOT

# Each part may import itself and those after it.
LAYERS = [
    "main",
    "visualizer.homework",
    "visualizer.homework.diagnosis",
    "visualizer.homework.judging",
    "visualizer.homework.languages",
    "visualizer.homework.handins",
    "visualizer.course",
    "visualizer.cli",
    "visualizer.export",
    "visualizer.ui.app",
    "visualizer.ui.input",
    "visualizer.ui",
    "visualizer.ui.kit",
    "visualizer.session.actions",
    "visualizer.session",
    "visualizer.replay.stage",
    "visualizer.replay.explainers",
    "visualizer.replay.recording",
    "visualizer.replay",
    "visualizer.files",
    "visualizer.controls",
    "visualizer",
    "assets",
    "solver",
]
ADD_ONS = ("visualizer.course", "visualizer.homework")
ROOMS = ("visualizer.replay", "visualizer.course", "visualizer.session")
# Drawing is given a view. It cannot reach those who own the state.
OWNERS = (
    "visualizer.session.actions",
    "visualizer.session.session",
    "visualizer.session.board_editor",
    "visualizer.session.projector",
    "visualizer.replay.stage.stage",
    "visualizer.replay.stage.playback",
    "visualizer.controls.popups",
    "visualizer.session.activity",
)
FORBIDDEN = {
    "visualizer.ui": OWNERS,
    "visualizer.ui.kit": (*ROOMS, "visualizer.files", "solver"),
}

PATHS = [
    ROOT / "main.py",
    *(path for top in ("solver", "visualizer", "assets") for path in (ROOT / top).rglob("*.py")),
]
TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text(encoding="utf-8")
    )
    for path in PATHS
    if path.parent.name != "solutions"
}


def nodes(module, *kinds):
    return [node for node in ast.walk(TREES[module]) if isinstance(node, kinds)]


def imports(module):
    """Those within functions too."""
    found = {alias.name for node in nodes(module, ast.Import) for alias in node.names}
    for node in nodes(module, ast.ImportFrom):
        names = (f"{node.module}.{alias.name}" for alias in node.names)
        found |= {name if name in TREES else node.module for name in names}
    return found


IMPORTS = {module: imports(module) for module in TREES}
OWN = [(module, name) for module in TREES for name in IMPORTS[module] if name in TREES]


def layer_of(module):
    return max((layer for layer in LAYERS if f"{module}.".startswith(f"{layer}.")), key=len)


def test_imports_run_one_way():
    assert len(OWN) > 500
    assert [
        pair for pair in OWN if LAYERS.index(layer_of(pair[0])) > LAYERS.index(layer_of(pair[1]))
    ] == []
    assert [
        (module, name)
        for module, name in OWN
        if name.startswith(FORBIDDEN.get(layer_of(module), ()))
    ] == []


def test_there_are_no_circles():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= set(TREES)  # A circle raises.


def test_folders_form_no_circles():
    """Within each folder, among the files and folders that it holds."""
    graph = {}
    for module, name in OWN:
        one, other = module.split("."), name.split(".")
        depth = (
            len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))) + 1
        )
        if depth <= min(len(one), len(other)):
            graph.setdefault(tuple(one[:depth]), set()).add(tuple(other[:depth]))
    assert ("visualizer", "files") in graph["visualizer", "session"]
    TopologicalSorter(graph).prepare()  # A circle raises.


def test_libraries_stay_in_their_places():
    foreign = {
        (module, name.partition(".")[0])
        for module in TREES
        for name in IMPORTS[module]
        if name not in TREES
    }
    foreign = {(module, name) for module, name in foreign if name not in sys.stdlib_module_names}
    assert [
        pair
        for pair in foreign
        if pair[0].startswith(("solver", "visualizer.homework.languages.child"))
    ] == []
    assert {module.split(".")[1] for module, name in foreign if name == "pygame"} == {
        "ui",
        "export",
    }


def test_only_its_owner_assigns_a_piece_of_state():
    def assigned(prefixes, by_self):
        return {
            (module, node.attr)
            for module in TREES
            if module.startswith(prefixes)
            for node in nodes(module, ast.Attribute)
            if isinstance(node.ctx, ast.Store) and (ast.unparse(node.value) == "self") == by_self
        }

    state = {name for _, name in assigned((*ROOMS, "visualizer.controls"), True)}
    assert {"scene", "position", "storm_cost", "dialog"} <= state
    state -= {"x", "y", "right", "title", "path", "pad"}  # Boxes, windows and sys have these too.
    assert [pair for pair in assigned("visualizer", False) if pair[1] in state] == []


def test_only_explainers_ask_for_the_kind_of_frontier_and_the_core_never_for_that_of_an_activity():
    asking = {
        module
        for module in TREES
        for node in nodes(module, ast.Attribute)
        if ast.unparse(node.value) == "Frontier"
    }
    assert {module for module in asking if module.startswith("visualizer")} == {
        "visualizer.replay.explainers",
    }
    core = [module for module in TREES if not module.startswith(ADD_ONS)]
    calls = [ast.unparse(node) for module in core for node in nodes(module, ast.Call)]
    assert [
        call
        for call in calls
        if call.startswith(("isinstance(", "hasattr(", "type(")) and "activity" in call
    ] == []


def test_an_if_is_written_as_an_if():
    def is_squeezed(node):
        if isinstance(node, ast.Call):
            return isinstance(node.func, ast.IfExp)
        sides = (ast.unparse(side) for side in (node.left, node.right))
        return isinstance(node.op, ast.Mult) and any(side.startswith("bool(") for side in sides)

    assert is_squeezed(ast.parse("text * bool(x)").body[0].value)
    found = (node for module in TREES for node in nodes(module, ast.BinOp, ast.Call))
    assert [ast.unparse(node) for node in found if is_squeezed(node)] == []


def test_no_two_classes_share_a_name():
    names = Counter(node.name for module in TREES for node in nodes(module, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_public_api():
    assert solver.__all__ == ["Answer", "min_knight_moves", "shortest_route", "solve"]


def test_drawing_never_learns_that_a_question_is_open():
    names = {
        getattr(node, "attr", None) or getattr(node, "id", None)
        for module in TREES
        if module.startswith("visualizer.ui") and layer_of(module) != "visualizer.ui.app"
        for node in nodes(module, ast.Attribute, ast.Name)
    }
    assert "pictures" in names and not names & {"Hidden", "hides_answer", "hides_clues"}


def test_a_click_finds_its_route_without_the_add_ons():
    left_out = shutil.ignore_patterns("course", "homework", "__pycache__", "lessons", "solutions")
    for folder in ("solver", "visualizer", "assets"):
        shutil.copytree(ROOT / folder, folder, ignore=left_out)
    shutil.copy(ROOT / "tests" / "driver.py", "driver.py")
    listing = Path("visualizer/add_ons.py")
    listing.write_text(listing.read_text().replace('["course", "homework"]', "[]"))
    code = """
from driver import Driver
from visualizer.cli import main
window = Driver()
for menu in ("file", "view", "board"):
    window.click(f"menu-{menu}")
window.press("Esc", "F1", "Esc")
window.click_pad((3, 3))
window.press("End")
print(window.title, "Lessons" in window.texts, main(["solve", "1", "2"]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.endswith("Knight Hops - (3, 3): 2 hops False 0\n"), done.stderr


def test_the_first_frame_loads_no_recording_no_lesson_and_no_checker():
    code = """
import gc, os, sys
gc.freeze = lambda: (print(*sys.modules, flush=True), os._exit(0))  # Just after the first frame.
from visualizer.cli import main
main([])
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)
    loaded = done.stdout.split()
    assert "visualizer.ui.board.pane" in loaded
    assert "RuntimeWarning" not in done.stderr  # pygame warns if it misses a module that it needs.
    late = (
        *("argparse", "tomllib", "PIL", "networkx"),
        *("visualizer.replay.explainers", "visualizer.replay.recording.trace"),
        *("visualizer.course.lessons", "visualizer.homework.handins", "visualizer.ui.graph"),
    )
    assert [name for name in loaded if name.startswith(late)] == []


def test_every_function_that_is_named_in_a_string_exists():
    names = {
        node.value
        for module in TREES
        for node in nodes(module, ast.Constant)
        if isinstance(node.value, str) and re.fullmatch(r"[a-z_]+(\.[a-z_]+)+:[a-z_]+", node.value)
    }
    assert {"cli.answers:solve", "course.starting:continue_course"} <= names
    for module, function in (name.split(":") for name in names):
        assert function in {node.name for node in nodes(f"visualizer.{module}", ast.FunctionDef)}
