"""Every kind of exercise against a separate BFS: its words, its key, and the answers it refuses."""

import re
from collections import Counter
from copy import copy
from functools import partial
from itertools import pairwise, product
from math import ceil
from random import Random
from zlib import crc32

import pytest

from tests import truth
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
from visualizer.course.exercises.by_hand import BeTheQueue, BeTheSearch
from visualizer.course.exercises.choices import Choice
from visualizer.course.exercises.marking import MarkHops, MarkMirrorImages, MarkNewPads, NextPad
from visualizer.course.exercises.on_graphs import InTheQueue, RunBfs, RunDfs, RunDijkstra
from visualizer.course.exercises.routes import FlyIt, WalkBack
from visualizer.course.exercises.topics import ROUNDS, questions, topics
from visualizer.course.lessons.catalogue import course
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun
from visualizer.session.view import Result
from visualizer.words import at, some_of

KNIGHT_HOPS = truth.distances(depth=12)
LAYER_SIZES = Counter(KNIGHT_HOPS.values())
PAD = re.compile(r"\((-?\d+), (-?\d+)\)")
SEEDS = range(3)
VARIATIONS = list(dict.fromkeys(entry for plan in ROUNDS.values() for entry in plan.values()))

# Teachers hand out a set by its number, so these are this release's sheets, and must not drift.
TARGETS_OF_SET_1 = {
    "graph": [(2, 3), (-3, -1), (-6, -5), (5, 0), (7, 0)],
    "layers": [(1, 0), (-6, 5), (-6, 0), (4, 1), (2, 0), (7, -4), (-5, -2), (3, 0)],
    "near": [(2, 3), (0, 2), (-5, 1), (-5, -3)],
    "reached": [(-6, 5), (16, 0), (-5, 1), (-7, 4), (2, 3)],
    "box": [(5, 1), (-8, 1), (1, 1), (-8, -3), (0, 1)],
    "queue": [(4, 0), (3, 0), (-7, -4), (6, 0), (-8, -1), (4, 0)],
    "both-ends": [(-8, -1), (5, -3), (-7, -4), (-8, -3)],
    "astar": [(4, 0), (-2, -2), (-2, 2), (3, -4), (-4, -2), (-6, -4), (5, -1)],
    "boards": [(1, 0), (0, 2), (1, 1), (2, 2), (2, 0), (2, 1), (-5, 3), (3, 3)],
    "mistakes": [(1, 0), (6, 0), (5, 4), (7, 5), (3, 1)],
    "deepening": [(0, 3), (2, 0), (7, 0)],
    "recap": [(5, -1), (-2, 2), (2, -2), (-6, -4), (-7, 0), (5, 0)],
    "be-the-search": [(2, 0), (3, 0), (2, 1)],
    "exam": [(5, 0), (5, 0), (1, 0)],
}
# Whole sheets, as a checksum of their questions, options and keys.
SHEETS = {
    ("layers", 7): 1878044760,
    ("box", 42): 1975069340,
    ("astar", 2026): 396019897,
    ("recap", 9): 1643604445,
    ("exam", 7): 3839945807,
    ("be-the-search", 3): 3874315912,
}

# The words that the course teaches, under the lesson that first does.
TAUGHT_IN = {
    "layers": r"BFS|waiting|frontier|parent|links?",
    "near": r"colours?|odd|even",
    "box": r"box|margin|mirror|prun\w+",
    "queue": r"queued?|front",
    "both-ends": r"both ends|its end|own end|other side",
    "astar": r"A\*|(?-i:[fgh])|heuristic|estimated?|admissible|heap|Dijkstra|cheapest",
    "boards": r"camel|zebra|giraffe",
    "mistakes": r"stack|clipped|DFS",
    "deepening": r"deepening|limits?",
    "recap": r"storm",
}


def last_lesson_for(topic):
    """The number of the last lesson that a topic may draw on."""
    return course()[{"be-the-search": "queue", "exam": "recap"}.get(topic, topic)].number


def untaught_words(text, topic):
    """The words in `text` that only lessons after the topic's teach."""
    later = [
        words for name, words in TAUGHT_IN.items() if course()[name].number > last_lesson_for(topic)
    ]
    return [word for words in later for word in re.findall(rf"(?i)\b(?:{words})(?!\w)", text)]


def kind_of(make):
    """The class of the exercises that `make` makes."""
    return make.func if isinstance(make, partial) else make


