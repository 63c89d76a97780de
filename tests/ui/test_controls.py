from pathlib import Path

import pygame
import pytest

from tests.driver import Driver
from visualizer.scene import PANELS
from visualizer.session.actions.menus import MENUS
from visualizer.ui.themes import DARK, LIGHT


def test_a_drag_pans_and_is_never_a_click(window):
    x, y = window.pixel_of((3, 3))
    window.drag((x, y), (x + 90, y + 40), (x + 1, y))
    assert window.stage.scene.target is None
    window.drag((x, y), (x + 100, y + 50))
    assert window.pixel_of((3, 3)) == pytest.approx((x + 101, y + 50), abs=1)
    window.drag((x + 100, y + 50), (x + 102, y + 51))
    assert window.stage.scene.target == (3, 3)


def test_zoom_keeps_the_pad_under_the_pointer_and_fit_comes_back(window):
    window.aim(7, 4)
    fitted, pixel = window.camera.viewpoint, window.pixel_of((6, 1))
    window.wheel(pixel, 3)
    window.press("+", "+", "-")
    window.drag(pixel, button=4)  # The wheel's echo.
    window.settle()
    assert window.camera.cell == pytest.approx(fitted[2] * 1.25**4)
    assert window.pixel_of((6, 1)) == pytest.approx(pixel, abs=2)
    window.press("F")
    window.settle()
    assert window.camera.viewpoint == fitted


@pytest.mark.parametrize("target", [(1, 0), (300, 0), (-120, -180)])
def test_the_view_fits_the_finished_search(window, target):
    window.aim(*target)
    assert all(window.board().collidepoint(window.pixel_of(pad)) for pad in ((0, 0), target))
    x, y = window.pixel_of(target)
    assert (
        window.canvas.surface.get_at((x, y + max(9, int(window.camera.cell * 0.33))))[:3]
        == LIGHT.route
    )


def test_hovering_shows_hops_and_the_way_back(window):
    window.aim(7, 4)
    middle = window.pixel_of((-1, -0.5))
    patch = pygame.Rect(middle, (1, 1)).inflate(8, 8)
    before = pygame.image.tobytes(window.canvas.surface.subsurface(patch), "RGB")
    window.move(window.pixel_of((-2, -1)))
    assert "(-2, -1) 1 hop from the start" in window.text
    assert pygame.image.tobytes(window.canvas.surface.subsurface(patch), "RGB") != before


@pytest.mark.parametrize(
    ("typed", "cause"), [("2.5 1", "whole number"), ("7", "only one"), ("5000 0", "2,500 hops")]
)
def test_a_bad_target_says_why_and_keeps_the_search(window, typed, cause):
    window.aim(3, 3)
    window.click("target-field")
    window.enter(typed)
    assert cause in window.text
    assert window.title.endswith("(3, 3): 2 hops")


def test_typing_and_editing_a_target(window):
    window.press(*"-5,3", "Enter")
    assert window.stage.scene.target == (-5, 3)
    window.press("T", "End", "Backspace", "7", "Home", "Delete", "Enter")
    assert window.stage.scene.target == (5, 7)


def test_keyboard_alone(window):
    window.press("Shift+Right", "Shift+Right", "Shift+Up", "Enter", "End")
    assert window.title.endswith("(2, 1): 1 hop")
    window.press("Esc", *["Tab"] * 4, "Enter", "Down", "Down", "Enter")
    assert window.stage.scene.method.algorithm == "queue"
    visited = set()
    for _ in window.canvas.hotspots:
        window.press("Tab")
        visited.add(window.session.popups.focus)
    assert visited == {hotspot.name for hotspot in window.canvas.hotspots}


def test_shortcuts_work_on_a_cyrillic_layout(window):
    window.send(pygame.KEYDOWN, key=0x446, scancode=pygame.KSCAN_W, mod=0, unicode="ц")
    assert window.commands["walls"].checked


def test_every_command_can_be_reached_by_mouse(window):
    window.choose("course")
    window.press("W")
    window.click_pad((-1, 1))
    window.press("Esc")
    window.aim(7, 0)
    window.click("menu-board", "menu-board/more", "chessboard")
    window.click("menu-search", "search-astar", "end", "all-routes")
    window.settle()
    offered = {hotspot.name for hotspot in window.canvas.hotspots}
    offered |= {"starter", "check"}  # The Lessons menu has these.
    offered |= {"edit-graph", "directed", "delete", "as-graph"}  # The tests of graphs click these.
    for menu in MENUS.values():
        offered |= {
            getattr(item, "name", "")
            for column in menu(window.session, window.commands)
            for item in column
        }
    # The mouse does these directly, or their buttons come with a lesson or a learner's file.
    direct = (
        "point-",
        "pan-",
        "scroll-",
        "slide-",
        "enter",
        "target",
        "unit",
        "faster",
        "slower",
        "course",
        "clicker-course",
        "redo",
        "reload",
        "leave",
        "blank",
        "place-start",
        "quit",
        # Tabs stand for these, and the key alone for the last.
        *(panel.name for panel in PANELS),
        "yields",
    )
    assert [
        name for name in window.commands if name not in offered and not name.startswith(direct)
    ] == []


def test_tooltips_and_help(window):
    window.move(window.control("compare").center)
    assert "side by side" not in window.text
    window.frame(1)
    assert "Two searches side by side  ·  C" in window.texts
    window.press("F1")
    assert "Step forward" in window.texts
    window.click_pad((0, 3))
    window.press("Esc")
    assert window.stage.scene.target is None and "Step forward" not in window.texts


def test_an_idle_window_does_not_redraw(window):
    window.aim(3, 3)
    canvas = window.canvas
    window.frame(1)
    assert window.canvas is canvas


def test_theme_and_text_size_are_remembered():
    for expected in ((LIGHT, 1), (DARK, 1.2)):
        window = Driver()
        assert (window.canvas.theme, window.canvas.scale) == expected
        assert window.canvas.surface.get_at((2, 2))[:3] == expected[0].panel
        window.click("menu-view", "dark", "menu-view", "large")
        window.close()


@pytest.mark.parametrize("content", [b"{", b"[]", b"\xff\0\0", b'{"dark": "maybe"}', None])
def test_damaged_settings_never_stop_the_app(content):
    path = Path(".config/knight-hops/settings.json")
    path.parent.mkdir(parents=True)
    path.mkdir() if content is None else path.write_bytes(content)
    window = Driver()
    window.choose("dark")
    assert window.canvas.theme is DARK
    window.close()
