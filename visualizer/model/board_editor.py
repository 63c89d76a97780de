"""Changes to the board: walls, the start, the target and the edges, with undo."""

from collections import deque
from dataclasses import replace
from enum import Enum, auto

from solver.board import Board, Pad, within_reach
from visualizer.model.stage.stage import Stage
from visualizer.scene import CHESSBOARD, Scene, Show

MOST_UNDOS = 200


class Tool(Enum):
    """What a click on a pad does."""

    TARGET = auto()
    WALLS = auto()
    START = auto()


ADVICE = {
    Tool.WALLS: "Drag to paint walls; start on a wall to erase. Right-drag pans.",
    Tool.START: "Click the pad where the drone should start.",
}


class BoardEditor:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.tool = Tool.TARGET
        self._history: deque[Scene] = deque(maxlen=MOST_UNDOS)
        self._edited_target: Pad | None = None  # The target as the last change left it.
        self._stroke: Scene | None = None  # The scene as the drag under way found it.
        self._erasing = False

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def has_tool(self) -> bool:
        return self.tool is not Tool.TARGET

    def forget(self) -> None:
        self._history.clear()
        self.tool, self._stroke = Tool.TARGET, None

    def toggle(self, tool: Tool) -> None:
        if self.tool is tool:
            self.put_down()
        else:
            self.tool = tool

    def put_down(self) -> None:
        self.tool = Tool.TARGET
        self.stage.camera.steady(False)

    def use(self, pad: Pad) -> None:
        """One click with the tool in hand."""
        if self.tool is Tool.START:
            self._apply(replace(self.stage.scene, start=pad))
            self.put_down()
            return
        self.begin_stroke(pad)
        self.paint(pad, pad)
        self.end_stroke()

    def undo(self) -> None:
        """A target that was chosen since the last change stays, if it can."""
        old, now = self._history.pop(), self.stage.scene
        is_chosen = now.target and now.target != self._edited_target
        keeps_target = is_chosen and now.target and old.board.is_free(now.target)
        target = now.target if keeps_target else old.target
        self.stage.jump_to_result(replace(now, board=old.board, start=old.start, target=target))
        self._edited_target = old.target

    def begin_stroke(self, pad: Pad) -> None:
        """All changes until `end_stroke` undo as one. A stroke that starts on a wall erases."""
        self._stroke, self._erasing = self.stage.scene, pad in self.stage.scene.board.blocked
        self.stage.camera.steady(True)

    def end_stroke(self) -> None:
        """With the brush still in hand, the view waits for the next stroke."""
        self._stroke = None
        if not self.has_tool:
            self.stage.camera.steady(False)

    def paint(self, first: Pad, last: Pad) -> None:
        """Block or erase every pad on a line, so that a fast drag leaves no gaps."""
        scene = self.stage.scene
        board = scene.board
        pads = {pad for pad in _line(first, last) if board.holds(pad) and within_reach(pad)}
        if self._erasing:
            walls = board.blocked - pads
        else:
            walls = board.blocked | (pads - {scene.start, scene.target})
        self._apply(replace(scene, board=replace(board, blocked=walls)))

    def drag(self, tool: Tool, pad: Pad) -> None:
        """Move the start or the target, passing over pads on which it cannot stand."""
        if within_reach(pad) and self.stage.scene.board.is_free(pad):
            scene, is_start = self.stage.scene, tool is Tool.START
            self._apply(replace(scene, start=pad) if is_start else replace(scene, target=pad))

    def clear_walls(self) -> None:
        scene = self.stage.scene
        self._apply(replace(scene, board=replace(scene.board, blocked=frozenset())))

    def set_leaper(self, leaper: Pad) -> None:
        self._change_board(replace(self.stage.scene.board, leaper=leaper))

    def set_size(self, size: Pad | None) -> None:
        """The chessboard comes chequered."""
        before = self.stage.scene
        self._change_board(replace(before.board, size=size))
        wants_chequers = size == CHESSBOARD
        if CHESSBOARD in (size, before.board.size) and wants_chequers != (
            Show.CHEQUERED in before.shown
        ):
            self.stage.toggle(Show.CHEQUERED)

    def _change_board(self, board: Board) -> None:
        """An end that falls off the new board moves to the nearest pad on it."""
        scene = self.stage.scene
        start, target = _onto(board, scene.start), scene.target and _onto(board, scene.target)
        board = replace(board, blocked=board.blocked - {start, target})
        self._apply(replace(scene, board=board, start=start, target=target))
        self.stage.fit()

    def _apply(self, scene: Scene) -> None:
        before = self.stage.scene
        if scene == before:
            return
        self.stage.jump_to_result(scene)
        self._edited_target = scene.target
        if self._stroke is None or self._stroke is before:
            self._history.append(before)


def _onto(board: Board, pad: Pad) -> Pad:
    if board.size is None:
        return pad
    (x, y), (width, height) = pad, board.size
    return min(max(x, 0), width - 1), min(max(y, 0), height - 1)


def _line(first: Pad, last: Pad) -> list[Pad]:
    (x, y), dx, dy = first, last[0] - first[0], last[1] - first[1]
    length = max(abs(dx), abs(dy), 1)
    return [(x + round(dx * n / length), y + round(dy * n / length)) for n in range(length + 1)]
