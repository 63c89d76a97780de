"""A graph in the window: what is drawn and said of it, and editing it."""

import re
from itertools import combinations
from pathlib import Path
from random import Random

import networkx
import pygame
import pytest

import assets
from solver.searches import SEARCHES
from tests import graphs, reading, truth
from visualizer.files.scene_reader import read_file
from visualizer.replay.looks import Look
from visualizer.replay.stage.graph_layout import placed
from visualizer.session.actions.graphs import GRAPHS
from visualizer.session.actions.menus import MENUS
from visualizer.ui.themes import LIGHT

ON_GRAPHS = [name for name, search in SEARCHES.items() if not search.needs_grid]
# The way to B that is found first is the dearer one.
EDGES = [["A", "B", 4], ["A", "C"], ["C", "B", 2], ["B", "D", 5]]
PLACES = "places = { A = [0, 0], B = [2, 1], C = [1, -1], D = [4, 0] }"
GRID_WORDS = r"(?i)\b(pads?|hops?|drone|storms?|walls?|prun\w+|mirror\w*|growth|check)\b|\(-?\d+, ?-?\d+\)|[\u2068\u2069]"


def show(window, graph="", **keys):
    graphs.show(window, EDGES, f"{PLACES}\n{graph}", **{"target": "D", "position": 0} | keys)


def in_row(window):
    """The names in the row from left to right, and the notes under them."""
    row = window.app.layout.panes[0].row
    texts = sorted(reading.texts_in(window, row), key=lambda one: one[1].x)
    names = [text for text, _ in texts if text in window.stage.scene.board.names]
    return names, [text for text, _ in texts if text[:1].isdigit()]


def told(window, **keys):
    """The sentence and the row at each step."""
    show(window, **keys)
    steps = []
    while not window.stage.explainers[0].moment.is_end:
        window.press("Right")
        steps.append((reading.sentence(window), *in_row(window)))
    return steps


def colour_at(window, one, other=None, share=0.0):
    """The colour beside a vertex's name, or some way along the line to another vertex."""
    (x, y), (to_x, to_y) = window.pixel_of(one), window.pixel_of(other or one)
    place = round(x + (to_x - x) * share), round(y + (to_y - y) * share) + (0 if other else 19)
    return window.canvas.surface.get_at(place)[:3]


def edges_of(window):
    return [tuple(edge) for edge in window.stage.scene.board.edges]


def ground(window, across, down):
    board = window.board()
    return board.left + int(across * board.width), board.top + int(down * board.height)


def test_the_queue_is_one_row_and_the_colours_are_the_grids(window):
    steps = told(window, algorithm="queue")
    rows = ["".join(names) for _, names, _ in steps]
    assert list(dict.fromkeys(rows)) == ["A", "", "B", "BC", "C", "CD", "D"]
    assert (
        "From B, try D: the target, but it joins the queue like any other vertex.",
        ["C", "D"],
        [],
    ) in steps
    show(window, algorithm="queue", position=4)
    assert [colour_at(window, name) for name in "ABD"] == [
        LIGHT.ink,
        LIGHT.fills[Look.NEXT],
        LIGHT.panel,
    ]
    assert {"queue", "front"} <= set(window.texts)
    window.press("End")
    assert [colour_at(window, name) == LIGHT.route for name in "BCD"] == [True, False, True]
    missed = {colour_at(window, "A", "C", share / 100) for share in range(25, 42)}
    assert {LIGHT.success, LIGHT.panel} <= missed  # The cheapest route, in dashes.
    assert [window.counter(label) for label in ("edges", "cost", "expanded")] == [2, 9, 3]
    assert window.title.endswith("D: 2 edges (cost 9; the cheapest is 8)")


def test_dijkstras_key_step_can_be_seen(window):
    steps = told(window, algorithm="dijkstra")
    lowered = steps.index(
        (
            "From C, try B: 1 + 2 = 3 beats 4. The parent changes too.",
            ["B", "B"],
            ["3", "4"],
        )
    )
    skipped = steps.index(
        ("B comes up with its old cost 4. The entry is stale: skip it.", ["D"], ["8"])
    )
    assert steps[skipped - 1][1:] == (["B", "D"], ["4", "8"])
    show(window, algorithm="dijkstra", position=lowered + 1)
    beside = [
        one
        for one in window.canvas.written
        if window.board().contains(one.rect) and one.text == "4"
    ]
    strokes = [window.canvas.surface.get_at(one.rect.center)[:3] == LIGHT.danger for one in beside]
    assert sorted(strokes) == [False, True]  # The edge's cost, and B's old one.
    assert colour_at(window, "A", "B", 0.3) == LIGHT.fills[Look.REPEATED]
    show(window, algorithm="dijkstra", position=skipped + 1, code=True)
    assert colour_at(window, "C", "B", 0.3) == LIGHT.muted != colour_at(window, "A", "B", 0.3)
    assert reading.marked_lines(window) == [8, 9, 10, 11]  # From `while` to `continue`.


