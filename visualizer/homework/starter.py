"""The file in which a learner writes their own search."""

import os
from functools import cache
from itertools import count
from pathlib import Path

import assets
from solver.errors import BadInput
from visualizer.files.disk import write_text


@cache
def text() -> str:
    return (assets.FOLDER / "starter.py").read_text(encoding="utf-8")


def free_name(folder: Path) -> Path:
    path = folder / "my_search.py"
    numbers = count(2)
    while os.path.lexists(path):
        path = folder / f"my_search_{next(numbers)}.py"
    return path


def write(path: Path) -> None:
    if path.suffix.lower() != ".py":
        raise BadInput(f"The name of a starter file must end in .py, which {path.name} does not.")
    if os.path.lexists(path):
        raise BadInput(f"{path} already exists, and is never replaced. Choose another name.")
    write_text(path, text())
