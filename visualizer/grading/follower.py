"""Watches a solution search for one target."""

from dataclasses import dataclass
from threading import Event

from solver.board import Pad, symmetries
from solver.errors import BadInput
from visualizer.grading.checker import describe
from visualizer.grading.fitting import fitting_shapes
from visualizer.grading.folding import plainly_folds
from visualizer.grading.process import Reply, Runner
from visualizer.grading.runners import runner_for
from visualizer.grading.shapes import HOPS, TARGET, Case
from visualizer.grading.submission import Submission


@dataclass(frozen=True)
class Sighting:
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

    @property
    def is_right(self) -> bool:
        return self.answer == Case(self.target).want


def follow(submission: Submission, target: Pad, stop: Event) -> Sighting:
    """Raises Cancelled once `stop` is set."""
    case = Case(target)
    with runner_for(submission, stop, follow=True) as runner:
        reply = loaded = runner.load()
        if has_loaded := loaded.status == "returned":
            with runner_for(submission, stop) as unwatched:  # Probes would only slow the trials.
                _require_a_target(unwatched, loaded)
            reply = TARGET.judged(runner.call(target), case)
        visits = {(x, y): line for x, y, line in reply.seen.get("pads", [])}
        found = _found(reply, visits)
        image = _sought(runner, target, reply, found)
    if found:  # It may have returned before adding that pad to anything.
        visits.setdefault(found, reply.seen["found"][1])
    verdict = "That is right." if reply.answer == case.want else f"The right answer is {case.want}."
    conclusion = f"{describe(reply, submission, str(target) if has_loaded else None)} {verdict}"
    line, ending = _ending(reply)
    seen = [*visits], [*visits.values()], line, image
    remarks = _remarks(submission, target, reply, image)
    return Sighting(target, reply.status, reply.answer, *seen, conclusion, remarks, ending)


def _ending(reply: Reply) -> tuple[int | None, str]:
    """The line on which it ended, and what its variables held if it returned there."""
    if reply.status != "returned" or not reply.seen.get("returned"):
        return reply.line, ""
    line, values = reply.seen["returned"]
    held = f", with {', '.join(values)}" if values else ""
    return line, f"It returned on line {line}{held}."


def _require_a_target(runner: Runner, loaded: Reply) -> None:
    shapes = fitting_shapes(runner, loaded)
    if shapes[:1] != [TARGET] and (shapes or 2 not in loaded.takes):
        own = f"has the shape `{shapes[0].name}`" if shapes else "takes other arguments"
        raise BadInput(f"Only f(x, y) can be watched, and {loaded.function} {own}. Use `check`.")


def _remarks(submission: Submission, target: Pad, reply: Reply, image: Pad | None) -> list[str]:
    remarks, pads = [], reply.seen.get("pads")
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
        remarks.append(f"Watching is meant for near targets: it stops at {len(pads or []):,} pads.")
    return remarks


def _found(reply: Reply, visits: dict[Pad, int]) -> Pad | None:
    """The pad on which it returned, if that belongs to the search that was seen."""
    numbers, _ = reply.seen.get("found") or ([], 0)
    if len(numbers) != 2 or reply.seen["capped"]:
        return None
    x, y = numbers
    return (x, y) if any((x + dx, y + dy) in visits for dx, dy in [(0, 0), *HOPS]) else None


def _sought(runner: Runner, target: Pad, reply: Reply, found: Pad | None) -> Pad | None:
    """What the solution searches for in place of `target`, if that can be shown."""
    pads, source = {(x, y) for x, y, _ in reply.seen.get("pads", [])}, runner.submission.source
    if found in symmetries(target):
        return None if found == target else found
    if not pads or reply.seen["image"] is None:  # It moves the target, to who knows where.
        return None
    x, y = reply.seen["image"]
    if (x, y) != target:  # It was seen to replace its own arguments.
        return x, y
    image = abs(x), abs(y)
    if image == target or "abs" not in source or reply.status == "timeout":
        return None
    # A fold into other variables shows when the image gives the very same run. But so would a
    # search that works in whole layers, or is cut off; there, the source must say so as well.
    is_unclear = target in pads or reply.seen["capped"]
    if (is_unclear and not plainly_folds(source)) or not (image in pads or reply.seen["capped"]):
        return None
    runner.end()
    twin = TARGET.judged(runner.call(image), Case(image))
    is_same_run = (twin.answer, twin.seen.get("pads")) == (reply.answer, reply.seen["pads"])
    return image if is_same_run else None
