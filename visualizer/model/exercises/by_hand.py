"""Be the search: the learner runs BFS from start to finish, and each move is checked.

A wrong move is named and then not made, so that one slip never spoils the rest.
"""

from random import Random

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

SIZES, WALLS, HOPS = ((4, 4), (5, 4), (5, 5)), (0, 2, 3), (3, 3, 4)  # For each level.
EXPANSIONS = (range(4, 7), range(5, 9), range(7, 13))
FORGIVEN = 3  # Slips, beyond which the whole counts as wrong.


class BeTheSearch(Exercise):
    title, slide = "Be the search", ("queue", "One queue")

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        self.scene = scene = _small_scene(random, level)
        assert scene.target
        self._board, self._start, self._target = scene.board, scene.start, scene.target
        self._hops, self._came_from = {self._start: 0}, dict[Pad, Pad]()
        self._queue, self._way = [self._start], list[Pad]()
        self._current: Pad | None = None
        self._slip: Pad | None = None
        self._slips_here = 0
        self.question = (
            f"Run BFS by hand from {at(self._start)} to {at(self._target)}. Waiting pads stand in "
            "a queue: first in, first out. Take its front, and add that pad’s new pads in any "
            "order. Once the target is reached, walk back along the links."
        )

    # What is due

    @property
    def _new_pads(self) -> list[Pad]:
        landings = hops_from(self._current, self._board) if self._current else []
        return [pad for pad in landings if self._board.is_free(pad) and pad not in self._hops]

    @property
    def _right_move(self) -> Pad:
        if self._way:
            return self._came_from[self._way[-1]]
        return (self._new_pads or self._queue)[0]

    @property
    def advice(self) -> str:  # type: ignore[override]
        if self._way:
            return f"Walk back: click the pad that {at(self._way[-1])} came from."
        if self._current and self._slips_here and not self._new_pads:
            return f"{at(self._current)} has no new pad left, so press Done."
        if self._current:
            return f"Click each new pad one hop from {at(self._current)}. Then press Done."
        return "Click the pad at the front of the queue, to expand it."

    @property
    def reason(self) -> str:  # type: ignore[override]
        route = as_route(self._way[::-1])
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
        return "Done" if self._current and not self._way else ""

    # The learner's moves

    def choose(self, pad: Pad) -> None:
        if self._way:
            self._walk(pad)
        elif self._current and self._came_from.get(pad) == self._current and pad != self._queue[0]:
            # A double click is no slip.
            self.say(f"{at(pad)} is in the queue now. When no new pad is left, press Done.")
        elif self._current is None or (pad in self._queue and not self._new_pads):
            self._take(pad)  # With nothing left to add, taking the next pad says Done as well.
        elif pad != self._current:
            self._add(pad, self._current)

    def _take(self, pad: Pad) -> None:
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
        if pad not in hops_from(current, self._board):
            is_early = pad == self._queue[0] if self._queue else False
            unfinished = f"you moved on, but {at(current)} has a new pad left"
            self._slip_on(pad, unfinished if is_early else not_a_hop(current, pad))
        elif not self._board.is_free(pad):
            self._slip_on(
                pad, f"{at(pad)} is {'a wall' if self._board.holds(pad) else 'off the board'}"
            )
        elif pad in self._hops:
            self._slip_on(pad, f"you added {at(pad)}, which is already reached")
        else:
            self._hops[pad], self._came_from[pad] = self._hops[current] + 1, current
            self._queue.append(pad)
            self._way = [pad] if pad == self._target else []
            self._go_on("That is the target, so the search stops. " * bool(self._way))

    def submit(self) -> None:
        if not (missing := self._new_pads) or not self._current:
            self._current = None
            self._go_on()
        elif self._current not in self._came_from.values():  # Handing in nothing is no slip.
            self.say(f"Nothing is added yet. {self.advice}")
        else:
            self._slip_on(
                None,
                f"you stopped, but {at(self._current)} has {count(len(missing), 'new pad')} left",
            )

    def _walk(self, pad: Pad) -> None:
        here = self._way[-1]
        if pad == self._came_from[here]:
            self._way.append(pad)
            self._go_on()
            if pad == self._start:
                self._finish()
        elif pad != here:
            self._slip_on(pad, f"{at(here)} did not come from {at(pad)}: follow its arrow")

    def _go_on(self, news: str = "") -> None:
        self._slip, self._slips_here = None, 0
        self.say(news + self.advice)

    def _slip_on(self, pad: Pad | None, fault: str) -> None:
        self.faults.append(fault)
        self._slip, self._slips_here = pad, self._slips_here + 1
        onward = (
            f"The right move is {at(self._right_move)}." if self._slips_here > 1 else self.advice
        )
        self.say(f"{fault[0].upper()}{fault[1:]}. {onward}", is_bad_news=True)

    def _finish(self) -> None:
        if len(self.faults) <= FORGIVEN:
            self.succeed()
        else:
            self._end(
                Result.WRONG,
                f"Finished, with {count(len(self.faults), 'slip')}. {self.reason}",
                False,
            )

    def give_up(self) -> None:
        """Finishes the learner's own search for them."""
        faults = list(self.faults)
        while self.result is None:
            self.choose(self._right_move)
        self.faults = faults
        super().give_up()

    def reveal(self) -> None:
        """The learner's own picture is the answer."""

    # The picture

    def _look(self, pad: Pad) -> Look:
        layer = self._hops[self._current or self._queue[0]]
        if pad == self._current or pad in self._queue:
            return Look.NOW if self._hops[pad] == layer else Look.NEXT
        return Look.DONE

    @property
    def queue(self) -> list[tuple[Pad, int]]:
        return [(pad, self._look(pad)) for pad in self._queue]

    def overlay(self) -> Overlay:
        is_open, way = self.result is None, self._way
        pads = [(pad, self._look(pad), hops) for pad, hops in self._hops.items()]
        return Overlay(
            is_open=is_open,
            shows_target=self._target not in self._hops,
            # Until its first hop, the board draws the start with the drone beside it.
            pads=pads if self._came_from else [],
            current=(way[-1] if way else self._current) if is_open else None,
            wrong=[self._slip] if self._slip else [],
            missed=[self._right_move] if self._slips_here > 1 else [],
            links=list(self._came_from.items()),
            way_back=[(pad, self._hops[pad]) for pad in way],
        )


def _small_scene(random: Random, level: int) -> Scene:
    """A board on which the search takes a handful of expansions."""
    size = width, height = SIZES[level]
    while True:
        start, *others = shuffled(random, [(x, y) for x in range(width) for y in range(height)])
        board = Board(size=size, blocked=frozenset(others[: WALLS[level]]))
        found = distances(board, HOPS[level], start)
        if targets := [pad for pad, hops in found.items() if hops == HOPS[level]]:
            view = around([(0, 0), (width - 1, height - 1)], 0.3)
            scene = Scene(
                pick(random, targets),
                start=start,
                board=board,
                method=UNPRUNED,
                position=0,
                step=Unit.LAYER,
                view=view,
            )
            if len(recorded(scene).trace.expansion_steps) in EXPANSIONS[level]:
                return scene
