"""No clipped text, no overlapping controls, and enough contrast, on every screen."""

from math import hypot
from pathlib import Path

import pygame
import pytest

import assets
from solver.board import Board
from solver.searches import SEARCHES
from tests.homework.children import wait_for_child
from visualizer.course.lessons.catalogue import course
from visualizer.course.starting import SessionHost
from visualizer.session.actions.menus import MENUS
from visualizer.ui.kit import shapes
from visualizer.ui.kit.colours import blend, ink_on
from visualizer.ui.themes import DARK, LIGHT, ink_for


def practice_screens(window):
    """Each kind of question once, answered wrongly, and the longest summary."""
    seen = set()
    for topic in course():
        SessionHost(window.session).practise(topic, 7)
        practice = window.session.activity
        while not practice.is_over:
            exercise = practice.exercise
            if is_new := exercise.title not in seen:
                seen.add(exercise.title)
                yield exercise.title
            for _ in range(2):
                for pad in ((-1, -1), (1, 0), (0, -3), (-3, 3), (1, 2), (0, 0)):
                    practice.choose(pad)
                if exercise.submits and not exercise.result:
                    practice.press_clicker(1)
            if not exercise.result:
                exercise.give_up()
            if is_new:
                yield f"{exercise.title}, marked"
            practice.press_clicker(1)
        if topic in ("layers", "mistakes"):
            yield f"summary of {topic}"
    window.choose("practice")


def editing_screens(window):
    words = "A wide word " * 35
    Path("own.toml").write_text(
        f'[[slide]]\ntitle = "{words[:40]}"\ntext = "{words}"\nanswer = "{words}"\ntarget = [1, 1]'
    )
    window.drop("own.toml")
    yield "the longest slide"
    window.click("menu-slide")
    yield "its menu"
    window.click("slide-words")
    yield "its words"
    window.click("cancel", "leave")


def slide_screens(window):
    window.choose("course")
    for slide in (slide for lesson in course().values() for slide in lesson.slides):
        yield slide.title
        for key in ["End"] if slide.plays else ["PageDown"] * max(slide.clicks, 1):
            window.post_key(key)
        yield f"{slide.title}, ended"
        window.post_key("F5")
        yield f"{slide.title}, presented"
        if window.session.activity.is_lesson_over:  # With the most buttons.
            window.post(pygame.MOUSEMOTION, pos=(len(slide.text), 1))
            yield f"{slide.title}, woken"
            window.post(pygame.WINDOWLEAVE)
        window.post_key("F5")
        window.session.activity._turn(1)


def screens(window, has_slides):
    """Visits every screen, and yields a name for each."""
    yield "first"
    window.press("F1")
    yield "help"
    window.click("all-keys")
    yield "all keys"
    window.press("Esc")
    yield from practice_screens(window)
    yield from editing_screens(window)
    window.aim(-120, 45)
    yield "far"
    window.choose("all-routes")
    yield "far routes"
    window.aim(7, 0)
    yield "routes"
    window.choose("all-routes")
    for name in sorted({"lessons", *MENUS} - {"rival", "rival/pruning", "rival/mistakes"}):
        window.session.popups.open_menu(name)
        yield f"menu {name}"
    for menu, command in (("file", "save"), ("teach", "add-slide"), ("lessons", "check")):
        window.session.popups.open_menu(menu)
        window.send(pygame.WINDOWEXPOSED)
        window.click(command)
        yield command
        window.press("Esc")
    window.post_key("T")
    window.enter("9000 0")
    yield "notice"
    window.press("Esc", "Esc")
    for name in SEARCHES:
        Path("scene.toml").write_text(
            f'target = [-6, 5]\nalgorithm = "{name}"\nposition = 40\nblocked = [[1, 1]]\nprune = "box"\nmirror = true'
        )
        window.post(pygame.DROPFILE, file="scene.toml")
        yield name
        for shown in ("tree", "code", "yields"):
            window.choose(shown)
            yield f"{name} {shown}"
    for keys in (
        {"tree": True, "compare": "astar", "links": True},
        {"tree": True, "target": (150, 90)},
        {"algorithm": "bidirectional", "walk_back": 2, "chequered": True},
    ):
        window.open(**{"target": (7, 4), "position": "end", **keys})
        yield str(keys)
        window.post_key("F5")
        yield f"{keys}, presented"
        window.post(pygame.MOUSEMOTION, pos=(len(str(keys)), 1))
        yield f"{keys}, woken"
        window.post(pygame.WINDOWLEAVE)
        window.post_key("Esc")
    if has_slides:
        yield from slide_screens(window)
    window.drop(assets.FOLDER / "solutions" / "wrong_clipped.py")
    wait_for_child(window, lambda: window.stage.runs)
    window.press("C", "End")
    yield "watching"


