"""The Growth panel: its points are those of real searches, and lie where its axes say."""

from collections import deque
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

from solver.searches import SEARCHES
from tests import reading, truth
from visualizer.ui.themes import LIGHT

CLOCKWISE = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
LESSON = """
title = "Growth"
[[slide]]
title = "Twice as far"
text = "How much work?"
answer = "More."
target = [16, 8]
prune = "none"
growth = true
position = 700
"""


def expanded_to_see(target):
    """How many pads a plain BFS expands before it sees `target`."""
    reached = {(0, 0)}
    queue = deque(reached)
    expanded = 0
    while target not in reached:
        x, y = queue.popleft()
        expanded += 1
        for dx, dy in CLOCKWISE:
            if (x + dx, y + dy) not in reached:
                reached.add((x + dx, y + dy))
                queue.append((x + dx, y + dy))
    return expanded


def bfs_work(hops):
    """The only shortest route to (2n, n) repeats one hop, so its pads are known."""
    return expanded_to_see((2 * hops, hops))


def panel(window):
    return reading.texts_in(window, window.app.layout.side)


def words(window):
    return " ".join(text for text, _ in panel(window))


def axes(window):
    """The numbers along the foot and up the side of the plot, each with its pixel."""
    numbers = []
    for text, rect in panel(window):
        if text.replace(",", "").isdigit():
            numbers.append((int(text.replace(",", "")), rect))
    side_zero, foot_zero = [rect for number, rect in numbers if number == 0]
    across = {number: rect.centerx for number, rect in numbers if rect.top == foot_zero.top}
    up = {number: rect.centery for number, rect in numbers if rect.right == side_zero.right}
    return across, up


def has_mark(window, hops, expanded, colour):
    """Whether there is a mark where the axes put these figures. A line is too thin to count."""
    across, up = axes(window)
    x = round(across[0] + (across[max(across)] - across[0]) * hops / max(across))
    y = round(up[0] + (up[max(up)] - up[0]) * expanded / max(up))
    return (
        reading.amount(
            window, colour, window.canvas.surface.get_rect(x=x - 3, y=y - 3, size=(6, 6))
        )
        > 22
    )


def figure(window, title):
    """The figure in the label of a curve."""
    texts = [text for text, _ in panel(window)]
    return int(texts[texts.index(title) + 1].replace(",", ""))


def test_the_marks_lie_where_a_separate_bfs_puts_them(window):
    window.open(target=(20, 10), prune="none", compare="astar", growth=True, position="end")
    for hops in range(4, 11):  # Nearer, one curve's marks cover the other's.
        assert has_mark(window, hops, bfs_work(hops), LIGHT.accent)
        assert not has_mark(window, hops, bfs_work(hops) + 25, LIGHT.accent)
        assert has_mark(window, hops, hops, LIGHT.ink)
    assert figure(window, "Layered BFS") == window.counter("expanded", 0) == bfs_work(10)
    assert figure(window, "A*") == window.counter("expanded", 1) == 10
    ratio = bfs_work(10) / bfs_work(5)
    said = f"5 hops to 10 multiplies the work by {ratio:.1f} for Layered BFS and by 2 for A*."
    assert said in words(window)


def test_each_point_is_as_far_as_it_says_on_any_board(window):
    random = Random(5)
    for leaper in [(1, 2), (0, 1), (1, 3), (2, 3)]:
        walls = random.sample([(x, y) for x in range(3, 9) for y in range(9)], 12)
        distances = truth.distances(leaper=leaper, allowed=truth.free((9, 9), walls))
        target = max(distances, key=distances.get)
        assert distances[target] > 3
        window.open(
            target=target, board=(9, 9), leaper=leaper, blocked=walls, growth=True, position="end"
        )
        (curve,) = window.app._view.curves
        assert [hops for hops, _ in curve.samples] == list(range(distances[target] + 1))
        for hops, expanded in curve.samples[1:]:
            # BFS sees a pad while it expands the layer before that pad's.
            before = sum(distance < hops - 1 for distance in distances.values())
            assert before < expanded <= sum(distance < hops for distance in distances.values())


def test_every_curve_ends_at_its_panes_counter(window):
    for name, search in SEARCHES.items():
        edges = {} if name == "sweeps" else {"board": (6, 6)}  # Open edges need the true route.
        window.open(
            target=(4, 2), blocked=[(2, 1)], algorithm=name, growth=True, position="end", **edges
        )
        assert figure(window, search.title) == window.counter("expanded"), name


def test_a_far_target_has_a_few_points_and_the_last_is_its_own(window):
    window.open(target=(202, 101), algorithm="astar", growth=True, position="end")
    (curve,) = window.app._view.curves
    assert len(curve.samples) <= 25
    assert curve.samples[-1] == (101, 101)
    assert "Going from 50 hops to 100 multiplies the work by 2." in words(window)


