"""Writes a GIF a frame at a time, storing only what changed, so that memory and size stay small."""

from collections.abc import Sequence
from typing import BinaryIO

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from visualizer.export.signature import SIGNATURE
from visualizer.ui.kit.theme import Colour

UNCHANGED = 255  # The transparent entry of the palette.
FLAT_COLOURS = 60


class GifWriter:
    def __init__(
        self, file: BinaryIO, samples: Sequence[pygame.Surface], wanted: Sequence[Colour]
    ) -> None:
        """The palette holds `wanted`, the commonest colours of `samples`, and blends for edges."""
        self._file = file
        pixels = np.concatenate([_pixels(sample)[::2, ::2].ravel() for sample in samples])
        colours, counts = np.unique(pixels, return_counts=True)
        flat = _channels(colours[np.argsort(-counts)[:FLAT_COLOURS]])
        exact = np.unique(np.concatenate((np.array(wanted), flat)), axis=0)
        swatch = Image.fromarray(_channels(colours).astype(np.uint8)[np.newaxis])
        blends = swatch.quantize(UNCHANGED - len(exact)).getpalette() or []
        palette = np.concatenate((exact, np.reshape(blends, (-1, 3))))
        self._palette = palette[:UNCHANGED].astype(np.int32)
        # Pillow's own mapping to a fixed palette is approximate, and would tint the white panels.
        self._entry_of = np.zeros(1 << 24, np.uint8)
        self._is_known = np.zeros(1 << 24, np.bool_)
        self._previous: NDArray[np.uint32] | None = None

    def add(self, picture: pygame.Surface, milliseconds: int) -> None:
        pixels = _pixels(picture)
        changed = pixels != (-1 if self._previous is None else self._previous)
        entries = np.full(pixels.shape, UNCHANGED, np.uint8)
        entries[changed] = self._entries(pixels[changed])
        image = Image.fromarray(entries)
        image.putpalette(self._palette.astype(np.uint8).tobytes().ljust(768, b"\0"))
        if self._previous is None:
            info = {"loop": 0, "optimize": False, "comment": SIGNATURE}
            header, _ = GifImagePlugin.getheader(image, info=info)
            self._file.write(b"".join(header))
        self._previous = pixels
        frame = GifImagePlugin.getdata(
            image, duration=milliseconds, transparency=UNCHANGED, disposal=1
        )
        self._file.write(b"".join(frame))

    def finish(self) -> None:
        self._file.write(b";")

    def _entries(self, pixels: NDArray[np.uint32]) -> NDArray[np.uint8]:
        new = np.unique(pixels[~self._is_known[pixels]])
        for first in range(0, len(new), 2_000):
            batch = new[first : first + 2_000]
            # The nearest entry p to a colour c has the least |p|² − 2 c·p.
            distances = (self._palette**2).sum(axis=1) - 2 * _channels(batch) @ self._palette.T
            self._entry_of[batch], self._is_known[batch] = distances.argmin(axis=1), True
        return self._entry_of[pixels]


def _pixels(picture: pygame.Surface) -> NDArray[np.uint32]:
    """Rows of 0xRRGGBB."""
    return np.asarray(pygame.surfarray.pixels2d(picture).T & 0xFFFFFF, np.uint32)


def _channels(pixels: NDArray[np.uint32]) -> NDArray[np.int32]:
    return np.stack([pixels >> shift & 255 for shift in (16, 8, 0)], axis=-1).astype(np.int32)
