"""Finds the nearest target on which a solution fails, records that call, and says why it fails."""

from dataclasses import replace
from textwrap import shorten
from threading import Event
from time import monotonic

from solver.board import Pad
from solver.formula import min_knight_moves
from visualizer.homework.diagnosis import python_errors
from visualizer.homework.diagnosis.call_log import OUT_OF_STEPS, CallLog
from visualizer.homework.diagnosis.frontier_history import FrontierHistory
from visualizer.homework.diagnosis.recursion import breach_in_recursion
from visualizer.homework.diagnosis.search_rules import breach_in
from visualizer.homework.handins.submission import Submission
from visualizer.homework.judging.cause import Cause
from visualizer.homework.judging.fitting import Fitting, fitting
from visualizer.homework.judging.shapes import TARGET, Case
from visualizer.homework.judging.targets import NEAR, distance_of
from visualizer.homework.languages.child.call_logger import Detail
from visualizer.homework.languages.process import Reply, SolutionRunner
from visualizer.homework.languages.python import Following, PythonRunner
from visualizer.homework.languages.runners import runner_for

BUDGET = 12_000  # Steps. Each is a value added or taken, a turn of a `while`, or a call.
CALL_SECONDS = 2  # For time that is spent where no step is counted.
QUICK_SECONDS = 0.5  # After which the quick look takes a call to have no end.
AFRESH_SECONDS = 10
ABOUT_TIME = ("repeats", "slow", "stuck", "circles")  # The causes that say why a call never ends.
LADDER = [(size, size) for size in (4, 7, 10, 14, 24)]
QUICK_TARGETS = [pad for pad in NEAR if distance_of(pad) <= 5] + LADDER
MENDED_TARGETS = QUICK_TARGETS[:-2]  # An edit must make it right on these, and where it failed.
FARTHEST_MENDED = 30  # |x| + |y|. Farther out, each edit would take too long to try.
LONGEST_QUOTE = 60  # Characters.


def diagnose(submission: Submission, stop: Event, target: Pad, never_ends: bool) -> Cause | None:
    """What goes wrong on a target on which it is known to fail, and the line to change.

    `never_ends` says whether that call fails by running out of time or memory.
    """
    if not submission.is_python:
        return None
    with runner_for(submission, stop, Following(BUDGET, Detail.NOTES)) as runner:
        assert isinstance(runner, PythonRunner)
        record = CallLog(submission.source, target, call_briefly(runner, target))
        if runner.unsupported or not record.notes:
            return None
        if record.reply.answer == record.want:
            return python_errors.kept_state(record) if _is_right_afresh(submission, stop) else None
        cause = cause_in(record, never_ends)
        if distance_of(target) > FARTHEST_MENDED:
            return cause
        line = runner.line_to_change([target, *MENDED_TARGETS], cause.line if cause else None)
    if line is None:
        return cause
    cause = cause or Cause("one-line", "", target, pad=None, line=None, time=None)
    code = shorten(submission.source.split("\n")[line - 1], LONGEST_QUOTE, placeholder=" …")
    return replace(cause, fix=(line, code))


def _is_right_afresh(submission: Submission, stop: Event) -> bool:
    """Whether it is right on every near target, if its file is run again before each call."""
    deadline = monotonic() + AFRESH_SECONDS
    with runner_for(submission, stop) as runner:
        assert isinstance(runner, PythonRunner)
        runner.load()
        return all(
            monotonic() < deadline
            and runner.run_file().status == "returned"
            and call_briefly(runner, target).answer == min_knight_moves(*target)
            for target in NEAR
        )


def first_failure(submission: Submission, stop: Event) -> tuple[Pad | None, bool]:
    """The first near target that fails or takes too many steps, and whether it never ends."""
    with runner_for(submission, stop, Following(BUDGET, Detail.STEPS)) as runner:
        loaded = runner.load()
        if loaded.status != "returned" or fitting(runner, loaded) != Fitting([TARGET]):
            return None, False
        target, reply = _first_wrong_reply(runner, CALL_SECONDS)
    if reply.error == OUT_OF_STEPS:  # With no budget, it may go on to give an answer.
        with runner_for(submission, stop) as runner:
            _, reply = _first_wrong_reply(runner, QUICK_SECONDS)
    return target, reply.never_ends


def _first_wrong_reply(runner: SolutionRunner, seconds: float) -> tuple[Pad | None, Reply]:
    for target in QUICK_TARGETS:
        reply = call_briefly(runner, target, seconds)
        if reply.answer != min_knight_moves(*target):
            return target, reply
    return None, reply


def call_briefly(runner: SolutionRunner, target: Pad, seconds: float = CALL_SECONDS) -> Reply:
    return TARGET.call(runner, Case(target), timeout=min(runner.submission.timeout, seconds))


def cause_in(record: CallLog, never_ends: bool) -> Cause | None:
    if record.reply.answer == record.want or not record.notes:
        return None
    if record.reply.seen["frontier"]:
        breach = breach_in(FrontierHistory(record))
    else:
        breach = breach_in_recursion(record) or python_errors.returns_at_once(record)
    cause = (
        python_errors.joins_no_pad(record)
        or breach
        or python_errors.raised(record)
        or python_errors.endless_loop(record)
        or python_errors.slow_lookup(record)
    )
    # We stopped the recording. If the call itself comes to an end, its length explains nothing.
    is_beside_the_point = record.is_unfinished and not never_ends
    return None if cause and cause.name in ABOUT_TIME and is_beside_the_point else cause
