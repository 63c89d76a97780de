"""Fonts, lessons, graphs and example solutions, found alike in a checkout and in a wheel."""

from pathlib import Path

FOLDER = Path(__file__).parent
