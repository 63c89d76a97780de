"""Finds a class's files, and checks several at once."""

import glob
import os
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Event

from solver.errors import BadInput
from visualizer.grading.checker import Report, check
from visualizer.grading.process import Cancelled, NotChecked
from visualizer.grading.submission import SUFFIXES, Submission

MOST_AT_ONCE = 4  # Each may take over a gigabyte before its limit stops it.
OTHER_SOURCES = ".c .cc .cpp .cxx .cs .go .hs .js .jl .kt .lua .m .php .pl .pyw .r .rb .rs .scala .sh .swift .ts .zip"  # noqa: E501
PASSED_OVER = Report("unchecked", "Only Python, notebooks and Java are run, except with --run.")


def find(names: list[str], takes_any: bool = False) -> tuple[list[Path], list[Path]]:
    """The files to check, and the source files in folders that cannot be."""
    paths: list[Path] = []
    others: list[Path] = []
    for typed in names:
        # Windows' cmd leaves wildcards to the program.
        matches = [typed] if os.path.exists(typed) else sorted(glob.glob(typed))  # noqa: PTH207
        if not matches:
            raise BadInput(f"{typed}: There is no such file or folder.")
        for name in matches:
            if not os.path.isdir(name):
                paths.append(Path(name))
                continue
            for path in sorted(_walk(name)):
                if path.suffix.lower() in (*SUFFIXES, *OTHER_SOURCES.split()):
                    is_known = takes_any or path.suffix.lower() in SUFFIXES
                    (paths if is_known else others).append(path)
    if not paths:
        advice = f" For {others[0].name} and its like, use --run." if others else ""
        raise BadInput(
            f"{names[0]}: There are no .py, .ipynb or .java files in this folder.{advice}"
        )
    return list(dict.fromkeys(paths)), [one for one in dict.fromkeys(others) if one not in paths]


def _walk(folder: str) -> list[Path]:
    """Looks into subfolders, often one a learner, but not into hidden ones or environments."""
    paths = []
    for parent, folders, files in os.walk(folder):
        if "pyvenv.cfg" in files:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        paths += [Path(parent, name) for name in files if name[0] != "."]
    return paths


class Classroom:
    """Begins at once, in the background."""

    def __init__(self, submissions: list[Submission]) -> None:
        self._stop = Event()
        self._shares = {one.path: 0.0 for one in submissions}
        self._pool = ThreadPoolExecutor(min(_cores(), MOST_AT_ONCE))
        self._futures: dict[Path, Future[Report | None]] = {
            one.path: self._pool.submit(self._check, one) for one in submissions
        }

    def _check(self, submission: Submission) -> Report | None:
        progress = partial(self._shares.__setitem__, submission.path)
        try:
            return check(submission.read(), progress, self._stop)
        except BadInput as error:  # One unreadable file must not stop a whole class.
            return Report("unchecked" if isinstance(error, NotChecked) else "error", str(error))
        except Cancelled:
            return None
        finally:
            progress(1)

    @property
    def reports(self) -> dict[Path, Report | None]:
        """None for a file that is not finished."""
        return {
            path: future.result() if future.done() and not future.cancelled() else None
            for path, future in self._futures.items()
        }

    @property
    def share_done(self) -> float:
        return sum(self._shares.values()) / len(self._shares)

    def stop(self, waits: bool = True) -> None:
        self._stop.set()
        self._pool.shutdown(wait=waits, cancel_futures=True)


def _cores() -> int:
    """More processes than cores would slow each toward its time limit."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
