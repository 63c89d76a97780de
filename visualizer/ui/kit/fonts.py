"""The bundled fonts, with rendering and measuring cached."""

from functools import lru_cache
from typing import NamedTuple

import pygame

import assets
from visualizer.ui.kit.theme import Colour

REGULAR, MEDIUM, BOLD = "Inter-Regular.otf", "Inter-Medium.otf", "Inter-SemiBold.otf"
MONO = "JetBrainsMono-Regular.ttf"


class Style(NamedTuple):
    face: str
    size: float


SMALL = Style(REGULAR, 13)
SMALL_BOLD = Style(BOLD, 13)
BODY = Style(REGULAR, 15)
BUTTON = Style(MEDIUM, 14.5)
TAB = Style(BOLD, 14.5)
HEADING = Style(BOLD, 19)
SENTENCE = Style(MEDIUM, 20)
FIGURE = Style(BOLD, 34)


@lru_cache(maxsize=96)
def _font(face: str, pixels: int) -> tuple[pygame.font.Font, int]:
    """A font, and how many times too large it is.

    SDL puts each letter on a whole pixel, which spaces small text unevenly. Drawing it larger and
    scaling it down does not.
    """
    pygame.font.init()
    zoom = 1 if face == MONO or pixels > 24 else 2 if pixels > 15 else 3
    return pygame.font.Font(assets.FOLDER / "fonts" / face, max(pixels * zoom, 1)), zoom


@lru_cache(maxsize=800)
def rendered(text: str, face: str, pixels: int, colour: Colour) -> pygame.Surface:
    font, zoom = _font(face, pixels)
    if not (width := measured(text, face, pixels)):  # pygame refuses to render nothing.
        return pygame.Surface((0, 0))
    if face == MONO and len(text) > 1:
        # Lists of pads change every frame, and letters already drawn are quicker than new text.
        line = pygame.Surface((width, font.get_height()), pygame.SRCALPHA)
        pitch = measured("0", face, pixels)
        letters = (rendered(letter, face, pixels, colour) for letter in text)
        line.blits([(letter, (place * pitch, 0)) for place, letter in enumerate(letters)], False)
        return line
    large = font.render(_drawable(text), True, colour)
    size = width, -(-large.get_height() // zoom)
    return large if zoom == 1 else pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=2_000)
def measured(text: str, face: str, pixels: int) -> int:
    if face == MONO and len(text) > 1:
        return len(text) * measured("0", face, pixels)
    font, zoom = _font(face, pixels)
    return -(-font.size(_drawable(text))[0] // zoom)


def fitted(text: str, face: str, pixels: int, width: int) -> tuple[str, int]:
    """The text and its size, shrunk a little and then cut short, to fit `width`."""
    for size in range(pixels, round(pixels * 0.82) - 1, -1):
        if measured(text, face, size) <= width + 1:
            return text, size
    kept = min(len(text), 300)
    while kept and measured(text[:kept] + "…", face, size) > width:
        kept -= 1 + kept // 30
    return text[:kept] + "…", size


@lru_cache(maxsize=256)
def wrapped(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    """Break at spaces, and within any word, such as a path, that is too long for a line."""

    def fits(line: str) -> bool:
        return measured(line, face, pixels) <= width

    if fits(text):
        return (text,)
    lines = [""]
    for word in text.split(" "):
        if fits(joined := f"{lines[-1]} {word}".lstrip(" ")):
            lines[-1] = joined
        elif fits(word):
            lines.append(word)
        else:
            lines[-1] += " " * bool(lines[-1])
            for char in word:
                if not fits(lines[-1] + char):
                    lines.append("")
                lines[-1] += char
    return tuple(lines)


def _drawable(text: str) -> str:
    """File names and learners' messages can hold characters that pygame refuses."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\xa0" else "?" for char in text)
