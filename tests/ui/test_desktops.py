"""Dense displays, touchpads, macOS, input methods and the file chooser."""

import sys
from pathlib import Path

import pygame
import pytest

from tests import reading
from tests.driver import Driver
from visualizer.ui import window as desktop


def opened_on(monkeypatch, pixels, scale):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [pixels])
    monkeypatch.setattr(desktop, "system_scale", lambda driver: scale)
    return Driver(size=None)


@pytest.mark.parametrize(
    ("pixels", "scale", "size"),
    [
        ((1366, 768), 1, (1280, 680)),
        ((1920, 1080), 1, (1440, 810)),
        ((1920, 1080), 2, (1840, 920)),
        ((3440, 1440), 1, (2052, 1080)),
        ((3840, 2160), 1, (2880, 1620)),
        ((3840, 2160), 2, (2880, 1620)),
        ((800, 600), 1, (760, 520)),
    ],
)
def test_the_first_window_suits_the_desktop(monkeypatch, pixels, scale, size):
    window = opened_on(monkeypatch, pixels, scale)
    assert window.canvas.surface.get_size() == size
    window.click_pad((2, 1))
    assert window.stage.scene.target == (2, 1)
    window.close()


def test_text_is_twice_as_many_pixels_high_at_twice_the_scale(monkeypatch):
    heights = []
    for scale in (1, 2):
        window = opened_on(monkeypatch, (1366 * scale, 768 * scale), scale)
        heights += [
            one.rect.height for one in window.canvas.written if one.text == "How many hops?"
        ]
        window.close()
    assert heights[1] == pytest.approx(2 * heights[0], abs=2)


