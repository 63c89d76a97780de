"""Writes files so that a failure leaves nothing half done."""

import os
import sys
from codecs import BOM_UTF8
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
            _take_on_rights(draft, destination)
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


def _take_on_rights(draft: Path, old: Path) -> None:
    with suppress(OSError):  # There may be no old file, or no right to give one away.
        status = old.stat()
        draft.chmod(status.st_mode)
        if sys.platform != "win32":
            os.chown(draft, -1, status.st_gid)
            os.chown(draft, status.st_uid, -1)


def encoded_like(before: bytes, text: str) -> bytes:
    """In UTF-8, with the line endings and the byte-order mark that the file had."""
    text = text.replace("\n", "\r\n") if b"\r" in before else text
    return text.encode("utf-8-sig" if before.startswith(BOM_UTF8) else "utf-8", errors="replace")


def write_text(path: Path, text: str) -> None:
    with atomic(path) as file:
        file.write(text.encode(errors="replace"))


def rewrite_text(path: Path, text: str) -> None:
    """In the manner of whatever is there already."""
    with atomic(path) as file:
        before = b""
        with suppress(OSError), path.open("rb") as old:
            before = old.read(10_000)
        file.write(encoded_like(before, text))
