"""What the window draws and says, for every search, held against an independent replay."""

import re
from collections import Counter
from functools import cache
from random import Random

import pygame
import pytest

from solver import solve
from solver.board import Board
from tests import reading, replay, truth
from visualizer.replay.looks import Look
from visualizer.ui.kit.colours import blend
from visualizer.ui.themes import LIGHT

TARGET, WALLS = (-3, -3), [(-2, -1), (1, -2), (-1, -2)]
LAYERED, HEAPED = ("layers", "clipped"), ("astar", "manhattan")
QUEUED = ("queue", "late-marking", "no-reached-set")
# Those whose sentences are written out here. A search that somebody adds borrows another's.
WORDED = (*LAYERED, *HEAPED, *QUEUED, "sweeps", "bidirectional", "dijkstra", "deepening", "stack")
DEPTHS = {
    "greedy": "h value",
    "sweeps": "pass",
    "deepening": "depth limit",
    "stack": "hops deep",
    "dijkstra": "cost",
    **dict.fromkeys(HEAPED, "f value"),
}


def target_for(name):
    return {"clipped": (1, 1), "no-reached-set": (-3, -1)}.get(name, TARGET)


@cache
def facts(name):
    return replay.replay(name, target_for(name), Board(blocked=frozenset(WALLS)), "box")


def samples(name, each=2):
    """A few steps of each kind."""
    moments, random = facts(name)[0], Random(name)
    by_kind = {}
    for step, now in enumerate(moments):
        by_kind.setdefault(now.kind, []).append(step)
    steps = sorted(
        step for own in by_kind.values() for step in random.sample(own, min(each, len(own)))
    )
    return [(step, moments[step]) for step in steps if step and moments[step].rounds]


def show(window, name, position, **keys):
    window.open(
        target=target_for(name),
        blocked=WALLS,
        prune="box",
        algorithm=name,
        position=position,
        **keys,
    )


def sum_for(now, pad):
    g, h = now.cost[pad], replay.estimate(now, pad)
    return f"g {g} + h {h} = f {g + h}"


def joining(now):
    name, pad, hops = now.name, now.pad, now.number
    if name in HEAPED:
        return ["cheaper way" if now.kind == "BETTER" else "new pad", sum_for(now, pad)]
    if name == "dijkstra":
        return ["new pad", f"heap with cost {hops}."]
    if name == "sweeps":
        return [f"from {['∞', *now.history[pad]][-2]} to {hops}."]
    if name == "bidirectional":
        return ["new pad", f"{hops} hop", f"from the {now.side[pad]}"]
    if now.kind == "AGAIN":
        return ["joins again" if name in QUEUED else "repeated work"]
    if pad == now.target and name in LAYERED + QUEUED:
        return ["the target"]
    return [
        "new pad",
        f"layer {hops}." if name in LAYERED else "queue" if name in QUEUED else "stack",
    ]


def round_words(now):
    number = now.round
    if now.name == "bidirectional":
        return [f"the {now.side[now.pad]}’s side", f"layer {number}."]
    if now.name in LAYERED + QUEUED:
        size = sum(hops == number for own in now.history.values() for hops in own)
        return [f"Layer {number} begins: {size} ", f"{number} hop"] if number else ["Layer 0"]
    return [
        {
            "sweeps": f"Pass {number} ",
            "deepening": f"limit is now {number} hop",
            "stack": "only pad",
        }.get(now.name, f"is now {number}.")
    ]


