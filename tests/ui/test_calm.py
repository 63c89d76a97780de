"""One loud thing at a time: the route at the end, a true legend, and few controls."""

from itertools import pairwise
from math import dist

import numpy as np
import pygame
import pytest
from PIL import Image, ImageFilter

from solver import solve
from solver.board import Board
from solver.searches import SEARCHES
from tests import reading, replay
from visualizer.course.lessons.catalogue import core_of, course
from visualizer.replay.looks import SHADES, Look
from visualizer.session.actions.menus import builder_of
from visualizer.ui.themes import LIGHT, PAPER

WALLS = [(2, y) for y in range(6)] + [(4, y) for y in range(2, 8)] + [(6, y) for y in range(5)]
MAZE = {"target": (7, 0), "leaper": "grid", "board": (8, 8), "blocked": WALLS}
ENDINGS = {
    "near": {"target": (5, 3)},
    "far": {"target": (30, 20)},
    "maze": MAZE,
    "stack": {"target": (5, 5), "algorithm": "stack"},
}


def along(route, samples=8):
    """Points on the line through a route's pads."""
    return [
        (x + (to_x - x) * n / samples, y + (to_y - y) * n / samples)
        for (x, y), (to_x, to_y) in pairwise(route)
        for n in range(samples + 1)
    ]


def loudness(window):
    """The board, blurred and grey: how far each pixel is from the background."""
    surface = window.canvas.surface.subsurface(window.board())
    grey = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB")).convert(
        "L"
    )
    blurred = np.asarray(grey.filter(ImageFilter.GaussianBlur(5)), float)
    return np.abs(
        blurred
        - Image.new("RGB", (1, 1), window.canvas.theme.background).convert("L").getpixel((0, 0))
    )


@pytest.mark.parametrize("scene", ENDINGS)
@pytest.mark.parametrize("theme", ["light", "dark", "paper"])
def test_blurred_and_grey_the_route_is_all_that_is_seen(window, monkeypatch, scene, theme):
    if theme == "paper":
        monkeypatch.setattr("visualizer.ui.screen.LIGHT", PAPER)
    window.choose(*["dark"] * (theme == "dark"))
    window.open(**ENDINGS[scene], position="end")
    run, loud, cell = window.stage.runs[0], loudness(window), window.camera.cell
    rows, columns = np.indices(loud.shape, np.float32, sparse=True)
    is_near = np.zeros(loud.shape, bool)
    for point in along(run.trace.route, 4) + along(run.truth.route or [], 4):
        x, y = window.camera.pixel(*point)
        reach = max(1.1 * cell, 40)  # The drone perches there too.
        is_near |= (columns - x) ** 2 + (rows - y) ** 2 < reach**2
    centres = [window.camera.pixel(*pad) for pad in run.trace.route]
    stops = [loud[np.hypot(columns - x, rows - y) < cell / 3].max() for x, y in centres]
    assert np.median(stops) > 1.25 * loud[~is_near].max()


@pytest.mark.parametrize("scene", ["near", "far", "maze"])
def test_a_route_is_one_unbroken_line(window, scene):
    window.open(**ENDINGS[scene], position="end")
    route = window.stage.runs[0].trace.route
    clear = max(0.42, 15 / window.camera.cell)  # Of the stops' numbers.
    points = [one for one in along(route[:-1], 12) if min(dist(one, pad) for pad in route) > clear]
    assert len(points) > len(route) / 2
    for point in points:
        assert dist(window.canvas.surface.get_at(window.pixel_of(point))[:3], LIGHT.route) < 30


@pytest.mark.parametrize("name", ["layers", "queue", "astar", "stack", "bidirectional"])
def test_no_pad_changes_its_meaning_at_the_end(window, name):
    moments, route = replay.replay(name, (7, 4), Board())
    last, colours = moments[-1], []
    for position in (len(moments) - 1, "end"):
        window.open(
            target=(7, 4), algorithm=name, position=position, step="layer", view=(-6, 13, -5, 9)
        )
        pads = [
            pad
            for pad in last.cost
            if pad not in route and window.shows(pad) and max(abs(pad[0] - 7), abs(pad[1] - 4)) > 1
        ]
        colours.append({pad: window.colour_of(pad) for pad in pads})
    playing, finished = colours
    assert all(
        playing[pad] == finished[pad]
        for pad in pads
        if pad not in last.waiting and pad != last.current
    )
    receded = {"start": Look.LEFT_WAITING, "target": Look.FAR_LEFT_WAITING}
    waiting = [pad for pad in pads if pad in last.waiting]
    for pad in (
        waiting if name not in ("layers", "queue") else []
    ):  # Those take their layer's shade.
        assert (
            reading.amount(
                window, LIGHT.fills[receded[last.side[pad]]], reading.around(window, pad, 0.6)
            )
            or pad in window.stage.runs[0].truth.route
        )
    assert waiting


def test_expanded_pads_follow_the_ramp_from_the_start_on_one_scale_for_both_panes(window):
    window.open(target=(5, 5), algorithm="stack", compare="layers", position="end")
    left, right = (replay.replay(name, (5, 5), Board())[0][-1] for name in ("stack", "layers"))
    shades = {}
    for pane, now in enumerate((left, right)):
        for pad in now.cost.keys() - now.waiting.keys() - set(window.stage.runs[pane].trace.route):
            if (colour := window.colour_of(pad, pane)) != LIGHT.route:
                shades.setdefault(now.cost[pad], set()).add(colour)
    assert all(len(own) == 1 for own in shades.values()) and len(shades) > 20
    ramp = [LIGHT.fills[Look.DONE + shade] for shade in range(SHADES)]
    places = [ramp.index(shades[hops].pop()) for hops in sorted(shades)]
    assert places == sorted(places) and len(set(places)) > 3


