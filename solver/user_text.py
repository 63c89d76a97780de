"""Reads a user's text file, in whatever encoding their editor chose."""

import codecs
from pathlib import Path

from solver.errors import BadInput

MEGABYTE = 1_000_000

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path, megabytes: int) -> str:
    """The file's text with plain newlines. Messages leave naming the file to the caller."""
    try:
        if not path.is_file():
            raise BadInput("This is not a file." if path.exists() else "There is no such file.")
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise BadInput(f"The file cannot be read: {error.strerror or error}.") from None
    if len(data) > megabytes * MEGABYTE:
        raise BadInput(f"The file is over the limit of {megabytes} MB.")
    # Old tools end a file with Ctrl+Z, and joined files carry a byte-order mark in the middle.
    text = _decode(data).rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text:
        raise BadInput("This is not a text file.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data[:4].count(0) == 2 and data[0] != data[1]:  # UTF-16 without its mark.
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
