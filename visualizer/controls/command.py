"""Something that the user can ask for, by a key, a button or a menu."""

from collections.abc import Callable
from typing import NamedTuple

Verb = Callable[[], object]


class Command(NamedTuple):
    """Commands are made afresh whenever they are needed, so each tells how things stand now."""

    name: str
    label: str
    run: Verb
    keys: tuple[str, ...] = ()
    hint: str = ""  # For the tooltip and the help, where the label alone would not do.
    enabled: bool = True
    checked: bool | None = None  # None if it is no switch.
    repeats: bool = False  # While its key is held.
    opens_menu: bool = False
    is_primary: bool = False


class Stepper(NamedTuple):
    label: str
    value: int | None
    less: Command
    more: Command


Column = list[str | Command | Stepper]  # Of a menu. A string is a heading.
