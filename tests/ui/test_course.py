import re
from collections import Counter

import pytest

from solver import solve
from solver.area import Area
from solver.method import Method
from solver.steps import AGAIN, NEW
from tests import reading, truth
from tests.reading import plain
from tests.solver.test_searches import steps
from visualizer.files.course import course
from visualizer.replay.looks import Look
from visualizer.scene import Show
from visualizer.session.actions.lessons import SessionHost
from visualizer.teaching.activities import watching
from visualizer.ui.themes import LIGHT

SLIDES = [slide for lesson in course().values() for slide in lesson.slides]
LAYERS = Counter(truth.distances(depth=12).values())


def result(scene, method=None, **changes):
    method, board = method or scene.method, scene.board
    options = {
        "leaper": board.leaper,
        "board": board.size,
        "blocked": board.blocked,
        "costs": board.costs,
        **vars(method),
        "count": True,
        **changes,
    }
    return solve(*options.pop("target", scene.target), **options)


def pushes(name):
    return sum(kind in (NEW, AGAIN) for kind, _, _ in steps((8, 8), name, "none"))


def figures(slide):
    """Every phrase of a slide that holds a figure, worked out afresh."""
    scene = slide.scene
    is_endless = scene.method.algorithm == "stack" and scene.board.is_open
    own = result(scene, algorithm="layers") if is_endless else result(scene)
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
        case "The awkward one":
            return [f"{hops} hops, though (3, 3)", f"takes only {truth.fewest((3, 3))}"]
        case "An ordinary maze" | "Next door" | "Mirror images" | "Meet in the middle":
            return [f"{hops} hops"]
        case "Forget the reached set":
            return [
                f"layer 3 holds {LAYERS[3]}",
                "its layer 3",
                f"{moves**3}, one for each route of 3 hops",
                f"{moves}ᵈ",
            ]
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
        case "Time and space":
            near = result(scene, target=(40, 20))
            assert hops == 2 * near.hops and 4 < own.expanded / near.expanded < 4.5
            return [f"{near.hops} hops away, BFS expands {near.expanded:,} pads"]
        case "Why look behind you?":
            return [f"same {rival.hops} hops", f"{own.expanded} pads instead of {rival.expanded}"]
        case "How wide a margin?":
            near = [(x, y) for x in range(9) for y in range(9)]
            enough = next(
                m
                for m in range(4)
                if all(solve(*pad, margin=m).hops == truth.fewest(pad) for pad in near)
            )
            default = Method().pruning(scene.board)[1]
            assert result(scene, margin=enough - 1).hops > own.fewest
            return [f"{enough} pads: the green route", f"keeps {default}"]
        case "The queue in code":
            return ["Line 6"]  # The window's own test reads it off the listing.
        case "When to test":
            return [
                f"find {hops} hops",
                f"{own.expanded} expansions where the early one needs {rival.expanded}",
            ]
        case "With no order at all":
            assert scene.method.area(scene.problem) == scene.rival.area(scene.problem)
            assert hops == rival.hops
            return [f"{own.expanded:,} expansions, where BFS needs {rival.expanded}"]
        case "What two ends save":
            assert 0.4 < own.expanded / rival.expanded < 0.6
            return [f"{own.expanded:,} pads against {rival.expanded:,}"]
        case "A* and its heap":
            assert own.expanded == hops
            return [f"only {own.expanded} pads"]
        case "What makes a heuristic safe":
            estimate = scene.method.search.estimate(Area(scene.board), scene.target)(scene.start)
            return [
                f"h says {estimate} hops",
                f"f rises to {hops}",
            ]
        case "What a good heuristic saves":
            assert own.expanded == hops
            return [f"{own.expanded} pads against {rival.expanded:,}"]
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
        case "A wall across the box":
            assert own.outcome == "unreachable" and own.fewest
            return [f"margin of {scene.method.margin}"]
        case "The camel’s journey":
            assert own.outcome == "unreachable"
            return [legs]
        case "Spot the fault: two hops":
            return [f"{hops} hops instead of {own.fewest}", f"takes {own.fewest} hops"]
        case "DFS beside BFS":
            return [f"{hops} hops where {rival.hops} would"]
        case "Spot the fault: right, but slow":
            return [f"{pushes('late-marking'):,} pushes instead of {pushes('queue')}"]
        case "Spot the fault: A*":
            return ["cover 3 of its units", f"takes {hops} hops", f"instead of {own.fewest}"]
        case "Depth first, within a limit":
            return ["limits 0, 1 and 2 have failed", f"afresh with {hops}", f"limit of {hops} is"]
        case "What the repeats cost":
            assert own.reached >= rival.reached
            return [f"{own.expanded:,} expansions against {rival.expanded}"]
        case "When hops differ in cost" | "Dijkstra’s algorithm":
            costs = scene.board.costs
            cheapest = truth.cheapest(scene.target, costs, board=scene.board.size)
            if scene.method.algorithm == "dijkstra":
                return [f"at a cost of {cheapest}"]
            [storm] = set(costs.values())
            return [
                f"costs {storm}, and on any other 1",
                f"{hops} hops cost {sum(costs.get(pad, 1) for pad in own.route[1:])}",
                f"route costs {cheapest}",
            ]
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
    "vert": "An ordinary maze",
    "edge": "An ordinary maze",
    "BFS": "One layer at a time",
    "frontier": "One layer at a time",
    "parent": "Finding the way back",
    "O(V + E)": "Time and space",
    "prun": "Why look behind you?",
    "queue": "One queue",
    "popleft": "The queue in code",
    "Bellman–Ford": "With no order at all",
    "heuristic": "A* and its heap",
    "heap": "A* and its heap",
    "admissible": "What makes a heuristic safe",
    "stack": "Spot the fault: one word",
    "DFS": "DFS beside BFS",
    "Dijkstra": "Dijkstra’s algorithm",
}


