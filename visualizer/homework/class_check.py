"""Checks hand-ins in full: the verdict, why a solution fails, and how it searches."""

import os
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from solver.errors import BadInput
from visualizer.homework.diagnosis.find_cause import diagnose
from visualizer.homework.diagnosis.observation import method_of
from visualizer.homework.handins.finding import FoundFiles
from visualizer.homework.handins.submission import Submission
from visualizer.homework.judging.cause import TITLES
from visualizer.homework.judging.checker import Progress, Report, Unchecked, check, unchecked
from visualizer.homework.judging.shapes import TARGET
from visualizer.homework.languages.process import Cancelled, NotChecked
from visualizer.words import some_of

MOST_AT_ONCE = 4  # Each may take over a gigabyte before its limit stops it.


class ClassCheck:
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
            return mark(submission.read(), progress, self._stop)
        except BadInput as error:  # One unreadable file must not stop a whole class.
            why = Unchecked.NOT_STARTED if isinstance(error, NotChecked) else Unchecked.CANNOT_CALL
            return unchecked(str(error), why)
        except Cancelled:
            return None
        finally:
            progress(1)

    @property
    def reports(self) -> dict[Path, Report | None]:
        """Each hand-in's report, or None for one that is not finished."""
        return {
            path: future.result() if future.done() and not future.cancelled() else None
            for path, future in self._futures.items()
        }

    @property
    def share_done(self) -> float:
        return sum(self._shares.values()) / len(self._shares)

    def stop(self, waits: bool = True) -> None:
        """Cancel the unfinished checks. With `waits`, return only once they have ended."""
        self._stop.set()
        self._pool.shutdown(wait=waits, cancel_futures=True)


def _cores() -> int:
    """Return the number of usable cores. With more processes, checks could time out."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def file_summary(found: FoundFiles) -> str:
    used = {path for hand_in in found.hand_ins for path in hand_in.files.values()}
    names = list(dict.fromkeys(path.name for path in found.ignored))
    examples = f" ({some_of(names)})" if names else ""
    return f"Files: {len(used):,} in hand-ins, and {len(found.ignored):,} ignored{examples}."


def verdict_summary(reports: list[Report]) -> str:
    """How many hand-ins pass, how many were not judged, and why some fail."""
    verdicts = Counter(report.verdict for report in reports)
    passing = f"{verdicts['pass']} of {len(reports)} hand-ins pass"
    if verdicts["unchecked"]:
        passing += f", and {verdicts['unchecked']} could not be checked"
    causes = Counter(report.cause.name for report in reports if report.cause)
    counted = [f"{TITLES[name]} ({files})" for name, files in causes.most_common()]
    return f"{passing}. Causes: {', '.join(counted)}." if causes else f"{passing}."


def mark(submission: Submission, progress: Progress, stop: Event) -> Report:
    """The whole report on a solution. Raises Cancelled once `stop` is set."""
    report = check(submission, progress, stop, find_cause=partial(diagnose, submission, stop))
    if not submission.is_python or report.shape != TARGET.name or report.is_right is None:
        return report
    method, work = method_of(submission, stop)
    opening, _, notes = report.message.partition(". ")
    if report.is_right and work:
        report = replace(report, message=f"{opening.rstrip('.')}. {work} {notes}".strip())
    return replace(report, method=method)
