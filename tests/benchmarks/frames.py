"""Whole frames at 1920×1080, through the real loop: input, recording, drawing and presenting."""

from math import cos, inf, sin
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from solver.board import MOST_BLOCKED, Board
from solver.method import Method
from solver.searches import CORRECT
from tests.benchmarks.measure import FRAME, at_most, faster, seconds, shown, side_by_side
from tests.driver import Driver
from visualizer.files.scene_writer import save_scene
from visualizer.scene import THE_END, Scene, Show

CLASSIC = [(7, 4), (25, -18), (60, 40), (300, 0), (-150, 150)]


def load(window, target, **options):
    window.stage.load(Scene(target, position=THE_END, **options))
    window.stage.work(inf)
    window.stage.camera_controller.follow(fits_whole=True)
    window.settle()


def redraw(window):
    window.post(pygame.WINDOWEXPOSED)
    window.frame(0)


def playing_frame(window, fraction=0.7):
    """A frame that moves on by a pad, so that no moment is drawn twice."""
    window.playback.go_to_fraction(fraction)
    redraw(window)

    def frame():
        window.playback.go_to((window.playback.position + 9) % window.playback.timeline.last)
        redraw(window)

    return frame


def typical(action, rounds=60):
    return median(seconds(action) for _ in range(rounds))


def budget(measure, times, share, longest=inf):
    inside = sum(time <= FRAME for time in times) / len(times)
    limits = [f"{share:.0%} inside"] * bool(share) + [f"none over {longest * 1e3:.0f} ms"] * (
        longest < inf
    )
    target = ", ".join(limits)
    measured = f"median {shown(median(times))}, worst {shown(max(times))}"
    return (
        measure,
        measured,
        "16.7 ms",
        f"{inside:.1%} of {len(times):,} inside",
        target,
        inside >= share and max(times) <= longest,
    )


def rectangles_row(window):
    load(window, (300, 0), method=Method(prune="none"))
    marks, camera, surface = window.stage.runs[0].trace.marks, window.camera, window.canvas.surface
    frame = playing_frame(window, 0.99)
    pads = list(zip(marks.x, marks.y, strict=True))[: window.stage.explainers[0].moment.marked]
    (left, top), cell = camera.pixel(0, 0), camera.cell

    def one_rectangle_a_pad():
        for x, y in pads:
            pygame.draw.rect(
                surface, (90, 140, 220), (left + x * cell, top - y * cell, cell + 1, cell + 1)
            )

    ours, theirs = side_by_side(frame, one_rectangle_a_pad, rounds=11)
    return faster("Whole frame, unpruned (300, 0)", ours, "one `draw.rect` a pad", theirs, 20)


def size_row(window):
    times = []
    for target in ((1000, 1000), (5, 5)):
        load(window, target)
        times.append(typical(playing_frame(window)))
    return at_most("Frame at (1000, 1000)", times[0], "frame at (5, 5)", times[1], 2)


def jump_times(window, search):
    target = (40, 40) if search.near_only else (-150, -150)
    load(window, target, method=Method(search.name))
    random, ordinary = Random(1), typical(playing_frame(window, 0.5))

    def jump():
        window.playback.go_to(random.randrange(window.playback.timeline.last))
        redraw(window)

    return typical(jump), ordinary


def play(window, scene):
    window.stage.load(scene)
    times = []
    while window.playback.is_playing or window.stage.flight is not None:
        canvas, time = window.canvas, seconds(window.frame)
        if window.canvas is not canvas:  # Frames that draw nothing would flatter the figure.
            times.append(time)
    return times


def dragging(window, pixels, button=1):
    window.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
    times = []
    for pixel in pixels:
        window.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        times.append(seconds(window.frame))
    window.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)
    window.frame()
    return times


def circle(window, radius=200, frames=150):
    x, y = window.board().center
    return [(x + int(radius * cos(n / 25)), y + int(radius * sin(n / 25))) for n in range(frames)]


def view_frames(window, show):
    """Playing, with one of the views on."""
    window.session.projector.present(show == "present")
    times = [time for target in CLASSIC[::2] for time in play(window, Scene(target).showing(show))]
    window.session.projector.present(False)
    return times


