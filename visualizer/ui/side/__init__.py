"""The side panels. Each is one file that ends in a `PANEL`, listed in `tabs.PANELS`."""

from collections.abc import Callable
from typing import NamedTuple

from visualizer.model.lenses import Lens
from visualizer.model.scene import Show
from visualizer.model.view import Pointed, View
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas


class Panel(NamedTuple):
    show: Show  # What brings it to the front. The first panel is there by default.
    label: Callable[[Lens], str]
    width: Callable[[float, bool], float]  # Given the window's, and whether there are two panes.
    draw: Callable[[Canvas, Box, View, Pointed], None]
    marks_pad: bool = False  # The one pointed at. If not, it need not be drawn again for that.
