"""The commands for graphs: choosing one, clicking on one and editing it."""

from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path

import assets
from solver.board import Pad
from solver.named_graph import GraphBuilder
from visualizer.controls.command import Column, Command
from visualizer.replay.stage.camera import Pixel
from visualizer.replay.stage.geometry import map_of
from visualizer.scene import Scene
from visualizer.session.actions.boards import FIRST_TARGETS, BoardActions, Held
from visualizer.session.actions.guarding import guard_stage
from visualizer.session.board_editor import Tool
from visualizer.session.session import Session
from visualizer.session.view import EditBar
from visualizer.words import short_name

# By the name of each one's file in assets/graphs.
GRAPHS = {
    "letters": "Eight letters",
    "friends": "Friends",
    "metro": "A metro, in minutes",
    "ladder": "A word ladder",
    "one-way": "One-way streets",
    "knight": "The knight’s 3×4 board",
}
ADVICE = (
    "Click an empty space to add a vertex. Drag a vertex onto another vertex to add an edge.",
    "Type a new name, or drag this vertex to move it or to add an edge.",
    "Type the cost of this edge.",
)  # With nothing, a vertex and an edge selected.


def graph_choices(session: Session) -> Column:
    column: Column = ["Graphs"]
    for name, label in GRAPHS.items():
        show = partial(_show_example, session, assets.FOLDER / "graphs" / f"{name}.toml")
        column.append(Command(f"graph-{name}", label, partial(guard_stage, session, show)))
    draw = partial(guard_stage, session, partial(_begin_drawing, session))
    return [*column, Command("new-graph", "Draw your own", draw)]


def _show_example(session: Session, path: Path) -> None:
    from visualizer.files.scene_reader import read_file  # Kept out of start-up.

    example = read_file(path)
    assert isinstance(example, Scene)
    session.board_editor.put_on(example.board, example.start, example.target)


def _begin_drawing(session: Session) -> None:
    builder = GraphBuilder(is_directed=False)
    first = builder.add_vertex("A")
    session.board_editor.put_on(builder.graph({first: (0, 0)}), start=(0, 0), target=None)
    session.board_editor.select_tool(Tool.GRAPH)


def can_draw(session: Session) -> bool:
    """Whether the mouse edits the graph. In Present, a stray click must not, unless asked to."""
    is_asked = session.graph_editor.is_active or not session.projector.is_presenting
    return session.activity.allows_editing and is_asked


class GraphActions(BoardActions):
    board_hint = "Edit this graph, or choose another"
    search_hint = "Choose the search"
    target_hint = "Type the name of a vertex  ·  T"
    target_prompt = "name"
    mouse_help = (
        "Click a vertex to make it the target, or an empty space to add a vertex. "
        "Drag a vertex onto another vertex to add an edge. Click an edge to set its cost."
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._map = map_of(self.scene.board)

    def held_at(self, pad: Pad, pixel: Pixel) -> Held:
        return Held.VERTEX if can_draw(self.session) else Held.BOARD

    def drag(self, held: Held, pad: Pad, pixel: Pixel) -> Pad:
        if held is Held.VERTEX:
            self.session.graph_editor.drag(pad, pixel)
        return pad

    def click(self, pad: Pad, pixel: Pixel) -> None:
        session = self.session
        if vertex := self._map.pad_at(self.camera, pixel):
            self.click_pad(vertex)
        elif can_draw(session) and session.board_editor.tool is not Tool.START:
            session.popups.clear_notice()
            if ends := self._map.edge_at(self.camera, pixel):
                session.graph_editor.select(*ends)
            else:
                session.graph_editor.add_vertex(pixel)

    def text_of(self, target: Pad) -> str:
        return self._map.graph.name_of(target)

    def read_target(self, text: str) -> Pad:
        return self._map.graph.pad_named(text)

    def examples(self) -> list[Command]:
        graph, choose = self._map.graph, self.session.activity.choose
        return [
            Command(f"example-{pad[0]}", short_name(graph, pad), partial(choose, pad))
            for pad in list(graph.pads.values())[-len(FIRST_TARGETS) :]
        ]


def edit_bar(session: Session, commands: dict[str, Command]) -> EditBar | None:
    editor = session.graph_editor
    if not editor.is_active:
        return None
    selected = editor.selected
    buttons = [commands["delete"]] if selected else [commands["directed"], commands["undo"]]
    if len(selected) == 1:
        buttons[:0] = _end_buttons(session, *selected)
    return EditBar(
        fields=[copy(field) for field in editor.fields],
        buttons=buttons,
        done=Command("tool-done", "Done", session.board_editor.deselect_tool, keys=("Esc",)),
        advice=ADVICE[len(selected)],
        error=editor.error,
    )


def _end_buttons(session: Session, pad: Pad) -> list[Command]:
    scene = session.stage.scene
    apply = session.board_editor.apply
    return [
        Command(
            "as-start",
            "Start",
            lambda: apply(replace(scene, start=pad)),
            checked=pad == scene.start,
        ),
        Command(
            "as-target",
            "Target",
            lambda: apply(replace(scene, target=pad)),
            checked=pad == scene.target,
        ),
    ]
