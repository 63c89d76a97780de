import re
from collections import Counter
from itertools import pairwise
from math import dist
from pathlib import Path

import networkx
import pytest
from pygame import Rect

from solver import solve
from solver.area import Area
from solver.method import Method
from solver.steps import AGAIN, NEW
from tests import reading, truth
from tests.reading import plain
from tests.solver.test_searches import steps
from visualizer.course.exercises.base import recorded
from visualizer.course.lessons.catalogue import course, lessons_of_course
from visualizer.course.starting import SessionHost, start_course
from visualizer.files.settings import Bookmark
from visualizer.homework.window import watching
from visualizer.replay.looks import Look
from visualizer.scene import Show
from visualizer.ui.themes import LIGHT

SLIDES = [slide for lesson in course().values() for slide in lesson.slides]
CORE = [slide for lesson in lessons_of_course(is_core=True) for slide in lesson.slides]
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


def figures_of_a_graph(slide):
    """The same for a slide on a graph, by networkx."""
    board = slide.scene.board
    graph = networkx.Graph()
    graph.add_weighted_edges_from(board.edges)
    target = board.name_of(slide.scene.target)
    layers = networkx.shortest_path_length(graph, "A")
    costs = networkx.shortest_path_length(graph, "A", weight="weight")
    route = [board.name_of(pad) for pad in recorded(slide.scene).trace.route or []]
    h = dict(zip(board.names, board.h, strict=True))

    def summed(names):
        legs = [graph.edges[edge]["weight"] for edge in pairwise(names)]
        return f"{' + '.join(map(str, legs))} = {sum(legs)}"

    match slide.title:
        case "One layer at a time":
            assert [name for name in board.names if layers[name] == 2] == ["D", "E", "F"]
            return ["Layer 1 is every vertex one edge", "layer 2?"]
        case "Finding the way back":
            return [", ".join(reversed(route))]
        case "The first arrival":
            return [
                f"in layer {layers['C'] + 1}",
                f"layer {layers[target]}",
                f"at least {layers[target]} edges",
            ]
        case "Does the order matter?":
            routes = len(list(networkx.all_shortest_paths(graph, "A", target)))
            return [f"from {route[-2]}", f"{routes} shortest routes, of {layers[target]} edges"]
        case "V + E, counted":
            edges = graph.number_of_edges()
            return [f"V = {len(graph)} vertices and E = {edges} edges", f"{2 * edges} times"]
        case "One queue":
            by_layer = list(map(sorted, networkx.bfs_layers(graph, "A")))
            assert by_layer == [["A"], ["B", "C"], ["D", "E", "F"], ["G", "H"]]
            return ["A, then B and C, then D, E and F, and then G and H"]
        case "Edges with costs":
            cheapest = networkx.shortest_path(graph, "A", target, weight="weight")
            return [f"costs {summed(route)}", f"only {summed(cheapest)}"]
        case "Dijkstra’s algorithm":
            assert costs["B"] == networkx.path_weight(graph, "ACB", "weight")
            first = graph.edges["A", "B"]["weight"]
            return [f"C costs {costs['C']}", f"B costs {first}", f"{first} to {summed('ACB')}"]
        case "A*, and where h comes from":
            places = dict(zip(board.names, board.places, strict=True))
            assert h == {name: int(dist(places[name], places[target])) for name in h}
            assert all(dist(places[one], places[other]) <= cost for one, other, cost in board.edges)
            sums = [f"at {costs[name]} + {h[name]} = {costs[name] + h[name]}" for name in "BC"]
            return [f"both cost {costs['B']}", *sums]
        case "An h that falls too fast":
            left = networkx.shortest_path_length(graph, target, weight="weight")
            assert h == dict.fromkeys(h, 0) | {"B": left["B"]}
            paid = networkx.path_weight(graph, route, "weight")
            return ["and 0 elsewhere", f"costs {paid}, but the best costs {costs[target]}"]
        case "Spot the fault: one word":
            return [f"to {target} has {len(route) - 1} edges. The shortest has {layers[target]}"]
        case "Depth first":
            return [f"{len(route) - 1} edges to {target}", f"route has only {layers[target]}."]
    return []


