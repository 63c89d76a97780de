"""Makes an ordinary maze: corridors on the plain grid, with more than one way through."""

from itertools import product
from random import Random

from solver.board import LEAPERS, Board, Pad, Problem
from solver.truth import reference_search

# Pads with two even coordinates are rooms. Each pad between two rooms is a door or a wall.
WIDTH = 17
HEIGHT = 9
SPARE_DOORS = 7  # With none there would be only one route, and every search would find it.


def new_maze(random: Random) -> Problem:
    """A maze to be crossed from its bottom left corner to its top right, by a winding route."""
    straight_there = (WIDTH - 1) + (HEIGHT - 1)
    while True:
        maze = _any_maze(random)
        route = reference_search(maze).finish().route
        if route and len(route) - 1 > straight_there:
            return maze


def _any_maze(random: Random) -> Problem:
    """Corridors that reach every room, and a few more doors between them."""
    pads = set(product(range(WIDTH), range(HEIGHT)))
    walls = pads - _corridors(pads, random)
    shut_doors = sorted((x, y) for x, y in walls if (x + y) % 2 == 1)
    walls -= set(random.sample(shut_doors, SPARE_DOORS))
    board = Board(leaper=LEAPERS["grid"], size=(WIDTH, HEIGHT), blocked=frozenset(walls))
    return Problem(target=(WIDTH - 1, HEIGHT - 1), board=board)


def _corridors(pads: set[Pad], random: Random) -> set[Pad]:
    """The rooms, and the doors by which a depth-first search first enters each."""
    corridors = {(0, 0)}
    stack = [(0, 0)]
    while stack:
        x, y = stack[-1]
        neighbours = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        new_rooms = [room for room in neighbours if room in pads and room not in corridors]
        if not new_rooms:
            stack.pop()
            continue
        room_x, room_y = random.choice(new_rooms)
        door = (x + room_x) // 2, (y + room_y) // 2
        corridors |= {door, (room_x, room_y)}
        stack.append((room_x, room_y))
    return corridors
