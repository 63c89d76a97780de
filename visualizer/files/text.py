"""Reads a user's text file, in whatever encoding their editor chose."""

from pathlib import Path

from charset_normalizer import from_bytes

from solver.errors import BadInput

MEGABYTE = 1_000_000

# Most wanted first: a short file can read plausibly in several.
ENCODINGS = ["utf_8", "ascii", "cp1252", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]


def read_text(path: Path, megabytes: int, any_encoding: bool = False) -> str:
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
    text = _decode(data, any_encoding).rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text:
        raise BadInput("This is not a text file.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes, any_encoding: bool) -> str:
    readings = from_bytes(data, threshold=0.5, cp_isolation=None if any_encoding else ENCODINGS)
    if not readings:
        raise BadInput("This is not a text file in an encoding that can be read. Save it as UTF-8.")
    return str(min(readings, key=lambda one: [*ENCODINGS, one.encoding].index(one.encoding)))
