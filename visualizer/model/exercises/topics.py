"""A round of questions for each lesson of the course, growing harder."""

from collections.abc import Callable
from functools import partial
from random import Random, randrange

from solver.area import Pruning
from solver.method import Method
from visualizer.model.exercises.about_bfs import HowManyHops, IsTheBoxEnough, NextLayerSize
from visualizer.model.exercises.about_others import (
    CanItGetThere,
    HowManyLimits,
    IsItAdmissible,
    SpotTheMistake,
    WhereTheyMeet,
    WhichSearch,
    WorkOutF,
)
from visualizer.model.exercises.base import Exercise
from visualizer.model.exercises.by_hand import BeTheSearch
from visualizer.model.exercises.marking import MarkHops, MarkMirrorImages, MarkNewPads, NextPad
from visualizer.model.exercises.routes import FlyIt, WalkBack

ExerciseMaker = Callable[[Random, int], Exercise]  # It is given a level.

MOST_TRIES = 20  # To find a question that the round does not hold yet.

# Variations on the exercises.
new_pads_among_reached = partial(MarkNewPads, slide=("reached", "Many routes, few pads"))
new_pads_in_box = partial(MarkNewPads, method=Method(), slide=("box", "Why look behind you?"))
new_pads_with_queue = partial(
    MarkNewPads, method=Method("queue", prune=Pruning.NONE), slide=BeTheSearch.slide
)
new_pads_from_both_ends = partial(
    MarkNewPads, method=Method("bidirectional"), slide=WhereTheyMeet.slide
)
next_pad_by_f = partial(NextPad, by_f=True)
fly_among_walls = partial(FlyIt, has_walls=True)
hops_from_corner = partial(HowManyHops, in_corner=True)

# For each topic, its questions in order, each with its level.
ROUNDS: dict[str, list[tuple[ExerciseMaker, int]]] = {
    "graph": [
        (MarkHops, 0),
        (FlyIt, 0),
        (MarkHops, 0),
        (MarkNewPads, 0),
        (MarkNewPads, 0),
        (FlyIt, 1),
        (MarkNewPads, 1),
        (FlyIt, 2),
    ],
    "layers": [
        (MarkHops, 0),
        (MarkNewPads, 0),
        (NextPad, 0),
        (WalkBack, 0),
        (BeTheSearch, 0),
        (MarkNewPads, 1),
        (FlyIt, 1),
        (BeTheSearch, 1),
    ],
    "near": [
        (HowManyHops, 0),
        (FlyIt, 0),
        (HowManyHops, 0),
        (HowManyHops, 1),
        (FlyIt, 1),
        (HowManyHops, 1),
        (HowManyHops, 2),
        (FlyIt, 2),
    ],
    "reached": [
        (new_pads_among_reached, 0),
        (NextLayerSize, 0),
        (new_pads_among_reached, 1),
        (NextPad, 1),
        (NextLayerSize, 1),
        (new_pads_among_reached, 2),
        (new_pads_among_reached, 2),
        (BeTheSearch, 2),
    ],
    "box": [
        (MarkMirrorImages, 0),
        (new_pads_in_box, 0),
        (IsTheBoxEnough, 0),
        (MarkMirrorImages, 1),
        (IsTheBoxEnough, 1),
        (new_pads_in_box, 1),
        (IsTheBoxEnough, 2),
        (new_pads_in_box, 2),
    ],
    "queue": [
        (NextPad, 0),
        (new_pads_with_queue, 0),
        (BeTheSearch, 0),
        (NextPad, 1),
        (WalkBack, 1),
        (BeTheSearch, 1),
        (new_pads_with_queue, 2),
        (BeTheSearch, 2),
    ],
    "both-ends": [
        (new_pads_from_both_ends, 0),
        (WhereTheyMeet, 0),
        (WalkBack, 0),
        (WhereTheyMeet, 1),
        (new_pads_from_both_ends, 1),
        (WhereTheyMeet, 1),
        (new_pads_from_both_ends, 2),
        (WhereTheyMeet, 2),
    ],
    "astar": [
        (WorkOutF, 0),
        (next_pad_by_f, 0),
        (IsItAdmissible, 0),
        (WorkOutF, 1),
        (next_pad_by_f, 1),
        (IsItAdmissible, 1),
        (WorkOutF, 2),
        (next_pad_by_f, 2),
    ],
    "boards": [
        (CanItGetThere, 0),
        (fly_among_walls, 0),
        (MarkHops, 1),
        (hops_from_corner, 1),
        (CanItGetThere, 1),
        (MarkHops, 2),
        (fly_among_walls, 2),
        (BeTheSearch, 2),
    ],
    "mistakes": [
        (partial(SpotTheMistake, algorithm="clipped"), 0),
        (BeTheSearch, 0),
        (partial(SpotTheMistake, algorithm="stack"), 1),
        (IsItAdmissible, 1),
        (partial(SpotTheMistake, algorithm="late-marking"), 1),
        (IsTheBoxEnough, 2),
        (partial(SpotTheMistake, algorithm="manhattan"), 2),
        (BeTheSearch, 2),
    ],
    "deepening": [
        (HowManyHops, 0),
        (HowManyLimits, 0),
        (HowManyLimits, 0),
        (partial(SpotTheMistake, algorithm="stack"), 1),
        (HowManyLimits, 1),
        (WalkBack, 1),
        (HowManyLimits, 2),
        (partial(WhichSearch, answer="Deepening"), 2),
    ],
    "recap": [
        (partial(WhichSearch, answer="BFS"), 0),
        (NextPad, 0),
        (partial(WhichSearch, answer="A*"), 1),
        (next_pad_by_f, 1),
        (WhereTheyMeet, 1),
        (partial(WhichSearch, answer="Deepening"), 1),
        (partial(WhichSearch, answer="Dijkstra’s"), 2),
        (BeTheSearch, 2),
    ],
}


def new_seed() -> int:
    """A random seed, short enough to read out to a class."""
    return randrange(1, 10_000)


def _overlap(first: Exercise, second: Exercise) -> bool:
    """Whether two exercises are the same, or share a target.

    A shared target lets one picture give the other's answer away.
    """
    if first.scene.target == second.scene.target:
        return True
    return first.question == second.question and first.key == second.key


def questions(topic: str, seed: int) -> list[Exercise]:
    """The round of exercises on `topic`. The same seed always gives the same round."""
    random = Random(f"{topic} {seed}")
    exercises: list[Exercise] = []
    for make, level in ROUNDS[topic]:
        for _ in range(MOST_TRIES):
            exercise = make(random, level)
            if not any(_overlap(exercise, earlier) for earlier in exercises):
                break
        exercises.append(exercise)
    return exercises
