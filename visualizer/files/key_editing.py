"""Changes keys in the text of a user's file, so that its comments and its layout survive.

tomlkit could not do this: it rejects the slips that the reader forgives, and it counts the comment
above a slide as part of the slide before, so that moving a slide would leave its comment behind.
"""

import re

import tomlkit

from visualizer.files.lenient_toml import Table, comments

KEY = re.compile(r"""\s*["']?([\w-]+)["']?\s*=\s*""")  # A statement, up to its value.
PADS_PER_ROW = 8

Block = list[str]  # The statements of a scene or of a slide, each with its newline.


def change_keys(block: Block, old: Table, new: Table) -> None:
    """Rewrite in `block` each key whose value differs in `new`. A value of None removes its key."""
    for key in new:
        if new[key] != old[key]:
            _set(block, key, dumps({key: new[key]}))


def _set(block: Block, key: str, statement: str) -> None:
    """Put `statement` in place of the one that sets `key`, or else after the last key.

    An empty `statement` removes the key.
    """
    after_last_key = 0
    for place, old_statement in enumerate(block):
        found = KEY.match(old_statement)
        if not found:
            continue
        if found[1].lower().replace("-", "_") == key:
            lines = _rewritten(old_statement, key_as_typed=found[0], new_statement=statement)
            block[place : place + 1] = [f"{line}\n" for line in lines]
            return
        after_last_key = place + 1
    block.insert(after_last_key, statement)


def _rewritten(old_statement: str, key_as_typed: str, new_statement: str) -> list[str]:
    """The lines that replace `old_statement`. They keep its comments and its key's spelling.

    A comment at its end stays beside the new value. Those within the old value go above.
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
    return [*above, f"{key_as_typed}{value}{beside}"]


def dumps(table: Table) -> str:
    """`table` as TOML, without the keys whose value is None."""
    table = {key: value for key, value in table.items() if value is not None}
    blocked = table.pop("blocked", [])
    text = tomlkit.dumps(table)
    if not blocked:
        return text
    # tomlkit would put every pad on one line, however many there are.
    pads = [f"[{x}, {y}]," for x, y in blocked]
    text += "blocked = [\n"
    for first in range(0, len(pads), PADS_PER_ROW):
        row = " ".join(pads[first : first + PADS_PER_ROW])
        text += f"  {row}\n"
    return text + "]\n"
