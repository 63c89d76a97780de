"""The bar along the top: the target, the search and the menus."""

from collections.abc import Callable
from dataclasses import replace

from visualizer.model import searching
from visualizer.model.command import Command
from visualizer.model.commands import COMMANDS
from visualizer.model.menus import opener
from visualizer.model.session import Session
from visualizer.model.words import at, leaper_name
from visualizer.ui.kit import widgets
from visualizer.ui.kit.box import Box
from visualizer.ui.kit.canvas import Canvas
from visualizer.ui.kit.fonts import BODY, HEADING
from visualizer.ui.layout import Layout

NAME = "Knight Hops"
TIGHT, GAP = 940, 6


def search_opener(session: Session, pane: int) -> Command:
    runs, activity = session.stage.runs, session.activity
    title = runs[pane].search.title if runs else searching.method_in(session, pane).search.title
    enabled = activity.allows_editing or (pane == 1 and activity.allows_playback)
    return opener(("search", "rival")[pane], title, "Choose the search and its pruning", enabled)


def draw(canvas: Canvas, session: Session, layout: Layout) -> None:
    theme, bar = canvas.theme, layout.top_bar.inset()
    canvas.fill(bar.take_bottom(1), theme.line)
    canvas.fill(bar, theme.panel)
    is_tight = bar.width < TIGHT
    row = bar.centred(bar.width - (20 if is_tight else 36), widgets.HEIGHT)
    has_scene_controls = canvas.has_controls and session.activity.allows_playback
    if not (layout.is_narrow and has_scene_controls):
        canvas.text(NAME, row.take_left(canvas.width_of(NAME, HEADING), 24), HEADING)
    if not canvas.has_controls:
        canvas.text(_caption(session), row, BODY, theme.muted, "right")
        return
    padding = 8 if is_tight else 12
    if has_scene_controls:
        _draw_target(canvas, session, row, is_tight)
        can_edit = session.activity.allows_editing
        picker = [search_opener(session, 0)] if can_edit and not layout.is_split else []
        board = opener("board", "Board", "Walls, edges and hop shapes", can_edit)
        _draw_buttons(
            canvas, session, [*picker, COMMANDS["compare"], board], row.take_left, padding
        )
    lessons, file, view = (opener(name, name.title()) for name in ("lessons", "file", "view"))
    help_button = replace(COMMANDS["help"], label="?", hint="Help")
    commands = [lessons, COMMANDS["practice"], file, view, help_button]
    _draw_buttons(canvas, session, commands, row.take_right, padding)


def _draw_target(canvas: Canvas, session: Session, row: Box, is_tight: bool) -> None:
    if not is_tight:
        label = row.take_left(canvas.width_of("Target", BODY), 8)
        canvas.text("Target", label, BODY, canvas.theme.muted)
    box = row.take_left(122 if is_tight else 132, GAP)
    widgets.text_field(canvas, session, box, session.target_field, session.target_text, "x, y")


def _draw_buttons(
    canvas: Canvas,
    session: Session,
    commands: list[Command],
    take: Callable[[float], Box],
    padding: float,
) -> None:
    opens = [command.name.startswith("menu-") for command in commands]
    widths = [
        max(widgets.width_for(canvas, command.label, padding, is_menu), widgets.HEIGHT)
        for command, is_menu in zip(commands, opens, strict=True)
    ]
    strip = take(sum(widths) + GAP * (len(widths) - 1))
    for command, is_menu, width in zip(commands, opens, widths, strict=True):
        box = strip.take_left(width, GAP)
        widgets.button(canvas, session, box, command, arrow="down" if is_menu else "")


def _caption(session: Session) -> str:
    """What an exported picture shows, since it has no controls to say so."""
    scene = session.stage.scene
    searches = " and ".join(run.search.title for run in session.stage.runs)
    board = f" on a {scene.board.size[0]}×{scene.board.size[1]} board" if scene.board.size else ""
    ends = f"from {at(scene.start)} to {at(scene.target or scene.start)}"
    return f"{searches}  ·  {leaper_name(scene.board)} {ends}{board}"
