"""The scene on show: its runs, the playhead and the camera."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING

from solver.board import Pad
from visualizer.replay.recording.scheduler import Scheduler
from visualizer.replay.stage.camera import Pixel
from visualizer.replay.stage.camera_controller import CameraController
from visualizer.replay.stage.geometry import GridMap, geometry_of
from visualizer.replay.stage.graph_map import GraphMap
from visualizer.replay.stage.picture import Flight, Picture, Transition, flight_after
from visualizer.replay.stage.playback import Playback
from visualizer.replay.stage.playhead import MOST_IN_FLIGHT
from visualizer.replay.stage.pruning_text import why_in_brief
from visualizer.scene import THE_END, Scene, Show

if TYPE_CHECKING:
    from visualizer.replay.explainers import Explainer
    from visualizer.replay.explainers.narration import Walk
    from visualizer.replay.recording.growth import GrowthMeter
    from visualizer.replay.recording.run import SearchRun
    from visualizer.replay.recording.shortest_routes import RouteCounter, ShortestRoutes

ENDLESS_PREVIEW = 2_000  # The position to jump to, in place of the end, if a search may never end.


class Stage:
    def __init__(
        self,
        scene: Scene | None = None,
        scheduler: Scheduler | None = None,
        playback: Playback | None = None,
        camera_controller: CameraController | None = None,
    ) -> None:
        """An empty stage, unless it is given the parts of another."""
        self.scene = scene or Scene()
        self.scheduler = scheduler or Scheduler()
        self.playback = playback or Playback()
        self.camera_controller = camera_controller or CameraController()
        self.camera = self.camera_controller.camera
        self._seconds_at_end = 0.0
        self.reduces_motion = False

    # Changing the scene

    def load(self, scene: Scene, learner_run: SearchRun | None = None) -> None:
        """Load a scene, then play it or go to its saved position. Pane 0 shows `learner_run`."""
        self._put_on(scene, learner_run)
        self.playback.set_pace(scene.step, plays_by_step=self.geometry.is_small_graph)
        self.camera_controller.follow(fits_whole=False)
        self._seconds_at_end = 0
        if scene.position is None and scene.target:
            self.playback.play()
        else:  # With no target, it waits for Play: the user may be about to choose a target.
            self.playback.go_to_saved(scene.position or 0, scene.walk_back)

    def jump_to_result(self, scene: Scene) -> None:
        """Change the problem or the pruning, with no replay and no flight."""
        has_played = self.playback.position > 0
        self._put_on(scene, learner_run=None)
        if scene.target or has_played:
            self.playback.jump(lambda: ENDLESS_PREVIEW if self.may_never_end else THE_END)
        self.skip_flight()

    def skip_flight(self) -> None:
        self._seconds_at_end = inf

    def _put_on(self, scene: Scene, learner_run: SearchRun | None) -> None:
        from visualizer.replay.stage.timeline import timeline_of  # Kept out of start-up.

        scene.require_within_reach()
        self.scheduler.load(scene, learner_run)
        self.scene = scene.opened()
        self.playback.load(timeline_of(self.runs))

    def toggle(self, name: str) -> None:
        if name in self.scene.shown:
            self.scene = self.scene.hiding(name)
            return
        self.scene = self.scene.showing(name)
        if name == Show.ALL_ROUTES:
            self.playback.go_to_end()

    # What is on show

    @property
    def runs(self) -> list[SearchRun]:
        return self.scheduler.runs

    @property
    def geometry(self) -> GridMap | GraphMap:
        return geometry_of(self.scene.board)

    @property
    def can_see_hops(self) -> bool:
        return self.geometry.shows_hops(self.camera)

    @property
    def may_never_end(self) -> bool:
        return any(run.may_never_end for run in self.runs)

    @property
    def _steps(self) -> list[int]:
        timeline = self.playback.timeline
        return timeline.steps_at(self.playback.position) if timeline else []

    @property
    def explainers(self) -> list[Explainer]:
        """An explainer on the moment in each pane. They are the same objects until it changes."""
        return self._explainers_at(self.playback.position)

    def _explainers_at(self, position: int) -> list[Explainer]:
        timeline = self.playback.timeline
        return timeline.explainers_at(position) if timeline else []

    def pictures(self) -> list[Picture]:
        return self._pictures_at(self.playback.position)

    def moving_pictures(self) -> list[Picture]:
        """What each pane shows at the playhead, which may lie between two steps."""
        playhead = self.playback.playhead
        landed, launched = playhead.landed, playhead.launched
        if self.reduces_motion or landed == launched:
            return self._pictures_at(self.playback.position if self.reduces_motion else landed)
        pictures = []
        for old, new in zip(self._pictures_at(landed), self._pictures_at(launched), strict=True):
            assert old.explainer and new.explainer
            transition = Transition(
                before=old,
                steps=range(old.explainer.moment.step + 1, new.explainer.moment.step + 1),
                first_share=playhead.progress(landed + 1),
                last_share=playhead.progress(launched),
                has_flights=playhead.spread <= MOST_IN_FLIGHT,
            )
            pictures.append(new._replace(transition=transition))
        return pictures

    def _pictures_at(self, position: int) -> list[Picture]:
        camera = copy(self.camera)
        if not self.runs:
            return [Picture(scene=self.scene, camera=camera) for _ in self.scene.methods]
        # One pane with a best route is enough, whether it found that route or missed it.
        shows_true_route = not any(run.trace.route and not run.better_answer for run in self.runs)
        pictures = []
        for pane, explainer in enumerate(self._explainers_at(position)):
            picture = Picture(
                scene=self.scene,
                camera=camera,
                explainer=explainer,
                explainer_for_pointer=explainer,
                area_note=why_in_brief(explainer.run),
                shown_unit=self.playback.shown_unit,
                walk=self._walk_at(position, explainer),
                shortest=self.shortest if pane == 0 else None,
                shows_true_route=shows_true_route,
            )
            pictures.append(picture)
            if picture.true_route:
                shows_true_route = False
        return pictures

    def _walk_at(self, position: int, explainer: Explainer) -> Walk | None:
        timeline = self.playback.timeline
        links = timeline.walked(position) if timeline else None
        if timeline is None or links is None or explainer.run not in timeline.walkers:
            return None
        return explainer.walk(links)

    @property
    def shortest(self) -> ShortestRoutes | None:
        counter = self.scheduler.route_counter
        if counter and Show.ALL_ROUTES in self.scene.shown and self.playback.at_end:
            return counter.routes
        return None

    @property
    def flight(self) -> Flight | None:
        if not self.playback.at_end or not self.geometry.has_drone or self.reduces_motion:
            return None
        hops = max((run.hops or 0 for run in self.runs if run.trace.route), default=0)
        return flight_after(self._seconds_at_end, hops)

    def pad_at(self, pixel: Pixel) -> Pad | None:
        """The pad or the vertex at a pixel of a pane. Between vertices there is none."""
        return self.geometry.pad_at(self.camera, pixel)

    # Time

    def _next_task(self) -> SearchRun | GrowthMeter | RouteCounter | None:
        wanted = [inf if self.playback.is_waiting else step for step in self._steps]
        return self.scheduler.next_task(
            wanted,
            measures_growth=self.scene.panel.name == Show.GROWTH,
            counts_routes=Show.ALL_ROUTES in self.scene.shown,
        )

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

    def tick(self, seconds: float, is_refresh: bool = True, reduces_motion: bool = False) -> None:
        """Advance the playback and the camera. Choose a new view only with a refresh."""
        self.reduces_motion = reduces_motion
        self.playback.finish_jump(follow=is_refresh)
        self.playback.tick(seconds, self.can_see_hops)
        if self.playback.at_end:
            self._seconds_at_end += seconds
        elif not self.playback.is_waiting:
            self._seconds_at_end = 0
        if is_refresh:
            self.reframe()
        self.camera.tick(seconds)
        if reduces_motion:
            self.camera.settle()

    def reframe(self) -> None:
        if self.playback.timeline:
            self.playback.timeline.forget_stale_explainers()
        self.camera_controller.reframe(self.pictures(), is_paused=not self.playback.is_playing)


def snapshot_of(stage: Stage) -> Scene:
    return replace(
        stage.scene,
        position=stage.playback.destination,
        walk_back=stage.playback.walked,
        step=stage.playback.unit,
        view=stage.camera_controller.chosen_view or stage.scene.view,
    )


def still_copy_of(stage: Stage) -> Stage:
    """A stage at the same moment of the same recordings, with its own playhead and camera."""
    # Where the user has moved the camera, the same pads are in view at any size.
    view = stage.scene.view if stage.camera.follows else stage.camera.region
    twin = Stage(
        replace(stage.scene, view=view),
        stage.scheduler,
        copy(stage.playback),
        copy(stage.camera_controller),
    )
    twin.playback.stop_playing()
    twin.playback.finish_moving()
    twin.skip_flight()
    return twin
