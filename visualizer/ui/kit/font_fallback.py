"""Text that the bundled fonts lack: which of the system's fonts draws it, and in what order."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple
from unicodedata import bidirectional, category

import pygame.font

# Those that come with Windows, macOS and Linux, as pygame spells them.
FAMILIES = """
    segoeui microsoftyahei yugothic malgungothic nirmalaui leelawadeeui segoeuisymbol segoeuiemoji
    arialunicodems arialunicode pingfang hiraginosansgb applesdgothicneo geezapro applesymbols
    notosanscjksc wenquanyimicrohei dejavusans notosanssymbols2 notosansmath lohitdevanagari
    arial freesans
""".split()  # noqa: SIM905
MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
VARIATION_SELECTORS = "\ufe0e\ufe0f"  # They ask for a sign as text, or as an emoji.
# Unicode's directions, cut down to L for left-to-right, R for right-to-left and D for digits.
# The rest are N, for neutral.
DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D"}
# Within right-to-left text: words and numbers that read left to right, or letters, or one sign.
PIECE = re.compile(r"[LD]([LDN]*[LD])?|R+|N")


class TextRun(NamedTuple):
    text: str
    font: str  # Its path.
    script: str  # Its ISO 15924 code, or nothing if it needs no shaping.
    is_right_to_left: bool


@lru_cache(maxsize=8)
def _glyphs(font: str) -> Any:
    from pygame import freetype  # Kept out of start-up.

    freetype.init()
    return freetype.Font(font, 12)


@cache
def has(font: str, char: str) -> bool:
    try:
        return category(char)[0] != "C" and _glyphs(font).get_metrics(char)[0] is not None
    except (OSError, pygame.error):  # A font of coloured bitmaps, or a damaged one.
        return False


@cache
def _font_for(char: str, bundled: str) -> tuple[str, str]:
    """The font that draws `char`, and its script. The script is empty for the bundled font.

    Listing the system's fonts is slow, so it waits until a character needs one.
    """
    if has(bundled, char):
        return bundled, ""
    from fontTools.unicodedata import script, script_name

    code = script(char)
    noto = "notosans" + script_name(code, "").lower().replace(" ", "")
    for family in [noto, *FAMILIES]:
        font = pygame.font.match_font(family)
        if font and has(font, char):
            return font, code
    return bundled, ""


def runs(text: str, bundled: str) -> Iterator[TextRun]:
    """Split `text` into runs, from left to right. The font `bundled` is used wherever it can be."""
    for piece, is_right_to_left in _in_order(_letters(text)):
        piece_runs = []
        for (font, script), alike in groupby(_with_fonts(piece, bundled), itemgetter(1)):
            words = "".join(letter for letter, _ in alike)
            if not script:  # Where nothing is shaped, a joiner would show as a box.
                words = re.sub(f"[{JOINERS}{VARIATION_SELECTORS}]", "", words)
            piece_runs.append(
                TextRun(text=words, font=font, script=script, is_right_to_left=is_right_to_left)
            )
        if is_right_to_left:
            piece_runs.reverse()
        yield from piece_runs


def _letters(text: str) -> list[str]:
    letters: list[str] = []
    for char in text:
        if letters and _joins_previous(char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _with_fonts(letters: list[str], bundled: str) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each letter, with its font and script.

    Punctuation that the bundled font lacks, such as the Hindi full stop, stays in the font before.
    """
    font = bundled
    script = ""
    for letter in letters:
        char = letter[0]
        is_punctuation = category(char).startswith("P")
        stays = is_punctuation and not has(bundled, char) and has(font, char)
        if not stays:
            font, script = _font_for(char, bundled)
        yield letter, (font, script)


def _joins_previous(char: str) -> bool:
    """Whether `char` is an accent or a joiner, which belongs to the letter before it."""
    return category(char)[0] == "M" or char in JOINERS


def _in_order(letters: list[str]) -> Iterator[tuple[list[str], bool]]:
    """Split letters into pieces from left to right, and say of each if it reads right to left.

    This is a plain form of Unicode's order. A line runs the way that most of its letters do.
    """
    directions = "".join(DIRECTIONS.get(bidirectional(letter[0]), "N") for letter in letters)
    is_mostly_right_to_left = directions.count("R") > directions.count("L")
    # What is laid out backward: the whole line, or each stretch that begins with such a letter.
    backward = ".+" if is_mostly_right_to_left else "R([RND]*[RD])?"
    done = 0
    for stretch in re.finditer(backward, directions):
        yield letters[done : stretch.start()], False
        done = stretch.end()
        pieces = list(PIECE.finditer(directions, stretch.start(), stretch.end()))
        for piece in reversed(pieces):
            if piece[0] == "N":
                yield [letters[piece.start()].translate(MIRRORED)], False
            else:
                yield letters[piece.start() : piece.end()], piece[0].startswith("R")
    yield letters[done:], False
