"""Reads a user's file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solver.errors import BadInput

MEGABYTE = 1_000_000


@contextmanager
def error_prefix(prefix: str) -> Iterator[None]:
    """Put `prefix` before the message of any `BadInput` that is raised in the block."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{prefix}{error}") from None


def read_text(path: Path, megabytes: int) -> str:
    """The text of a file in Unicode. The caller adds the file's name to any message."""
    return decode(read_bytes(path, megabytes))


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


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16 or UTF-32. Code pages cannot be told apart, so they are refused."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        advice = "In your editor, save it as UTF-8. In Excel, choose “CSV UTF-8”."
        raise BadInput(f"This is not text in Unicode. {advice}") from None
    if "\0" in text:
        raise BadInput("This is not a text file.")
    return with_plain_newlines(text)


def with_plain_newlines(text: str) -> str:
    """`text` with one kind of line ending, and without byte-order marks from joined files."""
    text = text.replace("\ufeff", "")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