def test_dfs_backs_up_along_its_stack(window):
    graphs.show(
        window, [["A", "B"], ["B", "C"], ["A", "D"]], target="D", algorithm="dfs", position=0
    )
    steps = []
    while window.playback.walked is None:
        window.press("Right")
        steps.append((reading.sentence(window), "".join(in_row(window)[0])))
    assert [step for step in steps if "backtrack" in step[0]] == [
        ("C has no edge left to try, so backtrack to B.", "AB"),
        ("B has no edge left to try, so backtrack to A.", "A"),
    ]
    assert window.counter("expanded") == 3


@pytest.mark.parametrize(
    ("h", "words", "blamed"),
    [
        ("C = 9", "8 is the cheapest: h(C) is 9, though only 7 is left to go.", "C"),
        ("C = 7", "h falls from 7 to 0 along the edge from C to B, which costs only 2.", "C"),
        ("A = 99", "the cheapest, but h is not consistent: h(A) is 99", "A"),
    ],
)
def test_the_window_says_where_h_breaks_its_promise(window, h, words, blamed):
    show(window, f"h = {{ {h} }}", algorithm="astar", position="end")
    assert words in reading.sentence(window)
    for name in "ABCD":
        around = pygame.Rect(0, 0, 90, 90).move(window.pixel_of(name)).move(-45, -45)
        assert (reading.amount(window, LIGHT.danger, around) > 500) == (name == blamed)


def test_the_search_from_the_target_goes_against_the_arrows(window):
    sentences = [
        step[0] for step in told(window, graph="directed = true", algorithm="bidirectional")
    ]
    assert "From D, try B: the other search has reached it, so the two searches meet." in sentences
    show(window, "directed = true", start="D", target="A", position="end")
    assert "A is not reached: there is no route" in reading.sentence(window)


@pytest.mark.parametrize("name", ON_GRAPHS)
def test_no_word_of_the_grid_appears(window, name):
    for keys in (
        {"code": True},
        {"tree": True, "step": "pad"},
        {"step": "layer"},
        {"compare": "dfs", "step": "pad"},
    ):
        show(window, algorithm=name, **keys)
        for _ in range(14 if "code" in keys else 5):
            hints = [spot.hint for spot in window.canvas.hotspots]
            text = " ".join([window.title, *window.texts, *hints]).replace("Knight Hops", "")
            assert not re.findall(GRID_WORDS, text)
            window.press("Right")
        window.press("End")
        assert not re.findall(GRID_WORDS, window.text.replace("Knight Hops", ""))


def test_the_grids_controls_leave_and_come_back(window):
    def offered():
        columns = [
            column
            for menu in ("search", "board", "file", "view")
            for column in MENUS[menu](window.session, window.commands)
        ]
        return " ".join(getattr(item, "label", item) for column in columns for item in column)

    window.open(
        target=(4, 3),
        algorithm="manhattan",
        compare="queue",
        compare_prune="box",
        mirror=True,
        growth=True,
    )
    window.click("menu-board", "menu-board/graphs", "graph-letters")
    window.press("F1")
    assert not re.findall(GRID_WORDS, offered() + window.text.replace("Knight Hops", ""))
    assert not window.stage.scene.shown and "Clipped" not in offered()
    window.press("Esc", "Ctrl+Z")
    assert window.stage.scene.target == (4, 3) and "Pruning" in offered()


def test_a_vertex_may_be_named_like_the_grids_words(window):
    graphs.show(window, [["pad", "hop"], ["hop", "hops"]], start="pad", target="hops", position=3)
    assert reading.sentence(window) == "From pad, try hop: a new vertex. It joins layer 1."


