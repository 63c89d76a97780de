"""Multiple choice on the classic mistakes: which of them does a picture show?"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from solver.board import Pad
from solver.method import Method
from visualizer.course.exercises.base import before_round, pick
from visualizer.course.exercises.choices import Choice, WrongOption
from visualizer.scene import THE_END, Scene, Unit

CLIPPED = "Clipped at zero"
STACK = "Used a stack"
LATE = "Marked too late"
H_TOO_LARGE = "h too large"
H_TOO_SMALL = "h too small"

# The hint for each wrong choice. It says how that mistake would have changed the picture.
HINTS = {
    CLIPPED: "A clipped search reaches no pad below zero, and this one does.",
    STACK: "A stack dives far from the start at once. This search spreads a layer at a time.",
    LATE: "Marking too late wastes work, but still finds a shortest route. This route is longer.",
    H_TOO_SMALL: "A small h wastes work, but still finds a shortest route. This route is longer.",
}


class Diagnosis(NamedTuple):
    algorithm: str
    targets: tuple[Pad, ...]  # With these, the fault is visible and the route is readable.
    slide_title: str
    reason: str


DIAGNOSES = {
    CLIPPED: Diagnosis(
        algorithm="clipped",
        targets=((1, 1),),
        slide_title="Spot the fault: two hops",
        reason="It never stepped below zero, and the short routes do.",
    ),
    STACK: Diagnosis(
        algorithm="stack",
        targets=((0, 1), (0, 2), (1, 0), (2, 0)),
        slide_title="Spot the fault: one word",
        reason="It always took the newest pad, so it reached the target by a long route.",
    ),
    LATE: Diagnosis(
        algorithm="late-marking",
        targets=((5, 5),),
        slide_title="Spot the fault: right, but slow",
        reason="Waiting pads were not yet marked, so they joined the queue again.",
    ),
    H_TOO_LARGE: Diagnosis(
        algorithm="manhattan",
        targets=((6, 3), (7, 5), (8, 2), (8, 4)),
        slide_title="Spot the fault: A*",
        reason="Its h overestimates, so A* trusted the wrong pads.",
    ),
}


class SpotTheMistake(Choice):
    """Name the mistake in a faulty BFS, or in a faulty A* if `in_astar`, from its picture."""

    title = "What went wrong?"

    def __init__(self, random: Random, level: int, *, in_astar: bool = False) -> None:
        super().__init__()
        # The picture shows which search this is, so offer only mistakes that it could have.
        if in_astar:
            name = "A*"
            self.options = (H_TOO_SMALL, H_TOO_LARGE, CLIPPED)
            self.answer = H_TOO_LARGE
        else:
            name = "BFS"
            self.options = (CLIPPED, STACK, LATE)
            self.answer = pick(random, self.options)
        self.question = (
            f"This should be {name}, but one line is wrong. Which mistake explains this picture?"
        )
        self.wrong_options = {
            option: WrongOption(kind=f"chose “{option}” for “{self.answer}”", hint=hint)
            for option, hint in HINTS.items()
        }
        diagnosis = DIAGNOSES[self.answer]
        self.reason = diagnosis.reason
        self.slide = ("mistakes", diagnosis.slide_title)
        target = pick(random, diagnosis.targets)
        scene = Scene(target, method=Method(diagnosis.algorithm), step=Unit.LAYER)
        if self.answer == LATE:  # Only the repeated pads show this, while the search runs.
            self.scene = replace(scene, position=before_round(scene, 2))
        else:
            self.scene = replace(scene, position=THE_END)
            self.hides_clues = True
        self.answer_scene = self.scene