def hop_words(now):
    """Phrases that the sentence for one step must hold, in order."""
    if now.kind == "ROUND":
        return round_words(now)
    if now.kind == "CUT":
        return [f"{now.pad} is at the depth limit"]
    if now.kind == "EXPAND":
        more = {
            "sweeps": f"costs {now.number}, so it offers {now.number + 1} ",
            "stack": f" {now.number} hop",
            "dijkstra": f"top of the heap: cost {now.number}.",
            "deepening": f" {now.number} hop",
        }
        return [
            str(now.pad),
            sum_for(now, now.pad) if now.name in HEAPED else more.get(now.name, "its 8 hops"),
        ]
    if not now.tried:
        return ["The start, (0, 0), goes"]
    left, right, bottom, top = now.area.edges
    is_in_area = left <= now.pad[0] <= right and bottom <= now.pad[1] <= top
    verdicts = {
        "SEEN": "would not lower" if now.name == "sweeps" else "already",
        "BLOCKED": "on a wall",
        "MEET": "meet",
        "OUTSIDE": "below zero" if is_in_area else "outside",
    }
    return [
        f"From {now.current}, hop to {now.pad}: ",
        *([verdicts[now.kind]] if now.kind in verdicts else joining(now)),
    ]


def assert_says(window, phrases):
    sentence = reading.sentence(window)
    assert re.search(".*".join(map(re.escape, phrases)), sentence), (sentence, phrases)


def meaning(now, pad):
    """The legend's words for a reached pad that is still live, or None."""
    is_waiting, name = pad in now.waiting, now.name
    if name in LAYERED + QUEUED and len(now.history[pad]) == 1:
        return {
            (0, True): "this layer",
            (1, True): "next layer",
        }.get((now.cost[pad] - now.round, is_waiting))
    if name in HEAPED and is_waiting:
        return "lowest f" if replay.label(now, pad) <= now.round else "higher f"
    if name == "dijkstra" and is_waiting:
        return "cheapest" if now.cost[pad] <= now.round else "dearer"
    if name == "sweeps":
        falls = len(now.history[pad]) - len(now.rounds[-1].history.get(pad, []))
        return None if not falls else "fell again" if len(now.history[pad]) > 1 else "fell from ∞"
    if name == "bidirectional" and is_waiting:
        return "waiting" if now.side[pad] == "start" else "waiting, target’s side"
    return "waiting" if name in ("stack", "deepening") and is_waiting else None


def assert_lists(window, now):
    listed = reading.chips(window)
    if now.name == "sweeps":
        assert all(int(note) in now.history[pad] for pad, note in listed)
        assert now.kind not in ("NEW", "BETTER") or listed[0] == (now.pad, str(now.number))
    elif now.kind not in ("ROUND", "CUT"):
        expected = replay.frontier(now)
        rest = iter(expected)
        assert all(pad in rest for pad, _ in listed), (listed, expected)  # In order, with gaps.
        assert [pad for pad, _ in listed[:1]] == expected[:1]
        side = reading.texts_in(window, window.app.layout.side)
        titles = [
            rect
            for text, rect in side
            if re.match(r"Layer \d+: |From the |The (heap|stack)|\w+ of the queue", text)
        ]
        assert sum(
            int(text)
            for text, rect in side
            if text.isdigit() and any(abs(rect.centery - one.centery) < 3 for one in titles)
        ) == len(expected)
        for pad, note in listed:
            g = now.cost[pad]
            assert (
                note
                in (
                    None,
                    f"{g}+{replay.estimate(now, pad)}={replay.label(now, pad)}"
                    if now.name in HEAPED
                    else str(g),
                )
                or now.name == "late-marking"
            )


