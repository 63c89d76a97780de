import pytest

from solver.board import Board
from tests import replay, truth
from visualizer.model.activities.practice import Practice


def begin(window, seed, question=0):
    window.session.begin(lambda stage: Practice(stage, seed))
    window.press(*["PageDown"] * 2 * question)
    window.settle()
    return window.session.activity.exercise


def reached(window):
    moment = window.stage.lenses[0].moment
    return {moment.marks.pad(mark) for mark in range(moment.marked)}


def new_pads(window):
    moment = window.stage.lenses[0].moment
    (x, y), (tx, ty) = moment.marks.pad(moment.current), window.stage.scene.target
    landings = {(x + dx, y + dy) for dx, dy in truth.moves((1, 2))} - reached(window)
    return [
        (a, b)
        for a, b in landings
        if min(0, tx) - 3 <= a <= max(0, tx) + 3 and min(0, ty) - 3 <= b <= max(0, ty) + 3
    ]


@pytest.mark.parametrize("seed", range(4))
def test_marking_the_new_pads(window, seed):
    begin(window, seed)
    for pad in [(0, 0), *(new := new_pads(window)), (0, 0)]:
        window.click_pad(pad)
    window.click("answer")
    assert f"Right: {len(new)} of the 8" in window.text and "Score 1 of 1" in window.text


def test_wrong_marks_are_explained(window):
    begin(window, 1)
    missed, *others = new_pads(window)
    moment = window.stage.lenses[0].moment
    for pad in [*others, moment.way_back(moment.current)[1]]:
        window.click_pad(pad)
    window.press("Enter")
    assert "is already reached" in window.text and f"you missed {missed}" in window.text
    assert "Score 0 of 1" in window.text


def test_any_pad_of_the_lowest_layer_may_be_next(window):
    seed = next(seed for seed in range(9) if "BFS" in begin(window, seed, 1).question)
    moment, hops = window.stage.lenses[0].moment, truth.distances(depth=6)
    waiting = sorted((moment.marks.pad(mark) for mark in moment.waiting), key=hops.get)
    lowest = [pad for pad in waiting if hops[pad] == hops[waiting[0]]]
    for pad, verdict in ((lowest[0], "Right"), (lowest[-1], "Right"), (waiting[-1], "must wait")):
        begin(window, seed, 1)
        window.click_pad(pad)
        assert verdict in window.text


@pytest.mark.parametrize("seed", range(8))
def test_the_next_pad_is_judged_by_the_searchs_own_rule(window, seed):
    name = "astar" if "A*" in begin(window, seed, 1).question else "layers"
    now = replay.replay(name, window.stage.scene.target, Board())[0][window.playback.position]
    ranks = {pad: replay.label(now, pad) for pad in now.waiting if window.shows(pad)}
    lowest = min(replay.label(now, pad) for pad in now.waiting)
    # One pad of each kind, by its rank and by its hops alone.
    for pad in {(rank, now.cost[pad]): pad for pad, rank in ranks.items()}.values():
        begin(window, seed, 1)
        window.click_pad(pad)
        assert ("Right" in window.text) == (ranks[pad] == lowest)
        assert f"here {lowest}." in window.text
    for pad, reason in (
        ((0, 0), "is already expanded"),
        (window.stage.scene.target, "is not reached yet"),
    ):
        if pad not in now.waiting:
            begin(window, seed, 1)
            window.click_pad(pad)
            assert f"{pad} {reason}" in window.text


@pytest.mark.parametrize("choose", [min, max])
def test_any_shortest_flight_is_right(window, choose):
    begin(window, 5, 2)
    left, (x, y) = truth.distances(window.stage.scene.target, depth=7), (0, 0)
    window.click_pad((1, 1))
    assert "is no hop" in window.text
    while left[x, y]:
        x, y = choose(
            to for dx, dy in truth.moves((1, 2)) if left[to := (x + dx, y + dy)] < left[x, y]
        )
        window.click_pad((x, y))
    assert "Right" in window.text and "Score 1 of 3" in window.text


def test_a_detour_is_pointed_out(window):
    begin(window, 5, 2)
    left = truth.distances(window.stage.scene.target, depth=7)
    window.click_pad(max(truth.moves((1, 2)), key=left.get))
    window.click("answer")
    assert "Hop 1 was a detour" in window.text


def test_a_seed_fixes_the_questions_and_leaving_restores_the_scene(window):
    window.aim(7, 4)

    def questions(seed):
        return [(begin(window, seed, n).question, window.stage.scene.target) for n in range(4)]

    assert questions(7) == questions(7) != questions(8)
    window.click("leave")
    assert window.title.endswith("(7, 4): 5 hops")
