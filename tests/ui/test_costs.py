"""Storms in the window: painting them, and all that is drawn and said, against a separate Dijkstra."""

import re
from itertools import accumulate
from pathlib import Path
from random import Random

import pytest

from solver import solve
from tests import reading, truth
from visualizer.replay.looks import Look
from visualizer.ui.kit.colours import luminance
from visualizer.ui.themes import LIGHT

STORM = {(x, y): 5 for x in range(2, 5) for y in range(-1, 4)}
BOARD = (7, 6)


def listed(costs):
    return [[x, y, cost] for (x, y), cost in costs.items()]


def is_drawn_stormy(window, pad):
    area = reading.around(window, pad, 0.95)
    return reading.amount(window, LIGHT.fills[Look.STORM], area) > area.width**2 / 8


def random_storms(random):
    pads = [(x, y) for x in range(BOARD[0]) for y in range(BOARD[1])]
    return {pad: random.randint(2, 9) for pad in pads if random.random() < 0.35}


@pytest.mark.parametrize(
    "name", ["layers", "queue", "bidirectional", "dijkstra", "astar", "sweeps"]
)
def test_the_ending_is_true_on_random_boards(window, name):
    random, endings = Random(3), set()
    heeds = name in ("dijkstra", "astar", "sweeps")
    for _ in range(6):
        costs, target = random_storms(random), (random.randint(3, 6), random.randint(0, 5))
        window.open(target=target, board=BOARD, costs=listed(costs), algorithm=name, position="end")
        route = solve(*target, board=BOARD, costs=costs, algorithm=name).route
        so_far = list(accumulate(costs.get(pad, 1) for pad in route[1:]))
        hops, cost, cheapest = len(so_far), so_far[-1], truth.cheapest(target, costs, board=BOARD)
        assert (window.counter("hop" + "s" * (hops > 1)), window.counter("cost")) == (hops, cost)
        if heeds:
            ending = f"a cost of {cheapest}"
        elif cost > cheapest:
            ending = f"cost of {cost}, but {cheapest} is the cheapest: it counts hops, not costs."
        else:
            ending = f"cost of {cost}, which is the cheapest, though it counts only hops."
        assert ending in reading.sentence(window) and "fewest" not in window.text + window.title
        assert (f"the cheapest: costs {cheapest}" in window.texts) == (cost > cheapest)
        endings.add(cost > cheapest)
        if cost > cheapest:
            assert window.title.endswith(f"(cost {cost}; the cheapest is {cheapest})")
            green = window.stage.pictures()[0].true_route
            truth.assert_legal(green, target, board=BOARD)
            assert sum(costs.get(pad, 1) for pad in green[1:]) == cheapest
            assert all(window.colour_of(pad) == LIGHT.success for pad in set(green) - set(route))
        for hop, pad in enumerate(route[1:], 1):
            number = so_far[hop - 1]
            assert reading.number_on(window, pad, {hop, so_far[hop - 1], number + 1}) == number
        assert all(is_drawn_stormy(window, pad) for pad in costs.keys() - {(0, 0), *route})
    assert endings == ({False} if heeds else {False, True})


def test_dijkstra_takes_pads_at_their_true_costs_in_order(window):
    costs = random_storms(Random(8))
    least = truth.least_costs(costs, allowed=truth.free(BOARD))
    window.open(target=(6, 5), board=BOARD, costs=listed(costs), algorithm="dijkstra", position=0)
    taken, storms_entered = [], 0
    for _ in range(110):
        window.press("Right")
        sentence = reading.sentence(window)
        if found := re.fullmatch(r"Expand \((\d), (\d)\), the top.*: cost (\d+)\.", sentence):
            x, y, cost = map(int, found.groups())
            assert cost == least[x, y] == window.counter("cost")
            taken.append(cost)
        if found := re.search(r"to \((\d), (\d)\): a new pad(.*) with cost (\d+)", sentence):
            pad = int(found[1]), int(found[2])
            assert int(found[4]) == least[pad]
            assert (f"storm that costs {costs.get(pad)}." in found[3]) == (pad in costs)
            storms_entered += pad in costs
        assert all(int(note) == least[pad] for pad, note in reading.chips(window))
    assert taken == sorted(least.values())[: len(taken)] and len(taken) > 9 and storms_entered


def test_the_tree_of_a_search_that_uses_costs_has_a_row_for_each_cost(window):
    window.open(target=(2, 1), costs=[[2, 1, 3]], algorithm="dijkstra", position="end", tree=True)
    assert reading.sentence(window).startswith("(2, 1) leaves the heap at a cost of 3,")
    assert "cost 3" in window.texts and "3 hops" not in window.text


def test_compare_puts_dijkstra_beside_a_search_that_counts_hops(window):
    window.open(target=(7, 3), costs=listed(STORM))
    window.press("C", "End")
    window.settle()
    assert [window.counter("cost", pane) for pane in (0, 1)] == [8, truth.cheapest((7, 3), STORM)]
    assert re.search(
        "Dijkstra found a route of 6 hops at a cost of 6.*cheapest is 6", reading.sentence(window)
    )


def test_all_shortest_routes_still_counts_hops(window):
    window.open(target=(7, 3), costs=listed(STORM), algorithm="dijkstra", position="end")
    window.choose("all-routes")
    window.settle()
    assert f"{truth.count_routes((7, 3), 4)} shortest routes" in window.text


