"""Divides the window into its parts."""

from visualizer.model.activities.base import Banner
from visualizer.model.scene import Scene
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.panels import banner as banner_panel
from visualizer.ui.side.tabs import chosen_panel

NARROW = 1100  # Below this width, labels that can be spared are left out.
AXIS_WIDTH, AXIS_HEIGHT = 40, 24


class Pane:
    """One board with its axes, and its own counters and legend when there is no side panel."""

    def __init__(self, box: Box, header_height: float, legend_height: float) -> None:
        self.header = box.take_top(header_height)
        self.legend = box.take_bottom(legend_height)
        self.frame = box.inset()
        self.y_axis = box.take_left(AXIS_WIDTH)
        self.x_axis = box.take_bottom(AXIS_HEIGHT)
        self.board = box


class Layout:
    def __init__(
        self, canvas: Canvas, scene: Scene, banner: Banner | None, plays: bool, is_live: bool = True
    ) -> None:
        """Practice has no playback, and an exported picture is not live."""
        rest, is_practice = canvas.bounds, not plays
        self.is_narrow, self.is_split = rest.width < NARROW, scene.rival is not None
        is_low, has_transport = rest.height < 640, plays and is_live
        self.top_bar = rest.take_top(48 if is_low else 54)
        self.transport = rest.take_bottom((52 if is_low else 60) * has_transport)
        self.sentence = rest.take_bottom((44 if is_low else 54) if has_transport else 68)
        height = banner_panel.height_of(canvas, banner, rest.width) if banner else 0
        self.banner = rest.take_top(height)
        self.side = rest.take_right(chosen_panel(scene).width(rest.width, self.is_split) * plays)
        boxes = rest.columns(2, 1) if self.is_split else [rest]
        header = (84 if rest.height < 420 else 112) * self.is_split
        has_legend = (self.is_split or is_practice) and rest.height > 330
        legend = (28 if boxes[0].width > 620 else 44) * has_legend
        self.panes = [Pane(box, header, legend) for box in boxes]
        self.pane_pixels = canvas.rect(self.panes[0].board).size
