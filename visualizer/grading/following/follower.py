"""Watches a solution search for one target."""

from collections.abc import Collection
from dataclasses import dataclass
from threading import Event

from solver.board import Pad, symmetries
from solver.errors import BadInput
from visualizer.grading.following.causes import OUT_OF_STEPS
from visualizer.grading.following.diagnosis import cause_of, wide_call
from visualizer.grading.following.folding import plainly_folds
from visualizer.grading.following.history import History, begins_at_target
from visualizer.grading.handins.submission import Submission
from visualizer.grading.judging.cause import Cause
from visualizer.grading.judging.checker import describe
from visualizer.grading.judging.fitting import fitting
from visualizer.grading.judging.shapes import HOPS, TARGET, Case
from visualizer.grading.languages.process import Reply, SolutionRunner
from visualizer.grading.languages.python import Following
from visualizer.grading.languages.runners import runner_for


@dataclass(frozen=True)
class Sighting:
    """What a solution was seen to do for one target."""

    target: Pad
    status: str  # "returned", "error" or "timeout".
    answer: int | None
    pads: list[Pad]  # In the order first seen.
    lines: list[int]  # Where each was seen.
    last_line: int | None  # Where it returned, or failed.
    mirror_image: Pad | None  # What it searches for instead, if it folds or swaps the target.
    conclusion: str
    remarks: list[str]
    ending: str  # The line that returned, and its variables.
    is_right: bool | None  # None if we could not call it, or did not let it finish.
    history: History | None  # Of its frontier, if that can be told and drawn.
    cause: Cause | None  # If one shows on this target.


def follow(submission: Submission, target: Pad, stop: Event, budget: int | None = None) -> Sighting:
    """Run a solution on `target`, and say what it did. Raises Cancelled once `stop` is set.

    A solution that is known to fail gets a `budget` of steps, and the cause is looked for.
    """
    case = Case(target)
    with runner_for(submission, stop, Following(budget, keeps_variables=True)) as runner:
        loaded = runner.load()
        if loaded.status == "returned":
            with runner_for(submission, stop) as unwatched:  # Probes would only slow the trials.
                _require_target_shape(unwatched, loaded)
            reply = TARGET.judged(runner.call(target), case)
            call = str(target)
        else:
            reply = loaded
            call = None
        line_by_pad = {(x, y): line for x, y, line in reply.seen.get("pads", [])}
        found = _pad_found(reply, line_by_pad)
        image = _image_sought(runner, target, reply, found)
        cause = cause_of(reply, target, wide_call(runner)) if budget and call else None
    if found:  # It may have returned before adding that pad to anything.
        _, found_line = reply.seen["found"]
        line_by_pad.setdefault(found, found_line)
    history = _history_to_draw(reply, target)
    remarks = _remarks(submission, target, reply, image)
    if reply.status == "returned" and line_by_pad and not image and not reply.seen["capped"]:
        image, remark = _end_away_from(target, list(line_by_pad), history)
        remarks += [remark] if remark else []
    is_right: bool | None = reply.answer == case.want
    verdict = "That is right." if is_right else f"The right answer is {case.want}."
    conclusion = f"{describe(reply, submission, call)} {verdict}"
    if reply.error == OUT_OF_STEPS:
        is_right = None
        conclusion = f"For {call} it was still searching after {budget:,} steps, so we stopped it."
    elif runner.excuse and not is_right:
        is_right = None
        conclusion = runner.excuse
    last_line, ending = _ending(reply)
    return Sighting(
        target=target,
        status=reply.status,
        answer=reply.answer,
        pads=list(line_by_pad),
        lines=list(line_by_pad.values()),
        last_line=last_line,
        mirror_image=image,
        conclusion=conclusion,
        remarks=remarks,
        ending=ending,
        is_right=is_right,
        history=history,
        cause=cause,
    )


def _history_to_draw(reply: Reply, target: Pad) -> History | None:
    """The history of its frontier, if that grows from the start by hops that are not folded."""
    told = reply.seen.get("frontier")
    if not told or begins_at_target(told, target):
        return None
    history = History(told, is_backward=False)
    return None if history.folds else history


