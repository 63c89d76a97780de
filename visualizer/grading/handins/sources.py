"""Reads a learner's file as text."""

from pathlib import Path

from solver.errors import BadInput
from visualizer.files.text import read_bytes, with_plain_newlines
from visualizer.grading.handins.suffixes import NOTEBOOK, suffix_of

MOST_MEGABYTES = 1
MOST_NOTEBOOK_MEGABYTES = 30

# Code pasted from a web page is often indented with spaces that Python rejects.
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_ZERO_WIDTH_SPACE = "\u200b"
_PLAIN_SPACES = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES), _ZERO_WIDTH_SPACE)


def read_source(path: Path) -> str:
    """The text of a source file. Raises BadInput, and leaves naming the file to the caller."""
    import chardet  # Kept out of start-up.

    megabytes = MOST_NOTEBOOK_MEGABYTES if suffix_of(path) == NOTEBOOK else MOST_MEGABYTES
    data = read_bytes(path, megabytes)
    # Every encoding but a mainframe's agrees on ASCII, so a wrong guess spoils only comments.
    encoding = chardet.detect(data, encoding_era=~chardet.EncodingEra.MAINFRAME)["encoding"]
    if encoding is None:
        raise BadInput("This is not a text file.")
    return with_plain_spaces(with_plain_newlines(data.decode(encoding, errors="replace")))


def with_plain_spaces(code: str) -> str:
    """`code` with ordinary spaces in place of those that only look like them."""
    return code.translate(_PLAIN_SPACES)