def test_the_samples_keep_straight_so_that_a_box_does_not_swell_and_shrink(window):
    window.open(target=(-37, 2), start=(3, 2), growth=True, position="end")
    (curve,) = window.app._view.curves
    work = [expanded for _, expanded in curve.samples[::2]]  # Every other pad is on the axis.
    assert work == sorted(work) and work[-1] == window.counter("expanded")
    assert curve.distance == truth.fewest((-37, 2), start=(3, 2))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"target": (0, 0)}, "Choose a farther target"),
        ({"target": (1, 2)}, "Choose a farther target"),
        ({"target": (1, 0), "leaper": (1, 3), "board": (5, 5)}, "No route leads to the target"),
        ({"target": (-4, -2), "algorithm": "clipped"}, "never finds the pad that is 1 hop away"),
        ({"target": (16, 8), "prune": "none"}, "At 6 hops, Layered BFS expands over 160 pads"),
        ({"target": (200, 0), "algorithm": "astar", "leaper": (0, 1)}, "takes too long to find"),
    ],
)
def test_it_says_why_a_curve_is_short(window, monkeypatch, keys, said):
    monkeypatch.setattr("visualizer.replay.recording.growth.MOST_EXPANDED", 160)
    monkeypatch.setattr("visualizer.replay.recording.growth.BATCH", 9)
    monkeypatch.setattr("visualizer.ui.side.growth.MOST_EXPANDED", 160)
    assert bfs_work(5) < 160 < bfs_work(6)
    window.open(growth=True, position="end", **keys)
    assert said in words(window)


def test_an_open_question_shows_no_more_than_has_been_played(window):
    Path("lesson.toml").write_text(LESSON)
    window.drop("lesson.toml")
    window.settle()
    so_far = window.stage.explainers[0].moment.expanded
    assert figure(window, "Layered BFS") == bfs_work(4) <= so_far < bfs_work(5)
    assert max(axes(window)[1]) <= so_far
    assert "multiplies" not in words(window)
    window.press("End")
    window.settle()
    assert has_mark(window, 8, bfs_work(8), LIGHT.accent)
    assert f"multiplies the work by {bfs_work(8) / bfs_work(4):.1f}." in words(window)


def test_it_measures_only_in_front_and_follows_the_target(window):
    window.open(target=(8, 4), prune="none", position="end")
    window.stage.toggle("growth")
    assert window.stage.scheduler.meters[0].curve.samples == ()
    window.settle()
    assert figure(window, "Layered BFS") == bfs_work(4)
    window.drag(*map(window.pixel_of, [(8, 4), (7, 4), (7, 3), (6, 3)]))
    window.settle()
    assert figure(window, "Layered BFS") == bfs_work(3)
    assert window.is_as_if_drawn_whole()
    window.choose("growth")
    assert "Pads expanded" not in window.texts


def test_tabs_and_labels_fit_the_smallest_window(window):
    window.resize((900, 600))
    window.choose("large")
    window.open(target=(2, 1), algorithm="sweeps", position=3)  # Its tab has the longest name.
    side = window.canvas.rect(window.app.layout.side)
    assert side.contains(window.control("tab-3"))
    window.click("tab-3")
    assert "Pads expanded" in window.texts
    for position in (60, 300, "end"):
        window.open(target=(8, 4), compare_prune="none", growth=True, position=position)
        side = window.canvas.rect(window.app.layout.side)
        assert {"box, margin 3", "no pruning"} <= {text for text, _ in panel(window)}
        inks = [rect.inflate(0, -4) for _, rect in panel(window)]
        assert all(side.contains(rect) for rect in inks)
        assert not any(first.colliderect(second) for first, second in combinations(inks, 2))
        assert not any(written.is_cut for written in window.canvas.written)


def test_a_learners_search_has_no_curve(window, monkeypatch):
    monkeypatch.setattr(
        "visualizer.homework.window.watching.mark",
        lambda file, progress, stop: stop.wait(),
    )
    window.drop(truth.ROOT / "assets" / "solutions" / "right_bfs.py")
    window.click_pad((2, 1))
    window.wait_until(lambda: window.stage.runs and "Running it" not in window.text, seconds=0)
    window.settle()
    assert "Code" in window.texts and "Growth" not in window.texts


def test_an_export_waits_for_the_points(run):
    Path("scene.toml").write_text('target = [16, 8]\nprune = "none"\ngrowth = true')
    assert run("export", "--scene", "scene.toml", "-o", "growth.png")[0] == 0
    side = np.asarray(Image.open("growth.png").convert("RGB"))[:, 700:]
    rows, columns = np.nonzero((side == LIGHT.accent).all(axis=2))
    assert np.ptp(rows) > 400 and np.ptp(columns) > 350


def test_the_curves_do_not_wait_behind_a_long_jump(window):
    Path("far.toml").write_text('target = [900, 900]\ncompare = "astar"\ngrowth = true')
    window.drop("far.toml")
    window.press("End")
    window.wait_until(lambda: all(len(curve.samples) > 1 for curve in window.app._view.curves), 0)
    assert window.playback.is_waiting
    window.press("Space")


def test_among_storms_the_sentence_claims_no_ratio(window):
    costs = [[1, 2, 9]]
    window.open(target=(5, 5), costs=costs, algorithm="dijkstra", position="end", growth=True)
    assert "a curve may rise and fall" in window.text and "multiplies" not in window.text
