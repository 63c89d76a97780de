"""Finds lessons: the built-in course, and users' own files."""

import os
from collections.abc import Collection, Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

from solver.errors import BadInput, known_name
from visualizer.course import LESSON_FILES
from visualizer.files.document import Document
from visualizer.files.scene_reader import read_document
from visualizer.scene import Lesson, Slide

CORE_NAME = "core"
CORE_TITLE = "The core lecture"


@cache
def course() -> dict[str, Lesson]:
    return {
        name: read_lesson(path)._replace(name=name, number=number)
        for number, (name, path) in enumerate(LESSON_FILES.items(), 1)
    }


def core_of(lessons: Iterable[Lesson]) -> list[Lesson]:
    """Return the core slides in order. Consecutive slides of one lesson form one `Lesson`."""
    marked = [(lesson, slide) for lesson in lessons for slide in lesson.slides if slide.core]
    if not marked:
        raise BadInput("No slide here is marked with core = true.")
    marked.sort(key=lambda pair: pair[1].core)
    return [
        lesson._replace(slides=tuple(slide for _, slide in run))
        for lesson, run in groupby(marked, key=lambda pair: pair[0])
    ]


def core_as_one_lesson(core: Iterable[Lesson]) -> Lesson:
    slides = tuple(slide._replace(core=1) for lesson in core for slide in lesson.slides)
    return Lesson(title=CORE_TITLE, slides=slides, name=CORE_NAME)


def lessons_of_course(is_core: bool) -> list[Lesson]:
    lessons = list(course().values())
    return core_of(lessons) if is_core else lessons


def name_among(names: Collection[str], name: str, what: str) -> str:
    """Return the one of `names` that the user typed. A lesson can also be given by its number."""
    for lesson in course().values():
        if name.strip() == str(lesson.number):
            return lesson.name
    return known_name(name, names, what)


def read_lesson(path: Path) -> Lesson:
    """Read a lesson file. A scene file becomes a lesson of one slide."""
    return as_lesson(read_document(path))


def as_lesson(document: Document) -> Lesson:
    document.require_within_reach()
    if isinstance(document.content, Lesson):
        return document.content
    return Lesson(document.path.stem, slides=(Slide(title="", text="", scene=document.content),))


def is_file(name: str) -> bool:
    for lesson in course().values():
        if name.lower() in (lesson.name, str(lesson.number)):
            return False
    return os.path.isfile(name) or "." in name
