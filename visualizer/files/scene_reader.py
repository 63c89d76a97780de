"""Reads scene and lesson files. The format is described in docs/files.md."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from solver.area import Pruning
from solver.board import KNIGHT, LEAPERS, MOST_BLOCKED, Board, Pad
from solver.errors import BadInput, known_name, quoted
from solver.method import Method
from solver.searches import SEARCHES
from visualizer.files import lenient_toml
from visualizer.files.numbers import read_number, read_pad, read_size
from visualizer.files.text import read_text
from visualizer.scene import (
    LONGEST_TEXT,
    LONGEST_TITLE,
    THE_END,
    Lesson,
    Position,
    Region,
    Scene,
    Slide,
    Unit,
    plain_values,
    switches,
)
from visualizer.words import one_paragraph, printable

VERSION = 1
FARTHEST_VIEW = 100_000
MOST_MEGABYTES = 5
MOST_SLIDES = 500
SLIDE_LISTS = ("slide", "slides", "scene", "scenes")

Table = dict[str, Any]


def read_file(path: Path) -> Scene | Lesson:
    try:
        return read(read_text(path, MOST_MEGABYTES), path.stem)
    except BadInput as error:
        raise BadInput(f"{path.name or path}: {error}") from None


def read(text: str, name: str = "Lesson") -> Scene | Lesson:
    table = lenient_toml.parse(text)
    _check_version(table)
    lists = [key for key in table if key.lower() in SLIDE_LISTS]
    if not lists and is_empty_lesson(table) and any(key.lower() == "title" for key in table):
        raise BadInput("This lesson has no slides yet. Add one with File › Add to a lesson.")
    if not lists:
        slide = _slide(_values(table, {**slide_keys(), "version": _whole, "slide": _slides}))
        has_words = slide.title or slide.text or slide.answer
        return Lesson(slide.title or name, (slide,)) if has_words else slide.scene
    if len(lists) > 1:
        first, second = map(quoted, lists[:2])
        raise BadInput(f"Spell every [[slide]] alike, not {first} and {second}.")
    if stray := [key for key in table if key.lower() in slide_keys() and key.lower() != "title"]:
        raise BadInput(f"In a lesson, {quoted(stray[0])} belongs under a [[slide]] line.")
    list_key = lists[0].lower()
    values = _values(table, {"version": _whole, "title": _title, list_key: _slides})
    slides = []
    for number, entry in enumerate(values[list_key], 1):
        try:
            _check_version(entry)
            slides.append(_slide(_values(entry, {**slide_keys(), "version": _whole})))
        except BadInput as error:
            raise BadInput(f"slide {number}: {error}") from None
    return Lesson(values.get("title") or name, tuple(slides))


def is_empty_lesson(table: Table) -> bool:
    return all(key.lower() in ("title", "version") for key in table)


def _check_version(table: Table) -> None:
    """Comes first, since a newer file may well have keys that are unknown here."""
    given = {key: value for key, value in table.items() if key.lower() == "version"}
    version = _values(given, {"version": _whole}).get("version", VERSION)
    if version > VERSION:
        raise BadInput(f"version {version} needs a newer Knight Hops; this one reads {VERSION}.")
    if version < 1:
        raise BadInput("version: The first version is 1.")


def _values(table: Table, readers: dict[str, Callable[[Any], Any]]) -> Table:
    values: Table = {}
    for spelling, value in table.items():
        key = known_name(spelling, readers, "key")
        if key in values:
            raise BadInput(f"The key '{key}' is given twice.")
        try:
            values[key] = readers[key](value)
        except BadInput as error:
            raise BadInput(f"{key}: {error}") from None
    return values


def _slide(values: Table) -> Slide:
    return Slide(
        title=values.get("title", ""),
        text=values.get("text", ""),
        scene=_scene(values),
        clicks=values.get("clicks", 0),
        answer=values.get("answer", ""),
        plays=values.get("plays", True),
        core=values.get("core", False),
    )


def _scene(values: Table) -> Scene:
    if "target" not in values:
        raise BadInput("The key 'target' is missing. Add a line such as: target = [5, 5]")
    if "walk_back" in values and values.setdefault("position", THE_END) != THE_END:
        raise BadInput('walk_back: The walk back comes last, so it needs position = "end".')
    algorithm = values.get("algorithm", "layers")
    rival = None
    if values.keys() & {"compare", "compare_prune", "compare_margin"}:
        rival = Method(
            algorithm=values.get("compare") or algorithm,
            prune=values.get("compare_prune"),
            margin=values.get("compare_margin"),
        )
    board = Board(
        leaper=values.get("leaper", KNIGHT),
        size=values.get("board"),
        blocked=values.get("blocked", frozenset()),
    )
    return Scene(
        board=board,
        method=Method(algorithm, prune=values.get("prune"), margin=values.get("margin")),
        rival=rival,
        shown=frozenset(name for name in switches() if values.get(name)),
        **{value.name: values[value.name] for value in plain_values() if value.name in values},
    )


def _whole(value: Any) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, int) and not isinstance(value, bool):
        if value.bit_length() > 4_000:
            raise BadInput("That number is too long.")
        return value
    return read_number(_shown(value))


def _shown(value: Any) -> str:
    return "[…]" if isinstance(value, list) else "{…}" if isinstance(value, dict) else str(value)


def _natural(value: Any) -> int:
    if (number := _whole(value)) < 0:
        raise BadInput("It cannot be negative.")
    return number


def _pad(value: Any) -> Pad:
    if isinstance(value, str):
        return read_pad(value, "value")
    if isinstance(value, dict) and sorted(key.lower() for key in value) == ["x", "y"]:
        value = [value[key] for key in sorted(value, key=str.lower)]
    if not isinstance(value, list) or len(value) != 2:
        raise BadInput("Give two whole numbers, such as [5, -3].")
    return _whole(value[0]), _whole(value[1])


def _size(value: Any) -> Pad:
    return read_size(value) if isinstance(value, str) else _pad(value)


def _leaper(value: Any) -> Pad:
    if isinstance(value, str) and value.strip().isalpha():
        return LEAPERS[known_name(value, LEAPERS, "leaper")]
    return _pad(value)


def _pads(value: Any) -> frozenset[Pad]:
    if not isinstance(value, list) or any(isinstance(pad, int) for pad in value):
        raise BadInput("Give a list of pads, such as [[1, 2], [2, 1]].")
    if len(value) > MOST_BLOCKED:
        raise BadInput(f"At most {MOST_BLOCKED:,} pads can be walls.")
    return frozenset(map(_pad, value))


def _name(names: Any, what: str) -> Callable[[Any], str]:
    return lambda value: known_name(value if isinstance(value, str) else _whole(value), names, what)


def _flag(value: Any) -> bool:
    word = value if isinstance(value, str | bool) else "?"
    return known_name(word, ("true", "false"), "value") == "true"


def _position(value: Any) -> int:
    if isinstance(value, str) and value.strip().isalpha():
        return 0 if known_name(value, ("start", "end"), "position") == "start" else THE_END
    return min(_natural(value), THE_END)


def _region(value: Any) -> Region:
    is_four = isinstance(value, list) and len(value) == 4
    if is_four and all(type(edge) in (int, float) and abs(edge) <= FARTHEST_VIEW for edge in value):
        left, right, bottom, top = value
        if left <= right and bottom <= top:
            return left, right, bottom, top
    raise BadInput("Give the left, right, bottom and top pads in view, such as [-3, 10, -3, 7].")


def _words(value: Any, longest: int) -> str:
    if not isinstance(value, str):
        raise BadInput("Put it in quotes.")
    words = one_paragraph(value[: 10 * longest])
    if len(" ".join(printable(words).split())) > longest:
        raise BadInput(f"It has over {longest} characters, more than a slide can show.")
    return words


def _title(value: Any) -> str:
    return _words(value, LONGEST_TITLE)


def _slides(value: Any) -> list[Table]:
    slides = [value] if isinstance(value, dict) else value
    if (
        not isinstance(slides, list)
        or not slides
        or not all(isinstance(one, dict) for one in slides)
    ):
        raise BadInput("Begin each slide with the line [[slide]].")
    if len(slides) > MOST_SLIDES:
        raise BadInput(f"A lesson can have at most {MOST_SLIDES} slides.")
    return slides


# How a scene's plain values are read, by their types.
READERS: dict[object, Callable[[Any], Any]] = {
    bool: _flag,
    int: _natural,
    int | None: _natural,
    Pad: _pad,
    Pad | None: _pad,
    Position | None: _position,
    Region | None: _region,
    Unit: lambda value: Unit(_name(list(Unit), "step size")(value)),
}


def slide_keys() -> dict[str, Callable[[Any], Any]]:
    """Every key of a slide, with the function that reads its value."""
    return {
        **{value.name: READERS[value.type] for value in plain_values()},
        "algorithm": _name(SEARCHES, "algorithm"),
        "prune": _name(list(Pruning), "pruning"),
        "margin": _natural,
        "leaper": _leaper,
        "board": _size,
        "blocked": _pads,
        "compare": _name(SEARCHES, "algorithm"),
        "compare_prune": _name(list(Pruning), "pruning"),
        "compare_margin": _natural,
        **dict.fromkeys(switches(), _flag),
        "title": _title,
        "text": lambda value: _words(value, LONGEST_TEXT),
        "answer": lambda value: _words(value, LONGEST_TEXT),
        "clicks": _natural,
        "plays": _flag,
        "core": _flag,
    }
