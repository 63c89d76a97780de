"""Imports run one way: ui -> model -> solver -> the standard library."""

import ast
import sys

import pytest

import solver
from tests.truth import ROOT

MAY_IMPORT = {
    "solver": ("solver",),
    "visualizer/model": (
        "visualizer.model",
        "solver",
        "assets",
        "numpy",
        "platformdirs",
        "tomlkit",
    ),
    "visualizer/ui": ("visualizer.ui", "visualizer.model", "solver", "assets", "numpy", "pygame"),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_one_way(folder):
    found = {(path.name, name) for path in (ROOT / folder).rglob("*.py") for name in imports(path)}
    foreign = {
        (file, name)
        for file, name in found
        if name.partition(".")[0] not in sys.stdlib_module_names
    }
    assert foreign
    assert [(file, name) for file, name in foreign if not name.startswith(MAY_IMPORT[folder])] == []


def test_the_public_api():
    assert solver.__all__ == ["Answer", "min_knight_moves", "shortest_route", "solve"]
