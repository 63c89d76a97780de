"""The scene on show: its runs, the playhead and the camera."""

from copy import copy
from dataclasses import replace
from math import inf
from time import perf_counter
from typing import NamedTuple

from visualizer.replay.lenses import LENSES, Lens, narration, with_code
from visualizer.replay.lenses.bands import Bands
from visualizer.replay.lenses.narration import Walk
from visualizer.replay.recording.growth import Curve, GrowthMeter
from visualizer.replay.recording.moment import Moment
from visualizer.replay.recording.replay import Stretch, Values
from visualizer.replay.recording.run import Run
from visualizer.replay.recording.shortest_routes import RouteCounter, ShortestRoutes
from visualizer.replay.recording.workload import Workload
from visualizer.replay.stage.camera import Camera
from visualizer.replay.stage.framing import frame, frame_all_along
from visualizer.replay.stage.picture import Flight, Picture, flight_after
from visualizer.replay.stage.playback import Playback
from visualizer.replay.stage.timeline import timeline_of
from visualizer.scene import THE_END, Scene, Show
from visualizer.words import count

GLIMPSE = 2_000  # How much of a search that may never end stands in for its result.


class Framing(NamedTuple):
    """All that the choice of a view depends on."""

    pictures: list[Picture]
    fits_whole: bool
    is_paused: bool