@pytest.mark.parametrize("name", WORDED)
def test_every_kind_of_step(window, name):
    window.resize((1280, 1000))
    random, checked = Random(name), Counter()
    for step, now in samples(name):
        show(window, name, step)
        assert_says(window, hop_words(now))
        assert (window.counter("pads expanded"), window.counter("pads reached")) == (
            now.counts["EXPAND"],
            len(now.cost),
        )
        assert window.counter(
            "hop deep" if "hop deep" in window.texts else DEPTHS.get(name, "layer")
        ) == (now.expanded_at if name == "stack" else now.round)
        assert_lists(window, now)
        legend = reading.legend(window)
        # Clear of the drone, the target's ring and the arrows.
        busy = [now.current] if now.current else []
        calm = [
            pad
            for pad in now.cost
            if pad not in ((0, 0), now.target)
            and window.shows(pad)
            and all(max(abs(pad[0] - x), abs(pad[1] - y)) > 2 for x, y in busy)
        ]
        of_each_meaning = {meaning(now, pad): pad for pad in calm}.values()
        for pad in [*of_each_meaning, *random.sample(calm, min(len(calm), 2))]:
            number = replay.label(now, pad)
            assert (
                reading.number_on(
                    window,
                    pad,
                    {max(number + by, 0) for by in (-2, -1, 0, 1, 2)} | {now.cost[pad]},
                    "f" if name in HEAPED else "×" * (name == "no-reached-set"),
                )
                == number
            )
            if words := meaning(now, pad):
                assert window.colour_of(pad) == legend[words], (pad, words)
            checked["pads"] += 1
    assert checked["pads"] > 8


@pytest.mark.parametrize("name", WORDED)
def test_sentences_for_a_whole_pad_and_a_whole_round(window, name):
    moments = facts(name)[0]
    done = [step for step, now in enumerate(moments) if len(now.tried) == 8]
    words = {
        "NEW": "new",
        "BETTER": "cheaper",
        "AGAIN": "repeated",
        "SEEN": "already reached",
        "OUTSIDE": "outside",
        "BLOCKED": "on a wall",
    }
    for step in Random(name).sample(done, 3):
        show(window, name, step, step="pad")
        said = {
            word: int(number)
            for number, word in re.findall(
                rf"(\d+) ({'|'.join(words.values())})", reading.sentence(window)
            )
        }
        assert said == Counter(words[kind] for _, kind in moments[step].tried)
        assert_says(window, [f"From {moments[step].current}, 8 hops"])
    ends = [
        step
        for step, now in enumerate(moments[:-1])
        if now.rounds and moments[step + 1].kind == "ROUND"
    ]
    for step in ends[-3:]:
        now = moments[step]
        show(window, name, step, step="layer")
        found, expanded = (
            replay.in_round(now, "NEW", "BETTER", "AGAIN"),
            replay.in_round(now, "EXPAND"),
        )
        expected = {
            **dict.fromkeys(
                LAYERED + QUEUED,
                (
                    f"Layer {now.round} is done: its {expanded} ",
                    f"layer {now.round + 1}, with {found} ",
                ),
            ),
            **dict.fromkeys(HEAPED, (f"Expanded {expanded} pad", f"f = {now.round}.")),
            "bidirectional": (
                f"The {now.side.get(now.current)}’s side",
                f"layer {now.round}, finding {found} ",
            ),
            "dijkstra": (f"Expanded {expanded} pad", f"at cost {now.round}."),
            "greedy": (f"Expanded {expanded} pad", f"h = {now.round}."),
            "sweeps": (f"Pass {now.round} lowered {found} ",),
            "deepening": (f"within {now.round} hop", f"after {expanded} "),
        }
        assert_says(window, expected[name])


def test_sweeps_colour_every_fall(window):
    step, now = next(
        (step, now)
        for step, now in enumerate(replay.replay("sweeps", (3, -9), Board(), until="BETTER")[0])
        if now.kind == "BETTER"
    )
    window.open(target=(3, -9), algorithm="sweeps", position=step, step="layer")
    legend = reading.legend(window)
    meanings = {
        pad: words
        for pad in now.cost
        if (words := meaning(now, pad)) and pad not in ((3, -9), (0, 0))
    }
    assert set(meanings.values()) == {"fell again", "fell from ∞"}
    assert all(window.colour_of(pad) == legend[words] for pad, words in meanings.items())


