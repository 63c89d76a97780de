import re
from collections import Counter

import pytest

from solver import solve
from solver.steps import AGAIN, BETTER, NEW
from tests import reading, truth
from tests.reading import plain
from tests.solver.test_searches import steps
from visualizer.files.course import course
from visualizer.model.actions.lessons import SessionHost
from visualizer.model.looks import Look
from visualizer.ui.themes import LIGHT

SLIDES = [slide for lesson in course().values() for slide in lesson.slides]
LAYERS = Counter(truth.distances(depth=12).values())


def result(scene, method=None, **changes):
    method, board = method or scene.method, scene.board
    options = {
        "leaper": board.leaper,
        "board": board.size,
        "blocked": board.blocked,
        **vars(method),
        "count": True,
        **changes,
    }
    return solve(*options.pop("target", scene.target), **options)


def pushes(name):
    return sum(kind in (NEW, AGAIN) for kind, _, _ in steps((10, 10), name, "none"))


def figures(slide):
    """Every phrase of a slide that holds a figure, worked out afresh."""
    scene = slide.scene
    own = result(scene)
    rival = scene.rival and result(scene, scene.rival)
    hops, moves = own.hops, len(truth.moves(scene.board.leaper))
    legs = "{} one way and {} the other".format(*scene.board.leaper)
    match slide.title:
        case "Pads and hops":
            return [f"on {scene.start}", f"all {moves} hops", f"{hops} hops"]
        case "One layer at a time":
            return ["Layer 0 is the start", f"Layer {hops},"]
        case "The first arrival":
            return [f"layers 0 to {hops - 1}", f"{hops - 1} hops or fewer", f"in layer {hops}"]
        case "Finding the way back":
            return [f"{hops} links"]
        case "Next door" | "Across the corner" | "The awkward one" | "One pad farther":
            return [f"{hops} hops"]
        case "Mirror images" | "Meet in the middle":
            return [f"{hops} hops"]
        case "Many routes, few pads":
            return [f"{moves} routes of one hop, {moves**2} of two, and {moves}ᵈ"]
        case "How layers grow":
            (growth,) = {LAYERS[n + 1] - LAYERS[n] for n in range(5, 12)}
            return [
                "hold {}, {}, {} and {} pads".format(*map(LAYERS.get, range(4))),
                "{}, {}, {}, {}, {}, {} and {} pads".format(*map(LAYERS.get, range(7))),
                f"after layer 5, each is just {growth} pads",
                f"{moves**6:,} routes of 6 hops",
                "layer 6 hold",
                f"Only {LAYERS[6]}",
            ]
        case "Twice as far":
            near, far = result(scene, target=(20, 10)), result(scene, target=(160, 80))
            assert 4 < far.expanded / result(scene, target=(80, 40)).expanded < 4.2
            ratio, deep, shallow = own.expanded / near.expanded, hops - 1.5, near.hops - 1.5
            assert abs((deep / shallow) ** 2 - ratio) < 0.15
            return [
                f"(20, 10), {near.hops} hops away, expands {near.expanded}",
                f"expands {own.expanded:,} pads: nearly {round(ratio)} times",
                "suggests 4 times",
                f"1.5 layers short of it, and ({deep} ÷ {shallow})² is {(deep / shallow) ** 2:.1f}",
                "falls toward 4",
            ]
        case "Time and space":
            return [f"{moves}ᵈ"]
        case "Why look behind you?":
            return [f"same {rival.hops} hops", f"{own.expanded} pads instead of {rival.expanded}"]
        case "How wide a margin?":
            near = [(x, y) for x in range(9) for y in range(9)]
            enough = next(
                m
                for m in range(4)
                if all(solve(*pad, margin=m).hops == truth.fewest(pad) for pad in near)
            )
            default = scene.rival.pruning(scene.board)[1]
            return [
                f"it is {scene.method.margin}, and on the right {default}",
                f"takes {hops} hops where {own.fewest} would",
                f"A margin of {enough} is enough",
                f"keeps {default}",
            ]
        case "When to test":
            return [
                f"find {hops} hops",
                f"{own.expanded} expansions where the early one needs {rival.expanded}",
            ]
        case "A box with open sides":
            return [f"{own.expanded} pads where the box needs {rival.expanded}"]
        case "With no order at all":
            falls = sum(kind is BETTER for kind, _, _ in steps(scene.target, "sweeps"))
            layers = result(scene, algorithm="layers")
            return [f"{falls} times", f"{own.expanded:,} expansions", f"need {layers.expanded}"]
        case "What two ends save":
            assert 0.4 < own.expanded / rival.expanded < 0.6
            return [f"{own.expanded:,} pads against {rival.expanded:,}"]
        case "Look toward the target":
            assert own.expanded == hops
            return [f"only {own.expanded} pads"]
        case "What makes a heuristic safe":
            estimate = scene.method.search.estimate(scene.problem)(scene.start)
            return [
                "at most 2 pads along one axis, and 3 in total",
                f"it says {estimate} hops",
                f"f rises to {hops}",
            ]
        case "What a good heuristic saves":
            return [
                f"find {hops} hops, but A* expands {own.expanded} pads where BFS expands {rival.expanded}"
            ]
        case "A wall and a mirror":
            return [
                f"{min(scene.board.blocked)} is now a wall",
                f"takes {hops} hops",
                f"(4, 2) takes {result(scene, target=(4, 2)).hops}",
                "image (4, 2)",
            ]
        case "In the corner":
            assert result(scene, board=None).routes == 2
            return [f"takes {result(scene, board=None).hops} hops", f"{hops} hops:"]
        case "A giraffe in the box":
            return [legs, f"in {own.fewest} hops", f"needs {hops}"]
        case "The camel’s journey":
            assert own.outcome == "unreachable"
            return [legs]
        case "Spot the fault: two hops":
            return [f"{hops} hops instead of {own.fewest}", f"takes {own.fewest} hops"]
        case "Spot the fault: a stack":
            return [f"{hops} hops instead of {own.fewest}"]
        case "Spot the fault: right, but slow":
            return [f"{pushes('late-marking'):,} pushes instead of {pushes('queue')}"]
        case "Spot the fault: A*":
            return ["cover 3 of its units", f"takes {hops} hops", f"instead of {own.fewest}"]
        case "Depth first, within a limit":
            return ["limits 0, 1 and 2 have failed", f"afresh with {hops}", f"limit of {hops} is"]
        case "What the repeats cost":
            return [f"{own.expanded} pads against {rival.expanded}, for the same {hops} hops"]
        case "When hops differ in cost":
            storm = own.route[1]
            return [
                f"these {hops} hops",
                f"of {storm}",
                f"{storm} cost 10",
                "costs 1.",
                f"costs {10 + hops - 1}",
            ]
        case "Round the storm":
            return ["less than 11", f"{hops} hops costs {hops}", "h = 0"]
    return []


