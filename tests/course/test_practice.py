"""Practice in the window, answered as a learner would."""

import re
from itertools import product
from random import Random

import pygame
import pytest

from solver.board import Board
from tests import reading, replay, truth
from tests.course.test_exercises import untaught_words
from visualizer.course.add_on import ADD_ON
from visualizer.course.exercises.about_other_searches import HowManyLimits
from visualizer.course.exercises.topics import ROUNDS, questions, topics
from visualizer.course.lessons.catalogue import course
from visualizer.course.starting import SessionHost
from visualizer.replay.looks import Look
from visualizer.ui.themes import LIGHT

HOPS = truth.moves((1, 2))


def begin(window, topic, seed, question=1):
    """Open a round at that question, by giving up on those before it."""
    SessionHost(window.session).practise(topic, seed)
    for _ in range(question - 1):
        window.session.activity.exercise.give_up()
        window.session.activity.press_clicker(1)
    window.session.popups.dismiss()
    window.send(pygame.WINDOWEXPOSED)
    window.settle()
    assert f"Question {question} of " in window.text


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
    moment = window.stage.explainers[0].moment
    reached = {moment.marks.pad(mark) for mark in range(moment.marked)}
    return pad, [to for to in landings(pad) if to not in reached]


def test_marking_the_new_pads(window):
    begin(window, "layers", 0, 2)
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
    hint = "1 mark is already reached, 3 marks are not one hop away and 1 pad is missing."
    assert f"{hint} A pad that shows a number is not new." in window.text
    assert str(missed) not in window.text
    window.press("Enter")
    assert "Not yet" in window.text  # The same answer again costs no try.
    window.click_pad(wrong.pop())
    window.press("Enter")
    assert f"{seen} is already reached" in window.text and f"you missed {missed}" in window.text
    assert f"{wrong[1]} and {wrong[2]} are not one hop away" in window.text


def test_any_pad_of_the_lowest_layer_may_be_next(window):
    begin(window, "layers", 1, 3)
    moment = window.stage.explainers[0].moment
    hops = truth.distances(depth=6)
    waiting = sorted((moment.marks.pad(mark) for mark in moment.waiting), key=hops.get)
    lowest = [pad for pad in waiting if hops[pad] == hops[waiting[0]]]
    assert {window.colour_of(pad) for pad in waiting} == {LIGHT.fills[Look.NEXT]}
    for pad, verdict in ((lowest[0], "Right"), (lowest[-1], "Right"), (waiting[-1], "must wait")):
        begin(window, "layers", 1, 3)
        window.click_pad(pad)
        assert verdict in window.text


def test_a_star_is_judged_by_f(window):
    begin(window, "astar", 1, 3)
    state = replayed_state(window, "astar")
    ranks = {pad: replay.label(state, pad) for pad in state.waiting}
    # One pad of each kind, by its rank and by its hops alone.
    samples = {(rank, state.cost[pad]): pad for pad, rank in ranks.items()}
    for pad in samples.values():
        begin(window, "astar", 1, 3)
        window.click_pad(pad)
        assert ("Right" in window.text) == (ranks[pad] == min(ranks.values()))
    begin(window, "astar", 1, 3)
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


@pytest.mark.parametrize(("question", "order"), [(2, sorted), (3, reversed)])
def test_be_the_search_in_any_order(window, question, order):
    begin(window, "be-the-search", question, question)
    ByHand(window, order).finish()


def test_a_wrong_move_is_named_and_never_snowballs(window):
    begin(window, "be-the-search", 7, 2)
    learner = ByHand(window, sorted)
    learner.expand()
    window.click_pad(learner.queue[-1])
    assert "the newest pad, from the back of the queue" in window.text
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
    assert "Your results" in window.texts
    window.click("leave")
    assert window.title.endswith("(7, 4): 5 hops")


