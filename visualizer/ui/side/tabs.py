"""Beside the board: a tab for each panel, and the panel in front."""

from collections.abc import Mapping

from visualizer.controls.command import Command
from visualizer.model.lenses import Lens
from visualizer.model.scene import Scene
from visualizer.model.view import Pointed, View
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import TAB
from visualizer.ui.side import Panel, code, state, tree, welcome

PANELS = [state.PANEL, code.PANEL, tree.PANEL]


def chosen_panel(scene: Scene) -> Panel:
    return next((panel for panel in reversed(PANELS) if panel.show in scene.shown), PANELS[0])


def draw(canvas: Canvas, box: Box, view: View, pointed: Pointed, is_narrow: bool) -> None:
    box, panel, lens = box.inset(), chosen_panel(view.scene), view.pictures[0].lens
    canvas.fill(box, canvas.theme.panel)
    canvas.fill(box.take_left(1), canvas.theme.line)
    box = box.inset(14 if is_narrow else 20, 4 if box.height < 470 else 10)
    if lens is None:
        if view.controls and view.controls.examples:
            welcome.draw(canvas, box, view.scene.board, view.controls)
        return
    if view.controls and len(view.pictures) == 1:
        _draw_tabs(canvas, box.take_top(30, 4), panel, lens, view.controls.commands)
    panel.draw(canvas, box, view, pointed)


def _draw_tabs(
    canvas: Canvas, box: Box, front: Panel, lens: Lens, commands: Mapping[str, Command]
) -> None:
    theme = canvas.theme
    canvas.fill(Box(box.x, box.bottom - 1, box.width, 1), theme.line)
    for number, panel in enumerate(PANELS):
        label, switch = panel.label(lens), commands[panel.show if number else front.show]
        place = box.take_left(canvas.width_of(label, TAB) + 8, 16)
        command = Command(f"tab-{number}", label, lambda: None)
        if panel is not front:
            command = command._replace(run=switch.run, hint=f"Switch tabs  ·  {switch.keys[0]}")
        is_hovered = widgets.register(canvas, place, command, command.hint)
        ink = theme.accent if panel is front else theme.ink if is_hovered else theme.muted
        canvas.text(label, place, TAB, ink, "centre")
        if panel is front:
            canvas.fill(place.inset().take_bottom(3), theme.accent)
