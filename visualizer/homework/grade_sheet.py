"""The grade sheet: a CSV file in which names and messages stay text in a spreadsheet."""

import csv
import io
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from solver.errors import BadInput
from visualizer.files.outputs import may_replace, output, require_replaceable
from visualizer.homework.judging.checker import Report
from visualizer.words import printable

COLUMNS = ("file", "verdict", "target", "got", "want", "message", "cause", "score", "method")
HEADER = "\ufeff" + ",".join(COLUMNS)  # Excel needs the byte-order mark to read accents.
UNFINISHED = Report(
    verdict="unchecked", message="This sheet is partial: the check was stopped before this file."
)


def require_writable(path: Path, force: bool) -> None:
    """Raise BadInput unless a sheet may go to `path`, so as to refuse before the checking.

    Without `force`, the only file that may be replaced is one that we wrote, and nobody changed.
    """
    if not os.path.isdir(path.parent) or os.path.isdir(path):
        raise BadInput(f"Cannot write {path}: give a file name in a folder that exists.")
    try:
        if path.is_file():
            path.open("r+b").close()  # Excel locks what it has open.
    except OSError:
        advice = "Is it open in a spreadsheet, or read-only?"
        raise BadInput(f"Cannot write {path}. {advice}") from None
    if not force:
        require_replaceable(path)


def _is_complete(path: Path) -> bool:
    with suppress(OSError):
        return UNFINISHED.message.encode() not in path.read_bytes()
    return False


def write(path: Path, reports: Mapping[Path, Report | None], force: bool) -> Path:
    """Write the sheet, and return its path.

    A partial sheet goes beside a complete one. Without `force`, any sheet goes beside a file that
    has been changed while the class was checked.
    """
    is_partial = None in reports.values()
    while (is_partial and _is_complete(path)) or not (force or may_replace(path)):
        path = path.with_stem(f"{path.stem}-partial" if is_partial else f"{path.stem}-new")
        force = False  # --force applies only to the name that was given.
    sheet = io.StringIO()
    sheet.write(HEADER + "\r\n")
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for file, report in reports.items():
        rows.writerow(_row(file, report or UNFINISHED))
    with output(path) as saved:
        saved.write(sheet.getvalue().encode(errors="replace"))
    return path


def _row(file: Path, report: Report) -> list[str | float | None]:
    target = str(report.target) if report.target else None
    cause = report.cause.name if report.cause else None
    cells = str(file), report.verdict, target, report.got, report.want, report.message
    return [
        _as_text(cell) if isinstance(cell, str) else cell
        for cell in (*cells, cause, report.score, report.method)
    ]


def _as_text(cell: str) -> str:
    """The cell, after an apostrophe if a spreadsheet would take it for a formula."""
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
