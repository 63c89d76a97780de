"""Questions on a small graph. Each has one right answer, which is read from the search's record."""

from abc import ABC, abstractmethod
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

from solver.board import Pad
from solver.errors import BadInput
from solver.method import Method
from solver.named_graph import GraphBuilder, NamedGraph
from solver.steps import BACK, NEW
from visualizer.course.exercises.base import (
    Exercise,
    Mistake,
    as_sentence,
    pick,
    recorded,
    shuffled,
)
from visualizer.course.exercises.by_hand import MOST_MISTAKES
from visualizer.course.exercises.choices import Choice, WrongOption
from visualizer.replay.looks import Look
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.run import SearchRun
from visualizer.scene import THE_END, Cells, Scene, Unit
from visualizer.session.view import Result
from visualizer.words import count

MOST_VERTICES = 30  # The limit for a user's graph on a worksheet.
FEWEST_STEPS = 4
MOST_STEPS = 7  # A worksheet has a row for each step.
# The start is the first place, and the target one of the last two.
PLACES = [(0, 0), (17, 15), (17, -15), (35, 0), (45, 19), (50, -18), (66, 3)]
# The edges that a graph may have, as pairs of places.
POSSIBLE_EDGES = [
    (0, 1),
    (0, 2),
    (1, 2),
    (1, 3),
    (2, 3),
    (1, 4),
    (2, 5),
    (3, 4),
    (3, 5),
    (3, 6),
    (4, 6),
    (5, 6),
]
EDGES = 10
COSTS = range(1, 10)


class WrittenVertex(NamedTuple):
    """One entry of a frontier. It has a cost only under Dijkstra's algorithm."""

    pad: Pad
    cost: int | None = None


class Step(NamedTuple):
    move: str  # What was done, as in "B" or "pop B".
    frontier: list[WrittenVertex]
    moment: Moment


def _after_each_turn(run: SearchRun) -> list[Moment]:
    turns = range(len(run.trace.expansion_steps))
    return [Moment(run, run.trace.last_hop_of(turn)) for turn in turns]