def figures(slide):
    """Every phrase of a slide that holds a figure, worked out afresh."""
    scene = slide.scene
    if scene.board.is_graph:
        return figures_of_a_graph(slide)
    is_endless = scene.method.algorithm == "stack" and scene.board.is_open
    own = result(scene, algorithm="layers") if is_endless else result(scene)
    rival = scene.rival and result(scene, scene.rival)
    hops, moves = own.hops, len(truth.moves(scene.board.leaper))
    legs = "{} one way and {} the other".format(*scene.board.leaper)
    match slide.title:
        case "Pads and hops":
            assert set(slide.points_at.pads) == {scene.start, *truth.moves((1, 2))}
            return [f"{hops} hops"]
        case "The board is a graph":
            return [f"{hops} hops on the board are {hops} edges"]
        case "The endless board":
            return [f"of {hops} hops"]
        case "Layers on the board":
            return [
                f"the {LAYERS[2]} pads of layer 2",
                f"Layer {hops}.",
                f"layers 0 to {hops - 1}",
                f"{hops - 1} hops or fewer",
            ]
        case "How much memory?":
            reached = sum(LAYERS[layer] for layer in range(10))
            return [f"{reached:,} pads, against {LAYERS[9]}"]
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
            assert rival.hops == hops
            return [f"both take {hops} hops", f"{own.expanded} pads, and not {rival.expanded}"]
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
        case "When to test":
            return [
                f"find {hops} hops",
                f"{own.expanded} expansions, where the early test needs {rival.expanded}",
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
            return [
                f"only {own.expanded} pads",
                "at most 2 columns, so 8 columns take at least 4 hops",
            ]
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
            return [f"{hops} hops, where BFS takes {rival.hops}"]
        case "Spot the fault: right, but slow":
            return [f"{pushes('late-marking'):,} pushes instead of {pushes('queue')}"]
        case "Spot the fault: A*":
            return ["cover 3 units", f"takes {hops} hops", f"instead of {own.fewest}"]
        case "Depth first, within a limit":
            return ["limits 0, 1 and 2 have failed", f"again with {hops}", f"limit of {hops} is"]
        case "What the repeats cost":
            assert own.reached >= rival.reached
            return [f"{own.expanded:,} expansions against {rival.expanded}"]
        case "When hops differ in cost" | "Dijkstra in a storm":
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
    "expand": "Vertices and edges",
    "vert": "Vertices and edges",
    "edge": "Vertices and edges",
    "layer": "One layer at a time",
    "BFS": "One layer at a time",
    "frontier": "One layer at a time",
    "parent": "Finding the way back",
    "reached set": "The reached set",
    "O(V + E)": "V + E, counted",
    "box": "Why look behind you?",
    "prun": "Why look behind you?",
    "queue": "One queue",
    "popleft": "The queue in code",
    "Bellman–Ford": "With no order at all",
    " heap": "Dijkstra’s algorithm",
    "Dijkstra": "Dijkstra’s algorithm",
    "heuristic": "A*, and where h comes from",
    "admissible": "What makes a heuristic safe",
    "consistent": "An h that falls too fast",
    "stack": "Spot the fault: one word",
    "DFS": "Depth first",
}


@pytest.mark.parametrize("slides", [SLIDES, CORE], ids=["course", "core"])
def test_no_word_is_used_before_it_is_taught(slides):
    for word, title in TAUGHT_ON.items():
        first = next((slide.title for slide in slides if word in words_of(slide)), title)
        assert first == title, word


def test_the_core_goes_from_a_small_graph_to_the_board_and_on_to_costs():
    assert [slide.core for slide in CORE] == list(range(1, 19))
    boards = "".join("g" if slide.scene.board.is_graph else "b" for slide in CORE[:-1])
    searches = list(dict.fromkeys(slide.scene.method.algorithm for slide in CORE))
    assert boards == "bggggggggbbbggggg"
    assert searches == ["layers", "queue", "stack", "dfs", "dijkstra", "astar"]


def test_the_core_offers_the_starter_only_after_the_queue_and_the_reached_set(window):
    start_course(window.session, Bookmark(is_core=True))
    offered = []
    for page, slide in enumerate(CORE, 1):
        window.session.activity._open_finished(page - 1)
        window.settle()
        offered += [slide.title] * ("Write it yourself…" in window.texts)
    assert offered == ["The reached set", "V + E, counted", "Why look behind you?"]