def makers(kind):
    """For each variation of `kind` in the course and each seed, a function that poses it afresh."""

    def pose(make, level, seed):
        return make(Random(f"{level} {seed}"), level)

    found = [(make, level) for make, level in VARIATIONS if kind_of(make) is kind]
    assert found
    return [partial(pose, make, level, seed) for make, level in found for seed in SEEDS]


# Reading an exercise as a learner does


def plain(text):
    """`text` with ordinary minus signs and spaces."""
    return text.replace("−", "-").replace("\xa0", " ")


def pads_in(text):
    """The pads that `text` names, in order."""
    return [(int(x), int(y)) for x, y in PAD.findall(plain(text))]


def numbers_in(text):
    """The numbers in `text` that are not part of a pad, in order."""
    return [int(number) for number in re.findall(r"-?\d+", PAD.sub("", plain(text)))]


def printed_key(exercise):
    """The key as a worksheet prints it."""
    exercise.give_up()
    assert exercise.result is Result.GIVEN_UP
    hash(exercise.overlay())  # Fails on a list, which could change after a frame has kept it.
    return plain(exercise.key)


def said(exercise):
    """The feedback's words."""
    return plain(exercise.feedback[0])


def click(exercise, pads):
    """Click each of `pads` in turn."""
    for pad in pads:
        exercise.choose(pad)
        hash(exercise.overlay())


def moment_of(scene):
    """The moment at which `scene` is paused."""
    run = SearchRun(scene.problem, scene.method)
    while len(run.trace) <= scene.position and not run.is_done:
        run.work()
    return Moment(run, min(scene.position, len(run.trace) - 1))


def reached_in(scene):
    """The pads that `scene` shows as reached, each with its hops."""
    moment = moment_of(scene)
    return {moment.marks.pad(mark): moment.marks.cost[mark] for mark in range(moment.marked)}


# The truth about a scene


def landings(scene, pad):
    """The free pads one hop from `pad`."""
    is_free = truth.free(scene.board.size, scene.board.blocked)
    hops = truth.moves(scene.board.leaper)
    return set(filter(is_free, [(pad[0] + dx, pad[1] + dy) for dx, dy in hops]))


def fewest(scene, start=None):
    """The fewest hops to the target, or None if there is no route."""
    board = scene.board
    start = start or scene.start
    return truth.fewest(scene.target, start, board.leaper, board.size, board.blocked, rim=14)


def box_of(scene):
    """A function that says whether the scene's search may land on a pad."""
    prune, margin = scene.method.pruning(scene.board)
    if prune == "none":
        return truth.free()
    assert prune == "box"
    x, y = scene.target
    columns = range(min(x, 0) - margin, max(x, 0) + margin + 1)
    rows = range(min(y, 0) - margin, max(y, 0) + margin + 1)
    return lambda pad: pad[0] in columns and pad[1] in rows


def estimate(pad, target):
    """A*'s h: a hop covers 2 on one axis and 3 on both together, and changes colour."""
    dx, dy = abs(target[0] - pad[0]), abs(target[1] - pad[1])
    hops = max(ceil(max(dx, dy) / 2), ceil((dx + dy) / 3))
    return hops if hops % 2 == (dx + dy) % 2 else hops + 1


def within(hops, leaper=(1, 2)):
    """The pads of an open board that are at most `hops` from the start, each with its own."""
    return truth.distances(leaper=leaper, depth=hops)


def assert_shortest(route, scene):
    """Check that `route` is a legal route of the fewest hops."""
    board = scene.board
    truth.assert_legal(route, scene.target, scene.start, board.leaper, board.size, board.blocked)
    assert len(route) - 1 == fewest(scene)


# Rounds


def posed(exercises):
    """All that tells some exercises from others."""
    return [(exercise.question, exercise.options, exercise.scene) for exercise in exercises]


@pytest.mark.parametrize("topic", topics())
def test_every_round(topic):
    first, second = questions(topic, 1), questions(topic, 2)
    assert posed(first) != posed(second)
    assert [exercise.scene.target for exercise in first] == TARGETS_OF_SET_1[topic]
    levels = [level for _, level in ROUNDS[topic].values()]
    assert levels == sorted(levels)
    assert max(Counter(exercise.title for exercise in first).values()) <= 2
    for exercises in (first, second):  # No picture shows the answer to another question.
        problems = {
            (one.scene.target, one.scene.board.is_graph and one.scene.board) for one in exercises
        }
        assert len(problems) == len(exercises)