def test_the_screen_keeps_to_taught_words_and_gives_no_answer_away(window):
    give_aways = {
        "What went wrong?": r"stack|depth|late|clip|forbidden",
        "Is the box enough?": r"shortest|holds",
        "Again and again": r"once|reached again",
        "Which pad is next?": r"this layer|next layer|lowest|higher",
        "Which search?": r"layer|depth|side|g \+ h",
    }
    seen = set()
    for topic in topics():
        begin(window, topic, 3)
        practice = window.session.activity
        while not practice.is_over:
            exercise = practice.exercise
            kind = exercise.title, exercise.slide
            if kind not in seen:
                seen.add(kind)
                window.send(pygame.WINDOWEXPOSED)
                assert practice.hidden and not untaught_words(window.text, topic)
                if exercise.title in give_aways:
                    own_words = f"{exercise.title} {exercise.question}".replace("−", "-").split()
                    others = [
                        text
                        for text in window.texts
                        if text not in exercise.options and not set(text.split()) <= set(own_words)
                    ]
                    assert not re.search(give_aways[exercise.title], " ".join(others))
            exercise.give_up()
            practice.press_clicker(1)
        window.session.leave()
    assert give_aways.keys() <= {title for title, _ in seen}


def choose_wrongly(window, clicks=1):
    """Press the first wrong option that is still on offer."""
    exercise = window.session.activity.exercise
    choices = window.session.activity.feedback().choices
    name = next(one.name for one in choices if one.enabled and one.label != exercise.answer)
    place = window.control(name).center
    for _ in range(clicks):
        window.drag(place)


def choose_rightly(window):
    """Press the right option."""
    exercise = window.session.activity.exercise
    window.click(f"option-{exercise.options.index(exercise.answer)}")


def sign_beside(window, title):
    """The colours of the sign to the left of a row's title."""
    [row] = [one.rect for one in window.canvas.written if one.text.startswith(title)]
    sign = window.canvas.surface.subsurface(row.left - 34, row.centery - 14, 30, 28)
    pixels = {sign.get_at(pixel)[:3] for pixel in product(range(30), range(28))}
    return pixels & {LIGHT.success, LIGHT.accent, LIGHT.danger, LIGHT.muted}


def test_the_summary_tells_four_endings_apart(window, monkeypatch):
    monkeypatch.setitem(ROUNDS["deepening"], 3, (HowManyLimits, 1))
    begin(window, "deepening", 1)
    choose_rightly(window)
    window.click("answer")
    choose_wrongly(window, clicks=2)  # A double click is one try.
    choose_rightly(window)
    window.click("answer")
    choose_wrongly(window)
    choose_wrongly(window)
    window.click("answer", "give-up", "answer")
    assert "2 of 4 right, 1 of them after a hint." in window.texts
    assert "expanded" not in window.texts  # With no board, there is nothing to count.
    verdicts = r"Right\..*Right, after a hint\. Chose.*Not right\..*You asked for the answer\."
    assert re.search(verdicts, window.text)
    signs = [sign_beside(window, f"{number}.  ") for number in range(1, 5)]
    assert signs == [{LIGHT.success}, {LIGHT.accent}, {LIGHT.danger}, {LIGHT.muted}]


def test_the_summary_names_every_kind_of_slip_in_the_smallest_window(window):
    window.resize((900, 600))
    window.choose("large")
    begin(window, "boards", 1)
    practice = window.session.activity
    random = Random(1)
    kinds = []
    while not practice.is_over:
        exercise = practice.exercise
        for _ in range(400):
            if exercise.is_open:
                exercise.choose((random.randrange(-1, 5), random.randrange(5)))
        if exercise.is_open:
            exercise.give_up()
        kinds.append({fault.kind for fault in exercise.faults})
        practice.press_clicker(1)
    assert max(map(len, kinds)) >= 6
    read = ""
    window.send(pygame.WINDOWEXPOSED)
    for _ in range(3):
        assert not any(one.is_cut for one in window.canvas.written)
        read += window.text.lower()
        window.wheel(window.board().center, -1)
    assert "8.  be the queue" in read and all(kind in read for kind in set().union(*kinds))


