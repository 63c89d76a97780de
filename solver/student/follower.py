"""Watches a solution search for one target."""

from dataclasses import dataclass
from threading import Event

from solver.board import Pad
from solver.formula import min_knight_moves
from solver.student.checker import describe
from solver.student.process import Child
from solver.student.submission import Submission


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
        reply = child.call(target)
    seen, want = reply.seen, min_knight_moves(*target)
    pads = [(x, y) for x, y, _ in seen.get("pads", [])]
    image = (seen["image"][0], seen["image"][1]) if seen.get("image") and pads else None
    if not image and reply.status == "returned" and not seen.get("capped"):
        image = _disguised_fold(submission, target, pads, stop)
    remarks = []
    if not pads:
        remarks.append("No pads could be recognised as it ran, so there is no search to show.")
    elif reply.status != "returned":
        remarks.append("This is what it did until it stopped.")
    if image:
        remarks.append(f"It folds the target, so it is searching for the mirror image, {image}.")
    if seen.get("capped"):
        remarks.append(
            f"Watching is meant for near targets: only its first {len(pads):,} pads are shown."
        )
    ending = ", which is right" if reply.answer == want else f"; the right answer is {want}"
    conclusion = f"{describe(reply, submission, f'For {target} it')}{ending}."
    lines = [line for _, _, line in seen.get("pads", [])]
    return Sighting(
        target, reply.status, reply.answer, pads, lines, reply.line, image, conclusion, remarks
    )


def _disguised_fold(
    submission: Submission, target: Pad, pads: list[Pad], stop: Event
) -> Pad | None:
    """A fold such as `abs(x) + 2` shows when the mirror image gives the same lopsided picture."""
    image = abs(target[0]), abs(target[1])
    flip_x, flip_y = (-1 if value < 0 else 1 for value in target)
    if "abs" not in submission.source or set(pads) == {(x * flip_x, y * flip_y) for x, y in pads}:
        return None
    return image if follow(submission, image, stop).pads == pads else None
