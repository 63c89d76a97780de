"""The system's scale, and the size of window that suits its desktop."""

import ctypes
import re
import subprocess
import sys

Size = tuple[int, int]

USUAL_DPI = 96
SHARE = 0.75  # Of each side of the desktop.
WIDEST = 1.9  # Times the window's own height.
LAPTOP = (1280, 680)  # In points, as are all sizes here.
SMALLEST = (900, 600)
TRIMMINGS = (40, 80)  # Room for a frame, a title bar and a task bar.


def system_scale(driver: str) -> float:
    """How many pixels make a point, on Windows and X11. Elsewhere SDL itself counts in points."""
    dpi = USUAL_DPI
    if sys.platform == "win32" and driver == "windows":
        user = ctypes.windll.user32  # Once there is a window, its own monitor counts.
        dpi = int(user.GetDpiForWindow(user.GetActiveWindow()) or user.GetDpiForSystem())
    elif driver == "x11":
        dpi = _x11_dpi()
    return max(dpi / USUAL_DPI, 1)


def _x11_dpi() -> int:
    """The dots per inch that the X server's resources give, or else the usual number."""
    try:
        resources = subprocess.check_output(["xrdb", "-query"])
    except (OSError, subprocess.CalledProcessError):
        return USUAL_DPI
    found = re.search(rb"Xft\.dpi:\s*(\d+)", resources)
    return int(found[1]) if found else USUAL_DPI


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