class RunByHand(Exercise, ABC):
    algorithm: str
    rule: str  # The instructions, as a template with the fields {start} and {until}.
    headings: tuple[str, str]  # The table's headings for the move and for the frontier.
    next_move: str
    show_label = "Show this step"
    until: tuple[str, str]  # When to stop: with a {target}, and with none.

    def __init__(self, random: Random, level: int, scene: Scene | None = None) -> None:
        """The question is about `scene` if there is one, and otherwise about a random graph."""
        super().__init__()
        while True:
            self.scene = scene or small_scene(random, Method(self.algorithm))
            self._run = recorded(self.scene)
            self._steps = self._steps_of(self._run) if self._run.hops or scene else []
            is_long_enough = FEWEST_STEPS + level <= len(self._steps) <= MOST_STEPS
            if scene or (is_long_enough and self._is_instructive()):
                break
        self._done = 0  # The number of finished steps.
        self._was_shown = False
        self._written: list[WrittenVertex] = []
        self._mistakes_in_a_row = 0
        target = self.scene.target
        until = self.until[0].format(target=self._name(target)) if target else self.until[1]
        self.question = self.rule.format(start=self._name(self.scene.start), until=until)
        route = " → ".join(map(self._name, self._run.trace.route or []))
        cost = f", at a cost of {self._run.cost}" if self.scene.board.has_costs else ""
        self.reason = f"The route is {route}{cost}." if route else "There is no route."
        if not target:
            self.reason = "The dark edges are the parent links."

    def _name(self, pad: Pad) -> str:
        return self.scene.board.name_of(pad)

    def _steps_of(self, run: SearchRun) -> list[Step]:
        return [
            Step(self._name(moment.marks.pad(moment.current or 0)), self._frontier(moment), moment)
            for moment in _after_each_turn(run)
        ]

    def _frontier(self, moment: Moment) -> list[WrittenVertex]:
        return [WrittenVertex(moment.marks.pad(mark)) for mark in moment.waiting.tolist()]

    @abstractmethod
    def _is_instructive(self) -> bool:
        """Whether this run shows how its algorithm differs from the other algorithms."""

    def _in_words(self, frontier: list[WrittenVertex]) -> str:
        return ", ".join(self._label_of(*entry) for entry in frontier)

    def _label_of(self, pad: Pad, cost: int | None) -> str:
        return self._name(pad) if cost is None else f"{self._name(pad)}: {cost}"

    @property
    def advice(self) -> str:  # type: ignore[override]
        return f"Step {self._done + 1}: {self.next_move}. Then press Check."

    @property
    def submits(self) -> str:
        return "Check"

    @property
    def has_answer(self) -> bool:
        return bool(self._written)

    @property
    def queue(self) -> list[tuple[Pad, int, str]] | None:
        if not self.is_open:
            return None
        return [(entry.pad, Look.NEXT, self._label_of(*entry)) for entry in self._written]

    @property
    def table(self) -> Cells:
        rows = [(step.move, self._in_words(step.frontier)) for step in self._steps]
        if self.is_open:  # Extra rows hide the number of steps.
            rows = [("", "")] * max(MOST_STEPS, len(rows))
        numbered = [(str(number), *row) for number, row in enumerate(rows, 1)]
        return (("Step", *self.headings), *numbered)

    def choose(self, pad: Pad) -> None:
        others = [entry for entry in self._written if entry.pad != pad]
        self._written = others if others != self._written else [*others, WrittenVertex(pad)]
        if not self._mistakes_in_a_row:  # Keep a hint on the screen while the learner follows it.
            before = [WrittenVertex(self.scene.start)]
            if self._done:
                before = self._steps[self._done - 1].frontier
            self.say(f"Before this step: {self._in_words(before)}. {self.advice}")

    def take_key(self, key: str) -> bool:
        if key == "Backspace" and self._written:
            self.choose(self._written[-1].pad)
        elif isinstance(self.scene.board, NamedGraph) and key.upper() in self.scene.board.pads:
            self.choose(self.scene.board.pads[key.upper()])
        else:
            return False
        return True

    def show_answer(self) -> None:
        self._was_shown = True
        self.options = ()
        step = self._steps[self._done]
        answer = self._in_words(step.frontier)
        self._finish_step(f"Step {self._done + 1} ({step.move}) gives {answer}.")

    def submit(self) -> None:
        if not self._written:
            self.say(f"Nothing is written yet. {self.advice}")
            return
        step = self._steps[self._done]
        answer = self._in_words(step.frontier)
        if self._written == step.frontier:
            self._finish_step(f"Right: {answer}.")
            return
        mistake = self._mistake_in(self._written, step)
        self.faults.append(mistake)
        self._mistakes_in_a_row += 1
        words = as_sentence(mistake.detail)
        if self._mistakes_in_a_row == 1:
            self.say(f"Not yet. {words} Click an entry to remove it.", is_correction=True)
        else:  # Give the answer, so that one mistake does not spoil the later steps.
            self._finish_step(f"{words} The right answer was {answer}.", is_correction=True)

    def _mistake_in(self, written: list[WrittenVertex], step: Step) -> Mistake:
        expected = dict(step.frontier)
        for pad, _ in written:
            if pad not in expected:
                is_reached = step.moment.mark_at(pad) is not None
                why = "has already been removed" if is_reached else "is not reached yet"
                return Mistake("wrote a vertex that is not waiting", f"{self._name(pad)} {why}")
        if missing := len(expected) - len(written):
            detail = f"{count(missing, 'vertex is', 'vertices are')} missing"
            return Mistake("left a vertex out", detail)
        for pad, cost in written:
            if cost != expected[pad]:
                detail = f"the lowest cost of {self._name(pad)} is not {cost}"
                return Mistake("gave a wrong cost", detail)
        detail = "those are the right vertices, in the wrong order"
        return Mistake("wrote them out of order", detail)

    def _finish_step(self, message: str, *, is_correction: bool = False) -> None:
        self.scene = replace(self.scene, position=self._steps[self._done].moment.step)
        self._done += 1
        self._written = []
        self._mistakes_in_a_row = 0
        if self._done < len(self._steps):
            self.say(f"{message} {self.advice}", is_correction=is_correction)
        elif self._was_shown:
            self._end(Result.GIVEN_UP, f"{message} {self.reason}")
        elif len(self.faults) <= MOST_MISTAKES and not is_correction:
            self.succeed()
        else:
            words = f"{message} Finished, with {count(len(self.faults), 'mistake')}. {self.reason}"
            self._end(Result.WRONG, words)

    def reveal(self) -> None:
        self.scene = replace(self.scene, position=THE_END)