def faults(window):
    canvas = window.canvas
    edge = canvas.surface.get_rect().inflate(2, 2)
    found = [
        f"cut: {one.text}" for one in canvas.written if one.is_cut or not edge.contains(one.rect)
    ]
    controls = [(spot.name, canvas.rect(spot.box)) for spot in canvas.hotspots]
    found += [f"off screen: {name}" for name, rect in controls if not edge.contains(rect)]
    is_covered = canvas.popup or window.session.popups.notice  # These lie over text on purpose.
    texts = [(one.text, one.rect.inflate(-3, -one.rect.height * 0.4)) for one in canvas.written]
    for layer in (controls[canvas.first_in_popup :], [] if is_covered else texts):
        rects = [rect for _, rect in layer]
        found += [
            f"overlap: {name} / {layer[other][0]}"
            for own, (name, rect) in enumerate(layer)
            for other in rect.collidelistall(rects)
            if other > own
        ]
    if window.session.popups.notice:
        card = canvas.rect(canvas.covered[-1])
        found += [
            f"under the notice: {name}"
            for name, rect in controls
            if card.colliderect(rect) and name != "dismiss-notice"
        ]
    return found


@pytest.mark.parametrize(
    ("size", "large"),
    [
        ((900, 600), True),
        ((1280, 720), True),
        ((1920, 1080), False),
    ],
    ids=str,
)
def test_nothing_is_clipped_or_overlaps(window, size, large):
    window.resize(size)
    window.choose(*["large"] * large)
    assert window.canvas.surface.get_size() == size
    found = {}
    for name in screens(window, has_slides=size == (900, 600)):  # A slide is tightest there.
        window.send(pygame.WINDOWEXPOSED)
        if window.playback.is_waiting or window.stage.shortest:
            window.stage.work(float("inf"))
            window.send(pygame.WINDOWEXPOSED)
        if window.stage.scene.board.is_graph:  # Its camera may be on its way to a new size of pane.
            window.camera.settle()
            window.send(pygame.WINDOWEXPOSED)
        found[name] = faults(window)
    assert {name: own for name, own in found.items() if own} == {}


def contrast(one, other):
    """The ratio of WCAG 2."""

    def light(colour):
        linear = [
            (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4) for c in colour
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_contrast(theme):
    inks = (
        theme.ink,
        theme.muted,
        theme.accent,
        theme.danger,
        theme.success,
        theme.keyword,
        theme.literal,
        theme.route,
    )
    pairs = [
        (ink, paper)
        for ink in inks
        for paper in (theme.panel, theme.background, theme.tint, theme.danger_tint)
    ]
    pairs += [(ink_for(theme, look), fill) for look, fill in theme.fills.items()]
    pairs += [
        (ink_on(fill), fill)
        for fill in (theme.accent, blend(theme.accent, theme.ink, 0.2), theme.ink)
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("leaper", [(1, 2), (0, 1), (1, 1)], ids=str)
def test_an_arrow_has_its_head_at_the_far_end_of_its_hop(leaper):
    for dx, dy in Board(leaper).hops:
        ink = pygame.surfarray.array_alpha(
            shapes.arrow(40 * dx, 40 * dy, 3, (0, 0, 0), False, True)
        )
        xs, ys = (
            places - (size - 1) / 2 for places, size in zip(ink.nonzero(), ink.shape, strict=True)
        )
        along, aside = (xs * dx + ys * dy) / hypot(dx, dy), (xs * dy - ys * dx) / hypot(dx, dy)
        assert abs(aside[along < 0]).max() < 4 < abs(aside[along > 0]).max() < 9
