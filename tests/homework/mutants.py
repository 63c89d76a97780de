"""Correct solutions, each with one small edit on a known line."""

import re
from random import Random

from tests.homework.styles import HOPS, STYLES, written
from tests.homework.test_watch import STYLES as OTHER_STYLES

EDITS = [
    (r" \+ ", " - "),
    (r" \+ 1\b", ""),
    (r" == ", " != "),
    (r" and ", " or "),
    (r" not in ", " in "),
    (r" >= ", " > "),
    (r"\b0\b", "1"),
    (r"\b2\b", "1"),
    (r"\by\b(?!\):)", "x"),
    (r"\bv\b(?! in)", "u"),
    (r"\(c, d\)", "(d, c)"),
    (r"\(c, d\)", "(a, b)"),
    (r"popleft", "pop"),
    (r"\bhops\b", "hosp"),
    (r"return ", "print(end='') or None and "),
]


def originals():
    others = [HOPS + OTHER_STYLES[name] for name in ("self", "bidirectional", "heap", "recursion")]
    return [written(style, {}) for style in STYLES] + others


def mutants(seed, count):
    """Each is its source, and the line of its edit. Some are still right."""
    found = []
    for source in originals():
        for pattern, replacement in EDITS:
            for place in re.finditer(pattern, source):
                edited = source[: place.start()] + replacement + source[place.end() :]
                found.append((edited, source.count("\n", 0, place.start()) + 1))
    return Random(seed).sample(found, count)
