"""Something that the user can ask for, by a key, a button or a menu."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

Verb = Callable[[], object]

IS_MAC = sys.platform == "darwin"


def keys_for(*usual: str, mac: str) -> tuple[str, ...]:
    """The first key is the one shown. macOS keeps the function keys for itself."""
    return tuple(dict.fromkeys([mac, *usual])) if IS_MAC else usual


def key_name(key: str) -> str:
    """Ctrl and Cmd are one key to the table of commands."""
    *held, name = key.split("+") if key != "+" else [key]
    arrows = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
    name = (arrows | {"PageDown": "PgDn", "PageUp": "PgUp", "-": "−"}).get(name, name)
    spelt = "+".join([*held, name])
    return spelt.replace("Ctrl", "Cmd") if IS_MAC else spelt


@dataclass(frozen=True, slots=True)
class Command:
    """Commands are made afresh whenever they are needed, so each tells how things stand now.

    Two are equal if they look the same, whatever they run.
    """

    name: str
    label: str
    run: Verb = field(compare=False)
    keys: tuple[str, ...] = ()
    hint: str = ""  # For the tooltip and the help, where the label alone would not do.
    enabled: bool = True
    checked: bool | None = None  # None if it is no switch.
    repeats: bool = False  # While its key is held.
    opens_menu: bool = False
    is_primary: bool = False


class Stepper(NamedTuple):
    label: str
    value: int
    less: Command
    more: Command


Column = list[str | Command | Stepper]  # Of a menu. A string is a heading.
