"""Finds lessons: the built-in course, and users' own files."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import assets
from solver.errors import BadInput, known_name
from visualizer.scene import Lesson, Scene, Slide


@cache
def course() -> dict[str, Lesson]:
    """The built-in lessons in order, by name. `03-near.toml` is named `near`."""
    paths = sorted((assets.FOLDER / "lessons").glob("*.toml"))
    named = ((path.stem.partition("-")[2], read_lesson(path)) for path in paths)
    return {name: one._replace(name=name, number=n) for n, (name, one) in enumerate(named, 1)}


def core_of(lessons: Iterable[Lesson]) -> list[Lesson]:
    """The short path: only the slides that are marked as core."""
    cut = (
        one._replace(slides=tuple(slide for slide in one.slides if slide.core)) for one in lessons
    )
    if not (kept := [lesson for lesson in cut if lesson.slides]):
        raise BadInput("No slide here is marked with core = true.")
    return kept


def lesson_name(name: str, what: str = "lesson") -> str:
    """That of a built-in lesson, from its name or its number."""
    numbered = {str(lesson.number): own for own, lesson in course().items()}
    return numbered.get(name.strip()) or known_name(name, course(), what)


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


def is_file(name: str) -> bool:
    """Whether `name` is meant as a file, and not as a built-in lesson's name or number."""
    is_built_in = any(name.lower() in (one.name, str(one.number)) for one in course().values())
    return not is_built_in and (os.path.isfile(name) or "." in name)
