"""Chooses the runner that a solution needs."""

from threading import Event
from typing import Any

from visualizer.homework.handins.submission import Submission
from visualizer.homework.languages.java import JavaRunner
from visualizer.homework.languages.process import NO_SOLUTION, Reply, SolutionRunner
from visualizer.homework.languages.programs import ProgramRunner
from visualizer.homework.languages.python import NotebookRunner, PythonRunner, RecordingOptions


class RefusingRunner(SolutionRunner):
    """The runner for a hand-in that cannot be run. Every reply gives the reason."""

    def load(self) -> Reply:
        self.unsupported = self.submission.hand_in.refusal
        return Reply(status="error", error=NO_SOLUTION, unsupported=self.unsupported)

    def call(self, arguments: tuple[Any, ...], timeout: float | None = None) -> Reply:
        return self.load()


def runner_for(
    submission: Submission, stop: Event, recording: RecordingOptions | None = None
) -> SolutionRunner:
    """Return the runner for a submission's language. Only Python can be recorded."""
    if submission.hand_in.refusal:
        return RefusingRunner(submission, stop)
    if submission.is_notebook:
        return NotebookRunner(submission, stop, recording=recording)
    if submission.is_python:
        return PythonRunner(submission, stop, recording=recording)
    if submission.command:
        return ProgramRunner(submission, stop)
    return JavaRunner(submission, stop)
