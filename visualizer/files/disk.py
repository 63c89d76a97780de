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
    """Open a temporary file beside `path`. It replaces `path` only if no error occurs."""
    destination = Path(os.path.realpath(path))  # Replace a link's target, and not the link.
    draft = destination.with_name(f".knight-hops-{os.urandom(4).hex()}.part")
    try:
        if destination.exists() and not destination.is_file():
            raise BadInput(f"Cannot write {path}: it is a folder or a device.")
        if destination.exists() and not os.access(destination, os.W_OK):
            raise BadInput(f"Cannot write {path}: it is read-only.")
        with draft.open("xb") as file:
            _copy_permissions(draft, destination)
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


def _copy_permissions(draft: Path, old: Path) -> None:
    with suppress(OSError):  # There may be no old file, or no permission to change the owner.
        status = old.stat()
        draft.chmod(status.st_mode)
        if sys.platform != "win32":
            os.chown(draft, uid=-1, gid=status.st_gid)  # -1 leaves it as it is.
            os.chown(draft, uid=status.st_uid, gid=-1)


def encoded_like(before: bytes, text: str) -> bytes:
    """Encode `text` as UTF-8, with the line endings and the byte-order mark of `before`."""
    if b"\r" in before:
        text = text.replace("\n", "\r\n")
    encoding = "utf-8-sig" if before.startswith(BOM_UTF8) else "utf-8"
    return text.encode(encoding, errors="replace")


def write_bytes(path: Path, data: bytes) -> None:
    with atomic(path) as file:
        file.write(data)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))