class RunBfs(RunByHand):
    title = "Run BFS"
    slide = ("queue", "One queue")
    algorithm = "queue"
    rule = (
        "Run BFS from {start} until {until}. In each step, dequeue one vertex, and enqueue its "
        "unvisited neighbours in order of name. Write the queue after each step."
    )
    until = ("{target} is at the front of the queue", "the queue is empty")
    headings = ("Dequeue", "The queue, from front to back")
    next_move = "click or type the vertices in the queue after this step, from front to back"
    queue_ends = ("After this step: front", "back")

    def _is_instructive(self) -> bool:
        return any(len(step.frontier) > 2 for step in self._steps)


class RunDfs(RunByHand):
    title = "Run DFS"
    slide = ("mistakes", "Depth first")
    algorithm = "dfs"
    rule = (
        "Run DFS from {start} until {until}. In each step, look at the top vertex. Push its first "
        "unvisited neighbour by name, or pop it if it has none. Write the stack after each step."
    )
    until = ("it reaches {target}", "the stack is empty")
    headings = ("Move", "The stack, from bottom to top")
    next_move = "click or type the vertices on the stack after this step, from bottom to top"
    queue_ends = ("After this step: bottom", "top")

    def _steps_of(self, run: SearchRun) -> list[Step]:
        steps = []
        for moment in (Moment(run, step) for step in range(1, len(run.trace))):
            if moment.kind in (NEW, BACK):
                mark = moment.marked - 1 if moment.kind is NEW else moment.dropped or 0
                verb = "push" if moment.kind is NEW else "pop"
                move = f"{verb} {self._name(moment.marks.pad(mark))}"
                steps.append(Step(move, self._frontier(moment), moment))
        return steps

    def _is_instructive(self) -> bool:
        return any(step.moment.kind is BACK for step in self._steps)


class RunDijkstra(RunByHand):
    """Dijkstra's algorithm. The learner gives a cost for each vertex in the queue."""

    title = "Run Dijkstra"
    slide = ("astar", "Dijkstra’s algorithm")
    algorithm = "dijkstra"
    rule = (
        "Run Dijkstra from {start} until {until}. In each step, expand the vertex with the lowest "
        "cost. Then write each vertex in the priority queue once, with its lowest cost so far."
    )
    until = ("{target} has the lowest cost in the priority queue", "the priority queue is empty")
    headings = ("Expand", "The priority queue, lowest cost first")
    next_move = "click or type the vertices in the queue after this step, lowest cost first"
    queue_ends = ("After this step: lowest", "")

    def _frontier(self, moment: Moment) -> list[WrittenVertex]:
        marks = sorted(moment.waiting.tolist(), key=moment.marks.cost.__getitem__)
        return [WrittenVertex(moment.marks.pad(mark), moment.marks.cost[mark]) for mark in marks]

    def _is_instructive(self) -> bool:
        """Whether the run lowers a cost and has no ties. A tie would allow two answers."""
        costs = [[cost for _, cost in step.frontier] for step in self._steps]
        return bool(self._run.trace.revisions) and all(len(set(row)) == len(row) for row in costs)

    def choose(self, pad: Pad) -> None:
        super().choose(pad)
        self.options = ()
        if self._written and self._written[-1] == WrittenVertex(pad):
            self._written = [entry for entry in self._written if entry.cost or entry.pad == pad]
            self.options = [str(cost) for cost in self._likely_costs(pad)]
            self.say(f"What is the lowest cost of {self._name(pad)} after this step?")

    def _likely_costs(self, pad: Pad) -> list[int]:
        moment = self._steps[self._done].moment
        board, marks = self.scene.board, moment.marks
        here = moment.current or 0
        costs = {marks.cost[mark] for mark in range(moment.marked) if marks.pad(mark) == pad}
        if pad in board.landings(marks.pad(here)):
            edge = board.hop_cost(marks.pad(here), pad)
            costs |= {edge, marks.cost[here] + edge}
        least = max(min(costs, default=marks.cost[here] + 3) - 1 - pad[0] % 3, 1)
        return sorted((costs | set(range(least, least + 4))) - {0})

    @property
    def has_answer(self) -> bool:
        return super().has_answer and not self.options

    def pick_option(self, number: int) -> None:
        self._written[-1] = self._written[-1]._replace(cost=int(self.options[number]))
        self.options = ()
        self.say(self.advice)

    def submit(self) -> None:
        if not self.options:  # While there are options, the last vertex has no cost yet.
            super().submit()


