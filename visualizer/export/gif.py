"""Writes a GIF a frame at a time, storing only what changed, so that memory and size stay small."""

from collections.abc import Sequence
from typing import BinaryIO

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from visualizer.ui.kit.colours import Colour

UNCHANGED = 255  # The transparent entry of the palette.
FLAT_COLOURS = 60  # How many of the commonest colours the palette holds exactly.
PALETTE_BYTES = 256 * 3
ALL_COLOURS = 1 << 24
COLOURS_A_BATCH = 2_000  # Bounds the table of distances from colours to the palette.
KEEP_LAST_FRAME = 1  # The format's "disposal method" that draws a frame over the one before.
END_OF_GIF = b";"


class GifWriter:
    """Writes frames to `file`, in one palette that is made from `samples` and `wanted`."""

    def __init__(
        self, file: BinaryIO, samples: Sequence[pygame.Surface], wanted: Sequence[Colour]
    ) -> None:
        self._file = file
        self._palette = _palette_for(samples, wanted)
        # Pillow's own mapping to a fixed palette is approximate, and would tint the white panels.
        self._entry_of = np.zeros(ALL_COLOURS, np.uint8)
        self._is_known = np.zeros(ALL_COLOURS, np.bool_)
        self._previous: NDArray[np.uint32] | None = None

    def add(self, picture: pygame.Surface, milliseconds: int) -> None:
        pixels = _pixels(picture)
        if self._previous is None:
            changed = np.full(pixels.shape, fill_value=True)
        else:
            changed = pixels != self._previous
        entries = np.full(pixels.shape, UNCHANGED, np.uint8)
        entries[changed] = self._entries(pixels[changed])
        image = Image.fromarray(entries)
        image.putpalette(self._palette.astype(np.uint8).tobytes().ljust(PALETTE_BYTES, b"\0"))
        if self._previous is None:
            info = {"loop": 0, "optimize": False}
            header, _ = GifImagePlugin.getheader(image, info=info)
            self._file.write(b"".join(header))
        self._previous = pixels
        frame = GifImagePlugin.getdata(
            image, duration=milliseconds, transparency=UNCHANGED, disposal=KEEP_LAST_FRAME
        )
        self._file.write(b"".join(frame))

    def finish(self) -> None:
        self._file.write(END_OF_GIF)

    def _entries(self, pixels: NDArray[np.uint32]) -> NDArray[np.uint8]:
        """The nearest entry of the palette to each pixel. Each colour is worked out only once."""
        new = np.unique(pixels[~self._is_known[pixels]])
        for first in range(0, len(new), COLOURS_A_BATCH):
            batch = new[first : first + COLOURS_A_BATCH]
            # The nearest entry p to a colour c has the least |p|² − 2 c·p.
            distances = (self._palette**2).sum(axis=1) - 2 * _channels(batch) @ self._palette.T
            self._entry_of[batch] = distances.argmin(axis=1)
            self._is_known[batch] = True
        return self._entry_of[pixels]


def _palette_for(samples: Sequence[pygame.Surface], wanted: Sequence[Colour]) -> NDArray[np.int32]:
    """A palette of `wanted`, the commonest colours of `samples`, and blends for their edges."""
    pixels = np.concatenate([_pixels(sample)[::2, ::2].ravel() for sample in samples])
    colours, counts = np.unique(pixels, return_counts=True)
    commonest = _channels(colours[np.argsort(-counts)[:FLAT_COLOURS]])
    exact = np.unique(np.concatenate((np.array(wanted), commonest)), axis=0)
    swatch = Image.fromarray(_channels(colours).astype(np.uint8)[np.newaxis])
    blends = swatch.quantize(UNCHANGED - len(exact)).getpalette() or []
    palette = np.concatenate((exact, np.reshape(blends, (-1, 3))))
    return palette[:UNCHANGED].astype(np.int32)


def _pixels(picture: pygame.Surface) -> NDArray[np.uint32]:
    """The picture as rows of 0xRRGGBB."""
    return np.asarray(pygame.surfarray.pixels2d(picture).T & 0xFFFFFF, np.uint32)


def _channels(pixels: NDArray[np.uint32]) -> NDArray[np.int32]:
    """Each 0xRRGGBB as its red, green and blue."""
    return np.stack([(pixels >> shift) & 0xFF for shift in (16, 8, 0)], axis=-1).astype(np.int32)
