"""Reads scene and lesson files. The format is described in docs/files.md."""

import re
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

from solver.area import Pruning
from solver.board import KNIGHT, LEAPERS, MOST_BLOCKED, Board, Pad
from solver.errors import BadInput, known_name, quoted
from solver.method import OTHER_NAMES, Method
from solver.named_graph import NamedGraph
from solver.searches import SEARCHES
from visualizer.files import lenient_toml
from visualizer.files.document import Document
from visualizer.files.graph_table import read_graph, read_name
from visualizer.files.lenient_toml import Table
from visualizer.files.numbers import read_number, read_pad, read_size
from visualizer.files.text import error_prefix, read_text
from visualizer.scene import (
    LONGEST_TEXT,
    LONGEST_TITLE,
    THE_END,
    Cells,
    Highlight,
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
# The limits of a slide's table.
MOST_ROWS = 8
MOST_COLUMNS = 3
LONGEST_CELL = 40  # Characters.
MOST_BITS = 4_000  # The limit for an integer. It is a little more than the user can type.
SLIDE_LISTS = ("slide", "slides", "scene", "scenes")  # What a file may call its list of slides.
GRID_KEYS = ("leaper", "board", "blocked", "costs")
HIGHLIGHT_KEYS = ("points_at", "answer_points_at")
MOST_HIGHLIGHTED = 200  # Pads.
GRAPH_UNITS = {"edge": Unit.HOP, "vertex": Unit.PAD}

ValueReader = Callable[[Any], Any]  # Turns a value from a file into ours, or raises BadInput.


def is_scene_file(path: Path) -> bool:
    if path.suffix.lower() == ".toml":
        return True
    try:
        text = read_text(path, MOST_MEGABYTES)
    except BadInput:
        return False
    typical_line = r"(?im)^[ \t]*((target|board) *=|graph\.\w+ *=|\[graph]|\[\[slide]])"
    return bool(re.search(typical_line, text))


def read_document(path: Path) -> Document:
    """Read a scene file or a lesson file. Any message begins with the file's name."""
    with error_prefix(f"{path.name or path}: "):
        text = read_text(path, MOST_MEGABYTES)
        content = read(text, path.stem)
    return Document(path=path.absolute(), text=text, content=content)


def read_file(path: Path) -> Scene | Lesson:
    return read_document(path).content


def read(text: str, name: str = "Lesson") -> Scene | Lesson:
    """Read the text of a scene or a lesson. A lesson with no title is called `name`."""
    table = lenient_toml.parse(text)
    _check_version(table)
    list_keys = [key for key in table if key.lower() in SLIDE_LISTS]
    if not list_keys:
        return _lone_scene(table, name)
    if len(list_keys) > 1:
        first, second = map(quoted, list_keys[:2])
        raise BadInput(f"Spell every [[slide]] alike, not {first} and {second}.")
    return _lesson(table, list_keys[0].lower(), name)


def _lone_scene(table: Table, name: str) -> Scene | Lesson:
    """Read a file with no list of slides. If it has any text, it is a lesson of one slide."""
    if is_empty_lesson(table) and any(key.lower() == "title" for key in table):
        raise BadInput("This lesson has no slides yet. Add one with File › Add to a lesson.")
    # "slide" is among the keys so that it can be suggested for a misspelt [[slide]].
    slide = _slide(_slide_values(table, {"slide": _slides}))
    if slide.title or slide.text or slide.answer or slide.table:
        return Lesson(title=slide.title or name, slides=(slide,))
    return slide.scene


def _lesson(table: Table, list_key: str, name: str) -> Lesson:
    for key in table:
        if key.lower() in slide_keys() and key.lower() not in ("title", "graph"):
            raise BadInput(f"In a lesson, {quoted(key)} belongs under a [[slide]] line.")
    values = _values(
        table, {"version": _integer, "title": _title, "graph": read_graph, list_key: _slides}
    )
    slides = []
    for number, entry in enumerate(values[list_key], 1):
        with error_prefix(f"slide {number}: "):
            _check_version(entry)
            slides.append(_slide(_slide_values(entry, {}, values.get("graph"))))
    return Lesson(title=values.get("title") or name, slides=tuple(slides))


def is_empty_lesson(table: Table) -> bool:
    return all(key.lower() in ("title", "version") for key in table)


def _check_version(table: Table) -> None:
    """Refuse a version that cannot be read. Do it first: a newer file may have unknown keys."""
    given = {key: value for key, value in table.items() if key.lower() == "version"}
    version = _values(given, {"version": _integer}).get("version", VERSION)
    if version > VERSION:
        raise BadInput(f"version {version} needs a newer Knight Hops; this one reads {VERSION}.")
    if version < 1:
        raise BadInput("version: The first version is 1.")


def _values(table: Table, readers: dict[str, ValueReader]) -> Table:
    """Read each value of `table` with its key's reader. The keys come back as we spell them."""
    values: Table = {}
    for spelling, value in table.items():
        key = known_name(spelling, readers, "key")
        if key in values:
            raise BadInput(f"The key '{key}' is given twice.")
        with error_prefix(f"{key}: "):
            values[key] = readers[key](value)
    return values


def _slide_values(
    table: Table, more: dict[str, ValueReader], lessons_graph: NamedGraph | None = None
) -> Table:
    """Read a slide's keys.

    The slide uses the lesson's graph, unless it has its own graph or its target is a grid pad.
    """
    own = {key: value for key, value in table.items() if key.lower() == "graph"}
    graph: NamedGraph | None = _values(own, {"graph": read_graph}).get("graph")
    targets = [value for key, value in table.items() if key.lower() == "target"]
    if graph is None and not any(isinstance(target, list | dict) for target in targets):
        graph = lessons_graph
    readers = {**slide_keys(), "version": _integer, **more}
    if graph is None:
        return _values(table, readers)

    def vertex(value: Any) -> Pad:
        return graph.pad_named(read_name(value))

    def refuse(value: Any) -> None:
        raise BadInput("This belongs to the grid, and a scene with a graph has none.")

    readers |= dict.fromkeys(HIGHLIGHT_KEYS, partial(_highlight, read_pad=vertex))
    readers |= {"start": vertex, "target": vertex, **dict.fromkeys(GRID_KEYS, refuse)}
    others = {key: value for key, value in table.items() if key not in own}
    return _values(others, readers) | {"graph": graph}


def _slide(values: Table) -> Slide:
    """Make a slide from the values of its keys. A missing key takes the default of its field."""
    fields = {key: values[key] for key in Slide._fields if key in values}
    return Slide(title="", text="", scene=_scene(values))._replace(**fields)


def _scene(values: Table) -> Scene:
    if not values.keys() & {"target", "graph", "board"}:
        raise BadInput("The key 'target' is missing. Add a line such as: target = [5, 5]")
    if "walk_back" in values:
        values.setdefault("position", THE_END)
        if values["position"] != THE_END:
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
        storms=values.get("costs", frozenset()),
    )
    plain_names = [declared.name for declared in plain_values()]
    return Scene(
        board=values.get("graph", board),
        method=Method(algorithm, prune=values.get("prune"), margin=values.get("margin")),
        rival=rival,
        shown=frozenset(name for name in switches() if values.get(name)),
        **{name: values[name] for name in plain_names if name in values},
    )


