"""Finds a class's files, and checks several at once."""

import glob
import os
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Event

from solver.errors import BadInput
from visualizer.grading import languages
from visualizer.grading.causes import TITLES
from visualizer.grading.checker import Report, Why, check, unchecked
from visualizer.grading.diagnosis import diagnose
from visualizer.grading.process import Cancelled, NotChecked
from visualizer.grading.submission import SUFFIXES, Submission

MOST_AT_ONCE = 4  # Each may take over a gigabyte before its limit stops it.


def passed_over(paths: list[Path]) -> dict[Path, Report]:
    """The reports on files in a folder that are not run."""
    return {path: unchecked(languages.advice_for(path)) for path in paths}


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
            if suffix in SUFFIXES or (takes_any and suffix in languages.OTHER_LANGUAGES):
                paths.append(path)
            elif languages.advice_for(path):
                others.append(path)
    if not paths:
        advice = f" {others[0].name}: {languages.advice_for(others[0])}" if others else ""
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
            submission = submission.read()
            find_cause = partial(diagnose, submission, self._stop)
            return check(submission, progress, self._stop, find_cause)
        except BadInput as error:  # One unreadable file must not stop a whole class.
            return unchecked(
                str(error), Why.NOT_STARTED if isinstance(error, NotChecked) else Why.CANNOT_CALL
            )
        except Cancelled:
            return None
        finally:
            progress(1)

    @property
    def reports(self) -> dict[Path, Report | None]:
        """Each file's report, or None for a file that is not finished.

        A file with no solution of its own may prove to be part of one beside it, and is then left
        out. So it counts as finished only once all are.
        """
        reports = {
            path: future.result() if future.done() and not future.cancelled() else None
            for path, future in self._futures.items()
        }
        is_finished = all(reports.values()) or self._stop.is_set()
        parts = {
            path.with_name(name)
            for path, report in reports.items()
            if report
            for name in report.uses
        }
        for path, report in list(reports.items()):
            if report and report.why is Why.NO_SOLUTION and path in parts:
                del reports[path]
            elif report and report.why is Why.NO_SOLUTION and not is_finished:
                reports[path] = None
        return reports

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


def tally(reports: list[Report]) -> str:
    """How many solutions pass, how many were not judged, and why some fail."""
    solutions = [report for report in reports if report.why is not Why.NO_SOLUTION]
    verdicts = Counter(report.verdict for report in solutions)
    passing = f"{verdicts['pass']} of {len(solutions)} files pass"
    if verdicts["unchecked"]:
        passing += f", and {verdicts['unchecked']} could not be checked"
    causes = Counter(report.cause.name for report in solutions if report.cause)
    counted = [f"{TITLES[name]} ({files})" for name, files in causes.most_common()]
    return f"{passing}. Causes: {', '.join(counted)}." if causes else f"{passing}."
