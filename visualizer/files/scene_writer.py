"""Writes scenes and lessons, leaving out whatever is at its default."""

from contextlib import suppress
from pathlib import Path

from solver.board import KNIGHT, ORIGIN
from solver.errors import BadInput
from visualizer.files import lenient_toml, scene_reader
from visualizer.files.disk import rewrite_text
from visualizer.files.key_editing import Table, change_keys, dumps
from visualizer.files.scene_reader import MOST_MEGABYTES, VERSION
from visualizer.files.text import read_text
from visualizer.model.scene import THE_END, Lesson, Scene, Show, Slide, Unit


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