def test_be_the_search_is_a_topic_and_a_finished_round_is_ticked(window, run):
    window.click("practice", "menu-topics", "topic-be-the-search")
    assert "Run BFS by hand" in window.text
    window.press(*["PageDown"] * 6)
    window.click("menu-topics", "topic-near", "menu-topics")
    assert [text for text in window.texts if "✓" in text] == ["Be the search  ✓"]
    [[_, *items]] = ADD_ON.menus["topics"](window.session, window.commands)
    assert not any(item.checked for item in items)  # A tick means only that it is finished.
    assert run("worksheet", "--topic", "be-the-search", "-o", "a.pdf")[0] == 0
    assert "Did you mean 'be-the-search'" in run("practice", "--topic", "Be the search")[2]


def test_topics_by_name(window, run):
    window.click("practice", "menu-topics", "topic-astar")
    assert course()["astar"].title in window.text
    assert "Did you mean 'astar'" in run("practice", "--topic", "astra")[2]


def by_hand(graph, search, target):
    """The frontier after each step, by a textbook's own search."""
    costs = {name: {} for name in graph.names}
    for one, other, cost in graph.edges:
        costs[one][other] = costs[other][one] = cost
    frontier, best = ["A"], {"A": 0}
    while frontier[-1 if search == "DFS" else 0] != target:
        here = frontier[-1] if search == "DFS" else frontier.pop(0)
        new = [there for there in sorted(costs[here]) if there not in best]
        if search == "DFS":
            frontier = [*frontier, new[0]] if new else frontier[:-1]
            best |= dict.fromkeys(new[:1])
        else:
            frontier += new
            for there, cost in costs[here].items():
                best[there] = min(best.get(there, 999), best[here] + cost)
        if search == "Dijkstra":
            frontier.sort(key=best.get)
            assert len({best[name] for name in frontier}) == len(frontier)
        yield [f"{name} {best[name]}" if search == "Dijkstra" else name for name in frontier]


def steps_for(exercise):
    scene = exercise.scene
    return list(by_hand(scene.board, exercise.title.split()[1], scene.board.name_of(scene.target)))


def write(window, entries):
    for name, *cost in map(str.split, entries):
        window.click_pad(name)
        if cost:
            window.click(f"option-{window.session.activity.exercise.options.index(cost[0])}")
    window.click("answer")


def test_the_exam_questions_are_answered_by_a_textbooks_searches(window):
    begin(window, "exam", 7)
    for _ in range(3):
        for entries in steps_for(window.session.activity.exercise):
            write(window, entries)
        assert "Right. The route is A" in window.text
        window.click("answer")
        window.settle()
    assert "3 of 3 right." in window.texts


def test_the_key_to_every_exam_question_is_the_textbooks():
    for exercise in (exercise for seed in range(40) for exercise in questions("exam", seed)):
        assert not any(cell for row in exercise.table[1:] for cell in row[1:])
        exercise.give_up()
        written = [row[2].replace(":", "") for row in exercise.table[1:]]
        assert written == list(map(", ".join, steps_for(exercise)))


def test_a_wrong_frontier_gets_a_hint_and_then_its_answer_and_spoils_no_later_step(window):
    begin(window, "exam", 7)
    first, second, *_ = steps_for(window.session.activity.exercise)
    write(window, first[::-1])
    assert "the right vertices, in the wrong order" in window.text
    window.click("queued-0")
    write(window, ["A"])
    assert "A has already been removed." in window.text
    assert f"answer was {', '.join(first)}. Step 2" in window.text
    write(window, second)
    assert f"Right: {', '.join(second)}. Step 3" in window.text


def test_the_queues_own_questions_draw_it_and_have_one_answer(window):
    for seed, question in product(range(4), (1, 4)):
        begin(window, "queue", seed, question)
        exercise = window.session.activity.exercise
        row = [text for text, _ in reading.texts_in(window, window.app.layout.panes[0].row)]
        name, *queue = filter(None, row)
        steps = list(
            by_hand(
                exercise.scene.board, "BFS", exercise.scene.board.name_of(exercise.scene.target)
            )
        )
        after = steps[steps.index(queue) + 1]
        assert name == "queue" and exercise.answer == (queue[0] if question == 1 else after[-1])
