"""Every arrow points the way that its words say, read from the pixels."""

from itertools import pairwise

import numpy as np
import pygame
import pytest

from solver import solve
from solver.board import Board
from tests import replay
from visualizer.ui.themes import LIGHT

MOMENTS = replay.replay("layers", (4, 2), Board())[0]


def points_from(window, start, end, colour, clear=0.42):
    """Whether the head on the line between two pads tapers toward `end`.

    It looks no nearer to either pad than `clear` cells.
    """
    pixels = pygame.surfarray.array3d(window.canvas.surface).astype(int)
    xs, ys = (np.abs(pixels - colour).sum(axis=2) < 60).nonzero()
    (x, y), (to_x, to_y) = window.pixel_of(start), window.pixel_of(end)
    length, cell = np.hypot(to_x - x, to_y - y), window.camera.cell
    along = ((xs - x) * (to_x - x) + (ys - y) * (to_y - y)) / length
    aside = np.abs((xs - x) * (to_y - y) - (ys - y) * (to_x - x)) / length
    is_on_line = (along > clear * cell) & (along < length - clear * cell) & (aside < 0.25 * cell)
    along, aside = along[is_on_line], aside[is_on_line]
    # A head is widest at its base, so what lies far aside of the shaft lies behind what lies near.
    shaft, widest = 1.2 * np.percentile(aside, 60), aside.max()
    assert widest > 1.5 * shaft, "There is no head."
    wings = along[aside > (shaft + 2 * widest) / 3]
    return wings.mean() < along[aside > (2 * shaft + widest) / 3].mean()


@pytest.fixture
def large(window):
    window.resize((2400, 1500))
    return window


def show(window, **keys):
    window.open(target=(4, 2), view=(-1.5, 4.5, -1.5, 2.5), **keys)


def test_a_hop_points_from_the_pad_being_expanded(large):
    show(large, position=4)
    now = MOMENTS[4]
    assert points_from(large, now.current, now.pad, LIGHT.ink)
    assert not points_from(large, now.pad, now.current, LIGHT.ink)


def test_a_link_points_to_the_parent(large):
    step = max(step for step, now in enumerate(MOMENTS) if now.round == 0)
    show(large, position=step, step="layer", links=True)
    for pad in ((1, 2), (2, 1), (2, -1)):
        assert points_from(large, pad, MOMENTS[step].parent[pad], LIGHT.new_link)


def test_the_pointers_way_back_points_to_the_start(large):
    large.open(target=(9, 9), view=(-0.5, 5.5, 0.5, 5.5), position=120, step="layer")
    large.move(large.pixel_of((4, 5)))
    assert points_from(large, (2, 4), (1, 2), LIGHT.ink)


def test_the_walk_back_points_to_the_start(large):
    show(large, walk_back=2)
    for parent, pad in pairwise(solve(4, 2).route):
        assert points_from(large, pad, parent, LIGHT.route, clear=0.65)


def test_from_both_ends_it_points_from_the_meeting_to_each_end(large):
    show(large, algorithm="bidirectional", walk_back=2)
    start, meeting, target = solve(4, 2, algorithm="bidirectional").route
    assert all(points_from(large, meeting, end, LIGHT.route, clear=0.65) for end in (start, target))
