"""Text that the bundled fonts lack: which of the system's fonts draws it, and in what order."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple
from unicodedata import bidirectional, category

import pygame.font
import pygame.freetype

# Those that come with Windows, macOS and Linux, as pygame spells them.
FAMILIES = """
    segoeui microsoftyahei yugothic malgungothic nirmalaui leelawadeeui segoeuisymbol segoeuiemoji
    arialunicodems arialunicode pingfang hiraginosansgb applesdgothicneo geezapro applesymbols
    notosanscjksc wenquanyimicrohei dejavusans notosanssymbols2 notosansmath lohitdevanagari
    arial freesans
""".split()  # noqa: SIM905
MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
WAYS = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D"}  # D for digits. The rest are neutral.


class Run(NamedTuple):
    text: str
    font: str  # Its path.
    script: str  # Its ISO 15924 code, or nothing if it needs no shaping.
    is_right_to_left: bool


@lru_cache(maxsize=8)
def _glyphs(font: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(font, 12)


@cache
def has(font: str, char: str) -> bool:
    try:
        return category(char)[0] != "C" and _glyphs(font).get_metrics(char)[0] is not None
    except (OSError, pygame.error):  # A font of coloured bitmaps, or a damaged one.
        return False


@cache
def _home_of(char: str, own: str) -> tuple[str, str]:
    """Its font and its script. Listing the system's fonts is slow, so it waits until now."""
    if has(own, char):
        return own, ""
    from fontTools.unicodedata import script, script_name

    code = script(char)
    noto = "notosans" + script_name(code, "").lower().replace(" ", "")
    fonts = filter(None, map(pygame.font.match_font, [noto, *FAMILIES]))
    return next(((font, code) for font in fonts if has(font, char)), (own, ""))


def runs(text: str, own: str) -> Iterator[Run]:
    """From left to right. `own` is the font to use wherever it will do."""
    # An accent or a joiner belongs to the letter before it.
    clusters = re.findall("x~*|~+", "".join("~" if _clings(char) else "x" for char in text))
    chars = iter(text)
    letters = ["".join(next(chars) for _ in cluster) for cluster in clusters]
    for piece, is_right_to_left in _in_order(letters):
        own_runs = []
        for (font, script), alike in groupby(_with_homes(piece, own), itemgetter(1)):
            words = "".join(letter for letter, _ in alike)
            # Where nothing is shaped, a joiner would show as a box.
            words = words if script else re.sub("[\u200c\u200d\ufe0e\ufe0f]", "", words)
            own_runs.append(Run(words, font, script, is_right_to_left))
        yield from own_runs[::-1] if is_right_to_left else own_runs


def _with_homes(letters: list[str], own: str) -> Iterator[tuple[str, tuple[str, str]]]:
    """Punctuation that ours lacks, such as the Hindi full stop, stays in the font before it."""
    home = own, ""
    for letter in letters:
        char = letter[0]
        if has(own, char) or category(char)[0] != "P" or not has(home[0], char):
            home = _home_of(char, own)
        yield letter, home


def _clings(char: str) -> bool:
    return category(char)[0] == "M" or char in "\u200c\u200d"


def _in_order(letters: list[str]) -> Iterator[tuple[list[str], bool]]:
    """A plain form of Unicode's order. A line runs the way that most of its letters do."""
    ways, done = "".join(WAYS.get(bidirectional(letter[0]), "N") for letter in letters), 0
    backward = ".+" if ways.count("R") > ways.count("L") else "R([RND]*[RD])?"
    for stretch in re.finditer(backward, ways):
        yield letters[done : stretch.start()], False
        done = stretch.end()
        pieces = re.compile(r"[LD]([LDN]*[LD])?|R+|N").finditer(ways, *stretch.span())
        for piece in reversed(list(pieces)):
            own = letters[slice(*piece.span())]
            yield [own[0].translate(MIRRORED)] if piece[0] == "N" else own, piece[0][0] == "R"
    yield letters[done:], False
