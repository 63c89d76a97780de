"""Fonts, lessons and example solutions, found the same way in a checkout and in a wheel."""

from pathlib import Path

FOLDER = Path(__file__).parent
