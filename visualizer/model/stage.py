"""The scene on show: its runs, the playhead and the camera."""

from copy import copy
from dataclasses import replace

from solver.board import REACH, Pad, Problem
from solver.errors import BadInput
from solver.formula import min_knight_moves
from visualizer.model import narration
from visualizer.model.camera import Camera
from visualizer.model.flight import LONG_OVER, Flight, flight_after
from visualizer.model.framing import frame
from visualizer.model.lenses import LENSES, Lens
from visualizer.model.moment import Moment
from visualizer.model.playback import Playback
from visualizer.model.route_book import RouteBook
from visualizer.model.run import Run
from visualizer.model.scene import THE_END, Scene
from visualizer.model.timeline import timeline_of
from visualizer.model.words import count
from visualizer.model.workload import Workload

GLIMPSE = 2_000  # How much of a search that may never end stands in for its result.


class Stage:
    def __init__(self) -> None:
        self.scene = Scene()
        self._workload = Workload()
        self.playback = Playback()
        self.camera = Camera()
        self.saved_walls: frozenset[Pad] = frozenset()
        self.hints = True
        self.fits_whole = False  # Even while the search is still close to the start.
        self._seconds_at_end = 0.0
        self._lenses: list[Lens] = []
        self._framed: object = None

    @property
    def runs(self) -> list[Run]:
        return self._workload.runs

    @property
    def book(self) -> RouteBook | None:
        return self._workload.book

    @property
    def may_never_end(self) -> bool:
        return any(run.may_never_end for run in self.runs)

    def open(self, scene: Scene) -> None:
        """Show a scene whose walls are safe in a file, or on the command line."""
        self.show(scene)
        self.saved_walls = scene.board.blocked

    @property
    def has_unsaved_walls(self) -> bool:
        return self.scene.board.blocked not in (self.saved_walls, frozenset())

    def show(self, scene: Scene, own_run: Run | None = None) -> None:
        """Put a new scene on, and fit the view to it. `own_run` takes the first pane."""
        self._load(scene, own_run)
        self.playback.unit = scene.step
        self.camera.follows, self.fits_whole, self._seconds_at_end = True, False, 0
        if scene.position is None:
            self.playback.play()
        else:
            self.playback.go_to(scene.position)

    def revise(self, scene: Scene) -> None:
        """Change the problem or the pruning, and go straight to the new result."""
        self._load(scene, None)
        self.playback.go_to(GLIMPSE if self.may_never_end else THE_END)
        self._seconds_at_end = LONG_OVER

    def _load(self, scene: Scene, own_run: Run | None) -> None:
        require_within_reach(scene)
        self._workload.load(scene, own_run)
        self.scene = scene
        self.playback.load(timeline_of(self.runs))

    def understudy(self) -> "Stage":
        """A stage at the same moment of the same recordings, with its own playhead and camera."""
        twin = copy(self)
        twin.playback, twin.camera = copy(self.playback), copy(self.camera)
        twin.playback.is_playing, twin._framed = False, None
        twin._seconds_at_end = LONG_OVER
        return twin

    def snapshot(self) -> Scene:
        """The scene as it stands, playhead and all."""
        return replace(self.scene, position=self.playback.destination, step=self.playback.unit)

    @property
    def lenses(self) -> list[Lens]:
        """The moment on show in each pane."""
        timeline = self.playback.timeline
        steps = timeline.steps_at(self.playback.position) if timeline else []
        wanted = [(run.trace, step, self.hints) for run, step in zip(self.runs, steps, strict=True)]
        if wanted != [(lens.moment.trace, lens.moment.step, lens.hints) for lens in self._lenses]:
            self._lenses = [
                LENSES[run.search.frontier](Moment(run, step), self.hints)
                for run, step in zip(self.runs, steps, strict=True)
            ]
        return self._lenses

    @property
    def shown_book(self) -> RouteBook | None:
        return self.book if self.scene.all_routes and self.playback.at_end else None

    @property
    def sentence(self) -> str:
        lenses = self.lenses
        if not lenses:
            return "Click any pad, and watch the search find the fewest hops to it."
        if self.playback.is_waiting:
            steps = sum(len(run.trace) for run in self.runs)
            return f"Working ahead: {count(steps, 'step')} so far. Space stops here."
        if len(lenses) == 2:
            return narration.comparison(*lenses)
        return narration.sentence(lenses[0], self.playback.grain)

    @property
    def flight(self) -> Flight | None:
        hops = max((run.hops or 0 for run in self.runs if run.trace.route), default=0)
        return flight_after(self._seconds_at_end, hops) if self.playback.at_end else None

    def turn_route(self, pages: int) -> None:
        if self.book:
            self.book.turn(pages)

    def fit(self) -> None:
        self.camera.follows, self.fits_whole, self._framed = True, True, None

    @property
    def is_busy(self) -> bool:
        return self._workload.next_task(self.playback, self.scene.all_routes) is not None

    def work(self, deadline: float) -> bool:
        return self._workload.work(deadline, self.playback, self.scene.all_routes)

    def tick(self, seconds: float) -> bool:
        """Let time pass. Say whether anything moved."""
        before = self._motion()
        self.playback.tick(seconds)
        self._seconds_at_end = self._seconds_at_end + seconds if self.playback.at_end else 0
        self.reframe()
        self.camera.tick(seconds)
        return self._motion() != before

    def _motion(self) -> object:
        playback = self.playback
        return (
            playback.position,
            playback.is_playing,
            playback.is_waiting,
            self.camera.view,
            self.flight,
        )

    def reframe(self) -> None:
        camera, lenses = self.camera, self.lenses
        sizes = camera.width, camera.height, camera.scale
        inputs = self.scene, lenses, sizes, [run.is_done for run in self.runs]
        if not camera.follows:
            self._framed = None
        elif inputs != self._framed:
            self._framed = inputs
            camera.fit(frame(self.scene, [lens.moment for lens in lenses], camera, self.fits_whole))


def require_within_reach(scene: Scene) -> None:
    """Refuse what is too far to draw, with its answer. Only the classic board gets this far."""
    problem = Problem(scene.target or scene.start, scene.start, scene.board)
    if problem.is_within_reach:
        return
    hops = f"{min_knight_moves(*problem.offset):,}"
    answer = f"{hops} hops" if len(hops) < 90 else "an answer too long to show here; try `solve`"
    raise BadInput(
        f"The window searches within ±{REACH:,} on each axis. "
        f"For that target, the closed form gives {answer}."
    )
