"""The grade sheet: a CSV file in which names and messages stay text in a spreadsheet."""

import csv
import io
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from solver.errors import BadInput
from visualizer.files.disk import write_text
from visualizer.grading.checker import Report
from visualizer.words import printable

COLUMNS = ("file", "verdict", "target", "got", "want", "message")
HEADER = "\ufeff" + ",".join(COLUMNS)  # Excel needs the byte-order mark to read accents.
UNFINISHED = Report("unchecked", "This sheet is partial: the check was stopped before this file.")


def require_writable(path: Path, force: bool) -> None:
    """Refuse before the checking, not after it. Only an earlier sheet is replaced unasked."""
    if not os.path.isdir(path.parent) or os.path.isdir(path):
        raise BadInput(f"Cannot write {path}: give a file name in a folder that exists.")
    try:
        if path.is_file():
            path.open("r+b").close()  # Excel locks what it has open.
    except OSError:
        advice = "Is it open in a spreadsheet, or read-only?"
        raise BadInput(f"Cannot write {path}. {advice}") from None
    with suppress(OSError):
        if path.is_file() and not force:
            with path.open("rb") as file:
                first_line = file.readline(200)
            if first_line and first_line.rstrip() != HEADER.encode():
                advice = "Add --force to replace it."
                raise BadInput(f"{path} exists and is not a grade sheet. {advice}")


def _is_complete(path: Path) -> bool:
    with suppress(OSError):
        return UNFINISHED.message.encode() not in path.read_bytes()
    return False


def write(path: Path, reports: Mapping[Path, Report | None]) -> Path:
    """Returns where it went: a partial sheet goes beside a complete one, never over it."""
    while None in reports.values() and _is_complete(path):
        path = path.with_stem(f"{path.stem}-partial")
    sheet = io.StringIO()
    sheet.write(HEADER + "\r\n")
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for file, own in reports.items():
        report = own or UNFINISHED
        target = report.target and str(report.target)
        cells = str(file), report.verdict, target, report.got, report.want, report.message
        rows.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])
    write_text(path, sheet.getvalue())
    return path


def _as_text(cell: str) -> str:
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