@pytest.mark.parametrize("is_core", [False, True])
def test_every_bookmark_of_the_last_release_opens_in_its_lesson_or_a_later_one(window, is_core):
    released = [
        ("layers", "The first arrival"),
        ("astar", "A* and its heap"),
        ("recap", "Dijkstra’s algorithm"),
        ("both-ends", "Meet in the middle"),
    ]
    opened = []
    for lesson, title in released:
        start_course(window.session, Bookmark(lesson, title, is_core))
        opened.append(window.session.activity.slide.title)
    if is_core:
        assert opened == [
            "The first arrival",
            "Edges with costs",
            "Which search, when",
            "Edges with costs",
        ]
    else:
        assert opened == [
            "The first arrival",
            "A* and its heap",
            "When hops differ in cost",
            "Meet in the middle",
        ]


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
    window.click("menu-lessons", "lesson-list", "lesson-mistakes")
    player = window.session.activity
    for names in ({"Clipped BFS"}, {"Late marking"}, {"Stack for queue"}):
        while player.hidden:
            assert not names & set(window.texts)
            window.press("PageDown")
            window.wait_until(lambda: not window.playback.is_waiting, seconds=0)
            window.frame(0)
        assert names <= set(window.texts)
        window.press("PageDown")


def test_the_press_that_plays_shows_at_once(window):
    window.click("menu-lessons", "lesson-list", "lesson-boards")
    window.press("PageDown")
    window.frame(0.3)
    assert window.playback.is_playing and window.stage.explainers[0].moment.expanded == 1


def test_play_with_a_slide_and_return(window):
    window.click("menu-lessons", "lesson-list", "lesson-near")
    window.settle()
    window.click_pad((3, 2))
    window.press("End")
    assert "Answer" not in window.texts  # It would be that of another target.
    assert not window.session.activity.hidden
    window.click("slide-reset")
    assert window.stage.scene.target == (1, 0)
    window.click("leave")
    assert "Next door" not in window.text


def test_the_clipped_search_draws_what_it_forbids(window):
    window.click("menu-lessons", "lesson-list", "lesson-mistakes")
    window.settle()
    assert "forbidden" in window.texts
    assert window.colour_of((-1, 1)) == window.colour_of((1, -1)) != window.colour_of((2, 0))


def test_a_lesson_ends_by_offering_its_practice_and_comes_back(window):
    window.click("menu-lessons", "lesson-list", "lesson-graph")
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


POINTING = """
[[slide]]
text = "Look."
answer = "There."
target = [5, 5]
prune = "none"
step = "layer"
position = 83
points_at = "layer 2"
answer_points_at = {}
view = [-7, 8, -7, 8]
"""


@pytest.mark.parametrize("highlight", ['"frontier"', '"route"', "[[1, 2], [7, 7]]"])
def test_what_a_slide_points_at_is_lit_and_all_else_recedes(window, highlight):
    def lit(look):
        return {pad for pad in pads if window.colour_of(pad) == LIGHT.fills[look]}

    hops = truth.distances(depth=4)
    pads = [(x, y) for x in range(-7, 8) for y in range(-7, 8) if (x, y) != (5, 5)]
    Path("own.toml").write_text(POINTING.format(highlight))
    window.drop("own.toml")
    window.settle()
    assert lit(Look.LIT) == {pad for pad in pads if hops.get(pad) == 2} and not lit(Look.NEXT)
    window.press("End")
    window.settle()
    moment = window.stage.explainers[0].moment
    waiting = {moment.marks.pad(mark) for mark in moment.waiting} & set(pads)
    assert lit(Look.NEXT) == (waiting if highlight == '"frontier"' else set())
    assert lit(Look.ROUTE) == (set(moment.route[1:-1]) if highlight == '"route"' else set())
    assert lit(Look.LIT) == ({(1, 2), (7, 7)} if "[" in highlight else set())


@pytest.mark.parametrize("panel", ["tree", "as_graph", "links"])
@pytest.mark.parametrize(
    "highlight", ['"route"', '"layer 99"', "[[0, 0], [-1, -2], [0, 0], [2, 2]]"]
)
def test_a_slide_may_point_at_what_is_unreached_or_off_the_board(window, panel, highlight):
    keys = f"target = [2, 3]\nboard = [3, 4]\nposition = 3\n{panel} = true\npoints_at = {highlight}"
    Path("own.toml").write_text(f'[[slide]]\ntext = "Look here."\n{keys}')
    window.drop("own.toml")
    window.settle()
    assert "Look here." in window.text and window.colour_of((1, 2)) != LIGHT.fills[Look.LIT]


