"""Practice in the window, answered as a learner would."""

import re

import pygame
import pytest

from solver.board import Board
from tests import replay, truth
from visualizer.files.course import course
from visualizer.model.actions.lessons import SessionHost
from visualizer.model.looks import Look
from visualizer.ui.themes import LIGHT

HOPS = truth.moves((1, 2))


def begin(window, topic, seed, question=1):
    """Open a round at that question, by giving up on those before it."""
    SessionHost(window.session).practise(topic, seed)
    for _ in range(question - 1):
        window.session.activity.exercise.give_up()
        window.session.activity.click(1)
    window.session.popups.dismiss()
    window.send(pygame.WINDOWEXPOSED)
    window.settle()
    assert f"Question {question} of 8" in window.text


def landings(pad):
    """The pads a knight's hop from `pad`."""
    return [(pad[0] + dx, pad[1] + dy) for dx, dy in HOPS]


def replayed_state(window, name):
    """The state of the search `name` at the playhead, by a separate replay."""
    scene = window.stage.scene
    return replay.replay(name, scene.target, Board())[0][window.playback.position]


def new_pads(window):
    """The pad that the question says is about to be expanded, and its unreached landings."""
    pad = tuple(map(int, re.search(r"expand \((-?\d+), (-?\d+)\)", window.text).groups()))
    moment = window.stage.lenses[0].moment
    reached = {moment.marks.pad(mark) for mark in range(moment.marked)}
    return pad, [to for to in landings(pad) if to not in reached]


@pytest.mark.parametrize("seed", range(3))
def test_marking_the_new_pads(window, seed):
    begin(window, "layers", seed, 2)
    _, new = new_pads(window)
    for pad in [(0, 0), *new, (0, 0)]:  # The second click takes a mark off again.
        window.click_pad(pad)
    window.click("answer")
    assert f"Right. {len(new)} of the 8" in window.text


def test_a_hint_comes_first_and_then_every_wrong_mark_is_explained(window):
    begin(window, "layers", 1, 2)
    (x, y), (missed, *others) = new_pads(window)
    seen = next(pad for pad in landings((x, y)) if pad not in (missed, *others))
    wrong = [seen, (x + 1, y), (x, y + 1), (x - 1, y)]
    for pad in [*others, *wrong]:
        window.click_pad(pad)
    window.press("Enter")
    assert "4 marks should go and 1 pad is missing" in window.text
    assert str(missed) not in window.text
    window.press("Enter")
    assert "Not yet" in window.text  # The same answer again costs no try.
    window.click_pad(wrong.pop())
    window.press("Enter")
    assert f"{seen} is already reached" in window.text and f"you missed {missed}" in window.text
    assert f"{wrong[1]} and {wrong[2]} are not one hop away" in window.text


@pytest.mark.parametrize("seed", range(3))
def test_any_pad_of_the_lowest_layer_may_be_next(window, seed):
    begin(window, "layers", seed, 3)
    moment = window.stage.lenses[0].moment
    hops = truth.distances(depth=6)
    waiting = sorted((moment.marks.pad(mark) for mark in moment.waiting), key=hops.get)
    lowest = [pad for pad in waiting if hops[pad] == hops[waiting[0]]]
    assert {window.colour_of(pad) for pad in waiting} == {LIGHT.fills[Look.NEXT]}
    for pad, verdict in ((lowest[0], "Right"), (lowest[-1], "Right"), (waiting[-1], "must wait")):
        begin(window, "layers", seed, 3)
        window.click_pad(pad)
        assert verdict in window.text


@pytest.mark.parametrize("seed", range(3))
def test_a_star_is_judged_by_f(window, seed):
    begin(window, "astar", seed, 2)
    state = replayed_state(window, "astar")
    ranks = {pad: replay.label(state, pad) for pad in state.waiting}
    # One pad of each kind, by its rank and by its hops alone.
    samples = {(rank, state.cost[pad]): pad for pad, rank in ranks.items()}
    for pad in samples.values():
        begin(window, "astar", seed, 2)
        window.click_pad(pad)
        assert ("Right" in window.text) == (ranks[pad] == min(ranks.values()))
    begin(window, "astar", seed, 2)
    window.click_pad((0, 0))
    assert "(0, 0) is already expanded" in window.text


def fly(window, pad, choose=min):
    """Fly from `pad` by a shortest route. `choose` picks among equally good hops."""
    left = truth.distances(window.stage.scene.target, depth=8)
    while left[pad]:
        pad = choose(to for to in landings(pad) if left[to] < left[pad])
        window.click_pad(pad)


