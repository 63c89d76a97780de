import pytest

from solver import solve
from solver.searches import SEARCHES
from tests import reading, truth
from visualizer.replay.looks import Look
from visualizer.ui.themes import LIGHT


@pytest.mark.parametrize("name", SEARCHES)
def test_every_search_shows_its_own_result_and_code(window, monkeypatch, name):
    window.aim(4, 3)
    if name == "late-marking":  # On its own target, its work would take seconds.
        monkeypatch.setitem(SEARCHES, name, SEARCHES[name]._replace(mistake_target=(6, 6)))
        monkeypatch.setattr("visualizer.session.actions.menus.MISTAKES", [SEARCHES[name]])
    window.choose(f"search-{name}")
    window.press("End")
    window.settle()
    answer = solve(*window.stage.scene.target, algorithm=name)
    assert (window.counter("hops"), window.counter("expanded")) == (answer.hops, answer.expanded)
    if fault := window.stage.scene.board.nouns.fill(SEARCHES[name].fault):
        assert fault in window.text and "# Wrong" in window.texts
        assert window.counter("hops", pane=1) == answer.fewest
    else:
        assert window.counter("reached") == answer.reached  # A mistake's pane has no room for it.
        window.resize((900, 600))
        window.click("tab-1")
        texts = reading.texts_in(window, window.app.layout.side)
        numbers = [str(line) for line in reading.marked_lines(window)]
        marked = [rect.y for text, rect in texts if text in numbers]
        assert any(text == "return" and rect.y in marked for text, rect in texts)


def test_painting_follows_live_and_undoes(window):
    window.aim(4, 2)
    window.click("menu-board", "walls")
    window.drag(window.pixel_of((2, 3)), window.pixel_of((2, -1)))
    window.settle()
    wall = {(2, y) for y in range(-1, 4)}
    assert window.stage.scene.board.blocked == wall
    assert window.colour_of((2, 3)) == LIGHT.fills[Look.WALL]
    assert window.counter("hops") == truth.fewest((4, 2), blocked=wall) == 4
    window.click_pad((2, 1))
    assert window.title.endswith("2 hops")
    window.press("Ctrl+Z")
    assert window.stage.scene.board.blocked == wall
    window.click("menu-board", "clear")
    assert not window.stage.scene.board.blocked
    window.press("Ctrl+Z", "Ctrl+Z")
    assert not window.stage.scene.board.blocked


def test_dragging_the_ends(window):
    window.aim(4, 2)
    window.drag(*map(window.pixel_of, [(4, 2), (3, 2), (2, 2)]))
    assert window.title.endswith("(2, 2): 4 hops")
    window.drag(*map(window.pixel_of, [(0, 0), (0, 1)]))
    assert window.title.endswith("(2, 2): 1 hop")
    window.press("Ctrl+Z", "Ctrl+Z")
    assert (window.stage.scene.start, window.stage.scene.target) == ((0, 0), (4, 2))


def test_edges_and_leapers(window):
    window.aim(1, 1)
    window.click("menu-board", "menu-board/more", "chessboard")
    window.settle()
    assert window.counter("hops") == 4
    window.click_pad((-1, 3))
    assert "off the 8×8 board" in window.text
    window.click(
        "menu-board",
        "menu-board/more",
        "leaper-grid",
        "menu-board",
        "menu-board/more",
        "other-size",
    )
    window.enter("30x2")
    window.aim(29, 1)
    assert window.counter("hops") == 30
    window.click("menu-board", "menu-board/more", "other-size")
    window.enter("28x2")
    window.settle()
    assert window.title.endswith("(27, 1): 28 hops")


def test_a_hopeless_search_says_so_and_still_plays(window):
    window.click("menu-board", "menu-board/more", "Hop sideways-more")
    window.press("Esc")
    window.click_pad((2, 1))
    for _ in range(30):
        window.frame(0.1)
    assert "can never arrive" in window.text
    assert window.playback.is_playing and window.counter("pads reached") > 1
    assert len(window.stage.runs[0].trace) < 100_000


def test_a_missed_route_is_shown_beside_the_true_one(window):
    window.aim(1, 0)
    window.click("menu-search", "menu-search/pruning", "Margin-less", "Margin-less")
    window.press("Esc")
    window.settle()
    assert "takes 5 hops to (1, 0), but 3 is the fewest" in window.text
    true_route = window.stage.runs[0].truth.route
    truth.assert_legal(true_route, (1, 0))
    assert [window.colour_of(pad) for pad in true_route[1:-1]] == [LIGHT.success] * 2


