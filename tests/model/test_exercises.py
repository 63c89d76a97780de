"""The answers to multiple choice, against a separate BFS, and what holds of every round."""

import re
from collections import Counter

import pytest

from tests import truth
from visualizer.files.course import course
from visualizer.model.exercises.topics import ROUNDS, questions

LAYERS = Counter(truth.distances(depth=12).values())


def pads_in(text):
    text = text.replace("−", "-").replace("\xa0", " ")
    return [(int(x), int(y)) for x, y in re.findall(r"\((-?\d+), (-?\d+)\)", text)]


def true_answer(exercise):
    scene, question = exercise.scene, exercise.question
    (x, y), board = scene.target, scene.board
    fewest = truth.fewest(
        scene.target, scene.start, board.leaper, board.size, board.blocked, rim=14
    )
    match exercise.title:
        case "How many hops?" | "The sides meet":
            return str(fewest)
        case "How large is a layer?":
            return str(LAYERS[int(re.search(r"will layer (\d+)", question)[1])])
        case "Is the box enough?":
            margin = scene.method.margin
            inside = truth.distances(
                allowed=lambda pad: (
                    -margin <= pad[0] <= x + margin and -margin <= pad[1] <= y + margin
                )
            )
            found = inside.get(scene.target)
            return {None: "No route at all", fewest: "A shortest route"}.get(
                found, "Only a longer one"
            )
        case "Work out f":
            pad, landing = pads_in(question)
            return str(truth.fewest(pad) + 1 + scene.method.search.estimate(scene.problem)(landing))
        case "Is it admissible?":
            both = abs(x) + abs(y)
            h = (
                both // 3
                if "÷" in question
                else max(abs(x), abs(y))
                if "larger" in question
                else both
            )
            return "It overestimates here" if h > fewest else "It does not, here"
        case "Can it get there?":
            return "No, never" if fewest is None else "Yes, in time"
        case "Again and again":
            assert f"limits 0 to {fewest - 1}" in question
            return str(fewest - truth.fewest(*pads_in(question)))
    assert exercise.title in ("What went wrong?", "Which search?")  # No search can settle these.
    return exercise.answer


@pytest.mark.parametrize("topic", course())
def test_every_round(topic):
    rounds = [questions(topic, seed) for seed in (1, 1, 2, 3)]
    first, again, other, _ = ([(one.question, one.scene) for one in own] for own in rounds)
    assert first == again != other
    levels = [level for _, level in ROUNDS[topic]]
    assert len(levels) == 8 and levels == sorted(levels) and levels[0] < levels[-1]
    for exercise in (one for own in rounds[1:] for one in own):
        lesson, title = exercise.slide
        assert title in [slide.title for slide in course()[lesson].slides]
        if exercise.options:
            exercise.pick_option(exercise.options.index(true_answer(exercise)))
            assert exercise.feedback[1] is True
