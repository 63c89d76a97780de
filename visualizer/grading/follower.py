"""Watches a solution search for one target."""

from dataclasses import dataclass
from threading import Event

from solver.board import Pad
from solver.formula import min_knight_moves
from visualizer.grading.checker import describe
from visualizer.grading.folding import plainly_folds
from visualizer.grading.process import Child, Reply
from visualizer.grading.submission import Submission


@dataclass(frozen=True)
class Sighting:
    target: Pad
    status: str  # "returned", "error" or "timeout".
    answer: int | None
    pads: list[Pad]  # In the order first seen.
    lines: list[int]  # Where each was seen.
    error_line: int | None
    mirror_image: Pad | None  # What it searches for instead, if it folds the target.
    conclusion: str
    remarks: list[str]


def follow(submission: Submission, target: Pad, stop: Event) -> Sighting:
    """Raises Cancelled once `stop` is set."""
    with Child(submission, stop, follow=True) as child:
        loaded = child.load()
        has_loaded = loaded.status == "returned"
        reply = child.call(target) if has_loaded else loaded
        image = _mirror_image(child, submission, target, reply)
    visits, want = reply.seen.get("pads", []), min_knight_moves(*target)
    remarks = []
    if not visits:
        remarks.append("No pads could be recognised as it ran, so there is no search to show.")
    elif reply.status != "returned":
        remarks.append("This is what it did until it stopped.")
    if image:
        remarks.append(f"It folds the target, so it is searching for the mirror image, {image}.")
    if reply.seen.get("capped"):
        remarks.append(f"Watching is meant for near targets: it stops at {len(visits):,} pads.")
    verdict = "That is right." if reply.answer == want else f"The right answer is {want}."
    conclusion = f"{describe(reply, submission, target if has_loaded else None)} {verdict}"
    pads, lines = [(x, y) for x, y, _ in visits], [line for _, _, line in visits]
    status, answer = reply.status, reply.answer
    return Sighting(target, status, answer, pads, lines, reply.line, image, conclusion, remarks)


def _mirror_image(child: Child, submission: Submission, target: Pad, reply: Reply) -> Pad | None:
    """What the solution searches for in place of `target`, if that can be shown."""
    pads = {(x, y) for x, y, _ in reply.seen.get("pads", [])}
    if not pads:
        return None
    x, y = reply.seen["image"]
    if (x, y) != target:  # It was seen to replace its own arguments.
        return x, y
    image = abs(x), abs(y)
    if image == target or "abs" not in submission.source or reply.status == "timeout":
        return None
    # A fold into other variables shows when the image gives the very same run. But so would a
    # search that works in whole layers, or is cut off; there, the source must say so as well.
    is_unclear = target in pads or reply.seen["capped"]
    if is_unclear and not plainly_folds(submission.source):
        return None
    child.end()
    twin = child.call(image)
    is_same_run = (twin.answer, twin.seen.get("pads")) == (reply.answer, reply.seen["pads"])
    return image if is_same_run else None