def test_compare_keeps_both_panes_level_on_work(window):
    window.aim(9, 4)
    window.click("compare", "menu-rival", "search-queue", "unit-pad", "start")
    window.settle()
    for expanded in range(1, 5):
        window.press("Right")
        assert [window.counter("pads expanded", pane) for pane in (0, 1)] == [expanded] * 2
    window.press("End")
    window.settle()
    assert [window.counter("pads expanded", pane) for pane in (0, 1)] == [
        solve(9, 4, algorithm=name, prune="box").expanded for name in ("layers", "queue")
    ]
    assert "Queue BFS tests for the target later, as it leaves the queue." in window.text
    assert [window.colour_of((9, 4), pane) for pane in (0, 1)] == [LIGHT.route] * 2


def test_all_routes_are_counted_drawn_and_paged(window):
    window.aim(7, 0)
    window.click("all-routes")
    window.settle()
    assert "100 shortest routes in all; pruning leaves 88." in window.text
    assert window.colour_of((2, -4)) == LIGHT.fills[Look.ON_A_ROUTE]
    window.click("previous-route")
    assert "Shortest route 100" in window.text
    assert {window.colour_of(pad) for pad in window.stage.shortest.route[1:]} == {LIGHT.route}


def test_the_mirror_says_where_it_holds(window):
    window.aim(5, 2)
    window.choose("mirror")
    window.settle()
    assert "one quadrant is enough" in window.text
    assert window.board().collidepoint(window.pixel_of((-5, -2)))
    window.press("W")
    window.click_pad((2, 1))
    assert "break the symmetry" in window.text


@pytest.mark.parametrize(
    ("pad", "card"),
    [
        ((2, 1), "(2, 1) a wall"),
        ((-1, 2), "(-1, 2) off the board"),
        ((1, 2), "(1, 2) 1 hop from the start"),
        ((4, 4), "(4, 4) landing here costs 7"),
    ],
)
def test_pointing_says_what_is_there(window, pad, card):
    window.open(target=(3, 3), board=(6, 6), blocked=[(2, 1)], costs=[(4, 4, 7)], position=10)
    window.move(window.pixel_of(pad))
    assert card in window.text


def test_a_rival_takes_the_same_area_only_where_that_is_safe(window):
    def areas():
        return [run.trace.area for run in window.stage.runs]

    window.aim(4, 3)
    window.click("compare")
    assert areas()[0] == areas()[1] and areas()[0].is_closed
    window.click("menu-search", "search-queue")  # It has a quadrant of its own.
    assert areas()[0] == areas()[1] and not areas()[0].is_closed
    window.press("End")
    window.settle()
    assert reading.amount(window, LIGHT.accent, window.board()) < window.board().height
    window.click("menu-rival", "search-dfs")  # With no box, that would never arrive.
    window.press("End")
    window.settle()
    assert areas()[1].is_closed
    window.click("menu-rival", "search-layers", "menu-search", "search-layers")
    window.press("W")
    window.click_pad((2, 1))
    assert not any(area.is_closed for area in areas())


def test_a_stored_comparison_keeps_its_areas_and_says_that_they_differ(window):
    window.open(target=(4, 3), compare="queue", position="end")
    assert window.counter("pads expanded", 1) == solve(4, 3, algorithm="queue").expanded
    assert "They search different areas." in window.text
    assert reading.amount(window, LIGHT.accent, window.board()) > 4 * window.board().height


@pytest.mark.parametrize(("step", "margin", "times"), [("hop", 3, 1), ("pad", 3, 1), ("hop", 1, 0)])
def test_the_first_hop_that_a_safe_box_refuses_says_why_that_is_safe(window, step, margin, times):
    window.open(target=(7, 4), position=0, step=step, margin=margin)
    said = []
    for _ in range(60 if step == "hop" else 9):
        window.press("Right")
        said += [window.session.activity.sentence] * ("outside" in window.text)
    assert len(said) > 1 and ["That is safe" in one for one in said[:2]] == [bool(times), False]


def test_the_keyboard_paints_a_wall_and_takes_it_away(window):
    window.aim(4, 2)
    window.press("W", "Shift+Right", "Shift+Right", "Shift+Up", "Enter")
    assert window.stage.scene.board.blocked == {(2, 1)}
    assert window.counter("hops") == truth.fewest((4, 2), blocked={(2, 1)}) == 4
    window.press("Enter")
    assert window.counter("hops") == 2
