"""Finds lessons: the built-in course, and users' own files."""

import os
from functools import cache
from pathlib import Path

import assets
from solver.errors import BadInput, known_name
from visualizer.model.scene import Lesson, Scene, Slide


@cache
def course() -> dict[str, Lesson]:
    """The built-in lessons in order, by name. `03-near.toml` is named `near`."""
    paths = sorted((assets.FOLDER / "lessons").glob("*.toml"))
    return {path.stem.partition("-")[2]: read_lesson(path) for path in paths}


def read_lesson(path: Path) -> Lesson:
    from visualizer.files.scene_reader import read_file  # Kept out of start-up.

    return as_lesson(read_file(path), path)


def as_lesson(content: Scene | Lesson, path: Path) -> Lesson:
    if isinstance(content, Scene):
        content = Lesson(path.stem, (Slide("", "", content),))
    for number, slide in enumerate(content.slides, 1):
        try:
            slide.scene.require_within_reach()
        except BadInput as error:
            raise BadInput(f"{path.name}: slide {number}: {error}") from None
    return content


def find_lesson(name: str) -> tuple[list[Lesson], int]:
    """The lessons to play and the first to show, for a built-in name, its number or a file."""
    names, lessons = list(course()), list(course().values())
    if name in (str(number + 1) for number in range(len(names))):
        return lessons, int(name) - 1
    if name.lower() not in names and (os.path.isfile(name) or "." in name):
        return [read_lesson(Path(name))], 0
    return lessons, names.index(known_name(name, names, "lesson"))