def tree_row(window):
    load(window, (1000, 1000))
    frame = playing_frame(window)

    def other_panel():
        window.stage.toggle(Show.TREE)
        frame()

    tree, frontier = side_by_side(other_panel, other_panel, rounds=100)
    return at_most("Frame at (1000, 1000), with the tree", tree, "with the frontier", frontier, 3)


def classic_frames(window):
    times = []
    for target in CLASSIC:
        times += play(window, Scene(target))
        bar = window.control("timeline")
        times += dragging(window, [(x, bar.centery) for x in range(bar.left + 5, bar.right, 6)])
        times += dragging(window, circle(window), button=3)
    return times


def recording_frames(window):
    times = []
    for target, method in (((300, 0), Method(prune="none")), ((-150, -150), Method("sweeps"))):
        window.stage.load(Scene(target, method=method, position=THE_END))
        while window.playback.is_waiting:
            times.append(seconds(window.frame))
    return times


def painting_frames(window, tool):
    times = []
    for target in ((7, 4), (40, 25), (150, 150)):
        load(window, target, board=Board())
        window.choose(tool)
        times += dragging(window, circle(window, frames=200))
        window.choose(tool)
    return times


def many_walls_frames(window, count):
    """Opening a file with so many walls, and then erasing and painting some."""
    side = range(-round(0.9 * count**0.5), round(0.9 * count**0.5))  # Three in ten are walls.
    every = [(x, y) for x in side for y in side if abs(x) + abs(y) > 9 and (x, y) != (60, 40)]
    walls = frozenset(Random(1).sample(every, count))
    with TemporaryDirectory() as folder:
        path = Path(folder, "walls.toml")
        save_scene(path, Scene((60, 40), board=Board(blocked=walls), position=THE_END))
        window.stage.load(Scene())  # Or it would ask about the paint on show.
        window.post(pygame.DROPFILE, file=str(path))
        times = [seconds(window.frame)]
        while window.session.is_busy:
            times.append(seconds(window.frame))
    assert window.stage.scene.board.blocked == walls
    window.settle()
    window.press("W")
    wall = next(pad for pad in walls if window.shows(pad))
    times += dragging(window, [window.pixel_of(wall), *circle(window, frames=100)])
    times += dragging(window, circle(window, frames=100))
    window.press("W")
    return times


def all_routes_frames(window):
    times = []
    for target in ((7, 0), (31, 6), (299, 0), (170, 129)):
        load(window, target)
        window.commands["all-routes"].run()
        while not (window.stage.shortest and window.stage.shortest.is_counted):
            times.append(seconds(window.frame))
        times += dragging(window, circle(window), button=3)
    return times


def rows():
    window = Driver((1920, 1080))
    window.wait_until(lambda: window.canvas.surface.get_size() == (1920, 1080))
    window.send(pygame.WINDOWLEAVE)
    yield rectangles_row(window)
    yield size_row(window)
    yield tree_row(window)
    jumps = [jump_times(window, search) for search in CORRECT if not search.may_run_forever]
    jump, ordinary = max(jumps, key=lambda pair: pair[0] / pair[1])
    yield at_most("Random jump, in the worst of seven searches", jump, "a step", ordinary, 2)
    moving = [time for target in CLASSIC for time in play(window, Scene(target))]
    yield budget("Playing, on the grid", moving, 0.99)
    yield budget("Playing, scrubbing and panning", classic_frames(window), 0.95)
    for show in (Show.TREE, Show.CODE, Show.GROWTH, Show.LINKS, "present"):
        yield budget(f"Playing, with `{show}` on", view_frames(window, show), 0.95)
    yield budget("While recording", recording_frames(window), 0.99, 0.05)
    compared = [Scene(target, rival=Method("bidirectional")) for target in ((9, 4), (150, 150))]
    yield budget(
        "In Compare", [time for scene in compared for time in play(window, scene)], 0.99, 0.05
    )
    yield budget("While painting walls", painting_frames(window, "walls"), 0.99, 0.05)
    yield budget("While painting storms", painting_frames(window, "storms"), 0.99, 0.05)
    for count, longest in ((2_500, 0.05), (MOST_BLOCKED, 1)):
        times = many_walls_frames(window, count)
        yield budget(f"Opening and painting {count:,} walls", times, 0, longest)
    yield budget("With all routes shown", all_routes_frames(window), 0.99, 0.05)
    window.close()
