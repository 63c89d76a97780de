"""Finds a class's files, and checks several at once."""

import glob
import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event

from solver.errors import BadInput
from visualizer.grading.checker import Report, check
from visualizer.grading.process import Cancelled, NotChecked
from visualizer.grading.submission import SUFFIXES, Submission

MOST_AT_ONCE = 4  # Each may take over a gigabyte before its limit stops it.
# Source files in languages that are run only with --run.
OTHER_SUFFIXES = (
    ".c",
    ".cc",
    ".cpp",
    ".cxx",
    ".cs",
    ".go",
    ".hs",
    ".js",
    ".jl",
    ".kt",
    ".lua",
    ".m",
    ".php",
    ".pl",
    ".pyw",
    ".r",
    ".rb",
    ".rs",
    ".scala",
    ".sh",
    ".swift",
    ".ts",
    ".zip",
)
PASSED_OVER = Report(
    verdict="unchecked", message="Only Python, notebooks and Java are run, except with --run."
)


def find(names: list[str], takes_any: bool = False) -> tuple[list[Path], list[Path]]:
    """The files to check, and the source files in folders that are in some other language.

    With `takes_any`, those are checked too.
    """
    paths: list[Path] = []
    others: list[Path] = []
    for name in _expand_wildcards(names):
        if not os.path.isdir(name):
            paths.append(Path(name))
            continue
        for path in sorted(_files_under(name)):
            suffix = path.suffix.lower()
            if suffix in SUFFIXES or (takes_any and suffix in OTHER_SUFFIXES):
                paths.append(path)
            elif suffix in OTHER_SUFFIXES:
                others.append(path)
    if not paths:
        advice = f" For {others[0].name} and its like, use --run." if others else ""
        raise BadInput(
            f"{names[0]}: There are no .py, .ipynb or .java files in this folder.{advice}"
        )
    others = [path for path in others if path not in paths]
    return _without_repeats(paths), _without_repeats(others)


def _expand_wildcards(names: list[str]) -> list[str]:
    """The files and folders that `names` match. Windows' cmd leaves wildcards to the program."""
    expanded = []
    for typed in names:
        matches = [typed] if os.path.exists(typed) else sorted(glob.glob(typed))  # noqa: PTH207
        if not matches:
            raise BadInput(f"{typed}: There is no such file or folder.")
        expanded += matches
    return expanded


def _without_repeats(paths: list[Path]) -> list[Path]:
    return list(dict.fromkeys(paths))


def _files_under(folder: str) -> list[Path]:
    """The files in a folder and its subfolders, which are often one for each learner.

    Hidden files and folders, and virtual environments, are left out.
    """
    paths = []
    for parent, folders, files in os.walk(folder):
        if "pyvenv.cfg" in files:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        paths += [Path(parent, name) for name in files if not name.startswith(".")]
    return paths


class Classroom:
    """Checks several files in the background, from the moment that it is made."""

    def __init__(self, submissions: list[Submission]) -> None:
        self._stop = Event()
        self._shares = {submission.path: 0.0 for submission in submissions}
        self._pool = ThreadPoolExecutor(min(_cores(), MOST_AT_ONCE))
        self._futures: dict[Path, Future[Report | None]] = {
            submission.path: self._pool.submit(self._check, submission)
            for submission in submissions
        }

    def _check(self, submission: Submission) -> Report | None:
        def progress(share: float) -> None:
            self._shares[submission.path] = share

        try:
            return check(submission.read(), progress, self._stop)
        except BadInput as error:  # One unreadable file must not stop a whole class.
            verdict = "unchecked" if isinstance(error, NotChecked) else "error"
            return Report(verdict=verdict, message=str(error))
        except Cancelled:
            return None
        finally:
            progress(1)

    @property
    def reports(self) -> dict[Path, Report | None]:
        """Each file's report, or None for a file that is not finished."""
        return {
            path: future.result() if future.done() and not future.cancelled() else None
            for path, future in self._futures.items()
        }

    @property
    def share_done(self) -> float:
        """How much of the checking is done, from 0 to 1."""
        return sum(self._shares.values()) / len(self._shares)

    def stop(self, waits: bool = True) -> None:
        """Cancel the unfinished checks. With `waits`, return only once they have ended."""
        self._stop.set()
        self._pool.shutdown(wait=waits, cancel_futures=True)


def _cores() -> int:
    """How many cores we may use. More processes would slow each toward its time limit."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
