"""The bar along the top: the target, the search and the menus."""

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


def search_opener(session: Session, pane: int) -> Command:
    runs, activity = session.stage.runs, session.activity
    title = runs[pane].search.title if runs else searching.method_in(session, pane).search.title
    enabled = activity.allows_editing or (pane == 1 and activity.allows_playback)
    return opener(("search", "rival")[pane], title, "Choose the search and its pruning", enabled)


def draw(canvas: Canvas, session: Session, layout: Layout) -> None:
    theme, bar = canvas.theme, layout.top_bar.inset()
    canvas.fill(bar.take_bottom(1), theme.line)
    canvas.fill(bar, theme.panel)
    is_tight = bar.width < 940
    row = bar.centred(bar.width - (20 if is_tight else 36), widgets.HEIGHT)
    if not (layout.is_narrow and canvas.has_controls and session.activity.allows_playback):
        canvas.text(NAME, row.take_left(canvas.width_of(NAME, HEADING), 24), HEADING)
    if not canvas.has_controls:
        canvas.text(_caption(session), row, BODY, theme.muted, "right")
        return
    padding, gap = (8, 5) if is_tight else (11, 7) if layout.is_narrow else (13, 7)
    if session.activity.allows_playback:
        if not is_tight:
            canvas.text(
                "Target", row.take_left(canvas.width_of("Target", BODY), 8), BODY, theme.muted
            )
        field = row.take_left(132 if not is_tight else 122, gap)
        widgets.text_field(
            canvas, session, field, session.target_field, session.target_text, "x, y"
        )

    def width(command: Command) -> float:
        label = "?" if command.name == "help" else command.label
        fitted = widgets.width_for(canvas, label, padding, command.name.startswith("menu-"))
        return min(max(fitted, widgets.HEIGHT), 150)

    def place(command: Command, box: Box) -> None:
        label = "?" if command.name == "help" else None
        widgets.button(
            canvas,
            session,
            box,
            command,
            label,
            arrow="down" if command.name.startswith("menu-") else "",
        )

    board = opener("board", "Board", "Walls, edges and hop shapes", session.activity.allows_editing)
    has_picker = session.activity.allows_editing and not layout.is_split
    left = [search_opener(session, 0)] * has_picker + [COMMANDS["compare"], board]
    for command in left if session.activity.allows_playback else []:
        place(command, row.take_left(width(command), gap))
    right = [
        opener("lessons", "Lessons"),
        COMMANDS["practice"],
        opener("file", "File"),
        opener("view", "View"),
        COMMANDS["help"],
    ]
    row = row.take_right(sum(map(width, right)) + gap * (len(right) - 1))
    for command in right:
        place(command, row.take_left(width(command), gap))


def _caption(session: Session) -> str:
    """What an exported picture shows, since it has no controls to say so."""
    scene = session.stage.scene
    searches = " and ".join(run.search.title for run in session.stage.runs)
    board = f" on a {scene.board.size[0]}×{scene.board.size[1]} board" if scene.board.size else ""
    ends = f"from {at(scene.start)} to {at(scene.target or scene.start)}"
    return f"{searches}  ·  {leaper_name(scene.board)} {ends}{board}"
