"""Draws a view: the whole window, or an exported picture."""

from dataclasses import replace
from functools import partial

from pygame import Surface

from visualizer.files.settings import Settings
from visualizer.model.view import Controls, Pointed, View
from visualizer.ui.board import pane
from visualizer.ui.board.legend import Entry, gathered
from visualizer.ui.kit.canvas import Attention, Canvas, scale_for
from visualizer.ui.kit.parts import Parts
from visualizer.ui.layout import Layout, Mode
from visualizer.ui.panels import (
    banner,
    bottom_bar,
    cards,
    counters,
    dialog,
    header,
    legend,
    menu,
    practice,
    status,
    top_bar,
)
from visualizer.ui.side import tabs
from visualizer.ui.themes import DARK, LIGHT


def canvas_for(
    surface: Surface,
    settings: Settings,
    density: float = 1,
    attention: Attention | None = None,
    parts: Parts | None = None,
) -> Canvas:
    scale = scale_for(surface.get_size(), settings.large_text, density)
    theme = DARK if settings.dark else LIGHT
    return Canvas(surface, theme, scale, attention or Attention(), parts)


def draw(canvas: Canvas, view: View, layout: Layout, pointed: Pointed) -> None:
    """The order of drawing is also the order of the Tab key."""
    controls = view.controls if view.controls and view.controls.is_awake else None
    window = controls if layout.mode is Mode.WINDOW else None
    head = partial(_draw_head, canvas, view, layout, controls)
    canvas.part(layout.head, (view.banner, view.scene.target), head)
    entries = []
    if view.summary:
        practice.draw_summary(canvas, layout.panes[0].whole, view.summary)
    else:
        entries = _draw_panes(canvas, view, layout, controls, pointed)
    if layout.side.width:
        own = view._replace(controls=window)
        heeded = pointed
        side = partial(tabs.draw, canvas, layout.side, own, heeded, layout.is_narrow)
        canvas.part(layout.side, heeded, side, _progress(view), is_offbeat=True)
    if layout.mode is not Mode.BARE:
        cards.draw_notes(canvas, layout, view.notes)
        _draw_foot(canvas, view, layout, controls, entries)
    if view.controls and view.controls.notice:
        cards.draw_notice(canvas, layout, view.controls.notice)
    if controls and controls.dialog:
        dialog.draw(canvas, controls.dialog)
    elif controls and controls.menu:
        menu.draw(canvas, *controls.menu)


def _progress(view: View) -> object:
    """Changes when words and figures should."""
    return view.edition, [
        (one.lens, one.walk, one.grain, one.variables and one.variables.is_done)
        for one in view.pictures
    ]


def _draw_head(canvas: Canvas, view: View, layout: Layout, controls: Controls | None) -> None:
    if view.banner and layout.mode is Mode.PRESENT:
        banner.draw(
            canvas, layout.banner, view.banner, [], is_presented=True, has_title=not controls
        )
    if layout.top_bar.height and (controls or not view.banner or layout.mode is Mode.EXPORT):
        top_bar.draw(canvas, layout, controls and controls.top_bar, view.pictures)
    if view.banner and layout.mode in (Mode.WINDOW, Mode.EXPORT):
        buttons = view.banner.buttons(controls.commands["leave"]) if controls else []
        banner.draw(canvas, layout.banner, view.banner, buttons, is_presented=False)


def _draw_panes(
    canvas: Canvas, view: View, layout: Layout, controls: Controls | None, pointed: Pointed
) -> list[Entry]:
    """Returns the legend for what is on them."""
    entries = []
    for own, picture in zip(layout.panes, view.pictures, strict=True):
        entries += pane.draw(canvas, own, picture, view, pointed)
    if layout.is_split:
        (first, second), counts = layout.panes, layout.mode is not Mode.BARE
        headers = partial(header.draw, canvas, layout.panes, view.pictures, controls, counts)
        strip = replace(first.header, width=second.header.right - first.header.x)
        canvas.part(strip, (), headers, _progress(view))
        canvas.fill(replace(second.whole, x=second.whole.x - 1, width=1), canvas.theme.line)
    return gathered(entries)


def _draw_foot(
    canvas: Canvas, view: View, layout: Layout, controls: Controls | None, entries: list[Entry]
) -> None:
    status_line = partial(_draw_status, canvas, view, layout, controls, entries)
    if controls and layout.mode is Mode.PRESENT:  # The line then holds the timeline.
        status_line()
    elif layout.status.height:
        canvas.part(layout.status, (), status_line, (_progress(view), entries))
    if layout.sentence.height and not view.feedback:
        sentence = partial(bottom_bar.draw_sentence, canvas, layout, view.sentence)
        canvas.part(layout.sentence, (), sentence, (_progress(view), view.sentence))
    if controls and layout.mode is Mode.WINDOW and layout.transport.height:
        bottom_bar.draw_transport(canvas, layout, controls.transport, _progress(view))


def _draw_status(
    canvas: Canvas, view: View, layout: Layout, controls: Controls | None, entries: list[Entry]
) -> None:
    is_presented = layout.mode is Mode.PRESENT
    line = status.draw_strip(canvas, layout.status, not is_presented or view.feedback is not None)
    if controls and not view.summary and (is_presented or view.feedback):
        status.draw_zoom_buttons(canvas, line, controls.commands)
    if controls and is_presented and view.banner:
        banner.draw_buttons(canvas, line, view.banner.buttons(controls.commands["leave"]))
    if view.feedback:
        practice.draw_answering(canvas, line, layout.sentence, view.feedback)
    if controls and is_presented and layout.transport.height:
        bottom_bar.draw_buttons(canvas, line, controls.transport, is_narrow=True)
        bottom_bar.draw_timeline(canvas, line, controls.transport)
        return
    if len(view.pictures) == 1 and not view.overlay:
        counters.draw(canvas, [line], view.pictures)
        line.take_left(14)
    legend.draw(canvas, line, entries)
