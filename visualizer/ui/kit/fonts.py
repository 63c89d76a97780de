"""The bundled fonts, with rendering and measuring cached."""

from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple
from unicodedata import category, east_asian_width

import pygame
from pygame.font import Font

import assets
from visualizer.ui.kit import scripts
from visualizer.ui.kit.theme import Colour

REGULAR, MEDIUM, BOLD = "Inter-Regular.otf", "Inter-Medium.otf", "Inter-SemiBold.otf"
MONO = "JetBrainsMono-Regular.ttf"
SHAPES_RIGHT_TO_LEFT = hasattr(Font, "set_direction")  # Only pygame-ce does.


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


@cache
def _path(face: str) -> str:
    return str(assets.FOLDER / "fonts" / face)


def _zoom(face: str, pixels: int) -> int:
    """How many times too large to draw it.

    SDL puts each letter on a whole pixel, which spaces small text unevenly. Drawing it larger and
    scaling it down does not.
    """
    return 1 if face == MONO or pixels > 24 else 2 if pixels > 15 else 3


@lru_cache(maxsize=96)
def _font(path: str, pixels: int, script: str = "", is_right_to_left: bool = False) -> Font:
    pygame.font.init()
    font = Font(path, max(pixels, 1))
    with suppress(pygame.error):  # It was built without HarfBuzz.
        if script:
            font.set_script(script)
        if is_right_to_left and SHAPES_RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
    return font


def _is_plain(text: str, face: str) -> bool:
    """Whether the bundled font has it all, with nothing to hide."""
    rare = () if text.isascii() else (char for char in text if char > "~")
    return text.isprintable() and all(scripts.has(_path(face), char) for char in rare)


def _pieces(text: str, face: str, pixels: int) -> list[tuple[str, Font]]:
    size = pixels * _zoom(face, pixels)
    if _is_plain(text := text.replace("\xa0", " "), face):
        return [(text, _font(_path(face), size))]
    pieces = []
    for own, path, script, is_right_to_left in scripts.runs(_drawable(text), _path(face)):
        own = own[::-1] if is_right_to_left and not SHAPES_RIGHT_TO_LEFT else own
        font = _font(path, size, script, is_right_to_left) if script else _font(path, size)
        pieces.append((own, font))
    return pieces


@lru_cache(maxsize=800)
def rendered(text: str, face: str, pixels: int, colour: Colour) -> pygame.Surface:
    if not (width := measured(text, face, pixels)):  # pygame refuses to render nothing.
        return pygame.Surface((0, 0))
    zoom = _zoom(face, pixels)
    own = _font(_path(face), pixels * zoom)
    if face == MONO and len(text) > 1 and _is_plain(text, face):
        # Lists of pads change every frame, and letters already drawn are quicker than new text.
        line = pygame.Surface((width, own.get_height()), pygame.SRCALPHA)
        pitch = measured("0", face, pixels)
        letters = (rendered(letter, face, pixels, colour) for letter in text)
        line.blits([(letter, (place * pitch, 0)) for place, letter in enumerate(letters)], False)
        return line
    pieces = _pieces(text, face, pixels)
    is_own = len(pieces) == 1 and pieces[0][1] is own
    large = own.render(pieces[0][0], True, colour) if is_own else _joined(pieces, own, colour)
    size = width, -(-large.get_height() // zoom)
    return large if zoom == 1 else pygame.transform.smoothscale(large, size)


def _joined(pieces: list[tuple[str, Font]], own: Font, colour: Colour) -> pygame.Surface:
    """On the bundled font's baseline, with room for the marks above and below other scripts."""
    sprites = [
        (font.render(text, True, colour), font) for text, font in pieces if font.size(text)[0]
    ]
    room, x = own.get_height() // 8, 0
    size = sum(sprite.get_width() for sprite, _ in sprites), own.get_height() + 2 * room
    line = pygame.Surface(size, pygame.SRCALPHA)
    line.fill((*colour, 0))
    for sprite, font in sprites:
        x += line.blit(sprite, (x, room + own.get_ascent() - font.get_ascent())).width
    return line


@lru_cache(maxsize=2_000)
def measured(text: str, face: str, pixels: int) -> int:
    if face == MONO and len(text) > 1 and _is_plain(text, face):
        return len(text) * measured("0", face, pixels)
    width = sum(font.size(own)[0] for own, font in _pieces(text, face, pixels))
    return -(-width // _zoom(face, pixels))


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
        elif fits(word) and "W" not in map(east_asian_width, word):  # Chinese has no spaces.
            lines.append(word)
        else:
            lines[-1] += " " * bool(lines[-1])
            for char in word:
                if not fits(lines[-1] + char):
                    lines.append("")
                lines[-1] += char
    return tuple(lines)


def _drawable(text: str) -> str:
    """Without what pygame refuses, or would show though it should not, such as a soft hyphen."""
    shown = (char for char in text if category(char) != "Cf" or char in "\u200c\u200d")
    return "".join("?" if category(char) in ("Cc", "Cs") else char for char in shown)
