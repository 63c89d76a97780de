"""PNG and GIF, drawn by the same code as the window, without its controls."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from visualizer import ui  # noqa: F401 (hides pygame's greeting, so it comes first)

# isort: split
import pygame
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from solver.board import Pad
from visualizer.controls.dialogs import Task
from visualizer.export.gif import GifWriter
from visualizer.export.offscreen import Offscreen
from visualizer.export.signature import SIGNATURE
from visualizer.files.disk import atomic
from visualizer.files.settings import Settings
from visualizer.model.activities.exploring import Exploring
from visualizer.model.stage.playback import Playback
from visualizer.model.stage.stage import Stage
from visualizer.scene import Unit
from visualizer.ui import screen
from visualizer.ui.layout import Mode

MOST_FRAMES = 150
SLOW_FRAMES = 11  # The first expansion, a hop at a time.
WALK_FRAMES = 7
SLOW_MS, FAST_MS, LAST_MS = 450, 90, 3_500


def export(stage: Stage, settings: Settings, path: Path, size: Pad, is_bare: bool) -> Task:
    """Yields how far it has come. If it fails or is closed, it leaves no file."""
    canvas = screen.canvas_for(pygame.Surface(size, depth=32), settings)
    offscreen = Offscreen(
        Exploring(stage.still_copy()), canvas, Mode.BARE if is_bare else Mode.EXPORT
    )
    with atomic(path) as file:
        if path.suffix.lower() == ".png":
            yield from (0.2 * share for share in offscreen.record())
            _write_png(offscreen.picture(), file)
            return
        offscreen.stage.playback.go_to_end()
        yield from (0.2 * share for share in offscreen.record())
        offscreen.stage.fit_all_along()  # Frames then differ little, and the file is small.
        moments = list(_moments(offscreen.stage.playback))
        samples = [offscreen.picture_at(*moments[n][:2]).copy() for n in (len(moments) // 2, -1)]
        writer = GifWriter(file, samples, list(canvas.theme.fills.values()))
        for number, (position, unit, milliseconds) in enumerate(moments):
            yield 0.2 + 0.8 * number / len(moments)
            writer.add(offscreen.picture_at(position, unit), milliseconds)
        writer.finish()


def _write_png(picture: pygame.Surface, file: BinaryIO) -> None:
    notes = PngInfo()
    notes.add_text("Comment", SIGNATURE)
    image = Image.frombytes("RGB", picture.get_size(), pygame.image.tobytes(picture, "RGB"))
    image.save(file, "png", pnginfo=notes)


def _moments(playback: Playback) -> Iterator[tuple[int, Unit, int]]:
    """The position, step size and duration of each frame: hop by hop at first, then faster."""
    timeline = playback.timeline
    assert timeline
    last, pads = timeline.search_last, timeline.stops(Unit.PAD)
    searched = pads.last_until(last)  # The stops before the walk back.
    walk = range(timeline.last - 1, last - 1, -(timeline.links // WALK_FRAMES + 1))[::-1]
    slow = min(SLOW_FRAMES, last) if searched < 2_000 else 1
    yield from ((position, Unit.HOP, SLOW_MS) for position in range(slow))
    first, room = pads.last_until(slow - 1) + 1, MOST_FRAMES - slow - len(walk) - 1
    left = searched - first
    frames = min(left, room)
    for number in range(frames):
        # Layers grow as the search does, so a square law moves the front at an even speed.
        stop = first + number + (left - frames) * number**2 // frames**2
        unit = Unit.PAD if left <= 2 * room else Unit.LAYER
        yield pads.at(stop), unit, max(FAST_MS, min(6_000 // frames, SLOW_MS))
    yield from ((position, Unit.HOP, SLOW_MS) for position in walk)
    yield timeline.last, Unit.HOP, LAST_MS
