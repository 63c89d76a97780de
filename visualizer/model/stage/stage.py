"""The scene on show: its runs, the playhead and the camera."""

from copy import copy
from dataclasses import replace
from math import inf
from time import perf_counter

from solver.board import Pad
from visualizer.model.lenses import LENSES, Lens, narration, with_code
from visualizer.model.lenses.bands import Bands
from visualizer.model.recording.moment import Moment
from visualizer.model.recording.run import Run
from visualizer.model.recording.shortest_routes import ShortestRoutes
from visualizer.model.recording.variables import Variables, Wanted
from visualizer.model.recording.workload import Workload
from visualizer.model.stage.camera import Camera
from visualizer.model.stage.flight import LONG_OVER, Flight, flight_after
from visualizer.model.stage.framing import frame, frame_all_along
from visualizer.model.stage.picture import Picture
from visualizer.model.stage.playback import Playback
from visualizer.model.stage.timeline import timeline_of
from visualizer.scene import THE_END, Scene, Show
from visualizer.words import count

GLIMPSE = 2_000  # How much of a search that may never end stands in for its result.
QUICK_SLICES = 3


class Stage:
    def __init__(self) -> None:
        self.scene, self.playback, self.camera = Scene(), Playback(), Camera()
        self._workload = Workload()
        self._saved_walls: frozenset[Pad] = frozenset()
        self._hints = True
        self._fits_whole = False  # Even while the search is still close to the start.
        self._seconds_at_end = 0.0
        self._lenses: list[Lens] = []
        self._bands: list[Bands] = []
        self._framed: object = None
        self._variables: Variables | None = None

    # Changing the scene

    def load(self, scene: Scene, own_run: Run | None = None, hints: bool = True) -> None:
        """Put a new scene on at its own position, and fit the view. `own_run` takes pane 0."""
        self._put_on(scene, own_run)
        self.playback.set_unit(scene.step)
        self.camera.follow()
        self._hints, self._fits_whole, self._seconds_at_end = hints, False, 0
        if scene.position is None:
            self.playback.play()
        else:
            self.playback.go_to_saved(scene.position, scene.walk_back)

    def jump_to_result(self, scene: Scene) -> None:
        """Change the problem or the pruning, with no replay and no flight."""
        self._put_on(scene, None)
        self.playback.jump(lambda: GLIMPSE if self.may_never_end else THE_END)
        self.land()

    def land(self) -> None:
        """Skip the drone's flight."""
        self._seconds_at_end = LONG_OVER

    def _put_on(self, scene: Scene, own_run: Run | None) -> None:
        scene.require_within_reach()
        self._workload.load(scene, own_run)
        self.scene = scene.opened()
        self._variables = None
        self.playback.load(timeline_of(self.runs))

    def toggle(self, name: str) -> None:
        """Show or hide one of the scene's switches."""
        if name in self.scene.shown:
            self.scene = self.scene.hiding(name)
            return
        self.scene = self.scene.showing(name)
        if name == Show.ALL_ROUTES:
            self.playback.go_to_end()

    def mark_saved(self, is_saved: bool = True) -> None:
        """Whether the walls on show are safe: in a file, on the command line, or in a question."""
        self._saved_walls = self.scene.board.blocked if is_saved else frozenset()

    @property
    def has_unsaved_walls(self) -> bool:
        return self.scene.board.blocked not in (self._saved_walls, frozenset())

    def snapshot(self) -> Scene:
        """The scene as it stands, playhead and all."""
        playback = self.playback
        place = replace(self.scene, position=playback.destination, walk_back=playback.walked)
        is_composed = self._fits_whole or not self.camera.follows
        return replace(
            place, step=playback.unit, view=self.camera.region if is_composed else place.view
        )

    def still_copy(self) -> "Stage":
        """A stage at the same moment of the same recordings, with its own playhead and camera."""
        twin = copy(self)
        twin._come_to_rest()
        return twin

    def _come_to_rest(self) -> None:
        if not self.camera.follows:  # Then the same pads are in view at any size.
            self.scene, self._fits_whole = replace(self.scene, view=self.camera.region), False
        self.playback, self.camera = copy(self.playback), copy(self.camera)
        self.camera.follow()
        self.playback.stop_playing()
        self._framed, self._variables, self._seconds_at_end = None, None, LONG_OVER

    # What is on show

    @property
    def runs(self) -> list[Run]:
        return self._workload.runs

    @property
    def may_never_end(self) -> bool:
        return any(run.may_never_end for run in self.runs)

    @property
    def _steps(self) -> list[int]:
        timeline = self.playback.timeline
        return timeline.steps_at(self.playback.position) if timeline else []

    @property
    def lenses(self) -> list[Lens]:
        """The moment on show in each pane."""
        wanted = [
            (bands, step, self._hints)
            for bands, step in zip(self._shared_bands(), self._steps, strict=True)
        ]
        if wanted != [(lens.bands, lens.moment.step, lens.hints) for lens in self._lenses]:
            self._lenses = [
                LENSES[run.search.frontier](Moment(run, step), bands, hints)
                for run, (bands, step, hints) in zip(self.runs, wanted, strict=True)
            ]
        return self._lenses

    def _shared_bands(self) -> list[Bands]:
        """The bands of each run, all on one scale, so that a shade means the same in both panes."""
        highest_cost = max((run.highest_cost for run in self.runs), default=0)
        wanted = [(run.trace, highest_cost) for run in self.runs]
        if wanted != [(bands.trace, bands.highest_cost) for bands in self._bands]:
            self._bands = [Bands(run.trace, highest_cost) for run in self.runs]
        return self._bands

    def pictures(self) -> list[Picture]:
        scene, camera, playback = self.scene, self.camera, self.playback
        if playback.timeline is None:
            return [Picture(scene, camera) for _ in scene.methods]
        walked, flight, variables = playback.walked, self.flight, self._variables
        walkers = [] if walked is None else playback.timeline.walkers
        # One pane with a shortest route is enough, whether it found that route or missed it.
        shows_true_route = not any(run.trace.route and not run.missed for run in self.runs)
        pictures: list[Picture] = []
        for lens in self.lenses:
            walk = lens.walk(walked or 0) if lens.run in walkers else None
            shortest = None if pictures else self.shortest
            own = variables if variables and variables.trace is lens.trace else None
            picture = Picture(
                scene=scene,
                camera=camera,
                lens=lens,
                grain=playback.grain,
                walk=walk,
                flight=flight,
                shortest=shortest,
                variables=own,
                shows_true_route=shows_true_route,
            )
            pictures.append(picture)
            if picture.true_route:
                shows_true_route = False
        return pictures

    @property
    def shortest(self) -> ShortestRoutes | None:
        """All shortest routes, while they are on show."""
        is_shown = Show.ALL_ROUTES in self.scene.shown and self.playback.at_end
        return self._workload.shortest if is_shown else None

    def turn_route(self, pages: int) -> None:
        if self.shortest:
            self.shortest.turn(pages)

    @property
    def sentence(self) -> str:
        lenses = self.lenses
        if not lenses:
            return "Click any pad, and watch the search find the fewest hops to it."
        if self.playback.is_waiting:
            steps = sum(len(run.trace) for run in self.runs)
            return f"Working ahead: {count(steps, 'step')} so far. Space stops here."
        walks = [picture.walk for picture in self.pictures()]
        if len(lenses) == 2:
            return narration.comparison(lenses[0], lenses[1], walks, self.playback.is_hurried)
        if walks[0]:
            return lenses[0].walk_sentence(walks[0], self.playback.is_hurried)
        return lenses[0].sentence(self.playback.grain)

    @property
    def obstacle(self) -> str:
        reason = self.runs and self.runs[0].obstacle
        return f"This search can never arrive: {reason}." if reason else ""

    @property
    def symmetry(self) -> str:
        if not self.runs or Show.MIRROR not in self.scene.shown:
            return ""
        if self.scene.board.is_open:
            return "Every route has mirror images of the same length, so one quadrant is enough."
        return "Walls and edges break the symmetry: a mirror image may need other hops."

    @property
    def flight(self) -> Flight | None:
        hops = max((run.hops or 0 for run in self.runs if run.trace.route), default=0)
        return flight_after(self._seconds_at_end, hops) if self.playback.at_end else None

    # Time

    def _next_task(self) -> Run | ShortestRoutes | Variables | None:
        if self._variables and not self._variables.is_done:
            return self._variables
        wanted = [inf if self.playback.is_waiting else step for step in self._steps]
        return self._workload.next_task(wanted, Show.ALL_ROUTES in self.scene.shown)

    @property
    def is_busy(self) -> bool:
        return self._next_task() is not None

    def work(self, deadline: float) -> bool:
        """Record and count until the deadline. Say whether there was anything to do."""
        has_worked = False
        while task := self._next_task():
            task.work()
            has_worked = True
            if perf_counter() >= deadline:
                break
        return has_worked

    def tick(self, seconds: float) -> bool:
        """Let time pass. Say whether anything moved."""
        before = self._motion()
        self.playback.tick(seconds, can_see_hops=self.camera.is_close)
        if not self.playback.is_waiting:
            self._seconds_at_end = self._seconds_at_end + seconds if self.playback.at_end else 0
        self.read_variables()
        self.reframe()
        self.camera.tick(seconds)
        return self._motion() != before

    def read_variables(self) -> None:
        """Bring them to this moment if that is quick. `work` does the rest."""
        lens = with_code(self.lenses) if Show.CODE in self.scene.shown and self.runs else None
        if lens is None or not lens.run.can_replay or self.playback.is_waiting:
            self._variables = None
            return
        if self._variables is None or self._variables.trace is not lens.trace:
            self._variables = Variables(lens.trace)
        walked, route = self.playback.walked, lens.moment.route
        first, last = lens.moment.first_step(self.playback.grain), lens.moment.step
        subject, walked_to = lens.moment.subject if first == last else None, None
        if (
            route
            and walked
            and self.playback.timeline
            and lens.run in self.playback.timeline.walkers
        ):
            walk = lens.walk(walked)
            subject, walked_to = route[walk.previous], route[walk.newest]
        self._variables.seek(Wanted(first, last, subject, walked_to))
        for _ in range(QUICK_SLICES):
            if not self._variables.is_done:
                self._variables.work()

    def _motion(self) -> object:
        playhead = self.playback.position, self.playback.is_playing, self.playback.is_waiting
        has_values = self._variables and self._variables.is_done
        return playhead, self.camera.viewpoint, self.flight, has_values

    def fit(self) -> None:
        self.camera.follow()
        self._fits_whole, self._framed = True, None

    def fit_all_along(self) -> None:
        """At the end, take a view that will do for every moment, and keep it."""
        self.camera.fit(frame_all_along(self.pictures()))
        self.camera.settle()
        self.camera.hold()

    def reframe(self) -> None:
        camera, playback = self.camera, self.playback
        sizes = camera.width, camera.height, camera.scale
        is_paused = not playback.is_playing
        done = [task.is_done for task in filter(None, [*self.runs, self.shortest])]
        moment = (self.lenses, playback.walked) if playback.beat is None else int(playback.beat)
        inputs = self.scene, moment, playback.grain, is_paused, sizes, done
        if not camera.follows or camera.is_steadied:
            self._framed = None
        elif inputs != self._framed:
            self._framed = inputs
            composed = None if self._fits_whole else self.scene.view
            region = composed or frame(self.pictures(), self._fits_whole, is_paused)
            camera.fit(region, is_composed=composed is not None)
