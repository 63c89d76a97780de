"""One cell of the zoomed-in board: its shape and its number, on the board's own background."""

from functools import lru_cache

from pygame import Surface

from visualizer.model.looks import Look
from visualizer.ui.kit import fonts, shapes
from visualizer.ui.kit.theme import Theme, blend
from visualizer.ui.themes import SHAPES

OUTSIDE, NOTHING = 254, 255  # Beside the looks: a pruned pad, and a gap or no pad at all.
MOST_PIXELS = 6_000_000  # Of tiles kept ready.


def pad_size(cell: int) -> int:
    """The pad itself, without the gap round it."""
    return cell - 2 * max(round(cell * 0.045), 1)


def digit_size(cell: float, digits: int) -> int:
    return round(min(cell * 0.4 + 3, cell * 1.12 / max(digits, 1)))


@lru_cache(maxsize=1)
def tiles_for(theme: Theme, size: int) -> "Tiles":
    return Tiles(theme, size)


class Tiles(dict[tuple[int, str, str], Surface]):
    """Tiles of one size, by look, number and small print. Each is drawn when first asked for."""

    def __init__(self, theme: Theme, size: int) -> None:
        self._theme, self._size = theme, size

    def __missing__(self, key: tuple[int, str, str]) -> Surface:
        (look, number, small_print), size = key, self._size
        if len(self) * size**2 > MOST_PIXELS:
            self.clear()
        tile = shapes.opaque(size, size, self._theme.well)
        if number:
            tile.blit(self[look, "", ""], (0, 0))
            self._write(tile, look, number, small_print)
        else:
            self._paint(tile, look)
        self[key] = tile
        return tile

    def _paint(self, tile: Surface, look: int) -> None:
        theme, pad = self._theme, pad_size(self._size)
        if look == Look.EMPTY:
            self._stamp(tile, shapes.shape("square", pad, blend(theme.line, theme.inside, 0.35)))
            self._stamp(tile, shapes.shape("square", pad - 2, theme.inside))
        elif look != NOTHING:
            colour = theme.outside if look == OUTSIDE else theme.fills[look]
            self._stamp(tile, shapes.shape(SHAPES.get(look, "square"), pad, colour))

    def _write(self, tile: Surface, look: int, number: str, small_print: str) -> None:
        size, ink = self._size, self._theme.inks[look]
        face = fonts.REGULAR if look == Look.EMPTY else fonts.BOLD
        pixels = digit_size(size * (0.88 if small_print else 1), len(number))
        large = fonts.rendered(number, face, pixels, ink)
        self._stamp(tile, large, drop=-0.12 if small_print else 0)
        if small_print:
            pixels = round(size * min(0.24, 1.15 / len(small_print)))
            self._stamp(tile, fonts.rendered(small_print, fonts.MEDIUM, pixels, ink), drop=0.21)

    def _stamp(self, tile: Surface, sprite: Surface, drop: float = 0) -> None:
        (width, height), size = sprite.get_size(), self._size
        tile.blit(sprite, ((size - width) // 2, (size - height) // 2 + round(drop * size)))
