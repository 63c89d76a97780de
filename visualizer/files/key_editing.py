"""Changes keys in the text of a user's file, so that its comments and its layout survive.

tomlkit could not do this: it rejects the slips that the reader forgives, and it counts the comment
above a slide as part of the slide before, so that moving a slide would leave its comment behind.
"""

import re
from typing import Any

import tomlkit

from visualizer.files.lenient_toml import comments

KEY = re.compile(r"""\s*["']?([\w-]+)["']?\s*=\s*""")

Block = list[str]  # The statements of a scene or of a slide, each with its newline.
Table = dict[str, Any]  # A key that is at its default has the value None.


def change_keys(block: Block, old: Table, new: Table) -> None:
    for key in new:
        if new[key] != old[key]:
            _set(block, key, dumps({key: new[key]}))


def _set(block: Block, key: str, statement: str) -> None:
    """Give a key a new value, or none if `statement` is empty. Its spelling and comments stay."""
    keyed = [(place, found) for place, line in enumerate(block) if (found := KEY.match(line))]
    for place, found in keyed:
        if found[1].lower().replace("-", "_") == key:
            old, above, beside = block[place].rstrip(), comments(block[place]), ""
            if statement and above and old.endswith(above[-1]):
                beside = old[len(old.removesuffix(above.pop()).rstrip()) :]
            value = statement.partition("= ")[2].rstrip("\n")
            own = [f"{found[0]}{value}{beside}"] if statement else []
            block[place : place + 1] = (f"{line}\n" for line in above + own)
            return
    block.insert(keyed[-1][0] + 1 if keyed else 0, statement)


def dumps(table: Table) -> str:
    table = {key: value for key, value in table.items() if value is not None}
    blocked = table.pop("blocked", [])
    text = tomlkit.dumps(table)
    if not blocked:
        return text
    # tomlkit would put every pad on one line, however many there are.
    pads = [f"[{x}, {y}]," for x, y in blocked]
    rows = "".join(f"  {' '.join(pads[first : first + 8])}\n" for first in range(0, len(pads), 8))
    return f"{text}blocked = [\n{rows}]\n"
