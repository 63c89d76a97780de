"""Changes keys in the text of a user's file, so that its comments and its layout survive.

tomlkit could not do this: it rejects small errors that our reader accepts. It also counts a comment
above a slide as part of the slide before, so moving a slide would leave its comment behind.
"""

import tomlkit

from visualizer.files.lenient_toml import Table, comments, is_header, names_in
from visualizer.files.scene_reader import SLIDE_LISTS

LISTS_OF_PADS = ("blocked", "costs")
PADS_PER_ROW = 8
EDGES_PER_ROW = 4
# A file may leave these keys out, and the reader then works them out from the others.
IMPLIED_BY = {
    "position": {"walk_back"},
    "compare": {"algorithm", "compare_prune", "compare_margin"},
}

Block = list[str]  # The statements of a scene or of a slide, each with its newline.


def change_keys(block: Block, old: Table, new: Table) -> None:
    """Rewrite in `block` each key whose value differs in `new`. A value of None removes its key."""
    changed = {key for key in new if new[key] != old[key]}
    for key, others in IMPLIED_BY.items():
        if key in new and changed & others and not _indexes_of(block, key):
            changed.add(key)
    for key in new:
        if key in changed:
            _set(block, key, dumps({key: new[key]}))


def begins_slide(statement: str) -> bool:
    return is_header(statement) and names_in(statement)[-1] in SLIDE_LISTS


def _set(block: Block, key: str, statement: str) -> None:
    """Put `statement` in place of the one that sets `key`, or else after the last key.

    An empty `statement` removes the key.
    """
    places = _indexes_of(block, key)
    if len(places) == 1 and key != "graph":
        place = places[0]
        block[place : place + 1] = [f"{line}\n" for line in _rewritten(block[place], statement)]
        return
    # A graph takes several statements. A pad may too, as in `target.x` and `target.y`.
    for place in reversed(places):
        block[place : place + 1] = [f"{comment}\n" for comment in comments(block[place])]
    block.insert(_after_last_key(block), statement)


def _indexes_of(block: Block, key: str) -> list[int]:
    places = []
    table = ""  # Under a header such as [slide.target], every statement is part of that key.
    for place, statement in enumerate(block):
        names = names_in(statement)
        if not names or begins_slide(statement):
            continue
        if is_header(statement):
            table = next(name for name in names if name not in SLIDE_LISTS)
        if (table or names[0]) == key:
            places.append(place)
    return places


def _after_last_key(block: Block) -> int:
    """Where a new key goes. It must come before any header such as [slide.target]."""
    after = 0
    for place, statement in enumerate(block):
        if is_header(statement) and not begins_slide(statement):
            break
        if names_in(statement):
            after = place + 1
    return after


def _rewritten(old_statement: str, new_statement: str) -> list[str]:
    """The lines that replace `old_statement`. They keep its comments and its key's spelling.

    A comment at the end stays beside the new value. Comments inside the old value move above it.
    """
    above = comments(old_statement)
    if not new_statement:
        return above
    old_statement = old_statement.rstrip()
    beside = ""
    if above and old_statement.endswith(above[-1]):
        without_comment = old_statement.removesuffix(above.pop()).rstrip()
        beside = old_statement.removeprefix(without_comment)
    value = new_statement.partition("= ")[2].rstrip("\n")
    key, equals, old_value = old_statement.partition("=")
    spaces = old_value.removesuffix(old_value.lstrip())
    return [*above, f"{key}{equals}{spaces}{value}{beside}"]


def dumps(table: Table) -> str:
    """`table` as TOML, without the keys whose value is None."""
    table = {key: value for key, value in table.items() if value is not None}
    lists_of_pads = {key: table.pop(key) for key in LISTS_OF_PADS if key in table}
    graph = table.pop("graph", {})
    text = tomlkit.dumps(table)
    for key, pads in lists_of_pads.items():
        text += f"{key} = {_in_rows([str(list(pad)) for pad in pads], PADS_PER_ROW)}\n"
    # With dotted keys and no [graph] header, the same lines can stand anywhere in any slide.
    for key, value in graph.items():
        if isinstance(value, dict):
            for name, item in value.items():
                text += f"graph.{key}.{tomlkit.dumps({name: item})}"
        elif key == "edges":
            edges = [tomlkit.item(edge).as_string() for edge in value]
            text += f"graph.edges = {_in_rows(edges, EDGES_PER_ROW)}\n"
        else:
            text += f"graph.{tomlkit.dumps({key: value})}"
    return text


def _in_rows(items: list[str], per_row: int) -> str:
    """A list as TOML, a few items to a line. tomlkit would put them all on one."""
    text = "[\n"
    for first in range(0, len(items), per_row):
        text += f"  {', '.join(items[first : first + per_row])},\n"
    return text + "]"
