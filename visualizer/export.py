"""PNG and GIF, drawn by the same code as the window, without its controls."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import BinaryIO

from visualizer import ui  # noqa: F401 (hides pygame's greeting, so it comes first)

# isort: split
import pygame
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from visualizer.gif import SIGNATURE, GifWriter
from visualizer.model.activity import Activity
from visualizer.model.disk import atomic
from visualizer.model.framing import frame
from visualizer.model.playback import Playback
from visualizer.model.scene import Unit
from visualizer.model.session import Session
from visualizer.ui import screen
from visualizer.ui.layout import Layout

DEFAULT_SIZE = (1280, 800)
MOST_FRAMES = 150
SLOW_FRAMES = 11  # The first expansion, a hop at a time.
SLOW_MS, FAST_MS, LAST_MS = 450, 90, 3_500
SLICE = 0.005

Task = Generator[float, None, None]


def export(session: Session, path: Path, size: tuple[int, int] = DEFAULT_SIZE) -> Task:
    """Yields how far it has come. If it fails or is closed, it leaves no file."""
    studio = Studio(session, size)
    with atomic(path) as file:
        if path.suffix.lower() == ".png":
            yield from studio.record()
            _write_png(studio.picture(), file)
            return
        studio.stage.playback.go_to_end()
        yield from studio.record()
        studio.frame_whole_run()
        moments = list(_moments(studio.stage.playback))
        samples = [studio.picture_at(*moments[n][:2]).copy() for n in (len(moments) // 2, -1)]
        writer = GifWriter(file, samples, list(studio.theme.fills.values()))
        for number, (position, unit, milliseconds) in enumerate(moments):
            yield 0.2 + 0.8 * number / len(moments)
            writer.add(studio.picture_at(position, unit), milliseconds)
        writer.finish()


def is_earlier_export(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return SIGNATURE.encode() in file.read(1_000)  # Both formats hold it in their header.
    return False


def _write_png(picture: pygame.Surface, file: BinaryIO) -> None:
    notes = PngInfo()
    notes.add_text("Comment", SIGNATURE)
    image = Image.frombytes("RGB", picture.get_size(), pygame.image.tobytes(picture, "RGB"))
    image.save(file, "png", pnginfo=notes)


class Studio:
    """A second session on the same recordings, so that exporting leaves the window as it was."""

    def __init__(self, original: Session, size: tuple[int, int]) -> None:
        self.session = Session(original.preferences)
        self.stage = self.session.stage = original.stage.understudy()
        self.session.activity = Activity(self.stage)
        self.surface = pygame.Surface(size, depth=32)
        canvas = screen.canvas_for(self.surface, self.session, has_controls=False)
        self.theme, self.layout = canvas.theme, Layout(canvas, self.session)
        self.layout.fit_camera(canvas, self.session)

    def record(self) -> Task:
        playback = self.stage.playback
        while self.stage.work(perf_counter() + SLICE) or playback.is_waiting:
            playback.catch_up()
            yield 0.2 * (playback.timeline.fraction(playback.position) if playback.timeline else 0)
        self.stage.reframe()
        self.stage.camera.settle()

    def frame_whole_run(self) -> None:
        """A still camera: the frames then differ little, which keeps the file small."""
        stage = self.stage
        stage.camera.fit(
            frame(stage.scene, [lens.moment for lens in stage.lenses], stage.camera, whole=True)
        )
        stage.camera.settle()

    def picture_at(self, position: int, unit: Unit) -> pygame.Surface:
        self.stage.playback.go_to(position)
        self.stage.playback.unit = unit
        return self.picture()

    def picture(self) -> pygame.Surface:
        screen.draw(
            screen.canvas_for(self.surface, self.session, has_controls=False),
            self.session,
            self.layout,
        )
        return self.surface


def _moments(playback: Playback) -> Iterator[tuple[int, Unit, int]]:
    """The position, step size and duration of each frame: hop by hop at first, then faster."""
    timeline = playback.timeline
    assert timeline
    last, pads = timeline.last, timeline.stops(Unit.PAD)
    slow = min(SLOW_FRAMES, last) if pads.count < 2_000 else 1
    yield from ((position, Unit.HOP, SLOW_MS) for position in range(slow))
    first, room = pads.last_until(slow - 1) + 1, MOST_FRAMES - slow - 1
    left = pads.count - 1 - first
    frames = min(left, room)
    for number in range(frames):
        # Layers grow as the search does, so a square law moves the front at an even speed.
        stop = first + number + (left - frames) * number**2 // frames**2
        yield (
            pads.at(stop),
            Unit.PAD if left <= 2 * room else Unit.LAYER,
            max(FAST_MS, min(6_000 // frames, SLOW_MS)),
        )
    yield last, Unit.HOP, LAST_MS
