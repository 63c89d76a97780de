"""Draws a view: the whole window, or an exported picture."""

from pygame import Surface

from solver.board import Pad
from visualizer.files.settings import Settings
from visualizer.model.view import View
from visualizer.ui.board import pane
from visualizer.ui.kit.canvas import Attention, Canvas, scale_for
from visualizer.ui.layout import Layout
from visualizer.ui.panels import banner, bottom_bar, dialog, menu, pane_trim, top_bar
from visualizer.ui.side import tabs
from visualizer.ui.themes import DARK, LIGHT


def canvas_for(surface: Surface, settings: Settings, attention: Attention | None = None) -> Canvas:
    scale = scale_for(surface.get_size(), settings.large_text)
    return Canvas(surface, DARK if settings.dark else LIGHT, scale, attention or Attention())


def draw(canvas: Canvas, view: View, layout: Layout, pointed: Pad | None = None) -> None:
    """The order of drawing is also the order of the Tab key."""
    controls = view.controls
    commands = controls.commands if controls else {}
    top_bar.draw(canvas, layout, controls and controls.top_bar, view.pictures)
    if view.banner:
        banner.draw(canvas, layout.banner, view.banner, commands.get("leave"))
    for number, (own, picture) in enumerate(zip(layout.panes, view.pictures, strict=True)):
        pane.draw(canvas, own, picture, view.overlay, pointed)
        pane_trim.draw_edges(canvas, own, picture, number, controls and controls.pickers[number])
    pane_trim.draw_floating(canvas, layout, view.notes, commands)
    if layout.side.width:
        tabs.draw(canvas, layout.side, view, layout.is_narrow)
    bottom_bar.draw(canvas, layout, view.feedback or view.sentence, controls and controls.transport)
    if controls and controls.notice:
        pane_trim.draw_notice(canvas, layout, controls.notice)
    if controls and controls.dialog:
        dialog.draw(canvas, controls.dialog)
    elif controls and controls.menu:
        menu.draw(canvas, *controls.menu)
