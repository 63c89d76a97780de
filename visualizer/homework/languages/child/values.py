"""Reads the values that a solution handles, without running any of its own code."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice
from numbers import Integral
from queue import Queue
from reprlib import repr as short_repr
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from visualizer.homework.languages.child.imports import MODULE_NAME

MOST_NUMBERS = 6  # Enough for (f, g, x, y) and its like.
MOST_ITEMS = 4  # Kept from each end of a container.
LONGEST_KEY = 60  # Characters of a string that are searched for numbers.
LARGEST_FLOAT = 1e9
TOO_DEEP = 2  # Numbers nested this deep are more likely a path than a pad.

Numbers = tuple[int, ...]


class ContainerSummary(NamedTuple):
    """A container's size, and its first and last items, at one moment."""

    kind: str
    size: int
    first: list[str]
    last: list[str]


def variables_of(frame: FrameType) -> dict[str, Any]:
    """Return a function's variables, the fields of `self`, and the global containers that it uses.

    Each value is a text, or a ContainerSummary.
    """
    shared = {name: frame.f_globals.get(name) for name in frame.f_code.co_names}
    variables = {name: value for name, value in shared.items() if type(value) in (set, dict, deque)}
    variables |= frame.f_locals
    own = variables.pop("self", None)
    variables |= {f"self.{name}": value for name, value in getattr(own, "__dict__", {}).items()}
    return {
        name: text_of(value) if type(value) is int else _summary_of(value) or text_of(value)
        for name, value in variables.items()
        if not callable(value) and not isinstance(value, ModuleType) and name[0] != "_"
    }


def _summary_of(value: Any) -> ContainerSummary | None:
    """Return None for a value that is no container, or is a short list that may be a pad."""
    items = value.queue if isinstance(value, Queue) else value
    if not isinstance(items, list | deque | set | dict) or _is_short_list(items):
        return None
    last = islice(reversed(items), MOST_ITEMS) if isinstance(items, list | deque) else ()
    last_texts = [text_of(item, depth=1) for item in last][::-1]
    return ContainerSummary(type(value).__name__, len(items), _item_texts(items, 1), last_texts)


def _is_short_list(items: Any) -> bool:
    return type(items) is list and 0 < len(items) <= MOST_ITEMS and _are_ints(items)


def _are_ints(items: Iterable[object]) -> bool:
    return {int}.issuperset(map(type, items))  # Faster than all(), and it runs for every note.


def text_of(value: Any, depth: int = 0) -> str:
    kind = type(value)
    if kind is int and abs(value) < 10**30:
        return str(value)
    if kind is tuple and len(value) <= MOST_NUMBERS and _are_ints(value):
        return repr(value)  # Nearly every time.
    if value is None or kind in (bool, float, complex, str, range):
        return short_repr(value)
    if isinstance(value, Integral):
        return str(value) if abs(int(value)) < 10**30 else "…"
    if depth > TOO_DEEP:
        return "…"
    if isinstance(value, tuple | list | set | frozenset | deque | dict):
        if len(value) > MOST_NUMBERS and depth == 0:
            return f"a {kind.__name__} of {len(value):,}"
        items = ", ".join(_item_texts(value, depth + 1))
        if len(value) > MOST_ITEMS:
            items += ", …"
        if isinstance(value, tuple):
            return f"({items},)" if len(value) == 1 else f"({items})"
        if isinstance(value, list | deque):
            return f"[{items}]" if isinstance(value, list) else f"deque([{items}])"
        return f"{{{items}}}" if value or isinstance(value, dict) else "set()"
    fields = getattr(value, "__dict__", {}) if kind.__module__ == MODULE_NAME else {}
    plain = [f"{name}={held}" for name, held in fields.items() if type(held) is int]
    return f"{kind.__name__}({', '.join(plain) or '…'})"


def _item_texts(container: Any, depth: int) -> list[str]:
    if isinstance(container, dict):
        pairs = islice(container.items(), MOST_ITEMS)
        return [f"{text_of(key, depth)}: {text_of(value, depth)}" for key, value in pairs]
    return [text_of(item, depth) for item in islice(container, MOST_ITEMS)]


def numbers_in(value: Any, depth: int = 0) -> Numbers:
    """The whole numbers in a value, as they are right now: a list may change later."""
    if type(value) is int:
        return (value,)
    if type(value) is tuple and _are_ints(value):  # Nearly every time.
        return value[:MOST_NUMBERS] if depth < TOO_DEEP else ()
    if isinstance(value, bool):
        return ()
    if isinstance(value, Integral):  # numpy's too.
        return (int(value),)
    if _is_path(value):  # A path stands for its last pad.
        return _numbers_in_items(value[-1], depth=1)
    if isinstance(value, tuple | list):
        return _numbers_in_items(value, depth)
    if isinstance(value, str):
        return tuple(map(int, re.findall(r"(?:(?<!\d)-)?\d+", value[:LONGEST_KEY])))
    if isinstance(value, float):  # Such as a priority. Only its position in the item matters.
        return (int(value) if abs(value) < LARGEST_FLOAT else 0,)
    if isinstance(value, complex):
        return numbers_in((value.real, value.imag))
    return _numbers_in_attributes(value, depth)


def _is_path(value: object) -> bool:
    if not isinstance(value, list) or not value:
        return False
    return isinstance(value[0], tuple | list) and isinstance(value[-1], tuple | list)


def _numbers_in_items(items: Sequence[Any], depth: int) -> Numbers:
    if depth >= TOO_DEEP:
        return ()
    numbers: Numbers = ()
    for item in items[:MOST_NUMBERS]:
        numbers += numbers_in(item, depth + 1)
    return numbers[:MOST_NUMBERS]


def _numbers_in_attributes(value: object, depth: int) -> Numbers:
    """Reads plain attributes only, since reading a property would run the solution's code."""
    if isinstance(value, type):
        return ()
    fields = value if type(value) is dict else getattr(value, "__dict__", None)
    if slots := getattr(type(value), "__slots__", None):
        fields = {name: getattr(value, name, None) for name in slots}
    if not isinstance(fields, dict) or depth >= TOO_DEEP:
        return ()
    if "x" in fields and "y" in fields:
        return numbers_in([fields["x"], fields["y"]], depth)
    return numbers_in(list(fields.values()), depth)
