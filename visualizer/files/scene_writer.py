"""Writes scenes and lessons, leaving out whatever is at its default."""

from pathlib import Path
from typing import Any

import tomlkit

from solver.board import KNIGHT, ORIGIN
from solver.errors import BadInput
from visualizer.files import scene_reader
from visualizer.files.disk import write_text
from visualizer.files.scene_reader import VERSION
from visualizer.model.scene import THE_END, Lesson, Scene, Show, Slide, Unit


def save_scene(path: Path, scene: Scene) -> None:
    _write(path, dumps({"version": VERSION, **_scene_table(scene)}))


def save_lesson(path: Path, lesson: Lesson) -> None:
    slides = [f"[[slide]]\n{dumps(slide_table(slide))}" for slide in lesson.slides]
    _write(path, "\n".join([dumps({"version": VERSION, "title": lesson.title}), *slides]))


def _write(path: Path, text: str) -> None:
    checked(path, text)
    write_text(path, text)


def checked(path: Path, text: str) -> Scene | Lesson:
    """What `text` reads as. Never save what would not open again."""
    try:
        return scene_reader.read(text, path.stem)
    except BadInput as error:
        cause = f"{path.name} would not open again: {error}"
        raise BadInput(f"Nothing was saved, since {cause}") from None


def slide_table(slide: Slide) -> dict[str, Any]:
    """Every key. One that is at its default is None."""
    words = {"title": slide.title, "text": slide.text, "answer": slide.answer or None}
    pacing = {"clicks": slide.clicks or None, "plays": None if slide.plays else False}
    return {**words, **_scene_table(slide.scene), **pacing, "core": slide.core or None}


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
        **{show.value: show in scene.shown or None for show in Show},
        "view": scene.view,
        "leaper": None if board.leaper == KNIGHT else board.leaper,
        "board": board.size,
        "blocked": sorted(board.blocked) or None,
    }


def dumps(table: dict[str, Any]) -> str:
    table = {key: value for key, value in table.items() if value is not None}
    blocked = table.pop("blocked", [])
    text = tomlkit.dumps(table)
    if not blocked:
        return text
    # tomlkit would put every pad on one line, however many there are.
    pads = [f"[{x}, {y}]," for x, y in blocked]
    rows = "".join(f"  {' '.join(pads[first : first + 8])}\n" for first in range(0, len(pads), 8))
    return f"{text}blocked = [\n{rows}]\n"
