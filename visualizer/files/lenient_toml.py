"""Parses TOML, forgiving what word processors and Python habits do to it."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from solver.errors import BadInput, quoted

RETRY_BUDGET = 2_000_000  # Characters parsed again, over all retries.

_TYPOGRAPHY = str.maketrans("\u00a0\u202f\u2009\u3000−–", "    --", "\u200b")
# Strings and comments, which may hold anything, and the signs that give the rest its shape.
_PIECE = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\''
    r"|[“„][^\n]*[”“]|‘[^\n]*’|[ \t]*#[^\n]*|[\[\](){}\n]",
    re.DOTALL,
)


def statements(text: str) -> Iterator[str]:
    """The text in pieces: its lines, but a value that runs over several stays whole."""
    start = depth = 0
    for piece in _PIECE.finditer(text):
        depth += (piece[0] in ("[", "(", "{")) - (piece[0] in ("]", ")", "}"))
        if piece[0] == "\n" and depth <= 0:
            yield text[start : piece.end()]
            start, depth = piece.end(), 0
    yield text[start:]


def closing_comment(statement: str) -> str:
    """The comment at its end, with the spaces before that."""
    pieces = _PIECE.findall(statement.rstrip("\n"))
    return str(pieces[-1]) if pieces and pieces[-1].lstrip().startswith("#") else ""


def parse(text: str) -> dict[str, Any]:
    """Only lines that TOML rejects are mended, so valid text is never altered."""
    lines = text.split("\n")
    retries = RETRY_BUDGET // (len(text) + 1)
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
            found = re.match(r"line (\d+)", place)
            number = int(found[1]) if found else len(text.rstrip().split("\n"))
            mended = _mend(lines[number - 1])
            if mended == lines[number - 1] or not retries:
                line = quoted(text.split("\n")[number - 1].strip(), 40)
                cause = "This key is given twice" if "overwrite" in cause else cause[:80]
                raise BadInput(f"line {number}, {line}: {cause}.") from None
            lines[number - 1], retries = mended, retries - 1
        except (RecursionError, ValueError):
            raise BadInput("A value is too long, or nested too deeply.") from None


def _mend(line: str) -> str:
    key, equals, value = line.partition("=")
    key, value = key.translate(_TYPOGRAPHY), value.strip()
    if quotation := re.fullmatch(r"[“”„‘’](.*)[“”‘’]", value):
        value = '"' + quotation[1].replace('"', '\\"') + '"'
    elif value.lower() in ("true", "false"):
        value = value.lower()
    elif not value.startswith(('"', "'")):
        value = value.translate(_TYPOGRAPHY).replace("(", "[").replace(")", "]")
    return f"{key}= {value}" if equals else key