class Stage:
    """Owns the scene on show, and gives the pictures and sentences for its playhead."""

    def __init__(self) -> None:
        self.scene = Scene()
        self.playback = Playback()
        self.camera = Camera()
        self._workload = Workload()
        self._hints = True  # Whether the picture may show how the search works.
        self._fits_whole = False  # Even while the search is still close to the start.
        self._seconds_at_end = 0.0
        self._slices_seen: list[int] = []  # How far each run had come at the last `reframe`.
        self._bands: list[Bands] = []
        self._lenses: list[Lens] = []
        self._framing: Framing | None = None

    # Changing the scene

    def load(self, scene: Scene, own_run: Run | None = None, hints: bool = True) -> None:
        """Put a new scene on at its own position, and fit the view. `own_run` takes pane 0."""
        self._put_on(scene, own_run)
        self.playback.set_unit(scene.step)
        self.camera.follow()
        self._hints = hints
        self._fits_whole = False
        self._seconds_at_end = 0
        if scene.position is None:
            self.playback.play()
        else:
            self.playback.go_to_saved(scene.position, scene.walk_back)

    def jump_to_result(self, scene: Scene) -> None:
        """Change the problem or the pruning, with no replay and no flight."""
        self._put_on(scene, own_run=None)
        self.playback.jump(lambda: GLIMPSE if self.may_never_end else THE_END)
        self.land()

    def land(self) -> None:
        """Skip the drone's flight."""
        self._seconds_at_end = inf

    def _put_on(self, scene: Scene, own_run: Run | None) -> None:
        """Make `scene` the one on show, with its runs and its timeline."""
        scene.require_within_reach()
        self._workload.load(scene, own_run)
        self.scene = scene.opened()
        self.playback.load(timeline_of(self.runs))

    def toggle(self, name: str) -> None:
        """Show or hide one of the scene's switches."""
        if name in self.scene.shown:
            self.scene = self.scene.hiding(name)
            return
        self.scene = self.scene.showing(name)
        if name == Show.ALL_ROUTES:
            self.playback.go_to_end()

    def turn_route(self, pages: int) -> None:
        """Pick out another of all the shortest routes."""
        if self.shortest and self._workload.route_counter:
            self._workload.route_counter.turn(pages)

    # Saving and exporting

    def snapshot(self) -> Scene:
        """The scene as it stands, playhead and all."""
        is_composed = self._fits_whole or not self.camera.follows
        return replace(
            self.scene,
            position=self.playback.destination,
            walk_back=self.playback.walked,
            step=self.playback.unit,
            view=self.camera.region if is_composed else self.scene.view,
        )

    def still_copy(self) -> "Stage":
        """A stage at the same moment of the same recordings, with its own playhead and camera."""
        twin = copy(self)
        twin._come_to_rest()
        return twin

    def _come_to_rest(self) -> None:
        """Give this copy its own playhead and camera, with nothing in motion."""
        if not self.camera.follows:  # Then the same pads are in view at any size.
            self.scene = replace(self.scene, view=self.camera.region)
            self._fits_whole = False
        self.playback = copy(self.playback)
        self.playback.stop_playing()
        self.camera = copy(self.camera)
        self.camera.follow()
        self.land()

    # What is on show

    @property
    def runs(self) -> list[Run]:
        """The run of each pane, or none until there is a target."""
        return self._workload.runs

    @property
    def may_never_end(self) -> bool:
        """Whether some search on show could go on for ever."""
        return any(run.may_never_end for run in self.runs)

    @property
    def _steps(self) -> list[int]:
        """The step of each run at the playhead."""
        timeline = self.playback.timeline
        return timeline.steps_at(self.playback.position) if timeline else []

    @property
    def lenses(self) -> list[Lens]:
        """A lens on the moment in each pane. They are the same objects until it changes."""
        wanted = [
            (bands, step, self._hints)
            for bands, step in zip(self._shared_bands(), self._steps, strict=True)
        ]
        current = [(lens.bands, lens.moment.step, lens.hints) for lens in self._lenses]
        if wanted != current:
            lenses = []
            for run, (bands, step, hints) in zip(self.runs, wanted, strict=True):
                lens_class = LENSES[run.search.frontier]
                lenses.append(lens_class(Moment(run, step), bands, hints=hints))
            self._lenses = lenses
        return self._lenses

    def _shared_bands(self) -> list[Bands]:
        """The bands of each run, all on one scale, so that a shade means the same in both panes."""
        highest_cost = max((run.highest_cost for run in self.runs), default=0)
        wanted = [(run.trace, highest_cost) for run in self.runs]
        if wanted != [(bands.trace, bands.highest_cost) for bands in self._bands]:
            self._bands = [Bands(run.trace, highest_cost) for run in self.runs]
        return self._bands

    def pictures(self) -> list[Picture]:
        """What each pane shows."""
        camera = copy(self.camera)
        if not self.runs:
            return [Picture(scene=self.scene, camera=camera) for _ in self.scene.methods]
        # One pane with a best route is enough, whether it found that route or missed it.
        shows_true_route = not any(run.trace.route and not run.missed for run in self.runs)
        pictures = []
        for pane, lens in enumerate(self.lenses):
            picture = Picture(
                scene=self.scene,
                camera=camera,
                lens=lens,
                grain=self.playback.grain,
                walk=self._walk_of(lens),
                shortest=self.shortest if pane == 0 else None,
                shows_true_route=shows_true_route,
            )
            pictures.append(picture)
            if picture.true_route:
                shows_true_route = False
        return pictures

    def _walk_of(self, lens: Lens) -> Walk | None:
        """How far a pane has come in its walk back, if it is on one."""
        timeline = self.playback.timeline
        links = self.playback.walked
        if timeline is None or links is None or lens.run not in timeline.walkers:
            return None
        return lens.walk(links)

    def values(self) -> Values:
        """What the code on show has just done. Nothing while a jump waits for the recording."""
        if self.scene.panel.name != Show.CODE or not self.runs or self.playback.is_waiting:
            return Values()
        lens = with_code(self.lenses)
        moment = lens.moment
        walk = self._walk_of(lens)
        stretch = Stretch(first=moment.first_step(self.playback.grain), last=moment.step)
        if walk and walk.links and moment.route:
            stretch = stretch._replace(
                subject=moment.route[walk.previous], walked_to=moment.route[walk.newest]
            )
        elif stretch.first == stretch.last:
            stretch = stretch._replace(subject=moment.subject)
        return lens.run.values(stretch)

    def curves(self) -> list[Curve]:
        """How the work of each search grows, while the panel that shows it is in front."""
        if self.scene.panel.name != Show.GROWTH:
            return []
        return [meter.curve for meter in self._workload.meters]

    @property
    def shortest(self) -> ShortestRoutes | None:
        """All shortest routes, while they are on show."""
        counter = self._workload.route_counter
        if counter and Show.ALL_ROUTES in self.scene.shown and self.playback.at_end:
            return counter.routes
        return None

    @property
    def flight(self) -> Flight | None:
        """Where the drone is, while it flies the finished route."""
        if not self.playback.at_end:
            return None
        hops = max((run.hops or 0 for run in self.runs if run.trace.route), default=0)
        return flight_after(self._seconds_at_end, hops)

    # In words

    @property
    def sentence(self) -> str:
        """What is happening at the playhead."""
        lenses = self.lenses
        playback = self.playback
        if not lenses:
            return "Click any pad, and watch the search find the fewest hops to it."
        if playback.is_waiting:
            steps = sum(len(run.trace) for run in self.runs)
            return f"Working ahead: {count(steps, 'step')} so far. Space stops here."
        walks = [self._walk_of(lens) for lens in lenses]
        if len(lenses) == 2:
            return narration.comparison(lenses[0], lenses[1], walks, playback.is_hurried)
        if walks[0]:
            return lenses[0].walk_sentence(walks[0], playback.is_hurried)
        return lenses[0].sentence(playback.grain)

    @property
    def sentence_under_answer(self) -> str:
        """Like `sentence`, but a search that ends well does not say why: a slide will ask that."""
        if len(self.runs) == 1 and self.playback.at_end:
            [lens] = self.lenses
            if lens.run.hops and not lens.run.missed:
                return f"The search {lens.outcome()}."
        return self.sentence

    @property
    def remark(self) -> str:
        """Why the search can never arrive, or else what its mirror images show. Often nothing."""
        if self.runs and self.runs[0].obstacle:
            return f"This search can never arrive: {self.runs[0].obstacle}."
        if not self.runs or Show.MIRROR not in self.scene.shown:
            return ""
        if self.scene.board.is_open:
            return "Every route has mirror images of the same length, so one quadrant is enough."
        return "Walls, storms and edges break the symmetry: a mirror image may need other hops."

    # Time

    def _next_task(self) -> Run | GrowthMeter | RouteCounter | None:
        wanted = [inf if self.playback.is_waiting else step for step in self._steps]
        return self._workload.next_task(
            wanted,
            measures_growth=self.scene.panel.name == Show.GROWTH,
            counts_routes=Show.ALL_ROUTES in self.scene.shown,
        )

    @property
    def is_busy(self) -> bool:
        """Whether there is anything left to record or count."""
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

    def tick(self, seconds: float, is_on_beat: bool = True) -> None:
        """Let time pass. New recording is shown, and the view chosen anew, only on the beat."""
        self.playback.catch_up(follow=is_on_beat)
        self.playback.tick(seconds, can_see_hops=self.camera.is_close)
        if self.playback.at_end:
            self._seconds_at_end += seconds
        elif not self.playback.is_waiting:
            self._seconds_at_end = 0
        if is_on_beat:
            self.reframe()
        self.camera.tick(seconds)

    # The camera

    def fit(self) -> None:
        """Have the camera hold the whole search from now on."""
        self.camera.follow()
        self._fits_whole = True

    def fit_all_along(self) -> None:
        """At the end, take a view that will do for every moment, and keep it."""
        self.camera.fit(frame_all_along(self.pictures()))
        self.camera.settle()
        self.camera.hold()

    def reframe(self) -> None:
        """Take in what has been recorded, and send the camera to what matters now."""
        slices = [run.slices_worked for run in self.runs]
        if slices != self._slices_seen:
            self._slices_seen = slices
            self._lenses = []  # More is known of the same moment, such as the true route.
        framing = Framing(
            pictures=self.pictures(),
            fits_whole=self._fits_whole,
            is_paused=not self.playback.is_playing,
        )
        if framing != self._framing and self.camera.follows and not self.camera.is_steadied:
            if self.scene.view and not self._fits_whole:
                self.camera.fit(self.scene.view, is_composed=True)
            else:
                region = frame(
                    framing.pictures, whole=framing.fits_whole, is_paused=framing.is_paused
                )
                self.camera.fit(region)
        self._framing = framing