def _integer(value: Any) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, int) and not isinstance(value, bool):
        if value.bit_length() > MOST_BITS:
            raise BadInput("That number is too long.")
        return value
    return read_number(_as_text(value))


def _as_text(value: Any) -> str:
    """`value` as text that a message can quote. A list or a table is abbreviated."""
    if isinstance(value, list):
        return "[…]"
    if isinstance(value, dict):
        return "{…}"
    return str(value)


def _non_negative(value: Any) -> int:
    number = _integer(value)
    if number < 0:
        raise BadInput("It cannot be negative.")
    return number


def _pad(value: Any) -> Pad:
    if isinstance(value, str):
        return read_pad(value, "value")
    if isinstance(value, dict) and sorted(key.lower() for key in value) == ["x", "y"]:
        value = [value[key] for key in sorted(value, key=str.lower)]
    if not isinstance(value, list) or len(value) != 2:
        raise BadInput("Give two whole numbers, such as [5, -3].")
    return _integer(value[0]), _integer(value[1])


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


def _storms(value: Any) -> frozenset[tuple[Pad, int]]:
    if not isinstance(value, list) or not all(map(_is_triple, value)):
        raise BadInput("Give a list of x, y and cost, such as [[1, 2, 5], [2, 1, 10]].")
    return frozenset((_pad([x, y]), _integer(cost)) for x, y, cost in value)


