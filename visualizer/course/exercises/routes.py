"""Questions that are answered with a route: flying one, and walking one back."""

from dataclasses import replace
from random import Random

from solver.board import ORIGIN, Board, Pad
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.exercises.base import (
    OPEN_BOARD,
    UNPRUNED,
    Exercise,
    Mistake,
    SlideName,
    as_route,
    at_last_hop,
    distances,
    hop_rule,
    near_target,
    recorded,
    shuffled,
)
from visualizer.replay.stage.framing import around
from visualizer.scene import THE_END, Region, Scene, Unit
from visualizer.words import at, count

LONGEST_FLIGHT = 12  # After this many hops, a route is judged even if it has not arrived.
WALLS = 14  # The most walls. All are within two hops of the start.


def not_a_hop(here: Pad, there: Pad) -> Mistake:
    return Mistake("made an illegal hop", f"{at(there)} is not a legal hop from {at(here)}")


def _view_of(pads: list[Pad], target: Pad) -> Region:
    ends = OPEN_BOARD.landings(ORIGIN) + OPEN_BOARD.landings(target)
    return around(pads + ends, room=0.4)


def _walled_board(random: Random) -> Board:
    near = [pad for pad in distances(OPEN_BOARD, 2) if pad != ORIGIN]
    walls = shuffled(random, near)[:WALLS]
    ways_out = OPEN_BOARD.landings(ORIGIN)[:2]  # So that the start is never walled in.
    return Board(blocked=frozenset(walls) - set(ways_out))


class FlyIt(Exercise):
    title = "Fly it yourself"
    advice = "Click the pad to hop to. To undo a hop, click the previous pad."

    def __init__(
        self,
        random: Random,
        level: int,
        slide: SlideName = ("graph", "Pads and hops"),
        *,
        has_walls: bool = False,
    ) -> None:
        super().__init__()
        self.slide = slide
        board = _walled_board(random) if has_walls else OPEN_BOARD
        fewest = level + 2
        target = near_target(random, (fewest,), board, reach=(5, 3))
        self._board = board
        self._target = target
        self._fewest = fewest
        self._hops_left = distances(board, LONGEST_FLIGHT + fewest, start=target)
        self._path = [ORIGIN]
        self._detour: Pad | None = None  # Where the last flight first went wrong.
        scene = Scene(target, board=board, method=UNPRUNED, position=0, step=Unit.LAYER)
        self._best = recorded(scene).trace.route or []
        self.scene = replace(scene, view=_view_of(self._best, target))
        self.question = f"Fly the drone to {at(target)} in as few hops as you can."
        self.reason = f"No route is shorter than {count(fewest, 'hop')}."

    @property
    def on_paper(self) -> str:
        return f"Draw a route to {at(self._target)} with as few hops as you can, and number them."

    @property
    def key(self) -> str:
        return f"{self.reason} One such route is {as_route(self._best)}."

    def choose(self, pad: Pad) -> None:
        path = self._path
        here = path[-1]
        if pad == here:  # A double click.
            return
        self._detour = None
        if len(path) > 1 and pad == path[-2]:
            path.pop()
        elif pad not in self._board.landings(here):
            self._refuse(not_a_hop(here, pad), hop_rule(self._board))
            return
        elif not self._board.is_free(pad):
            mistake = Mistake(kind="landed on a wall", detail=f"{at(pad)} is a wall")
            self._refuse(mistake, "The drone may fly over it, but not land.")
            return
        else:
            path.append(pad)
        flown = len(path) - 1
        self.say(f"{count(flown, 'hop')} so far. {self.advice}")
        if pad == self._target or flown >= LONGEST_FLIGHT:
            self._judge()

    def _refuse(self, mistake: Mistake, hint: str) -> None:
        """Record an illegal move. It does not use up a try."""
        self.faults.append(mistake)
        self.say(f"{mistake.detail}. {hint}", is_correction=True)

    def _judge(self) -> None:
        hop = self._first_detour()
        if hop is None:
            self.succeed()
            return
        detour = self._path[hop]
        left = self._hops_left[detour]
        detail = f"hop {hop} was a detour, since from {at(detour)} it takes {left} more"
        flown = count(len(self._path) - 1, "hop")
        has_arrived = self._path[-1] == self._target
        outcome = f"That took {flown}" if has_arrived else f"You are not there after {flown}"
        hint = (
            f"{outcome}, and {self._fewest} hops are enough. "
            f"Hop {hop} was a detour, so the drone is back on {at(self._path[hop - 1])}."
        )
        self.fail([Mistake(kind="flew a detour", detail=detail)], hint)
        if self.is_open:  # The second try keeps the hops that came before the detour.
            self._detour = detour
            self._path = self._path[:hop]

    def _first_detour(self) -> int | None:
        for hop, pad in enumerate(self._path):
            if hop + self._hops_left[pad] > self._fewest:
                return hop
        return None

    def reveal(self) -> None:
        hop = self._first_detour()
        self._detour = None if hop is None else self._path[hop]
        self.scene = replace(self.scene, view=_view_of(self._best + self._path, self._target))

    def overlay(self) -> AnswerMarks:
        is_shortest = self._detour is None and self._path[-1] == self._target
        return AnswerMarks(
            wrong=(self._detour,) if self._detour else (),
            path=tuple(self._path),
            is_flying=self.is_open,
            best=() if self.is_open or is_shortest else tuple(self._best),
        )


