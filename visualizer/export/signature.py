"""Tells our own exports, which may be replaced unasked, from any other file."""

from contextlib import suppress
from pathlib import Path

SIGNATURE = "Made with Knight Hops"
PICTURE_HEADER = 1_000  # Bytes.
LARGEST_PDF = 10_000_000  # Bytes.


def is_earlier_export(path: Path) -> bool:
    """Whether the file at `path` bears our signature.

    A picture holds it in its header, and a PDF as the program that made it.
    """
    with suppress(OSError), path.open("rb") as file:
        header = file.read(PICTURE_HEADER)
        if header.startswith(b"%PDF"):
            return f"/Producer ({SIGNATURE})".encode() in header + file.read(LARGEST_PDF)
        return SIGNATURE.encode() in header
    return False
