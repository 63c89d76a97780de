"""The desktop window.

All the differences between pygame 2.6 and pygame-ce are here, except in `fonts.py` and `pen.py`.
"""

import ctypes
import os
import re
import sys
from typing import Any, cast

import pygame

from solver.errors import BadInput
from visualizer.words import NAME

IS_CE = bool(getattr(pygame, "IS_CE", False))
REPEAT_DELAY = 350  # Milliseconds for which a key is held before it repeats.
REPEAT_INTERVAL = 45  # Milliseconds from one repeat to the next.
Size = tuple[int, int]

USUAL_DPI = 96
SHARE = 0.75  # Of each side of the desktop.
WIDEST = 1.9  # Times the window's own height.
LAPTOP = (1280, 680)  # In points, as are all sizes here.
SMALLEST = (900, 600)
TRIMMINGS = (40, 80)  # Room for a frame, a title bar and a task bar.


class Window:
    """The one window. The system measures it in points, which may be larger than pixels."""

    def __init__(self, icon: pygame.Surface) -> None:
        _start_display()
        self._system_scale = system_scale(pygame.display.get_driver())
        width, height = pygame.display.get_desktop_sizes()[0]
        desktop_size = width / self._system_scale, height / self._system_scale
        first_size, self._smallest = window_sizes(desktop_size)
        size = self._scaled(first_size)
        self._window: Any
        if IS_CE:
            self._window = pygame.Window(NAME, size, resizable=True, allow_high_dpi=True)
            self._window.minimum_size = self._scaled(self._smallest)
        else:
            from pygame._sdl2.video import Window as SdlWindow

            pygame.display.set_caption(NAME)
            pygame.display.set_mode(size, pygame.RESIZABLE)
            self._window = SdlWindow.from_display_module()
        self._window.set_icon(icon)
        self.is_fullscreen = False
        self.takes_text = False
        pygame.key.set_repeat(REPEAT_DELAY, REPEAT_INTERVAL)
        pygame.key.stop_text_input()

    def _scaled(self, points: Size) -> Size:
        return round(points[0] * self._system_scale), round(points[1] * self._system_scale)

    def follow_monitor(self) -> None:
        """Take up the scale of the monitor, since a laptop's and its projector's seldom agree."""
        self._system_scale = system_scale(pygame.display.get_driver())
        if IS_CE:
            self._window.minimum_size = self._scaled(self._smallest)

    @property
    def surface(self) -> pygame.Surface:
        surface = self._window.get_surface() if IS_CE else pygame.display.get_surface()
        return cast(pygame.Surface, surface)

    @property
    def title(self) -> str:
        return str(self._window.title)

    @property
    def _stretch(self) -> float:
        """Pixels a unit of the window's size.

        On a high-density display, the window's size and the mouse may count in points.
        """
        return self.surface.get_width() / max(int(self._window.size[0]), 1)

    @property
    def density(self) -> float:
        """How many pixels there are to a point."""
        return round(self._system_scale * self._stretch, 2)

    def to_pixels(self, position: tuple[int, int]) -> tuple[int, int]:
        """The pixel of the surface at a position that the mouse reports."""
        return round(position[0] * self._stretch), round(position[1] * self._stretch)

    def take_text(self, is_on: bool, field: pygame.Rect | None) -> None:
        """Turn text input on or off. An input method shows its candidates beside `field`."""
        if field:
            pygame.key.set_text_input_rect([round(pixels / self._stretch) for pixels in field])
        if self.takes_text != is_on:
            self.takes_text = is_on
            if is_on:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def keep_awake(self, is_on: bool) -> None:
        """Hold the screensaver off, or allow it. Left to itself, pygame always holds it off."""
        if pygame.display.get_allow_screensaver() == is_on:
            pygame.display.set_allow_screensaver(not is_on)

    def present(self, title: str, fullscreen: bool, shows_pointer: bool) -> None:
        if shows_pointer != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shows_pointer)
        if IS_CE:
            self._window.flip()
        else:
            pygame.display.flip()
        if title != self.title:
            self._window.title = title
        if fullscreen != self.is_fullscreen:
            self.is_fullscreen = fullscreen
            self._change_mode()

    def _change_mode(self) -> None:
        if self.is_fullscreen:
            self._window.set_fullscreen(True)  # At the desktop's own resolution.
        else:
            self._window.set_windowed()

    def close(self) -> None:
        if IS_CE:
            self._window.destroy()
        pygame.display.quit()


def clipboard_text() -> str:
    try:
        if IS_CE:
            return pygame.scrap.get_text()
        pygame.scrap.init()
        data = pygame.scrap.get("text/plain;charset=utf-8") or pygame.scrap.get(pygame.SCRAP_TEXT)
        return (data or b"").decode(errors="replace").rstrip("\0")
    except (pygame.error, UnicodeError):
        return ""


def _start_display() -> None:
    """Start the display and nothing else: `pygame.init` would start audio too, which can stall."""
    # Not SDL_WINDOWS_DPI_SCALING: under Wine, fullscreen then keeps the window's size.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        # X11 takes our pixels as they are; a detour through software OpenGL costs a whole frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
    except pygame.error:
        driver = None
    # With no display SDL picks an invisible driver, and the program would seem to hang.
    is_invisible = driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER")
    if driver is None or is_invisible:
        raise BadInput(
            "There is no display to open a window on. "
            "`knight-hops solve X Y` and `knight-hops export` work without one."
        )


def system_scale(driver: str) -> float:
    """How many pixels make a point, on Windows and X11. Elsewhere SDL itself counts in points."""
    dpi = USUAL_DPI
    if sys.platform == "win32" and driver == "windows":
        user = ctypes.windll.user32  # Once there is a window, its own monitor counts.
        dpi = int(user.GetDpiForWindow(user.GetActiveWindow()) or user.GetDpiForSystem())
    elif driver == "x11" and (found := re.search(rb"Xft\.dpi:\s*(\d+)", _x11_resources())):
        dpi = int(found[1])
    return max(dpi / USUAL_DPI, 1)


def _x11_resources() -> bytes:
    """The X server's settings, as `xrdb -query` prints them. SDL has already loaded the library."""
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:  # On BSD, it has another name.
        return b""
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XResourceManagerString.restype = ctypes.c_char_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return b""
    resources: bytes = xlib.XResourceManagerString(display) or b""
    xlib.XCloseDisplay(display)
    return resources


def window_sizes(desktop: tuple[float, float]) -> tuple[Size, Size]:
    """The size at which the window opens, and the smallest that it may have. Both fit `desktop`."""
    room_across = int(desktop[0] - TRIMMINGS[0])
    room_down = int(desktop[1] - TRIMMINGS[1])
    wanted_height = round(desktop[1] * SHARE)
    height = min(max(wanted_height, LAPTOP[1]), room_down)
    wanted_width = round(min(desktop[0] * SHARE, height * WIDEST))
    width = min(max(wanted_width, LAPTOP[0]), room_across)
    smallest = min(SMALLEST[0], width), min(SMALLEST[1], height)
    return (width, height), smallest
