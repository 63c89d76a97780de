"""Draws the whole window, or an exported picture, one part at a time."""

from dataclasses import replace

from pygame import Surface

from visualizer.controls.command import Command
from visualizer.files.settings import Settings
from visualizer.replay.stage.geometry import map_of
from visualizer.scene import Show
from visualizer.session.view import Banner, Contents, Controls, Motion, TopBar, View
from visualizer.ui import legend
from visualizer.ui.board import pane
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas, HoverAndFocus, scale_for
from visualizer.ui.kit.draw_cache import DrawCache
from visualizer.ui.layout import Layout, Mode, divide
from visualizer.ui.legend import Entry
from visualizer.ui.panels import banner, bottom_bar, cards, counters, feedback, top_bar
from visualizer.ui.side import tabs, usual_width
from visualizer.ui.themes import DARK, LIGHT


def canvas_for(
    surface: Surface,
    settings: Settings,
    density: float = 1,
    hover_and_focus: HoverAndFocus | None = None,
    cache: DrawCache | None = None,
) -> Canvas:
    scale = scale_for(surface.get_size(), settings.large_text, density)
    theme = DARK if settings.dark else LIGHT
    return Canvas(surface, theme, scale, hover_and_focus or HoverAndFocus(), cache)


def layout_for(canvas: Canvas, contents: Contents, mode: Mode) -> Layout:
    scene = contents.scene
    width = canvas.bounds.width
    side_width = 0.0
    if contents.plays and _has_side_panel(contents, mode):
        if scene.problem:
            side_width = tabs.panel_of(scene.panel).width(width, scene)
        elif contents.has_welcome and not scene.rival:
            side_width = usual_width(width, scene)
    banner_height = banner.height_of(canvas, contents.banner, width, mode is Mode.PRESENT)
    return divide(canvas.bounds, contents, mode, banner_height, side_width)


def _has_side_panel(contents: Contents, mode: Mode) -> bool:
    scene = contents.scene
    if mode in (Mode.WINDOW, Mode.EXPORT) and contents.has_default_panel:
        return True
    if mode is Mode.BARE:
        return scene.panel.name == Show.TREE
    return scene.panel.name in scene.shown


def draw(canvas: Canvas, layout: Layout, view: View, motion: Motion) -> None:
    """Draws every part. Their order is also the order of the Tab key."""
    notice = view.controls.notice if view.controls else None
    if view.controls and not view.controls.is_awake:
        view = view._replace(controls=None)
    controls = view.controls
    bar = controls.top_bar if controls else top_bar.caption(view.pictures)
    canvas.draw_cached(_draw_head, layout.head, layout, bar, view.banner, _banner_buttons(view))
    if view.table:
        _draw_table(canvas, layout, view)
    else:
        _draw_body(canvas, layout, view, motion)
    if notice:
        cards.draw_notice(canvas, layout, notice)
    if controls and (controls.dialog or controls.menu):
        _draw_popup(canvas, controls)


def _draw_body(canvas: Canvas, layout: Layout, view: View, motion: Motion) -> None:
    """All that lies under the banner: the boards or a summary, the side panel and the foot."""
    entries = []
    if view.summary:
        feedback.draw_summary(canvas, layout.panes[0].whole, view.summary)
    else:
        entries = _draw_panes(canvas, layout, view, motion)
    if layout.side.width:
        # In Present the side panel has no tabs, even while the controls are awake.
        beside = view if layout.mode is Mode.WINDOW else view._replace(controls=None)
        canvas.draw_cached(tabs.draw, layout.side, beside, layout.is_narrow)
    if layout.mode is not Mode.BARE:
        _draw_foot(canvas, layout, view, motion, entries)


def _draw_table(canvas: Canvas, layout: Layout, view: View) -> None:
    """A slide's table, in place of the body. In Present, the slide's buttons stay under it."""
    body = canvas.bounds.inset()
    body.take_top(layout.head.height)
    if layout.mode is Mode.PRESENT:
        strip = body.take_bottom(layout.status.height)
        canvas.draw_cached(_draw_buttons_alone, strip, _banner_buttons(view))
    canvas.draw_cached(feedback.draw_table, body, view.table, view.table_widths)


def _draw_buttons_alone(canvas: Canvas, box: Box, buttons: list[Command]) -> None:
    banner.draw_buttons(canvas, bottom_bar.draw_strip(canvas, box, has_top_edge=False), buttons)


def _banner_buttons(view: View) -> list[Command]:
    if view.banner is None or view.controls is None:
        return []
    return [*view.banner.commands, view.controls.commands["leave"]]


def _draw_head(
    canvas: Canvas,
    box: Box,
    layout: Layout,
    bar: TopBar | str,
    words: Banner | None,
    buttons: list[Command],
) -> None:
    has_controls = isinstance(bar, TopBar)
    if words and layout.mode is Mode.PRESENT:
        banner.draw(canvas, layout.banner, words, [], is_presented=True, has_title=not has_controls)
        if has_controls:
            top_bar.draw(canvas, layout, bar)
    elif layout.top_bar.height:
        top_bar.draw(canvas, layout, bar)
        if words:
            banner.draw(canvas, layout.banner, words, buttons, is_presented=False)