def _is_triple(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 3


def _one_of(names: Collection[str], what: str, value: Any) -> str:
    return known_name(value if isinstance(value, str) else _integer(value), names, what)


def _unit(value: Any) -> Unit:
    name = _one_of([*Unit, *GRAPH_UNITS], "step size", value)
    return GRAPH_UNITS.get(name) or Unit(name)


def _flag(value: Any) -> bool:
    word = value if isinstance(value, str | bool) else "?"
    return known_name(word, ("true", "false"), "value") == "true"


def _place_in_core(value: Any) -> int:
    """Read `core`: either the slide's position in the core lecture, or true or false."""
    is_number = type(value) is int or (isinstance(value, str) and value.strip().isdecimal())
    return _non_negative(value) if is_number else int(_flag(value))


def _highlight(value: Any, read_pad: Callable[[Any], Pad] = _pad) -> Highlight:
    if isinstance(value, list) and 0 < len(value) <= MOST_HIGHLIGHTED:
        is_lone_pad = read_pad is _pad and not isinstance(value[0], list | str | dict)
        return Highlight(pads=tuple(map(read_pad, [value] if is_lone_pad else value)))
    kind, _, rest = one_paragraph(value).partition(" ") if isinstance(value, str) else ("", "", "")
    match kind.lower():
        case "frontier" if not rest:
            return Highlight(is_frontier=True)
        case "route" if not rest:
            return Highlight(is_route=True)
        case "layer" if rest:
            return Highlight(layer=_non_negative(rest))
        case "code" if rest:
            return Highlight(word=_words(rest, LONGEST_TITLE))
    raise BadInput(
        'Give "frontier", "route", "layer 2", a word of the code as in "code popleft", '
        f"or a list of up to {MOST_HIGHLIGHTED} pads or vertices."
    )


def _position(value: Any) -> int:
    if isinstance(value, str) and value.strip().isalpha():
        return 0 if known_name(value, ("start", "end"), "position") == "start" else THE_END
    return min(_non_negative(value), THE_END)


def _region(value: Any) -> Region:
    if isinstance(value, list) and len(value) == 4 and all(map(_is_view_limit, value)):
        left, right, bottom, top = value
        if left <= right and bottom <= top:
            return left, right, bottom, top
    raise BadInput("Give the left, right, bottom and top pads in view, such as [-3, 10, -3, 7].")


def _is_view_limit(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= FARTHEST_VIEW


def _words(value: Any, longest: int) -> str:
    if not isinstance(value, str):
        raise BadInput("Put it in quotes.")
    words = one_paragraph(value)
    # Joiners and soft hyphens take no room, so they count only towards a much higher limit.
    if len(words) > 10 * longest or len(" ".join(printable(words).split())) > longest:
        raise BadInput(f"It has over {longest} characters, more than a slide can show.")
    return words


def _title(value: Any) -> str:
    return _words(value, LONGEST_TITLE)


def _text(value: Any) -> str:
    return _words(value, LONGEST_TEXT)


def _cells(value: Any) -> Cells:
    if not isinstance(value, list) or not all(isinstance(row, list) and row for row in value):
        raise BadInput('Give a list of rows, such as [["Search", "Takes"], ["BFS", "The oldest"]].')
    if len({len(row) for row in value}) > 1:
        raise BadInput("Give every row the same number of cells.")
    if len(value) > MOST_ROWS or any(len(row) > MOST_COLUMNS for row in value):
        raise BadInput(f"A slide has room for {MOST_ROWS} rows of {MOST_COLUMNS} cells.")
    return tuple(tuple(_words(cell, LONGEST_CELL) for cell in row) for row in value)


def _slides(value: Any) -> list[Table]:
    """Read the list of slides, each still a table. A lone [slide] is a list of one."""
    slides: list[Table] = [value] if isinstance(value, dict) else value
    is_list_of_tables = isinstance(slides, list) and all(isinstance(one, dict) for one in slides)
    if not is_list_of_tables or not slides:
        raise BadInput("Begin each slide with the line [[slide]].")
    if len(slides) > MOST_SLIDES:
        raise BadInput(f"A lesson can have at most {MOST_SLIDES} slides.")
    return slides


# How a scene's plain values are read, by their types.
READERS: dict[object, ValueReader] = {
    bool: _flag,
    int: _non_negative,
    int | None: _non_negative,
    Pad: _pad,
    Pad | None: _pad,
    Position | None: _position,
    Region | None: _region,
    Unit: _unit,
}


def slide_keys() -> dict[str, ValueReader]:
    algorithm = partial(_one_of, [*SEARCHES, *OTHER_NAMES], "algorithm")
    pruning = partial(_one_of, list(Pruning), "pruning")
    return {
        **{declared.name: READERS[declared.type] for declared in plain_values()},
        "algorithm": algorithm,
        "prune": pruning,
        "margin": _non_negative,
        "leaper": _leaper,
        "board": _size,
        "blocked": _pads,
        "costs": _storms,
        "graph": read_graph,
        "compare": algorithm,
        "compare_prune": pruning,
        "compare_margin": _non_negative,
        **dict.fromkeys(switches(), _flag),
        "title": _title,
        "text": _text,
        "answer": _text,
        "clicks": _position,
        "plays": _flag,
        "quiet": _flag,
        "core": _place_in_core,
        "table": _cells,
        **dict.fromkeys(HIGHLIGHT_KEYS, _highlight),
    }