@pytest.mark.parametrize("name", WORDED)
def test_the_finished_picture(window, name):
    moments, route = facts(name)
    last, hops, fewest = moments[-1], len(route) - 1, truth.fewest(target_for(name), blocked=WALLS)
    show(window, name, "end")
    assert window.title.endswith(f": {hops} hops" + f" (the fewest is {fewest})" * (hops != fewest))
    assert_says(window, [f"{hops} hops", *[f"{fewest} is the fewest"] * (hops != fewest)])
    listed = [pad for pad, _ in reading.chips(window)]
    assert listed[:4] == route[:4] and set(listed) <= set(route)
    for hop, pad in list(enumerate(route))[1 : 5 if hops == fewest else 0]:
        assert (window.colour_of(pad), reading.number_on(window, pad, range(9))) == (
            LIGHT.route,
            hop,
        )
    if name == "bidirectional":
        met = next(hop for hop in range(hops, -1, -1) if last.side[route[hop]] == "start") + (
            last.side[last.current] == "start"
        )
        assert route[met] == last.pad
        assert_says(window, [f"meet at {last.pad}: {met} + {hops - met} = "])
    if name == "queue":
        joined = next(now for now in moments if TARGET in now.cost)
        assert_says(window, [f"saved {last.counts['EXPAND'] - joined.counts['EXPAND']} exp"])
    for pad in Random(name).sample([pad for pad in last.cost if window.shows(pad)], 4):
        window.move(window.pixel_of(pad))
        about = window.texts[window.texts.index(str(pad)) + 1]
        own = {
            "sweeps": " → ".join(map(str, last.history[pad][-5:])),
            "dijkstra": f"cost {last.cost[pad]}",
            **dict.fromkeys(HEAPED, sum_for(last, pad)),
        }
        assert re.search(rf"(^| ){re.escape(own.get(name, f'{last.cost[pad]} hop'))}", about)
        assert name != "bidirectional" or about.endswith(last.side[pad])


