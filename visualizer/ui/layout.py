"""Divides the window into its parts."""

from visualizer.model.activity import Banner
from visualizer.model.session import Session
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.panels import banner as banner_panel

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
    def __init__(self, canvas: Canvas, session: Session) -> None:
        scene, rest = session.stage.scene, canvas.bounds
        self.is_narrow = rest.width < NARROW
        is_low, is_practice = rest.height < 640, not session.activity.allows_playback
        self.top_bar = rest.take_top(48 if is_low else 54)
        has_transport = canvas.has_controls and not is_practice
        self.transport = rest.take_bottom((52 if is_low else 60) * has_transport)
        self.sentence = rest.take_bottom((44 if is_low else 54) if has_transport else 68)

        self.banner: Banner | None = session.activity.banner()
        height = banner_panel.height_of(canvas, self.banner, rest.width) if self.banner else 0
        self.banner_box = rest.take_top(height)

        self.is_split = scene.rival is not None
        if scene.code and not is_practice:
            side_width = min(rest.width * (0.38 if self.is_split else 0.47), 580)
        else:
            side_width = 0 if self.is_split or is_practice else 304 if self.is_narrow else 360
        self.side = rest.take_right(side_width)

        boxes = rest.columns(2, 1) if self.is_split else [rest]
        header = (84 if rest.height < 420 else 112) * self.is_split
        has_legend = (self.is_split or is_practice) and rest.height > 330
        legend = (28 if boxes[0].width > 620 else 44) * has_legend
        self.panes = [Pane(box, header, legend) for box in boxes]

    def fit_camera(self, canvas: Canvas, session: Session) -> bool:
        """Tell the camera the size of a pane. Say whether that changed."""
        rect = canvas.rect(self.panes[0].board)
        return session.stage.camera.resize(rect.width, rect.height, canvas.scale)
