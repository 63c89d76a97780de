"""Reads the window as a person would: from its pixels, and from where its text is."""

import re
from itertools import product

import numpy as np
import pygame

from visualizer.replay.looks import Label
from visualizer.ui.board.tiles import QUIET_DIGITS, label_sprite
from visualizer.ui.kit import fonts


def plain(text):
    return text.replace("\xa0", " ").replace("−", "-")


def texts_in(window, box):
    """Each piece of text within a part of the layout, with its place."""
    rect = window.canvas.rect(box)
    return [
        (plain(one.text), one.rect)
        for one in window.canvas.written
        if rect.collidepoint(one.rect.center)
    ]


def sentence(window):
    return " ".join(text for text, _ in texts_in(window, window.app.layout.sentence))


def chips(window):
    """The pads listed in the side panel, each with its note."""
    found = (
        re.fullmatch(r"(-?\d+),(-?\d+)(?: · (.*))?", text)
        for text, _ in texts_in(window, window.app.layout.side)
    )
    return [((int(one[1]), int(one[2])), one[3]) for one in found if one]


def marked_lines(window):
    """The numbers of the lines of code that have a bar beside them in the accent colour."""
    side, surface = window.canvas.rect(window.app.layout.side), window.canvas.surface
    numbers = [
        (int(text), rect)
        for text, rect in texts_in(window, window.app.layout.side)
        if text.isdigit() and rect.right < side.left + 60
    ]
    accent = window.canvas.theme.accent
    return [
        line
        for line, rect in numbers
        if rect.height < 30
        and any(
            surface.get_at((x, rect.centery))[:3] == accent for x in range(side.left, rect.left)
        )
    ]


def standardised(pixels):
    """With a mean of 0 and a length of 1, so that the dot product of two is their correlation."""
    centred = pixels - pixels.mean()
    return centred / (np.linalg.norm(centred) or 1)


def number_on(window, pad, candidates, letter="", pane=0):
    """Which of `candidates` is written on a pad, by the best match of its shape."""
    (x, y), cell = window.pixel_of(pad, pane), int(window.camera.cell)
    reach = int(cell / 2)
    patch = pygame.surfarray.array3d(
        window.canvas.surface.subsurface((x - reach, y - reach, 2 * reach, 2 * reach))
    )
    ink = np.abs(patch.astype(int) - window.colour_of(pad, pane)).sum(axis=2)
    styles = [(1, fonts.BOLD), (0.9, fonts.BOLD), (QUIET_DIGITS, fonts.MEDIUM)]

    def match(number):
        scores = [-1]
        # A blank small print lifts the number, as a sum under it does.
        for (share, font), under in product(styles, ["", " "] if letter else [""]):
            sprite = label_sprite(Label(str(number), letter, under), cell * share, (0, 0, 0), font)
            glyphs = sprite.get_bounding_rect()
            shape = pygame.surfarray.array_alpha(sprite.subsurface(glyphs))
            wanted = standardised(shape)
            left = reach - sprite.get_width() // 2 + glyphs.left
            top = reach - sprite.get_height() // 2 + glyphs.top
            for dx, dy in np.ndindex(3, 3):
                seen = ink[left + dx - 1 :, top + dy - 1 :][: glyphs.width, : glyphs.height]
                if seen.shape == shape.shape:
                    scores.append(np.vdot(standardised(seen), wanted))
        return max(scores)

    return max(candidates, key=match)


def amount(window, colour, rect):
    """How many pixels of a rectangle have just that colour."""
    surface = window.canvas.surface
    patch = surface.subsurface(rect.clip(surface.get_rect()))
    return pygame.mask.from_threshold(patch, colour, (1, 1, 1, 255)).count()


def around(window, pad, pads=1, pane=0):
    side = round(window.camera.cell * pads)
    return pygame.Rect(window.pixel_of(pad, pane), (0, 0)).inflate(side, side)


def legend(window):
    """Each entry's words, and the colour of the sign before them."""
    surface, reach = window.canvas.surface, round(11 * window.canvas.scale)
    return {
        plain(one.text): surface.get_at((one.rect.left - reach, one.rect.centery))[:3]
        for one in window.canvas.written
        if one.rect.left > reach
    }