def test_the_true_route_hides_nothing_and_is_shown_once(window):
    def green(pane):
        return reading.amount(window, LIGHT.success, window.board(pane)) > 0

    window.open(target=(7, 5), algorithm="manhattan", position="end")
    route, true_route = window.stage.runs[0].trace.route, window.stage.runs[0].truth.route
    assert green(0) and set(route[1:-1]) & set(true_route)
    for hop, pad in list(enumerate(route))[1:]:
        assert (window.colour_of(pad), reading.number_on(window, pad, range(9))) == (
            LIGHT.route,
            hop,
        )
    window.open(target=(7, 5), algorithm="manhattan", compare="astar", position="end")
    assert not green(0) and not green(1)
    window.open(target=(1, 0), margin=1, compare="layers", compare_margin=1, position="end")
    assert green(0) and not green(1)


def test_the_start_shows_its_number_and_its_square(window):
    for position in (0, 2, 12, "end"):
        window.open(target=(1, 0), prune="none", position=position, step="layer", chequered=True)
        assert reading.number_on(window, (0, 0), range(9)) == 0
        square = reading.around(window, (0, 0), 0.96)
        assert reading.amount(window, LIGHT.dark_square, square) > 0.3 * square.width**2


def test_the_view_holds_a_far_target_all_through_the_play(window):
    window.press("T")
    window.enter("150 150")
    for _ in range(10):
        window.frame(0.1)
    while not window.playback.at_end:
        assert window.shows((150, 150)) and window.shows((0, 0))
        window.frame(0.3)


def legend_words(window):
    status = window.app.layout.status
    return {text for text, _ in reading.texts_in(window, status)}


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("size", [(900, 600), (1280, 720)], ids=str)
def test_the_legend_has_every_colour_of_the_board_and_at_the_end_no_others(window, name, size):
    window.resize(size)
    window.choose("large")
    looks = [look for look in Look if look not in (Look.EMPTY, Look.COVERED, Look.LIT, Look.ROUTE)]
    for position in (0, 12, 70, "end"):
        window.open(target=(4, 3), algorithm=name, prune="box", blocked=[(2, 2)], position=position)
        status = window.canvas.rect(window.app.layout.status)
        for look in looks:
            colour = LIGHT.fills[look]
            on_board = reading.amount(window, colour, window.board()) > window.camera.cell**2 / 10
            in_legend = reading.amount(window, colour, status) > 25
            is_a_thin_line = name == "dfs" and look is Look.TRUE_ROUTE  # Its own has every stop.
            is_to_come = in_legend and (position != "end" or look >= Look.DONE)
            assert on_board == in_legend or is_a_thin_line or is_to_come, (position, look)


def test_a_route_is_counted_in_hops(window):
    window.aim(5, 3)
    side = [text for text, _ in reading.texts_in(window, window.app.layout.side)]
    assert f"{solve(5, 3).hops} hops" in side and not any(text.endswith(" pads") for text in side)


def offered(window, menu):
    columns = builder_of(menu)(window.session, window.commands)
    return [item.label for column in columns for item in column if not isinstance(item, str)]


def test_there_is_little_to_choose_from_at_first(window):
    assert len(window.canvas.hotspots) + len(window.canvas.covered) <= 27 * 2 / 3
    window.aim(7, 4)
    menus = [
        spot.name.removeprefix("menu-")
        for spot in window.canvas.hotspots
        if spot.command and spot.command.opens_menu
    ]
    items = sum(len(offered(window, menu)) for menu in menus)
    assert len(menus) == 7 and items <= 45
    keys = {command.keys[0] for command in window.commands.values() if command.keys}
    assert {key for key in keys if key.isalpha() and len(key) == 1} == set("CFKSTW")
    window.press("F1")
    assert sum(map(len, window.session.popups.dialog.groups.values())) == 10


def test_an_option_appears_where_it_applies(window):
    window.aim(7, 4)
    assert "Show h on every pad" not in offered(window, "view/more")
    assert "Margin" in offered(window, "search/pruning")
    window.click("menu-search", "search-astar", "menu-view", "menu-view/more")
    assert "Show h on every pad" in window.texts
    window.click("menu-search", "menu-search/pruning")
    assert "Quadrant" in window.texts and "Margin" not in window.texts


def test_in_present_the_question_is_the_largest_text(window):
    window.resize((1280, 720))
    window.click("menu-lessons", "course-core")
    window.press("F5")
    slides = [slide for lesson in core_of(course().values()) for slide in lesson.slides]
    for number, slide in enumerate(slides, 1):
        assert f"{number} of {len(slides)}" in window.text
        assert not any(word in window.text for word in ("Lesson ", "1 of 1 ", "P: "))
        tallest = max(
            (one for one in window.canvas.written if len(one.text) > 3),
            key=lambda one: one.pixels,
        )
        question = slide.text[: slide.text.index("?")].rpartition(". ")[2]
        assert question[:25] in tallest.text, slide.title
        window.session.activity._turn(1)
        window.send(pygame.WINDOWEXPOSED)


def test_a_learner_finds_the_set_only_under_topic(window):
    window.click("practice")
    seed = window.session.activity.seed
    assert "Set " not in window.text
    window.click("menu-topics")
    assert f"Topics, for question set {seed}" in window.texts