class InTheQueue(Choice):
    """Say which vertex leaves the queue next, or from level 1 on, which is then at its back."""

    title = "One queue"
    slide = ("queue", "One queue")
    hides_clues = True  # The row under the graph would label the front of the queue.

    def __init__(self, random: Random, level: int) -> None:
        super().__init__()
        pairs: list[tuple[Moment, Moment]] = []
        while not pairs:
            scene = small_scene(random, Method("queue"))
            moments = _after_each_turn(recorded(scene))
            pairs = [
                (before, after)
                for before, after in pairwise(moments)
                if len(before.waiting) > 2 - level and after.marked > before.marked
            ]
        before, after = pick(random, pairs)
        self.scene = replace(scene, position=before.step)
        self.answer_scene = replace(scene, position=after.step)
        queue, then = (
            [scene.board.name_of(moment.marks.pad(mark)) for mark in moment.waiting.tolist()]
            for moment in (before, after)
        )
        opening = "The row shows the queue, with its vertices in the order in which they joined."
        if level == 0:
            self.question = f"{opening} Which vertex does BFS expand next?"
            self.answer, self.options = queue[0], sorted(queue)
            wrong = WrongOption("took a vertex out of turn", "A queue is first in, first out.")
        else:
            self.question = (
                f"{opening} BFS expands the next vertex, and tries neighbours in order of name. "
                "Which vertex is then at the back?"
            )
            self.answer, self.options = then[-1], sorted({*queue, *then})
            hint = "Each unreached neighbour joins at the back."
            wrong = WrongOption("lost track of the queue", hint)
        self.wrong_options = dict.fromkeys(self.options, wrong)
        self.reason = (
            f"{queue[0]} has waited longest. After this step, the queue is {', '.join(then)}."
        )


def small_scene(random: Random, method: Method) -> Scene:
    names = ["A", *shuffled(random, "BCDEFG")]
    builder = GraphBuilder(is_directed=False)
    for name in names:
        builder.add_vertex(name)
    for one, other in shuffled(random, POSSIBLE_EDGES)[:EDGES]:
        cost = pick(random, COSTS) if method.search.uses_costs else 1
        builder.add_edge(names[one], names[other], cost)
    graph = builder.graph(places=dict(zip(names, PLACES, strict=True)))
    return Scene(
        graph.pads[pick(random, names[-2:])],
        start=graph.pads["A"],
        board=graph,
        method=method,
        position=0,
        step=Unit.LAYER,  # With this unit, no arrows are drawn over the graph.
    )


def exam_question_on(scene: Scene) -> RunByHand:
    kinds: dict[str, type[RunByHand]]
    kinds = {"layers": RunBfs, "queue": RunBfs, "dfs": RunDfs, "dijkstra": RunDijkstra}
    kind = kinds.get(scene.method.algorithm)
    if kind is None:
        raise BadInput("A worksheet on a graph can ask for BFS, DFS or Dijkstra.")
    if max(scene.board.size or ()) > MOST_VERTICES:
        raise BadInput(f"A worksheet can have a graph of at most {MOST_VERTICES} vertices.")
    method = Method(kind.algorithm)
    bare = Scene(scene.target, start=scene.start, board=scene.board, method=method)
    return kind(Random(), 0, replace(bare, position=0, step=Unit.LAYER))
