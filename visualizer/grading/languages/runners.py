"""Chooses the runner that a solution needs."""

from threading import Event
from typing import Any

from visualizer.grading.handins.submission import Submission
from visualizer.grading.languages.java import JavaRunner
from visualizer.grading.languages.process import NO_SOLUTION, Reply, SolutionRunner
from visualizer.grading.languages.programs import ProgramRunner
from visualizer.grading.languages.python import Following, NotebookRunner, PythonRunner


class RefusingRunner(SolutionRunner):
    """Stands in for a hand-in that is not run, and only ever says why."""

    def load(self) -> Reply:
        self.excuse = self.submission.hand_in.refusal
        return Reply(status="error", error=NO_SOLUTION, excuse=self.excuse)

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        return self.load()


def runner_for(
    submission: Submission, stop: Event, follow: Following | None = None
) -> SolutionRunner:
    """The runner for a submission's language. Only Python can be followed."""
    if submission.hand_in.refusal:
        return RefusingRunner(submission, stop)
    if submission.is_notebook:
        return NotebookRunner(submission, stop, follow=follow)
    if submission.is_python:
        return PythonRunner(submission, stop, follow=follow)
    if submission.command:
        return ProgramRunner(submission, stop)
    return JavaRunner(submission, stop)
