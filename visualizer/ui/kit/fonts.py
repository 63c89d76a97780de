"""The bundled fonts, with rendering and measuring cached."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple
from unicodedata import category, east_asian_width

import pygame
from pygame.font import Font

import assets
from visualizer.ui.kit import font_fallback
from visualizer.ui.kit.colours import Colour

REGULAR = "Inter-Regular.ttf"
MEDIUM = "Inter-Medium.ttf"
BOLD = "Inter-SemiBold.ttf"
MONO = "JetBrainsMono-Regular.ttf"
SHAPES_RIGHT_TO_LEFT = hasattr(Font, "set_direction")  # Only pygame-ce does.

OUR_SIGNS = "−…·×’"  # Every bundled font has these, so its file need not be searched for them.
ANTIALIAS = True
SMALL_PIXELS = 15  # Text up to this size is drawn three times too large.
MEDIUM_PIXELS = 24  # Text up to this size is drawn twice too large.
MOST_SHRUNK = 0.82  # Text that does not fit at this share of its size is cut short.
LONGEST_CUT = 300  # Characters that are kept, at most, of text that is cut short.
QUOTED_CODE = re.compile(r"`([^`]+)`")  # It is set in the code's own face, without the marks.
BASELINE = 0.36  # How far below the middle of a line it lies, in sizes of type.
CODE_SIZE = 0.94  # That face looks larger than the others.
WORD = re.compile(r"(?:`[^`]+`|[^ ])+")  # Quoted code is kept on one line.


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


@cache
def _path(face: str) -> str:
    return str(assets.FOLDER / "fonts" / face)


def _zoom(face: str, pixels: int) -> int:
    """How many times too large to draw text of this face and size.

    SDL puts each letter on a whole pixel, which spaces small text unevenly. Drawing it larger and
    scaling it down does not.
    """
    if face == MONO or pixels > MEDIUM_PIXELS:
        return 1
    return 2 if pixels > SMALL_PIXELS else 3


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


def is_plain(text: str, face: str) -> bool:
    """Whether the bundled font has every character of `text`, and none needs hiding."""
    rare = () if text.isascii() else (char for char in text if char > "~" and char not in OUR_SIGNS)
    return text.isprintable() and all(font_fallback.has(_path(face), char) for char in rare)


def _parts(text: str, face: str) -> list[tuple[str, str, float]]:
    """Split `text` at its quoted code. Each part has its typeface, and its share of the size."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    parts = [text] if face == MONO else QUOTED_CODE.split(text)
    return [(part, MONO, CODE_SIZE) if n % 2 else (part, face, 1) for n, part in enumerate(parts)]


def _pieces(text: str, face: str, pixels: int) -> list[tuple[str, Font]]:
    size = pixels * _zoom(face, pixels)
    pieces = []
    for part, own_face, share in _parts(text, face):
        pieces += _runs(part, own_face, round(size * share))
    return pieces


def pieces_by_font(text: str, face: str) -> list[tuple[str, str, float]]:
    """The pieces of `text` for a PDF: each with its font's path, and its share of the size."""
    return [
        (run.text, run.font, share)
        for part, own_face, share in _parts(text, face)
        for run in font_fallback.runs(_drawable(part), _path(own_face))
    ]


def _runs(text: str, face: str, size: int) -> list[tuple[str, Font]]:
    if is_plain(text, face):
        return [(text, _font(_path(face), size))]
    pieces = []
    for run in font_fallback.runs(_drawable(text), _path(face)):
        letters = run.text
        if run.is_right_to_left and not SHAPES_RIGHT_TO_LEFT:
            letters = letters[::-1]
        if run.script:
            font = _font(run.font, size, run.script, is_right_to_left=run.is_right_to_left)
        else:
            font = _font(run.font, size)
        pieces.append((letters, font))
    return pieces


