"""The search moves, what is drawn in motion is true, and nothing else moves."""

from itertools import groupby, pairwise
from math import dist

import pygame
import pytest
from PIL import Image, ImageCms

from solver import min_knight_moves
from solver.searches import SEARCHES
from tests import graphs, reading, truth
from tests.driver import Driver
from visualizer.replay.looks import Look
from visualizer.ui.themes import LIGHT

AMBER = LIGHT.fills[Look.NEXT]
STAR = [["A", "B"], ["A", "C"], ["B", "D"], ["C", "E"]]


def board_pixels(window):
    return pygame.image.tobytes(window.canvas.surface.subsurface(window.board()), "RGB")


def frames_of_play(window, seconds=1 / 20):
    while window.playback.is_playing:
        window.frame(seconds)
        yield


def middle_of(window, colour, rect):
    """The middle of all the pixels of a colour within `rect`."""
    mask = pygame.mask.from_threshold(
        window.canvas.surface.subsurface(rect), colour, (2, 2, 2, 255)
    )
    assert mask.count()
    x, y = mask.centroid()
    return rect.x + x, rect.y + y


@pytest.mark.parametrize("target", [(5, 2), (50, 20)], ids=str)
def test_the_board_changes_in_most_frames_of_play(window, target):
    window.aim(*target, finish=False)
    window.press("Space")
    pictures = [hash(board_pixels(window)) for _ in frames_of_play(window, 1 / 15)]
    assert sum(one != other for one, other in pairwise(pictures)) > 0.75 * len(pictures)


@pytest.mark.parametrize(
    ("target", "most"),
    [((1, 0), 10), ((2, 2), 10), ((7, 4), 10), ((-9, 9), 10), ((12, 12), 13), ((25, -18), 13), ((150, 150), 13)],
    ids=str,
)  # fmt: skip
def test_the_route_is_complete_in_time_and_the_layers_take_turns_evenly(window, target, most):
    window.aim(*target, finish=False)
    window.press("Space")
    layers = []
    while window.playback.is_playing:
        window.stage.tick(0.01)
        layers.append(window.stage.explainers[0].moment.round_number)
    assert 4 < len(layers) / 100 <= most
    lengths = {layer: len(list(ticks)) for layer, ticks in groupby(layers)}
    assert list(lengths) == list(range(min_knight_moves(*target)))
    inner = list(lengths.values())[1:-1]
    assert max(inner) <= 1.3 * min(inner) + 1


def test_a_new_pad_travels_from_its_parent_and_a_step_back_reverses_it(window):
    window.open(target=(5, 3), position=2)
    at_rest = board_pixels(window)
    window.post_key("Right")
    window.frame(0)
    assert window.playback.position == 3 and "hop to (1, 2)" in window.text  # With no delay.
    start, landing = window.pixel_of((0, 0)), window.pixel_of((1, 2))
    outward, gaps = [], []
    for _ in range(3):
        window.frame(1 / 16)
        outward.append(board_pixels(window))
        place = middle_of(window, AMBER, window.board())
        assert dist(start, place) + dist(place, landing) < dist(start, landing) + 3
        gaps.append(dist(place, landing))
    assert gaps == sorted(gaps, reverse=True) and gaps[0] > window.camera.cell
    window.frame(1 / 16)
    assert window.colour_of((1, 2)) == AMBER
    window.post_key("Left")
    for picture in [*reversed(outward), at_rest]:
        window.frame(1 / 16)
        assert board_pixels(window) == picture


@pytest.mark.parametrize("name", SEARCHES)
def test_every_search_moves_and_then_rests_as_its_stored_position_opens(window, name):
    window.open(target=(5, 4), algorithm=name, prune="box", step="pad", position=12)
    window.post_key("Right")
    window.frame(0.1)
    moving = board_pixels(window)
    window.frame(0.2)
    window.settle()
    rested = board_pixels(window)
    window.open(
        target=(5, 4), algorithm=name, prune="box", step="pad", position=window.playback.position
    )
    assert moving != rested == board_pixels(window)


def test_no_press_is_lost_while_a_step_is_moving(window):
    window.open(target=(5, 3), position=2)
    for key in ["Right"] * 5 + ["Left"] * 2:
        window.post_key(key)
        window.frame(1 / 60)
    assert window.playback.position == 5


def test_a_pause_lets_the_hops_in_flight_land_and_then_nothing_is_drawn(window):
    window.click_pad((5, 3))
    window.frame(3.3)
    assert window.stage.moving_pictures()[0].transition
    window.post_key("Space")
    for _ in range(20):
        window.frame()
    hops = truth.distances(depth=3)
    shown = [pad for pad in hops if hops[pad] == 2 and window.colour_of(pad) == AMBER]
    assert len(shown) == window.counter("reached") - 9
    window.settle()
    canvas = window.canvas
    for _ in range(10):
        window.frame()
    assert window.canvas is canvas


def test_dragging_the_timeline_holds_a_hop_in_flight_until_it_is_let_go(window):
    window.open(target=(5, 3), position=0)
    bar = window.control("timeline")
    window.send(pygame.MOUSEBUTTONDOWN, pos=(bar.x + 60, bar.centery), button=1)
    window.frame(1)
    assert window.stage.moving_pictures()[0].transition
    window.send(pygame.MOUSEBUTTONUP, pos=(bar.x + 60, bar.centery), button=1)
    assert window.stage.moving_pictures()[0].transition is None


