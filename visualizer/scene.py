"""A scene: all that is needed to put one picture on the screen."""

from dataclasses import KW_ONLY, Field, dataclass, field, fields, replace
from enum import StrEnum
from math import prod
from typing import Annotated, Any, NamedTuple

from solver.board import NOWHERE, ORIGIN, REACH, Board, Pad, Problem
from solver.errors import BadInput
from solver.formula import min_knight_moves
from solver.method import Method

Region = tuple[float, float, float, float]  # Left, right, bottom and top pads.
Cells = tuple[tuple[str, ...], ...]  # A table, row by row.

Position = Annotated[int, "on the timeline"]  # A file may also write "start" or "end".
THE_END = 2**62  # A position past the end of any timeline.


class Unit(StrEnum):
    HOP = "hop"
    PAD = "pad"
    LAYER = "layer"


class Show(StrEnum):
    """What a scene can show besides its search. Each value is a key of the file format."""

    CODE = "code"
    MIRROR = "mirror"
    ALL_ROUTES = "all_routes"
    TREE = "tree"
    GROWTH = "growth"
    FRONTIER = "frontier"
    YIELDS = "yields"
    LINKS = "links"
    CHEQUERED = "chequered"
    ESTIMATES = "estimates"
    REACHED = "reached"
    TALLY = "tally"
    AS_GRAPH = "as_graph"
    COUNTERS = "counters"  # On a slide, with the legend. Elsewhere they are always there.


class PanelName(NamedTuple):
    name: str  # Its key in scene files, and its module in `visualizer.ui.side`.
    label: str
    hint: str
    keys: tuple[str, ...] = ()


# The panels share the space beside the board. The first is there by default.
# If a scene shows several, the last of them is in front.
PANELS = [
    PanelName(Show.FRONTIER, label="{first_panel}", hint="{first_panel}, in Present"),
    PanelName(Show.CODE, label="Code", hint="The code of the search", keys=("K",)),
    PanelName(Show.TREE, label="Tree", hint="The search tree"),
    PanelName(Show.GROWTH, label="Growth", hint="How the work grows"),
    PanelName(Show.AS_GRAPH, label="Graph", hint="A small board, drawn as a graph"),
]
GRID_SWITCHES = frozenset({Show.MIRROR, Show.GROWTH, Show.CHEQUERED, Show.ESTIMATES})
CHESSBOARD = (8, 8)
MOST_AS_GRAPH = 30  # Pads, of a board that can be drawn as a graph.
LONGEST_TITLE = 80  # Characters, of a slide's title.
LONGEST_TEXT = 420  # Characters, of a slide's text or answer.
TOO_LONG_TO_SHOW = 90  # Characters, of a number of hops in a message.

# What a value of a scene can be marked as.
OF_ONE_RUN = {"of one run": True}  # It means nothing once the search or the problem changes.
FOR_OPENING = {"for opening": True}  # An initial value for Playback or Projector. Reset on load.


def switches() -> list[str]:
    names = [show.value for show in Show]
    for panel in PANELS:
        if panel.name not in names:
            names.append(panel.name)
    return names


def fits_as_graph(board: Board) -> bool:
    return not board.is_graph and board.size is not None and prod(board.size) <= MOST_AS_GRAPH