def words_of(slide):
    return f"{slide.text} {slide.answer}".replace("−", "-").replace("\xa0", " ")


@pytest.mark.parametrize("slide", SLIDES, ids=lambda slide: slide.title)
def test_every_figure_in_a_slide_is_checked(slide):
    text = words_of(slide)
    for phrase in figures(slide):
        assert phrase in text
        text = text.replace(phrase, "")
    assert not re.search(r"\d", text.replace(str(slide.scene.target), ""))
    assert max(len(slide.text), len(slide.answer)) < 240  # Two lines on a projector.


TAUGHT_ON = {
    "expand": "Pads and hops",
    "layer": "Pads and hops",
    "vert": "Edges made on demand",
    "edge": "Edges made on demand",
    "BFS": "One layer at a time",
    "frontier": "One layer at a time",
    "parent": "Finding the way back",
    "O(V + E)": "Time and space",
    "prun": "Why look behind you?",
    "queue": "One queue",
    "Bellman–Ford": "With no order at all",
    "heuristic": "Look toward the target",
    "heap": "Look toward the target",
    "admissible": "What makes a heuristic safe",
    "stack": "Spot the fault: a stack",
    "DFS": "Spot the fault: a stack",
    "Dijkstra": "When hops differ in cost",
}


@pytest.mark.parametrize(("word", "title"), TAUGHT_ON.items())
def test_no_word_is_used_before_it_is_taught(word, title):
    assert next(slide.title for slide in SLIDES if word in words_of(slide)) == title


