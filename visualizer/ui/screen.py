"""Draws the whole window, or an exported picture, from a session."""

from pygame import Surface

from solver.board import Pad
from visualizer.model.session import Session
from visualizer.model.words import count
from visualizer.ui.board import pane
from visualizer.ui.kit.canvas import Canvas, scale_for
from visualizer.ui.kit.theme import DARK, LIGHT
from visualizer.ui.layout import Layout
from visualizer.ui.panels import banner, bottom_bar, dialog, menu, pane_trim, side_panel, top_bar


def canvas_for(surface: Surface, session: Session, has_controls: bool = True) -> Canvas:
    preferences = session.preferences
    scale = scale_for(surface.get_size(), preferences.large_text)
    return Canvas(surface, DARK if preferences.dark else LIGHT, scale, has_controls)


def draw(canvas: Canvas, session: Session, layout: Layout, pointed: Pad | None = None) -> None:
    """The order of drawing is also the order of the Tab key."""
    top_bar.draw(canvas, session, layout)
    if layout.banner:
        banner.draw(canvas, session, layout.banner, layout.banner_box)
    for number, own_pane in enumerate(layout.panes):
        pane.draw(canvas, session, own_pane, number, pointed)
        pane_trim.draw_edges(canvas, session, own_pane, number)
    pane_trim.draw_floating(canvas, session, layout)
    if layout.side.width:
        side_panel.draw(canvas, session, layout)
    bottom_bar.draw(canvas, session, layout)
    pane_trim.draw_notice(canvas, session, layout)
    if session.dialog:
        dialog.draw(canvas, session, session.dialog)
    elif session.menu:
        menu.draw(canvas, session, session.menu)


def title(session: Session) -> str:
    stage = session.stage
    if not stage.playback.at_end or not session.activity.allows_playback:
        return top_bar.NAME
    run = stage.runs[0]
    if run.hops is None:
        result = (
            "no answer" if run.own_conclusion else "gave up" if run.trace.gave_up else "no route"
        )
    else:
        result = count(run.hops, "hop").replace(",", "")
    truth = f" (the fewest is {run.fewest})" if run.missed else ""
    return f"{top_bar.NAME} - {run.problem.target}: {result}{truth}"
