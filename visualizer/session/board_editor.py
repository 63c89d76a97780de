"""Changes to the board: walls, storms, the start, the target and the edges."""

from collections.abc import Callable, Collection
from dataclasses import replace
from enum import Enum, auto
from random import Random

from solver.board import ORIGIN, Board, Pad, within_reach
from solver.named_graph import NamedGraph
from visualizer.controls.history import Change
from visualizer.replay.stage.stage import Stage
from visualizer.scene import CHESSBOARD, Scene, Show
from visualizer.session.maze import new_maze

BRUSH_COSTS = (2, 3, 4, 5, 6, 8, 10, 15, 20, 50, 99)  # A file may give any cost between.
FIRST_STORM_COST = 5


class Tool(Enum):
    TARGET = auto()
    WALLS = auto()
    STORMS = auto()
    START = auto()
    GRAPH = auto()


ADVICE = {
    Tool.WALLS: "Drag to paint walls. To erase walls, start the drag on a wall.",
    Tool.STORMS: "Drag to paint storms. To erase, start on a storm. Set the cost under Board.",
    Tool.START: "Click the {pad} where the search should start.",
}


class BoardChange(Change):
    """Holds only the pads that differ, since a board may have 100,000 painted pads."""

    is_on_the_board = True

    def __init__(self, stage: Stage, before: Scene, after: Scene) -> None:
        self._stage = stage
        # As tuples, since a set keeps all the room that it took to work out.
        self._walls = tuple(before.board.blocked ^ after.board.blocked)
        self._storms = tuple(before.board.storms ^ after.board.storms)
        self._bare_board = replace(before.board, blocked=frozenset(), storms=frozenset())
        self._start = before.start
        self._target_before = before.target
        self._target_after = after.target

    def take_back(self) -> Change:
        """A target that was chosen since the change stays, if it can."""
        now = self._stage.scene
        board = replace(
            self._bare_board,
            blocked=now.board.blocked.symmetric_difference(self._walls),
            storms=now.board.storms.symmetric_difference(self._storms),
        )
        target = self._target_before
        if now.target and now.target != self._target_after:
            target = _same_pad(now.target, now.board, board) or target
        self._stage.jump_to_result(now.on(board, self._start, target))
        return BoardChange(self._stage, before=now, after=self._stage.scene)