def test_the_core_teaches_every_word_that_it_uses():
    core = [slide for slide in SLIDES if slide.core]
    used = {title for word, title in TAUGHT_ON.items() if word in " ".join(map(words_of, core))}
    assert used <= {slide.title for slide in core} and len(core) <= 18


def test_a_clicker_alone_gives_the_whole_course_and_asks_before_it_tells(window):
    window.resize((1280, 720))
    window.press("PageDown", "F5")
    player, shown = window.session.activity, []
    while True:
        slide, is_over = player.slide, player.next_click.value in ("Next", "The end")
        if slide not in shown or is_over:
            window.settle()
            assert window.shows(slide.scene.target), slide.title
        shown += [slide] * (slide not in shown)
        text, answer = (plain(words) for words in (slide.text, slide.answer))
        assert (text in window.text, answer in window.text) == (not is_over, is_over)
        assert ("# Wrong" in window.text) == (is_over and "Spot the fault" in slide.title)
        if player.next_click.value == "The end":
            break
        window.press("PageDown")
        window.wait_until(lambda: not window.playback.is_waiting, seconds=0)
        window.frame(0)
    assert shown == SLIDES


def test_the_press_that_plays_shows_at_once(window):
    window.click("menu-lessons", "lesson-boards")
    window.press("PageDown")
    assert window.playback.is_playing and window.counter("pads expanded") == 1


def test_play_with_a_slide_and_return(window):
    window.click("menu-lessons", "lesson-near")
    window.settle()
    window.click_pad((3, 2))
    window.press("End")
    assert "Answer" not in window.texts  # It would be that of another target.
    window.click("slide-reset")
    assert window.stage.scene.target == (1, 0)
    window.click("leave")
    assert "Next door" not in window.text


def test_the_clipped_search_draws_what_it_forbids(window):
    window.click("menu-lessons", "lesson-mistakes")
    window.settle()
    assert "forbidden" in window.texts
    assert window.colour_of((-1, 1)) == window.colour_of((1, -1)) != window.colour_of((2, 0))


def test_a_lesson_ends_by_offering_its_practice_and_comes_back(window):
    window.click("menu-lessons", "lesson-graph")
    while not window.canvas.hotspot("slide-practice"):
        window.press("PageDown")
    window.click("slide-practice")
    assert "Question 1 of 8" in window.text and "A graph that nobody built" in window.text
    window.click("leave")
    assert "Edges made on demand" in window.texts and "Answer" in window.texts


def test_lessons_keep_their_names_and_numbers(run):
    released = [
        "graph",
        "layers",
        "near",
        "reached",
        "box",
        "queue",
        "both-ends",
        "astar",
        "boards",
        "mistakes",
    ]
    rows = [row.split()[:2] for row in run("lesson", "--list")[1].splitlines()]
    assert rows[:10] == [[str(number), name] for number, name in enumerate(released, 1)]
    assert "Did you mean 'mistakes'" in run("lesson", "mistake")[2]


@pytest.mark.parametrize("size", [(1280, 720), (900, 600)])
def test_the_slide_about_numbers_and_amber_pads_shows_them(window, size):
    window.press("G")
    window.resize(size)
    SessionHost(window.session).visit("layers", "One layer at a time")
    window.press("End")
    window.settle()
    assert "amber pads" in window.text
    assert reading.number_on(window, (-6, 1), range(5)) == 3
    assert window.colour_of((-6, 1)) == LIGHT.fills[Look.LEFT_WAITING]