def test_reduced_motion_is_remembered_and_shows_only_whole_steps(window):
    window.click("menu-view", "reduce-motion")
    window.close()
    window = Driver()
    window.open(target=(5, 3), position=2)
    window.post_key("Right")
    window.frame(0.01)
    assert window.colour_of((1, 2)) == AMBER
    window.press("End")
    assert window.stage.flight is None
    window.close()


def test_the_front_of_the_queue_slides_out_and_the_rest_close_up(window):
    graphs.show(window, STAR, start="A", target="E", algorithm="queue", position=5)
    row = window.app.layout.panes[0].row

    def places():
        return {text: rect.center for text, rect in reading.texts_in(window, row) if text in "BC"}

    before = places()
    window.post_key("Right")
    window.frame(0.1)
    during = places()
    window.frame(0.2)
    assert during["B"][0] < before["B"][0] < during["C"][0] < before["C"][0]
    assert places() == {"C": before["B"]} and during["C"][1] == before["C"][1]


def test_a_small_graph_plays_at_an_even_pace(window):
    graphs.show(window, STAR, start="A", target="E", algorithm="queue")
    positions = []
    while window.playback.is_playing:
        window.stage.tick(0.05)
        positions.append(window.playback.position)
    lengths = [len(list(ticks)) for _, ticks in groupby(positions)][1:-1]
    assert len(lengths) > 10 and min(lengths) >= 17 and max(lengths) <= 19


def test_the_route_draws_itself_back_from_the_target(window):
    window.aim(7, 4, finish=False)
    window.press("Space")
    with window.unwatched():
        window.wait_until(lambda: window.playback.walked is not None, seconds=0.05)
    board = window.canvas.surface.subsurface(window.board())
    amounts = [
        pygame.mask.from_threshold(board, LIGHT.route, (12, 12, 12, 255)).count()
        for _ in frames_of_play(window, 0.1)
    ]
    growing = amounts[3:-2]
    assert (
        len(growing) > 8 and sum(one < other for one, other in pairwise(growing)) > len(growing) - 3
    )


@pytest.mark.parametrize("switches", [[], ["dark"]], ids=["light", "dark"])
def test_each_of_eight_layers_has_a_shade_of_its_own(window, switches):
    window.choose(*switches)
    window.aim(16, 0)
    route, hops = window.stage.runs[0].trace.route, truth.distances(depth=7)
    pads = {
        hops[pad]: pad
        for pad in hops
        if pad[1] < -1
        and pad[0] > 0
        and window.stage.explainers[0].moment.mark_at(pad)
        and pad not in route
    }
    pads[1] = (1, -2)
    swatch = Image.new("RGB", (7, 1))
    swatch.putdata([window.colour_of(pads[layer]) for layer in range(1, 8)])
    lab = ImageCms.profileToProfile(
        swatch, ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), outputMode="LAB"
    )
    colours = [(light / 2.55, a, b) for light, a, b in (lab.getpixel((x, 0)) for x in range(7))]
    assert min(dist(*pair) for pair in pairwise(colours)) >= 10  # CIE 1976. 2.3 is just noticeable.


@pytest.mark.parametrize("target", [(5, 3), (-4, -2), (1, 0)], ids=str)
def test_the_view_the_clicked_pad_and_the_legend_keep_still(window, target):
    clicked_at = window.pixel_of(target)
    window.click_pad(target)
    views, legends = set(), set()
    for _ in frames_of_play(window, 0.2):
        views.add(window.camera.region)
        status = reading.texts_in(window, window.app.layout.status)
        middle = window.canvas.surface.get_width() / 3
        legends.add(tuple((text, rect.x) for text, rect in status if rect.x > middle))
    assert len(views) == 1 and len(legends) == 2  # One while it searches, and one once it ends.
    assert dist(clicked_at, window.pixel_of(target)) < window.camera.cell


def test_tabs_and_buttons_keep_their_places(window):
    window.aim(5, 3, finish=False)
    names = ["tab-1", "tab-2", "tab-3", "compare", "menu-board", "play"]
    places = [window.control(name) for name in names]
    for tab in ("tab-1", "tab-2", "tab-3", "tab-0"):
        window.click(tab)
        assert [window.control(name) for name in names] == places
    window.click("compare")
    assert [window.control(name) for name in names[3:]] == places[3:]


def test_the_box_is_switched_off_and_on_by_one_button(window):
    window.aim(5, 3)
    place, boxed = window.control("box"), window.counter("reached")
    window.click("box")
    assert window.counter("reached") > boxed and "Bounding box: off" in window.texts
    assert window.control("box") == place
    window.click("box")
    assert window.counter("reached") == boxed


def test_a_welcome_example_spreads_with_no_box(window):
    window.click("example-open")
    window.press("End")
    window.settle()
    assert all(
        window.stage.explainers[0].moment.mark_at(pad) for pad in [(-40, 0), (0, -40), (0, 40)]
    )


@pytest.mark.parametrize(
    ("keys", "bars"),
    [({"target": (1, -2)}, ["1", "4+"]), ({"target": (5, 3)}, ["1", "8", "26*"]), ({"target": (5, 3), "prune": "none"}, ["1", "8", "32", "68"])],
)  # fmt: skip
def test_the_chart_says_which_layers_are_clipped_or_unfinished(window, keys, bars):
    window.open(**keys, position="end")
    assert set(bars) <= set(window.texts) and "+ This layer is not finished." in window.texts
    assert ("cuts off part" in window.text) == ("26*" in bars)


def test_time_and_memory_are_counted_in_the_growth_tab_alone(window):
    window.aim(5, 3)
    assert "hops tried" not in window.texts
    window.choose("growth")
    window.settle()
    assert {"292", "hops tried", "50", "largest frontier"} <= set(window.texts)
