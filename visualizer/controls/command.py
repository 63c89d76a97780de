"""Commands, which a key, a button or a menu can run, and the other plain values of controls."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

Callback = Callable[[], object]

IS_MAC = sys.platform == "darwin"
SHORT_KEY_NAMES = {
    "Left": "←",
    "Right": "→",
    "Up": "↑",
    "Down": "↓",
    "PageDown": "PgDn",
    "PageUp": "PgUp",
    "-": "−",
}


def in_order_for_this_system(keys: tuple[str, ...]) -> tuple[str, ...]:
    """The first key is the one shown. macOS keeps function keys for itself, and has no Cmd+Y."""
    if not IS_MAC:
        return keys
    return tuple(sorted(keys, key=lambda key: bool(re.fullmatch(r"F\d+|Ctrl\+Y", key))))


def key_name(key: str) -> str:
    """A key as it is shown to the user. The table's Ctrl is Cmd on macOS."""
    if key == "+":
        return key
    *modifiers, name = key.split("+")
    shown = "+".join([*modifiers, SHORT_KEY_NAMES.get(name, name)])
    if IS_MAC:
        return shown.replace("Ctrl", "Cmd")
    return shown


@dataclass(frozen=True)
class Command:
    """One thing that the user can ask for: its label, its keys, and what it runs.

    Commands are made afresh whenever they are needed, so each tells how things stand now.
    Two are equal if they look the same, whatever they run.
    """

    name: str
    label: str
    run: Callback = field(compare=False)
    keys: tuple[str, ...] = ()
    hint: str = ""  # For the tooltip and the help, where the label alone would not do.
    enabled: bool = True
    checked: bool | None = None  # None if it is not a switch.
    repeats: bool = False  # While its key is held.
    opens_menu: bool = False
    is_primary: bool = False
    is_link: bool = False  # In a banner, the caption stands for it, and it has no button.


class Stepper(NamedTuple):
    label: str
    value: int
    less: Command
    more: Command


class Note(NamedTuple):
    """A card of text over the board."""

    text: str
    command: Command | None = None
    is_error: bool = False


Column = list[str | Command | Stepper]  # Of a menu. A string is a heading.
Scrollable = tuple[str, int, int, int]  # A list's name, its two limits in rows, and rows a notch.
