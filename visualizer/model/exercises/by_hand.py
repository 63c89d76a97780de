"""Be the search: the learner runs BFS from start to finish, and each move is checked.

A wrong move is named and then not made, so that one slip never spoils the rest.
"""

from random import Random
from typing import NamedTuple

from solver.board import Board, Pad
from visualizer.model.exercises.base import (
    UNPRUNED,
    Exercise,
    Overlay,
    Result,
    as_route,
    distances,
    hops_from,
    pick,
    recorded,
    shuffled,
)
from visualizer.model.exercises.routes import not_a_hop
from visualizer.model.looks import Look
from visualizer.model.stage.framing import around
from visualizer.scene import Scene, Unit
from visualizer.words import at, count


class Difficulty(NamedTuple):
    """How large a search the learner is given."""

    board_size: Pad
    walls: int
    hops: int  # From the start to the target.
    expansions: range


DIFFICULTIES = (  # One for each level.
    Difficulty(board_size=(4, 4), walls=0, hops=3, expansions=range(4, 7)),
    Difficulty(board_size=(5, 4), walls=2, hops=3, expansions=range(5, 9)),
    Difficulty(board_size=(5, 5), walls=3, hops=4, expansions=range(7, 13)),
)
FORGIVEN = 3  # Slips, beyond which the whole counts as wrong.