@pytest.mark.parametrize(
    "name", ["layers", "queue", "sweeps", "astar", "deepening", "bidirectional"]
)
def test_the_chart_and_the_timeline_count_each_round(window, name):
    window.resize((1280, 1000))
    last = facts(name)[0][-1]
    show(window, name, "end")
    counts = [one.before for one in last.rounds] + [last.counts]
    kinds = ("EXPAND",) if name in ("astar", "deepening") else ("NEW", "BETTER")
    bars = [
        (one.number, sum(after[kind] - one.before[kind] for kind in kinds))
        for one, after in zip(last.rounds, counts[1:], strict=True)
    ]
    if name in ("layers", "queue", "bidirectional"):
        near, far = (
            sorted(Counter(last.cost[pad] for pad in last.cost if last.side[pad] == side).items())
            for side in ("start", "target")
        )
        bars = near + far[::-1]
        if last.side[last.current] == "target" and far[-1][0] == last.round:  # Begun, and empty.
            bars.insert(len(near), (last.round + 1, 0))
    side = reading.texts_in(window, window.app.layout.side)
    title = next(rect for text, rect in side if " each " in text)
    figures = sorted(
        (rect.centerx // 12, -rect.y, int(text.rstrip("+*")))
        for text, rect in side
        if text.rstrip("+*").isdigit() and rect.y > title.y
    )
    assert [number for _, _, number in figures] == [number for bar in bars for number in bar]
    ticks = [
        text
        for text, _ in reading.texts_in(window, window.app.layout.playback_bar)
        if text.isdigit()
    ]
    assert ticks == [str(one.number) for one in last.rounds]


@pytest.mark.parametrize("target", [(5, -3), (-40, 20)])
def test_the_axes_name_the_pads_beside_them(window, target):
    window.aim(*target)
    pane = window.app.layout.panes[0]
    x, y = window.pixel_of(target)
    assert LIGHT.route in {window.canvas.surface.get_at((x, y + dy))[:3] for dy in range(20)}
    assert (window.pixel_of(target)[1] < window.pixel_of((0, 0))[1]) == (target[1] > 0)
    for axis, strip in enumerate((pane.x_axis, pane.y_axis)):
        labels = reading.texts_in(window, strip)
        assert len(labels) > 3
        for text, rect in labels:
            assert rect.center[axis] == pytest.approx(
                window.pixel_of((int(text), int(text)))[axis], abs=2
            )


def test_the_knob_stands_in_its_layer_and_only_moves_on(window):
    places = []
    for step, now in samples("layers", each=5):
        show(window, "layers", step)
        bar = window.control("timeline")
        row = [
            x
            for x in range(bar.left, bar.right)
            if window.canvas.surface.get_at((x, bar.centery))[:3] == LIGHT.accent
        ]
        ticks = [
            rect.centerx
            for text, rect in reading.texts_in(window, window.app.layout.playback_bar)
            if text.isdigit()
        ]
        places.append(max(row) - 8)
        assert ticks[now.round] - 2 <= places[-1] <= [*ticks, bar.right][now.round + 1] + 2
    assert places == sorted(places)


def test_a_bar_fills_as_its_layer_is_expanded(window):
    window.resize((1280, 1000))
    step, now = next(
        (step, now)
        for step, now in enumerate(facts("layers")[0])
        if now.round == 2 and replay.in_round(now, "EXPAND") == 5
    )
    show(window, "layers", step)
    side = reading.texts_in(window, window.app.layout.side)
    top = next(rect.bottom for text, rect in side if " each " in text)
    foot = max(
        (rect for text, rect in side if text == "2" and rect.y > top), key=lambda rect: rect.y
    )
    column = pygame.Rect(foot.centerx, top, 1, foot.top - top)
    expanded = next(pad for pad in now.cost if now.cost[pad] == 2)
    done = reading.amount(window, window.colour_of(expanded), column)
    waiting = reading.amount(window, LIGHT.fills[Look.NOW], column)
    assert done / (done + waiting) == pytest.approx(5 / list(now.cost.values()).count(2), abs=0.03)


def test_only_a_hop_that_is_taken_has_a_solid_arrow(window):
    step, now = next(
        (step, now)
        for step, now in enumerate(facts("layers")[0])
        if len(now.tried) == 8
        and {"NEW", "SEEN", "OUTSIDE"} <= dict(map(reversed, now.tried)).keys()
    )
    show(window, "layers", step, step="pad")
    (x, y) = now.current
    middles = [((x + to_x) / 2, (y + to_y) / 2) for (to_x, to_y), _ in now.tried]

    def inked():
        return [
            reading.amount(window, LIGHT.ink, reading.around(window, one, 0.3)) > 0
            for one in middles
        ]

    assert inked() == [kind == "NEW" for _, kind in now.tried]
    window.click("unit-hop")
    for tried in range(8, 0, -1):  # Hop by hop, it is the hop in the sentence that stands out.
        window.settle()
        assert inked() == [number == tried for number in range(1, 9)]
        window.press("Left")


def test_the_box_is_drawn_round_the_pads_that_it_allows(window):
    window.aim(2, 1, finish=False)
    window.press("-", "-")
    for edge in ((-3.5, 0), (5.5, 0), (0, -3.5), (0, 4.5)):
        along = reading.around(window, edge, 0.1).inflate(*((0, 40) if edge[0] else (40, 0)))
        assert reading.amount(window, blend(LIGHT.muted, LIGHT.background, 0.3), along) > 20


def test_mirror_images_are_ringed(window):
    window.aim(5, 2)
    window.choose("mirror")
    window.settle()
    colour = blend(LIGHT.route, LIGHT.background, 0.5)
    assert [
        reading.amount(window, colour, reading.around(window, pad, 1.2)) > 60
        for pad in ((-5, 2), (5, -2), (-5, -2), (-2, 5), (2, -5))
    ] == [True] * 3 + [False] * 2


def test_the_drone_flies_from_the_start_to_the_target(window):
    window.aim(6, 3, finish=False)
    window.press("End")
    window.camera.settle()
    visited = []
    for _ in range(100):
        window.frame(0.05)
        visited += [
            pad
            for pad in ((2, 1), (4, 2), (6, 3))
            if window.colour_of(pad) == LIGHT.ink and pad not in visited
        ]
    assert visited == [(2, 1), (4, 2), (6, 3)]


def test_each_pane_names_its_own_pruning(window):
    show(window, "layers", 0, compare="queue", compare_prune="quadrant", compare_margin=1)
    headers = [
        [text for text, _ in reading.texts_in(window, pane.header)]
        for pane in window.app.layout.panes
    ]
    assert "box, margin 3" in headers[0] and "quadrant, margin 1" in headers[1]


def test_compare_tells_each_search_by_its_own_name(window):
    own, rival = facts("layers"), facts("astar")
    show(window, "layers", 27, compare="astar", compare_prune="box")
    reached = [
        len(next(now for now in moments if now.counts["EXPAND"] == 3 and len(now.tried) == 8).cost)
        for moments, _ in (own, rival)
    ]
    assert_says(
        window, [f"Layered BFS has reached {reached[0]} pads; A* has reached {reached[1]} pads."]
    )
    window.press("End")
    ends = [
        f"found a route of {len(route) - 1} hops after {moments[-1].counts['EXPAND']} expansions"
        for moments, route in (own, rival)
    ]
    assert_says(window, [f"Layered BFS {ends[0]}; A* {ends[1]}."])


def test_compare_gives_both_searches_the_same_measure(window):
    window.open(target=(7, 4), algorithm="queue", compare="layers", position=100)
    reached = [window.counter("reached", pane) for pane in (0, 1)]
    assert re.findall(r"has reached (\d+) pads", reading.sentence(window)) == list(
        map(str, reached)
    )
    window.open(target=(7, 4), algorithm="late-marking", compare="queue", position=100)
    assert reading.sentence(window).count("in its queue") == 2


@pytest.mark.parametrize("size", [(1280, 720), (900, 600)])
def test_a_finished_astar_says_that_its_numbers_are_f(window, size):
    window.choose("large")
    window.resize(size)
    window.open(target=(7, 4), compare="astar", position=100)
    assert window.camera.is_numbered and "f= g + h" in window.text and "# hops" in window.text
    assert reading.number_on(window, (2, 1), range(9), "f", pane=1) == 5


def test_hops_off_a_board_are_not_called_blocked_and_stay_in_view(window):
    window.open(target=(7, 4), board=(8, 8), blocked=[(1, 2)], step="pad", position="start")
    window.press("F", "Right")
    window.settle()
    assert reading.sentence(window).endswith("1 new, 1 on a wall and 6 off the board.")
    assert all(map(window.shows, Board().hops))


@pytest.mark.parametrize("target", [(30, 20), (41, 0)], ids=str)
def test_both_ends_does_save_about_half_of_what_it_names(window, target):
    window.open(target=target, algorithm="bidirectional", position="end")
    assert reading.sentence(window).endswith("about half the work of BFS with no box.")
    assert 0.4 < window.counter("expanded") / solve(*target, prune="none").expanded < 0.6


def test_a_missing_box_is_explained(window):
    window.open(target=(5, 5), leaper="giraffe", position=6)
    window.move((window.board().left + 30, window.board().top + 12))
    assert "proved only for the knight’s open board" in window.text


def test_the_start_stays_in_view_while_a_jump_waits(window):
    window.open(target=(1, 0), leaper="camel", position="start", blocked=[(9, 9)])
    window.press("End")
    window.wait_until(lambda: window.playback.position > 60_000)
    for _ in range(3):
        window.frame(0.1)
        assert window.playback.is_waiting and window.board().collidepoint(window.pixel_of((0, 0)))
    window.press("Space")
