"""Text that the bundled fonts lack. Each test needs some font for it on the system."""

import pygame
import pytest

from tests import reading
from visualizer.ui.kit import font_fallback, fonts

OWN = fonts._path(fonts.REGULAR)


def ink(text, face=fonts.REGULAR):
    return pygame.surfarray.array_alpha(fonts.rendered(text, face, 30, (0, 0, 0))).tobytes()


def need_a_font_for(text):
    if any(run.font == OWN for run in font_fallback.runs(text, OWN)):
        pytest.skip("This system has no font for it.")


@pytest.mark.parametrize("face", [fonts.REGULAR, fonts.MONO])
@pytest.mark.parametrize("pair", ["广度", "はば", "한국", "بع", "חש", "खज", "♞♜"])
def test_different_letters_look_different_as_boxes_would_not(pair, face):
    need_a_font_for(pair)
    assert ink(f"a {pair[0]}", face) != ink(f"a {pair[1]}", face)


def test_a_slide_and_a_file_name_are_drawn_in_them(window):
    need_a_font_for("广度")
    pictures = []
    for letter in "广度":
        window.open(target=[1, 2], title=letter)
        window.drop(f"{letter}.toml")
        rects = [
            rect for text, rect in reading.texts_in(window, window.canvas.bounds) if letter in text
        ]
        pictures.append(
            [pygame.image.tobytes(window.canvas.surface.subsurface(rect), "RGB") for rect in rects]
        )
    assert len(pictures[0]) > 1 and all(one != other for one, other in zip(*pictures, strict=True))


@pytest.mark.skipif(not fonts.SHAPES_RIGHT_TO_LEFT, reason="Only pygame-ce shapes it.")
def test_arabic_letters_join_unless_told_not_to():
    need_a_font_for("ب")
    joined, apart = (fonts.measured(text, fonts.REGULAR, 30) for text in ("ببب", "ب\u200cب\u200cب"))
    assert joined < 0.75 * apart


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("say אב גד now", ["say ", "גד", " ", "אב", " now"]),
        ("אב (1, 20) גד.", [".", "גד", " ", "(", "1, 20", ")", " ", "אב"]),
        ("A* or אבגד", ["אבגד", " ", "A* or"]),
        ("אב and more", ["אב", " and more"]),
    ],
)
def test_right_to_left_words_are_put_in_order(text, left_to_right):
    assert [run.text for run in font_fallback.runs(text, OWN)] == left_to_right


def test_the_hindi_full_stop_keeps_its_sentences_font():
    need_a_font_for("ख")
    assert len(list(font_fallback.runs("खोज।", OWN))) == 1


def test_chinese_fills_its_lines():
    text = "(1, 0) " + "广度优先搜索" * 2
    width = fonts.measured(text[:-1], fonts.REGULAR, 20)
    assert fonts.wrapped(text, fonts.REGULAR, 20, width) == (text[:-1], text[-1])


def test_marks_that_only_guide_the_text_do_not_show():
    assert ink("soft\xadhy\u200dphen\u200e") == ink("softhyphen")


def test_launching_never_lists_the_systems_fonts(window, monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda name: pytest.fail(name))
    font_fallback._font_for.cache_clear()
    window.resize((1234, 777))  # Text of another size is drawn afresh.
    window.choose("course")
    window.press(*["PageDown"] * 3, "F1")
    assert "Help" in window.texts


@pytest.mark.parametrize("face", [fonts.REGULAR, fonts.MEDIUM, fonts.BOLD, fonts.MONO])
def test_every_bundled_font_has_the_signs_that_are_never_looked_up(face):
    assert [
        sign for sign in fonts.OUR_SIGNS if not font_fallback.has(fonts._path(face), sign)
    ] == []
