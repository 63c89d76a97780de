"""The route is rebuilt link by link, between the end of the search and the flight."""

import re
from itertools import pairwise

import pytest

from solver import solve
from solver.board import Board
from solver.searches import SEARCHES
from tests import reading, replay
from tests.ui.test_code import code_on_screen
from tests.ui.test_truth import facts, show, target_for
from visualizer.ui.themes import LIGHT


def pads_in(sentence):
    return [(int(x), int(y)) for x, y in re.findall(r"\((-?\d+), (-?\d+)\)", sentence)]


@pytest.mark.parametrize("name", SEARCHES)
def test_each_step_follows_one_link_of_came_from(window, name):
    moments, route = facts(name)
    last, followed = moments[-1], []
    show(window, name, len(moments) - 1)
    window.press("Right")
    assert pads_in(reading.sentence(window)) == [
        last.pad if name == "bidirectional" else target_for(name)
    ]
    for _ in route[1:]:
        assert window.title == "Knight Hops" and window.stage.flight is None
        window.press("Right")
        pad, parent = [*pads_in(reading.sentence(window)), (0, 0)][:2]
        assert parent == (
            last.current if name == "bidirectional" and not followed else last.parent[pad]
        )
        followed.append({pad, parent})
        if len(route) < 9:
            window.settle()
            assert {
                one for one in route[1:] if window.colour_of(one) == LIGHT.route
            } == set().union(*followed) - {(0, 0)}
    assert sorted(map(sorted, followed)) == sorted(map(sorted, pairwise(route)))
    before = reading.sentence(window)
    window.press("Right")
    assert f": {len(route) - 1} hops" in window.title and window.stage.flight
    window.press("Left")
    assert reading.sentence(window) == before


@pytest.mark.parametrize("target", [(7, 4), (6, 4)], ids=["odd", "even"])
def test_both_ends_walk_from_the_meeting(window, target):
    last = replay.replay("bidirectional", target, Board())[0][-1]
    for links in range(1, solve(*target).hops + 1):
        window.open(target=target, algorithm="bidirectional", walk_back=links, code=True)
        pad, parent = pads_in(reading.sentence(window))
        assert parent == (last.current if links == 1 else last.parent[pad])
        words = "joins the two sides" if links == 1 else f"the {last.side[parent]}’s side"
        assert words in reading.sentence(window)
        marked = [code_on_screen(window)[line].strip() for line in reading.marked_lines(window)]
        assert (marked == ["route = [here]"]) == (links == 1) == ("list of 1" in window.texts)


@pytest.mark.parametrize("target", [(2, 1), (7, 4), (300, 0)], ids=str)
def test_it_plays_in_under_two_seconds_and_is_never_skipped(window, target):
    window.aim(*target, finish=False)
    window.press("Space")
    walking = 0
    for _ in range(500):
        window.stage.tick(0.05)
        walking += window.playback.walked is not None
    assert window.playback.at_end and 0.3 <= walking * 0.05 <= 1.7


def test_a_stored_position_still_means_the_same_moment(window):
    steps = len(replay.replay("layers", (7, 4), Board())[0])
    window.open(target=(7, 4), position=steps - 1)
    assert reading.sentence(window).endswith("the target! The search can stop.")
    for position in (steps, steps + 2, "end"):
        window.open(target=(7, 4), position=position)
        assert window.title.endswith("(7, 4): 5 hops")


def test_in_compare_the_slower_search_walks_back(window):
    window.open(target=(7, 4), compare="astar", walk_back=2)
    assert reading.sentence(window) == "Layered BFS: (5, 5) came from (3, 6): 2 links back so far."
    window.press("K")
    assert "graph.py" in window.texts
    window.press("K")
    window.settle()
    routes = [solve(7, 4, algorithm=name).route[1:] for name in ("layers", "astar")]
    assert [
        [window.colour_of(pad, pane) == LIGHT.route for pad in routes[pane]] for pane in (0, 1)
    ] == [[False] * 2 + [True] * 3, [True] * 5]