def _draw_panes(canvas: Canvas, layout: Layout, view: View, motion: Motion) -> list[Entry]:
    entries = []
    if view.scene.board.is_graph:
        entries = _draw_graphs(canvas, layout, view, motion)
    else:
        switch = view.controls.box_switch if view.controls and layout.mode is Mode.WINDOW else None
        for place, picture in zip(layout.panes, motion.pictures, strict=True):
            entries += pane.draw(canvas, place, picture, view.overlay, motion, switch)
    if layout.is_split:
        first, second = layout.panes
        headers = replace(first.header, width=second.header.right - first.header.x)
        pickers = view.controls.pickers if view.controls else []
        canvas.draw_cached(counters.draw_headers, headers, layout, view.pictures, pickers)
        has_edit_bar = view.controls and view.controls.edit_bar
        height = second.whole.height - (second.row.height if has_edit_bar else 0)
        canvas.fill(Box(second.whole.x - 1, second.whole.y, 1, height), canvas.theme.line)
    return legend.gathered(entries)


def _draw_graphs(canvas: Canvas, layout: Layout, view: View, motion: Motion) -> list[Entry]:
    from visualizer.ui.graph import pane as graph_pane  # Kept out of start-up.
    from visualizer.ui.graph import row

    graph_map = map_of(view.scene.board)
    entries = []
    for place, picture in zip(layout.panes, motion.pictures, strict=True):
        entries += graph_pane.draw(canvas, place.board, graph_map, picture, motion.pointed)
    if bar := view.controls and view.controls.edit_bar:
        first_row, last_row = layout.panes[0].row, layout.panes[-1].row
        both_rows = replace(first_row, width=last_row.right - first_row.x)
        canvas.draw_cached(row.draw_edit_bar, both_rows, bar)
    else:
        for place, picture in zip(layout.panes, motion.pictures, strict=True):
            canvas.draw_cached(row.draw, place.row, graph_map, picture, view.pointed)
    return entries


def _draw_foot(
    canvas: Canvas, layout: Layout, view: View, motion: Motion, entries: list[Entry]
) -> None:
    cards.draw_notes(canvas, layout, view.notes)
    has_one_strip = layout.status == layout.sentence
    if view.controls and layout.mode is Mode.PRESENT and layout.playback_bar.height:
        room = canvas.draw_cached(
            _draw_presented_controls, layout.status, view.controls, _banner_buttons(view)
        )
        bottom_bar.draw_timeline(canvas, room, layout.status.inset(0, 1), motion)
        if has_one_strip:
            return
    elif layout.status.height and not has_one_strip:
        canvas.draw_cached(_draw_status, layout.status, layout, view, entries)
    if view.feedback:
        canvas.draw_cached(feedback.draw_feedback, layout.sentence, view.feedback)
    elif layout.sentence.height:
        canvas.draw_cached(bottom_bar.draw_sentence, layout.sentence, layout, view.sentence)
    if view.controls and layout.mode is Mode.WINDOW and layout.playback_bar.height:
        room = canvas.draw_cached(
            bottom_bar.draw_playback_bar, layout.playback_bar, layout, view.controls.playback_bar
        )
        bottom_bar.draw_timeline(canvas, room, layout.playback_bar, motion)


def _draw_presented_controls(
    canvas: Canvas, box: Box, controls: Controls, buttons: list[Command]
) -> Box:
    """In Present, they take the place of the counters. Returns the room left for the timeline."""
    line = bottom_bar.draw_strip(canvas, box, has_top_edge=False)
    bottom_bar.draw_zoom_buttons(canvas, line, controls.commands)
    if buttons:
        banner.draw_buttons(canvas, line, buttons)
    has_blue_button = any(button.is_primary for button in buttons)  # One is enough for a row.
    bottom_bar.draw_buttons(
        canvas, line, controls.playback_bar, is_narrow=True, is_play_blue=not has_blue_button
    )
    return line


def _draw_status(
    canvas: Canvas, box: Box, layout: Layout, view: View, entries: list[Entry]
) -> None:
    is_presented = layout.mode is Mode.PRESENT
    line = bottom_bar.draw_strip(
        canvas, box, has_top_edge=not is_presented or view.feedback is not None
    )
    if view.controls and view.feedback and not view.summary:
        bottom_bar.draw_zoom_buttons(canvas, line, view.controls.commands)
    if is_presented and (buttons := _banner_buttons(view)):
        banner.draw_buttons(canvas, line, buttons)
    if view.feedback:
        feedback.draw_answers(canvas, line, view.feedback)
    if len(view.pictures) == 1 and not view.overlay:
        counters.draw(canvas, [line], view.pictures, share=counters.BESIDE_A_LEGEND)
        line.take_left(14)
    legend.draw(canvas, line, entries)


def _draw_popup(canvas: Canvas, controls: Controls) -> None:
    from visualizer.ui.panels import dialog, menu  # Kept out of start-up.

    if controls.dialog:
        dialog.draw(canvas, controls.dialog)
    elif controls.menu:
        opener, columns = controls.menu
        menu.draw(canvas, opener, columns)
