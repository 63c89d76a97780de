"""Something that the user can ask for, by a key, a button or a menu."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

Verb = Callable[[], object]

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


def keys_for(*usual: str, mac: str) -> tuple[str, ...]:
    """A command's keys, of which the first is the one shown.

    On macOS `mac` comes first, because that system keeps the function keys for itself.
    """
    if not IS_MAC:
        return usual
    others = [key for key in usual if key != mac]
    return (mac, *others)


def key_name(key: str) -> str:
    """A key as it is shown to the user. The table's Ctrl is Cmd on macOS."""
    if key == "+":
        return key
    *modifiers, name = key.split("+")
    shown = "+".join([*modifiers, SHORT_KEY_NAMES.get(name, name)])
    if IS_MAC:
        return shown.replace("Ctrl", "Cmd")
    return shown


@dataclass(frozen=True, slots=True)
class Command:
    """One thing that the user can ask for: its label, its keys, and what it runs.

    Commands are made afresh whenever they are needed, so each tells how things stand now.
    Two are equal if they look the same, whatever they run.
    """

    name: str
    label: str
    run: Verb = field(compare=False)
    keys: tuple[str, ...] = ()
    hint: str = ""  # For the tooltip and the help, where the label alone would not do.
    enabled: bool = True
    checked: bool | None = None  # None if it is not a switch.
    repeats: bool = False  # While its key is held.
    opens_menu: bool = False
    is_primary: bool = False
    is_link: bool = False  # In a banner, the kicker stands for it, and it has no button.


class Stepper(NamedTuple):
    """A number in a menu, between a minus and a plus button."""

    label: str
    value: int
    less: Command
    more: Command


Column = list[str | Command | Stepper]  # Of a menu. A string is a heading.
