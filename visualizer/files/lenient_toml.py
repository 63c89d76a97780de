"""Parses TOML, forgiving what word processors and Python habits do to it."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from solver.errors import BadInput, quoted

_PLAIN = str.maketrans("\u00a0\u202f\u2009\u3000−–()", "    --[]", "\u200b")
# Strings and comments, which may hold anything. What lies between them gives the file its shape.
_WORDS = re.compile(
    r"""
      (?P<key> ^[^=\n\#\[(]* = [^\S\n]* )  # A whole value in curly quotes, which may hold others.
      (?P<curly> (?: “ (?:[^“”\n] | “[^“”\n]*”)* ” | [“”„‘’] .*? [“”‘’"] ) (?=[^\S\n]*(?:\#|$)) )
    | (?P<item> [“„‘] [^“”„‘’\n]* [”“’] )
    | (?P<comment> [^\S\n]? \# .* )
    # A string that is never closed runs on, so that no text is tried twice.
    | "{3} (?:\\[\s\S]? | [^\\])*? (?:"{3,5}|\Z) | '{3} [\s\S]*? (?:'{3,5}|\Z)
    | " (?:\\. | [^"\\\n])* "? | '[^'\n]*'?
    """,
    re.VERBOSE | re.MULTILINE,
)


def _pieces(text: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Each string or comment, after the bare text that leads up to it."""
    start = 0
    for words in _WORDS.finditer(text):
        yield text[start : words.start()] + (words["key"] or ""), words
        start = words.end()
    yield text[start:], None


def statements(text: str) -> Iterator[str]:
    """The text in pieces: its lines, but a value that runs over several stays whole."""
    shape = _WORDS.sub(lambda words: "x" * len(words[0]), text)
    start = depth = 0
    for sign in re.finditer(r"[\[\](){}\n]", shape):
        depth += (sign[0] in "[({") - (sign[0] in "])}")
        if sign[0] == "\n" and depth <= 0:
            yield text[start : sign.end()]
            start, depth = sign.end(), 0
    yield text[start:]


def comments(text: str) -> list[str]:
    return [words["comment"].strip() for words in _WORDS.finditer(text) if words["comment"]]


def parse(text: str) -> dict[str, Any]:
    """Only text that TOML rejects is mended, and then never within a string or a comment."""
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads("".join(_mended(*piece) for piece in _pieces(text)))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        number = int(found[1]) if found else len(text.rstrip().split("\n"))
        line = quoted(text.split("\n")[number - 1].strip(), 40)
        cause = "This key is given twice" if "overwrite" in cause else cause[:80]
        raise BadInput(f"line {number}, {line}: {cause}.") from None
    except (RecursionError, ValueError):
        raise BadInput("A value is too long, or nested too deeply.") from None


def _mended(bare: str, words: re.Match[str] | None) -> str:
    bare = re.sub(r"(?i)\b(true|false)\b", lambda flag: flag[0].lower(), bare.translate(_PLAIN))
    if words is None:
        return bare
    if curly := words["curly"] or words["item"]:
        return bare + '"' + re.sub(r'(?<!\\)"', r'\\"', curly[1:-1]) + '"'
    return bare + words[0].lstrip()
