"""Beside the board: a tab for each panel and the panel in front, or else the welcome."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from solver.board import Board
from visualizer.controls.command import Command
from visualizer.scene import PANELS, PanelName
from visualizer.session.view import Controls, View
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, BOLD, SMALL, TAB, Style
from visualizer.ui.side import Panel, usual_width

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer

TAB_ROOM = 24  # Beside each label, with the gap to the next tab.
TAB_GAP = 16
MARGIN = 20
EXAMPLES_IN_A_ROW = 3


def panel_of(named: PanelName) -> Panel:
    panel: Panel = import_module(f"visualizer.ui.side.{named.name}").PANEL
    return panel


def draw(canvas: Canvas, box: Box, view: View, is_narrow: bool) -> None:
    explainer = view.pictures[0].explainer
    canvas.fill(box, canvas.theme.panel)
    canvas.fill(box.take_left(1), canvas.theme.line)
    box = box.inset(14 if is_narrow else MARGIN, 4 if box.height < 470 else 10)
    if explainer is None:
        if view.controls and view.controls.examples:
            _draw_welcome(canvas, box, view.scene.board, view.controls)
        return
    if view.controls and len(view.pictures) == 1:
        _draw_tabs(canvas, box.take_top(30, 4), view, explainer, view.controls.commands)
    panel_of(view.scene.panel).draw(canvas, box, view)


def _draw_tabs(
    canvas: Canvas, box: Box, view: View, explainer: Explainer, commands: Mapping[str, Command]
) -> None:
    theme = canvas.theme
    front = view.scene.panel
    canvas.fill(Box(box.x, box.bottom - 1, box.width, 1), theme.line)
    labels = {}
    for number, named in enumerate(PANELS):
        panel = panel_of(named)
        is_offered = commands[named.name.replace("_", "-")].enabled
        if named == front or (is_offered and panel.suits(explainer)):
            labels[number] = panel.label(explainer) if panel.label else named.label
    # Panels differ in width, so the tabs keep to the right, within the width of the narrowest.
    needed = sum(canvas.width_of(label, TAB) for label in labels.values())
    gaps = TAB_ROOM * len(labels) - TAB_GAP
    narrowest = usual_width(canvas.bounds.width, view.scene) - 2 * MARGIN
    share = min((narrowest - needed) / gaps, 1)  # Many tabs stand closer together.
    box = box.take_right(needed + share * gaps)
    for number, label in labels.items():
        named = PANELS[number]
        tab = Command(name=f"tab-{number}", label=label, run=lambda: None)
        if named != front:
            # The first panel comes to the front when the panel in front is switched off.
            switched = front if number == 0 else named
            tab = replace(tab, run=commands[switched.name.replace("_", "-")].run)
        width = canvas.width_of(label, TAB) + (TAB_ROOM - TAB_GAP) * share
        place = box.take_left(width, TAB_GAP * share)
        is_hovered = widgets.register(canvas, place, tab)
        if named == front:
            canvas.text(label, place, TAB, theme.accent, "centre")
            canvas.fill(place.inset().take_bottom(3), theme.accent)
        else:
            canvas.text(label, place, TAB, theme.ink if is_hovered else theme.muted, "centre")


def _draw_welcome(canvas: Canvas, box: Box, board: Board, controls: Controls) -> None:
    theme = canvas.theme
    examples = controls.examples
    gap = 18 if box.height > 420 else 6
    canvas.text(f"How many {board.nouns.hops}?", box.take_top(40, 2), Style(BOLD, 26))
    story = _introduction(board)
    canvas.paragraph(story, box.take_top(canvas.height_of(story, BODY, box.width), gap), BODY)
    invitation = f"Click any {board.nouns.pad}, or try one of these"
    canvas.text(invitation, box.take_top(26), SMALL, theme.muted)
    for row in filter(None, (examples[:EXAMPLES_IN_A_ROW], examples[EXAMPLES_IN_A_ROW:])):
        places = box.take_top(widgets.HEIGHT, 6).columns(len(row), 6)
        for example, place in zip(row, places, strict=True):
            widgets.button(canvas, place, example)
    box.take_top(gap - 6)
    if board.is_graph:
        return
    if controls.first_steps:
        canvas.text("Learn it, or teach it", box.take_top(26), SMALL, theme.muted)
    for number, command in enumerate(controls.first_steps):
        if box.height >= widgets.HEIGHT:
            widgets.button(canvas, box.take_top(widgets.HEIGHT, 8), command, primary=number == 0)


def _introduction(board: Board) -> str:
    if board.is_graph:
        return "A graph has vertices, and edges between them. This search needs a target vertex."
    short, long = sorted(board.leaper)
    if (short, long) == (1, 2):
        moves = "like a chess knight: two pads one way, then one pad sideways"
    else:
        moves = f"{long} one way and {short} sideways"
    return f"The drone hops {moves}. Breadth-first search finds its shortest route to any pad."