class BoardEditor:
    def __init__(self, stage: Stage, record: Callable[[Change], None]) -> None:
        self.stage = stage
        self._tool = Tool.TARGET
        self.storm_cost = FIRST_STORM_COST  # Of the storms that are painted next.
        self.ready_made: list[Board] = []  # Mazes and examples, which are not worth a question.
        self._record = record
        self._stroke: Scene | None = None  # The scene as the drag under way found it.
        self._erasing = False

    @property
    def tool(self) -> Tool:
        """The selected tool, unless the board has since changed to a kind that cannot use it."""
        return self._tool if self.can_use(self._tool) else Tool.TARGET

    def can_use(self, tool: Tool) -> bool:
        useless = (Tool.WALLS, Tool.STORMS) if self.stage.scene.board.is_graph else (Tool.GRAPH,)
        return tool not in useless

    @property
    def has_tool(self) -> bool:
        return self.tool is not Tool.TARGET

    @property
    def has_brush(self) -> bool:
        return self.tool in (Tool.WALLS, Tool.STORMS)

    def set_storm_cost(self, cost: int) -> None:
        self.storm_cost = cost

    def reprice_storms(self) -> None:
        scene = self.stage.scene
        board = scene.board.with_storms(scene.board.costs, cost=self.storm_cost)
        self.apply(replace(scene, board=board))

    def toggle(self, tool: Tool) -> None:
        if self.tool is tool:
            self.deselect_tool()
        else:
            self.select_tool(tool)

    def select_tool(self, tool: Tool) -> None:
        """The camera keeps still for as long as a graph is edited."""
        self._tool = tool
        if tool is Tool.GRAPH:
            self.stage.camera.steady(is_on=True)

    def deselect_tool(self) -> None:
        self._tool = Tool.TARGET
        self.stage.camera.steady(is_on=False)

    def use(self, pad: Pad) -> None:
        if self.tool is Tool.START:
            self.apply(replace(self.stage.scene, start=pad))
            self.deselect_tool()
            return
        self.begin_stroke(pad)
        self.paint(pad, pad)
        self.end_stroke()

    def begin_stroke(self, pad: Pad) -> None:
        """Start a drag, which undoes as one. If it starts on what it would paint, it erases."""
        self.finish_stroke()
        self._stroke = self.stage.scene
        self._erasing = pad in self._painted
        self.stage.camera.steady(is_on=True)

    def keep_stroke(self) -> None:
        """Have the changes from now on undo as one, with those of any stroke under way."""
        self._stroke = self._stroke or self.stage.scene

    def end_stroke(self) -> None:
        """End a drag. While a tool is still selected, the camera keeps still."""
        self.finish_stroke()
        if not self.has_tool:
            self.stage.camera.steady(is_on=False)

    def paint(self, first: Pad, last: Pad) -> None:
        """Paint or erase every pad on a line, so that a fast drag leaves no gaps."""
        scene = self.stage.scene
        board = scene.board
        pads = {pad for pad in _line(first, last) if board.holds(pad) and within_reach(pad)}
        if self._erasing:
            board = board.without(pads.intersection(self._painted))
        elif self.tool is Tool.STORMS:
            board = board.with_storms(pads - board.blocked, self.storm_cost)
        else:
            board = board.with_walls(pads - {scene.start, scene.target})
        self.apply(replace(scene, board=board))

    @property
    def _painted(self) -> Collection[Pad]:
        board = self.stage.scene.board
        return board.costs if self.tool is Tool.STORMS else board.blocked

    def drag(self, tool: Tool, pad: Pad) -> None:
        scene = self.stage.scene
        if not within_reach(pad) or not scene.board.is_free(pad):
            return
        if tool is Tool.START:
            self.apply(replace(scene, start=pad))
        else:
            self.apply(replace(scene, target=pad))

    def clear(self) -> None:
        scene = self.stage.scene
        bare = Board(leaper=scene.board.leaper, size=scene.board.size)
        self.apply(replace(scene, board=bare))

    def start_afresh(self) -> None:
        if self.stage.scene.board.is_graph:
            self.put_on(Board(), start=ORIGIN, target=None)
        else:
            self._change_board(Board())

    def make_maze(self) -> None:
        maze = new_maze(Random())
        self.put_on(maze.board, maze.start, maze.target)

    def put_on(self, board: Board, start: Pad, target: Pad | None) -> None:
        """Change to a ready-made board, and play the search across it."""
        self.apply(self.stage.scene.hiding(Show.CHEQUERED).on(board, start, target))
        self.deselect_tool()
        self.stage.load(self.stage.scene.rewound())
        self.stage.reframe()
        self.ready_made.append(board)

    def set_leaper(self, leaper: Pad) -> None:
        self._change_board(replace(self.stage.scene.board, leaper=leaper))

    def set_size(self, size: Pad | None) -> None:
        """Change the board's size. Chequers come with the chessboard, and go with it."""
        before = self.stage.scene
        self._change_board(replace(before.board, size=size))
        wants_chequers = size == CHESSBOARD
        has_chequers = Show.CHEQUERED in before.shown
        if CHESSBOARD in (size, before.board.size) and wants_chequers != has_chequers:
            self.stage.toggle(Show.CHEQUERED)

    def _change_board(self, board: Board) -> None:
        """Change to `board`. A start or target that falls off it moves to the nearest pad."""
        scene = self.stage.scene
        start = _onto(board, scene.start)
        target = _onto(board, scene.target) if scene.target else None
        board = replace(board, blocked=board.blocked - {start, target})
        self.apply(replace(scene, board=board, start=start, target=target))
        self.stage.camera_controller.follow(fits_whole=True)

    def apply(self, scene: Scene) -> None:
        """Show the result of a changed scene. A drag goes into the history only as it ends."""
        before = self.stage.scene
        if scene != before:
            position = self.stage.playback.position
            self.stage.jump_to_result(scene)
            if _only_moves_vertices(before, scene):
                self.stage.playback.go_to(position)
            if self._stroke is None:
                self._note_change_from(before)

    def _note_change_from(self, before: Scene) -> None:
        after = self.stage.scene
        if (before.board, before.start, before.target) != (after.board, after.start, after.target):
            self._record(BoardChange(self.stage, before, after))

    def finish_stroke(self) -> None:
        """Put any drag under way into the history. What is dragged from here on is another."""
        stroke = self._stroke
        self._stroke = None
        if stroke:
            self._note_change_from(stroke)


def _only_moves_vertices(before: Scene, after: Scene) -> bool:
    """Whether a change leaves the search as it was, so that the playhead can stay."""
    if not isinstance(before.board, NamedGraph) or not isinstance(after.board, NamedGraph):
        return False
    return replace(before, board=replace(before.board, places=after.board.places)) == after


def _same_pad(pad: Pad, board: Board, other: Board) -> Pad | None:
    """A pad of `board` as it is on `other`, if it can be stood on there. A vertex goes by name."""
    if isinstance(other, NamedGraph):
        return other.pads.get(board.name_of(pad))
    return pad if not board.is_graph and other.is_free(pad) else None


def _onto(board: Board, pad: Pad) -> Pad:
    if board.size is None:
        return pad
    x, y = pad
    width, height = board.size
    return min(max(x, 0), width - 1), min(max(y, 0), height - 1)


def _line(first: Pad, last: Pad) -> list[Pad]:
    x, y = first
    dx, dy = last[0] - x, last[1] - y
    length = max(abs(dx), abs(dy), 1)
    return [(x + round(dx * n / length), y + round(dy * n / length)) for n in range(length + 1)]
