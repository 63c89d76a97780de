"""Editing a graph: what is selected, what is dragged, and what is typed for it."""

from collections.abc import Callable
from math import ceil, log10
from typing import TypeVar

from solver.board import REACH, Pad
from solver.errors import BadInput
from solver.named_graph import LONGEST_NAME, NamedGraph, Place
from visualizer.controls.popups import Popups
from visualizer.controls.text_field import TextField
from visualizer.files.numbers import read_cost
from visualizer.replay.stage.camera import Pixel
from visualizer.session.board_editor import BoardEditor, Tool
from visualizer.session.graph_draft import GraphDraft

NAME_FIELD, H_FIELD, COST_FIELD = "vertex-name", "vertex-h", "edge-cost"

Outcome = TypeVar("Outcome")


def graph_fields() -> list[TextField]:
    return [
        TextField(NAME_FIELD, label="Name", longest=LONGEST_NAME),
        TextField(
            H_FIELD, label="A*’s h", hint="A*’s estimate of the cost still to go", longest=14
        ),
        TextField(COST_FIELD, label="Cost", longest=14),
    ]


class GraphEditor:
    """Owns the selection. What is typed takes effect at once, so nothing needs confirming."""

    def __init__(self, board_editor: BoardEditor, popups: Popups, fields: list[TextField]) -> None:
        self._board_editor = board_editor
        self._stage = board_editor.stage
        self._popups = popups
        self._fields = {field.name: field for field in fields}
        self._names: tuple[str, ...] = ()  # Of the selected vertex, or the ends of an edge.
        self._taken: dict[str, str] = {}  # The text of each field when it was last looked at.
        self._is_typing = False  # All that is typed in one go undoes as one.
        self._old: dict[str, str] = {}  # The value of each field before the user typed in it.
        self._errors: dict[str, str] = {}  # Why the text of a field has not taken effect.
        self._held: tuple[NamedGraph, Pad, Pixel] | None = None

    @property
    def _graph(self) -> NamedGraph:
        board = self._stage.scene.board
        assert isinstance(board, NamedGraph)
        return board

    @property
    def error(self) -> str:
        return next(iter(self._errors.values()), "")

    @property
    def is_active(self) -> bool:
        return self._board_editor.tool is Tool.GRAPH

    @property
    def selected(self) -> tuple[Pad, ...]:
        """The selected vertex, or the two ends of the selected edge, unless Undo took it away."""
        if not self.is_active or not all(name in self._graph.pads for name in self._names):
            return ()
        pads = tuple(self._graph.pads[name] for name in self._names)
        return () if len(pads) == 2 and pads[1] not in self._graph.landings(pads[0]) else pads

    @property
    def dragged(self) -> tuple[Pad, Pixel] | None:
        """The vertex that is being dragged, and the mouse's pixel, unless the graph has changed."""
        if self._held is None or self._held[0] is not self._stage.scene.board:
            return None
        return self._held[1:]

    @property
    def fields(self) -> list[TextField]:
        return [self._fields[name] for name in self._values()]

    def _values(self) -> dict[str, str]:
        match self.selected:
            case [pad]:
                return {NAME_FIELD: self._graph.name_of(pad), H_FIELD: str(self._graph.h[pad[0]])}
            case [source, end]:
                return {COST_FIELD: str(self._graph.hop_cost(source, end))}
        return {}

    # The mouse

    def select(self, *pads: Pad) -> None:
        self._select(*map(self._graph.name_of, pads))

    def _select(self, *names: str) -> None:
        self._board_editor.select_tool(Tool.GRAPH)
        self._names = names
        self._show_values()
        self._popups.focus_on(NAME_FIELD if len(names) == 1 else COST_FIELD)

    def add_vertex(self, pixel: Pixel) -> None:
        self._board_editor.select_tool(Tool.GRAPH)
        self._select(self._change(lambda draft: draft.add_vertex(self._place_at(pixel))))

    def drag(self, pad: Pad, pixel: Pixel) -> None:
        """Hold a vertex, with the mouse at `pixel`. Nothing changes until it is dropped."""
        camera = self._stage.camera
        board = self._held[0] if self._held else self._stage.scene.board
        column, row = min(max(pixel[0], 0), camera.width), min(max(pixel[1], 0), camera.height)
        if isinstance(board, NamedGraph) and board.holds(pad):
            self._held = board, pad, (column, row)

    def let_go(self) -> None:
        self._held = None

    def drop(self) -> None:
        """Join the held vertex to the one on which it is dropped, or else move it there."""
        if self.dragged is None:
            return
        pad, pixel = self.dragged
        self._held = None
        name = self._graph.name_of(pad)
        other = self._stage.pad_at(pixel)
        if other and other != pad:
            other_name = self._graph.name_of(other)
            self._board_editor.select_tool(Tool.GRAPH)
            self._change(lambda draft: draft.join(name, other_name))
            self._select(name, other_name)
        else:
            self._change(lambda draft: draft.move(name, self._place_at(pixel)))

    def _place_at(self, pixel: Pixel) -> Place:
        """The place under a pixel, with no more digits than a pixel tells apart."""
        camera = self._stage.camera
        digits = max(ceil(log10(camera.cell / 10)), 0)
        x, y = (min(max(round(one, digits), -REACH), REACH) for one in camera.point(*pixel))
        return x, y

    # Buttons and keys

    @property
    def can_delete(self) -> bool:
        """Whether something is selected that can go. The last vertex must stay, as the start."""
        return len(self.selected) == 2 or (bool(self.selected) and len(self._graph.names) > 1)

    def delete(self) -> None:
        self._popups.focus_on(None)
        self.apply_typed_text()
        match self._names:
            case [name]:
                self._change(lambda draft: draft.delete_vertex(name))
            case [source, end]:
                self._change(lambda draft: draft.delete_edge(source, end))
        self._names = ()

    def toggle_directed(self) -> None:
        self._change(GraphDraft.toggle_directed)

    def _change(self, edit: Callable[[GraphDraft], Outcome]) -> Outcome:
        draft = GraphDraft(self._stage.scene)
        outcome = edit(draft)
        self._board_editor.apply(draft.scene())
        return outcome

    # Typing

    def apply_typed_text(self) -> None:
        """Put what is typed into effect. Once the user leaves a field, show the graph's own."""
        for field in self.fields:
            if field.text != self._taken.get(field.name, field.text):
                self._taken[field.name] = field.text
                self._take(field)
            if field is not self._popups.typing_in:
                self._old[field.name] = self._values()[field.name]
        if not any(field is self._popups.typing_in for field in self.fields):
            if self._is_typing:
                self._board_editor.finish_stroke()
            self._is_typing = False
            self._show_values()
            if self._popups.focus in self._fields:  # Its vertex is gone, or no longer edited.
                self._popups.focus_on(None)

    def finish_typing(self) -> None:
        """Give up the keyboard, unless what is typed could not be taken."""
        self.apply_typed_text()
        if not self.error:
            self._popups.focus_on(None)

    def _take(self, field: TextField) -> None:
        """Change the graph as a field says. If the text is refused, put the old value back."""
        self._board_editor.keep_stroke()
        self._is_typing = True
        self._errors.pop(field.name, None)
        try:
            self._set(field.name, field.text)
        except BadInput as error:
            self._errors[field.name] = str(error)
            self._set(field.name, self._old[field.name])

    def _set(self, field: str, text: str) -> None:
        first, last = self._names[0], self._names[-1]
        if field == NAME_FIELD:
            self._names = (self._change(lambda draft: draft.rename(first, text)),)
        elif field == H_FIELD:
            self._change(lambda draft: draft.set_h(first, read_cost(text or "0")))
        else:
            self._change(lambda draft: draft.set_cost(first, last, read_cost(text or "1")))

    def _show_values(self) -> None:
        if self.error:  # Or it would go unseen, as the user moves on.
            self._popups.complain(f"The old value was kept. {self.error}")
        self._errors.clear()
        self._old = self._values()
        self._taken = self._values()
        for name, text in self._taken.items():
            self._fields[name].reset(text)
