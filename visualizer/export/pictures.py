"""PNG and GIF, drawn by the same code as the window, without its controls."""

from pathlib import Path
from typing import BinaryIO, NamedTuple

from visualizer import ui  # noqa: F401 (hides pygame's greeting, so it comes first)
from visualizer.replay.stage.snapshots import still_copy_of

# isort: split
import pygame
from PIL import Image

from solver.board import Pad
from visualizer.controls.dialogs import Task
from visualizer.export.gif import GifWriter
from visualizer.export.offscreen import Offscreen
from visualizer.files.outputs import output
from visualizer.files.settings import Settings
from visualizer.replay.stage.stage import Stage
from visualizer.replay.stage.timeline import Timeline
from visualizer.scene import Unit
from visualizer.teaching.activities.base import Exploring
from visualizer.ui import screen
from visualizer.ui.kit.theme import Colour
from visualizer.ui.layout import Mode

MOST_FRAMES = 150
SLOW_FRAMES = 11  # The first expansion, a hop at a time.
WALK_FRAMES = 7  # At most, for the walk back.
LONG_SEARCH = 2_000  # Pads. A search of so many has no slow start.
SLOW_MS = 450
FAST_MS = 90
LAST_MS = 3_500
SEARCH_MS = 6_000  # What the frames between the slow start and the walk back aim to take in all.
RECORDING_SHARE = 0.2  # Of the progress bar. Drawing the frames fills the rest.


class GifFrame(NamedTuple):
    """What one frame of a GIF shows, and for how long."""

    position: int
    unit: Unit
    milliseconds: int


def export(stage: Stage, settings: Settings, path: Path, size: Pad, is_bare: bool) -> Task:
    """Write a PNG or a GIF of the stage, yielding the share that is done.

    If it fails or is closed, it leaves no file.
    """
    canvas = screen.canvas_for(pygame.Surface(size, depth=32), settings)
    mode = Mode.BARE if is_bare else Mode.EXPORT
    offscreen = Offscreen(Exploring(still_copy_of(stage)), canvas, mode)
    with output(path) as file:
        if path.suffix.lower() == ".png":
            yield from _record(offscreen)
            _write_png(offscreen.picture(), file)
        else:
            offscreen.stage.playback.go_to_end()
            yield from _record(offscreen)
            yield from _write_gif(offscreen, list(canvas.theme.fills.values()), file)


def _record(offscreen: Offscreen) -> Task:
    """Record the search up to the playhead, as the first part of the progress bar."""
    for share in offscreen.record():
        yield RECORDING_SHARE * share


def _write_gif(offscreen: Offscreen, colours: list[Colour], file: BinaryIO) -> Task:
    """Write the whole of a recorded search, in a palette that holds `colours` exactly."""
    # In one view, frames differ little, and the file is small.
    offscreen.stage.director.hold_all_along(offscreen.stage.pictures())
    timeline = offscreen.stage.playback.timeline
    assert timeline
    frames = _gif_frames(timeline)
    middle_and_last = (frames[len(frames) // 2], frames[-1])
    samples = [offscreen.picture_at(frame.position, frame.unit).copy() for frame in middle_and_last]
    writer = GifWriter(file, samples, wanted=colours)
    for done, frame in enumerate(frames):
        yield RECORDING_SHARE + (1 - RECORDING_SHARE) * done / len(frames)
        writer.add(offscreen.picture_at(frame.position, frame.unit), frame.milliseconds)
    writer.finish()


def _write_png(picture: pygame.Surface, file: BinaryIO) -> None:
    image = Image.frombytes("RGB", picture.get_size(), pygame.image.tobytes(picture, "RGB"))
    image.save(file, "png")


def _gif_frames(timeline: Timeline) -> list[GifFrame]:
    """The frames of a GIF: hop by hop at first, then faster, and at last the walk back."""
    pads = timeline.stops(Unit.PAD)
    is_long = pads.last_until(timeline.search_last) >= LONG_SEARCH
    slow = 1 if is_long else min(SLOW_FRAMES, timeline.search_last)
    opening = [_slow_frame(position) for position in range(slow)]
    ending = _walk_back_frames(timeline)
    room = MOST_FRAMES - len(opening) - len(ending)
    return opening + _fast_frames(timeline, after=slow - 1, room=room) + ending


def _slow_frame(position: int) -> GifFrame:
    return GifFrame(position=position, unit=Unit.HOP, milliseconds=SLOW_MS)


def _fast_frames(timeline: Timeline, after: int, room: int) -> list[GifFrame]:
    """At most `room` frames, for the part of the search that follows the position `after`."""
    pads = timeline.stops(Unit.PAD)
    first = pads.last_until(after) + 1
    pads_left = pads.last_until(timeline.search_last) - first
    count = min(pads_left, room)
    skipped = pads_left - count
    unit = Unit.PAD if pads_left <= 2 * room else Unit.LAYER
    frames = []
    for number in range(count):
        # Layers grow as the search does, so a square law moves the front at an even speed.
        stop = first + number + skipped * number**2 // count**2
        milliseconds = max(FAST_MS, min(SEARCH_MS // count, SLOW_MS))
        frames.append(GifFrame(position=pads.at(stop), unit=unit, milliseconds=milliseconds))
    return frames


def _walk_back_frames(timeline: Timeline) -> list[GifFrame]:
    """A few evenly spaced frames of the walk back, and a long one of the whole route."""
    links_a_frame = timeline.links // WALK_FRAMES + 1
    from_the_end = range(timeline.last - 1, timeline.search_last - 1, -links_a_frame)
    frames = [_slow_frame(position) for position in reversed(from_the_end)]
    frames.append(GifFrame(position=timeline.last, unit=Unit.HOP, milliseconds=LAST_MS))
    return frames