class WalkBack(Exercise):
    title = "Walk it back"
    slide = ("layers", "Finding the way back")
    advice = "Click a possible parent of the outlined pad. Repeat until you reach the start."

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        self._fewest = 3 if level == 0 else 4
        target = near_target(random, (self._fewest,), OPEN_BOARD, reach=(5, 4))
        scene = Scene(target, method=UNPRUNED, step=Unit.LAYER)
        run = recorded(scene)
        self._moment = at_last_hop(run)
        self._way_back = [target]
        self._wrong_pad: Pad | None = None
        view = _view_of(run.trace.route or [], target)
        self.scene = replace(scene, position=THE_END, walk_back=0, view=view)
        self.question = (
            f"BFS has just reached {at(target)}, and each pad shows its hops from the start. "
            "Trace a shortest route back from the target, by the numbers alone."
        )
        self.reason = "Each link goes one hop, to a pad whose number is one less."

    @property
    def key(self) -> str:
        return f"{self.reason} One such way is {as_route(self._way_back)}."

    def _hops(self, pad: Pad) -> int | None:
        """The number that `pad` shows, or None if it is not reached."""
        mark = self._moment.mark_at(pad)
        return None if mark is None else self._moment.marks.cost[mark]

    def choose(self, pad: Pad) -> None:
        here = self._way_back[-1]
        hops = self._hops(pad)
        wanted = self._fewest - len(self._way_back)
        if pad in (here, self._wrong_pad):  # A double click costs no try.
            return
        look = f"Look one hop from {at(here)}, for a pad that shows {wanted}."
        if pad not in OPEN_BOARD.landings(here):
            self._refuse(pad, not_a_hop(here, pad), hop_rule(OPEN_BOARD))
        elif hops is None:
            detail = f"{at(pad)} is not reached"
            self._refuse(pad, Mistake("went to a pad that is not reached", detail), look)
        elif hops != wanted:
            detail = f"{at(pad)} shows {hops}, so it is farther from the start"
            self._refuse(pad, Mistake(kind="walked away from the start", detail=detail), look)
        else:
            self._way_back.append(pad)
            self._wrong_pad = None
            self.say("")
            if pad == ORIGIN:
                self.succeed()

    def _refuse(self, pad: Pad, mistake: Mistake, advice: str) -> None:
        self._wrong_pad = pad
        self.fail([mistake], f"{mistake.detail}. {advice}")

    def reveal(self) -> None:
        self._way_back += self._moment.way_from(self._way_back[-1])[1:]

    def overlay(self) -> AnswerMarks:
        return AnswerMarks(
            current=self._way_back[-1] if self.is_open else None,
            wrong=(self._wrong_pad,) if self._wrong_pad else (),
            way_back=tuple((pad, self._hops(pad) or 0) for pad in self._way_back),
        )
