"""Writes scenes and lessons, leaving out whatever is at its default."""

from contextlib import suppress
from enum import Enum
from pathlib import Path

from solver.board import KNIGHT
from solver.errors import BadInput
from visualizer.files import lenient_toml, scene_reader
from visualizer.files.disk import rewrite_text
from visualizer.files.key_editing import Table, change_keys, dumps
from visualizer.files.scene_reader import MOST_MEGABYTES, VERSION
from visualizer.files.text import read_text
from visualizer.scene import THE_END, Lesson, Scene, Slide, plain_values, switches


def save_scene(path: Path, scene: Scene) -> None:
    """Over another scene, only the keys that differ are changed."""
    text = dumps({"version": VERSION, **_scene_table(scene)})
    with suppress(BadInput):  # There is no such file, or it holds no text.
        text = _edited(read_text(path, MOST_MEGABYTES), scene, text)
    write_checked(path, text)


def _edited(before: str, scene: Scene, afresh: str) -> str:
    with suppress(BadInput):
        if not isinstance(old := scene_reader.read(before), Scene):
            return afresh
        block = list(lenient_toml.statements(before.removesuffix("\n") + "\n"))
        change_keys(block, _scene_table(old), _scene_table(scene))
        if scene_reader.read(text := "".join(block)) == scene_reader.read(afresh):
            return text
    # It has a mistake, or spells a key in some rare way, such as `target.x`.
    return "\n".join([*lenient_toml.comments(before), afresh])


def save_lesson(path: Path, lesson: Lesson) -> None:
    slides = [f"[[slide]]\n{dumps(slide_table(slide))}" for slide in lesson.slides]
    write_checked(path, "\n".join([dumps({"version": VERSION, "title": lesson.title}), *slides]))


def write_checked(path: Path, text: str) -> None:
    checked(path, text)
    rewrite_text(path, text)


def checked(path: Path, text: str) -> Scene | Lesson:
    """What `text` reads as. Never save what would not open again."""
    try:
        return scene_reader.read(text, path.stem)
    except BadInput as error:
        cause = f"{path.name} would not open again: {error}"
        raise BadInput(f"Nothing was saved, since {cause}") from None


def slide_table(slide: Slide) -> Table:
    """Every key. One that is at its default is None."""
    words = {"title": slide.title, "text": slide.text, "answer": slide.answer or None}
    pacing = {"clicks": slide.clicks or None, "plays": None if slide.plays else False}
    return {**words, **_scene_table(slide.scene), **pacing, "core": slide.core or None}


def _scene_table(scene: Scene) -> Table:
    table: Table = {}
    for declared in plain_values():
        value = getattr(scene, declared.name)
        table[declared.name] = None if value == declared.default else _spelt(value)
    table["algorithm"] = scene.method.algorithm
    table["prune"] = _spelt(scene.method.prune)
    table["margin"] = scene.method.margin
    table["compare"] = table["compare_prune"] = table["compare_margin"] = None
    if scene.rival:
        table["compare"] = scene.rival.algorithm
        table["compare_prune"] = _spelt(scene.rival.prune)
        table["compare_margin"] = scene.rival.margin
    for name in switches():
        table[name] = True if name in scene.shown else None
    table["leaper"] = None if scene.board.leaper == KNIGHT else scene.board.leaper
    table["board"] = scene.board.size
    table["blocked"] = sorted(scene.board.blocked) or None
    return table


def _spelt(value: object) -> object:
    """A value as a file has it."""
    if isinstance(value, Enum):
        return value.value
    return "end" if value == THE_END else value
