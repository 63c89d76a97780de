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
HEADING = Style(BOLD, 19)
SENTENCE = Style(MEDIUM, 20)
FIGURE = Style(BOLD, 34)


@lru_cache(maxsize=96)
def font(face: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(assets.FOLDER / "fonts" / face, max(pixels, 1))


@lru_cache(maxsize=6_000)
def rendered(text: str, face: str, pixels: int, colour: Colour) -> pygame.Surface:
    if not measured(text, face, pixels):  # pygame refuses to render nothing.
        return pygame.Surface((0, 0))
    return font(face, pixels).render(_drawable(text), True, colour)


@lru_cache(maxsize=6_000)
def measured(text: str, face: str, pixels: int) -> int:
    return font(face, pixels).size(_drawable(text))[0]


@lru_cache(maxsize=256)
def wrapped(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    """Break at spaces, and within any word, such as a path, that is too long for a line."""
    size = font(face, pixels).size
    if measured(text, face, pixels) <= width:
        return (text,)
    lines = [""]
    for word in _drawable(text).split(" "):
        joined = f"{lines[-1]} {word}".lstrip(" ")
        if size(joined)[0] <= width:
            lines[-1] = joined
        elif size(word)[0] <= width:
            lines.append(word)
        else:
            lines[-1] += " " * bool(lines[-1])
            for char in word:
                if size(lines[-1] + char)[0] > width:
                    lines.append("")
                lines[-1] += char
    return tuple(lines)


def _drawable(text: str) -> str:
    """File names and learners' messages can hold characters that pygame refuses."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\xa0" else "?" for char in text)