@dataclass(frozen=True)
class Scene:
    """A problem, the searches that solve it, and how they are shown.

    A value that is added here is read and saved under its own name, by its type.
    """

    target: Pad | None = None
    _: KW_ONLY
    start: Pad = ORIGIN
    board: Board = field(default_factory=Board)
    method: Method = field(default_factory=Method)
    rival: Method | None = None  # The search in the second pane.
    same_area: bool = False  # A rival that has no pruning of its own then takes the first one's.
    shown: frozenset[str] = frozenset()  # Some of `switches()`.
    # Where it opens, paused. None plays from the start.
    position: Position | None = field(default=None, metadata=OF_ONE_RUN | FOR_OPENING)
    # At the end: stop when this many links have been followed.
    walk_back: int | None = field(default=None, metadata=OF_ONE_RUN | FOR_OPENING)
    step: Unit = field(default=Unit.HOP, metadata=FOR_OPENING)
    present: bool = field(default=False, metadata=FOR_OPENING)
    # What the camera holds. None lets it follow the search.
    view: Region | None = field(default=None, metadata=OF_ONE_RUN)

    def __post_init__(self) -> None:
        Problem(self.target or self.start, self.start, self.board)  # Refuses an impossible scene.
        for method in self.methods:
            if why_cannot_run := method.why_cannot_run(self.board):
                raise BadInput(why_cannot_run)
        object.__setattr__(self, "shown", frozenset(filter(self.can_show, self.shown)))

    def can_show(self, switch: str) -> bool:
        if switch == Show.AS_GRAPH:
            return fits_as_graph(self.board)
        if switch in (Show.ALL_ROUTES, Show.GROWTH) and self.board.size and not self.target:
            return False
        # Beside costs, routes with the fewest edges would be taken for the cheapest.
        is_misleading = switch == Show.ALL_ROUTES and self.board.has_costs
        return not (self.board.is_graph and (switch in GRID_SWITCHES or is_misleading))

    @property
    def is_empty(self) -> bool:
        return self.target is None and self.board.edits == Board().edits

    def on(self, board: Board, start: Pad, target: Pad | None) -> "Scene":
        """This scene on another board. A search that cannot run there gives way to one that can."""

        def fitted(method: Method) -> Method:
            choices = (method, Method(method.algorithm), Method())
            return next(choice for choice in choices if not choice.why_cannot_run(board))

        is_same_kind = board.is_graph == self.board.is_graph
        return replace(
            self,
            board=board,
            start=start,
            target=target,
            method=fitted(self.method),
            rival=fitted(self.rival) if self.rival else None,
            view=self.view if is_same_kind else None,
        )

    @property
    def problem(self) -> Problem | None:
        """What is to be solved, or None while a search needs a target and has none."""
        if self.target:
            return Problem(self.target, self.start, self.board)
        if any(method.needs_target(self.board) for method in self.methods):
            return None
        return Problem(NOWHERE, self.start, self.board, has_target=False)

    @property
    def lack_of_target(self) -> str:
        """A sentence, if the board is bounded but the search cannot run without a target."""
        needy = [method for method in self.methods if method.needs_target(self.board)]
        if self.target or not needy or self.board.size is None:
            return ""
        subject = "Pruning" if not Method(needy[0].algorithm).needs_target(self.board) else ""
        return f"{subject or needy[0].search.title} needs a target."

    @property
    def methods(self) -> list[Method]:
        if self.rival is None:
            return [self.method]
        if self.same_area:
            return [self.method, self.rival.with_pruning_of(self.method, self.board)]
        return [self.method, self.rival]

    @property
    def panel(self) -> PanelName:
        for panel in reversed(PANELS):
            if panel.name in self.shown:
                return panel
        return PANELS[0]

    def has_searches_of(self, other: "Scene") -> bool:
        return self.problem == other.problem and self.methods == other.methods

    def showing(self, name: str) -> "Scene":
        """This scene with one more thing on show. A panel takes the place of any other."""
        panels = {panel.name for panel in PANELS}
        others = self.shown - panels if name in panels else self.shown
        return replace(self, shown=others | {name})

    def hiding(self, name: str) -> "Scene":
        return replace(self, shown=self.shown - {name})

    def rewound(self) -> "Scene":
        """This scene without what belongs to one run: it plays from the start in a fitted view."""
        return self._without(OF_ONE_RUN)

    def opened(self) -> "Scene":
        """This scene without the values that say how to open it, which go stale once it is open."""
        return self._without(FOR_OPENING)

    def _without(self, mark: dict[str, bool]) -> "Scene":
        defaults: dict[str, Any] = {}
        for value in fields(self):
            if all(key in value.metadata for key in mark):
                defaults[value.name] = value.default
        return replace(self, **defaults)

    def require_within_reach(self) -> None:
        """Refuse a target that is too far to draw, and give its answer in the message.

        Only the classic board allows so far a target, so the closed form applies.
        """
        problem = Problem(self.target or self.start, self.start, self.board)
        if problem.is_within_reach:
            return
        hops = f"{min_knight_moves(*problem.offset):,}"
        if len(hops) < TOO_LONG_TO_SHOW:
            answer = f"{hops} hops"
        else:
            answer = "an answer too long to show here; try `solve`"
        raise BadInput(
            f"The window searches within ±{REACH:,} on each axis. "
            f"For that target, the closed form gives {answer}."
        )


class Highlight(NamedTuple):
    """What a slide emphasises, while the rest is dimmed. At most one field is set."""

    layer: int | None = None
    is_frontier: bool = False
    is_route: bool = False
    pads: tuple[Pad, ...] = ()
    word: str = ""  # Of the code.

    @property
    def lights_pads(self) -> bool:
        return self.layer is not None or self.is_frontier or self.is_route or bool(self.pads)

    def hops(self, board: Board) -> list[tuple[Pad, Pad]]:
        """Return the arrows to draw between the highlighted pads."""
        hops = []
        for number, pad in enumerate(self.pads):
            sources = [one for one in self.pads[:number] if pad in board.landings(one)]
            hops += [(source, pad) for source in sources[:1]]
        return hops


class Slide(NamedTuple):
    title: str
    text: str
    scene: Scene
    clicks: int = 0  # Presses of the clicker that step, before the one that plays. Or THE_END.
    answer: str = ""  # Takes the place of the text once the search has played.
    plays: bool = True  # If not, the slide is over once its clicks are.
    core: int = 0  # Its place in the short path through a course, or 0. Ties keep their order.
    table: Cells = ()  # In place of the board. Its first row is the headings.
    quiet: bool = False  # Its words say all that is needed, so Present has no counters or legend.
    points_at: Highlight | None = None  # As it opens.
    answer_points_at: Highlight | None = None

    def highlight(self, is_opening: bool, is_answered: bool) -> Highlight | None:
        if is_answered:
            return self.answer_points_at
        if is_opening and self.points_at:
            return self.points_at
        # A marked line of the code could be the very one that is asked for, so none is marked.
        return Highlight() if self.answer_points_at and self.answer_points_at.word else None

    def with_scene(self, scene: Scene) -> "Slide":
        """A copy with `scene`. If the searches differ, its table and highlights are dropped."""
        if scene.has_searches_of(self.scene):
            return self._replace(scene=scene)
        return self._replace(scene=scene, table=(), points_at=None, answer_points_at=None)


class Lesson(NamedTuple):
    title: str
    slides: tuple[Slide, ...]
    name: str = ""  # Only the built-in lessons have a name and a number.
    number: int = 0

    @property
    def heading(self) -> str:
        return f"Lesson {self.number}: {self.title}" if self.number else self.title


def plain_values() -> list[Field[Any]]:
    """The values of a scene that are one key each in a file. The others are several."""
    compound = ("board", "method", "rival", "shown")
    return [value for value in fields(Scene) if value.name not in compound]