@pytest.mark.parametrize("name", GRAPHS)
def test_each_example_is_clear_in_the_smallest_window_and_a_click_aims_at_a_vertex(window, name):
    window.resize((900, 600))
    window.click("menu-board", "menu-board/graphs", f"graph-{name}")
    window.move((0, 0))
    window.choose("large")
    window.press("End")
    window.settle()
    board = window.stage.scene.board
    texts = reading.texts_in(window, window.app.layout.panes[0].board)
    assert set(board.names) <= {text for text, _ in texts}
    assert [
        (a, b)
        for (a, one), (b, other) in combinations(texts, 2)
        if one.inflate(0, -6).colliderect(other)
    ] == []
    graph = graphs.reference(board.edges, board.is_directed)
    window.click_pad(board.names[3])
    window.press("End")
    fewest = networkx.shortest_path_length(
        graph, board.name_of(window.stage.scene.start), board.names[3]
    )
    assert f"{board.names[3]}: {fewest} edge" in window.title
    window.press("Ctrl+Q")
    assert window.session.has_ended  # An example needs no saving.


def test_the_examples_are_what_they_say():
    def edges(name):
        return {
            edge[:2] for edge in read_file(assets.FOLDER / "graphs" / f"{name}.toml").board.edges
        }

    squares = [f"{file}{rank}" for file in "abc" for rank in "1234"]
    leaps = {
        pair
        for pair in combinations(squares, 2)
        if sorted(abs(ord(a) - ord(b)) for a, b in zip(*pair, strict=True)) == [1, 2]
    }
    assert edges("knight") == leaps
    words = sorted({word for edge in edges("ladder") for word in edge})
    assert edges("ladder") == {
        pair for pair in combinations(words, 2) if sum(map(str.__ne__, *pair)) == 1
    }


def test_a_layout_keeps_names_apart_and_is_the_same_every_time(window):
    random = Random(1)
    shapes = [
        networkx.star_graph(39),
        networkx.path_graph(40),
        networkx.complete_graph(12),
        networkx.gnm_random_graph(40, 30, seed=1),
        networkx.gnm_random_graph(40, 200, seed=2),
    ]
    for shape in shapes:
        names = {n: random.choice(["", "v", "Town "]) + str(n) for n in shape}
        given = random.choice(["", f'places = {{ "{names[0]}" = [0, 0], "{names[1]}" = [3, 1] }}'])
        more = f"vertices = {list(names.values())}\n{given}"
        graphs.show(
            window,
            [[names[a], names[b]] for a, b in shape.edges],
            more,
            target=names[1],
            position=0,
        )
        board = window.stage.scene.board
        drawn = [
            rect
            for text, rect in reading.texts_in(window, window.app.layout.panes[0].board)
            if text in names.values()
        ]
        assert len(drawn) >= len(shape) or given  # Given places may leave it too small for names.
        assert not any(one.colliderect(other) for one, other in combinations(drawn, 2)) or len(
            drawn
        ) > len(shape)
        assert placed.__wrapped__(board) == placed(board)


def test_the_tree_shows_the_other_edges_and_none_skips_a_layer(window):
    window.click("menu-board", "menu-board/graphs", "graph-letters")
    window.choose("tree")
    window.press("End")
    window.settle()
    places = {
        text: rect.center
        for text, rect in reading.texts_in(window, window.app.layout.side)
        if len(text) == 1
    }
    assert "other edges: none skips a layer" in window.texts
    for one, other in (("B", "C"), ("D", "E"), ("E", "F")):
        (x, y), (to_x, _) = places[one], places[other]
        between = pygame.Rect(x + 35, y - 3, to_x - x - 70, 6)
        assert (reading.amount(window, LIGHT.background, between) < between.width * 6) == (
            one == "B"
        )


@pytest.mark.parametrize("name", ["queue", "dfs", "dijkstra", "astar"])
def test_present_has_the_row_beside_the_code_at_22_pixels(window, name):
    window.resize((1280, 720))
    show(
        window,
        algorithm=name,
        position=4,
        code=True,
        present=True,
        title="A slide",
        text="Which is next?",
    )
    window.frame(10)
    window.frame(10)
    code = reading.texts_in(window, window.app.layout.side)
    assert min(rect.width / len(text) for text, rect in code if text.strip()) >= 0.59 * (
        18 if name == "astar" else 22
    )
    texts = [text for text, _ in code]
    assert texts[0].startswith("here = ") and in_row(window)[0] and "None" in texts
    assert "def" in texts or name == "astar"  # Under a slide's words, that one scrolls.