def test_a_route_that_is_pointed_at_shows_no_number_but_its_costs(window):
    SessionHost(window.session).visit("astar", "Edges with costs")
    window.press("End")
    window.settle()
    written = [text for text, _ in reading.texts_in(window, window.app.layout.panes[0].whole)]
    board = window.stage.scene.board
    assert sorted(written) == sorted([*board.names, *(str(cost) for *_, cost in board.edges)])


def test_the_rows_recede_with_the_graph_and_only_a_skipped_edge_is_crossed_out(window):
    def fills_of(name):
        written = reading.texts_in(window, window.app.layout.panes[0].row)
        spots = [(rect.left - 4, rect.centery) for text, rect in written if text == name]
        return {window.canvas.surface.get_at(spot)[:3] for spot in spots}

    SessionHost(window.session).visit("reached", "The reached set")
    window.settle()
    looks = {"B": Look.FADED, "C": Look.NOW, "D": Look.LEFT_WAITING, "E": Look.NEXT}
    assert all(fills_of(name) == {LIGHT.fills[look]} for name, look in looks.items())
    assert not reading.amount(window, LIGHT.danger, window.board())
    window.press("PageDown")
    (x, y), (to_x, to_y) = window.pixel_of("C"), window.pixel_of("E")
    edge = Rect(x, to_y, to_x - x, y - to_y)
    crosses = reading.amount(window, LIGHT.danger, edge)
    assert 0 < crosses == reading.amount(window, LIGHT.danger, window.board())


def test_here_has_no_value_until_a_vertex_has_left_the_row(window):
    window.press("F5")
    SessionHost(window.session).visit("queue", "The queue in code")
    window.settle()
    assert "here = A" not in window.text
    window.press("PageDown")
    assert "here = A" in window.text


def test_the_clicker_steps_through_a_whole_search(window):
    SessionHost(window.session).visit("queue", "One queue")
    window.settle()
    fronts = []
    while "They leave layer by layer" not in window.text:
        assert window.session.activity.next_click.value == "Step"
        window.press("PageDown")
        fronts += re.findall(r"From (\w), ", window.text)
    assert fronts == list("ABCDEFG") and window.playback.at_end


def test_each_try_of_an_edge_is_counted_at_its_own_end(window):
    SessionHost(window.session).visit("reached", "V + E, counted")
    window.press("End")
    window.settle()
    board = window.stage.scene.board
    tries = {
        int(text): min(board.names, key=lambda name: dist(window.pixel_of(name), rect.center))
        for text, rect in reading.texts_in(window, window.app.layout.panes[0].board)
        if text.isdigit()
    }
    degrees = Counter(name for edge in board.edges for name in edge[:2])
    assert [tries[number] for number in sorted(tries)] == sorted(degrees.elements())


def test_the_timeline_has_no_ticks_until_the_answer(window):
    def ticks():
        texts = reading.texts_in(window, window.app.layout.playback_bar)
        return [text for text, _ in texts if text.isdigit()]

    SessionHost(window.session).visit("layers", "Layers on the board")
    window.settle()
    window.press("PageDown")
    assert "Which layer" in window.text and ticks() == []
    window.press("End")
    window.settle()
    assert ticks() == ["0", "1", "2", "3"]


@pytest.mark.parametrize(
    ("lesson", "title", "word"),
    [("queue", "The queue in code", "popleft"), ("mistakes", "Spot the fault: one word", "pop")],
)
def test_a_word_of_the_code_is_lit_only_with_its_answer(window, lesson, title, word):
    def lit():
        side = window.canvas.rect(window.app.layout.side)
        return reading.amount(window, LIGHT.accent, side) + reading.amount(window, LIGHT.tint, side)

    window.resize((1280, 720))
    window.press("F5")
    SessionHost(window.session).visit(lesson, title)
    window.press("F")
    unlit = lit()
    while "Answer" not in window.texts:
        window.press("PageDown")
        window.settle()
    [drawn] = [one for one in window.canvas.written if one.text == word]
    assert drawn.pixels >= 22 and reading.amount(window, LIGHT.accent, drawn.rect) > 500 > unlit


@pytest.mark.parametrize("size", [(1280, 720), (900, 600)])
def test_the_last_slide_is_a_table_that_its_answer_fills_in(window, size):
    window.choose("large")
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
