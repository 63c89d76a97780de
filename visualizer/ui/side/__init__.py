"""The side panels. Each is one file that ends in a `PANEL`, named in `scene.PANELS`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from visualizer.scene import Scene
from visualizer.session.view import View
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.layout import NARROW

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer


def usual_width(window: float, scene: Scene) -> float:
    return 304 if window < NARROW else 360


def wide_width(window: float, scene: Scene) -> float:
    return min(window * (0.38 if scene.rival else 0.47), 600)


class Panel(NamedTuple):
    draw: Callable[[Canvas, Box, View], None]  # Called only when there is a search.
    width: Callable[[float, Scene], float] = usual_width
    label: Callable[[Explainer], str] | None = None  # For a tab whose label changes.
    suits: Callable[[Explainer], bool] = lambda explainer: True  # Whether a search gets this tab.