def test_a_graph_is_drawn_with_the_mouse_and_the_keys(window):
    window.click("menu-board", "menu-board/graphs", "new-graph")
    for place in ((0.4, 0.2), (0.4, 0.8), (0.8, 0.5)):
        window.drag(ground(window, *place))
    window.type("Goal")
    for one, other, cost in (("A", "B", "4"), ("A", "C", ""), ("C", "B", "2"), ("B", "Goal", "")):
        window.drag(window.pixel_of(one), ground(window, 0.5, 0.5), window.pixel_of(other))
        if cost:
            window.type(cost)
    assert edges_of(window) == [("A", "B", 4), ("A", "C", 1), ("B", "Goal", 1), ("C", "B", 2)]
    window.drag(window.pixel_of("C"), ground(window, 0.6, 0.8))
    assert window.pixel_of("C") == pytest.approx(ground(window, 0.6, 0.8), abs=6)
    window.click("tool-done", "menu-search", "search-dijkstra")
    window.click_pad("Goal")
    window.press("End")
    assert window.counter("cost") == 4
    window.press("Ctrl+Q")
    assert "Save your graph first?" in window.texts
    drawn = window.stage.scene.board
    window.click("accept", "accept")
    assert read_file(Path("dijkstra_graph.toml")).board == drawn and window.session.has_ended


