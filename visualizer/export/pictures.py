"""PNG, GIF and PDF, drawn by the same code as the window, without its controls."""

from copy import copy
from pathlib import Path
from typing import BinaryIO

import pygame

from solver.board import Pad
from visualizer.controls.dialogs import Task
from visualizer.export.gif import GifWriter
from visualizer.export.offscreen import Offscreen, as_image
from visualizer.files.outputs import output
from visualizer.files.settings import Settings
from visualizer.replay.stage.playback import Playback
from visualizer.replay.stage.stage import Stage, still_copy_of
from visualizer.session.activity import Exploring
from visualizer.ui import screen
from visualizer.ui.kit.colours import Colour
from visualizer.ui.layout import Mode

FRAME_MS = 50
LAST_MS = 2_500
LONGEST_SECONDS = 15  # A search that would play for longer is played faster.
RECORDING_SHARE = 0.2  # Recording's share of the progress bar. Drawing the frames is the rest.


class ExportedSearch(Exploring):
    is_in_a_window = False


def export(stage: Stage, settings: Settings, path: Path, size: Pad, is_bare: bool) -> Task:
    """Write a PNG, a GIF or a PDF of the stage, yielding the share that is done.

    If it fails or is closed, it leaves no file.
    """
    canvas = screen.canvas_for(pygame.Surface(size, depth=32), settings)
    mode = Mode.BARE if is_bare else Mode.EXPORT
    offscreen = Offscreen(ExportedSearch(still_copy_of(stage)), canvas, mode)
    with output(path) as file:
        if path.suffix.lower() == ".png":
            yield from _record(offscreen)
            as_image(offscreen.picture()).save(file, "png")
        elif path.suffix.lower() == ".pdf":
            from visualizer.export.steps import write_steps  # Only this needs fpdf2.

            yield from write_steps(offscreen, file)
        else:
            offscreen.stage.playback.go_to_end()
            yield from _record(offscreen)
            yield from _write_gif(offscreen, list(canvas.theme.fills.values()), file)


def _record(offscreen: Offscreen) -> Task:
    """Record the search up to the playhead, as the first part of the progress bar."""
    for share in offscreen.record():
        yield RECORDING_SHARE * share


def _write_gif(offscreen: Offscreen, colours: list[Colour], file: BinaryIO) -> Task:
    stage = offscreen.stage
    # With a still camera, frames differ little, and so the file is small.
    stage.camera_controller.hold_all_along(stage.pictures())
    last_picture = offscreen.picture().copy()
    stage.playback.set_speed(1)
    stage.playback.set_pace(stage.playback.unit, plays_by_step=stage.geometry.is_small_graph)
    stage.playback.play()
    frames = _frames_to_the_end(copy(stage.playback), stage.can_see_hops)
    speed = max(frames * FRAME_MS / 1000 / LONGEST_SECONDS, 1)
    stage.playback.set_speed(speed)
    stage.tick(frames * FRAME_MS / 2000 / speed)
    writer = GifWriter(file, [offscreen.picture(), last_picture], wanted=colours)
    stage.playback.go_to(0)
    stage.playback.play()
    done = 0
    while stage.playback.is_playing or stage.flight:
        yield RECORDING_SHARE + (1 - RECORDING_SHARE) * min(done * speed / frames, 1)
        writer.add(offscreen.picture(), FRAME_MS)
        stage.tick(FRAME_MS / 1000)
        done += 1
    writer.add(last_picture, LAST_MS)
    writer.finish()


def _frames_to_the_end(playback: Playback, can_see_hops: bool) -> int:
    frames = 0
    while playback.is_playing:
        playback.tick(FRAME_MS / 1000, can_see_hops)
        frames += 1
    return frames
