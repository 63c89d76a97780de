"""The topics of Practice, each with a round of questions that grow harder.

A lesson's topic asks only what that lesson and earlier ones have taught.
"""

from collections.abc import Callable
from functools import partial
from random import Random, randrange
from typing import NamedTuple

from solver.area import Pruning
from solver.method import Method
from visualizer.course.exercises.about_bfs import HowManyHops, IsTheBoxEnough, NextLayerSize
from visualizer.course.exercises.about_mistakes import SpotTheMistake
from visualizer.course.exercises.about_other_searches import (
    CanItGetThere,
    HowManyLimits,
    IsItAdmissible,
    WhereTheyMeet,
    WhichSearch,
    WorkOutF,
)
from visualizer.course.exercises.base import Exercise
from visualizer.course.exercises.by_hand import BeTheQueue, BeTheSearch
from visualizer.course.exercises.marking import MarkHops, MarkMirrorImages, MarkNewPads, NextPad
from visualizer.course.exercises.on_graphs import InTheQueue, RunBfs, RunDfs, RunDijkstra
from visualizer.course.exercises.routes import FlyIt, WalkBack
from visualizer.course.lessons.catalogue import course

ExerciseMaker = Callable[[Random, int], Exercise]  # The int is the level.

# The two topics that do not belong to a lesson.
BY_HAND = "be-the-search"
EXAM = "exam"
EXAM_TITLE = "Exam questions, on a graph"
MOST_TRIES = 50  # Attempts to make a question that is not yet in the round.

# Variations on the exercises.
first_new_pads = partial(MarkNewPads, slide=MarkHops.slide)
new_pads_among_reached = partial(MarkNewPads, slide=("reached", "The reached set"))
new_pads_in_box = partial(MarkNewPads, method=Method(), slide=("box", "Why look behind you?"))
new_pads_with_queue = partial(
    MarkNewPads, method=Method("queue", prune=Pruning.NONE), slide=RunBfs.slide
)
new_pads_from_both_ends = partial(
    MarkNewPads, method=Method("bidirectional"), slide=WhereTheyMeet.slide
)
next_pad_by_f = partial(NextPad, by_f=True)
fly_near = partial(FlyIt, slide=("near", "The awkward one"))
fly_among_walls = partial(FlyIt, slide=("boards", "A wall and a mirror"), has_walls=True)
hops_from_corner = partial(HowManyHops, in_corner=True)
mistake_in_astar = partial(SpotTheMistake, in_astar=True)
search_for_costs = partial(WhichSearch, answers=["Dijkstra’s"])

# For each topic, its questions in the order asked, each with its level.
#
# A question's key seeds it, so a key never changes. A new question may stand anywhere in its round,
# under a key higher than all the others. Every seed then still gives the old questions unchanged.
ROUNDS: dict[str, dict[int, tuple[ExerciseMaker, int]]] = {
    "graph": {
        1: (MarkHops, 0),
        2: (FlyIt, 0),
        3: (first_new_pads, 0),
        4: (FlyIt, 1),
        5: (first_new_pads, 1),
    },
    "layers": {
        1: (MarkHops, 0),
        2: (MarkNewPads, 0),
        3: (NextPad, 0),
        4: (WalkBack, 0),
        5: (BeTheSearch, 0),
        6: (MarkNewPads, 1),
        7: (FlyIt, 1),
        8: (BeTheSearch, 1),
    },
    "near": {
        1: (HowManyHops, 0),
        2: (fly_near, 0),
        7: (HowManyHops, 2),
        8: (fly_near, 2),
    },
    "reached": {
        1: (new_pads_among_reached, 0),
        2: (NextLayerSize, 0),
        4: (NextPad, 1),
        5: (new_pads_among_reached, 2),
        6: (BeTheSearch, 2),
    },
    "box": {
        1: (MarkMirrorImages, 0),
        2: (new_pads_in_box, 0),
        3: (IsTheBoxEnough, 0),
        5: (new_pads_in_box, 2),
        6: (IsTheBoxEnough, 2),
    },
    "queue": {
        9: (InTheQueue, 0),
        11: (RunBfs, 0),
        2: (new_pads_with_queue, 0),
        10: (InTheQueue, 1),
        7: (new_pads_with_queue, 2),
        12: (RunBfs, 2),
    },
    "both-ends": {
        1: (new_pads_from_both_ends, 0),
        2: (WhereTheyMeet, 0),
        5: (new_pads_from_both_ends, 2),
        6: (WhereTheyMeet, 2),
    },
    "astar": {
        9: (RunDijkstra, 0),
        1: (WorkOutF, 0),
        2: (next_pad_by_f, 0),
        3: (IsItAdmissible, 0),
        6: (IsItAdmissible, 1),
        7: (WorkOutF, 2),
        8: (next_pad_by_f, 2),
    },
    "boards": {
        1: (CanItGetThere, 0),
        2: (fly_among_walls, 0),
        3: (MarkHops, 1),
        4: (hops_from_corner, 1),
        5: (CanItGetThere, 1),
        6: (MarkHops, 2),
        7: (fly_among_walls, 2),
        8: (BeTheQueue, 2),
    },
    "mistakes": {
        1: (SpotTheMistake, 0),
        7: (RunDfs, 0),
        4: (IsItAdmissible, 1),
        5: (mistake_in_astar, 2),
        6: (BeTheQueue, 2),
    },
    "deepening": {
        1: (HowManyLimits, 0),
        2: (SpotTheMistake, 0),
        4: (HowManyLimits, 2),
    },
    "recap": {
        2: (WhichSearch, 0),
        3: (NextPad, 0),
        5: (next_pad_by_f, 1),
        1: (search_for_costs, 1),
        6: (WhereTheyMeet, 1),
        9: (RunDijkstra, 1),
    },
    BY_HAND: {
        1: (BeTheSearch, 0),
        2: (BeTheQueue, 1),
        3: (BeTheQueue, 2),
    },
    EXAM: {
        1: (RunBfs, 1),
        2: (RunDfs, 1),
        3: (RunDijkstra, 1),
    },
}


class Topic(NamedTuple):
    title: str
    label: str  # In a menu.


def topics() -> dict[str, Topic]:
    found = {
        name: Topic(title=lesson.title, label=f"{lesson.number}.  {lesson.title}")
        for name, lesson in course().items()
    }
    found[BY_HAND] = Topic(title=BeTheSearch.title, label=BeTheSearch.title)
    found[EXAM] = Topic(title=EXAM_TITLE, label=EXAM_TITLE)
    return found


def new_seed() -> int:
    return randrange(1, 10_000)


def _overlap(first: Exercise, second: Exercise) -> bool:
    """Whether two exercises are the same, or share a target.

    A shared target lets one picture give the other's answer away.
    """
    if first.scene.target == second.scene.target and not first.scene.board.is_graph:
        return True
    return first.question == second.question and first.key == second.key


def questions(topic: str, seed: int) -> list[Exercise]:
    """The round of exercises on `topic`. The same seed always gives the same round."""
    plan = ROUNDS[topic]
    made: dict[int, Exercise] = {}
    # In order of key, so that on a clash it is always the newer question that is made again.
    for key in sorted(plan):
        make, level = plan[key]
        random = Random(f"{topic} {seed} {key}")
        for _ in range(MOST_TRIES):
            exercise = make(random, level)
            if not any(_overlap(exercise, older) for older in made.values()):
                break
        made[key] = exercise
    return [made[key] for key in plan]