def test_the_scale_follows_the_window_to_a_projector(monkeypatch):
    window = opened_on(monkeypatch, (2880, 1800), 2)
    monkeypatch.setattr(desktop, "system_scale", lambda driver: 1)
    window.send(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    window.resize((1920, 1080))
    assert window.canvas.scale == 1080 / 800
    window.close()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked directly.")
def test_the_scale_of_x11_is_its_font_resolution(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert desktop.system_scale("x11") == 1
    monkeypatch.setattr(desktop, "_x11_resources", lambda: b"Xcursor.size:\t48\nXft.dpi:\t144\n")
    assert (desktop.system_scale("x11"), desktop.system_scale("cocoa")) == (1.5, 1)


def swipe(window, pixel, notches, across=0.0, mods=0):
    """As a touchpad sends it: in twentieths of a notch."""
    events = round(max(abs(notches), abs(across)) * 20)
    for _ in range(events):
        window.wheel(pixel, notches / events, across / events, mods)


def entries(window):
    return [text for text in window.texts if text.endswith(".toml")]


def test_a_touchpad_moves_the_chooser_as_far_as_a_wheel_and_never_past_its_end(window):
    for number in range(20):
        Path(f"{number:02}.toml").touch()
    window.press("Ctrl+O")
    middle = window.canvas.surface.get_rect().center
    swipe(window, middle, -1)
    assert entries(window)[0] == "03.toml"
    for _ in range(9):
        window.wheel(middle, -1)
    assert entries(window) == [f"{number}.toml" for number in range(13, 20)]
    window.wheel(middle, 1)
    assert entries(window)[0] == "10.toml"


def test_a_touchpad_moves_the_code_as_far_as_a_wheel(window):
    window.resize((900, 600))
    window.open(target=[3, 3], algorithm="bidirectional", code=True, yields=True, position=0)
    side = window.app.layout.side
    middle, shown = window.canvas.rect(side).center, lambda: reading.texts_in(window, side)
    top = shown()
    window.wheel(middle, -1)
    one_notch = shown()
    for _ in range(5):
        window.wheel(middle, 1)
    assert shown() == top != one_notch
    swipe(window, middle, -1)
    assert shown() == one_notch


def test_two_fingers_pan_the_board_and_zoom_it_with_ctrl(window, monkeypatch):
    monkeypatch.setattr("visualizer.ui.input.mouse.perf_counter", lambda: 1.0)
    window.aim(7, 4)
    (x, y), cell = window.pixel_of((3, 2)), window.camera.cell
    swipe(window, (x, y), 1, across=-0.5)
    window.wheel((x, y), 1)  # In the midst of a swipe, a whole notch is part of it.
    assert window.pixel_of((3, 2)) == pytest.approx((x + 20, y + 80), abs=1)
    assert window.camera.cell == cell
    swipe(window, (x + 20, y + 80), 1, mods=pygame.KMOD_LCTRL)
    assert window.camera.cell == pytest.approx(cell * 1.25)
    assert window.pixel_of((3, 2)) == pytest.approx((x + 20, y + 80), abs=2)


def test_macos_shows_cmd_and_none_of_its_own_keys_and_the_old_keys_work(window, monkeypatch):
    monkeypatch.setattr("visualizer.controls.command.IS_MAC", True)
    window.press("F1")
    window.click("all-keys")
    assert {"Cmd+S", "Cmd+F", "Cmd+Enter", "Cmd+← → ↑ ↓"} <= set(window.texts)
    assert not any(key in window.text for key in ("Ctrl", "F1", "F5"))
    window.press("Esc")
    for key in ("Cmd+F", "F11", "Cmd+Enter", "F5"):
        window.press(key)
        assert window.app.window.is_fullscreen
        window.press("Esc")
        assert not window.app.window.is_fullscreen


def test_text_input_is_on_only_in_a_field(window, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    window.choose("dark")
    window.press("Tab", "Tab", "Esc")
    calls.clear()
    window.choose("dark", "large")
    assert calls == []
    window.press("5")
    assert calls == ["start"]
    window.enter(", 3")
    assert (calls, window.stage.scene.target) == (["start", "stop"], (5, 3))


@pytest.mark.parametrize(
    ("keys", "target"), [("1 2 , - 7", (12, -7)), ("T 4 Space 1", (4, 1)), ("- 3 , 3", (-3, 3))]
)
def test_keys_that_outrun_text_input_are_not_lost(window, keys, target):
    for key in keys.split():
        window.post_key(key)
    window.press("Enter")
    assert window.stage.scene.target == target


def test_shifted_keys_work_with_no_text_input(window):
    window.send(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_LSHIFT, unicode="/")
    assert "Help" in window.texts
    window.press("Esc")
    window.send(pygame.KEYDOWN, key=pygame.K_9, mod=pygame.KMOD_LSHIFT, unicode="9")
    window.send(pygame.KEYUP, key=pygame.K_9, mod=0)
    window.enter("2, 6)")
    assert window.stage.scene.target == (2, 6)


SHIFT, ALT_GR = (pygame.K_LSHIFT, pygame.KMOD_LSHIFT), (pygame.K_RALT, pygame.KMOD_RALT)


def press_with(window, held, key, sign):
    """As SDL reports it on X11: the sign if text input is on, and otherwise the bare key."""
    shift, mod = held
    window.send(pygame.KEYDOWN, key=shift, mod=mod, unicode="")
    takes_text = window.app.window.takes_text
    window.post(pygame.KEYDOWN, key=ord(key), mod=mod, unicode=sign if takes_text else key)
    if takes_text:
        window.post(pygame.TEXTINPUT, text=sign)
    window.send(pygame.KEYUP, key=ord(key), mod=mod)
    window.send(pygame.KEYUP, key=shift, mod=0)


@pytest.mark.parametrize("question", ["ß", ","], ids=["German", "French"])
def test_signs_work_wherever_the_layout_has_them(window, question):
    press_with(window, SHIFT, question, "?")
    assert "Help" in window.texts


@pytest.mark.parametrize(
    ("key", "sign", "rest"), [("9", "9", ", 2"), ("8", "(", "9, 2)"), ("t", "T", "9, 2")]
)
def test_a_shifted_key_begins_a_target_just_once(window, key, sign, rest):
    press_with(window, SHIFT, key, sign)
    window.enter(rest)
    assert window.stage.scene.target == (9, 2)


def test_a_shifted_period_blanks_the_screen_and_brings_it_back(window):
    window.press("F5")
    for is_blank in (True, False):
        press_with(window, SHIFT, ";", ".")
        assert window.session.projector.is_blank is is_blank


def test_the_chooser_starts_in_documents_and_then_where_it_was_last(monkeypatch):
    for name in ("Documents", "Desktop", "Downloads"):
        Path(name).mkdir()
        Path(name, f"in-{name}.toml").write_text("target = [1, 2]")
        monkeypatch.setattr(f"platformdirs.user_{name.lower()}_path", Path(name).absolute)
    Path("pyproject.toml").touch()
    window = Driver()
    window.press("Ctrl+O")
    assert entries(window) == ["in-Documents.toml"]
    assert {"Home", "Desktop", "Documents", "Downloads", "Drives"} <= set(window.texts)
    window.click("place-Downloads", "entry-in-Downloads.toml", "accept")
    window.close()
    window = Driver()
    window.press("Ctrl+O")
    assert entries(window) == ["in-Downloads.toml"]
    root = Path.cwd().anchor
    window.click("place-drives", f"entry-{root[:-1]}/")
    assert root in window.texts
    window.close()


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs a special right.")
def test_bad_links_do_not_stop_a_folder_from_opening(window):
    Path("circle").symlink_to("circle")
    Path("dangling").symlink_to("absent")
    Path("good.toml").touch()
    window.press("Ctrl+O")
    assert entries(window) == ["good.toml"]
    window.enter("circle/x")
    assert "no such file" in window.text
