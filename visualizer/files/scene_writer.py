"""Writes scenes and lessons, leaving out whatever is at its default."""

from contextlib import suppress
from enum import Enum
from pathlib import Path

from solver.board import KNIGHT, Board
from solver.errors import BadInput
from solver.named_graph import NamedGraph
from visualizer.files import lenient_toml, scene_reader
from visualizer.files.disk import encoded_like, write_bytes
from visualizer.files.document import Document
from visualizer.files.graph_table import table_of
from visualizer.files.key_editing import change_keys, dumps
from visualizer.files.lenient_toml import Table
from visualizer.files.scene_reader import GRID_KEYS, MOST_MEGABYTES, VERSION
from visualizer.files.text import error_prefix, read_bytes, read_text
from visualizer.scene import THE_END, Highlight, Lesson, Scene, Slide, plain_values, switches


def is_changed_elsewhere(document: Document) -> bool:
    """Whether the file no longer holds the scene or the slides of `document`.

    New comments, a new layout and a lesson's new title do not count, since saving keeps them.
    """
    try:
        text = read_text(document.path, MOST_MEGABYTES)
        if text == document.text:
            return False  # Parsing a large file again would double the time to open it.
        now = scene_reader.read(text, document.path.stem)
    except BadInput:
        return True
    if isinstance(now, Lesson) and isinstance(document.content, Lesson):
        return now.slides != document.content.slides
    return now != document.content


def save_scene(path: Path, scene: Scene) -> Document:
    """Write `scene` to `path`. If a scene is there already, change only the keys that differ."""
    text = dumps({"version": VERSION, **_scene_table(scene)})
    with suppress(BadInput):  # There is no such file, or it holds no text.
        text = _edited(read_text(path, MOST_MEGABYTES), scene, text)
    return write_checked(path, text)


def _edited(before: str, scene: Scene, new_text: str) -> str:
    """The text `before`, changed to hold `scene`. `new_text` is what a new file would hold."""
    with suppress(BadInput):
        old = scene_reader.read(before)
        if not isinstance(old, Scene):
            return new_text
        block = list(lenient_toml.statements(before.removesuffix("\n") + "\n"))
        change_keys(block, _scene_table(old), _scene_table(scene))
        text = "".join(block)
        if scene_reader.read(text) == scene_reader.read(new_text):
            return text
    # The old text cannot be edited safely, so only its comments are kept.
    return "\n".join([*lenient_toml.comments(before), new_text])


def save_lesson(path: Path, lesson: Lesson) -> Document:
    return write_checked(path, lesson_text(lesson))


def lesson_text(lesson: Lesson) -> str:
    head = dumps({"version": VERSION, "title": lesson.title})
    slides = [f"[[slide]]\n{dumps(slide_table(slide))}" for slide in lesson.slides]
    return "\n".join([head, *slides])


def write_checked(path: Path, text: str) -> Document:
    """Write `text` to `path` as UTF-8, unless it would not open again."""
    content = read_back(path, text)
    before = b""
    with suppress(BadInput):  # There is no such file.
        before = read_bytes(path, MOST_MEGABYTES)
    write_bytes(path, encoded_like(before, text))
    return Document(path=path.absolute(), text=text, content=content)


def read_back(path: Path, text: str) -> Scene | Lesson:
    """Read `text` before it is saved to `path`. Raise BadInput if it would not open again."""
    with error_prefix(f"Nothing was saved, since {path.name} would not open again: "):
        return scene_reader.read(text, path.stem)


def slide_table(slide: Slide) -> Table:
    """Every key of a slide, in the order of a file. A key that is to be left out holds None."""
    return {
        "title": slide.title,
        "text": slide.text,
        "answer": slide.answer or None,
        **_scene_table(slide.scene),
        "clicks": _file_value(slide.clicks) or None,
        "plays": None if slide.plays else False,
        "core": True if slide.core == 1 else slide.core or None,
        "table": slide.table or None,
        "quiet": slide.quiet or None,
        "points_at": _highlight_value(slide.points_at, slide.scene.board),
        "answer_points_at": _highlight_value(slide.answer_points_at, slide.scene.board),
    }


def _highlight_value(highlight: Highlight | None, board: Board) -> object:
    if highlight is None:
        return None
    if highlight.pads:
        return [board.name_of(pad) if board.is_graph else pad for pad in highlight.pads]
    if highlight.word:
        return f"code {highlight.word}"
    if highlight.layer is not None:
        return f"layer {highlight.layer}"
    return "frontier" if highlight.is_frontier else "route"


def _scene_table(scene: Scene) -> Table:
    """Every key of a scene, in the order of a file. A key that is to be left out holds None."""
    table: Table = {}
    for declared in plain_values():
        value = getattr(scene, declared.name)
        table[declared.name] = None if value == declared.default else _file_value(value)
    table["algorithm"] = scene.method.algorithm
    table["prune"] = _file_value(scene.method.prune)
    table["margin"] = scene.method.margin
    table["compare"] = table["compare_prune"] = table["compare_margin"] = None
    if scene.rival:
        table["compare"] = scene.rival.algorithm
        table["compare_prune"] = _file_value(scene.rival.prune)
        table["compare_margin"] = scene.rival.margin
    for name in switches():
        table[name] = True if name in scene.shown else None
    table["graph"] = None
    if isinstance(scene.board, NamedGraph):
        name_of = scene.board.name_of
        table["start"] = name_of(scene.start)
        table["target"] = name_of(scene.target) if scene.target else None
        return table | dict.fromkeys(GRID_KEYS) | {"graph": table_of(scene.board)}
    table["leaper"] = None if scene.board.leaper == KNIGHT else scene.board.leaper
    table["board"] = scene.board.size
    table["blocked"] = sorted(scene.board.blocked) or None
    table["costs"] = sorted((x, y, cost) for (x, y), cost in scene.board.storms) or None
    return table


def _file_value(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    return "end" if value == THE_END else value
