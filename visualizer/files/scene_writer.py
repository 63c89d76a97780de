"""Writes scenes and lessons, leaving out whatever is at its default."""

from pathlib import Path
from typing import Any

import tomlkit

from solver.board import KNIGHT, ORIGIN
from solver.errors import BadInput
from visualizer.files import lenient_toml, scene_reader
from visualizer.files.disk import write_text
from visualizer.files.scene_reader import MOST_MEGABYTES, SLIDE_LISTS, VERSION
from visualizer.files.text import read_text
from visualizer.model.scene import THE_END, Lesson, Scene, Show, Slide, Unit


def save_scene(path: Path, scene: Scene) -> None:
    _write(path, _dumps({"version": VERSION, **_scene_table(scene)}))


def save_lesson(path: Path, lesson: Lesson) -> None:
    slides = [_slide_text(slide, "slide") for slide in lesson.slides]
    _write(path, "\n".join([_dumps({"version": VERSION, "title": lesson.title}), *slides]))


def add_slide(path: Path, slide: Slide) -> int:
    """Append a slide to a lesson, or begin one. Return how many slides it then has."""
    if not path.exists():
        save_lesson(path, Lesson(path.stem[: scene_reader.LONGEST_TITLE], (slide,)))
        return 1
    lesson = scene_reader.read_file(path)
    text = read_text(path, MOST_MEGABYTES)
    keys = [key for key in lenient_toml.parse(text) if key.lower() in SLIDE_LISTS]
    if not isinstance(lesson, Lesson) or not keys:
        raise BadInput(f"{path.name} holds a single scene, not a lesson. Choose another name.")
    # Appending to the text keeps the author's comments and layout.
    _write(path, f"{text.rstrip()}\n\n{_slide_text(slide, keys[0])}")
    return len(lesson.slides) + 1


def _write(path: Path, text: str) -> None:
    try:
        scene_reader.read(text)  # Never save what would not open again.
    except BadInput as error:
        cause = f"{path.name} would not open again: {error}"
        raise BadInput(f"Nothing was saved, since {cause}") from None
    write_text(path, text)


def _slide_text(slide: Slide, list_key: str) -> str:
    words = {"title": slide.title, "text": slide.text}
    table = {**words, **_scene_table(slide.scene), "clicks": slide.clicks or None}
    return f"[[{list_key}]]\n{_dumps(table)}"


def _scene_table(scene: Scene) -> dict[str, Any]:
    board, rival = scene.board, scene.rival
    return {
        "target": scene.target,
        "start": None if scene.start == ORIGIN else scene.start,
        "algorithm": scene.method.algorithm,
        "prune": scene.method.prune and str(scene.method.prune),
        "margin": scene.method.margin,
        "compare": rival and rival.algorithm,
        "compare_prune": rival and rival.prune and str(rival.prune),
        "compare_margin": rival and rival.margin,
        "position": "end" if scene.position == THE_END else scene.position,
        "walk_back": scene.walk_back,
        "step": None if scene.step is Unit.HOP else scene.step.value,
        **{show.value: True for show in Show if show in scene.shown},
        "leaper": None if board.leaper == KNIGHT else board.leaper,
        "board": board.size,
        "blocked": sorted(board.blocked),
    }


def _dumps(table: dict[str, Any]) -> str:
    blocked = table.pop("blocked", [])
    text = tomlkit.dumps({key: value for key, value in table.items() if value is not None})
    if not blocked:
        return text
    # tomlkit would put every pad on one line, however many there are.
    pads = [f"[{x}, {y}]," for x, y in blocked]
    rows = "".join(f"  {' '.join(pads[first : first + 8])}\n" for first in range(0, len(pads), 8))
    return f"{text}blocked = [\n{rows}]\n"
