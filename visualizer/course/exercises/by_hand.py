"""Be the search: the learner runs BFS from start to finish, and each move is checked.

A wrong move is explained but not made, so that one mistake does not spoil the later moves.
"""

from random import Random
from typing import NamedTuple

from solver.board import Board, Pad
from visualizer.course.answer_marks import AnswerMarks
from visualizer.course.exercises.base import (
    UNPRUNED,
    Exercise,
    Mistake,
    as_route,
    as_sentence,
    distances,
    pick,
    recorded,
    shuffled,
)
from visualizer.course.exercises.routes import not_a_hop
from visualizer.replay.looks import Look
from visualizer.replay.stage.framing import around
from visualizer.scene import Scene, Unit
from visualizer.session.view import Result
from visualizer.words import at, count, short_name


class Difficulty(NamedTuple):
    board_size: Pad
    walls: int
    hops: int  # From the start to the target.
    expansions: range


DIFFICULTIES = (  # One for each level.
    Difficulty(board_size=(4, 4), walls=0, hops=3, expansions=range(4, 7)),
    Difficulty(board_size=(5, 4), walls=2, hops=3, expansions=range(5, 9)),
    Difficulty(board_size=(5, 5), walls=3, hops=4, expansions=range(7, 13)),
)
MOST_MISTAKES = 3  # With more mistakes, the whole exercise counts as wrong.
MISSED_A_PAD = "missed a new pad"


