"""Writes files so that a failure leaves nothing half done."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from solver.errors import BadInput


@contextmanager
def atomic(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only when all went well."""
    destination = Path(os.path.realpath(path))  # A link stays a link.
    draft = destination.with_name(f".knight-hops-{os.urandom(4).hex()}.part")
    try:
        if destination.exists() and not destination.is_file():
            raise BadInput(f"Cannot write {path}: it is a folder or a device.")
        if destination.exists() and not os.access(destination, os.W_OK):
            raise BadInput(f"Cannot write {path}: it is read-only.")
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(destination)
    except FileNotFoundError:
        raise BadInput(f"Cannot write {path}: its folder does not exist.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str) -> None:
    with atomic(path) as file:
        file.write(text.encode(errors="replace"))