class BeTheSearch(Exercise):
    """Run BFS on a small board: take a pad, add its new pads, and at last walk back."""

    title = "Be the search"
    slide = ("queue", "One queue")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        scene = _small_scene(random, DIFFICULTIES[level])
        assert scene.target
        self.scene = scene
        self._board = scene.board
        self._start = scene.start
        self._target = scene.target
        self._hops = {self._start: 0}  # Every reached pad, in the order that it joined the queue.
        self._came_from: dict[Pad, Pad] = {}
        self._queue = [self._start]
        self._current: Pad | None = None  # The pad being expanded.
        self._way_back: list[Pad] = []  # Empty until the target is reached.
        self._wrong_pad: Pad | None = None
        self._slips_in_a_row = 0
        self.question = (
            f"Run BFS by hand from {at(self._start)} to {at(self._target)}. Waiting pads stand in "
            "a queue: first in, first out. Take its front, and add that pad’s new pads in any "
            "order. Once the target is reached, walk back along the links."
        )

    # What is due

    @property
    def _new_pads(self) -> list[Pad]:
        """The pads that the current one has yet to add."""
        if self._current is None:
            return []
        landings = hops_from(self._current, self._board)
        return [pad for pad in landings if self._board.is_free(pad) and pad not in self._hops]

    @property
    def _right_move(self) -> Pad:
        """A pad that it would be right to click now."""
        if self._way_back:
            return self._came_from[self._way_back[-1]]
        if self._new_pads:
            return self._new_pads[0]
        return self._queue[0]

    @property
    def advice(self) -> str:  # type: ignore[override]
        """What to click next."""
        if self._way_back:
            return f"Walk back: click the pad that {at(self._way_back[-1])} came from."
        if self._current and self._slips_in_a_row and not self._new_pads:
            return f"{at(self._current)} has no new pad left, so press Done."
        if self._current:
            return f"Click each new pad one hop from {at(self._current)}. Then press Done."
        return "Click the pad at the front of the queue, to expand it."

    @property
    def reason(self) -> str:  # type: ignore[override]
        """The target's layer, and the route that the learner's own links give."""
        route = as_route(self._way_back[::-1])
        return f"The target joined layer {self._hops.get(self._target)}. The route is {route}."

    @property
    def on_paper(self) -> str:
        return (
            f"Run BFS by hand from {at(self._start)} until it reaches {at(self._target)}. Write "
            "each pad’s hops on it, with an arrow to the pad that it came from, and keep the queue "
            "on the lines below. Any order of a pad’s hops is right. Then mark the way back."
        )

    @property
    def key(self) -> str:
        order = ", ".join(map(at, self._hops))
        return f"{self.reason} One right order of the queue: {order}."

    @property
    def submits(self) -> str:
        return "Done" if self._current and not self._way_back else ""

    # The learner's moves

    def choose(self, pad: Pad) -> None:
        if self._way_back:
            self._walk(pad)
        elif self._current and self._came_from.get(pad) == self._current and pad != self._queue[0]:
            # A double click is no slip.
            self.say(f"{at(pad)} is in the queue now. When no new pad is left, press Done.")
        elif self._current is None:
            self._take(pad)
        elif pad in self._queue and not self._new_pads:
            self._take(pad)  # With nothing left to add, taking the next pad says Done as well.
        elif pad != self._current:
            self._add(pad, self._current)

    def _take(self, pad: Pad) -> None:
        """Take `pad` from the queue to expand it, if it is at the front."""
        if pad == self._queue[0]:
            self._current = self._queue.pop(0)
            self._go_on()
        elif pad == self._queue[-1]:
            self._slip_on(pad, f"you took {at(pad)}, the newest pad, as a stack would")
        elif pad in self._queue:
            self._slip_on(pad, f"you took {at(pad)} out of turn, though another has waited longer")
        else:
            why = "already expanded" if pad in self._hops else "not reached yet"
            self._slip_on(pad, f"you took {at(pad)}, which is {why}")

    def _add(self, pad: Pad, current: Pad) -> None:
        """Add `pad` to the queue, if it is a new pad one hop from `current`."""
        fault = self._fault_in_adding(pad, current)
        if fault:
            self._slip_on(pad, fault)
            return
        self._hops[pad] = self._hops[current] + 1
        self._came_from[pad] = current
        self._queue.append(pad)
        if pad == self._target:
            self._way_back = [pad]
            self._go_on("That is the target, so the search stops. ")
        else:
            self._go_on()

    def _fault_in_adding(self, pad: Pad, current: Pad) -> str | None:
        """Why `current` cannot add `pad` to the queue, or None if it can."""
        if pad not in hops_from(current, self._board):
            if self._queue and pad == self._queue[0]:
                return f"you moved on, but {at(current)} has a new pad left"
            return not_a_hop(current, pad)
        if not self._board.holds(pad):
            return f"{at(pad)} is off the board"
        if not self._board.is_free(pad):
            return f"{at(pad)} is a wall"
        if pad in self._hops:
            return f"you added {at(pad)}, which is already reached"
        return None

    def submit(self) -> None:
        if self._current is None or not self._new_pads:
            self._current = None
            self._go_on()
        elif self._current not in self._came_from.values():  # Handing in nothing is no slip.
            self.say(f"Nothing is added yet. {self.advice}")
        else:
            left = count(len(self._new_pads), "new pad")
            self._slip_on(None, f"you stopped, but {at(self._current)} has {left} left")

    def _walk(self, pad: Pad) -> None:
        """Walk back to `pad`, if the link leads there."""
        here = self._way_back[-1]
        if pad == self._came_from[here]:
            self._way_back.append(pad)
            self._go_on()
            if pad == self._start:
                self._finish()
        elif pad != here:
            self._slip_on(pad, f"{at(here)} did not come from {at(pad)}: follow its arrow")

    def _go_on(self, news: str = "") -> None:
        """After a right move, clear the last slip and say what comes next."""
        self._wrong_pad = None
        self._slips_in_a_row = 0
        self.say(news + self.advice)

    @property
    def _is_stuck(self) -> bool:
        """Whether the learner has slipped twice on this move, and so is shown the right one."""
        return self._slips_in_a_row > 1

    def _slip_on(self, pad: Pad | None, fault: str) -> None:
        """Note a wrong move, and name it."""
        self.faults.append(fault)
        self._wrong_pad = pad
        self._slips_in_a_row += 1
        onward = f"The right move is {at(self._right_move)}." if self._is_stuck else self.advice
        self.say(f"{fault[0].upper()}{fault[1:]}. {onward}", is_bad_news=True)

    def _finish(self) -> None:
        if len(self.faults) <= FORGIVEN:
            self.succeed()
        else:
            words = f"Finished, with {count(len(self.faults), 'slip')}. {self.reason}"
            self._end(Result.WRONG, words, is_bad_news=False)

    def give_up(self) -> None:
        """Finish the learner's own search for them, and count it as wrong."""
        faults = list(self.faults)
        while self.is_open:
            self.choose(self._right_move)
        self.faults = faults
        super().give_up()

    def reveal(self) -> None:
        """Change nothing, since the learner's own picture is the answer."""

    # The picture

    def _look(self, pad: Pad) -> Look:
        """Whether a reached pad is in this layer, in the next, or already expanded."""
        layer = self._hops[self._current or self._queue[0]]
        if pad == self._current or pad in self._queue:
            return Look.NOW if self._hops[pad] == layer else Look.NEXT
        return Look.DONE

    @property
    def queue(self) -> list[tuple[Pad, int]]:
        return [(pad, self._look(pad)) for pad in self._queue]

    def overlay(self) -> Overlay:
        pads = []
        if self._came_from:  # Until its first hop, the board draws the start and the drone itself.
            pads = [(pad, self._look(pad), hops) for pad, hops in self._hops.items()]
        outlined = self._way_back[-1] if self._way_back else self._current
        return Overlay(
            is_open=self.is_open,
            shows_target=self._target not in self._hops,
            pads=tuple(pads),
            current=outlined if self.is_open else None,
            wrong=(self._wrong_pad,) if self._wrong_pad else (),
            missed=(self._right_move,) if self._is_stuck else (),
            links=tuple(self._came_from.items()),
            way_back=tuple((pad, self._hops[pad]) for pad in self._way_back),
        )


def _small_scene(random: Random, difficulty: Difficulty) -> Scene:
    """A random board, start and target, for which the search takes a handful of expansions."""
    width, height = difficulty.board_size
    pads = [(x, y) for x in range(width) for y in range(height)]
    while True:
        start, *others = shuffled(random, pads)
        board = Board(size=difficulty.board_size, blocked=frozenset(others[: difficulty.walls]))
        found = distances(board, difficulty.hops, start)
        targets = [pad for pad, hops in found.items() if hops == difficulty.hops]
        if not targets:
            continue
        scene = Scene(
            pick(random, targets),
            start=start,
            board=board,
            method=UNPRUNED,
            position=0,
            step=Unit.LAYER,
            view=around(pads, room=0.3),
        )
        if len(recorded(scene).trace.expansion_steps) in difficulty.expansions:
            return scene
