"""Reads a user's text file, in whatever encoding their editor chose."""

from pathlib import Path
from typing import NamedTuple

import chardet

from solver.errors import BadInput

MEGABYTE = 1_000_000
PADDING = "\0\x1a"  # Old tools end a file with zeros, or with Ctrl+Z.

UNICODE = [
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]
# Those that Windows saves in. With more to choose from, a short file is misread more often.
CODE_PAGES = {
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1252": "Windows-1252 (Western European)",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB18030 (Chinese)",
    "cp949": "Windows-949 (Korean)",
}


class Decoded(NamedTuple):
    """The text of a file, with plain newlines."""

    text: str
    guess: str  # The name of the code page that it was read in. Empty for Unicode.


def read_text(path: Path, megabytes: int) -> str:
    """The file's text with plain newlines. Messages leave naming the file to the caller."""
    return decode(read_bytes(path, megabytes)).text


def read_bytes(path: Path, megabytes: int) -> bytes:
    """The file's bytes, unless there are too many."""
    try:
        if not path.is_file():
            raise BadInput("This is not a file." if path.exists() else "There is no such file.")
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise BadInput(f"The file cannot be read: {error.strerror or error}.") from None
    if len(data) > megabytes * MEGABYTE:
        raise BadInput(f"The file is over the limit of {megabytes} MB.")
    return data


def decode(data: bytes) -> Decoded:
    """Turn a file's bytes into text."""
    unpadded = data.rstrip(PADDING.encode())
    if b"\0" not in unpadded:  # In UTF-16 and UTF-32, the last zeros are part of a character.
        data = unpadded
    encoding = chardet.detect(
        data, include_encodings=[*UNICODE, *CODE_PAGES], max_bytes=len(data) + 1, compat_names=False
    )["encoding"]
    if encoding is None:
        raise BadInput("This is not a text file.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise BadInput(
            "This is not a text file in an encoding that can be read. Save it as UTF-8."
        ) from None
    # Joined files carry a byte-order mark in the middle.
    text = text.rstrip(PADDING).replace("\ufeff", "")
    if "\0" in text:
        raise BadInput("This is not a text file.")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text=text, guess=CODE_PAGES.get(encoding, ""))