def checksum(topic, seed):
    """A number that changes with any question, option or answer on a worksheet."""
    words = [
        (exercise.on_paper, *exercise.options, printed_key(exercise))
        for exercise in questions(topic, seed)
    ]
    return crc32(str(words).encode())


@pytest.mark.parametrize(("topic", "seed"), SHEETS)
def test_a_seed_repeats_the_sheets_of_this_release(topic, seed):
    assert checksum(topic, seed) == SHEETS[topic, seed]


@pytest.mark.parametrize("topic", ["near", "mistakes"])
def test_a_question_added_anywhere_changes_no_other(topic, monkeypatch):
    entries = list(ROUNDS[topic].items())
    before = {seed: posed(questions(topic, seed)) for seed in SEEDS}
    for seed, place in zip(SEEDS, (0, len(entries) // 2, len(entries)), strict=True):
        # The worst newcomer is one that first comes out just like a question that is there.
        old = questions(topic, seed)
        _, (make, level) = entries[0]
        twins = [old[0], old[-1]]

        def newcomer(random, level, twins=twins, make=make):
            return twins.pop() if twins else make(random, level)

        with monkeypatch.context() as patch:
            plan = dict([*entries[:place], (100, (newcomer, level)), *entries[place:]])
            patch.setitem(ROUNDS, topic, plan)
            after = posed(questions(topic, seed))
        assert after[:place] + after[place + 1 :] == before[seed] and not twins


def everything_said(exercise):
    """Every word that an exercise says to a learner who clicks wildly and then gives up."""
    words = [exercise.title, exercise.question, exercise.on_paper, said(exercise)]
    if exercise.options:
        words += [
            *exercise.options,
            *(" ".join(wrong) for wrong in exercise.wrong_options.values()),
        ]
    else:
        for x, y in [exercise.scene.start, *product(range(5), range(4))]:
            if exercise.is_open and (not exercise.scene.board.is_graph or y == 0):
                exercise.choose((x, y))
                words.append(said(exercise))
            if exercise.is_open and exercise.submits and y == 3:
                exercise.submit()
                words.append(said(exercise))
    return " ".join([*words, *(fault.kind for fault in exercise.faults), printed_key(exercise)])


def faults_in(exercise):
    """What shows that a question has no answer, or none that can be given."""
    exercise.give_up()  # As a worksheet does, for its key.
    faults = []
    if not re.match(r"[\w(]", exercise.key) or re.search(
        r"\b0 (free )?pads|  | \.|None", exercise.key
    ):
        faults.append(exercise.key)
    if isinstance(exercise, Choice) and (
        exercise.answer not in exercise.options or len(exercise.options) < 2
    ):
        faults.append(exercise.options)
    if getattr(exercise, "answer", True) == []:
        faults.append("Nothing to mark")
    return faults


@pytest.mark.parametrize("level", range(3))
def test_a_drone_is_never_walled_in(level):
    for seed in range(300):
        assert not faults_in(MarkHops(Random(seed), level)), seed


def test_every_question_has_an_answer_and_asks_only_what_has_been_taught():
    for make, level in VARIATIONS:
        askers = [topic for topic, plan in ROUNDS.items() if (make, level) in plan.values()]
        topic = min(askers, key=last_lesson_for)
        for seed in range(10):
            exercise = make(Random(seed), level)
            case = topic, exercise.title, seed
            assert not untaught_words(everything_said(exercise), topic), case
            assert not faults_in(exercise), case
            lesson, title = exercise.slide
            assert course()[lesson].number <= last_lesson_for(topic), case
            assert title in [slide.title for slide in course()[lesson].slides], case


def test_every_kind_of_exercise_is_held_against_the_truth():
    tested = {*TRUE_CHOICES, *TRUE_MARKS, NextPad, FlyIt, WalkBack, BeTheSearch, BeTheQueue}
    tested |= {InTheQueue, RunBfs, RunDfs, RunDijkstra}  # In tests.course.test_practice.py.
    assert {kind_of(make) for make, _ in VARIATIONS} == tested


# Multiple choice. Each function checks a question's words, and returns the true option and the
# numbers that its reason must give.


def how_many_hops(exercise):
    scene = exercise.scene
    hops = fewest(scene)
    assert pads_in(exercise.question) == [scene.target]
    assert ("8×8" in exercise.question) == (scene.board.size == (8, 8))
    assert exercise.reason.endswith("odd." if hops % 2 else "even.")
    return str(hops), [hops]


def next_layer_size(exercise):
    reached = reached_in(exercise.scene)
    layer = max(reached.values())
    assert reached == within(layer) and reached_in(exercise.answer_scene) == within(layer + 1)
    before = LAYER_SIZES[layer - 1]
    size = LAYER_SIZES[layer]
    after = LAYER_SIZES[layer + 1]
    assert numbers_in(exercise.question) == [layer - 1, before, layer, size, layer + 1]
    return str(after), [after, after - size]


def is_the_box_enough(exercise):
    scene = exercise.scene
    assert numbers_in(exercise.question) == [scene.method.margin]
    assert pads_in(exercise.question) == [scene.target]
    inside = truth.distances(allowed=box_of(scene)).get(scene.target)
    if inside is None:
        return "No route at all", [fewest(scene)]
    option = "A shortest route" if inside == fewest(scene) else "Only a longer route"
    return option, [inside, fewest(scene)]


def where_they_meet(exercise):
    scene = exercise.scene
    pad, landing = pads_in(exercise.question)
    shown = reached_in(scene)
    assert landing in landings(scene, pad)
    return str(fewest(scene)), [shown[pad], 1, shown[landing], fewest(scene)]


def work_out_f(exercise):
    scene = exercise.scene
    pad, landing = pads_in(exercise.question)
    assert landing in landings(scene, pad) and landing not in reached_in(scene)
    assert numbers_in(exercise.question) == [KNIGHT_HOPS[pad]]
    assert exercise.overlay().current == landing
    g = KNIGHT_HOPS[pad] + 1
    h = estimate(landing, scene.target)
    return str(g + h), [g, h, g + h]


def is_it_admissible(exercise):
    [(x, y)] = pads_in(exercise.question)
    if "÷ 3" in exercise.question:
        h = (abs(x) + abs(y)) // 3
    elif "larger" in exercise.question:
        h = max(abs(x), abs(y))
    else:
        h = abs(x) + abs(y)
    hops = fewest(exercise.scene)
    return "It overestimates here" if h > hops else "It does not, here", [h, hops]


def can_it_get_there(exercise):
    scene = exercise.scene
    leaper = {"camel": (1, 3), "zebra": (2, 3), "giraffe": (1, 4)}[exercise.question.split()[1]]
    assert scene.board.leaper == leaper == tuple(sorted(numbers_in(exercise.question)))
    assert pads_in(exercise.question) == [scene.target]
    if fewest(scene) is None:
        assert reached_in(exercise.answer_scene) == within(2, leaper)
        return "No, never", []
    return "Yes, in time", [fewest(scene)]


def how_many_limits(exercise):
    [pad] = pads_in(exercise.question)
    last_limit = fewest(exercise.scene) - 1
    assert numbers_in(exercise.question) == [0, last_limit]
    assert exercise.overlay().current == pad
    limits = [limit for limit in range(last_limit + 1) if KNIGHT_HOPS[pad] <= limit]
    return str(len(limits)), [len(limits), reached_in(exercise.scene)[pad], limits[0]]


def spot_the_mistake(exercise):
    scene = exercise.scene
    if scene.method.algorithm == "late-marking":
        assert reached_in(scene).keys() == set(filter(box_of(scene), within(2)))
    else:
        assert moment_of(scene).run.hops > fewest(scene)
    if scene.method.algorithm != "clipped":  # The hint to one who thinks so says that it is not.
        assert min(map(min, reached_in(scene))) < 0
    assert ("A*" in exercise.question) == (scene.method.algorithm == "manhattan")
    options = {
        "clipped": "Clipped at zero",
        "stack": "Used a stack",
        "manhattan": "h too large",
        "late-marking": "Marked too late",
    }
    return options[scene.method.algorithm], []


def which_search(exercise):
    clues = {
        "to every pad": "BFS",
        "flown backward": "Both ends",
        "a safe estimate": "A*",
        "memory for only one route": "Deepening",
        "cost more than others": "Dijkstra’s",
    }
    [option] = [option for clue, option in clues.items() if clue in exercise.question]
    assert option.lower() in exercise.reason.lower()
    return option, []


TRUE_CHOICES = {
    HowManyHops: how_many_hops,
    NextLayerSize: next_layer_size,
    IsTheBoxEnough: is_the_box_enough,
    WhereTheyMeet: where_they_meet,
    WorkOutF: work_out_f,
    IsItAdmissible: is_it_admissible,
    CanItGetThere: can_it_get_there,
    HowManyLimits: how_many_limits,
    SpotTheMistake: spot_the_mistake,
    WhichSearch: which_search,
}


@pytest.mark.parametrize("kind", TRUE_CHOICES)
def test_the_key_ticks_the_true_option_and_no_other_passes(kind):
    for pose in makers(kind):
        exercise = pose()
        option, numbers = TRUE_CHOICES[kind](exercise)
        options = list(exercise.options)
        if option.isdigit():
            assert len(options) == 4 and options == sorted(set(options), key=int)

        exercise.pick_option(options.index(option))
        assert exercise.result is Result.RIGHT and exercise.feedback[1] is True
        tick, reason = printed_key(exercise).split("”. ")
        assert tick == f"Tick “{option}" and numbers_in(reason) == numbers

        exercise = pose()
        for other in set(options) - {option}:
            tried = copy(exercise)
            tried.faults = []
            tried.pick_option(options.index(other))
            [fault] = tried.faults
            assert fault.detail == f"you chose “{other}”, and the answer is “{option}”"
            assert tried.feedback[1] is False and tried.is_open and not tried.offers(other)
            assert fitting_words(exercise, other, option) in said(tried)


def fitting_words(exercise, chosen, option):
    """Words that a hint must hold, to be about `chosen` and true of it."""
    scene = exercise.scene
    if isinstance(exercise, HowManyHops):
        if int(chosen) % 2 != sum(scene.target) % 2:
            return f"ends on the {'other' if int(chosen) % 2 else 'start’s'} colour"
        return "a shorter route" if int(chosen) > int(option) else "no route is that short"
    if isinstance(exercise, NextLayerSize):
        size = numbers_in(exercise.question)[3]
        words = {size: "still grow", size + 8: "than 8", 2 * size: "double", 8 * size: "every hop"}
        return words[int(chosen)]
    if isinstance(exercise, IsTheBoxEnough):
        if option == "No route at all":
            return "Does any lead to the target?"
        return "does hold a route" if chosen == "No route at all" else f"is {fewest(scene)} hops"
    if isinstance(exercise, WhereTheyMeet):
        pad, landing = pads_in(exercise.question)
        shown = reached_in(scene)
        words = {shown[pad]: f"only {pad}", shown[pad] + shown[landing]: "adds the two"}
        return words.get(int(chosen), "too many")
    if isinstance(exercise, WorkOutF):
        _, (g, h, _) = work_out_f(exercise)
        words = {g: "g alone", g - 1 + h: "one hop farther", h: "h alone"}
        return words.get(int(chosen), "too much")
    if isinstance(exercise, IsItAdmissible):
        _, (h, _) = is_it_admissible(exercise)
        return f"h is {h}."
    if isinstance(exercise, CanItGetThere):
        return "keeps to one colour" if scene.board.leaper == (1, 3) else "changes colour"
    if isinstance(exercise, HowManyLimits):
        words = {"0": "did reach it", "1": "starts again"}
        return words.get(chosen, "too many" if int(chosen) > int(option) else "too few")
    words = {
        "Clipped at zero": "clipped search",
        "Used a stack": "A stack",
        "Marked too late": "too late",
        "h too small": "small h",
        "Deepening": "deepening",
    }
    return words.get(chosen, chosen)


# Marking pads. Each function returns the pads to mark, and near misses with what is wrong with each.


def mark_hops(exercise):
    scene = exercise.scene
    [(x, y)] = pads_in(exercise.question)
    answer = landings(scene, scene.start)
    assert (x, y) == scene.start and numbers_in(exercise.reason) == [8, len(answer)]
    legs = [] if scene.board.leaper == (1, 2) else sorted(scene.board.leaper, reverse=True)
    assert numbers_in(exercise.question) == legs
    assert exercise.slide[0] == ("boards" if scene.board.size else "graph")
    misses = {(x + 3, y): "not one hop away"}
    for pad in truth.distances(scene.start, scene.board.leaper, depth=1):
        if not truth.free(scene.board.size)(pad):
            misses[pad] = "off the board"
        elif pad in scene.board.blocked:
            misses[pad] = "on a wall"
    return answer, misses


def mark_mirror_images(exercise):
    [(x, y)] = pads_in(exercise.question)
    assert (x, y) == exercise.scene.target
    misses = {
        (y, x): "swapped, x for y",
        (x, y): "the target itself",
        (-x, 0): "not a mirror image",
    }
    return {(-x, y), (x, -y), (-x, -y)}, misses


def mark_new_pads(exercise):
    scene = exercise.scene
    [(x, y)] = pads_in(exercise.question)
    reached = reached_in(scene)
    answer = set()
    misses = {(x + 3, y): "not one hop away"}
    for pad in landings(scene, (x, y)):
        if pad in reached:
            misses[pad] = "already reached"
        elif not box_of(scene)(pad):
            misses[pad] = "outside the box"
        else:
            answer.add(pad)
    assert (x, y) in reached and numbers_in(exercise.reason) == [len(answer), 8]
    assert 1 < len(answer) < 8  # Neither one pad nor every hop would need much thought.
    return answer, misses


TRUE_MARKS = {MarkHops: mark_hops, MarkMirrorImages: mark_mirror_images, MarkNewPads: mark_new_pads}
RULES = {  # Words of the hint for each kind of wrong mark.
    "not one hop away": "one way and",
    "off the board": "may not leave",
    "on a wall": "fly over a wall",
    "swapped, x for y": "never swaps",
    "the target itself": "only its three images",
    "not a mirror image": "as far from each axis",
    "already reached": "shows a number",
    "outside the box": "outside its box",
}


@pytest.mark.parametrize("kind", TRUE_MARKS)
def test_the_key_lists_the_true_pads_and_one_more_or_fewer_is_refused(kind):
    for pose in makers(kind):
        exercise = pose()
        answer, misses = TRUE_MARKS[kind](exercise)
        click(exercise, answer)
        exercise.submit()
        assert exercise.result is Result.RIGHT
        assert sorted(pads_in(printed_key(exercise))) == sorted(answer)

        one_of_each_fault = {fault: pad for pad, fault in misses.items()}
        for fault, extra in one_of_each_fault.items():
            exercise = pose()
            click(exercise, [*answer, extra])
            exercise.submit()
            assert exercise.is_open and said(exercise).startswith(f"Not yet. 1 mark is {fault}.")
            assert RULES[fault] in said(exercise) and not pads_in(said(exercise))
            assert plain(exercise.faults[0].detail) == f"{extra} is {fault}"

        if len(answer) > 1:  # Otherwise there would be no mark left to hand in.
            left_out = min(answer)
            click(exercise, [extra, left_out])
            exercise.submit()
            assert exercise.result is Result.WRONG and f"you missed {left_out}." in said(exercise)
            overlay = exercise.overlay()
            assert set(overlay.right) == answer - {left_out}
            assert (overlay.wrong, overlay.missed) == ((), (left_out,))


def test_a_long_list_of_pads_is_cut_short():
    names = [at((x, 0)) for x in range(5)]
    assert plain(some_of(names[:4])) == "(0, 0), (1, 0), (2, 0) and (3, 0)"
    assert plain(some_of(names)) == "(0, 0), (1, 0), (2, 0) and 2 more"


def test_the_key_names_every_pad_that_may_be_next_and_the_runner_up_is_refused():
    for pose in makers(NextPad):
        exercise = pose()
        scene = exercise.scene
        moment = moment_of(scene)
        ranks = {}
        for mark in moment.waiting.tolist():
            pad = moment.marks.pad(mark)
            if "A*" in exercise.question:
                ranks[pad] = moment.marks.cost[mark] + estimate(pad, scene.target)
            else:
                ranks[pad] = KNIGHT_HOPS[pad]
        lowest = min(ranks.values())
        answer = sorted(pad for pad in ranks if ranks[pad] == lowest)
        runner_up = min(ranks.keys() - answer, key=ranks.get)
        assert len(answer) < len(ranks) / 2

        click(exercise, [runner_up, runner_up])  # A double click is one try.
        assert exercise.result is None and exercise.overlay().right == ()
        assert f"{runner_up} shows {ranks[runner_up]}, so it must wait" in said(exercise)
        click(exercise, answer[-1:])
        assert exercise.result is Result.RIGHT_WITH_HELP
        key = printed_key(exercise)
        assert sorted(pads_in(key)) == answer and numbers_in(key) == [lowest]


# Routes


def test_the_key_to_a_flight_is_a_shortest_route():
    for pose in makers(FlyIt):
        exercise = pose()
        scene = exercise.scene
        assert pads_in(exercise.question) == pads_in(exercise.on_paper) == [scene.target]
        key = printed_key(exercise)
        assert_shortest(pads_in(key), scene)
        assert numbers_in(key) == [fewest(scene)]
        assert_shortest(exercise.overlay().best, scene)


def test_a_flight_with_a_wrong_hop_or_one_detour_is_refused():
    for pose in makers(FlyIt):
        exercise = pose()
        scene = exercise.scene
        click(exercise, [(3, 0), (2, 2), scene.target, *scene.board.blocked])
        assert exercise.overlay().path == (scene.start,) and exercise.feedback[1] is False

        # Three sides of a rhombus in place of the first hop: legal, and two hops too long.
        start, *route = pads_in(printed_key(pose()))
        sides = [
            (first, second)
            for first in sorted(landings(scene, start) - {route[0]})
            for second in sorted(landings(scene, first) & landings(scene, route[0]))
            if second not in (start, *route)
        ]
        if not sides:
            assert scene.board.blocked
            continue
        click(exercise, [*sides[0], *route])
        assert exercise.result is None
        assert f"That took {len(route) + 2} hops, and {fewest(scene)} hop" in said(exercise)
        [detour] = exercise.overlay().wrong
        kept = exercise.overlay().path
        assert len(kept) - 1 + fewest(scene, kept[-1]) == fewest(scene)
        assert numbers_in(exercise.faults[-1].detail) == [len(kept), fewest(scene, detour)]
        assert len(kept) + fewest(scene, detour) > fewest(scene)

        click(exercise, [*reversed(kept[:-1]), *route])  # Take the kept hops back, and fly well.
        assert exercise.result is Result.RIGHT_WITH_HELP and exercise.overlay().best == ()


def test_a_flight_that_never_arrives_is_not_told_that_it_did():
    exercise = makers(FlyIt)[0]()
    side = 1 if exercise.scene.target[0] <= 0 else -1
    click(exercise, [(2 * side * hop, hop) for hop in range(1, 13)])
    assert "You are not there after 12 hops" in said(exercise) and exercise.is_open


def test_the_key_to_a_walk_back_is_a_shortest_route_and_a_step_outward_is_refused():
    for pose in makers(WalkBack):
        exercise = pose()
        scene = exercise.scene
        way = pads_in(printed_key(pose()))
        assert_shortest(way[::-1], scene)
        assert pads_in(exercise.question) == [scene.target]

        click(exercise, [way[1], way[0], way[0]])
        hops = fewest(scene)
        assert exercise.result is None
        assert f"{scene.target} shows {hops}, so it is farther" in said(exercise)
        assert said(exercise).endswith(
            f"from {way[1]}, for a pad that shows {hops - 2}. Try again."
        )
        click(exercise, [scene.start])  # The right end, but too far for one hop.
        assert exercise.result is Result.WRONG and "is not a legal hop" in said(exercise)
        assert exercise.overlay().way_back == tuple((pad, KNIGHT_HOPS[pad]) for pad in way)


# Be the search


def parents_by_queue(order, scene):
    """Check that BFS could queue the pads in `order`, and return the pad that each came from."""
    assert (order[0], order[-1]) == (scene.start, scene.target)
    assert len(set(order)) == len(order)
    parents = {scene.start: None}
    for pad in order:
        assert pad in parents
        new = landings(scene, pad) - parents.keys()
        joined = order[len(parents) :][: len(new)]
        parents |= dict.fromkeys(joined, pad)
        if scene.target in joined:  # The search stops at once.
            assert set(joined) <= new
            break
        assert set(joined) == new
    return parents


def assert_true_key(exercise):
    """Check the layer, the route and the queue in the key to a search by hand."""
    scene = exercise.scene
    route_words, queue_words = printed_key(exercise).split("order to reach")
    route = pads_in(route_words)
    assert_shortest(route, scene)
    assert numbers_in(route_words) == [fewest(scene)]
    parents = parents_by_queue(pads_in(queue_words), scene)
    assert all(parents[pad] == previous for previous, pad in pairwise(route))
    overlay = exercise.overlay()
    assert {scene.start: None, **dict(overlay.links)} == parents
    is_free = truth.free(scene.board.size, scene.board.blocked)
    hops = truth.distances(scene.start, allowed=is_free)
    assert {pad: shown for pad, _, shown in overlay.pads} == {pad: hops[pad] for pad in parents}


def test_the_key_to_a_search_by_hand_is_a_run_that_bfs_could_make():
    for pose in makers(BeTheSearch) + makers(BeTheQueue):
        exercise = pose()
        scene = exercise.scene
        ends = [scene.start, scene.target]
        assert pads_in(exercise.question) == pads_in(exercise.on_paper) == ends
        assert_true_key(exercise)

        exercise = pose()  # It also finishes a search that the learner began in another order.
        click(exercise, [scene.start, *sorted(landings(scene, scene.start))])
        assert_true_key(exercise)


def test_each_near_miss_in_a_search_by_hand_is_named_and_not_made():
    def assert_refused(pad, words):
        before = exercise.overlay().links, exercise.queue
        click(exercise, [pad])
        assert words in plain(exercise.faults[-1].detail) and exercise.feedback[1] is False
        assert (exercise.overlay().links, exercise.queue) == before
        assert exercise.overlay().wrong == (pad,)

    for pose in makers(BeTheQueue):
        exercise = pose()
        scene = exercise.scene
        first, *others = sorted(landings(scene, scene.start))
        assert_refused(first, "which is not reached yet")
        click(exercise, [scene.start])
        assert_refused(scene.target, "is not a legal hop")
        assert exercise.overlay().missed == ()
        for pad in truth.distances(scene.start, depth=1).keys() - {scene.start, first, *others}:
            assert_refused(pad, "a wall" if pad in scene.board.blocked else "off the board")
            assert exercise.overlay().missed[0] in (first, *others)  # Shown after a second slip.
        click(exercise, [first])
        if others:
            slips = len(exercise.faults)
            click(exercise, [first])  # A double click is no slip.
            assert len(exercise.faults) == slips
            exercise.submit()
            assert numbers_in(exercise.faults[-1].detail) == [len(others)]
            click(exercise, others)
        exercise.submit()
        assert_refused(scene.start, "which is already expanded")
        for pad in others:
            assert_refused(pad, "the newest pad" if pad == others[-1] else "out of turn")
        click(exercise, [first])
        assert_refused(scene.start, "which is already reached")
        if others and landings(scene, first) != {scene.start}:
            assert_refused(others[0], f"you moved on, but {first} has a new pad left")
        assert_true_key(exercise)


def test_by_layers_any_pad_of_the_lowest_layer_may_go_next_but_none_of_a_later_one():
    too_soon = 0
    for pose in makers(BeTheSearch):
        exercise = pose()
        scene = exercise.scene
        hops = truth.distances(
            scene.start, allowed=truth.free(scene.board.size, scene.board.blocked)
        )
        waiting = [scene.start]
        reached = {scene.start}
        while scene.target not in reached:
            newest = waiting[-1]
            pad = min(reversed(waiting), key=hops.get)  # The opposite of a queue's choice.
            if pad != newest:
                click(exercise, [newest])
                assert f"before layer {hops[pad]} was finished" in said(exercise)
                too_soon += 1
            new = sorted(landings(scene, pad) - reached, key=lambda to: to == scene.target)
            slips = len(exercise.faults)
            click(exercise, [pad, *new])
            if exercise.submits:
                exercise.submit()
            assert len(exercise.faults) == slips and exercise.queue is None
            waiting.remove(pad)
            waiting += new
            reached.update(new)
        route_words, _ = printed_key(exercise).split("order to reach")
        assert_shortest(pads_in(route_words), scene)
    assert too_soon


@pytest.mark.parametrize(
    ("slips", "result"), [(0, Result.RIGHT), (3, Result.RIGHT_WITH_HELP), (4, Result.WRONG)]
)
def test_a_search_by_hand_forgives_three_slips(slips, result):
    pose = makers(BeTheQueue)[0]
    exercise = pose()
    scene = exercise.scene
    route_words, queue_words = printed_key(pose()).split("order to reach")
    order = pads_in(queue_words)
    parents = parents_by_queue(order, scene)
    for pad in order[: order.index(parents[scene.target]) + 1]:
        click(exercise, [pad, *(child for child in order if parents[child] == pad)])
        if scene.target not in dict(exercise.overlay().links):
            exercise.submit()
    click(exercise, [scene.start] * slips)  # The walk back may not skip a link.
    click(exercise, reversed(pads_in(route_words)))
    assert exercise.result is result and len(exercise.faults) == slips
    assert exercise.feedback[1] is not False  # The last move was right, so it is not corrected.
