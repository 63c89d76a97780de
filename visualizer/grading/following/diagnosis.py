"""Runs a solution on a few near targets, under a budget of steps, to find why it fails."""

from threading import Event

from solver.board import Pad
from visualizer.grading.following.causes import OUT_OF_STEPS, Call, cause_in
from visualizer.grading.following.history import History, begins_at_target
from visualizer.grading.handins.submission import Submission
from visualizer.grading.judging.cause import Cause
from visualizer.grading.judging.fitting import fitting
from visualizer.grading.judging.shapes import TARGET, Case
from visualizer.grading.judging.targets import NEAR, distance_of
from visualizer.grading.languages.process import Reply, SolutionRunner
from visualizer.grading.languages.python import Following
from visualizer.grading.languages.runners import runner_for

BUDGET = 12_000  # Steps. Each is a value added or taken, a turn of a `while`, or a call.
CALL_SECONDS = 2  # For time that is spent where no step is counted.
TARGETS = [pad for pad in NEAR if distance_of(pad) <= 4 or (min(pad) >= 0 and sum(pad) <= 7)]
WIDE_TARGET = (31, 17)
MOST_UNFINISHED = 6


def diagnose(submission: Submission, stop: Event) -> Cause | None:
    """What goes wrong, on the nearest target that shows it. None unless the evidence is clear."""
    if not submission.is_python:
        return None
    with runner_for(submission, stop, Following(BUDGET, keeps_variables=False)) as runner:
        loaded = runner.load()
        if loaded.status != "returned":
            return None
        with runner_for(submission, stop) as unwatched:
            shapes, doubt = fitting(unwatched, loaded)
            if doubt or shapes[:1] != [TARGET]:
                return None
        cause = _first_cause(runner)
        return None if runner.excuse else cause


def _first_cause(runner: SolutionRunner) -> Cause | None:
    wide = wide_call(runner)
    unfinished = 0
    # With no frontier it can only go in circles, and that shows on the very nearest targets.
    for target in TARGETS if wide else [(1, 0), (1, 1)]:
        reply = _call(runner, target)
        if cause := cause_of(reply, target, wide):
            return cause
        unfinished += reply.error == OUT_OF_STEPS
        if reply.status == "timeout" or unfinished > MOST_UNFINISHED:
            break
    return None


def _call(runner: SolutionRunner, target: Pad) -> Reply:
    timeout = min(runner.submission.timeout, CALL_SECONDS)
    return TARGET.judged(runner.call(target, timeout), Case(target))


def wide_call(runner: SolutionRunner) -> Call | None:
    """A call to a far target, if its frontier can be told."""
    reply = _call(runner, WIDE_TARGET)
    told = reply.seen.get("frontier")
    if not told:
        return None
    return Call(WIDE_TARGET, reply, History(told, begins_at_target(told, WIDE_TARGET)))


def cause_of(reply: Reply, target: Pad, wide: Call | None) -> Cause | None:
    """What goes wrong in one call, if that is clear."""
    told = reply.seen.get("frontier")
    if not told:
        return None
    is_backward = wide.history.is_backward if wide else begins_at_target(told, target)
    return cause_in(Call(target, reply, History(told, is_backward)), wide)
