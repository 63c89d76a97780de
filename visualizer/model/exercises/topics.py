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

Kind = Callable[[Random, int], Exercise]

MOST_TRIES = 20  # To find a question that the round does not hold yet.

HOPS, NEW, NEXT, FLY, BACK, BY_HAND = MarkHops, MarkNewPads, NextPad, FlyIt, WalkBack, BeTheSearch
COUNT, SIZE, BOX, MEET = (
    HowManyHops,
    NextLayerSize,
    IsTheBoxEnough,
    WhereTheyMeet,
)
F, SAFE, REACH, LIMITS = (
    WorkOutF,
    IsItAdmissible,
    CanItGetThere,
    HowManyLimits,
)
UNSEEN = partial(NEW, slide=("reached", "Many routes, few pads"))
BOXED = partial(NEW, method=Method(), slide=("box", "Why look behind you?"))
QUEUED = partial(NEW, method=Method("queue", Pruning.NONE), slide=BY_HAND.slide)
TWO_SIDED = partial(NEW, method=Method("bidirectional"), slide=MEET.slide)
LOWEST_F, WALLED, CORNER = (
    partial(NEXT, by_f=True),
    partial(FLY, has_walls=True),
    partial(COUNT, in_corner=True),
)
CLIPPED, STACK, LATE, MANHATTAN = (
    partial(SpotTheMistake, name=name) for name in ("clipped", "stack", "late-marking", "manhattan")
)
WHICH = [partial(WhichSearch, need=need) for need in range(4)]

# Each kind of question with its level.
# fmt: off
ROUNDS: dict[str, list[tuple[Kind, int]]] = {
    "graph": [(HOPS, 0), (FLY, 0), (HOPS, 0), (NEW, 0), (NEW, 0), (FLY, 1), (NEW, 1), (FLY, 2)],
    "layers": [(HOPS, 0), (NEW, 0), (NEXT, 0), (BACK, 0), (BY_HAND, 0), (NEW, 1), (FLY, 1),
               (BY_HAND, 1)],
    "near": [(COUNT, 0), (FLY, 0), (COUNT, 0), (COUNT, 1), (FLY, 1), (COUNT, 1), (COUNT, 2),
             (FLY, 2)],
    "reached": [(UNSEEN, 0), (SIZE, 0), (UNSEEN, 1), (NEXT, 1), (SIZE, 1), (UNSEEN, 2), (UNSEEN, 2),
                (BY_HAND, 2)],
    "box": [(MarkMirrorImages, 0), (BOXED, 0), (BOX, 0), (MarkMirrorImages, 1), (BOX, 1),
            (BOXED, 1), (BOX, 2), (BOXED, 2)],
    "queue": [(NEXT, 0), (QUEUED, 0), (BY_HAND, 0), (NEXT, 1), (BACK, 1), (BY_HAND, 1), (QUEUED, 2),
              (BY_HAND, 2)],
    "both-ends": [(TWO_SIDED, 0), (MEET, 0), (BACK, 0), (MEET, 1), (TWO_SIDED, 1), (MEET, 1),
                  (TWO_SIDED, 2), (MEET, 2)],
    "astar": [(F, 0), (LOWEST_F, 0), (SAFE, 0), (F, 1), (LOWEST_F, 1), (SAFE, 1), (F, 2),
              (LOWEST_F, 2)],
    "boards": [(REACH, 0), (WALLED, 0), (HOPS, 1), (CORNER, 1), (REACH, 1), (HOPS, 2), (WALLED, 2),
               (BY_HAND, 2)],
    "mistakes": [(CLIPPED, 0), (BY_HAND, 0), (STACK, 1), (SAFE, 1), (LATE, 1), (BOX, 2),
                 (MANHATTAN, 2), (BY_HAND, 2)],
    "deepening": [(COUNT, 0), (LIMITS, 0), (LIMITS, 0), (STACK, 1), (LIMITS, 1), (BACK, 1),
                  (LIMITS, 2), (WHICH[2], 2)],
    "recap": [(WHICH[0], 0), (NEXT, 0), (WHICH[1], 1), (LOWEST_F, 1), (MEET, 1), (WHICH[2], 1),
              (WHICH[3], 2), (BY_HAND, 2)],
}
# fmt: on


def new_seed() -> int:
    return randrange(1, 10_000)


def _overlap(one: Exercise, other: Exercise) -> bool:
    """A shared target lets one picture give the other's answer away."""
    return (
        one.scene.target == other.scene.target
        or one.question + one.key == other.question + other.key
    )


def questions(topic: str, seed: int) -> list[Exercise]:
    random, posed = Random(f"{topic} {seed}"), list[Exercise]()
    for kind, level in ROUNDS[topic]:
        for _ in range(MOST_TRIES):
            fresh = kind(random, level)
            if not any(_overlap(fresh, one) for one in posed):
                break
        posed.append(fresh)
    return posed
