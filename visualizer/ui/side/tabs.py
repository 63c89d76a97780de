"""Beside the board: the counters, a tab for each panel, and the panel in front."""

from collections.abc import Mapping

from visualizer.controls.command import Command
from visualizer.model.lenses import Lens
from visualizer.model.scene import Scene
from visualizer.model.view import View
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import TAB
from visualizer.ui.panels import figures
from visualizer.ui.side import Panel, code, state, welcome

PANELS = [state.PANEL, code.PANEL]


def chosen_panel(scene: Scene) -> Panel:
    return next((panel for panel in reversed(PANELS) if panel.show in scene.shown), PANELS[0])


def draw(canvas: Canvas, box: Box, view: View, is_narrow: bool) -> None:
    box, panel, lens = box.inset(), chosen_panel(view.scene), view.pictures[0].lens
    canvas.fill(box, canvas.theme.panel)
    canvas.fill(box.take_left(1), canvas.theme.line)
    is_low = box.height < 470
    box = box.inset(16 if is_narrow else 22, 8 if is_low else 14)
    if lens is None:
        if view.controls and view.controls.examples:
            welcome.draw(canvas, box, view.scene.board, view.controls)
        return
    if len(view.pictures) == 1:
        figures.draw_counters(canvas, lens, box.take_top(52 if is_low else 60, 2 if is_low else 8))
        if view.controls:
            _draw_tabs(canvas, box.take_top(34, 6), panel, lens, view.controls.commands)
    panel.draw(canvas, box, view, lens)


def _draw_tabs(
    canvas: Canvas, box: Box, front: Panel, lens: Lens, commands: Mapping[str, Command]
) -> None:
    theme = canvas.theme
    canvas.fill(Box(box.x, box.bottom - 1, box.width, 1), theme.line)
    for number, panel in enumerate(PANELS):
        label, show = panel.label(lens), panel.show or front.show
        place = box.take_left(canvas.width_of(label, TAB) + 8, 18)
        command = Command(f"tab-{number}", label, lambda: None)
        if show and panel is not front:
            switch = commands[show]
            command = command._replace(run=switch.run, hint=f"Switch tabs  ·  {switch.keys[0]}")
        is_hovered = widgets.register(canvas, place, command, command.hint)
        ink = theme.accent if panel is front else theme.ink if is_hovered else theme.muted
        canvas.text(label, place, TAB, ink, "centre")
        if panel is front:
            canvas.fill(place.inset().take_bottom(3), theme.accent)