def test_every_edit_can_be_undone_and_redone(window):
    show(window, start="B", position="end")
    states = [window.stage.scene]

    def note():
        assert window.stage.scene.problem != states[-1].problem
        states.append(window.stage.scene)

    window.click("menu-board", "edit-graph")
    window.click_pad("B")
    for letter in "Zed":  # It becomes the last by name, and stays the start.
        window.type(letter)
    window.press("Enter")
    assert "1 edge to D" in reading.sentence(window)
    note()
    (x, y), (to_x, to_y) = window.pixel_of("A"), window.pixel_of("C")
    window.drag(((x + to_x) // 2, (y + to_y) // 2))
    window.press("Delete")
    assert ("A", "C", 1) not in edges_of(window)
    note()
    window.click("directed")
    note()
    window.click_pad("A")
    window.press("Tab")
    window.enter("7")
    assert window.stage.scene.board.h == (7, 0, 0, 0)
    note()
    window.click("as-target")
    note()
    window.click("delete")
    assert window.stage.scene.target is None and window.stage.scene.board.names == ("C", "D", "Zed")
    last = window.stage.scene
    for state in reversed(states):
        window.press("Ctrl+Z")
        assert window.stage.scene.problem == state.problem
    window.press(*["Ctrl+Y"] * len(states))
    assert window.stage.scene == last


def test_what_cannot_be_typed_is_explained_and_changes_nothing(window):
    show(window)
    window.press("W")
    window.click_pad("B")
    window.enter("C")
    assert "There is already a vertex C." in window.texts
    window.drag(window.pixel_of("B"), window.pixel_of("D"))
    window.enter("-2")
    assert "The cost '-2' is negative. Dijkstra cannot handle such costs." in window.texts
    assert edges_of(window) == [tuple([*edge, 1][:3]) for edge in sorted(EDGES)]


@pytest.mark.parametrize("typed", ["2000000", "2x5", "3-"])
def test_a_refused_cost_leaves_the_old_cost_and_not_a_part_of_the_new(window, typed):
    show(window)
    window.drag(window.pixel_of("B"), window.pixel_of("D"))
    for key in typed:
        window.type(key)
    window.press("Enter", "Esc")
    assert ("B", "D", 5) in edges_of(window)


def test_a_refused_name_leaves_the_old_name_even_after_typing_in_the_next_field(window):
    graphs.show(window, [["York", "Hull"]], start="York", target="Hull")
    window.press("W")
    window.click_pad("Hull")
    for key in "York":
        window.type(key)
    window.press("Tab")
    window.enter("3")
    assert "There is already a vertex York." in window.texts
    assert window.stage.scene.board.names == ("Hull", "York")


def test_a_vertex_keeps_its_h_when_renamed_and_takes_all_its_edges_when_deleted(window):
    show(window, "directed = true\nh = { B = 5 }")
    window.press("W")
    window.click_pad("B")
    window.enter("Z")
    board = window.stage.scene.board
    assert dict(zip(board.names, board.h, strict=True)) == {"A": 0, "C": 0, "D": 0, "Z": 5}
    window.click("delete")
    assert edges_of(window) == [("A", "C", 1)]
    assert window.stage.scene.board.names == ("A", "C", "D")


def test_a_renamed_target_stays_the_target_and_an_edge_is_the_same_either_way_round(window):
    show(window)
    window.press("W")
    window.click_pad("D")
    window.enter("Z")
    assert window.stage.scene.board.name_of(window.stage.scene.target) == "Z"
    window.drag(window.pixel_of("Z"), window.pixel_of("B"))
    window.enter("7")
    assert [edge for edge in edges_of(window) if "Z" in edge] == [("B", "Z", 7)]


def test_a_clicker_does_not_leave_a_graph_that_is_being_drawn(window):
    window.click("menu-board", "menu-board/graphs", "new-graph")
    window.drag(ground(window, 0.4, 0.2))
    window.press("Esc", "PageDown")
    assert window.session.popups.dialog is None and len(window.stage.scene.board.names) == 2


def test_an_edge_into_a_dead_end_can_make_h_inconsistent(window):
    edges, graph = [["S", "T", 5], ["S", "X", 1]], "directed = true\nh = { S = 5 }"
    graphs.show(window, edges, graph, start="S", target="T", algorithm="astar", position="end")
    assert "not consistent: h falls from 5 to 0 along the edge from S to X" in window.text


def test_moving_a_vertex_keeps_the_moment_and_present_ignores_a_stray_click(window):
    show(window, position=5)
    window.drag(window.pixel_of("C"), ground(window, 0.5, 0.9))
    moved = window.stage.scene.board
    assert (
        window.playback.position == 5 and moved.places[2] != (1, -1) and moved.places[3] == (4, 0)
    )
    window.press("F5")
    window.drag(ground(window, 0.05, 0.05))
    assert window.stage.scene.board == moved


def test_an_edge_list_is_dropped_and_its_layout_is_saved(window):
    Path("roads.txt").write_text("A B 1\nB A 2\nB C")
    window.drop("roads.txt")
    assert "line 2: The edge from B to A has two costs" in window.text
    window.click("accept")
    window.press("T")
    window.enter("c")
    window.press("End", "Ctrl+S", "Enter")
    assert window.stage.scene.board.is_directed and "C: 2 edges" in window.title
    assert read_file(Path("layers_graph.toml")).board == placed(window.stage.scene.board)
    assert not window.session.has_unsaved_edits


def test_the_keyboard_points_at_vertices(window):
    show(window)
    window.press("Shift+Down", "Enter")
    assert window.stage.scene.board.name_of(window.stage.scene.target) == "C"


def test_a_small_board_is_drawn_as_its_graph(window):
    window.open(target=(1, 1), board=(3, 4), blocked=[(2, 2)], position="end")
    window.click("tab-4")
    names = dict(reading.texts_in(window, window.app.layout.side))
    pads = {(x, y) for x in range(3) for y in range(4)} - {(2, 2)}
    places = {pad: names["{},{}".format(*pad)].center for pad in pads}
    assert "2,2" not in names
    for (x, y), place in places.items():
        for other in pads & {(x + dx, y + dy) for dx, dy in truth.moves((1, 2))}:
            middle = pygame.Rect(0, 0, 5, 5)
            middle.center = (place[0] + places[other][0]) // 2, (place[1] + places[other][1]) // 2
            assert pygame.transform.average_color(window.canvas.surface, middle)[1] < 240
    window.click("menu-board", "menu-board/more", "chessboard")
    assert "Graph" not in window.texts


def test_the_start_is_placed_with_a_click_and_undo_keeps_a_target_chosen_since(window):
    show(window)
    window.choose("place-start")
    window.click_pad("C")
    window.click_pad("B")  # The tool is put away after one click, so this chooses the target.
    name_of = window.stage.scene.board.name_of
    assert [name_of(window.stage.scene.start), name_of(window.stage.scene.target)] == ["C", "B"]
    window.press("Ctrl+Z")
    assert [name_of(window.stage.scene.start), name_of(window.stage.scene.target)] == ["A", "B"]


def test_an_arrowhead_in_the_tree_lies_on_its_link(window):
    edges = [["A", "B"], ["A", "C"], ["A", "D"]]
    graphs.show(window, edges, "directed = true", start="A", tree=True, position="end")
    places = dict(reading.texts_in(window, window.app.layout.side))
    (x, y), (left, bottom) = places["A"].center, places["B"].center
    link = window.canvas.surface.subsurface((left - 30, y + 30, x - left + 22, bottom - y - 45))
    dark = pygame.mask.from_threshold(link, LIGHT.muted, (80, 80, 80))
    assert len(dark.connected_components()) == 1
    head, shaft = (dark.overlap_area(pygame.Mask((16, 200), fill=True), (n, 0)) for n in (30, 60))
    assert head > shaft > 0