def _end_away_from(target: Pad, pads: list[Pad], history: History | None) -> tuple[Pad | None, str]:
    """If it returned with the target unreached: any mirror image that it ended on, and a remark."""
    if target in pads:
        return None, ""
    for pad in reversed(pads[-len(HOPS) :]):
        if pad in symmetries(target):
            return pad, f"It ends on the mirror image {pad}, and never reaches the target itself."
    x, y = history.last_taken.pad if history else pads[-1]
    if (target[0] - x, target[1] - y) in HOPS:  # It may have tested the target before adding it.
        return None, ""
    return None, "It never reaches the target itself."


def _ending(reply: Reply) -> tuple[int | None, str]:
    """The line on which it ended, and what its variables held if it returned there."""
    if reply.status != "returned" or not reply.seen.get("returned"):
        return None if reply.error == OUT_OF_STEPS else reply.line, ""
    line, values = reply.seen["returned"]
    held = f", with {', '.join(values)}" if values else ""
    return line, f"It returned on line {line}{held}."


def _require_target_shape(runner: SolutionRunner, loaded: Reply) -> None:
    """Raise BadInput if the solution is clearly not f(x, y)."""
    shapes = fitting(runner, loaded).shapes
    if shapes and shapes[0] is not TARGET:
        fault = f"has the shape `{shapes[0].name}`"
    elif not shapes and TARGET.arity not in loaded.takes:
        fault = "takes other arguments"
    else:
        return
    raise BadInput(f"Only f(x, y) can be watched, and {loaded.function} {fault}. Use `check`.")


def _remarks(submission: Submission, target: Pad, reply: Reply, image: Pad | None) -> list[str]:
    """Sentences that explain the picture, or why there is none."""
    remarks = []
    pads = reply.seen.get("pads", [])
    if not submission.is_python:
        remarks.append("Only Python can be followed, so there is no search to show.")
    elif not pads:
        remarks.append("No pads could be recognised as it ran, so there is no search to show.")
    elif reply.status != "returned":
        remarks.append("This is what it did until it stopped.")
    elif reply.seen["stuck"]:
        remarks.append("It never left the start: no other pad joined its queue.")
    if image == target[::-1] and image != (abs(target[0]), abs(target[1])):
        remarks.append(f"It swaps x and y, so it is searching for {image}.")
    elif image:
        remarks.append(f"It folds the target, so it is searching for the mirror image, {image}.")
    if reply.seen.get("capped"):
        remarks.append(f"Watching is meant for near targets: it stops at {len(pads):,} pads.")
    return remarks


def _pad_found(reply: Reply, visited: Collection[Pad]) -> Pad | None:
    """The pad on which it returned, if that belongs to the search that was seen."""
    if not reply.seen.get("found") or reply.seen["capped"]:
        return None
    numbers, _ = reply.seen["found"]
    if len(numbers) != 2:
        return None
    x, y = numbers
    if (x, y) in visited or any((x + dx, y + dy) in visited for dx, dy in HOPS):
        return x, y
    return None


def _image_sought(
    runner: SolutionRunner, target: Pad, reply: Reply, found: Pad | None
) -> Pad | None:
    """What the solution searches for in place of `target`, if that can be shown."""
    if found in symmetries(target):
        return None if found == target else found
    if not reply.seen.get("pads"):
        return None
    if reply.seen["image"] is None:  # It moves the target, and we cannot tell where to.
        return None
    x, y = reply.seen["image"]
    if (x, y) != target:  # It was seen to replace its own arguments.
        return x, y
    return _image_folded_unseen(runner, target, reply)


def _image_folded_unseen(runner: SolutionRunner, target: Pad, reply: Reply) -> Pad | None:
    """The first-quadrant image of `target`, if the solution folds it into other variables.

    Such a fold shows when the image gives the very same run. But so would a search that works in
    whole layers, or is cut off; there, the source must say so as well.
    """
    source = runner.submission.source
    image = abs(target[0]), abs(target[1])
    if image == target or "abs" not in source or reply.status == "timeout":
        return None
    pads = {(x, y) for x, y, _ in reply.seen["pads"]}
    is_capped = reply.seen["capped"]
    if (target in pads or is_capped) and not plainly_folds(source):
        return None
    if image not in pads and not is_capped:
        return None
    runner.end()
    twin = TARGET.judged(runner.call(image), Case(image))
    is_same_run = twin.answer == reply.answer and twin.seen.get("pads") == reply.seen["pads"]
    return image if is_same_run else None