@lru_cache(maxsize=800)
def rendered(text: str, face: str, pixels: int, colour: Colour) -> pygame.Surface:
    """One line of text as a picture. It is shared through the cache, so do not draw on it."""
    width = measured(text, face, pixels)
    if width == 0:  # pygame refuses to render nothing.
        return pygame.Surface((0, 0))
    zoom = _zoom(face, pixels)
    bundled = _font(_path(face), pixels * zoom)
    if _is_evenly_spaced(text, face):
        # Lists of pads change every frame, and letters already drawn are quicker than new text.
        line = pygame.Surface((width, bundled.get_height()), pygame.SRCALPHA)
        pitch = measured("0", face, pixels)
        letters = (rendered(letter, face, pixels, colour) for letter in text)
        placed = [(letter, (place * pitch, 0)) for place, letter in enumerate(letters)]
        line.blits(placed, doreturn=False)
        return line
    pieces = _pieces(text, face, pixels)
    first_text, first_font = pieces[0]
    if len(pieces) == 1 and first_font is bundled:
        large = bundled.render(first_text, ANTIALIAS, colour)
    else:
        large = _joined(pieces, bundled, colour)
    if zoom == 1:
        return large
    return pygame.transform.smoothscale(large, (width, ceil(large.get_height() / zoom)))


def _is_evenly_spaced(text: str, face: str) -> bool:
    return face == MONO and len(text) > 1 and is_plain(text, face)


def _joined(pieces: list[tuple[str, Font]], bundled: Font, colour: Colour) -> pygame.Surface:
    sprites = [
        (font.render(text, ANTIALIAS, colour), font) for text, font in pieces if font.size(text)[0]
    ]
    room = bundled.get_height() // 8
    width = sum(sprite.get_width() for sprite, _ in sprites)
    line = pygame.Surface((width, bundled.get_height() + 2 * room), pygame.SRCALPHA)
    line.fill((*colour, 0))
    baseline = room + bundled.get_ascent()
    x = 0
    for sprite, font in sprites:
        drawn = line.blit(sprite, (x, baseline - font.get_ascent()))
        x += drawn.width
    return line


@lru_cache(maxsize=2_000)
def measured(text: str, face: str, pixels: int) -> int:
    """The width of `text` in pixels."""
    if _is_evenly_spaced(text, face):
        return len(text) * measured("0", face, pixels)
    width = sum(font.size(piece)[0] for piece, font in _pieces(text, face, pixels))
    return ceil(width / _zoom(face, pixels))


def fitted(text: str, face: str, pixels: int, width: int) -> tuple[str, int]:
    for size in range(pixels, round(pixels * MOST_SHRUNK) - 1, -1):
        if measured(text, face, size) <= width + 1:
            return text, size
    kept = min(len(text), LONGEST_CUT)
    while kept and measured(text[:kept] + "…", face, size) > width:
        kept -= 1 + kept // 30  # Long text is cut in larger steps, to measure less often.
    return text[:kept] + "…", size


@lru_cache(maxsize=256)
def wrapped(text: str, face: str, pixels: int, width: int) -> tuple[str, ...]:
    """`text` in lines, broken at spaces and within any word, such as a path, that is too long."""

    def fits(line: str) -> bool:
        return measured(line, face, pixels) <= width

    if fits(text):
        return (text,)
    lines = [""]
    for word in WORD.findall(text):
        joined = f"{lines[-1]} {word}".lstrip(" ")
        if fits(joined):
            lines[-1] = joined
        elif fits(word) and "W" not in map(east_asian_width, word):  # Chinese has no spaces.
            lines.append(word)
        else:
            if lines[-1]:
                lines[-1] += " "
            for char in word:
                if not fits(lines[-1] + char):
                    lines.append("")
                lines[-1] += char
    return tuple(lines)


def _drawable(text: str) -> str:
    """`text` without what pygame refuses, or would wrongly show, such as a soft hyphen."""
    shown = []
    for char in text:
        if category(char) in ("Cc", "Cs"):  # A control code, or half of a surrogate pair.
            shown.append("?")
        elif category(char) != "Cf" or char in font_fallback.JOINERS:  # Cf is invisible formatting.
            shown.append(char)
    return "".join(shown)
