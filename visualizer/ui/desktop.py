"""The system's scale, and the size of window that suits its desktop."""

import ctypes
import re
import subprocess
import sys

Size = tuple[int, int]

USUAL_DPI = 96
SHARE, WIDEST = 0.75, 1.9  # Of the desktop; and of the window's own height.
LAPTOP, SMALLEST = (1280, 680), (900, 600)  # In points, as are all sizes here.
TRIMMINGS = (40, 80)  # Room for a frame, a title bar and a task bar.


def system_scale(driver: str) -> float:
    """Pixels a point, on Windows and X11. Elsewhere SDL itself counts in points."""
    if sys.platform == "win32" and driver == "windows":
        user = ctypes.windll.user32  # Once there is a window, its own monitor counts.
        own = user.GetDpiForWindow(user.GetActiveWindow()) or user.GetDpiForSystem()
        return max(int(own) / USUAL_DPI, 1)
    try:
        resources = subprocess.check_output(["xrdb", "-query"]) if driver == "x11" else b""
    except (OSError, subprocess.CalledProcessError):
        return 1
    dpi = re.search(rb"Xft\.dpi:\s*(\d+)", resources)
    return max(int(dpi[1]) / USUAL_DPI, 1) if dpi else 1


def window_sizes(desktop: tuple[float, float]) -> tuple[Size, Size]:
    """The first and the smallest. Both fit the desktop."""
    room = [int(side - trim) for side, trim in zip(desktop, TRIMMINGS, strict=True)]
    height = min(max(round(desktop[1] * SHARE), LAPTOP[1]), room[1])
    width = min(max(round(min(desktop[0] * SHARE, height * WIDEST)), LAPTOP[0]), room[0])
    return (width, height), (min(SMALLEST[0], width), min(SMALLEST[1], height))
