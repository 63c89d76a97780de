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
from visualizer.homework.diagnosis.recursion import cause_in_recursion
from visualizer.homework.diagnosis.search_rules import cause_in_search
from visualizer.homework.handins.submission import Submission
from visualizer.homework.judging.cause import Cause
from visualizer.homework.judging.shape_choice import ShapeChoice, choose_shapes
from visualizer.homework.judging.shapes import TARGET, Case
from visualizer.homework.judging.targets import NEAR, distance_of
from visualizer.homework.languages.child.call_logger import Detail
from visualizer.homework.languages.process import Reply, SolutionRunner
from visualizer.homework.languages.python import PythonRunner, RecordingOptions
from visualizer.homework.languages.runners import runner_for

BUDGET = 12_000  # Steps. Each is a value added or taken, a turn of a `while`, or a call.
CALL_SECONDS = 2  # A limit for slow built-in calls, which count as no steps.
QUICK_SECONDS = 0.5  # In the first look, a call that takes longer counts as endless.
RELOADING_SECONDS = 10
NEVER_ENDING_CAUSES = ("repeats", "slow", "stuck", "circles")
DIAGONAL_TARGETS = [(size, size) for size in (4, 7, 10, 14, 24)]
QUICK_TARGETS = [pad for pad in NEAR if distance_of(pad) <= 5] + DIAGONAL_TARGETS
EDIT_TARGETS = QUICK_TARGETS[:-2]  # An edit must be right on these, and on the failing target.
FARTHEST_MENDED = 30  # |x| + |y|. Farther out, each edit would take too long to try.
LONGEST_QUOTE = 60  # Characters.


def diagnose(submission: Submission, stop: Event, target: Pad, never_ends: bool) -> Cause | None:
    """Return the cause of a known failure on `target`, with the line to change.

    `never_ends` says whether that call fails by running out of time or memory.
    """
    if not submission.is_python:
        return None
    with runner_for(submission, stop, RecordingOptions(BUDGET, Detail.NOTES)) as runner:
        assert isinstance(runner, PythonRunner)
        record = CallLog(submission.source, target, call_briefly(runner, target))
        if runner.unsupported or not record.notes:
            return None
        if record.reply.answer == record.want:
            keeps_state = _is_right_if_reloaded(submission, stop)
            return python_errors.kept_state(record) if keeps_state else None
        cause = cause_in(record, never_ends)
        if distance_of(target) > FARTHEST_MENDED:
            return cause
        line = runner.line_to_change([target, *EDIT_TARGETS], cause.line if cause else None)
    if line is None:
        return cause
    cause = cause or Cause("one-line", "", target, pad=None, line=None, time=None)
    code = shorten(submission.source.split("\n")[line - 1], LONGEST_QUOTE, placeholder=" …")
    return replace(cause, fix=(line, code))


def _is_right_if_reloaded(submission: Submission, stop: Event) -> bool:
    """Whether the solution is right on every near target, if its file is run before each call."""
    deadline = monotonic() + RELOADING_SECONDS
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
    """Return the first near target that fails or is too slow, and whether a call never ends."""
    target, reply = first_failure_within_budget(submission, stop)
    if reply.error == OUT_OF_STEPS:  # Without a budget, the call may still give an answer.
        with runner_for(submission, stop) as runner:
            _, reply = _first_wrong_reply(runner, QUICK_SECONDS)
    return target, reply.never_ends


def first_failure_within_budget(submission: Submission, stop: Event) -> tuple[Pad | None, Reply]:
    with runner_for(submission, stop, RecordingOptions(BUDGET, Detail.STEPS)) as runner:
        loaded = runner.load()
        if loaded.status != "returned" or choose_shapes(runner, loaded) != ShapeChoice([TARGET]):
            return None, Reply(status="returned")
        return _first_wrong_reply(runner, CALL_SECONDS)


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
        broken_rule = cause_in_search(FrontierHistory(record))
    else:
        broken_rule = cause_in_recursion(record) or python_errors.returns_at_once(record)
    cause = (
        python_errors.concatenated_tuples(record)
        or broken_rule
        or python_errors.raised(record)
        or python_errors.endless_loop(record)
        or python_errors.slow_lookup(record)
    )
    # Our budget stopped the call. If it would have ended, then slowness is not the fault.
    was_only_cut_short = record.is_unfinished and not never_ends
    return None if cause and cause.name in NEVER_ENDING_CAUSES and was_only_cut_short else cause
