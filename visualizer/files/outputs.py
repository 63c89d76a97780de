"""Detects whether the user has changed a file that we wrote, such as a sheet or an export.

A mark inside the file would survive an edit. So each file's digest is kept in the user's cache.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path

from solver.errors import BadInput
from visualizer.files.disk import atomic


@contextmanager
def output(path: Path) -> Iterator[BinaryIO]:
    """Like `atomic`, but also record the file's digest, for `may_replace`."""
    with atomic(path) as file:
        yield file
    with suppress(OSError):  # Without a digest, the user only needs --force to replace the file.
        record = _record_of(path)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_bytes(_digest_of(path))


def may_replace(path: Path) -> bool:
    """Whether writing to `path` would lose nothing that a person has made or changed."""
    try:
        if not os.path.isfile(path) or path.stat().st_size == 0:
            return True
        return _record_of(path).read_bytes() == _digest_of(path)
    except OSError:
        return False


def require_replaceable(path: Path) -> None:
    if not may_replace(path):
        raise BadInput(
            f"{path} exists, and is not as Knight Hops wrote it. "
            "Choose another name, or add --force to replace it."
        )


def _digest_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file_digest(file, sha256).digest()


def _record_of(path: Path) -> Path:
    name = sha256(os.fsencode(os.path.realpath(path))).hexdigest()
    return user_cache_path("knight-hops", appauthor=False) / "written" / name
