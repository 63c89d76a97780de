"""Pictures and animations, drawn by the window's own code with no display."""

from visualizer import ui  # noqa: F401 (sets the environment that numpy and pygame read)
