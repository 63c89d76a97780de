"""Reads a learner's file as text, and separates its code from its comments and strings."""

import re
from pathlib import Path

from solver.errors import BadInput
from visualizer.files.text import read_bytes, with_plain_newlines

MOST_MEGABYTES = 1

# Code pasted from a web page is often indented with spaces that Python rejects.
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_ZERO_WIDTH_SPACE = "\u200b"
_PLAIN_SPACES = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES), _ZERO_WIDTH_SPACE)

# These are patterns, and not a parser, because a file that does not compile must be read too.
_LONG_STRING = r"""(?P<quote>"{3}|'{3})(?:\\[\s\S]|[^\\])*?(?P=quote)"""
_STRING = _LONG_STRING + r"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
PYTHON_TEXT = re.compile(rf"#.*|(?P<string>{_STRING})")
OTHER_TEXT = re.compile(rf"//.*|/\*[\s\S]*?\*/|#(?!include).*|(?P<string>{_STRING})")


def read_source(path: Path) -> str:
    """The text of a source file. Raises BadInput, and leaves naming the file to the caller."""
    import chardet  # Kept out of start-up.

    data = read_bytes(path, MOST_MEGABYTES)
    # Every encoding but a mainframe's agrees on ASCII, so a wrong guess spoils only comments.
    eras = ~chardet.EncodingEra.MAINFRAME
    encoding = chardet.detect(data, encoding_era=eras, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise BadInput("This is not a text file.")
    return with_plain_spaces(with_plain_newlines(data.decode(encoding, errors="replace")))


def with_plain_spaces(code: str) -> str:
    return code.translate(_PLAIN_SPACES)


def bare_code(source: str, text: re.Pattern[str] = PYTHON_TEXT) -> str:
    """The source with no comments and with empty strings. Each line keeps its number."""
    return text.sub(lambda one: ('""' if one["string"] else "") + "\n" * one[0].count("\n"), source)