@pytest.mark.parametrize("choose", [min, max])
def test_any_shortest_flight_is_right(window, choose):
    begin(window, "layers", 5, 7)
    window.click_pad((1, 1))
    assert "is not a legal hop" in window.text
    fly(window, (0, 0), choose)
    assert "Right" in window.text


def test_a_detour_is_pointed_out_and_stays_on_the_board(window):
    begin(window, "graph", 1, 2)
    left = truth.distances(window.stage.scene.target, depth=8)
    detour = max((pad for pad in HOPS if window.shows(pad)), key=left.get)
    for expected in ("Hop 1 was a detour", "hop 1 was a detour"):
        window.click_pad(detour)
        fly(window, detour)
        assert expected in window.text
    window.settle()
    assert window.colour_of(detour) == LIGHT.fills[Look.ROUTE]
    assert "your route" in window.texts and f"the fewest: {left[0, 0]} hops" in window.texts


def test_any_way_down_the_numbers_leads_back(window):
    begin(window, "layers", 3, 4)
    pad = window.stage.scene.target
    hops = truth.distances(depth=6)
    window.click_pad((pad[0] + 1, pad[1]))
    assert "is not a legal hop" in window.text
    while hops[pad]:
        pad = max(to for to in landings(pad) if hops[to] < hops[pad])
        window.click_pad(pad)
    assert "Right" in window.text


class ByHand:
    """A learner who runs a textbook BFS, and tries the hops in an order of their own."""

    def __init__(self, window, order):
        self.window = window
        self.order = order
        self.scene = window.stage.scene
        self.queue = [self.scene.start]
        self.came_from = {self.scene.start: None}

    def new_pads(self, pad):
        """The free landings of `pad` that are not reached yet, in the learner's order."""
        is_free = truth.free(self.scene.board.size, self.scene.board.blocked)
        return [to for to in self.order(landings(pad)) if is_free(to) and to not in self.came_from]

    def expand(self):
        """Take the front of the queue and add its new pads, stopping at the target."""
        pad = self.queue.pop(0)
        self.window.click_pad(pad)
        for to in self.new_pads(pad):
            self.window.click_pad(to)
            self.came_from[to] = pad
            self.queue.append(to)
            if to == self.scene.target:
                return
        self.window.click("answer")
        assert [text for text in self.window.texts if re.fullmatch(r"\d,\d", text)] == [
            f"{x},{y}" for x, y in self.queue
        ]

    def finish(self):
        """Search on to the target, walk back, and check that it is judged right."""
        while self.scene.target not in self.came_from:
            self.expand()
        scene = self.scene
        pad = scene.target
        while pad != scene.start:
            pad = self.came_from[pad]
            self.window.click_pad(pad)
        fewest = truth.fewest(
            scene.target, scene.start, (1, 2), scene.board.size, scene.board.blocked
        )
        assert f"Right. The target joined layer {fewest}" in self.window.text


@pytest.mark.parametrize(("question", "order"), [(3, sorted), (6, reversed), (8, list)])
def test_be_the_search_in_any_order(window, question, order):
    begin(window, "queue", question, question)
    ByHand(window, order).finish()


def test_a_wrong_move_is_named_and_never_snowballs(window):
    begin(window, "queue", 7, 3)
    learner = ByHand(window, sorted)
    learner.expand()
    window.click_pad(learner.queue[-1])
    assert "the newest pad, as a stack would" in window.text
    front = learner.queue[0]
    window.click_pad(front)
    window.click_pad(learner.scene.start)
    assert f"You added {learner.scene.start}, which is already reached" in window.text
    x, y = front
    beside = (x + 1, y) if x < 2 else (x - 1, y)
    window.click_pad(beside)
    assert f"{beside} is not a legal hop from {front}" in window.text
    learner.finish()


def test_the_default_round_is_bfs_alone_and_ends_with_a_summary(window):
    window.aim(7, 4)
    window.click("practice")
    for _ in range(8):
        assert not re.search(r"A\*|box", window.text)
        window.click("give-up", "answer")
    assert "0 of 8 right" in window.text and "Lesson 2: Finding the way back" in window.texts
    window.click("explain-4")
    assert "Finding the way back" in window.texts
    window.click("leave")
    assert "How it went" in window.texts
    window.click("leave")
    assert window.title.endswith("(7, 4): 5 hops")


def test_topics_by_name(window, run):
    window.click("practice", "menu-topics", "topic-astar")
    assert course()["astar"].title in window.text
    assert "Did you mean 'astar'" in run("practice", "--topic", "astra")[2]
