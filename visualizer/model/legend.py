"""What needs explaining on the board at this moment."""

from solver.search import Frontier
from visualizer.model.editor import Tool
from visualizer.model.lenses import Lens
from visualizer.model.looks import Look
from visualizer.model.session import Session
from visualizer.model.words import count

Entry = tuple[Look | str, str]  # A look or the name of an icon, and its meaning.


def legend(session: Session, lens: Lens) -> list[Entry]:
    moment, run = lens.moment, lens.moment.run
    has_web = session.stage.shown_book and lens is session.stage.lenses[0]
    entries: list[Entry] = (
        [(Look.ON_A_ROUTE, "on a shortest route")] if has_web else [*lens.legend()]
    )
    entries.append((Look.ROUTE, "route found") if moment.route else ("thick-ring", "target"))
    if moment.is_end and run.missed and run.fewest is not None:
        entries.insert(0, (Look.TRUE_ROUTE, f"the fewest: {count(run.fewest, 'hop')}"))
    if run.problem.board.blocked:
        entries.append((Look.WALL, "blocked"))
    if not moment.is_end and run.search.frontier is not Frontier.UNKNOWN:
        entries += [
            ("solid-hop", "hop taken"),
            ("dashed-hop", "already seen"),
            ("cross", "outside"),
        ]
    return entries


def notes(session: Session) -> list[str]:
    """Standing remarks, shown over the foot of the board."""
    stage, tool = session.stage, session.editor.tool
    remarks = []
    if tool is Tool.WALLS:
        remarks.append("Drag to paint walls; start on a wall to erase. Right-drag pans.")
    elif tool is Tool.START:
        remarks.append("Click the pad where the drone should start.")
    if stage.runs and stage.runs[0].obstacle:
        remarks.append(f"This search can never arrive: {stage.runs[0].obstacle}.")
    elif stage.runs and stage.scene.mirror:
        remarks.append(
            "Every route has mirror images of the same length, so one quadrant is enough."
            if stage.scene.board.is_open
            else "Walls and edges break the symmetry: a mirror image may need other hops."
        )
    return remarks
