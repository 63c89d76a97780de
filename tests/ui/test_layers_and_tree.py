"""Bands, the tree, parent links and the chequered board, against the replay."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

import pygame
import pytest

from solver import min_knight_moves
from solver.board import Board
from solver.searches import SEARCHES
from tests import reading, replay, truth
from tests.ui.test_truth import samples, show
from visualizer.files.scene_reader import read_file
from visualizer.replay.explainers.tree import Tree
from visualizer.replay.looks import Look
from visualizer.ui.side.tree_pads import Nodes
from visualizer.ui.themes import DARK, LIGHT, ink_for


def colour_at(window, pad):
    return (
        window.colour_of(pad)
        if window.camera.cell > 5
        else window.canvas.surface.get_at(window.pixel_of(pad))[:3]
    )


@pytest.mark.parametrize("target", [(5, 5), (30, 20), (300, 300)], ids=str)
def test_a_finished_search_keeps_its_layers_in_both_themes(window, target):
    window.aim(*target)
    assert_layers_differ(window, target)
    window.choose("dark")
    assert_layers_differ(window, target)


def assert_layers_differ(window, target):
    width = int(
        next(
            (found[1] for text in window.texts if (found := re.search(r"every (\d+) hops", text))),
            1,
        )
    )
    moment, random, colours = window.stage.explainers[0].moment, Random(1), {}
    for _ in range(400):
        pad = x, y = random.randint(0, target[0]), random.randint(0, target[1])
        band, within = divmod(min_knight_moves(x, y) - 1, width)
        is_clear = y < x * 0.8 or width == 1  # Of the route, which runs above the diagonal.
        is_inside = width < 5 or 2 < within < width - 3
        is_expanded = min_knight_moves(x, y) < len(moment.route) - 2
        if is_clear and is_inside and is_expanded and pad not in moment.route:
            colours.setdefault(band, set()).add(colour_at(window, pad))
    assert len(colours) >= 2 + (width > 1) and all(len(own) == 1 for own in colours.values())
    for one, other in pairwise(colours[band].pop() for band in sorted(colours)):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) >= 20


@pytest.mark.parametrize("target", [(30, 20), (60, 40)], ids=str)
def test_no_gaps_break_up_a_band_of_pads_without_numbers(window, target):
    window.choose("large")
    window.aim(*target)
    block = [(x, y) for x in (14, 15, 16) for y in (1, 2, 3)]
    assert len({window.colour_of(pad) for pad in block}) == 1
    inside = reading.around(window, (15, 2), 2.8)
    assert reading.amount(window, window.colour_of((15, 2)), inside) == inside.width**2
    beyond = reading.around(window, (-6, 2), 2.8)
    assert reading.amount(window, LIGHT.background, beyond) > 0


def test_digits_go_once_they_are_too_small(window):
    for target, has_digits in (((7, 4), True), ((40, 30), False)):
        window.aim(*target)
        middle = reading.around(window, (3, -1), 0.4)
        assert (
            reading.amount(window, window.colour_of((3, -1)), middle) < middle.width**2
        ) == has_digits


def test_amber_is_amber_in_the_dark():
    red, green, blue = DARK.fills[Look.NEXT]
    assert red > 230 and red > green > 150 and blue < 110
    red, green, blue = ink_for(
        DARK, Look.LEFT_WAITING
    )  # A dim amber is brown, so its number keeps the hue.
    assert red > green > 2 * blue and red > 180


def lit(window, pads):
    return {pad for pad in pads if window.colour_of(pad) == LIGHT.fills[Look.LIT]}


@pytest.mark.parametrize("way", ["chart", "tree"])
def test_pointing_at_a_layer_lights_it_on_the_board(window, way):
    window.open(target=(7, 4), position="end", tree=way == "tree")
    hops, route = (
        replay.replay("layers", (7, 4), Board())[0][-1].cost,
        window.stage.runs[0].trace.route,
    )
    side = reading.texts_in(window, window.app.layout.side)
    labels = (rect for text, rect in side if text in ("2", "layer 2"))
    window.move(max(labels, key=lambda rect: rect.y).center)
    assert lit(window, hops) == {pad for pad in hops if hops[pad] == 2} - set(route)
    words = "the pads of this bar" if way == "chart" else "2 hops from the start"
    assert reading.legend(window)[words] == LIGHT.fills[Look.LIT]
    assert "still waiting" not in window.texts


def in_tree(now):
    """Deepening forgets its tree with each new limit."""
    earlier = now.rounds[-1].history if now.name == "deepening" else {}
    return [pad for pad in now.cost if now.history[pad] != earlier.get(pad)]


@pytest.mark.parametrize("name", SEARCHES)
def test_the_tree_is_came_from_in_rows(window, name):
    steps = samples(name, each=2)
    Random(name).shuffle(steps)  # The counts must come right from either direction.
    show(window, name, 0, tree=True)
    for step, now in steps:
        window.playback.go_to(step)
        window.send(pygame.WINDOWEXPOSED)
        pads, nodes = in_tree(now), Tree(window.stage.explainers[0]).nodes
        assert {node.pad: node.parent for node in nodes} == {pad: now.parent[pad] for pad in pads}
        rows = Counter((now.side[pad], now.cost[pad]) for pad in pads)
        order = sorted(rows, key=lambda row: (row[0], row[1] if row[0] == "start" else -row[1]))
        assert {node.pad: node.row for node in nodes} == {
            pad: order.index((now.side[pad], now.cost[pad])) for pad in pads
        }
        sizes = [
            int(text.split()[0])
            for text, _ in reading.texts_in(window, window.app.layout.side)
            if text.endswith((" pad", " pads"))
        ]
        assert sizes == [rows[row] for row in order] or (
            name in ("stack", "dfs") and len(order) > 25
        )


@pytest.mark.parametrize("target", [(60, 60), (150, 150), (290, 30)], ids=str)
def test_no_row_of_a_far_tree_straddles_two_bands(window, target):
    window.open(target=target, position="end", tree=True)
    band = int(re.search(r"every (\d+) hops", window.text)[1])
    rows = [tuple(map(int, row)) for row in re.findall(r"layers (\d+)–(\d+)", window.text)]
    assert len(rows) > 4
    assert all(max(first - 1, 0) // band == (last - 1) // band for first, last in rows)


@pytest.mark.parametrize("target", [(5, 5), (12, 7)], ids=str)
def test_the_tree_names_every_pad_of_the_route(window, target):
    window.choose("large")
    window.open(target=target, position="end", tree=True)
    assert {f"{x},{y}" for x, y in window.stage.runs[0].trace.route} <= set(window.texts)


def test_a_link_moves_when_a_cost_falls(window):
    moments = replay.replay("sweeps", (3, -9), Board(), until="BETTER")[0]
    step, now = next((step, now) for step, now in enumerate(moments) if now.kind == "BETTER")
    for position in (step - 1, step):
        window.open(target=(3, -9), algorithm="sweeps", position=position, tree=True)
        node = next(node for node in Tree(window.stage.explainers[0]).nodes if node.pad == now.pad)
        assert (node.parent, node.row) == (
            moments[position].parent[now.pad],
            moments[position].cost[now.pad],
        )
    assert moments[step - 1].parent[now.pad] != now.parent[now.pad]


def test_the_tree_names_a_fallen_pad_and_shows_both_its_links(window, monkeypatch):
    moments, lines = replay.replay("sweeps", (5, 5), Board(), until="BETTER")[0], []
    step, now = next((step, now) for step, now in enumerate(moments) if now.kind == "BETTER")
    link = Nodes._link
    monkeypatch.setattr(Nodes, "_link", lambda *own: lines.append(own[1:4]) or link(*own))
    window.open(target=(5, 5), algorithm="sweeps", position=step, tree=True)
    assert {line for line in lines if line[2] in (LIGHT.ink, LIGHT.fills[Look.REPEATED])} == {
        (now.pad, now.parent[now.pad], LIGHT.ink),
        (now.pad, moments[step - 1].parent[now.pad], LIGHT.fills[Look.REPEATED]),
    }
    assert "{},{}".format(*now.pad) in window.texts


def test_rows_are_in_the_order_reached_and_pointing_marks_both_pictures(window):
    window.open(target=(5, 3), position="end", tree=True)
    names = [
        (text, rect)
        for text, rect in reading.texts_in(window, window.app.layout.side)
        if "," in text
    ]
    row = sorted((rect.x, text) for text, rect in names if rect.y == dict(names)["2,1"].y)
    assert [text for _, text in row] == [f"{x},{y}" for x, y in Board().hops]
    window.move(dict(names)["6,4"].center)
    assert "(6, 4) 4 hops from the start" in window.text
    assert (
        reading.amount(window, LIGHT.ink, reading.around(window, (5, 4.5), 0.3)) > 5
    )  # To (4, 5).
    window.move(window.pixel_of((3, -1)))
    assert "3,-1" in window.texts


def test_a_large_tree_is_rows_with_counts(window):
    window.open(target=(60, 40), prune="none", position="end", tree=True)
    side = [text for text, _ in reading.texts_in(window, window.app.layout.side)]
    side = side[side.index("Growth") + 1 :]
    assert side.pop(0) == "the route: how early in its row each pad was reached"
    sizes = Counter(truth.distances(depth=33).values())
    rows = [
        ([int(n) for n in re.findall(r"\d+", name)], int(re.sub(r"\D", "", size)))
        for name, size in zip(side[::2], side[1::2], strict=True)
    ]
    assert len(rows) > 5 and sum(size for _, size in rows) == window.counter("reached")
    assert all(
        size == sum(sizes[n] for n in range(layers[0], layers[-1] + 1))
        for layers, size in rows[:-1]
    )
    panel = window.canvas.rect(window.app.layout.side)
    assert all(
        reading.amount(window, LIGHT.route, pygame.Rect(panel.x, y, panel.width, 1))
        for y in range(panel.y + 130, panel.bottom - 95, 20)
    )


def test_links_on_the_board_join_each_pad_to_its_parent(window):
    window.open(target=(5, 5), position=29, step="layer")
    now = replay.replay("layers", (5, 5), Board())[0][29]
    middles = {
        (a, b): ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        for a in now.cost
        for b in now.cost
        if (a[0] - b[0], a[1] - b[1]) in truth.moves((1, 2))
    }

    window.choose("links")
    inside = window.canvas.theme.inside
    drawn = {}
    for middle in middles.values():  # It lies in a gap between two pads.
        patch = window.canvas.surface.subsurface(reading.around(window, middle, 0.06))
        colour = min(map(tuple, pygame.surfarray.array3d(patch).reshape(-1, 3).tolist()), key=sum)
        if sum(colour) < 0.85 * sum(inside):
            drawn[middle] = "amber" if colour[0] > colour[2] else "grey"
    links = {middle: pad for (pad, other), middle in middles.items() if now.parent[pad] == other}
    assert drawn == {
        middle: "amber" if now.cost[pad] == 2 else "grey" for middle, pad in links.items()
    }


def test_the_legend_names_links_only_while_they_are_drawn(window):
    window.open(target=(3, 2), position="end", links=True)
    assert "parent link" in window.texts
    window.open(target=(60, 40), position="end", links=True)
    assert "parent link" not in window.texts


def test_the_chessboard_is_chequered(window):
    window.aim(1, 1, finish=False)
    window.click("menu-board", "menu-board/more", "chessboard")
    window.press("Home")
    window.settle()
    assert [window.colour_of(pad) for pad in ((7, 7), (7, 0), (0, 7), (4, 6))] == [
        LIGHT.dark_square,
        LIGHT.light_square,
        LIGHT.light_square,
        LIGHT.dark_square,
    ]
    window.choose("chequered")
    assert window.colour_of((7, 7)) == LIGHT.inside


@pytest.mark.parametrize("size", [(900, 600), (1280, 720), (1920, 1080)], ids=str)
def test_a_queue_shows_its_ends_and_its_boundary(window, size):
    window.resize(size)
    window.choose("large")
    moments = replay.replay("queue", (12, 9), Board())[0]
    for step in (29, 300, 900):
        window.open(
            target=(12, 9),
            algorithm="queue",
            position=step,
            frontier=True,
            title="Queue",
            text="A slide of two lines. " * 9,
        )
        queue, listed = (
            [(pad, moments[step].cost[pad]) for pad in moments[step].variables["frontier"]],
            [pad for pad, _ in reading.chips(window)],
        )
        boundary = next(place for place, (_, hops) in enumerate(queue) if hops != queue[0][1])
        assert (listed[0], listed[-1]) == (queue[0][0], queue[-1][0])
        assert (queue[boundary - 1][0], queue[boundary][0]) in pairwise(listed)
        left_out = sum(
            int(text.strip("… ")) for text in window.texts if re.fullmatch(r"… \d+ …", text)
        )
        assert len(listed) + left_out == len(queue)


def test_a_list_scrolls_to_its_end_and_straight_back(window):
    window.open(target=(30, 20), position=3_000)
    first, panel = reading.chips(window), window.canvas.rect(window.app.layout.side)
    for _ in range(30):
        window.wheel(panel.center, -1)
    last = reading.chips(window)
    window.wheel(panel.center, 1)
    assert first != last != reading.chips(window)


def test_every_view_is_saved_in_a_scene(window):
    window.aim(7, 4)
    window.choose("code", "yields", "tree", "links", "chequered")
    window.press("Left", "Left", "F5", "Ctrl+S")
    window.enter("views")
    window.press("Esc")
    window.settle()
    picture, scene = window.picture(), read_file(Path("views.toml"))
    assert (scene.shown, scene.present, scene.walk_back) == (
        {"tree", "links", "chequered", "yields"},
        True,
        4,
    )
    window.press("Esc")
    window.open(target=(1, 1))
    window.drop("views.toml")
    window.settle()
    assert window.picture() == picture


@pytest.mark.parametrize("target", [(4, 3), (7, 4), (14, 9), (-13, -11)])
def test_the_routes_buttons_follow_its_last_row_and_stay_there(window, target):
    window.aim(*target)
    side, button = window.app.layout.side, window.control("all-routes")
    last_chip = dict(reading.texts_in(window, side))["{},{}".format(*target)]
    assert 0 < button.top - last_chip.bottom < last_chip.height
    for name in ("all-routes", "next-route", "next-route"):
        window.click(name)
        window.settle()
        assert window.control("all-routes") == button
