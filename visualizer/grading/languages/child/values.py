"""Reads the values that a solution handles, without running any of its own code."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from numbers import Integral
from queue import Queue
from reprlib import repr as short_repr
from typing import Any, NamedTuple

from visualizer.grading.languages.child.imports import MODULE_NAME

MOST_NUMBERS = 6  # Enough for (f, g, x, y) and its like.
MOST_ITEMS = 4  # Kept from each end of a container.
LONGEST_PLAIN_TUPLE = 3
LONGEST_KEY = 60  # Characters of a string that are searched for numbers.
LARGEST_FLOAT = 1e9
TOO_DEEP = 2  # Numbers nested this deep are more likely the path to a pad than the pad itself.

Numbers = tuple[int, ...]


class Glimpse(NamedTuple):
    """A container as it was at one moment."""

    kind: str
    size: int
    first: list[Any]
    last: list[Any]


def glimpse_of(variables: Mapping[str, Any]) -> dict[str, Any]:
    """A function's numbers and pads as they are now, and a Glimpse of each of its containers."""
    kept = {}
    for name, value in variables.items():
        items = value.queue if isinstance(value, Queue) else value
        if is_plain(value):
            kept[name] = value
        elif type(items) in (list, deque, set, dict):
            last = list(islice(reversed(items), MOST_ITEMS)) if type(items) is not set else []
            first = list(islice(items, MOST_ITEMS))
            kept[name] = Glimpse(type(value).__name__, len(items), first, last[::-1])
    return kept


def plain_values_in(variables: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The numbers and pads in some variables, and in the fields of the solution's own objects."""
    for name, value in variables.items():
        plain = tuple(value) if type(value) is list and len(value) == 2 else value
        if is_plain(plain):
            yield name, plain
        elif type(value).__module__ == MODULE_NAME:
            fields = {**vars(type(value)), **getattr(value, "__dict__", {})}
            for field, held in fields.items():
                if is_plain(held) and not field.startswith("__"):
                    yield f"{name}.{field}", held


def as_text(value: Any) -> Any:
    """A value from `glimpse_of` as text, or a Glimpse of texts."""
    if isinstance(value, Glimpse):
        return value._replace(
            first=list(map(_item_as_text, value.first)), last=list(map(_item_as_text, value.last))
        )
    return str(value)


def _item_as_text(item: Any) -> str:
    if is_plain(item):
        return str(item).replace(" ", "")
    if type(item) is str:
        return short_repr(item)
    numbers = ",".join(map(str, numbers_in(item)))
    return f"{type(item).__name__}({numbers or '…'})"


def is_plain(value: object) -> bool:
    """Whether it is a number or a pad, which can be shown without running the solution's code."""
    parts = value if type(value) is tuple and len(value) <= LONGEST_PLAIN_TUPLE else [value]
    return all(type(part) in (int, float, bool) or isinstance(part, Integral) for part in parts)


def numbers_in(value: Any, depth: int = 0) -> Numbers:
    """The whole numbers in a value, as they are right now: a list may change later."""
    if type(value) is tuple and all(type(item) is int for item in value):  # Nearly every time.
        return value[:MOST_NUMBERS] if depth < TOO_DEEP else ()
    if isinstance(value, bool):
        return ()
    if isinstance(value, Integral):  # numpy's too.
        return (int(value),)
    if _is_path(value):  # It stands for the pad at its end.
        return _numbers_in_items(value[-1], depth=1)
    if isinstance(value, tuple | list):
        return _numbers_in_items(value, depth)
    if isinstance(value, str):
        return tuple(map(int, re.findall(r"(?:(?<!\d)-)?\d+", value[:LONGEST_KEY])))
    if isinstance(value, float):  # Such as a heap's priority: it only has to keep its place.
        return (int(value) if abs(value) < LARGEST_FLOAT else 0,)
    if isinstance(value, complex):
        return numbers_in((value.real, value.imag))
    return _numbers_in_attributes(value, depth)


def _is_path(value: object) -> bool:
    """Whether it is a list that begins and ends with something like a pad."""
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
