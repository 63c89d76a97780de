"""Questions that are answered with a route: flying one, and walking one back."""

from dataclasses import replace
from random import Random

from solver.board import ORIGIN, Board, Pad
from visualizer.model.exercises.base import (
    OPEN_BOARD,
    UNPRUNED,
    Exercise,
    Overlay,
    as_route,
    distances,
    hops_from,
    near_target,
    recorded,
    shuffled,
)
from visualizer.model.recording.moment import Moment
from visualizer.model.stage.framing import around
from visualizer.scene import THE_END, Scene, Unit
from visualizer.words import at, count

LONGEST_FLIGHT = 12


def not_a_hop(one: Pad, other: Pad) -> str:
    return f"{at(other)} is not a legal hop from {at(one)}"


class FlyIt(Exercise):
    title, slide = "Fly it yourself", ("near", "One pad farther")
    advice = "Click the pad to hop to. To take a hop back, click the pad that it left."

    def __init__(self, random: Random, level: int, has_walls: bool = False) -> None:
        super().__init__()
        walls = shuffled(random, [pad for pad in distances(OPEN_BOARD, 2) if pad != ORIGIN])[:14]
        kept = hops_from(ORIGIN, OPEN_BOARD)[:2]  # So that the start is never walled in.
        self._board = board = (
            Board(blocked=frozenset(walls) - set(kept)) if has_walls else OPEN_BOARD
        )
        self._target = target = near_target(random, (level + 2,), board, (5, 3))
        self._left = distances(board, LONGEST_FLIGHT + level + 2, target)
        self._path, self._detour = [ORIGIN], list[Pad]()
        scene = Scene(target, board=board, method=UNPRUNED, position=0, step=Unit.LAYER)
        self._best = recorded(scene).trace.route or []
        self.scene = replace(scene, view=around([*self._best, *around_ends(target)], 0.4))
        self.question = f"Fly the drone to {at(target)} in as few hops as you can."
        self.reason = f"No route is shorter than {count(self._left[ORIGIN], 'hop')}."
        if has_walls:
            self.slide = "boards", "A wall and a mirror"

    @property
    def on_paper(self) -> str:
        return f"Draw a route to {at(self._target)} with as few hops as you can, and number them."

    @property
    def key(self) -> str:
        return f"{self.reason} One such route is {as_route(self._best)}."

    def choose(self, pad: Pad) -> None:
        path, here = self._path, self._path[-1]
        self._detour = []
        if path[-2:-1] == [pad]:
            path.pop()
        elif pad not in hops_from(here, self._board):
            self.say(f"{not_a_hop(here, pad)}: a hop goes 2 one way and 1 the other.", True)
            return
        elif not self._board.is_free(pad):
            self.say(f"{at(pad)} is a wall.", True)
            return
        else:
            path.append(pad)
        self.say(f"{count(len(path) - 1, 'hop')} so far. {self.advice}")
        if pad == self._target or len(path) > LONGEST_FLIGHT:
            self._judge()

    def _judge(self) -> None:
        fewest, path = self._left[ORIGIN], self._path
        hop = self._first_detour()
        if hop is None:
            self.succeed()
            return
        left = f"from {at(path[hop])} it takes {self._left[path[hop]]} more"
        self.fail(
            [f"hop {hop} was a detour, since {left}"],
            f"That took {count(len(path) - 1, 'hop')}, and {fewest} will do. "
            f"Hop {hop} was a detour, so go on from before it.",
        )
        if self.result is None:  # The second try begins with the first one's good hops.
            self._detour, self._path = [path[hop]], path[:hop]

    def _first_detour(self) -> int | None:
        hops = enumerate(self._path)
        return next((hop for hop, pad in hops if hop + self._left[pad] > self._left[ORIGIN]), None)

    def reveal(self) -> None:
        hop = self._first_detour()
        self._detour = [] if hop is None else [self._path[hop]]
        self.scene = replace(
            self.scene, view=around([*self._best, *self._path, *around_ends(self._target)], 0.4)
        )

    def overlay(self) -> Overlay:
        is_open = self.result is None
        is_beaten = not is_open and (bool(self._detour) or self._path[-1] != self._target)
        return Overlay(
            is_open=is_open,
            wrong=self._detour,
            path=self._path,
            is_flying=is_open,
            best=self._best if is_beaten else (),
        )


def around_ends(target: Pad) -> list[Pad]:
    """Room for any first hop and any last one."""
    return [*hops_from(ORIGIN, OPEN_BOARD), *hops_from(target, OPEN_BOARD)]


class WalkBack(Exercise):
    title, slide = "Walk it back", ("layers", "Finding the way back")
    advice = "Click the pad that the outlined one could have come from, and go on to the start."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        self._target = target = near_target(random, (3 + bool(level),), OPEN_BOARD, (5, 4))
        scene = Scene(target, method=UNPRUNED, step=Unit.LAYER)
        run = recorded(scene)
        self._moment, self._route = Moment(run, len(run.trace) - 2), run.trace.route or []
        self._way, self._wrong = [target], list[Pad]()
        self.scene = replace(
            scene,
            position=THE_END,
            walk_back=0,
            view=around([*self._route, *around_ends(target)], 0.4),
        )
        self.question = (
            f"BFS has just reached {at(target)}, and each pad shows its hops from the start. "
            "Trace a shortest route back from the target, by the numbers alone."
        )
        self.reason = "Each link goes one hop, to a pad whose number is one less."

    @property
    def key(self) -> str:
        return f"{self.reason} One such way is {as_route(self._way)}."

    def _hops(self, pad: Pad) -> int | None:
        mark = self._moment.mark_at(pad)
        return None if mark is None else self._moment.marks.cost[mark]

    def choose(self, pad: Pad) -> None:
        here, hops = self._way[-1], self._hops(pad)
        wanted = len(self._route) - 1 - len(self._way)
        if pad == here:
            return
        if pad not in hops_from(here, OPEN_BOARD):
            fault = not_a_hop(here, pad)
        elif hops != wanted:
            fault = (
                f"{at(pad)} {'is not reached' if hops is None else f'shows {hops}, not {wanted}'}"
            )
        else:
            self._way, self._wrong = [*self._way, pad], []
            self.say("")
            if pad == ORIGIN:
                self.succeed()
            return
        self._wrong = [pad]
        self.fail([fault], f"{fault}. Look one hop away, for a pad that shows {wanted}.")

    def reveal(self) -> None:
        """Finishes the learner's own way."""
        self._way += self._moment.way_from(self._way[-1])[1:]

    def overlay(self) -> Overlay:
        is_open, way = self.result is None, [(pad, self._hops(pad) or 0) for pad in self._way]
        return Overlay(
            is_open, current=self._way[-1] if is_open else None, wrong=self._wrong, way_back=way
        )
