"""Tells our own exports, which may be replaced unasked, from any other file."""

from contextlib import suppress
from pathlib import Path

SIGNATURE = "Made with Knight Hops"
PICTURE_HEADER, LARGEST_PDF = 1_000, 10_000_000


def is_earlier_export(path: Path) -> bool:
    """A picture holds the signature in its header, and a PDF as the program that made it."""
    with suppress(OSError), path.open("rb") as file:
        if (header := file.read(PICTURE_HEADER)).startswith(b"%PDF"):
            return f"/Producer ({SIGNATURE})".encode() in header + file.read(LARGEST_PDF)
        return SIGNATURE.encode() in header
    return False
