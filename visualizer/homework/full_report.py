"""Checks one solution in full: its verdict, why it fails, and how it searches."""

from dataclasses import replace
from functools import partial
from threading import Event

from visualizer.homework.diagnosis.find_cause import diagnose
from visualizer.homework.diagnosis.observation import method_of
from visualizer.homework.handins.submission import Submission
from visualizer.homework.judging.checker import Progress, Report, check
from visualizer.homework.judging.shapes import TARGET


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
