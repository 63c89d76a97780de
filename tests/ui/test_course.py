import re
from collections import Counter

import pytest

from solver import solve
from solver.steps import AGAIN, BETTER, NEW
from tests import truth
from tests.solver.test_searches import steps
from visualizer.files.course import course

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
            return [f"on {scene.start}", f"the {moves} hops"]
        case "One layer at a time":
            return ["Layer 0 is the start", "layer 1 is", "layer 2 is"]
        case "The first arrival is the shortest":
            return [f"Layers 0 to {hops - 1}", f"{hops - 1} hops or fewer", f"in layer {hops}"]
        case (
            "Finding the way back"
            | "Farther, yet closer"
            | "The awkward one"
            | "Beyond it, and easier"
            | "One quadrant is enough"
        ):
            return [f"{hops} hops"]
        case "Many routes, few pads":
            return [f"{moves} routes of one hop, {moves**2} of two, and {moves}ᵈ"]
        case "Layers grow by 28":
            (growth,) = {LAYERS[n + 1] - LAYERS[n] for n in range(5, 12)}
            sizes = ", ".join(str(LAYERS[n]) for n in range(6))
            return [
                f"{sizes} and {LAYERS[6]} pads",
                f"After layer 5, each is just {growth} pads",
                f"{moves**6:,} routes of 6 hops, but only {LAYERS[6]} new",
            ]
        case "Time and space":
            near = result(scene, target=(20, 10))
            ratio = round(own.expanded / near.expanded)
            return [
                f"{moves}ᵈ",
                f"(20, 10), {near.hops} hops away, expands {near.expanded}",
                f"expands {own.expanded:,}: nearly {ratio} times",
            ]
        case "Why look behind you?":
            return [
                f"same {rival.hops} hops, and expands {own.expanded} pads instead of {rival.expanded}"
            ]
        case "The box needs a margin":
            near = [(x, y) for x in range(9) for y in range(9)]
            enough = next(
                m
                for m in range(4)
                if all(solve(*pad, margin=m).hops == truth.fewest(pad) for pad in near)
            )
            default = scene.rival.pruning(scene.board)[1]
            return [
                f"margin of {scene.method.margin}, the search takes {hops} hops",
                f"where {own.fewest} would",
                f"A margin of {enough} is enough",
                f"keeps {default}",
            ]
        case "A late test costs work":
            return [
                f"find {hops} hops",
                f"{own.expanded} pads where the layers need {rival.expanded}",
            ]
        case "So does an open edge":
            return [f"{own.expanded} pads where the box needs {rival.expanded}"]
        case "With no order at all":
            falls = sum(kind is BETTER for kind, _, _ in steps(scene.target, "sweeps"))
            layers = result(scene, algorithm="layers")
            return [f"{falls} times", f"{own.expanded:,} expansions", f"need {layers.expanded}"]
        case "Only about half":
            assert 0.4 < own.expanded / rival.expanded < 0.6
            return [f"{own.expanded:,} pads against {rival.expanded:,}"]
        case "What makes a bound safe":
            estimate = scene.method.search.estimate(scene.problem)(scene.start)
            return [
                "at most 2 pads along one axis and 3 along both",
                f"it says {estimate}, and f has to rise to {hops}",
            ]
        case "A good bound saves nearly everything":
            return [
                f"find {hops} hops, but A* expands {own.expanded} pads where layered BFS expands {rival.expanded}"
            ]
        case "A wall breaks the mirror":
            return [
                f"With {min(scene.board.blocked)} blocked",
                f"takes {hops} hops",
                f"(4, 2) takes {result(scene, target=(4, 2)).hops}",
            ]
        case "A border changes the answer":
            assert result(scene, board=None).routes == 2
            return [f"takes {result(scene, board=None).hops} hops", f"it takes {hops}"]
        case "Longer legs break the box":
            return [legs, f"in {own.fewest} hops", f"needs {hops}"]
        case "Some targets are out of reach":
            assert own.outcome == "unreachable"
            return [legs]
        case "Clipping at zero" | "“DFS works too”":
            return [f"{hops} hops instead of {rival.hops}"]
        case "Marking too late":
            return [f"{pushes('late-marking'):,} pushes instead of {pushes('queue')}"]
        case "A bound that is not one":
            return ["cover 3 of its units", f"takes {hops} hops", f"instead of {rival.hops}"]
    return []


@pytest.mark.parametrize("slide", SLIDES, ids=lambda slide: slide.title)
def test_every_figure_in_a_slide_is_checked(slide):
    text = slide.text.replace("−", "-").replace("\xa0", " ")
    for phrase in figures(slide):
        assert phrase in text
        text = text.replace(phrase, "")
    assert not re.search(r"\d", text.replace(str(slide.scene.target), ""))
    assert 2 <= len(re.findall(r"[.?](?: |$)", slide.text)) <= 3


def test_a_clicker_alone_gives_the_whole_course(window):
    window.press("PageDown")
    shown, finished = [], set()
    while (player := window.session.activity).next_click.value != "The end":
        assert player.slide.title in window.texts
        shown += [player.slide] * (player.slide not in shown)
        window.press("PageDown")
        window.wait_until(lambda: not window.playback.is_waiting, seconds=0)
        finished |= {player.slide.title} if window.playback.at_end else set()
    assert shown == SLIDES
    assert {slide.title for slide in SLIDES} - finished == {"Some targets are out of reach"}
    window.press(*["PageUp"] * len(SLIDES))
    assert (player.slide, window.playback.position) == (SLIDES[0], SLIDES[0].scene.position)


def test_play_with_a_slide_and_return(window):
    window.click("menu-lessons", "lesson-near")
    window.settle()
    window.click_pad((3, 2))
    window.click("slide-reset")
    assert window.stage.scene.target == (1, 0)
    window.click("leave")
    assert "Next door" not in window.text


def test_lessons_by_name(run):
    assert len(run("lesson", "--list")[1].splitlines()) == 10
    assert "Did you mean 'mistakes'" in run("lesson", "mistake")[2]