def test_storms_are_painted_erased_undone_and_saved_as_walls_are(window):
    window.open(target=(4, 2), blocked=[(3, 0)], position="end")
    window.click("menu-board", "storms")
    window.drag(window.pixel_of((1, 1)), window.pixel_of((3, 1)), window.pixel_of((3, -1)))
    stroke = dict.fromkeys([(1, 1), (2, 1), (3, 1), (3, -1)], 5)
    assert window.stage.scene.board.costs == stroke and window.stage.scene.board.blocked == {(3, 0)}
    window.settle()
    assert [is_drawn_stormy(window, (x, 1)) for x in range(5)] == [False, True, True, True, False]
    assert "storm: costs 5" in window.texts and "but 4 is the cheapest" in reading.sentence(window)
    window.click("menu-board", "Cost-more")
    window.press("Esc")
    window.click_pad((1, 2))
    assert window.stage.scene.board.costs == stroke | {(1, 2): 6}
    window.click("menu-board", "reprice")
    assert window.stage.scene.board.costs == dict.fromkeys([*stroke, (1, 2)], 6)
    window.click_pad((1, 1))
    assert (1, 1) not in window.stage.scene.board.costs
    window.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "W")
    window.click_pad((2, 1))
    del stroke[2, 1]
    assert window.stage.scene.board.costs == stroke
    window.press("Ctrl+Q")
    assert "This board has 2 walls and 3 storms, not yet saved." in window.text
    window.click("accept")
    window.enter(str(Path("storm.toml").absolute()))
    assert "costs = [\n  [1, 1, 5], [3, -1, 5], [3, 1, 5],\n]" in Path("storm.toml").read_text()


def test_a_storm_tells_its_cost_and_stays_in_sight_from_far_out(window):
    window.open(target=(7, 3), costs=[*listed(STORM), [-3, 5, 42]], position=0)
    assert reading.number_on(window, (3, 2), ["+3", "+5", "+6"]) == "+5"
    window.move(window.pixel_of((3, 2)))
    assert "landing here costs 5" in window.texts
    window.open(target=(40, 3), costs=listed(STORM), position="end")
    assert not window.stage.pictures()[0].has_shapes
    assert window.colour_of((3, -1)) == LIGHT.fills[Look.STORM] != window.colour_of((-3, -1))


def test_one_click_gives_a_maze_and_undo_takes_it_back(window):
    window.aim(4, 3)
    before, mazes = window.stage.scene.problem, set()
    for _ in range(2):
        window.click("menu-board", "maze")
        assert window.playback.is_playing
        window.press("End")
        window.settle()
        scene = window.stage.scene
        board = scene.board
        options = {"leaper": (0, 1), "board": board.size, "blocked": board.blocked}
        assert window.counter("hops") == truth.fewest(scene.target, **options) > sum(scene.target)
        assert window.shows((0, 0)) and window.shows(scene.target) and window.camera.is_numbered
        mazes.add(board.blocked)
    assert len(mazes) == 2
    window.click("menu-board", "open-board")
    assert window.stage.scene.board == before.board
    window.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert window.stage.scene.problem == before


def test_with_no_reached_set_each_pad_counts_the_routes_to_it(window):
    window.open(target=(4, 4), algorithm="no-reached-set", step="layer", position=0)
    window.press("Right", "Right", "Right")
    window.settle()
    assert reading.sentence(window).endswith("layer 3, with 512 queue entries.")
    for pad in ((1, 2), (1, 0), (3, 6), (-2, 0), (4, -1)):
        routes = sum(truth.count_routes(pad, hops) for hops in range(4))
        assert reading.number_on(window, pad, {1, 3, routes, routes + 1}, "×") == routes
    assert "queued up to 22 times" in window.texts
    window.press("End", "-", "-", "-", "-")  # Too far out for numbers, the piles are shades.
    window.settle()
    assert not window.camera.is_numbered
    shades = [luminance(window.colour_of(pad)) for pad in ((-2, -1), (-3, -2), (-5, -4))]
    assert shades == sorted(set(shades))


@pytest.mark.parametrize(
    ("keys", "ending"),
    [
        ({"target": (1, 1), "algorithm": "clipped"}, "but 2 is the cheapest."),
        ({"target": (1, 0), "margin": 1}, "but 3 is the cheapest: the best route was pruned away."),
    ],
)
def test_a_storm_out_of_the_way_is_not_blamed_for_a_miss(window, run, keys, ending):
    window.open(costs=[[50, 50, 2]], position="end", **keys)
    assert reading.sentence(window).endswith(ending)
    out = run("solve", "--scene", "scene.toml")[1]
    assert "The cheapest is" in out and "counts hops" not in out


def test_a_maze_asks_before_it_replaces_painted_storms(window):
    window.aim(4, 2)
    window.choose("storms")
    window.click_pad((2, 1))
    window.click("menu-board", "maze")
    assert "Save your storms first?" in window.texts and window.stage.scene.board.storms
    window.click("discard")
    assert window.stage.scene.board.blocked and not window.session.popups.dialog


def test_with_no_reached_set_and_no_route_an_edit_does_not_wait_for_the_end(window):
    window.open(target=(2, 0), board=(3, 3), algorithm="no-reached-set", position=0)
    window.press("W")
    for wall in ((1, 2), (0, 1)):
        window.click_pad(wall)
    window.settle()
    assert "can never arrive" in window.text and len(window.stage.runs[0].trace) < 100_000