class BeTheSearch(Exercise):
    """Run BFS on a small board: take a pad, add its new pads, and at last walk back.

    It goes by layers, so any waiting pad with the fewest hops may be taken.
    """

    title = "Be the search"
    slide = ("layers", "Layers on the board")
    how_to_run = (
        "Take any waiting pad with the fewest hops, and add its new pads in any order. "
        "Finish each layer before the next."
    )
    how_to_take = "Click a waiting pad with the fewest hops, to expand it."
    how_to_write = "list each layer"

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        scene = _small_scene(random, DIFFICULTIES[level])
        assert scene.target
        self.scene = scene
        self._board = scene.board
        self._start = scene.start
        self._target = scene.target
        self._hops = {self._start: 0}  # Every reached pad, in the order reached.
        self._came_from: dict[Pad, Pad] = {}
        self._waiting = [self._start]  # Oldest first.
        self._current: Pad | None = None  # The pad being expanded.
        self._way_back: list[Pad] = []  # Empty until the target is reached.
        self._wrong_pad: Pad | None = None
        self._mistakes_in_a_row = 0
        self.question = (
            f"Run BFS by hand from {at(self._start)} to {at(self._target)}. {self.how_to_run} "
            "Once the target is reached, walk back along the links."
        )

    # The expected move

    @property
    def _new_pads(self) -> list[Pad]:
        if self._current is None:
            return []
        landings = self._board.landings(self._current)
        return [pad for pad in landings if self._board.is_free(pad) and pad not in self._hops]

    def _may_take(self, pad: Pad) -> bool:
        return pad in self._waiting and self._hops[pad] == self._hops[self._waiting[0]]

    def _out_of_turn(self, pad: Pad) -> Mistake:
        layer = self._hops[pad]
        detail = f"you took {at(pad)}, of layer {layer}, before layer {layer - 1} was finished"
        return Mistake(kind="began a layer too soon", detail=detail)

    @property
    def _right_move(self) -> Pad:
        if self._way_back:
            return self._came_from[self._way_back[-1]]
        if self._new_pads:
            return self._new_pads[0]
        return self._waiting[0]

    @property
    def advice(self) -> str:  # type: ignore[override]
        if self._way_back:
            return f"Walk back: click the pad that {at(self._way_back[-1])} came from."
        if self._current and self._mistakes_in_a_row and not self._new_pads:
            return f"{at(self._current)} has no new pad left, so press Done."
        if self._current:
            return f"Click each new pad one hop from {at(self._current)}. Then press Done."
        if not self._came_from:
            return "Click the start, to expand it."
        return self.how_to_take

    @property
    def reason(self) -> str:  # type: ignore[override]
        route = as_route(self._way_back[::-1])
        return f"The target joined layer {self._hops.get(self._target)}. The route is {route}."

    @property
    def on_paper(self) -> str:
        return (
            f"Run BFS by hand from {at(self._start)} until it reaches {at(self._target)}. Write "
            "each pad’s hops on it, with an arrow to the pad that it came from, and "
            f"{self.how_to_write} on the lines below. Any order of a pad’s hops is right. "
            "Then mark the way back."
        )

    @property
    def key(self) -> str:
        order = ", ".join(map(at, self._hops))
        return f"{self.reason} One right order to reach the pads: {order}."

    @property
    def submits(self) -> str:
        return "Done" if self._current and not self._way_back else ""

    # The learner's moves

    def choose(self, pad: Pad) -> None:
        current = self._current
        if self._way_back:
            self._walk(pad)
        elif current is None:
            self._take(pad)
        elif self._may_take(pad) and not self._new_pads:
            self._take(pad)  # No new pad is left, so the learner need not press Done first.
        elif self._came_from.get(pad) == current:  # A double click is not a mistake.
            self.say(f"{at(pad)} is waiting now. When no new pad is left, press Done.")
        elif pad in self._waiting and pad not in self._board.landings(current):
            self._move_on_to(pad, current)
        elif pad != current:
            self._add(pad, current)

    def _move_on_to(self, pad: Pad, current: Pad) -> None:
        """Answer a click on a waiting pad, which can only mean "expand this one next"."""
        if self._new_pads:
            detail = f"you moved on, but {at(current)} has a new pad left"
            self._note_mistake(pad, Mistake(kind=MISSED_A_PAD, detail=detail))
        else:
            self._current = None
            self._take(pad)

    def _take(self, pad: Pad) -> None:
        if self._may_take(pad):
            self._waiting.remove(pad)
            self._current = pad
            self._accept_move()
        elif pad in self._waiting:
            self._note_mistake(pad, self._out_of_turn(pad))
        else:
            why = "already expanded" if pad in self._hops else "not reached yet"
            detail = f"you took {at(pad)}, which is {why}"
            self._note_mistake(pad, Mistake(kind="took a pad that is not waiting", detail=detail))

    def _add(self, pad: Pad, current: Pad) -> None:
        mistake = self._mistake_in_adding(pad, current)
        if mistake:
            self._note_mistake(pad, mistake)
            return
        self._hops[pad] = self._hops[current] + 1
        self._came_from[pad] = current
        self._waiting.append(pad)
        if pad == self._target:
            self._way_back = [pad]
            self._accept_move("That is the target, so the search stops. ")
        else:
            self._accept_move()

    def _mistake_in_adding(self, pad: Pad, current: Pad) -> Mistake | None:
        """Why `current` cannot add `pad`, or None if it can."""
        if not self._board.is_free(pad):
            where = "on a wall" if self._board.holds(pad) else "off the board"
            return Mistake(kind=f"landed {where}", detail=f"{at(pad)} is {where}")
        if pad not in self._board.landings(current):
            return not_a_hop(current, pad)
        if pad in self._hops:
            detail = f"you added {at(pad)}, which is already reached"
            return Mistake(kind="added a reached pad again", detail=detail)
        return None

    def submit(self) -> None:
        if self._current is None or not self._new_pads:
            self._current = None
            self._accept_move()
        elif self._current not in self._came_from.values():  # An empty answer is not a mistake.
            self.say(f"Nothing is added yet. {self.advice}")
        else:
            left = count(len(self._new_pads), "new pad")
            detail = f"you stopped, but {at(self._current)} has {left} left"
            self._note_mistake(None, Mistake(kind=MISSED_A_PAD, detail=detail))

    def _walk(self, pad: Pad) -> None:
        here = self._way_back[-1]
        if pad == self._came_from[here]:
            self._way_back.append(pad)
            self._accept_move()
            if pad == self._start:
                self._finish()
        elif pad != here:
            detail = f"{at(here)} did not come from {at(pad)}: follow its arrow"
            self._note_mistake(pad, Mistake(kind="left the links on the way back", detail=detail))

    def _accept_move(self, message: str = "") -> None:
        self._wrong_pad = None
        self._mistakes_in_a_row = 0
        self.say(message + self.advice)

    @property
    def _is_stuck(self) -> bool:
        return self._mistakes_in_a_row > 1

    def _note_mistake(self, pad: Pad | None, mistake: Mistake) -> None:
        self.faults.append(mistake)
        self._wrong_pad = pad
        self._mistakes_in_a_row += 1
        advice = f"The right move is {at(self._right_move)}." if self._is_stuck else self.advice
        self.say(f"{as_sentence(mistake.detail)} {advice}", is_correction=True)

    def _finish(self) -> None:
        if len(self.faults) <= MOST_MISTAKES:
            self.succeed()
        else:
            words = f"Finished, with {count(len(self.faults), 'mistake')}. {self.reason}"
            self._end(Result.WRONG, words)

    def give_up(self) -> None:
        while self.is_open:
            self.choose(self._right_move)
        super().give_up()

    # The picture

    def _look(self, pad: Pad) -> Look:
        layer = self._hops[self._current or self._waiting[0]]
        if pad == self._current or pad in self._waiting:
            return Look.NOW if self._hops[pad] == layer else Look.NEXT
        return Look.DONE

    def overlay(self) -> AnswerMarks:
        pads = []
        if self._came_from:  # Before the first hop, the board draws the start and the drone.
            pads = [(pad, self._look(pad), hops) for pad, hops in self._hops.items()]
        outlined = self._way_back[-1] if self._way_back else self._current
        return AnswerMarks(
            shows_target=self._target not in self._hops,
            pads=tuple(pads),
            current=outlined if self.is_open else None,
            wrong=(self._wrong_pad,) if self._wrong_pad else (),
            missed=(self._right_move,) if self._is_stuck else (),
            links=tuple(self._came_from.items()),
            way_back=tuple((pad, self._hops[pad]) for pad in self._way_back),
        )


class BeTheQueue(BeTheSearch):
    """Run BFS with one queue, so that only the pad at the front may be taken."""

    title = "Be the queue"
    slide = ("queue", "One queue")
    how_to_run = (
        "Waiting pads stand in a queue: first in, first out. "
        "Take its front, and add that pad’s new pads in any order."
    )
    how_to_take = "Click the pad at the front of the queue, to expand it."
    how_to_write = "keep the queue"

    def _may_take(self, pad: Pad) -> bool:
        return self._waiting[:1] == [pad]

    def _out_of_turn(self, pad: Pad) -> Mistake:
        if pad == self._waiting[-1]:
            detail = f"you took {at(pad)}, the newest pad, from the back of the queue"
            return Mistake(kind="took the newest pad", detail=detail)
        detail = f"you took {at(pad)} out of turn, though another has waited longer"
        return Mistake(kind="took a pad out of turn", detail=detail)

    @property
    def queue(self) -> list[tuple[Pad, int, str]]:
        return [(pad, self._look(pad), short_name(self._board, pad)) for pad in self._waiting]


def _small_scene(random: Random, difficulty: Difficulty) -> Scene:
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