@pytest.mark.parametrize(("word", "title"), TAUGHT_ON.items())
def test_no_word_is_used_before_it_is_taught(word, title):
    assert next(slide.title for slide in SLIDES if word in words_of(slide)) == title


def test_the_core_teaches_every_word_that_it_uses():
    core = [slide for slide in SLIDES if slide.core]
    used = {title for word, title in TAUGHT_ON.items() if word in " ".join(map(words_of, core))}
    assert used <= {slide.title for slide in core} and len(core) <= 18
    assert not any(slide.scene.method.algorithm == "deepening" for slide in core)


GIVEAWAYS = r"may cut off|holds a shortest|never arrive|\b(clipped|late_marking)\b|multiplies|← top"
REASONS = r"no route is shorter|never overestimates|would have met|lower limit failed"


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
        assert ("# Wrong" in window.text) == (
            is_over and Show.CODE in slide.scene.shown and bool(slide.scene.method.search.fault)
        )
        if not is_over:
            assert not re.search(GIVEAWAYS, window.text.replace(text, "")), slide.title
        assert not re.search(REASONS, reading.sentence(window)), slide.title
        if player.next_click.value == "The end":
            break
        window.press("PageDown")
        window.wait_until(lambda: not window.playback.is_waiting, seconds=0)
        window.frame(0)
    assert shown == SLIDES


def test_the_window_names_a_fault_only_with_its_answer(window):
    window.click("menu-lessons", "lesson-mistakes")
    player = window.session.activity
    for names in ({"Clipped BFS"}, {"Late marking"}, {"Stack for queue", "Stack"}):
        while player.veil:
            assert not names & set(window.texts)
            window.press("PageDown")
            window.wait_until(lambda: not window.playback.is_waiting, seconds=0)
            window.frame(0)
        assert names <= set(window.texts)
        window.press("PageDown")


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
    assert not window.session.activity.veil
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
    assert "Question 1 of " in window.text and "A graph that nobody built" in window.text
    window.click("leave")
    assert "An ordinary maze" in window.texts and "Answer" in window.texts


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


def test_the_timeline_has_no_ticks_until_the_answer(window):
    def ticks():
        texts = reading.texts_in(window, window.app.layout.transport)
        return [text for text, _ in texts if text.isdigit()]

    SessionHost(window.session).visit("layers", "One layer at a time")
    window.press("PageDown")
    assert "Which layer" in window.text and ticks() == []
    window.press("End")
    window.settle()
    assert ticks() == ["0", "1", "2", "3"]


def test_the_code_slide_marks_popleft_only_with_its_answer(window):
    window.resize((1280, 720))
    window.press("F5")
    SessionHost(window.session).visit("queue", "The queue in code")
    window.press("F")
    [popleft] = [one.rect.y for one in window.canvas.written if "popleft" in one.text]
    [line] = [
        int(one.text)
        for one in window.canvas.written
        if one.rect.y == popleft and one.text.isdigit() and one.rect.x > 600
    ]
    assert line not in reading.marked_lines(window)
    window.press("PageDown", "PageDown")
    assert line in reading.marked_lines(window) and f"Line {line}:" in window.text


@pytest.mark.parametrize("size", [(1280, 720), (900, 600)])
def test_the_last_slide_is_a_table_that_its_answer_fills_in(window, size):
    window.press("G")
    window.resize(size)
    SessionHost(window.session).visit("recap", "Which search, when")
    window.press("F")
    heading, *rows = SLIDES[-1].table
    assert {*heading, *(row[0] for row in rows)} <= set(window.texts)
    assert window.texts.count("?") > 2 * len(rows) - 1 and "Dijkstra" not in window.text
    window.drag(window.board().center)
    window.press("PageDown")
    for row in rows:
        places = [one.rect for one in window.canvas.written if one.text in row]
        assert len(places) == len(row) and len({place.centery for place in places}) == 1
    assert window.is_as_if_drawn_whole()
    window.aim(3, 3)
    assert heading[0] not in window.texts and window.counter("hops") == 2


def test_every_slide_that_a_diagnosis_opens_exists():
    for lesson, title in [*watching.SLIDES.values(), watching.LATE_MARKING_SLIDE]:
        assert title in [slide.title for slide in course()[lesson].slides]
