"""Draws a view: the whole window, or an exported picture."""

from pygame import Surface

from visualizer.files.settings import Settings
from visualizer.model.stage.picture import shared_legend
from visualizer.model.view import Controls, Pointed, View
from visualizer.ui.board import pane
from visualizer.ui.kit.canvas import Attention, Canvas, scale_for
from visualizer.ui.layout import Layout, Mode
from visualizer.ui.panels import (
    banner,
    bottom_bar,
    cards,
    dialog,
    header,
    menu,
    practice,
    status,
    top_bar,
)
from visualizer.ui.side import tabs
from visualizer.ui.themes import DARK, LIGHT


def canvas_for(surface: Surface, settings: Settings, attention: Attention | None = None) -> Canvas:
    scale = scale_for(surface.get_size(), settings.large_text)
    return Canvas(surface, DARK if settings.dark else LIGHT, scale, attention or Attention())


def draw(canvas: Canvas, view: View, layout: Layout, pointed: Pointed) -> None:
    """The order of drawing is also the order of the Tab key."""
    controls = view.controls if view.controls and view.controls.is_awake else None
    window = controls if layout.mode is Mode.WINDOW else None
    if view.banner and layout.mode is Mode.PRESENT:
        banner.draw(canvas, layout.banner, view.banner, [], has_title=not controls)
    if layout.top_bar.height and (controls or not view.banner or layout.mode is Mode.EXPORT):
        top_bar.draw(canvas, layout, controls and controls.top_bar, view.pictures)
    if view.banner and layout.mode in (Mode.WINDOW, Mode.EXPORT):
        buttons = view.banner.buttons(window.commands["leave"]) if window else []
        banner.draw(canvas, layout.banner, view.banner, buttons, has_title=True)
    if view.summary:
        practice.draw_summary(canvas, layout.panes[0].whole, view.summary)
    else:
        _draw_panes(canvas, view, layout, controls, pointed)
    if layout.side.width:
        tabs.draw(canvas, layout.side, view._replace(controls=window), pointed, layout.is_narrow)
    if layout.mode is not Mode.BARE:
        cards.draw_notes(canvas, layout, view.notes)
        _draw_foot(canvas, view, layout, controls)
    if view.controls and view.controls.notice:
        cards.draw_notice(canvas, layout, view.controls.notice)
    if controls and controls.dialog:
        dialog.draw(canvas, controls.dialog)
    elif controls and controls.menu:
        menu.draw(canvas, *controls.menu)


def _draw_panes(
    canvas: Canvas, view: View, layout: Layout, controls: Controls | None, pointed: Pointed
) -> None:
    for number, (own, picture) in enumerate(zip(layout.panes, view.pictures, strict=True)):
        pane.draw(canvas, own, picture, view.overlay, pointed)
        if layout.is_split:
            picker = controls and controls.pickers[number]
            header.draw(canvas, own, picture, number, picker, layout.mode is not Mode.BARE)


def _draw_foot(canvas: Canvas, view: View, layout: Layout, controls: Controls | None) -> None:
    is_presented = layout.mode is Mode.PRESENT
    zooms = controls.commands if controls and not view.summary else None
    line = status.draw_strip(canvas, layout.status, zooms, is_presented and not view.feedback)
    if controls and is_presented and view.banner:
        banner.draw_buttons(canvas, line, view.banner.buttons(controls.commands["leave"]))
    if view.feedback:
        practice.draw_answering(canvas, line, layout.sentence, view.feedback)
    elif layout.sentence.height:
        bottom_bar.draw_sentence(canvas, layout, view.sentence)
    if controls and is_presented and layout.transport.height:
        bottom_bar.draw_transport(canvas, line, controls.transport, is_narrow=True)
        return
    if view.overlay:
        status.draw_legend(canvas, line, view.overlay.legend or shared_legend(view.pictures))
    elif not view.summary:
        status.draw(canvas, line, view.pictures)
    if controls and layout.transport.height:
        canvas.fill(layout.transport, canvas.theme.panel)
        row = layout.transport.inset(bottom_bar.margin(layout)).take_top(36).inset(0, 1)
        bottom_bar.draw_transport(canvas, row, controls.transport, layout.is_narrow)
