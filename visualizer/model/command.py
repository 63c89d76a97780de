"""Something that the user can ask for, by a key, a button or a menu."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from visualizer.model.session import Session

Verb = Callable[["Session"], object]
Test = Callable[["Session"], object]


@dataclass(frozen=True)
class Command:
    name: str
    label: str
    verb: Verb
    keys: tuple[str, ...] = ()
    hint: str = ""  # For the tooltip and the help, where the label alone would not do.
    enabled: Test = lambda session: True
    checked: Test | None = None
    repeats: bool = False  # While its key is held.
